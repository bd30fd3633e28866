#include "engine/checkers/positions.h"
#include "engine/checkers/rules/path.h"
#include "engine/checkers/search/node.h"

#include <stdlib.h>

enum {
    SAMPLES = 500,
};

static const int column_step[] = { 0, 1, 0, -1, 1, 1, -1, -1 };
static const int row_step[] = { 1, 0, -1, 0, 1, -1, 1, -1 };

static int ways(const CsCheckersPosition *position)
{
    return cs_checkers_rules(position->variant)->diagonals ? 8 : 4;
}

/* 'x' off the board, '.' empty, 'o' occupied. */
static char plain_look(const CsCheckersPosition *position, int column, int row)
{
    if (column < 0 || column > 7 || row < 0 || row > 7)
        return 'x';
    return cs_checkers_has(cs_checkers_occupied(position), 8 * row + column) ? 'o' : '.';
}

/* Records the fewest hops to each square that a chain can reach. */
static void plain_jumps(const CsCheckersPosition *position, int square, int made, int hops[64])
{
    for (int way = 0; way < ways(position); way++) {
        int column = square % 8 + column_step[way];
        int row = square / 8 + row_step[way];
        int landing = 8 * (row + row_step[way]) + column + column_step[way];

        if (plain_look(position, column, row) == 'o' &&
            plain_look(position, column + column_step[way], row + row_step[way]) == '.' &&
            (hops[landing] == 0 || hops[landing] > made + 1)) {
            hops[landing] = made + 1;
            plain_jumps(position, landing, made + 1, hops);
        }
    }
}

/* hops[from][to] is 0 where there is no move. Returns the number of moves. */
static int plain_moves(const CsCheckersPosition *position, int hops[64][64])
{
    int count = 0;

    for (int from = 0; from < 64; from++) {
        if (!cs_checkers_has(position->pieces[position->ply % 2], from))
            continue;
        for (int way = 0; way < ways(position); way++) {
            if (plain_look(position, from % 8 + column_step[way], from / 8 + row_step[way]) == '.')
                hops[from][from + 8 * row_step[way] + column_step[way]] = 1;
        }
        if (cs_checkers_rules(position->variant)->jumps)
            plain_jumps(position, from, 0, hops[from]);
        for (int to = 0; to < 64; to++)
            count += hops[from][to] > 0;
    }
    return count;
}

static void check_path(const CsCheckersPosition *position, CsCheckersMove move, int hops)
{
    CsCheckersPath path = cs_checkers_path(position, move);

    g_assert_cmpint(path.count, ==, hops + 1);
    g_assert_cmpint(path.squares[0], ==, move.from);
    g_assert_cmpint(path.squares[hops], ==, move.to);
    for (int i = 0; i < hops && hops > 1; i++) {
        g_assert_true(cs_checkers_has(cs_checkers_next_hops(position, move.from, path.squares[i]),
                                      path.squares[i + 1]));
        int stride = abs(path.squares[i + 1] - path.squares[i]);
        int over = (path.squares[i] + path.squares[i + 1]) / 2;
        g_assert_true(stride == 2 || stride == 16 ||
                      (ways(position) == 8 && (stride == 14 || stride == 18)));
        g_assert_true(cs_checkers_has(cs_checkers_occupied(position), over));
        g_assert_false(cs_checkers_has(cs_checkers_occupied(position), path.squares[i + 1]));
    }
}

static void test_against_plain(gconstpointer data)
{
    CsRandom random = { 1 };

    for (int sample = 0; sample < SAMPLES; sample++) {
        CsCheckersPosition position = scattered(GPOINTER_TO_INT(data), &random);
        int hops[64][64] = { { 0 } };
        CsCheckersMoveList list;

        cs_checkers_list_moves(&position, &list);
        g_assert_cmpint(list.count, ==, plain_moves(&position, hops));
        for (int i = 0; i < list.count; i++) {
            CsCheckersMove move = list.moves[i];
            g_assert_cmpint(hops[move.from][move.to], >, 0);
            g_assert_true(cs_checkers_is_legal(&position, move));
            check_path(&position, move, hops[move.from][move.to]);
            hops[move.from][move.to] = 0;
        }
    }
}

