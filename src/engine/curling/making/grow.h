/* Long puzzles, built from the start outwards a throw or two at a time. Changing a random board
 * seldom gets past a throw for each cell between the ends. */
#pragma once

#include "engine/curling/making/climb.h"

/* From a board that is all `ground`. Setting blocks on ice gives the better puzzles; carving a way
 * through blocks leaves so few choices that the longest can still be proven. Returns whether it
 * reached the climb's target. */
bool cs_grow(CsClimb *climb, int width, int height, CsCell ground, CsTrial *trial);
