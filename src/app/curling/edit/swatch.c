#include "app/curling/edit/swatch.h"

#include "app/desktop/desktop.h"
#include "render/curling/design-marks.h"
#include "render/curling/insight.h"
#include "render/curling/pieces.h"

enum {
    SIDE = 26,
    CORNER_RADIUS = 5,
    FAR_THROWS = 9, /* any number shows the tint */
};

struct _CsSwatch {
    GtkDrawingArea parent_instance;
    const char *kind; /* interned */
};

G_DEFINE_FINAL_TYPE(CsSwatch, cs_swatch, GTK_TYPE_DRAWING_AREA)

static void draw_kind(cairo_t *cr, CsLook look, const char *kind)
{
    static const char *const badges[] = {
        [CS_BADGE_SHORTER] = "shorter",       [CS_BADGE_SAME] = "same",
        [CS_BADGE_LONGER] = "longer",         [CS_BADGE_NONE] = "none",
        [CS_BADGE_UNCOMPARED] = "uncompared", [CS_BADGE_BEYOND] = "beyond",
    };
    static const char *const ideas[] = {
        [CS_IDEA_CLEARING] = "clearing",
        [CS_IDEA_RETURN] = "return",
        [CS_IDEA_RETREAT] = "retreat",
        [CS_IDEA_DECOY] = "decoy",
    };
    CsPoint cell = { 0, 0 };

    for (int idea = 0; idea < CS_IDEA_KIND_COUNT; idea++) {
        if (g_str_equal(kind, ideas[idea]))
            cs_draw_idea_badge(cr, look.theme, cs_cell_centre(look, 0, 0), look.cell * 0.42, idea);
    }
    for (gsize badge = 0; badge < G_N_ELEMENTS(badges); badge++) {
        if (g_str_equal(kind, badges[badge]))
            cs_draw_badge(cr, look, cell, (CsBadgeKind)badge, 0);
    }
    if (g_str_equal(kind, "block") || g_str_equal(kind, "needless"))
        cs_draw_block(cr, look, cell);
    if (g_str_equal(kind, "needless"))
        cs_draw_needless_mark(cr, look, cell);
    else if (g_str_equal(kind, "stone"))
        cs_draw_stone(cr, look, 0, 0);
    else if (g_str_equal(kind, "goal"))
        cs_draw_goal(cr, look, cell);
    else if (g_str_equal(kind, "lock"))
        cs_draw_padlock(cr, look.theme, cs_box_inset(cs_cell_box(look, 0, 0), look.cell * 0.2));
    else if (g_str_equal(kind, "near"))
        cs_draw_goal_map_cell(cr, look, cell, 1, FAR_THROWS);
    else if (g_str_equal(kind, "far"))
        cs_draw_goal_map_cell(cr, look, cell, FAR_THROWS, FAR_THROWS);
    else if (g_str_equal(kind, "unreachable"))
        cs_draw_goal_map_cell(cr, look, cell, 0, FAR_THROWS);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CsLook look = { cs_desktop_theme(), SIDE };
    const CsPalette *palette = cs_theme_palette(look.theme);

    cs_shape_rounded(cr, cs_box_inset(cs_cell_box(look, 0, 0), 0.5), CORNER_RADIUS);
    cs_set_color(cr, palette->ice);
    cairo_fill_preserve(cr);
    cs_set_color(cr, cs_color_with_alpha(palette->ink, 0.25));
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    draw_kind(cr, look, CS_SWATCH(area)->kind);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CS_SWATCH(object)->kind = g_intern_string(g_value_get_string(value));
}

static void cs_swatch_class_init(CsSwatchClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), 1,
        g_param_spec_string("kind", NULL, NULL, "ice", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void cs_swatch_init(CsSwatch *self)
{
    g_object_set(self, "content-width", SIDE, "content-height", SIDE, "halign", GTK_ALIGN_CENTER,
                 "valign", GTK_ALIGN_CENTER, NULL);
    cs_desktop_draw(self, draw, NULL);
}
