#include "engine/curling/teaching/wrong-rules.h"

#include <string.h>

static const int steps[CS_DIRECTION_COUNT] = {
    [CS_UP] = -CS_WRONG_STRIDE, [CS_DOWN] = CS_WRONG_STRIDE, [CS_LEFT] = -1, [CS_RIGHT] = 1
};

static int place(int x, int y)
{
    return (y + CS_WRONG_MARGIN) * CS_WRONG_STRIDE + x + CS_WRONG_MARGIN;
}

int cs_wrong_place_step(int place, CsDirection direction)
{
    return place + steps[direction];
}

int cs_wrong_place_transpose(int place)
{
    return place % CS_WRONG_STRIDE * CS_WRONG_STRIDE + place / CS_WRONG_STRIDE;
}

void cs_wrong_board_put_block(CsWrongBoard *self, int place, int border)
{
    int corner = CS_WRONG_MARGIN - border;
    CsRect reach = { corner, corner, self->width + 2 * border, self->height + 2 * border };

    if (cs_rect_contains(reach, (CsPoint){ place % CS_WRONG_STRIDE, place / CS_WRONG_STRIDE }))
        self->cells[place] = CS_CELL_BLOCK;
    self->start_is_restored |= place == self->start;
}

static bool is_vertical(CsDirection direction)
{
    return direction == CS_UP || direction == CS_DOWN;
}

/* The line along one edge, `inset` lines inside the board. At -1 it is just outside. */
static CsRect edge_line(const CsWrongBoard *self, CsDirection edge, int inset)
{
    if (is_vertical(edge))
        return (CsRect){ 0, edge == CS_UP ? inset : self->height - 1 - inset, self->width, 1 };
    return (CsRect){ edge == CS_LEFT ? inset : self->width - 1 - inset, 0, 1, self->height };
}

static void fill(CsWrongBoard *self, CsRect area, int cell)
{
    for (int y = area.y; y < area.y + area.height; y++)
        memset(&self->cells[place(area.x, y)], cell, area.width);
}

static void copy_cells(CsWrongBoard *self, const CsBoard *board)
{
    bool exchanged = self->mistake.kind == CS_MISTAKE_SIZE_EXCHANGED;

    self->width = exchanged ? board->height : board->width;
    self->height = exchanged ? board->width : board->height;
    memset(self->cells, CS_WRONG_OUTSIDE, sizeof self->cells);

    CsPoint to = { 0, 0 };
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            CsPoint from = { x, y };

            self->cells[place(to.x, to.y)] = cs_board_has_block(board, from);
            if (cs_point_equal(from, board->start))
                self->start = place(to.x, to.y);
            if (cs_point_equal(from, board->goal))
                self->goal = place(to.x, to.y);
            to = to.x + 1 < self->width ? (CsPoint){ to.x + 1, to.y } : (CsPoint){ 0, to.y + 1 };
        }
    }
    self->cells[self->goal] = CS_CELL_GOAL;
}

/* What an array that is never cleared holds outside boards[index]. */
static CsCell left_over(const CsBoard *boards, int index, CsPoint point)
{
    while (index-- > 0) {
        if (cs_board_contains(&boards[index], point))
            return cs_board_get(&boards[index], point);
    }
    return CS_CELL_ICE;
}

static void add_leftovers(CsWrongBoard *self, const CsBoard *boards, int index)
{
    const CsMistake *mistake = &self->mistake;
    int lines = mistake->kind == CS_MISTAKE_OLD_CELLS ? mistake->amount : 1;
    int width = self->width + (cs_mistake_applies(mistake, CS_RIGHT) ? lines : 0);
    int height = self->height + (cs_mistake_applies(mistake, CS_DOWN) ? lines : 0);

    for (int y = 0; y < height && y < CS_CONTEST_MAX_SIDE; y++) {
        for (int x = y < self->height ? self->width : 0; x < width && x < CS_CONTEST_MAX_SIDE;
             x++) {
            CsCell cell = left_over(boards, index, (CsPoint){ x, y });

            if (mistake->kind == CS_MISTAKE_OLD_CELLS ||
                cell == (mistake->kind == CS_MISTAKE_OLD_GOAL ? CS_CELL_GOAL : CS_CELL_BLOCK))
                self->cells[place(x, y)] = cell == CS_CELL_START ? CS_CELL_ICE : cell;
        }
    }
}

/* What lies beside the board, as far as its width and height would reach if they were exchanged. */
static void add_exchanged_leftovers(CsWrongBoard *self, const CsBoard *boards, int index)
{
    for (int y = 0; y < self->width; y++) {
        for (int x = y < self->height ? self->width : 0; x < self->height; x++) {
            CsCell cell = left_over(boards, index, (CsPoint){ x, y });

            self->cells[place(x, y)] = cell == CS_CELL_START ? CS_CELL_ICE : cell;
        }
    }
}

