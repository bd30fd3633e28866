#include "model/curling/export/export.h"
#include "model/progress.h"
#include "support/curling-boards.h"
#include "support/main-loop.h"

#include <glib/gstdio.h>

static const CsPaper a4 = { CS_A4_WIDTH, CS_A4_HEIGHT };

/* A puzzle that takes three throws, a draft, one with no solution, and one that takes one. */
static CsExport *export_new(guint current, const GArray *selected)
{
    static const char *const rows[] = { "G#S.#", "S.#", "S#G", "S.G" };
    CsCollection *collection = cs_collection_new();

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CsBoard board = cs_test_board(rows[i]);
        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&board));
    }
    return cs_export_new(collection, current, selected, a4);
}

/* The answers of the puzzles that go in, as digits. */
static void assert_answers(CsExport *export, const char *expected)
{
    g_autoptr(GString) answers = g_string_new(NULL);

    RUN_UNTIL(!cs_test_flag(export, "solving"));

    const CsExportOutput *output = cs_export_get_output(export);

    for (guint i = 0; output != NULL && i < output->keys->len; i++)
        g_string_append_c(answers, '0' + g_array_index(output->keys, CsAnswerKey, i).path.length);
    g_assert_cmpstr(answers->str, ==, expected);
    g_assert_cmpint(cs_test_flag(export, "ready"), ==, *expected != '\0');
}

