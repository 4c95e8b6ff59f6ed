/* Closing the window without losing anything unasked: tasks under way, or a game that is not saved.
 */
#pragma once

#include "app/notices/notices.h"
#include "store/store.h"

#define NF_TASK_QUEUES 2

/* All of it belongs to the window. */
typedef struct {
    GtkWindow *window;
    NfStore *store;
    NfNotices *notices;
    NfTaskQueue *queues[NF_TASK_QUEUES];

    /* The alerts that await an answer. The caller leaves them NULL. */
    GObject *about_tasks;
    GObject *about_saving;
} NfUnfinished;

void nf_guard_closing(const NfUnfinished *unfinished);
