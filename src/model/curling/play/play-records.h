/* The player's records, kept in a file apart from the user's own. */
#pragma once

#include "core/curling/records.h"

#include <gio/gio.h>

/* Signals: "improved" when a better result is made or may have been read, "read" when the file has
 * brought any news, and "failed" (const char *message) when a result can't be stored. */
#define CS_TYPE_PLAY_RECORDS (cs_play_records_get_type())
G_DECLARE_FINAL_TYPE(CsPlayRecords, cs_play_records, CS, PLAY_RECORDS, GObject)

/* The file is read in the background, and again before each write, since another login may
 * share it. One that can't be read is never overwritten. */
CsPlayRecords *cs_play_records_new(GFile *file);

const CsRecords *cs_play_records_peek(CsPlayRecords *self);

/* Its throws are 0 if the board has never been solved. */
CsRecord cs_play_records_lookup(CsPlayRecords *self, const CsBoard *board);

/* A word or two for a list of puzzles; NULL if the board hasn't been played. */
const char *cs_play_records_describe(CsPlayRecords *self, const CsBoard *board);

/* Keeps the result, and writes it at once, if it improves on what is known. */
void cs_play_records_add(CsPlayRecords *self, const CsBoard *board, CsRecord record);

/* A puzzle has just been solved. */
void cs_play_records_note_day(CsPlayRecords *self);

/* Help spoils a board for a star until the next day. */
void cs_play_records_note_help(CsPlayRecords *self, const CsBoard *board);
gboolean cs_play_records_had_help(CsPlayRecords *self, const CsBoard *board);

/* The game that was left on the board, which has no throws if there is none. */
CsAttempt cs_play_records_get_attempt(CsPlayRecords *self, const CsBoard *board);
void cs_play_records_keep_attempt(CsPlayRecords *self, const CsBoard *board, CsAttempt attempt);

/* Where Continue leads. */
void cs_play_records_note_playing(CsPlayRecords *self, GFile *file, guint position);
