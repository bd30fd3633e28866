#include "engine/checkers/opponent/foregone.h"

#include "engine/checkers/rules/steps.h"

enum {
    NODES_TO_JUDGE = 30000,
    NODES_PER_MOVE = 1000,
    /* The weakest strength is erratic, so one game says little. */
    TRIALS = 4,
    SAFE_LEAD = 4, /* in steps: what two steps back cost */
};

static void play_out(CsCheckersPlayer *player, CsCheckersPosition position, CsCheckersLevel black,
                     CsCheckersLevel white, uint64_t seed, CsStop stop, CsCheckersEnding *ending)
{
    ending->count = 0;
    while (!cs_checkers_is_over(&position) && !cs_stop_requested(stop)) {
        CsCheckersRequest request = {
            .level = cs_checkers_side_to_move(&position) == CS_CHECKERS_BLACK ? black : white,
            .seed = seed,
            .max_nodes = NODES_PER_MOVE,
        };
        CsCheckersMove move = cs_checkers_player_choose(player, &position, &request).move;
        ending->moves[ending->count++] = move;
        cs_checkers_play(&position, move);
    }
    ending->outcome = cs_checkers_result(&position).outcome;
}

static bool is_well_on(const CsCheckersPosition *position)
{
    CsCheckersPosition start = cs_checkers_start(position->variant);
    int half_way = cs_checkers_steps_left(&start, CS_CHECKERS_BLACK) / 2;

    return cs_checkers_steps_left(position, CS_CHECKERS_BLACK) <= half_way ||
           cs_checkers_steps_left(position, CS_CHECKERS_WHITE) <= half_way;
}

/* While pieces can still meet, a quick game may miss a trap, so a deeper search must agree. And
 * the lead must be in hand, since a player may never spring the trap that the search counts on. */
static CsCheckersOutcome as_good_as_decided(CsCheckersPlayer *player,
                                            const CsCheckersPosition *position, CsStop stop)
{
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT,
                                  .max_nodes = NODES_TO_JUDGE,
                                  .stop = stop };
    int lead = cs_checkers_steps_left(position, CS_CHECKERS_WHITE) -
               cs_checkers_steps_left(position, CS_CHECKERS_BLACK);
    if (abs(lead) < SAFE_LEAD)
        return CS_CHECKERS_UNDECIDED;

    int score = cs_checkers_player_choose(player, position, &request).score;
    bool leads = (lead > 0) == (cs_checkers_side_to_move(position) == CS_CHECKERS_BLACK);
    if ((leads ? score : -score) < CS_CHECKERS_DECISIVE_SCORE)
        return CS_CHECKERS_UNDECIDED;
    return lead > 0 ? CS_CHECKERS_BLACK_WINS : CS_CHECKERS_WHITE_WINS;
}

static bool survives_weak_play(CsCheckersPlayer *player, const CsCheckersPosition *position,
                               CsCheckersOutcome outcome, CsStop stop)
{
    CsCheckersEnding trial = { .outcome = outcome };

    /* Only a side with something to lose need be tried. */
    for (uint64_t seed = 0; seed < TRIALS && trial.outcome == outcome; seed++) {
        if (outcome != CS_CHECKERS_WHITE_WINS)
            play_out(player, *position, CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT, seed, stop,
                     &trial);
        if (outcome != CS_CHECKERS_BLACK_WINS && trial.outcome == outcome)
            play_out(player, *position, CS_CHECKERS_EXPERT, CS_CHECKERS_WEAKEST, seed, stop,
                     &trial);
    }
    return trial.outcome == outcome;
}

bool cs_checkers_foregone(CsCheckersPlayer *player, const CsCheckersPosition *position, CsStop stop,
                          CsCheckersEnding *ending)
{
    if (!is_well_on(position))
        return false;

    bool racing = cs_checkers_have_passed(position);
    CsCheckersOutcome expected =
        racing ? CS_CHECKERS_UNDECIDED : as_good_as_decided(player, position, stop);
    if (!racing && expected == CS_CHECKERS_UNDECIDED)
        return false;

    play_out(player, *position, CS_CHECKERS_MEDIUM, CS_CHECKERS_MEDIUM, 0, stop, ending);
    return (racing || ending->outcome == expected) &&
           survives_weak_play(player, position, ending->outcome, stop) && !cs_stop_requested(stop);
}
