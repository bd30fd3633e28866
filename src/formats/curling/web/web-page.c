#include "config.h"

#include "formats/curling/web/web-page.h"

#include "core/curling/grade-words.h"
#include "formats/curling/text/unwrap.h"
#include "formats/curling/web/web-words.h"
#include "formats/curling/writer.h"
#include "web-resources.h"

#include <glib/gi18n.h>

typedef struct {
    const CsCollection *collection;
    const CsAnswerKey *keys;
    gboolean with_solutions;
    GBytes *json;
    const char *script;
    GCancellable *cancellable;
} Page;

/* The text is NUL-terminated, and part of the program. */
static const char *get_part(const char *name)
{
    g_autofree char *path = g_strconcat("/web/", name, NULL);
    g_autoptr(GBytes) part = g_resource_lookup_data(cs_web_get_resource(), path, 0, NULL);

    return g_bytes_get_data(part, NULL);
}

static char *join_scripts(void)
{
    return g_strjoin("\n", get_part("rules.js"), get_part("memory.js"), get_part("board.js"),
                     get_part("pointer.js"), get_part("page.js"), NULL);
}

/* Lets the browser run this script or style, and no other. */
static void append_hash(GString *html, const char *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[256 / 8];
    gsize size = sizeof digest;

    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &size);

    g_autofree char *base64 = g_base64_encode(digest, size);
    g_string_append_printf(html, "sha256-%s", base64);
}

/* The format has one %s, for the text. NULL adds nothing. */
static void append_text(GString *html, const char *format, const char *text)
{
    g_autofree char *escaped = text != NULL ? g_markup_escape_text(text, -1) : NULL;

    if (escaped != NULL)
        g_string_append_printf(html, format, escaped);
}

/* A line through each run of blocks, which the style paints with their pattern. */
static void append_blocks(GString *html, const CsBoard *board)
{
    g_string_append(html, "<path class=\"blocks\" d=\"");
    for (int y = 0; y < board->height; y++) {
        int pen = 0;

        if (board->blocks[y] != 0)
            g_string_append_printf(html, "M0 %d.5", y);
        for (int x = 0; x < board->width; x++) {
            int start = x;

            while (x < board->width && cs_board_has_block(board, (CsPoint){ x, y }))
                x++;
            if (x > start) {
                g_string_append_printf(html, "m%d 0h%d", start - pen, x - start);
                pen = x;
            }
        }
    }
    g_string_append(html, "\"/>");
}

static void append_board(GString *html, const CsBoard *board)
{
    static const char *const layers[] = { "side\" y=\".14", "sheet", "grid" };

    g_string_append_printf(html, "<svg viewBox=\"-.2 -.2 %d.4 %d.5\" aria-hidden=\"true\">",
                           board->width, board->height);
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++)
        g_string_append_printf(html, "<rect class=\"%s\" width=\"%d\" height=\"%d\" rx=\".1\"/>",
                               layers[i], board->width, board->height);
    append_blocks(html, board);
    if (cs_board_contains(board, board->goal))
        g_string_append_printf(html, "<use href=\"#goal\" x=\"%d\" y=\"%d\"/>", board->goal.x,
                               board->goal.y);
    if (cs_board_contains(board, board->start))
        g_string_append_printf(html, "<use class=\"stone\" href=\"#stone\" x=\"%d\" y=\"%d\"/>",
                               board->start.x, board->start.y);
    g_string_append(html, "</svg>");
}

/* Not a secret, only unreadable at a glance: a throw is one of nine digits in base 36, which
 * depend on its place. readKey() in rules.js reads it. */
static void spell_key(GString *html, const CsPath *path, guint index)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    const guint spellings = (sizeof digits - 1) / CS_DIRECTION_COUNT;

    for (guint i = 0; i < path->length; i++) {
        guint shifted = (path->directions[i] - i * (i + 1) / 2 - index) % CS_DIRECTION_COUNT;

        g_string_append_c(html,
                          digits[shifted + CS_DIRECTION_COUNT * ((5 * i + index) % spellings)]);
    }
}

static const char *describe_rating(const CsPuzzle *puzzle, const CsAnswerKey *key)
{
    if (!cs_board_is_complete(&puzzle->board))
        return _("Draft");
    if (key->path.length == 0)
        return _("No known solution");
    return key->is_rated ? cs_grade_title(cs_grade_of(key->difficulty)) : NULL;
}

