/* GLib's own ways fall short. g_file_replace_contents() installs a partial file on a full disk.
 * g_file_set_contents_full() never shows the file that it stages, which so can't be given the old
 * one's owner and access list, and it parts hard links. Helpers here return an errno value. */
#include "config.h"

#include "formats/file-replace.h"

#include "formats/error.h"
#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS_LIST "system.posix_acl_access"
#define RESCUE_FOLDER "cornerstone/rescued"

enum {
    MAX_LINK_HOPS = 40, /* as in Linux */
    NEW_FILE_MODE = 0666,
    PRIVATE_MODE = 0600,
    PERMISSION_BITS = 07777,
    WRITE_BITS = 0222,
};

typedef struct {
    const char *path;
    const struct stat *old; /* NULL if there is no file yet */
    GBytes *bytes;
    char *staged;
    gboolean is_alike; /* the staged file has the old one's owner, rights and attributes */
} Replacement;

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

/* The descriptor of this process that the path stands for, as /dev/fd/1 does, or -1. */
static int find_descriptor(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *own = realpath("/proc/self/fd", NULL);
    gint64 fd = -1;

    if (own != NULL && g_strcmp0(real, own) == 0)
        g_ascii_string_to_signed(name, 10, 0, G_MAXINT, &fd, NULL);
    return (int)fd;
}

/* Unlike realpath(), this also follows a link to a file that doesn't exist yet. */
static char *follow_links(const char *path)
{
    char *current = g_strdup(path);

    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (target == NULL || find_descriptor(current) >= 0)
            break;

        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

/* The user's own attributes must arrive, and so must the access list: without it, its mask would
 * become the group's rights. The document portal refuses both, and makes up some of its own. */
static gboolean must_survive(const char *name)
{
    return g_str_equal(name, ACCESS_LIST) ||
           (g_str_has_prefix(name, "user.") && !g_str_has_prefix(name, "user.document-portal."));
}

static gboolean copy_attributes(int fd, const char *path)
{
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    gssize length = listxattr(path, names, XATTR_LIST_MAX);

    /* The folder may have handed a list down. */
    if (fgetxattr(fd, ACCESS_LIST, NULL, 0) > 0 && fremovexattr(fd, ACCESS_LIST) != 0)
        return FALSE;
    for (const char *name = names; name - names < length; name += strlen(name) + 1) {
        /* Signatures and capabilities vouch for the old content. */
        if (g_str_has_prefix(name, "security.") && !g_str_equal(name, "security.selinux"))
            continue;

        gssize size = getxattr(path, name, value, XATTR_SIZE_MAX);
        if ((size < 0 || fsetxattr(fd, name, value, (gsize)size, 0) != 0) && must_survive(name))
            return FALSE;
    }
    return TRUE;
}

/* Returns whether it all arrived. Only root may give a file away. Some file systems refuse any
 * owner or mode, but there all files have the same. */
static gboolean copy_access(int fd, const char *path, const struct stat *old)
{
    struct stat now;

    if (fchown(fd, old->st_uid, old->st_gid) != 0 &&
        (fstat(fd, &now) != 0 || now.st_uid != old->st_uid || now.st_gid != old->st_gid))
        return FALSE;
    if (!copy_attributes(fd, path))
        return FALSE;
    fchmod(fd, old->st_mode & PERMISSION_BITS);
    return TRUE;
}

/* Ends a new file, and leaves none behind if writing it has failed. */
static int finish_new(int code, int fd, const char *path)
{
    code = close_after(code != 0 ? code : flush_to_disk(fd), fd);
    if (code != 0)
        g_unlink(path);
    return code;
}

static int stage(Replacement *job)
{
    int fd = g_mkstemp_full(job->staged, O_WRONLY | O_CLOEXEC,
                            job->old != NULL ? PRIVATE_MODE : NEW_FILE_MODE);
    if (fd < 0)
        return errno;

    int code = write_all(fd, job->bytes);
    job->is_alike = job->old == NULL || (code == 0 && copy_access(fd, job->path, job->old));
    return finish_new(code, fd, job->staged);
}

static gboolean fail_leaving(int code, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code),
                /* Translators: the first %s is the cause, such as "Input/output error". */
                _("%s. The new content is in “%s”"), g_strerror(code), name);
    return FALSE;
}

static int rename_into_place(const Replacement *job)
{
    if (g_rename(job->staged, job->path) != 0)
        return errno;

    /* Makes the rename outlast a power cut. It has happened, so a failure here is no error. */
    g_autofree char *folder = g_path_get_dirname(job->path);
    int fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (fd >= 0)
        close_after(flush_to_disk(fd), fd);
    return 0;
}

static gboolean check_renamed(int code, const Replacement *job, GError **error)
{
    if (code == 0)
        return TRUE;
    /* A server that is mounted as a folder may delete the old file first. */
    if (job->old != NULL && g_access(job->path, F_OK) != 0)
        return fail_leaving(code, job->staged, error);
    g_unlink(job->staged);
    return cs_check_errno(code, error);
}

static int overwrite(const char *path, GBytes *bytes)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return errno;

    int code = write_all(fd, bytes);
    if (code == 0)
        code = ftruncate(fd, (off_t)g_bytes_get_size(bytes)) == 0 ? flush_to_disk(fd) : errno;
    return close_after(code, fd);
}

