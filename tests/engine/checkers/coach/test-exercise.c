#include "engine/checkers/coach/exercise.h"
#include "engine/checkers/opponent/player.h"
#include "engine/checkers/positions.h"
#include "engine/checkers/rules/path.h"
#include "engine/checkers/rules/steps.h"

static bool make(CsCheckersExerciseKind kind, CsCheckersVariant variant, int level,
                 CsCheckersExercise *exercise)
{
    bool made = cs_checkers_exercise_make(kind, variant, level, 1, (CsStop){ 0 }, exercise);
    g_assert_cmpint(made, ==, cs_checkers_rules(variant)->jumps);
    return made;
}

/* To save time, the variants take the odd levels and the even ones in turn. */
static int first_level(gconstpointer variant)
{
    return GPOINTER_TO_INT(variant) % 2;
}

static void test_longest_chain(gconstpointer data)
{
    CsCheckersExercise exercise;

    for (int level = first_level(data);
         level < CS_CHECKERS_EXERCISE_LEVELS &&
         make(CS_CHECKERS_LONGEST_CHAIN, GPOINTER_TO_INT(data), level, &exercise);
         level += 2) {
        CsCheckersPosition position = exercise.position;
        int squares = cs_checkers_path(&position, exercise.solution).count;
        CsCheckersMoveList list;

        g_assert_cmpint(squares, ==, 3 + level);
        cs_checkers_list_moves(&position, &list);
        for (int i = 0; i < list.count; i++) {
            if (cs_checkers_move_equal(list.moves[i], exercise.solution))
                continue;
            g_assert_cmpint(cs_checkers_path(&position, list.moves[i]).count, <, squares);
            g_assert_cmpint(cs_checkers_gain(&position, list.moves[i]), <, exercise.goal);
            g_assert_cmpint(cs_checkers_exercise_try(&exercise, list.moves[i]), ==,
                            CS_CHECKERS_ANSWER_WRONG);
        }
        g_assert_cmpint(cs_checkers_exercise_try(&exercise, exercise.solution), ==,
                        CS_CHECKERS_ANSWER_SOLVED);
    }
}

static void test_finish_in(gconstpointer data)
{
    CsCheckersExercise exercise;

    for (int level = first_level(data);
         level < CS_CHECKERS_EXERCISE_LEVELS &&
         make(CS_CHECKERS_FINISH_IN, GPOINTER_TO_INT(data), level, &exercise);
         level += 2) {
        CsCheckersSquares rivals = exercise.position.pieces[CS_CHECKERS_WHITE];
        int outside =
            cs_checkers_count(exercise.position.pieces[CS_CHECKERS_BLACK] &
                              ~cs_checkers_target(GPOINTER_TO_INT(data), CS_CHECKERS_BLACK));

        /* First more moves, and then one that only prepares the way. */
        g_assert_cmpint(exercise.goal, ==, level < 2 ? 2 + level : level);
        g_assert_cmpint(exercise.goal - outside, ==, level >= 2);
        for (int left = exercise.goal; left > 0; left--) {
            g_assert_cmpint(cs_checkers_steps_left(&exercise.position, CS_CHECKERS_BLACK), >, 0);
            g_assert_cmpint(cs_checkers_exercise_try(&exercise, CS_CHECKERS_PASS), ==,
                            CS_CHECKERS_ANSWER_WRONG);
            g_assert_cmpint(cs_checkers_exercise_try(&exercise, exercise.solution), ==,
                            left > 1 ? CS_CHECKERS_ANSWER_RIGHT : CS_CHECKERS_ANSWER_SOLVED);
        }
        g_assert_cmpint(cs_checkers_steps_left(&exercise.position, CS_CHECKERS_BLACK), ==, 0);
        g_assert_cmphex(exercise.position.pieces[CS_CHECKERS_WHITE], ==, rivals);
    }
}

static void test_any_right_move_counts(void)
{
    const CsCheckersExercise posed = {
        CS_CHECKERS_FINISH_IN,
        from_fen(CS_CHECKERS_UGOLKI_3X3, "www5/www5/ww6/w7/7b/5bb1/5bbb/4b1bb b 20"),
        .goal = 2,
    };
    const char *const moves[] = { "h4h3", "e1f1", "h4g4" };

    for (int i = 0; i < 3; i++) {
        CsCheckersExercise exercise = posed;
        g_assert_cmpint(
            cs_checkers_exercise_try(&exercise, move_from_text(&posed.position, moves[i])), ==,
            i < 2 ? CS_CHECKERS_ANSWER_RIGHT : CS_CHECKERS_ANSWER_WRONG);
    }
}

/* The exercises are solved by trying every way, so they check Expert's own way of finishing. */
static void test_expert_finishes_as_quickly(gconstpointer data)
{
    CsCheckersPlayer *player = cs_checkers_player_new(1, 1);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 20000 };
    CsCheckersExercise exercise;

    for (int level = 2 + first_level(data);
         level < CS_CHECKERS_EXERCISE_LEVELS &&
         make(CS_CHECKERS_FINISH_IN, GPOINTER_TO_INT(data), level, &exercise);
         level += 2) {
        while (exercise.goal > 0) {
            CsCheckersChoice choice =
                cs_checkers_player_choose(player, &exercise.position, &request);
            g_test_message("%s: %s in %d", cs_checkers_fen_text(&exercise.position).text,
                           cs_checkers_move_text(exercise.solution).text, exercise.goal);
            g_assert_cmpuint(choice.nodes, <=, request.max_nodes);
            g_assert_cmpint(cs_checkers_exercise_try(&exercise, choice.move), !=,
                            CS_CHECKERS_ANSWER_WRONG);
        }
    }
    cs_checkers_player_free(player);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/exercise/longest-chain", test_longest_chain);
    add_for_each_variant("/checkers/exercise/finish-in", test_finish_in);
    add_for_each_variant("/checkers/exercise/expert-finishes-as-quickly",
                         test_expert_finishes_as_quickly);
    g_test_add_func("/checkers/exercise/any-right-move-counts", test_any_right_move_counts);
    return g_test_run();
}
