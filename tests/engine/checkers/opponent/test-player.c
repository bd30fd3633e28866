#include "engine/checkers/opponent/player.h"
#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/positions.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"
#include "support/sweep.h"

#include <stdatomic.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersPlayer, cs_checkers_player_free)

static CsCheckersPosition middle_game(CsCheckersVariant variant)
{
    CsCheckersPosition position = cs_checkers_start(variant);
    while (position.ply < 21)
        cs_checkers_play(&position, cs_checkers_simple_move(&position));
    return position;
}

static void assert_playable(CsCheckersPosition position, const CsCheckersChoice *choice)
{
    g_assert_cmpint(choice->line_length, >, 0);
    g_assert_true(cs_checkers_move_equal(choice->line[0], choice->move));
    for (int i = 0; i < choice->line_length; i++) {
        g_assert_false(cs_checkers_is_over(&position));
        g_assert_true(cs_checkers_is_legal(&position, choice->line[i]));
        cs_checkers_play(&position, choice->line[i]);
    }
}

static void test_repeats(gconstpointer data)
{
    CsCheckersPosition position = middle_game(GPOINTER_TO_INT(data));
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .seed = 7, .max_nodes = 20000 };
    g_autoptr(CsCheckersPlayer) fresh = cs_checkers_player_new(1, 1);
    g_autoptr(CsCheckersPlayer) used = cs_checkers_player_new(1, 1);

    cs_checkers_player_choose(
        used, &position, &(CsCheckersRequest){ .level = CS_CHECKERS_EXPERT, .max_nodes = 50000 });
    CsCheckersChoice first = cs_checkers_player_choose(fresh, &position, &request);
    CsCheckersChoice second = cs_checkers_player_choose(used, &position, &request);

    assert_playable(position, &first);
    g_assert_cmpuint(first.nodes, ==, request.max_nodes);
    g_assert_cmpint(first.score, ==, second.score);
    g_assert_cmpint(first.depth, ==, second.depth);
    g_assert_cmpmem(first.line, sizeof first.line, second.line, sizeof second.line);
}

static void note_depth(const CsCheckersChoice *so_far, void *data)
{
    int *depth = data;
    g_assert_cmpint(so_far->depth, ==, ++*depth);
}

static void test_ceilings(void)
{
    CsCheckersPosition position = middle_game(CS_CHECKERS_CLASSIC);
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    int reported = 0;
    CsCheckersRequest request = {
        .level = CS_CHECKERS_EXPERT,
        .max_depth = 5,
        .on_progress = note_depth,
        .progress_data = &reported,
    };

    g_assert_cmpint(cs_checkers_player_choose(player, &position, &request).depth, ==, 5);
    g_assert_cmpint(reported, ==, 5);

    request = (CsCheckersRequest){ .level = CS_CHECKERS_MEDIUM,
                                   .max_nodes = CS_CHECKERS_UNLIMITED_NODES };
    g_assert_cmpuint(
        cs_checkers_player_choose(player, &position, &request).nodes, ==,
        cs_checkers_level_style(CS_CHECKERS_MEDIUM, cs_checkers_rules(position.variant)).nodes);
}

static bool count_down(void *data)
{
    return atomic_fetch_sub((atomic_int *)data, 1) <= 0;
}

static void test_stop(gconstpointer data)
{
    int threads = GPOINTER_TO_INT(data);
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, threads);

    for (int asked = 0; asked < 12; asked++) {
        CsCheckersPosition position = middle_game(asked % CS_CHECKERS_VARIANTS);
        atomic_int patience = asked;
        CsCheckersRequest request = {
            .level = CS_CHECKERS_EXPERT,
            .max_nodes = CS_CHECKERS_UNLIMITED_NODES,
            .stop = { count_down, &patience },
        };
        CsCheckersChoice choice = cs_checkers_player_choose(player, &position, &request);

        assert_playable(position, &choice);
        g_assert_cmpint(patience, ==, -1);
        g_assert_cmpint(ABS(choice.score), <=, CS_CHECKERS_MAX_SCORE);
    }
}

