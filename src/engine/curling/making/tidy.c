/* A block that no shortest solution hits can go without spoiling one. What is left to ask is
 * whether the rating suffers, which needs no search, and whether a new solution appears, which one
 * count settles for any number of blocks at once. */
#include "engine/curling/making/tidy.h"

#include "engine/curling/analysis/difficulty.h"
#include "engine/curling/analysis/trail.h"
#include "engine/memory.h"

#include <string.h>

enum {
    MAX_LISTED = 128,
    /* Any question may take so many nodes, and twice what the board itself took. */
    MIN_NODES = 1 << 8,
    /* Harder ones draw on a reserve: this many nodes, plus so many times what the board took. In
     * removing, so do questions that go unanswered and each new measurement of the maze. */
    MIN_RESERVE = 3 << 15,
    RESERVE_FACTOR = 50,
    /* One question may use up this much of what is left. */
    RESERVE_SHARE = 4,
    FIRST_BATCH = 32,
};

typedef enum {
    MUST_STAY,
    CAN_GO,
    UNDECIDED,
} Verdict;

/* What must not get less. */
typedef struct {
    int maze_size;
    int points;
    int ideas[CS_IDEA_KIND_COUNT];
    CsCells seen; /* the only blocks that the ideas depend on */
} Interest;

typedef struct {
    CsSolver *solver;
    CsStop stop;
    bool stopped;
    CsBoard original;
    int solutions; /* 0 if there is nothing to be done */
    CsPath paths[MAX_LISTED];
    CsLine line;
    CsMaze maze;        /* as it was last measured */
    CsCells needed;     /* by the solutions that were listed */
    uint64_t allowance; /* nodes for each question */
    uint64_t reserve;
} Tidy;

static void note_ideas(const Tidy *tidy, const CsBoard *board, Interest *interest)
{
    CsIdeas ideas;

    cs_ideas_find(board, &tidy->line, &ideas);
    interest->points = ideas.points;
    interest->seen = ideas.seen;
    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++)
        interest->ideas[kind] = cs_ideas_count(&ideas, kind);
}

/* Measures the maze anew, which can cost as much as a hundred solves. */
static Interest measure_interest(Tidy *tidy, const CsBoard *board)
{
    cs_maze_measure(board, &tidy->line, &tidy->maze);
    Interest interest = { .maze_size = tidy->maze.size };

    note_ideas(tidy, board, &interest);
    return interest;
}

static bool is_less(const Interest *interest, const Interest *other)
{
    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++) {
        if (interest->ideas[kind] < other->ideas[kind])
            return true;
    }
    return cs_difficulty_of(interest->maze_size, interest->points) <
           cs_difficulty_of(other->maze_size, other->points);
}

static int maze_behind(const Tidy *tidy, CsPoint block, CsPoint twin)
{
    const uint16_t *behind = tidy->maze.behind;

    return behind[cs_cell_at(block)] + (cs_point_equal(block, twin) ? 0 : behind[cs_cell_at(twin)]);
}

/* Whether a board that lacks the block is duller, counting the wrong ways that don't break it and
 * none that its going may open. If not, the interest becomes that board's. */
static bool is_duller(const Tidy *tidy, const CsBoard *without, CsPoint block, CsPoint twin,
                      Interest *interest)
{
    Interest after = *interest;

    after.maze_size = cs_max(0, after.maze_size - maze_behind(tidy, block, twin));
    if (cs_cells_has(&interest->seen, block) || cs_cells_has(&interest->seen, twin))
        note_ideas(tidy, without, &after);
    if (is_less(&after, interest))
        return true;
    *interest = after;
    return false;
}

static void learn_solutions(Tidy *tidy, const CsBoard *board, int throws)
{
    CsPath *paths = tidy->paths;
    uint64_t nodes = 0;
    int count = cs_solver_try_list(tidy->solver, board, throws, CS_MAX_SOLUTIONS, paths, MAX_LISTED,
                                   UINT64_MAX, &nodes, tidy->stop);
    CsStudy study;

    for (int i = 0; i < cs_min(count, MAX_LISTED); i++) {
        CsCells trail = cs_path_trail(&paths[i], board);

        for (int y = 0; y < board->height; y++)
            tidy->needed.rows[y] |= trail.rows[y];
    }
    if (count > MAX_LISTED && cs_study_board(tidy->solver, board, throws, &study, tidy->stop))
        tidy->line = study.line;
    else if (count > 0 && count <= MAX_LISTED)
        tidy->line = cs_line_of_paths(paths, count);
    else
        tidy->stopped = true;
    /* Past the most that are counted, a new solution would go unnoticed. */
    tidy->solutions = tidy->stopped || count == CS_MAX_SOLUTIONS ? 0 : count;
    tidy->allowance = MIN_NODES + 2 * nodes;
    tidy->reserve = MIN_RESERVE + RESERVE_FACTOR * nodes;
}

