/* What the checker tells a student, or a teacher's script. */
#pragma once

#include "cli/check/inquiry.h"

void cs_report_print(const CsFindings *findings, gint64 time_limit);
void cs_report_print_json(const CsFindings *findings);

/* The boards of a run that failed, with the answers in the notes of the one to look at. */
GBytes *cs_report_write_collection(const CsVerdict *verdict, GError **error);
