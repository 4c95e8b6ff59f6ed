#include "jobs/worker.h"

#include <glib/gi18n.h>

typedef struct {
    NfWorker *worker; /* NULL once cancelled. Only the main thread looks at it. */
    const NfJobKind *kind;
    gpointer data;
    NfCancel cancel;
    GCancellable *cancellable;
} Job;

struct NfWorker {
    gpointer owner;
    NfBusyFunc busy;
    Job *job;
    guint busy_source;
    bool shown_busy;
};

static int jobs_under_way;

NfWorker *nf_worker_new(gpointer owner, NfBusyFunc busy)
{
    NfWorker *worker = g_new0(NfWorker, 1);
    worker->owner = owner;
    worker->busy = busy;
    return worker;
}

void nf_worker_free(NfWorker *worker)
{
    worker->shown_busy = false;
    nf_worker_cancel(worker);
    g_free(worker);
}

void nf_worker_cancel(NfWorker *worker)
{
    if (worker->job != NULL) {
        nf_cancel_request(&worker->job->cancel);
        g_cancellable_cancel(worker->job->cancellable);
        worker->job->worker = NULL;
        worker->job = NULL;
    }
    g_clear_handle_id(&worker->busy_source, g_source_remove);
    if (worker->shown_busy)
        worker->busy(worker->owner, NULL);
    worker->shown_busy = false;
}

static void show_busy(gpointer data)
{
    NfWorker *worker = data;
    worker->busy_source = 0;
    worker->shown_busy = true;
    worker->busy(worker->owner, _(worker->job->kind->busy_text));
}

static void run_job(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                    G_GNUC_UNUSED GCancellable *cancellable)
{
    Job *job = data;
    job->kind->run(job->data, &(NfStop){&job->cancel, job->cancellable});
    g_task_return_boolean(task, TRUE);
}

static void job_returned(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_task_propagate_boolean(G_TASK(result), NULL);
    Job *job = data;
    NfWorker *worker = job->worker;
    if (worker != NULL) {
        nf_worker_cancel(worker);
        job->kind->finish(worker->owner, job->data);
    }
    if (job->kind->clear != NULL)
        job->kind->clear(job->data);
    g_free(job->data);
    g_object_unref(job->cancellable);
    g_free(job);
    jobs_under_way--;
}

void nf_worker_start(NfWorker *worker, const NfJobKind *kind, gconstpointer data)
{
    nf_worker_cancel(worker);
    worker->job = g_new(Job, 1);
    *worker->job =
        (Job){worker, kind, g_memdup2(data, kind->size), .cancellable = g_cancellable_new()};
    if (kind->busy_text != NULL && worker->busy != NULL)
        worker->busy_source = g_timeout_add_once(NF_NOTICEABLE_MS, show_busy, worker);

    g_autoptr(GTask) task = g_task_new(NULL, NULL, job_returned, worker->job);
    g_task_set_task_data(task, worker->job, NULL);
    jobs_under_way++;
    g_task_run_in_thread(task, run_job);
}

bool nf_worker_is_running(const NfWorker *worker)
{
    return worker->job != NULL;
}

static void run_out(gpointer timer)
{
    *(guint *)timer = 0;
}

bool nf_workers_wait(guint limit_ms)
{
    guint timer = 0;
    timer = g_timeout_add_once(limit_ms, run_out, &timer);
    while (jobs_under_way > 0 && timer != 0)
        g_main_context_iteration(NULL, TRUE);
    g_clear_handle_id(&timer, g_source_remove);
    return jobs_under_way == 0;
}
