/* Replacing a file that has a path. */
#pragma once

#include <gio/gio.h>

/* The last chance to back out, asked once the new content is on the disk. */
typedef gboolean (*CsConfirmFunc)(gconstpointer data, GError **error);

gboolean cs_file_replace(const char *path, GBytes *bytes, CsConfirmFunc confirm, gconstpointer data,
                         GError **error);
