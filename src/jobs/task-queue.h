/* Work that the player has ordered, such as an import or a booklet. Tasks run off the main thread,
 * one after another, and only the player cancels one.
 *
 * It emits "changed" when a task ends, and now and then while one runs for a noticeable time. */
#pragma once

#include "jobs/worker.h"

typedef struct {
    NfJobKind job;
    /* Tells how far it has got. The task is running, so read only what is constant or atomic. */
    char *(*describe)(gconstpointer data);
} NfTaskKind;

#define NF_TYPE_TASK_QUEUE (nf_task_queue_get_type())
G_DECLARE_FINAL_TYPE(NfTaskQueue, nf_task_queue, NF, TASK_QUEUE, GObject)

/* The owner is the one that each task's `finish` is called with. */
NfTaskQueue *nf_task_queue_new(gpointer owner);

/* Copies the data, and takes over what that owns. */
void nf_task_queue_add(NfTaskQueue *self, const NfTaskKind *kind, gconstpointer data);

/* The running task and those that wait. */
guint nf_task_queue_length(NfTaskQueue *self);

/* How far the running task has got, or NULL if there is none. */
char *nf_task_queue_describe(NfTaskQueue *self);

/* The next task takes its place. */
void nf_task_queue_cancel_running(NfTaskQueue *self);

void nf_task_queue_cancel_all(NfTaskQueue *self);