static Tidy tidy_begin(CsSolver *solver, const CsBoard *board, int limit, CsStop stop)
{
    CsSolveResult result = cs_solver_solve(solver, board, limit, stop, (CsSolveProgress){ 0 });
    Tidy tidy = { .solver = solver,
                  .stop = stop,
                  .original = *board,
                  .stopped = result.status == CS_SOLVE_STOPPED };

    if (result.status == CS_SOLVE_SOLVED)
        learn_solutions(&tidy, board, result.path.length);
    return tidy;
}

static bool is_spare(const Tidy *tidy, const CsBoard *board, CsPoint point)
{
    return tidy->solutions > 0 && cs_board_has_block(board, point) &&
           !cs_cells_has(&tidy->needed, point);
}

static void spend(Tidy *tidy, uint64_t nodes)
{
    tidy->reserve -= nodes < tidy->reserve ? nodes : tidy->reserve;
}

static bool is_same_path(const CsPath *a, const CsPath *b)
{
    return a->length == b->length && memcmp(a->directions, b->directions, a->length) == 0;
}

/* Whether a board that lacks some spare blocks has no more solutions and no fewer. A new one that
 * it meets is written to `rival`. */
static Verdict compare_solutions(Tidy *tidy, const CsBoard *board, bool is_patient, CsPath *rival)
{
    uint64_t max_nodes = tidy->allowance + (is_patient ? tidy->reserve / RESERVE_SHARE : 0);
    int throws = tidy->line.path.length;
    uint64_t nodes = 0;
    CsPath paths[MAX_LISTED];
    int count = cs_solver_try_list(tidy->solver, board, throws, tidy->solutions + 1, paths,
                                   MAX_LISTED, max_nodes, &nodes, tidy->stop);
    int shorter = 0;

    /* The listed solutions are all still there, unless a new one cuts them short. */
    rival->length = 0;
    for (int i = 0; i < cs_min(count, MAX_LISTED) && rival->length == 0; i++) {
        if (i == tidy->solutions || !is_same_path(&paths[i], &tidy->paths[i]))
            *rival = paths[i];
    }
    if (count == tidy->solutions && count > MAX_LISTED && rival->length == 0)
        shorter =
            cs_solver_try_count(tidy->solver, board, throws - 1, 1, max_nodes, &nodes, tidy->stop);
    if (is_patient)
        spend(tidy, nodes);
    tidy->stopped |= cs_stop_requested(tidy->stop);
    if (count == CS_COUNT_STOPPED || shorter == CS_COUNT_STOPPED)
        return UNDECIDED;
    return count == tidy->solutions && shorter == 0 && rival->length == 0 ? CAN_GO : MUST_STAY;
}

/* Takes the cell nearest the focus out of the set; CS_NOWHERE if it is empty. */
static CsPoint take_nearest(CsCells *cells, CsClutterProgress progress)
{
    CsPoint focus = progress.focus != NULL ? progress.focus(progress.data) : CS_NOWHERE;
    CsPoint nearest = cs_cells_nearest(cells, focus);

    if (nearest.x >= 0)
        cs_cells_remove(cells, nearest);
    return nearest;
}

/* The spare blocks that the rating can do without. The other spare ones are decoys. */
static CsCells sort_out_decoys(Tidy *tidy, const CsBoard *board, CsCells *decoys)
{
    Interest interest = measure_interest(tidy, board);
    CsCells others = { 0 };

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (!is_spare(tidy, board, point))
                continue;
            CsBoard without = *board;
            Interest after = interest;

            cs_board_toggle(&without, point);
            cs_cells_add(is_duller(tidy, &without, point, point, &after) ? decoys : &others, point);
        }
    }
    return others;
}

/* Asks about each open block, and returns those that stay undecided. */
static CsCells find_round(Tidy *tidy, const CsBoard *board, CsCells open, bool is_patient,
                          CsClutter *clutter, CsClutterProgress progress)
{
    CsCells undecided = { 0 };

    for (CsPoint point; !tidy->stopped && (tidy->reserve > 0 || !is_patient) &&
                        (point = take_nearest(&open, progress)).x >= 0;) {
        CsBoard without = *board;

        cs_board_toggle(&without, point);
        CsPath rival;
        Verdict verdict = compare_solutions(tidy, &without, is_patient, &rival);

        if (verdict == UNDECIDED)
            cs_cells_add(&undecided, point);
        if (verdict != CAN_GO)
            continue;
        clutter->rows[point.y] |= cs_bit(point.x);
        clutter->count++;
        if (progress.report != NULL)
            progress.report(clutter, progress.data);
    }
    return undecided;
}

bool cs_clutter_find(CsSolver *solver, const CsBoard *board, int limit, CsClutter *clutter,
                     CsStop stop, CsClutterProgress progress)
{
    Tidy tidy = tidy_begin(solver, board, limit, stop);

    *clutter = (CsClutter){ 0 };
    CsCells open = sort_out_decoys(&tidy, board, &clutter->decoys);

    open = find_round(&tidy, board, open, false, clutter, progress);
    find_round(&tidy, board, open, true, clutter, progress);
    return !tidy.stopped;
}

