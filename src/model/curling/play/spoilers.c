#include "model/curling/play/spoilers.h"

#include "model/connect.h"

struct _CsSpoilers {
    GObject parent_instance;
    CsEditMode *edit_mode;
    CsPlayRecords *records;
    GHashTable *guarded;  /* puzzles, by their boards */
    GHashTable *origins;  /* the guarded puzzle of each entry, which an edit would give away too */
    GHashTable *revealed; /* the guarded puzzles that have been asked for */
};

G_DEFINE_FINAL_TYPE(CsSpoilers, cs_spoilers, G_TYPE_OBJECT)

static guint hash_board(gconstpointer puzzle)
{
    const CsBoard *board = &((const CsPuzzle *)puzzle)->board;
    const int ends[] = { board->start.x, board->start.y, board->goal.x, board->goal.y };
    guint hash = (guint)board->width;

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        hash = hash * 67 + (guint)ends[i];
    for (int y = 0; y < board->height; y++)
        hash = hash * 1000003 + (guint)(board->blocks[y] % G_MAXINT32);
    return hash;
}

/* The guarded puzzle that the one in Edit is or was made from, or NULL. */
static CsPuzzle *find_origin(CsSpoilers *self)
{
    CsPuzzle *puzzle = cs_edit_mode_get_puzzle(self->edit_mode);
    CsEntry *entry = cs_document_get_current_entry(cs_edit_mode_get_document(self->edit_mode));
    CsPuzzle *origin = puzzle ? g_hash_table_lookup(self->guarded, puzzle) : NULL;

    if (origin != NULL)
        g_hash_table_insert(self->origins, g_object_ref(entry), origin);
    return puzzle ? g_hash_table_lookup(self->origins, entry) : NULL;
}

static void note_peek(CsSpoilers *self)
{
    CsPuzzle *origin = find_origin(self);

    if (origin == NULL || cs_edit_mode_is_concealed(self->edit_mode))
        return;
    g_hash_table_add(self->revealed, origin);
    cs_play_records_note_help(self->records, &origin->board);
}

static void follow_entry(CsSpoilers *self)
{
    CsPuzzle *origin = find_origin(self);

    cs_edit_mode_set_concealed(self->edit_mode,
                               origin != NULL && !g_hash_table_contains(self->revealed, origin) &&
                                   !cs_play_records_lookup(self->records, &origin->board).perfect);
    note_peek(self);
}

CsSpoilers *cs_spoilers_new(CsEditMode *edit_mode, CsPlayRecords *records)
{
    CsSpoilers *self = g_object_new(CS_TYPE_SPOILERS, NULL);

    self->edit_mode = g_object_ref(edit_mode);
    self->records = g_object_ref(records);
    cs_connect(edit_mode, "notify::entry", follow_entry, self);
    cs_connect(edit_mode, "notify::concealed", note_peek, self);
    return self;
}

void cs_spoilers_guard(CsSpoilers *self, const CsCollection *collection)
{
    g_hash_table_remove_all(self->revealed);
    g_hash_table_remove_all(self->origins);
    g_hash_table_remove_all(self->guarded);
    for (guint i = 0; collection != NULL && i < collection->puzzles->len; i++) {
        CsPuzzle *puzzle = collection->puzzles->pdata[i];

        if (cs_board_is_complete(&puzzle->board))
            g_hash_table_add(self->guarded, cs_puzzle_ref(puzzle));
    }
}

gboolean cs_spoilers_is_guarding(CsSpoilers *self)
{
    return g_hash_table_size(self->guarded) > 0;
}

void cs_spoilers_note_sight(CsSpoilers *self, const CsPuzzle *puzzle)
{
    if (g_hash_table_contains(self->guarded, puzzle))
        cs_play_records_note_help(self->records, &puzzle->board);
}

static void finalize(GObject *object)
{
    CsSpoilers *self = CS_SPOILERS(object);

    g_hash_table_unref(self->revealed);
    g_hash_table_unref(self->origins);
    g_hash_table_unref(self->guarded);
    g_object_unref(self->records);
    g_object_unref(self->edit_mode);
    G_OBJECT_CLASS(cs_spoilers_parent_class)->finalize(object);
}

static void cs_spoilers_class_init(CsSpoilersClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_spoilers_init(CsSpoilers *self)
{
    self->guarded = g_hash_table_new_full(hash_board, cs_puzzle_same_board,
                                          (GDestroyNotify)cs_puzzle_unref, NULL);
    self->origins = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    self->revealed = g_hash_table_new(NULL, NULL);
}
