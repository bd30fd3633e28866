#include "config.h"

#include "render/curling/booklet.h"

#include "render/curling/card.h"
#include "render/curling/path/split.h"
#include "render/curling/pieces.h"
#include "render/output.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

/* In points on A4. A page of another size is laid out the same way and scaled. */
enum {
    MARGIN = 44,
    FOOTER_HEIGHT = 22,
    GUTTER = 26,
    TALLEST_TITLE = 100,
    TALLEST_AUTHOR = 40,
    KEY_CELL = 18,
    /* A dedication or a closing message of more lines than this has a page to itself. */
    SHORT_MESSAGE = 4,
    MESSAGE_COLUMNS = 70,
    MESSAGE_GAP = 10,
};

static const CsTextStyle title_style = { 24, PANGO_WEIGHT_BOLD, CS_RGB(0x17293c) };
static const CsTextStyle author_style = { 13, PANGO_WEIGHT_NORMAL, CS_RGB(0x4d5b69) };
static const CsTextStyle message_style = { 12, PANGO_WEIGHT_NORMAL, CS_RGB(0x17293c) };
static const CsTextStyle rules_style = { 10, PANGO_WEIGHT_NORMAL, CS_RGB(0x17293c) };
static const CsTextStyle footer_style = { 8.5, PANGO_WEIGHT_NORMAL, CS_RGB(0x4d5b69) };

typedef struct {
    int first; /* the index of its first card */
    int count;
    int places; /* how many cards its grid has room for */
    bool shows_solutions;
    bool has_masthead;
    bool has_closing;
} Page;

struct CsBooklet {
    char *title;
    char *author;
    char *dedication;
    char *closing;
    GPtrArray *puzzles;
    CsAnswerKey *keys;
    GArray *cards;
    GArray *pages;
    double width;
    double height;
};

static Page *last_page(CsBooklet *booklet)
{
    return &g_array_index(booklet->pages, Page, booklet->pages->len - 1);
}

static Page *add_page(CsBooklet *booklet, bool shows_solutions)
{
    Page page = { (int)booklet->cards->len, .places = G_MAXINT,
                  .shows_solutions = shows_solutions };

    g_array_append_val(booklet->pages, page);
    return last_page(booklet);
}

/* A page takes cards for as long as they all fit in the grid that its largest card needs. The
 * diagrams of one solution stay together, unless each fills a page. */
static void add_cards(CsBooklet *booklet, CsCard card, const CsLeg *legs, int count)
{
    int most = G_MAXINT;

    for (int i = 0; i < count; i++) {
        card.leg = legs[i];
        most = MIN(most, cs_card_most_per_page(&card));
    }
    for (int i = 0; i < count; i++) {
        Page *page = last_page(booklet);

        if (page->count > 0 && page->count + count - i > MIN(page->places, most))
            page = add_page(booklet, card.shows_solution);
        page->places = MIN(page->places, most);
        page->count++;
        card.leg = legs[i];
        g_array_append_val(booklet->cards, card);
    }
}

static bool is_long(const char *message)
{
    return cs_estimate_lines(message, MESSAGE_COLUMNS) > SHORT_MESSAGE;
}

static void add_puzzles(CsBooklet *booklet)
{
    add_page(booklet, false)->has_masthead = true;
    if (is_long(booklet->dedication) && booklet->puzzles->len > 0)
        add_page(booklet, false);
    for (int i = 0; i < (int)booklet->puzzles->len; i++) {
        CsCard card = { booklet->puzzles->pdata[i], i + 1, .key = &booklet->keys[i] };

        add_cards(booklet, card, &card.leg, 1);
    }
    if (is_long(booklet->closing))
        add_page(booklet, false);
    last_page(booklet)->has_closing = *booklet->closing != '\0';
}

static void add_solutions(CsBooklet *booklet)
{
    add_page(booklet, true)->has_masthead = true;
    for (int i = 0; i < (int)booklet->puzzles->len; i++) {
        CsCard card = { booklet->puzzles->pdata[i], i + 1, &booklet->keys[i],
                        .shows_solution = true };
        CsLeg legs[CS_MOST_DIAGRAMS];
        CsRoute route;

        cs_route_init(&route, &card.puzzle->board, &card.key->path);
        add_cards(booklet, card, legs, cs_route_split(&route, legs));
    }
}

static char *drawable_or_empty(const char *text)
{
    return cs_drawable_text(text != NULL ? text : "");
}

