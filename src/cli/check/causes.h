#pragma once

#include "engine/curling/teaching/cause.h"

/* For --json, where it stays the same from release to release. NULL if the cause is unknown. */
const char *cs_cause_get_name(CsCause cause);

/* What a program does wrong, in the user's language. NULL if the cause is unknown. */
char *cs_cause_describe(CsCause cause);
