#include "engine/checkers/coach/exercise.h"

#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/rules/path.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"
#include "engine/checkers/search/node.h"
#include "engine/random.h"

enum {
    /* Early enough that no rule about the move number cuts an exercise short. */
    EXERCISE_PLY = 40,
    /* A quick game misjudges each move by up to this many steps, so that games differ. */
    CARELESSNESS = 2,
    FINENESS = 4, /* parts of a step */
    MAX_GAMES = 10000,
};

typedef struct {
    int hops;  /* of the longest chain */
    int moves; /* to finish in */
    /* Of those, the moves that bring no piece in. Each multiplies the ways to try. */
    int spare_moves;
} Level;

static const Level levels[CS_CHECKERS_EXERCISE_LEVELS] = {
    { 2, 2, 0 }, { 3, 3, 0 }, { 4, 2, 1 }, { 5, 3, 1 }, { 6, 4, 1 },
};

/* Black's move, which White lets pass. */
static CsCheckersPosition after_turn(const CsCheckersPosition *position, CsCheckersMove move)
{
    CsCheckersPosition next = cs_checkers_after(position, move);
    next.ply++;
    return next;
}

static int pieces_outside(const CsCheckersPosition *position)
{
    return cs_checkers_count(position->pieces[CS_CHECKERS_BLACK] &
                             ~cs_checkers_target(position->variant, CS_CHECKERS_BLACK));
}

/* Tries every way, so the answer is exact. Sets the first move, if one is needed. */
static bool can_finish(const CsCheckersPosition *position, int moves, CsCheckersMove *first)
{
    int outside = pieces_outside(position);
    if (outside == 0 || outside > moves)
        return outside == 0;

    /* With no move to spare, each must bring a piece in. */
    CsCheckersSquares target = cs_checkers_target(position->variant, CS_CHECKERS_BLACK);
    CsCheckersSquares movers =
        position->pieces[CS_CHECKERS_BLACK] & (outside == moves ? ~target : UINT64_MAX);
    while (movers) {
        int from = cs_checkers_take_first(&movers);
        for (CsCheckersSquares ends = cs_checkers_destinations(position, from); ends;) {
            CsCheckersMove move = cs_checkers_move(from, cs_checkers_take_first(&ends));
            CsCheckersPosition next = after_turn(position, move);
            CsCheckersMove second;
            if (can_finish(&next, moves - 1, &second)) {
                *first = move;
                return true;
            }
        }
    }
    return false;
}

/* It needs exactly that many moves. With none to spare, it needs a chain of jumps; with one, taking
 * the greatest gain each time is not enough. */
static bool poses_ending(CsCheckersExercise *exercise, Level level)
{
    CsCheckersPosition greedy = exercise->position;
    CsCheckersMove unused;
    int moves = level.moves;

    if (!cs_checkers_have_passed(&exercise->position) ||
        moves - pieces_outside(&greedy) != level.spare_moves)
        return false;
    for (int i = 0; i < moves && pieces_outside(&greedy) > 0; i++)
        greedy = after_turn(&greedy, cs_checkers_simple_move(&greedy));

    exercise->goal = moves;
    bool is_plain = level.spare_moves > 0 ? pieces_outside(&greedy) == 0
                                          : cs_checkers_steps_left(&exercise->position,
                                                                   CS_CHECKERS_BLACK) <= 2 * moves;
    return !is_plain && !can_finish(&exercise->position, moves - 1, &unused) &&
           can_finish(&exercise->position, moves, &exercise->solution);
}

static bool poses_chain(CsCheckersExercise *exercise, Level level)
{
    const CsCheckersPosition *position = &exercise->position;
    CsCheckersMoveList list;
    int most_hops = 0;

    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        int hops = cs_checkers_path(position, list.moves[i]).count - 1;
        if (hops > most_hops) {
            most_hops = hops;
            exercise->solution = list.moves[i];
        }
    }
    if (most_hops != level.hops)
        return false;

    /* However the player understands "longest", no other move may be as long. */
    exercise->goal = cs_checkers_gain(position, exercise->solution);
    int as_long = 0;
    for (int i = 0; i < list.count; i++)
        as_long += cs_checkers_path(position, list.moves[i]).count - 1 == most_hops ||
                   cs_checkers_gain(position, list.moves[i]) >= exercise->goal;
    return as_long == 1;
}

static CsCheckersMove quick_move(const CsCheckersCourse *course, const CsCheckersPosition *position,
                                 CsRandom *random)
{
    CsCheckersNode node = cs_checkers_node(course, position);
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
    int count = cs_checkers_node_moves(course, &node, candidates);
    int best = 0;

    /* Pieces at the back come first, so that none is left at home. */
    for (int i = 0; i < count; i++) {
        CsCheckersCandidate *candidate = &candidates[i];
        candidate->priority = FINENESS * candidate->gain +
                              cs_random_below(random, FINENESS * CARELESSNESS) -
                              cs_checkers_progress(CS_CHECKERS_BLACK, candidate->move.from);
        if (candidate->priority > candidates[best].priority)
            best = i;
    }
    return cs_checkers_reorient(candidates[best].move, position->ply);
}

/* Plays a game, and draws one of its positions that pose the exercise. */
static bool draw_from_game(const CsCheckersCourse *course, CsCheckersExercise wanted, Level level,
                           CsRandom *random, CsCheckersExercise *exercise)
{
    CsCheckersPosition position = wanted.position;
    int found = 0;

    while (!cs_checkers_is_over(&position)) {
        CsCheckersExercise posed = { .kind = wanted.kind, .position = position };
        posed.position.ply = EXERCISE_PLY;
        posed.position.copies = 0;
        if (cs_checkers_side_to_move(&position) == CS_CHECKERS_BLACK &&
            (wanted.kind == CS_CHECKERS_FINISH_IN ? poses_ending(&posed, level)
                                                  : poses_chain(&posed, level)) &&
            cs_random_below(random, ++found) == 0)
            *exercise = posed;
        cs_checkers_play(&position, quick_move(course, &position, random));
    }
    return found > 0;
}

bool cs_checkers_exercise_make(CsCheckersExerciseKind kind, CsCheckersVariant variant, int level,
                               uint64_t seed, CsStop stop, CsCheckersExercise *exercise)
{
    CsCheckersCourse course;
    CsRandom random = { seed };
    CsCheckersExercise wanted = { .kind = kind, .position = cs_checkers_start(variant) };
    bool made = false;

    cs_checkers_course_init(&course, &wanted.position);
    for (int game = 0; course.rules.jumps && !made && game < MAX_GAMES && !cs_stop_requested(stop);
         game++)
        made = draw_from_game(&course, wanted, levels[level], &random, exercise);
    return made;
}

CsCheckersAnswer cs_checkers_exercise_try(CsCheckersExercise *exercise, CsCheckersMove move)
{
    if (!cs_checkers_is_legal(&exercise->position, move))
        return CS_CHECKERS_ANSWER_WRONG;

    CsCheckersPosition next = after_turn(&exercise->position, move);
    bool chain = exercise->kind == CS_CHECKERS_LONGEST_CHAIN;
    if (chain ? !cs_checkers_move_equal(move, exercise->solution)
              : !can_finish(&next, exercise->goal - 1, &exercise->solution))
        return CS_CHECKERS_ANSWER_WRONG;

    exercise->position = next;
    return chain || --exercise->goal == 0 ? CS_CHECKERS_ANSWER_SOLVED : CS_CHECKERS_ANSWER_RIGHT;
}
