#include "config.h"

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/pool.h"
#include "core/deadline.h"
#include "engine/curling/making/generator.h"
#include "engine/random.h"
#include "formats/curling/writer.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef enum {
    FORMAT_COLLECTION,
    FORMAT_JUDGE_TEXT,
} Format;

typedef struct {
    CsOrder order;
    int count;
    Format format;
    int threads;
    gint64 time_limit; /* microseconds for each puzzle, or 0 */
    gboolean shows_progress;

    CsPuzzle **puzzles;
    int made;   /* atomic */
    int status; /* atomic: the first CsGenerateStatus that was not success */
} Request;

static gboolean generate_puzzle(guint index, CsSolver *solver, CsStop stop, GString *output,
                                gpointer data)
{
    Request *request = data;
    CsDeadline deadline = { g_get_monotonic_time() + request->time_limit, stop };
    CsOrder order = request->order;
    CsCandidate made;

    /* Scrambled, so that neighbouring seeds don't give the same puzzles one place apart. */
    order.seed = cs_scramble(order.seed) + index;
    CsGenerateStatus status =
        cs_generate(solver, order, &made, request->time_limit > 0 ? cs_stop_at(&deadline) : stop,
                    (CsGenerateProgress){ 0 });

    if (status != CS_GENERATE_DONE) {
        g_atomic_int_compare_and_exchange(&request->status, CS_GENERATE_DONE, status);
        return FALSE;
    }
    request->puzzles[index] = cs_puzzle_new(&made.board);
    request->puzzles[index]->limit = MAX(made.path.length, CS_DEFAULT_LIMIT);
    if (request->shows_progress)
        g_printerr("%d/%d\r", g_atomic_int_add(&request->made, 1) + 1, request->count);
    return TRUE;
}

static void explain_impossible(const CsOrder *order)
{
    int fewest = order->throws.min;
    int most = cs_order_most_throws(*order);

    if (cs_order_check(*order) == CS_ORDER_TOO_SMALL)
        /* Translators: the first two numbers are a board's width and height. */
        cs_cli_message(ngettext("A board of %d × %d is too small to need %d throw",
                                "A board of %d × %d is too small to need %d throws", fewest),
                       order->width, order->height, fewest);
    else
        cs_cli_message(ngettext("No puzzle of %d throw has a difficulty above %d",
                                "No puzzle of %d throws has a difficulty above %d", most),
                       most, cs_difficulty_ceiling(most));
}

static CsExit explain_failure(const Request *request)
{
    const CsRange difficulty = request->order.difficulty;

    if (request->status == CS_GENERATE_STOPPED) {
        cs_cli_message("%s", _("Time ran out before every puzzle was made"));
        return CS_EXIT_OUT_OF_TIME;
    }
    if (request->status == CS_GENERATE_IMPOSSIBLE)
        explain_impossible(&request->order);
    else if (difficulty.min > 0 || difficulty.max < CS_MAX_DIFFICULTY)
        cs_cli_message("%s", _("No such puzzle was found. Try a wider range of difficulty or of "
                               "throws, or another size."));
    else
        cs_cli_message("%s", _("No such puzzle was found. Try fewer throws, another size or "
                               "another seed."));
    return CS_EXIT_USAGE;
}

static CsExit write_puzzles(const CsCollection *collection, Format format)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = format == FORMAT_JUDGE_TEXT
                                  ? cs_write_judge_text(collection, warnings, NULL, &error)
                                  : cs_write_collection(collection, NULL, &error);

    cs_cli_warn(warnings);
    if (bytes == NULL || !cs_cli_save("-", bytes, &error))
        return cs_cli_fail(error);
    return CS_EXIT_DONE;
}

static void parse_size(const char *text, CsOrder *order)
{
    GStrv sides = g_strsplit_set(text, "xX", -1);
    guint64 width = 0;
    guint64 height = 0;
    gboolean is_pair =
        g_strv_length(sides) == 2 &&
        g_ascii_string_to_unsigned(sides[0], 10, 1, CS_BOARD_MAX_SIDE, &width, NULL) &&
        g_ascii_string_to_unsigned(sides[1], 10, 1, CS_BOARD_MAX_SIDE, &height, NULL);

    g_strfreev(sides);
    if (!is_pair || !cs_board_size_is_valid((int)width, (int)height))
        cs_cli_usage_error(_("--size needs a width and a height such as 8x8, from two cells to "
                             "%dx%d, not “%s”"),
                           CS_BOARD_MAX_SIDE, CS_BOARD_MAX_SIDE, text);
    order->width = (int)width;
    order->height = (int)height;
}

