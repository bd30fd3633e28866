#include "config.h"

#include "formats/file.h"

#include "formats/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* The first buffer for input of unknown size: what a pipe holds. */
    FIRST_CAPACITY = 64 * 1024,
};

/* Returns the number of bytes read, 0 at the end, or -1. */
typedef gssize (*ReadFunc)(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                           GError **error);

static void set_from_errno(GError **error)
{
    int code = errno;

    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
}

static gssize read_fd(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                      GError **error)
{
    const int *fd = source;

    while (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
        /* A pipe may stay silent for ever, so wait for the cancellable too. */
        GPollFD waits[] = { { .fd = *fd, .events = G_IO_IN }, { .fd = -1 } };
        gboolean watching = g_cancellable_make_pollfd(cancellable, &waits[1]);

        g_poll(waits, G_N_ELEMENTS(waits), -1);
        if (watching)
            g_cancellable_release_fd(cancellable);
        if (waits[0].revents == 0)
            continue;

        gssize count = read(*fd, buffer, size);
        if (count >= 0)
            return count;
        if (errno != EINTR && errno != EAGAIN) {
            set_from_errno(error);
            break;
        }
    }
    return -1;
}

static gssize read_stream(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                          GError **error)
{
    return g_input_stream_read(source, buffer, size, cancellable, error);
}

/* The expected size is only a hint: files grow, and pipes have none. */
static GBytes *read_all(ReadFunc read_some, gpointer source, guint64 expected_size,
                        GCancellable *cancellable, GError **error)
{
    if (!cs_check_file_size(expected_size, error))
        return NULL;

    gsize capacity = expected_size > 0 ? expected_size + 1 : FIRST_CAPACITY;
    g_autofree char *data = g_malloc(capacity);
    gsize size = 0;
    gssize count;

    while ((count = read_some(source, data + size, capacity - size, cancellable, error)) > 0) {
        size += (gsize)count;
        if (!cs_check_file_size(size, error))
            return NULL;
        if (size == capacity) {
            capacity = MIN(2 * capacity, (gsize)CS_MAX_FILE_SIZE + 1);
            data = g_realloc(data, capacity);
        }
    }
    return count == 0 ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}

static GBytes *load_fd(int fd, GCancellable *cancellable, GError **error)
{
    struct stat status;

    if (fstat(fd, &status) != 0) {
        set_from_errno(error);
        return NULL;
    }
    return read_all(read_fd, &fd, S_ISREG(status.st_mode) ? (guint64)status.st_size : 0,
                    cancellable, error);
}

static GBytes *load_path(const char *path, GCancellable *cancellable, GError **error)
{
    /* Opening a named pipe would otherwise wait for a writer, and could not be cancelled. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);

    if (fd < 0) {
        set_from_errno(error);
        return NULL;
    }

    GBytes *bytes = load_fd(fd, cancellable, error);
    close(fd);
    return bytes;
}

static GBytes *load_remote(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (stream == NULL)
        return NULL;

    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);
    guint64 size =
        info != NULL ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
    return read_all(read_stream, stream, size, cancellable, error);
}

static GBytes *name_failure(GBytes *bytes, const char *name, GError **error)
{
    if (bytes == NULL)
        /* Translators: the cause follows. */
        g_prefix_error(error, _("Could not read “%s”: "), name);
    return bytes;
}

char *cs_file_display_name(GFile *file)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);

    g_autofree char *base = g_file_get_basename(file);
    return base != NULL ? g_filename_display_name(base) : g_file_get_uri(file);
}

char *cs_file_etag(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

GBytes *cs_file_load(GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);

    g_autofree char *name = cs_file_display_name(file);
    const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
    GBytes *bytes =
        path != NULL ? load_path(path, cancellable, error) : load_remote(file, cancellable, error);

    if (etag != NULL)
        *etag = bytes != NULL ? cs_file_etag(bytes) : NULL;
    return name_failure(bytes, name, error);
}

GBytes *cs_file_load_path(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *name = g_filename_display_name(path);
    return name_failure(load_path(path, NULL, error), name, error);
}

GBytes *cs_file_load_fd(int fd, const char *name, GError **error)
{
    g_return_val_if_fail(name != NULL, NULL);

    return name_failure(load_fd(fd, NULL, error), name, error);
}