static void append_texts(GString *html, const CsPuzzle *puzzle, const CsAnswerKey *key, int number)
{
    int best = key->path.length;
    g_autofree char *name = g_strdup_printf(_("Puzzle %d"), number);
    g_autofree char *target = g_strdup_printf(ngettext("%d throw", "%d throws", best), best);
    g_autofree char *limit = g_strdup_printf(
        ngettext("The limit is %d throw.", "The limit is %d throws.", puzzle->limit),
        puzzle->limit);

    if (puzzle->title != NULL) {
        g_string_append_printf(html, "<b>%d. ", number);
        append_text(html, "<bdi>%s</bdi></b>", puzzle->title);
    } else {
        append_text(html, "<b>%s</b>", name);
    }
    append_text(html, "<small>%s</small>", best > 0 ? target : NULL);
    append_text(html, "<small class=\"rating\">%s</small>", describe_rating(puzzle, key));
    append_text(html, "<small class=\"limit\">%s</small>", limit);
    append_text(html, "<small class=\"author\"><bdi>%s</bdi></small>", puzzle->author);
    append_text(html, "<p dir=\"auto\">%s</p>", puzzle->notes);
}

static void append_puzzle(GString *html, const Page *page, guint index)
{
    const CsPuzzle *puzzle = page->collection->puzzles->pdata[index];
    const CsAnswerKey *key = &page->keys[index];

    g_string_append_printf(html, "<li id=\"%u\"", index + 1);
    if (key->path.length > 0)
        g_string_append_printf(html, " data-best=\"%d\"%s", key->path.length,
                               key->is_rated ? " data-proven" : "");
    if (key->path.length > 0 && page->with_solutions) {
        g_string_append(html, " data-key=\"");
        spell_key(html, &key->path, index);
        g_string_append_c(html, '"');
    }
    g_string_append_printf(html, "><a href=\"#%u\">", index + 1);
    append_board(html, &puzzle->board);
    append_texts(html, puzzle, key, (int)index + 1);
    g_string_append(html, "</a></li>\n");
}

static void append_puzzles(GString *html, const Page *page)
{
    for (guint i = 0; i < page->collection->puzzles->len; i++) {
        if (g_cancellable_is_cancelled(page->cancellable) || html->len > CS_MAX_FILE_SIZE)
            return;
        append_puzzle(html, page, i);
    }
}

/* JSON has < only in strings. Escaped there, no text can end the element or open a comment. */
static void append_collection(GString *html, GBytes *json)
{
    CsSpan text = cs_span_of_bytes(json);

    g_string_append(html, "<script type=\"application/json\" " CS_WEB_PAGE_MARK "\n");
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == '<')
            g_string_append(html, "\\u003c");
        else
            g_string_append_c(html, *at);
    }
    g_string_append(html, "</script>");
}

/* Only the template is searched for names, so a title may hold {{anything}}. */
static gboolean fill_in(const GMatchInfo *match, GString *html, gpointer data)
{
    const Page *page = data;
    const char *title = page->collection->title;
    g_autofree char *name = g_match_info_fetch(match, 1);

    if (g_str_equal(name, "script") || g_str_equal(name, "style"))
        g_string_append(html, g_str_equal(name, "script") ? page->script : get_part("page.css"));
    else if (g_str_equal(name, "script-hash") || g_str_equal(name, "style-hash"))
        append_hash(html, g_str_equal(name, "script-hash") ? page->script : get_part("page.css"));
    else if (g_str_equal(name, "title"))
        append_text(html, "%s", title != NULL ? title : _("Curling Puzzles"));
    else if (g_str_equal(name, "author"))
        append_text(html, "%s", page->collection->author);
    else if (g_str_equal(name, "dedication"))
        append_text(html, "%s", page->collection->dedication);
    else if (g_str_equal(name, "closing"))
        append_text(html, "%s", page->collection->closing);
    else if (g_str_equal(name, "puzzles"))
        append_puzzles(html, page);
    else if (g_str_equal(name, "collection"))
        append_collection(html, page->json);
    else if (cs_web_word(name) != NULL)
        append_text(html, "%s", cs_web_word(name));
    else
        g_critical("The web page has no part called %s", name);
    return FALSE;
}

GBytes *cs_write_web_page(const CsCollection *collection, const CsAnswerKey *keys,
                          gboolean with_solutions, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) json = cs_write_collection(collection, cancellable, error);
    if (json == NULL)
        return NULL;

    g_autofree char *script = join_scripts();
    Page page = { collection, keys, with_solutions, json, script, cancellable };
    g_autoptr(GRegex) names = g_regex_new("\\{\\{([a-z-]+)}}", 0, 0, NULL);
    char *html = g_regex_replace_eval(names, get_part("page.html"), -1, 0, 0, fill_in, &page, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(html, strlen(html));

    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !cs_check_file_size(g_bytes_get_size(bytes), error))
        return NULL;
    return g_steal_pointer(&bytes);
}
