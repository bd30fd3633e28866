#include "engine/curling/making/generator.h"
#include "engine/curling/making/suggest.h"
#include "engine/curling/rules/edit.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#define CHECKED ((CsGenerateProgress){ check_fraction, NULL })
#define HEART ".##...##./#..#.#..#/#..S#...#/#.......#/.#.....#./..#...#../G..#.#.../....#...."
#define THIRTY "........./.###.###./...#.#.#./.###.#.#./...#.#.#./.###.###./........."
#define CRAB "..#G#../.#...#./##S..##/..#.#../.#...#."

typedef struct {
    CsGenerateStatus status;
    int count;
    CsCandidate items[CS_MAX_SUGGESTIONS];
} Offer;

/* Holds every candidate to its own figures, and to being new. */
static void take(const CsCandidate *candidate, void *data)
{
    Offer *offer = data;
    CsOracleAnswer answer = cs_oracle_solve(&candidate->board, candidate->path.length);

    g_assert_cmpint(answer.throws, ==, candidate->path.length);
    g_assert_cmpint(answer.solutions, ==, candidate->solutions);
    for (int i = 0; i < offer->count; i++)
        g_assert_false(cs_board_equal(&candidate->board, &offer->items[i].board));
    offer->items[offer->count++] = *candidate;
}

static void check_fraction(double fraction, void *data)
{
    g_assert_cmpfloat(fraction, <=, 1);
}

static Offer suggest_until(const CsBoard *board, CsSuggestRequest request, CsStop stop)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    Offer offer = { 0 };

    offer.status =
        cs_suggest(solver, board, &request, (CsCandidateSink){ take, &offer }, stop, CHECKED);
    return offer;
}

static Offer suggest(const CsBoard *board, CsSuggestKind kind, CsFreedom freedom, int wanted)
{
    Offer offer =
        suggest_until(board, (CsSuggestRequest){ kind, freedom, wanted, .seed = 0 }, CS_NEVER_STOP);

    g_assert_cmpint(offer.status, ==, CS_GENERATE_DONE);
    g_assert_cmpint(offer.count, ==, wanted);
    return offer;
}

static CsFreedom everywhere(const CsBoard *board)
{
    return cs_freedom_of_area(cs_board_bounds(board), CS_SYMMETRY_NONE);
}

static void assert_few_changes_within(const CsBoard *before, const CsBoard *after,
                                      const CsFreedom *freedom)
{
    int changes = 0;

    for (int i = 0; i < before->width * before->height; i++) {
        CsPoint point = { i % before->width, i / before->width };
        CsPoint twin = cs_symmetry_twin(freedom->symmetry, before, point);

        if (cs_board_get(before, point) == cs_board_get(after, point))
            continue;
        g_assert_true(cs_cells_has(&freedom->cells, point) && cs_cells_has(&freedom->cells, twin));
        g_assert_true(cs_board_can_toggle(before, point));
        g_assert_cmpint(cs_board_has_block(after, point), ==, cs_board_has_block(after, twin));
        changes++;
    }
    g_assert_cmpint(changes, >, 0);
    g_assert_cmpint(changes, <=, 16);
}

static void test_harder_and_easier(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (CsSymmetry symmetry = CS_SYMMETRY_NONE; symmetry <= CS_SYMMETRY_TURN; symmetry++) {
        CsOrder order = { 10, 10, { 7, 7 }, { 20, 30 }, symmetry, true, 1 };
        CsFreedom freedom = cs_freedom_of_area((CsRect){ 0, 1, 20, 8 }, symmetry);
        CsCandidate before;

        freedom.cells.rows[4] &= ~cs_bit(3);
        g_assert_cmpint(cs_generate(solver, order, &before, CS_NEVER_STOP, CHECKED), ==,
                        CS_GENERATE_DONE);
        Offer harder = suggest(&before.board, CS_SUGGEST_HARDER, freedom, 3);
        Offer easier = suggest(&before.board, CS_SUGGEST_EASIER, freedom, 3);

        for (int i = 0; i < 3; i++) {
            g_assert_cmpint(harder.items[i].path.length, >, 7);
            g_assert_cmpint(harder.items[i].difficulty, >, before.difficulty);
            g_assert_cmpint(harder.items[i].solutions, ==, 1);
            assert_few_changes_within(&before.board, &harder.items[i].board, &freedom);
            g_assert_cmpint(easier.items[i].path.length, <=, 7);
            g_assert_cmpint(easier.items[i].difficulty, <, before.difficulty);
            g_assert_cmpint(easier.items[i].solutions, ==, 1);
            assert_few_changes_within(&before.board, &easier.items[i].board, &freedom);
        }
    }
}

static CsFreedom off_the_blocks(const CsBoard *board, CsSymmetry symmetry)
{
    CsFreedom freedom = cs_freedom_of_area(cs_board_bounds(board), symmetry);

    for (int y = 0; y < board->height; y++)
        freedom.cells.rows[y] &= ~board->blocks[y];
    return freedom;
}

