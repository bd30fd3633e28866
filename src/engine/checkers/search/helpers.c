#include "engine/checkers/search/helpers.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    CsCheckersHelpers *team;
    pthread_t thread;
    _Atomic uint64_t published_nodes;
    CsCheckersRoot root;
    CsCheckersSearch search;
} Helper;

struct CsCheckersHelpers {
    atomic_bool dismissed;
    int max_depth;
    int count;
    Helper helpers[];
};

static bool check_in(void *data)
{
    Helper *helper = data;
    atomic_store(&helper->published_nodes, helper->search.nodes);
    return atomic_load(&helper->team->dismissed);
}

static void *help(void *data)
{
    Helper *helper = data;
    while (helper->root.depth < helper->team->max_depth &&
           cs_checkers_root_deepen(&helper->root, &helper->search))
        continue;
    return NULL;
}

CsCheckersHelpers *cs_checkers_helpers_start(int count, const CsCheckersSearch *search,
                                             const CsCheckersRoot *root, int max_depth)
{
    if (count <= 0)
        return NULL;
    CsCheckersHelpers *team = calloc(1, sizeof *team + (size_t)count * sizeof(Helper));
    if (team == NULL)
        return NULL;

    team->max_depth = max_depth;
    for (; team->count < count; team->count++) {
        Helper *helper = &team->helpers[team->count];
        helper->team = team;
        helper->root = *root;
        helper->search = *search;
        helper->search.stop = (CsStop){ check_in, helper };
        if (pthread_create(&helper->thread, NULL, help, helper) != 0)
            break;
    }
    return team;
}

uint64_t cs_checkers_helpers_nodes(const CsCheckersHelpers *helpers)
{
    uint64_t nodes = 0;
    for (int i = 0; helpers != NULL && i < helpers->count; i++)
        nodes += atomic_load(&helpers->helpers[i].published_nodes);
    return nodes;
}

uint64_t cs_checkers_helpers_finish(CsCheckersHelpers *helpers)
{
    if (helpers == NULL)
        return 0;

    uint64_t nodes = 0;
    atomic_store(&helpers->dismissed, true);
    for (int i = 0; i < helpers->count; i++) {
        pthread_join(helpers->helpers[i].thread, NULL);
        nodes += helpers->helpers[i].search.nodes;
    }
    free(helpers);
    return nodes;
}
