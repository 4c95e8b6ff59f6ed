#include "app/play/play-private.h"

#include "app/play/level-menu.h"
#include "app/play/menus.h"
#include "app/shrinking-label.h"
#include "config.h"

G_DEFINE_FINAL_TYPE(NfPlayPage, nf_play_page, GTK_TYPE_BOX)

static void show_game(NfPlayPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "page.undo", nf_game_can_undo(self->game));
    gtk_widget_action_set_enabled(widget, "page.redo", nf_game_can_redo(self->game));
    gtk_widget_action_set_enabled(widget, "page.pause", !nf_game_is_finished(self->game));
    gtk_widget_action_set_enabled(widget, "page.hint", !nf_game_is_finished(self->game));
    gtk_widget_action_set_enabled(widget, "page.walk-through", !nf_game_is_finished(self->game));
    nf_play_set_paused(self, false);
    nf_play_rest(self);
}

static void game_changed(NfPlayPage *self)
{
    nf_play_drop_notice(self);
    show_game(self);
}

static void game_finished(NfPlayPage *self)
{
    if (!nf_record_is_given_up(nf_game_record(self->game)))
        nf_table_celebrate(self->table);
}

static void set_game(NfPlayPage *self, NfRecord *record)
{
    if (self->game != NULL) {
        nf_game_set_clock_running(self->game, false);
        g_signal_handlers_disconnect_by_data(self->game, self);
        g_object_unref(self->game);
    }
    self->game = nf_game_new(record);
    self->verdict = NF_VERDICT_UNIQUE;
    g_signal_connect_object(self->game, "changed", G_CALLBACK(game_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->game, "finished", G_CALLBACK(game_finished), self,
                            G_CONNECT_SWAPPED);
    nf_table_set_game(self->table, self->game);
    show_game(self);
}

void nf_play_page_play(NfPlayPage *self, NfRecord *record)
{
    if (self->has_game)
        nf_play_drop_notice(self);
    self->has_game = true;
    nf_worker_cancel(self->dealer);
    set_game(self, record);
    nf_store_follow(self->store, self->game);
    nf_play_analyse(self);
    nf_play_introduce(self);
}

NfGame *nf_play_page_game(NfPlayPage *self)
{
    return self->game;
}

static void undo(NF_ACTION_PARAMETERS)
{
    nf_game_undo(NF_PLAY_PAGE(widget)->game);
}

static void redo(NF_ACTION_PARAMETERS)
{
    nf_game_redo(NF_PLAY_PAGE(widget)->game);
}

static void restart(NF_ACTION_PARAMETERS)
{
    NfGame *game = NF_PLAY_PAGE(widget)->game;
    nf_game_play(game, &(NfBoard){.givens = nf_game_board(game)->givens});
}

static void fill_notes(NF_ACTION_PARAMETERS)
{
    NfGame *game = NF_PLAY_PAGE(widget)->game;
    NfBoard board = *nf_game_board(game);
    nf_board_fill_notes(&board, NF_ALL_CELLS);
    nf_game_play(game, &board);
}

static void clear_notes(NF_ACTION_PARAMETERS)
{
    NfGame *game = NF_PLAY_PAGE(widget)->game;
    NfBoard board = *nf_game_board(game);
    nf_board_clear_notes(&board);
    nf_game_play(game, &board);
}

static void clear_colors(NF_ACTION_PARAMETERS)
{
    NfGame *game = NF_PLAY_PAGE(widget)->game;
    NfBoard board = *nf_game_board(game);
    nf_board_clear_colors(&board);
    nf_game_play(game, &board);
}

static void dismiss(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    if (self->resting && self->notice_title == NULL && !nf_worker_is_running(self->helper))
        return;
    nf_play_drop_notice(self);
    nf_play_rest(self);
    gtk_widget_grab_focus(widget);
}

static void cancel(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    nf_worker_cancel(self->helper);
    nf_worker_cancel(self->dealer);
    gtk_widget_activate_action(widget, "win.cancel", NULL);
}

void nf_play_page_set_busy(NfPlayPage *self, const char *text)
{
    nf_panel_set_busy(self->panel, text);
}

static void show_busy(gpointer page, const char *text)
{
    nf_play_page_set_busy(page, text);
}

NfPlayPage *nf_play_page_new(NfStore *store)
{
    NfPlayPage *self = g_object_new(NF_TYPE_PLAY_PAGE, NULL);
    self->store = g_object_ref(store);
    g_signal_connect_object(store, "failure-changed", G_CALLBACK(nf_play_show_saving), self,
                            G_CONNECT_SWAPPED);
    set_game(self, nf_record_new(&(NfGrid){0}));
    return self;
}

static void nf_play_page_dispose(GObject *object)
{
    NfPlayPage *self = NF_PLAY_PAGE(object);
    g_clear_handle_id(&self->tick_source, g_source_remove);
    g_clear_pointer(&self->helper, nf_worker_free);
    g_clear_pointer(&self->analyst, nf_worker_free);
    g_clear_pointer(&self->tallier, nf_worker_free);
    g_clear_pointer(&self->dealer, nf_worker_free);
    g_clear_pointer(&self->stocker, nf_worker_free);
    g_clear_pointer(&self->walk, nf_walk_free);
    nf_advice_clear(&self->advice);
    g_clear_object(&self->game);
    g_clear_object(&self->store);
    g_clear_object(&self->settings);
    nf_play_drop_notice(self);
    G_OBJECT_CLASS(nf_play_page_parent_class)->dispose(object);
}

static void nf_play_page_class_init(NfPlayPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_play_page_dispose;
    g_type_ensure(NF_TYPE_SHRINKING_LABEL);
    nf_table_prepare_page(widget_class, NF_RESOURCE_PATH "/play/play-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfPlayPage, new_game_button);
    gtk_widget_class_bind_template_child(widget_class, NfPlayPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, NfPlayPage, title);
    gtk_widget_class_bind_template_child(widget_class, NfPlayPage, pause_button);
    gtk_widget_class_bind_template_child(widget_class, NfPlayPage, table);

    gtk_widget_class_install_action(widget_class, "page.undo", NULL, undo);
    gtk_widget_class_install_action(widget_class, "page.redo", NULL, redo);
    gtk_widget_class_install_action(widget_class, "page.restart", NULL, restart);
    gtk_widget_class_install_action(widget_class, "page.fill-notes", NULL, fill_notes);
    gtk_widget_class_install_action(widget_class, "page.clear-notes", NULL, clear_notes);
    gtk_widget_class_install_action(widget_class, "page.clear-colors", NULL, clear_colors);
    gtk_widget_class_install_action(widget_class, "page.dismiss", NULL, dismiss);
    gtk_widget_class_install_action(widget_class, "page.cancel", NULL, cancel);
    nf_play_install_clock(widget_class);
    nf_play_install_review(widget_class);
    nf_play_install_hints(widget_class);
    nf_play_install_walk(widget_class);
}

static void nf_play_page_init(NfPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nf_level_menu_attach(self->new_game_button);
    nf_menu_adopt(adw_split_button_get_popover(self->new_game_button), GTK_WIDGET(self));
    nf_menu_adopt(gtk_menu_button_get_popover(self->menu_button), GTK_WIDGET(self));
    self->panel = nf_table_panel(self->table);
    self->helper = nf_worker_new(self, show_busy);
    self->dealer = nf_worker_new(self, show_busy);
    self->analyst = nf_worker_new(self, NULL);
    self->tallier = nf_worker_new(self, NULL);
    self->stocker = nf_worker_new(self, NULL);
    self->settings = g_settings_new(NF_APPLICATION_ID);
    g_signal_connect_object(self->settings, "changed::show-clock", G_CALLBACK(nf_play_update_clock),
                            self, G_CONNECT_SWAPPED);
}
