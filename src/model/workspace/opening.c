#include "config.h"

#include "model/workspace/opening.h"

#include "model/opened.h"
#include "model/recent.h"
#include "model/saving.h"
#include "model/workspace/workspace-private.h"

#include <glib/gi18n.h>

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

static CsPrompter *prompter_of(gpointer session)
{
    return cs_stored_get_prompter(session);
}

static Request *find_request(CsWorkspace *workspace, CsCurlingSession *session)
{
    for (GList *link = workspace->requests; link != NULL; link = link->next) {
        if (((Request *)link->data)->session == session && !((Request *)link->data)->superseded)
            return link->data;
    }
    return NULL;
}

CsCurlingSession *cs_opening_find_room(CsWorkspace *workspace)
{
    for (GList *link = workspace->sessions; link != NULL; link = link->next) {
        if (cs_curling_session_is_vacant(link->data) && find_request(workspace, link->data) == NULL)
            return link->data;
    }
    return cs_workspace_add_window(workspace);
}

void cs_opening_end_waiting(CsWorkspace *workspace)
{
    for (GList *link = workspace->sessions; link != NULL && workspace->requests == NULL;
         link = link->next)
        cs_curling_session_set_awaiting(link->data, FALSE);
}

static void end_request(Request *request)
{
    request->workspace->requests = g_list_remove(request->workspace->requests, request);
    cs_opening_end_waiting(request->workspace);
    g_object_unref(request->workspace);
    g_clear_object(&request->session);
    g_object_unref(request->file);
    g_clear_pointer(&request->opened, cs_opened_free);
    g_free(request->etag_before);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, end_request)

void cs_opening_cancel_for(CsWorkspace *workspace, CsCurlingSession *session)
{
    Request *request = find_request(workspace, session);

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
    CsPrompter *asker = request->session ? prompter_of(request->session)
                                         : cs_workspace_front_prompter(request->workspace);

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
        install(request, CS_STORED(cs_opening_find_room(request->workspace)));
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
        cs_workspace_present_front(request->workspace);
    request->operation = cs_operation_begin(operations, _("Opening…"));
    cs_opened_read_async(NULL, request->file, cs_operation_get_cancellable(request->operation),
                         on_read, request);
}

static Request *add_request(CsWorkspace *workspace, GFile *file, int position)
{
    Request *request = g_new(Request, 1);

    *request =
        (Request){ g_object_ref(workspace), .file = g_object_ref(file), .position = position };
    workspace->requests = g_list_append(workspace->requests, request);
    return request;
}

static void submit(Request *request, CsCurlingSession *session)
{
    CsWorkspace *workspace = request->workspace;

    if (session != NULL)
        cs_opening_cancel_for(workspace, session);
    cs_workspace_raise(workspace, session);
    g_set_object(&request->session, session);
    if (workspace->recovery != NULL)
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

void cs_opening_add_from_draft(CsWorkspace *workspace, GFile *file, guint position)
{
    add_request(workspace, file, (int)position)->from_draft = TRUE;
}

void cs_opening_add_resumed(CsWorkspace *workspace, CsCurlingSession *session, GFile *file,
                            CsPlace place)
{
    Request *request = add_request(workspace, file, (int)place.position);

    request->session = g_object_ref(session);
    request->to_play = place.playing;
    request->from_draft = request->resumes = TRUE;
}

void cs_opening_start_all(CsWorkspace *workspace)
{
    g_list_foreach(workspace->requests, start_request, NULL);
}
