#include "app/window/closing.h"

#include "app/compat/compat.h"
#include "jobs/signals.h"

#include <glib/gi18n.h>

/* NULL if nothing is under way. */
static char *describe_tasks(const NfUnfinished *unfinished)
{
    char *text = NULL;
    for (int i = 0; i < NF_TASK_QUEUES && text == NULL; i++)
        text = nf_task_queue_describe(unfinished->queues[i]);
    return text;
}

static void forget(GObject **slot)
{
    g_clear_weak_pointer(slot);
}

static void keep_until_answered(GObject **slot, GObject *alert)
{
    g_set_weak_pointer(slot, alert);
    g_signal_connect_swapped(alert, "response", G_CALLBACK(forget), slot);
}

/* An alert goes once its reason has, which leaves the window to show how things ended. */
static void update_alert(GObject *alert, const char *reason)
{
    if (reason != NULL)
        g_object_set(alert, "body", reason, NULL);
    else
        nf_compat_close_dialog(GTK_WIDGET(alert));
}

static void update_alerts(GObject *window)
{
    const NfUnfinished *unfinished = g_object_get_data(window, "unfinished");
    if (unfinished->about_tasks != NULL) {
        g_autofree char *task = describe_tasks(unfinished);
        update_alert(unfinished->about_tasks, task);
    }
    if (unfinished->about_saving != NULL)
        update_alert(unfinished->about_saving, nf_store_failure(unfinished->store));
}

static bool ask_about_tasks(NfUnfinished *unfinished)
{
    const NfAnswer answers[] = {{_("Don’t Quit")},
                                {_("Stop and Quit"), "closing.stop", true},
                                {_("Finish, Then Quit"), "closing.finish"}};
    g_autofree char *task = describe_tasks(unfinished);
    if (task != NULL && unfinished->about_tasks == NULL)
        keep_until_answered(&unfinished->about_tasks,
                            nf_compat_ask(GTK_WIDGET(unfinished->window), _("Still Working"), task,
                                          answers, G_N_ELEMENTS(answers)));
    return task != NULL;
}

static bool ask_about_saving(NfUnfinished *unfinished)
{
    const NfAnswer answers[] = {{_("Cancel")}, {_("Close Anyway"), "closing.anyway", true}};
    const char *failure = nf_store_failure(unfinished->store);
    if (failure == NULL || unfinished->about_saving != NULL)
        return failure != NULL;
    gtk_window_present(unfinished->window);
    keep_until_answered(&unfinished->about_saving,
                        nf_compat_ask(GTK_WIDGET(unfinished->window), _("Close Without Saving?"),
                                      failure, answers, G_N_ELEMENTS(answers)));
    return true;
}

static gboolean close_requested(NfUnfinished *unfinished)
{
    return ask_about_tasks(unfinished) || ask_about_saving(unfinished);
}

static void close_if_saved(NfUnfinished *unfinished)
{
    if (!ask_about_saving(unfinished))
        gtk_window_destroy(unfinished->window);
}

/* A hidden window keeps the app open. It comes back only to say that a task has failed. */
static void close_if_finished(NfUnfinished *unfinished)
{
    g_autofree char *task = describe_tasks(unfinished);
    if (task != NULL || gtk_widget_get_visible(GTK_WIDGET(unfinished->window)))
        return;
    if (nf_notices_have_failure(unfinished->notices))
        gtk_window_present(unfinished->window);
    else
        close_if_saved(unfinished);
}

#define ANSWER_PARAMETERS \
    G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *argument, gpointer data

static void finish(ANSWER_PARAMETERS)
{
    NfUnfinished *unfinished = data;
    g_autofree char *task = describe_tasks(unfinished);
    if (task != NULL)
        nf_notices_dismiss(unfinished->notices);
    gtk_widget_set_visible(GTK_WIDGET(unfinished->window), FALSE);
    close_if_finished(unfinished);
}

static void stop(ANSWER_PARAMETERS)
{
    NfUnfinished *unfinished = data;
    for (int i = 0; i < NF_TASK_QUEUES; i++)
        nf_task_queue_cancel_all(unfinished->queues[i]);
    close_if_saved(unfinished);
}

static void close_anyway(ANSWER_PARAMETERS)
{
    gtk_window_destroy(((const NfUnfinished *)data)->window);
}

static void unfinished_free(gpointer data)
{
    NfUnfinished *unfinished = data;
    forget(&unfinished->about_tasks);
    forget(&unfinished->about_saving);
    g_free(unfinished);
}

void nf_guard_closing(const NfUnfinished *unfinished)
{
    static const GActionEntry answers[] = {
        {"finish", finish}, {"stop", stop}, {"anyway", close_anyway}};
    NfUnfinished *kept = g_memdup2(unfinished, sizeof *unfinished);
    g_object_set_data_full(G_OBJECT(kept->window), "unfinished", kept, unfinished_free);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), answers, G_N_ELEMENTS(answers), kept);
    gtk_widget_insert_action_group(GTK_WIDGET(kept->window), "closing", G_ACTION_GROUP(group));
    g_signal_connect_swapped(kept->window, "close-request", G_CALLBACK(close_requested), kept);
    nf_listen(kept->store, "failure-changed", update_alerts, kept->window);
    for (int i = 0; i < NF_TASK_QUEUES; i++) {
        nf_listen(kept->queues[i], "changed", update_alerts, kept->window);
        g_signal_connect_data(kept->queues[i], "changed", G_CALLBACK(close_if_finished), kept, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
}
