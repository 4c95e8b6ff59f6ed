/* Works out an exercise off the main thread, for a lesson or for practice. */
#pragma once

#include "game/practice.h"
#include "jobs/worker.h"

typedef struct {
    NfTechnique technique;
    bool is_example;         /* The lesson's own, rather than a new one. */
    NfExercise *destination; /* The owner's. It is replaced just before `arrived` is called. */
    void (*arrived)(gpointer owner);
} NfExerciseOrder;

void nf_exercise_job_start(NfWorker *worker, NfExerciseOrder order);
