#include "api/jobs/job.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The lock guards all of a slot, and is never held while a game is played. */
typedef struct JobSlot {
    Jobs *jobs;
    char id[24]; /* empty if the slot is free */
    const char *kind;
    Thread thread;
    bool running;
    atomic_bool stop;
    _Atomic double seen;
    int64_t done, total;
    json_t *result;
} JobSlot;

struct Jobs {
    Arena arena;
    Lock lock;
    double patience;
    int64_t started;
    JobSlot slots[MOST_JOBS];
};

Job *job_new(const char *kind, void (*run)(Job *job))
{
    Arena arena = {0};
    Job *job = arena_alloc(&arena, sizeof *job);
    *job = (Job){arena, kind, run};
    return job;
}

void job_free(Job *job)
{
    Arena arena = job->arena;
    arena_free(&arena);
}

void job_publish(Job *job, int64_t done, int64_t total, json_t *result)
{
    JobSlot *slot = job->slot;
    lock_take(&slot->jobs->lock);
    json_decref(slot->result);
    slot->result = result;
    slot->done = done;
    slot->total = total;
    lock_release(&slot->jobs->lock);
}

static void stop_if_unwatched(void *context, int64_t done, int64_t games)
{
    (void)done;
    (void)games;
    JobSlot *slot = context;
    if (clock_seconds() - slot->seen > slot->jobs->patience)
        slot->stop = true;
}

static void run_job(void *context, int member)
{
    (void)member;
    Job *job = context;
    JobSlot *slot = job->slot;
    thread_give_way();
    job->run(job);
    job_free(job);
    lock_take(&slot->jobs->lock);
    slot->running = false;
    lock_release(&slot->jobs->lock);
}

Jobs *jobs_new(double patience)
{
    Arena arena = {0};
    Jobs *jobs = arena_alloc(&arena, sizeof *jobs);
    *jobs = (Jobs){arena, LOCK_FREE, patience};
    return jobs;
}

static void clear(JobSlot *slot)
{
    if (slot->id[0])
        thread_join(&slot->thread);
    json_decref(slot->result);
    memset(slot, 0, sizeof *slot);
}

void jobs_free(Jobs *jobs)
{
    if (!jobs)
        return;
    for (int i = 0; i < MOST_JOBS; i++)
        jobs->slots[i].stop = true;
    for (int i = 0; i < MOST_JOBS; i++)
        clear(&jobs->slots[i]);
    Arena arena = jobs->arena;
    arena_free(&arena);
}

static json_t *describe(const JobSlot *slot)
{
    bool whole = slot->result && slot->done == slot->total;
    const char *state = slot->running ? "running" : whole ? "done" : "stopped";
    return json_pack("{s:s, s:s, s:s, s:I, s:I, s:o?}", "job", slot->id, "kind", slot->kind, "state", state, "done",
                     (json_int_t)slot->done, "total", (json_int_t)slot->total, "result", json_deep_copy(slot->result));
}

/* One that has been asked to stop is no longer counted, so that a player can stop one and start another at once. */
static JobSlot *make_room(Jobs *jobs)
{
    JobSlot *oldest = NULL;
    int running = 0;
    for (JobSlot *slot = jobs->slots; slot < jobs->slots + MOST_JOBS; slot++) {
        running += slot->running && !slot->stop;
        if (!slot->running && (!oldest || slot->seen < oldest->seen))
            oldest = slot;
    }
    if (!oldest || running >= MOST_RUNNING_JOBS)
        return NULL;
    clear(oldest);
    return oldest;
}

static json_t *start(Jobs *jobs, Job *job, Error *error)
{
    JobSlot *slot = job->slot = make_room(jobs);
    if (!slot) {
        error_set(error, ERROR_CONFLICT, NULL,
                  "The lab is busy with other questions. Stop one, or wait for it to end.");
        return NULL;
    }
    slot->jobs = jobs;
    slot->kind = job->kind;
    slot->total = job->plan.games;
    slot->seen = clock_seconds();
    job->plan.stop = &slot->stop;
    job->plan.progress = stop_if_unwatched;
    job->plan.context = slot;
    slot->thread = (Thread){run_job, job};
    int failure = thread_start(&slot->thread);
    if (failure) {
        error_set(error, ERROR_SYSTEM, NULL, "Cannot start the games: %s.", strerror(failure));
        return NULL;
    }
    slot->running = true;
    snprintf(slot->id, sizeof slot->id, "%" PRId64, ++jobs->started);
    return describe(slot);
}

json_t *jobs_start(Jobs *jobs, Job *job, Error *error)
{
    lock_take(&jobs->lock);
    json_t *json = start(jobs, job, error);
    lock_release(&jobs->lock);
    if (!json)
        job_free(job);
    return json;
}

json_t *jobs_look(Jobs *jobs, const char *id, bool stop)
{
    json_t *json = NULL;
    lock_take(&jobs->lock);
    for (JobSlot *slot = jobs->slots; slot < jobs->slots + MOST_JOBS; slot++) {
        if (!slot->id[0] || strcmp(slot->id, id) != 0)
            continue;
        slot->seen = clock_seconds();
        if (stop)
            slot->stop = true;
        json = describe(slot);
    }
    lock_release(&jobs->lock);
    return json;
}
