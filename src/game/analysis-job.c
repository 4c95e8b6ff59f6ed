#include "game/analysis-job.h"

typedef struct {
    NfWorker *worker;
    NfPosition start;
    NfAnalysisFunc judged;
    NfAnalysisFunc rated;
    NfAnalysis analysis;
} Job;

static void rate(gpointer data, const NfStop *stop)
{
    Job *job = data;
    nf_analysis_rate(&job->analysis, &job->start, stop->cancel);
}

static void tell_rating(gpointer owner, gpointer data)
{
    const Job *job = data;
    job->rated(owner, &job->analysis);
}

static void judge(gpointer data, const NfStop *stop)
{
    Job *job = data;
    job->analysis = nf_analyse(&job->start, stop->cancel);
}

static void tell_verdict(gpointer owner, gpointer data)
{
    static const NfJobKind kind = {sizeof(Job), rate, tell_rating};
    const Job *job = data;
    if (job->rated != NULL && job->analysis.verdict == NF_VERDICT_UNIQUE)
        nf_worker_start(job->worker, &kind, job);
    job->judged(owner, &job->analysis);
}

void nf_analysis_job_start(NfWorker *worker, const NfGrid *givens, const NfBars *bars,
                           NfAnalysisFunc judged, NfAnalysisFunc rated)
{
    static const NfJobKind kind = {sizeof(Job), judge, tell_verdict};
    nf_worker_start(worker, &kind, &(Job){worker, nf_position_start(givens, bars), judged, rated});
}