CsBooklet *cs_booklet_new(const CsCollection *collection, const CsAnswerKey *keys,
                          bool with_solutions, double page_width, double page_height)
{
    g_return_val_if_fail(collection != NULL, NULL);
    g_return_val_if_fail(page_width > 0 && page_height > 0, NULL);

    guint count = collection->puzzles->len;
    bool has_title = collection->title != NULL && *collection->title != '\0';
    CsBooklet *booklet = g_new(CsBooklet, 1);
    *booklet = (CsBooklet){
        .title = cs_drawable_text(has_title ? collection->title : _("Curling Puzzles")),
        .author = drawable_or_empty(collection->author),
        .dedication = drawable_or_empty(collection->dedication),
        .closing = drawable_or_empty(collection->closing),
        .puzzles = g_ptr_array_new_full(count, (GDestroyNotify)cs_puzzle_unref),
        .keys = g_memdup2(keys, count * sizeof *keys),
        .cards = g_array_new(FALSE, FALSE, sizeof(CsCard)),
        .pages = g_array_new(FALSE, FALSE, sizeof(Page)),
        .width = page_width,
        .height = page_height,
    };
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(booklet->puzzles, cs_puzzle_ref(g_ptr_array_index(collection->puzzles, i)));

    add_puzzles(booklet);
    if (with_solutions && count > 0)
        add_solutions(booklet);
    return booklet;
}

void cs_booklet_free(CsBooklet *booklet)
{
    if (booklet == NULL)
        return;
    g_free(booklet->title);
    g_ptr_array_unref(booklet->puzzles);
    g_free(booklet->author);
    g_free(booklet->dedication);
    g_free(booklet->closing);
    g_free(booklet->keys);
    g_array_unref(booklet->cards);
    g_array_unref(booklet->pages);
    g_free(booklet);
}

int cs_booklet_get_page_count(const CsBooklet *booklet)
{
    g_return_val_if_fail(booklet != NULL, 0);
    return (int)booklet->pages->len;
}

int cs_booklet_count_solutions(const CsBooklet *booklet, int page, int *first)
{
    const Page *layout = &g_array_index(booklet->pages, Page, page);

    *first = 0;
    if (!layout->shows_solutions || layout->count == 0)
        return 0;

    const CsCard *cards = &g_array_index(booklet->cards, CsCard, layout->first);

    *first = cards[0].number - 1;
    return cards[layout->count - 1].number - *first;
}

static void take_top(CsBox *room, double height)
{
    room->y += height;
    room->height -= height;
}

static void draw_key(cairo_t *cr, CsBox *room)
{
    const char *names[] = { _("Stone"), _("Goal"), _("Block") };
    const CsLook look = { CS_THEME_PAPER, KEY_CELL };

    cairo_save(cr);
    cairo_translate(cr, room->x, room->y);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        CsBox label = { KEY_CELL + 5, 2, 4 * KEY_CELL, KEY_CELL };
        if (i == 0)
            cs_draw_stone(cr, look, 0, 0);
        else if (i == 1)
            cs_draw_goal(cr, look, (CsPoint){ 0, 0 });
        else
            cs_draw_block(cr, look, (CsPoint){ 0, 0 });
        cs_draw_text(cr, names[i], &rules_style, PANGO_ALIGN_LEFT, &label);
        cairo_translate(cr, label.x + label.width, 0);
    }
    cairo_restore(cr);
    take_top(room, KEY_CELL);
}

/* What opens each of the two parts. */
static void draw_masthead(const CsBooklet *booklet, cairo_t *cr, bool of_solutions, CsBox *room)
{
    CsBox title = { room->x, room->y, room->width, TALLEST_TITLE };

    cs_draw_text(cr, of_solutions ? _("Solutions") : booklet->title, &title_style, PANGO_ALIGN_LEFT,
                 &title);
    if (!of_solutions && *booklet->author != '\0') {
        title.height = TALLEST_AUTHOR;
        cs_draw_text(cr, booklet->author, &author_style, PANGO_ALIGN_LEFT, &title);
        title.y += 4;
    }
    take_top(room, title.y - room->y + 4);
    if (!of_solutions && *booklet->dedication != '\0') {
        CsBox message = { room->x, room->y, room->width, room->height - TALLEST_TITLE };

        cs_draw_text(cr, booklet->dedication, &message_style, PANGO_ALIGN_LEFT, &message);
        take_top(room, message.y - room->y + MESSAGE_GAP);
    }
    if (of_solutions) {
        cs_draw_text(cr, _("Follow the numbered arrows. Pale blocks break on the way."),
                     &rules_style, PANGO_ALIGN_LEFT, room);
    } else {
        cs_draw_text(cr,
                     _("Throw the stone up, down, left or right. It slides until it reaches the "
                       "goal or meets a block. It stops before the block, and the block vanishes. "
                       "The stone can’t be thrown at a block that touches it, and is lost if it "
                       "leaves the board."),
                     &rules_style, PANGO_ALIGN_LEFT, room);
        take_top(room, 6);
        draw_key(cr, room);
    }
    take_top(room, 10);
    cairo_rectangle(cr, room->x, room->y, room->width, 0.6);
    cs_set_color(cr, cs_theme_palette(CS_THEME_PAPER)->grid);
    cairo_fill(cr);
    take_top(room, 14);
}

