#include "engine/curling/solving/bounds.h"

#include "engine/curling/solving/sheet.h"

enum {
    /* The most throws that the easier game loses before it goes through a gap. */
    MAX_DELAY = 2,
    /* There is a bound for a hit in each direction, and one for the gap. */
    GAP = CS_DIRECTION_COUNT,
    KIND_COUNT,
    MAX_DIGITS = 8,
    USUAL_DIGITS = 4,
};

/* Everything in the easier game that wins within some number of throws. It grows a throw at a time,
 * several rows in each operation. */
typedef struct {
    CsSheet blocks;
    CsSheet ice;
    CsSheet reach[CS_DIRECTION_COUNT];
    CsSheet ahead[CS_DIRECTION_COUNT];   /* a sliding stone meets this cell next */
    CsSheet sliding[CS_DIRECTION_COUNT]; /* it is on this ice, in the middle of a throw */
    CsSheet standing;                    /* it rests here */
    CsSheet winning[KIND_COUNT];         /* it has just hit this block, or slides through it */
    CsSheet delayed[CS_DIRECTION_COUNT][MAX_DELAY]; /* hits that will win in 1 and 2 more throws */
    /* The bounds, one binary digit to a sheet. Each counts the throws for which its block has not
     * been winning. The count is in Gray code, where adding one changes only one digit. */
    CsSheet digits[MAX_DIGITS][KIND_COUNT];
    CsSheetCell goal;
    CsSheetCell start;
    int from_start;
    int throws;
    int idle; /* the last so many throws have added nothing */
} Wave;

static void wave_init(Wave *wave, const CsBoard *board, const CsReach *reach, int depth)
{
    wave->goal = cs_sheet_cell(board->goal, depth);
    wave->start = cs_sheet_cell(board->start, depth);
    wave->from_start = CS_BEYOND;
    wave->throws = wave->idle = 0;
    cs_sheet_load(wave->blocks, board->blocks, depth);
    for (int i = 0; i < depth; i++) {
        wave->ice[i] = cs_sheet_of_board(board, i, depth) & ~wave->blocks[i];
        wave->standing[i] = wave->winning[GAP][i] = (CsLanes){ 0 };
        CS_FOR_EACH_DIRECTION(direction)
        {
            wave->winning[direction][i] = (CsLanes){ 0 };
            wave->delayed[direction][0][i] = wave->delayed[direction][1][i] = (CsLanes){ 0 };
            wave->reach[direction][i] = ~(CsLanes){ 0 };
        }
    }
    for (int direction = 0; reach != NULL && direction < CS_DIRECTION_COUNT; direction++)
        cs_sheet_load(wave->reach[direction], reach->entered[direction].rows, depth);
}

CS_ALWAYS_INLINE void count_throw(Wave *wave, int depth, int throws)
{
    CsSheet *digit = wave->digits[cs_lowest_bit(throws)];
    CsLanes kept = (CsLanes){ 0 } - (uint64_t)((throws & (throws - 1)) != 0); /* unless it is new */

    for (int i = 0; i < depth; i++) {
#pragma GCC unroll 5
        for (int kind = 0; kind < KIND_COUNT; kind++)
            digit[kind][i] = (digit[kind][i] & kept) ^ ~wave->winning[kind][i];
    }
}

/* Where one toggle lets the stone go on in the unchanged board's game, and win. */
typedef struct {
    CsSheet added[CS_DIRECTION_COUNT];
    const CsLanes *removed;
} Toggles;

/* A sliding stone wins if it meets the goal, a winning hit or toggle, or ice on which it wins. */
CS_ALWAYS_INLINE void extend_slides(Wave *wave, int depth, const Toggles *toggles)
{
    CS_FOR_EACH_DIRECTION(direction)
    {
        CsLanes *ahead = wave->ahead[direction];

        for (int i = 0; i < depth; i++) {
            ahead[i] = wave->winning[direction][i] |
                       (i == wave->goal.vector ? wave->goal.bit : (CsLanes){ 0 });
            if (toggles != NULL)
                ahead[i] |= toggles->added[direction][i] | toggles->removed[i];
        }
        cs_sheet_spread(ahead, wave->ice, depth, cs_direction_opposite(direction));
        for (int i = 0; i < depth; i++) {
            wave->sliding[direction][i] = ahead[i] & wave->ice[i] & wave->reach[direction][i];
            if (toggles != NULL)
                wave->sliding[direction][i] |= toggles->removed[i];
        }
    }
}

/* A resting stone wins if it can be thrown on to ice where a sliding one does. */
CS_ALWAYS_INLINE void extend_standing(Wave *wave, int depth)
{
    for (int i = 0; i < depth; i++) {
        CsLanes cells = { 0 };

        CS_FOR_EACH_DIRECTION(direction)
        cells |=
            cs_sheet_step(wave->sliding[direction], i, depth, cs_direction_opposite(direction));
        wave->standing[i] = cells & (wave->ice[i] | wave->blocks[i]);
    }
}

/* A hit wins if the stone wins from where it stops, or through the block after its delay. Returns
 * whether that is new for any. */
