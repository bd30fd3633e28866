/* What pasting does: a whole board with nothing selected is a new puzzle, and any other grid is a
 * piece of the current one. The outcome is told to the session's prompter. */
#pragma once

#include "model/curling/session.h"

/* Puzzles that were copied in one of our windows. Returns FALSE, having done nothing, if it is
 * their text that should be pasted: into a selection a board goes as cells. */
gboolean cs_paste_puzzles(CsCurlingSession *session, GPtrArray *puzzles);

/* The text is NULL if the clipboard has none. With nothing selected, a piece goes to the cursor. */
void cs_paste_text(CsCurlingSession *session, const char *text, CsPoint cursor);
