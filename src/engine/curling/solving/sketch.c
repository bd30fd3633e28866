#include "engine/curling/solving/sketch.h"

#include "engine/memory.h"

#include <string.h>

enum {
    MAX_WORDS = CS_MAX_CELLS / 64,
    /* Merging sets of this many words takes as long as a position of the search. */
    WORDS_PER_NODE = 8,
    TURNS_BETWEEN_POLLS = 1024,
    TURNS_PER_STATE = 16, /* as a share of the memory */
    NO_BLOCK = -1,
};

typedef struct {
    int stone;
    int next; /* in its slot of the hash table, numbered from 1 */
    bool is_waiting;
} State;

/* A state's turn to be thrown from, and the throw that changed it. */
typedef struct {
    int state;
    int parent; /* the turn of that throw */
    uint16_t throws;
    uint16_t hit;
    uint8_t direction;
} Turn;

/* Blocks are numbered, the tracked ones first, and a set has a bit for each. */
typedef struct {
    uint64_t some[MAX_WORDS];
    uint64_t all[MAX_WORDS];
} Broken;

typedef enum {
    REACHED_GOAL, /* by the last turn */
    EXHAUSTED,
    GAVE_UP,
} Outcome;

typedef struct {
    const CsBoard *board;
    int16_t numbers[CS_MAX_CELLS];
    int words;        /* in a set */
    uint64_t tracked; /* bits of the first word */
    int max_states;
    int *slots; /* as many */
    State *states;
    uint64_t *sets; /* `some` and `all` of each state */
    int state_count;
    Turn *turns; /* past, present and waiting */
    int turn_count;
    uint64_t nodes;
    uint64_t max_nodes;
    CsStop stop;
} Drawing;

static void number_blocks(Drawing *drawing, const CsSketch *sketch)
{
    int count = 0;

    memset(drawing->numbers, NO_BLOCK, sizeof drawing->numbers);
    for (; count < sketch->tracked_count; count++)
        drawing->numbers[sketch->tracked[count]] = (int16_t)count;
    drawing->tracked = count > 0 ? cs_low_bits(count) : 0;
    for (int y = 0; y < drawing->board->height; y++) {
        for (uint64_t blocks = drawing->board->blocks[y]; blocks != 0; blocks &= blocks - 1) {
            int16_t *number = &drawing->numbers[cs_cell_at((CsPoint){ cs_lowest_bit(blocks), y })];

            if (*number == NO_BLOCK)
                *number = (int16_t)count++;
        }
    }
}

static uint64_t *sets_of(const Drawing *drawing, int state)
{
    return &drawing->sets[(size_t)state * 2 * drawing->words];
}

/* Returns whether the state has changed. */
static bool merge(const Drawing *drawing, int state, const Broken *broken)
{
    uint64_t *some = sets_of(drawing, state);
    uint64_t *all = some + drawing->words;
    uint64_t changes = 0;

    for (int i = 0, words = drawing->words; i < words; i++) {
        changes |= (broken->some[i] & ~some[i]) | (all[i] & ~broken->all[i]);
        some[i] |= broken->some[i];
        all[i] &= broken->all[i];
    }
    return changes != 0;
}

/* Finds the state, or adds one that covers nothing yet. */
static int find_state(Drawing *drawing, int stone, uint64_t tracked)
{
    uint64_t hash =
        (tracked * CS_MAX_CELLS + (tracked >> 32) + stone) * UINT64_C(0x9E3779B97F4A7C15);
    int *slot = &drawing->slots[(hash >> 32) * drawing->max_states >> 32];

    for (int i = *slot - 1; i >= 0; i = drawing->states[i].next - 1) {
        if (drawing->states[i].stone == stone &&
            (*sets_of(drawing, i) & drawing->tracked) == tracked)
            return i;
    }
    uint64_t *some = sets_of(drawing, drawing->state_count);

    memset(some, 0, drawing->words * sizeof *some);
    memset(some + drawing->words, 0xFF, drawing->words * sizeof *some);
    drawing->states[drawing->state_count] = (State){ .stone = stone, .next = *slot };
    *slot = ++drawing->state_count;
    return *slot - 1;
}

static void arrive(Drawing *drawing, int stone, const Broken *broken, Turn turn)
{
    turn.state = find_state(drawing, stone, broken->all[0] & drawing->tracked);
    drawing->nodes += 1 + drawing->words / WORDS_PER_NODE;
    if (merge(drawing, turn.state, broken) && !drawing->states[turn.state].is_waiting) {
        drawing->states[turn.state].is_waiting = true;
        drawing->turns[drawing->turn_count++] = turn;
    }
}

/* Returns whether the throw can reach the goal. */
static bool throw_from(Drawing *drawing, int parent, CsDirection direction, const Broken *before)
{
    const CsBoard *board = drawing->board;
    int stone = drawing->states[drawing->turns[parent].state].stone;
    int step = cs_cell_step(direction);
    CsPoint from = cs_cell_point(stone);
    const int room[] = { from.y, board->height - 1 - from.y, from.x, board->width - 1 - from.x };
    Turn turn = { .parent = parent,
                  .throws = drawing->turns[parent].throws + 1,
                  .direction = direction };
    Broken broken;

    memcpy(broken.some, before->some, drawing->words * sizeof *broken.some);
    memcpy(broken.all, before->all, drawing->words * sizeof *broken.all);
    for (int distance = 1; distance <= room[direction]; distance++) {
        turn.hit = stone + distance * step;
        int number = drawing->numbers[turn.hit];

        if (turn.hit == cs_cell_at(board->goal)) {
            drawing->turns[drawing->turn_count++] = turn;
            return true;
        }
        if (number == NO_BLOCK || broken.all[number / 64] & cs_bit(number % 64))
            continue;
        bool may_pass = broken.some[number / 64] & cs_bit(number % 64);

        broken.some[number / 64] |= cs_bit(number % 64);
        broken.all[number / 64] |= cs_bit(number % 64);
        if (distance > 1)
            arrive(drawing, turn.hit - step, &broken, turn);
        if (!may_pass)
            break;
    }
    return false;
}

