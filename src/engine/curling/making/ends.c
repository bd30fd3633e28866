/* On the blocks alone, it tries every pair of places, or on a large board as many as its work
 * allows, spread evenly. With blocks to add, it anneals from places picked at random. */
#include "engine/curling/making/ends.h"

#include "engine/curling/making/retouch.h"
#include "engine/curling/rules/edit.h"
#include "engine/memory.h"

enum {
    /* A good placing takes so many throws, by one shortest solution, and is not of the easiest
     * grade. */
    GOOD_THROWS = 5,
    MAX_WORK = 10 * CS_WORK_UNIT,
    MAX_PLACINGS = 1 << 16,
    TRIAL_NODES = 1 << 12,
    /* A prime above any number of pairs, so that steps of it meet each pair once. */
    STRIDE = 179424673,

    MAX_ADDED_BLOCKS = 8,
    /* Added blocks aim this far above the least that is good. */
    AIM_MARGIN = 10,
    ANNEAL_WORK = 2 * CS_WORK_UNIT,
    ATTEMPTS_PER_CANDIDATE = 2,
    SPARE_ATTEMPTS = 8,
};

typedef struct {
    CsCells cells;
    int count;
    CsPoint points[CS_MAX_CELLS];
} Places;

typedef struct {
    CsPoint start;
    CsPoint goal;
    int throws;
    int difficulty;
} Placing;

typedef struct {
    CsClimb *climb;
    const CsBoard *board;
    int wanted;
    CsCandidateSink sink;
    Places starts;
    Places goals;
    int count;
    Placing placings[MAX_PLACINGS];
    int n_given;
    CsBoard given[CS_MAX_SUGGESTIONS];
} Placer;

static void list_places(const CsBoard *board, const CsCells *free, CsPoint end, Places *places)
{
    bool stays = end.x >= 0 && !cs_cells_has(free, end);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (stays ? cs_point_equal(point, end)
                      : cs_cells_has(free, point) && !cs_board_has_block(board, point)) {
                places->points[places->count++] = point;
                cs_cells_add(&places->cells, point);
            }
        }
    }
}

static CsBoard with_ends(const CsBoard *board, CsPoint start, CsPoint goal)
{
    CsBoard placed = *board;

    placed.start = start;
    placed.goal = goal;
    return placed;
}

static int rate(CsClimb *climb, const CsTrial *trial)
{
    CsImpression impression = cs_trial_impression(trial);

    climb->work += impression.work;
    return impression.difficulty;
}

static void try_pairs(Placer *placer)
{
    static const CsTrial on_target = { 0 };
    CsClimb *climb = placer->climb;
    int64_t pairs = (int64_t)placer->starts.count * placer->goals.count;
    int64_t first = (int64_t)(cs_random_next(&climb->random) % STRIDE);

    climb->max_work = MAX_WORK;
    for (int64_t i = 0; i < pairs && placer->count < MAX_PLACINGS && cs_climb_may_go_on(climb);
         i++) {
        int64_t pair = (first + i * STRIDE) % pairs;
        CsPoint start = placer->starts.points[pair / placer->goals.count];
        CsPoint goal = placer->goals.points[pair % placer->goals.count];
        CsTrial trial = { .board = with_ends(placer->board, start, goal) };

        cs_climb_report(climb, (double)i / (double)pairs);
        cs_climb_report(climb, (double)climb->work / MAX_WORK);
        if (cs_point_equal(start, goal) || cs_board_equal(&trial.board, placer->board) ||
            !cs_climb_judge(climb, &trial, &on_target))
            continue;
        int difficulty = rate(climb, &trial);

        if (cs_grade_of(difficulty) > CS_GRADE_EASY)
            placer->placings[placer->count++] =
                (Placing){ start, goal, trial.line.path.length, difficulty };
    }
}

static int compare_placings(const void *first, const void *second)
{
    const Placing *a = first;
    const Placing *b = second;

    if (a->difficulty != b->difficulty)
        return b->difficulty - a->difficulty;
    return (cs_cell_at(a->start) - cs_cell_at(b->start)) * CS_MAX_CELLS + cs_cell_at(a->goal) -
           cs_cell_at(b->goal);
}

/* On a symmetric picture, a puzzle's reflections and turns are the same puzzle. */
static bool is_image_of_given(const Placer *placer, CsBoard image)
{
    for (int step = 0; step < 8; step++) {
        image = cs_board_transform(&image, step == 4 ? CS_MIRROR_HORIZONTALLY : CS_ROTATE_LEFT);
        for (int i = 0; i < placer->n_given; i++) {
            if (cs_board_equal(&image, &placer->given[i]))
                return true;
        }
    }
    return false;
}

/* Returns whether it was new. */
static bool give(Placer *placer, const CsBoard *board, int throws)
{
    CsClimb *climb = placer->climb;
    CsCandidate candidate;

    if (is_image_of_given(placer, *board) ||
        !cs_candidate_init(&candidate, climb->solver, board, throws, climb->stop))
        return false;
    placer->given[placer->n_given++] = *board;
    placer->sink.take(&candidate, placer->sink.data);
    return true;
}

static bool wants_more(const Placer *placer)
{
    return placer->n_given < placer->wanted && !cs_stop_requested(placer->climb->stop);
}

