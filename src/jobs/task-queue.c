#include "jobs/task-queue.h"

#include "jobs/signals.h"

typedef struct {
    const NfTaskKind *kind;
    gpointer data;
} Task;

struct _NfTaskQueue {
    GObject parent_instance;
    gpointer owner;
    NfWorker *worker;
    Task running; /* Its data belongs to the worker. */
    GQueue waiting;
    guint report_source;
};

G_DEFINE_FINAL_TYPE(NfTaskQueue, nf_task_queue, G_TYPE_OBJECT)

static guint changed_signal;

static void task_clear(gpointer data)
{
    const Task *task = data;
    if (task->kind->job.clear != NULL)
        task->kind->job.clear(task->data);
    g_free(task->data);
}

static void task_free(gpointer task)
{
    task_clear(task);
    g_free(task);
}

static void run_task(gpointer data, const NfStop *stop)
{
    const Task *task = data;
    task->kind->job.run(task->data, stop);
}

static gboolean report(gpointer queue)
{
    g_signal_emit(queue, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

static void task_done(gpointer queue, gpointer data);

static void start_next(NfTaskQueue *self)
{
    static const NfJobKind kind = {sizeof(Task), run_task, task_done, task_clear};
    g_autofree Task *next = g_queue_pop_head(&self->waiting);
    g_clear_handle_id(&self->report_source, g_source_remove);
    if (next == NULL)
        return;
    self->running = *next;
    self->report_source = g_timeout_add(NF_NOTICEABLE_MS, report, self);
    nf_worker_start(self->worker, &kind, next);
}

static void task_done(gpointer queue, gpointer data)
{
    g_autoptr(NfTaskQueue) self = g_object_ref(queue);
    const Task *task = data;
    start_next(self);
    task->kind->job.finish(self->owner, task->data);
    report(self);
}

NfTaskQueue *nf_task_queue_new(gpointer owner)
{
    NfTaskQueue *self = g_object_new(NF_TYPE_TASK_QUEUE, NULL);
    self->owner = owner;
    return self;
}

void nf_task_queue_add(NfTaskQueue *self, const NfTaskKind *kind, gconstpointer data)
{
    const Task task = {kind, g_memdup2(data, kind->job.size)};
    g_queue_push_tail(&self->waiting, g_memdup2(&task, sizeof task));
    if (!nf_worker_is_running(self->worker))
        start_next(self);
}

guint nf_task_queue_length(NfTaskQueue *self)
{
    return self->waiting.length + nf_worker_is_running(self->worker);
}

char *nf_task_queue_describe(NfTaskQueue *self)
{
    return nf_worker_is_running(self->worker) ? self->running.kind->describe(self->running.data)
                                              : NULL;
}

void nf_task_queue_cancel_running(NfTaskQueue *self)
{
    nf_worker_cancel(self->worker);
    start_next(self);
    report(self);
}

void nf_task_queue_cancel_all(NfTaskQueue *self)
{
    g_queue_clear_full(&self->waiting, task_free);
    nf_task_queue_cancel_running(self);
}

static void nf_task_queue_finalize(GObject *object)
{
    NfTaskQueue *self = NF_TASK_QUEUE(object);
    g_clear_handle_id(&self->report_source, g_source_remove);
    g_queue_clear_full(&self->waiting, task_free);
    nf_worker_free(self->worker);
    G_OBJECT_CLASS(nf_task_queue_parent_class)->finalize(object);
}

static void nf_task_queue_class_init(NfTaskQueueClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_task_queue_finalize;
    changed_signal = nf_signal_new(class, "changed", G_TYPE_NONE);
}

static void nf_task_queue_init(NfTaskQueue *self)
{
    self->worker = nf_worker_new(self, NULL);
}
