#include "jobs/task-queue.h"
#include "support/play.h"

/* A task that logs its name when it finishes. An endless one runs until it is cancelled. */
typedef struct {
    char name;
    bool endless;
} Task;

static int cleared;

static void run(gpointer data, const NfStop *stop)
{
    while (((const Task *)data)->endless &&
           !(nf_cancelled(stop->cancel) && g_cancellable_is_cancelled(stop->cancellable)))
        g_usleep(100);
}

static void finish(gpointer log, gpointer task)
{
    g_string_append_c((GString *)log, ((const Task *)task)->name);
}

static void clear(G_GNUC_UNUSED gpointer task)
{
    cleared++;
}

static char *describe(gconstpointer task)
{
    return g_strdup_printf("%c", ((const Task *)task)->name);
}

static const NfTaskKind kind = {{sizeof(Task), run, finish, clear}, describe};

TEST(a_newer_job_cancels_the_older)
{
    g_autoptr(GString) log = g_string_new(NULL);
    NfWorker *worker = nf_worker_new(log, NULL);
    nf_worker_start(worker, &kind.job, &(Task){'a', .endless = true});
    assert_false(nf_workers_wait(1));
    nf_worker_start(worker, &kind.job, &(Task){'b'});
    assert_true(nf_workers_wait(G_MAXINT));
    nf_worker_free(worker);
    assert_string_equal(log->str, "b");
}

TEST(tasks_wait_their_turn_and_outlast_the_cancelling_of_another)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(NfTaskQueue) queue = nf_task_queue_new(log);
    nf_task_queue_add(queue, &kind, &(Task){'a'});
    nf_task_queue_add(queue, &kind, &(Task){'b', .endless = true});
    nf_task_queue_add(queue, &kind, &(Task){'c'});
    nf_task_queue_add(queue, &kind, &(Task){'d'});
    wait_until(nf_task_queue_length(queue) == 3);
    g_autofree char *running = nf_task_queue_describe(queue);
    assert_string_equal(running, "b");
    nf_task_queue_cancel_running(queue);
    assert_true(nf_workers_wait(G_MAXINT));
    assert_string_equal(log->str, "acd");
    assert_null(nf_task_queue_describe(queue));
}

TEST(cancelled_tasks_are_cleared_and_never_finished)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(NfTaskQueue) queue = nf_task_queue_new(log);
    cleared = 0;
    nf_task_queue_add(queue, &kind, &(Task){'a', .endless = true});
    nf_task_queue_add(queue, &kind, &(Task){'b'});
    nf_task_queue_cancel_all(queue);
    assert_true(nf_workers_wait(G_MAXINT));
    assert_string_equal(log->str, "");
    assert_int_equal(cleared, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newer_job_cancels_the_older),
        cmocka_unit_test(tasks_wait_their_turn_and_outlast_the_cancelling_of_another),
        cmocka_unit_test(cancelled_tasks_are_cleared_and_never_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
