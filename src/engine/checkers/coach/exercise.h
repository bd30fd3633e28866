/* Short exercises, taken from games that the engine plays against itself. */
#pragma once

#include "engine/checkers/rules/moves.h"

typedef enum {
    CS_CHECKERS_LONGEST_CHAIN, /* one move has both the most jumps and the greatest gain */
    CS_CHECKERS_FINISH_IN,     /* fill the target in so many moves, while the rivals stand still */
} CsCheckersExerciseKind;

enum {
    CS_CHECKERS_EXERCISE_LEVELS = 5,
};

typedef struct {
    CsCheckersExerciseKind kind;
    CsCheckersPosition position; /* with Black to move */
    int goal;                    /* the steps that the chain gains, or the moves that are left */
    CsCheckersMove solution;     /* a right move now */
} CsCheckersExercise;

typedef enum {
    CS_CHECKERS_ANSWER_WRONG, /* the exercise is unchanged */
    CS_CHECKERS_ANSWER_RIGHT, /* the move is made, and more are needed */
    CS_CHECKERS_ANSWER_SOLVED,
} CsCheckersAnswer;

/* The level runs from 0, the easiest. The same seed gives the same exercise. Returns false if the
 * variant has no jumps or if it was stopped. */
bool cs_checkers_exercise_make(CsCheckersExerciseKind kind, CsCheckersVariant variant, int level,
                               uint64_t seed, CsStop stop, CsCheckersExercise *exercise);

/* Takes any move, and accepts every right one. It is quick. */
CsCheckersAnswer cs_checkers_exercise_try(CsCheckersExercise *exercise, CsCheckersMove move);
