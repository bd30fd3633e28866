#include "config.h"

#include "app/curling/board/throw-strip.h"

#include "app/curling/board/board-view.h"
#include "app/desktop/desktop.h"
#include "app/messages/speech.h"
#include "model/connect.h"
#include "render/curling/path.h"

#include <glib/gi18n.h>

#define SIGN_SIDE 16

struct _CsThrowStrip {
    AdwBin parent_instance;
    CsPlayback *playback;
    GtkBox *row;
    GtkAdjustment *scrolling;
    /* The whole path's, then each throw's. They are kept, hidden, when the path gets shorter. */
    GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE(CsThrowStrip, cs_throw_strip, ADW_TYPE_BIN)

static int get_number(CsThrowStrip *self, gpointer button)
{
    guint number = 0;

    g_ptr_array_find(self->buttons, button, &number);
    return (int)number;
}

static GtkWidget *get_current(CsThrowStrip *self)
{
    return self->buttons->pdata[cs_playback_get_throws_begun(self->playback)];
}

static bool has_focus(CsThrowStrip *self)
{
    return gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
}

/* Its neighbours come into view too, so that clicking the last in sight brings on the next. */
static void reveal_current(CsThrowStrip *self)
{
    graphene_rect_t box;

    if (gtk_widget_compute_bounds(get_current(self), GTK_WIDGET(self->row), &box))
        gtk_adjustment_clamp_page(self->scrolling, box.origin.x - 1.5 * box.size.width,
                                  box.origin.x + 2.5 * box.size.width);
}

static void mark_current(CsThrowStrip *self)
{
    GtkWidget *current = get_current(self);

    /* Only in looks: a screen reader would tell of two toggle buttons' states at each step. */
    for (guint i = 0; i < self->buttons->len; i++)
        gtk_widget_unset_state_flags(self->buttons->pdata[i], GTK_STATE_FLAG_CHECKED);
    gtk_widget_set_state_flags(current, GTK_STATE_FLAG_CHECKED, FALSE);
    if (has_focus(self))
        gtk_widget_grab_focus(current);
    reveal_current(self);
}

/* In here the focus moves with each step, and the button's name is the answer. */
static void announce(CsThrowStrip *self, const char *answer)
{
    if (!has_focus(self))
        cs_announce(GTK_WIDGET(self), answer);
}

static void on_clicked(CsThrowStrip *self, GtkButton *button)
{
    cs_playback_show_throw(self->playback, get_number(self, button));
}

static gboolean on_key(CsThrowStrip *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    int number = cs_playback_get_throws_begun(self->playback);
    int last = cs_playback_get_path(self->playback)->length;
    CsDirection direction;

    if (modifiers & gtk_accelerator_get_default_mod_mask())
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        number = keyval == GDK_KEY_Home ? 0 : last;
    else if (cs_direction_of_key(keyval, &direction) && direction != CS_UP && direction != CS_DOWN)
        number += direction == CS_LEFT ? -1 : 1;
    else
        return GDK_EVENT_PROPAGATE;
    if (number >= 0 && number <= last)
        cs_playback_show_throw(self->playback, number);
    return GDK_EVENT_STOP;
}

static void draw_sign(GtkDrawingArea *sign, cairo_t *cr, int width, int height, gpointer data)
{
    CsThrowStrip *self = data;
    int number = get_number(self, gtk_widget_get_ancestor(GTK_WIDGET(sign), GTK_TYPE_BUTTON));

    cs_draw_throw_sign(cr, cs_desktop_theme(), (CsBox){ 0, 0, width, height },
                       cs_playback_get_path(self->playback), number - 1);
}

static void add_button(CsThrowStrip *self, GtkWidget *face)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);

    cs_connect(button, "clicked", on_clicked, self);
    gtk_box_append(self->row, button);
    g_ptr_array_add(self->buttons, button);
}

static GtkWidget *face_new(CsThrowStrip *self, guint number)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    GtkWidget *face = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    GtkWidget *sign = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIGN_SIDE,
                                   "content-height", SIGN_SIDE, "halign", GTK_ALIGN_CENTER, NULL);

    cs_desktop_draw(sign, draw_sign, self);
    gtk_box_append(GTK_BOX(face), sign);
    gtk_box_append(GTK_BOX(face), gtk_label_new(text));
    return face;
}

static void show_path(CsThrowStrip *self)
{
    guint length = cs_playback_get_path(self->playback)->length;

    while (self->buttons->len <= length)
        add_button(self, face_new(self, self->buttons->len));
    for (guint number = 0; number < self->buttons->len; number++) {
        GtkWidget *button = self->buttons->pdata[number];

        gtk_widget_set_visible(button, length > 0 && number <= length);
        if (number == 0 || number > length)
            continue;

        g_autofree char *label = cs_playback_describe_throw(self->playback, (int)number);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
        gtk_widget_queue_draw(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button))));
    }
    mark_current(self);
}

void cs_throw_strip_attach(CsThrowStrip *self, CsPlayback *playback)
{
    g_return_if_fail(CS_IS_THROW_STRIP(self) && self->playback == NULL);

    self->playback = g_object_ref(playback);
    cs_connect(playback, "notify::board", show_path, self);
    cs_connect(playback, "notify::path", show_path, self);
    cs_connect(playback, "notify::throws-begun", mark_current, self);
    cs_connect(playback, "answered", announce, self);
    show_path(self);
}

/* Tab stops here once, however many throws there are. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    CsThrowStrip *self = CS_THROW_STRIP(widget);

    return !has_focus(self) && gtk_widget_get_visible(get_current(self)) &&
           gtk_widget_grab_focus(get_current(self));
}

static void finalize(GObject *object)
{
    CsThrowStrip *self = CS_THROW_STRIP(object);

    g_clear_object(&self->playback);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(cs_throw_strip_parent_class)->finalize(object);
}

static void cs_throw_strip_class_init(CsThrowStripClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->focus = focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "throwstrip");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void cs_throw_strip_init(CsThrowStrip *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->buttons = g_ptr_array_new();
    self->row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

    GtkScrolledWindow *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->row, "hscrollbar-policy",
                     GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);

    self->scrolling = gtk_scrolled_window_get_hadjustment(scroller);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(scroller));
    /* Translators: a button that shows all the throws of a path at once. Keep it short. */
    add_button(self, gtk_label_new(C_("throws", "All")));
    gtk_accessible_update_property(self->buttons->pdata[0], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Whole Path"), -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Throws"),
                                   -1);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    cs_connect(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
