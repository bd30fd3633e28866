#include "config.h"

#include "formats/json.h"

#include "formats/json-scan.h"
#include "formats/sniff.h"
#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* JsonParser lets a repeated member replace the first in silence. That shows as an object with
 * fewer members than were announced for it. */
typedef struct {
    guint announced[CS_JSON_MAX_DEPTH + 1];
    int depth;
    GError *error;
} ParseWatch;

static void on_object_start(JsonParser *parser, ParseWatch *watch)
{
    watch->announced[++watch->depth] = 0;
}

static void on_object_end(JsonParser *parser, JsonObject *object, ParseWatch *watch)
{
    watch->depth--;
}

static void on_object_member(JsonParser *parser, JsonObject *object, const char *member,
                             ParseWatch *watch)
{
    if (++watch->announced[watch->depth] == json_object_get_size(object) || watch->error != NULL)
        return;

    g_autofree char *name = cs_text_excerpt(member, strlen(member));
    cs_fail(&watch->error, CS_FORMAT_ERROR_INVALID, _("“%s” is given twice"), name);
    cs_error_locate(&watch->error, NULL, 0, (int)json_parser_get_current_line(parser));
}

static void on_syntax_error(JsonParser *parser, const GError *cause, ParseWatch *watch)
{
    if (watch->error != NULL)
        return;
    cs_fail(&watch->error, CS_FORMAT_ERROR_INVALID,
            _("This is not valid JSON: a name, colon or bracket is missing or out of place"));
    cs_error_locate(&watch->error, NULL, 0, (int)json_parser_get_current_line(parser));
}

static JsonObject *build_tree(GBytes *text, GError **error)
{
    ParseWatch watch = { 0 };
    g_autoptr(JsonParser) parser = json_parser_new();
    const char *end;
    const char *start = cs_text_bounds(text, &end);

    g_signal_connect(parser, "object-start", G_CALLBACK(on_object_start), &watch);
    g_signal_connect(parser, "object-end", G_CALLBACK(on_object_end), &watch);
    g_signal_connect(parser, "object-member", G_CALLBACK(on_object_member), &watch);
    g_signal_connect(parser, "error", G_CALLBACK(on_syntax_error), &watch);
    if (!json_parser_load_from_data(parser, start, end - start, NULL))
        on_syntax_error(parser, NULL, &watch);
    if (watch.error != NULL) {
        g_propagate_error(error, watch.error);
        return NULL;
    }

    JsonNode *root = json_parser_get_root(parser);
    if (!JSON_NODE_HOLDS_OBJECT(root)) {
        cs_fail(error, CS_FORMAT_ERROR_INVALID,
                _("The JSON must be an object with a “format”, not a list"));
        return NULL;
    }
    return json_node_dup_object(root);
}

JsonObject *cs_json_parse(GBytes *bytes, GError **error)
{
    g_return_val_if_fail(bytes != NULL, NULL);

    if (!cs_check_file_size(g_bytes_get_size(bytes), error))
        return NULL;

    g_autoptr(GBytes) text = cs_text_decode(bytes, error);
    if (text == NULL || !cs_json_scan_check(text, error))
        return NULL;
    return build_tree(text, error);
}

static gboolean fail_other_format(const char *found, const char *wanted, GError **error)
{
    if (g_str_equal(found, CS_CHECKERS_FORMAT) && g_str_equal(wanted, CS_CURLING_FORMAT))
        return cs_fail(error, CS_FORMAT_ERROR_WRONG_KIND,
                       _("This is a checkers game, not a collection of curling puzzles"));
    if (g_str_equal(found, CS_CURLING_FORMAT) && g_str_equal(wanted, CS_CHECKERS_FORMAT))
        return cs_fail(error, CS_FORMAT_ERROR_WRONG_KIND,
                       _("This is a collection of curling puzzles, not a checkers game"));

    g_autofree char *excerpt = cs_text_excerpt(found, strlen(found));
    return cs_fail(error, CS_FORMAT_ERROR_WRONG_KIND, _("The format is “%s”, not “%s”"), excerpt,
                   wanted);
}

gboolean cs_json_check_format(JsonObject *root, const char *format, int newest_version,
                              GError **error)
{
    const char *found = "";
    gint64 version = 0;

    if (!cs_json_get_string(root, "format", CS_JSON_REQUIRED, &found, error))
        return FALSE;
    if (!g_str_equal(found, format))
        return fail_other_format(found, format, error);
    if (cs_json_get_int64(root, "version", CS_JSON_REQUIRED, 1, G_MAXINT64, &version, NULL) &&
        version > newest_version)
        return cs_fail(error, CS_FORMAT_ERROR_NEWER,
                       _("This file was made by a newer version of Cornerstone, which is needed "
                         "to open it"));
    return cs_json_get_int64(root, "version", CS_JSON_REQUIRED, 1, newest_version, &version, error);
}

