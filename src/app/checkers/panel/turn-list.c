#include "config.h"

#include "app/checkers/panel/turn-list.h"

#include "app/checkers/style.h"
#include "model/checkers/words.h"
#include "model/connect.h"

#include <glib/gi18n.h>

enum {
    MINIMUM_HEIGHT = 36, /* one row */
};

struct _CsCheckersTurnList {
    AdwBin parent_instance;

    CsCheckersMatch *match;
    CsCheckersReview *review;
    GtkStack *stack;
    GtkScrolledWindow *scroller;
    GtkBox *rows;
    GPtrArray *buttons; /* one for each turn; they belong to the rows */
    guint reveal_source;
};

G_DEFINE_FINAL_TYPE(CsCheckersTurnList, cs_checkers_turn_list, ADW_TYPE_BIN)

/* The keyboard has keys of its own for browsing, so Tab needn't wade through it. */
static GtkWidget *new_button(int turn)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", "", "has-frame", FALSE, "focusable",
                                     FALSE, "focus-on-click", FALSE, NULL);

    gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", turn + 1);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "checkers.show-turn");
    return button;
}

/* A row is made with both its buttons, so that the columns line up while the second is unused. */
static void add_row(CsCheckersTurnList *self)
{
    int turn = (int)self->buttons->len;
    g_autofree char *text = g_strdup_printf("%d", turn / 2 + 1);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    GtkWidget *number =
        g_object_new(GTK_TYPE_LABEL, "label", text, "width-chars", 3, "xalign", 1.0, NULL);

    gtk_widget_add_css_class(number, "dim-label");
    for (int side = 0; side < 2; side++) {
        GtkWidget *button = new_button(turn + side);

        gtk_box_append(GTK_BOX(pair), button);
        g_ptr_array_add(self->buttons, button);
    }
    gtk_box_append(GTK_BOX(row), number);
    gtk_box_append(GTK_BOX(row), pair);
    gtk_box_append(self->rows, row);
}

static void update_button(CsCheckersTurnList *self, int turn, CsCheckersGrade grade)
{
    static const char *const suffixes[] = {
        [CS_CHECKERS_SOUND] = "",
        [CS_CHECKERS_MISTAKE] = " ?",
        [CS_CHECKERS_BLUNDER] = " ??",
    };
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    GtkWidget *button = self->buttons->pdata[turn];
    bool used = turn < cs_checkers_game_turn_count(game);
    g_autofree char *name = used ? cs_checkers_label_turn(game, turn) : g_strdup("");
    g_autofree char *label = g_strconcat(name, suffixes[grade], NULL);

    if (!g_str_equal(label, gtk_button_get_label(GTK_BUTTON(button))))
        gtk_button_set_label(GTK_BUTTON(button), label);
    gtk_widget_set_child_visible(button, used);
    cs_checkers_set_class(button, "current", turn + 1 == game->shown);
    cs_checkers_set_class(button, "dim-label", turn >= game->shown && grade == CS_CHECKERS_SOUND);
    cs_checkers_set_class(button, "warning", grade == CS_CHECKERS_MISTAKE);
    cs_checkers_set_class(button, "error", grade == CS_CHECKERS_BLUNDER);
}

static void update(CsCheckersTurnList *self)
{
    guint turns = cs_checkers_game_turn_count(cs_checkers_match_get_game(self->match));
    CsCheckersGraph graph;

    cs_checkers_review_get_graph(self->review, &graph);
    while (self->buttons->len < turns)
        add_row(self);
    while (self->buttons->len >= turns + 2) {
        g_ptr_array_set_size(self->buttons, (int)self->buttons->len - 2);
        gtk_box_remove(self->rows, gtk_widget_get_last_child(GTK_WIDGET(self->rows)));
    }
    for (guint turn = 0; turn < self->buttons->len; turn++)
        update_button(self, (int)turn,
                      turn < CS_CHECKERS_MAX_PLIES ? graph.marks[turn] : CS_CHECKERS_SOUND);
    gtk_stack_set_visible_child_name(self->stack, turns > 0 ? "moves" : "empty");
}

/* The rows are all as high. */
static void reveal_current(gpointer data)
{
    CsCheckersTurnList *self = data;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    int row = MAX(cs_checkers_match_get_game(self->match)->shown - 1, 0) / 2;
    double row_height = 2 * gtk_adjustment_get_upper(scroll) / MAX(self->buttons->len, 1);
    double margin = MIN(row_height, gtk_adjustment_get_page_size(scroll) - row_height) / 2;

    self->reveal_source = 0;
    gtk_adjustment_clamp_page(scroll, row * row_height - margin, (row + 1) * row_height + margin);
}

/* The list can't be scrolled while it is being laid out. */
static void queue_reveal(CsCheckersTurnList *self)
{
    if (self->reveal_source == 0 && self->match != NULL)
        self->reveal_source = g_idle_add_once(reveal_current, self);
}

static void dispose(GObject *object)
{
    CsCheckersTurnList *self = CS_CHECKERS_TURN_LIST(object);

    g_clear_handle_id(&self->reveal_source, g_source_remove);
    g_clear_pointer(&self->buttons, g_ptr_array_unref);
    g_clear_object(&self->match);
    g_clear_object(&self->review);
    G_OBJECT_CLASS(cs_checkers_turn_list_parent_class)->dispose(object);
}

static void cs_checkers_turn_list_class_init(CsCheckersTurnListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void cs_checkers_turn_list_init(CsCheckersTurnList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *empty = gtk_label_new(_("No Moves Yet"));

    self->buttons = g_ptr_array_new();
    self->rows = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_START, NULL);
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                     "min-content-height", MINIMUM_HEIGHT, "child", self->rows, NULL);
    self->stack = GTK_STACK(gtk_stack_new());
    gtk_stack_add_named(self->stack, empty, "empty");
    gtk_stack_add_named(self->stack, GTK_WIDGET(self->scroller), "moves");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));

    gtk_widget_add_css_class(empty, "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "checkers-moves");
    gtk_widget_set_can_focus(widget, FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Moves"),
                                   -1);
}

GtkWidget *cs_checkers_turn_list_new(CsCheckersMatch *match, CsCheckersReview *review)
{
    CsCheckersTurnList *self = g_object_new(CS_TYPE_CHECKERS_TURN_LIST, NULL);

    self->match = g_object_ref(match);
    self->review = g_object_ref(review);
    cs_connect(review, "notify::done", update, self);
    cs_connect(match, "notify::game", update, self);
    cs_connect(match, "notify::game", queue_reveal, self);
    cs_connect(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", queue_reveal, self);
    update(self);
    return GTK_WIDGET(self);
}
