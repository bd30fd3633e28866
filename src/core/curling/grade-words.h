#pragma once

#include "engine/curling/analysis/grade.h"

/* Such as "Easy". */
const char *cs_grade_title(CsGrade grade);
