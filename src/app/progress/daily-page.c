#include "app/progress/daily-page.h"

#include "app/rows.h"
#include "app/widgets.h"
#include "explain/level-text.h"
#include "game/daily.h"
#include "store/results.h"

#include <glib/gi18n.h>

struct _NfDailyPage {
    GtkBox parent_instance;
    AdwPreferencesGroup *levels;
    GtkCalendar *calendar;
    AdwActionRow *rows[NF_LEVELS];
    GArray *results;
};

G_DEFINE_FINAL_TYPE(NfDailyPage, nf_daily_page, GTK_TYPE_BOX)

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
    for (guint i = 0; i < self->results->len && status == NULL; i++) {
        const NfResult *result = &g_array_index(self->results, NfResult, i);
        status = g_str_equal(result->game_id, id) ? describe_result(result) : NULL;
    }
    adw_action_row_set_subtitle(self->rows[level], status != NULL ? status : "");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->rows[level]), "s", id);
}

static void mark_solved_days(NfDailyPage *self, const GDate *month)
{
    gtk_calendar_clear_marks(self->calendar);
    for (guint i = 0; i < self->results->len; i++) {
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

void nf_daily_page_show(NfDailyPage *self, GArray *results)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_clear_pointer(&self->results, g_array_unref);
    self->results = g_array_ref(results);
    gtk_calendar_select_day(self->calendar, now);
    show_day(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->rows[0]));
}

static void nf_daily_page_finalize(GObject *object)
{
    g_clear_pointer(&NF_DAILY_PAGE(object)->results, g_array_unref);
    G_OBJECT_CLASS(nf_daily_page_parent_class)->finalize(object);
}

static void nf_daily_page_class_init(NfDailyPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = nf_daily_page_finalize;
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
    name_arrows(self->calendar);
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        self->rows[level] =
            nf_add_link(self->levels, nf_level_name(level), "", "win.play-daily", "");
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_swapped(self->calendar, signals[i], G_CALLBACK(show_day), self);
}
