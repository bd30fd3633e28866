/* All that the coach says of seeded games goes before the referee. The searches are tiny: a reason
 * has to be true whatever the quality of its moves. With -m slow, they are other games, and more.
 */
#include "engine/checkers/positions.h"
#include "engine/checkers/rules/steps.h"
#include "model/checkers/coach/ending.h"
#include "model/checkers/coach/reasons.h"
#include "model/checkers/coach/referee.h"
#include "model/checkers/play/thinker.h"
#include "support/checkers-games.h"
#include "support/sweep.h"

#include <string.h>

enum {
    REASONS = 2000,
    SLOW_FACTOR = 10,
    MOVE_NODES = 100,
    LINE_NODES = 2,
    GAME_STYLES = 5,
};

typedef struct {
    CsCheckersPlayer *player;
    CsRandom random;
    int reasons;
    int unexplained;
    int losses;
    int heard[REFEREE_SENTENCES];
} Trial;

static void submit(Trial *trial, const Board *board, const CsCheckersReason *reason, char *words)
{
    g_autofree char *text = words;
    int sentence = referee_check(board, text, reason);

    if (sentence == REFEREE_FALSE)
        g_error("%s, %s: %s", cs_checkers_variant_name(reason->position.variant),
                cs_checkers_fen_text(&reason->position).text, text);
    if (sentence == REFEREE_UNEXPLAINED) {
        trial->unexplained++;
        return;
    }
    trial->reasons++;
    trial->heard[sentence]++;

    /* The referee is no use unless it notices any one wrong number or square. */
    char *digit = text + cs_random_below(&trial->random, (int)strlen(text));
    digit = strpbrk(digit, "0123456789");
    if (digit != NULL) {
        *digit ^= 1;
        if (referee_check(board, text, reason) != REFEREE_FALSE)
            g_error("The referee believes “%s”", text);
    }
}

static void ask_coach(Trial *trial, const CsCheckersPosition *position, const Board *board,
                      CsCheckersMove played)
{
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = MOVE_NODES };
    CsCheckersJudgement judgement =
        cs_checkers_player_judge(trial->player, position, played, &request);
    CsCheckersMove best = judgement.best;
    CsCheckersReason reason;

    if (cs_checkers_move_is_pass(played))
        return;
    if (cs_checkers_is_as_good(judgement)) {
        reason = cs_checkers_reason_for(trial->player, position, best, LINE_NODES, (CsStop){ 0 });
        submit(trial, board, &reason, cs_checkers_explain_hint(best, &reason));
    } else {
        reason = cs_checkers_reason_against(trial->player, position, played, best, LINE_NODES,
                                            (CsStop){ 0 });
        submit(trial, board, &reason, cs_checkers_explain_mistake(&reason, false));
    }
}

/* In the first style White copies Black while it can. The others are ever less careless. */
static CsCheckersMove choose(Trial *trial, const CsCheckersGame *game,
                             const CsCheckersPosition *position, int style)
{
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 1 };

    if (style == 0 && position->ply % 2 == 1) {
        CsCheckersMove last = game->moves[game->move_count - 1];
        CsCheckersMove copy = cs_checkers_move(63 - last.from, 63 - last.to);

        if (cs_checkers_is_legal(position, copy))
            return copy;
    }
    if (cs_random_below(&trial->random, 2 + style) > 0)
        return cs_checkers_player_choose(trial->player, position, &request).move;

    /* A careless move is seldom a step back. */
    CsCheckersMove move = cs_test_random_move(position, &trial->random);
    for (int i = 0; i < style && cs_checkers_gain(position, move) <= 0; i++)
        move = cs_test_random_move(position, &trial->random);
    return move;
}

static void play_game(Trial *trial, CsCheckersVariant variant, int style)
{
    g_autoptr(CsCheckersGame) game =
        cs_checkers_game_new(&(CsCheckersSetup){ .variant = variant, .no_copying = true });
    CsCheckersPosition position = game->start;
    Board boards[CS_CHECKERS_MAX_PLIES + 1] = { board_start(cs_checkers_variant_name(variant)) };

    while (!cs_checkers_is_over(&position)) {
        CsCheckersMove move = choose(trial, game, &position, style);
        const Board *board = &boards[game->move_count];

        if (cs_random_below(&trial->random, 3) == 0 || position.copies >= 8)
            ask_coach(trial, &position, board, move);
        cs_checkers_play(&position, move);
        game->moves[game->move_count++] = move;
        boards[game->move_count] = board_after(board, move.from, move.to);
    }
    if (cs_checkers_game_outcome(game) != CS_CHECKERS_DRAW) {
        g_autofree char *text = cs_checkers_explain_ending(game);

        if (!referee_check_ending(boards, game->move_count, text))
            g_error("%s: %s", cs_checkers_fen_text(&position).text, text);
        trial->losses++;
    }
}

typedef struct {
    const char *variant;
    const char *fen;
    const char *played; /* NULL for a hint */
    const char *better;
    const char *words;
} Case;

