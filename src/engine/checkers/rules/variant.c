#include "engine/checkers/rules/variant.h"

#include <string.h>

/* What the Ugolki variants share. */
#define UGOLKI .jumps = true, .offers_no_copying = true, .white_replies = true

static const CsCheckersRules variants[CS_CHECKERS_VARIANTS] = {
    [CS_CHECKERS_CLASSIC] = { "classic", 0x070707, .last_move = 120, .pace = 10,
                              .in_first_version = true },
    [CS_CHECKERS_UGOLKI_3X3] = { "ugolki-3x3", 0x070707, UGOLKI, .leave_home_move = 40,
                                 .last_move = 80, .pace = 25, .in_first_version = true },
    [CS_CHECKERS_UGOLKI_3X4] = { "ugolki-3x4", 0x0F0F0F, UGOLKI, .leave_home_move = 40,
                                 .last_move = 80, .pace = 25, .in_first_version = true },
    [CS_CHECKERS_UGOLKI_TRIANGLE] = { "ugolki-triangle", 0x0103070F, UGOLKI, .leave_home_move = 40,
                                      .last_move = 80, .pace = 25, .in_first_version = true },
    [CS_CHECKERS_UGOLKI_4X4] = { "ugolki-4x4", 0x0F0F0F0F, UGOLKI, .leave_home_move = 50,
                                 .last_move = 100, .pace = 25 },
    [CS_CHECKERS_UGOLKI_DIAGONAL] = { "ugolki-diagonal", 0x070707, UGOLKI, .diagonals = true,
                                      .leave_home_move = 40, .last_move = 80, .pace = 45 },
};

const CsCheckersRules *cs_checkers_rules(CsCheckersVariant variant)
{
    return &variants[variant];
}

CsCheckersVariant cs_checkers_usual_variant(bool jumps)
{
    CsCheckersVariant variant = 0;

    while (variants[variant].jumps != jumps)
        variant++;
    return variant;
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