/* A block that may go, with its twin. */
typedef struct {
    CsPoint point;
    CsPoint twin;
    int distance; /* from the solutions */
    bool is_undecided;
    CsPath rival; /* the new solution that its going last let in */
} Spare;

typedef struct {
    int count;
    Spare *items;
} Spares;

static int distance_from(const CsCells *cells, CsPoint point)
{
    return cs_point_distance(cs_cells_nearest(cells, point), point);
}

static int farthest_first(const void *first, const void *second)
{
    const Spare *a = first;
    const Spare *b = second;

    return a->distance != b->distance ? b->distance - a->distance
                                      : cs_cell_at(a->point) - cs_cell_at(b->point);
}

static Spares list_spares(const Tidy *tidy, const CsFreedom *freedom)
{
    const CsBoard *board = &tidy->original;
    CsCells allowed = cs_freedom_blocks(freedom, board);
    Spares spares = { 0, cs_allocate_zeroed(1 + cs_board_count_blocks(board), sizeof(Spare)) };

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            CsPoint twin = cs_symmetry_twin(freedom->symmetry, board, point);

            if (!cs_board_has_block(board, twin))
                twin = point;
            if (cs_cells_has(&allowed, point) && cs_cell_at(point) <= cs_cell_at(twin) &&
                is_spare(tidy, board, point) && is_spare(tidy, board, twin))
                spares.items[spares.count++] =
                    (Spare){ point, twin, .distance = distance_from(&tidy->needed, point) };
        }
    }
    qsort(spares.items, spares.count, sizeof *spares.items, farthest_first);
    return spares;
}

/* A board on its way to being tidy. */
typedef struct {
    CsBoard board;
    Interest interest;
} Draft;

/* Takes the spare off the draft, unless that is known to do harm. */
static bool take_off(const Tidy *tidy, Draft *draft, const Spare *spare)
{
    if (!cs_board_has_block(&draft->board, spare->point))
        return false;
    CsBoard without = draft->board;

    cs_board_set(&without, spare->point, CS_CELL_ICE);
    cs_board_set(&without, spare->twin, CS_CELL_ICE);
    if (cs_path_solves(&spare->rival, &without) ||
        is_duller(tidy, &without, spare->point, spare->twin, &draft->interest))
        return false;
    draft->board = without;
    return true;
}

/* Asks about blocks in batches, which grow while they may go and are halved when one may not. */
static void sweep(Tidy *tidy, Draft *draft, const Spares *spares, bool is_patient)
{
    Spare *end = spares->items + spares->count;
    int batch = is_patient ? 1 : FIRST_BATCH;

    for (Spare *first = spares->items; first < end && !tidy->stopped && tidy->reserve > 0;) {
        Draft trial = *draft;
        Spare *next = first;
        Spare *last = NULL;
        int taken = 0;
        CsPath rival;

        for (; next < end && taken < batch; next++) {
            if ((is_patient || !next->is_undecided) && take_off(tidy, &trial, next)) {
                last = next;
                first = taken++ == 0 ? next : first;
            }
        }
        if (last == NULL)
            return;
        Verdict verdict = compare_solutions(tidy, &trial.board, is_patient, &rival);

        if (verdict == UNDECIDED && !is_patient)
            spend(tidy, tidy->allowance);
        if (verdict == CAN_GO) {
            *draft = trial;
            batch += 1 + batch / 2;
        } else if (taken > 1) {
            batch = taken / 2;
            continue;
        } else {
            last->rival = rival;
            last->is_undecided = verdict == UNDECIDED;
            batch = 1;
        }
        first = next;
    }
}

/* One block's going can make clutter of another that was passed over, so it sweeps until none goes.
 * An open board is harder to solve, so blocks that take a long search to decide wait until then. */
static void remove_spares(Tidy *tidy, CsBoard *board, const Spares *spares)
{
    const Interest original = measure_interest(tidy, board);
    Draft draft = { *board, original };

    for (bool is_patient = false; tidy->reserve > 0 && !tidy->stopped;) {
        sweep(tidy, &draft, spares, is_patient);
        if (cs_board_equal(&draft.board, board)) {
            if (is_patient)
                return;
            is_patient = true;
            continue;
        }
        /* A position's odds depend on the way that first finds it, so the estimate may be high. */
        draft.interest = measure_interest(tidy, &draft.board);
        if (is_less(&draft.interest, &original))
            return;
        *board = draft.board;
        spend(tidy, tidy->maze.positions);
    }
}

int cs_clutter_remove(CsSolver *solver, CsBoard *board, int limit, const CsFreedom *freedom,
                      CsStop stop)
{
    Tidy tidy = tidy_begin(solver, board, limit, stop);
    Spares spares = list_spares(&tidy, freedom);
    CsBoard tidied = *board;

    if (spares.count > 0)
        remove_spares(&tidy, &tidied, &spares);
    free(spares.items);
    if (tidy.stopped)
        return CS_COUNT_STOPPED;
    *board = tidied;
    return cs_board_count_changed_blocks(&tidy.original, &tidied);
}