static void hear_case(Trial *trial, const Case *known, uint64_t nodes)
{
    CsCheckersVariant variant;
    Board board = board_start(known->variant);

    g_assert_true(cs_checkers_variant_from_name(known->variant, &variant));

    CsCheckersPosition position = from_fen(variant, known->fen);
    CsCheckersMove better = move_from_text(&position, known->better);
    CsCheckersReason reason =
        known->played != NULL
            ? cs_checkers_reason_against(trial->player, &position,
                                         move_from_text(&position, known->played), better, nodes,
                                         (CsStop){ 0 })
            : cs_checkers_reason_for(trial->player, &position, better, nodes, (CsStop){ 0 });
    char *text = known->played != NULL ? cs_checkers_explain_mistake(&reason, false)
                                       : cs_checkers_explain_hint(better, &reason);

    if (strstr(text, known->words) == NULL)
        g_test_fail_printf("“%s” lacks “%s”", text, known->words);
    board.ply = position.ply;
    for (int square = 0; square < CS_CHECKERS_SQUARES; square++)
        board.cells[square] =
            ".bw"[cs_checkers_has(position.pieces[CS_CHECKERS_BLACK], square) +
                  2 * cs_checkers_has(position.pieces[CS_CHECKERS_WHITE], square)];
    submit(trial, &board, &reason, text);
}

/* What seeded games seldom come to. */
static const Case rare_cases[] = {
    { "classic", "ww1w4/1w4wb/b7/2b4w/b4w2/7w/wb4b1/4b1bb b 109", "b2b1", "h7h6",
      "overfills row 1: you have 4" },
    { "ugolki-diagonal", "3w4/1ww5/ww4w1/2ww4/5b2/6bb/w3bbb1/4b1bb b 39", "f4g4", "f4h2",
      "overfills rows 1–2 and columns g–h" },
    { "ugolki-3x3", "www5/ww6/wwb1b3/2w1b3/2w1b3/7b/5b1b/6bb b 40", "e4f4", "c6d6",
      "at home on c6 after move 40" },
    { "ugolki-triangle", "8/bb1b4/bbbb4/b1bw4/3wbw1w/4w2w/4ww1w/7w b 9", "d7e7", "c5e5",
      "spoils your own jumps from a7 to e7" },
    { "ugolki-3x4", "1www4/wwww4/1ww1w3/2w1b3/w3bbb1/6bb/3b3b/4bbbb b 55", "e4e3", "e5e3",
      "piece on e5 at the very back" },
    { "classic", "www5/www5/w7/8/7b/4bbw1/4bbwb/5bbb w 101", NULL, "g3g4",
      "opponent with no forward step" },
    { "classic", "www5/ww1w4/1ww5/8/4b3/6bb/1b4bb/1w3bbb w 98", "b6a6", "b1a1",
      "you with no forward step" },
};

/* Each of these invites a reason that sounds right and is false. */
static void test_tempting_falsehoods(void)
{
    static const Case cases[] = {
        /* The move goes forward, though it adds to the steps left. */
        { "classic", "1w3w2/w7/www4b/w5bb/1ww3b1/5b2/4b1b1/5b1b b 79", "e2e1", "h5h4",
          "It overfills row 1 and columns g–h: you have 8 pieces there, and your target has room "
          "for 7." },
        /* The better line takes the ladder from h4 to f6, but that was there before. */
        { "ugolki-3x3", "8/1b1b4/1bbb4/4bb2/2wwb1ww/3wbww1/4w3/6w1 w 15", "h4h5", "d3d5",
          "Better was d3 to d5." },
        /* The piece on e4 is far back, but without jumps there is no catching up. */
        { "classic", "5w2/3www1b/3bw3/3b4/w1b1w3/1ww1b3/3b2b1/3bb3 w 58", "d7d8", "e4e5",
          "the piece on d5" },
    };
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(1);
    Trial trial = { .player = player };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        hear_case(&trial, &cases[i], CS_CHECKERS_LINE_NODES);
}

static void test_every_reason_is_true(void)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(1);
    Trial trial = { player, .random = { g_test_slow() ? (guint32)g_test_rand_int() : 1 } };
    int wanted = CS_SWEEP(REASONS) * (g_test_slow() ? SLOW_FACTOR : 1);

    for (int number = 0; trial.reasons < wanted; number++)
        play_game(&trial, number % CS_CHECKERS_VARIANTS, number % GAME_STYLES);

    for (gsize i = 0; i < G_N_ELEMENTS(rare_cases); i++)
        hear_case(&trial, &rare_cases[i], LINE_NODES);

    g_test_message("%d reasons and %d endings were true; %d moves had no reason", trial.reasons,
                   trial.losses, trial.unexplained);
    for (int i = 0; i < REFEREE_SENTENCES; i++) {
        g_test_message("%5d %s", trial.heard[i], referee_sentence(i));
        if (wanted >= REASONS)
            g_assert_cmpint(trial.heard[i], >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reasons/every-reason-is-true", test_every_reason_is_true);
    g_test_add_func("/reasons/tempting-falsehoods", test_tempting_falsehoods);
    return g_test_run();
}
