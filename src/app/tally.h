/* Reads the log of results and adds it up, off the main thread. */
#pragma once

#include "app/worker.h"
#include "store/statistics.h"

typedef struct {
    GArray *results;
    NfStatistics statistics;
} NfTally;

typedef void (*NfTallyFunc)(gpointer owner, const NfTally *tally);

void nf_tally_start(NfWorker *worker, const char *folder, NfTallyFunc done);
