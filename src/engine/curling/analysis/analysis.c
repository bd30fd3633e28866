/* A survey answers most cells at once where it can. Each cell that is left is solved as a board of
 * its own, nearest the focus first, in rounds of rising effort: a hard cell holds up no other. */
#include "engine/curling/analysis/analysis.h"

#include "engine/curling/analysis/survey.h"
#include "engine/curling/analysis/trail.h"

enum {
    /* What a cell gets in the first round, which is a fraction of a millisecond. */
    FIRST_ROUND_NODES = 1 << 13,
    ROUND_GROWTH_BITS = 3,
    ROUND_COUNT = 12, /* the last would take weeks */
    /* In these first rounds a cell is searched past the horizon, if the question allows. */
    FURTHER_ROUNDS = 2,
    /* The unchanged board gets this many times as much, since its solution settles most cells. */
    UNCHANGED_SHARE = 64,
};

typedef struct Analysis Analysis;

/* One cell's board. */
typedef struct {
    CsBoard board;
    CsPoint alike; /* the other cell that leads to the same board, or else the cell itself */
    int known;     /* the length of a solution that it has, or a negative number */
} Variant;

struct Analysis {
    CsSolver *solver;
    const CsBoard *board;
    const CsGridQuestion *question;
    CsAnswerGrid *grid;
    CsStop stop;
    CsGridProgress progress;
    void (*vary)(const Analysis *analysis, CsPoint point, Variant *variant);
    int unchanged_round; /* the next */
    CsCells trail;       /* of the unchanged board's solution */
};

static void report(const Analysis *analysis)
{
    if (analysis->progress.report != NULL)
        analysis->progress.report(analysis->grid, analysis->progress.data);
}

static CsPoint focus_of(const Analysis *analysis)
{
    return analysis->progress.focus != NULL ? analysis->progress.focus(analysis->progress.data)
                                            : CS_NOWHERE;
}

static uint64_t nodes_in_round(int round)
{
    return (uint64_t)FIRST_ROUND_NODES << ROUND_GROWTH_BITS * round;
}

/* Which of the shortest paths it is doesn't matter here, so the bounds need only meet. */
static int answer_of(const CsSolveResult *result)
{
    if (result->status == CS_SOLVE_UNSOLVABLE)
        return result->impossible ? CS_ANSWER_NONE : CS_ANSWER_BEYOND;
    return result->path.length > 0 && result->path.length == result->lower_bound
               ? result->path.length
               : CS_ANSWER_PENDING;
}

static int solve_variant(const Analysis *analysis, const Variant *variant, int round)
{
    bool further = analysis->question->looks_further && round < FURTHER_ROUNDS;
    int limit = further ? CS_MAX_THROWS : analysis->grid->horizon;

    if (variant->known == 1)
        return 1;
    CsSolveResult result = cs_solver_solve_within(analysis->solver, &variant->board,
                                                  variant->known > 0 ? variant->known - 1 : limit,
                                                  nodes_in_round(round), analysis->stop);

    if (variant->known > 0 && result.status == CS_SOLVE_UNSOLVABLE)
        return variant->known;
    if (answer_of(&result) == CS_ANSWER_PENDING && round == FURTHER_ROUNDS - 1 &&
        result.lower_bound > analysis->grid->horizon)
        return CS_ANSWER_BEYOND;
    return answer_of(&result);
}

static int horizon_for(const CsGridQuestion *question, int answer)
{
    if (!question->looks_further)
        return question->limit;
    if (answer == CS_ANSWER_PENDING)
        return CS_MAX_THROWS;
    int past = (answer > 0 ? answer : question->limit) + CS_THROWS_PAST_ANSWER;

    return cs_min(cs_max(question->limit, past), CS_MAX_THROWS);
}

static void solve_unchanged(Analysis *analysis)
{
    const CsGridQuestion *question = analysis->question;
    CsSolveResult result = cs_solver_solve_within(
        analysis->solver, analysis->board, horizon_for(question, CS_ANSWER_PENDING),
        UNCHANGED_SHARE * nodes_in_round(analysis->unchanged_round), analysis->stop);

    analysis->unchanged_round = cs_min(analysis->unchanged_round + 1, ROUND_COUNT - 1);
    analysis->grid->unchanged = (int16_t)answer_of(&result);
    analysis->grid->unchanged_at_least = (int16_t)result.lower_bound;
    analysis->grid->horizon = (int16_t)horizon_for(question, answer_of(&result));
    analysis->trail = cs_path_trail(&result.path, analysis->board);
}

/* A cell's turn comes the sooner, the cheaper its round and the nearer it is to the focus. Returns
 * the round, or ROUND_COUNT if no cell is waiting. */
static int choose_cell(const CsCells waiting[ROUND_COUNT], CsPoint focus, CsPoint *chosen)
{
    uint64_t soonest = UINT64_MAX;
    int chosen_round = ROUND_COUNT;

    for (int round = 0; round < ROUND_COUNT && nodes_in_round(round) < soonest; round++) {
        CsPoint point = cs_cells_nearest(&waiting[round], focus);
        uint64_t turn = nodes_in_round(round) * (1 + cs_point_distance(point, focus));

        if (point.x >= 0 && turn < soonest) {
            soonest = turn;
            chosen_round = round;
            *chosen = point;
        }
    }
    return chosen_round;
}