static GBytes *read_whole(const char *path, GError **error)
{
    char *data;
    gsize size;

    return g_file_get_contents(path, &data, &size, error) ? g_bytes_new_take(data, size) : NULL;
}

/* Tells whether the file has its old content, once a failed write has been undone. */
static gboolean put_back(const char *path, GBytes *old)
{
    if (overwrite(path, old) == 0)
        return TRUE;

    g_autoptr(GBytes) left = read_whole(path, NULL);
    return left != NULL && g_bytes_equal(left, old);
}

/* A rename alone would part a file from its other hard links, so it is overwritten by way of one
 * more, which is aside. Meanwhile the staged file holds its name, which so is always whole. */
static gboolean replace_linked(const Replacement *job, const char *aside, GError **error)
{
    g_autoptr(GBytes) old = read_whole(job->path, error);

    if (old == NULL)
        g_unlink(job->staged);
    if (old == NULL || !check_renamed(rename_into_place(job), job, error)) {
        g_unlink(aside);
        return FALSE;
    }

    int code = overwrite(aside, job->bytes);
    if ((code == 0 || put_back(aside, old)) && g_rename(aside, job->path) == 0)
        return cs_check_errno(code, error);
    code = code != 0 ? code : errno;
    g_unlink(aside);
    return fail_leaving(code, job->path, error);
}

/* The document portal deletes a staged file when it pleases, so a copy that is to outlast a failure
 * goes to the data folder. Where it can't, the staged file must do. */
static char *keep_copy(const Replacement *job)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), RESCUE_FOLDER, NULL);
    g_autofree char *name = g_path_get_basename(job->path);
    g_autofree char *copy = g_strdup_printf("%s/%s.XXXXXX", folder, name);

    g_mkdir_with_parents(folder, S_IRWXU);

    int fd = g_mkstemp_full(copy, O_WRONLY | O_CLOEXEC, PRIVATE_MODE);
    if (fd < 0 || finish_new(write_all(fd, job->bytes), fd, copy) != 0)
        return g_strdup(job->staged);
    g_unlink(job->staged);
    return g_steal_pointer(&copy);
}

/* The last resort, and the only way that has a moment when the file is not whole. */
static gboolean replace_in_place(const Replacement *job, GError **error)
{
    g_autofree char *copy = keep_copy(job);
    g_autoptr(GBytes) old = read_whole(job->path, error);
    int code = old != NULL ? overwrite(job->path, job->bytes) : 0;

    if (code != 0 && !put_back(job->path, old))
        return fail_leaving(code, copy, error);
    g_unlink(copy);
    return old != NULL && cs_check_errno(code, error);
}

static gboolean replace(const Replacement *job, GError **error)
{
    if (!job->is_alike)
        return replace_in_place(job, error);
    if (job->old != NULL && job->old->st_nlink > 1) {
        g_autofree char *aside = g_strconcat(job->staged, "~", NULL);

        return link(job->path, aside) == 0 ? replace_linked(job, aside, error)
                                           : replace_in_place(job, error);
    }

    /* A file is busy if it is itself a mount, as one that a sandbox was given is. */
    int code = rename_into_place(job);
    return code == EBUSY ? replace_in_place(job, error) : check_renamed(code, job, error);
}

static gboolean refuse(GIOErrorEnum code, const char *message, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, code, message);
    return FALSE;
}

static gboolean prepare(Replacement *job, GError **error)
{
    /* The mode is looked at too because access() lets root write to anything. */
    if (job->old != NULL &&
        ((job->old->st_mode & WRITE_BITS) == 0 || g_access(job->path, W_OK) != 0))
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("The file is read-only"), error);
    if (!cs_check_errno(check_size_limit(job->bytes), error))
        return FALSE;

    int code = stage(job);
    if (code == ENOENT)
        return refuse(G_IO_ERROR_NOT_FOUND, _("Its folder does not exist"), error);
    if (code == EACCES)
        return refuse(G_IO_ERROR_PERMISSION_DENIED, _("Its folder is read-only"), error);
    return cs_check_errno(code, error);
}

/* A device or a pipe has no content to keep, and must not be replaced by a file. */
static int write_through(const char *path, GBytes *bytes)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

    return fd < 0 ? errno : close_after(write_all(fd, bytes), fd);
}

gboolean cs_file_replace(const char *path, GBytes *bytes, CsConfirmFunc confirm, gconstpointer data,
                         GError **error)
{
    g_autofree char *target = follow_links(path);
    int descriptor = find_descriptor(target);
    struct stat old;

    /* Whoever opened it chose where the content goes, as >> does. */
    if (descriptor >= 0)
        return cs_check_errno(write_all(descriptor, bytes), error);

    gboolean exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return cs_check_errno(errno, error);
    if (exists && !S_ISREG(old.st_mode))
        return cs_check_errno(write_through(path, bytes), error);

    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *staged = g_build_filename(folder, CS_STAGING_PREFIX "XXXXXX", NULL);
    Replacement job = { target, exists ? &old : NULL, bytes, .staged = staged };
    if (!prepare(&job, error))
        return FALSE;
    if (!confirm(data, error)) {
        g_unlink(staged);
        return FALSE;
    }
    return replace(&job, error);
}

gboolean cs_file_is_stream(const char *path)
{
    g_autofree char *target = follow_links(path);
    struct stat status;

    return find_descriptor(target) >= 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}
