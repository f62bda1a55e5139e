/* What the map editor needs: its tools, and a picture of settings that may not yet be sound. */
#include "api/routes/exchange.h"
#include "rules/registry.h"
#include "view/scene.h"
#include "workshop/map/mapping.h"
#include "workshop/map/tools.h"

static const RuleSet *find_rules(Exchange *exchange, Error *error)
{
    const RuleSet *rules = registry_find(exchange->names[0]);
    if (rules)
        return rules;
    exchange->reply.status = HTTP_NOT_FOUND;
    error_set(error, ERROR_INPUT, NULL, "There are no such rules.");
    return NULL;
}

bool route_draw_map(Exchange *exchange, Error *error)
{
    const RuleSet *rules = find_rules(exchange, error);
    if (!rules)
        return false;
    if (!rules->map_kit)
        return exchange_json(exchange, json_pack("{s:[], s:{}}", "tools", "links"));
    const Settings *settings =
        mapping_settings(exchange->arena, rules, json_object_get(exchange->body, "settings"), error);
    Scene scene;
    if (!settings || !mapping_scene(exchange->arena, rules, settings, &scene, error))
        return false;
    json_t *json = map_tools_json(exchange->arena, rules, settings);
    json_object_set_new(json, "picture", scene_json(NULL, &scene, NULL, exchange_grounds(exchange)));
    return exchange_json(exchange, json);
}

bool route_draw_swatch(Exchange *exchange, Error *error)
{
    const RuleSet *rules = find_rules(exchange, error);
    Swatch swatch;
    if (!rules || !rules->map_kit || !map_tools_read_swatch(exchange->names[1], &swatch)) {
        exchange->reply.status = HTTP_NOT_FOUND;
        return fail(error, "There is no such picture.");
    }
    return exchange_send(exchange, SVG_TYPE, swatch_svg(exchange->arena, rules->map_kit, swatch));
}