/* Gives a cell its round, and if that doesn't settle it, a place in the next. */
static void work_on_cell(Analysis *analysis, CsCells waiting[ROUND_COUNT], CsPoint point, int round)
{
    Variant variant = { *analysis->board, point, CS_ANSWER_PENDING };

    analysis->vary(analysis, point, &variant);
    int answer = solve_variant(analysis, &variant, round);
    const CsPoint cells[] = { point, variant.alike };

    for (int i = 0; i < 2; i++) {
        analysis->grid->cells[cells[i].y][cells[i].x] = (int16_t)answer;
        cs_cells_remove(&waiting[round], cells[i]);
        if (answer == CS_ANSWER_PENDING)
            cs_cells_add(&waiting[cs_min(round + 1, ROUND_COUNT - 1)], cells[i]);
    }
    if (answer != CS_ANSWER_PENDING)
        report(analysis);
}

static bool solve_pending(Analysis *analysis)
{
    CsAnswerGrid *grid = analysis->grid;
    CsCells waiting[ROUND_COUNT] = { 0 };
    CsPoint point = { 0, 0 };

    for (; point.y < analysis->board->height; point.y++) {
        for (point.x = 0; point.x < analysis->board->width; point.x++) {
            if (grid->cells[point.y][point.x] == CS_ANSWER_PENDING)
                cs_cells_add(&waiting[0], point);
        }
    }
    report(analysis);
    for (;;) {
        int round = choose_cell(waiting, focus_of(analysis), &point);

        if (round == ROUND_COUNT && grid->unchanged != CS_ANSWER_PENDING)
            return true;
        if (cs_stop_requested(analysis->stop))
            return false;
        if (grid->unchanged == CS_ANSWER_PENDING && round > analysis->unchanged_round) {
            solve_unchanged(analysis);
            report(analysis);
        } else {
            work_on_cell(analysis, waiting, point, round);
        }
    }
}

/* What stands for a cell that a survey up to the horizon has not reached. */
static int beyond_survey(const Analysis *analysis)
{
    return analysis->question->looks_further ? CS_ANSWER_PENDING : CS_ANSWER_BEYOND;
}

/* The twin, if a toggle changes it too; otherwise the cell itself. */
static CsPoint toggled_with(const Analysis *analysis, CsPoint point)
{
    const CsBoard *board = analysis->board;
    CsPoint twin = cs_symmetry_twin(analysis->question->symmetry, board, point);

    return cs_board_has_block(board, twin) == cs_board_has_block(board, point) ? twin : point;
}

static bool may_toggle(const Analysis *analysis, CsPoint point)
{
    return cs_board_can_toggle(analysis->board, point) &&
           !cs_cells_has(&analysis->question->locked, point);
}

static void toggle_cell(const Analysis *analysis, CsPoint point, Variant *variant)
{
    cs_symmetry_toggle(analysis->question->symmetry, &variant->board, point);
    variant->alike = toggled_with(analysis, point);
    if (!cs_cells_has(&analysis->trail, point) && !cs_cells_has(&analysis->trail, variant->alike))
        variant->known = analysis->grid->unchanged;
}

/* Off its trail the board's own solution still works, so only a shorter one can change the answer,
 * and that one has to meet the toggled cell: which is what the survey looks for. */
static int surveyed_toggle(const Analysis *analysis, CsPoint point)
{
    int shorter = analysis->grid->cells[point.y][point.x];

    if (shorter > 0)
        return shorter;
    if (analysis->grid->unchanged < 0)
        return beyond_survey(analysis);
    return cs_cells_has(&analysis->trail, point) ? CS_ANSWER_PENDING : analysis->grid->unchanged;
}

bool cs_analyze_toggles(CsSolver *solver, const CsBoard *board, const CsGridQuestion *question,
                        CsAnswerGrid *grid, CsStop stop, CsGridProgress progress)
{
    Analysis analysis = { solver, board, question, grid, stop, progress, .vary = toggle_cell };

    solve_unchanged(&analysis);
    int shorter = grid->unchanged > 0 ? grid->unchanged - 1 : grid->horizon;
    /* The survey follows one changed cell, not two. */
    bool surveyed = question->symmetry == CS_SYMMETRY_NONE &&
                    grid->unchanged != CS_ANSWER_PENDING &&
                    cs_survey_toggles(solver, board, shorter, grid, stop);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            int answer = CS_ANSWER_NOT_APPLICABLE;

            if (may_toggle(&analysis, point) &&
                may_toggle(&analysis, toggled_with(&analysis, point)))
                answer = surveyed ? surveyed_toggle(&analysis, point) : CS_ANSWER_PENDING;
            grid->cells[point.y][point.x] = (int16_t)answer;
        }
    }
    return solve_pending(&analysis);
}

static void move_goal(const Analysis *analysis, CsPoint point, Variant *variant)
{
    variant->board.goal = point;
}

bool cs_analyze_goals(CsSolver *solver, const CsBoard *board, const CsGridQuestion *question,
                      CsAnswerGrid *grid, CsStop stop, CsGridProgress progress)
{
    Analysis analysis = { solver, board, question, grid, stop, progress, .vary = move_goal };

    solve_unchanged(&analysis);
    bool surveyed = cs_survey_goals(board, grid->horizon, grid, stop);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            int16_t *answer = &grid->cells[point.y][point.x];

            if (cs_point_equal(point, board->start) || cs_board_has_block(board, point) ||
                cs_cells_has(&question->locked, point))
                *answer = CS_ANSWER_NOT_APPLICABLE;
            else if (!surveyed)
                *answer = CS_ANSWER_PENDING;
            else if (*answer == CS_ANSWER_BEYOND)
                *answer = (int16_t)beyond_survey(&analysis);
        }
    }
    return solve_pending(&analysis);
}
