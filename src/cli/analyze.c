#include "config.h"

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/pool.h"
#include "core/curling/answer.h"
#include "engine/curling/analysis/analysis.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *puzzles;
    int limit; /* 0 for each puzzle's own */
} Request;

/* There are hundreds of these to a board, and printf() would take as long as working them out. */
static void append_answer(GString *output, int answer)
{
    if (answer < 0) {
        g_string_append(output, answer == CS_ANSWER_NOT_APPLICABLE ? "null" : "-1");
        return;
    }
    if (answer >= 10)
        append_answer(output, answer / 10);
    g_string_append_c(output, (char)('0' + answer % 10));
}

static void append_grid(GString *output, const char *name, const CsAnswerGrid *grid,
                        const CsBoard *board)
{
    g_string_append_printf(output, ",\"%s\":[", name);
    for (int y = 0; y < board->height; y++) {
        g_string_append(output, y == 0 ? "[" : ",[");
        for (int x = 0; x < board->width; x++) {
            append_answer(output, grid->cells[y][x]);
            g_string_append_c(output, x + 1 < board->width ? ',' : ']');
        }
    }
    g_string_append_c(output, ']');
}

static void append_idea(GString *output, const CsIdea *idea)
{
    static const char *const kinds[] = {
        [CS_IDEA_CLEARING] = "clearing",
        [CS_IDEA_RETURN] = "return",
        [CS_IDEA_RETREAT] = "retreat",
        [CS_IDEA_DECOY] = "decoy",
    };

    g_string_append_printf(output, "{\"kind\":\"%s\",\"throw\":%d,\"x\":%d,\"y\":%d",
                           kinds[idea->kind], idea->throw +1, idea->cell.x, idea->cell.y);
    if (idea->kind == CS_IDEA_CLEARING || idea->kind == CS_IDEA_RETURN)
        g_string_append_printf(output, ",\"other\":%d", idea->other_throw + 1);
    if (idea->kind == CS_IDEA_DECOY)
        g_string_append_printf(output, ",\"direction\":\"%c\",\"length\":%d",
                               "UDLR"[idea->direction], idea -> length);
    g_string_append_c(output, '}');
}

static void append_study(GString *output, const CsStudy *study)
{
    char path[CS_MAX_THROWS + 1];

    cs_path_spell(&study->line.path, path);
    g_string_append_printf(output, ",\"path\":\"%s\",\"ideas\":[", path);
    for (int i = 0; i < study->ideas.count; i++) {
        if (i > 0)
            g_string_append_c(output, ',');
        append_idea(output, &study->ideas.items[i]);
    }
    g_string_append_c(output, ']');
}

static gboolean analyze_puzzle(guint index, CsSolver *solver, CsStop stop, GString *output,
                               gpointer data)
{
    const Request *request = data;
    const CsPuzzle *puzzle = request->puzzles->pdata[index];
    const CsBoard *board = &puzzle->board;
    int limit = request->limit > 0 ? request->limit : puzzle->limit;
    CsStudy study = { 0 };
    CsAnswer answer = cs_answer_find(
        solver, board, (CsQuestion){ .limit = limit, .count = true, .rate = true, .study = &study },
        stop);
    int throws = answer.result.status == CS_SOLVE_SOLVED ? answer.result.path.length : -1;
    CsGridQuestion question = { .limit = limit };
    CsAnswerGrid toggles;
    CsAnswerGrid goals;

    if ((throws > 0 && answer.difficulty == CS_NOT_RATED) ||
        !cs_analyze_toggles(solver, board, &question, &toggles, stop, (CsGridProgress){ 0 }) ||
        !cs_analyze_goals(solver, board, &question, &goals, stop, (CsGridProgress){ 0 }))
        return FALSE;
    g_string_append_printf(output, "{\"throws\":%d,\"solutions\":%d,\"difficulty\":%d", throws,
                           answer.solutions, study.difficulty);
    append_grid(output, "toggle", &toggles, board);
    append_grid(output, "goal", &goals, board);
    append_study(output, &study);
    g_string_append(output, "}\n");
    return TRUE;
}

CsExit cs_cli_analyze(int argc, char **argv)
{
    g_autofree char *limit = NULL;
    g_autofree char *threads = NULL;
    const GOptionEntry entries[] = {
        CS_CLI_LIMIT(&limit),
        CS_CLI_THREADS(&threads),
        G_OPTION_ENTRY_NULL,
    };
    int file_count = cs_cli_parse_options(
        argc, argv, _("[FILE…]"),
        _("Prints a JSON object for each puzzle: its answer, difficulty and ideas, and for every\n"
          "cell the answer if its block were added or removed, and if the goal were moved there.\n"
          "With no FILE, or for -, reads standard input."),
        entries);
    Request request = { .limit = cs_cli_limit_option(limit) };
    int thread_count = cs_cli_threads_option(threads);

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) puzzles = cs_cli_read_complete(file_count, argv + 1, &error);
    if (puzzles == NULL)
        return cs_cli_fail(error);
    request.puzzles = puzzles;
    cs_pool_run(puzzles->len, thread_count, analyze_puzzle, &request);
    return CS_EXIT_DONE;
}
