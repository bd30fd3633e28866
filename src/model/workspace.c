#include "config.h"

#include "model/workspace.h"

#include "model/autosave.h"
#include "model/connect.h"
#include "model/curling/document/recovery.h"
#include "model/curling/library/library.h"
#include "model/opened.h"
#include "model/property.h"
#include "model/recent.h"
#include "model/saving.h"

#include <glib/gi18n.h>

struct _CsWorkspace {
    GObject parent_instance;
    GList *sessions; /* the one last used comes first */
    GList *closing;
    CsStored *game;
    CsPlayRecords *records;
    CsOperations *operations;
    GList *requests;      /* the oldest first */
    CsRecovery *recovery; /* NULL until the drafts are back, and until then no request starts */
    gboolean at_risk;
    GFile *last_file; /* to resume once the drafts are back, or NULL */
    CsPlace last_place;
};

/* A file on its way in. */
typedef struct {
    CsWorkspace *workspace;
    CsCurlingSession *session; /* NULL for a file from outside */
    GFile *file;
    int position; /* negative for where it was left */
    gboolean to_play;
    gboolean from_draft; /* the user hasn't asked for it */
    gboolean resumes;    /* nor for it to be any different from how it was left */
    gboolean superseded;
    CsOperation *operation;
    CsOpened *opened;
    char *etag_before; /* of what it is to replace */
} Request;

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

static void assess_risk(CsWorkspace *self)
{
    gboolean at_risk = cs_stored_is_at_risk(self->game);

    for (GList *link = self->sessions; link != NULL; link = link->next)
        at_risk |= cs_stored_is_at_risk(link->data);
    cs_update(self, &self->at_risk, at_risk, properties[PROP_AT_RISK]);
}

static CsPrompter *prompter_of(gpointer session)
{
    return cs_stored_get_prompter(session);
}

static CsPrompter *front_prompter(CsWorkspace *self)
{
    return self->sessions ? prompter_of(self->sessions->data) : NULL;
}

void cs_workspace_raise(CsWorkspace *self, CsCurlingSession *session)
{
    if (g_list_find(self->sessions, session) == NULL)
        return;
    self->sessions = g_list_prepend(g_list_remove(self->sessions, session), session);
    cs_stored_set_prompter(self->game, prompter_of(session));
}

CsCurlingSession *cs_workspace_add(CsWorkspace *self, CsPrompter *window)
{
    CsCurlingSession *session = cs_curling_session_new(self->records);

    cs_curling_session_set_awaiting(session, self->last_file != NULL && self->sessions == NULL);
    cs_stored_set_prompter(CS_STORED(session), window);
    cs_connect(session, "notify::at-risk", assess_risk, self);
    if (self->recovery != NULL && self->recovery->folder_problem != NULL)
        cs_stored_expect_no_draft(CS_STORED(session));
    self->sessions = g_list_prepend(self->sessions, session);
    cs_workspace_raise(self, session);
    return session;
}

static CsCurlingSession *present_front(CsWorkspace *self)
{
    if (self->sessions == NULL)
        g_signal_emit(self, window_wanted_signal, 0);
    cs_prompter_present(prompter_of(self->sessions->data), NULL);
    return self->sessions->data;
}

static Request *find_request(CsWorkspace *self, CsCurlingSession *session)
{
    for (GList *link = self->requests; link != NULL; link = link->next) {
        if (((Request *)link->data)->session == session && !((Request *)link->data)->superseded)
            return link->data;
    }
    return NULL;
}

static CsCurlingSession *find_room(CsWorkspace *self)
{
    for (GList *link = self->sessions; link != NULL; link = link->next) {
        if (cs_curling_session_is_vacant(link->data) && find_request(self, link->data) == NULL)
            return link->data;
    }
    g_signal_emit(self, window_wanted_signal, 0);
    return self->sessions->data;
}

/* With nothing more on its way, a window that is still waiting gets the sample. */
static void end_waiting(CsWorkspace *self)
{
    for (GList *link = self->sessions; link != NULL && self->requests == NULL; link = link->next)
        cs_curling_session_set_awaiting(link->data, FALSE);
}

static void end_request(Request *request)
{
    request->workspace->requests = g_list_remove(request->workspace->requests, request);
    end_waiting(request->workspace);
    g_object_unref(request->workspace);
    g_clear_object(&request->session);
    g_object_unref(request->file);
    g_clear_pointer(&request->opened, cs_opened_free);
    g_free(request->etag_before);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, end_request)

