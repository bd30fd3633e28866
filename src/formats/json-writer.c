#include "formats/json-writer.h"

#include "formats/json-scan.h"
#include "formats/text.h"

#include <float.h>
#include <string.h>

void cs_json_writer_init(CsJsonWriter *writer)
{
    *writer = (CsJsonWriter){ .text = g_string_new(NULL) };
}

void cs_json_writer_clear(CsJsonWriter *writer)
{
    if (writer->text != NULL)
        g_string_free(g_steal_pointer(&writer->text), TRUE);
}

static void append_escape(GString *text, char c)
{
    if (c == '\n')
        g_string_append(text, "\\n");
    else if (c == '\r')
        g_string_append(text, "\\r");
    else if (c == '\t')
        g_string_append(text, "\\t");
    else if (c == '"' || c == '\\')
        g_string_append_printf(text, "\\%c", c);
    else
        g_string_append_printf(text, "\\u%04x", (unsigned)c);
}

static void append_quoted(GString *text, const char *string)
{
    g_string_append_c(text, '"');
    for (; *string != '\0'; string++) {
        if ((guint8)*string < ' ' || *string == '"' || *string == '\\')
            append_escape(text, *string);
        else
            g_string_append_c(text, *string);
    }
    g_string_append_c(text, '"');
}

/* 0.1 stays 0.1, and 2.0 stays a number with a fraction. */
static void append_double(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(digits, sizeof digits, "%." G_STRINGIFY(DBL_DIG) "g", value);
    if (g_ascii_strtod(digits, NULL) != value)
        g_ascii_dtostr(digits, sizeof digits, value);
    g_string_append(text, digits);
    if (strpbrk(digits, ".e") == NULL)
        g_string_append(text, ".0");
}

static void break_line(CsJsonWriter *writer)
{
    g_string_append_c(writer->text, '\n');
    for (int level = 0; level < writer->depth; level++)
        g_string_append_len(writer->text, "  ", 2);
}

static void begin_item(CsJsonWriter *writer, const char *name)
{
    if (writer->has_items)
        g_string_append_c(writer->text, ',');
    if (writer->depth > 0)
        break_line(writer);
    if (name != NULL) {
        append_quoted(writer->text, name);
        g_string_append(writer->text, ": ");
    }
    writer->has_items = TRUE;
}

void cs_json_writer_open(CsJsonWriter *writer, const char *name, char bracket)
{
    begin_item(writer, name);
    g_string_append_c(writer->text, bracket);
    writer->depth++;
    writer->has_items = FALSE;
}

void cs_json_writer_close(CsJsonWriter *writer, char bracket)
{
    writer->depth--;
    if (writer->has_items)
        break_line(writer);
    g_string_append_c(writer->text, bracket);
    writer->has_items = TRUE;
}

void cs_json_writer_add_int(CsJsonWriter *writer, const char *name, gint64 value)
{
    begin_item(writer, name);
    g_string_append_printf(writer->text, "%" G_GINT64_FORMAT, value);
}

void cs_json_writer_add_string(CsJsonWriter *writer, const char *name, const char *value)
{
    if (value == NULL)
        return;
    begin_item(writer, name);
    append_quoted(writer->text, value);
}

static void add_scalar(CsJsonWriter *writer, const char *name, JsonNode *node)
{
    GType type = json_node_get_value_type(node);

    if (type == G_TYPE_INT64) {
        cs_json_writer_add_int(writer, name, json_node_get_int(node));
        return;
    }

    begin_item(writer, name);
    if (type == G_TYPE_STRING && json_node_get_string(node) != NULL)
        append_quoted(writer->text, json_node_get_string(node));
    else if (type == G_TYPE_DOUBLE)
        append_double(writer->text, json_node_get_double(node));
    else if (type == G_TYPE_BOOLEAN)
        g_string_append(writer->text, json_node_get_boolean(node) ? "true" : "false");
    else
        g_string_append(writer->text, "null");
}

static void add_node(CsJsonWriter *writer, const char *name, JsonNode *node)
{
    /* Indentation can swell a file sixtyfold. Past the limit it will be refused anyway. */
    if (writer->text->len > CS_MAX_FILE_SIZE)
        return;

    if (JSON_NODE_HOLDS_OBJECT(node)) {
        cs_json_writer_open(writer, name, '{');
        cs_json_writer_add_members(writer, json_node_get_object(node), NULL);
        cs_json_writer_close(writer, '}');
    } else if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *array = json_node_get_array(node);

        cs_json_writer_open(writer, name, '[');
        for (guint i = 0; i < json_array_get_length(array); i++)
            add_node(writer, NULL, json_array_get_element(array, i));
        cs_json_writer_close(writer, ']');
    } else {
        add_scalar(writer, name, node);
    }
}

void cs_json_writer_add_members(CsJsonWriter *writer, JsonObject *members,
                                const char *const *except)
{
    g_autoptr(GList) names = members != NULL ? json_object_get_members(members) : NULL;

    for (const GList *name = names; name != NULL; name = name->next) {
        if (except == NULL || !g_strv_contains(except, name->data))
            add_node(writer, name->data, json_object_get_member(members, name->data));
    }
}

GBytes *cs_json_writer_finish(CsJsonWriter *writer, GError **error)
{
    g_string_append_c(writer->text, '\n');

    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&writer->text));
    if (!cs_check_file_size(g_bytes_get_size(bytes), error))
        return NULL;

    g_autoptr(GBytes) text = cs_text_decode(bytes, error);
    if (text == NULL || !cs_json_scan_check(text, error))
        return NULL;
    return g_steal_pointer(&bytes);
}

GBytes *cs_json_write(JsonObject *root, GError **error)
{
    g_return_val_if_fail(root != NULL, NULL);

    g_auto(CsJsonWriter) writer;
    cs_json_writer_init(&writer);
    cs_json_writer_open(&writer, NULL, '{');
    cs_json_writer_add_members(&writer, root, NULL);
    cs_json_writer_close(&writer, '}');
    return cs_json_writer_finish(&writer, error);
}
