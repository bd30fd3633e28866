#include "config.h"

#include "model/checkers/session.h"

#include "formats/checkers/autosave.h"
#include "formats/checkers/game-json.h"
#include "formats/file.h"
#include "model/checkers/recovery.h"
#include "model/connect.h"
#include "model/property.h"
#include "model/recent.h"
#include "model/saving.h"

#include <glib/gi18n.h>

struct _CsCheckersSession {
    CsStored parent_instance;
    CsCheckersMatch *match;
    CsCheckersHistory *history;
    GFile *autosave_file; /* the first login's */
    CsCheckersRecovery *recovery;

    /* The last game that had a file. It has that file again if it is brought back. */
    GFile *file;
    char *etag;
    CsCheckersSetup setup; /* its random seed tells it from any game that replaces it */
    CsCheckersGame *saved; /* NULL if all that is known is that the file differs from the board */
    CsCheckersSetup on_board;
};

enum {
    PROP_READY = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsCheckersSession, cs_checkers_session, CS_TYPE_STORED)

static void follow_game(CsCheckersSession *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    gboolean is_filed = self->file != NULL && cs_checkers_setup_equal(&self->setup, &game->setup);
    /* The computer's opening move is no work of the user's. */
    gboolean has_begun = game->move_count > (game->setup.seats[CS_CHECKERS_BLACK].computer ? 1 : 0);

    if (!cs_checkers_setup_equal(&self->on_board, &game->setup))
        cs_stored_set_source(CS_STORED(self), is_filed ? (CsSource){ self->file, self->etag, FALSE }
                                                       : (CsSource){ 0 });
    self->on_board = game->setup;
    /* Translators: the name suggested for a saved game of checkers, without its suffix. */
    cs_stored_update(CS_STORED(self), C_("file name", "Game"),
                     is_filed ? self->saved == NULL || !cs_checkers_game_equal(self->saved, game)
                              : has_begun && !cs_checkers_history_has_stored(self->history, game));
}

/* The source is this game's file, and holds either just that or something unknown. */
static void remember_source(CsCheckersSession *self, const CsCheckersGame *game, gboolean is_saved)
{
    const CsSource *source = cs_stored_get_source(CS_STORED(self));

    g_set_object(&self->file, source->file);
    g_free(self->etag);
    self->etag = g_strdup(source->etag);
    self->setup = game->setup;
    g_clear_pointer(&self->saved, cs_checkers_game_free);
    self->saved = is_saved ? cs_checkers_game_copy(game) : NULL;
}

static void take_game(CsCheckersSession *self, CsSource source, const CsCheckersGame *game,
                      gboolean is_saved)
{
    cs_stored_set_source(CS_STORED(self), source);
    remember_source(self, game, is_saved);
    cs_checkers_match_set_game(self->match, game);
}

void cs_checkers_session_open(CsCheckersSession *self, CsSource source, const CsCheckersGame *game)
{
    g_return_if_fail(CS_IS_CHECKERS_SESSION(self) && self->match != NULL);

    take_game(self, source, game, TRUE);
}

static GBytes *write_game(gpointer game, GCancellable *cancellable, GError **error)
{
    return cs_checkers_game_write(game, error);
}

static CsContent snapshot(CsStored *stored)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(CS_CHECKERS_SESSION(stored)->match);

    return (CsContent){ write_game, cs_checkers_game_copy(game),
                        (GDestroyNotify)cs_checkers_game_free };
}

static void saved(CsStored *stored, gpointer game)
{
    remember_source(CS_CHECKERS_SESSION(stored), game, TRUE);
    follow_game(CS_CHECKERS_SESSION(stored));

    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), cs_stored_get_name(stored));

    cs_prompter_tell(cs_stored_get_prompter(stored), message);
}

static GBytes *write_autosave(gpointer state, GCancellable *cancellable, GError **error)
{
    return cs_checkers_autosave_write(state, error);
}

static CsContent snapshot_draft(CsStored *stored)
{
    const CsSource *source = cs_stored_get_source(stored);
    CsCheckersAutosave *state = g_new0(CsCheckersAutosave, 1);

    state->game = snapshot(stored).state;
    state->modified = cs_stored_is_modified(stored);
    state->uri = source->file ? g_file_get_uri(source->file) : NULL;
    state->etag = g_strdup(source->etag);
    return (CsContent){ write_autosave, state, (GDestroyNotify)cs_checkers_autosave_free };
}

