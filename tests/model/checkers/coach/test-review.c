/* How a game ends, and what can be learned from it. */
#include "model/checkers/driver.h"

/* Black's second move, the third of the game, goes back home. */
#define STEP_BACK "c6c5 f3f4 c5c6 f4f5"

static CsCheckersMatch *resigned_match(void)
{
    CsCheckersMatch *match = match_against(cs_test_game(CS_CHECKERS_CLASSIC, STEP_BACK),
                                           CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);

    cs_checkers_match_resign(match);
    return match;
}

static void test_leads_with_the_turning_point(void)
{
    g_autoptr(CsCheckersMatch) match = resigned_match();
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersReview *review = cs_checkers_view_state_get_review(view_state);
    const CsCheckersMarks *marks = cs_checkers_view_state_get_marks(view_state);
    CsCheckersGraph graph;

    cs_checkers_review_toggle(review);
    drain_searches();
    g_assert_cmpint(cs_checkers_match_get_game(match)->shown, ==, 2);
    assert_text(view_state, "headline", "Turning Point 1 of 1");
    assert_text(view_state, "remark", "Moving c5 to c6 *It goes backwards*Better was ?? to ??.");
    g_assert_cmpint(marks->fault.squares[1], ==, square_named("c6"));
    g_assert_cmpint(marks->advice.squares[1], >, marks->advice.squares[0]);

    /* White's good reply doesn't turn the graph over. */
    cs_checkers_review_get_graph(review, &graph);
    g_assert_cmpint(graph.known, ==, 4);
    g_assert_cmpint(graph.marks[2], !=, CS_CHECKERS_SOUND);
    g_assert_cmpint(graph.leads[2], <, graph.leads[0]);
    g_assert_cmpint(graph.leads[3], <, 0);

    cs_checkers_match_show(match, 0);
    g_assert_false(flag_of(review, "has-previous"));
    cs_checkers_review_show_next(review);
    g_assert_cmpint(cs_checkers_review_get_shown_point(review), ==, 0);
}

static void test_lines_can_be_watched(void)
{
    g_autoptr(CsCheckersMatch) match = resigned_match();
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(view_state);
    const CsCheckersMarks *marks = cs_checkers_view_state_get_marks(view_state);

    g_assert_false(flag_of(explanation, "available"));
    cs_checkers_review_toggle(cs_checkers_view_state_get_review(view_state));
    drain_searches();
    assert_text(explanation, "worse-move", "c5–c6");
    g_assert_true(flag_of(explanation, "blames"));

    cs_checkers_explanation_step_on(explanation);
    assert_text(view_state, "headline", "After c5 to c6");
    assert_text(view_state, "counter", "Move 2: c5–c6");
    assert_text(view_state, "black-steps", "90 *");
    g_assert_cmpint(marks->advice.count + marks->fault.count, ==, 0);
    cs_checkers_explanation_toggle_better(explanation);
    assert_text(view_state, "black-steps", "88 *");
    cs_checkers_explanation_run_to_end(explanation);
    g_assert_false(flag_of(explanation, "has-later"));
    g_assert_cmpint(cs_checkers_view_state_get_game(view_state)->shown, ==, 8);
    assert_moves(match, STEP_BACK);

    cs_checkers_explanation_toggle_better(explanation);
    assert_text(view_state, "headline", "Turning Point 1 of 1");

    /* Going to another turn leaves the line. */
    cs_checkers_explanation_step_on(explanation);
    cs_checkers_match_show(match, G_MAXINT);
    g_assert_true(cs_checkers_view_state_get_game(view_state) == cs_checkers_match_get_game(match));
    g_assert_false(flag_of(explanation, "available"));
    assert_text(view_state, "remark",
                "Black resigned. Steps left: Black 90, White 88. Moves that gained nothing: Black "
                "1, White 0.");
}

static void assert_step(CsCheckersExplanation *explanation, const char *pattern)
{
    g_autofree char *step = cs_checkers_explanation_describe_step(explanation);

    if (!g_pattern_match_simple(pattern, step))
        g_error("“%s” is not “%s”", step, pattern);
}

static void test_hint_shows_its_evidence(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_UGOLKI_3X3, ""));
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(view_state);
    const CsCheckersPath *way = &cs_checkers_view_state_get_marks(view_state)->evidence.way;
    int said = 0;

    count_signal(view_state, "said", &said);
    cs_checkers_match_give_hint(match, move_named("c6d6"));
    assert_text(view_state, "remark", "Hint: try c6 to d6.");
    drain_searches();
    assert_text(view_state, "remark", "Hint: try c6 to d6. It prepares the jumps from ?? to d5*");
    g_assert_cmpint(said, ==, 1);
    g_assert_cmpint(way->squares[way->count - 1], ==, square_named("d5"));

    g_assert_false(flag_of(explanation, "blames"));

    /* What the board draws is spoken too, and so is how a line ends. */
    cs_checkers_explanation_step_on(explanation);
    assert_step(explanation, "Black moves from c6 to d6. Marked way: ??, *d5.");
    cs_checkers_explanation_run_to_end(explanation);
    assert_step(explanation, "White moves from ?? to ??. Steps left: Black ??, White ??.");

    cs_checkers_explanation_toggle_worse(explanation);
    g_assert_cmpint(way->count, ==, 0);

    /* The reason for a hint never outlives it. */
    cs_checkers_match_move(match, move_named("c6c5"));
    g_assert_null(cs_checkers_explanation_get_line(explanation));
    cs_checkers_match_give_hint(match, move_named("f3e3"));
    cs_checkers_match_undo(match);
    drain_searches();
    g_assert_false(flag_of(explanation, "available"));
}

