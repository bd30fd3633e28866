#include "config.h"

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/convert/join.h"
#include "cli/convert/overwrite.h"
#include "cli/options.h"
#include "formats/curling/text/cells.h"
#include "formats/curling/web/web-page.h"
#include "formats/curling/writer.h"
#include "render/curling/booklet.h"
#include "render/curling/picture.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <string.h>

/* A booklet and a page give targets unasked, so a hard board must not hold them up for long. */
#define TARGET_PATIENCE (2 * G_TIME_SPAN_SECOND)

/* In points. */
#define LETTER_WIDTH 612.0
#define LETTER_HEIGHT 792.0

typedef enum {
    FORMAT_CURLING,
    FORMAT_JUDGE,
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_HTML,
} Format;

static const char *const format_names[] = { "curling", "judge", "png", "svg", "pdf", "html", NULL };
static const char *const format_endings[] = { ".curling", ".txt",  ".png", ".svg",
                                              ".pdf",     ".html", NULL };

typedef struct {
    char **inputs;
    int input_count;
    const char *output;
    Format format;
    int puzzle; /* counted from 1, or 0 for all */
    gboolean solutions;
    gboolean no_solutions;
    gboolean force;
    CsBatchOptions batch;
} Settings;

static Format format_from_ending(const char *path)
{
    const char *ending = strrchr(path, '.');

    if (g_str_equal(path, "-"))
        return FORMAT_CURLING;
    for (int i = 0; ending != NULL && format_endings[i] != NULL; i++) {
        if (g_ascii_strcasecmp(ending, format_endings[i]) == 0)
            return (Format)i;
    }
    cs_cli_usage_error(
        _("“%s” must end in .curling, .txt, .png, .svg, .pdf or .html, unless --format "
          "says what to write"),
        path);
}

static Settings parse_settings(int argc, char **argv)
{
    Settings settings = { 0 };
    g_autofree char *format = NULL;
    g_autofree char *puzzle = NULL;
    g_autofree char *threads = NULL;
    g_autofree char *time_limit = NULL;
    const GOptionEntry entries[] = {
        CS_CLI_VALUE("format", &format, N_("Write this format, whatever the name"),
                     "curling|judge|png|svg|pdf|html"),
        CS_CLI_VALUE("puzzle", &puzzle, N_("Take only this puzzle, counted from 1"), "N"),
        CS_CLI_FLAG("solutions", &settings.solutions, N_("Draw the solutions")),
        CS_CLI_FLAG("no-solutions", &settings.no_solutions,
                    N_("Leave the solutions out of a web page")),
        CS_CLI_FLAG("force", &settings.force, N_("Replace OUT even if boards or texts are lost")),
        CS_CLI_THREADS(&threads),
        CS_CLI_TIME_LIMIT(&time_limit),
        G_OPTION_ENTRY_NULL,
    };
    int file_count = cs_cli_parse_options(
        argc, argv, _("IN… OUT"),
        _("Writes the puzzles of each IN in the format that the ending of OUT names: .curling,\n"
          ".txt (judge text), .png or .svg (one puzzle), .pdf (a booklet), or .html (a web page\n"
          "that plays). A file may be - for standard input or output."),
        entries);

    if (file_count < 2)
        cs_cli_usage_error(_("Two files are needed: one to read and one to write"));
    settings.inputs = argv + 1;
    settings.input_count = file_count - 1;
    settings.output = argv[file_count];
    settings.format = format != NULL
                          ? (Format)cs_cli_choice_option("--format", format, format_names, 0)
                          : format_from_ending(settings.output);
    settings.puzzle = cs_cli_int_option("--puzzle", puzzle, 1, CS_MAX_PUZZLES, 0);
    settings.batch.threads = cs_cli_threads_option(threads);
    settings.batch.time_limit = cs_cli_time_limit_option(time_limit);
    if (settings.solutions && settings.format <= FORMAT_JUDGE)
        cs_cli_usage_error(_("--solutions needs a picture or a booklet to draw them in"));
    if (settings.solutions && settings.no_solutions)
        cs_cli_usage_error(_("--solutions and --no-solutions exclude each other"));
    return settings;
}

/* The writer of judge text refuses drafts too, but can't say where in the input they are. The
 * puzzle that is picked counts from 1, and may be in another file. */
