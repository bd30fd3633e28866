/* A collection as the library shows it: some of its puzzles, with their difficulty. */
#pragma once

#include "core/curling/puzzle.h"
#include "model/curling/play/play-records.h"

enum {
    CS_SHELF_ROOM = 24,
};

typedef enum {
    CS_SHELF_LAST_PLAYED, /* from the puzzle that was */
    CS_SHELF_BUNDLED,
    CS_SHELF_DAILY,
    CS_SHELF_KEPT,
    CS_SHELF_OWN,
} CsShelfKind;

typedef struct {
    CsPuzzle *puzzle;
    guint position; /* in the collection */
    int difficulty; /* or CS_NOT_RATED */
} CsShelfItem;

typedef struct {
    CsShelfKind kind;
    GFile *file;
    guint first; /* the position that it begins at */
    char *title;
    guint playable; /* how many puzzles are no drafts; there may be more than room for */
    guint count;
    CsShelfItem items[CS_SHELF_ROOM];
} CsShelf;

/* One that is still to be read. */
CsShelf *cs_shelf_new(CsShelfKind kind, GFile *file);
void cs_shelf_free(CsShelf *shelf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsShelf, cs_shelf_free)

/* The first, or NULL. */
const CsShelfItem *cs_shelf_find_unsolved(const CsShelf *shelf, CsPlayRecords *records);

/* Its title, on one line and of a length that a label can take; so is the shelf's. */
char *cs_shelf_name_item(const CsShelfItem *item);

/* The player's result, or until there is one the grade. It may be empty. */
const char *cs_shelf_describe_item(const CsShelfItem *item, CsPlayRecords *records);

/* Takes the shelf. */
typedef void (*CsShelfFunc)(CsShelf *shelf, gpointer data);

/* Takes a list of new shelves, and reads them one after another in the background. A file that is
 * gone or damaged, or is no collection with something to play, is passed over. NULL comes after the
 * last, and nothing at all once it is cancelled. */
void cs_shelves_read(GList *shelves, GCancellable *cancellable, CsShelfFunc take, gpointer data);
