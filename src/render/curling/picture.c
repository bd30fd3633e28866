#include "render/curling/picture.h"

#include "render/curling/path.h"
#include "render/output.h"
#include "render/text.h"

#include <cairo-svg.h>
#include <math.h>
#include <string.h>

/* In pixels. The board's longer side is about BOARD_SIDE, as far as the cell's bounds allow. */
enum {
    BOARD_SIDE = 960,
    SMALLEST_CELL = 28,
    LARGEST_CELL = 96,
    PADDING = 24,
    NARROWEST_TEXT = 420,
    TALLEST_TEXT = 1200,
    TEXT_GAP = 6,
};

enum {
    TITLE,
    AUTHOR,
    NOTES,
    TEXT_COUNT,
};

static const CsTextStyle styles[TEXT_COUNT] = {
    [TITLE] = { 28, PANGO_WEIGHT_BOLD, CS_RGB(0x17293c) },
    [AUTHOR] = { 17, PANGO_WEIGHT_NORMAL, CS_RGB(0x566575) },
    [NOTES] = { 17, PANGO_WEIGHT_NORMAL, CS_RGB(0x17293c) },
};

typedef struct {
    CsLook look;
    int width;
    int height;
    CsVector board_corner;
    PangoLayout *texts[TEXT_COUNT]; /* NULL where the puzzle has none */
    CsVector text_corners[TEXT_COUNT];
} Sheet;

static void sheet_init(Sheet *sheet, const CsPuzzle *puzzle)
{
    const CsBoard *board = &puzzle->board;
    const char *texts[TEXT_COUNT] = { puzzle->title, puzzle->author, puzzle->notes };
    int cell = CLAMP(BOARD_SIDE / MAX(board->width, board->height), SMALLEST_CELL, LARGEST_CELL);
    double margin = cs_rink_margin(cell);
    double width = board->width * cell + 2 * margin;
    double y = PADDING;

    /* The picture's size depends on the text, so the text is measured on a surface of its own. */
    cairo_surface_t *scratch = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(scratch);
    *sheet = (Sheet){ .look = { CS_THEME_LIGHT, cell } };
    for (int i = 0; i < TEXT_COUNT; i++) {
        if (texts[i] == NULL || *texts[i] == '\0')
            continue;
        width = fmax(width, NARROWEST_TEXT);
        sheet->texts[i] = cs_paragraph_new(cr, texts[i], &styles[i], width, TALLEST_TEXT);
        sheet->text_corners[i] = (CsVector){ PADDING, y };
        y += ceil(cs_paragraph_get_height(sheet->texts[i])) + TEXT_GAP;
    }
    cairo_destroy(cr);
    cairo_surface_destroy(scratch);

    if (y > PADDING)
        y += 2 * TEXT_GAP;
    sheet->width = (int)width + 2 * PADDING;
    sheet->height = (int)(y + 2 * margin) + board->height * cell + PADDING;
    sheet->board_corner =
        (CsVector){ floor((sheet->width - board->width * cell) / 2.0), y + margin };
}

static void sheet_clear(Sheet *sheet)
{
    for (int i = 0; i < TEXT_COUNT; i++)
        g_clear_object(&sheet->texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* Takes the surface, and returns a context on it. */
static cairo_t *draw_sheet(cairo_surface_t *surface, const Sheet *sheet, const CsBoard *board,
                           const CsPath *path)
{
    cairo_t *cr = cairo_create(surface);

    cairo_surface_destroy(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_translate(cr, sheet->board_corner.x, sheet->board_corner.y);
    cs_draw_board_with_path(cr, sheet->look, board, path);
    cairo_identity_matrix(cr);
    return cr;
}

static gboolean write_png(const Sheet *sheet, const CsPuzzle *puzzle, const CsPath *path,
                          GString *png, GError **error)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, sheet->height);
    cairo_t *cr = draw_sheet(surface, sheet, &puzzle->board, path);

    for (int i = 0; i < TEXT_COUNT; i++) {
        if (sheet->texts[i] == NULL)
            continue;
        cs_set_color(cr, styles[i].color);
        cs_paragraph_draw(sheet->texts[i], cr, sheet->text_corners[i]);
    }
    cairo_status_t written =
        cairo_surface_write_to_png_stream(cairo_get_target(cr), cs_output_write, png);
    return cs_output_finish(cr, error) && cs_output_check(written, error);
}

static void append_element(GString *svg, const char *name, const char *text)
{
    if (text == NULL || *text == '\0')
        return;
    g_string_append_printf(svg, "<%s>", name);
    cs_svg_append_text(svg, text, -1);
    g_string_append_printf(svg, "</%s>\n", name);
}

static gboolean write_svg(const Sheet *sheet, const CsPuzzle *puzzle, const CsPath *path,
                          GString *svg, GError **error)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(cs_output_write, svg, sheet->width, sheet->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    if (!cs_output_finish(draw_sheet(surface, sheet, &puzzle->board, path), error))
        return FALSE;

    const char *closing_tag = g_strrstr(svg->str, "</svg>");
    if (closing_tag == NULL)
        return cs_output_check(CAIRO_STATUS_WRITE_ERROR, error);
    g_string_truncate(svg, closing_tag - svg->str);
    /* These keep the title and the notes whole, however the lines below are broken. */
    append_element(svg, "title", puzzle->title);
    append_element(svg, "desc", puzzle->notes);
    for (int i = 0; i < TEXT_COUNT; i++) {
        if (sheet->texts[i] != NULL)
            cs_paragraph_append_svg(sheet->texts[i], &styles[i], sheet->text_corners[i], svg);
    }
    g_string_append(svg, "</svg>\n");
    return TRUE;
}

GBytes *cs_picture_render(const CsPuzzle *puzzle, const CsPath *path, CsPictureFormat format,
                          GError **error)
{
    g_return_val_if_fail(puzzle != NULL, NULL);

    g_auto(Sheet) sheet = { 0 };
    g_autoptr(GString) output = g_string_new(NULL);

    sheet_init(&sheet, puzzle);
    gboolean written = format == CS_PICTURE_PNG ? write_png(&sheet, puzzle, path, output, error)
                                                : write_svg(&sheet, puzzle, path, output, error);
    return written ? g_string_free_to_bytes(g_steal_pointer(&output)) : NULL;
}
