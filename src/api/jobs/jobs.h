/* The lab's runs for a server: begun by one request, played on background threads at low priority, and looked at by
 * later ones. Any thread may call these. */
#pragma once

#include "base/error.h"

#include <jansson.h>

enum { MOST_RUNNING_JOBS = 4, MOST_JOBS = 16, JOB_PATIENCE = 15 /* seconds */ };

typedef struct Jobs Jobs;
typedef struct Job Job;

/* A job that nobody has looked at for `patience` seconds stops. */
Jobs *jobs_new(double patience);
/* Stops every job, and waits for the games under way. No other call may be in progress. Takes null. */
void jobs_free(Jobs *jobs);

/* Takes over the job, even if it fails. If there is no room, the ended job that was looked at longest ago makes way.
 * The error is ERROR_CONFLICT if too many are running. Gives what jobs_look would. */
json_t *jobs_start(Jobs *jobs, Job *job, Error *error);
/* {job, kind, state, done, total, result}, or null if there is no such job. With `stop`, it is also asked to stop. */
json_t *jobs_look(Jobs *jobs, const char *id, bool stop);