static gboolean check_complete(const CsReading *reading, int picked, GError **error)
{
    const GPtrArray *puzzles = reading->collection->puzzles;

    if (picked < 1 || (guint)picked > puzzles->len)
        return TRUE;

    const CsPuzzle *puzzle = puzzles->pdata[picked - 1];
    if (cs_check_board_complete(&puzzle->board, error))
        return TRUE;
    cs_error_locate(error, reading->name, picked, 0);
    return FALSE;
}

/* Gives a CsReading for each. */
static GPtrArray *read_inputs(const Settings *settings, GError **error)
{
    g_autoptr(GPtrArray) readings = g_ptr_array_new_with_free_func((GDestroyNotify)cs_reading_free);
    int count = 0;

    for (int i = 0; i < settings->input_count; i++) {
        CsReading *reading = cs_cli_read(settings->inputs[i], error);
        if (reading == NULL)
            return NULL;

        g_ptr_array_add(readings, reading);
        if (settings->format == FORMAT_JUDGE &&
            !(settings->puzzle == 0 ? cs_reading_check_complete(reading, error)
                                    : check_complete(reading, settings->puzzle - count, error)))
            return NULL;
        count += (int)reading->collection->puzzles->len;
        if (!cs_check_puzzle_count((guint)count, error))
            return NULL;
    }
    return g_steal_pointer(&readings);
}

/* Drops the puzzles that are not to be written. Fails, saying why, if that leaves none to draw. */
static gboolean pick_puzzles(GPtrArray *puzzles, const Settings *settings)
{
    gboolean is_picture = settings->format == FORMAT_PNG || settings->format == FORMAT_SVG;
    guint number = settings->puzzle > 0 ? (guint)settings->puzzle : 1;

    if (settings->puzzle == 0 && !is_picture)
        return TRUE;
    if (number > puzzles->len) {
        cs_cli_message(ngettext("There is no puzzle %u: the file has %u puzzle",
                                "There is no puzzle %u: the file has %u puzzles", puzzles->len),
                       number, puzzles->len);
        return FALSE;
    }
    if (settings->puzzle == 0 && puzzles->len > 1)
        cs_cli_message(
            _("warning: %s"),
            _("A picture holds one puzzle, so this is the first; --puzzle picks another"));

    g_ptr_array_set_size(puzzles, (int)number);
    g_ptr_array_remove_range(puzzles, 0, number - 1);
    return TRUE;
}

static gboolean keep_key(guint index, const CsAnswer *answer, gint64 microseconds, gpointer data)
{
    CsAnswerKey *keys = data;

    /* An unproven path would pass for the solution. */
    if (answer->result.status == CS_SOLVE_SOLVED)
        keys[index] = (CsAnswerKey){ answer->result.path, answer->difficulty != CS_NOT_RATED,
                                     MAX(answer->difficulty, 0) };
    return TRUE;
}

/* Returns FALSE if a solution that was asked for ran out of time. */
static gboolean find_keys(const GPtrArray *puzzles, const Settings *settings, CsAnswerKey *keys)
{
    CsBatchOptions batch = settings->batch;
    gboolean is_page = settings->format == FORMAT_HTML;

    batch.rate = settings->format == FORMAT_PDF || is_page;
    if (!settings->solutions && batch.time_limit == 0)
        batch.time_limit = TARGET_PATIENCE;
    if (!settings->solutions && !batch.rate)
        return TRUE;

    gboolean is_asked = settings->solutions || (is_page && settings->batch.time_limit > 0);
    return cs_batch_solve(puzzles, &batch, keep_key, keys) || !is_asked;
}

