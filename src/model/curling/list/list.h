/* Work on a collection's list of puzzles. Each change is one undo step, and what goes wrong is
 * reported to the session's prompter. */
#pragma once

#include "model/curling/session.h"

/* A blank puzzle, after the chosen ones. */
void cs_list_add(CsCurlingSession *session);

/* Copies of the chosen puzzles, each with a title of its own. */
void cs_list_duplicate(CsCurlingSession *session);

/* Asks for a file, and adds its puzzles at the end. */
void cs_list_import(CsCurlingSession *session);

/* The chosen puzzles, to put in another collection. Those with no author get the collection's. */
GPtrArray *cs_list_take_along(CsDocument *document);

/* Gathers the chosen puzzles at a row: before it if they come from below, and otherwise after. */
void cs_list_move(CsDocument *document, guint onto);
void cs_list_move_up(CsDocument *document);
void cs_list_move_down(CsDocument *document);

/* Copies or moves another document's chosen puzzles to after a row. */
void cs_list_drop(CsCurlingSession *session, guint onto, CsDocument *from, gboolean move);