static void assert_same_view(const CsCheckersView *a, const CsCheckersView *b)
{
    g_assert_cmphex(a->own, ==, b->own);
    g_assert_cmphex(a->rivals, ==, b->rivals);
    g_assert_cmpint(a->steps, ==, b->steps);
    g_assert_cmpmem(&a->tally, sizeof a->tally, &b->tally, sizeof b->tally);
}

static void test_search_nodes(gconstpointer data)
{
    CsRandom random = { 2 };

    for (int sample = 0; sample < SAMPLES; sample++) {
        CsCheckersPosition position = scattered(GPOINTER_TO_INT(data), &random);
        CsCheckersCourse course;
        cs_checkers_course_init(&course, &position);
        CsCheckersNode node = cs_checkers_node(&course, &position);
        CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
        int hops[64][64] = { { 0 } };
        int count = cs_checkers_node_moves(&course, &node, candidates);

        g_assert_cmpint(count, ==, plain_moves(&position, hops));
        for (int i = 0; i < count; i++) {
            CsCheckersMove move = cs_checkers_reorient(candidates[i].move, position.ply);
            g_assert_cmpint(hops[move.from][move.to], >, 0);
            hops[move.from][move.to] = 0;

            CsCheckersPosition played = position;
            CsCheckersNode next;
            cs_checkers_play(&played, move);
            cs_checkers_node_play(&course, &node, candidates[i].move, &next);
            CsCheckersNode afresh = cs_checkers_node(&course, &played);
            assert_same_view(&next.mover, &afresh.mover);
            assert_same_view(&next.waiter, &afresh.waiter);
            g_assert_cmpint(candidates[i].gain, ==, node.mover.steps - next.waiter.steps);
        }
    }
}

static void test_perft(gconstpointer data)
{
    static const uint64_t expected[CS_CHECKERS_VARIANTS][5] = {
        [CS_CHECKERS_CLASSIC] = { 1, 6, 36, 384, 4096 },
        [CS_CHECKERS_UGOLKI_3X3] = { 1, 12, 144, 2784, 53824 },
        [CS_CHECKERS_UGOLKI_3X4] = { 1, 14, 196, 4412, 99597 },
        [CS_CHECKERS_UGOLKI_TRIANGLE] = { 1, 14, 196, 3584, 65536 },
        [CS_CHECKERS_UGOLKI_4X4] = { 1, 16, 262, 6618, 168998 },
        [CS_CHECKERS_UGOLKI_DIAGONAL] = { 1, 26, 677, 23547, 828210 },
    };
    CsCheckersPosition start = cs_checkers_start(GPOINTER_TO_INT(data));

    for (int depth = 0; depth <= 4; depth++) {
        uint64_t count;
        g_assert_true(cs_checkers_perft(&start, depth, (CsStop){ 0 }, &count));
        g_assert_cmpuint(count, ==, expected[start.variant][depth]);
    }
}

static void test_pass(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "bbbw4/bbbw4/bbbw4/www5/8/8/8/5www b 70");
    CsCheckersMoveList list;

    cs_checkers_list_moves(&position, &list);
    g_assert_cmpint(list.count, ==, 1);
    g_assert_true(cs_checkers_move_is_pass(list.moves[0]));
    g_assert_true(cs_checkers_is_legal(&position, CS_CHECKERS_PASS));
    g_assert_cmpint(cs_checkers_path(&position, CS_CHECKERS_PASS).count, ==, 0);

    cs_checkers_play(&position, CS_CHECKERS_PASS);
    g_assert_cmpstr(cs_checkers_fen_text(&position).text, ==,
                    "bbbw4/bbbw4/bbbw4/www5/8/8/8/5www w 70");
    g_assert_false(cs_checkers_is_legal(&position, CS_CHECKERS_PASS));
    g_assert_false(cs_checkers_is_legal(&position, cs_checkers_move(3, 200)));
}

