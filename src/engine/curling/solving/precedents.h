/* Forecasts that each answer for many positions.
 *
 * On a hard board the stone comes to the same cell, with the same throws left, by thousands of ways
 * that differ in gaps that make no difference. A precedent is the forecast for all the positions
 * there whose gaps include one set and lie within another. When a new position fits none, the
 * nearest precedent is stretched to take it in, and is kept so if its forecast stays the same.
 *
 * Why that is safe. A hopeless precedent was forecast with every gap of the larger set open, and
 * every block outside the smaller set standing, so it followed each throw of each position that it
 * covers. A hopeful one is forecast for the smaller set alone, and is only a guess about the rest.
 * A wrong guess costs time and changes no answer. */
#pragma once

#include "engine/curling/solving/forecast.h"

enum {
    /* When blocks or precedents run out, all is forgotten. Those take 4 MiB. */
    CS_PRECEDENT_WORDS = 15,
    CS_PRECEDENT_BLOCKS = 64 * CS_PRECEDENT_WORDS,
    CS_MAX_PRECEDENTS = 1 << 14,
};

typedef struct {
    _Alignas(64) uint16_t stone;
    uint16_t left;
    uint16_t next; /* in its list, which is in order of last use; or 0 */
    CsForecastOutcome outcome;
    /* The two sets, with a bit for each numbered block. Their first words are all that most boards
     * use, and side by side they take the fewest cache lines. */
    struct {
        uint64_t least;
        uint64_t most;
    } words[CS_PRECEDENT_WORDS];
} CsPrecedent;

/* For one board and one thread. Zeroed, it knows nothing. */
typedef struct {
    uint16_t numbers[CS_MAX_CELLS]; /* from 1, in the order in which the blocks first broke */
    uint16_t cells[CS_PRECEDENT_BLOCKS];
    int block_count;
    uint16_t lists[CS_MAX_PRECEDENTS];
    int count;
    CsPrecedent items[CS_MAX_PRECEDENTS]; /* from 1 */
} CsPrecedents;

/* The forecast for the position in which the `count` blocks on `gaps` have broken. */
typedef CsForecast CsPrecedentsConsult(CsPrecedents *precedents, const CsForecaster *forecaster,
                                       const uint16_t *gaps, int count, int stone, int left);

CsPrecedentsConsult CS_FOR_EVERY_PATH(cs_precedents_consult);
