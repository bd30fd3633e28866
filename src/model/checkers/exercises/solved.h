/* Which exercises the player has solved, and which have been seen since this was made.
 *
 * Property: "names", one for each that is solved, for the caller to keep.
 */
#pragma once

#include "engine/checkers/rules/position.h"

#include <glib-object.h>

typedef enum {
    CS_CHECKERS_DRILL_CHAIN,
    CS_CHECKERS_DRILL_FINISH,
    CS_CHECKERS_DRILL_MISTAKE,
} CsCheckersDrill;

#define CS_TYPE_CHECKERS_SOLVED (cs_checkers_solved_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersSolved, cs_checkers_solved, CS, CHECKERS_SOLVED, GObject)

CsCheckersSolved *cs_checkers_solved_new(void);

int cs_checkers_solved_count(CsCheckersSolved *self, CsCheckersDrill drill);

/* Whether it is neither solved nor seen. */
gboolean cs_checkers_solved_is_new(CsCheckersSolved *self, CsCheckersDrill drill,
                                   const CsCheckersPosition *position);

void cs_checkers_solved_note_seen(CsCheckersSolved *self, CsCheckersDrill drill,
                                  const CsCheckersPosition *position);
void cs_checkers_solved_add(CsCheckersSolved *self, CsCheckersDrill drill,
                            const CsCheckersPosition *position);
