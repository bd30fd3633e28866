#include "engine/checkers/search/weights.h"

#include <string.h>

static const CsCheckersNetwork networks[CS_CHECKERS_VARIANTS] = {
    [CS_CHECKERS_CLASSIC] = {
#include "engine/checkers/search/weights/classic.inc"
    },
    [CS_CHECKERS_UGOLKI_3X3] = {
#include "engine/checkers/search/weights/ugolki-3x3.inc"
    },
    [CS_CHECKERS_UGOLKI_3X4] = {
#include "engine/checkers/search/weights/ugolki-3x4.inc"
    },
    [CS_CHECKERS_UGOLKI_TRIANGLE] = {
#include "engine/checkers/search/weights/ugolki-triangle.inc"
    },
    [CS_CHECKERS_UGOLKI_4X4] = {
#include "engine/checkers/search/weights/ugolki-4x4.inc"
    },
    [CS_CHECKERS_UGOLKI_DIAGONAL] = {
#include "engine/checkers/search/weights/ugolki-diagonal.inc"
    },
};

const CsCheckersNetwork *cs_checkers_network(CsCheckersVariant variant)
{
    return &networks[variant];
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool cs_checkers_network_read(const char *text, size_t length, CsCheckersNetwork *network)
{
    size_t count = 0;

    for (size_t at = 0; at < length; at++) {
        if (!is_digit(text[at]))
            continue;
        int sign = at > 0 && text[at - 1] == '-' ? -1 : 1;
        int size = 0;
        for (; at < length && is_digit(text[at]) && size <= CS_CHECKERS_MAX_WEIGHT; at++)
            size = 10 * size + (text[at] - '0');
        if (size > CS_CHECKERS_MAX_WEIGHT || count == CS_CHECKERS_WEIGHTS)
            return false;

        int16_t weight = (int16_t)(sign * size);
        memcpy((char *)network + count++ * sizeof weight, &weight, sizeof weight);
    }
    return count == CS_CHECKERS_WEIGHTS;
}
