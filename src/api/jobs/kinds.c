/* What each kind of job does: the same as the command of its name, with the figures shown as they come. */
#include "api/jobs/job.h"
#include "lab/playtest/report.h"
#include "lab/sim_report.h"
#include "platform/clock.h"

/* Drawing a playtest's map can take longer than a round of games. */
static const double seconds_between_maps = 0.25;

void job_run_sim(Job *job)
{
    Totals totals = {0};
    for (SimPlan round; sim_next_round(&job->plan, totals.games, &round);) {
        Totals more = sim_run(&round);
        sim_add(&totals, &more);
        if (totals.games)
            job_publish(job, totals.games, job->plan.games, sim_json(&job->plan, &totals));
    }
}

static void publish_study(void *context, int64_t done, int64_t total)
{
    Job *job = context;
    json_t *result = study_json(job->study);
    if (job->versions)
        json_object_set_new(result, "versions", json_deep_copy(job->versions));
    job_publish(job, done, total, result);
}

void job_run_study(Job *job)
{
    study_run(job->study, (Onlooker){publish_study, job});
}

static void publish_playtest(Job *job, const Playtest *playtest)
{
    Arena arena = {0};
    Scene scene = playtest_scene(&arena, &job->plan, playtest);
    json_t *report = playtest_json(&job->plan, playtest);
    json_object_set_new(report, "map", playtest_map_json(&scene));
    job_publish(job, playtest->totals.games, job->plan.games, report);
    arena_free(&arena);
}

void job_run_playtest(Job *job)
{
    Playtest *playtest = arena_alloc(&job->arena, sizeof *playtest);
    int64_t published = 0;
    double due = 0;
    for (SimPlan round; sim_next_round(&job->plan, playtest->totals.games, &round);) {
        playtest_run(&round, playtest);
        if (playtest->totals.games > published && clock_seconds() >= due) {
            publish_playtest(job, playtest);
            published = playtest->totals.games;
            due = clock_seconds() + seconds_between_maps;
        }
    }
    if (playtest->totals.games > published)
        publish_playtest(job, playtest);
}
