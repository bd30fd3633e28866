#include "engine/checkers/position.h"

#include <string.h>

static const struct {
    const char *name;
    CsCheckersSquares black_home; /* one byte a row, rank 8 lowest */
    int last_move;
} variants[CS_CHECKERS_VARIANTS] = {
    [CS_CHECKERS_CLASSIC] = { "classic", 0x070707, 120 },
    [CS_CHECKERS_UGOLKI_3X3] = { "ugolki-3x3", 0x070707, 80 },
    [CS_CHECKERS_UGOLKI_3X4] = { "ugolki-3x4", 0x0F0F0F, 80 },
    [CS_CHECKERS_UGOLKI_TRIANGLE] = { "ugolki-triangle", 0x0103070F, 80 },
};

const char *cs_checkers_variant_name(CsCheckersVariant variant)
{
    return variants[variant].name;
}

bool cs_checkers_variant_from_name(const char *name, CsCheckersVariant *variant)
{
    for (int i = 0; i < CS_CHECKERS_VARIANTS; i++) {
        if (strcmp(name, variants[i].name) == 0) {
            *variant = (CsCheckersVariant)i;
            return true;
        }
    }
    return false;
}

int cs_checkers_last_move(CsCheckersVariant variant)
{
    return variants[variant].last_move;
}

CsCheckersSquares cs_checkers_home(CsCheckersVariant variant, CsCheckersSide side)
{
    CsCheckersSquares home = variants[variant].black_home;
    return side == CS_CHECKERS_BLACK ? home : cs_checkers_turned(home);
}

CsCheckersSquares cs_checkers_target(CsCheckersVariant variant, CsCheckersSide side)
{
    return cs_checkers_home(variant, cs_checkers_opponent(side));
}

CsCheckersPosition cs_checkers_start(CsCheckersVariant variant)
{
    return (CsCheckersPosition){
        .pieces = { cs_checkers_home(variant, CS_CHECKERS_BLACK),
                    cs_checkers_home(variant, CS_CHECKERS_WHITE) },
        .variant = variant,
    };
}

bool cs_checkers_position_equal(const CsCheckersPosition *a, const CsCheckersPosition *b)
{
    return a->pieces[CS_CHECKERS_BLACK] == b->pieces[CS_CHECKERS_BLACK] &&
           a->pieces[CS_CHECKERS_WHITE] == b->pieces[CS_CHECKERS_WHITE] &&
           a->variant == b->variant && a->ply == b->ply;
}
