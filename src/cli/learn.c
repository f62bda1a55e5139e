#include "players/learn.h"
#include "cli/output.h"
#include "players/weights.h"

#include <inttypes.h>

enum { USUAL_GAMES = 100000, MOST_GAMES = 1000000000 };

typedef struct {
    const Call *call;
    const Scenario *scenario;
    Course course;
} Lessons;

static bool write_weights(void *context, FILE *file, Error *error)
{
    const Lessons *lessons = context;
    const Course *course = &lessons->course;
    Valuer valuer = learn(course, lessons->call->arena);
    Text text = text_new(lessons->call->arena);
    text_format(&text, "# Written by \"sandtable learn\" from %s: %" PRId64 " games, seed %" PRIu64 ".\n",
                lessons->scenario->name, course->games, course->seed);
    weights_write(&text, course->rules->search.feature_runs, &valuer.net);
    return fputs(text.data, file) != EOF || output_failed(output_path(lessons->call), error);
}

static bool run(const Call *call, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    uint64_t games = USUAL_GAMES, seed = 1;
    if (!scenario || !flags_number(call, FLAG_GAMES, 1, MOST_GAMES, &games, error) ||
        !flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error))
        return false;
    if (!scenario->rules->search.features)
        return fail(error, "The %s rules offer no features, so there is nothing to learn.", scenario->rules->name);
    VECTOR(const Settings *) settings = {0};
    vector_add(call->arena, &settings, scenario->settings);
    Variants variants = scenario_offered_variants(call->arena, scenario);
    EACH (const Variant, variant, variants) {
        ScenarioRequest request = cli_request(call);
        request.variant = variant->name.text;
        const Scenario *varied = cli_load(call->arena, request, error);
        if (!varied)
            return false;
        vector_add(call->arena, &settings, varied->settings);
    }
    Lessons lessons = {call, scenario, {scenario->rules, settings.at, settings.count, (int64_t)games, seed}};
    return output_write(call->arena, output_path(call), write_weights, &lessons, error);
}

const Command learn_command = {
    .name = "learn",
    .operand = "SCENARIO",
    .summary = "For programmers: train the search player.",
    .more = "It plays the scenario and its variants, 100,000 games unless you say otherwise, and writes the weights "
            "that it has learned. They take effect when they are built into the program.",
    .example = "sandtable learn agincourt --games 20000 -o weights.txt",
    .flags = TAKES(FLAG_GAMES) | TAKES(FLAG_SEED) | TAKES(FLAG_OUTPUT),
    .run = run,
};