static void supersede(Request *request)
{
    if (request == NULL)
        return;
    request->superseded = TRUE;
    if (request->operation != NULL)
        g_cancellable_cancel(cs_operation_get_cancellable(request->operation));
}

/* Opening a file again in its own window reverts it, so that one counts only for playing. */
static gboolean show_if_open(const Request *request)
{
    for (GList *link = request->workspace->sessions; link != NULL; link = link->next) {
        CsCurlingSession *holder = link->data;

        if ((holder != request->session || request->to_play) &&
            cs_stored_has_file(CS_STORED(holder), request->file)) {
            if (request->to_play)
                cs_curling_session_set_mode(holder, CS_MODE_PLAY);
            if (request->position >= 0)
                cs_document_set_current(cs_curling_session_get_document(holder),
                                        (guint)request->position);
            cs_prompter_present(prompter_of(holder), "curling");
            return TRUE;
        }
    }
    return FALSE;
}

static void install(const Request *request, CsStored *stored)
{
    CsSource source = { request->file, request->opened->etag, FALSE };
    CsReading *reading = request->opened->reading;
    CsPlace place = request->opened->place;

    place.playing = request->to_play || (place.playing && !request->resumes);
    if (request->position >= 0)
        place.position = (guint)request->position;
    if (reading == NULL)
        cs_checkers_session_open(CS_CHECKERS_SESSION(stored), source, request->opened->game);
    else
        cs_curling_session_open(CS_CURLING_SESSION(stored), source, reading, place);
    if (request->resumes && reading != NULL && !request->to_play)
        cs_curling_session_set_mode(CS_CURLING_SESSION(stored), CS_MODE_EDIT);
    if (request->resumes)
        return;
    if (cs_stored_get_users_file(stored) != NULL)
        cs_recent_add(cs_recent_get_default(), request->file);
    cs_prompter_present(prompter_of(stored),
                        request->from_draft ? NULL : CS_STORED_GET_CLASS(stored)->tab);
    if (reading != NULL)
        cs_prompter_warn(prompter_of(stored), _("Opened With Warnings"), reading->warnings);
}

static void on_left(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    CsStored *stored = CS_STORED(source);
    /* The changes have just been saved to this very file, so what was read from it is outdated. */
    gboolean outdated = cs_stored_has_file(stored, request->file) &&
                        g_strcmp0(cs_stored_get_source(stored)->etag, request->etag_before) != 0;

    if (cs_saving_finish(result) && !request->superseded && !outdated)
        install(request, stored);
}

/* Unsaved changes are asked about only now that the new file has proved good. */
static void displace(Request *request, CsStored *stored)
{
    request->etag_before = g_strdup(cs_stored_get_source(stored)->etag);
    cs_saving_leave_async(stored, on_left, request);
}

static void displace_game(Request *request)
{
    CsStored *game = request->workspace->game;

    cs_checkers_session_start(CS_CHECKERS_SESSION(game));
    g_signal_handlers_disconnect_by_data(game, request);
    if (cs_checkers_session_get_match(CS_CHECKERS_SESSION(game)) == NULL)
        g_signal_connect_swapped(game, "notify::ready", G_CALLBACK(displace_game), request);
    else
        displace(request, game);
}

