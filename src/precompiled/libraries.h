/* Read once for each layer that uses GIO, whose files should still include what they use. */
#include <gio/gio.h>
