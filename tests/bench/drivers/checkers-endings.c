/* Checks Expert's finishing against an exact table. The table holds every way to put Black's nine
 * pieces in the last 5 x 5 squares of ugolki-3x3, and is filled breadth first from the target. */
#include "engine/checkers/opponent/player.h"

#include <glib.h>

#define CORNER UINT64_C(0xF8F8F8F8F8000000)
/* White, far behind and out of the way. */
#define BYSTANDERS UINT64_C(0x0101010100000079)

enum {
    CORNER_SIDE = 5,
    CORNER_START = CS_CHECKERS_BOARD_SIDE - CORNER_SIDE,
    POSITIONS = 2042975, /* 25 choose 9 */
};

/* One more than the moves to finish, by the corner's 25 bits; 0 until it is known. */
static uint8_t table[1 << (CORNER_SIDE * CORNER_SIDE)];
static CsCheckersSquares queue[POSITIONS];

static uint8_t *entry(CsCheckersSquares pieces)
{
    uint32_t index = 0;
    for (int row = CORNER_START; row < CS_CHECKERS_BOARD_SIDE; row++)
        index =
            index << CORNER_SIDE | (uint8_t)(pieces >> cs_checkers_square(0, row)) >> CORNER_START;
    return &table[index];
}

/* Every move can be undone, so the distance from the target is the distance to it. */
static void fill_table(void)
{
    const CsCheckersRules *rules = cs_checkers_rules(CS_CHECKERS_UGOLKI_3X3);
    int count = 1;

    queue[0] = cs_checkers_turned(rules->home);
    *entry(queue[0]) = 1;
    for (int i = 0; i < count; i++) {
        for (CsCheckersSquares rest = queue[i]; rest;) {
            int from = cs_checkers_take_first(&rest);
            for (CsCheckersSquares ends = cs_checkers_move_ends(rules, from, queue[i]) & CORNER;
                 ends;) {
                CsCheckersSquares next = queue[i] ^ cs_checkers_only(from) ^
                                         cs_checkers_only(cs_checkers_take_first(&ends));
                if (*entry(next) == 0) {
                    *entry(next) = *entry(queue[i]) + 1;
                    queue[count++] = next;
                }
            }
        }
    }
    g_assert_cmpint(count, ==, POSITIONS);
}

int main(int argc, char **argv)
{
    guint64 samples = 0;
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT };

    if (argc != 3 || !g_ascii_string_to_unsigned(argv[1], 10, 1, POSITIONS, &samples, NULL) ||
        !g_ascii_string_to_unsigned(argv[2], 10, 0, G_MAXUINT64, &request.max_nodes, NULL)) {
        g_printerr("usage: checkers-endings SAMPLES NODES (0 for Expert's own budget)\n");
        return EXIT_FAILURE;
    }

    CsCheckersPlayer *player = cs_checkers_player_new(CS_CHECKERS_DEFAULT_HASH_MIB, 1);
    int shortest = 0;

    fill_table();
    /* The queue is in order of distance, so even strides give each distance its share. */
    for (guint64 i = 0; i < samples; i++) {
        CsCheckersSquares pieces = queue[POSITIONS - 1 - i * (POSITIONS / samples)];
        CsCheckersPosition position = { { pieces, BYSTANDERS }, CS_CHECKERS_UGOLKI_3X3, .ply = 48 };
        CsCheckersSquares next =
            pieces ^
            cs_checkers_move_squares(cs_checkers_player_choose(player, &position, &request).move);
        shortest += (next & ~CORNER) == 0 && *entry(next) < *entry(pieces);
    }
    g_print("samples %" G_GUINT64_FORMAT " shortest %d\n", samples, shortest);
    cs_checkers_player_free(player);
    return EXIT_SUCCESS;
}
