/* A game of the history in the form that its cache holds, which is quick to read. */
#pragma once

#include "core/checkers/record.h"

/* The setup, the game, and the rest of the record. */
#define CS_CHECKERS_PACKED_TYPE "((y(by)(by)ubbb)(aybyyms)xbbbay)"

/* Returns a floating reference. */
GVariant *cs_checkers_record_pack(const CsCheckersRecord *record);

/* NULL unless it is a finished game of legal moves. */
CsCheckersRecord *cs_checkers_record_unpack(GVariant *packed);
