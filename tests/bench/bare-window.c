/* The least that a libadwaita app can be. It prints a line at its first frame, and waits. */
#include <adwaita.h>

static void painted(GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, painted, NULL);
    g_print("first frame\n");
}

static void activate(GtkApplication *application)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    GtkWidget *window =
        g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "content", content,
                     "title", "Bare", "default-width", 940, "default-height", 690, NULL);
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(painted), NULL);
}

int main(void)
{
    g_autoptr(AdwApplication) application = adw_application_new("org.ninefold.Bare", 0);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
