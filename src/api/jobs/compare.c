/* What `sandtable compare` does. */
#include "api/jobs/job.h"
#include "lab/study/verdict.h"

typedef struct {
    Scenario changed;
    Comparison comparison;
} Detail;

/* "with" names its rules as the request does, or else gives only the settings that take the place of the job's. */
static bool read_changed(const Job *job, Exchange *exchange, Scenario *changed, Error *error)
{
    json_t *with = json_object_get(exchange->body, "with"), *settings = json_object_get(with, "settings");
    if (json_object_get(with, "scenario")) {
        Exchange inner = {exchange->request, exchange->arena, .body = with};
        return route_read_scenario(&inner, changed, error);
    }
    return settings ? scenario_with_settings(&job->scenario, settings, changed, error)
                    : fail(error, "The request needs \"with\": the \"settings\" to try, or a \"scenario\".");
}

static bool read_request(Job *job, Exchange *exchange, Error *error)
{
    Scenario changed;
    if (!read_changed(job, exchange, &changed, error))
        return false;
    Detail *detail = job->detail = arena_alloc(&job->arena, sizeof *detail);
    detail->changed = changed;
    Comparison *comparison = &detail->comparison;
    *comparison = (Comparison){&job->plan, &detail->changed,
                               .independent = json_is_true(json_object_get(exchange->body, "independent"))};
    return compare_check(&job->scenario, &changed, error) && job_read_side(job, exchange, &comparison->side, error);
}

static void show(void *context, int64_t done, int64_t total)
{
    Job *job = context;
    job_publish(job, done, total, study_comparison(&((Detail *)job->detail)->comparison));
}

static void run(Job *job)
{
    compare_run(&((Detail *)job->detail)->comparison, (Onlooker){show, job});
}

static void release(Job *job)
{
    if (job->detail)
        scenario_free(&((Detail *)job->detail)->changed);
}

const JobKind compare_job = {"compare", read_request, run, release};