static void distort_edge(CsWrongBoard *self, CsDirection edge)
{
    int side = is_vertical(edge) ? self->height : self->width;
    int lines_lost = 0;

    if (self->mistake.kind == CS_MISTAKE_BORDER_OF_BLOCKS)
        fill(self, edge_line(self, edge, -1), CS_CELL_BLOCK);
    else if (self->mistake.kind == CS_MISTAKE_EDGE_CUT)
        lines_lost = 1;
    else if (self->mistake.kind == CS_MISTAKE_SMALL_ARRAY)
        lines_lost = side - self->mistake.amount;
    else if (self->mistake.kind == CS_MISTAKE_BOUNDS_EXCHANGED &&
             (edge == CS_DOWN || edge == CS_RIGHT))
        lines_lost = side - (is_vertical(edge) ? self->width : self->height);

    for (int inset = 0; inset < lines_lost; inset++)
        fill(self, edge_line(self, edge, inset), CS_WRONG_OUTSIDE);
}

void cs_wrong_board_read(CsWrongBoard *self, const CsMistake *mistake, const CsBoard *boards,
                         int index)
{
    self->mistake = *mistake;
    self->start_is_restored = false;
    copy_cells(self, &boards[index]);
    for (CsDirection edge = 0; edge < (int)CS_DIRECTION_COUNT; edge++) {
        if (cs_mistake_applies(mistake, edge))
            distort_edge(self, edge);
    }

    switch (mistake->kind) {
    case CS_MISTAKE_BOUNDS_EXCHANGED:
        if (mistake->amount == 1)
            add_exchanged_leftovers(self, boards, index);
        break;
    case CS_MISTAKE_START_EXCHANGED:
        self->start = cs_wrong_place_transpose(self->start);
        break;
    case CS_MISTAKE_FEW_BLOCKS:
        for (int i = 0, blocks = 0; i < CS_WRONG_CELLS; i++) {
            if (self->cells[i] == CS_CELL_BLOCK && ++blocks > mistake->amount)
                self->cells[i] = CS_CELL_ICE;
        }
        break;
    case CS_MISTAKE_START_IS_BLOCK:
        self->cells[self->start] = CS_CELL_BLOCK;
        break;
    case CS_MISTAKE_GOAL_NEEDS_STOP:
        self->cells[self->goal] = CS_CELL_ICE;
        break;
    case CS_MISTAKE_OLD_BLOCK:
    case CS_MISTAKE_OLD_GOAL:
    case CS_MISTAKE_OLD_CELLS:
        add_leftovers(self, boards, index);
        break;
    default:
        break;
    }
}

/* A slide up to the first cell that isn't ice. */
typedef struct {
    int from;
    CsDirection direction;
    int before;
    int end;
    int distance; /* to the end */
} Slide;

static void slide_on(const CsWrongBoard *self, Slide *slide)
{
    while (self->cells[slide->end] == CS_CELL_ICE) {
        slide->before = slide->end;
        slide->end += steps[slide->direction];
        slide->distance++;
    }
}

static CsWrongThrow by_the_rules(const CsWrongBoard *self, const Slide *slide)
{
    CsWrongThrow throw = { CS_THROW_LOST, slide->before, slide->end };

    if (self->cells[slide->end] == CS_CELL_GOAL)
        throw.outcome = CS_THROW_GOAL;
    else if (self->cells[slide->end] == CS_CELL_BLOCK)
        throw.outcome = slide->distance > 1 ? CS_THROW_HIT : CS_THROW_BLOCKED;
    return throw;
}

/* Whether the place is one of the `count` cells that follow `from`. */
static bool is_ahead(int place, int from, CsDirection direction, int count)
{
    int cells = (place - from) / steps[direction];
    bool in_line = is_vertical(direction) ? place % CS_WRONG_STRIDE == from % CS_WRONG_STRIDE
                                          : place / CS_WRONG_STRIDE == from / CS_WRONG_STRIDE;

    return in_line && cells >= 1 && cells <= count;
}

/* The mistakes that take a throw away. */
static bool is_overlooked(const CsWrongBoard *self, const Slide *slide, int last)
{
    CsDirection direction = slide->direction;
    int met = self->cells[slide->end];
    int beyond = slide->end + steps[direction];

    switch (self->mistake.kind) {
    case CS_MISTAKE_SHORT_SLIDE:
        return slide->distance > self->mistake.amount;
    case CS_MISTAKE_SHORT_RUN_UP:
        return met == CS_CELL_BLOCK && slide->distance > self->mistake.amount;
    case CS_MISTAKE_SLIDE_BY_SIDE:
        return slide->distance > (is_vertical(direction) ? self->width : self->height);
    case CS_MISTAKE_EDGE_BLOCK_MISSED:
        return met == CS_CELL_BLOCK && self->cells[beyond] == CS_WRONG_OUTSIDE;
    case CS_MISTAKE_EDGE_GOAL_MISSED:
        return met == CS_CELL_GOAL && self->cells[beyond] == CS_WRONG_OUTSIDE;
    case CS_MISTAKE_NEAR_GOAL_MISSED:
        return met == CS_CELL_GOAL && slide->distance == 1;
    case CS_MISTAKE_START_IS_HOLE:
        return is_ahead(self->start, slide->from, direction, slide->distance);
    case CS_MISTAKE_START_TOUCHES:
        return slide->from + steps[direction] == self->start;
    case CS_MISTAKE_MISSING_DIRECTION:
        return true;
    case CS_MISTAKE_NEVER_BACK:
        return last >= 0 && steps[last] == -steps[direction];
    case CS_MISTAKE_NEVER_AGAIN:
        return last == (int)direction;
    default:
        return false;
    }
}

