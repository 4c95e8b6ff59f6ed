/* Shows how far a queue's running task has got, with a button that cancels it. It is visible only
 * while a task takes a noticeable time. */
#pragma once

#include "jobs/task-queue.h"

#include <adwaita.h>

#define NF_TYPE_TASK_ROW (nf_task_row_get_type())
G_DECLARE_FINAL_TYPE(NfTaskRow, nf_task_row, NF, TASK_ROW, AdwBin)

GtkWidget *nf_task_row_new(NfTaskQueue *queue);
