#include "config.h"

#include "app/curling/edit/solution-bar.h"

#include "app/curling/board/throw-strip.h"
#include "app/desktop/desktop.h"
#include "app/messages/speech.h"
#include "app/widgets/predicates.h"
#include "model/connect.h"
#include "model/curling/solving/idea-words.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <math.h>

struct _CsSolutionBar {
    CsPane parent_instance;
    CsSolution *solution;
    CsPlayback *playback;
    AdwAnimation *slide; /* of one throw */
    guint jump;          /* its stand-in while animations are off, which would skip every throw */

    GtkImage *icon;
    GtkLabel *verdict;
    CsThrowStrip *strip;
};

enum {
    PROP_SOLUTION = 1,
    PROP_PLAYBACK,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsSolutionBar, cs_solution_bar, CS_TYPE_PANE)

static char *describe_verdict(CsSolutionBar *self, const CsVerdict *verdict)
{
    return cs_verdict_describe(*verdict);
}

static char *describe_difficulty(CsSolutionBar *self, const CsVerdict *verdict)
{
    return verdict->is_rated ? cs_describe_difficulty(verdict->difficulty) : NULL;
}

static char *describe_ideas(CsSolutionBar *self, const CsIdeas *ideas)
{
    return cs_ideas_summarize(cs_ideas_pick_key(ideas));
}

static char *describe_page(CsSolutionBar *self, int index, int count)
{
    /* Translators: which of a puzzle's solutions is shown, as in “2 of 5”. Keep it short. */
    return g_strdup_printf(_("%d of %d"), index + 1, count);
}

/* Folded, Raise the Limit takes all the room. */
static gboolean if_room(CsSolutionBar *self, gboolean wanted, gboolean narrow, gboolean over_limit)
{
    return wanted && !(narrow && over_limit);
}

static char *play_icon(CsSolutionBar *self, gboolean moving)
{
    return g_strdup(moving ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *play_tooltip(CsSolutionBar *self, gboolean moving)
{
    return g_strdup(moving ? _("Pause") : _("Play the Solution"));
}

static void show_icon(CsSolutionBar *self)
{
    CsVerdict verdict = cs_solution_get_verdict(self->solution);
    const char *name = "dialog-information-symbolic";
    const char *style[] = { "dim-label", NULL };

    if (cs_verdict_is_over_limit(verdict)) {
        name = "dialog-warning-symbolic";
        style[0] = "warning";
    } else if (verdict.kind == CS_VERDICT_SOLVED) {
        name = "object-select-symbolic";
        style[0] = "success";
    } else if (verdict.kind == CS_VERDICT_IMPOSSIBLE || verdict.kind == CS_VERDICT_TOO_LONG) {
        name = "dialog-error-symbolic";
        style[0] = "error";
    }
    if (g_strcmp0(name, gtk_image_get_icon_name(self->icon)) != 0)
        g_object_set(self->icon, "icon-name", name, "css-classes", style, NULL);
}

static void announce(CsSolutionBar *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        cs_announce_latest(GTK_WIDGET(self), gtk_label_get_text(self->verdict));
}

static void label_by_tooltip(GtkWidget *button)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_widget_get_tooltip_text(button), -1);
}

static void on_slid(double position, gpointer self)
{
    cs_playback_advance(CS_SOLUTION_BAR(self)->playback, position);
}

static void stop_sliding(CsSolutionBar *self)
{
    g_clear_handle_id(&self->jump, g_source_remove);
    if (adw_animation_get_state(self->slide) == ADW_ANIMATION_PLAYING)
        adw_animation_pause(self->slide);
}

static void slide_on(CsSolutionBar *self);

static void jump(gpointer data)
{
    CsSolutionBar *self = data;

    on_slid(floor(cs_playback_get_position(self->playback)) + 1, self);
    slide_on(self);
}

static void slide_on(CsSolutionBar *self)
{
    double from = cs_playback_get_position(self->playback);
    guint ms = (guint)ceil(1000 * cs_playback_get_seconds_left(self->playback));

    stop_sliding(self);
    if (ms == 0)
        return;
    g_object_set(self->slide, "value-from", from, "value-to", floor(from) + 1, "duration", ms,
                 NULL);
    if (cs_desktop_animates(GTK_WIDGET(self)))
        adw_animation_play(self->slide);
    else
        self->jump = g_timeout_add_once(ms, jump, self);
}

void cs_solution_bar_attach(CsSolutionBar *self, CsEditMode *edit_mode)
{
    g_return_if_fail(CS_IS_SOLUTION_BAR(self) && self->solution == NULL);

    self->solution = g_object_ref(cs_edit_mode_get_solution(edit_mode));
    self->playback = g_object_ref(cs_edit_mode_get_playback(edit_mode));
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SOLUTION]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYBACK]);
    cs_throw_strip_attach(self->strip, self->playback);
    cs_connect(self->solution, "notify::verdict", show_icon, self);
    cs_connect(self->solution, "concluded", announce, self);
    cs_connect(self->playback, "set-off", slide_on, self);
    cs_connect(self->playback, "notify::moving", stop_sliding, self);
    show_icon(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsSolutionBar *self = CS_SOLUTION_BAR(object);

    switch (id) {
    case PROP_SOLUTION:
        g_value_set_object(value, self->solution);
        break;
    case PROP_PLAYBACK:
        g_value_set_object(value, self->playback);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsSolutionBar *self = CS_SOLUTION_BAR(object);

    g_clear_handle_id(&self->jump, g_source_remove);
    g_object_unref(self->slide);
    g_clear_object(&self->solution);
    g_clear_object(&self->playback);
    G_OBJECT_CLASS(cs_solution_bar_parent_class)->finalize(object);
}

static void cs_solution_bar_class_init(CsSolutionBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_SOLUTION] = cs_property_object("solution", CS_TYPE_SOLUTION, CS_READ_ONLY);
    properties[PROP_PLAYBACK] = cs_property_object("playback", CS_TYPE_PLAYBACK, CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);

    g_type_ensure(CS_TYPE_THROW_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/edit/solution-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CsSolutionBar, icon);
    gtk_widget_class_bind_template_child(widget_class, CsSolutionBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, CsSolutionBar, strip);
    cs_bind_template_predicates(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, describe_verdict);
    gtk_widget_class_bind_template_callback(widget_class, describe_difficulty);
    gtk_widget_class_bind_template_callback(widget_class, describe_ideas);
    gtk_widget_class_bind_template_callback(widget_class, describe_page);
    gtk_widget_class_bind_template_callback(widget_class, if_room);
    gtk_widget_class_bind_template_callback(widget_class, play_icon);
    gtk_widget_class_bind_template_callback(widget_class, play_tooltip);
    gtk_widget_class_bind_template_callback(widget_class, label_by_tooltip);
}

static void cs_solution_bar_init(CsSolutionBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->slide = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, 0,
                                          adw_callback_animation_target_new(on_slid, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->slide), ADW_LINEAR);
    cs_connect(self->slide, "done", slide_on, self);
}
