#include "engine/curling/teaching/trace.h"

#include "engine/memory.h"

#include <limits.h>

enum {
    NONE = -1,
    NEVER = INT_MAX,
};

typedef enum {
    NOT_CUT,
    CUT_AT_LIMIT,
    CUT_BY_BEST,
} Cut;

/* Positions are numbered as they are met, which is also the order of their arrivals. */
typedef struct {
    int parent; /* NONE for the start */
    int size;   /* of its subtree */
    int arrival;
    unsigned first_child : 22; /* how many positions had been met on arrival */
    unsigned outcomes : 8;     /* a CsThrowOutcome for each direction */
    unsigned cut : 2;
} Node;

typedef struct {
    int step;
    int best_step; /* of the best solution up to this one */
} Solution;

struct CsTrace {
    CsBoard board;
    int limit;
    CsMethod method;
    CsTextbookResult result;
    int step_count;
    int depth;
    Node *nodes;
    int node_count;
    Solution *solutions;
    int solution_count;
};

/* Recording */

typedef struct {
    CsTrace *trace;
    int node;   /* the one in hand */
    int throws; /* to reach it */
    int best;
} Recorder;

static int add_node(CsTrace *trace, int parent)
{
    trace->nodes = cs_make_room(trace->nodes, trace->node_count, sizeof(Node));
    trace->nodes[trace->node_count] = (Node){ .parent = parent, .size = 1, .arrival = NEVER };
    return trace->node_count++;
}

static int count_throws(const CsTrace *trace, int node)
{
    int throws = 0;

    while ((node = trace->nodes[node].parent) != NONE)
        throws++;
    return throws;
}

static void arrive(Recorder *recorder, int node, int throws)
{
    CsTrace *trace = recorder->trace;

    recorder->node = node;
    recorder->throws = throws;
    trace->nodes[node].arrival = trace->step_count;
    trace->nodes[node].first_child = trace->node_count;
    trace->depth = throws > trace->depth ? throws : trace->depth;
}

static void record_try(Recorder *recorder, const CsThrow *throw)
{
    CsTrace *trace = recorder->trace;

    trace->nodes[recorder->node].outcomes |= throw->outcome << (2 * throw->direction);
    if (throw->outcome == CS_THROW_HIT) {
        int child = add_node(trace, recorder->node);

        if (trace->method != CS_METHOD_BREADTH_FIRST)
            arrive(recorder, child, recorder->throws + 1);
    } else if (throw->outcome == CS_THROW_GOAL) {
        int index = trace->solution_count++;
        bool improves = index == 0 || recorder->throws + 1 < recorder->best;

        trace->solutions = cs_make_room(trace->solutions, index, sizeof(Solution));
        trace->solutions[index] =
            (Solution){ trace->step_count,
                        improves ? trace->step_count : trace->solutions[index - 1].best_step };
        if (improves)
            recorder->best = recorder->throws + 1;
    }
}

static void record(CsStepKind kind, const CsThrow *throw, void *data)
{
    Recorder *recorder = data;
    CsTrace *trace = recorder->trace;

    switch (kind) {
    case CS_STEP_BEGIN:
        arrive(recorder, add_node(trace, NONE), 0);
        break;
    case CS_STEP_TAKE:
        arrive(recorder, recorder->node + 1, count_throws(trace, recorder->node + 1));
        break;
    case CS_STEP_TRY:
        record_try(recorder, throw);
        break;
    case CS_STEP_OUT_OF_THROWS:
    case CS_STEP_NO_BETTER:
        trace->nodes[recorder->node].cut = kind == CS_STEP_NO_BETTER ? CUT_BY_BEST : CUT_AT_LIMIT;
        break;
    case CS_STEP_RESTORE:
        recorder->node = trace->nodes[recorder->node].parent;
        recorder->throws--;
        break;
    case CS_STEP_END:
        break;
    }
    trace->step_count++;
}

