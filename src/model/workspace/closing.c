/* Closes a window, once nothing would be lost with it. */
#include "model/saving.h"
#include "model/workspace/opening.h"
#include "model/workspace/workspace-private.h"

/* The steps hand on a task, whose data this is. */
typedef struct {
    CsCurlingSession *session;
    guint changes; /* when the user agreed to leave it */
} Closing;

static void on_session_left(GObject *source, GAsyncResult *result, gpointer task);

static void end_closing(GTask *task, gboolean agreed)
{
    CsWorkspace *self = g_task_get_source_object(task);
    const Closing *closing = g_task_get_task_data(task);
    CsCurlingSession *session = closing->session;

    /* The window stays in use while a game is written. */
    if (agreed && cs_stored_count_changes(CS_STORED(session)) != closing->changes) {
        cs_saving_leave_async(CS_STORED(session), on_session_left, task);
        return;
    }
    self->closing = g_list_remove(self->closing, session);
    if (agreed) {
        cs_opening_cancel_for(self, session);
        cs_stored_close(CS_STORED(session));
        self->sessions = g_list_remove(self->sessions, session);
        cs_stored_set_prompter(self->game, cs_workspace_front_prompter(self));
        if (self->sessions == NULL)
            cs_operations_abandon(self->operations);
        cs_workspace_assess_risk(self);
        g_object_unref(session);
    }
    g_task_return_boolean(task, agreed);
    g_object_unref(task);
}

static void on_game_left(GObject *source, GAsyncResult *result, gpointer task)
{
    end_closing(task, cs_saving_finish(result));
}

static void on_game_written(GObject *source, GAsyncResult *result, gpointer task)
{
    CsWorkspace *self = g_task_get_source_object(task);
    gboolean written = cs_operations_wait_finish(result);

    /* The game needs no saving while its autosave works, or another window shows it. */
    if (written && self->sessions->next == NULL && cs_stored_is_at_risk(self->game))
        cs_saving_leave_async(self->game, on_game_left, task);
    else
        end_closing(task, written);
}

static void on_session_left(GObject *source, GAsyncResult *result, gpointer task)
{
    CsWorkspace *self = g_task_get_source_object(task);
    Closing *closing = g_task_get_task_data(task);

    closing->changes = cs_stored_count_changes(CS_STORED(closing->session));
    if (cs_saving_finish(result))
        cs_operations_wait_async(cs_stored_get_operations(self->game), on_game_written, task);
    else
        end_closing(task, FALSE);
}

void cs_workspace_close_async(CsWorkspace *self, CsCurlingSession *session,
                              GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);

    if (g_list_find(self->closing, session) || !g_list_find(self->sessions, session)) {
        g_task_return_boolean(task, FALSE);
        return;
    }
    self->closing = g_list_prepend(self->closing, session);
    g_task_set_task_data(task, g_memdup2(&(Closing){ .session = session }, sizeof(Closing)),
                         g_free);
    cs_saving_leave_async(CS_STORED(session), on_session_left, g_steal_pointer(&task));
}

gboolean cs_workspace_close_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}
