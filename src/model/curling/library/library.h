/* The collections that come with the application. Each has a resource:// location, even the puzzles
 * of the day and the new ones, which are made from their names when they are loaded. */
#pragma once

#include "core/curling/collection.h"
#include "engine/curling/analysis/grade.h"

#include <gio/gio.h>

/* Of GFile, from the easiest to the hardest. */
GPtrArray *cs_library_list(void);

GFile *cs_library_get_daily_file(guint32 day);

/* The day of such a file, or 0 for any other. */
guint32 cs_library_get_day(GFile *file);

/* Another puzzle at each call. */
GFile *cs_library_get_new_file(CsGrade grade);

/* Whether it is such a file. The grade is optional. */
gboolean cs_library_is_new(GFile *file, CsGrade *grade);

/* The file to open in place of one that was left on an earlier day, for the same puzzle. That is
 * today's for a puzzle of the day that it still holds, at a later position. A new reference. */
GFile *cs_library_renew(GFile *file, guint *position);

gboolean cs_library_has_file(GFile *file);

/* cs_file_load(), for a file that may be the library's. */
GBytes *cs_library_load(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* Translates the texts of a bundled collection that has just been read, in place. */
void cs_library_translate(CsCollection *collection);
