#include "config.h"

#include "model/curling/library/library.h"

#include "core/day.h"
#include "formats/curling/writer.h"
#include "formats/file.h"
#include "model/curling/library/daily.h"
#include "model/curling/library/new-puzzle.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER CS_RESOURCE_PATH "/puzzles/"
#define FOLDER_URI "resource://" FOLDER
#define DAILY_PREFIX "day-"
#define NEW_PREFIX "new-"
#define ENDING ".curling"

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *cs_library_list(void)
{
    g_auto(GStrv) names =
        g_resources_enumerate_children(FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GFile) folder = g_file_new_for_uri(FOLDER_URI);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

    if (names == NULL)
        return files;
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name != NULL; name++)
        g_ptr_array_add(files, g_file_get_child(folder, *name));
    return files;
}

static void translate(char **text)
{
    if (*text == NULL || **text == '\0')
        return;

    g_autofree char *original = *text;
    *text = g_strdup(g_dpgettext2(NULL, "puzzle", original));
}

void cs_library_translate(CsCollection *collection)
{
    g_return_if_fail(collection != NULL);

    translate(&collection->title);
    for (guint i = 0; i < collection->puzzles->len; i++) {
        CsPuzzle *puzzle = g_ptr_array_index(collection->puzzles, i);
        translate(&puzzle->title);
        translate(&puzzle->notes);
    }
}

static GFile *name_file(const char *prefix, const char *stem)
{
    g_autofree char *uri = g_strconcat(FOLDER_URI, prefix, stem, ENDING, NULL);

    return g_file_new_for_uri(uri);
}

GFile *cs_library_get_daily_file(guint32 day)
{
    g_autofree char *stem = cs_day_write(day);

    return name_file(DAILY_PREFIX, stem);
}

GFile *cs_library_get_new_file(CsGrade grade)
{
    g_autofree char *stem =
        g_strdup_printf("%d", g_random_int_range(1, CS_NEW_PUZZLES) * CS_GRADE_COUNT + (int)grade);

    return name_file(NEW_PREFIX, stem);
}

gboolean cs_library_has_file(GFile *file)
{
    g_autoptr(GFile) folder = g_file_new_for_uri(FOLDER_URI);

    return file != NULL && g_file_has_parent(file, folder);
}

/* What name_file() was given, or nothing. */
static char *find_stem(GFile *file, const char *prefix)
{
    g_autofree char *name = cs_library_has_file(file) ? g_file_get_basename(file) : g_strdup("");

    if (!g_str_has_prefix(name, prefix) || !g_str_has_suffix(name, ENDING))
        return g_strdup("");
    name[strlen(name) - strlen(ENDING)] = '\0';
    return g_strdup(name + strlen(prefix));
}

guint32 cs_library_get_day(GFile *file)
{
    g_autofree char *stem = find_stem(file, DAILY_PREFIX);
    guint32 day = cs_day_read(stem);

    return day > CS_DAILY_DAYS ? day : 0;
}

/* The puzzle's number and its grade in one, or 0. */
static int find_new_code(GFile *file)
{
    g_autofree char *stem = find_stem(file, NEW_PREFIX);
    gint64 code = 0;

    g_ascii_string_to_signed(stem, 10, 1, G_MAXINT, &code, NULL);
    return (int)code;
}

gboolean cs_library_is_new(GFile *file, CsGrade *grade)
{
    int code = find_new_code(file);

    if (code != 0 && grade != NULL)
        *grade = code % CS_GRADE_COUNT;
    return code != 0;
}

GFile *cs_library_renew(GFile *file, guint *position)
{
    guint32 day = cs_library_get_day(file);
    guint32 today = cs_day_today();

    if (day == 0 || day > today)
        return g_object_ref(file);
    *position += today - day;
    if (*position >= CS_DAILY_DAYS)
        *position = 0;
    return cs_library_get_daily_file(today);
}

static CsCollection *make(GFile *file, GCancellable *cancellable, GError **error)
{
    int code = find_new_code(file);
    GDate date = { 0 };

    if (code != 0)
        return cs_new_puzzle_make(code % CS_GRADE_COUNT, code / CS_GRADE_COUNT, cancellable, error);
    g_date_set_julian(&date, cs_library_get_day(file));
    return cs_daily_make(&date, cancellable, error);
}

GBytes *cs_library_load(GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
    if (cs_library_get_day(file) == 0 && !cs_library_is_new(file, NULL))
        return cs_file_load(file, etag, cancellable, error);

    g_autoptr(CsCollection) made = make(file, cancellable, error);
    GBytes *bytes = made != NULL ? cs_write_collection(made, cancellable, error) : NULL;

    if (bytes != NULL && etag != NULL)
        *etag = cs_file_etag(bytes);
    return bytes;
}
