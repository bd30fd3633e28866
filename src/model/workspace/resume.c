/* At the start, brings back the drafts, or else the collection that was last open. */
#include "config.h"

#include "model/curling/library/library.h"
#include "model/workspace/opening.h"
#include "model/workspace/workspace-private.h"

#include <glib/gi18n.h>

static void restore(CsWorkspace *self, const CsRecovered *recovered)
{
    if (recovered->draft->modified) {
        CsCurlingSession *session = cs_opening_find_room(self);

        cs_curling_session_restore(session, recovered->file, recovered->draft);
        cs_prompter_present(cs_stored_get_prompter(CS_STORED(session)), "curling");
        cs_prompter_tell(cs_stored_get_prompter(CS_STORED(session)),
                         _("Your unsaved work is back"));
    } else if (recovered->draft->uri != NULL) {
        g_autoptr(GFile) left = g_file_new_for_uri(recovered->draft->uri);
        guint position = (guint)recovered->draft->current;
        g_autoptr(GFile) file = cs_library_renew(left, &position);

        cs_opening_add_from_draft(self, file, position);
    }
}

/* Once, and not again for each document. */
static void warn_of_drafts(CsWorkspace *self, const char *cause)
{
    cs_stored_warn_of_draft(CS_STORED(cs_workspace_present_front(self)), cause);
    cs_stored_expect_no_draft(self->game);
    for (GList *link = self->sessions; link != NULL; link = link->next)
        cs_stored_expect_no_draft(link->data);
}

void cs_workspace_resume(CsWorkspace *self, GFile *file, guint position, CsMode mode)
{
    if (self->recovery != NULL || self->last_file != NULL)
        return;
    self->last_file = cs_library_renew(file, &position);
    self->last_place = (CsPlace){ .playing = mode == CS_MODE_PLAY, .position = position };
    if (self->sessions != NULL)
        cs_curling_session_set_awaiting(g_list_last(self->sessions)->data, TRUE);
}

static void resume(CsWorkspace *self)
{
    g_autoptr(GFile) file = g_steal_pointer(&self->last_file);
    CsCurlingSession *first = self->sessions ? g_list_last(self->sessions)->data : NULL;

    if (file != NULL && self->requests == NULL && first != NULL &&
        cs_curling_session_is_awaiting(first))
        cs_opening_add_resumed(self, first, file, self->last_place);
}

static void on_recovered(GObject *source, GAsyncResult *result, gpointer data)
{
    CsWorkspace *self = CS_WORKSPACE(source);
    CsRecovery *recovery = cs_recovery_finish(result);

    for (guint i = 0; i < recovery->drafts->len; i++)
        restore(self, recovery->drafts->pdata[i]);
    resume(self);
    cs_opening_end_waiting(self);
    g_ptr_array_set_size(recovery->drafts, 0);
    if (recovery->problems->len > 0)
        cs_prompter_warn(cs_stored_get_prompter(CS_STORED(cs_workspace_present_front(self))),
                         _("Could Not Restore a Document"), recovery->problems);
    if (recovery->folder_problem != NULL)
        warn_of_drafts(self, recovery->folder_problem);

    self->recovery = recovery;
    cs_opening_start_all(self);
}

void cs_workspace_recover(CsWorkspace *self, const char *const *earlier_uris)
{
    cs_recovery_async(self, earlier_uris, on_recovered, NULL);
}
