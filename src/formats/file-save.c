/* The new content goes to a file beside the old one, reaches the disk, and only then takes the old
 * one's place. GLib's own ways fall short: g_file_replace_contents() installs a partial file on a
 * full disk, and g_file_set_contents_full() replaces links, modes and read-only files. */
#include "config.h"

#include "formats/file.h"

#include "formats/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define STAGING_PREFIX ".cornerstone-"

enum {
    MAX_LINK_HOPS = 40, /* as in Linux */
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 07777,
    WRITE_BITS = 0222,
};

typedef struct {
    GFile *file;
    GBytes *bytes;
    const char *expected_etag;
    GCancellable *cancellable;
} Save;

/* Takes an errno value, where 0 is success. So do the helpers that return an int. */
static gboolean check(int code, GError **error)
{
    if (code != 0)
        g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
    return code == 0;
}

static gboolean refuse(GIOErrorEnum code, const char *message, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, code, message);
    return FALSE;
}

/* The last chance to back out. A file that has gone holds nothing that could be lost. */
static gboolean confirm_replacing(const Save *save, GError **error)
{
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

static int write_all(int fd, GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize done = 0; done < size;) {
        gssize count = write(fd, data + done, size - done);

        if (count >= 0)
            done += (gsize)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static int flush_to_disk(int fd)
{
    /* EINVAL is from a file system that has no such thing. */
    return fsync(fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* Network file systems report a failed write as late as this. */
static int close_after(int code, int fd)
{
    return close(fd) == 0 || code != 0 ? code : errno;
}

/* Writing past the process's limit would raise SIGXFSZ, which kills. */
static int check_size_limit(GBytes *bytes)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && g_bytes_get_size(bytes) > limit.rlim_cur)
        return EFBIG;
    return 0;
}

/* Unlike realpath(), this also follows a link to a file that doesn't exist yet. */
static char *follow_links(const char *path)
{
    char *current = g_strdup(path);

    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (target == NULL)
            break;

        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

/* As far as allowed: only root may give a file away, and some file systems have no modes. */
static void copy_ownership(int fd, const struct stat *old)
{
    mode_t mode = old->st_mode & PERMISSION_BITS;

    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_ISGID;
    fchmod(fd, mode);
}

/* Fills in the template. Leaves no file behind if it fails. */
static int stage(char *template, GBytes *bytes, const struct stat *old)
{
    int mode = old != NULL ? (int)(old->st_mode & NEW_FILE_MODE) : NEW_FILE_MODE;
    int fd = g_mkstemp_full(template, O_WRONLY | O_CLOEXEC, mode);
    if (fd < 0)
        return errno;

    int code = write_all(fd, bytes);
    if (old != NULL)
        copy_ownership(fd, old);
    code = close_after(code != 0 ? code : flush_to_disk(fd), fd);
    if (code != 0)
        g_unlink(template);
    return code;
}

static gboolean rename_into_place(const char *staged, const char *path, GError **error)
{
    if (g_rename(staged, path) != 0) {
        check(errno, error);
        g_unlink(staged);
        return FALSE;
    }

    /* Makes the rename outlast a power cut. It has happened, so a failure here is no error. */
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (fd >= 0)
        close_after(flush_to_disk(fd), fd);
    return TRUE;
}

/* Claims the room that the file will grow by, so that overwriting it cannot run out. */
static int reserve(int fd, off_t old_size, off_t new_size)
{
    int code = new_size > old_size ? posix_fallocate(fd, old_size, new_size - old_size) : 0;

    return code != 0 && ftruncate(fd, old_size) != 0 ? errno : code;
}

/* A rename would part a file from its other hard links, so it is overwritten, and the staged file
 * stays until that is done. */
static gboolean overwrite(const char *staged, const char *path, GBytes *bytes, off_t old_size,
                          GError **error)
{
    off_t size = (off_t)g_bytes_get_size(bytes);
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    int code = fd < 0 ? errno : reserve(fd, old_size, size);
    gboolean touched = code == 0;

    if (code == 0)
        code = write_all(fd, bytes);
    if (code == 0)
        code = ftruncate(fd, size) == 0 ? flush_to_disk(fd) : errno;
    if (fd >= 0)
        code = close_after(code, fd);

    if (code != 0 && touched) {
        g_autofree char *name = g_filename_display_name(staged);

        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code),
                    /* Translators: the first %s is the cause, such as "Input/output error". */
                    _("%s. The new content is in “%s”"), g_strerror(code), name);
        return FALSE;
    }
    g_unlink(staged);
    return check(code, error);
}

/* The old status is NULL for a new file. */
static gboolean save_regular(const Save *save, const char *path, const struct stat *old,
                             GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *staged = g_build_filename(folder, STAGING_PREFIX "XXXXXX", NULL);

    /* The mode is looked at too because access() lets root write to anything. */
    if (old != NULL && ((old->st_mode & WRITE_BITS) == 0 || g_access(path, W_OK) != 0))
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("The file is read-only"), error);
    if (!check(check_size_limit(save->bytes), error))
        return FALSE;

    int code = stage(staged, save->bytes, old);
    if (code == ENOENT)
        return refuse(G_IO_ERROR_NOT_FOUND, _("Its folder does not exist"), error);
    if (code == EACCES)
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("Its folder is read-only"), error);
    if (!check(code, error))
        return FALSE;

    if (!confirm_replacing(save, error)) {
        g_unlink(staged);
        return FALSE;
    }
    if (old != NULL && old->st_nlink > 1)
        return overwrite(staged, path, save->bytes, old->st_size, error);
    return rename_into_place(staged, path, error);
}