/* Under the last puzzle, or in the middle of a page of its own. */
static void draw_closing(const CsBooklet *booklet, cairo_t *cr, bool is_alone, CsBox *room)
{
    g_autoptr(PangoLayout) message =
        cs_paragraph_new(cr, booklet->closing, &message_style, room->width, room->height);
    double spare = room->height - cs_paragraph_get_height(message);

    pango_layout_set_alignment(message, PANGO_ALIGN_CENTER);
    cs_set_color(cr, message_style.color);
    cs_paragraph_draw(message, cr, (CsVector){ room->x, room->y + (is_alone ? spare / 2 : spare) });
    room->height = spare - 2 * MESSAGE_GAP;
}

static void draw_footer(const CsBooklet *booklet, cairo_t *cr, int index, CsBox room)
{
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    CsBox right = { room.x, room.y + room.height + FOOTER_HEIGHT, room.width, 0 };
    CsBox left = { right.x, right.y, right.width - 2 * GUTTER, 0 };

    cs_draw_text(cr, booklet->title, &footer_style, PANGO_ALIGN_LEFT, &left);
    cs_draw_text(cr, number, &footer_style, PANGO_ALIGN_RIGHT, &right);
}

static void draw_cards(const CsBooklet *booklet, cairo_t *cr, const Page *page, CsBox room)
{
    int across = page->places > 1 ? 2 : 1;
    int columns = booklet->width > booklet->height ? page->places / across : across;
    int rows = page->places / columns;
    double step_x = (room.width + GUTTER) / columns;
    double step_y = (room.height + GUTTER) / rows;

    for (int i = 0; i < page->count; i++) {
        int column = i % columns;
        int row = i / columns;
        CsBox box = { room.x + column * step_x, room.y + row * step_y, step_x - GUTTER,
                      step_y - GUTTER };
        cs_card_draw(&g_array_index(booklet->cards, CsCard, page->first + i), cr, box);
    }
}

void cs_booklet_draw_page(const CsBooklet *booklet, cairo_t *cr, int page)
{
    g_return_if_fail(page >= 0 && page < cs_booklet_get_page_count(booklet));

    const Page *contents = &g_array_index(booklet->pages, Page, page);
    double scale = fmin(booklet->width, booklet->height) / CS_A4_WIDTH;
    CsBox paper = { 0, 0, booklet->width / scale, booklet->height / scale - FOOTER_HEIGHT / 2.0 };
    CsBox room = cs_box_inset(paper, MARGIN);

    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    if (contents->has_masthead)
        draw_masthead(booklet, cr, contents->shows_solutions, &room);
    if (contents->has_closing)
        draw_closing(booklet, cr, contents->count == 0, &room);
    if (contents->count > 0)
        draw_cards(booklet, cr, contents, room);
    draw_footer(booklet, cr, page, cs_box_inset(paper, MARGIN));
    cairo_restore(cr);
}

GBytes *cs_booklet_render_pdf(const CsBooklet *booklet, GCancellable *cancellable,
                              CsBookletProgress progress, gpointer user_data, GError **error)
{
    g_return_val_if_fail(booklet != NULL, NULL);

    int count = cs_booklet_get_page_count(booklet);
    g_autoptr(GString) pdf = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(cs_output_write, pdf, booklet->width, booklet->height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, booklet->title);
    if (*booklet->author != '\0')
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, booklet->author);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Cornerstone");
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);

    for (int page = 0; page < count && !g_cancellable_is_cancelled(cancellable); page++) {
        cs_booklet_draw_page(booklet, cr, page);
        cairo_show_page(cr);
        if (progress != NULL)
            progress(page + 1, count, user_data);
    }
    if (!cs_output_finish(cr, error) || g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
}