/* A page holds every puzzle, so its maker should know which will disappoint a player. */
static void warn_of_unplayable(const GPtrArray *puzzles, const CsAnswerKey *keys)
{
    int drafts = 0;
    int unsolved = 0;
    guint first_draft = 0;
    guint first_unsolved = 0;

    for (guint i = puzzles->len; i > 0; i--) {
        if (!cs_board_is_complete(&((const CsPuzzle *)puzzles->pdata[i - 1])->board)) {
            drafts++;
            first_draft = i;
        } else if (keys[i - 1].path.length == 0) {
            unsolved++;
            first_unsolved = i;
        }
    }
    if (drafts > 0)
        cs_cli_message(
            ngettext("warning: The page has %d draft (number %u), which can’t be played",
                     "warning: The page has %d drafts (from number %u), which can’t be played",
                     drafts),
            drafts, first_draft);
    if (unsolved > 0)
        cs_cli_message(
            ngettext(
                "warning: The page has %d puzzle (number %u) for which no solution was found",
                "warning: The page has %d puzzles (from number %u) for which no solution was found",
                unsolved),
            unsolved, first_unsolved);
}

/* GTK chooses the window's paper by the same setting. */
static gboolean prefers_letter_paper(void)
{
#ifdef __GLIBC__
    enum {
        LETTER_WIDTH_MM = 216
    };
    /* The number lies in the pointer's first bytes. */
    union {
        const char *pointer;
        unsigned number;
    } width = { nl_langinfo(_NL_PAPER_WIDTH) };

    return width.number == LETTER_WIDTH_MM;
#else
    return FALSE;
#endif
}

static GBytes *encode(const CsCollection *collection, const CsAnswerKey *keys,
                      const Settings *settings, GError **error)
{
    Format format = settings->format;

    if (format == FORMAT_CURLING)
        return cs_write_collection(collection, NULL, error);

    if (format == FORMAT_JUDGE) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        GBytes *bytes = cs_write_judge_text(collection, warnings, NULL, error);

        cs_cli_warn(warnings);
        return bytes;
    }
    if (format == FORMAT_HTML) {
        warn_of_unplayable(collection->puzzles, keys);
        return cs_write_web_page(collection, keys, !settings->no_solutions, NULL, error);
    }
    if (format == FORMAT_PDF) {
        gboolean letter = prefers_letter_paper();
        g_autoptr(CsBooklet) booklet = cs_booklet_new(collection, keys, settings->solutions,
                                                      letter ? LETTER_WIDTH : CS_A4_WIDTH,
                                                      letter ? LETTER_HEIGHT : CS_A4_HEIGHT);

        return cs_booklet_render_pdf(booklet, NULL, NULL, NULL, error);
    }
    return cs_picture_render(collection->puzzles->pdata[0], &keys->path,
                             format == FORMAT_PNG ? CS_PICTURE_PNG : CS_PICTURE_SVG, error);
}

static CsExit write_puzzles(const CsCollection *collection, const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    g_autofree CsAnswerKey *keys = g_new0(CsAnswerKey, collection->puzzles->len);
    gboolean in_time = find_keys(collection->puzzles, settings, keys);
    g_autoptr(GBytes) bytes = encode(collection, keys, settings, &error);

    if (bytes == NULL) {
        g_autofree char *name = g_filename_display_name(settings->output);

        g_prefix_error(&error, _("Could not save “%s”: "), name);
        return cs_cli_fail(error);
    }
    if (!cs_cli_save(settings->output, bytes, &error))
        return cs_cli_fail(error);
    if (in_time)
        return CS_EXIT_DONE;
    cs_cli_message(_("Time ran out, so some solutions are not drawn"));
    return CS_EXIT_OUT_OF_TIME;
}

static CsOutputKind output_kind(Format format)
{
    if (format == FORMAT_CURLING)
        return CS_OUTPUT_COLLECTION;
    if (format == FORMAT_JUDGE)
        return CS_OUTPUT_JUDGE_TEXT;
    return format == FORMAT_HTML ? CS_OUTPUT_PAGE : CS_OUTPUT_PICTURE;
}

CsExit cs_cli_convert(int argc, char **argv)
{
    const Settings settings = parse_settings(argc, argv);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) readings = read_inputs(&settings, &error);

    if (readings == NULL || !cs_cli_check_output(settings.output, &error))
        return cs_cli_fail(error);

    g_autoptr(CsCollection) collection = cs_cli_join(readings);
    const CsConversion conversion = { settings.inputs, readings, settings.output,
                                      output_kind(settings.format), collection };

    if (!pick_puzzles(collection->puzzles, &settings) ||
        !(settings.force || cs_cli_may_overwrite(&conversion)))
        return CS_EXIT_USAGE;
    return write_puzzles(collection, &settings);
}
