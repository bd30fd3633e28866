/* What a designer begins with. */
#pragma once

#include "core/curling/collection.h"

/* A board that is written into the program, in the letters .#SG with a slash between rows. */
CsBoard cs_starter_board(const char *rows);

/* Bare ice: a start or a goal would leave a hole in whatever is drawn over it. */
CsPuzzle *cs_starter_blank_puzzle(void);
CsCollection *cs_starter_blank_collection(void);

/* One good puzzle, ready to be changed. */
CsCollection *cs_starter_example_collection(void);
