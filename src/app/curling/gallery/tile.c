#include "config.h"

#include "app/curling/gallery/tile.h"

#include "app/desktop/compat.h"
#include "app/desktop/desktop.h"
#include "model/connect.h"
#include "model/curling/edit/change-words.h"
#include "model/curling/solving/idea-words.h"
#include "model/curling/solving/verdict.h"
#include "model/property.h"
#include "render/curling/design-marks.h"
#include "render/curling/path.h"

#include <math.h>

struct _CsTile {
    GtkFlowBoxChild parent_instance;
    CsProposal *proposal;
    CsBoard original; /* the proposal's own, if it is a new puzzle */
    gboolean shows_path;

    GtkDrawingArea *picture;
    GtkCheckButton *check;
    GtkLabel *difficulty;
    GtkLabel *answer;
    GtkLabel *ideas;
};

enum {
    PROP_SHOWS_PATH = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsTile, cs_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CsTile *self = data;
    const CsCandidate *candidate = cs_proposal_get_candidate(self->proposal);
    const CsBoard *board = &candidate->board;
    CsLook look = { cs_desktop_theme(), cs_rink_fit(board->width, board->height, width, height) };

    cairo_translate(cr, floor((width - look.cell * board->width) / 2),
                    floor((height - look.cell * board->height) / 2));
    cs_draw_board_with_path(cr, look, board, self->shows_path ? &candidate->path : NULL);
    cs_draw_changes(cr, look, &self->original, board);
}

static void show_pick(CsTile *self)
{
    gboolean picked = cs_proposal_is_picked(self->proposal);

    gtk_check_button_set_active(self->check, picked);
    gtk_widget_set_css_classes(GTK_WIDGET(self),
                               (const char *[]){ picked ? "picked" : NULL, NULL });
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_CHECKED, picked, -1);
}

GtkWidget *cs_tile_new(CsProposal *proposal, const CsBoard *original)
{
    CsTile *self =
        g_object_new(CS_TYPE_TILE, "accessible-role",
                     original ? GTK_ACCESSIBLE_ROLE_RADIO : GTK_ACCESSIBLE_ROLE_CHECKBOX, NULL);
    const CsCandidate *candidate = cs_proposal_get_candidate(proposal);
    g_autofree char *difficulty = cs_describe_difficulty(candidate->difficulty);
    g_autofree char *answer = cs_verdict_describe(
        (CsVerdict){ CS_VERDICT_SOLVED, CS_MAX_THROWS, candidate->path.length,
                     .solutions = candidate->solutions > 1 ? candidate->solutions : 0 });
    g_autofree char *ideas = cs_ideas_summarize(candidate->key_ideas);
    g_autofree char *spoken = g_strjoin(", ", difficulty, answer, NULL);
    g_autofree char *change =
        original ? cs_describe_board_change(original, &candidate->board) : NULL;

    self->proposal = g_object_ref(proposal);
    self->original = original ? *original : candidate->board;
    gtk_label_set_text(self->difficulty, difficulty);
    gtk_label_set_text(self->answer, answer);
    gtk_label_set_text(self->ideas, ideas != NULL ? ideas : "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    cs_compat_describe(GTK_WIDGET(self), change != NULL ? change : gtk_label_get_text(self->ideas));
    cs_connect(proposal, "notify::picked", show_pick, self);
    show_pick(self);
    return GTK_WIDGET(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsTile *self = CS_TILE(object);

    switch (id) {
    case PROP_SHOWS_PATH:
        g_value_set_boolean(value, self->shows_path);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsTile *self = CS_TILE(object);

    switch (id) {
    case PROP_SHOWS_PATH:
        if (cs_update(self, &self->shows_path, g_value_get_boolean(value), pspec))
            gtk_widget_queue_draw(GTK_WIDGET(self->picture));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_TILE(object)->proposal);
    G_OBJECT_CLASS(cs_tile_parent_class)->finalize(object);
}

static void cs_tile_class_init(CsTileClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    properties[PROP_SHOWS_PATH] = cs_property_flag("shows-path", CS_READ_WRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/gallery/tile.ui");
    gtk_widget_class_bind_template_child(widget_class, CsTile, picture);
    gtk_widget_class_bind_template_child(widget_class, CsTile, check);
    gtk_widget_class_bind_template_child(widget_class, CsTile, difficulty);
    gtk_widget_class_bind_template_child(widget_class, CsTile, answer);
    gtk_widget_class_bind_template_child(widget_class, CsTile, ideas);
}

static void cs_tile_init(CsTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_desktop_draw(self->picture, draw, self);
}
