#include "store/game-job.h"

typedef struct {
    NfSnapshot *store;
    NfGameFoundFunc found;
    NfFindGameFunc find;
    char *id;
    NfRecord *fallback;
    NfRecord *game;
    GError *error;
} Job;

static void deliver(gpointer owner, gpointer data)
{
    const Job *job = data;
    job->found(owner, job->game == NULL && job->error == NULL ? job->fallback : job->game,
               job->error);
}

static void job_clear(gpointer data)
{
    Job *job = data;
    nf_snapshot_unref(job->store);
    g_free(job->id);
    g_clear_pointer(&job->fallback, nf_record_free);
    g_clear_pointer(&job->game, nf_record_free);
    g_clear_error(&job->error);
}

static void find_game(gpointer data, const NfStop *stop)
{
    Job *job = data;
    job->game = job->find(job->store, stop->cancellable, &job->error);
}

void nf_game_job_find(NfWorker *worker, NfStore *store, NfFindGameFunc find, NfGameFoundFunc found)
{
    static const NfJobKind kind = {sizeof(Job), find_game, deliver, job_clear};
    nf_worker_start(worker, &kind, &(Job){nf_store_snapshot(store), found, find});
}

static void open_game(gpointer data, const NfStop *stop)
{
    Job *job = data;
    job->game = nf_snapshot_open_game(job->store, job->id, stop->cancellable, &job->error);
}

void nf_game_job_open(NfWorker *worker, NfStore *store, const char *id, const NfRecord *fallback,
                      NfGameFoundFunc found)
{
    static const NfJobKind kind = {sizeof(Job), open_game, deliver, job_clear};
    nf_worker_start(worker, &kind,
                    &(Job){nf_store_snapshot(store), found, .id = g_strdup(id),
                           .fallback = fallback != NULL ? nf_record_copy(fallback) : NULL});
}

static void find_in_progress(gpointer data, const NfStop *stop)
{
    Job *job = data;
    const NfBoard board = nf_record_board(job->fallback);
    job->game = nf_snapshot_find_in_progress(job->store, &board, stop->cancellable);
}

void nf_game_job_resume_or_begin(NfWorker *worker, NfStore *store, const NfRecord *game,
                                 NfGameFoundFunc found)
{
    static const NfJobKind kind = {sizeof(Job), find_in_progress, deliver, job_clear};
    nf_worker_start(worker, &kind,
                    &(Job){nf_store_snapshot(store), found, .fallback = nf_record_copy(game)});
}
