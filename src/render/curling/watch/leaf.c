#include "render/curling/watch/leaf.h"

CsLeaf cs_leaf_of(CsThrowOutcome outcome)
{
    if (outcome == CS_THROW_GOAL)
        return CS_LEAF_GOAL;
    return outcome == CS_THROW_LOST ? CS_LEAF_LOST : CS_LEAF_BLOCKED;
}

void cs_draw_leaf(cairo_t *cr, CsTheme theme, CsLeaf leaf, CsVector centre, double radius)
{
    const CsPalette *palette = cs_theme_palette(theme);
    const CsColor colors[] = { palette->block, palette->red, palette->amber, palette->green };
    double reach = radius * 0.75;

    cairo_save(cr);
    cs_set_color(cr, colors[leaf]);
    cairo_translate(cr, centre.x, centre.y);
    if (leaf == CS_LEAF_LOST) {
        cairo_move_to(cr, -reach, -reach);
        cairo_line_to(cr, reach, reach);
        cairo_move_to(cr, -reach, reach);
        cairo_line_to(cr, reach, -reach);
        cairo_set_line_width(cr, radius * 0.45);
        cairo_stroke(cr);
    } else if (leaf == CS_LEAF_GOAL) {
        cs_shape_circle(cr, (CsVector){ 0, 0 }, radius);
    } else if (leaf == CS_LEAF_CUT) {
        cairo_rectangle(cr, -radius, -radius * 0.4, 2 * radius, radius * 0.8);
    } else {
        cairo_rectangle(cr, -reach, -reach, 2 * reach, 2 * reach);
    }
    cairo_fill(cr);
    cairo_restore(cr);
}
