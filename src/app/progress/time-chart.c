#include "app/progress/time-chart.h"

#include "app/compat/compat.h"
#include "app/widgets.h"
#include "explain/level-text.h"

#include <glib/gi18n.h>

#define BAR_PITCH 5
#define HEIGHT 32

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const NfLevelStatistics *level = data;
    const GdkRGBA color = nf_compat_widget_color(GTK_WIDGET(area));
    gint64 longest = 1;
    for (int i = 0; i < level->recent_count; i++)
        longest = MAX(longest, level->recent_ms[i]);
    gdk_cairo_set_source_rgba(cr, &color);
    for (int i = 0; i < level->recent_count; i++) {
        const int bar = (int)MAX(height * level->recent_ms[i] / longest, 2);
        cairo_rectangle(cr, width - BAR_PITCH * (level->recent_count - i), height - bar,
                        BAR_PITCH - 1, bar);
    }
    cairo_fill(cr);
}

GtkWidget *nf_time_chart_new(const NfLevelStatistics *level)
{
    GtkWidget *area = g_object_new(
        GTK_TYPE_DRAWING_AREA, "content-width", BAR_PITCH * NF_RECENT_TIMES, "content-height",
        HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    g_autoptr(GString) times = g_string_new(_("Recent times:"));
    for (int i = 0; i < level->recent_count; i++) {
        g_autofree char *time = nf_clock_text(level->recent_ms[i]);
        g_string_append_printf(times, " %s", time);
    }
    nf_widget_set_label(area, times->str);
    gtk_widget_set_tooltip_text(area, times->str);
    gtk_widget_add_css_class(area, "accent");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(level, sizeof *level),
                                   g_free);
    return area;
}