static void keep_if_finished(CsCheckersSession *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    if (cs_checkers_game_is_finished(game))
        cs_checkers_history_add(self->history, game, TRUE);
}

/* If it is not in the history yet, it came from a file, and may be anyone's. */
static void keep_original(CsCheckersSession *self)
{
    const CsCheckersGame *former = cs_checkers_match_get_former(self->match);

    if (cs_checkers_game_is_finished(former))
        cs_checkers_history_add(self->history, former, FALSE);
}

static bool has_file(CsCheckersSession *self)
{
    return cs_stored_get_source(CS_STORED(self))->file != NULL;
}

static void start_afresh(CsCheckersSession *self, const CsCheckersSetup *setup)
{
    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(setup);

    cs_checkers_match_set_game(self->match, game);
}

/* A matched game that has yet to begin takes its strength from the history as that is now. */
static void follow_history(CsCheckersSession *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    CsCheckersSetup setup = cs_checkers_history_set_up(self->history, &game->setup);
    CsCheckersSide computer = cs_checkers_computer_side(&setup);

    if (cs_checkers_game_turn_count(game) == 0 && setup.matched && !game->setup.retry &&
        !has_file(self) && setup.seats[computer].level != game->setup.seats[computer].level)
        start_afresh(self, &setup);
    follow_game(self);
}

static void on_history_failed(CsCheckersSession *self, const char *heading, const GError *error)
{
    cs_prompter_report(cs_stored_get_prompter(CS_STORED(self)), heading, error);
}

static void hand_over(CsCheckersSession *self, const GPtrArray *files)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < files->len; i++) {
        g_autofree char *path = g_file_get_parse_name(files->pdata[i]);

        cs_recent_add(cs_recent_get_default(), files->pdata[i]);
        g_ptr_array_add(sentences, g_strdup_printf(_("Another login left a game unfinished. It is "
                                                     "in Open Recent, and has been kept as “%s”."),
                                                   path));
    }
    cs_prompter_warn(cs_stored_get_prompter(CS_STORED(self)), _("Another Game Was Kept"),
                     sentences);
}

static void on_restored(GObject *source, GAsyncResult *result, gpointer data)
{
    CsCheckersSession *self = CS_CHECKERS_SESSION(source);
    CsCheckersRecovery *recovery = cs_checkers_recovery_finish(result);
    g_autoptr(CsCheckersAutosave) state = g_steal_pointer(&recovery->found);
    g_autoptr(GFile) file = state && state->uri ? g_file_new_for_uri(state->uri) : NULL;

    self->recovery = recovery;
    self->match = cs_checkers_match_new();
    if (state != NULL)
        take_game(self, (CsSource){ file, state->etag, FALSE }, state->game, !state->modified);
    follow_game(self);
    cs_connect(self->match, "notify::game", follow_game, self);
    cs_connect(self->match, "played", keep_if_finished, self);
    cs_connect(self->match, "branched", keep_original, self);
    cs_connect(self->history, "changed", follow_history, self);
    if (!has_file(self))
        keep_if_finished(self);
    if (state == NULL)
        follow_history(self);
    if (recovery->file != NULL)
        cs_stored_set_draft_file(CS_STORED(self), recovery->file);

    g_object_notify_by_pspec(source, properties[PROP_READY]);
    if (recovery->error != NULL)
        cs_prompter_report(cs_stored_get_prompter(CS_STORED(self)),
                           _("Could Not Restore the Checkers Game"), recovery->error);
    hand_over(self, recovery->others);
}

CsCheckersSession *cs_checkers_session_new(GFile *autosave_file)
{
    CsCheckersSession *self = g_object_new(CS_TYPE_CHECKERS_SESSION, NULL);
    g_autoptr(CsOperations) operations = cs_operations_new();

    self->autosave_file = g_object_ref(autosave_file);
    cs_stored_set_operations(CS_STORED(self), operations);
    return self;
}

void cs_checkers_session_start(CsCheckersSession *self)
{
    if (self->history != NULL)
        return;

    g_autoptr(GFile) folder = g_file_resolve_relative_path(self->autosave_file, "../history");

    self->history = cs_checkers_history_new(folder);
    cs_connect(self->history, "failed", on_history_failed, self);
    cs_checkers_recovery_async(self, self->autosave_file, on_restored);
}

