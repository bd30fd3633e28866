/* The player's home: the library's shelves, where to go on, and how it has gone so far. */
#pragma once

#include "model/curling/library/shelf.h"

typedef struct {
    const CsShelf *shelf; /* NULL if there is nothing to pick, or not yet */
    const CsShelfItem *item;
} CsPick;

/* Properties: "reading"; "stars" and "run", in words, which are NULL while there are none.
 * Signal "shelved" (guint index): another shelf has been read. */
#define CS_TYPE_HOME (cs_home_get_type())
G_DECLARE_FINAL_TYPE(CsHome, cs_home, CS, HOME, GObject)

/* Reads the bundled collections, the day's, the kept puzzles and the user's recent files, in that
 * order, for as long as it lives. */
CsHome *cs_home_new(CsPlayRecords *records, const char *const *recent_uris);

CsPlayRecords *cs_home_get_records(CsHome *self);
const CsShelf *cs_home_get_shelf(CsHome *self, guint index);

/* The puzzle that was last played, unless it is done with; then the next that is unsolved. Once
 * there is one, it stays. */
CsPick cs_home_get_continue(CsHome *self);
CsPick cs_home_get_today(CsHome *self);

/* Nothing has been played yet. */
gboolean cs_home_is_new(CsHome *self);

/* Such as "3 days in a row"; NULL with no run. */
char *cs_describe_run(CsPlayRecords *records);
