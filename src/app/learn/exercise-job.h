/* Works out an exercise off the main thread, for a lesson or for practice. */
#pragma once

#include "app/worker.h"
#include "game/practice.h"

typedef struct {
    NfTechnique technique;
    bool is_example;         /* The lesson's own, rather than a new one. */
    NfExercise *destination; /* The owner's. It is replaced just before `arrived` is called. */
    void (*arrived)(gpointer owner);
} NfExerciseOrder;

void nf_exercise_job_start(NfWorker *worker, NfExerciseOrder order);
