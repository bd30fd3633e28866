#include "app/curling/play/play-voice.h"

#include "app/messages/speech.h"
#include "model/connect.h"
#include "model/curling/play/play-message.h"
#include "model/curling/play/play-speech.h"

struct _CsPlayVoice {
    GObject parent_instance;
    GtkWidget *view;
    CsPlayBoard *board;
    GtkEventControllerFocus *focus;
    CsDocument *document;
    CsPlayGame *game;
    CsOnward *onward;
    guint pending;

    /* What has been said. */
    int steps;
    char *message;
    char *occasion;
};

G_DEFINE_FINAL_TYPE(CsPlayVoice, cs_play_voice, G_TYPE_OBJECT)

/* A puzzle introduces itself once the player comes to it, and not as they pass it in the list. */
static gboolean is_ready(CsPlayVoice *self)
{
    return cs_play_game_get_puzzle(self->game) != NULL && cs_play_board_is_settled(self->board) &&
           (cs_play_game_get_step(self->game) != CS_STEP_OPENED ||
            gtk_event_controller_focus_contains_focus(self->focus));
}

static void answer_step(CsPlayVoice *self)
{
    g_autofree char *title = NULL;

    g_object_get(self->document, "puzzle-title", &title, NULL);

    g_autofree char *answer = cs_play_speech_answer(self->game, title);

    cs_announce(self->view, answer);
}

static void speak(gpointer data)
{
    CsPlayVoice *self = data;

    self->pending = 0;
    if (!is_ready(self))
        return;

    g_autofree char *old_message = self->message;
    g_autofree char *old_occasion = self->occasion;

    self->message = cs_play_message_make(self->game).text;
    self->occasion = cs_onward_describe_occasion(self->onward);
    if (self->steps != cs_play_game_count_steps(self->game))
        answer_step(self);
    else if (g_strcmp0(self->message, old_message) != 0)
        cs_announce(self->view, self->message);
    if (g_strcmp0(self->occasion, old_occasion) != 0)
        cs_announce(self->view, self->occasion);
    self->steps = cs_play_game_count_steps(self->game);
}

/* One action may pass through several puzzles, and only the last is spoken of. */
void cs_play_voice_follow(CsPlayVoice *self)
{
    if (self->pending == 0)
        self->pending = g_timeout_add_once(0, speak, self);
}

void cs_play_voice_look_around(CsPlayVoice *self)
{
    g_autofree char *text =
        cs_play_game_get_puzzle(self->game) ? cs_play_speech_look_around(self->game) : NULL;

    cs_announce(self->view, text);
}

CsPlayVoice *cs_play_voice_new(GtkWidget *view, CsPlayBoard *board, CsCurlingSession *session,
                               CsOnward *onward)
{
    CsPlayVoice *self = g_object_new(CS_TYPE_PLAY_VOICE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->view = view;
    self->board = board;
    self->focus = GTK_EVENT_CONTROLLER_FOCUS(focus);
    self->document = cs_curling_session_get_document(session);
    self->game = cs_curling_session_get_game(session);
    self->onward = onward;
    gtk_widget_add_controller(view, focus);
    cs_connect(focus, "notify::contains-focus", cs_play_voice_follow, self);
    cs_connect(self->game, "notify::steps", cs_play_voice_follow, self);
    return self;
}

static void finalize(GObject *object)
{
    CsPlayVoice *self = CS_PLAY_VOICE(object);

    g_clear_handle_id(&self->pending, g_source_remove);
    g_free(self->message);
    g_free(self->occasion);
    G_OBJECT_CLASS(cs_play_voice_parent_class)->finalize(object);
}

static void cs_play_voice_class_init(CsPlayVoiceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_play_voice_init(CsPlayVoice *self)
{
}
