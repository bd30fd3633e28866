#include "config.h"

#include "formats/curling/reader.h"

#include "formats/curling/attempt.h"
#include "formats/curling/cells.h"
#include "formats/curling/collection-json.h"
#include "formats/curling/judge-lines.h"
#include "formats/json-scan.h"
#include "formats/text.h"

#include <glib/gi18n.h>

static CsReading *reading_new(CsSourceKind kind, const char *name)
{
    CsReading *reading = g_new0(CsReading, 1);

    reading->collection = cs_collection_new();
    reading->kind = kind;
    reading->warnings = g_ptr_array_new_with_free_func(g_free);
    reading->name = g_strdup(name);
    return reading;
}

void cs_reading_free(CsReading *reading)
{
    g_clear_pointer(&reading->collection, cs_collection_free);
    g_clear_pointer(&reading->warnings, g_ptr_array_unref);
    g_free(reading->name);
    g_free(reading);
}

void cs_reading_warn(CsReading *reading, int line, const char *sentence)
{
    g_autoptr(GError) warning =
        g_error_new_literal(CS_FORMAT_ERROR, CS_FORMAT_ERROR_INVALID, sentence);

    cs_error_locate(&warning, reading->name, 0, line);
    g_ptr_array_add(reading->warnings, g_strdup(warning->message));
}

gboolean cs_reading_check_complete(const CsReading *reading, GError **error)
{
    g_return_val_if_fail(reading != NULL && reading->collection != NULL, FALSE);

    if (reading->first_draft == 0)
        return TRUE;

    const CsPuzzle *draft = reading->collection->puzzles->pdata[reading->first_draft - 1];
    cs_check_board_complete(&draft->board, error);
    cs_error_locate(error, reading->name, reading->first_draft, reading->first_draft_line);
    return FALSE;
}

static void clear_attempt(CsAttempt *attempt)
{
    g_clear_pointer(&attempt->reading, cs_reading_free);
    g_clear_error(&attempt->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsAttempt, clear_attempt)

static gboolean has_only_complete_boards(const CsAttempt *attempt)
{
    return attempt->error == NULL && attempt->reading->first_draft == 0 &&
           attempt->reading->collection->puzzles->len > 0;
}

/* One word that is too long for a width, though it may have got somewhere as one. */
static gboolean is_packed_row(CsSpan line)
{
    CsSpan word = cs_take_word(&line);

    return cs_span_length(word) > 2 && cs_skip_space(word.end, line.end) == line.end;
}

/* Neither reading gave complete boards. The one that got further is the likelier to be meant. */
static gboolean judge_text_is_likelier(const CsAttempt *judge, const CsAttempt *grid,
                                       const CsPlainText *text)
{
    CsSpan body = { cs_skip_space(text->body, text->end), text->end };
    CsSpan first_line = cs_take_line(&body);
    gboolean has_boards = judge->reading->collection->puzzles->len > 0;
    const char *judge_reached = cs_skip_space(judge->reached, text->end);
    const char *grid_reached = cs_skip_space(grid->reached, text->end);

    /* "0 0" means no puzzles only when it is all there is: many grids begin that way. */
    if (judge->error == NULL && !has_boards)
        return judge_reached == text->end;
    if (is_packed_row(first_line))
        return FALSE;
    return judge_reached == grid_reached ? cs_judge_is_size_line(first_line)
                                         : judge_reached > grid_reached;
}

static CsReading *accept_attempt(CsAttempt *attempt, GError **error)
{
    if (attempt->error == NULL)
        return g_steal_pointer(&attempt->reading);
    g_propagate_error(error, g_steal_pointer(&attempt->error));
    return NULL;
}

static CsReading *read_plain_text(GBytes *folded, const char *name, GCancellable *cancellable,
                                  GError **error)
{
    CsPlainText text = cs_plain_text_new(folded);

    if (cs_skip_space(text.body, text.end) == text.end) {
        if (cs_skip_space(text.start, text.end) == text.end)
            cs_fail(error, CS_FORMAT_ERROR_INVALID, _("The file is empty"));
        else
            cs_fail(error, CS_FORMAT_ERROR_INVALID,
                    _("There is no board in this text: no line is a row of the cells “0123” or "
                      "“.#SG”"));
        return NULL;
    }

    g_auto(CsAttempt) judge = { .reading = reading_new(CS_SOURCE_JUDGE_TEXT, name) };
    cs_attempt_judge_text(&judge, &text, cancellable);
    if (has_only_complete_boards(&judge) ||
        g_error_matches(judge.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return accept_attempt(&judge, error);

    g_auto(CsAttempt) grid = { .reading = reading_new(CS_SOURCE_BARE_GRID, name) };
    cs_attempt_bare_grid(&grid, &text);
    if (has_only_complete_boards(&grid) || !judge_text_is_likelier(&judge, &grid, &text))
        return accept_attempt(&grid, error);
    return accept_attempt(&judge, error);
}

static CsReading *read_bytes(GBytes *bytes, const char *name, GCancellable *cancellable,
                             GError **error)
{
    if (!cs_check_file_size(g_bytes_get_size(bytes), error))
        return NULL;

    gboolean is_plain = cs_text_is_plain(bytes);
    g_autoptr(GBytes) text = is_plain ? g_bytes_ref(bytes) : cs_text_decode(bytes, error);
    if (text == NULL)
        return NULL;

    if (cs_json_scan_is_json(text)) {
        g_autoptr(CsReading) reading = reading_new(CS_SOURCE_COLLECTION, name);

        if (!cs_read_collection_json(reading, text, cancellable, error))
            return NULL;
        return g_steal_pointer(&reading);
    }

    g_autoptr(GBytes) folded = is_plain ? g_bytes_ref(text) : cs_text_fold(text);
    return read_plain_text(folded, name, cancellable, error);
}

CsReading *cs_read_puzzles(GBytes *bytes, const char *name, GCancellable *cancellable,
                           GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    CsReading *reading = read_bytes(bytes, name, cancellable, error);
    if (reading == NULL)
        cs_error_locate(error, name, 0, 0);
    return reading;
}