CsTrace *cs_trace_new(const CsBoard *board, int limit, CsMethod method, CsStop stop)
{
    CsTrace *trace = cs_allocate_zeroed(1, sizeof *trace);
    Recorder recorder = { .trace = trace };

    *trace = (CsTrace){ .board = *board, .limit = limit, .method = method };
    trace->result =
        cs_textbook_search(board, limit, method, (CsObserver){ record, &recorder }, stop);
    for (const Node *node = trace->nodes + trace->node_count - 1; node > trace->nodes; node--) {
        if (node->parent != NONE)
            trace->nodes[node->parent].size += node->size;
    }
    return trace;
}

void cs_trace_free(CsTrace *trace)
{
    free(trace->nodes);
    free(trace->solutions);
    free(trace);
}

/* Looking up */

const CsBoard *cs_trace_get_board(const CsTrace *trace)
{
    return &trace->board;
}

CsTextbookResult cs_trace_get_result(const CsTrace *trace)
{
    return trace->result;
}

int cs_trace_get_last_step(const CsTrace *trace)
{
    return trace->step_count - 1;
}

int cs_trace_get_depth(const CsTrace *trace)
{
    return trace->depth;
}

int cs_trace_get_arrival(const CsTrace *trace, int node)
{
    return trace->nodes[node].arrival == NEVER ? NONE : trace->nodes[node].arrival;
}

static int arrival_step(const CsTrace *trace, int index)
{
    return trace->nodes[index].arrival;
}

static int solution_step(const CsTrace *trace, int index)
{
    return trace->solutions[index].step;
}

