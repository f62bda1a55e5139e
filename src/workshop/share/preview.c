#include "workshop/share/preview.h"

#include "cards/words.h"
#include "scenario/departures.h"
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/rulebook/rulebook.h"
#include "view/forms.h"

#include <string.h>

/* A full copy does not say what it was copied from, so it is held against the built-in scenario that it is most like.
 */
static bool load_nearest(const Scenario *scenario, Scenario *nearest)
{
    Arena scratch = {0};
    Sources sources = source_built_ins(&scratch);
    int fewest = 0;
    *nearest = (Scenario){0};
    EACH (const Source, source, sources) {
        Scenario other;
        if (!scenario_load(&(ScenarioRequest){source->name, .listed_only = true}, &other, &(Error){0}))
            continue;
        bool alike =
            rules_are_akin(other.rules, scenario->rules) && strcmp(other.rules->name, scenario->rules->name) == 0;
        int count = alike ? scenario_differences(&scratch, &other, scenario).count : -1;
        if (count >= 0 && (!nearest->rules || count < fewest)) {
            scenario_free(nearest);
            *nearest = other;
            fewest = count;
        } else {
            scenario_free(&other);
        }
    }
    arena_free(&scratch);
    return nearest->rules;
}

/* The cards of a campaign's battles are among its settings, but are shown with its other cards. */
static bool is_about_cards(const Difference *difference)
{
    const char *rest = difference->path + strcspn(difference->path, ".");
    return strncmp(rest, ".cards.", strlen(".cards.")) == 0;
}

static json_t *standard_json(Arena *arena, const Scenario *scenario)
{
    Scenario standard;
    if (scenario->based_on ? !scenario_load_standard(scenario, &standard) : !load_nearest(scenario, &standard))
        return NULL;
    Departures found = departures_from(arena, &standard, scenario);
    Strings rules = {0}, table = departures_in_brief(arena, scenario, found.of_table);
    EACH (const Difference, one, found.of_rules)
        if (!is_about_cards(one))
            vector_add(arena, &rules, departure_line(arena, one));
    json_t *json =
        json_pack("{s:s, s:b, s:o, s:o}", "title", standard.title, "extended", scenario->based_on != NULL, "rules",
                  json_strings(rules.at, rules.count), "table", json_strings(table.at, table.count));
    scenario_free(&standard);
    return json;
}

static json_t *variants_json(Arena *arena, const Scenario *scenario)
{
    json_t *list = json_array();
    Variants offered = scenario_offered_variants(arena, scenario);
    EACH (const Variant, variant, offered)
        json_array_append_new(list, json_pack("{s:s, s:s}", "name", variant->name.text, "about", variant->about));
    return list;
}

json_t *preview_json(Arena *arena, const Scenario *scenario)
{
    Sheet rules = {arena}, cards = {arena};
    scenario->rules->sheet(scenario->settings, &rules);
    cards_sheet(scenario, &cards);
    return json_pack("{s:s, s:s, s:s, s:s*, s:o*, s:o, s:o, s:o}", "title", scenario->title, "about", scenario->about,
                     "credit", scenario->credit, "rules_title", rule_set_guide(scenario->rules)->title, "standard",
                     standard_json(arena, scenario), "cards", forms_sheet(&cards), "sheet", forms_sheet(&rules),
                     "variants", variants_json(arena, scenario));
}