static void test_a_grade_in_one_visit(void)
{
    CsBoard heart = cs_test_board(HEART);
    CsSuggestRequest request = { CS_SUGGEST_HARDER, off_the_blocks(&heart, CS_SYMMETRY_MIRROR), 1,
                                 .has_grade = true, CS_GRADE_EXPERT };
    CsCandidate expert = suggest_until(&heart, request, CS_NEVER_STOP).items[0];

    g_assert_cmpint(cs_grade_of(expert.difficulty), ==, CS_GRADE_EXPERT);
    assert_few_changes_within(&heart, &expert.board, &request.freedom);

    request.kind = CS_SUGGEST_EASIER;
    request.freedom = everywhere(&heart);
    request.grade = CS_GRADE_MEDIUM;
    CsCandidate medium = suggest_until(&expert.board, request, CS_NEVER_STOP).items[0];

    g_assert_cmpint(cs_grade_of(medium.difficulty), ==, CS_GRADE_MEDIUM);
}

/* With two cells of ice round it. No placing on its own blocks is good. */
static void test_changes_stand_clear_of_a_drawing(void)
{
    CsBoard tight = cs_test_board(THIRTY);
    CsBoard thirty = cs_board_extract(&tight, (CsRect){ -1, -1, 11, 9 });
    CsSuggestRequest request = { CS_SUGGEST_ENDS, off_the_blocks(&thirty, CS_SYMMETRY_NONE),
                                 .wanted = 1 };

    g_assert_cmpint(suggest_until(&thirty, request, CS_NEVER_STOP).status, ==, CS_GENERATE_GAVE_UP);
    CsCandidate placed = suggest(&thirty, CS_SUGGEST_ENDS_AND_BLOCKS, request.freedom, 1).items[0];
    Offer harder = suggest(&placed.board, CS_SUGGEST_HARDER, request.freedom, 4);

    g_assert_cmpint(cs_grade_of(placed.difficulty), >, CS_GRADE_EASY);
    for (int i = 0; i < harder.count; i++) {
        CsBoard digits = cs_board_extract(&harder.items[i].board, (CsRect){ 3, 2, 6, 5 });
        CsBoard drawn = cs_board_extract(&thirty, (CsRect){ 3, 2, 6, 5 });

        g_assert_cmpint(cs_board_count_changed_blocks(&digits, &drawn), ==, 0);
    }
}

/* The only block that would add a throw joins the two that are locked. */
static void test_nothing_is_welded(void)
{
    CsBoard board = cs_test_board("..#./S..G/..#.");
    CsFreedom row = cs_freedom_of_area((CsRect){ 0, 1, 4, 1 }, CS_SYMMETRY_NONE);
    CsSuggestRequest request = { CS_SUGGEST_HARDER, row, .wanted = 1 };

    g_assert_cmpint(suggest_until(&board, request, CS_NEVER_STOP).count, ==, 0);
    cs_board_toggle(&board, (CsPoint){ 2, 2 });
    g_assert_cmpint(suggest_until(&board, request, CS_NEVER_STOP).count, ==, 1);
}

static void test_harder_is_not_a_tunnel(void)
{
    CsCandidate puzzle = { .board = cs_test_board(
                               "......../......../......../.S....G./......../......../........") };

    for (int i = 0; i < 3; i++) {
        CsCandidate harder =
            suggest(&puzzle.board, CS_SUGGEST_HARDER, everywhere(&puzzle.board), 1).items[0];

        g_assert_cmpint(harder.difficulty, >, puzzle.difficulty);
        puzzle = harder;
    }
    g_assert_cmpint(puzzle.difficulty, >=, 20);
}

static void test_a_corridor_changes_in_length(void)
{
    CsBoard board = cs_test_board("S.#..G");

    g_assert_cmpint(suggest(&board, CS_SUGGEST_HARDER, everywhere(&board), 1).items[0].path.length,
                    >, 2);
    g_assert_cmpint(suggest(&board, CS_SUGGEST_EASIER, everywhere(&board), 1).items[0].path.length,
                    ==, 1);
}

static void test_unique(void)
{
    CsRandom random = { 1 };

    for (int done = 0; done < 6;) {
        CsBoard before = cs_test_scatter(&random, 14, 14, 35);
        CsOracleAnswer old = cs_oracle_solve(&before, 9);
        CsFreedom freedom = cs_freedom_of_area((CsRect){ 1, 1, 12, 12 }, done % 3);

        if (old.solutions < 3)
            continue;
        Offer offer = suggest(&before, CS_SUGGEST_UNIQUE, freedom, 2);

        for (int i = 0; i < offer.count; i++) {
            g_assert_cmpint(offer.items[i].path.length, ==, old.throws);
            g_assert_cmpint(offer.items[i].solutions, ==, 1);
            assert_few_changes_within(&before, &offer.items[i].board, &freedom);
        }
        done++;
    }
}

