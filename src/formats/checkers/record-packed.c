#include "formats/checkers/record-packed.h"

#define SETUP_FORMAT "(y(by)(by)ubbb)"
#define GAME_FORMAT "(@aybyyms)"
#define RECORD_FORMAT "(**xbbb@ay)"

static GVariant *pack_setup(const CsCheckersSetup *setup)
{
    const CsCheckersSeat *seats = setup->seats;

    return g_variant_new(SETUP_FORMAT, setup->variant, seats[0].computer, seats[0].level,
                         seats[1].computer, seats[1].level, setup->seed, setup->no_copying,
                         setup->matched, setup->retry);
}

static GVariant *pack_bytes(const void *bytes, gsize count)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes, count, 1);
}

GVariant *cs_checkers_record_pack(const CsCheckersRecord *record)
{
    const CsCheckersGame *game = record->game;
    GVariant *moves = pack_bytes(game->moves, (gsize)game->move_count * sizeof game->moves[0]);
    guint8 mistakes[CS_CHECKERS_MAX_MISTAKES];

    for (int i = 0; i < CS_CHECKERS_MAX_MISTAKES; i++)
        mistakes[i] = (guint8)record->mistakes[i];
    return g_variant_new(
        RECORD_FORMAT, pack_setup(&game->setup),
        g_variant_new(GAME_FORMAT, moves, game->resigned, game->resigner, game->aid, game->unknown),
        record->time, record->counts, record->sets_strength, record->reviewed,
        pack_bytes(mistakes, (gsize)record->mistake_count));
}

static bool unpack_setup(GVariant *packed, CsCheckersSetup *setup)
{
    gboolean computers[2];
    guint8 levels[2];
    guint8 variant;
    guint32 seed;
    gboolean no_copying;
    gboolean matched;
    gboolean retry;

    g_variant_get(packed, SETUP_FORMAT, &variant, &computers[0], &levels[0], &computers[1],
                  &levels[1], &seed, &no_copying, &matched, &retry);
    *setup = (CsCheckersSetup){
        .variant = variant,
        .seats = { { computers[0], levels[0] }, { computers[1], levels[1] } },
        .seed = seed,
        .no_copying = no_copying,
        .matched = matched,
        .retry = retry,
    };
    return variant < CS_CHECKERS_VARIANTS && MAX(levels[0], levels[1]) < CS_CHECKERS_LEVELS &&
           !(computers[0] && computers[1]);
}

/* No game outlasts its array, since a move after the end is refused. */
static bool replay(GVariant *packed, CsCheckersGame *game)
{
    gsize size;
    const guint8 *squares = g_variant_get_fixed_array(packed, &size, 1);
    CsCheckersPosition position = game->start;

    for (gsize i = 0; i + 1 < size; i += 2) {
        CsCheckersMove move = cs_checkers_move(squares[i], squares[i + 1]);

        if (cs_checkers_is_over(&position) || !cs_checkers_is_legal(&position, move))
            return false;
        cs_checkers_play(&position, move);
        game->moves[game->move_count++] = move;
    }
    return cs_checkers_is_over(&position) != game->resigned;
}

static bool unpack_game(GVariant *packed, CsCheckersGame *game)
{
    g_autoptr(GVariant) moves = NULL;
    gboolean resigned;
    guint8 resigner;
    guint8 aid;

    g_variant_get(packed, GAME_FORMAT, &moves, &resigned, &resigner, &aid, &game->unknown);
    game->resigned = resigned;
    game->resigner = resigner;
    game->aid = aid;
    return resigner <= CS_CHECKERS_WHITE && aid < CS_CHECKERS_AIDS && replay(moves, game);
}

static bool unpack_mistakes(GVariant *packed, CsCheckersRecord *record)
{
    gsize count;
    const guint8 *moves = g_variant_get_fixed_array(packed, &count, 1);

    for (gsize i = 0; i < count; i++) {
        if (i == CS_CHECKERS_MAX_MISTAKES || !cs_checkers_can_be_mistake(record->game, moves[i]))
            return false;
        record->mistakes[record->mistake_count++] = moves[i];
    }
    return true;
}

CsCheckersRecord *cs_checkers_record_unpack(GVariant *packed)
{
    g_autoptr(CsCheckersRecord) record = g_new0(CsCheckersRecord, 1);
    g_autoptr(GVariant) packed_setup = NULL;
    g_autoptr(GVariant) game = NULL;
    g_autoptr(GVariant) mistakes = NULL;
    CsCheckersSetup setup;
    gboolean counts;
    gboolean sets_strength;
    gboolean reviewed;

    g_variant_get(packed, RECORD_FORMAT, &packed_setup, &game, &record->time, &counts,
                  &sets_strength, &reviewed, &mistakes);
    if (!unpack_setup(packed_setup, &setup) || record->time < 0 ||
        record->time > CS_CHECKERS_LATEST_TIME)
        return NULL;

    record->game = cs_checkers_game_new(&setup);
    if (!unpack_game(game, record->game) || !unpack_mistakes(mistakes, record))
        return NULL;
    record->game->shown = cs_checkers_game_turn_count(record->game);
    record->counts = counts;
    record->sets_strength = sets_strength;
    record->reviewed = reviewed;
    return g_steal_pointer(&record);
}
