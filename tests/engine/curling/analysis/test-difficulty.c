#include "engine/curling/analysis/grade.h"
#include "engine/curling/making/candidate.h"
#include "engine/curling/rules/edit.h"
#include "support/curling-boards.h"

#define NEAR_MISS "..##.../#.#.#../......./..#S..#/.#....#/..##G../.#....."
#define OWL "...#.#.../#.S.#...#/..#...#../..##.##../#...#...#/.#.....#./.##...##./..##G##.."

static bool study_board(CsSolver *solver, const CsBoard *board, int limit, CsStudy *study)
{
    int throws = cs_test_solve(solver, board, limit).path.length;

    return throws > 0 && cs_study_board(solver, board, throws, study, CS_NEVER_STOP);
}

static CsStudy study(const char *rows)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board(rows);
    CsStudy found;

    g_assert_true(study_board(solver, &board, CS_MAX_THROWS, &found));
    return found;
}

static void test_wrong_turns_count_by_their_odds(void)
{
    /* Up and then right wins. Going right first ends farther from the goal, as near, or nearer. */
    g_assert_cmpint(study("#..../.G.../...../S...#").maze.size, ==, 1);
    g_assert_cmpint(study("#..../...G./...../S..#.").maze.size, ==, 2);
    g_assert_cmpint(study("#..../....G/...../S...#").maze.size, ==, 3);
}

static void collect_positions(CsBoard board, int throws, GHashTable *positions)
{
    g_hash_table_add(positions, g_bytes_new(&board, sizeof board));
    for (int direction = 0; direction < CS_DIRECTION_COUNT && throws > 0; direction++) {
        CsBoard next = board;

        if (cs_board_throw(&next, direction).outcome == CS_THROW_HIT)
            collect_positions(next, throws - 1, positions);
    }
}

static bool repeats_a_throw(const CsPath *path)
{
    for (int i = 1; i < path->length - 1; i++) {
        if (path->directions[i] == path->directions[i - 1])
            return true;
    }
    return false;
}

static void test_maze_is_every_position_off_the_line(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 8 };
    int largest = 0;

    for (int i = 0; i < 1500; i++) {
        CsBoard board = cs_test_scatter(&random, 12, 11, 28);
        CsStudy found;
        CsStudy turned;

        if (!study_board(solver, &board, 11, &found) ||
            cs_solver_count(solver, &board, found.line.path.length, NULL, 0, CS_NEVER_STOP) > 1)
            continue;
        g_autoptr(GHashTable) positions =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        int throws = found.line.path.length;

        collect_positions(board, throws - 1, positions);
        if (!repeats_a_throw(&found.line.path))
            g_assert_cmpint(found.maze.positions, ==, g_hash_table_size(positions) - throws);
        g_assert_cmpint(found.difficulty, <=, cs_difficulty_ceiling(throws));
        largest = MAX(largest, found.maze.positions);

        board = cs_board_transform(&board, CS_ROTATE_LEFT);
        g_assert_true(study_board(solver, &board, 11, &turned));
        g_assert_cmpint(turned.maze.size, ==, found.maze.size);
    }
    g_assert_cmpint(largest, >, 300);
}

static void test_forced_is_easy(void)
{
    CsStudy near_miss = study(NEAR_MISS);
    CsStudy owl = study(OWL);

    /* Their ideas weigh about the same. */
    g_assert_cmpint(near_miss.ideas.points, >, owl.ideas.points * 3 / 4);
    g_assert_cmpint(cs_grade_of(near_miss.difficulty), ==, CS_GRADE_MEDIUM);
    g_assert_cmpint(cs_grade_of(owl.difficulty), ==, CS_GRADE_EXPERT);

    /* No ideas make a puzzle hard that wastes only thirty throws. */
    owl.ideas.points = 1000000;
    owl.maze.size = 30 * CS_PARTS_PER_TRY;
    g_assert_cmpint(cs_grade_of(cs_difficulty_of(owl.maze.size, owl.ideas.points)), <,
                    CS_GRADE_HARD);
    g_assert_cmpint(study("##########.S.####################G").difficulty, ==, 0);
}

static void test_counting_ends(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };
    CsStudy found = { 0 };

    while (found.line.path.length < 22) {
        CsBoard board = cs_test_scatter(&random, 40, 40, 45);

        study_board(solver, &board, 26, &found);
    }
    g_assert_cmpint(found.maze.size, ==, CS_MAX_MAZE);
    g_assert_cmpint(found.maze.positions, <=, CS_MAX_MAZE);
    g_assert_cmpint(found.difficulty, <=, CS_MAX_DIFFICULTY);
    g_assert_cmpint(cs_grade_of(found.difficulty), ==, CS_GRADE_EXPERT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/difficulty/wrong-turns-count-by-their-odds",
                    test_wrong_turns_count_by_their_odds);
    g_test_add_func("/difficulty/maze-is-every-position-off-the-line",
                    test_maze_is_every_position_off_the_line);
    g_test_add_func("/difficulty/forced-is-easy", test_forced_is_easy);
    g_test_add_func("/difficulty/counting-ends", test_counting_ends);
    return g_test_run();
}
