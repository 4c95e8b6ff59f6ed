#include "store/store.h"

#include "store/results.h"
#include "store/shelf.h"

#include <gio/gio.h>

#define RETRY_SECONDS 2

/* Whatever waits to be written. One lot at a time is with the worker, so writes keep their order.
 */
typedef struct {
    char *folder;
    GHashTable *records; /* By id. */
    char *current;
    GString *results;
    char *clock_id;
    gint64 clock_ms;
} Lot;

struct _NfStore {
    GObject parent_instance;
    char *folder;
    NfGame *game;
    Lot *waiting;
    Lot *writing; /* With the worker, which leaves its records as they are. */
    guint retry_source;
    char *failure;
};

G_DEFINE_FINAL_TYPE(NfStore, nf_store, G_TYPE_OBJECT)

static guint failure_changed_signal;

static void lot_free(Lot *lot)
{
    g_free(lot->folder);
    g_hash_table_unref(lot->records);
    g_free(lot->current);
    g_free(lot->clock_id);
    g_string_free(lot->results, TRUE);
    g_free(lot);
}

static Lot *waiting_lot(NfStore *self)
{
    if (self->waiting == NULL) {
        self->waiting = g_new0(Lot, 1);
        self->waiting->folder = g_strdup(self->folder);
        self->waiting->results = g_string_new(NULL);
        self->waiting->records =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)nf_record_free);
    }
    return self->waiting;
}

