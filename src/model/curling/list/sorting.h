/* Puts a collection's puzzles in order, in the background, as one undo step. */
#pragma once

#include "model/curling/session.h"

typedef enum {
    CS_SORT_DIFFICULTY,
    CS_SORT_THROWS,
    CS_SORT_SIZE,
    CS_SORT_TITLE,
    CS_SORT_REVERSE,
} CsSortKey;

#define CS_TYPE_SORT_KEY (cs_sort_key_get_type())
GType cs_sort_key_get_type(void);

/* Equals keep their order, and those that have no such key come last. The session's prompter is
 * told the outcome. */
void cs_sorting_start(CsCurlingSession *session, CsSortKey key);