static void assert_text(CsExport *export, const char *property, const char *expected)
{
    g_autofree char *text = NULL;

    g_object_get(export, property, &text, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static int count_pages(CsExport *export)
{
    int pages;

    g_object_get(export, "pages", &pages, NULL);
    return pages;
}

/* What the file holds afterwards, or NULL if there is none. */
static GBytes *save(CsExport *export, CsProgress *progress, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "export", NULL);
    g_autoptr(GAsyncResult) result = NULL;

    RUN_UNTIL(cs_test_flag(export, "ready"));
    cs_save_async(NULL, file, NULL, cs_export_output_content(cs_export_get_output(export)),
                  G_CANCELLABLE(progress), cs_keep_result, (gpointer)&result);
    RUN_UNTIL(result != NULL);
    cs_save_finish(result, NULL, error);

    GBytes *written = g_file_load_bytes(file, NULL, NULL, NULL);
    g_file_delete(file, NULL, NULL);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    return written;
}

/* A job holds its model until it is over. */
static void release(CsExport *export)
{
    g_object_add_weak_pointer(G_OBJECT(export), (gpointer *)&export);
    cs_export_stop(export);
    g_object_unref(export);
    RUN_UNTIL(export == NULL);
}

static void test_unfinished_puzzles_are_left_out(void)
{
    CsExport *export = export_new(1, NULL);

    assert_answers(export, "31");
    g_assert_true(g_array_index(cs_export_get_output(export)->keys, CsAnswerKey, 0).is_rated);
    assert_text(export, "left-out", "Left out: 1 draft, 1 puzzle with no solution");
    g_object_set(export, "unfinished", TRUE, NULL);
    assert_answers(export, "3001");
    assert_text(export, "left-out", "Included: 1 draft, 1 puzzle with no solution");

    g_object_set(export, "unfinished", FALSE, "scope", CS_EXPORT_CURRENT, NULL);
    assert_answers(export, "");
    assert_text(export, "left-out", "Left out: 1 draft");

    g_object_set(export, "format", CS_EXPORT_PNG, NULL);
    assert_answers(export, "0");
    assert_text(export, "left-out", NULL);
    release(export);
}

static void test_a_selection_is_offered_first(void)
{
    g_autoptr(GArray) selected = g_array_new(FALSE, FALSE, sizeof(guint));

    g_array_append_vals(selected, (guint[]){ 2, 3 }, 2);

    CsExport *export = export_new(2, selected);

    assert_answers(export, "1");
    g_object_set(export, "scope", CS_EXPORT_CURRENT, "scope", CS_EXPORT_ALL, NULL);
    assert_answers(export, "31");
    release(export);
}

static void test_paging_the_preview(void)
{
    CsExport *export = export_new(0, NULL);

    g_object_set(export, "format", CS_EXPORT_PDF, NULL);
    RUN_UNTIL(count_pages(export) == 2);
    assert_text(export, "summary", "2 puzzles, page 1 of 2");
    cs_export_turn_page(export, -1);
    assert_text(export, "summary", "2 puzzles, page 2 of 2");
    g_object_set(export, "solutions", FALSE, NULL);
    RUN_UNTIL(count_pages(export) == 1);
    assert_text(export, "summary", "2 puzzles");
    release(export);
}

static void test_formats(void)
{
    static const char *const signatures[] = {
        [CS_EXPORT_WEB] = "<!do",
        [CS_EXPORT_PDF] = "%PDF",
        [CS_EXPORT_PNG] = "\x89PNG",
        [CS_EXPORT_SVG] = "<?xm",
    };

    for (int format = CS_EXPORT_WEB; format <= CS_EXPORT_SVG; format++) {
        CsExport *export = export_new(0, NULL);
        g_autoptr(CsProgress) progress = cs_progress_new();

        g_object_set(export, "format", format, NULL);
        g_assert_cmpint(cs_test_flag(export, "solutions"), ==, format <= CS_EXPORT_PDF);
        g_object_set(export, "solutions", FALSE, NULL);

        g_autoptr(GBytes) plain = save(export, progress, NULL);

        g_object_set(export, "solutions", TRUE, NULL);

        g_autoptr(GBytes) solved = save(export, progress, NULL);

        g_assert_cmpint(g_ascii_strncasecmp(g_bytes_get_data(solved, NULL), signatures[format], 4),
                        ==, 0);
        g_assert_cmpuint(g_bytes_get_size(solved), >, g_bytes_get_size(plain));
        release(export);
    }
}

static void test_cancelled_export_writes_nothing(void)
{
    CsExport *export = export_new(0, NULL);
    g_autoptr(CsProgress) progress = cs_progress_new();
    g_autoptr(GError) error = NULL;

    g_object_set(export, "format", CS_EXPORT_PDF, NULL);
    g_cancellable_cancel(G_CANCELLABLE(progress));

    g_autoptr(GBytes) written = save(export, progress, &error);

    g_assert_null(written);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    release(export);
}

static void test_judge_text_takes_every_complete_board(void)
{
    CsExport *export = export_new(0, NULL);
    const char *expected = "5 1\n3 1 2 0 1\n3 1\n2 1 3\n3 1\n2 0 3\n0 0";

    g_object_set(export, "unfinished", TRUE, "format", CS_EXPORT_JUDGE_TEXT, NULL);
    g_assert_false(cs_test_flag(export, "solving"));
    assert_text(export, "warnings", "Left out: 1 draft");
    assert_text(export, "excerpt", expected);

    g_autoptr(CsProgress) progress = cs_progress_new();
    g_autoptr(GBytes) written = save(export, progress, NULL);

    g_assert_cmpmem(g_bytes_get_data(written, NULL), g_bytes_get_size(written) - 1, expected,
                    strlen(expected));
    release(export);
}

static void note_width(GString *widths, const CsPuzzle *puzzle)
{
    g_string_append_printf(widths, "%d", puzzle->board.width);
}

static void raise_flag(gboolean *flag)
{
    *flag = TRUE;
}

static void wait_for_preview(CsExport *export)
{
    gboolean has_changed = FALSE;
    gulong handler =
        g_signal_connect_swapped(export, "notify::preview", G_CALLBACK(raise_flag), &has_changed);

    RUN_UNTIL(has_changed);
    g_signal_handler_disconnect(export, handler);
}

static void test_a_sight_of_a_solution_is_told(void)
{
    g_autoptr(GString) widths = g_string_new(NULL);
    g_autoptr(CsExport) export = export_new(3, NULL);

    g_signal_connect_swapped(export, "gave-away", G_CALLBACK(note_width), widths);
    wait_for_preview(export);
    cs_export_output_unref(cs_export_confirm(export));
    g_object_set(export, "format", CS_EXPORT_PDF, NULL);
    wait_for_preview(export);
    g_assert_cmpstr(widths->str, ==, "");

    cs_export_turn_page(export, -1);
    wait_for_preview(export);
    g_assert_cmpstr(widths->str, ==, "53");
    cs_export_output_unref(cs_export_confirm(export));
    g_assert_cmpstr(widths->str, ==, "5353");

    g_object_set(export, "format", CS_EXPORT_PNG, NULL);
    wait_for_preview(export);
    g_assert_cmpstr(widths->str, ==, "5353");
    g_object_set(export, "solutions", TRUE, NULL);
    RUN_UNTIL(widths->len > 4);
    g_assert_cmpstr(widths->str, ==, "53533");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/unfinished-puzzles-are-left-out",
                    test_unfinished_puzzles_are_left_out);
    g_test_add_func("/export/a-selection-is-offered-first", test_a_selection_is_offered_first);
    g_test_add_func("/export/paging-the-preview", test_paging_the_preview);
    g_test_add_func("/export/judge-text-takes-every-complete-board",
                    test_judge_text_takes_every_complete_board);
    g_test_add_func("/export/formats", test_formats);
    g_test_add_func("/export/cancelled-export-writes-nothing",
                    test_cancelled_export_writes_nothing);
    g_test_add_func("/export/a-sight-of-a-solution-is-told", test_a_sight_of_a_solution_is_told);
    return g_test_run();
}
