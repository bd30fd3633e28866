/* Runs a program on some boards, and decides what, if anything, went wrong. */
#pragma once

#include "cli/check/execution.h"
#include "engine/curling/solving/solver.h"
#include "engine/curling/teaching/suite.h"
#include "formats/curling/writer.h"

/* Of several, the first in this list is told. */
typedef enum {
    CS_FAULT_NONE,
    CS_FAULT_FLOOD, /* of numbers, or after the answers; any other is stray text */
    CS_FAULT_MEMORY,
    CS_FAULT_TIME,
    CS_FAULT_CRASH,
    CS_FAULT_EXIT_STATUS,
    CS_FAULT_STRAY_TEXT,
    CS_FAULT_TOO_FEW_LINES,
    CS_FAULT_TOO_MANY_LINES,
    CS_FAULT_WRONG_ANSWER,
} CsFault;

typedef struct {
    CsFault fault;
    CsSuite run;
    CsExecution *execution;
    CsPath paths[CS_CONTEST_MAX_BOARDS];
    int right[CS_CONTEST_MAX_BOARDS];
    int given[CS_CONTEST_MAX_BOARDS];
    int answer_count; /* lines that are answers, up to the first that isn't */
    char *stray_line; /* that line, or NULL */
    int right_count;
    int wrong_count;
    int culprit; /* the first board with a wrong answer, or else the last board */
} CsVerdict;

/* Fails with a G_SPAWN_ERROR if the program can't be started. */
CsVerdict *cs_verdict_new(char **command, const CsSuite *run, CsSolver *solver, gint64 time_limit,
                          GError **error);
CsVerdict *cs_verdict_ref(CsVerdict *verdict);
void cs_verdict_unref(CsVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsVerdict, cs_verdict_unref)

/* Whether there is an answer to each board and nothing else, however the program ended. */
gboolean cs_verdict_answers_all(const CsVerdict *verdict);

/* Whether the program crashed, gave up, or was stopped for its time or memory. */
gboolean cs_verdict_is_cut_short(const CsVerdict *verdict);

/* A program's text as valid UTF-8, with no spaces at the ends of lines nor empty lines at the end.
 */
GStrv cs_split_lines(const GString *text);

static inline int cs_board_area(const CsBoard *board)
{
    return board->width * board->height;
}

CsCollection *cs_suite_to_collection(const CsSuite *suite);
GBytes *cs_suite_to_judge_text(const CsSuite *suite);
