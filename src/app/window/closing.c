#include "app/window/closing.h"

#include "app/compat/compat.h"

#include <glib/gi18n.h>

/* NULL if nothing is under way. */
static char *describe_tasks(const NfUnfinished *unfinished)
{
    char *text = NULL;
    for (int i = 0; i < NF_TASK_QUEUES && text == NULL; i++)
        text = nf_task_queue_describe(unfinished->queues[i]);
    return text;
}

static bool ask_about_tasks(const NfUnfinished *unfinished)
{
    const NfAnswer answers[] = {{_("Stop and Quit"), "closing.stop", true},
                                {_("Finish, Then Quit"), "closing.finish"}};
    g_autofree char *task = describe_tasks(unfinished);
    if (task != NULL)
        nf_compat_ask(GTK_WIDGET(unfinished->window), _("Still Working"), task, answers,
                      G_N_ELEMENTS(answers));
    return task != NULL;
}

static bool ask_about_saving(const NfUnfinished *unfinished)
{
    const NfAnswer answer = {_("Close Anyway"), "closing.anyway", true};
    const char *failure = nf_store_failure(unfinished->store);
    if (failure == NULL)
        return false;
    gtk_window_present(unfinished->window);
    nf_compat_ask(GTK_WIDGET(unfinished->window), _("Close Without Saving?"), failure, &answer, 1);
    return true;
}

static gboolean close_requested(const NfUnfinished *unfinished)
{
    return ask_about_tasks(unfinished) || ask_about_saving(unfinished);
}

static void close_if_saved(const NfUnfinished *unfinished)
{
    if (!ask_about_saving(unfinished))
        gtk_window_destroy(unfinished->window);
}

/* A hidden window keeps the app open. It comes back only to say that a task has failed. */
static void close_if_finished(const NfUnfinished *unfinished)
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
    const NfUnfinished *unfinished = data;
    g_autofree char *task = describe_tasks(unfinished);
    if (task != NULL)
        nf_notices_dismiss(unfinished->notices);
    gtk_widget_set_visible(GTK_WIDGET(unfinished->window), FALSE);
    close_if_finished(unfinished);
}

static void stop(ANSWER_PARAMETERS)
{
    const NfUnfinished *unfinished = data;
    for (int i = 0; i < NF_TASK_QUEUES; i++)
        nf_task_queue_cancel_all(unfinished->queues[i]);
    close_if_saved(unfinished);
}

static void close_anyway(ANSWER_PARAMETERS)
{
    gtk_window_destroy(((const NfUnfinished *)data)->window);
}

void nf_guard_closing(const NfUnfinished *unfinished)
{
    static const GActionEntry answers[] = {
        {"finish", finish}, {"stop", stop}, {"anyway", close_anyway}};
    NfUnfinished *kept = g_memdup2(unfinished, sizeof *unfinished);
    g_object_set_data_full(G_OBJECT(kept->window), "unfinished", kept, g_free);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), answers, G_N_ELEMENTS(answers), kept);
    gtk_widget_insert_action_group(GTK_WIDGET(kept->window), "closing", G_ACTION_GROUP(group));
    g_signal_connect_swapped(kept->window, "close-request", G_CALLBACK(close_requested), kept);
    for (int i = 0; i < NF_TASK_QUEUES; i++)
        g_signal_connect_data(kept->queues[i], "changed", G_CALLBACK(close_if_finished), kept, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
