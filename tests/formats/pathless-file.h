/* A location with no path, like one on a server. What is done to it happens to a local file. */
#pragma once

#include <gio/gio.h>

GFile *cs_pathless_file_new(const char *backing_path);
