/* Loading and saving whole files. Both block, and may be called from any thread. Messages name the
 * file and the cause. */
#pragma once

#include <gio/gio.h>

/* The name to show for a file in messages and titles, found with no I/O. */
char *cs_file_display_name(GFile *file);

/* Fails with CS_FORMAT_ERROR_TOO_LARGE past CS_MAX_FILE_SIZE. The etag is optional, and is set to
 * NULL for what has none, such as a pipe. */
GBytes *cs_file_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* The same for an open descriptor, such as standard input. */
GBytes *cs_file_load_fd(int fd, const char *name, GCancellable *cancellable, GError **error);

/* Replaces the file's content, or leaves it whole. Links and the file's mode survive. With an
 * expected etag, fails with G_IO_ERROR_WRONG_ETAG if another program has changed the file; pass
 * NULL to overwrite regardless. The new etag is optional. Cancelling works only until writing
 * starts, so G_IO_ERROR_CANCELLED means that nothing changed. */
gboolean cs_file_save(GFile *file, GBytes *bytes, const char *expected_etag, char **new_etag,
                      GCancellable *cancellable, GError **error);
