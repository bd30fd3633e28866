#include "core/curling/collection.h"

CsCollection *cs_collection_new(void)
{
    CsCollection *collection = g_new0(CsCollection, 1);

    collection->puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)cs_puzzle_unref);
    return collection;
}

char **cs_collection_text(CsCollection *collection, CsCollectionText which)
{
    char **fields[] = {
        [CS_TEXT_TITLE] = &collection->title,
        [CS_TEXT_AUTHOR] = &collection->author,
        [CS_TEXT_DEDICATION] = &collection->dedication,
        [CS_TEXT_CLOSING] = &collection->closing,
    };

    return fields[which];
}

CsCollection *cs_collection_new_like(const CsCollection *collection)
{
    CsCollection *copy = cs_collection_new();

    copy->title = g_strdup(collection->title);
    copy->author = g_strdup(collection->author);
    copy->dedication = g_strdup(collection->dedication);
    copy->closing = g_strdup(collection->closing);
    copy->unknown = g_strdup(collection->unknown);
    return copy;
}

void cs_collection_free(CsCollection *collection)
{
    for (int which = 0; which < CS_COLLECTION_TEXT_COUNT; which++)
        g_free(*cs_collection_text(collection, which));
    g_ptr_array_unref(collection->puzzles);
    g_free(collection->unknown);
    g_free(collection);
}

GPtrArray *cs_puzzles_credited(const GPtrArray *puzzles, const char *author)
{
    GPtrArray *credited = g_ptr_array_new_full(puzzles->len, (GDestroyNotify)cs_puzzle_unref);

    for (guint i = 0; i < puzzles->len; i++) {
        CsPuzzle *puzzle = puzzles->pdata[i];

        if (author != NULL && puzzle->author == NULL) {
            puzzle = cs_puzzle_copy(puzzle);
            puzzle->author = g_strdup(author);
        } else {
            cs_puzzle_ref(puzzle);
        }
        g_ptr_array_add(credited, puzzle);
    }
    return credited;
}
