/* The cells that a path depends on. */
#pragma once

#include "engine/curling/rules/bits.h"

/* Those that it slides over and the blocks it hits. Toggling any other cell leaves it as it is. */
CsCells cs_path_trail(const CsPath *path, const CsBoard *board);
