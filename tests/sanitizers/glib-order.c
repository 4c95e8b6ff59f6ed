/* GLib orders its threads with raw futexes, which ThreadSanitizer cannot see. Linked ahead of GLib,
 * these stand in for the calls that the project uses, and tell it of the order that they give. */
#define _GNU_SOURCE // NOLINT: the C library chose the name.

#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

void g_mutex_lock(GMutex *mutex)
{
    REAL(g_mutex_lock)(mutex);
    __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_mutex_unlock)(mutex);
}

void g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_cond_wait)(cond, mutex);
    __tsan_acquire(mutex);
}

static void run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    (__extension__(GTaskThreadFunc) g_object_get_data(G_OBJECT(task), "run"))(task, source, data,
                                                                              cancellable);
}

void g_task_run_in_thread(GTask *task, GTaskThreadFunc task_func)
{
    g_object_set_data(G_OBJECT(task), "run", __extension__(gpointer) task_func);
    __tsan_release(task);
    REAL(g_task_run_in_thread)(task, run_task);
}

void g_task_return_boolean(GTask *task, gboolean result)
{
    __tsan_release(task);
    REAL(g_task_return_boolean)(task, result);
}

void g_task_return_error(GTask *task, GError *error)
{
    __tsan_release(task);
    REAL(g_task_return_error)(task, error);
}

gboolean g_task_propagate_boolean(GTask *task, GError **error)
{
    __tsan_acquire(task);
    return REAL(g_task_propagate_boolean)(task, error);
}
