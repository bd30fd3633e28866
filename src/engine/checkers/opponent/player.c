#include "engine/checkers/opponent/player.h"

#include "engine/checkers/opponent/plain.h"
#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/search/finish.h"
#include "engine/checkers/search/helpers.h"
#include "engine/checkers/search/weights.h"
#include "engine/random.h"

#include <stdlib.h>

enum {
    /* The first impression of a move counts for this fraction of its searched score. Among moves
     * that come to the same against best play, that picks the one that is hardest to answer. */
    FIRST_IMPRESSION_DIVISOR = 10,
};

struct CsCheckersPlayer {
    int threads;
    CsCheckersTable *table;
    CsCheckersCourse course;
    CsCheckersSearch search;
    CsCheckersRoot root;
};

static int clamp(int value, int least, int most)
{
    if (value < least)
        return least;
    return value < most ? value : most;
}

CsCheckersPlayer *cs_checkers_player_new(int hash_mib, int threads)
{
    CsCheckersPlayer *player = calloc(1, sizeof *player);
    if (player == NULL)
        return NULL;

    player->threads = clamp(threads, 1, CS_CHECKERS_MAX_THREADS);
    player->table = cs_checkers_table_new(clamp(hash_mib, 1, CS_CHECKERS_MAX_HASH_MIB));
    if (player->table == NULL) {
        free(player);
        return NULL;
    }
    return player;
}

void cs_checkers_player_free(CsCheckersPlayer *player)
{
    if (player != NULL)
        cs_checkers_table_free(player->table);
    free(player);
}

static uint64_t node_budget(const CsCheckersPosition *position, const CsCheckersRequest *request)
{
    uint64_t own =
        cs_checkers_level_style(request->level, cs_checkers_rules(position->variant)).nodes;
    if (request->max_nodes == 0)
        return own;
    return request->level == CS_CHECKERS_EXPERT || request->max_nodes < own ? request->max_nodes
                                                                            : own;
}

static int depth_ceiling(const CsCheckersRequest *request)
{
    return request->max_depth > 0 ? clamp(request->max_depth, 1, CS_CHECKERS_MAX_DEPTH)
                                  : CS_CHECKERS_MAX_DEPTH;
}

static void prepare(CsCheckersPlayer *player, const CsCheckersPosition *position,
                    const CsCheckersRequest *request, uint64_t max_nodes)
{
    cs_checkers_course_init(&player->course, position);
    cs_checkers_table_forget(player->table);
    player->search = (CsCheckersSearch){
        .course = &player->course,
        .network =
            request->network != NULL ? request->network : cs_checkers_network(position->variant),
        .table = player->table,
        .max_nodes = max_nodes,
        .stop = request->stop,
    };
    cs_checkers_root_init(&player->root, &player->search, position);
}

static int find_option(const CsCheckersRoot *root, CsCheckersMove move)
{
    CsCheckersMove wanted = cs_checkers_reorient(move, root->node.ply);
    for (int i = 0; i < root->count; i++) {
        if (cs_checkers_move_equal(root->options[i].move, wanted))
            return i;
    }
    return 0;
}

static void apply_style(CsCheckersRoot *root, const CsCheckersPosition *position,
                        CsCheckersStyle style, uint64_t seed)
{
    CsRandom random = { cs_scramble(seed) ^ cs_checkers_node_key(&root->node) };

    if (style.manner != CS_CHECKERS_RUTHLESS) {
        CsCheckersMoveList list;
        cs_checkers_plain_moves(position, style.manner, &list);
        cs_checkers_overlook(position, style.oversight, &random, &list);
        cs_checkers_root_keep(root, &list);
    }
    for (int i = 0; i < root->count; i++) {
        CsCheckersOption *option = &root->options[i];
        option->bias =
            option->score / FIRST_IMPRESSION_DIVISOR + cs_random_below(&random, style.noise + 1);
    }
    cs_checkers_root_sort(root);
}

/* In a race with jumps, leaves only the move that begins the quickest way in. Returns the nodes
 * that this took, which are at most three quarters of the budget. */
