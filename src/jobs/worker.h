/* Answers one question at a time off the main thread. A newer job cancels the older, and the result
 * of a cancelled job is dropped. Work that must not be dropped goes to an NfTaskQueue. */
#pragma once

#include "core/cancel.h"

#include <gio/gio.h>

/* The two ways in which a job hears that it has been cancelled. */
typedef struct {
    const NfCancel *cancel;    /* For the engine's loops. */
    GCancellable *cancellable; /* For reads and writes. */
} NfStop;

/* A job's data holds a copy of all that it reads, and receives its result. */
typedef struct {
    gsize size; /* Of the data. */
    void (*run)(gpointer data, const NfStop *stop);
    void (*finish)(gpointer owner, gpointer data); /* Back on the main thread. */
    GDestroyNotify clear;                          /* Frees what the data owns. May be NULL. */
    const char *busy_text; /* Untranslated. With none, the job is never shown as busy. */
} NfJobKind;

/* Called with a text once a job has run for a noticeable time, and with NULL when it is over. */
typedef void (*NfBusyFunc)(gpointer owner, const char *text);

#define NF_NOTICEABLE_MS 200

typedef struct NfWorker NfWorker;

NfWorker *nf_worker_new(gpointer owner, NfBusyFunc busy);

/* Cancels its job; the owner hears no more. */
void nf_worker_free(NfWorker *worker);

/* Copies the data, and takes over what that owns. */
void nf_worker_start(NfWorker *worker, const NfJobKind *kind, gconstpointer data);

void nf_worker_cancel(NfWorker *worker);

bool nf_worker_is_running(const NfWorker *worker);

/* Runs the main loop until every thread is back, and returns whether they were in time. No
 * cancellable gets a thread out of a system call on a stalled mount. */
bool nf_workers_wait(guint limit_ms);
