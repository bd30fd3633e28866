#include "model/workspace/workspace.h"

#include "model/connect.h"
#include "model/data-folder.h"
#include "model/property.h"
#include "model/workspace/workspace-private.h"

enum {
    PROP_AT_RISK = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint window_wanted_signal;

G_DEFINE_FINAL_TYPE(CsWorkspace, cs_workspace, G_TYPE_OBJECT)

CsCheckersSession *cs_workspace_get_game(CsWorkspace *self)
{
    return CS_CHECKERS_SESSION(self->game);
}

CsOperations *cs_workspace_get_operations(CsWorkspace *self)
{
    return self->operations;
}

void cs_workspace_assess_risk(CsWorkspace *self)
{
    gboolean at_risk = cs_stored_is_at_risk(self->game);

    for (GList *link = self->sessions; link != NULL; link = link->next)
        at_risk |= cs_stored_is_at_risk(link->data);
    cs_update(self, &self->at_risk, at_risk, properties[PROP_AT_RISK]);
}

CsPrompter *cs_workspace_front_prompter(CsWorkspace *self)
{
    return self->sessions ? cs_stored_get_prompter(self->sessions->data) : NULL;
}

void cs_workspace_raise(CsWorkspace *self, CsCurlingSession *session)
{
    if (g_list_find(self->sessions, session) == NULL)
        return;
    self->sessions = g_list_prepend(g_list_remove(self->sessions, session), session);
    cs_stored_set_prompter(self->game, cs_stored_get_prompter(CS_STORED(session)));
}

CsCurlingSession *cs_workspace_add(CsWorkspace *self, CsPrompter *window)
{
    CsCurlingSession *session = cs_curling_session_new(self->records);

    cs_curling_session_set_awaiting(session, self->last_file != NULL && self->sessions == NULL);
    cs_stored_set_prompter(CS_STORED(session), window);
    cs_connect(session, "notify::at-risk", cs_workspace_assess_risk, self);
    if (self->recovery != NULL && self->recovery->folder_problem != NULL)
        cs_stored_expect_no_draft(CS_STORED(session));
    self->sessions = g_list_prepend(self->sessions, session);
    cs_workspace_raise(self, session);
    return session;
}

CsCurlingSession *cs_workspace_add_window(CsWorkspace *self)
{
    g_signal_emit(self, window_wanted_signal, 0);
    return self->sessions->data;
}

CsCurlingSession *cs_workspace_present_front(CsWorkspace *self)
{
    if (self->sessions == NULL)
        cs_workspace_add_window(self);
    cs_prompter_present(cs_stored_get_prompter(self->sessions->data), NULL);
    return self->sessions->data;
}

CsWorkspace *cs_workspace_new(void)
{
    CsWorkspace *self = g_object_new(CS_TYPE_WORKSPACE, NULL);
    g_autoptr(GFile) autosave = cs_user_data_file("checkers/current.checkers");
    g_autoptr(GFile) progress = cs_user_data_file("progress.json");

    self->records = cs_play_records_new(progress);
    self->game = CS_STORED(cs_checkers_session_new(autosave));
    cs_connect(self->game, "notify::at-risk", cs_workspace_assess_risk, self);
    return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_AT_RISK:
        g_value_set_boolean(value, CS_WORKSPACE(object)->at_risk);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsWorkspace *self = CS_WORKSPACE(object);

    g_list_free_full(self->sessions, g_object_unref);
    g_object_unref(self->game);
    g_object_unref(self->records);
    g_clear_object(&self->last_file);
    g_object_unref(self->operations);
    g_clear_pointer(&self->recovery, cs_recovery_free);
    G_OBJECT_CLASS(cs_workspace_parent_class)->finalize(object);
}

static void cs_workspace_class_init(CsWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    properties[PROP_AT_RISK] = cs_property_flag("at-risk", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    window_wanted_signal = cs_signal_new_plain(klass, "window-wanted");
}

static void cs_workspace_init(CsWorkspace *self)
{
    self->operations = cs_operations_new();
}
