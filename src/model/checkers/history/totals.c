#include "model/checkers/history/totals.h"

static int players_score(const CsCheckersGame *game)
{
    CsCheckersOutcome outcome = cs_checkers_game_outcome(game);

    if (outcome == CS_CHECKERS_DRAW)
        return 0;
    return cs_checkers_winner(outcome) == cs_checkers_computer_side(&game->setup) ? -1 : 1;
}

bool cs_checkers_totals_add(CsCheckersTotals *totals, const CsCheckersRecord *record)
{
    if (!record->counts || !cs_checkers_setup_has_computer(&record->game->setup))
        return false;

    int score = players_score(record->game);

    totals->wins += score > 0;
    totals->losses += score < 0;
    totals->draws += score == 0;
    cs_checkers_strength_follow(&totals->strength, record, score);
    return true;
}