/* The highest rating of any placing with one solution. */
static int best_rating(CsBoard picture)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    int cells = picture.width * picture.height;
    int best = 0;

    for (int pair = 0; pair < cells * cells; pair++) {
        CsPoint start = { pair / cells % picture.width, pair / cells / picture.width };
        CsPoint goal = { pair % cells % picture.width, pair % cells / picture.width };

        if (cs_point_equal(start, goal) || cs_board_has_block(&picture, start) ||
            cs_board_has_block(&picture, goal))
            continue;
        picture.start = start;
        picture.goal = goal;
        CsOracleAnswer answer = cs_oracle_solve(&picture, 20);

        if (answer.solutions == 1)
            best = MAX(best, cs_test_rate(solver, &picture, answer.throws));
    }
    return best;
}

static void test_ends(void)
{
    CsBoard board = cs_test_board(HEART);
    CsBoard picture = board;
    CsFreedom start_locked = everywhere(&board);

    picture.start = picture.goal = CS_NOWHERE;
    start_locked.cells.rows[board.start.y] &= ~cs_bit(board.start.x);
    Offer anywhere = suggest(&picture, CS_SUGGEST_ENDS, everywhere(&board), 4);
    Offer goals = suggest(&board, CS_SUGGEST_ENDS, start_locked, 1);

    g_assert_cmpint(anywhere.items[0].difficulty, ==, best_rating(picture));
    for (int i = 0; i < 4; i++) {
        g_assert_cmpint(cs_board_count_changed_blocks(&anywhere.items[i].board, &board), ==, 0);
        g_assert_cmpint(cs_grade_of(anywhere.items[i].difficulty), >, CS_GRADE_EASY);
    }
    g_assert_true(cs_point_equal(goals.items[0].board.start, board.start));
    g_assert_false(cs_point_equal(goals.items[0].board.goal, board.goal));
}

static void test_ends_are_not_reflections(void)
{
    CsBoard picture = cs_test_board(HEART);
    Offer offer = suggest(&picture, CS_SUGGEST_ENDS, everywhere(&picture), 8);

    g_assert_cmpint(offer.count, ==, 8);
    for (int i = 0; i < offer.count; i++) {
        CsBoard mirrored = cs_board_transform(&offer.items[i].board, CS_MIRROR_HORIZONTALLY);

        for (int earlier = 0; earlier < i; earlier++)
            g_assert_false(cs_board_equal(&mirrored, &offer.items[earlier].board));
    }
}

static void test_nothing_to_offer(void)
{
    static const struct {
        const char *rows;
        CsSuggestKind kind;
        CsRect area;
        int polls;
        CsGenerateStatus status;
    } cases[] = {
        { "S#G", CS_SUGGEST_HARDER, { 0, 0, 3, 1 }, G_MAXINT, CS_GENERATE_IMPOSSIBLE },
        { "SG./...", CS_SUGGEST_HARDER, { 0, 0, 3, 2 }, G_MAXINT, CS_GENERATE_GAVE_UP },
        { "S...G/.....", CS_SUGGEST_HARDER, { 0, 1, 5, 1 }, G_MAXINT, CS_GENERATE_GAVE_UP },
        { "S...G", CS_SUGGEST_HARDER, { 9, 9, 2, 2 }, G_MAXINT, CS_GENERATE_NO_ROOM },
        { "S...G", CS_SUGGEST_ENDS, { 9, 9, 2, 2 }, G_MAXINT, CS_GENERATE_NO_ROOM },
        { "S...G", CS_SUGGEST_EASIER, { 0, 0, 5, 1 }, G_MAXINT, CS_GENERATE_NEEDLESS },
        { "S...G", CS_SUGGEST_UNIQUE, { 0, 0, 5, 1 }, G_MAXINT, CS_GENERATE_NEEDLESS },
        { CRAB, CS_SUGGEST_HARDER, { 0, 0, 7, 5 }, 5, CS_GENERATE_STOPPED },
        { CRAB, CS_SUGGEST_ENDS, { 0, 0, 7, 5 }, 5, CS_GENERATE_STOPPED },
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CsBoard board = cs_test_board(cases[i].rows);
        CsSuggestRequest request = { cases[i].kind,
                                     cs_freedom_of_area(cases[i].area, CS_SYMMETRY_NONE),
                                     .wanted = 3 };
        atomic_int polls = cases[i].polls;
        Offer offer = suggest_until(&board, request, cs_test_stop_after(&polls));

        g_assert_cmpint(offer.status, ==, cases[i].status);
        g_assert_cmpint(offer.count, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/suggest/harder-and-easier", test_harder_and_easier);
    g_test_add_func("/suggest/harder-is-not-a-tunnel", test_harder_is_not_a_tunnel);
    g_test_add_func("/suggest/a-corridor-changes-in-length", test_a_corridor_changes_in_length);
    g_test_add_func("/suggest/a-grade-in-one-visit", test_a_grade_in_one_visit);
    g_test_add_func("/suggest/changes-stand-clear-of-a-drawing",
                    test_changes_stand_clear_of_a_drawing);
    g_test_add_func("/suggest/nothing-is-welded", test_nothing_is_welded);
    g_test_add_func("/suggest/unique", test_unique);
    g_test_add_func("/suggest/ends", test_ends);
    g_test_add_func("/suggest/ends-are-not-reflections", test_ends_are_not_reflections);
    g_test_add_func("/suggest/nothing-to-offer", test_nothing_to_offer);
    return g_test_run();
}
