#include "formats/curling/collection.h"

CsCollection *cs_collection_new(void)
{
    CsCollection *collection = g_new0(CsCollection, 1);

    collection->puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)cs_puzzle_unref);
    return collection;
}

void cs_collection_free(CsCollection *collection)
{
    g_free(collection->title);
    g_ptr_array_unref(collection->puzzles);
    g_clear_pointer(&collection->unknown, json_object_unref);
    g_free(collection);
}
