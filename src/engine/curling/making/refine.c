/* Short climbs from the given board, at first allowed one change and then more and more, so that a
 * candidate stays as near to it as they can manage. */
#include "engine/curling/making/refine.h"

#include "engine/curling/making/retouch.h"

enum {
    CLIMBS_PER_CHANGE = 4,
    /* Trials in one climb, for each change that it is allowed and each throw of the solution. */
    TRIALS_PER_CHANGE_AND_THROW = 8,
    /* How far the answer may move: in a step, which is no different puzzle, and to a grade. */
    MAX_THROWS_STEP = 4,
    MAX_THROWS_TO_GRADE = 12,
    /* What annealing a step may spend: cells, and work. */
    STEP_CHANGES = 4,
    STEP_WORK = CS_WORK_UNIT,
    GRADE_WORK = 3 * CS_WORK_UNIT,
    /* It aims this far inside a grade, or the last change would not seem worth its cost. */
    GRADE_MARGIN = 3,
    /* Once there is a candidate, the search ends after so much work without another. */
    WORK_PER_CANDIDATE = 20 * CS_WORK_UNIT,
    MAX_MISSES = 40,
};

typedef struct {
    CsClimb *climb;
    const CsSuggestRequest *request;
    const CsCandidate *original;
    CsRetouch retouch;
    CsTrial origin;
    CsConcession concession;
    int misses; /* searches since the last candidate */
    int count;
    CsBoard given[CS_MAX_SUGGESTIONS];
} Refiner;

static int count_changes(const Refiner *refiner, const CsBoard *board)
{
    return cs_board_count_changed_blocks(board, &refiner->original->board);
}

static int cells_per_toggle(const Refiner *refiner)
{
    return refiner->climb->symmetry == CS_SYMMETRY_NONE ? 1 : 2;
}

static bool climb_nearby(Refiner *refiner, int max_changes, CsTrial *best)
{
    CsClimb *climb = refiner->climb;
    int trials = TRIALS_PER_CHANGE_AND_THROW * max_changes * refiner->original->path.length;

    *best = refiner->origin;
    while (!cs_trial_is_on_target(best) && trials-- > 0 && cs_climb_may_go_on(climb)) {
        CsTrial trial = { .board = cs_climb_mutate(climb, best) };

        if (max_changes > 2 && cs_random_below(&climb->random, 4) == 0)
            cs_climb_lay_detour(climb, best, &trial.board);
        int changes = count_changes(refiner, &trial.board);

        if (changes > max_changes || !cs_climb_judge(climb, &trial, best))
            continue;
        /* A change that gains nothing may prepare one that does, but they get half the room. */
        if (cs_trial_is_nearer(&trial, best) || changes <= max_changes / 2)
            *best = trial;
    }
    return cs_trial_is_on_target(best);
}

static bool reach_target(Refiner *refiner, CsTrial *best)
{
    int step = cells_per_toggle(refiner);

    for (int changes = step; changes <= CS_MAX_CHANGES; changes += step) {
        for (int i = 0; i < CLIMBS_PER_CHANGE; i++) {
            if (climb_nearby(refiner, changes, best))
                return true;
        }
    }
    return false;
}

/* The ratings that the tool is after. Steps of several sizes give the designer a choice. */
static CsRange aim(const Refiner *refiner)
{
    static const int steps[] = { 12, 6, 18, 9, 24, 15 };
    const CsSuggestRequest *request = refiner->request;
    int step = steps[refiner->count % (sizeof steps / sizeof *steps)];
    int rating = refiner->original->difficulty;

    if (request->kind == CS_SUGGEST_UNIQUE)
        return (CsRange){ rating, CS_MAX_DIFFICULTY };
    if (!request->has_grade && request->kind == CS_SUGGEST_HARDER)
        return (CsRange){ rating + step, CS_MAX_DIFFICULTY };
    if (!request->has_grade)
        return (CsRange){ cs_max(0, rating - step), cs_max(0, rating - step) };
    int least = cs_grade_floor(request->grade) + GRADE_MARGIN;
    int most = request->grade == CS_GRADE_EXPERT
                   ? CS_MAX_DIFFICULTY
                   : cs_grade_floor(request->grade + 1) - GRADE_MARGIN;

    return (CsRange){ request->kind == CS_SUGGEST_HARDER ? least + step / 3 : most - step / 2,
                      most };
}

/* The least change that adds a throw is often one more block to dig through, which is no harder. So
 * a step may spend a few cells more, and each miss allows it another. */
