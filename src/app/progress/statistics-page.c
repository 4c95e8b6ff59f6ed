#include "app/progress/statistics-page.h"

#include "app/compat/compat.h"
#include "app/progress/time-chart.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "explain/level-text.h"
#include "explain/technique-text.h"
#include "store/statistics-job.h"

#include <glib/gi18n.h>

#define LISTED_TECHNIQUES 5

struct _NfStatisticsPage {
    NfPage parent_instance;
    AdwBin *content;
    NfWorker *worker;
};

G_DEFINE_FINAL_TYPE(NfStatisticsPage, nf_statistics_page, NF_TYPE_PAGE)

static void add_level(AdwPreferencesGroup *group, NfLevel level, const NfLevelStatistics *sum)
{
    g_autofree char *best = nf_clock_text(sum->best_ms);
    g_autofree char *median = nf_clock_text(sum->median_ms);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Finished: %u unaided, %u with help"), sum->unaided, sum->helped);
    if (sum->recent_count > 0)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Best %s, median %s"), best,
                               median);
    AdwActionRow *row = nf_add_row(group, nf_level_name(level), text->str);
    if (sum->recent_count > 0)
        adw_action_row_add_suffix(row, nf_time_chart_new(sum));
}

static void add_techniques(AdwPreferencesPage *page, NfStatistics statistics)
{
    AdwPreferencesGroup *group = NULL;
    for (int place = 0; place < LISTED_TECHNIQUES; place++) {
        NfTechnique most = 0;
        for (NfTechnique technique = 1; technique < NF_TECHNIQUES; technique++)
            most = statistics.hints[technique] >= statistics.hints[most] ? technique : most;
        const guint hints = (guint)statistics.hints[most];
        if (hints == 0)
            return;
        if (group == NULL)
            group = nf_add_group(page, _("Worth Practising"),
                                 _("The techniques that most often needed a hint"));
        g_autofree char *count = g_strdup_printf(ngettext("%u hint", "%u hints", hints), hints);
        nf_add_link(group, nf_technique_name(most), count, "win.practise",
                    nf_technique_info(most)->id);
        statistics.hints[most] = 0;
    }
}

static GtkWidget *new_figures(const NfStatistics *statistics)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    g_autofree char *days = g_strdup_printf(
        ngettext("%d day", "%d days", (gulong)statistics->streak), statistics->streak);
    nf_add_row(nf_add_group(page, "", NULL), _("Daily Streak"), days);
    AdwPreferencesGroup *levels =
        nf_add_group(page, _("Levels"), _("Times are of games without help"));
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        add_level(levels, level, &statistics->levels[level]);
    add_techniques(page, *statistics);
    return GTK_WIDGET(page);
}

static GtkWidget *new_failure(const GError *error)
{
    g_autofree char *cause = g_markup_escape_text(error->message, -1);
    return g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                        _("Results Cannot Be Read"), "description", cause, NULL);
}

static void show(gpointer page, const NfSummedResults *summed)
{
    adw_bin_set_child(NF_STATISTICS_PAGE(page)->content, summed->error != NULL
                                                             ? new_failure(summed->error)
                                                             : new_figures(&summed->statistics));
    if (!gtk_widget_get_mapped(page))
        return;
    gtk_widget_grab_focus(page);
    if (summed->error != NULL)
        nf_compat_announce(page, summed->error->message);
}

void nf_statistics_page_load(NfStatisticsPage *self)
{
    nf_statistics_job_start(self->worker, nf_page_store(NF_PAGE(self)), show);
}

static void nf_statistics_page_dispose(GObject *object)
{
    g_clear_pointer(&NF_STATISTICS_PAGE(object)->worker, nf_worker_free);
    G_OBJECT_CLASS(nf_statistics_page_parent_class)->dispose(object);
}

static void nf_statistics_page_class_init(NfStatisticsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_statistics_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NF_RESOURCE_PATH "/progress/statistics-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfStatisticsPage, content);
}

static void nf_statistics_page_init(NfStatisticsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = nf_worker_new(self, NULL);
}
