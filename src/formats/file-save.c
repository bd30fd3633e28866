/* The new content goes to a file beside the old one, reaches the disk, and only then takes the old
 * one's place. */
#include "config.h"

#include "formats/file.h"

#include "formats/error.h"
#include "formats/file-replace.h"

#include <errno.h>
#include <glib/gi18n.h>

typedef struct {
    GFile *file;
    GBytes *bytes;
    const char *expected_etag;
    GCancellable *cancellable;
} Save;

static gboolean refuse(GIOErrorEnum code, const char *message, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, code, message);
    return FALSE;
}

/* The last chance to back out. A file that has gone holds nothing that could be lost. */
static gboolean confirm_replacing(gconstpointer data, GError **error)
{
    const Save *save = data;

    if (g_cancellable_set_error_if_cancelled(save->cancellable, error))
        return FALSE;
    if (save->expected_etag == NULL)
        return TRUE;

    g_autofree char *etag = NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) content = cs_file_load(save->file, &etag, save->cancellable, &cause);
    if (g_strcmp0(etag, save->expected_etag) == 0 ||
        g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return TRUE;
    if (content != NULL || g_error_matches(cause, CS_FORMAT_ERROR, CS_FORMAT_ERROR_TOO_LARGE))
        return refuse(G_IO_ERROR_WRONG_ETAG, _("Another program has changed the file"), error);
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean move(GFile *from, GFile *to, GError **error)
{
    return g_file_move(from, to, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, error);
}

/* Asked to overwrite, SFTP and MTP delete the old file first, and then may fail to move the new.
 * So the old one steps aside, under a name that shows, until the new one is in its place. */
static gboolean swap_in(GFile *staged, GFile *file, GFile *folder, GError **error)
{
    g_autofree char *name = g_strdup_printf("cornerstone-old-%08x", g_random_int());
    g_autoptr(GFile) aside = g_file_get_child(folder, name);
    g_autoptr(GError) cause = NULL;

    if (!move(file, aside, &cause) && g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return move(staged, file, error);

    gboolean is_aside = cause == NULL;
    if (is_aside && move(staged, file, &cause)) {
        g_file_delete(aside, NULL, NULL);
        return TRUE;
    }
    /* A move may have happened though its answer was lost. */
    if (move(aside, file, NULL) || !is_aside)
        return refuse(cause->code, cause->message, error);
    /* Translators: the first %s is the cause, such as "Connection is closed". */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("%s. The old file is now called “%s”"),
                cause->message, name);
    return FALSE;
}

/* For a location with no path, such as one on a server. */
static gboolean save_remote(const Save *save, GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(save->file);
    if (folder == NULL)
        return refuse(G_IO_ERROR_NOT_SUPPORTED, _("This location cannot hold a file"), error);

    g_autoptr(GFileInfo) old =
        g_file_query_info(save->file, "access::can-write,standard::type,unix::mode",
                          G_FILE_QUERY_INFO_NONE, save->cancellable, NULL);
    if (old != NULL && g_file_info_has_attribute(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
        !g_file_info_get_attribute_boolean(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("The file is read-only"), error);
    if (old != NULL && g_file_info_get_file_type(old) == G_FILE_TYPE_DIRECTORY)
        return cs_check_errno(EISDIR, error);

    g_autofree char *name = g_strdup_printf(CS_STAGING_PREFIX "%08x", g_random_int());
    g_autoptr(GFile) staged = g_file_get_child(folder, name);
    g_autoptr(GOutputStream) stream =
        G_OUTPUT_STREAM(g_file_create(staged, G_FILE_CREATE_NONE, save->cancellable, error));
    if (stream == NULL)
        return FALSE;
    if (old != NULL && g_file_info_has_attribute(old, G_FILE_ATTRIBUTE_UNIX_MODE))
        g_file_set_attribute_uint32(
            staged, G_FILE_ATTRIBUTE_UNIX_MODE,
            g_file_info_get_attribute_uint32(old, G_FILE_ATTRIBUTE_UNIX_MODE),
            G_FILE_QUERY_INFO_NONE, NULL, NULL);

    gsize size;
    const void *data = g_bytes_get_data(save->bytes, &size);
    if (g_output_stream_write_all(stream, data, size, NULL, save->cancellable, error) &&
        g_output_stream_close(stream, save->cancellable, error) && confirm_replacing(save, error) &&
        swap_in(staged, save->file, folder, error))
        return TRUE;

    g_output_stream_close(stream, NULL, NULL);
    g_file_delete(staged, NULL, NULL);
    return FALSE;
}

gboolean cs_file_save(GFile *file, GBytes *bytes, const char *expected_etag, char **new_etag,
                      GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(G_IS_FILE(file), FALSE);
    g_return_val_if_fail(bytes != NULL, FALSE);

    const Save save = { file, bytes, expected_etag, cancellable };
    const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
    gboolean saved = path != NULL ? cs_file_replace(path, bytes, confirm_replacing, &save, error)
                                  : save_remote(&save, error);

    if (new_etag != NULL)
        *new_etag = saved ? cs_file_etag(bytes) : NULL;
    if (!saved) {
        g_autofree char *name = cs_file_display_name(file);

        /* Translators: the cause follows. */
        g_prefix_error(error, _("Could not save “%s”: "), name);
    }
    return saved;
}

gboolean cs_file_make_parent(GFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    g_autofree char *name = g_filename_display_name(folder);

    if (cs_check_errno(g_mkdir_with_parents(folder, 0700) == 0 ? 0 : errno, error))
        return TRUE;
    /* Translators: the cause follows. */
    g_prefix_error(error, _("Could not make the folder “%s”: "), name);
    return FALSE;
}
