#include "model/checkers/driver.h"

#include "model/checkers/exercises/exercises.h"

static CsCheckersMatch *match_of(CsCheckersExercises *exercises)
{
    return cs_checkers_view_state_get_match(cs_checkers_exercises_get_view_state(exercises));
}

static void await_question(CsCheckersExercises *exercises)
{
    RUN_UNTIL(flag_of(exercises, "can-reveal") || flag_of(exercises, "solved"));
}

static CsCheckersMove answer_of(CsCheckersExercises *exercises)
{
    await_question(exercises);
    cs_checkers_exercises_reveal(exercises);
    return cs_checkers_match_get_hint(match_of(exercises));
}

static void test_longest_chain(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();
    g_autoptr(CsCheckersExercises) exercises =
        cs_checkers_exercises_new(history, solved, CS_CHECKERS_CLASSIC, 1);
    CsCheckersMove answer = answer_of(exercises);
    CsCheckersPosition position = *cs_checkers_match_get_position(match_of(exercises));
    CsCheckersMoveList list;

    assert_text(exercises, "headline", "Find the Longest Chain");
    g_assert_cmpint(cs_checkers_path(&position, answer).count, >, 2);

    cs_checkers_list_moves(&position, &list);
    cs_checkers_match_move(match_of(exercises),
                           list.moves[cs_checkers_move_equal(list.moves[0], answer)]);
    assert_text(exercises, "remark", "The longest chain gains * steps. Try again.");
    await_question(exercises);
    g_assert_true(
        cs_checkers_position_equal(cs_checkers_match_get_position(match_of(exercises)), &position));

    cs_checkers_match_move(match_of(exercises), answer);
    g_assert_true(flag_of(exercises, "solved"));
    g_assert_false(cs_checkers_match_can_move(match_of(exercises)));
}

static void test_finish(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();
    g_autoptr(CsCheckersExercises) exercises =
        cs_checkers_exercises_new(history, solved, CS_CHECKERS_UGOLKI_3X4, 1);
    g_autofree char *headline = NULL;
    int moves = 0;

    g_object_set(exercises, "kind", CS_CHECKERS_DRILL_FINISH, NULL);
    await_question(exercises);
    g_object_get(exercises, "headline", &headline, NULL);
    for (; !flag_of(exercises, "solved"); moves++)
        g_assert_true(cs_checkers_match_move(match_of(exercises), answer_of(exercises)));

    g_autofree char *expected = g_strdup_printf("Finish in %d Moves", moves);
    g_assert_cmpstr(headline, ==, expected);
    g_assert_cmphex(cs_checkers_match_get_position(match_of(exercises))->pieces[CS_CHECKERS_BLACK],
                    ==, cs_checkers_target(CS_CHECKERS_UGOLKI_3X4, CS_CHECKERS_BLACK));
}

/* Without Show Answer, by the move with the most jumps. */
static void solve_chain(CsCheckersExercises *exercises, int hops)
{
    CsCheckersMoveList list;

    await_question(exercises);

    CsCheckersPosition position = *cs_checkers_match_get_position(match_of(exercises));
    cs_checkers_list_moves(&position, &list);
    for (int i = 0; i < list.count; i++) {
        if (cs_checkers_path(&position, list.moves[i]).count - 1 == hops)
            cs_checkers_match_move(match_of(exercises), list.moves[i]);
    }
    g_assert_true(flag_of(exercises, "solved"));
}

/* Each visit has the same seed, so only what is remembered keeps it from the same exercise. */
static void test_rise_and_never_repeat(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_auto(GStrv) names = NULL;

    for (int visit = 0; visit < 4; visit++) {
        g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();

        g_object_set(solved, "names", names, NULL);
        g_strfreev(names);

        g_autoptr(CsCheckersExercises) exercises =
            cs_checkers_exercises_new(history, solved, CS_CHECKERS_UGOLKI_TRIANGLE, 1);
        solve_chain(exercises, visit < 3 ? 2 : 3);
        g_object_get(solved, "names", &names, NULL);
        g_assert_cmpint(g_strv_length(names), ==, visit + 1);
        assert_text(exercises, "tally", visit < 2 ? "Level 1 of 5*" : "Level 2 of 5*");
    }
}

static void add_resigned_game(CsCheckersHistory *history, const char *moves, int mistake)
{
    g_autoptr(CsCheckersGame) game = cs_test_game(CS_CHECKERS_CLASSIC, moves);

    game->setup.seats[CS_CHECKERS_WHITE].computer = game->resigned = true;
    cs_checkers_history_add(history, game, TRUE);
    cs_checkers_history_set_mistakes(history, game, &mistake, 1);
}

static void test_each_mistake_comes_once(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();
    g_autoptr(CsCheckersExercises) exercises =
        cs_checkers_exercises_new(history, solved, CS_CHECKERS_CLASSIC, 1);

    /* Two games share a mistake. The latest has one on record that is none. */
    add_resigned_game(history, "c6c5 f3f4 c5c6 f4f5", 2);
    add_resigned_game(history, "c6c5 f3f4 c5c6 g3g4", 2);
    add_resigned_game(history, "c6c5 f3f4", 0);
    g_object_set(exercises, "kind", CS_CHECKERS_DRILL_MISTAKE, NULL);
    answer_of(exercises);
    assert_text(exercises, "remark", "Hint: try ?? to ??. Beware of c5 to c6. It goes backwards*");

    cs_checkers_exercises_next(exercises);
    assert_text(exercises, "headline", "Nothing to Practice");
}

static void test_own_mistakes(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();
    g_autoptr(CsCheckersExercises) exercises =
        cs_checkers_exercises_new(history, solved, CS_CHECKERS_CLASSIC, 1);
    g_autoptr(CsCheckersGame) game = cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4 c5c6 f4f5");

    g_object_set(exercises, "kind", CS_CHECKERS_DRILL_MISTAKE, NULL);
    assert_text(exercises, "headline", "Nothing to Practice");

    /* The game has never been reviewed. */
    game->setup.seats[CS_CHECKERS_WHITE].computer = game->resigned = true;
    cs_checkers_history_add(history, game, TRUE);
    cs_checkers_exercises_next(exercises);
    await_question(exercises);
    assert_text(exercises, "remark", "You were Black, and moved c5 to c6 here.");

    cs_checkers_match_move(match_of(exercises), move_named("c5c6"));
    await_question(exercises);
    assert_text(exercises, "remark", "Wasted a move. Try again.");
    cs_checkers_match_move(match_of(exercises), answer_of(exercises));
    await_question(exercises);
    g_assert_true(flag_of(exercises, "solved"));
    assert_text(exercises, "tally", "Solved: 0");

    drain_searches();
    g_autoptr(CsCheckersHistory) again = new_history();
    drain_searches();
    g_assert_cmpint(cs_checkers_history_get(again, 0)->mistake_count, ==, 1);
    g_assert_cmpint(cs_checkers_history_get(again, 0)->mistakes[0], ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exercises/longest-chain", test_longest_chain);
    g_test_add_func("/exercises/finish", test_finish);
    g_test_add_func("/exercises/own-mistakes", test_own_mistakes);
    g_test_add_func("/exercises/rise-and-never-repeat", test_rise_and_never_repeat);
    g_test_add_func("/exercises/each-mistake-comes-once", test_each_mistake_comes_once);
    return g_test_run();
}
