#include "config.h"

#include "formats/checkers/game-json.h"

#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/result.h"
#include "formats/json.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    FIRST_VERSION = 1,
    VERSION = 2,
};

#define PERSON "person"

static const char *const side_names[] = { "black", "white" };

static const char *const aid_names[CS_CHECKERS_AIDS + 1] = { "none", "hint", "take-back", "file" };

static const char *const known_members[] = {
    "format",
    "version",
    "variant",
    "no_copying",
    "black",
    "white",
    "matched_level",
    "is_retry",
    "seed",
    "moves",
    "resigned",
    "shown",
    CS_CHECKERS_AUTOSAVE_MEMBER,
    CS_CHECKERS_RECORD_MEMBER,
    NULL,
};

static gboolean fail_choice(GError **error, const char *member, const char *value,
                            const char *choices)
{
    g_autofree char *excerpt = cs_text_excerpt(value, strlen(value));

    return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                   /* Translators: a name in a file, its wrong value, and a list of right ones. */
                   _("“%s” is “%s”, but must be one of these: %s"), member, excerpt, choices);
}

static gboolean read_variant(JsonObject *root, CsCheckersVariant *variant, GError **error)
{
    const char *name = NULL;

    if (!cs_json_get_string(root, "variant", CS_JSON_REQUIRED, &name, error))
        return FALSE;
    if (cs_checkers_variant_from_name(name, variant))
        return TRUE;

    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; i < CS_CHECKERS_VARIANTS; i++)
        g_string_append_printf(choices, "%s%s", i > 0 ? ", " : "", cs_checkers_variant_name(i));
    return fail_choice(error, "variant", name, choices->str);
}

static gboolean read_seat(JsonObject *root, const char *member, CsCheckersSeat *seat,
                          GError **error)
{
    JsonNode *node = json_object_get_member(root, member);
    const char *name = PERSON;
    int strength = 0;

    if (node != NULL && (json_node_get_value_type(node) == G_TYPE_INT64 ||
                         json_node_get_value_type(node) == G_TYPE_DOUBLE)) {
        seat->computer = cs_json_get_int(root, member, CS_JSON_REQUIRED, CS_CHECKERS_WEAKEST,
                                         CS_CHECKERS_EXPERT, &strength, error);
        seat->level = strength;
        return seat->computer;
    }
    if (!cs_json_get_string(root, member, CS_JSON_OPTIONAL, &name, error))
        return FALSE;
    seat->computer = cs_checkers_level_from_name(name, &seat->level);
    if (seat->computer || g_str_equal(name, PERSON))
        return TRUE;

    g_autoptr(GString) choices = g_string_new(PERSON);
    for (int i = 0; i < CS_CHECKERS_NAMED_LEVELS; i++)
        g_string_append_printf(choices, ", %s", cs_checkers_level_name(cs_checkers_named_level(i)));
    g_string_append_printf(choices, ", %d–%d", CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT);
    return fail_choice(error, member, name, choices->str);
}

static gboolean read_options(JsonObject *root, CsCheckersSetup *setup, GError **error)
{
    gboolean no_copying = FALSE;
    gboolean matched = FALSE;
    gboolean retry = FALSE;
    CsCheckersSeat computer = setup->seats[cs_checkers_computer_side(setup)];

    if (!cs_json_get_boolean(root, "no_copying", CS_JSON_OPTIONAL, &no_copying, error) ||
        !cs_json_get_boolean(root, "matched_level", CS_JSON_OPTIONAL, &matched, error) ||
        !cs_json_get_boolean(root, "is_retry", CS_JSON_OPTIONAL, &retry, error))
        return FALSE;
    setup->no_copying = no_copying && cs_checkers_rules(setup->variant)->offers_no_copying;
    setup->matched = matched && computer.computer && computer.level != CS_CHECKERS_SIMPLE;
    setup->retry = retry;
    return TRUE;
}

