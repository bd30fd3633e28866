/* The collections that come with the application. */
#pragma once

#include "formats/curling/collection.h"

/* From the easiest to the hardest. */
GStrv cs_library_list(void);

/* With its texts translated. NULL if no collection has the name. */
CsCollection *cs_library_read(const char *name);
