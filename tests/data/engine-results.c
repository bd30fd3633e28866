/* Prints results from all over the engine, for test_big_endian.py to compare between machines. */
#include "engine/checkers/opponent/player.h"
#include "engine/curling/making/graded.h"
#include "engine/random.h"

#include <inttypes.h>
#include <stdio.h>

#define NO_STOP ((CsStop){ 0 })

static CsBoard scatter(CsRandom *random)
{
    CsBoard board;
    int width = 2 + cs_random_below(random, CS_BOARD_MAX_SIDE - 1);
    int height = 2 + cs_random_below(random, 24);
    int density = 10 + cs_random_below(random, 80);

    cs_board_init(&board, width, height);
    for (int i = 0; i < width * height; i++) {
        if (cs_random_below(random, 100) < density)
            cs_board_toggle(&board, (CsPoint){ i % width, i / width });
    }
    cs_board_set(&board, (CsPoint){ cs_random_below(random, width), 0 }, CS_CELL_GOAL);
    cs_board_set(&board, (CsPoint){ width / 2, height / 2 }, CS_CELL_START);
    return board;
}

static void print_curling(void)
{
    CsSolver *solver = cs_solver_new(1, 0);
    CsRandom random = { 1 };
    CsCandidate puzzle;
    char path[CS_MAX_THROWS + 1];

    for (int i = 0; i < 150; i++) {
        CsBoard board = scatter(&random);
        CsSolveResult result = cs_solver_try_solve(solver, &board, 60, 40000, NO_STOP);

        cs_path_spell(&result.path, path);
        printf("board %d: %d '%s' %" PRIu64 "\n", i, result.lower_bound, path, result.nodes);
    }
    cs_generate_graded(solver, CS_GRADE_EASY, 1, &puzzle, NO_STOP);
    cs_path_spell(&puzzle.path, path);
    printf("made: %s %d\n", path, puzzle.difficulty);
    cs_solver_free(solver);
}

static void print_checkers(CsCheckersVariant variant)
{
    CsCheckersPlayer *player = cs_checkers_player_new(1, 1);
    CsCheckersPosition position = cs_checkers_start(variant);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 300 };

    for (int ply = 0; ply < 12; ply++) {
        CsCheckersChoice choice = cs_checkers_player_choose(player, &position, &request);

        printf("%s: %d-%d %d\n", cs_checkers_variant_name(variant), choice.move.from,
               choice.move.to, choice.score);
        cs_checkers_play(&position, choice.move);
    }
    cs_checkers_player_free(player);
}

int main(void)
{
    print_curling();
    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++)
        print_checkers(variant);
    return 0;
}
