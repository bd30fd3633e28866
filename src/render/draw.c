#include "render/draw.h"

#include <math.h>

/* GNOME's typeface where it is installed. */
#define FONT_FAMILIES "Adwaita Sans,Cantarell,Sans"

CsVector cs_vector_between(CsVector from, CsVector to, double amount)
{
    return (CsVector){ from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount };
}

CsBox cs_box_inset(CsBox box, double amount)
{
    return (CsBox){ box.x + amount, box.y + amount, box.width - 2 * amount,
                    box.height - 2 * amount };
}

bool cs_box_overlaps(CsBox a, CsBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

CsBox cs_clip_box(cairo_t *cr)
{
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return (CsBox){ left, top, right - left, bottom - top };
}

void cs_shape_rounded(cairo_t *cr, CsBox box, double radius)
{
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    if (radius <= 0) {
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        return;
    }
    CsBox centres = cs_box_inset(box, radius);
    double right = centres.x + centres.width;
    double bottom = centres.y + centres.height;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, centres.y, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, centres.x, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void cs_shape_circle(cairo_t *cr, CsVector centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

/* The outline of a straight arrow whose point is at the tip. */
static void shape_arrow(cairo_t *cr, CsVector tail, CsVector tip, double shaft_width)
{
    double length = hypot(tip.x - tail.x, tip.y - tail.y);
    double head_length = fmin(CS_ARROW_HEAD * shaft_width, length);
    double half_head = CS_ARROW_HEAD * shaft_width * 0.55;
    double neck = length - head_length;

    cairo_save(cr);
    cairo_translate(cr, tail.x, tail.y);
    cairo_rotate(cr, atan2(tip.y - tail.y, tip.x - tail.x));
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, shaft_width / 2, G_PI_2, 3 * G_PI_2);
    cairo_line_to(cr, neck, -shaft_width / 2);
    cairo_line_to(cr, neck, -half_head);
    cairo_line_to(cr, length, 0);
    cairo_line_to(cr, neck, half_head);
    cairo_line_to(cr, neck, shaft_width / 2);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void add_stop(cairo_pattern_t *gradient, double offset, CsColor color)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, color.red, color.green, color.blue,
                                      color.alpha);
}

void cs_set_gradient(cairo_t *cr, CsBox box, CsColor top, CsColor bottom)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, box.y, 0, box.y + box.height);
    add_stop(gradient, 0, top);
    add_stop(gradient, 1, bottom);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

void cs_fill_with_rim(cairo_t *cr, CsColor color, CsColor rim, double rim_width)
{
    cairo_set_line_width(cr, 2 * rim_width);
    cs_set_color(cr, rim);
    cairo_stroke_preserve(cr);
    cs_set_color(cr, color);
    cairo_fill(cr);
}

void cs_draw_shadow(cairo_t *cr, CsVector centre, double radius, double opacity)
{
    cairo_pattern_t *gradient =
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius);
    add_stop(gradient, 0.7, (CsColor){ 0, 0.03, 0.1, opacity });
    add_stop(gradient, 1, (CsColor){ 0, 0.03, 0.1, 0 });
    cairo_save(cr);
    cairo_set_source(cr, gradient);
    cs_shape_circle(cr, centre, radius);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_pattern_destroy(gradient);
}

void cs_draw_arrow(cairo_t *cr, CsVector tail, CsVector tip, double shaft_width, CsColor color,
                   CsColor rim)
{
    CsBox line = { fmin(tail.x, tip.x), fmin(tail.y, tip.y), fabs(tip.x - tail.x),
                   fabs(tip.y - tail.y) };

    if (!cs_box_overlaps(cs_box_inset(line, -CS_ARROW_HEAD * shaft_width), cs_clip_box(cr)))
        return;
    cairo_save(cr);
    shape_arrow(cr, tail, tip, shaft_width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cs_fill_with_rim(cr, color, rim, shaft_width * 0.35);
    cairo_restore(cr);
}

static void set_font(PangoLayout *layout, double size, PangoWeight weight)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONT_FAMILIES);
    pango_font_description_set_weight(font, weight);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

PangoLayout *cs_layout_new(cairo_t *cr, const char *text, double size, PangoWeight weight)
{
    PangoContext *context = pango_cairo_create_context(cr);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    set_font(layout, size, weight);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* An overlay has thousands of labels, so they share one layout that lives as long as the context.
 */
static PangoLayout *get_label_layout(cairo_t *cr)
{
    static const cairo_user_data_key_t key;
    PangoLayout *layout = cairo_get_user_data(cr, &key);
    if (layout != NULL) {
        pango_cairo_update_layout(cr, layout);
        return layout;
    }
    layout = cs_layout_new(cr, "", 1, PANGO_WEIGHT_BOLD);
    if (cairo_set_user_data(cr, &key, layout, g_object_unref) != CAIRO_STATUS_SUCCESS)
        g_clear_object(&layout);
    return layout;
}

void cs_draw_label(cairo_t *cr, const char *text, CsVector centre, double size, double max_width)
{
    PangoLayout *layout = get_label_layout(cr);
    if (layout == NULL)
        return;
    set_font(layout, size, PANGO_WEIGHT_BOLD);
    pango_layout_set_text(layout, text, -1);

    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    double width = pango_units_to_double(ink.width);
    if (width > max_width) {
        set_font(layout, size * max_width / width, PANGO_WEIGHT_BOLD);
        pango_layout_get_extents(layout, &ink, NULL);
    }
    cairo_move_to(cr, centre.x - pango_units_to_double(ink.x + ink.width / 2),
                  centre.y - pango_units_to_double(ink.y + ink.height / 2));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void cs_draw_number(cairo_t *cr, int number, CsVector centre, double size, double max_width)
{
    char text[sizeof "-2147483648"];
    g_snprintf(text, sizeof text, "%d", number);
    cs_draw_label(cr, text, centre, size, max_width);
}
