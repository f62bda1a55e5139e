#include "store/format.h"

#include "scenario/rulebook/rulebook.h"
#include "store/rows.h"

typedef bool Change(json_t *scenario);

/* A campaign has the scenario for its battles among its settings. */
static bool change_scenarios(json_t *record, Change *change)
{
    json_t *scenario = json_object_get(record, "scenario"), *setting;
    const char *name;
    bool changed = change(scenario);
    json_object_foreach (json_object_get(scenario, "settings"), name, setting)
        if (json_is_object(json_object_get(setting, "settings")) && json_is_string(json_object_get(setting, "rules")))
            changed |= change(setting);
    return changed;
}

static bool add_rulebook(json_t *scenario)
{
    Arena arena = {0};
    bool lacking = !json_object_get(scenario, "rulebook") && rules_name_is_built_in(text_in(scenario, "rules"));
    const RuleSet *rules = lacking ? rules_from_json(&arena, scenario) : NULL;
    bool added = rules && json_object_set_new(scenario, "rulebook", rulebook_json(rules)) == 0;
    arena_free(&arena);
    return added;
}

static bool remove_rulebook(json_t *scenario)
{
    return json_object_del(scenario, "rulebook") == 0;
}

bool record_upgrade(json_t *record)
{
    bool old = whole_in(record, "format") >= 1 && whole_in(record, "format") < SAVE_FORMAT;
    if (old)
        json_object_set_new(record, "format", json_integer(SAVE_FORMAT));
    return change_scenarios(record, add_rulebook) || old;
}

void record_strip_upgrades(json_t *record)
{
    json_object_del(record, "format");
    change_scenarios(record, remove_rulebook);
}
