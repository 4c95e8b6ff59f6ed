#include "app/play/clock.h"

#include "app/compat/compat.h"
#include "jobs/signals.h"

struct _NfClock {
    GObject parent_instance;
    GtkWindow *window; /* While the page is mapped. */
    NfGame *game;
    bool paused;
    guint tick_source;
};

G_DEFINE_FINAL_TYPE(NfClock, nf_clock, G_TYPE_OBJECT)

static guint tick_signal;
static guint changed_signal;
static guint pause_changed_signal;

static void update(NfClock *self);

static void tick(gpointer clock)
{
    NF_CLOCK(clock)->tick_source = 0;
    g_signal_emit(clock, tick_signal, 0);
    update(clock);
}

static void update(NfClock *self)
{
    const bool running =
        !self->paused && self->window != NULL && nf_compat_window_is_in_front(self->window);
    g_clear_handle_id(&self->tick_source, g_source_remove);
    if (self->game == NULL)
        return;
    nf_game_set_clock_running(self->game, running);
    if (running && !nf_game_is_finished(self->game))
        self->tick_source =
            g_timeout_add_once((guint)(1000 - nf_game_elapsed_ms(self->game) % 1000), tick, self);
    g_signal_emit(self, changed_signal, 0);
}

static void page_mapped(NfClock *self, GtkWidget *page)
{
    self->window = GTK_WINDOW(gtk_widget_get_root(page));
    g_signal_connect_object(self->window, "notify", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

static void page_unmapped(NfClock *self)
{
    g_signal_handlers_disconnect_by_data(self->window, self);
    self->window = NULL;
    update(self);
}

NfClock *nf_clock_new(GtkWidget *page)
{
    NfClock *self = g_object_new(NF_TYPE_CLOCK, NULL);
    g_signal_connect_object(page, "map", G_CALLBACK(page_mapped), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "unmap", G_CALLBACK(page_unmapped), self, G_CONNECT_SWAPPED);
    return self;
}

void nf_clock_set_game(NfClock *self, NfGame *game)
{
    if (self->game != NULL) {
        nf_game_set_clock_running(self->game, false);
        g_signal_handlers_disconnect_by_data(self->game, self);
    }
    g_set_object(&self->game, game);
    g_signal_connect_object(game, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    self->paused = false;
    update(self);
}

void nf_clock_set_paused(NfClock *self, bool paused)
{
    if (paused == self->paused)
        return;
    self->paused = paused;
    update(self);
    g_signal_emit(self, pause_changed_signal, 0);
}

bool nf_clock_is_paused(NfClock *self)
{
    return self->paused;
}

static void nf_clock_finalize(GObject *object)
{
    g_clear_handle_id(&NF_CLOCK(object)->tick_source, g_source_remove);
    g_clear_object(&NF_CLOCK(object)->game);
    G_OBJECT_CLASS(nf_clock_parent_class)->finalize(object);
}

static void nf_clock_class_init(NfClockClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_clock_finalize;
    tick_signal = nf_signal_new(class, "tick", G_TYPE_NONE);
    pause_changed_signal = nf_signal_new(class, "pause-changed", G_TYPE_NONE);
    changed_signal = nf_signal_new(class, "changed", G_TYPE_NONE);
}

static void nf_clock_init(G_GNUC_UNUSED NfClock *self)
{
}
