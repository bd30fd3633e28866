#include "config.h"

#include "app/curling/play/play-view.h"

#include "app/curling/play/play-board.h"
#include "app/curling/play/play-heading.h"
#include "app/curling/play/play-voice.h"
#include "app/desktop/desktop.h"
#include "app/messages/prompts.h"
#include "app/widgets/commands.h"
#include "app/widgets/focus.h"
#include "app/widgets/predicates.h"
#include "model/connect.h"
#include "model/curling/library/new-puzzle.h"
#include "model/curling/play/play-message.h"
#include "model/property.h"

#include <glib/gi18n.h>

struct _CsPlayView {
    CsPane parent_instance;
    GtkWidget *draft;
    CsPlayHeading *heading;
    CsPlayBoard *board;
    GtkWidget *notice;
    GtkLabel *message;
    GtkButton *offer;
    GtkWidget *keepsakes;
    GtkOverlay *overlay;
    GtkWidget *occasion;

    CsCurlingSession *session;
    CsPlayGame *game; /* the session's */
    CsOnward *onward;
    CsPlayVoice *voice;
};

enum {
    PROP_GAME = 1,
    PROP_ONWARD,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsPlayView, cs_play_view, CS_TYPE_PANE)

static int count_throws(CsPlayView *self)
{
    return cs_play_game_get_throws(self->game)->length;
}

static void show_offer(CsPlayView *self, CsPlayOffer offer)
{
    GtkWidget *button = GTK_WIDGET(self->offer);
    const char *label = _("Undo Throw");
    const char *action = "play.undo";

    if (offer == CS_OFFER_LAST_CHANCE) {
        /* Translators: returns to the last position from which the puzzle could be solved. */
        label = _("Go Back");
        action = "play.last-chance";
    } else if (offer == CS_OFFER_NEXT) {
        label = cs_onward_get_label(self->onward);
        action = "play.next";
    }
    gtk_button_set_label(self->offer, label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    if (offer == CS_OFFER_NOTHING && gtk_widget_has_focus(button))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    gtk_widget_set_visible(button, offer != CS_OFFER_NOTHING);
}

/* A message waits for the stone, so that it doesn't tell the end of a throw before it is seen. */
static void show_message(CsPlayView *self)
{
    static const char *const classes[] = {
        [CS_TONE_PLAIN] = "plain",
        [CS_TONE_HINT] = "hint",
        [CS_TONE_WARNING] = "trouble",
        [CS_TONE_SUCCESS] = "solved",
    };

    gboolean is_settled =
        cs_play_game_get_puzzle(self->game) != NULL && cs_play_board_is_settled(self->board);
    g_autofree char *occasion = is_settled ? cs_onward_describe_occasion(self->onward) : NULL;

    cs_play_voice_follow(self->voice);
    gtk_widget_set_visible(self->occasion, occasion != NULL);
    if (!is_settled)
        return;

    g_auto(CsPlayMessage) message = cs_play_message_make(self->game);
    const char *text = message.text;

    if (text == NULL)
        text = count_throws(self) == 0 ? _("Throw with the arrow keys, a click or a swipe.") : "";
    gtk_label_set_text(self->message, text);
    gtk_widget_set_css_classes(self->notice,
                               (const char *[]){ "play-notice", classes[message.tone], NULL });
    show_offer(self, message.offer);
}

static void restart(CsPlayGame *game)
{
    cs_play_game_go_back(game, 0);
}

static void take_last_chance(CsPlayGame *game)
{
    cs_play_game_go_back(game, MAX(cs_play_game_get_last_chance(game), 0));
}

static void keep(CsPlayView *self)
{
    cs_new_puzzle_keep(cs_play_game_get_puzzle(self->game), CS_STORED(self->session));
}

static void add_actions(CsPlayView *self)
{
    CsCondition has_thrown = { self->game, "can-undo" };
    const CsCommand commands[] = {
        { "undo", G_CALLBACK(cs_play_game_undo), self->game, .when = has_thrown },
        { "redo", G_CALLBACK(cs_play_game_redo), self->game, .when = { self->game, "can-redo" } },
        { "restart", G_CALLBACK(restart), self->game, .when = has_thrown },
        { "last-chance", G_CALLBACK(take_last_chance), self->game, .when = has_thrown },
        { "hint", G_CALLBACK(cs_play_game_hint), self->game, .when = { self->game, "can-hint" } },
        { "look-around", G_CALLBACK(cs_play_voice_look_around), .object = self->voice },
        { "next", G_CALLBACK(cs_onward_go), .object = self->onward },
        { "keep", G_CALLBACK(keep), self, .when = { self->session, "new-puzzle" } },
    };
    GActionMap *map = cs_commands_insert_group(self, "play");

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
    cs_commands_add(map, &(CsCommand){ "solution", .state = { self->game, "shows-solution" } }, 1);

    /* The button that was pressed may have gone. */
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        cs_connect(g_action_map_lookup_action(map, commands[i].name), "activate",
                   gtk_widget_grab_focus, self);
}

static gboolean on_key_pressed(CsPlayView *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    gboolean confirms = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

    if (confirms && gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL &&
        gtk_widget_get_mapped(GTK_WIDGET(self->offer)) && cs_play_board_is_settled(self->board))
        return gtk_widget_activate_action(
            GTK_WIDGET(self), gtk_actionable_get_action_name(GTK_ACTIONABLE(self->offer)), NULL);
    return cs_play_board_press_key(self->board, keyval, modifiers);
}

static void on_records_failed(CsPlayView *self, const char *message)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        cs_prompter_alert(cs_prompter_of(self), _("Your Result Could Not Be Stored"), message);
}

