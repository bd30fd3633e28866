#include "config.h"

#include "render/curling/card.h"

#include "core/curling/grade-words.h"
#include "render/curling/path.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The size on paper of one of the renderer's pixels, chosen so that its smallest numbers are read
 * without a lens. */
#define POINTS_PER_PIXEL 0.65
#define LARGEST_CELL 34
#define BOARD_GAP 8
#define ANSWER_LINE_HEIGHT 28
#define NARROWEST_BLANK 13
#define WIDEST_BLANK 24
/* The share of a card's height that its text may take. */
#define TEXT_SHARE 0.6
/* A low guess at the letters in a line of a card half a page wide. */
#define COLUMNS 40

static const CsTextStyle heading_style = { 12.5, PANGO_WEIGHT_BOLD, CS_RGB(0x17293c) };
static const CsTextStyle detail_style = { 9.5, PANGO_WEIGHT_NORMAL, CS_RGB(0x4d5b69) };
static const CsTextStyle body_style = { 9.5, PANGO_WEIGHT_NORMAL, CS_RGB(0x17293c) };

int cs_card_most_per_page(const CsCard *card)
{
    const CsPuzzle *puzzle = card->puzzle;
    int side = MAX(puzzle->board.width, puzzle->board.height);
    int lines = cs_estimate_lines(puzzle->title, COLUMNS);

    if (card->shows_solution)
        lines += card->leg.count / 15;
    else
        lines +=
            cs_estimate_lines(puzzle->author, COLUMNS) + cs_estimate_lines(puzzle->notes, COLUMNS);
    if (card->shows_solution && side <= 10 && lines <= 1)
        return 6;
    return side <= 20 && lines <= 10 ? 4 : 1;
}

static char *describe_task(const CsCard *card)
{
    int best = card->key->path.length;
    int limit = card->puzzle->limit;

    if (!cs_board_is_complete(&card->puzzle->board))
        return g_strdup(_("This puzzle is unfinished."));
    if (best > 0)
        return g_strdup_printf(
            ngettext("Reach the goal in %d throw.", "Reach the goal in %d throws.", best), best);
    return g_strdup_printf(ngettext("The limit is %d throw.", "The limit is %d throws.", limit),
                           limit);
}

static char *describe_solution(const CsPath *solution, CsLeg leg)
{
    static const char *const arrows[CS_DIRECTION_COUNT] = {
        [CS_UP] = "↑",
        [CS_DOWN] = "↓",
        [CS_LEFT] = "←",
        [CS_RIGHT] = "→",
    };

    if (solution->length == 0)
        return g_strdup(_("No solution was found within the limit."));
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < leg.count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? " " : "",
                               arrows[solution->directions[leg.first + i]]);
    if (leg.count < solution->length)
        /* Translators: as in “Throws 7–13 of 13:”, and then a row of arrows. */
        return g_strdup_printf(_("Throws %d–%d of %d: %s"), leg.first + 1, leg.first + leg.count,
                               solution->length, list->str);
    /* Translators: %s is a row of arrows, one for each throw. */
    return g_strdup_printf(ngettext("%d throw: %s", "%d throws: %s", solution->length),
                           solution->length, list->str);
}

/* Leaves the box as the room that remains under the text. */
static void draw_texts(const CsCard *card, cairo_t *cr, CsBox *box)
{
    const CsPuzzle *puzzle = card->puzzle;
    CsBox room = { box->x, box->y, box->width, box->height * TEXT_SHARE };
    g_autofree char *heading = puzzle->title != NULL && *puzzle->title != '\0'
                                   ? g_strdup_printf("%d. %s", card->number, puzzle->title)
                                   : g_strdup_printf(_("Puzzle %d"), card->number);
    g_autofree char *detail =
        card->shows_solution ? describe_solution(&card->key->path, card->leg) : describe_task(card);

    cs_draw_text(cr, heading, &heading_style, PANGO_ALIGN_LEFT, &room);
    if (!card->shows_solution)
        cs_draw_text(cr, puzzle->author, &detail_style, PANGO_ALIGN_LEFT, &room);
    cs_draw_text(cr, detail, &detail_style, PANGO_ALIGN_LEFT, &room);
    if (!card->shows_solution && card->key->is_rated)
        cs_draw_text(cr, cs_grade_title(cs_grade_of(card->key->difficulty)), &detail_style,
                     PANGO_ALIGN_LEFT, &room);
    if (!card->shows_solution)
        cs_draw_text(cr, puzzle->notes, &body_style, PANGO_ALIGN_LEFT, &room);

    box->height -= room.y + BOARD_GAP - box->y;
    box->y = room.y + BOARD_GAP;
}

/* A blank for each throw's arrow where they fit, and otherwise one line. */
static void draw_answer_line(cairo_t *cr, int throws, CsBox box)
{
    PangoLayout *label = cs_paragraph_new(cr, _("Answer:"), &detail_style, box.width, 0);
    int label_width;

    pango_layout_get_pixel_size(label, &label_width, NULL);
    cs_set_color(cr, detail_style.color);
    cs_paragraph_draw(label, cr,
                      (CsVector){ box.x, box.y + box.height - cs_paragraph_get_height(label) });
    g_object_unref(label);

    double left = box.x + label_width + 6;
    double width = box.x + box.width - left;
    int blanks = throws > 0 && width / throws >= NARROWEST_BLANK ? throws : 0;
    double step = blanks > 0 ? fmin(WIDEST_BLANK, width / blanks) : width;

    for (int i = 0; i < MAX(blanks, 1); i++)
        cairo_rectangle(cr, left + i * step, box.y + box.height - 2, step - 4, 0.6);
    cairo_fill(cr);
}

void cs_card_draw(const CsCard *card, cairo_t *cr, CsBox box)
{
    const CsBoard *board = &card->puzzle->board;
    bool asks = !card->shows_solution && cs_board_is_complete(board);

    cairo_save(cr);
    draw_texts(card, cr, &box);
    box.height -= asks ? ANSWER_LINE_HEIGHT : 0;
    double cell = fmin(LARGEST_CELL, fmin(box.width / board->width, box.height / board->height));
    if (cell > 0) {
        if (asks)
            draw_answer_line(
                cr, card->key->path.length,
                (CsBox){ box.x, box.y + cell * board->height, box.width, ANSWER_LINE_HEIGHT });
        cairo_translate(cr, box.x, box.y);
        cairo_scale(cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
        cs_draw_board_with_leg(cr, (CsLook){ CS_THEME_PAPER, cell / POINTS_PER_PIXEL }, board,
                               &card->key->path, card->leg);
    }
    cairo_restore(cr);
}
