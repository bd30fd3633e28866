/* What came of reading puzzles. */
#pragma once

#include "core/curling/collection.h"
#include "formats/error.h"
#include "formats/text.h"

#include <gio/gio.h>

typedef enum {
    CS_SOURCE_COLLECTION,
    CS_SOURCE_WRAPPED, /* a collection within other text, which saving over it would lose */
    CS_SOURCE_WEB_PAGE,
    CS_SOURCE_JUDGE_TEXT,
    CS_SOURCE_BARE_GRID,
} CsSourceKind;

typedef struct {
    CsCollection *collection; /* may be taken with g_steal_pointer(); may have no puzzles */
    CsSourceKind kind;
    GPtrArray *warnings; /* of sentences that name the file; often empty */
    char *name;
    int first_draft; /* the first puzzle with no start or no goal, counted from 1, or 0 */
    int first_draft_line;
} CsReading;

CsReading *cs_reading_new(CsSourceKind kind, const char *name);
void cs_reading_free(CsReading *reading);

/* Takes the puzzle, which begins at this position of the text. */
void cs_reading_add(CsReading *reading, CsPuzzle *puzzle, const char *text, const char *position);

/* Adds a sentence about a line to the warnings. */
void cs_reading_warn(CsReading *reading, int line, const char *sentence);

/* Fails with CS_FORMAT_ERROR_DRAFT, naming the first draft. Call before taking the collection. */
gboolean cs_reading_check_complete(const CsReading *reading, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsReading, cs_reading_free)
