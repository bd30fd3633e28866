#include "engine/checkers/network.h"

static const CsCheckersNetwork networks[CS_CHECKERS_VARIANTS] = {
    [CS_CHECKERS_CLASSIC] = {
#include "engine/checkers/weights/classic.inc"
    },
    [CS_CHECKERS_UGOLKI_3X3] = {
#include "engine/checkers/weights/ugolki-3x3.inc"
    },
    [CS_CHECKERS_UGOLKI_3X4] = {
#include "engine/checkers/weights/ugolki-3x4.inc"
    },
    [CS_CHECKERS_UGOLKI_TRIANGLE] = {
#include "engine/checkers/weights/ugolki-triangle.inc"
    },
};

const CsCheckersNetwork *cs_checkers_network(CsCheckersVariant variant)
{
    return &networks[variant];
}
