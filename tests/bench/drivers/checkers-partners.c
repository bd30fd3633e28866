#include "bench/drivers/checkers-partners.h"

#include "engine/checkers/rules/path.h"
#include "engine/checkers/rules/steps.h"
#include "engine/checkers/search/evaluate.h"

#include <limits.h>
#include <string.h>

enum {
    SEARCH_NODES = 20000,
    /* From this many moves before the home rule bites, a person hurries out. */
    HOME_WARNING = 14,
    STRONGLY = 1000,
};

/* Higher is better, and equals are drawn at random. */
typedef int (*Liking)(const Turn *turn, CsCheckersMove move);

static CsCheckersMove favourite(const Turn *turn, Liking liking)
{
    CsCheckersMoveList list;
    CsCheckersMove chosen = CS_CHECKERS_PASS;
    int best = INT_MIN;
    int equals = 0;

    cs_checkers_list_moves(&turn->position, &list);
    for (int i = 0; i < list.count; i++) {
        int worth = liking(turn, list.moves[i]);
        if (worth > best) {
            best = worth;
            equals = 0;
        }
        if (worth == best && cs_random_below(turn->random, ++equals) == 0)
            chosen = list.moves[i];
    }
    return chosen;
}

static CsCheckersSide side_of(const Turn *turn)
{
    return cs_checkers_side_to_move(&turn->position);
}

static int gain(const Turn *turn, CsCheckersMove move)
{
    return cs_checkers_gain(&turn->position, move);
}

static int hops(const Turn *turn, CsCheckersMove move)
{
    return cs_checkers_path(&turn->position, move).count - 1;
}

static int progress(const Turn *turn, CsCheckersMove move)
{
    return cs_checkers_progress(side_of(turn), move.from);
}

/* What every stand-in does: it goes forward without undoing its last move, or else round, and it
 * heeds the home rule. This outweighs any taste. */
static int common_sense(const Turn *turn, CsCheckersMove move)
{
    const CsCheckersPosition *position = &turn->position;
    CsCheckersSide side = side_of(turn);
    int deadline = cs_checkers_rules(position->variant)->leave_home_move;

    if (gain(turn, move) <= 0 || (move.from == turn->own_last.to && move.to == turn->own_last.from))
        return -STRONGLY * cs_checkers_steps_round(cs_checkers_after(position, move).pieces[side],
                                                   cs_checkers_target(position->variant, side),
                                                   position->pieces[cs_checkers_opponent(side)]);
    bool late = deadline > 0 && cs_checkers_move_number(position) + HOME_WARNING > deadline;
    return STRONGLY *
           (1 + (late && cs_checkers_has(cs_checkers_home(position->variant, side), move.from)));
}

/* Any step or single jump forward. */
static int novice_liking(const Turn *turn, CsCheckersMove move)
{
    return common_sense(turn, move) - (hops(turn, move) > 1);
}

/* Mostly the pieces in front, and no chain of more than two jumps. */
static int runner_liking(const Turn *turn, CsCheckersMove move)
{
    int seen = hops(turn, move) <= 2 ? gain(turn, move) : 0;
    return common_sense(turn, move) + 10 * seen + progress(turn, move) +
           cs_random_below(turn->random, 8);
}

/* The pieces at the back, unless another gains much more. */
static int herder_liking(const Turn *turn, CsCheckersMove move)
{
    return common_sense(turn, move) + 4 * gain(turn, move) - 2 * progress(turn, move) +
           cs_random_below(turn->random, 3);
}

/* How freely the side to move can go on: its best gain, and a little for each way forward. */
static int prospects(const CsCheckersPosition *position)
{
    CsCheckersMoveList list;
    int most = 0;
    int ways = 0;

    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        int gained = cs_checkers_gain(position, list.moves[i]);
        most = gained > most ? gained : most;
        ways += gained > 0;
    }
    return 6 * most + ways;
}

