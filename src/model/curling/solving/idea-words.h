/* A solution's ideas, in a designer's words. Each result is a new string, or NULL for no ideas. */
#pragma once

#include "engine/curling/analysis/ideas.h"

/* Such as "Throw 2 clears the way for throw 6, and a decoy tempts at throw 4". */
char *cs_ideas_summarize(CsKeyIdeas key);

/* Such as "throws 2, 5". */
char *cs_ideas_list_throws(const CsIdeas *ideas, CsIdeaKind kind);

/* Such as "cleared by throw 2 for throw 6". */
char *cs_ideas_describe_cell(const CsIdeas *ideas, CsPoint point);
