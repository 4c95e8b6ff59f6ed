#include "app/progress/daily-page.h"

#include "app/rows.h"
#include "app/widgets.h"
#include "explain/level-text.h"
#include "game/daily.h"
#include "store/statistics-job.h"

#include <glib/gi18n.h>

struct _NfDailyPage {
    NfPage parent_instance;
    AdwPreferencesGroup *levels;
    GtkCalendar *calendar;
    AdwActionRow *rows[NF_LEVELS];
    NfWorker *worker;
    GArray *results; /* NULL until they have been read. */
};

G_DEFINE_FINAL_TYPE(NfDailyPage, nf_daily_page, NF_TYPE_PAGE)

static guint count_results(const NfDailyPage *self)
{
    return self->results != NULL ? self->results->len : 0;
}

static char *describe_result(const NfResult *result)
{
    g_autofree char *time = nf_clock_text(result->elapsed_ms);
    return result->given_up ? g_strdup(_("Shown by the solver"))
                            : g_strdup_printf(_("Solved in %s"), time);
}

static void show_level(NfDailyPage *self, const GDate *date, NfLevel level)
{
    g_autofree char *id = nf_daily_id(date, level);
    g_autofree char *status = NULL;
    for (guint i = 0; i < count_results(self) && status == NULL; i++) {
        const NfResult *result = &g_array_index(self->results, NfResult, i);
        status = g_str_equal(result->game_id, id) ? describe_result(result) : NULL;
    }
    adw_action_row_set_subtitle(self->rows[level], status != NULL ? status : "");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->rows[level]), "s", id);
}

static void mark_solved_days(NfDailyPage *self, const GDate *month)
{
    gtk_calendar_clear_marks(self->calendar);
    for (guint i = 0; i < count_results(self); i++) {
        const NfResult *result = &g_array_index(self->results, NfResult, i);
        GDate date;
        if (!result->given_up && nf_daily_date(result->game_id, &date) &&
            g_date_get_year(&date) == g_date_get_year(month) &&
            g_date_get_month(&date) == g_date_get_month(month))
            gtk_calendar_mark_day(self->calendar, g_date_get_day(&date));
    }
}

static void show_day(NfDailyPage *self)
{
    g_autoptr(GDateTime) chosen = gtk_calendar_get_date(self->calendar);
    g_autofree char *title = g_date_time_format(chosen, "%x");
    const GDate date = nf_date_at(g_date_time_to_unix(chosen));
    const GDate today = nf_today();
    const int days_ago = g_date_days_between(&date, &today);
    adw_preferences_group_set_title(self->levels, days_ago == 0 ? _("Today") : title);
    adw_preferences_group_set_description(self->levels,
                                          days_ago < 0 ? _("This day has not come yet") : NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->levels), days_ago >= 0);
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        show_level(self, &date, level);
    mark_solved_days(self, &date);
}

static void take_results(gpointer page, const NfSummedResults *summed)
{
    NfDailyPage *self = page;
    g_clear_pointer(&self->results, g_array_unref);
    self->results = g_array_ref(summed->results);
    show_day(self);
    if (summed->error != NULL)
        nf_page_notify(page, &(NfNotice){_("Results Cannot Be Read"), summed->error->message, true,
                                         .is_of_page = true});
}

void nf_daily_page_load(NfDailyPage *self)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    gtk_calendar_select_day(self->calendar, now);
    show_day(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->rows[0]));
    nf_statistics_job_start(self->worker, nf_page_store(NF_PAGE(self)), take_results);
}

static void nf_daily_page_dispose(GObject *object)
{
    NfDailyPage *self = NF_DAILY_PAGE(object);
    g_clear_pointer(&self->worker, nf_worker_free);
    g_clear_pointer(&self->results, g_array_unref);
    G_OBJECT_CLASS(nf_daily_page_parent_class)->dispose(object);
}

static void nf_daily_page_class_init(NfDailyPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_daily_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NF_RESOURCE_PATH "/progress/daily-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfDailyPage, levels);
    gtk_widget_class_bind_template_child(widget_class, NfDailyPage, calendar);
}

/* Older versions of GTK leave the calendar's arrows without names. */
static void name_arrows(GtkCalendar *calendar)
{
    const char *const names[] = {_("Previous Month"), _("Next Month"), _("Previous Year"),
                                 _("Next Year")};
    GtkWidget *part = gtk_widget_get_first_child(gtk_widget_get_first_child(GTK_WIDGET(calendar)));
    for (gsize i = 0; part != NULL && i < G_N_ELEMENTS(names);
         part = gtk_widget_get_next_sibling(part))
        if (GTK_IS_BUTTON(part))
            nf_widget_set_label(part, names[i++]);
}

static void nf_daily_page_init(NfDailyPage *self)
{
    static const char *const signals[] = {"notify::day", "notify::month", "notify::year"};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = nf_worker_new(self, NULL);
    name_arrows(self->calendar);
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        self->rows[level] =
            nf_add_link(self->levels, nf_level_name(level), "", "win.play-daily", "");
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_swapped(self->calendar, signals[i], G_CALLBACK(show_day), self);
}