/* Weighs what a move leaves for both sides. */
static int schemer_liking(const Turn *turn, CsCheckersMove move)
{
    int sense = common_sense(turn, move);
    if (sense < 0)
        return sense;

    CsCheckersPosition reply = cs_checkers_after(&turn->position, move);
    CsCheckersPosition again = cs_checkers_after(&reply, CS_CHECKERS_PASS);
    return sense + 10 * gain(turn, move) + prospects(&again) - prospects(&reply) -
           2 * progress(turn, move);
}

static int camper_liking(const Turn *turn, CsCheckersMove move)
{
    return progress(turn, move) == 0 ? -STRONGLY : gain(turn, move);
}

static int mirror_liking(const Turn *turn, CsCheckersMove move)
{
    bool copies = cs_checkers_move_squares(move) ==
                  cs_checkers_turned(cs_checkers_move_squares(turn->rivals_last));
    return copies ? STRONGLY : schemer_liking(turn, move) - 3 * STRONGLY;
}

typedef struct {
    CsCheckersCourse course;
    int nodes;
} Search;

static int by_gain(const void *a, const void *b)
{
    const CsCheckersCandidate *first = a;
    const CsCheckersCandidate *second = b;

    return first->gain != second->gain ? second->gain - first->gain
                                       : first->priority - second->priority;
}

/* Plain alpha-beta on the lead in steps. The shuffle varies the order of equal moves. */
static int look_ahead(Search *search, const CsCheckersNode *node, int depth, int alpha, int beta,
                      uint64_t shuffle, CsCheckersMove *best)
{
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
    int score;

    search->nodes++;
    if (cs_checkers_score_ending(&search->course, node, &score))
        return score;
    if (depth == 0)
        return cs_checkers_score_lead(&search->course, node);

    int count = cs_checkers_node_moves(&search->course, node, candidates);
    for (int i = 0; i < count; i++)
        candidates[i].priority = (int)(cs_scramble(shuffle + (uint64_t)i) % STRONGLY) * count + i;
    qsort(candidates, (size_t)count, sizeof candidates[0], by_gain);
    for (int i = 0; i < count && alpha < beta && search->nodes < SEARCH_NODES; i++) {
        CsCheckersNode next;
        CsCheckersMove reply;
        cs_checkers_node_play(&search->course, node, candidates[i].move, &next);
        score = -look_ahead(search, &next, depth - 1, -beta, -alpha, shuffle, &reply);
        if (score > alpha) {
            alpha = score;
            *best = candidates[i].move;
        }
    }
    return alpha;
}

static CsCheckersMove searching_move(const Turn *turn)
{
    Search search = { .nodes = 0 };
    uint64_t shuffle = cs_random_next(turn->random);
    CsCheckersMove chosen = CS_CHECKERS_PASS;
    CsCheckersMove found = CS_CHECKERS_PASS;

    cs_checkers_course_init(&search.course, &turn->position);
    CsCheckersNode node = cs_checkers_node(&search.course, &turn->position);
    for (int depth = 1; search.nodes < SEARCH_NODES; depth++) {
        chosen = found;
        look_ahead(&search, &node, depth, -INT_MAX, INT_MAX, shuffle, &found);
    }
    return cs_checkers_reorient(chosen, node.ply);
}

struct Partner {
    const char *name;
    Liking liking; /* NULL for the one that searches */
};

const Partner *partner_find(const char *name)
{
    static const Partner partners[] = {
        { "novice", novice_liking },   { "runner", runner_liking }, { "herder", herder_liking },
        { "schemer", schemer_liking }, { "greedy", gain },          { "camper", camper_liking },
        { "mirror", mirror_liking },   { "search", NULL },
    };

    for (size_t i = 0; i < sizeof partners / sizeof partners[0]; i++) {
        if (strcmp(name, partners[i].name) == 0)
            return &partners[i];
    }
    return NULL;
}

CsCheckersMove partner_move(const Partner *partner, const Turn *turn)
{
    return partner->liking != NULL ? favourite(turn, partner->liking) : searching_move(turn);
}
