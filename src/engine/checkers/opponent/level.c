#include "engine/checkers/opponent/level.h"

#include <string.h>

static const struct {
    const char *name;
    CsCheckersLevel level;
} named[CS_CHECKERS_NAMED_LEVELS] = {
    { "simple", CS_CHECKERS_SIMPLE }, { "easy", CS_CHECKERS_EASY },
    { "medium", CS_CHECKERS_MEDIUM }, { "hard", CS_CHECKERS_HARD },
    { "expert", CS_CHECKERS_EXPERT },
};

/* The tables were set by matches, to space the strengths out. Expert's noise only breaks near
 * ties. With single steps, a side loses only by a knot or a trap, and those take judgement
 * more than search. */
static const CsCheckersStyle stepping[CS_CHECKERS_LEVELS] = {
    [1] = { 0, 20000, 42, CS_CHECKERS_MILD },      [2] = { 0, 6000, 20, CS_CHECKERS_MILD },
    [3] = { 0, 1500, 7, CS_CHECKERS_MILD },        [4] = { 0, 680, 0, CS_CHECKERS_MILD },
    [5] = { 0, 280, 0, CS_CHECKERS_MILD },         [6] = { 0, 70, 0, CS_CHECKERS_MILD },
    [7] = { 0, 60, 0, CS_CHECKERS_BOLD },          [8] = { 0, 5, 0, CS_CHECKERS_BOLD },
    [9] = { 3000, 5, 0, CS_CHECKERS_BOLD },        [10] = { 2000, 25, 0, CS_CHECKERS_RUTHLESS },
    [11] = { 6000, 20, 0, CS_CHECKERS_RUTHLESS },  [12] = { 20000, 15, 0, CS_CHECKERS_RUTHLESS },
    [13] = { 80000, 10, 0, CS_CHECKERS_RUTHLESS }, [14] = { 500000, 3, 0, CS_CHECKERS_RUTHLESS },
};

static const CsCheckersStyle jumping[CS_CHECKERS_LEVELS] = {
    [1] = { 0, 4000, 100, CS_CHECKERS_MILD },      [2] = { 0, 1480, 88, CS_CHECKERS_MILD },
    [3] = { 0, 900, 77, CS_CHECKERS_MILD },        [4] = { 0, 650, 63, CS_CHECKERS_MILD },
    [5] = { 0, 505, 49, CS_CHECKERS_MILD },        [6] = { 0, 410, 37, CS_CHECKERS_MILD },
    [7] = { 0, 325, 25, CS_CHECKERS_MILD },        [8] = { 0, 240, 14, CS_CHECKERS_MILD },
    [9] = { 0, 140, 3, CS_CHECKERS_MILD },         [10] = { 300, 100, 0, CS_CHECKERS_MILD },
    [11] = { 700, 90, 0, CS_CHECKERS_RUTHLESS },   [12] = { 6000, 55, 0, CS_CHECKERS_RUTHLESS },
    [13] = { 60000, 25, 0, CS_CHECKERS_RUTHLESS }, [14] = { 500000, 3, 0, CS_CHECKERS_RUTHLESS },
};

/* Diagonals give a beginner more to miss, so there strengths 2 to 5 are gentler. */
static const CsCheckersStyle jumping_diagonally[] = {
    [1] = { 0, 4000, 100, CS_CHECKERS_MILD }, [2] = { 0, 2200, 94, CS_CHECKERS_MILD },
    [3] = { 0, 1200, 84, CS_CHECKERS_MILD },  [4] = { 0, 780, 71, CS_CHECKERS_MILD },
    [5] = { 0, 560, 55, CS_CHECKERS_MILD },
};

CsCheckersLevel cs_checkers_named_level(int index)
{
    return named[index].level;
}

const char *cs_checkers_level_name(CsCheckersLevel level)
{
    for (int i = 0; i < CS_CHECKERS_NAMED_LEVELS; i++) {
        if (named[i].level == level)
            return named[i].name;
    }
    return NULL;
}

bool cs_checkers_level_from_name(const char *name, CsCheckersLevel *level)
{
    for (int i = 0; i < CS_CHECKERS_NAMED_LEVELS; i++) {
        if (strcmp(name, named[i].name) == 0) {
            *level = named[i].level;
            return true;
        }
    }
    return false;
}

CsCheckersStyle cs_checkers_level_style(CsCheckersLevel level, const CsCheckersRules *rules)
{
    if (rules->diagonals && level < sizeof jumping_diagonally / sizeof jumping_diagonally[0])
        return jumping_diagonally[level];
    return rules->jumps ? jumping[level] : stepping[level];
}