void cs_checkers_session_new_game(CsCheckersSession *self, const CsCheckersSetup *like,
                                  CsPrompter *prompter)
{
    gboolean was_modified = cs_stored_is_modified(CS_STORED(self));
    CsCheckersSetup setup = cs_checkers_history_set_up(self->history, like);

    cs_checkers_match_start(self->match, &setup);
    if (was_modified)
        cs_prompter_offer(prompter, _("New game started"), _("_Undo"), "checkers.undo-replace");
}

void cs_checkers_session_rematch(CsCheckersSession *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    const CsCheckersSetup *last = &game->setup;
    CsCheckersSetup like = *last;

    /* Its file may lack the ending, and so may a history that is younger or has been cleared. */
    if (cs_checkers_game_is_finished(game) && cs_stored_is_modified(CS_STORED(self)))
        cs_checkers_history_add(self->history, game, FALSE);

    /* Between two careful beginners the first move decides a classic game. */
    like.seats[CS_CHECKERS_BLACK] = last->seats[CS_CHECKERS_WHITE];
    like.seats[CS_CHECKERS_WHITE] = last->seats[CS_CHECKERS_BLACK];

    CsCheckersSetup setup = cs_checkers_history_set_up(self->history, &like);
    cs_checkers_match_start(self->match, &setup);
}

static void on_left(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    gboolean left = cs_saving_finish(result);

    if (left)
        cs_checkers_match_set_game(CS_CHECKERS_SESSION(g_task_get_source_object(task))->match,
                                   g_task_get_task_data(task));
    g_task_return_boolean(task, left);
}

void cs_checkers_session_revisit_async(CsCheckersSession *self, const CsCheckersGame *game,
                                       GAsyncReadyCallback callback, gpointer data)
{
    GTask *task = g_task_new(self, NULL, callback, data);

    g_task_set_task_data(task, cs_checkers_game_copy(game), (GDestroyNotify)cs_checkers_game_free);
    cs_saving_leave_async(CS_STORED(self), on_left, task);
}

gboolean cs_checkers_session_revisit_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

void cs_checkers_session_clear_history(CsCheckersSession *self)
{
    cs_checkers_history_clear(self->history);

    /* Left on the board, a finished game would be back in the history at the next start. */
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    if (cs_checkers_game_is_finished(game) && !has_file(self)) {
        CsCheckersSetup setup = cs_checkers_history_set_up(self->history, &game->setup);
        start_afresh(self, &setup);
    }
}

gboolean cs_checkers_session_has_play(CsCheckersSession *self)
{
    return cs_checkers_match_get_game(self->match)->move_count > 0 ||
           cs_checkers_history_get(self->history, 0) != NULL;
}

CsCheckersHistory *cs_checkers_session_get_history(CsCheckersSession *self)
{
    return self->history;
}

CsCheckersMatch *cs_checkers_session_get_match(CsCheckersSession *self)
{
    return self->match;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_READY:
        g_value_set_boolean(value, CS_CHECKERS_SESSION(object)->match != NULL);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsCheckersSession *self = CS_CHECKERS_SESSION(object);

    g_clear_pointer(&self->saved, cs_checkers_game_free);
    g_free(self->etag);
    g_clear_object(&self->file);
    g_clear_object(&self->autosave_file);
    g_clear_pointer(&self->recovery, cs_checkers_recovery_free);
    g_clear_object(&self->history);
    g_clear_object(&self->match);
    G_OBJECT_CLASS(cs_checkers_session_parent_class)->finalize(object);
}

static void cs_checkers_session_class_init(CsCheckersSessionClass *klass)
{
    static const CsFileType type = { N_("Save Game"), N_("Checkers Games"),
                                     .suffixes = { "checkers", "json" } };
    CsStoredClass *stored_class = CS_STORED_CLASS(klass);

    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    stored_class->snapshot = snapshot;
    stored_class->snapshot_draft = snapshot_draft;
    stored_class->saved = saved;
    stored_class->tab = "checkers";
    stored_class->type = &type;
    stored_class->always_kept = TRUE;
    stored_class->unsaved_heading = N_("Save the Game?");
    stored_class->unsaved_body = N_("The game on the board has unsaved moves, which will be lost.");
    stored_class->failure_heading = N_("Could Not Save the Game");
    stored_class->draft_failure_heading = N_("Could Not Autosave the Checkers Game");

    properties[PROP_READY] = cs_property_flag("ready", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_checkers_session_init(CsCheckersSession *self)
{
}
