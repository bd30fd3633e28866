#include "formats/checkers/autosave.h"

#include "formats/checkers/game-json.h"
#include "formats/json.h"

static gboolean read_source(JsonObject *root, CsCheckersAutosave *autosave, GError **error)
{
    JsonObject *source = NULL;
    const char *uri = NULL;
    const char *etag = NULL;
    gboolean modified = TRUE;

    if (!cs_json_get_object(root, CS_CHECKERS_AUTOSAVE_MEMBER, CS_JSON_OPTIONAL, &source, error))
        return FALSE;
    if (source != NULL &&
        (!cs_json_get_string(source, "uri", CS_JSON_OPTIONAL, &uri, error) ||
         !cs_json_get_string(source, "etag", CS_JSON_OPTIONAL, &etag, error) ||
         !cs_json_get_boolean(source, "modified", CS_JSON_OPTIONAL, &modified, error)))
        return FALSE;

    autosave->uri = g_strdup(uri);
    autosave->etag = g_strdup(etag);
    autosave->modified = modified;

    /* Earlier versions noted no aid, but a game with no file was at least begun here. */
    if (source != NULL && uri == NULL)
        autosave->game->aid = CS_CHECKERS_UNAIDED;
    return source == NULL || cs_checkers_aid_read(source, autosave->game, error);
}

CsCheckersAutosave *cs_checkers_autosave_read(GBytes *bytes, const char *name, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    g_autoptr(CsCheckersAutosave) autosave = g_new0(CsCheckersAutosave, 1);
    g_autoptr(JsonObject) root = NULL;

    autosave->game = cs_checkers_game_parse(bytes, &root, error);
    if (autosave->game == NULL || !read_source(root, autosave, error)) {
        cs_error_locate(error, name, 0, 0);
        return NULL;
    }
    return g_steal_pointer(&autosave);
}

GBytes *cs_checkers_autosave_write(const CsCheckersAutosave *autosave, GError **error)
{
    g_return_val_if_fail(autosave != NULL, NULL);

    g_autoptr(JsonObject) root = cs_checkers_game_to_json(autosave->game);
    JsonObject *source = json_object_new();

    if (autosave->uri != NULL)
        json_object_set_string_member(source, "uri", autosave->uri);
    if (autosave->etag != NULL)
        json_object_set_string_member(source, "etag", autosave->etag);
    json_object_set_boolean_member(source, "modified", autosave->modified);
    cs_checkers_aid_write(source, autosave->game);
    json_object_set_object_member(root, CS_CHECKERS_AUTOSAVE_MEMBER, source);
    return cs_json_write(root, autosave->game->unknown, error);
}

void cs_checkers_autosave_free(CsCheckersAutosave *autosave)
{
    g_clear_pointer(&autosave->game, cs_checkers_game_free);
    g_free(autosave->uri);
    g_free(autosave->etag);
    g_free(autosave);
}
