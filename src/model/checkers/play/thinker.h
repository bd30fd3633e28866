/* The engine's player, made for each search so that an idle game holds no table. */
#pragma once

#include "engine/checkers/opponent/player.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersPlayer, cs_checkers_player_free)

static inline CsCheckersPlayer *cs_checkers_thinker_new(int hash_mib)
{
    CsCheckersPlayer *player = cs_checkers_player_new(hash_mib, 1);

    if (player == NULL)
        g_error("Failed to allocate %d MiB", hash_mib);
    return player;
}
