#include "render/curling/path/split.h"

#include <glib.h>

/* A diagram's tangle is one for each throw, and this for each time that it meets an earlier one. */
#define MEETING 2
#define MOST_TANGLE 24

/* What a throw adds to the tangle of a leg. Leaving where the last one stopped is no meeting. */
static int added_tangle(const CsRoute *route, int first, int index)
{
    int tangle = 1;

    for (int i = first; i < index - 1; i++)
        tangle += cs_throws_apart(&route->throws[i], &route->throws[index]) == 0 ? MEETING : 0;
    return tangle;
}

/* Makes each leg as long as the bound allows. Returns how many that takes, or one more than
 * `most`. */
static int cut(const CsRoute *route, int bound, int most, CsLeg *legs)
{
    int count = 1;
    int tangle = 0;

    legs[0] = (CsLeg){ 0, 0 };
    for (int i = 0; i < route->count; i++) {
        tangle += added_tangle(route, legs[count - 1].first, i);
        if (tangle > bound) {
            if (count == most)
                return most + 1;
            legs[count++] = (CsLeg){ i, 0 };
            tangle = 1;
        }
        legs[count - 1].count++;
    }
    return count;
}

int cs_route_split(const CsRoute *route, CsLeg legs[CS_MOST_DIAGRAMS])
{
    int count = MIN(cut(route, MOST_TANGLE, CS_MOST_DIAGRAMS, legs), CS_MOST_DIAGRAMS);
    int low = 1;
    int high = MEETING * route->count * route->count + 1;

    /* The lowest bound that needs no more legs than that evens them out. */
    while (low < high) {
        int middle = (low + high) / 2;
        if (cut(route, middle, count, legs) <= count)
            high = middle;
        else
            low = middle + 1;
    }
    return cut(route, low, count, legs);
}
