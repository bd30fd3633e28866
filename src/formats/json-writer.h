/* Writes indented JSON piece by piece, so that a large file needs no tree. JsonGenerator won't do:
 * it leaves U+001F unescaped, and takes references to a tree that other threads may be using. */
#pragma once

#include "formats/json.h"

typedef struct {
    GString *text;
    int depth;
    gboolean has_items; /* whether the innermost open object or array has any yet */
} CsJsonWriter;

void cs_json_writer_init(CsJsonWriter *writer);
void cs_json_writer_clear(CsJsonWriter *writer);

/* The name is NULL for the outermost value and for an array's elements. */
void cs_json_writer_open(CsJsonWriter *writer, const char *name, char bracket);
void cs_json_writer_close(CsJsonWriter *writer, char bracket);
void cs_json_writer_add_int(CsJsonWriter *writer, const char *name, gint64 value);

/* A value of NULL adds nothing. */
void cs_json_writer_add_string(CsJsonWriter *writer, const char *name, const char *value);

/* Adds the members, which may be NULL, to the open object, but for those in the NULL-terminated
 * list, which may be NULL too. */
void cs_json_writer_add_members(CsJsonWriter *writer, JsonObject *members,
                                const char *const *except);

/* Takes the text. Fails if cs_json_parse() would refuse it. */
GBytes *cs_json_writer_finish(CsJsonWriter *writer, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsJsonWriter, cs_json_writer_clear)