static void report_failure(const Request *request, const GError *error)
{
    CsPrompter *asker =
        request->session ? prompter_of(request->session) : front_prompter(request->workspace);

    cs_recent_check(cs_recent_get_default());
    /* It held no work, and a path that the Flatpak was lent ends with the login. */
    if (!request->from_draft || !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        cs_prompter_report(asker, _("Could Not Open the File"), error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GError) error = NULL;
    CsStored *session = CS_STORED(request->session);

    g_clear_pointer(&request->operation, cs_operation_end);
    request->opened = cs_opened_read_finish(result, &error);
    if (request->opened == NULL)
        report_failure(request, error);
    else if (request->opened->game != NULL)
        displace_game(g_steal_pointer(&request));
    else if (show_if_open(request))
        return;
    else if (session != NULL)
        displace(g_steal_pointer(&request), session);
    else
        install(request, CS_STORED(find_room(request->workspace)));
}

static void start_request(gpointer data, gpointer unused)
{
    Request *request = data;
    CsOperations *operations = request->session
                                   ? cs_stored_get_operations(CS_STORED(request->session))
                                   : request->workspace->operations;

    if (request->superseded || show_if_open(request)) {
        end_request(request);
        return;
    }
    if (request->session == NULL)
        present_front(request->workspace);
    request->operation = cs_operation_begin(operations, _("Opening…"));
    cs_opened_read_async(NULL, request->file, cs_operation_get_cancellable(request->operation),
                         on_read, request);
}

static Request *add_request(CsWorkspace *self, GFile *file, int position)
{
    Request *request = g_new(Request, 1);

    *request = (Request){ g_object_ref(self), .file = g_object_ref(file), .position = position };
    self->requests = g_list_append(self->requests, request);
    return request;
}

static void submit(Request *request, CsCurlingSession *session)
{
    CsWorkspace *self = request->workspace;

    if (session != NULL)
        supersede(find_request(self, session));
    cs_workspace_raise(self, session);
    g_set_object(&request->session, session);
    if (self->recovery != NULL)
        start_request(request, NULL);
}

void cs_workspace_open(CsWorkspace *self, CsCurlingSession *session, GFile *file)
{
    submit(add_request(self, file, -1), session);
}

void cs_workspace_play(CsWorkspace *self, CsCurlingSession *session, GFile *file, guint position)
{
    Request *request = add_request(self, file, (int)position);

    request->to_play = TRUE;
    submit(request, session);
}

static void restore(CsWorkspace *self, const CsRecovered *recovered)
{
    if (recovered->draft->modified) {
        CsCurlingSession *session = find_room(self);

        cs_curling_session_restore(session, recovered->file, recovered->draft);
        cs_prompter_present(prompter_of(session), "curling");
        cs_prompter_tell(prompter_of(session), _("Your unsaved work is back"));
    } else if (recovered->draft->uri != NULL) {
        g_autoptr(GFile) left = g_file_new_for_uri(recovered->draft->uri);
        guint position = (guint)recovered->draft->current;
        g_autoptr(GFile) file = cs_library_renew(left, &position);

        add_request(self, file, (int)position)->from_draft = TRUE;
    }
}

/* Once, and not again for each document. */
static void warn_of_drafts(CsWorkspace *self, const char *cause)
{
    cs_stored_warn_of_draft(CS_STORED(present_front(self)), cause);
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

    if (file == NULL || self->requests != NULL || first == NULL ||
        !cs_curling_session_is_awaiting(first))
        return;

    Request *request = add_request(self, file, (int)self->last_place.position);

    request->session = g_object_ref(first);
    request->to_play = self->last_place.playing;
    request->from_draft = request->resumes = TRUE;
}

static void on_recovered(GObject *source, GAsyncResult *result, gpointer data)
{
    CsWorkspace *self = CS_WORKSPACE(source);
    CsRecovery *recovery = cs_recovery_finish(result);

    for (guint i = 0; i < recovery->drafts->len; i++)
        restore(self, recovery->drafts->pdata[i]);
    resume(self);
    end_waiting(self);
    g_ptr_array_set_size(recovery->drafts, 0);
    if (recovery->problems->len > 0)
        cs_prompter_warn(prompter_of(present_front(self)), _("Could Not Restore a Document"),
                         recovery->problems);
    if (recovery->folder_problem != NULL)
        warn_of_drafts(self, recovery->folder_problem);

    self->recovery = recovery;
    g_list_foreach(self->requests, start_request, NULL);
}

CsWorkspace *cs_workspace_new(const char *const *earlier_uris)
{
    CsWorkspace *self = g_object_new(CS_TYPE_WORKSPACE, NULL);
    g_autoptr(GFile) autosave = cs_user_data_file("checkers/current.checkers");
    g_autoptr(GFile) progress = cs_user_data_file("progress.json");

    self->records = cs_play_records_new(progress);
    self->game = CS_STORED(cs_checkers_session_new(autosave));
    cs_connect(self->game, "notify::at-risk", assess_risk, self);
    cs_recovery_async(self, earlier_uris, on_recovered, NULL);
    return self;
}

/* The steps of closing a window hand on a task, whose data this is. */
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
        supersede(find_request(self, session));
        cs_stored_close(CS_STORED(session));
        self->sessions = g_list_remove(self->sessions, session);
        cs_stored_set_prompter(self->game, front_prompter(self));
        if (self->sessions == NULL)
            cs_operations_abandon(self->operations);
        assess_risk(self);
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
