/* Ideas are found along the first shortest solution. A throw is right if it keeps a shortest
 * solution, and distance is counted in rows plus columns. Points are hundredths of a bit, so that
 * they are whole numbers and the same on every machine. */
#include "engine/curling/analysis/ideas.h"

enum {
    /* A wrong way that ends sooner is seen through at a glance. */
    MIN_DECOY_LENGTH = 4,

    RETREAT_POINTS = 50,
    RETURN_POINTS = 200,
    /* A clearing is harder to see for each throw until its gap is needed, up to so many. */
    CLEARING_POINTS = 250,
    CLEARING_POINTS_PER_THROW = 50,
    MAX_CLEARING_THROWS = 6,
    DECOY_POINTS_PER_THROW = 30,
    /* A choice counts this much less than its bits, and less again if the throw that ends nearest
     * the goal is right. */
    CHOICE_DIVISOR = 2,
    OBVIOUS_DIVISOR = 4,
};

/* What each throw from one position of the line would do. */
typedef struct {
    CsThrow throws[CS_DIRECTION_COUNT];
} Choice;

CsLine cs_line_of_paths(const CsPath *paths, int count)
{
    CsLine line = { .path = paths[0] };

    for (const CsPath *path = paths; path < paths + count; path++) {
        for (int i = 0; i < line.path.length; i++) {
            line.right[i] |= cs_bit(path->directions[i]);
            if (path->directions[i] != line.path.directions[i])
                break;
        }
    }
    return line;
}

static void look_around(const CsBoard *board, Choice *choice, CsCells *seen)
{
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsThrow *throw = &choice->throws[direction];

        *throw = cs_board_aim(board, direction);
        if (throw->outcome == CS_THROW_HIT || throw->outcome == CS_THROW_BLOCKED)
            cs_cells_add(seen, cs_point_step(throw->to, direction));
    }
}

/* Of the throws among `directions` that keep the stone, the first that ends nearest the goal. */
static const CsThrow *nearest_throw(const Choice *choice, unsigned directions, CsPoint goal)
{
    const CsThrow *nearest = NULL;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        const CsThrow *throw = &choice->throws[direction];

        if (!(directions & cs_bit(direction)) ||
            (throw->outcome != CS_THROW_HIT && throw->outcome != CS_THROW_GOAL))
            continue;
        if (nearest == NULL ||
            cs_point_distance(throw->to, goal) < cs_point_distance(nearest->to, goal))
            nearest = throw;
    }
    return nearest;
}

/* How long a player who heads for the goal lasts after the first throw; 0 if that reaches the goal
 * within the throws left. */
static int follow_wrong_way(CsBoard board, const CsThrow *first, int left, CsCells *seen)
{
    int length = 1;

    for (cs_board_follow(&board, first); length < CS_MAX_DECOY_LENGTH; length++) {
        Choice choice;

        look_around(&board, &choice, seen);
        const CsThrow *next = nearest_throw(&choice, ~0U, board.goal);

        if (next == NULL)
            break;
        if (next->outcome == CS_THROW_GOAL)
            return length < left ? 0 : length;
        cs_board_follow(&board, next);
    }
    return length;
}

static void add(CsIdeas *ideas, CsIdea idea)
{
    ideas->items[ideas->count++] = idea;
}

static void find_decoy(const CsBoard *board, const Choice *choice, const CsLine *line, int index,
                       CsIdeas *ideas)
{
    const CsThrow *right = nearest_throw(choice, line->right[index], board->goal);
    int to_beat = cs_min(cs_point_distance(right->to, board->goal),
                         cs_point_distance(board->start, board->goal));
    CsIdea longest = { .kind = CS_IDEA_DECOY, .throw = index };

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        const CsThrow *wrong = &choice->throws[direction];

        if ((line->right[index] & cs_bit(direction)) || wrong->outcome != CS_THROW_HIT ||
            cs_point_distance(wrong->to, board->goal) >= to_beat)
            continue;
        int length = follow_wrong_way(*board, wrong, line->path.length - index, &ideas->seen);

        if (length > longest.length) {
            longest.cell = wrong->block;
            longest.direction = direction;
            longest.length = length;
        }
    }
    if (longest.length >= MIN_DECOY_LENGTH)
        add(ideas, longest);
}

static void find_retreat(CsPoint goal, const Choice *choice, const CsLine *line, int index,
                         CsIdeas *ideas)
{
    const CsThrow *made = &choice->throws[line->path.directions[index]];
    int right = cs_point_distance(nearest_throw(choice, line->right[index], goal)->to, goal);
    int nearest = cs_point_distance(nearest_throw(choice, ~0U, goal)->to, goal);

    if (right > nearest && right > cs_point_distance(made->from, goal))
        add(ideas, (CsIdea){ .kind = CS_IDEA_RETREAT, .throw = index, .cell = made->to });
}

static void find_return(const Choice *choices, const CsPath *path, int index, CsIdeas *ideas)
{
    const CsThrow *now = &choices[index].throws[path->directions[index]];

    for (int earlier = index - 1; earlier >= 0; earlier--) {
        const CsThrow *then = &choices[earlier].throws[now->direction];

        if (!cs_point_equal(then->from, now->from))
            continue;
        if (!cs_point_equal(then->to, now->to))
            add(ideas, (CsIdea){ .kind = CS_IDEA_RETURN,
                                 .throw = index,
                                 .cell = now->from,
                                 .other_throw = earlier });
        return;
    }
}

static bool slides_over(const CsThrow *throw, CsPoint cell)
{
    return cs_point_distance(throw->from, cell) + cs_point_distance(cell, throw->to) ==
           cs_point_distance(throw->from, throw->to);
}

