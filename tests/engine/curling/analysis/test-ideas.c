#include "engine/curling/making/candidate.h"
#include "support/curling-boards.h"

#define CHIMNEY "..#./..../..../..../#S.#/..#G/.#.."

static CsStudy study(const char *rows)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board(rows);
    int throws = cs_test_solve(solver, &board, CS_MAX_THROWS).path.length;
    CsStudy found;

    g_assert_true(cs_study_board(solver, &board, throws, &found, CS_NEVER_STOP));
    g_assert_true(cs_path_solves(&found.line.path, &board));
    return found;
}

static CsIdea only_idea(const char *rows, CsIdeaKind kind, int throw, CsPoint cell)
{
    CsIdeas ideas = study(rows).ideas;
    int i = 0;

    g_assert_cmpint(cs_ideas_count(&ideas, kind), ==, 1);
    while (ideas.items[i].kind != kind)
        i++;
    g_assert_cmpint(ideas.items[i].throw, ==, throw);
    g_assert_true(cs_point_equal(ideas.items[i].cell, cell));
    return ideas.items[i];
}

static void test_each_kind(void)
{
    g_assert_cmpint(only_idea(CHIMNEY, CS_IDEA_CLEARING, 2, (CsPoint){ 2, 5 }).other_throw, ==, 5);
    g_assert_cmpint(
        only_idea("#.S#..G/......./..#....", CS_IDEA_RETURN, 2, (CsPoint){ 2, 0 }).other_throw, ==,
        0);
    only_idea(CHIMNEY, CS_IDEA_RETREAT, 1, (CsPoint){ 2, 1 });

    /* Digging gets four blocks nearer, and takes five throws for three. */
    CsIdea decoy =
        only_idea(".#......./........#/........./.S.####G.", CS_IDEA_DECOY, 0, (CsPoint){ 3, 3 });

    g_assert_cmpint(decoy.direction, ==, CS_RIGHT);
    g_assert_cmpint(decoy.length, ==, 4);
}

static void test_digging_is_no_idea(void)
{
    static const char *const corridors[] = {
        "SG",
        "#.S#..G", /* a run-up is all that it allows */
        "S.########################G",
        "########################/###S.##################G/########################",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(corridors); i++) {
        g_assert_cmpint(study(corridors[i]).ideas.count, ==, 0);
        g_assert_cmpint(study(corridors[i]).difficulty, ==, 0);
    }
}

static void test_key_ideas(void)
{
    CsStudy chimney = study(CHIMNEY);
    CsKeyIdeas key = cs_ideas_pick_key(&chimney.ideas);

    g_assert_cmpint(chimney.ideas.count, >, 1);
    g_assert_cmpint(key.count, ==, 1);
    g_assert_cmpint(key.items[0].kind, ==, CS_IDEA_CLEARING);
}

/* A candidate rates from a list of solutions, and a study by solving at every step. */
static void test_both_ways_agree(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 5 };
    int with_many = 0;

    for (int i = 0; i < 600; i++) {
        CsBoard board = cs_test_scatter(&random, 12, 12, 35);
        int throws = cs_test_solve(solver, &board, 14).path.length;
        CsCandidate candidate;
        CsStudy found;

        if (throws == 0)
            continue;
        g_assert_true(cs_candidate_init(&candidate, solver, &board, throws, CS_NEVER_STOP));
        g_assert_true(cs_study_board(solver, &board, throws, &found, CS_NEVER_STOP));
        g_assert_cmpmem(candidate.path.directions, throws, found.line.path.directions, throws);
        g_assert_cmpint(candidate.difficulty, ==, found.difficulty);
        g_assert_cmpint(found.difficulty, <=, cs_difficulty_ceiling(throws));
        with_many += candidate.solutions > 1;
    }
    g_assert_cmpint(with_many, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ideas/each-kind", test_each_kind);
    g_test_add_func("/ideas/digging-is-no-idea", test_digging_is_no_idea);
    g_test_add_func("/ideas/key-ideas", test_key_ideas);
    g_test_add_func("/ideas/both-ways-agree", test_both_ways_agree);
    return g_test_run();
}
