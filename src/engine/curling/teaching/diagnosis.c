#include "engine/curling/teaching/diagnosis.h"

#include "engine/curling/rules/edit.h"
#include "engine/curling/teaching/course.h"
#include "engine/curling/teaching/wrong-search.h"
#include "engine/memory.h"

enum {
    PATIENCE = 40000,     /* positions, for a board that the program has answered */
    PROBE_PATIENCE = 400, /* and for a new one, which a slow program must manage too */
    SMALL_SIDE = 9,
    KEPT_FAILURES = 12,
    MOST_RIVALS = 8,
    MOST_ROUNDS = 5,
    TRIES = 12000,    /* boards in a round, */
    EFFORT = 2000000, /* or positions */

    /* Boards in a round. */
    TO_EXPOSE = 24,  /* the leading suspect gets them wrong */
    TO_CLEAR = 24,   /* it gets them right */
    TO_SPLIT = 3,    /* a rival answers them otherwise */
    TO_CONVICT = 12, /* wrong answers that a suspect must have foretold */
};

typedef struct {
    CsBoard board;
    int positions;
} Failure;

struct CsDiagnosis {
    CsMistake *suspects; /* the simplest first */
    int suspect_count;
    Failure failures[KEPT_FAILURES]; /* the quickest to search */
    int failure_count;
    CsRandom random;
    int rounds;
    CsCause accused; /* in the latest round */
    int foretold;    /* wrong answers since then */
    CsCause cause;
};

CsDiagnosis *cs_diagnosis_new(int wrong_answer)
{
    CsDiagnosis *self = cs_allocate_zeroed(1, sizeof *self);

    self->suspects = cs_mistakes_list_all(wrong_answer, &self->suspect_count);
    return self;
}

void cs_diagnosis_free(CsDiagnosis *self)
{
    free(self->suspects);
    free(self);
}

CsCause cs_diagnosis_get_cause(const CsDiagnosis *self)
{
    return self->cause;
}

/* Observing */

static void keep_failure(CsDiagnosis *self, Failure failure)
{
    Failure *slowest = self->failures;

    if (self->failure_count < KEPT_FAILURES) {
        self->failures[self->failure_count++] = failure;
        return;
    }
    for (int i = 1; i < KEPT_FAILURES; i++) {
        if (self->failures[i].positions > slowest->positions)
            slowest = &self->failures[i];
    }
    if (failure.positions < slowest->positions)
        *slowest = failure;
}

static void dismiss_misfits(CsDiagnosis *self, const CsSuite *run, const int *given, int index,
                            int patience)
{
    int kept = 0;

    for (int i = 0; i < self->suspect_count; i++) {
        CsWrongAnswer wrong = cs_mistake_answer(&self->suspects[i], run->boards, index,
                                                index > 0 ? given[index - 1] : -1, patience);

        if (!wrong.finished || wrong.answer == given[index])
            self->suspects[kept++] = self->suspects[i];
    }
    self->suspect_count = kept;
}

void cs_diagnosis_observe(CsDiagnosis *self, const CsSuite *run, const int *right, const int *given)
{
    int positions[CS_CONTEST_MAX_BOARDS];

    /* Quick boards and wrong answers dismiss the most suspects for the least work. */
    for (int i = 0; i < run->count; i++) {
        positions[i] = cs_mistake_answer(&CS_NO_MISTAKE, run->boards, i, -1, PATIENCE).positions;
        if (given[i] != right[i]) {
            keep_failure(self, (Failure){ run->boards[i], positions[i] });
            self->foretold++;
        }
    }
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < run->count; i++) {
            if (pass == (positions[i] > PROBE_PATIENCE ? 2 : given[i] == right[i]))
                dismiss_misfits(self, run, given, i, pass == 2 ? PATIENCE : 10 * PROBE_PATIENCE);
        }
    }
}

/* Asking */

/* A suspect, as it would answer the probes so far. */
typedef struct {
    const CsMistake *mistake;
    int last_answer;
    int splits;
} Rival;

typedef struct {
    CsSuite *probes;
    Rival rivals[MOST_RIVALS]; /* one for each cause, and the leader first */
    int rival_count;
    int patience;
    int effort;
    int exposing;
    int clearing;
} Round;

static void choose_rivals(const CsDiagnosis *self, Round *round)
{
    for (int i = 0; i < self->suspect_count && round->rival_count < MOST_RIVALS; i++) {
        CsCause cause = cs_cause_of(&self->suspects[i]);
        bool is_new = true;

        for (int j = 0; j < round->rival_count; j++)
            is_new &= !cs_cause_equal(cause, cs_cause_of(round->rivals[j].mistake));
        if (is_new)
            round->rivals[round->rival_count++] = (Rival){ &self->suspects[i], .last_answer = -1 };
    }
}

