#include "config.h"

#include "app/checkers/files.h"

#include "app/activity.h"
#include "app/notify.h"
#include "app/recent.h"
#include "app/save-questions.h"
#include "formats/checkers/game-json.h"
#include "formats/file.h"
#include "model/job.h"

#include <glib/gi18n.h>

/* What the user set out to do. It is handed from each question or job to the next. */
typedef struct {
    GtkWidget *page;
    CsCheckersSession *session;
    GFile *target;        /* where to save */
    CsLoadedFile *source; /* a file to open afterwards, and its game */
    CsCheckersGame *game;
    void (*then)(GtkWidget *page);
    CsActivity *activity;
} Errand;

static Errand *errand_new(GtkWidget *page, CsCheckersSession *session)
{
    Errand *errand = g_new0(Errand, 1);

    errand->page = g_object_ref(page);
    errand->session = g_object_ref(session);
    return errand;
}

static void errand_free(Errand *errand)
{
    g_object_unref(errand->page);
    g_object_unref(errand->session);
    g_clear_object(&errand->target);
    g_clear_pointer(&errand->source, cs_loaded_file_unref);
    g_clear_pointer(&errand->game, cs_checkers_game_free);
    g_free(errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, errand_free)

/* The game on the board is saved, or may go. */
static void conclude(const Errand *errand)
{
    if (!cs_is_in_open_window(errand->page))
        return;
    if (errand->source != NULL && errand->game != NULL) {
        cs_checkers_session_open(errand->session, errand->game, errand->source);
        cs_recent_add(errand->source->file);
    }
    if (errand->then != NULL)
        errand->then(errand->page);
}

static void write_target(Errand *errand, gboolean overwrite);
static void choose_target(Errand *errand);

static void on_conflict_answered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    const char *answer = cs_compat_ask_finish(result);

    if (g_str_equal(answer, "overwrite"))
        write_target(g_steal_pointer(&errand), TRUE);
    else if (g_str_equal(answer, "save-as"))
        choose_target(g_steal_pointer(&errand));
}

static void on_saved(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    g_autoptr(GError) error = NULL;
    CsActivity *activity = g_steal_pointer(&errand->activity);

    if (cs_checkers_session_save_finish(result, &error)) {
        g_autofree char *name = cs_file_display_name(errand->target);
        g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);

        cs_recent_add(errand->target);
        cs_notify(errand->page, message);
        /* What was read from this very file is now older than the game on the board. */
        if (errand->source == NULL || !g_file_equal(errand->source->file, errand->target))
            conclude(errand);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
               cs_is_in_open_window(errand->page)) {
        Errand *asking = g_steal_pointer(&errand);

        cs_ask_about_conflict_async(asking->page, asking->target, on_conflict_answered, asking);
    } else {
        cs_notify_failure(errand->page, _("Could Not Save the Game"), error);
    }
    cs_activity_end_writing(activity, error == NULL);
}

static void write_target(Errand *errand, gboolean overwrite)
{
    if (cs_checkers_session_is_saving(errand->session)) {
        cs_notify(errand->page, _("The game is still being saved"));
        errand_free(errand);
        return;
    }
    errand->activity = cs_activity_begin_writing(errand->page, _("Saving…"));
    cs_checkers_session_save_async(errand->session, errand->target, overwrite, on_saved, errand);
}

static void on_target_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    g_autoptr(GFile) file = cs_compat_choose_file_finish(result);

    if (file == NULL)
        return;
    g_set_object(&errand->target, file);
    /* The chooser has already asked about a file that exists. */
    write_target(g_steal_pointer(&errand), TRUE);
}

static void choose_target(Errand *errand)
{
    static const char *const suffixes[] = { "checkers", NULL };
    GFile *file = cs_checkers_session_get_file(errand->session);
    g_autoptr(GFile) folder = file != NULL ? g_file_get_parent(file) : NULL;
    /* Translators: the name suggested for a saved game of checkers, without its suffix. */
    g_autofree char *name = file != NULL ? cs_file_display_name(file)
                                         : g_strconcat(C_("file name", "Game"), ".checkers", NULL);
    CsFileRequest request = {
        .title = _("Save Game"),
        .save_name = name,
        .folder = folder,
        .filter_name = _("Checkers Games"),
        .suffixes = suffixes,
    };

    cs_compat_choose_file_async(errand->page, &request, on_target_chosen, errand);
}

static void save(Errand *errand)
{
    if (g_set_object(&errand->target, cs_checkers_session_get_file(errand->session)))
        write_target(errand, FALSE);
    else
        choose_target(errand);
}

static void on_unsaved_answered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    const char *answer = cs_compat_ask_finish(result);

    if (g_str_equal(answer, "save"))
        save(g_steal_pointer(&errand));
    else if (g_str_equal(answer, "discard"))
        conclude(errand);
}

static void ask_about_unsaved(Errand *errand)
{
    cs_ask_about_unsaved_async(errand->page, _("Save the Game?"),
                               _("The game on the board has unsaved moves, which will be lost."),
                               on_unsaved_answered, errand);
}

static void read_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const CsLoadedFile *loaded = data;
    g_autofree char *name = cs_file_display_name(loaded->file);
    GError *error = NULL;
    CsCheckersGame *game = cs_checkers_game_read(loaded->bytes, name, &error);

    if (game != NULL)
        g_task_return_pointer(task, game, (GDestroyNotify)cs_checkers_game_free);
    else
        g_task_return_error(task, error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    g_autoptr(GError) error = NULL;

    errand->game = g_task_propagate_pointer(G_TASK(result), &error);
    g_clear_pointer(&errand->activity, cs_activity_end);
    if (errand->game == NULL)
        cs_notify_failure(errand->page, _("Could Not Open the File"), error);
    else if (cs_checkers_session_is_modified(errand->session) && cs_is_in_open_window(errand->page))
        ask_about_unsaved(g_steal_pointer(&errand));
    else
        conclude(errand);
}

void cs_checkers_open(GtkWidget *page, CsCheckersSession *session, CsLoadedFile *loaded)
{
    Errand *errand = errand_new(page, session);

    errand->source = cs_loaded_file_ref(loaded);
    errand->activity = cs_activity_begin(page, _("Opening…"));
    cs_job_run(page, read_in_thread, cs_loaded_file_ref(loaded),
               (GDestroyNotify)cs_loaded_file_unref, CS_JOB_DISCARDABLE,
               cs_activity_get_cancellable(errand->activity), on_read, errand);
}

void cs_checkers_save(GtkWidget *page, CsCheckersSession *session)
{
    save(errand_new(page, session));
}

void cs_checkers_save_as(GtkWidget *page, CsCheckersSession *session)
{
    choose_target(errand_new(page, session));
}

void cs_checkers_save_or_discard(GtkWidget *page, CsCheckersSession *session,
                                 void (*then)(GtkWidget *page))
{
    Errand *errand = errand_new(page, session);

    errand->then = then;
    ask_about_unsaved(errand);
}
