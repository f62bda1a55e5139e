/* Every scenario that can be asked for by name. */
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/scenario.h"
#include "scenario/source.h"

static Listed describe(Arena *arena, const Source *source, const char *folder)
{
    Listed listed = {source->name, source->path, "", "", ""};
    Scenario scenario;
    Error error;
    if (!scenario_load(&(ScenarioRequest){source->path ? source->path : source->name, folder}, &scenario, &error)) {
        listed.problem = arena_string(arena, error.message);
        return listed;
    }
    listed.title = arena_string(arena, scenario.title);
    listed.about = arena_string(arena, scenario.about);
    listed.rules = rules_hold(arena, scenario.rules)->name;
    listed.rules_title = rule_set_guide(scenario.rules)->title;
    listed.fights_battles = scenario.rules->staging != NULL;
    scenario_free(&scenario);
    return listed;
}

static Listed describe_clash(Arena *arena, const Source *source, const Source *other)
{
    Error error;
    error_set(&error, ERROR_INPUT, NULL, "%s: This has the same name as %s. Rename the file.", source->label,
              other->path ? other->path : "a built-in scenario");
    return (Listed){source->name, source->path, "", "", "", arena_string(arena, error.message)};
}

Listing scenario_list(Arena *arena, const char *folder)
{
    Listing listing = {0};
    Sources built_in = source_built_ins(arena), own = source_folder(arena, folder);
    EACH (const Source, source, built_in)
        vector_add(arena, &listing, describe(arena, source, NULL));
    EACH (const Source, source, own) {
        const Source *other = source_namesake(source, built_in, own);
        vector_add(arena, &listing, other ? describe_clash(arena, source, other) : describe(arena, source, folder));
    }
    return listing;
}

json_t *scenario_listing_json(const Listing *listing)
{
    json_t *scenarios = json_array();
    /* A file's path need not be UTF-8, and then json_string gives null. */
    EACH (const Listed, one, *listing)
        json_array_append_new(scenarios, json_pack("{s:s, s:s, s:s, s:s, s:s*, s:o?, s:s*, s:b}", "name", one->name,
                                                   "title", one->title, "about", one->about, "rules", one->rules,
                                                   "rules_title", one->rules_title, "file", json_string(one->path),
                                                   "error", one->problem, "fights_battles", one->fights_battles));
    return json_pack("{s:o}", "scenarios", scenarios);
}

json_t *scenario_checked_json(const Scenario *scenario)
{
    return json_pack("{s:b, s:s, s:s, s:o}", "ok", true, "title", scenario->title, "rules", scenario->rules->name,
                     "warnings", json_strings(scenario->warnings.at, scenario->warnings.count));
}
