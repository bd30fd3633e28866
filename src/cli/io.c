#include "config.h"

#include "cli/io.h"

#include "formats/file.h"

#include <errno.h>
#include <gio/gunixmounts.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The errno of the first failed write. stdio remembers only that there was one. */
static int output_failure;

void cs_cli_message(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* Names of files and words of the command line may hold a terminal's escape codes. */
    g_autofree char *printable = cs_text_printable(message);
    fprintf(stderr, "%s: %s\n", CS_CLI_NAME, printable);
}

CsExit cs_cli_fail(const GError *error)
{
    cs_cli_message("%s", error->message);
    return CS_EXIT_FAILED;
}

void cs_cli_warn(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        cs_cli_message(_("warning: %s"), (const char *)warnings->pdata[i]);
}

CsReading *cs_cli_read(const char *path, GError **error)
{
    gboolean is_stdin = g_str_equal(path, "-");
    g_autofree char *name =
        is_stdin ? g_strdup(_("standard input")) : g_filename_display_name(path);
    g_autoptr(GBytes) bytes =
        is_stdin ? cs_file_load_fd(STDIN_FILENO, name, error) : cs_file_load_path(path, error);
    if (bytes == NULL)
        return NULL;

    CsReading *reading = cs_read_puzzles(bytes, name, NULL, error);
    if (reading != NULL)
        cs_cli_warn(reading->warnings);
    return reading;
}

GPtrArray *cs_cli_read_complete(int count, char **paths, GError **error)
{
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)cs_puzzle_unref);

    for (int i = 0; i < MAX(count, 1); i++) {
        g_autoptr(CsReading) reading = cs_cli_read(count > 0 ? paths[i] : "-", error);

        if (reading == NULL || !cs_reading_check_complete(reading, error))
            return NULL;

        const GPtrArray *found = reading->collection->puzzles;
        for (guint j = 0; j < found->len; j++)
            g_ptr_array_add(puzzles, cs_puzzle_ref(found->pdata[j]));
    }
    return g_steal_pointer(&puzzles);
}

static gboolean note_output(gboolean succeeded)
{
    if (!succeeded && output_failure == 0)
        output_failure = errno != 0 ? errno : EIO;
    return output_failure == 0;
}

gboolean cs_cli_print(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    int count = vprintf(format, arguments);
    va_end(arguments);
    return note_output(count >= 0);
}

gboolean cs_cli_write(const void *data, gsize size)
{
    return note_output(size == 0 || fwrite(data, 1, size, stdout) == size);
}

gboolean cs_cli_flush(void)
{
    return note_output(fflush(stdout) == 0 && !ferror(stdout));
}

/* The file, or the nearest folder above it that exists, with no links in its path. */
static char *find_existing(const char *path)
{
    g_autofree char *nearest = g_canonicalize_filename(path, NULL);
    char *real;

    while ((real = realpath(nearest, NULL)) == NULL) {
        g_autofree char *missing = nearest;

        nearest = g_path_get_dirname(missing);
    }
    return real;
}

static gboolean is_on_device_of(const char *path, const char *other)
{
    struct stat first;
    struct stat second;

    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev;
}

/* A sandbox's / and /dev are its own, and Flatpak lends it others, such as /tmp, from .flatpak. A
 * new file beside one that the portal has lent is the portal's to delete. */
static gboolean would_vanish(const char *path)
{
    g_autofree char *real = find_existing(path);
    g_autoptr(GUnixMountEntry) mount = g_unix_mount_for(real, NULL);
    const char *origin = mount != NULL ? g_unix_mount_get_root_path(mount) : NULL;

    if (origin != NULL && g_str_equal(g_unix_mount_get_fs_type(mount), "fuse.portal"))
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    return is_on_device_of(real, "/") || is_on_device_of(real, "/dev") ||
           (origin != NULL && strstr(origin, "/.flatpak/") != NULL);
}

gboolean cs_cli_check_output(const char *path, GError **error)
{
    if (!g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS) || g_str_equal(path, "-") ||
        cs_file_is_stream(path) || !would_vanish(path))
        return TRUE;

    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                _("“%s” would vanish with the sandbox. Let it see the folder, as with flatpak run "
                  "--filesystem=\"$PWD\", or give - as the file and redirect the output"),
                name);
    return FALSE;
}

gboolean cs_cli_save(const char *path, GBytes *bytes, GError **error)
{
    if (g_str_equal(path, "-")) {
        cs_cli_write(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        return TRUE;
    }

    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    return cs_cli_check_output(path, error) && cs_file_save(file, bytes, NULL, NULL, NULL, error);
}

CsExit cs_cli_finish(CsExit status)
{
    /* With nothing left to write, it does no harm if standard output was never open. */
    if (cs_cli_flush() && note_output(fclose(stdout) == 0 || errno == EBADF))
        return status;
    cs_cli_message(_("Could not write to standard output: %s"), g_strerror(output_failure));
    return CS_EXIT_FAILED;
}
