/* How long a person needs for a puzzle. docs/levels.md describes the model and how well it does. */
#pragma once

#include "logic/grade.h"

typedef struct {
    NfGrade grade; /* As nf_grade() gives it. */
    int seconds;
} NfAssessment;

/* For a puzzle with one solution. The same on every machine. */
NfAssessment nf_assess(const NfGrid *puzzle, const NfCancel *cancel);