static void test_retry_keeps_the_original(void)
{
    g_autoptr(CsCheckersMatch) match = resigned_match();
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersReview *review = cs_checkers_view_state_get_review(view_state);

    cs_checkers_review_toggle(review);
    drain_searches();
    g_assert_true(flag_of(view_state, "can-retry"));
    cs_checkers_match_play_on(match);
    g_assert_true(cs_checkers_match_get_game(match)->setup.retry);
    g_assert_false(cs_checkers_review_is_open(review));
    g_assert_true(cs_checkers_match_move(match, move_named("c5c4")));
    await_turn(match);
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5");

    /* It comes back with its review, at no further cost. */
    g_assert_true(flag_of(view_state, "can-go-back"));
    cs_checkers_match_bring_back(match);
    assert_moves(match, STEP_BACK);
    assert_text(view_state, "headline", "Turning Point 1 of 1");
}

static void test_only_the_players_moves_are_marked(void)
{
    g_autoptr(CsCheckersMatch) match =
        match_against(cs_test_game(CS_CHECKERS_CLASSIC, STEP_BACK " c6c5"), CS_CHECKERS_BLACK,
                      CS_CHECKERS_SIMPLE);
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersReview *review = cs_checkers_view_state_get_review(view_state);

    cs_checkers_review_toggle(review);
    g_assert_false(cs_checkers_review_is_open(review));
    cs_checkers_match_resign(match);
    cs_checkers_review_toggle(review);
    drain_searches();
    g_assert_true(cs_checkers_review_is_done(review));
    g_assert_null(cs_checkers_review_get_point(review, 0));
}

static void test_review_waits_and_yields(void)
{
    g_autoptr(CsCheckersMatch) match = resigned_match();
    g_autoptr(CsCheckersHistory) history = new_history();
    CsCheckersReview *review = cs_checkers_review_new(match, history);

    cs_checkers_review_toggle(review);
    g_object_set(review, "paused", TRUE, NULL);
    drain_searches();
    g_assert_cmpfloat(cs_checkers_review_get_progress(review), ==, 0);

    g_object_set(review, "paused", FALSE, NULL);
    cs_checkers_match_start(match, &(CsCheckersSetup){ 0 });
    drain_searches();
    g_assert_false(cs_checkers_review_is_open(review));
    g_assert_cmpfloat(cs_checkers_review_get_progress(review), ==, 0);

    cs_checkers_match_bring_back(match);
    g_assert_true(cs_checkers_review_is_open(review));
    g_assert_finalize_object(review);
    drain_searches();
}

static void test_decided_game_can_be_finished(void)
{
    g_autoptr(CsCheckersGame) game = cs_test_finished_game(
        CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_TARGET_FILLED);
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_CLASSIC, ""));
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    CsCheckersFinisher *finisher = cs_checkers_view_state_get_finisher(view_state);
    int wins = 0;

    drain_searches();
    g_assert_false(flag_of(finisher, "offered"));

    game->shown = game->move_count -= 1;
    cs_checkers_match_set_game(match, game);
    drain_searches();
    assert_text(view_state, "remark", "*Black can no longer be caught.");

    count_signal(view_state, "won", &wins);
    cs_checkers_finisher_accept(finisher);
    assert_text(view_state, "headline", "Black Wins");
    g_assert_cmpint(wins, ==, 1);
    g_assert_cmphex(cs_checkers_view_state_get_marks(view_state)->winners, ==,
                    cs_checkers_target(CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK));
    g_assert_false(flag_of(finisher, "offered"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/leads-with-the-turning-point", test_leads_with_the_turning_point);
    g_test_add_func("/review/lines-can-be-watched", test_lines_can_be_watched);
    g_test_add_func("/review/hint-shows-its-evidence", test_hint_shows_its_evidence);
    g_test_add_func("/review/retry-keeps-the-original", test_retry_keeps_the_original);
    g_test_add_func("/review/only-the-players-moves", test_only_the_players_moves_are_marked);
    g_test_add_func("/review/waits-and-yields", test_review_waits_and_yields);
    g_test_add_func("/review/decided-game", test_decided_game_can_be_finished);
    return g_test_run();
}
