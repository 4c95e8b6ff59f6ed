/* Looks a game up in the store, on a worker. */
#pragma once

#include "jobs/worker.h"
#include "store/store.h"

/* Runs on the worker. */
typedef NfRecord *(*NfFindGameFunc)(const NfSnapshot *store, GCancellable *cancellable,
                                    GError **error);

/* Both last for the call, and both are NULL if there is simply no such game. */
typedef void (*NfGameFoundFunc)(gpointer owner, const NfRecord *game, const GError *error);

void nf_game_job_find(NfWorker *worker, NfStore *store, NfFindGameFunc find, NfGameFoundFunc found);

/* Opens the game of this id. If there is none, the result is `fallback`, which may be NULL. */
void nf_game_job_open(NfWorker *worker, NfStore *store, const char *id, const NfRecord *fallback,
                      NfGameFoundFunc found);

/* The result is the game in progress that this new one is an earlier state of, or else itself. */
void nf_game_job_resume_or_begin(NfWorker *worker, NfStore *store, const NfRecord *game,
                                 NfGameFoundFunc found);
