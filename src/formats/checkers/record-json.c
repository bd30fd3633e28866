#include "config.h"

#include "formats/checkers/record-json.h"

#include "formats/checkers/game-json.h"
#include "formats/json.h"

#include <glib/gi18n.h>

/* The place of a person's move, which may be written as 2.0, or -1 if the node is anything else. */
static int persons_move(const CsCheckersGame *game, JsonNode *node)
{
    GType type = json_node_get_value_type(node);
    double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : -1;

    if (!(number >= 0 && number < game->move_count) || number != (int)number)
        return -1;
    return cs_checkers_can_be_mistake(game, (int)number) ? (int)number : -1;
}

static gboolean read_mistakes(JsonArray *mistakes, CsCheckersRecord *record, GError **error)
{
    for (guint i = 0; i < json_array_get_length(mistakes); i++) {
        int move = persons_move(record->game, json_array_get_element(mistakes, i));

        if (i == CS_CHECKERS_MAX_MISTAKES || move < 0)
            return cs_fail(
                error, CS_FORMAT_ERROR_INVALID,
                /* Translators: keep the quoted word, which is that of the file. */
                _("“mistakes” must list at most six of a person’s moves, counted from 0"));
        record->mistakes[record->mistake_count++] = move;
    }
    return TRUE;
}

static gboolean read_entry(JsonObject *root, CsCheckersRecord *record, GError **error)
{
    JsonObject *entry = NULL;
    JsonArray *mistakes = NULL;
    gboolean counts = TRUE;

    if (!cs_json_get_object(root, CS_CHECKERS_RECORD_MEMBER, CS_JSON_REQUIRED, &entry, error) ||
        !cs_json_get_int64(entry, "time", CS_JSON_REQUIRED, 0, CS_CHECKERS_LATEST_TIME,
                           &record->time, error) ||
        !cs_json_get_boolean(entry, "counts", CS_JSON_OPTIONAL, &counts, error) ||
        !cs_json_get_array(entry, "mistakes", CS_JSON_OPTIONAL, &mistakes, error))
        return FALSE;
    if (!cs_checkers_game_is_finished(record->game))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("The game is not finished"));

    record->game->shown = cs_checkers_game_turn_count(record->game);
    record->counts = counts;
    record->sets_strength = !json_object_has_member(entry, CS_CHECKERS_AID_MEMBER);
    record->reviewed = mistakes != NULL;
    if (counts)
        record->game->aid = CS_CHECKERS_UNAIDED;
    return cs_checkers_aid_read(entry, record->game, error) &&
           (mistakes == NULL || read_mistakes(mistakes, record, error));
}

CsCheckersRecord *cs_checkers_record_read(GBytes *bytes, const char *name, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    g_autoptr(CsCheckersRecord) record = g_new0(CsCheckersRecord, 1);
    g_autoptr(JsonObject) root = NULL;

    record->game = cs_checkers_game_parse(bytes, &root, error);
    if (record->game == NULL || !read_entry(root, record, error)) {
        cs_error_locate(error, name, 0, 0);
        return NULL;
    }
    return g_steal_pointer(&record);
}

GBytes *cs_checkers_record_write(const CsCheckersRecord *record, GError **error)
{
    g_return_val_if_fail(record != NULL, NULL);

    g_autoptr(JsonObject) root = cs_checkers_game_to_json(record->game);
    JsonObject *entry = json_object_new();

    json_object_set_int_member(entry, "time", CLAMP(record->time, 0, CS_CHECKERS_LATEST_TIME));
    json_object_set_boolean_member(entry, "counts", record->counts);
    if (!record->sets_strength)
        cs_checkers_aid_write(entry, record->game);
    if (record->reviewed) {
        JsonArray *mistakes = json_array_new();

        for (int i = 0; i < record->mistake_count; i++)
            json_array_add_int_element(mistakes, record->mistakes[i]);
        json_object_set_array_member(entry, "mistakes", mistakes);
    }
    json_object_set_object_member(root, CS_CHECKERS_RECORD_MEMBER, entry);
    return cs_json_write(root, record->game->unknown, error);
}
