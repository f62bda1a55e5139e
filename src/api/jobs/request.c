/* What several kinds of job read from their requests. */
#include "api/jobs/job.h"
#include "lab/study/verdict.h"

bool job_read_side(const Job *job, const Exchange *exchange, int *side, Error *error)
{
    const char *typed = NULL;
    return exchange_optional_text(exchange, "side", &typed, error) &&
           study_read_side(&job->scenario, typed, side, error);
}