static CsWrongThrow wrap_around(const CsWrongBoard *self, Slide slide)
{
    int step = steps[slide.direction];

    slide.end -= step * (is_vertical(slide.direction) ? self->height : self->width);
    slide.end += step * self->mistake.amount * CS_WRONG_STRIDE;
    slide_on(self, &slide);
    return by_the_rules(self, &slide);
}

/* The mistakes that let the stone reach the goal where the rules don't. */
static bool is_taken_for_goal(const CsWrongBoard *self, const Slide *slide, CsWrongThrow throw)
{
    int amount = self->mistake.amount;
    bool hits = throw.outcome == CS_THROW_HIT;

    switch (self->mistake.kind) {
    case CS_MISTAKE_GOAL_NEEDS_STOP:
        return hits &&
               (amount == 1 ? is_ahead(self->goal, slide->from, slide->direction, slide->distance)
                            : throw.stop == self->goal);
    case CS_MISTAKE_GOAL_THROUGH_BLOCKS:
        return hits && is_ahead(self->goal, slide->end, slide->direction, amount);
    case CS_MISTAKE_GOAL_IN_LINE:
    case CS_MISTAKE_IGNORES_BLOCKS:
        return (amount == 0 || hits) &&
               is_ahead(self->goal, slide->from, slide->direction, CS_CONTEST_MAX_SIDE);
    default:
        return false;
    }
}

static bool breaks_start_when_touching(const CsWrongBoard *self)
{
    return self->mistake.amount == CS_START_BREAKS_TOUCHING ||
           (self->mistake.amount == CS_START_RESTORED_AS_BLOCK && !self->start_is_restored);
}

/* The mistakes that change where a throw ends. */
static CsWrongThrow distort(const CsWrongBoard *self, const Slide *slide, int last)
{
    CsWrongThrow throw = by_the_rules(self, slide);

    if (is_taken_for_goal(self, slide, throw)) {
        throw.outcome = CS_THROW_GOAL;
        return throw;
    }
    switch (self->mistake.kind) {
    case CS_MISTAKE_EDGE_STOPS:
        if (throw.outcome == CS_THROW_LOST && slide->distance > 1)
            return (CsWrongThrow){ CS_THROW_HIT, slide->before, CS_WRONG_NOWHERE };
        break;
    case CS_MISTAKE_EDGE_WRAPS:
        return throw.outcome == CS_THROW_LOST ? wrap_around(self, *slide) : throw;
    case CS_MISTAKE_BREAKS_TOUCHING:
        if (throw.outcome == CS_THROW_BLOCKED)
            throw.outcome = CS_THROW_HIT;
        break;
    case CS_MISTAKE_BLOCK_STAYS:
        throw.broken = CS_WRONG_NOWHERE;
        break;
    case CS_MISTAKE_STOPS_ON_BLOCK:
        throw.stop = slide->end;
        break;
    case CS_MISTAKE_IGNORES_BLOCKS:
        if (throw.outcome == CS_THROW_HIT)
            throw.outcome = CS_THROW_LOST;
        break;
    case CS_MISTAKE_START_IS_BLOCK:
        if (slide->end == self->start && breaks_start_when_touching(self))
            throw.outcome = CS_THROW_HIT;
        break;
    case CS_MISTAKE_START_STOPS:
        if (is_ahead(self->start, slide->from, slide->direction, slide->distance))
            return (CsWrongThrow){ CS_THROW_HIT, self->start, CS_WRONG_NOWHERE };
        break;
    default:
        if (is_overlooked(self, slide, last))
            throw.outcome = CS_THROW_BLOCKED;
    }
    return throw;
}

CsWrongThrow cs_wrong_board_aim(const CsWrongBoard *self, int from, CsDirection direction,
                                int throws, int last)
{
    Slide slide = { from, direction, from, from + steps[direction], 1 };

    slide_on(self, &slide);
    if (cs_mistake_applies(&self->mistake, direction) && !(self->mistake.spared & (1 << throws)))
        return distort(self, &slide, last);
    return by_the_rules(self, &slide);
}
