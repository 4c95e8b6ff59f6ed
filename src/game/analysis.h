/* What there is to know about a puzzle's start. Hard puzzles take a while: use a worker thread. */
#pragma once

#include "logic/grade.h"
#include "solver/verdict.h"

typedef struct {
    NfVerdict verdict;
    NfGrid solution;     /* If there is one. */
    NfSuspects suspects; /* If there is none. */
    NfRating rating;     /* With the time, only after nf_analysis_rate(). */
    int expected_seconds;
} NfAnalysis;

/* The quick part. */
NfAnalysis nf_analyse(const NfPosition *start, const NfCancel *cancel);

/* The slow part. Without exactly one solution there is no rating. */
void nf_analysis_rate(NfAnalysis *analysis, const NfPosition *start, const NfCancel *cancel);
