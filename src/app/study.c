#include "app/study.h"

static void rate(gpointer data, const NfCancel *cancel)
{
    NfStudy *study = data;
    nf_analysis_rate(&study->analysis, &study->givens, cancel);
}

static void rated(gpointer owner, gpointer data)
{
    const NfStudy *study = data;
    study->rated(owner, study);
}

static void judge(gpointer data, const NfCancel *cancel)
{
    NfStudy *study = data;
    study->analysis = nf_analyse(&study->givens, cancel);
}

static void judged(gpointer owner, gpointer data)
{
    static const NfJobKind kind = {rate, rated, g_free};
    const NfStudy *study = data;
    if (study->rated != NULL && study->analysis.verdict == NF_VERDICT_UNIQUE)
        nf_worker_start(study->worker, &kind, g_memdup2(study, sizeof *study));
    study->judged(owner, study);
}

void nf_study_start(NfWorker *worker, NfStudy study)
{
    static const NfJobKind kind = {judge, judged, g_free};
    study.worker = worker;
    nf_worker_start(worker, &kind, g_memdup2(&study, sizeof study));
}
