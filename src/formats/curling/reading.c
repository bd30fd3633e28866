#include "formats/curling/reading.h"

#include "formats/curling/text/cells.h"

CsReading *cs_reading_new(CsSourceKind kind, const char *name)
{
    CsReading *reading = g_new0(CsReading, 1);

    reading->collection = cs_collection_new();
    reading->kind = kind;
    reading->warnings = g_ptr_array_new_with_free_func(g_free);
    reading->name = g_strdup(name);
    return reading;
}

void cs_reading_free(CsReading *reading)
{
    g_clear_pointer(&reading->collection, cs_collection_free);
    g_clear_pointer(&reading->warnings, g_ptr_array_unref);
    g_free(reading->name);
    g_free(reading);
}

void cs_reading_add(CsReading *reading, CsPuzzle *puzzle, const char *text, const char *position)
{
    g_ptr_array_add(reading->collection->puzzles, puzzle);
    if (reading->first_draft == 0 && !cs_board_is_complete(&puzzle->board)) {
        reading->first_draft = (int)reading->collection->puzzles->len;
        reading->first_draft_line = cs_text_line_at(text, position);
    }
}

void cs_reading_warn(CsReading *reading, int line, const char *sentence)
{
    g_autoptr(GError) warning =
        g_error_new_literal(CS_FORMAT_ERROR, CS_FORMAT_ERROR_INVALID, sentence);

    cs_error_locate(&warning, reading->name, 0, line);
    g_ptr_array_add(reading->warnings, g_strdup(warning->message));
}

gboolean cs_reading_check_complete(const CsReading *reading, GError **error)
{
    g_return_val_if_fail(reading != NULL && reading->collection != NULL, FALSE);

    if (reading->first_draft == 0)
        return TRUE;

    const CsPuzzle *draft = reading->collection->puzzles->pdata[reading->first_draft - 1];
    cs_check_board_complete(&draft->board, error);
    cs_error_locate(error, reading->name, reading->first_draft, reading->first_draft_line);
    return FALSE;
}
