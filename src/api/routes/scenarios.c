/* The scenarios that a game can be started from. */
#include "api/routes/exchange.h"
#include "tonight/periods.h"
#include "view/forms.h"

const char *route_own_folder(const Exchange *exchange)
{
    return arena_format(exchange->arena, "%s/scenarios", exchange->request->home);
}

bool route_load_scenario(Exchange *exchange, const char *name, const char *variant, Scenario *scenario, Error *error)
{
    return scenario_load(&(ScenarioRequest){name, route_own_folder(exchange), variant, .listed_only = true}, scenario,
                         error);
}

bool route_list_scenarios(Exchange *exchange, Error *error)
{
    (void)error;
    Listing listing = scenario_list(exchange->arena, route_own_folder(exchange));
    json_t *json = scenario_listing_json(&listing);
    json_object_set_new(json, "periods", periods_shelves_json());
    return exchange_json(exchange, json);
}

json_t *route_scenario_json(const Scenario *scenario)
{
    json_t *json = scenario_to_json(scenario);
    json_object_set_new(json, "settings", scenario_settings(scenario));
    return json;
}

bool route_show_scenario(Exchange *exchange, Error *error)
{
    Scenario scenario;
    if (!route_load_scenario(exchange, exchange->names[0], exchange_query(exchange, "variant"), &scenario, error))
        return false;
    json_t *json = route_scenario_json(&scenario), *variants = json_array();
    Variants offered = scenario_offered_variants(exchange->arena, &scenario);
    EACH (const Variant, variant, offered)
        json_array_append_new(variants, json_pack("{s:s, s:s}", "name", variant->name.text, "about", variant->about));
    json_object_update_new(json, json_pack("{s:o, s:o, s:b, s:o}", "variants", variants, "sides",
                                           forms_sides(&scenario), "has_battles", scenario.rules->campaign != NULL,
                                           "fields", forms_fields(scenario.rules->settings_fields, scenario.settings)));
    scenario_free(&scenario);
    return exchange_json(exchange, json);
}

const char *route_scenario_picture(Arena *arena, const Scenario *scenario)
{
    const State *state = player_first_sight(scenario->rules, scenario->settings, 1, arena);
    Scene scene = rule_set_scene(scenario->rules, scenario->settings, state, arena);
    return exchange_picture(arena, &scene);
}

bool route_draw_scenario(Exchange *exchange, Error *error)
{
    Scenario scenario;
    if (!route_load_scenario(exchange, exchange->names[0], NULL, &scenario, error))
        return false;
    exchange_send(exchange, SVG_TYPE, route_scenario_picture(exchange->arena, &scenario));
    scenario_free(&scenario);
    return true;
}