/* Neighbours of a good place share most of its solution, so placings that repeat an end are taken
 * only when no others are left. */
static void give_best_placings(Placer *placer)
{
    CsCells starts = { 0 };
    CsCells goals = { 0 };

    qsort(placer->placings, placer->count, sizeof *placer->placings, compare_placings);
    for (int may_repeat = 0; may_repeat < 2; may_repeat++) {
        for (int i = 0; i < placer->count && wants_more(placer); i++) {
            const Placing *placing = &placer->placings[i];
            bool repeats = (placer->starts.count > 1 && cs_cells_has(&starts, placing->start)) ||
                           (placer->goals.count > 1 && cs_cells_has(&goals, placing->goal));
            CsBoard placed = with_ends(placer->board, placing->start, placing->goal);

            if ((may_repeat || !repeats) && give(placer, &placed, placing->throws)) {
                cs_cells_add(&starts, placing->start);
                cs_cells_add(&goals, placing->goal);
            }
        }
    }
}

/* Any places with a solution, which a selection may allow only with the help of a block. */
static bool find_solvable(Placer *placer, CsTrial *trial)
{
    CsClimb *climb = placer->climb;

    while (cs_climb_may_go_on(climb)) {
        CsPoint start = cs_climb_pick(climb, &placer->starts.cells);
        CsPoint goal = cs_climb_pick(climb, &placer->goals.cells);
        CsPoint block = cs_climb_pick(climb, &climb->free);

        climb->work++;
        if (cs_point_equal(start, goal))
            continue;
        trial->board = with_ends(placer->board, start, goal);
        if (block.x >= 0 && cs_random_below(&climb->random, 2) == 0)
            cs_symmetry_toggle(climb->symmetry, &trial->board, block);
        if (cs_climb_judge(climb, trial, NULL))
            return true;
    }
    return false;
}

static void give_with_blocks(Placer *placer, CsFreedom freedom)
{
    CsClimb *climb = placer->climb;
    int attempts = ATTEMPTS_PER_CANDIDATE * placer->wanted + SPARE_ATTEMPTS;
    CsConcession concession = CS_CONCEDES_NOTHING;
    int misses = 0;
    CsTrial trial;

    for (int y = 0; y < placer->board->height; y++)
        freedom.cells.rows[y] &= ~placer->board->blocks[y];
    climb->free = cs_freedom_blocks(&freedom, placer->board);
    climb->max_work = (uint64_t)attempts * ANNEAL_WORK;
    CsRetouch retouch = cs_retouch_of(climb, placer->board);

    retouch.aim = (CsRange){ cs_grade_floor(CS_GRADE_MEDIUM) + AIM_MARGIN, CS_MAX_DIFFICULTY };
    retouch.max_changes = climb->symmetry == CS_SYMMETRY_NONE ? MAX_ADDED_BLOCKS : CS_MAX_CHANGES;
    retouch.starts = &placer->starts.cells;
    retouch.goals = &placer->goals.cells;
    while (wants_more(placer) && find_solvable(placer, &trial)) {
        cs_retouch_anneal(&retouch, ANNEAL_WORK, &trial);
        if (placer->n_given == 0)
            concession = cs_retouch_concession(&retouch, ++misses);
        int least = cs_grade_floor(CS_GRADE_MEDIUM) / (concession == CS_CONCEDES_NOTHING ? 1 : 2);

        if (cs_trial_is_on_target(&trial) && !cs_board_equal(&trial.board, placer->board) &&
            rate(climb, &trial) >= least &&
            cs_retouch_spares_drawing(&retouch, &trial.board, concession))
            give(placer, &trial.board, trial.line.path.length);
        cs_climb_report(climb, (double)placer->n_given / placer->wanted);
        cs_climb_report(climb, (double)climb->work / (double)climb->max_work);
    }
}

static CsGenerateStatus place(Placer *placer, const CsSuggestRequest *request)
{
    const CsBoard *board = placer->board;
    CsClimb *climb = placer->climb;

    list_places(board, &request->freedom.cells, board->start, &placer->starts);
    list_places(board, &request->freedom.cells, board->goal, &placer->goals);
    if (placer->starts.count * placer->goals.count <= (cs_board_is_complete(board) ? 1 : 0))
        return CS_GENERATE_NO_ROOM;
    climb->target =
        (CsTarget){ GOOD_THROWS, cs_min(2 * (board->width + board->height), CS_MAX_THROWS), true };
    climb->trial_nodes = TRIAL_NODES;
    if (request->kind == CS_SUGGEST_ENDS) {
        try_pairs(placer);
        give_best_placings(placer);
    } else {
        give_with_blocks(placer, request->freedom);
    }
    return placer->n_given > 0 && !cs_stop_requested(climb->stop) ? CS_GENERATE_DONE
                                                                  : cs_climb_failure(climb);
}

CsGenerateStatus cs_place_ends(CsClimb *climb, const CsBoard *board,
                               const CsSuggestRequest *request, CsCandidateSink sink)
{
    Placer *placer = cs_allocate_zeroed(1, sizeof *placer);

    placer->climb = climb;
    placer->board = board;
    placer->wanted = request->wanted;
    placer->sink = sink;
    CsGenerateStatus status = place(placer, request);

    free(placer);
    return status;
}
