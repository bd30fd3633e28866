#include "config.h"

#include "cli/convert/overwrite.h"

#include "cli/io.h"
#include "formats/curling/writer.h"
#include "formats/file.h"

#include <glib/gi18n.h>
#include <sys/stat.h>

static gboolean is_picture(const char *path, CsSpan content)
{
    return g_regex_match_simple("\\.(png|svg|pdf)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
           cs_span_starts_with(content, "\x89PNG") || cs_span_starts_with(content, "%PDF") ||
           cs_span_starts_with(content, "<?xml");
}

/* Standard input may come from anywhere, the output included. */
static gboolean outlasts(const char *input, const char *output)
{
    struct stat in;
    struct stat out;

    return !g_str_equal(input, "-") && !cs_file_is_stream(input) && stat(input, &in) == 0 &&
           stat(output, &out) == 0 && (in.st_dev != out.st_dev || in.st_ino != out.st_ino);
}

/* What is done with each board or text of a collection, in a set of them. Returns whether the rest
 * can still make a difference. */
typedef gboolean (*SetChange)(GHashTable *set, const char *member);
typedef void (*Visit)(CsCollection *collection, SetChange change, GHashTable *set);

static gboolean add(GHashTable *set, const char *member)
{
    if (member != NULL)
        g_hash_table_add(set, g_strdup(member));
    return TRUE;
}

static gboolean strike_off(GHashTable *set, const char *member)
{
    if (member != NULL)
        g_hash_table_remove(set, member);
    return g_hash_table_size(set) > 0;
}

static void visit_boards(CsCollection *collection, SetChange change, GHashTable *set)
{
    for (guint i = 0; i < collection->puzzles->len; i++) {
        g_autofree char *board = cs_write_grid(&((CsPuzzle *)collection->puzzles->pdata[i])->board);

        if (!change(set, board))
            return;
    }
}

static void visit_texts(CsCollection *collection, SetChange change, GHashTable *set)
{
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        change(set, *cs_collection_text(collection, which));
    for (guint i = 0; i < collection->puzzles->len; i++) {
        const CsPuzzle *puzzle = collection->puzzles->pdata[i];

        if (!change(set, puzzle->title) || !change(set, puzzle->author) ||
            !change(set, puzzle->notes))
            return;
    }
}

/* Of the distinct boards, or texts, that the output holds now. */
typedef struct {
    guint held;
    guint lost;
} Loss;

static Loss count_lost(const CsConversion *conversion, const CsReading *old, Visit visit,
                       gboolean are_written)
{
    g_autoptr(GHashTable) set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    visit(old->collection, add, set);

    guint held = g_hash_table_size(set);

    if (are_written)
        visit(conversion->written, strike_off, set);
    for (guint i = 0; i < conversion->readings->len && g_hash_table_size(set) > 0; i++) {
        if (outlasts(conversion->inputs[i], conversion->output))
            visit(((CsReading *)conversion->readings->pdata[i])->collection, strike_off, set);
    }
    return (Loss){ held, g_hash_table_size(set) };
}

/* A page is only a copy of the files that it is made of, so the next one may drop a board that has
 * been edited there. It is taken for theirs if it has any of their boards, or else their title, or
 * with no title to go by, as many puzzles. */
static gboolean is_remake(const CsConversion *conversion, const CsReading *old, gboolean overlaps)
{
    const CsCollection *before = old->collection;
    const CsCollection *after = conversion->written;

    for (guint i = 0; i < conversion->readings->len; i++) {
        if (((CsReading *)conversion->readings->pdata[i])->kind == CS_SOURCE_WEB_PAGE)
            return FALSE;
    }
    if (conversion->kind != CS_OUTPUT_PAGE || old->kind != CS_SOURCE_WEB_PAGE)
        return FALSE;
    return overlaps || (before->title != NULL ? g_strcmp0(before->title, after->title) == 0
                                              : before->puzzles->len == after->puzzles->len);
}

static gboolean may_replace_puzzles(const CsConversion *conversion, const CsReading *old)
{
    CsOutputKind kind = conversion->kind;
    Loss boards = count_lost(conversion, old, visit_boards, kind != CS_OUTPUT_PICTURE);
    gboolean writes_texts = kind == CS_OUTPUT_COLLECTION || kind == CS_OUTPUT_PAGE;

    if (is_remake(conversion, old, boards.lost < boards.held))
        return TRUE;
    if (boards.lost > 0) {
        cs_cli_message(ngettext("“%s” holds %u board that would be lost. Choose another name, or "
                                "add --force",
                                "“%s” holds %u boards that would be lost. Choose another name, or "
                                "add --force",
                                boards.lost),
                       conversion->output, boards.lost);
        return FALSE;
    }
    if (count_lost(conversion, old, visit_texts, writes_texts).lost > 0) {
        cs_cli_message(_("“%s” holds titles, notes or other texts that would be lost. Choose "
                         "another name, or add --force"),
                       conversion->output);
        return FALSE;
    }
    return TRUE;
}

gboolean cs_cli_may_overwrite(const CsConversion *conversion)
{
    const char *path = conversion->output;

    if (g_str_equal(path, "-") || cs_file_is_stream(path) || !g_file_test(path, G_FILE_TEST_EXISTS))
        return TRUE;

    g_autoptr(GBytes) bytes = cs_file_load_path(path, NULL);
    g_autoptr(CsReading) old = bytes != NULL ? cs_read_puzzles(bytes, NULL, NULL, NULL) : NULL;
    CsSpan content = bytes != NULL ? cs_span_trim(cs_span_of_bytes(bytes)) : cs_span_of_string("");

    if (old == NULL) {
        if ((bytes != NULL && content.start == content.end) ||
            (conversion->kind == CS_OUTPUT_PICTURE && is_picture(path, content)))
            return TRUE;
        cs_cli_message(_("“%s” can’t be read as puzzles, and what it holds would be lost. Choose "
                         "another name, or add --force"),
                       path);
        return FALSE;
    }
    return may_replace_puzzles(conversion, old);
}
