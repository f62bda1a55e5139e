/* One job, as its kind sees it. A new kind is a file here and a line in routes/lab.c. */
#pragma once

#include "api/jobs/jobs.h"
#include "api/routes/exchange.h"
#include "lab/sim.h"

typedef struct {
    const char *name;
    /* On the request's thread: reads what else the request says. May be null. */
    bool (*read)(Job *job, Exchange *exchange, Error *error);
    /* On the job's own thread: plays in rounds until the plan is done or stopped, with job_publish after each. */
    void (*run)(Job *job);
    /* Frees what `detail` holds outside the arena, even after `read` has failed. May be null. */
    void (*release)(Job *job);
} JobKind;

struct Job {
    const JobKind *kind;
    Arena arena;
    Scenario scenario;
    SimPlan plan; /* for that scenario. Its `stop` and `progress` are the job's: pass both on to every run. */
    void *detail; /* the kind's own */
    struct JobSlot *slot;
};

Job *job_new(const JobKind *kind);
void job_free(Job *job);
/* Shows the figures so far, and takes their reference. `done` and `total` count games. */
void job_publish(Job *job, int64_t done, int64_t total, json_t *result);

/* For `read`: the request's "side", or else the one that a player would take. */
bool job_read_side(const Job *job, const Exchange *exchange, int *side, Error *error);
