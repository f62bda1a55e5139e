/* What `sandtable playtest` does, with the heat map drawn. */
#include "api/jobs/job.h"
#include "draw/heat_text.h"
#include "draw/svg/heat.h"
#include "draw/svg/svg.h"
#include "lab/playtest/report.h"
#include "platform/clock.h"

/* Drawing the map can take longer than a round of games. */
static const double seconds_between_reports = 0.25;

static json_t *map_json(Arena *arena, const Scene *scene)
{
    if (!scene->heat)
        return json_null();
    SvgBoard board = svg_board(arena, scene);
    json_t *key = json_array();
    for (int band = 0; band < HEAT_BANDS; band++)
        json_array_append_new(key, json_pack("{s:s, s:s}", "share", heat_band_text(arena, scene->heat, band), "colour",
                                             heat_colour(arena, scene->style, band)));
    return json_pack("{s:s, s:s+, s:o, s:s++}", "view_box", board.view_box, "svg", board.ground, board.layer, "key",
                     key, "caption", heat_caption(arena, scene), " ", scene->prompt);
}

static void publish(Job *job, const Playtest *playtest)
{
    Arena arena = {0};
    Scene scene = playtest_scene(&arena, &job->plan, playtest);
    json_t *report = playtest_json(&job->plan, playtest);
    json_object_set_new(report, "map", map_json(&arena, &scene));
    job_publish(job, playtest->totals.games, job->plan.games, report);
    arena_free(&arena);
}

static void run(Job *job)
{
    Playtest *playtest = arena_alloc(&job->arena, sizeof *playtest);
    int64_t published = 0;
    double due = 0;
    for (SimPlan round; sim_next_round(&job->plan, playtest->totals.games, &round);) {
        playtest_run(&round, playtest);
        if (playtest->totals.games > published && clock_seconds() >= due) {
            publish(job, playtest);
            published = playtest->totals.games;
            due = clock_seconds() + seconds_between_reports;
        }
    }
    if (playtest->totals.games > published)
        publish(job, playtest);
}

static bool read_request(Job *job, Exchange *exchange, Error *error)
{
    (void)error;
    if (!json_object_get(exchange->body, "games"))
        job->plan.games = PLAYTEST_USUAL_GAMES;
    return true;
}

const JobKind playtest_job = {"playtest", read_request, run};
