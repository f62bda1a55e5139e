/* One job, as it is seen by the route that sets it up and by the thread that runs it. */
#pragma once

#include "api/jobs/jobs.h"
#include "lab/study/study.h"

struct Job {
    Arena arena; /* holds all of it */
    const char *kind;
    /* On the job's own thread: plays in rounds until the plan is done or stopped, with job_publish after each. */
    void (*run)(Job *job);
    SimPlan plan;            /* its `stop` and `progress` are the job's: pass both on to every run */
    Study *study;            /* for job_run_study */
    struct Evening *evening; /* for "Game tonight" */
    const json_t *versions;  /* if it compares two versions of a file, which they are */
    struct JobSlot *slot;
};

Job *job_new(const char *kind, void (*run)(Job *job));
void job_free(Job *job);
/* Shows the figures so far, and takes their reference. `done` and `total` count games. */
void job_publish(Job *job, int64_t done, int64_t total, json_t *result);

/* kinds.c */
void job_run_sim(Job *job);
void job_run_study(Job *job);
void job_run_playtest(Job *job);
