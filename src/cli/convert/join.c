#include "config.h"

#include "cli/convert/join.h"

#include "cli/io.h"

#include <glib/gi18n.h>

static const CsCollection *collection_at(const GPtrArray *readings, guint index)
{
    return ((const CsReading *)readings->pdata[index])->collection;
}

/* The first text stays. Returns FALSE if this one is another. */
static gboolean adopt(char **kept, const char *text)
{
    if (*kept == NULL)
        *kept = g_strdup(text);
    return text == NULL || g_str_equal(*kept, text);
}

CsCollection *cs_cli_join(const GPtrArray *readings)
{
    CsCollection *joined = cs_collection_new_like(collection_at(readings, 0));

    for (guint i = 1; i < readings->len; i++) {
        if (g_strcmp0(joined->author, collection_at(readings, i)->author) != 0)
            g_clear_pointer(&joined->author, g_free);
    }
    for (guint i = 0; i < readings->len; i++) {
        const CsReading *reading = readings->pdata[i];

        adopt(&joined->title, reading->collection->title);
        adopt(&joined->dedication, reading->collection->dedication);
        adopt(&joined->closing, reading->collection->closing);
        if (!adopt(&joined->unknown, reading->collection->unknown))
            cs_cli_message(_("warning: %s: Members of the file that this version doesn’t know are "
                             "left out"),
                           reading->name);
        g_ptr_array_extend_and_steal(
            joined->puzzles,
            cs_puzzles_credited(reading->collection->puzzles,
                                joined->author ? NULL : reading->collection->author));
    }
    return joined;
}