static void check_obstacle(CsCheckersVariant variant, const char *text, CsCheckersObstacle expected)
{
    CsCheckersPosition position = cs_checkers_start(variant);
    CsCheckersMove move = cs_checkers_move(square_from_text(text), square_from_text(text + 2));

    g_test_message("%s", text);
    g_assert_cmpint(cs_checkers_obstacle(&position, move), ==, expected);
}

static void test_obstacles(void)
{
    check_obstacle(CS_CHECKERS_CLASSIC, "c6c5", CS_CHECKERS_OBSTACLE_NONE);
    check_obstacle(CS_CHECKERS_CLASSIC, "d5d4", CS_CHECKERS_OBSTACLE_NO_PIECE);
    check_obstacle(CS_CHECKERS_CLASSIC, "f3f4", CS_CHECKERS_OBSTACLE_RIVALS_PIECE);
    check_obstacle(CS_CHECKERS_CLASSIC, "c7c6", CS_CHECKERS_OBSTACLE_OCCUPIED);
    check_obstacle(CS_CHECKERS_CLASSIC, "c6d5", CS_CHECKERS_OBSTACLE_DIAGONAL);
    check_obstacle(CS_CHECKERS_CLASSIC, "c7c5", CS_CHECKERS_OBSTACLE_NO_JUMPS);
    check_obstacle(CS_CHECKERS_CLASSIC, "c6c4", CS_CHECKERS_OBSTACLE_TOO_FAR);
    check_obstacle(CS_CHECKERS_UGOLKI_3X3, "c7c5", CS_CHECKERS_OBSTACLE_NONE);
    check_obstacle(CS_CHECKERS_UGOLKI_3X3, "b7d5", CS_CHECKERS_OBSTACLE_DIAGONAL);
    check_obstacle(CS_CHECKERS_UGOLKI_3X3, "c6c4", CS_CHECKERS_OBSTACLE_NOTHING_TO_JUMP);
    check_obstacle(CS_CHECKERS_UGOLKI_3X3, "c6e4", CS_CHECKERS_OBSTACLE_NO_CHAIN);
    check_obstacle(CS_CHECKERS_UGOLKI_DIAGONAL, "b7d5", CS_CHECKERS_OBSTACLE_NONE);
    check_obstacle(CS_CHECKERS_UGOLKI_DIAGONAL, "c6e4", CS_CHECKERS_OBSTACLE_NOTHING_TO_JUMP);
}

static void test_walk(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bbb5/www5/8/8/5www/5www b 20");
    CsCheckersPath path =
        cs_checkers_walk(&position, square_from_text("c6"), square_from_text("c4"));
    const char *const expected[] = { "c6", "d6", "d5", "d4", "c4" };

    g_assert_cmpint(path.count, ==, G_N_ELEMENTS(expected));
    for (int i = 0; i < path.count; i++)
        g_assert_cmpstr(cs_checkers_square_text(path.squares[i]).text, ==, expected[i]);
    g_assert_cmpint(
        cs_checkers_walk(&position, square_from_text("a6"), square_from_text("a4")).count, ==, 0);
    g_assert_cmpint(
        cs_checkers_walk(&position, square_from_text("c6"), square_from_text("c5")).count, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/moves/against-plain", test_against_plain);
    add_for_each_variant("/checkers/moves/search-nodes", test_search_nodes);
    add_for_each_variant("/checkers/moves/perft", test_perft);
    g_test_add_func("/checkers/moves/pass", test_pass);
    g_test_add_func("/checkers/moves/obstacles", test_obstacles);
    g_test_add_func("/checkers/moves/walk", test_walk);
    return g_test_run();
}