static bool may_take_turn(const Drawing *drawing, int turn)
{
    const int most_added = 2 * CS_BOARD_MAX_SIDE;

    return drawing->nodes < drawing->max_nodes &&
           drawing->state_count + most_added <= drawing->max_states &&
           drawing->turn_count + most_added <= drawing->max_states * TURNS_PER_STATE &&
           drawing->turns[turn].throws < UINT16_MAX &&
           (turn % TURNS_BETWEEN_POLLS > 0 || !cs_stop_requested(drawing->stop));
}

/* Raises the lower bound as it goes. */
static Outcome draw(Drawing *drawing, CsSketch *sketch)
{
    Broken broken = { 0 };

    number_blocks(drawing, sketch);
    memset(drawing->slots, 0, drawing->max_states * sizeof *drawing->slots);
    drawing->state_count = drawing->turn_count = 0;
    drawing->nodes += (CS_MAX_CELLS + drawing->max_states) / 64;
    arrive(drawing, cs_cell_at(drawing->board->start), &broken, (Turn){ 0 });
    for (int turn = 0; turn < drawing->turn_count; turn++) {
        int state = drawing->turns[turn].state;
        size_t bytes = drawing->words * sizeof *broken.some;

        sketch->lower_bound = cs_max(sketch->lower_bound, drawing->turns[turn].throws + 1);
        if (!may_take_turn(drawing, turn))
            return GAVE_UP;
        drawing->states[state].is_waiting = false;
        memcpy(broken.some, sets_of(drawing, state), bytes);
        memcpy(broken.all, sets_of(drawing, state) + drawing->words, bytes);
        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
            if (throw_from(drawing, turn, direction, &broken))
                return REACHED_GOAL;
        }
    }
    return EXHAUSTED;
}

/* Plays the throws up to a turn on the board, whatever is in their way. Returns the last cell where
 * one passed a standing block or hit a broken one, or CS_NO_CELL. */
static int find_fault(const Drawing *drawing, int last)
{
    int *order = cs_allocate_zeroed(drawing->turns[last].throws, sizeof *order);
    CsBoard board = *drawing->board;
    int fault = CS_NO_CELL;

    for (int turn = last; turn > 0; turn = drawing->turns[turn].parent)
        order[drawing->turns[turn].throws - 1] = turn;
    for (int i = 0; i < drawing->turns[last].throws; i++) {
        const Turn *turn = &drawing->turns[order[i]];
        int cell = drawing->states[drawing->turns[turn->parent].state].stone;

        do {
            cell += cs_cell_step(turn->direction);
            CsPoint point = cs_cell_point(cell);

            if (cs_board_has_block(&board, point) != (cell == turn->hit && order[i] != last))
                fault = cell;
            board.blocks[point.y] &= ~cs_bit(point.x);
        } while (cell != turn->hit);
    }
    free(order);
    return fault;
}

static CsPath trace_path(const Drawing *drawing, int last)
{
    CsPath path = { .length = drawing->turns[last].throws };

    for (int turn = last; turn > 0; turn = drawing->turns[turn].parent)
        path.directions[drawing->turns[turn].throws - 1] = drawing->turns[turn].direction;
    return path;
}

static void learn(CsSketch *sketch, const Drawing *drawing, Outcome outcome)
{
    int last = drawing->turn_count - 1;
    int fault = outcome == REACHED_GOAL ? find_fault(drawing, last) : CS_NO_CELL;

    if (outcome == REACHED_GOAL && fault == CS_NO_CELL &&
        drawing->turns[last].throws <= CS_MAX_THROWS)
        sketch->path = trace_path(drawing, last);
    sketch->impossible = outcome == EXHAUSTED;
    sketch->finished = fault == CS_NO_CELL || sketch->tracked_count == CS_SKETCH_MAX_TRACKED;
    if (!sketch->finished)
        sketch->tracked[sketch->tracked_count++] = fault;
}

uint64_t cs_sketch_refine(CsSketch *sketch, const CsBoard *board, uint64_t max_nodes,
                          size_t max_bytes, CsStop stop)
{
    Drawing drawing = { .board = board, .max_nodes = max_nodes, .stop = stop };

    drawing.words = 1 + cs_board_count_blocks(board) / 64;
    size_t set_bytes = 2 * sizeof(uint64_t) * drawing.words;
    size_t room =
        max_bytes / (sizeof(int) + sizeof(State) + set_bytes + TURNS_PER_STATE * sizeof(Turn));

    drawing.max_states = 1 + (int)(room < max_nodes ? room : max_nodes);
    drawing.slots = cs_reallocate(NULL, drawing.max_states, sizeof(int));
    drawing.states = cs_allocate_zeroed(drawing.max_states, sizeof(State));
    drawing.sets = cs_allocate_zeroed(drawing.max_states, set_bytes);
    drawing.turns = cs_reallocate(NULL, drawing.max_states, TURNS_PER_STATE * sizeof(Turn));
    while (!sketch->finished) {
        Outcome outcome = draw(&drawing, sketch);

        if (outcome == GAVE_UP)
            break;
        learn(sketch, &drawing, outcome);
    }
    free(drawing.slots);
    free(drawing.states);
    free(drawing.sets);
    free(drawing.turns);
    return drawing.nodes;
}
