#include "engine/curling/solving/parallel.h"

#include "engine/memory.h"

#include <pthread.h>

typedef struct {
    pthread_t thread;
    CsProblem *problem;
    CsPass pass;
} Helper;

static bool is_set(void *flag)
{
    return atomic_load_explicit((atomic_bool *)flag, memory_order_relaxed);
}

static void *help(void *data)
{
    Helper *helper = data;

    cs_search(helper->problem, &helper->pass);
    return NULL;
}

uint64_t cs_search_in_parallel(CsProblem *problem, CsPass *pass, CsNotebook *const *notebooks,
                               int count)
{
    Helper *helpers = cs_allocate_zeroed(count, sizeof *helpers);
    atomic_bool is_over = false;
    uint64_t nodes = 0;
    int started = 0;

    /* If a thread can't be started, the others do without it. */
    for (; started < count; started++) {
        Helper *helper = &helpers[started];

        helper->problem = problem;
        helper->pass = (CsPass){ .throws = pass->throws,
                                 .wanted = pass->wanted,
                                 .max_nodes = UINT64_MAX,
                                 .stop = { is_set, &is_over },
                                 .notebook = notebooks[started],
                                 .reversed = started == 0 ? UINT64_MAX : cs_scramble(started) };
        if (pthread_create(&helper->thread, NULL, help, helper) != 0)
            break;
    }
    cs_search(problem, pass);
    is_over = true;
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
        nodes += helpers[i].pass.nodes;
    }
    free(helpers);
    return nodes;
}