static gboolean read_setup(JsonObject *root, CsCheckersSetup *setup, GError **error)
{
    gint64 seed = 0;

    if (!read_variant(root, &setup->variant, error) ||
        !cs_json_get_int64(root, "seed", CS_JSON_OPTIONAL, 0, G_MAXUINT32, &seed, error))
        return FALSE;
    setup->seed = (guint32)seed;

    for (gsize side = 0; side < G_N_ELEMENTS(side_names); side++) {
        if (!read_seat(root, side_names[side], &setup->seats[side], error))
            return FALSE;
    }
    if (setup->seats[CS_CHECKERS_BLACK].computer && setup->seats[CS_CHECKERS_WHITE].computer)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       /* Translators: keep the three quoted words, which are those of the file. */
                       _("“black” or “white” must be “person”"));
    return read_options(root, setup, error);
}

static const char *move_fault(CsCheckersMoveError fault)
{
    switch (fault) {
    case CS_CHECKERS_MOVE_GAME_OVER:
        return _("the game was already over");
    case CS_CHECKERS_MOVE_NO_OWN_PIECE:
        return _("that side has no piece on the first square");
    case CS_CHECKERS_MOVE_UNREACHABLE:
        return _("the piece cannot reach the second square");
    case CS_CHECKERS_MOVE_CANNOT_PASS:
        return _("a side that has a move cannot pass");
    default:
        return _("a move is text with two squares, such as “c6c5”, or “0000” for a pass");
    }
}

static gboolean fail_move(GError **error, const CsCheckersPosition *position, const char *text,
                          CsCheckersMoveError fault)
{
    g_autofree char *excerpt = cs_text_excerpt(text, strlen(text));
    const char *format = cs_checkers_side_to_move(position) == CS_CHECKERS_BLACK
                             /* Translators: the move's number, the move, and what is wrong. */
                             ? _("Black’s move %d, “%s”, is not allowed: %s")
                             /* Translators: the move's number, the move, and what is wrong. */
                             : _("White’s move %d, “%s”, is not allowed: %s");

    return cs_fail(error, CS_FORMAT_ERROR_INVALID, format, cs_checkers_move_number(position),
                   excerpt, move_fault(fault));
}

static gboolean read_move(JsonArray *moves, guint index, const CsCheckersPosition *position,
                          CsCheckersMove *move, GError **error)
{
    const char *text = cs_json_string_at(moves, index);

    if (text == NULL) {
        g_autofree char *json = json_to_string(json_array_get_element(moves, index), FALSE);
        return fail_move(error, position, json, CS_CHECKERS_MOVE_MALFORMED);
    }

    CsCheckersMoveError fault = cs_checkers_read_move(position, text, move);
    return fault == CS_CHECKERS_MOVE_OK || fail_move(error, position, text, fault);
}

/* No game outlasts its array: a move after the end is refused. */
static gboolean read_moves(JsonObject *root, CsCheckersGame *game, GError **error)
{
    CsCheckersPosition position = game->start;
    JsonArray *moves = NULL;

    if (!cs_json_get_array(root, "moves", CS_JSON_REQUIRED, &moves, error))
        return FALSE;

    for (guint i = 0; i < json_array_get_length(moves); i++) {
        CsCheckersMove move = CS_CHECKERS_PASS;

        if (!read_move(moves, i, &position, &move, error))
            return FALSE;
        cs_checkers_play(&position, move);
        game->moves[game->move_count++] = move;
    }
    return TRUE;
}

static gboolean read_resignation(JsonObject *root, CsCheckersGame *game, GError **error)
{
    const char *name = NULL;

    if (!cs_json_get_string(root, "resigned", CS_JSON_OPTIONAL, &name, error))
        return FALSE;
    if (name == NULL)
        return TRUE;
    if (cs_checkers_game_is_finished(game))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("A side has resigned, but the game was already over"));

    for (gsize side = 0; side < G_N_ELEMENTS(side_names); side++) {
        if (g_str_equal(name, side_names[side])) {
            game->resigned = true;
            game->resigner = side;
            return TRUE;
        }
    }
    return fail_choice(error, "resigned", name, "black, white");
}

static CsCheckersGame *read_game(JsonObject *root, GError **error)
{
    CsCheckersSetup setup = { 0 };

    if (!cs_json_check_format(root, CS_CHECKERS_FORMAT, VERSION, error) ||
        !read_setup(root, &setup, error))
        return NULL;

    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&setup);
    if (!read_moves(root, game, error) || !read_resignation(root, game, error))
        return NULL;

    int turns = cs_checkers_game_turn_count(game);
    game->shown = turns;
    game->aid = CS_CHECKERS_AID_FILE;
    if (!cs_json_get_int(root, "shown", CS_JSON_OPTIONAL, 0, turns, &game->shown, error))
        return NULL;
    return g_steal_pointer(&game);
}

