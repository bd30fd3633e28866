/* Finds the known mistake that gives every one of a program's answers. To fit the answers at hand
 * isn't enough, since among so many mistakes some fit by chance: it must also foretell the answers
 * to new boards, which are chosen to refute it and to tell it from its rivals. */
#pragma once

#include "engine/curling/teaching/cause.h"
#include "engine/curling/teaching/suite.h"

typedef struct CsDiagnosis CsDiagnosis;

/* `wrong_answer` is any that the program has given. */
CsDiagnosis *cs_diagnosis_new(int wrong_answer);
void cs_diagnosis_free(CsDiagnosis *self);

/* One run of the program, with an answer to each board. It is quickest to begin with a run that
 * has a wrong answer to a small board. */
void cs_diagnosis_observe(CsDiagnosis *self, const CsSuite *run, const int *right,
                          const int *given);

/* The boards to try the program on next, or false if there is no more to learn. */
bool cs_diagnosis_ask(CsDiagnosis *self, CsSuite *probes);

/* Unknown until it has no more to ask. Of causes that no board tells apart, it is the simplest. */
CsCause cs_diagnosis_get_cause(const CsDiagnosis *self);
