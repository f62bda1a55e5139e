/* What the map editor needs: its tools, and a picture of settings that may not yet be sound. */
#include "api/routes/exchange.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/map/mapping.h"
#include "workshop/map/pictures.h"
#include "workshop/map/tools.h"

static bool not_found(Exchange *exchange, const char *message, Error *error)
{
    exchange->reply.status = HTTP_NOT_FOUND;
    return fail(error, "%s", message);
}

bool route_draw_map(Exchange *exchange, Error *error)
{
    const RuleSet *rules = rules_find(exchange->arena, exchange->names[0]);
    if (!rules)
        return not_found(exchange, "There are no such rules.", error);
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
    const RuleSet *rules = rules_find(exchange->arena, exchange->names[0]);
    Swatch swatch;
    if (!rules || !rules->map_kit || !map_tools_read_swatch(exchange->names[1], &swatch))
        return not_found(exchange, "There is no such picture.", error);
    return exchange_send(exchange, SVG_TYPE, swatch_svg(exchange->arena, rules->map_kit, swatch));
}

bool route_add_map_picture(Exchange *exchange, Error *error)
{
    Bytes file;
    if (!image_read_file(exchange->arena, exchange->request->body, &file, error))
        return false;
    const char *name = map_picture_add(exchange->arena, route_own_folder(exchange), file, error);
    return name && exchange_json(exchange, json_pack("{s:s}", "picture", name));
}

bool route_show_map_picture(Exchange *exchange, Error *error)
{
    Image image;
    return map_picture_read(exchange->arena, route_own_folder(exchange), exchange->names[0], &image, error)
               ? exchange_send_bytes(exchange, "image/jpeg", image.jpeg.at, image.jpeg.size)
               : exchange_not_found(exchange, error);
}
