/* The window's actions. All are exported on D-Bus, so their names are for keeps. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"

/* Each page has its own idea of these, or none. */
static void pass_to_page(GSimpleAction *action, G_GNUC_UNUSED GVariant *argument, gpointer window)
{
    g_autofree char *name = g_strconcat("page.", g_action_get_name(G_ACTION(action)), NULL);
    gtk_widget_activate_action(nf_window_page(window), name, NULL);
}

static void go_back(NF_WINDOW_ACTION_PARAMETERS)
{
    const GPtrArray *trail = NF_WINDOW(window)->trail;
    if (trail->len > 1)
        nf_window_show_page(window, G_OBJECT_TYPE(trail->pdata[trail->len - 2]));
    nf_window_resume(window);
}

static void show_game(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_window_show_page(window, NF_TYPE_PLAY_PAGE);
    nf_window_resume(window);
}

static void cancel(NF_WINDOW_ACTION_PARAMETERS)
{
    NfWindow *self = window;
    nf_worker_cancel(self->opener);
    nf_worker_cancel(self->exporter);
    nf_worker_cancel(self->printer);
    nf_play_page_set_busy(self->play, NULL);
    nf_window_resume(self);
}

static void deal(NfWindow *self, const char *level_id)
{
    NfRecipe recipe = {.level = NF_ANY_LEVEL};
    if (g_str_equal(level_id, "custom")) {
        recipe.givens = g_settings_get_int(self->settings, "custom-givens");
        recipe.symmetry = (NfSymmetry)g_settings_get_enum(self->settings, "custom-symmetry");
    } else if (!nf_level_from_id(level_id, &recipe.level) || recipe.level == NF_ANY_LEVEL) {
        g_message("“%s” is not a level", level_id);
        return;
    }
    g_settings_set_string(self->settings, "level", level_id);
    nf_play_page_deal(nf_window_show_page(self, NF_TYPE_PLAY_PAGE), &recipe);
}

static void new_game(NF_WINDOW_ACTION_PARAMETERS)
{
    deal(window, g_variant_get_string(argument, NULL));
}

static void another_game(NF_WINDOW_ACTION_PARAMETERS)
{
    g_autofree char *level_id = g_settings_get_string(NF_WINDOW(window)->settings, "level");
    deal(window, level_id);
}

static void custom_game(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_show_custom_game(window);
}

static void play_entered(NfWindow *self, const NfGrid *givens, gboolean solve)
{
    nf_window_play(self, nf_record_new(givens));
    if (solve)
        gtk_widget_activate_action(GTK_WIDGET(self->play), "page.solve", NULL);
}

NfEditorPage *nf_window_show_editor(NfWindow *self)
{
    NfEditorPage *editor = nf_window_show_page(self, NF_TYPE_EDITOR_PAGE);
    g_signal_handlers_disconnect_by_func(editor, play_entered, self);
    g_signal_connect_swapped(editor, "finished", G_CALLBACK(play_entered), self);
    return editor;
}

static void enter_puzzle(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_editor_page_begin(nf_window_show_editor(window));
}

static void edit_puzzle(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_editor_page_load(nf_window_show_editor(window), &nf_window_record(window)->givens, NULL);
}

void nf_window_add_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"solve", pass_to_page},
        {"undo", pass_to_page},
        {"redo", pass_to_page},
        {"hint", pass_to_page},
        {"check", pass_to_page},
        {"walk-through", pass_to_page},
        {"reveal-cell", pass_to_page},
        {"fill-notes", pass_to_page},
        {"pause", pass_to_page},
        {"back", go_back},
        {"cancel", cancel},
        {"game", show_game},
        {"new-game", new_game, "s"},
        {"another-game", another_game},
        {"custom-game", custom_game},
        {"enter-puzzle", enter_puzzle},
        {"edit-puzzle", edit_puzzle},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GAction) show_colors = g_settings_create_action(self->settings, "show-colors");
    g_action_map_add_action(G_ACTION_MAP(self), show_colors);
}
