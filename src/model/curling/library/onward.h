/* What comes after the puzzle that is being played, and whether solving it was an occasion. */
#pragma once

#include "model/curling/session.h"

/* Properties: "label", for the button that goes on; "heading" and "body" of the occasion, which are
 * NULL unless a collection or the day's puzzle has just been finished.
 * Signals: "open" (GFile *file, guint position), and "library" when there is nothing else to go to.
 */
#define CS_TYPE_ONWARD (cs_onward_get_type())
G_DECLARE_FINAL_TYPE(CsOnward, cs_onward, CS, ONWARD, GObject)

CsOnward *cs_onward_new(CsCurlingSession *session);

const char *cs_onward_get_label(CsOnward *self);

/* The heading and the body in one, or NULL. */
char *cs_onward_describe_occasion(CsOnward *self);

/* From a solved puzzle, to one that isn't; from any other, to the next in the list. After the last
 * come the next shelf, and then new puzzles. */
void cs_onward_go(CsOnward *self);
