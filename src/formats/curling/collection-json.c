#include "config.h"

#include "formats/curling/collection-json.h"

#include "formats/curling/design-json.h"
#include "formats/curling/text/cells.h"
#include "formats/curling/writer.h"
#include "formats/json.h"

#include <glib/gi18n.h>

enum {
    VERSION = 1,
};

/* Earlier releases kept any member that they didn't know, so a plain name may be taken. */
#define DEDICATION_MEMBER "cornerstone-dedication"
#define CLOSING_MEMBER "cornerstone-closing"

static const char *const puzzle_members[] = { "title",          "author", "notes",
                                              "limit",          "rows",   CS_SYMMETRY_MEMBER,
                                              CS_LOCKED_MEMBER, NULL };

static gboolean read_text(JsonObject *object, const char *member, char **result, GError **error)
{
    const char *text = "";

    if (!cs_json_get_string(object, member, CS_JSON_OPTIONAL, &text, error))
        return FALSE;
    *result = *text != '\0' ? g_strdup(text) : NULL;
    return TRUE;
}

static gboolean read_row(CsBoard *board, int y, const char *text, GError **error)
{
    CsRow row = { 0 };
    int x = 0;

    for (; text[x] != '\0'; x++) {
        int cell = cs_cell_from_symbol(CS_CELL_LETTERS, text[x]);

        if (cell < 0) {
            cs_fail_not_a_cell(CS_CELL_LETTERS, text + x, 1, error);
            /* Translators: the cause of an error follows. */
            g_prefix_error(error, _("row %d: "), y + 1);
            return FALSE;
        }
        if (x < board->width)
            cs_row_set(&row, x, (CsCell)cell);
    }
    if (x != board->width)
        return cs_fail_uneven_row(y, x, board->width, error);
    return cs_board_put_row(board, y, row, error);
}

static gboolean read_board(JsonObject *object, CsBoard *board, GError **error)
{
    JsonArray *rows = NULL;

    if (!cs_json_get_array(object, "rows", CS_JSON_REQUIRED, &rows, error))
        return FALSE;

    guint height = json_array_get_length(rows);
    if (height == 0)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("“%s” is empty"), "rows");

    for (guint y = 0; y < height; y++) {
        const char *text = cs_json_string_at(rows, y);

        if (text == NULL)
            return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("Row %d must be a text in quotes"),
                           (int)y + 1);
        if (y == 0) {
            glong width = g_utf8_strlen(text, -1);

            if (!cs_check_board_size(width, height, error))
                return FALSE;
            cs_board_init(board, (int)width, (int)height);
        }
        if (!read_row(board, (int)y, text, error))
            return FALSE;
    }
    return TRUE;
}

static CsPuzzle *read_puzzle(CsSpan text, GError **error)
{
    g_autofree char *unknown = NULL;
    CsBoard board;

    if (!cs_span_starts_with(text, "{")) {
        cs_fail(error, CS_FORMAT_ERROR_INVALID, _("A puzzle must be an object in braces"));
        return NULL;
    }

    g_autoptr(JsonObject) object = cs_json_read(text, puzzle_members, &unknown, error);
    if (object == NULL || !read_board(object, &board, error))
        return NULL;

    g_autoptr(CsPuzzle) puzzle = cs_puzzle_new(&board);
    if (!read_text(object, "title", &puzzle->title, error) ||
        !read_text(object, "author", &puzzle->author, error) ||
        !read_text(object, "notes", &puzzle->notes, error) ||
        !cs_read_design(object, puzzle, error) ||
        !cs_json_get_int(object, "limit", CS_JSON_OPTIONAL, 1, CS_MAX_THROWS, &puzzle->limit,
                         error))
        return NULL;
    puzzle->unknown = g_steal_pointer(&unknown);
    return g_steal_pointer(&puzzle);
}

/* The value of the first member with this name. Empty, and at the object's end, if none has. */
static CsSpan find_member(CsSpan object, const char *name)
{
    for (CsSpan members = cs_json_items(object); members.start < members.end;) {
        CsSpan member = cs_json_take_item(&members);

        if (cs_json_is_named(member, name))
            return cs_json_value_of(member);
    }
    return (CsSpan){ object.end, object.end };
}

/* Reads the file as if it had no puzzles. */
static gboolean read_head(CsCollection *collection, CsSpan text, CsSpan puzzles, GError **error)
{
    g_autofree char *head = g_strdup_printf("%.*s%.*s", (int)(puzzles.start - text.start),
                                            text.start, (int)(text.end - puzzles.end), puzzles.end);
    /* The first release kept an author of any type, as a member that it didn't know. */
    CsSpan author = find_member(cs_span_of_string(head), "author");
    gboolean has_author = cs_span_starts_with(author, "\"") || cs_span_is(author, "null");
    const char *known[] = { "format",
                            "version",
                            "title",
                            "puzzles",
                            DEDICATION_MEMBER,
                            CLOSING_MEMBER,
                            has_author ? "author" : NULL,
                            NULL };
    g_autoptr(JsonObject) root =
        cs_json_read(cs_span_of_string(head), known, &collection->unknown, error);
    JsonArray *list;

    return root != NULL && cs_json_check_format(root, CS_CURLING_FORMAT, VERSION, error) &&
           read_text(root, "title", &collection->title, error) &&
           read_text(root, "author", &collection->author, error) &&
           read_text(root, DEDICATION_MEMBER, &collection->dedication, error) &&
           read_text(root, CLOSING_MEMBER, &collection->closing, error) &&
           cs_json_get_array(root, "puzzles", CS_JSON_REQUIRED, &list, error);
}

