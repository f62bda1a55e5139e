/* The player's figures, and the tally of their games. A change answers with the whole of what it changed. */
#include "store/collection.h"

#include "api/collection/fielding.h"
#include "api/collection/tally.h"
#include "api/routes/exchange.h"
#include "store/rows.h"

#include <string.h>

static json_t *overview(Exchange *exchange, Error *error)
{
    Collection collection = {exchange->arena};
    if (!collection_load(&collection, exchange->store, error))
        return NULL;
    return json_pack("{s:o, s:o}", "units", collection_json(&collection), "scenarios",
                     fielding_survey(&collection, route_own_folder(exchange)));
}

bool route_show_collection(Exchange *exchange, Error *error)
{
    json_t *json = overview(exchange, error);
    return json && exchange_json(exchange, json);
}

bool route_change_collection(Exchange *exchange, Error *error)
{
    return collection_change(exchange->store, exchange->body, error) && route_show_collection(exchange, error);
}

bool route_import_collection(Exchange *exchange, Error *error)
{
    Collection imported = {exchange->arena};
    Strings warnings = {0};
    if (!exchange->request->body)
        return fail(error, "That file is empty.");
    if (!collection_read_file(&imported, "The file", exchange->request->body, &warnings, error) ||
        !collection_import(exchange->store, &imported, exchange_flag(exchange, "replace"), error))
        return false;
    json_t *json = overview(exchange, error);
    if (!json)
        return false;
    json_object_set_new(json, "imported", json_integer(imported.holdings.count));
    json_object_set_new(json, "warnings", format_strings(warnings.at, warnings.count));
    return exchange_json(exchange, json);
}

bool route_export_collection(Exchange *exchange, Error *error)
{
    Collection collection = {exchange->arena};
    if (!collection_load(&collection, exchange->store, error))
        return false;
    exchange->reply = (Reply){HTTP_OK, "text/csv; charset=utf-8", strdup(collection_as_csv(&collection)),
                              .download = "collection.csv"};
    return true;
}

bool route_show_fielding(Exchange *exchange, Error *error)
{
    const char *variant = exchange_query(exchange, "variant");
    Collection collection = {exchange->arena};
    Scenario scenario;
    if (!collection_load(&collection, exchange->store, error) ||
        !route_load_scenario(exchange, exchange->names[0], variant, &scenario, error))
        return false;
    Fielding fielding = fielding_of(&collection, &scenario);
    exchange_json(exchange, fielding_json(&fielding, variant));
    scenario_free(&scenario);
    return true;
}

bool route_show_tally(Exchange *exchange, Error *error)
{
    json_t *tally = tally_json(exchange->store, error);
    return tally && exchange_json(exchange, json_pack("{s:o}", "tally", tally));
}

bool route_add_play(Exchange *exchange, Error *error)
{
    const json_t *body = exchange->body;
    return tally_add(exchange->store, text_in(body, "rules"), text_in(body, "title"), text_in(body, "date"), error) &&
           route_show_tally(exchange, error);
}

bool route_forget_play(Exchange *exchange, Error *error)
{
    return store_forget_play(exchange->store, exchange->names[0], error) ? route_show_tally(exchange, error)
                                                                         : exchange_not_found(exchange, error);
}