static void test_threads_share_the_budget(void)
{
    CsCheckersPosition position = middle_game(CS_CHECKERS_UGOLKI_3X4);
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 4);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 400000 };
    CsCheckersChoice choice = cs_checkers_player_choose(player, &position, &request);

    assert_playable(position, &choice);
    g_assert_cmpuint(choice.nodes, <=, request.max_nodes);
    g_assert_cmpuint(choice.nodes, >=, request.max_nodes / 4);
}

/* Every line to the end of the game: 1 if the side to move wins, 0 for a draw, or -1. */
static int plain_outcome(const CsCheckersPosition *position, int alpha, int beta)
{
    CsCheckersOutcome outcome = cs_checkers_result(position).outcome;
    if (outcome == CS_CHECKERS_DRAW)
        return 0;
    if (outcome != CS_CHECKERS_UNDECIDED)
        return (outcome == CS_CHECKERS_BLACK_WINS) == (position->ply % 2 == 0) ? 1 : -1;

    CsCheckersMoveList list;
    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count && alpha < beta; i++) {
        CsCheckersPosition next = *position;
        cs_checkers_play(&next, list.moves[i]);
        int found = -plain_outcome(&next, -beta, -alpha);
        alpha = MAX(alpha, found);
    }
    return alpha;
}

/* Close, crowded positions with the last move in sight, where blocks and tempo decide. */
static CsCheckersPosition close_ending(CsCheckersVariant variant, int plies, CsRandom *random)
{
    for (;;) {
        CsCheckersPosition position = scattered(variant, random);
        position.ply = 2 * cs_checkers_rules(variant)->last_move - plies;
        if (!cs_checkers_is_over(&position) &&
            ABS(cs_checkers_steps_left(&position, CS_CHECKERS_BLACK) -
                cs_checkers_steps_left(&position, CS_CHECKERS_WHITE)) <= 1)
            return position;
    }
}

static void test_exact_endings(gconstpointer data)
{
    CsCheckersVariant variant = GPOINTER_TO_INT(data);
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT };
    CsRandom random = { 8 };

    for (int sample = 0; sample < CS_SWEEP(12); sample++) {
        int plies =
            cs_checkers_rules(variant)->jumps ? 2 + sample % 2 + (sample == 0) * 2 : 3 + sample % 3;
        CsCheckersPosition position = close_ending(variant, plies, &random);
        CsCheckersChoice choice = cs_checkers_player_choose(player, &position, &request);
        int outcome = plain_outcome(&position, -1, 1);

        g_test_message("%s", cs_checkers_fen_text(&position).text);
        g_assert_cmpint(choice.depth, <, CS_CHECKERS_MAX_DEPTH);
        g_assert_cmpint(CLAMP(choice.score / CS_CHECKERS_NARROWEST_WIN, -1, 1), ==, outcome);
        cs_checkers_play(&position, choice.move);
        g_assert_cmpint(-plain_outcome(&position, -1, 1), ==, outcome);
    }
}

static void test_judge(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "www5/www5/ww2w3/8/8/3b2bb/5bbb/5bbb b 89");
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 20000 };
    CsCheckersMove onward = move_from_text(&position, "d3e3");
    CsCheckersMove back = move_from_text(&position, "d3c3");

    CsCheckersJudgement judgement = cs_checkers_player_judge(player, &position, back, &request);
    g_assert_true(cs_checkers_move_equal(judgement.best, onward));
    g_assert_cmpint(judgement.best_score, ==, CS_CHECKERS_NARROWEST_WIN);
    g_assert_cmpint(judgement.played_score, ==,
                    -CS_CHECKERS_NARROWEST_WIN - CS_CHECKERS_SCORE_PER_MOVE);

    judgement = cs_checkers_player_judge(player, &position, onward, &request);
    g_assert_true(cs_checkers_move_equal(judgement.best, onward));
    g_assert_cmpint(judgement.played_score, ==, judgement.best_score);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/player/repeats", test_repeats);
    add_for_each_variant("/checkers/player/exact-endings", test_exact_endings);
    g_test_add_func("/checkers/player/ceilings", test_ceilings);
    g_test_add_func("/checkers/player/judge", test_judge);
    g_test_add_data_func("/checkers/player/stop", GINT_TO_POINTER(1), test_stop);
    g_test_add_data_func("/checkers/player/threads/stop", GINT_TO_POINTER(3), test_stop);
    g_test_add_func("/checkers/player/threads/budget", test_threads_share_the_budget);
    return g_test_run();
}
