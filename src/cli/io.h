/* Input, results and messages, the same for every command. All text is UTF-8. */
#pragma once

#include "formats/curling/reader.h"

#define CS_CLI_NAME "cornerstone-cli"

typedef enum {
    CS_EXIT_DONE = 0,
    CS_EXIT_FAILED = 1, /* bad input or a failed write */
    CS_EXIT_USAGE = 2,  /* or an order that can't be met */
    CS_EXIT_OUT_OF_TIME = 3,
    CS_EXIT_WRONG_PROGRAM = 4,
} CsExit;

/* One line on standard error, after the program's name. Control characters are spelled out. */
void cs_cli_message(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Shows the error's message, and returns CS_EXIT_FAILED. */
CsExit cs_cli_fail(const GError *error);

/* Shows each of an array of sentences. */
void cs_cli_warn(const GPtrArray *warnings);

/* Reads a file, or standard input for "-", and shows its warnings. Drafts are accepted. */
CsReading *cs_cli_read(const char *path, GError **error);

/* The puzzles of all the files, or of standard input if there are none. Drafts are refused. */
GPtrArray *cs_cli_read_complete(int count, char **paths, GError **error);

/* Buffered writes to standard output, from one thread at a time. They return FALSE once any has
 * failed, so that long work can stop; cs_cli_finish() says why. */
gboolean cs_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
gboolean cs_cli_write(const void *data, gsize size);
gboolean cs_cli_flush(void);

/* Fails if a file at this path would exist only inside the Flatpak's sandbox. */
gboolean cs_cli_check_output(const char *path, GError **error);

/* Saves safely to a file, or writes to standard output for "-". */
gboolean cs_cli_save(const char *path, GBytes *bytes, GError **error);

/* Closes standard output. Returns the status, or CS_EXIT_FAILED if any of it was not written. */
CsExit cs_cli_finish(CsExit status);
