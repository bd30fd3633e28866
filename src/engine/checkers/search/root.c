#include "engine/checkers/search/root.h"

#include "engine/checkers/rules/steps.h"

#include <limits.h>
#include <string.h>

enum {
    /* How far the score may move from one depth to the next before the search is repeated. */
    FIRST_WINDOW = 20,
    WINDOW_GROWTH = 4,
    /* Options this far down the order are first tried a ply less deep, then two. */
    LATE_OPTION = 3,
    VERY_LATE_OPTION = 12,
    LEAST_REDUCED_DEPTH = 4,
};

static CsCheckersNode after(const CsCheckersRoot *root, const CsCheckersSearch *search, int index)
{
    CsCheckersNode next;
    cs_checkers_node_play(search->course, &root->node, root->options[index].move, &next);
    return next;
}

void cs_checkers_root_init(CsCheckersRoot *root, const CsCheckersSearch *search,
                           const CsCheckersPosition *position)
{
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];

    root->node = cs_checkers_node(search->course, position);
    root->depth = 1;
    root->solved = false;
    root->count = 0;

    int count = cs_checkers_node_moves(search->course, &root->node, candidates);
    /* The tally has a few dead ends, where no move seems to gain. The exact count has none. */
    CsCheckersSquares own = root->node.mover.own;
    int steps = cs_checkers_steps_between(own, search->course->target);
    int steps_after[CS_CHECKERS_MAX_MOVES];
    int fewest = INT_MAX;
    for (int i = 0; i < count; i++) {
        steps_after[i] = cs_checkers_steps_between(
            own ^ cs_checkers_move_squares(candidates[i].move), search->course->target);
        fewest = steps_after[i] < fewest ? steps_after[i] : fewest;
    }

    for (int i = 0; i < count; i++) {
        bool advances = steps_after[i] < steps || steps_after[i] == fewest;
        CsCheckersOption *option = &root->options[root->count];
        *option = (CsCheckersOption){ .move = candidates[i].move, .advances = advances };
        CsCheckersNode next = after(root, search, root->count++);
        option->score = -cs_checkers_evaluate(search->course, search->network, &next);
    }
}

void cs_checkers_root_keep(CsCheckersRoot *root, const CsCheckersMoveList *moves)
{
    int count = root->count;

    root->count = 0;
    for (int i = 0; i < count; i++) {
        CsCheckersOption option = root->options[i];
        option.advances = true;
        if (cs_checkers_move_list_has(moves, cs_checkers_reorient(option.move, root->node.ply)))
            root->options[root->count++] = option;
    }
}

/* Once a game is decided, holding back only drags it out. So a move that doesn't advance gets no
 * credit for more than a decisive win, and none at all for a decisive loss. */
static int merit(CsCheckersOption option)
{
    int merit = option.score + option.bias;
    if (option.advances)
        return merit;
    if (merit <= -CS_CHECKERS_DECISIVE_SCORE)
        return merit - 2 * CS_CHECKERS_INFINITE_SCORE;
    return merit < CS_CHECKERS_DECISIVE_SCORE ? merit : CS_CHECKERS_DECISIVE_SCORE;
}

/* The score that an option must exceed to have more than this merit. */
static int bar_for(CsCheckersOption option, int merit)
{
    if (!option.advances && merit >= CS_CHECKERS_DECISIVE_SCORE)
        return CS_CHECKERS_MAX_SCORE;
    if (!option.advances && merit < -CS_CHECKERS_DECISIVE_SCORE)
        merit = -CS_CHECKERS_DECISIVE_SCORE;

    int bar = merit - option.bias;
    return bar > -CS_CHECKERS_INFINITE_SCORE ? bar : -CS_CHECKERS_INFINITE_SCORE;
}

static void move_up(CsCheckersRoot *root, int from, int to)
{
    CsCheckersOption option = root->options[from];
    memmove(&root->options[to + 1], &root->options[to], (size_t)(from - to) * sizeof option);
    root->options[to] = option;
}

