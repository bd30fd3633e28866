/* The levels of play: a scale of strengths, and Simple beside it. Each is a node budget and a
 * style, so it plays the same on any machine. */
#pragma once

#include "engine/checkers/rules/variant.h"

/* Every number from CS_CHECKERS_WEAKEST to CS_CHECKERS_EXPERT is a level, and is its strength. */
typedef enum {
    CS_CHECKERS_SIMPLE = 0,
    CS_CHECKERS_WEAKEST = 1,
    CS_CHECKERS_EASY = 7,
    CS_CHECKERS_MEDIUM = 9,
    CS_CHECKERS_HARD = 12,
    CS_CHECKERS_EXPERT = 14,
} CsCheckersLevel;

enum {
    CS_CHECKERS_LEVELS = CS_CHECKERS_EXPERT + 1,
    CS_CHECKERS_NAMED_LEVELS = 5,
};

/* Which moves a level chooses among: see plain.h. */
typedef enum {
    CS_CHECKERS_RUTHLESS, /* all of them */
    CS_CHECKERS_BOLD,     /* plain moves, though it leaves home late and stands in rivals' way */
    CS_CHECKERS_MILD,     /* plain moves */
    CS_CHECKERS_ROTE,     /* Simple's, which leave home with no regard to what is in the way */
} CsCheckersManner;

typedef struct {
    uint64_t nodes; /* the budget for a move; with none, the level looks one move ahead */
    int noise;      /* each move's score is misjudged by up to this much */
    /* The chance in percent of missing something: see cs_checkers_overlook(). */
    int oversight;
    CsCheckersManner manner;
} CsCheckersStyle;

/* Simple first, then the weakest to the strongest. */
CsCheckersLevel cs_checkers_named_level(int index);

/* The name used in files and in the protocol, such as "medium". NULL if it has none. */
const char *cs_checkers_level_name(CsCheckersLevel level);
bool cs_checkers_level_from_name(const char *name, CsCheckersLevel *level);

CsCheckersStyle cs_checkers_level_style(CsCheckersLevel level, const CsCheckersRules *rules);
