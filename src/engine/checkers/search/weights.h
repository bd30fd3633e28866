/* Where a network's weights come from: compiled in, or read from text. */
#pragma once

#include "engine/checkers/search/network.h"

enum {
    CS_CHECKERS_WEIGHTS = sizeof(CsCheckersNetwork) / sizeof(int16_t),
};

/* The weights that the program in src/tools/train fitted for a variant. */
const CsCheckersNetwork *cs_checkers_network(CsCheckersVariant variant);

/* Reads text as the trainer writes it, which is a C initialiser: the numbers count, in order, and
 * what lies between them doesn't. Returns false, leaving the network half read, unless the text
 * holds exactly one. */
bool cs_checkers_network_read(const char *text, size_t length, CsCheckersNetwork *network);
