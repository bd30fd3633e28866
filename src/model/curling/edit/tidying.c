#include "config.h"

#include "model/curling/edit/tidying.h"

#include "model/job.h"

#include <glib/gi18n.h>

enum {
    MEMORY_MIB = 48,
};

typedef struct {
    CsPuzzle *puzzle;
    CsFreedom freedom;
} Tidying;

static void free_tidying(gpointer tidying)
{
    cs_puzzle_unref(((Tidying *)tidying)->puzzle);
    g_free(tidying);
}

static void tidy_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Tidying *tidying = data;
    CsPuzzle *tidied = cs_puzzle_copy(tidying->puzzle);
    CsSolver *solver = cs_solver_new(1, (size_t)MEMORY_MIB << 20);

    cs_clutter_remove(solver, &tidied->board, tidied->limit, &tidying->freedom,
                      cs_stop_on_cancel(cancellable));
    cs_solver_free(solver);
    g_task_return_pointer(task, tidied, (GDestroyNotify)cs_puzzle_unref);
}

static void on_tidied(GObject *session, GAsyncResult *result, gpointer operation)
{
    CsDocument *document = cs_curling_session_get_document(CS_CURLING_SESSION(session));
    CsPrompter *prompter = cs_stored_get_prompter(CS_STORED(session));
    const Tidying *tidying = g_task_get_task_data(G_TASK(result));
    g_autoptr(CsPuzzle) tidied = g_task_propagate_pointer(G_TASK(result), NULL);

    cs_operation_end(operation);
    if (tidied == NULL)
        return;

    int removed = cs_board_count_changed_blocks(&tidying->puzzle->board, &tidied->board);
    g_autofree char *outcome =
        g_strdup_printf(ngettext("Removed %d block", "Removed %d blocks", removed), removed);

    if (tidying->puzzle != cs_document_get_current_puzzle(document)) {
        cs_prompter_tell(prompter, _("The puzzle changed meanwhile, so it was left as it is."));
    } else if (removed == 0) {
        cs_prompter_tell(prompter, _("There is nothing to tidy"));
    } else {
        cs_document_replace_current(document, tidied, 0);
        cs_prompter_tell(prompter, outcome);
    }
}

void cs_tidying_start(CsCurlingSession *session)
{
    CsEditMode *edit_mode = cs_curling_session_get_edit_mode(session);
    CsPuzzle *puzzle = cs_edit_mode_get_puzzle(edit_mode);

    g_return_if_fail(puzzle != NULL && cs_board_is_complete(&puzzle->board));

    Tidying tidying = { cs_puzzle_ref(puzzle),
                        cs_editor_get_freedom(cs_edit_mode_get_editor(edit_mode)) };
    CsOperation *operation =
        cs_document_begin_edit(cs_curling_session_get_document(session), _("Tidying…"));

    cs_job_run(session, tidy_in_thread, g_memdup2(&tidying, sizeof tidying), free_tidying,
               CS_JOB_DISCARDABLE, cs_operation_get_cancellable(operation), on_tidied, operation);
}
