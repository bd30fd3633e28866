#include "model/curling/export-job.h"
#include "model/curling/good-path.h"
#include "render/curling/booklet.h"
#include "support/curling-boards.h"

#include <glib/gstdio.h>

/* A puzzle that takes three throws, a draft, and one with no solution. */
static CsCollection *make_collection(void)
{
    static const char *const rows[] = { "G#S.#", "S.#", "S#G" };
    CsCollection *collection = cs_collection_new();

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CsBoard board = cs_test_board(rows[i]);
        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&board));
    }
    return collection;
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

/* What the file holds afterwards, or NULL if there is none. */
static GBytes *export(CsExportFormat format, gboolean with_solutions, CsProgress *progress,
                      GError **error)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "export", NULL);
    g_autoptr(GAsyncResult) result = NULL;
    CsExport order = { make_collection(), format, with_solutions, CS_A4_WIDTH, CS_A4_HEIGHT };

    cs_save_async(NULL, file, NULL, cs_export_content(order), G_CANCELLABLE(progress), keep_result,
                  (gpointer)&result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    cs_save_finish(result, NULL, error);

    GBytes *written = g_file_load_bytes(file, NULL, NULL, NULL);
    g_file_delete(file, NULL, NULL);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    return written;
}

static void test_paths(void)
{
    g_autoptr(CsCollection) collection = make_collection();
    g_autoptr(CsProgress) progress = cs_progress_new();
    g_autofree CsPath *paths = cs_find_good_paths(collection, progress, 0.5);

    cs_assert_same_path(&paths[0], &(CsPath){ 3, { CS_RIGHT, CS_LEFT, CS_LEFT } });
    g_assert_cmpint(paths[1].length, ==, 0);
    g_assert_cmpint(paths[2].length, ==, 0);
    g_assert_cmpfloat(cs_progress_get_fraction(progress), ==, 0.5);
}

static void test_formats(void)
{
    static const char *const signatures[] = {
        [CS_EXPORT_PNG] = "\x89PNG",
        [CS_EXPORT_SVG] = "<?xm",
        [CS_EXPORT_PDF] = "%PDF",
    };

    for (int format = CS_EXPORT_PNG; format <= CS_EXPORT_PDF; format++) {
        g_autoptr(CsProgress) progress = cs_progress_new();
        g_autoptr(GBytes) plain = export(format, FALSE, progress, NULL);
        g_autoptr(GBytes) solved = export(format, TRUE, progress, NULL);

        g_assert_cmpmem(g_bytes_get_data(solved, NULL), 4, signatures[format], 4);
        g_assert_cmpuint(g_bytes_get_size(solved), >, g_bytes_get_size(plain));
    }
}

static void test_cancelled_export_writes_nothing(void)
{
    g_autoptr(CsProgress) progress = cs_progress_new();
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(G_CANCELLABLE(progress));

    g_autoptr(GBytes) written = export(CS_EXPORT_PDF, TRUE, progress, &error);
    g_assert_null(written);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/paths", test_paths);
    g_test_add_func("/export/formats", test_formats);
    g_test_add_func("/export/cancelled-export-writes-nothing",
                    test_cancelled_export_writes_nothing);
    return g_test_run();
}
