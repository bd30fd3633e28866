#include "model/checkers/history/strength.h"

#include <stdlib.h>

enum {
    LONG_STREAK = 3, /* from here on the strength moves by two, to find a player's level sooner */
};

static void move(CsCheckersStrength *strength, int sign)
{
    strength->streak = strength->streak * sign > 0 ? strength->streak + sign : sign;

    int moved = strength->value + sign * (abs(strength->streak) >= LONG_STREAK ? 2 : 1);
    strength->value = CLAMP(moved, CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT);
}

void cs_checkers_strength_follow(CsCheckersStrength *strength, const CsCheckersRecord *record,
                                 int score)
{
    const CsCheckersSetup *setup = &record->game->setup;
    int played = (int)setup->seats[cs_checkers_computer_side(setup)].level;
    bool on_scale = played != CS_CHECKERS_SIMPLE;

    if (record->sets_strength && setup->matched && on_scale)
        strength->value = played;

    /* Beating a weaker level, or losing to a stronger one, tells nothing new. */
    if (score == 0)
        strength->streak = 0;
    else if (on_scale && (score > 0 ? played >= strength->value : played <= strength->value))
        move(strength, score);
}
