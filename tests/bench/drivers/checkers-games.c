#include "bench/drivers/checkers-games.h"

#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"
#include "engine/checkers/search/weights.h"

#include <glib.h>

static const CsCheckersNetwork *load_network(const char *path)
{
    CsCheckersNetwork *network = g_aligned_alloc(1, sizeof *network, _Alignof(CsCheckersNetwork));
    g_autofree char *text = NULL;
    gsize length = 0;

    if (!g_file_get_contents(path, &text, &length, NULL) ||
        !cs_checkers_network_read(text, length, network)) {
        g_printerr("could not read a network from %s\n", path);
        exit(EXIT_FAILURE);
    }
    return network;
}

Contestant contestant_from_text(const char *text)
{
    Contestant contestant = { .partner = partner_find(text) };
    if (contestant.partner != NULL || cs_checkers_level_from_name(text, &contestant.request.level))
        return contestant;

    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    guint count = g_strv_length(parts);
    guint64 strength = 0;
    guint64 nodes = 0;
    if (count == 0 ||
        !g_ascii_string_to_unsigned(parts[0], 10, CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT,
                                    &strength, NULL) ||
        (count > 1 && !g_ascii_string_to_unsigned(parts[1], 10, 1, G_MAXUINT64, &nodes, NULL))) {
        g_printerr("%s is not a partner, a level or STRENGTH[:NODES[:NETWORK]]\n", text);
        exit(EXIT_FAILURE);
    }
    contestant.request.level = (CsCheckersLevel)strength;
    contestant.request.max_nodes = nodes;
    contestant.request.network = count > 2 ? load_network(parts[2]) : NULL;
    return contestant;
}

static CsCheckersMove step_back(const CsCheckersPosition *position, CsCheckersMove otherwise)
{
    CsCheckersMoveList list;

    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (cs_checkers_gain(position, list.moves[i]) == -1)
            return list.moves[i];
    }
    return otherwise;
}

void game_play(Game *game, CsCheckersPosition start, const Contestant *black,
               const Contestant *white, int opening, uint64_t seed)
{
    static CsCheckersPlayer *player;
    const Contestant opener = { .partner = partner_find("greedy") };
    CsRandom random = { seed };
    Turn turn = { .position = start, .random = &random };

    if (player == NULL)
        player = cs_checkers_player_new(CS_CHECKERS_DEFAULT_HASH_MIB, 1);
    for (game->count = 0; !cs_checkers_is_over(&turn.position); game->count++) {
        const Contestant *mover = turn.position.ply % 2 == 0 ? black : white;
        if (game->count < opening)
            mover = &opener;

        CsCheckersRequest request = mover->request;
        request.seed = seed;
        CsCheckersMove move =
            mover->partner != NULL
                ? partner_move(mover->partner, &turn)
                : cs_checkers_player_choose(player, &turn.position, &request).move;
        if (mover->slip == cs_checkers_move_number(&turn.position))
            move = step_back(&turn.position, move);
        g_assert_true(cs_checkers_is_legal(&turn.position, move));
        game->positions[game->count] = turn.position;
        game->moves[game->count] = move;
        cs_checkers_play(&turn.position, move);
        turn.own_last = turn.rivals_last;
        turn.rivals_last = move;
    }
    game->positions[game->count] = turn.position;
}
