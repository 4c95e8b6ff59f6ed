/* Runs one job at a time off the main thread. A newer job cancels the older, and the result of a
 * cancelled job is dropped. */
#pragma once

#include "core/cancel.h"

#include <gio/gio.h>

/* A job's data holds a copy of all that it reads, and receives its result. */
typedef struct {
    void (*run)(gpointer data, const NfCancel *cancel);
    void (*finish)(gpointer owner, gpointer data); /* Back on the main thread. */
    GDestroyNotify free;
    const char *busy_text; /* Untranslated. With none, the job is never shown as busy. */
} NfJobKind;

/* Called with a text once a job has run for 200 ms, and with NULL when that job is over. */
typedef void (*NfBusyFunc)(gpointer owner, const char *text);

typedef struct NfWorker NfWorker;

NfWorker *nf_worker_new(gpointer owner, NfBusyFunc busy);

/* Cancels its job; the owner hears no more. */
void nf_worker_free(NfWorker *worker);

/* Takes over the data. */
void nf_worker_start(NfWorker *worker, const NfJobKind *kind, gpointer data);

void nf_worker_cancel(NfWorker *worker);

bool nf_worker_is_running(const NfWorker *worker);

/* Runs the main loop until every thread is back, for a clean exit. */
void nf_workers_wait(void);
