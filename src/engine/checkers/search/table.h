/* The transposition table: what the search has found out about nodes, shared by its threads. */
#pragma once

#include "engine/checkers/rules/moves.h"

typedef enum {
    CS_CHECKERS_AT_LEAST = 1,
    CS_CHECKERS_AT_MOST = 2,
    CS_CHECKERS_EXACTLY = CS_CHECKERS_AT_LEAST | CS_CHECKERS_AT_MOST,
} CsCheckersBound;

typedef struct {
    CsCheckersMove move;
    int16_t score;
    uint8_t depth;
    uint8_t bound;
    uint16_t generation; /* the table's own business */
} CsCheckersEntry;

typedef struct CsCheckersTable CsCheckersTable;

/* Returns NULL if there is not enough memory. */
CsCheckersTable *cs_checkers_table_new(int mib);
void cs_checkers_table_free(CsCheckersTable *table);

/* Makes the table act as if it were empty, nearly always without touching its memory. No search
 * may be using it. */
void cs_checkers_table_forget(CsCheckersTable *table);

/* Starts to load what a lookup of the key will read. */
void cs_checkers_table_prefetch(const CsCheckersTable *table, uint64_t key);

bool cs_checkers_table_find(const CsCheckersTable *table, uint64_t key, CsCheckersEntry *entry);
void cs_checkers_table_store(CsCheckersTable *table, uint64_t key, CsCheckersEntry entry);
