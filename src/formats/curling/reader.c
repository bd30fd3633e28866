#include "config.h"

#include "formats/curling/reader.h"

#include "formats/curling/collection-json.h"
#include "formats/curling/text/judge-lines.h"
#include "formats/curling/text/plain-text.h"
#include "formats/curling/text/unwrap.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    GCancellable *cancellable;
} Source;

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

static CsPlainText find_body(CsSpan rest)
{
    CsPlainText text = { .start = rest.start, .heading = { rest.start, rest.start } };
    const char *empty_rows = NULL; /* they may be ice above a grid, but not above a heading */

    while (rest.end > rest.start && cs_is_space(rest.end[-1]) && rest.end[-1] != '\t')
        rest.end--;
    text.end = rest.end;
    for (;;) {
        CsSpan line = cs_take_line(&rest);

        if (cs_line_is_heading(line)) {
            gboolean has_words = !cs_line_is_made_of(line, "=-#0123456789");

            text.heading = (CsSpan){ has_words ? line.start : line.end, line.end };
            empty_rows = NULL;
        } else if (line.start < line.end && cs_line_is_made_of(line, ",;\"")) {
            empty_rows = empty_rows != NULL ? empty_rows : line.start;
        } else {
            text.body = empty_rows != NULL ? empty_rows : line.start;
            return text;
        }
    }
}

static CsAttempt attempt_judge_text(const CsPlainText *text, const Source *source)
{
    CsAttempt attempt = { .reading = cs_reading_new(CS_SOURCE_JUDGE_TEXT, source->name) };

    cs_attempt_judge_text(&attempt, text, source->cancellable);
    return attempt;
}

static gboolean is_json(CsSpan text)
{
    text = cs_span_trim(text);
    return cs_span_starts_with(text, "{") || cs_span_starts_with(text, "[");
}

/* Other contests begin with the number of cases, which would pass for a width here. */
static gboolean begins_with_count(const CsPlainText *text, const Source *source)
{
    CsSpan rest = { text->body, text->end };
    CsSpan count = cs_span_trim(cs_take_line(&rest));
    CsPlainText boards = find_body(rest);

    rest.start = boards.body;
    if (count.start == count.end || !cs_line_is_made_of(count, "0123456789") ||
        cs_take_word(&count).end != count.end || !cs_judge_is_size_line(cs_take_line(&rest)))
        return FALSE;

    g_auto(CsAttempt) judge = attempt_judge_text(&boards, source);
    return has_only_complete_boards(&judge);
}

static gboolean check_body(const CsPlainText *text, const Source *source, GError **error)
{
    if (cs_skip_space(text->start, text->end) == text->end)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("The file is empty"));
    if (cs_skip_space(text->body, text->end) == text->end)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("There is no board in this text: no line is a row of the cells “0123” or "
                         "“.#SG”"));
    if (!begins_with_count(text, source))
        return TRUE;
    cs_fail(error, CS_FORMAT_ERROR_INVALID,
            _("This looks like the number of boards, which judge text doesn’t give: remove it"));
    cs_error_locate(error, NULL, 0, cs_plain_text_line(text, text->body));
    return FALSE;
}

/* JSON has no comments, so what stands above a collection's first brace is the fault. */
static void explain_text_above_json(CsSpan text, GError **error)
{
    CsSpan rest = text;
    CsSpan line = cs_take_line(&rest);

    while (line.start < line.end && !cs_span_starts_with(cs_span_trim(line), "{"))
        line = cs_take_line(&rest);
    if (g_strstr_len(line.start, text.end - line.start, "\"format\"") == NULL)
        return;

    g_clear_error(error);
    cs_fail(error, CS_FORMAT_ERROR_INVALID,
            _("A collection must begin with this “{”: remove the comment or other text above it"));
    cs_error_locate(error, NULL, 0, cs_text_line_at(text.start, line.start));
}

static CsReading *read_boards(const CsPlainText *text, const Source *source, GError **error)
{
    g_auto(CsAttempt) judge = attempt_judge_text(text, source);
    if (has_only_complete_boards(&judge) ||
        g_error_matches(judge.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return accept_attempt(&judge, error);

    g_auto(CsAttempt) grid = { .reading = cs_reading_new(CS_SOURCE_BARE_GRID, source->name) };
    cs_attempt_bare_grid(&grid, text);
    if (has_only_complete_boards(&grid) || !judge_text_is_likelier(&judge, &grid, text))
        return accept_attempt(&grid, error);
    return accept_attempt(&judge, error);
}

static CsReading *read_plain_text(CsSpan span, const Source *source, GError **error)
{
    g_autoptr(GBytes) folded = cs_text_fold(span);
    CsPlainText text = find_body(folded != NULL ? cs_span_of_bytes(folded) : span);

    if (!check_body(&text, source, error))
        return NULL;

    g_autoptr(GBytes) unpadded = cs_unwrap_sheet((CsSpan){ text.start, text.end }, text.body);
    if (unpadded == NULL)
        return read_boards(&text, source, error);

    /* A grid's first row can look like a size, but then what follows is no judge text. */
    CsPlainText sheet = find_body(cs_span_of_bytes(unpadded));
    g_auto(CsAttempt) judge = attempt_judge_text(&sheet, source);
    CsReading *grid = has_only_complete_boards(&judge) ? NULL : read_boards(&text, source, NULL);
    return grid != NULL ? grid : accept_attempt(&judge, error);
}

static CsReading *read_collection(CsSpan text, CsSourceKind kind, const Source *source,
                                  GError **error)
{
    g_autoptr(CsReading) reading = cs_reading_new(kind, source->name);

    if (!cs_read_collection_json(reading, text, source->cancellable, error))
        return NULL;
    return g_steal_pointer(&reading);
}

static CsReading *read_text(CsSpan text, const Source *source, GError **error)
{
    if (is_json(text))
        return read_collection(text, CS_SOURCE_COLLECTION, source, error);

    g_autoptr(GBytes) json = cs_unwrap_web_page(text);
    if (json != NULL)
        return read_collection(cs_span_of_bytes(json), CS_SOURCE_WEB_PAGE, source, error);

    CsReading *reading = read_plain_text(text, source, error);
    if (!g_error_matches(*error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_INVALID))
        return reading;

    gboolean is_page = cs_is_scripted_page(text);
    g_autoptr(GBytes) bare = cs_unwrap_quoted(text);
    if (bare != NULL) {
        g_clear_error(error);
        text = cs_span_of_bytes(bare);
        if (is_json(text))
            return read_collection(text, CS_SOURCE_WRAPPED, source, error);
        reading = read_plain_text(text, source, error);
    }
    if (reading == NULL && is_page) {
        g_clear_error(error);
        cs_fail(error, CS_FORMAT_ERROR_INVALID, _("This web page holds no collection of puzzles"));
    } else if (reading == NULL) {
        explain_text_above_json(text, error);
    }
    return reading;
}

CsReading *cs_read_puzzles(GBytes *bytes, const char *name, GCancellable *cancellable,
                           GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    const Source source = { name, cancellable };
    GError *cause = NULL;
    g_autoptr(GBytes) text = cs_text_decode(bytes, &cause);
    CsReading *reading = text != NULL ? read_text(cs_span_of_bytes(text), &source, &cause) : NULL;

    if (reading == NULL) {
        cs_error_locate(&cause, name, 0, 0);
        g_propagate_error(error, cause);
    }
    return reading;
}
