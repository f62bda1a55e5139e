/* Every scenario that can be asked for by name. */
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/scenario.h"
#include "scenario/source.h"

static bool is_rulebook(Source source)
{
    Arena arena = {0};
    bool is = source.path && source_fetch(&arena, &source, NULL) && rulebook_is_source(&source);
    arena_free(&arena);
    return is;
}

static Listed describe_clash(Arena *arena, const Source *source, const char *other)
{
    Error error;
    error_set(&error, ERROR_INPUT, NULL, "%s: This has the same name as %s. Rename the file.", source->label, other);
    return (Listed){source->name,
                    source->path,
                    "",
                    "",
                    "",
                    arena_string(arena, error.message),
                    .is_rulebook = is_rulebook(*source)};
}

static Listed describe(Arena *arena, const Source *source, const char *folder)
{
    Listed listed = {source->name, source->path, "", "", "", .is_rulebook = is_rulebook(*source)};
    if (listed.is_rulebook && rules_name_is_built_in(source->name))
        return describe_clash(arena, source, "rules that are built in, so no scenario could ask for it");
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
    if (rulebook_tree(scenario.rules))
        listed.rulebook = rules_are_built_in(scenario.rules) ? "built in" : "own";
    listed.fights_battles = scenario.rules->staging && !scenario.rules->clerk;
    listed.is_campaign = scenario.rules->campaign != NULL;
    listed.is_own_book = scenario.rules->clerk != NULL;
    scenario_free(&scenario);
    return listed;
}

Listing scenario_list(Arena *arena, const char *folder)
{
    Listing listing = {0};
    Sources own = source_folder(arena, folder), built_in = source_built_ins_beside(arena, own);
    EACH (const Source, source, built_in)
        vector_add(arena, &listing, describe(arena, source, NULL));
    EACH (const Source, source, own) {
        Source file = *source;
        if (source_is_missions(arena, &file))
            continue;
        const Source *other = source_namesake(source, built_in, own);
        vector_add(arena, &listing,
                   other ? describe_clash(arena, source, other->path ? other->path : "a built-in scenario")
                         : describe(arena, source, folder));
    }
    return listing;
}

Listing scenario_list_rulebooks(Arena *arena)
{
    Listing listing = {0};
    for (const char *const *name = rules_names(arena); *name; name++) {
        const RuleSet *rules = rulebook_built_in(*name) ? rules_find(arena, *name) : NULL;
        if (rules)
            vector_add(arena, &listing, (Listed){*name, NULL, rule_set_guide(rules)->title, rulebook_about(rules)});
    }
    return listing;
}

static json_t *rulebooks_json(void)
{
    Arena arena = {0};
    json_t *json = json_array();
    Listing rulebooks = scenario_list_rulebooks(&arena);
    EACH (const Listed, one, rulebooks)
        json_array_append_new(
            json, json_pack("{s:s, s:s, s:s}", "name", one->name, "title", one->title, "about", one->about));
    arena_free(&arena);
    return json;
}

json_t *scenario_listing_json(const Listing *listing)
{
    json_t *scenarios = json_array();
    /* A file's path need not be UTF-8, and then json_string gives null. */
    EACH (const Listed, one, *listing)
        json_array_append_new(
            scenarios,
            json_pack("{s:s, s:s, s:s, s:s, s:s*, s:o?, s:s*, s:b, s:s*, s:o*, s:o*, s:o*}", "name", one->name, "title",
                      one->title, "about", one->about, "rules", one->rules, "rules_title", one->rules_title, "file",
                      json_string(one->path), "error", one->problem, "fights_battles", one->fights_battles, "rulebook",
                      one->rulebook, "is_rulebook", one->is_rulebook ? json_true() : NULL, "is_campaign",
                      one->is_campaign ? json_true() : NULL, "own_book", one->is_own_book ? json_true() : NULL));
    return json_pack("{s:o, s:o}", "scenarios", scenarios, "rulebooks", rulebooks_json());
}

json_t *scenario_checked_json(const Scenario *scenario)
{
    return json_pack("{s:b, s:s, s:s, s:o}", "ok", true, "title", scenario->title, "rules", scenario->rules->name,
                     "warnings", json_strings(scenario->warnings.at, scenario->warnings.count));
}
