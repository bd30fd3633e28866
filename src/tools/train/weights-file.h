/* Weights as a C initialiser, as engine/checkers/search/weights.c includes them. */
#pragma once

#include "engine/checkers/search/weights.h"

/* Returns false unless the file holds exactly one network. */
bool weights_read(const char *path, CsCheckersNetwork *network);

bool weights_write(const char *path, const CsCheckersNetwork *network);