CsCheckersGame *cs_checkers_game_parse(GBytes *bytes, JsonObject **root, GError **error)
{
    g_autofree char *unknown = NULL;
    g_autoptr(JsonObject) tree = cs_json_parse(bytes, known_members, &unknown, error);
    CsCheckersGame *game = tree != NULL ? read_game(tree, error) : NULL;

    if (game != NULL) {
        game->unknown = g_steal_pointer(&unknown);
        *root = g_steal_pointer(&tree);
    }
    return game;
}

CsCheckersGame *cs_checkers_game_read(GBytes *bytes, const char *name, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    g_autoptr(JsonObject) root = NULL;
    CsCheckersGame *game = cs_checkers_game_parse(bytes, &root, error);

    if (game == NULL)
        cs_error_locate(error, name, 0, 0);
    return game;
}

static bool is_numbered(const CsCheckersSetup *setup, CsCheckersSeat seat)
{
    return seat.computer && (setup->matched || cs_checkers_level_name(seat.level) == NULL);
}

/* A reader of the first version would pass over "no_copying", and play by the wrong rules. */
static int version_for(const CsCheckersSetup *setup)
{
    return setup->no_copying || !cs_checkers_rules(setup->variant)->in_first_version ||
                   is_numbered(setup, setup->seats[cs_checkers_computer_side(setup)])
               ? VERSION
               : FIRST_VERSION;
}

static void write_flag(JsonObject *root, const char *member, bool flag)
{
    if (flag)
        json_object_set_boolean_member(root, member, TRUE);
}

JsonObject *cs_checkers_game_to_json(const CsCheckersGame *game)
{
    const CsCheckersSetup *setup = &game->setup;
    JsonObject *root = cs_json_new_root(CS_CHECKERS_FORMAT, version_for(setup));
    JsonArray *moves = json_array_new();

    json_object_set_string_member(root, "variant", cs_checkers_variant_name(setup->variant));
    write_flag(root, "no_copying", setup->no_copying);
    for (gsize side = 0; side < G_N_ELEMENTS(side_names); side++) {
        CsCheckersSeat seat = setup->seats[side];

        if (is_numbered(setup, seat))
            json_object_set_int_member(root, side_names[side], seat.level);
        else
            json_object_set_string_member(root, side_names[side],
                                          seat.computer ? cs_checkers_level_name(seat.level)
                                                        : PERSON);
    }
    write_flag(root, "matched_level", setup->matched);
    write_flag(root, "is_retry", setup->retry);
    json_object_set_int_member(root, "seed", game->setup.seed);

    for (int i = 0; i < game->move_count; i++)
        json_array_add_string_element(moves, cs_checkers_move_text(game->moves[i]).text);
    json_object_set_array_member(root, "moves", moves);

    if (game->resigned)
        json_object_set_string_member(root, "resigned", side_names[game->resigner]);
    if (game->shown != cs_checkers_game_turn_count(game))
        json_object_set_int_member(root, "shown", game->shown);
    return root;
}

GBytes *cs_checkers_game_write(const CsCheckersGame *game, GError **error)
{
    g_return_val_if_fail(game != NULL, NULL);

    g_autoptr(JsonObject) root = cs_checkers_game_to_json(game);
    return cs_json_write(root, game->unknown, error);
}

gboolean cs_checkers_aid_read(JsonObject *object, CsCheckersGame *game, GError **error)
{
    const char *name = aid_names[game->aid];

    if (!cs_json_get_string(object, CS_CHECKERS_AID_MEMBER, CS_JSON_OPTIONAL, &name, error))
        return FALSE;
    for (game->aid = 0; game->aid < CS_CHECKERS_AIDS; game->aid++) {
        if (g_str_equal(name, aid_names[game->aid]))
            return TRUE;
    }

    g_autofree char *choices = g_strjoinv(", ", (char **)aid_names);
    return fail_choice(error, CS_CHECKERS_AID_MEMBER, name, choices);
}

void cs_checkers_aid_write(JsonObject *object, const CsCheckersGame *game)
{
    json_object_set_string_member(object, CS_CHECKERS_AID_MEMBER, aid_names[game->aid]);
}
