/* Games and collections that are already in the data folder. */
#include "app/window/window-private.h"

#include "app/library/collection-page.h"
#include "app/library/games-page.h"
#include "store/gnome-game.h"
#include "store/results.h"
#include "store/shelf.h"

#include <glib/gi18n.h>

typedef struct {
    char *folder;
    char *id;
    guint index;
    NfRecord *game;
    NfCollection *collection;
    GHashTable *finished;
    GError *error;
} Fetch;

static void fetch_free(gpointer data)
{
    Fetch *fetch = data;
    g_free(fetch->folder);
    g_free(fetch->id);
    g_clear_pointer(&fetch->game, nf_record_free);
    g_clear_pointer(&fetch->collection, nf_collection_free);
    g_clear_pointer(&fetch->finished, g_hash_table_unref);
    g_clear_error(&fetch->error);
    g_free(fetch);
}

static void start_fetch(NfWindow *self, const NfJobKind *kind, Fetch fetch)
{
    fetch.folder = g_strdup(nf_store_folder(self->store));
    nf_worker_start(self->opener, kind, g_memdup2(&fetch, sizeof fetch));
}

/* The fetch may bring a new game along, for the case that none has been saved under its id. */
static void read_game(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Fetch *fetch = data;
    NfRecord *saved = nf_shelf_open(fetch->folder, fetch->id, &fetch->error);
    if (saved != NULL) {
        g_clear_pointer(&fetch->game, nf_record_free);
        fetch->game = saved;
    }
}

static void play_game(gpointer window, gpointer data)
{
    Fetch *fetch = data;
    if (fetch->game == NULL || fetch->error != NULL)
        nf_window_complain(window, _("Not Opened"),
                           fetch->error != NULL ? fetch->error->message
                                                : _("That game is no longer there."));
    else
        nf_window_play(window, g_steal_pointer(&fetch->game));
}

/* Takes over the new game, which may be NULL. */
static void resume_game(NfWindow *self, const char *id, NfRecord *new_game)
{
    static const NfJobKind kind = {read_game, play_game, fetch_free};
    NfRecord *unwritten = nf_store_find_newer(self->store, id);
    if (unwritten == NULL) {
        start_fetch(self, &kind, (Fetch){.id = g_strdup(id), .game = new_game});
        return;
    }
    nf_worker_cancel(self->opener);
    nf_window_play(self, unwritten);
    g_clear_pointer(&new_game, nf_record_free);
}

void nf_window_resume_or_play(NfWindow *self, NfRecord *record)
{
    resume_game(self, record->id, record);
}

static void resume(NF_WINDOW_ACTION_PARAMETERS)
{
    if (nf_shelf_is_id(g_variant_get_string(argument, NULL)))
        resume_game(window, g_variant_get_string(argument, NULL), NULL);
}

static void read_gnome_game(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Fetch *fetch = data;
    fetch->game = nf_find_gnome_game(fetch->folder);
}

static void import_gnome_game(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {read_gnome_game, play_game, fetch_free};
    start_fetch(window, &kind, (Fetch){0});
}

void nf_window_show_collection(NfWindow *self, NfCollection *collection, GHashTable *finished,
                               const char *problems)
{
    NfCollectionPage *page = nf_window_show_page(self, NF_TYPE_COLLECTION_PAGE);
    g_signal_handlers_disconnect_by_func(page, nf_window_resume_or_play, self);
    g_signal_connect_swapped(page, "chosen", G_CALLBACK(nf_window_resume_or_play), self);
    nf_collection_page_show(page, collection, finished, problems);
}

static void read_collection(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Fetch *fetch = data;
    fetch->collection = nf_collection_read(fetch->folder, fetch->id, G_MAXUINT, &fetch->error);
    fetch->finished = nf_results_read_puzzles(fetch->folder);
}

static void show_collection(gpointer window, gpointer data)
{
    Fetch *fetch = data;
    if (fetch->error != NULL)
        nf_window_complain(window, _("Not Opened"), fetch->error->message);
    else
        nf_window_show_collection(window, g_steal_pointer(&fetch->collection),
                                  g_steal_pointer(&fetch->finished), "");
}

static void open_collection(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {read_collection, show_collection, fetch_free};
    if (nf_shelf_is_id(g_variant_get_string(argument, NULL)))
        start_fetch(window, &kind, (Fetch){.id = g_variant_dup_string(argument, NULL)});
}

static void find_next_puzzle(gpointer data, const NfCancel *cancel)
{
    Fetch *fetch = data;
    read_collection(data, cancel);
    const guint count = fetch->collection != NULL ? fetch->collection->count : 0;
    for (guint step = 1; step < count && fetch->game == NULL; step++) {
        const guint index = (fetch->index + step) % count;
        const NfGrid *givens =
            &g_array_index(fetch->collection->puzzles, NfCollected, index).givens;
        if (!g_hash_table_contains(fetch->finished, nf_grid_to_line(givens).text))
            fetch->game = nf_collection_new_game(fetch->collection, index);
    }
}

/* With every puzzle solved, the list shows as much. */
static void play_next_puzzle(gpointer window, gpointer data)
{
    Fetch *fetch = data;
    if (fetch->game != NULL)
        nf_window_resume_or_play(window, g_steal_pointer(&fetch->game));
    else
        show_collection(window, data);
}

static void next_puzzle(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {find_next_puzzle, play_next_puzzle, fetch_free};
    Fetch fetch = {0};
    fetch.id = nf_collection_of_game(nf_window_record(window)->id, &fetch.index);
    if (fetch.id != NULL)
        start_fetch(window, &kind, fetch);
}

static void show_games(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_games_page_load(nf_window_show_page(window, NF_TYPE_GAMES_PAGE),
                       nf_store_folder(NF_WINDOW(window)->store), nf_window_record(window)->id);
}

void nf_window_add_library_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"games", show_games},
        {"resume", resume, "s"},
        {"next-puzzle", next_puzzle},
        {"collection", open_collection, "s"},
        {"import-gnome-game", import_gnome_game},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
