/* Read once for the whole app, whose files still include what they use. */
#include <adwaita.h>
