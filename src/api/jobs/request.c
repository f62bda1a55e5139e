/* What several kinds of job read from their requests. */
#include "api/jobs/job.h"
#include "api/study/study.h"

bool job_read_text(const Exchange *exchange, const char *key, const char **text, Error *error)
{
    return !json_object_get(exchange->body, key) || exchange_text(exchange, key, text, error);
}

bool job_read_side(const Job *job, const Exchange *exchange, int *side, Error *error)
{
    const char *typed = NULL;
    return job_read_text(exchange, "side", &typed, error) && study_read_side(&job->scenario, typed, side, error);
}
