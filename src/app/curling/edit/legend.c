#include "config.h"

#include "app/curling/edit/legend.h"

#include "app/curling/edit/swatch.h"
#include "model/connect.h"
#include "model/curling/solving/idea-words.h"

#include <glib/gi18n.h>

struct _CsLegend {
    CsPane parent_instance;
    CsEditMode *edit_mode;

    GtkLabel *title;
    GtkSpinner *spinner;
    GtkStack *keys;
    GtkWidget *uncompared;
    GtkLabel *toggle_beyond;
    GtkLabel *goal_beyond;
    GtkLabel *clutter;
    GtkWidget *remove;
    GtkWidget *decoys;
    GtkLabel *clearing;
    GtkLabel *comeback;
    GtkLabel *retreat;
    GtkLabel *decoy;
};

G_DEFINE_FINAL_TYPE(CsLegend, cs_legend, CS_TYPE_PANE)

static int count_cells(const CsCells *cells)
{
    int count = 0;

    for (int y = 0; y < CS_BOARD_MAX_SIDE; y++)
        count += __builtin_popcountll(cells->rows[y]);
    return count;
}

static char *describe_clutter(CsInsight *insight, int count)
{
    const CsInsightFindings *findings = cs_insight_get_findings(insight);

    if (cs_insight_is_busy(insight))
        return g_strdup(_("Checking each block…"));
    if (findings->answer < 1)
        return g_strdup(_("The puzzle needs a solution within its limit"));
    if (count == 0)
        return g_strdup(findings->clutter.count == 0 ? _("Every block matters")
                                                     : _("None that may be removed"));
    return g_strdup_printf(ngettext("%d block changes nothing", "%d blocks change nothing", count),
                           count);
}

static void show_clutter(CsLegend *self)
{
    CsInsight *insight = cs_edit_mode_get_insight(self->edit_mode);

    if (cs_insight_get_overlay(insight) != CS_OVERLAY_TIDY)
        return;

    CsCells clutter = cs_edit_mode_get_clutter(self->edit_mode);
    g_autofree char *text = describe_clutter(insight, count_cells(&clutter));

    gtk_label_set_text(self->clutter, text);
    gtk_widget_set_sensitive(self->remove, count_cells(&clutter) > 0);
    gtk_widget_set_sensitive(self->decoys,
                             count_cells(&cs_insight_get_findings(insight)->clutter.decoys) > 0);
}

static void show_answer_keys(CsLegend *self)
{
    CsInsight *insight = cs_edit_mode_get_insight(self->edit_mode);
    const CsAnswerGrid *grid = &cs_insight_get_findings(insight)->grid;

    /* Most boards are solved at once, and never show the round badge. */
    gtk_widget_set_visible(self->uncompared,
                           grid->unchanged == CS_ANSWER_PENDING && grid->unchanged_at_least > 0);
    /* Between an edit and its first findings the keys stay, so that the board keeps still. */
    if (grid->horizon == 0)
        return;

    /* Translators: a number of throws. */
    g_autofree char *beyond = g_strdup_printf(_("Over %d, if any"), grid->horizon);

    gtk_label_set_text(self->toggle_beyond, beyond);
    gtk_label_set_text(self->goal_beyond, beyond);
}

/* Every kind keeps its place, so that the board stays still as ideas come and go. */
static void show_ideas(CsLegend *self)
{
    const CsIdeas *ideas = cs_solution_get_ideas(cs_edit_mode_get_solution(self->edit_mode));
    GtkLabel *labels[] = { [CS_IDEA_CLEARING] = self->clearing,
                           [CS_IDEA_RETURN] = self->comeback,
                           [CS_IDEA_RETREAT] = self->retreat,
                           [CS_IDEA_DECOY] = self->decoy };

    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++) {
        g_autofree char *throws = cs_ideas_list_throws(ideas, kind);

        gtk_label_set_text(labels[kind], throws ? throws : C_("ideas", "none"));
        gtk_widget_set_sensitive(gtk_widget_get_parent(GTK_WIDGET(labels[kind])), throws != NULL);
    }
}

static void show_overlay(CsLegend *self)
{
    static const struct {
        const char *page;
        const char *title;
    } overlays[] = {
        [CS_OVERLAY_WHAT_IF] = { "what-if",
                                 N_("Throws if the cell’s block were added or removed") },
        [CS_OVERLAY_GOAL_MAP] = { "goal-map", N_("Throws if the goal were on the cell") },
        [CS_OVERLAY_TIDY] = { "tidy", N_("Blocks that neither a solution nor a decoy needs") },
        [CS_OVERLAY_IDEAS] = { "ideas", N_("What a player has to see") },
    };
    CsOverlay overlay = cs_insight_get_overlay(cs_edit_mode_get_insight(self->edit_mode));
    gboolean paired =
        cs_editor_get_symmetry(cs_edit_mode_get_editor(self->edit_mode)) != CS_SYMMETRY_NONE;

    gtk_widget_set_visible(GTK_WIDGET(self), overlay != CS_OVERLAY_NONE);
    if (overlay == CS_OVERLAY_NONE)
        return;
    gtk_label_set_text(self->title,
                       overlay == CS_OVERLAY_WHAT_IF && paired
                           ? _("Throws if the cell’s block and its twin were added or removed")
                           : _(overlays[overlay].title));
    gtk_stack_set_visible_child_name(self->keys, overlays[overlay].page);
    show_clutter(self);
}

GtkWidget *cs_legend_new(CsEditMode *edit_mode)
{
    g_return_val_if_fail(CS_IS_EDIT_MODE(edit_mode), NULL);

    CsLegend *self = g_object_new(CS_TYPE_LEGEND, NULL);
    CsInsight *insight = cs_edit_mode_get_insight(edit_mode);
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode);

    self->edit_mode = g_object_ref(edit_mode);
    g_object_bind_property(insight, "busy", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
    cs_connect(insight, "notify::overlay", show_overlay, self);
    cs_connect(editor, "notify::symmetry", show_overlay, self);
    cs_connect(insight, "notify::findings", show_clutter, self);
    cs_connect(insight, "notify::findings", show_answer_keys, self);
    cs_connect(editor, "notify::selection", show_clutter, self);
    cs_connect(editor, "notify::locked", show_clutter, self);
    cs_connect(cs_edit_mode_get_solution(edit_mode), "notify::ideas", show_ideas, self);
    show_overlay(self);
    show_answer_keys(self);
    show_ideas(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_LEGEND(object)->edit_mode);
    G_OBJECT_CLASS(cs_legend_parent_class)->finalize(object);
}

static void cs_legend_class_init(CsLegendClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;

    g_type_ensure(CS_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/edit/legend.ui");
    gtk_widget_class_bind_template_child(widget_class, CsLegend, title);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, spinner);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, keys);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, uncompared);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, toggle_beyond);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, goal_beyond);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, clutter);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, remove);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, decoys);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, clearing);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, comeback);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, retreat);
    gtk_widget_class_bind_template_child(widget_class, CsLegend, decoy);
}

static void cs_legend_init(CsLegend *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
