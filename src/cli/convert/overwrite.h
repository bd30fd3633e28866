/* Whether a conversion may replace its output unasked. That may have been meant as an input: in
 * `convert *.curling`, the output has been forgotten. */
#pragma once

#include "core/curling/collection.h"

typedef enum {
    CS_OUTPUT_COLLECTION,
    CS_OUTPUT_JUDGE_TEXT,
    CS_OUTPUT_PAGE,
    CS_OUTPUT_PICTURE,
} CsOutputKind;

typedef struct {
    char **inputs;
    const GPtrArray *readings; /* a CsReading for each input */
    const char *output;
    CsOutputKind kind;
    CsCollection *written;
} CsConversion;

/* FALSE, with a message, if a board or a text that exists only in the output would be lost. */
gboolean cs_cli_may_overwrite(const CsConversion *conversion);
