#include "model/curling/library/shelf.h"

#include "core/curling/grade-words.h"
#include "formats/curling/reader.h"
#include "formats/file.h"
#include "model/curling/document/entry.h"
#include "model/curling/library/library.h"
#include "model/curling/solving/rater.h"
#include "model/job.h"

/* A puzzle that takes longer to rate is shown without, rather than hold up the rest. */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)
/* The library's own take far less, but must have their grades on a busy machine too. */
#define LIBRARY_PATIENCE (10 * G_TIME_SPAN_SECOND)

/* A label lays out all of its text, however little of it is seen. */
#define LONGEST_TITLE 200

typedef struct {
    GList *waiting;
    GCancellable *cancellable;
    CsShelfFunc take;
    gpointer data;
} Round;

CsShelf *cs_shelf_new(CsShelfKind kind, GFile *file)
{
    CsShelf *shelf = g_new0(CsShelf, 1);

    shelf->kind = kind;
    shelf->file = g_object_ref(file);
    return shelf;
}

void cs_shelf_free(CsShelf *shelf)
{
    for (guint i = 0; i < shelf->count; i++)
        cs_puzzle_unref(shelf->items[i].puzzle);
    g_object_unref(shelf->file);
    g_free(shelf->title);
    g_free(shelf);
}

const CsShelfItem *cs_shelf_find_unsolved(const CsShelf *shelf, CsPlayRecords *records)
{
    for (guint i = 0; i < shelf->count; i++) {
        if (cs_play_records_lookup(records, &shelf->items[i].puzzle->board).throws == 0)
            return &shelf->items[i];
    }
    return NULL;
}

/* Takes the title. */
static char *shorten(char *title)
{
    g_autofree char *whole = title;

    return g_strdelimit(g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_TITLE)),
                        "\r\n", ' ');
}

char *cs_shelf_name_item(const CsShelfItem *item)
{
    return shorten(cs_puzzle_display_title(item->puzzle, item->position));
}

const char *cs_shelf_describe_item(const CsShelfItem *item, CsPlayRecords *records)
{
    const char *result = cs_play_records_describe(records, &item->puzzle->board);

    if (result != NULL)
        return result;
    return item->difficulty != CS_NOT_RATED ? cs_grade_title(cs_grade_of(item->difficulty)) : "";
}

static void fill(CsShelf *shelf, const CsCollection *collection, GCancellable *cancellable)
{
    gboolean has_title = collection->title != NULL && *collection->title != '\0';
    GTimeSpan patience = cs_library_has_file(shelf->file) ? LIBRARY_PATIENCE : PATIENCE;

    shelf->title =
        shorten(has_title ? g_strdup(collection->title) : cs_file_display_name(shelf->file));
    for (guint i = shelf->first; i < collection->puzzles->len; i++) {
        CsPuzzle *puzzle = collection->puzzles->pdata[i];

        if (cs_board_is_complete(&puzzle->board) && ++shelf->playable <= CS_SHELF_ROOM)
            shelf->items[shelf->count++] =
                (CsShelfItem){ cs_puzzle_ref(puzzle), i,
                               cs_rate_puzzle(puzzle, patience, cancellable) };
    }
}

static void read_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const CsShelf *wanted = data;
    g_autoptr(CsShelf) shelf = cs_shelf_new(wanted->kind, wanted->file);
    g_autoptr(GBytes) bytes = cs_library_load(shelf->file, NULL, cancellable, NULL);
    g_autoptr(CsReading) reading = bytes ? cs_read_puzzles(bytes, NULL, cancellable, NULL) : NULL;

    shelf->first = wanted->first;
    if (reading != NULL && cs_library_has_file(shelf->file))
        cs_library_translate(reading->collection);
    if (reading != NULL && reading->kind == CS_SOURCE_COLLECTION)
        fill(shelf, reading->collection, cancellable);
    g_task_return_pointer(task, shelf->count > 0 ? g_steal_pointer(&shelf) : NULL,
                          (GDestroyNotify)cs_shelf_free);
}

static void read_next(Round *round);

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    Round *round = data;
    CsShelf *shelf = g_task_propagate_pointer(G_TASK(result), NULL);

    if (shelf != NULL)
        round->take(shelf, round->data);
    read_next(round);
}

static void read_next(Round *round)
{
    gboolean is_wanted = !g_cancellable_is_cancelled(round->cancellable);

    if (is_wanted && round->waiting != NULL) {
        CsShelf *wanted = round->waiting->data;

        round->waiting = g_list_delete_link(round->waiting, round->waiting);
        cs_job_run(NULL, read_in_thread, wanted, (GDestroyNotify)cs_shelf_free, CS_JOB_DISCARDABLE,
                   round->cancellable, on_read, round);
        return;
    }
    if (is_wanted)
        round->take(NULL, round->data);
    g_list_free_full(round->waiting, (GDestroyNotify)cs_shelf_free);
    g_object_unref(round->cancellable);
    g_free(round);
}

void cs_shelves_read(GList *shelves, GCancellable *cancellable, CsShelfFunc take, gpointer data)
{
    Round round = { shelves, g_object_ref(cancellable), take, data };

    read_next(g_memdup2(&round, sizeof round));
}
