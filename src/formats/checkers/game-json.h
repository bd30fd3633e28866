/* The .checkers file, as docs/reference/formats.md describes it. Safe on any thread. */
#pragma once

#include "core/checkers/game.h"

#include <json-glib/json-glib.h>

/* Reserved for the autosave and the history. A game neither reads nor keeps them. */
#define CS_CHECKERS_AUTOSAVE_MEMBER "autosave"
#define CS_CHECKERS_RECORD_MEMBER "history_entry"

/* Replays every move. The game's aid is CS_CHECKERS_AID_FILE, whatever the file says. The name,
 * which may be NULL, goes before the message of an error. */
CsCheckersGame *cs_checkers_game_read(GBytes *bytes, const char *name, GError **error);

GBytes *cs_checkers_game_write(const CsCheckersGame *game, GError **error);

/* The same with the tree at hand, for a file that has more members. On success, the caller owns the
 * root. */
CsCheckersGame *cs_checkers_game_parse(GBytes *bytes, JsonObject **root, GError **error);
JsonObject *cs_checkers_game_to_json(const CsCheckersGame *game);

/* The game's aid, as a member of one of the reserved objects. If it is absent, the aid stays. */
#define CS_CHECKERS_AID_MEMBER "aid"
gboolean cs_checkers_aid_read(JsonObject *object, CsCheckersGame *game, GError **error);
void cs_checkers_aid_write(JsonObject *object, const CsCheckersGame *game);
