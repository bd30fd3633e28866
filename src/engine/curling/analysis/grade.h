/* The few steps of difficulty that players are shown in place of the rating. */
#pragma once

typedef enum {
    CS_GRADE_EASY,
    CS_GRADE_MEDIUM,
    CS_GRADE_HARD,
    CS_GRADE_EXPERT,
} CsGrade;

enum {
    CS_GRADE_COUNT = 4,
};

/* The lowest rating that has the grade. With ideas of the usual weight, the grades begin at about
 * 20, 150 and 800 wasted throws. */
static inline int cs_grade_floor(CsGrade grade)
{
    static const int floors[CS_GRADE_COUNT] = { 0, 30, 50, 68 };

    return floors[grade];
}

static inline CsGrade cs_grade_of(int difficulty)
{
    CsGrade grade = CS_GRADE_EXPERT;

    while (grade > CS_GRADE_EASY && difficulty < cs_grade_floor(grade))
        grade--;
    return grade;
}
