/* Which kind of file some bytes are. Content decides, never the name. */
#pragma once

#include <glib.h>

#define CS_CURLING_FORMAT "cornerstone-curling"
#define CS_CHECKERS_FORMAT "cornerstone-checkers"

typedef enum {
    CS_FILE_CURLING, /* also whatever is not recognised: the curling reader says what is wrong */
    CS_FILE_CHECKERS,
} CsFileKind;

/* Looks only at the "format" member, so a damaged game still goes to the reader of games. */
CsFileKind cs_sniff(GBytes *bytes);
