/* A textbook search told in the user's language. */
#pragma once

#include "model/curling/watch/watch.h"

/* With the locale's separators of thousands. */
char *cs_watch_spell_count(guint64 count);

/* What the step did and, if it ends a branch, why. */
char *cs_watch_describe_step(CsWatch *watch);

char *cs_watch_describe_best(const CsMoment *moment);

/* The positions met, and how many of them wait in the queue. */
char *cs_watch_describe_tally(CsWatch *watch);

char *cs_watch_describe_pace(double pace);

/* What the method keeps its positions in. */
const char *cs_watch_name_positions(CsMethod method);

const char *cs_watch_name_direction(CsDirection direction);
const char *cs_watch_spell_direction(CsDirection direction); /* as an arrow */
char *cs_watch_spell_path(const CsPath *path);               /* as arrows */

/* In a word or two. `is_current` is whether the search is at or below the branch. */
const char *cs_watch_name_branch(const CsBranch *branch, gboolean is_current);
