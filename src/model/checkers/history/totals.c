#include "model/checkers/history/totals.h"

#include <stdlib.h>

enum {
    LONG_STREAK = 3, /* from here on the strength moves by two, to find a player's level sooner */
};

/* Up after a win and down after a loss, it comes to rest where half the games are won. */
static void move_strength(CsCheckersTotals *totals, int sign)
{
    totals->streak = totals->streak * sign > 0 ? totals->streak + sign : sign;

    int strength = totals->strength + sign * (abs(totals->streak) >= LONG_STREAK ? 2 : 1);
    totals->strength = CLAMP(strength, CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT);
}

bool cs_checkers_totals_add(CsCheckersTotals *totals, const CsCheckersRecord *record)
{
    const CsCheckersSetup *setup = &record->game->setup;

    if (!record->counts || !cs_checkers_setup_has_computer(setup))
        return false;

    CsCheckersOutcome outcome = cs_checkers_game_outcome(record->game);
    CsCheckersSide computer = cs_checkers_computer_side(setup);
    int level = (int)setup->seats[computer].level;
    bool on_scale = level != CS_CHECKERS_SIMPLE;

    if (record->sets_strength && setup->matched && on_scale)
        totals->strength = level;

    /* Beating a weaker level, or losing to a stronger one, tells nothing new. */
    if (outcome == CS_CHECKERS_DRAW) {
        totals->draws++;
        totals->streak = 0;
    } else if (cs_checkers_winner(outcome) != computer) {
        totals->wins++;
        if (on_scale && level >= totals->strength)
            move_strength(totals, 1);
    } else {
        totals->losses++;
        if (on_scale && level <= totals->strength)
            move_strength(totals, -1);
    }
    return true;
}
