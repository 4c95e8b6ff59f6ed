#include "app/learn/exercise-job.h"

#include "game/chance.h"

typedef struct {
    NfExerciseOrder order;
    NfExercise exercise;
} Job;

static void work_out(gpointer data, const NfStop *stop)
{
    Job *job = data;
    NfRandom random = nf_random_by_chance();
    job->exercise = job->order.is_example
                        ? nf_exercise_example(job->order.technique)
                        : nf_exercise_new(job->order.technique, &random, stop->cancel);
}

static void deliver(gpointer owner, gpointer data)
{
    Job *job = data;
    nf_exercise_clear(job->order.destination);
    *job->order.destination = job->exercise;
    job->exercise = (NfExercise){0};
    job->order.arrived(owner);
}

static void job_clear(gpointer data)
{
    nf_exercise_clear(&((Job *)data)->exercise);
}

void nf_exercise_job_start(NfWorker *worker, NfExerciseOrder order)
{
    static const NfJobKind kind = {sizeof(Job), work_out, deliver, job_clear};
    nf_worker_start(worker, &kind, &(Job){order});
}
