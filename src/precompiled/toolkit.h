/* Read once for the whole app, whose files should still include what they use. */
#include <adwaita.h>
