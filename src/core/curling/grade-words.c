#include "config.h"

#include "core/curling/grade-words.h"

#include <glib/gi18n.h>

const char *cs_grade_title(CsGrade grade)
{
    static const char *const titles[CS_GRADE_COUNT] = {
        /* Translators: this and the next three say how hard a puzzle is. */
        [CS_GRADE_EASY] = NC_("grade", "Easy"),
        [CS_GRADE_MEDIUM] = NC_("grade", "Medium"),
        [CS_GRADE_HARD] = NC_("grade", "Hard"),
        [CS_GRADE_EXPERT] = NC_("grade", "Expert"),
    };

    return g_dpgettext2(NULL, "grade", titles[grade]);
}