static gboolean read_puzzles(CsReading *reading, CsSpan text, CsSpan puzzles,
                             GCancellable *cancellable, GError **error)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(CsSpan));

    /* A comma at the end promises one more. */
    for (gboolean more = puzzles.start < puzzles.end; more;) {
        CsSpan item = cs_json_take_item(&puzzles);

        more = item.end < puzzles.end && item.start < item.end;
        if (!cs_check_puzzle_count(g_array_append_val(items, item)->len, error))
            return FALSE;
    }
    for (guint i = 0; i < items->len; i++) {
        CsSpan item = g_array_index(items, CsSpan, i);

        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;

        CsPuzzle *puzzle = read_puzzle(item, error);
        if (puzzle == NULL) {
            cs_error_locate(error, NULL, (int)i + 1, cs_text_line_at(text.start, item.start));
            return FALSE;
        }
        cs_reading_add(reading, puzzle, text.start, item.start);
    }
    return TRUE;
}

gboolean cs_read_collection_json(CsReading *reading, CsSpan text, GCancellable *cancellable,
                                 GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (!cs_json_guard(text, CS_JSON_MAX_VALUES, error))
        return FALSE;

    CsSpan puzzles = cs_json_items(find_member(text, "puzzles"));
    if (read_head(reading->collection, text, puzzles, &cause) &&
        read_puzzles(reading, text, puzzles, cancellable, &cause))
        return TRUE;

    /* Bad syntax misleads the cuts, so only a look at the whole can say where it is. */
    if (!g_error_matches(cause, CS_FORMAT_ERROR, CS_FORMAT_ERROR_INVALID) ||
        cs_json_check(text, error))
        g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

/* The layout is spelled out here, since a tree of 100,000 puzzles takes longer to build than all
 * the rest of a save. Only the texts need escaping. */
static void write_text(GString *json, const char *indent, const char *member, const char *text)
{
    if (text == NULL)
        return;
    g_string_append_printf(json, "%s\"%s\": ", indent, member);
    cs_json_write_string(json, text);
    g_string_append_c(json, ',');
}

static void write_puzzle(GString *json, const CsPuzzle *puzzle)
{
    const char *indent = "\n      ";
    g_autofree char *design = cs_write_design(puzzle);

    g_string_append(json, "\n    {");
    write_text(json, indent, "title", puzzle->title);
    write_text(json, indent, "author", puzzle->author);
    write_text(json, indent, "notes", puzzle->notes);
    g_string_append_printf(json, "%s\"limit\": %d,%s\"rows\": [", indent, puzzle->limit, indent);
    for (int y = 0; y < puzzle->board.height; y++) {
        char row[CS_BOARD_MAX_SIDE + 1];

        cs_board_spell_row(&puzzle->board, y, CS_CELL_LETTERS, row);
        g_string_append(json, y > 0 ? "\",\n        \"" : "\n        \"");
        g_string_append(json, row);
    }
    g_string_append(json, "\"\n      ]");
    cs_json_write_unknown(json, ",\n      ", design);
    cs_json_write_unknown(json, ",\n      ", puzzle->unknown);
    g_string_append(json, "\n    }");
}

static void write_head(GString *json, const CsCollection *collection)
{
    g_string_append_printf(json, "{\n  \"format\": \"%s\",\n  \"version\": %d,", CS_CURLING_FORMAT,
                           VERSION);
    write_text(json, "\n  ", "title", collection->title);
    write_text(json, "\n  ", "author", collection->author);
    write_text(json, "\n  ", DEDICATION_MEMBER, collection->dedication);
    write_text(json, "\n  ", CLOSING_MEMBER, collection->closing);
    g_string_truncate(json, json->len - 1);

    for (CsSpan members = cs_json_items(cs_span_of_string(collection->unknown));
         members.start < members.end;) {
        CsSpan member = cs_json_take_item(&members);

        if (collection->author == NULL || !cs_json_is_named(member, "author"))
            g_string_append_printf(json, ",\n  %.*s", (int)cs_span_length(member), member.start);
    }
}

GBytes *cs_write_collection(const CsCollection *collection, GCancellable *cancellable,
                            GError **error)
{
    const GPtrArray *puzzles = collection->puzzles;
    g_autoptr(GString) json = g_string_new(NULL);

    if (!cs_check_puzzle_count(puzzles->len, error))
        return NULL;

    write_head(json, collection);
    g_string_append(json, ",\n  \"puzzles\": [");
    for (guint i = 0; i < puzzles->len; i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            !cs_check_file_size(json->len, error))
            return NULL;
        write_puzzle(json, puzzles->pdata[i]);
        g_string_append(json, i + 1 < puzzles->len ? "," : "\n  ");
    }
    g_string_append_c(json, ']');
    return cs_json_write_finish(g_steal_pointer(&json), error);
}