/* Takes out of the lot what must not be written twice. */
static void write_lot(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                      G_GNUC_UNUSED GCancellable *cancellable)
{
    Lot *lot = data;
    GError *error = NULL;
    GHashTableIter records;
    gpointer record = NULL;
    g_hash_table_iter_init(&records, lot->records);
    while (g_hash_table_iter_next(&records, NULL, &record))
        nf_shelf_write(lot->folder, record, error == NULL ? &error : NULL);

    if (error == NULL && lot->current != NULL &&
        nf_shelf_set_current(lot->folder, lot->current, &error))
        g_clear_pointer(&lot->current, g_free);
    if (error == NULL && lot->results->len > 0 &&
        nf_results_append(lot->folder, lot->results->str, &error))
        g_string_truncate(lot->results, 0);
    if (lot->clock_id != NULL)
        nf_shelf_note_clock(lot->folder, lot->clock_id, lot->clock_ms);

    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

/* What has come in since is newer, and wins. */
static void take_back(NfStore *self, Lot *unwritten)
{
    Lot *waiting = waiting_lot(self);
    GHashTableIter records;
    gpointer id = NULL;
    gpointer record = NULL;
    g_hash_table_iter_init(&records, unwritten->records);
    while (g_hash_table_iter_next(&records, &id, &record)) {
        if (!g_hash_table_contains(waiting->records, id)) {
            g_hash_table_iter_steal(&records);
            g_hash_table_insert(waiting->records, id, record);
        }
    }
    g_string_prepend(waiting->results, unwritten->results->str);
    if (waiting->current == NULL)
        waiting->current = g_steal_pointer(&unwritten->current);
}

static void set_failure(NfStore *self, const GError *error)
{
    /* The message names a temporary file, so it differs each time for the same cause. */
    if ((self->failure != NULL) == (error != NULL))
        return;
    g_free(self->failure);
    self->failure = error != NULL ? g_strdup(error->message) : NULL;
    g_signal_emit(self, failure_changed_signal, 0);
}

static void start_writing(NfStore *self);

static void retry(gpointer store)
{
    NF_STORE(store)->retry_source = 0;
    start_writing(store);
}

static void lot_written(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer store)
{
    g_autoptr(NfStore) self = store;
    g_autoptr(GError) error = NULL;
    Lot *lot = g_steal_pointer(&self->writing);
    if (g_task_propagate_boolean(G_TASK(result), &error)) {
        start_writing(self);
    } else {
        take_back(self, lot);
        self->retry_source = g_timeout_add_once(RETRY_SECONDS * 1000, retry, self);
    }
    lot_free(lot);
    set_failure(self, error);
}

static void start_writing(NfStore *self)
{
    if (self->writing != NULL || self->waiting == NULL)
        return;
    g_clear_handle_id(&self->retry_source, g_source_remove);
    /* As the task's source, the store could be finalized on the worker thread. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, lot_written, g_object_ref(self));
    self->writing = self->waiting;
    g_task_set_task_data(task, g_steal_pointer(&self->waiting), NULL);
    g_task_run_in_thread(task, write_lot);
}

static void save_game(NfStore *self)
{
    NfRecord *record = nf_record_copy(nf_game_record(self->game));
    g_hash_table_replace(waiting_lot(self)->records, record->id, record);
    start_writing(self);
}

/* Only the player's first finish counts, so after that undo and redo need add no more. */
static void log_result(NfStore *self)
{
    if (!nf_record_is_given_up(nf_game_record(self->game)))
        g_signal_handlers_disconnect_by_func(self->game, log_result, self);
    g_autofree char *line = nf_result_line(nf_game_record(self->game));
    g_string_append(waiting_lot(self)->results, line);
    start_writing(self);
}

NfStore *nf_store_new(const char *folder)
{
    NfStore *self = g_object_new(NF_TYPE_STORE, NULL);
    self->folder = g_strdup(folder);
    return self;
}

const char *nf_store_folder(NfStore *self)
{
    return self->folder;
}

void nf_store_follow(NfStore *self, NfGame *game)
{
    if (self->game != NULL)
        g_signal_handlers_disconnect_by_data(self->game, self);
    g_set_object(&self->game, game);
    g_signal_connect_object(game, "record-changed", G_CALLBACK(save_game), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "finished", G_CALLBACK(log_result), self, G_CONNECT_SWAPPED);

    Lot *lot = waiting_lot(self);
    g_free(lot->current);
    lot->current = g_strdup(nf_game_record(game)->id);
    save_game(self);
}

static const NfRecord *find_in(const Lot *lot, const char *id)
{
    return lot != NULL ? g_hash_table_lookup(lot->records, id) : NULL;
}

NfRecord *nf_store_find_newer(NfStore *self, const char *id)
{
    if (self->game != NULL && g_str_equal(nf_game_record(self->game)->id, id))
        return nf_record_copy(nf_game_record(self->game));
    const NfRecord *record = find_in(self->waiting, id);
    if (record == NULL)
        record = find_in(self->writing, id);
    return record != NULL ? nf_record_copy(record) : NULL;
}

void nf_store_note_clock(NfStore *self)
{
    if (self->game == NULL || self->failure != NULL)
        return;
    const NfRecord *record = nf_game_record(self->game);
    Lot *lot = waiting_lot(self);
    g_free(lot->clock_id);
    lot->clock_id = g_strdup(record->id);
    lot->clock_ms = record->elapsed_ms;
    start_writing(self);
}

const char *nf_store_failure(NfStore *self)
{
    return self->failure;
}

static void wait_for_worker(const NfStore *self)
{
    while (self->writing != NULL)
        g_main_context_iteration(NULL, TRUE);
}

bool nf_store_flush(NfStore *self)
{
    wait_for_worker(self);
    start_writing(self);
    wait_for_worker(self);
    return self->failure == NULL;
}

static void nf_store_finalize(GObject *object)
{
    NfStore *self = NF_STORE(object);
    g_clear_handle_id(&self->retry_source, g_source_remove);
    g_clear_pointer(&self->waiting, lot_free);
    g_clear_object(&self->game);
    g_free(self->folder);
    g_free(self->failure);
    G_OBJECT_CLASS(nf_store_parent_class)->finalize(object);
}

static void nf_store_class_init(NfStoreClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_store_finalize;
    failure_changed_signal = g_signal_new("failure-changed", NF_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nf_store_init(G_GNUC_UNUSED NfStore *self)
{
}
