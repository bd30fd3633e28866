#include "formats/curling/draft.h"

#include "formats/curling/reader.h"
#include "formats/curling/writer.h"
#include "formats/json.h"

#define DRAFT_MEMBER "cornerstone-draft"

enum {
    DRAFT_VERSION = 1,
};

CsDraft *cs_draft_new(CsCollection *collection)
{
    CsDraft *draft = g_new0(CsDraft, 1);

    draft->collection = collection;
    return draft;
}

void cs_draft_free(CsDraft *draft)
{
    cs_collection_free(draft->collection);
    g_free(draft->uri);
    g_free(draft->etag);
    g_free(draft);
}

/* Parts a draft's own member from those of its collection. */
static JsonObject *take_own_member(const CsCollection *collection, char **others, GError **error)
{
    static const char *const own[] = { DRAFT_MEMBER, NULL };

    return cs_json_read(cs_span_of_string(collection->unknown ? collection->unknown : "{}"), own,
                        others, error);
}

GBytes *cs_draft_write(const CsDraft *draft, GError **error)
{
    g_autofree char *others = NULL;
    g_autoptr(JsonObject) stale = take_own_member(draft->collection, &others, NULL);
    g_autoptr(JsonObject) own = json_object_new();
    JsonObject *state = cs_json_new_root(DRAFT_MEMBER, DRAFT_VERSION);
    CsCollection collection = *draft->collection;

    json_object_set_boolean_member(state, "modified", draft->modified);
    json_object_set_int_member(state, "current", draft->current);
    json_object_set_boolean_member(state, "imported", draft->imported);
    json_object_set_boolean_member(state, "received", draft->received);
    if (draft->uri != NULL)
        json_object_set_string_member(state, "uri", draft->uri);
    if (draft->etag != NULL)
        json_object_set_string_member(state, "etag", draft->etag);
    json_object_set_object_member(own, DRAFT_MEMBER, state);

    g_autoptr(GBytes) json = cs_json_write(own, others, error);
    if (json == NULL)
        return NULL;

    CsSpan members = cs_span_of_bytes(json);
    g_autofree char *unknown = g_strndup(members.start, cs_span_length(members));
    collection.unknown = unknown;
    return cs_write_collection(&collection, NULL, error);
}

static gboolean read_state(CsDraft *draft, JsonObject *members, GError **error)
{
    JsonObject *state = NULL;
    const char *uri = NULL;
    const char *etag = NULL;

    if (!cs_json_get_object(members, DRAFT_MEMBER, CS_JSON_REQUIRED, &state, error) ||
        !cs_json_check_format(state, DRAFT_MEMBER, DRAFT_VERSION, error) ||
        !cs_json_get_boolean(state, "modified", CS_JSON_REQUIRED, &draft->modified, error) ||
        !cs_json_get_int(state, "current", CS_JSON_OPTIONAL, 0, CS_MAX_PUZZLES, &draft->current,
                         error) ||
        !cs_json_get_boolean(state, "imported", CS_JSON_OPTIONAL, &draft->imported, error) ||
        !cs_json_get_boolean(state, "received", CS_JSON_OPTIONAL, &draft->received, error) ||
        !cs_json_get_string(state, "uri", CS_JSON_OPTIONAL, &uri, error) ||
        !cs_json_get_string(state, "etag", CS_JSON_OPTIONAL, &etag, error))
        return FALSE;

    draft->uri = g_strdup(uri);
    draft->etag = g_strdup(etag);
    return TRUE;
}

CsDraft *cs_draft_read(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(CsReading) reading = cs_read_puzzles(bytes, name, NULL, error);

    if (reading == NULL)
        return NULL;

    g_autoptr(CsDraft) draft = cs_draft_new(g_steal_pointer(&reading->collection));
    CsCollection *collection = draft->collection;
    char *others;
    g_autoptr(JsonObject) members = take_own_member(collection, &others, error);

    g_free(collection->unknown);
    collection->unknown = others;
    if (members == NULL || !read_state(draft, members, error)) {
        cs_error_locate(error, name, 0, 0);
        return NULL;
    }
    return g_steal_pointer(&draft);
}
