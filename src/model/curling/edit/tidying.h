/* Tidy's Remove button. */
#pragma once

#include "model/curling/session.h"

/* Removes the current puzzle's clutter within the editor's freedom, in the background and as one
 * undo step, and tells the user what came of it. */
void cs_tidying_start(CsCurlingSession *session);
