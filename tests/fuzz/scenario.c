/* Any bytes either load or are refused with a printable message, and what loads survives being shown and saved. */
#include "fuzz.h"
#include "scenario/document.h"
#include "workshop/sketch.h"

static void require_same(const Scenario *first, Scenario *second, const char *what, const char *detail)
{
    json_t *a = scenario_to_json(first), *b = scenario_to_json(second);
    /* What is shown stands alone, and does not say where it came from. */
    for (const char *const *key = (const char *[]){"changes", "based_on", NULL}; *key; key++) {
        json_object_del(a, *key);
        json_object_del(b, *key);
    }
    require(json_equal(a, b), what, detail);
    json_decref(a);
    json_decref(b);
    scenario_free(second);
}

static void check_round_trips(const Scenario *scenario)
{
    Arena arena = {0};
    Scenario again;
    Error error;
    const char *yaml = scenario_to_yaml(&arena, scenario);
    ScenarioRequest request = {.name = "fuzz", .check_variants = true};
    require(scenario_load_source(&request, (Source){"fuzz", "fuzz", NULL, yaml, strlen(yaml)}, &again, &error),
            error.message, yaml);
    require_same(scenario, &again, "What was shown reads differently.", yaml);
    json_t *json = scenario_to_json(scenario);
    require(scenario_from_json(json, &again, &error), error.message, yaml);
    require_same(scenario, &again, "What was saved reads differently.", yaml);
    json_decref(json);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A first line that starts with = is a --set. */
    Arena arena = {0};
    const char *bytes = arena_copy(&arena, data, size);
    size_t skipped = bytes[0] == '=' ? strcspn(bytes, "\n") : 0;
    const char *change = arena_copy(&arena, bytes + 1, skipped ? skipped - 1 : 0);
    ScenarioRequest request = {.name = "fuzz", .changes = &change, .change_count = skipped > 0};
    Scenario scenario;
    Error error = {0};
    Source source = {"fuzz", "fuzz", NULL, bytes + skipped, size - skipped};
    if (scenario_load_source(&request, source, &scenario, &error)) {
        check_round_trips(&scenario);
        scenario_free(&scenario);
    } else {
        require_refusal(&error);
    }
    Sketch sketch;
    sketch_read(source, NULL, &sketch);
    require(sketch.values || sketch.mistakes.count > 0, "A draft gave neither values nor mistakes.", bytes);
    sketch_free(&sketch);
    arena_free(&arena);
    return 0;
}
