/* The analysis of some givens on a worker: first the verdict, then the slower rating. */
#pragma once

#include "app/worker.h"
#include "game/analysis.h"

typedef struct NfStudy NfStudy;
typedef void (*NfStudyFunc)(gpointer owner, const NfStudy *study);

struct NfStudy {
    NfGrid givens;
    NfStudyFunc judged;
    NfStudyFunc rated; /* Only for a puzzle with one solution. NULL saves the work. */
    NfAnalysis analysis;
    NfWorker *worker;
};

/* The caller fills in the givens and the callbacks. */
void nf_study_start(NfWorker *worker, NfStudy study);
