#include "config.h"

#include "model/curling/library/new-puzzle.h"

#include "core/curling/grade-words.h"
#include "engine/curling/making/graded.h"
#include "formats/curling/reader.h"
#include "formats/curling/writer.h"
#include "formats/file.h"
#include "model/data-folder.h"
#include "model/job.h"

#include <glib/gi18n.h>

CsCollection *cs_new_puzzle_make(CsGrade grade, int number, GCancellable *cancellable,
                                 GError **error)
{
    CsSolver *solver = cs_solver_new(1, 0);
    CsCandidate made;
    gboolean is_made =
        cs_generate_graded(solver, grade, (uint64_t)number, &made, cs_stop_on_cancel(cancellable));

    cs_solver_free(solver);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) || !is_made)
        return NULL;

    CsCollection *collection = cs_collection_new();
    CsPuzzle *puzzle = cs_puzzle_new(&made.board);

    /* Translators: the title of a puzzle that was made on request, as in "Hard No. 4711". */
    puzzle->title = g_strdup_printf(_("%1$s No. %2$d"), cs_grade_title(grade), number);
    cs_puzzle_leave_spare_throws(puzzle, made.path.length);
    collection->title = g_strdup(_("New Puzzle"));
    g_ptr_array_add(collection->puzzles, puzzle);
    return collection;
}

GFile *cs_new_puzzle_get_kept_file(void)
{
    return cs_user_data_file("kept.curling");
}

static CsCollection *read_kept(GFile *file, char **etag, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = cs_file_load(file, etag, NULL, error);

    if (g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
        CsCollection *collection = cs_collection_new();

        g_clear_error(error);
        collection->title = g_strdup(_("Kept Puzzles"));
        return collection;
    }

    g_autoptr(CsReading) reading = bytes ? cs_read_puzzles(bytes, name, NULL, error) : NULL;

    return reading ? g_steal_pointer(&reading->collection) : NULL;
}

static gboolean keep(CsPuzzle *puzzle, GError **error)
{
    g_autoptr(GFile) file = cs_new_puzzle_get_kept_file();
    g_autofree char *etag = NULL;
    g_autoptr(CsCollection) kept = read_kept(file, &etag, error);

    if (kept == NULL)
        return FALSE;
    if (g_ptr_array_find_with_equal_func(kept->puzzles, puzzle, cs_puzzle_same_board, NULL))
        return TRUE;
    g_ptr_array_insert(kept->puzzles, 0, cs_puzzle_ref(puzzle));

    g_autoptr(GBytes) bytes = cs_write_collection(kept, NULL, error);

    return bytes != NULL && cs_file_make_parent(file, error) &&
           cs_file_save(file, bytes, etag ? etag : "", NULL, NULL, error);
}

static void keep_in_thread(GTask *task, gpointer owner, gpointer puzzle, GCancellable *cancellable)
{
    GError *error = NULL;

    /* Another window or login has kept one meanwhile. */
    while (!keep(puzzle, &error) && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        g_clear_error(&error);
    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_kept(GObject *stored, GAsyncResult *result, gpointer data)
{
    CsPrompter *prompter = cs_stored_get_prompter(CS_STORED(stored));
    g_autoptr(GError) error = NULL;

    if (g_task_propagate_boolean(G_TASK(result), &error))
        cs_prompter_tell(prompter, _("Kept in the library"));
    else
        cs_prompter_report(prompter, _("Could Not Keep the Puzzle"), error);
}

void cs_new_puzzle_keep(CsPuzzle *puzzle, CsStored *stored)
{
    cs_job_run(stored, keep_in_thread, cs_puzzle_ref(puzzle), (GDestroyNotify)cs_puzzle_unref,
               CS_JOB_LASTING, NULL, on_kept, NULL);
}
