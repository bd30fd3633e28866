#include "engine/curling/solving/precedents.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

enum {
    LONGEST_LIST = 24,
    /* In positions of the search. */
    LOOKUP_COST = 1,
};

/* One position that is asked about. */
typedef struct {
    CsPrecedents *precedents;
    const CsForecaster *forecaster;
    uint16_t *list;
    uint64_t gaps[CS_PRECEDENT_WORDS];
    int words; /* that hold a numbered block */
    int stone;
    int left;
    int cost;
} Case;

static void number_gaps(Case *now, const uint16_t *gaps, int count)
{
    CsPrecedents *precedents = now->precedents;

    if (precedents->block_count + count >= CS_PRECEDENT_BLOCKS ||
        precedents->count + 1 == CS_MAX_PRECEDENTS)
        memset(precedents, 0, offsetof(CsPrecedents, items));
    for (int i = 0; i < count; i++) {
        uint16_t *number = &precedents->numbers[gaps[i]];

        if (*number == 0) {
            *number = ++precedents->block_count;
            precedents->cells[*number] = gaps[i];
        }
        now->gaps[*number / 64] |= cs_bit(*number % 64);
    }
    now->words = 1 + precedents->block_count / 64;
}

static void add_cells(const Case *now, CsCells *cells, int word, uint64_t bits)
{
    for (; bits != 0; bits &= bits - 1)
        cs_forecaster_add(now->forecaster, cells,
                          now->precedents->cells[64 * word + cs_lowest_bit(bits)]);
}

static CsForecastOutcome forecast(Case *now, const CsPrecedent *precedent)
{
    CsCells broken = { 0 };

    for (int i = 0; i < now->words; i++)
        add_cells(now, &broken, i, precedent->words[i].least);
    CsCells open = broken;

    for (int i = 0; i < now->words && precedent->outcome != CS_FORECAST_HOPEFUL; i++)
        add_cells(now, &open, i, precedent->words[i].most & ~precedent->words[i].least);
    CsForecast result =
        CS_FOR_THIS_PATH(cs_forecast)(now->forecaster, &broken, &open, now->stone, now->left);

    now->cost += result.cost;
    return result.outcome;
}

static bool applies(const Case *now, const CsPrecedent *precedent)
{
    return precedent->stone == now->stone && precedent->left == now->left;
}

/* The blocks of one word in which the position falls outside the precedent. */
static inline uint64_t misfits(const Case *now, const CsPrecedent *precedent, int word)
{
    uint64_t gaps = now->gaps[word];

    return (precedent->words[word].least & ~gaps) | (gaps & ~precedent->words[word].most);
}

static bool covers(const Case *now, const CsPrecedent *precedent)
{
    uint64_t any = 0;

    for (int i = 0; i < now->words; i++)
        any |= misfits(now, precedent, i);
    return any == 0;
}

/* Returns the precedent that covers the position, which moves to the head of the list; or NULL. */
static const CsPrecedent *find(const Case *now)
{
    CsPrecedent *items = now->precedents->items;
    uint16_t *link = now->list;

    for (int length = 0; *link != 0 && length < LONGEST_LIST; length++) {
        int index = *link;

        if (applies(now, &items[index]) && covers(now, &items[index])) {
            *link = items[index].next;
            items[index].next = *now->list;
            *now->list = index;
            return &items[index];
        }
        link = &items[index].next;
    }
    *link = 0;
    return NULL;
}

/* The nearest but `tried` whose outcome is among `outcomes`, which are bits; or NULL. */
static CsPrecedent *find_nearest(const Case *now, unsigned outcomes, const CsPrecedent *tried)
{
    CsPrecedent *items = now->precedents->items;
    CsPrecedent *nearest = NULL;
    int least = INT_MAX;

    for (int index = *now->list; index != 0; index = items[index].next) {
        CsPrecedent *each = &items[index];
        int distance = 0;

        if (!applies(now, each) || !(outcomes & cs_bit(each->outcome)) || each == tried)
            continue;
        for (int i = 0; i < now->words; i++)
            distance += __builtin_popcountll(misfits(now, each, i));
        if (distance < least) {
            least = distance;
            nearest = each;
        }
    }
    return nearest;
}

/* Returns whether the precedent, which may be NULL, now covers the position. */
static bool stretch(Case *now, CsPrecedent *precedent)
{
    if (precedent == NULL)
        return false;
    CsPrecedent wider = *precedent;

    for (int i = 0; i < now->words; i++) {
        wider.words[i].least &= now->gaps[i];
        wider.words[i].most |= now->gaps[i];
    }
    if (forecast(now, &wider) != wider.outcome)
        return false;
    *precedent = wider;
    return true;
}

static CsPrecedent forecast_alone(Case *now)
{
    CsPrecedent own = { .stone = now->stone, .left = now->left, .next = *now->list };

    for (int i = 0; i < now->words; i++)
        own.words[i].least = own.words[i].most = now->gaps[i];
    own.outcome = forecast(now, &own);
    /* More gaps seldom take a hope away. */
    for (int i = 0; i < CS_PRECEDENT_WORDS && own.outcome == CS_FORECAST_HOPEFUL; i++)
        own.words[i].most = UINT64_MAX;
    return own;
}

/* Most positions are like their nearest precedent, and then stretching it is the only forecast. */
static CsForecastOutcome decide(Case *now)
{
    CsPrecedent *nearest = find_nearest(now, ~0U, NULL);

    if (stretch(now, nearest))
        return nearest->outcome;
    CsPrecedent own = forecast_alone(now);

    if (!stretch(now, find_nearest(now, cs_bit(own.outcome), nearest))) {
        *now->list = ++now->precedents->count;
        now->precedents->items[*now->list] = own;
    }
    return own.outcome;
}

CsForecast CS_FOR_THIS_PATH(cs_precedents_consult)(CsPrecedents *precedents,
                                                   const CsForecaster *forecaster,
                                                   const uint16_t *gaps, int count, int stone,
                                                   int left)
{
    uint64_t hash = cs_key_with_stone((CsKey){ 0 }, left * CS_MAX_CELLS + stone).place >> 32;
    Case now = { .precedents = precedents,
                 .forecaster = forecaster,
                 .list = &precedents->lists[hash * CS_MAX_PRECEDENTS >> 32],
                 .stone = stone,
                 .left = left,
                 .cost = LOOKUP_COST };

    __builtin_prefetch(&precedents->items[*now.list]);
    number_gaps(&now, gaps, count);
    const CsPrecedent *known = find(&now);
    CsForecastOutcome outcome = known != NULL ? known->outcome : decide(&now);

    return (CsForecast){ outcome, now.cost };
}
