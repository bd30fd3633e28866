/* Positions for the checkers tests. */
#pragma once

#include "engine/checkers/rules/notation.h"
#include "engine/random.h"

#include <glib.h>

static inline CsCheckersPosition from_fen(CsCheckersVariant variant, const char *fen)
{
    CsCheckersPosition position = { 0 };
    g_assert_cmpint(cs_checkers_read_fen(variant, fen, &position), ==, CS_CHECKERS_FEN_OK);
    return position;
}

static inline CsCheckersMove move_from_text(const CsCheckersPosition *position, const char *text)
{
    CsCheckersMove move = CS_CHECKERS_PASS;
    g_assert_cmpint(cs_checkers_read_move(position, text, &move), ==, CS_CHECKERS_MOVE_OK);
    return move;
}

static inline int square_from_text(const char *text)
{
    return cs_checkers_square(text[0] - 'a', '8' - text[1]);
}

/* The pieces anywhere, at any ply up to the end. */
static inline CsCheckersPosition scattered(CsCheckersVariant variant, CsRandom *random)
{
    CsCheckersPosition position = {
        .variant = variant,
        .ply = cs_random_below(random, 2 * cs_checkers_rules(variant)->last_move + 1),
    };
    int pieces = cs_checkers_count(cs_checkers_home(variant, CS_CHECKERS_BLACK));

    for (int side = 0; side < 2; side++) {
        while (cs_checkers_count(position.pieces[side]) < pieces) {
            int square = cs_random_below(random, CS_CHECKERS_SQUARES);
            position.pieces[side] |= cs_checkers_only(square) & ~cs_checkers_occupied(&position);
        }
    }
    return position;
}

/* The test gets the variant as its data. */
static inline void add_for_each_variant(const char *path, GTestDataFunc test)
{
    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++) {
        g_autofree char *name = g_strjoin("/", path, cs_checkers_variant_name(variant), NULL);
        g_test_add_data_func(name, GINT_TO_POINTER(variant), test);
    }
}
