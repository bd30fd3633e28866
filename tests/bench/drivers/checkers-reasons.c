/* Prints what the coach says of seeded games, with the window's own budgets, and draws a picture
 * for each reason: the board as it first appears, then the end of the worse line and of the better.
 * They are for reading, since no test can tell whether a reason teaches anything. */
#include "bench/drivers/checkers-games.h"
#include "model/checkers/view-state.h"
#include "render/checkers/board.h"
#include "support/main-loop.h"

#include <stdio.h>
#include <string.h>

enum {
    CELL = 40,
    BOARDS = 3,
    HINTS_PER_GAME = 3,
};

typedef struct {
    const char *folder;
    CsCheckersViewState *view_state;
    int count;
} Survey;

static void draw_board(cairo_t *cr, CsCheckersViewState *view_state)
{
    const CsCheckersGame *game = cs_checkers_view_state_get_game(view_state);
    const CsCheckersMarks *marks = cs_checkers_view_state_get_marks(view_state);
    CsCheckersPosition position = cs_checkers_game_position(game, game->shown);
    CsLook look = { .cell = CELL };
    CsCheckersScene scene = { .pieces = { position.pieces[0], position.pieces[1] },
                              .fault = marks->fault,
                              .advice = marks->advice,
                              .evidence = marks->evidence };

    cs_checkers_draw_board(cr, look, position.variant, false);
    cs_checkers_draw_scene(cr, look, &scene);
}

static void record(Survey *survey)
{
    static void (*const enter[BOARDS - 1])(CsCheckersExplanation *) = {
        cs_checkers_explanation_toggle_worse, cs_checkers_explanation_toggle_better
    };
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(survey->view_state);
    int margin = (int)cs_checkers_margin(CELL);
    int side = CS_CHECKERS_BOARD_SIDE * CELL + 2 * margin;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, BOARDS * side, side);
    cairo_t *cr = cairo_create(surface);
    g_autofree char *path = g_strdup_printf("%s/%02d.png", survey->folder, ++survey->count);
    g_autofree char *counter = NULL;
    g_autofree char *remark = NULL;

    g_object_get(survey->view_state, "counter", &counter, "remark", &remark, NULL);
    printf("%02d\t%s\t%s\n", survey->count, counter, remark);

    cairo_translate(cr, margin, margin);
    draw_board(cr, survey->view_state);
    for (gsize i = 0; i < G_N_ELEMENTS(enter); i++) {
        enter[i](explanation);
        cs_checkers_explanation_run_to_end(explanation);
        cairo_translate(cr, side, 0);
        draw_board(cr, survey->view_state);
    }
    cs_checkers_explanation_leave(explanation);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void ask_for_hints(Survey *survey, const CsCheckersGame *game, CsCheckersSide side)
{
    CsCheckersMatch *match = cs_checkers_view_state_get_match(survey->view_state);
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(survey->view_state);
    g_autoptr(CsCheckersGame) part = cs_checkers_game_copy(game);
    CsRandom random = { game->setup.seed };
    int stretch = game->move_count / 2 / HINTS_PER_GAME; /* of moves, with one hint in each */

    for (int i = 0; i < HINTS_PER_GAME; i++) {
        part->move_count = part->shown =
            2 * (i * stretch + cs_random_below(&random, stretch)) + (int)side;
        cs_checkers_match_set_game(match, part);
        cs_checkers_match_ask_hint(match);
        RUN_UNTIL(!cs_checkers_match_is_hinting(match) &&
                  !cs_checkers_explanation_is_pending(explanation));
        record(survey);
    }
}

static void review_game(Survey *survey, const CsCheckersGame *game)
{
    CsCheckersMatch *match = cs_checkers_view_state_get_match(survey->view_state);
    CsCheckersReview *review = cs_checkers_view_state_get_review(survey->view_state);
    const CsCheckersTurningPoint *point;

    cs_checkers_match_set_game(match, game);
    cs_checkers_review_start(review);
    RUN_UNTIL(cs_checkers_review_is_done(review));
    for (int i = 0; (point = cs_checkers_review_get_point(review, i)) != NULL; i++) {
        cs_checkers_match_show(match, point->ply);
        record(survey);
    }
}

/* A learner against a better player, through the variants in turn. */
static void survey_game(Survey *survey, guint32 seed)
{
    const Contestant players[] = { contestant_from_text("4"), contestant_from_text("7") };
    CsCheckersSide side = seed / CS_CHECKERS_VARIANTS % 2;
    CsCheckersSetup setup = { .variant = seed % CS_CHECKERS_VARIANTS, .seed = seed };
    Game played;

    setup.seats[cs_checkers_opponent(side)].computer = true;

    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&setup);
    game_play(&played, game->start, &players[side], &players[1 - side], 0, seed);
    memcpy(game->moves, played.moves, sizeof game->moves);
    game->shown = game->move_count = played.count;
    ask_for_hints(survey, game, side);
    review_game(survey, game);
}

int main(int argc, char **argv)
{
    guint64 first = 0;
    guint64 last = 0;

    if (argc != 4 || !g_ascii_string_to_unsigned(argv[2], 10, 0, G_MAXINT, &first, NULL) ||
        !g_ascii_string_to_unsigned(argv[3], 10, first, G_MAXINT, &last, NULL)) {
        g_printerr("usage: checkers-reasons EMPTY-FOLDER FIRST-SEED LAST-SEED\n");
        return EXIT_FAILURE;
    }

    g_autoptr(GFile) folder = g_file_new_build_filename(argv[1], "history", NULL);
    g_autoptr(CsCheckersHistory) history = cs_checkers_history_new(folder);
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();
    g_autoptr(CsCheckersViewState) view_state = cs_checkers_view_state_new(match, history);
    Survey survey = { .folder = argv[1], .view_state = view_state };

    for (guint64 seed = first; seed <= last; seed++)
        survey_game(&survey, (guint32)seed);
    return EXIT_SUCCESS;
}
