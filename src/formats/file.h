/* Loading and saving whole files. Both block, and may be called from any thread. Messages name the
 * file and the cause. An etag here is a digest of the content, so unlike GIO's it notices a change
 * that keeps the file's time, and is not upset by a touch that keeps its content. */
#pragma once

#include <gio/gio.h>

/* How the names of files begin that a save writes first. A kill may leave one behind. */
#define CS_STAGING_PREFIX ".cornerstone-"

/* The name to show for a file in messages and titles, found with no I/O. */
char *cs_file_display_name(GFile *file);

/* Fails with CS_FORMAT_ERROR_TOO_LARGE past CS_MAX_FILE_SIZE. The etag is optional. */
GBytes *cs_file_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* The same for a path or an open descriptor. These spare the command line GIO's start-up. */
GBytes *cs_file_load_path(const char *path, GError **error);
GBytes *cs_file_load_fd(int fd, const char *name, GError **error);

/* The etag of a file with this content. */
char *cs_file_etag(GBytes *bytes);

/* Replaces the file's content, or leaves it whole. Links, rights and attributes survive.
 * Where only a write in place keeps them, and both that and its undoing fail, the message says
 * where a whole copy is. With an expected etag, fails with G_IO_ERROR_WRONG_ETAG if another program
 * has changed the file; pass NULL to overwrite regardless. The new etag is optional.
 * G_IO_ERROR_CANCELLED means that nothing changed. */
gboolean cs_file_save(GFile *file, GBytes *bytes, const char *expected_etag, char **new_etag,
                      GCancellable *cancellable, GError **error);

/* Makes the folders that a local file needs, for this user alone. */
gboolean cs_file_make_parent(GFile *file, GError **error);

/* Whether a save would go through the path, as to a pipe or /dev/stdout, and replace no file. */
gboolean cs_file_is_stream(const char *path);
