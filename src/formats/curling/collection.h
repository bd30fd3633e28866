/* A titled list of puzzles: what a file holds. */
#pragma once

#include "formats/curling/puzzle.h"

enum {
    CS_MAX_PUZZLES = 100000,
};

typedef struct {
    char *title;         /* valid UTF-8, or NULL for none */
    GPtrArray *puzzles;  /* of CsPuzzle, each a reference */
    JsonObject *unknown; /* members that this version doesn't know, or NULL */
} CsCollection;

CsCollection *cs_collection_new(void);
void cs_collection_free(CsCollection *collection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCollection, cs_collection_free)