static void anneal(Refiner *refiner, CsTrial *best)
{
    CsRetouch *retouch = &refiner->retouch;
    bool has_grade = refiner->request->has_grade;
    int for_step = count_changes(refiner, &best->board) +
                   (STEP_CHANGES + refiner->misses) * cells_per_toggle(refiner);

    retouch->aim = aim(refiner);
    retouch->max_changes = has_grade ? CS_MAX_CHANGES : cs_min(for_step, CS_MAX_CHANGES);
    cs_retouch_anneal(retouch, has_grade ? GRADE_WORK : STEP_WORK, best);
}

static bool does_the_job(const Refiner *refiner, const CsCandidate *candidate)
{
    const CsSuggestRequest *request = refiner->request;
    int sign = request->kind == CS_SUGGEST_HARDER ? 1 : -1;
    int gain = sign * (candidate->difficulty - refiner->original->difficulty);
    int throws_gained = sign * (candidate->path.length - refiner->original->path.length);

    if (!cs_retouch_spares_drawing(&refiner->retouch, &candidate->board, refiner->concession))
        return false;
    if (request->kind == CS_SUGGEST_UNIQUE)
        return true;
    if (refiner->concession < CS_CONCEDES_GRADE && request->has_grade)
        return cs_grade_of(candidate->difficulty) == request->grade;
    return gain > 0 || (gain == 0 && throws_gained > 0 && refiner->concession == CS_CONCEDES_ALL);
}

static bool is_new(const Refiner *refiner, const CsBoard *board)
{
    for (int i = 0; i < refiner->count; i++) {
        if (cs_board_equal(board, &refiner->given[i]))
            return false;
    }
    return true;
}

/* Takes one of the board's changes out of the search, so that the next candidate is another. */
static void rule_out_a_change(Refiner *refiner, const CsBoard *board)
{
    CsClimb *climb = refiner->climb;
    CsCells changed = cs_retouch_changes(&refiner->retouch, board);
    CsPoint point = cs_climb_pick(climb, &changed);

    if (point.x < 0)
        return;
    CsPoint twin = cs_symmetry_twin(climb->symmetry, board, point);

    climb->free.rows[point.y] &= ~cs_bit(point.x);
    climb->free.rows[twin.y] &= ~cs_bit(twin.x);
}

static bool find_candidate(Refiner *refiner, CsCandidate *candidate)
{
    CsClimb *climb = refiner->climb;
    CsTrial best;

    if (!reach_target(refiner, &best))
        return false;
    anneal(refiner, &best);
    rule_out_a_change(refiner, &best.board);
    return is_new(refiner, &best.board) &&
           cs_candidate_init(candidate, climb->solver, &best.board, best.line.path.length,
                             climb->stop) &&
           does_the_job(refiner, candidate);
}

static CsTarget target_for(const CsCandidate *original, const CsSuggestRequest *request)
{
    int throws = original->path.length;
    int most = request->has_grade ? MAX_THROWS_TO_GRADE : MAX_THROWS_STEP;
    bool unique = original->solutions == 1;

    if (request->kind == CS_SUGGEST_HARDER)
        return (CsTarget){ request->has_grade ? throws : throws + 1, throws + most, unique };
    if (request->kind == CS_SUGGEST_EASIER)
        return (CsTarget){ cs_max(1, throws - most), original->difficulty > 0 ? throws : throws - 1,
                           unique };
    return (CsTarget){ throws, throws, true };
}

CsGenerateStatus cs_refine(CsClimb *climb, const CsCandidate *original,
                           const CsSuggestRequest *request, CsCandidateSink sink)
{
    Refiner refiner = { climb, request, original, cs_retouch_of(climb, &original->board),
                        .origin.board = original->board };
    const CsCells free = climb->free;
    int wanted = request->wanted;

    climb->target = target_for(original, request);
    if (climb->target.min_throws > CS_MAX_THROWS || !cs_climb_judge(climb, &refiner.origin, NULL))
        return cs_climb_failure(climb);
    while (refiner.count < wanted && refiner.misses < MAX_MISSES && cs_climb_may_go_on(climb)) {
        CsCandidate candidate;

        if (find_candidate(&refiner, &candidate)) {
            refiner.given[refiner.count++] = candidate.board;
            refiner.misses = 0;
            climb->max_work = climb->work + WORK_PER_CANDIDATE;
            sink.take(&candidate, sink.data);
        } else {
            refiner.misses++;
            climb->free = free;
            if (refiner.count == 0)
                refiner.concession = cs_retouch_concession(&refiner.retouch, refiner.misses);
        }
        cs_climb_report(climb, (refiner.count + (double)refiner.misses / MAX_MISSES) / wanted);
    }
    return refiner.count > 0 && !climb->stopped ? CS_GENERATE_DONE : cs_climb_failure(climb);
}