/* How many of some things, which are in order of their steps, have happened by a step. */
static int count_by(const CsTrace *trace, int step, int (*step_of)(const CsTrace *, int), int count)
{
    int low = 0;

    for (int high = count; low < high;) {
        int middle = (low + high) / 2;

        if (step_of(trace, middle) <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int cs_trace_find_solution(const CsTrace *trace, int step)
{
    int found = count_by(trace, step, solution_step, trace->solution_count);

    return found < trace->solution_count ? trace->solutions[found].step : NONE;
}

static void list_branches(const CsTrace *trace, int node, int tried,
                          CsBranch branches[CS_DIRECTION_COUNT])
{
    int child = trace->nodes[node].first_child;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsBranch *branch = &branches[direction];

        *branch = (CsBranch){ direction < tried,
                              (trace->nodes[node].outcomes >> (2 * direction)) & 3, NONE, 0 };
        if (branch->outcome == CS_THROW_HIT) {
            branch->node = child;
            branch->size = trace->nodes[child].size;
            child += trace->method == CS_METHOD_BREADTH_FIRST ? 1 : branch->size;
        }
    }
}

static CsDirection find_last_throw(const CsTrace *trace, int node)
{
    CsBranch branches[CS_DIRECTION_COUNT];
    int direction = 0;

    list_branches(trace, trace->nodes[node].parent, 0, branches);
    while (direction + 1 < CS_DIRECTION_COUNT && branches[direction].node != node)
        direction++;
    return direction;
}

CsPoint cs_trace_get_path(const CsTrace *trace, int node, CsPath *path)
{
    CsBoard board = trace->board;

    path->length = count_throws(trace, node);
    for (int i = path->length - 1; i >= 0; i--, node = trace->nodes[node].parent)
        path->directions[i] = find_last_throw(trace, node);
    for (int i = 0; i < path->length; i++)
        cs_board_throw(&board, path->directions[i]);
    return board.start;
}

/* Fills in the frames that lead to a position, as they are on arrival there. */
static void stack_up(const CsTrace *trace, int node, CsMoment *moment)
{
    bool queues = trace->method == CS_METHOD_BREADTH_FIRST;

    moment->frame_count = count_throws(trace, node) + 1;
    moment->frames[moment->frame_count - 1] = (CsFrame){ .node = node, .current = NONE };
    for (int i = moment->frame_count - 2; i >= 0; i--, node = trace->nodes[node].parent) {
        int direction = find_last_throw(trace, node);

        moment->frames[i] = (CsFrame){ .node = trace->nodes[node].parent,
                                       .tried = queues ? CS_DIRECTION_COUNT : direction + 1,
                                       .current = direction };
    }
}

/* One step on, short of the next arrival. */
static void move_on(const CsTrace *trace, CsMoment *moment)
{
    CsFrame *top = &moment->frames[moment->frame_count - 1];
    Cut cut = trace->nodes[top->node].cut;
    bool is_told = moment->kind == CS_STEP_OUT_OF_THROWS || moment->kind == CS_STEP_NO_BETTER;

    if (cut != NOT_CUT && !is_told) {
        moment->kind = cut == CUT_BY_BEST ? CS_STEP_NO_BETTER : CS_STEP_OUT_OF_THROWS;
    } else if (cut != NOT_CUT || top->tried == CS_DIRECTION_COUNT) {
        moment->kind = CS_STEP_RESTORE;
        moment->frame_count--;
    } else {
        moment->kind = CS_STEP_TRY;
        top->current = top->tried++;
        moment->positions +=
            ((trace->nodes[top->node].outcomes >> (2 * top->current)) & 3) == CS_THROW_HIT;
    }
}

/* Plays the frames' throws on the board. */
static void replay(const CsTrace *trace, CsMoment *moment)
{
    CsBoard board = trace->board;

    moment->path.length = 0;
    for (int i = 0; i < moment->frame_count; i++) {
        CsFrame *frame = &moment->frames[i];
        bool is_top = i == moment->frame_count - 1;

        frame->stone = board.start;
        if (frame->current == NONE) {
            if (moment->kind != CS_STEP_TRY)
                moment->board = board;
            return;
        }
        moment->board = board;
        moment->throw = cs_board_throw(&board, frame->current);
        if (!is_top || moment->throw.outcome == CS_THROW_GOAL)
            moment->path.directions[moment->path.length++] = frame->current;
    }
}

/* All but the best so far. */
static void locate(const CsTrace *trace, int step, CsMoment *moment)
{
    int node = count_by(trace, step, arrival_step, trace->node_count) - 1;
    bool queues = trace->method == CS_METHOD_BREADTH_FIRST;

    *moment = (CsMoment){ .step = step, .limit = trace->limit };
    moment->positions = trace->nodes[node].first_child;
    moment->kind = trace->nodes[node].parent == NONE ? CS_STEP_BEGIN
                   : queues                          ? CS_STEP_TAKE
                                                     : CS_STEP_TRY;
    stack_up(trace, node, moment);
    for (int i = trace->nodes[node].arrival; i < step; i++)
        move_on(trace, moment);
    replay(trace, moment);

    moment->waiting = queues ? moment->positions - node - 1 : 0;
    if (trace->method == CS_METHOD_DEEPENING) {
        moment->limit = 1;
        for (int root = 0; root < moment->frames[0].node; root += trace->nodes[root].size)
            moment->limit++;
    }
}

void cs_trace_get_moment(const CsTrace *trace, int step, CsMoment *moment)
{
    int found = count_by(trace, step, solution_step, trace->solution_count);
    int best_step = found > 0 ? trace->solutions[found - 1].best_step : NONE;
    CsPath best = { 0 };

    if (found > 0) {
        locate(trace, best_step, moment);
        best = moment->path;
    }
    if (step < trace->step_count - 1) {
        locate(trace, step, moment);
    } else {
        /* The end leaves the frames as they were, but shows the best path on the whole board. */
        locate(trace, step - 1, moment);
        moment->step = step;
        moment->kind = CS_STEP_END;
        moment->board = trace->board;
        moment->path = best;
    }
    moment->best = best;
    moment->improves = step == best_step;
}

bool cs_trace_get_branches(const CsTrace *trace, const CsMoment *moment, int node, int throws,
                           CsBranch branches[CS_DIRECTION_COUNT])
{
    bool is_left = trace->nodes[node].arrival < moment->step;
    bool is_cut = is_left && trace->nodes[node].cut != NOT_CUT;
    int tried = is_left && !is_cut ? CS_DIRECTION_COUNT : 0;

    if (throws < moment->frame_count && moment->frames[throws].node == node)
        tried = moment->frames[throws].tried;
    list_branches(trace, node, tried, branches);
    return is_cut;
}
