/* What fuzz targets share. A warning or a critical from GLib counts as a crash. */
#pragma once

#include "formats/curling/reader.h"

#include <stdint.h>

/* Each target defines this, and returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv);

/* A refusal must come with a message that can be shown. */
void cs_fuzz_check_error(const GError *error);

/* Reads puzzles, and checks that what each writer makes of them reads back the same. */
void cs_fuzz_puzzles(const uint8_t *data, size_t size);
