/* Plain play: what anyone does who is just trying to get across. The weaker levels choose among
 * these moves only, so they err by missing something, and neither wander nor hold the game up. */
#pragma once

#include "engine/checkers/opponent/level.h"
#include "engine/checkers/rules/moves.h"
#include "engine/random.h"

/* The moves that go forward, or round what is in the way, that leave home in time and that shut no
 * rival in. There is at least one, and they are in reading order. */
void cs_checkers_plain_moves(const CsCheckersPosition *position, CsCheckersManner manner,
                             CsCheckersMoveList *list);

/* Whether the side to move has few moves to spare before the home rule catches it. */
bool cs_checkers_is_late_at_home(const CsCheckersPosition *position);

/* Changes a list of plain moves as a lapse would, with a chance in percent. With jumps, it is the
 * chance of overlooking each jump of a chain after the first. Without, it is the chance of taking a
 * step that ties the pieces in a knot, or else bunches them up. At least one move remains. */
void cs_checkers_overlook(const CsCheckersPosition *position, int oversight, CsRandom *random,
                          CsCheckersMoveList *list);