static uint64_t plan_finish(CsCheckersPlayer *player, const CsCheckersPosition *position,
                            uint64_t budget)
{
    const CsCheckersCourse *course = &player->course;
    const CsCheckersNode *node = &player->root.node;

    if (!course->rules.jumps || !cs_checkers_have_passed(position) ||
        (node->mover.own & course->rules.home) != 0)
        return 0;

    CsCheckersFinish finish =
        cs_checkers_plan_finish(course, node, budget / 4 * 3, player->search.stop);
    CsCheckersMoveList list = { 1, { cs_checkers_reorient(finish.first, node->ply) } };
    CsCheckersPosition next = cs_checkers_after(position, list.moves[0]);
    bool in_time = cs_checkers_move_number(position) + finish.moves - 1 <= course->rules.last_move;

    if (finish.moves > 0 && in_time && cs_checkers_result(&next).rule != CS_CHECKERS_RULE_COPIED)
        cs_checkers_root_keep(&player->root, &list);
    return finish.nodes;
}

static void report(const CsCheckersPlayer *player, const CsCheckersRequest *request,
                   const CsCheckersHelpers *helpers)
{
    if (request->on_progress == NULL)
        return;
    CsCheckersChoice so_far = cs_checkers_root_choice(&player->root, &player->search);
    so_far.nodes += cs_checkers_helpers_nodes(helpers);
    request->on_progress(&so_far, request->progress_data);
}

/* Only a level's own budget is cut short. A caller that names a number of nodes gets them. */
static bool is_sure_enough(const CsCheckersPlayer *player, const CsCheckersRequest *request)
{
    return request->max_nodes == 0 && player->root.options[0].score >= CS_CHECKERS_DECISIVE_SCORE &&
           player->search.nodes >= player->search.max_nodes / CS_CHECKERS_WON_GAME_DIVISOR;
}

static CsCheckersChoice choose_by_rule(CsCheckersPlayer *player, const CsCheckersPosition *position,
                                       const CsCheckersRequest *request)
{
    CsCheckersMove move = cs_checkers_simple_move(position);

    prepare(player, position, request, 0);
    return (CsCheckersChoice){
        .move = move,
        .score = player->root.options[find_option(&player->root, move)].score,
        .line_length = 1,
        .line = { move },
    };
}

CsCheckersChoice cs_checkers_player_choose(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           const CsCheckersRequest *request)
{
    if (request->level == CS_CHECKERS_SIMPLE)
        return choose_by_rule(player, position, request);

    CsCheckersStyle style =
        cs_checkers_level_style(request->level, cs_checkers_rules(position->variant));
    int threads = request->level == CS_CHECKERS_EXPERT ? player->threads : 1;
    int max_depth = depth_ceiling(request);

    prepare(player, position, request, node_budget(position, request) / (uint64_t)threads);
    apply_style(&player->root, position, style, request->seed);

    uint64_t planned = request->level == CS_CHECKERS_EXPERT
                           ? plan_finish(player, position, player->search.max_nodes)
                           : 0;
    CsCheckersHelpers *helpers =
        cs_checkers_helpers_start(threads - 1, &player->search, &player->root, max_depth);
    player->search.nodes = planned;
    do {
        report(player, request, helpers);
    } while (player->root.depth < max_depth && !is_sure_enough(player, request) &&
             cs_checkers_root_deepen(&player->root, &player->search));
    uint64_t helpers_nodes = cs_checkers_helpers_finish(helpers);

    CsCheckersChoice choice = cs_checkers_root_choice(&player->root, &player->search);
    choice.nodes += helpers_nodes;
    return choice;
}

static CsCheckersJudgement judgement_on(const CsCheckersRoot *root, CsCheckersMove played,
                                        int score)
{
    CsCheckersOption best = root->options[0];
    if (score >= best.score)
        return (CsCheckersJudgement){ played, score, score };
    return (CsCheckersJudgement){ cs_checkers_reorient(best.move, root->node.ply), best.score,
                                  score };
}

CsCheckersJudgement cs_checkers_player_judge(CsCheckersPlayer *player,
                                             const CsCheckersPosition *position,
                                             CsCheckersMove played,
                                             const CsCheckersRequest *request)
{
    CsCheckersRoot *root = &player->root;

    prepare(player, position, request, node_budget(position, request));
    cs_checkers_root_sort(root);

    /* Only scores from the same depth are compared, so a depth left unfinished is dropped. */
    CsCheckersJudgement judgement =
        judgement_on(root, played, root->options[find_option(root, played)].score);
    while (root->depth < depth_ceiling(request) && cs_checkers_root_deepen(root, &player->search)) {
        int index = find_option(root, played);
        if (index > 0)
            root->options[index].score =
                cs_checkers_root_score(root, &player->search, index, root->depth);
        if (player->search.aborted)
            break;
        judgement = judgement_on(root, played, root->options[index].score);
    }
    return judgement;
}
