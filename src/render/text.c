#include "render/text.h"

#include <math.h>
#include <string.h>

/* More than any page holds. Pango would lay out all of a huge text just to cut it short. */
#define MOST_BYTES 20000

/* Unicode's noncharacters, such as U+FFFF, are valid UTF-8 to everyone but Cairo. */
static bool is_noncharacter(gunichar c)
{
    return (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef);
}

char *cs_drawable_text(const char *text)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)strnlen(text, MOST_BYTES));
    GString *drawable = g_string_new(NULL);

    for (const char *at = start; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(drawable, is_noncharacter(c) ? 0xfffd : c);
    }
    return g_string_free(drawable, FALSE);
}

PangoLayout *cs_paragraph_new(cairo_t *cr, const char *text, const CsTextStyle *style, double width,
                              double height)
{
    g_autofree char *start = cs_drawable_text(text);
    PangoLayout *paragraph = cs_layout_new(cr, start, style->size, style->weight);

    pango_layout_set_width(paragraph, pango_units_from_double(width));
    pango_layout_set_height(paragraph, pango_units_from_double(fmax(height, 0)));
    pango_layout_set_wrap(paragraph, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(paragraph, PANGO_ELLIPSIZE_END);

    /* A hyphen added at the end of a line would change the text. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(paragraph, attributes);
    pango_attr_list_unref(attributes);
    return paragraph;
}

int cs_estimate_lines(const char *text, int columns)
{
    int lines = 1;
    int column = 0;

    if (text == NULL || *text == '\0')
        return 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        column += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
        if (*at == '\n' || column > columns) {
            lines++;
            column = 0;
        }
    }
    return lines;
}

double cs_paragraph_get_height(PangoLayout *paragraph)
{
    int height;
    pango_layout_get_size(paragraph, NULL, &height);
    return pango_units_to_double(height);
}

/* Whether the run reaches a PDF as pictures that carry no text: boxes for characters that no font
 * has, and colour emoji. */
static bool loses_text(const PangoGlyphItem *run)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        if ((info->glyph & PANGO_GLYPH_UNKNOWN_FLAG) || info->attr.is_color)
            return true;
    }
    return false;
}

/* Puts the text in the PDF as the meaning of one blank glyph that covers the box. */
static void show_hidden_text(cairo_t *cr, const char *text, int length, CsBox box)
{
    cairo_glyph_t *space = NULL;
    int count = 0;
    cairo_text_extents_t extents;

    cairo_save(cr);
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, box.height);
    cairo_text_extents(cr, " ", &extents);
    cairo_translate(cr, box.x, box.y + box.height);
    if (extents.x_advance > 0 && box.width > 0)
        cairo_scale(cr, box.width / extents.x_advance, 1);
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cr), 0, 0, " ", 1, &space, &count, NULL,
                                     NULL, NULL);
    if (count == 1) {
        cairo_text_cluster_t cluster = { .num_bytes = length, .num_glyphs = 1 };
        cairo_show_text_glyphs(cr, text, length, space, 1, &cluster, 1, 0);
    }
    cairo_glyph_free(space);
    cairo_restore(cr);
}

void cs_paragraph_draw(PangoLayout *paragraph, cairo_t *cr, CsVector corner)
{
    const char *text = pango_layout_get_text(paragraph);
    bool keeps_text = cairo_surface_has_show_text_glyphs(cairo_get_target(cr));
    double size = pango_units_to_double(
        pango_font_description_get_size(pango_layout_get_font_description(paragraph)));
    PangoLayoutIter *iter = pango_layout_get_iter(paragraph);

    do {
        PangoGlyphItem *run = pango_layout_iter_get_run_readonly(iter);
        if (run == NULL)
            continue;
        PangoRectangle extents;
        pango_layout_iter_get_run_extents(iter, NULL, &extents);
        double x = corner.x + pango_units_to_double(extents.x);
        double baseline = corner.y + pango_units_to_double(pango_layout_iter_get_baseline(iter));
        cairo_move_to(cr, x, baseline);
        if (run->item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) {
            pango_cairo_show_glyph_string(cr, run->item->analysis.font, run->glyphs);
        } else if (keeps_text && loses_text(run)) {
            CsBox box = { x, baseline - size, pango_units_to_double(extents.width), size };
            pango_cairo_show_glyph_string(cr, run->item->analysis.font, run->glyphs);
            show_hidden_text(cr, text + run->item->offset, run->item->length, box);
        } else {
            pango_cairo_show_glyph_item(cr, text, run);
        }
    } while (pango_layout_iter_next_run(iter));
    pango_layout_iter_free(iter);
    cairo_new_path(cr);
}

