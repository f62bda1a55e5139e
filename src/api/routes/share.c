/* Sending a scenario to somebody else, and receiving one. */
#include "api/routes/exchange.h"
#include "scenario/document.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/files.h"
#include "workshop/share/kin.h"
#include "workshop/share/preview.h"
#include "workshop/share/receive.h"
#include "workshop/share/send.h"
#include "workshop/sketch.h"

/* A mistake is told without its place, which may be in a text that the player has never seen. */
static bool answer_shared(Exchange *exchange, const SharedScenario *shared, Error *error)
{
    if (shared)
        return exchange_json(
            exchange, json_pack("{s:s, s:s, s:s}", "name", shared->name, "title", shared->title, "text", shared->text));
    error_drop_typing(error);
    json_t *problem = route_problem(error->message, false, route_own_folder(exchange));
    error_set(error, error->kind, NULL, "This cannot be shared as it stands. %s",
              json_string_value(json_object_get(problem, "message")));
    json_decref(problem);
    return false;
}

bool route_share_draft(Exchange *exchange, Error *error)
{
    Source draft;
    SharedScenario shared;
    bool made = route_read_draft(exchange, &draft, error) &&
                send_scenario(exchange->arena, draft, route_own_folder(exchange), &shared, error);
    return answer_shared(exchange, made ? &shared : NULL, error);
}

bool route_share_game(Exchange *exchange, Error *error)
{
    SharedScenario shared;
    bool made = send_played(exchange->arena, &exchange->game.whole, route_own_folder(exchange), &shared, error);
    return answer_shared(exchange, made ? &shared : NULL, error);
}

static bool read_sent(Exchange *exchange, Source *sent, Error *error)
{
    *sent = route_read_upload(exchange);
    if (!workshop_check_new(exchange->arena, sent, error))
        return false;
    sent->label = SKETCH_LABEL;
    return true;
}

static json_t *warnings_json(Exchange *exchange, const Source *sent, const Scenario *scenario)
{
    Arena *arena = exchange->arena;
    const char *folder = route_own_folder(exchange);
    json_t *warnings = json_array();
    Sources kin = kin_of(arena, *sent, folder);
    Strings messages = {0};
    for (int i = 1; i < kin.count; i++)
        vector_add(arena, &messages,
                   arena_format(arena, "It is made from your own %s \"%s\", which may not be the same as its author's.",
                                rulebook_is_source(&kin.at[i]) ? "rulebook" : "scenario", kin.at[i].name));
    EACH (const Variant, variant, scenario->variants)
        if (!variant->inherited && !scenario_variant_fits(scenario, variant, &(Error){0}))
            vector_add(
                arena, &messages,
                arena_format(arena, "The variant \"%s\" does not fit, so it is not offered.", variant->name.text));
    for (int i = 0; i < scenario->warnings.count; i++)
        vector_add(arena, &messages, scenario->warnings.at[i]);
    for (int i = 0; i < messages.count; i++)
        json_array_append_new(warnings, route_problem(messages.at[i], true, folder));
    return warnings;
}

static json_t *arrival_json(Arrival arrival)
{
    return json_pack("{s:s, s:b}", "name", arrival.name, "here", arrival.here);
}

bool route_preview_sent(Exchange *exchange, Error *error)
{
    Arena *arena = exchange->arena;
    const char *folder = route_own_folder(exchange);
    Source sent;
    if (!read_sent(exchange, &sent, error))
        return false;
    json_t *json = arrival_json(receive_look(arena, folder, &sent));
    if (rulebook_is_source(&sent))
        json_object_set_new(json, "is_rulebook", json_true());
    Scenario scenario;
    Error mistake;
    if (scenario_load_source(&(ScenarioRequest){.folder = folder}, sent, &scenario, &mistake)) {
        const char *picture = scenario.rules->map_kit ? route_scenario_picture(arena, &scenario) : NULL;
        json_object_update_new(json,
                               json_pack("{s:o, s:s*, s:o}", "scenario", preview_json(arena, &scenario), "picture",
                                         picture, "problems", warnings_json(exchange, &sent, &scenario)));
        scenario_free(&scenario);
    } else {
        error_drop_typing(&mistake);
        json_object_set_new(json, "problems", json_pack("[o]", route_problem(mistake.message, false, folder)));
    }
    return exchange_json(exchange, json);
}

bool route_receive(Exchange *exchange, Error *error)
{
    Source sent;
    Arrival arrival;
    if (!read_sent(exchange, &sent, error) ||
        !receive_add(exchange->arena, route_own_folder(exchange), &sent, &arrival, error))
        return false;
    exchange->reply.status = arrival.here ? HTTP_OK : HTTP_CREATED;
    return exchange_json(exchange, arrival_json(arrival));
}
