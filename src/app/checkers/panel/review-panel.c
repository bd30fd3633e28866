#include "config.h"

#include "app/checkers/panel/review-panel.h"

#include "app/checkers/style.h"
#include "app/desktop/desktop.h"
#include "app/messages/speech.h"
#include "model/checkers/coach/ending.h"
#include "model/checkers/coach/reasons.h"
#include "model/connect.h"
#include "render/checkers/graph.h"

#include <glib/gi18n.h>

struct _CsCheckersReviewPanel {
    AdwBin parent_instance;

    CsCheckersMatch *match;
    CsCheckersReview *review;
    GtkDrawingArea *graph;
    GtkWidget *summary_card;
    GtkLabel *summary;
    GtkWidget *points;
    GtkWidget *ending; /* the last row of points, once the review is done */
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(CsCheckersReviewPanel, cs_checkers_review_panel, ADW_TYPE_BIN)

static void draw_graph(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CsCheckersReviewPanel *self = data;
    CsCheckersGraph graph;

    cs_checkers_review_get_graph(self->review, &graph);
    cs_checkers_draw_graph(cr, cs_desktop_theme(), &graph, width, height);
}

static void on_scrubbed(CsCheckersReviewPanel *self, GdkEventSequence *sequence, GtkGesture *drag)
{
    int move_count = cs_checkers_match_get_game(self->match)->move_count;
    int width = gtk_widget_get_width(GTK_WIDGET(self->graph));
    double x;

    if (gtk_gesture_get_point(drag, sequence, &x, NULL))
        cs_checkers_match_show(self->match, cs_checkers_graph_moves_at(move_count, width, x));
}

static GtkWidget *new_row(const char *text, int turns)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "label", text, "has-frame", FALSE,
                                  "focus-on-click", FALSE, NULL);

    g_object_set(gtk_button_get_child(GTK_BUTTON(row)), "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "i", turns);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "checkers.show-turn");
    return row;
}

static void add_point(CsCheckersReviewPanel *self, const CsCheckersTurningPoint *point)
{
    const CsCheckersSetup *setup = &cs_checkers_match_get_game(self->match)->setup;
    /* Translators: the number of a move, and what was wrong with it. */
    const char *format = cs_checkers_setup_has_computer(setup) ? _("Move %d: %s")
                         : point->ply % 2 == 0                 ? _("Black’s move %d: %s")
                                                               : _("White’s move %d: %s");
    g_autofree char *text =
        g_strdup_printf(format, point->ply / 2 + 1, cs_checkers_name_mistake(&point->reason));
    GtkWidget *row = new_row(text, point->ply);

    cs_checkers_set_class(row, "error", point->decisive);
    gtk_box_append(GTK_BOX(self->points), row);
}

static void add_ending(CsCheckersReviewPanel *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    self->ending = new_row("", cs_checkers_game_turn_count(game));
    gtk_box_append(GTK_BOX(self->points), self->ending);
}

/* While the board shows the end, the status card explains it, and the row only marks the place. */
static void show_ending(CsCheckersReviewPanel *self)
{
    gboolean is_shown = cs_checkers_match_is_over(self->match);
    g_autofree char *text =
        is_shown ? g_strdup(_("The end of the game"))
                 : cs_checkers_explain_ending(cs_checkers_match_get_game(self->match));

    gtk_button_set_label(GTK_BUTTON(self->ending), text);
    cs_checkers_set_class(self->ending, "current", is_shown);
}

static void show_place(CsCheckersReviewPanel *self)
{
    int shown = cs_checkers_review_get_shown_point(self->review);
    int index = 0;

    for (GtkWidget *row = gtk_widget_get_first_child(self->points); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        cs_checkers_set_class(row, "current", index++ == shown);
    if (self->ending != NULL &&
        cs_checkers_game_is_finished(cs_checkers_match_get_game(self->match)))
        show_ending(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->graph));
}

static void show_findings(CsCheckersReviewPanel *self)
{
    gboolean done = cs_checkers_review_is_done(self->review);
    gboolean has_points = cs_checkers_review_get_point(self->review, 0) != NULL;
    const CsCheckersTurningPoint *point;

    self->ending = NULL;
    while (gtk_widget_get_first_child(self->points) != NULL)
        gtk_box_remove(GTK_BOX(self->points), gtk_widget_get_first_child(self->points));
    for (int i = 0; (point = cs_checkers_review_get_point(self->review, i)) != NULL; i++)
        add_point(self, point);
    if (done)
        add_ending(self);
    gtk_widget_set_visible(self->points, done);
    gtk_widget_set_visible(self->summary_card, !has_points);
    gtk_label_set_text(self->summary, done ? _("No turning points were found.")
                                           : _("Looking for turning points…"));
    gtk_progress_bar_set_fraction(self->progress, cs_checkers_review_get_progress(self->review));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), !done);
    show_place(self);
}

/* A review that has turning points is heard when the board goes to the first. */
static void on_done(CsCheckersReviewPanel *self)
{
    show_findings(self);
    if (cs_checkers_review_is_done(self->review) &&
        cs_checkers_review_get_point(self->review, 0) == NULL)
        cs_announce(GTK_WIDGET(self), gtk_label_get_text(self->summary));
}

/* Nobody can see the review's work while its panel is hidden. */
static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cs_checkers_review_panel_parent_class)->map(widget);
    g_object_set(CS_CHECKERS_REVIEW_PANEL(widget)->review, "paused", FALSE, NULL);
}

static void unmap(GtkWidget *widget)
{
    g_object_set(CS_CHECKERS_REVIEW_PANEL(widget)->review, "paused", TRUE, NULL);
    GTK_WIDGET_CLASS(cs_checkers_review_panel_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    CsCheckersReviewPanel *self = CS_CHECKERS_REVIEW_PANEL(object);

    g_clear_object(&self->match);
    g_clear_object(&self->review);
    G_OBJECT_CLASS(cs_checkers_review_panel_parent_class)->dispose(object);
}

static void cs_checkers_review_panel_class_init(CsCheckersReviewPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->map = map;
    widget_class->unmap = unmap;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/checkers/review.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCheckersReviewPanel, graph);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersReviewPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersReviewPanel, summary_card);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersReviewPanel, points);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersReviewPanel, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
}

static void cs_checkers_review_panel_init(CsCheckersReviewPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_desktop_draw(self->graph, draw_graph, self);
}

GtkWidget *cs_checkers_review_panel_new(CsCheckersMatch *match, CsCheckersReview *review)
{
    CsCheckersReviewPanel *self = g_object_new(CS_TYPE_CHECKERS_REVIEW_PANEL, NULL);

    self->match = g_object_ref(match);
    self->review = g_object_ref(review);
    cs_connect(match, "notify::game", show_place, self);
    cs_connect(review, "notify::count", show_findings, self);
    cs_connect(review, "notify::done", on_done, self);
    g_object_bind_property(review, "open", self, "visible", G_BINDING_SYNC_CREATE);
    show_findings(self);
    return GTK_WIDGET(self);
}