static gboolean grab_focus(GtkWidget *widget)
{
    CsPlayView *self = CS_PLAY_VIEW(widget);

    if (cs_play_game_get_puzzle(self->game) == NULL)
        return gtk_widget_child_focus(self->draft, GTK_DIR_TAB_FORWARD);
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

GtkWidget *cs_play_view_new(CsCurlingSession *session, CsOnward *onward)
{
    CsPlayView *self = g_object_new(CS_TYPE_PLAY_VIEW, NULL);

    self->session = g_object_ref(session);
    self->game = cs_curling_session_get_game(session);
    self->onward = g_object_ref(onward);
    self->voice = cs_play_voice_new(GTK_WIDGET(self), self->board, session, onward);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ONWARD]);
    g_object_bind_property(session, "new-puzzle", self->keepsakes, "visible",
                           G_BINDING_SYNC_CREATE);
    g_settings_bind(cs_settings(), "warn-of-dead-ends", self->game, "warns", G_SETTINGS_BIND_GET);
    add_actions(self);
    cs_play_heading_attach(self->heading, self->game);
    cs_play_board_attach(self->board, self->game);
    cs_connect(onward, "notify", show_message, self);
    cs_connect(self->game, "notify::advice", show_message, self);
    cs_connect(self->game, "notify::guide", show_message, self);
    cs_connect(self->game, "notify::refused", show_message, self);
    cs_connect(self->game, "notify::warns", show_message, self);
    cs_connect(cs_play_game_get_records(self->game), "failed", on_records_failed, self);
    return GTK_WIDGET(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsPlayView *self = CS_PLAY_VIEW(object);

    switch (id) {
    case PROP_GAME:
        g_value_set_object(value, self->game);
        break;
    case PROP_ONWARD:
        g_value_set_object(value, self->onward);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(CS_PLAY_VIEW(object)->voice);
    g_object_unref(CS_PLAY_VIEW(object)->onward);
    g_object_unref(CS_PLAY_VIEW(object)->session);
    G_OBJECT_CLASS(cs_play_view_parent_class)->finalize(object);
}

static void cs_play_view_class_init(CsPlayViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_GAME] = cs_property_object("game", CS_TYPE_PLAY_GAME, CS_READ_ONLY);
    properties[PROP_ONWARD] = cs_property_object("onward", CS_TYPE_ONWARD, CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;

    g_type_ensure(CS_TYPE_PLAY_BOARD);
    g_type_ensure(CS_TYPE_PLAY_HEADING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/play/play-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, draft);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, heading);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, board);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, notice);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, message);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, offer);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, keepsakes);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, overlay);
    gtk_widget_class_bind_template_child(widget_class, CsPlayView, occasion);
    cs_bind_template_predicates(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, show_message);
}

static void cs_play_view_init(CsPlayView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_overlay_set_measure_overlay(self->overlay, self->occasion, TRUE);
}
