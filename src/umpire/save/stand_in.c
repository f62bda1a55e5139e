/* What takes a damaged step's place in a salvaged game. Every step holds all that is needed to go on from it, so those
 * after it lose nothing. */
#include "umpire/save/inspection.h"

static json_t *opening_step(const Scenario *scenario)
{
    Arena arena = {0};
    Moment moment = {.name = "",
                     .state = rule_set_opening(scenario->rules, scenario->settings, &arena),
                     .seating = moment_usual_seating(scenario),
                     .undo.what = "",
                     .house = house_new(scenario, NULL)};
    json_t *step = format_step(scenario, "start", NULL, json_array(), &moment);
    arena_free(&arena);
    return step;
}

/* It always holds the rules, in case later steps look to it for them. */
static json_t *bare_stand_in(const Inspection *inspection, const json_t *previous)
{
    int revision = inspection->steps + 1;
    json_t *step = previous ? json_deep_copy(previous) : opening_step(&inspection->scenario);
    json_object_del(step, "order");
    json_object_del(step, "settled");
    json_object_del(step, "back_to");
    json_object_update_new(step, json_pack("{s:i, s:s, s:[], s:i, s:o}", "revision", revision, "kind",
                                           previous ? "note" : "start", "events", "settings_from", revision, "scenario",
                                           scenario_to_json(&inspection->scenario)));
    return step;
}

json_t *stand_in_for(Inspection *inspection, json_t *damaged, const json_t *previous, Error *error)
{
    /* Less of the damaged step is kept at each try. */
    static const char *const parts[] = {"scenario", "settled", "events"};
    for (int kept = COUNT_OF(parts); kept >= 0; kept--) {
        json_t *step = bare_stand_in(inspection, previous);
        for (int i = 0; i < kept; i++)
            if (json_object_get(damaged, parts[i]))
                json_object_set_new(step, parts[i], json_deep_copy(json_object_get(damaged, parts[i])));
        json_array_append_new(
            json_object_get(step, "events"),
            format_note("umpire", "The record of this step was damaged. The position before it stands in for it, "
                                  "and anything else that it changed may be missing."));
        if (inspect_step(inspection, step, error))
            return step;
        json_decref(step);
    }
    return NULL;
}
