#include "model/checkers/driver.h"

#include "engine/checkers/rules/notation.h"
#include "model/checkers/lesson.h"

typedef struct {
    CsCheckersLesson *lesson;
    CsCheckersMatch *match;
    CsCheckersHand *hand;
    const CsCheckersMarks *marks;
} Pupil;

static Pupil begin_at(int part)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    CsCheckersLesson *lesson = cs_checkers_lesson_new(history);
    CsCheckersViewState *view_state = cs_checkers_lesson_get_view_state(lesson);

    while (--part > 0)
        cs_checkers_lesson_next(lesson);
    return (Pupil){ lesson, cs_checkers_view_state_get_match(view_state),
                    cs_checkers_view_state_get_hand(view_state),
                    cs_checkers_view_state_get_marks(view_state) };
}

static void touch(const Pupil *pupil, const char *first, const char *second)
{
    cs_checkers_hand_touch(pupil->hand, square_named(first));
    cs_checkers_hand_touch(pupil->hand, square_named(second));
}

static void test_following_the_arrows(void)
{
    static const struct {
        const char *title;
        int hops;
        bool jumps;
    } parts[] = { { "Step", 1, false },
                  { "Walk", 3, false },
                  { "Jump", 1, true },
                  { "Chain", 3, true },
                  { "Leave Home", 1, true } };
    Pupil pupil = begin_at(1);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        CsCheckersPath arrow = pupil.marks->advice;
        int end = arrow.squares[arrow.count - 1];
        g_autofree char *squares =
            g_strdup_printf("* %s*%s*", cs_checkers_square_text(arrow.squares[0]).text,
                            cs_checkers_square_text(end).text);

        assert_text(pupil.lesson, "headline", parts[i].title);
        assert_text(pupil.lesson, "remark", squares);
        g_assert_cmpint(arrow.count - 1, ==, parts[i].hops);
        g_assert_cmpint(
            cs_checkers_rules(cs_checkers_match_get_position(pupil.match)->variant)->jumps, ==,
            parts[i].jumps);
        g_assert_cmpint(cs_checkers_hand_get_grip(pupil.hand)->cursor, ==, arrow.squares[0]);
        g_assert_false(flag_of(pupil.lesson, "over"));

        cs_checkers_hand_touch(pupil.hand, arrow.squares[0]);
        cs_checkers_hand_touch(pupil.hand, end);
        RUN_UNTIL(flag_of(pupil.lesson, "solved"));
        g_assert_cmpint(pupil.marks->advice.count, ==, 0);
        cs_checkers_lesson_next(pupil.lesson);
    }
    g_assert_true(flag_of(pupil.lesson, "over"));
    g_object_unref(pupil.lesson);
}

static void test_chain_cut_short_is_taken_back(void)
{
    Pupil pupil = begin_at(4);

    touch(&pupil, "a6", "c6");
    assert_text(pupil.lesson, "remark", "Jump on*");
    cs_checkers_hand_end_turn(pupil.hand);
    assert_text(pupil.lesson, "remark", "Not quite. Follow the arrow from a6 to e4.");
    RUN_UNTIL(cs_checkers_match_can_move(pupil.match));

    touch(&pupil, "a6", "c6");
    touch(&pupil, "c4", "e4");
    assert_text(pupil.lesson, "headline", "Well Done!");
    g_object_unref(pupil.lesson);
}

static void test_walk_by_single_steps(void)
{
    Pupil pupil = begin_at(2);

    cs_checkers_hand_touch(pupil.hand, square_named("d6"));
    for (int left = 3; left > 0; left--) {
        RUN_UNTIL(cs_checkers_match_can_move(pupil.match));
        g_assert_cmpint(pupil.marks->advice.count - 1, ==, left);
        cs_checkers_hand_push(pupil.hand, CS_CHECKERS_RIGHT);
    }
    g_assert_true(flag_of(pupil.lesson, "solved"));
    g_object_unref(pupil.lesson);
}

/* The lesson calls it the last chance, so by the rules every other move must lose. */
static void test_last_chance_is_true(void)
{
    Pupil pupil = begin_at(5);
    const CsCheckersPosition *position = cs_checkers_match_get_position(pupil.match);
    CsCheckersMoveList list;

    g_assert_cmpint(cs_checkers_move_number(position), ==, 40);
    g_assert_cmphex(pupil.marks->flagged, ==, cs_checkers_only(square_named("c6")));
    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        CsCheckersPosition end = cs_checkers_after(position, list.moves[i]);

        cs_checkers_play(&end, CS_CHECKERS_PASS);
        g_assert_cmpint(cs_checkers_result(&end).outcome == CS_CHECKERS_WHITE_WINS, !=,
                        cs_checkers_move_equal(list.moves[i], move_named("c6e6")));
    }
    g_object_unref(pupil.lesson);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson/following-the-arrows", test_following_the_arrows);
    g_test_add_func("/lesson/chain-cut-short-is-taken-back", test_chain_cut_short_is_taken_back);
    g_test_add_func("/lesson/walk-by-single-steps", test_walk_by_single_steps);
    g_test_add_func("/lesson/last-chance-is-true", test_last_chance_is_true);
    return g_test_run();
}