/* Some mistakes show only in a long search. */
static int choose_patience(const CsDiagnosis *self)
{
    int least = PATIENCE;

    for (int i = 0; i < self->failure_count; i++)
        least = self->failures[i].positions < least ? self->failures[i].positions : least;
    return PROBE_PATIENCE + 2 * least;
}

/* One that is like a board that the program failed on, and so near the edge of its mistake. */
static CsBoard vary_failure(CsDiagnosis *self)
{
    CsRandom *random = &self->random;
    CsBoard board = self->failures[cs_random_below(random, self->failure_count)].board;

    for (int turns = cs_random_below(random, 3); turns > 0; turns--) {
        CsBoard turned = cs_board_transform(&board, cs_random_below(random, 4));

        if (turned.width >= CS_CONTEST_MIN_WIDTH)
            board = turned;
    }
    for (int tweaks = 1 + cs_random_below(random, 4); tweaks > 0; tweaks--)
        board = cs_course_tweak(random, board);
    return board;
}

static CsBoard propose(CsDiagnosis *self)
{
    CsRandom *random = &self->random;
    int choice = cs_random_below(random, 16);

    if (choice < 6)
        return vary_failure(self);
    if (choice == 6) {
        int blocks = cs_random_below(random, CS_LONGEST_LANE);

        return cs_course_lane(CS_CONTEST_MAX_SIDE, blocks,
                              cs_random_below(random, CS_DIRECTION_COUNT));
    }

    int side = choice == 7 ? CS_CONTEST_MAX_SIDE : SMALL_SIDE;
    int width = CS_CONTEST_MIN_WIDTH + cs_random_below(random, side - 1);
    int height = 1 + cs_random_below(random, side);
    int throws = 2 + cs_random_below(random, CS_DEFAULT_LIMIT + 1);
    return cs_course_lay(random, width, height, throws, cs_random_below(random, 70));
}

/* The board on trial lies just past the last probe, where it follows the boards that it would. */
static bool answer_trial(Round *round, const CsMistake *mistake, int previous, int *answer)
{
    CsWrongAnswer wrong = cs_mistake_answer(mistake, round->probes->boards, round->probes->count,
                                            previous, round->patience);

    round->effort += wrong.positions;
    *answer = wrong.answer;
    return wrong.finished;
}

static void keep_if_telling(Round *round, CsBoard board)
{
    CsSuite *probes = round->probes;
    int right;
    int answers[MOST_RIVALS] = { 0 };
    bool splits = false;

    for (int i = 0; i < probes->count; i++) {
        if (cs_board_equal(&probes->boards[i], &board))
            return;
    }
    probes->boards[probes->count] = board;
    if (!answer_trial(round, &CS_NO_MISTAKE, -1, &right))
        return;
    for (int i = 0; i < round->rival_count; i++) {
        if (!answer_trial(round, round->rivals[i].mistake, round->rivals[i].last_answer,
                          &answers[i]))
            return;
        splits |= answers[i] != answers[0] && round->rivals[i].splits < TO_SPLIT;
    }
    if (!splits &&
        (answers[0] != right ? round->exposing >= TO_EXPOSE : round->clearing >= TO_CLEAR))
        return;

    probes->count++;
    round->exposing += answers[0] != right;
    round->clearing += answers[0] == right;
    for (int i = 0; i < round->rival_count; i++) {
        round->rivals[i].last_answer = answers[i];
        round->rivals[i].splits += answers[i] != answers[0];
    }
}

static int count_split(const Round *round, int times)
{
    int count = 0;

    for (int i = 1; i < round->rival_count; i++)
        count += round->rivals[i].splits >= times;
    return count;
}

static bool is_full(const Round *round)
{
    return round->exposing >= TO_EXPOSE && round->clearing >= TO_CLEAR &&
           count_split(round, TO_SPLIT) == round->rival_count - 1;
}

bool cs_diagnosis_ask(CsDiagnosis *self, CsSuite *probes)
{
    if (self->suspect_count == 0 || self->failure_count == 0)
        return false;

    Round round = { probes, .patience = choose_patience(self) };
    CsCause leading = cs_cause_of(&self->suspects[0]);

    probes->count = 0;
    choose_rivals(self, &round);
    for (int i = 0; i < TRIES && round.effort < EFFORT && !is_full(&round); i++)
        keep_if_telling(&round, propose(self));

    if (!cs_cause_equal(leading, self->accused)) {
        self->accused = leading;
        self->foretold = 0;
    } else if (self->foretold >= TO_CONVICT && count_split(&round, 1) == 0) {
        self->cause = leading;
        return false;
    }
    return probes->count > 0 && self->rounds++ < MOST_ROUNDS;
}
