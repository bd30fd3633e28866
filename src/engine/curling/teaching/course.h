/* Boards that are built around a random path, so that long answers are common at any size. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "engine/random.h"

/* The path has up to `throws` throws, and favours the edges and the longest and shortest slides.
 * Of the cells that it doesn't touch, `density` percent get blocks, which may open shorter ways. */
CsBoard cs_course_lay(CsRandom *random, int width, int height, int throws, int density);

/* A straight run, with `blocks` blocks before the goal. Upright, it is as narrow as is allowed. */
CsBoard cs_course_lane(int length, int blocks, CsDirection direction);

/* Adds or removes a block, or moves the goal. */
CsBoard cs_course_tweak(CsRandom *random, CsBoard board);