/* An insertion sort, since qsort may order equals differently from one machine to the next. */
void cs_checkers_root_sort(CsCheckersRoot *root)
{
    for (int i = 1; i < root->count; i++) {
        int place = i;
        while (place > 0 && merit(root->options[place - 1]) < merit(root->options[i]))
            place--;
        move_up(root, i, place);
    }
}

static int search_option(const CsCheckersRoot *root, CsCheckersSearch *search, int index, int depth,
                         int alpha, int beta)
{
    CsCheckersNode next = after(root, search, index);
    return -cs_checkers_search(search, &next, depth - 1, -beta, -alpha);
}

int cs_checkers_root_score(const CsCheckersRoot *root, CsCheckersSearch *search, int index,
                           int depth)
{
    /* A narrow window round the last score prunes more, and the score usually falls inside it. */
    int guess = root->options[index].score;
    for (int margin = FIRST_WINDOW;; margin *= WINDOW_GROWTH) {
        int alpha = guess - margin;
        int beta = guess + margin;
        guess = search_option(root, search, index, depth, alpha, beta);
        if (search->aborted || (guess > alpha && guess < beta))
            return guess;
    }
}

/* Returns whether an option scores more than `bar`, giving it its new score if so. */
static bool challenge(CsCheckersRoot *root, CsCheckersSearch *search, int index, int depth, int bar)
{
    int reduced = depth;
    if (depth >= LEAST_REDUCED_DEPTH)
        reduced -= (index >= LATE_OPTION) + (index >= VERY_LATE_OPTION);

    if (search_option(root, search, index, reduced, bar, bar + 1) <= bar)
        return false;
    if (reduced < depth && search_option(root, search, index, depth, bar, bar + 1) <= bar)
        return false;

    int score = search_option(root, search, index, depth, bar, CS_CHECKERS_INFINITE_SCORE);
    if (search->aborted || score <= bar)
        return false;
    root->options[index].score = score;
    return true;
}

bool cs_checkers_root_deepen(CsCheckersRoot *root, CsCheckersSearch *search)
{
    if (root->solved)
        return false;

    uint64_t guesses = search->guesses;
    int depth = root->depth + 1;
    int score = cs_checkers_root_score(root, search, 0, depth);
    if (search->aborted)
        return false;

    root->options[0].score = score;
    for (int i = 1; i < root->count && !search->aborted; i++) {
        int bar = bar_for(root->options[i], merit(root->options[0]));
        if (bar < CS_CHECKERS_MAX_SCORE && challenge(root, search, i, depth, bar))
            move_up(root, i, 0);
    }
    if (search->aborted)
        return false;

    root->depth = depth;
    root->solved = search->guesses == guesses;
    return true;
}

static bool is_listed(const CsCheckersCourse *course, const CsCheckersNode *node,
                      CsCheckersMove move)
{
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
    int count = cs_checkers_node_moves(course, node, candidates);
    for (int i = 0; i < count; i++) {
        if (cs_checkers_move_equal(candidates[i].move, move))
            return true;
    }
    return false;
}

CsCheckersChoice cs_checkers_root_choice(const CsCheckersRoot *root, const CsCheckersSearch *search)
{
    CsCheckersChoice choice = {
        .move = cs_checkers_reorient(root->options[0].move, root->node.ply),
        .score = root->options[0].score,
        .depth = root->depth,
        .nodes = search->nodes,
    };
    CsCheckersNode node = root->node;
    CsCheckersEntry entry = { .move = root->options[0].move };

    /* The table holds no finished games, so the line stops at the end of one. */
    do {
        choice.line[choice.line_length++] = cs_checkers_reorient(entry.move, node.ply);
        CsCheckersNode before = node;
        cs_checkers_node_play(search->course, &before, entry.move, &node);
    } while (choice.line_length < root->depth &&
             cs_checkers_table_find(search->table, cs_checkers_node_key(&node), &entry) &&
             is_listed(search->course, &node, entry.move));
    return choice;
}