/* Sets the node to NULL when an optional member is absent. */
static gboolean find_member(JsonObject *object, const char *member, CsJsonPresence presence,
                            JsonNode **node, GError **error)
{
    *node = json_object_get_member(object, member);
    if (*node != NULL && JSON_NODE_HOLDS_NULL(*node))
        *node = NULL;
    if (*node == NULL && presence == CS_JSON_REQUIRED)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("“%s” is missing"), member);
    return TRUE;
}

/* The complaint has one %s, for the member. */
static gboolean find_typed(JsonObject *object, const char *member, CsJsonPresence presence,
                           GType type, const char *complaint, JsonNode **node, GError **error)
{
    if (!find_member(object, member, presence, node, error))
        return FALSE;
    if (*node != NULL && json_node_get_value_type(*node) != type)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _(complaint), member);
    return TRUE;
}

gboolean cs_json_get_string(JsonObject *object, const char *member, CsJsonPresence presence,
                            const char **result, GError **error)
{
    JsonNode *node;

    if (!find_typed(object, member, presence, G_TYPE_STRING, N_("“%s” must be a text in quotes"),
                    &node, error))
        return FALSE;
    if (node != NULL)
        *result = json_node_get_string(node);
    return TRUE;
}

gboolean cs_json_get_boolean(JsonObject *object, const char *member, CsJsonPresence presence,
                             gboolean *result, GError **error)
{
    JsonNode *node;

    /* Translators: leave "true" and "false" as they are. */
    if (!find_typed(object, member, presence, G_TYPE_BOOLEAN, N_("“%s” must be true or false"),
                    &node, error))
        return FALSE;
    if (node != NULL)
        *result = json_node_get_boolean(node);
    return TRUE;
}

gboolean cs_json_get_array(JsonObject *object, const char *member, CsJsonPresence presence,
                           JsonArray **result, GError **error)
{
    JsonNode *node;

    if (!find_typed(object, member, presence, JSON_TYPE_ARRAY,
                    N_("“%s” must be a list in square brackets"), &node, error))
        return FALSE;
    if (node != NULL)
        *result = json_node_get_array(node);
    return TRUE;
}

gboolean cs_json_get_object(JsonObject *object, const char *member, CsJsonPresence presence,
                            JsonObject **result, GError **error)
{
    JsonNode *node;

    if (!find_typed(object, member, presence, JSON_TYPE_OBJECT,
                    N_("“%s” must be an object in braces"), &node, error))
        return FALSE;
    if (node != NULL)
        *result = json_node_get_object(node);
    return TRUE;
}

static gboolean read_integer(JsonNode *node, gint64 *value)
{
    /* Beyond this a double may have lost digits. */
    const double exact_limit = 0x1p53;
    GType type = json_node_get_value_type(node);

    if (type == G_TYPE_INT64) {
        *value = json_node_get_int(node);
        return TRUE;
    }
    if (type != G_TYPE_DOUBLE)
        return FALSE;

    double number = json_node_get_double(node);
    if (number <= -exact_limit || number >= exact_limit)
        return FALSE;
    *value = (gint64)number;
    return (double)*value == number;
}

gboolean cs_json_get_int64(JsonObject *object, const char *member, CsJsonPresence presence,
                           gint64 min, gint64 max, gint64 *result, GError **error)
{
    JsonNode *node;
    gint64 value;

    if (!find_member(object, member, presence, &node, error))
        return FALSE;
    if (node == NULL)
        return TRUE;
    if (!read_integer(node, &value) || value < min || value > max)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("“%s” must be a whole number from %lld to %lld"), member, (long long)min,
                       (long long)max);
    *result = value;
    return TRUE;
}

gboolean cs_json_get_int(JsonObject *object, const char *member, CsJsonPresence presence, int min,
                         int max, int *result, GError **error)
{
    gint64 value = G_MININT64;

    if (!cs_json_get_int64(object, member, presence, min, max, &value, error))
        return FALSE;
    if (value != G_MININT64)
        *result = (int)value;
    return TRUE;
}

const char *cs_json_string_at(JsonArray *array, guint index)
{
    JsonNode *node = json_array_get_element(array, index);

    return json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
}

JsonObject *cs_json_object_at(JsonArray *array, guint index)
{
    JsonNode *node = json_array_get_element(array, index);

    return JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

JsonObject *cs_json_new_root(const char *format, int version)
{
    JsonObject *root = json_object_new();

    json_object_set_string_member(root, "format", format);
    json_object_set_int_member(root, "version", version);
    return root;
}
