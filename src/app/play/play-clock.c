/* The clock runs only while the player can see the board and is at the window. */
#include "app/play/play-private.h"

#include "explain/level-text.h"

#include <glib/gi18n.h>

static bool clock_should_run(NfPlayPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return self->has_game && !self->paused && gtk_widget_get_mapped(widget) &&
           gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget)));
}

static void tick(gpointer page)
{
    NfPlayPage *self = page;
    self->tick_source = 0;
    nf_store_note_clock(self->store);
    nf_play_update_clock(self);
}

void nf_play_update_clock(NfPlayPage *self)
{
    const bool running = clock_should_run(self);
    nf_game_set_clock_running(self->game, running);

    const gint64 elapsed_ms = nf_game_elapsed_ms(self->game);
    g_autofree char *reading = nf_clock_text(elapsed_ms);
    const bool shown = self->has_game && g_settings_get_boolean(self->settings, "show-clock");
    adw_window_title_set_subtitle(self->title, shown ? reading : "");

    g_clear_handle_id(&self->tick_source, g_source_remove);
    if (running && !nf_game_is_finished(self->game))
        self->tick_source = g_timeout_add_once((guint)(1000 - elapsed_ms % 1000), tick, self);
}

void nf_play_set_paused(NfPlayPage *self, bool paused)
{
    if (paused != self->paused) {
        const char *label = paused ? _("Resume") : _("Pause");
        self->paused = paused;
        gtk_button_set_icon_name(self->pause_button, paused ? "media-playback-start-symbolic"
                                                            : "media-playback-pause-symbolic");
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->pause_button), label);
        nf_widget_set_label(self->pause_button, label);
        nf_table_set_hidden(self->table, paused);
        nf_play_rest(self);
    }
    nf_play_update_clock(self);
}

static void toggle_pause(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    gtk_widget_grab_focus(widget);
    nf_play_set_paused(self, !self->paused);
    nf_play_introduce(self);
}

static GtkWidgetClass *box_class(void)
{
    return g_type_class_peek(GTK_TYPE_BOX);
}

static void map(GtkWidget *widget)
{
    box_class()->map(widget);
    g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                             G_CALLBACK(nf_play_update_clock), widget);
    nf_play_update_clock(NF_PLAY_PAGE(widget));
}

static void unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), nf_play_update_clock, widget);
    box_class()->unmap(widget);
    nf_play_update_clock(NF_PLAY_PAGE(widget));
}

void nf_play_install_clock(GtkWidgetClass *class)
{
    class->map = map;
    class->unmap = unmap;
    gtk_widget_class_install_action(class, "page.pause", NULL, toggle_pause);
}
