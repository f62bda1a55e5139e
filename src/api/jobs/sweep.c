/* What `sandtable sweep` does. */
#include "api/jobs/job.h"
#include "lab/study/verdict.h"

static bool read_request(Job *job, Exchange *exchange, Error *error)
{
    Sweep *sweep = job->detail = arena_alloc(&job->arena, sizeof *sweep);
    sweep->plan = &job->plan;
    if (!json_object_get(exchange->body, "games"))
        job->plan.games = sweep_usual_games(&job->plan);
    const char *setting, *values = "";
    return job_read_side(job, exchange, &sweep->side, error) && exchange_text(exchange, "setting", &setting, error) &&
           exchange_optional_text(exchange, "values", &values, error) && sweep_prepare(sweep, setting, values, error);
}

static void show(void *context, int64_t done, int64_t total)
{
    Job *job = context;
    job_publish(job, done, total, study_sweep(job->detail));
}

static void run(Job *job)
{
    sweep_run(job->detail, (Onlooker){show, job});
}

static void release(Job *job)
{
    if (job->detail)
        sweep_free(job->detail);
}

const JobKind sweep_job = {"sweep", read_request, run, release};
