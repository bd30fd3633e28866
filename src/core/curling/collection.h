/* A titled list of puzzles: what a file holds. */
#pragma once

#include "core/curling/puzzle.h"

enum {
    CS_MAX_PUZZLES = 100000,
};

typedef struct {
    char *title; /* valid UTF-8, or NULL for none; so are the other texts */
    char *author;
    char *dedication;   /* read before the first puzzle */
    char *closing;      /* a message for whoever has solved them all */
    GPtrArray *puzzles; /* of CsPuzzle, each a reference */
    char *unknown;      /* as a puzzle's */
} CsCollection;

typedef enum {
    CS_TEXT_TITLE,
    CS_TEXT_AUTHOR,
    CS_TEXT_DEDICATION,
    CS_TEXT_CLOSING,
} CsCollectionText;

enum {
    CS_COLLECTION_TEXT_COUNT = 4,
};

CsCollection *cs_collection_new(void);

/* The field that holds a text, for code that treats them all alike. */
char **cs_collection_text(CsCollection *collection, CsCollectionText which);

/* The same texts with no puzzles, to put some or all of them in. */
CsCollection *cs_collection_new_like(const CsCollection *collection);

/* The puzzles as they leave a collection that has this author, which may be NULL: each that has
 * none of its own takes it along. */
GPtrArray *cs_puzzles_credited(const GPtrArray *puzzles, const char *author);

void cs_collection_free(CsCollection *collection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCollection, cs_collection_free)