/* A device or a pipe has no content to keep, and must not be replaced by a file. */
static int write_through(const char *path, GBytes *bytes)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

    return fd < 0 ? errno : close_after(write_all(fd, bytes), fd);
}

static gboolean save_local(const Save *save, const char *path, GError **error)
{
    struct stat old;
    gboolean exists = stat(path, &old) == 0;

    if (!exists && errno != ENOENT)
        return check(errno, error);
    if (exists && !S_ISREG(old.st_mode))
        return check(write_through(path, save->bytes), error);

    g_autofree char *target = follow_links(path);
    return save_regular(save, target, exists ? &old : NULL, error);
}

/* The same steps for a location with no path, such as one on a server. */
static gboolean save_remote(const Save *save, GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(save->file);
    if (folder == NULL)
        return refuse(G_IO_ERROR_NOT_SUPPORTED, _("This location cannot hold a file"), error);

    g_autoptr(GFileInfo) old = g_file_query_info(save->file, "access::can-write,unix::mode",
                                                 G_FILE_QUERY_INFO_NONE, save->cancellable, NULL);
    if (old != NULL && g_file_info_has_attribute(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
        !g_file_info_get_attribute_boolean(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("The file is read-only"), error);

    g_autofree char *name = g_strdup_printf(STAGING_PREFIX "%08x", g_random_int());
    g_autoptr(GFile) staged = g_file_get_child(folder, name);
    g_autoptr(GOutputStream) stream =
        G_OUTPUT_STREAM(g_file_create(staged, G_FILE_CREATE_NONE, save->cancellable, error));
    if (stream == NULL)
        return FALSE;
    if (old != NULL)
        g_file_set_attributes_from_info(staged, old, G_FILE_QUERY_INFO_NONE, NULL, NULL);

    gsize size;
    const void *data = g_bytes_get_data(save->bytes, &size);
    if (g_output_stream_write_all(stream, data, size, NULL, save->cancellable, error) &&
        g_output_stream_close(stream, save->cancellable, error) && confirm_replacing(save, error) &&
        g_file_move(staged, save->file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                    NULL, NULL, NULL, error))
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
    gboolean saved = path != NULL ? save_local(&save, path, error) : save_remote(&save, error);

    if (new_etag != NULL)
        *new_etag = saved ? cs_file_etag(bytes) : NULL;
    if (!saved) {
        g_autofree char *name = cs_file_display_name(file);

        /* Translators: the cause follows. */
        g_prefix_error(error, _("Could not save “%s”: "), name);
    }
    return saved;
}