void cs_draw_text(cairo_t *cr, const char *text, const CsTextStyle *style, PangoAlignment alignment,
                  CsBox *box)
{
    if (text == NULL || *text == '\0')
        return;
    PangoLayout *paragraph = cs_paragraph_new(cr, text, style, box->width, box->height);
    pango_layout_set_alignment(paragraph, alignment);
    cs_set_color(cr, style->color);
    cs_paragraph_draw(paragraph, cr, (CsVector){ box->x, box->y });

    double used = cs_paragraph_get_height(paragraph);
    box->y += used;
    box->height -= used;
    g_object_unref(paragraph);
}

void cs_svg_append_text(GString *svg, const char *text, gssize length)
{
    const char *end = text + (length < 0 ? strlen(text) : (size_t)length);

    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        /* XML has no way to write most control characters, even escaped. */
        bool forbidden =
            (c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff;
        if (forbidden)
            g_string_append_unichar(svg, 0xfffd);
        else if (c == '&' || c == '<' || c == '>' || c == '\r')
            g_string_append_printf(svg, "&#%u;", c);
        else
            g_string_append_unichar(svg, c);
    }
}

/* How many bytes of the line come before its ellipsis, or -1 if it has none. */
static int find_ellipsis(const PangoLayoutLine *line)
{
    for (const GSList *link = line->runs; link != NULL; link = link->next) {
        const PangoItem *item = ((const PangoGlyphItem *)link->data)->item;
        if (item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
            return item->offset - line->start_index;
    }
    return -1;
}

void cs_paragraph_append_svg(PangoLayout *paragraph, const CsTextStyle *style, CsVector corner,
                             GString *svg)
{
    const char *text = pango_layout_get_text(paragraph);
    PangoLayoutIter *iter = pango_layout_get_iter(paragraph);

    /* Whole numbers only: a fraction would be written with the locale's comma. */
    g_string_append_printf(
        svg,
        "<g font-family=\"Adwaita Sans, Cantarell, sans-serif\" font-size=\"%ld\" "
        "font-weight=\"%d\" fill=\"#%02lx%02lx%02lx\">\n",
        lround(style->size), style->weight, lround(style->color.red * 255),
        lround(style->color.green * 255), lround(style->color.blue * 255));
    do {
        const PangoLayoutLine *line = pango_layout_iter_get_line_readonly(iter);
        PangoRectangle extents;
        pango_layout_iter_get_line_extents(iter, NULL, &extents);
        double baseline = pango_units_to_double(pango_layout_iter_get_baseline(iter));
        int kept = find_ellipsis(line);

        g_string_append_printf(svg, "<text x=\"%ld\" y=\"%ld\" xml:space=\"preserve\">",
                               lround(corner.x + pango_units_to_double(extents.x)),
                               lround(corner.y + baseline));
        cs_svg_append_text(svg, text + line->start_index, kept < 0 ? line->length : kept);
        g_string_append(svg, kept < 0 ? "</text>\n" : "…</text>\n");
    } while (pango_layout_iter_next_line(iter));
    g_string_append(svg, "</g>\n");
    pango_layout_iter_free(iter);
}