/* Going straight on through the gap is mere digging. */
static void find_clearing(const Choice *choices, const CsPath *path, int index, CsIdeas *ideas)
{
    CsPoint block = choices[index].throws[path->directions[index]].block;

    for (int later = index + 1; later < path->length; later++) {
        if (!slides_over(&choices[later].throws[path->directions[later]], block))
            continue;
        if (later > index + 1)
            add(ideas, (CsIdea){ .kind = CS_IDEA_CLEARING,
                                 .throw = index,
                                 .cell = block,
                                 .other_throw = later });
        return;
    }
}

static int weigh_choice(CsPoint goal, const Choice *choice, const CsLine *line, int index)
{
    /* 100 * log2(n) */
    static const int points_for_ways[CS_DIRECTION_COUNT + 1] = { 0, 0, 100, 158, 200 };
    unsigned right = line->right[index];
    int playable = 0;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++)
        playable += choice->throws[direction].outcome == CS_THROW_HIT;
    int points = points_for_ways[playable] - points_for_ways[__builtin_popcount(right)];
    bool repeats = index > 0 && (right & cs_bit(line->path.directions[index - 1]));

    if (cs_point_distance(nearest_throw(choice, right, goal)->to, goal) >
        cs_point_distance(nearest_throw(choice, ~0U, goal)->to, goal))
        return points / CHOICE_DIVISOR;
    return repeats ? 0 : points / OBVIOUS_DIVISOR;
}

/* Whether at some throw from `first` to `last` the stone could have turned off, and gone wrong. To
 * and fro in a corridor is no idea. */
static bool has_side_turn(const Choice *choices, const CsLine *line, int first, int last)
{
    for (int i = first; i <= last; i++) {
        CsDirection side = cs_direction_across(line->path.directions[i]);

        for (int turn = 0; turn < 2; turn++, side = cs_direction_opposite(side)) {
            if (choices[i].throws[side].outcome == CS_THROW_HIT && !(line->right[i] & cs_bit(side)))
                return true;
        }
    }
    return false;
}

static int weigh_idea(const Choice *choices, const CsLine *line, const CsIdea *idea)
{
    switch (idea->kind) {
    case CS_IDEA_CLEARING:
        if (!has_side_turn(choices, line, 0, idea->other_throw - 1))
            return 0;
        return CLEARING_POINTS + CLEARING_POINTS_PER_THROW *
                                     cs_min(idea->other_throw - idea->throw, MAX_CLEARING_THROWS);
    case CS_IDEA_RETURN:
        return has_side_turn(choices, line, idea->other_throw, idea->throw) ? RETURN_POINTS : 0;
    case CS_IDEA_RETREAT:
        return RETREAT_POINTS;
    case CS_IDEA_DECOY:
        break;
    }
    return DECOY_POINTS_PER_THROW * idea->length;
}

static void keep_the_weighty(const Choice *choices, const CsLine *line, CsIdeas *ideas)
{
    int found = ideas->count;

    ideas->count = 0;
    for (int i = 0; i < found; i++) {
        CsIdea idea = ideas->items[i];

        idea.points = weigh_idea(choices, line, &idea);
        ideas->points += idea.points;
        if (idea.points > 0)
            add(ideas, idea);
    }
}

void cs_ideas_find(const CsBoard *board, const CsLine *line, CsIdeas *ideas)
{
    const CsPath *path = &line->path;
    Choice choices[CS_MAX_THROWS];
    CsBoard position = *board;

    ideas->count = 0;
    ideas->seen = (CsCells){ 0 };
    for (int i = 0; i < path->length; i++) {
        look_around(&position, &choices[i], &ideas->seen);
        cs_board_follow(&position, &choices[i].throws[path->directions[i]]);
    }
    position = *board;
    for (int i = 0; i < path->length; i++) {
        find_clearing(choices, path, i, ideas);
        find_return(choices, path, i, ideas);
        find_retreat(board->goal, &choices[i], line, i, ideas);
        find_decoy(&position, &choices[i], line, i, ideas);
        cs_board_follow(&position, &choices[i].throws[path->directions[i]]);
    }
    ideas->points = 0;
    for (int i = 0; i < path->length - 1; i++)
        ideas->points += weigh_choice(board->goal, &choices[i], line, i);
    keep_the_weighty(choices, line, ideas);
}

int cs_ideas_count(const CsIdeas *ideas, CsIdeaKind kind)
{
    int count = 0;

    for (int i = 0; i < ideas->count; i++)
        count += ideas->items[i].kind == kind;
    return count;
}

/* The first of the weightiest that are of none of the `kinds`, which are bits; or NULL. */
static const CsIdea *weightiest_but(const CsIdeas *ideas, unsigned kinds)
{
    const CsIdea *best = NULL;

    for (const CsIdea *idea = ideas->items; idea < ideas->items + ideas->count; idea++) {
        if (!(kinds & cs_bit(idea->kind)) && idea->points > (best != NULL ? best->points : 0))
            best = idea;
    }
    return best;
}

CsKeyIdeas cs_ideas_pick_key(const CsIdeas *ideas)
{
    const CsIdea *first = weightiest_but(ideas, 0);

    if (first == NULL)
        return (CsKeyIdeas){ 0 };
    /* Beside any other idea, a retreat is not worth a mention. */
    const CsIdea *second = weightiest_but(ideas, cs_bit(first->kind) | cs_bit(CS_IDEA_RETREAT));

    return second == NULL ? (CsKeyIdeas){ 1, { *first } } : (CsKeyIdeas){ 2, { *first, *second } };
}
