/* Stands in for libFuzzer: gives a target each file in a folder, once. */
#include "fuzz/fuzz.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    LLVMFuzzerInitialize(&argc, &argv);

    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
    int count = 0;
    g_assert_nonnull(folder);

    for (const char *name; (name = g_dir_read_name(folder)) != NULL; count++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *data = NULL;
        gsize size;

        g_print("%s\n", name);
        g_assert_true(g_file_get_contents(path, &data, &size, NULL));
        LLVMFuzzerTestOneInput((const uint8_t *)data, size);
    }
    g_assert_cmpint(count, >, 0);
    return 0;
}
