/* Where games come from: the last one played, the stock made ahead, or the generator. */
#include "app/play/play-private.h"

#include "game/chance.h"
#include "store/gnome-game.h"
#include "store/shelf.h"

#include <glib/gi18n.h>

typedef struct {
    NfRecipe recipe;
    NfGenerated puzzle;
    bool found;
} Order;

static void generate(gpointer data, const NfCancel *cancel)
{
    Order *order = data;
    NfRandom random = nf_random_by_chance();
    order->found = nf_generate(&order->recipe, &random, &order->puzzle, cancel);
}

static void place_order(NfWorker *worker, const NfJobKind *kind, const NfRecipe *recipe)
{
    const Order order = {.recipe = *recipe};
    nf_worker_start(worker, kind, g_memdup2(&order, sizeof order));
}

static void shelve(gpointer page, gpointer data);

static void restock(NfPlayPage *self)
{
    static const NfJobKind kind = {generate, shelve, .free = g_free};
    for (NfLevel level = 0; level < NF_LEVELS && !nf_worker_is_running(self->stocker); level++)
        if (!self->stock[level].grade.solved)
            place_order(self->stocker, &kind, &(NfRecipe){.level = level});
}

static void shelve(gpointer page, gpointer data)
{
    NfPlayPage *self = page;
    const Order *order = data;
    if (!order->found)
        return;
    self->stock[order->recipe.level] = order->puzzle;
    restock(self);
}

static void deliver(gpointer page, gpointer data)
{
    const Order *order = data;
    if (order->found)
        nf_play_page_play(page, nf_record_new_generated(&order->puzzle));
    else
        nf_play_page_notify(page, _("No Such Puzzle"),
                            _("No such puzzle turned up. Try other options."));
    restock(page);
}

static bool is_stocked(const NfPlayPage *self, const NfRecipe *recipe)
{
    return recipe->level != NF_ANY_LEVEL && recipe->givens == NF_ANY_GIVENS &&
           recipe->symmetry == NF_SYMMETRY_ROTATIONAL && self->stock[recipe->level].grade.solved;
}

void nf_play_page_deal(NfPlayPage *self, const NfRecipe *recipe)
{
    static const NfJobKind kind = {generate, deliver, g_free, N_("Making a puzzle…")};
    if (!is_stocked(self, recipe)) {
        place_order(self->dealer, &kind, recipe);
        return;
    }
    nf_play_page_play(self, nf_record_new_generated(&self->stock[recipe->level]));
    self->stock[recipe->level] = (NfGenerated){0};
    restock(self);
}

typedef struct {
    char *folder;
    NfRecord *record;
    GError *error;
    bool has_gnome_game;
} Restoring;

static void restore(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Restoring *restoring = data;
    restoring->record = nf_shelf_restore(restoring->folder, &restoring->error);
    g_autoptr(NfRecord) gnome_game =
        restoring->record == NULL ? nf_find_gnome_game(restoring->folder) : NULL;
    restoring->has_gnome_game = gnome_game != NULL;
}

static void offer_gnome_game(NfPlayPage *self)
{
    nf_play_page_notify(
        self, _("Carry On from GNOME Sudoku?"),
        _("It has a game in progress. Importing makes a copy, and changes nothing there."));
    self->notice_button = (NfPanelButton){_("Import"), "win.import-gnome-game", true};
    nf_play_show_status(self);
}

static void restored(gpointer page, gpointer data)
{
    Restoring *restoring = data;
    if (restoring->error != NULL)
        nf_play_page_notify(page, _("Last Game Not Opened"), restoring->error->message);
    else if (restoring->has_gnome_game)
        offer_gnome_game(page);
    if (restoring->record == NULL) {
        nf_play_page_deal(page, &(NfRecipe){.level = NF_LEVEL_EASY});
        return;
    }
    nf_play_page_play(page, g_steal_pointer(&restoring->record));
    restock(page);
}

static void restoring_free(gpointer data)
{
    Restoring *restoring = data;
    g_free(restoring->folder);
    g_clear_pointer(&restoring->record, nf_record_free);
    g_clear_error(&restoring->error);
    g_free(restoring);
}

void nf_play_page_resume(NfPlayPage *self)
{
    static const NfJobKind kind = {restore, restored, .free = restoring_free};
    if (self->has_game || nf_worker_is_running(self->dealer))
        return;
    Restoring *restoring = g_new0(Restoring, 1);
    restoring->folder = g_strdup(nf_store_folder(self->store));
    nf_worker_start(self->dealer, &kind, restoring);
}
