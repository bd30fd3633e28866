#include "model/data-folder.h"

#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

enum {
    STALE_SECONDS = 60, /* a younger hidden file may be a write of this instance's own */
};

GFile *cs_user_data_file(const char *relative_path)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "cornerstone", relative_path, NULL);
}

/* NFS passes a lock on to other machines only for a file that is open for writing. */
gboolean cs_data_folder_lock(GFile *file, int *descriptor)
{
    cs_file_make_parent(file, NULL);
    *descriptor = open(g_file_peek_path(file), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return *descriptor < 0 || flock(*descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void sweep(const char *folder, time_t cutoff)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat status;

        if (lstat(path, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            sweep(path, cutoff);
        else if (g_str_has_prefix(name, CS_STAGING_PREFIX) && status.st_mtime < cutoff)
            g_unlink(path);
    }
}

void cs_data_folder_sweep(void)
{
    g_autoptr(GFile) folder = cs_user_data_file(NULL);

    sweep(g_file_peek_path(folder), time(NULL) - STALE_SECONDS);
}