/* One number, or two with a dash between them. */
static CsRange parse_range(const char *option, const char *text, CsRange allowed)
{
    if (text == NULL)
        return allowed;
    GStrv ends = g_strsplit(text, "-", 2);
    guint count = g_strv_length(ends);
    guint64 min = 0;
    guint64 max = 0;
    gboolean is_range =
        count > 0 &&
        g_ascii_string_to_unsigned(ends[0], 10, allowed.min, allowed.max, &min, NULL) &&
        g_ascii_string_to_unsigned(ends[count - 1], 10, min, allowed.max, &max, NULL);

    g_strfreev(ends);
    if (!is_range)
        cs_cli_usage_error(_("%s needs a number from %d to %d, or a rising range such as 6-11, not "
                             "“%s”"),
                           option, allowed.min, allowed.max, text);
    return (CsRange){ (int)min, (int)max };
}

static Request parse_request(int argc, char **argv)
{
    static const char *const formats[] = {
        [FORMAT_COLLECTION] = "curling", [FORMAT_JUDGE_TEXT] = "judge", NULL
    };
    static const char *const symmetries[] = { [CS_SYMMETRY_NONE] = "none",
                                              [CS_SYMMETRY_MIRROR] = "mirror",
                                              [CS_SYMMETRY_TURN] = "turn",
                                              NULL };
    g_autofree char *size = NULL;
    g_autofree char *throws = NULL;
    g_autofree char *difficulty = NULL;
    g_autofree char *symmetry = NULL;
    g_autofree char *count = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *format = NULL;
    g_autofree char *threads = NULL;
    g_autofree char *time_limit = NULL;
    gboolean unique = FALSE;
    const GOptionEntry entries[] = {
        CS_CLI_VALUE("size", &size, N_("The width and height, such as 8x8"), "WxH"),
        CS_CLI_VALUE("throws", &throws, N_("Need this many throws, such as 8 or 6-11"), "N[-M]"),
        CS_CLI_VALUE("difficulty", &difficulty, N_("Have this difficulty, such as 30-100"),
                     "N[-M]"),
        CS_CLI_VALUE("symmetry", &symmetry, N_("Lay the blocks out symmetrically"),
                     "none|mirror|turn"),
        CS_CLI_FLAG("unique", &unique, N_("Have only one shortest solution")),
        CS_CLI_VALUE("count", &count, N_("Make this many puzzles (default: 1)"), "K"),
        CS_CLI_SEED(&seed),
        CS_CLI_VALUE("format", &format, N_("Write a collection (the default) or judge text"),
                     "curling|judge"),
        CS_CLI_THREADS(&threads),
        CS_CLI_TIME_LIMIT(&time_limit),
        G_OPTION_ENTRY_NULL,
    };
    Request request = { 0 };

    if (cs_cli_parse_options(
            argc, argv, "--size WxH --throws N",
            _("Makes curling puzzles to order, and writes them to standard output."), entries) > 0)
        cs_cli_usage_error(_("“%s” is not an option"), argv[1]);
    if (size == NULL || throws == NULL)
        cs_cli_usage_error(_("Both --size and --throws are needed"));
    parse_size(size, &request.order);
    request.order.throws = parse_range("--throws", throws, (CsRange){ 1, CS_MAX_THROWS });
    request.order.difficulty = parse_range("--difficulty", difficulty, CS_ANY_DIFFICULTY);
    request.order.symmetry =
        cs_cli_choice_option("--symmetry", symmetry, symmetries, CS_SYMMETRY_NONE);
    request.order.unique = unique;
    request.order.seed = cs_cli_seed_option(seed);
    request.count = cs_cli_int_option("--count", count, 1, CS_MAX_PUZZLES, 1);
    request.format = cs_cli_choice_option("--format", format, formats, FORMAT_COLLECTION);
    request.threads = cs_cli_threads_option(threads);
    request.time_limit = cs_cli_time_limit_option(time_limit);
    request.shows_progress = request.count > 1 && isatty(STDERR_FILENO);
    return request;
}

CsExit cs_cli_generate(int argc, char **argv)
{
    Request request = parse_request(argc, argv);
    g_autofree CsPuzzle **puzzles = g_new0(CsPuzzle *, request.count);
    g_autoptr(CsCollection) collection = cs_collection_new();

    request.puzzles = puzzles;
    cs_pool_run(request.count, request.threads, generate_puzzle, &request);
    if (request.made > 0)
        g_printerr("\n");
    for (int i = 0; i < request.count; i++) {
        if (puzzles[i] != NULL)
            g_ptr_array_add(collection->puzzles, puzzles[i]);
    }
    if (request.status != CS_GENERATE_DONE)
        return explain_failure(&request);
    return write_puzzles(collection, request.format);
}
