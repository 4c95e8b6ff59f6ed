/* How long a person needs for a puzzle. docs/levels.md describes the model and how well it does. */
#pragma once

#include "logic/grade.h"

typedef struct {
    NfGrade grade; /* As nf_grade() gives it. */
    int seconds;
} NfAssessment;

/* For a puzzle with one solution. The same on every machine. */
NfAssessment nf_assess_from(const NfPosition *start, const NfCancel *cancel);

static inline NfAssessment nf_assess(const NfGrid *givens, const NfCancel *cancel)
{
    const NfPosition start = nf_position_start(givens, NULL);
    return nf_assess_from(&start, cancel);
}
