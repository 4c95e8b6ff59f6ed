#include "app/tally.h"

#include "game/daily.h"

typedef struct {
    char *folder;
    NfTallyFunc done;
    NfTally tally;
} Job;

static void add_up(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Job *job = data;
    const GDate today = nf_today();
    job->tally.results = nf_results_read(job->folder);
    job->tally.statistics = nf_statistics_of(job->tally.results, &today);
}

static void added_up(gpointer owner, gpointer data)
{
    const Job *job = data;
    job->done(owner, &job->tally);
}

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->folder);
    g_array_unref(job->tally.results);
    g_free(job);
}

void nf_tally_start(NfWorker *worker, const char *folder, NfTallyFunc done)
{
    static const NfJobKind kind = {add_up, added_up, job_free};
    const Job job = {g_strdup(folder), done};
    nf_worker_start(worker, &kind, g_memdup2(&job, sizeof job));
}