CS_ALWAYS_INLINE bool extend_hits(Wave *wave, int depth)
{
    CsLanes added = { 0 };

    for (int i = 0; i < depth; i++) {
        CsLanes through[CS_DIRECTION_COUNT];

        CS_FOR_EACH_DIRECTION(direction)
        through[direction] =
            wave->blocks[i] & wave->reach[direction][i] &
            cs_sheet_step(wave->ahead[direction], i, depth, cs_direction_opposite(direction));
        CS_FOR_EACH_DIRECTION(direction)
        {
            CsDirection across = cs_direction_across(direction);
            CsSheet *delayed = wave->delayed[direction];
            CsLanes hits = (wave->blocks[i] & cs_sheet_step(wave->standing, i, depth, direction)) |
                           through[direction] | delayed[0][i];

            added |= hits & ~wave->winning[direction][i];
            wave->winning[direction][i] = hits;
            delayed[0][i] = delayed[1][i] | through[cs_direction_opposite(direction)];
            delayed[1][i] = through[across] | through[cs_direction_opposite(across)];
        }
        wave->winning[GAP][i] =
            through[CS_UP] | through[CS_DOWN] | through[CS_LEFT] | through[CS_RIGHT];
    }
    return cs_lanes_any(added);
}

CS_ALWAYS_INLINE void advance(Wave *wave, int depth, const Toggles *toggles)
{
    count_throw(wave, depth, ++wave->throws);
    extend_slides(wave, depth, toggles);
    extend_standing(wave, depth);
    wave->idle = extend_hits(wave, depth) ? 0 : wave->idle + 1;
    if (cs_lanes_any(wave->standing[wave->start.vector] & wave->start.bit))
        wave->from_start = cs_min(wave->from_start, wave->throws);
}

/* Turns one kind's counts into bytes. Where a block never wins, all eight bits come out set. */
CS_ALWAYS_INLINE void write_kind(const Wave *wave, const CsBoard *board, int depth, int digit_count,
                                 int kind, uint8_t bounds[CS_MAX_CELLS])
{
    for (int i = 0; i < depth; i++) {
        CsLanes binary[MAX_DIGITS + 1];
        CsLanes digit = { 0 };

        binary[digit_count] = ~wave->winning[kind][i];
        for (int place = digit_count - 1; place >= 0; place--) {
            digit ^= wave->digits[place][kind][i];
            binary[place] = digit | binary[digit_count];
        }
        for (int band = 0, y = i; y < board->height; band++, y += depth) {
            for (int x = 0; x < board->width; x += CS_VECTOR_BYTES) {
                CsBytes bytes = cs_bytes_from_bits(binary[digit_count][band] >> x);

                for (int place = digit_count - 1; place >= 0; place--)
                    bytes += bytes - cs_bytes_from_bits(binary[place][band] >> x);
                memcpy(&bounds[cs_cell_at((CsPoint){ x, y })], &bytes, sizeof bytes);
            }
        }
    }
}

static void write_bounds(const Wave *wave, const CsBoard *board, int depth, CsBounds *bounds)
{
    int digit_count = cs_highest_bit(wave->throws) + 1;

    for (int kind = 0; kind < KIND_COUNT; kind++) {
        uint8_t *bytes = kind == GAP ? bounds->through_gap : bounds->after_hit[kind];

        /* The usual limits take four digits, and with a constant the loops over them unroll. */
        if (digit_count == USUAL_DIGITS)
            write_kind(wave, board, depth, USUAL_DIGITS, kind, bytes);
        else
            write_kind(wave, board, depth, digit_count, kind, bytes);
        bytes[cs_cell_at(board->goal)] = 0;
    }
    bounds->from_start = wave->from_start;
    bounds->exhaustive = wave->idle > MAX_DELAY;
}

void CS_FOR_THIS_PATH(cs_bounds_compute)(CsBounds *bounds, const CsBoard *board, int limit,
                                         const CsReach *reach)
{
    int depth = cs_sheet_depth(board->height);
    Wave wave;

    wave_init(&wave, board, reach, depth);
    do
        advance(&wave, depth, NULL);
    while (wave.throws < limit && wave.idle <= MAX_DELAY);
    write_bounds(&wave, board, depth, bounds);
}

void CS_FOR_THIS_PATH(cs_bounds_compute_for_toggles)(CsBounds *bounds, const CsBoard *board,
                                                     int limit)
{
    int depth = cs_sheet_depth(board->height);
    Wave unchanged;
    Wave wave;
    Toggles toggles;

    wave_init(&unchanged, board, NULL, depth);
    wave_init(&wave, board, NULL, depth);
    toggles.removed = unchanged.winning[GAP];
    do {
        CS_FOR_EACH_DIRECTION(direction)
        {
            for (int i = 0; i < depth; i++)
                toggles.added[direction][i] =
                    cs_sheet_step(unchanged.standing, i, depth, direction) & wave.ice[i];
        }
        advance(&unchanged, depth, NULL);
        advance(&wave, depth, &toggles);
        wave.idle = cs_min(wave.idle, unchanged.idle);
    } while (wave.throws < limit && wave.idle <= MAX_DELAY);
    write_bounds(&wave, board, depth, bounds);
}
