/* What `sandtable balance` does. */
#include "api/jobs/job.h"
#include "lab/study/verdict.h"

static bool read_request(Job *job, Exchange *exchange, Error *error)
{
    Balance *balance = job->detail = arena_alloc(&job->arena, sizeof *balance);
    balance->tried.plan = &job->plan;
    const char *setting, *values = "", *target = NULL;
    return job_read_side(job, exchange, &balance->tried.side, error) &&
           exchange_text(exchange, "setting", &setting, error) &&
           exchange_optional_text(exchange, "values", &values, error) &&
           exchange_optional_text(exchange, "target", &target, error) && balance_read_target(balance, target, error) &&
           balance_prepare(balance, setting, values, error);
}

static void show(void *context, int64_t done, int64_t total)
{
    Job *job = context;
    job_publish(job, done, total, study_balance(job->detail));
}

static void run(Job *job)
{
    balance_run(job->detail, (Onlooker){show, job});
}

static void release(Job *job)
{
    if (job->detail)
        sweep_free(&((Balance *)job->detail)->tried);
}

const JobKind balance_job = {"balance", read_request, run, release};
