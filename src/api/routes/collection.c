/* The player's figures, and the games that they have played. A change answers with the whole of what it changed. */
#include "store/collection.h"

#include "api/routes/exchange.h"
#include "collection/fielding.h"
#include "collection/import.h"
#include "collection/plays.h"
#include "scenario/json_read.h"
#include "store/rows.h"

#include <string.h>

static Catalogue catalogue_for(const Exchange *exchange)
{
    return catalogue_of(exchange->arena, route_own_folder(exchange), exchange->request->catalogue);
}

static json_t *overview(Exchange *exchange, Error *error)
{
    Collection collection = {exchange->arena};
    if (!collection_load(&collection, exchange->store, error))
        return NULL;
    return json_pack("{s:o, s:o}", "units", collection_json(&collection), "scenarios",
                     fielding_survey(&collection, catalogue_for(exchange)));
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

static bool read_spreadsheet(Exchange *exchange, Spreadsheet *sheet, Error *error)
{
    const char *blank = exchange_query(exchange, "blank_army"), *as = exchange_query(exchange, "as");
    int meaning = BLANK_UNSAID;
    if (!exchange->request->body)
        return fail(error, "That file is empty.");
    if (blank && !name_choose(blank_army_names, blank, "a meaning for a blank army", &meaning, error))
        return false;
    json_t *renamed = as ? json_read_bytes(as, strlen(as), &(json_error_t){0}) : NULL;
    SpreadsheetRequest request = {"The file", catalogue_types(exchange->arena, catalogue_for(exchange)), meaning,
                                  renamed};
    bool read =
        (!as || json_is_object(renamed) || fail(error, "\"as\" is a JSON object, with a type under each name.")) &&
        spreadsheet_read_file(sheet, request, exchange->request->body, error);
    json_decref(renamed);
    return read;
}

static json_t *import_json(const Import *import)
{
    const Spreadsheet *sheet = import->sheet;
    json_t *near = json_array();
    EACH (const NearMiss, miss, sheet->near_misses)
        json_array_append_new(near, json_pack("{s:s, s:s}", "type", miss->type, "like", miss->like));
    return json_pack("{s:i, s:o, s:o, s:o, s:s?, s:o, s:o}", "imported", sheet->rows.holdings.count, "understood",
                     json_strings(sheet->understood.at, sheet->understood.count), "warnings",
                     json_strings(sheet->warnings.at, sheet->warnings.count), "near_misses", near, "blank_army",
                     sheet->first_blank_army ? blank_army_names[sheet->blank_army] : NULL, "changes",
                     import_changes(import), "before", collection_json(&import->before));
}

bool route_import_collection(Exchange *exchange, Error *error)
{
    Spreadsheet sheet = {{exchange->arena}};
    Import import = {&sheet, exchange_flag(exchange, "replace")};
    if (!read_spreadsheet(exchange, &sheet, error))
        return false;
    if (exchange_flag(exchange, "preview"))
        return import_preview(&import, exchange->store, error) && exchange_json(exchange, import_json(&import));
    if (!import_save(&import, exchange->store, error)) {
        if (sheet.in_doubt)
            error_append(error, " Add blank_army=above or blank_army=any.");
        return false;
    }
    json_t *json = overview(exchange, error);
    json_object_update_new(json, import_json(&import));
    return json && exchange_json(exchange, json);
}

bool route_undo_import(Exchange *exchange, Error *error)
{
    Import import = {.before = {exchange->arena}, .after = {exchange->arena}};
    return collection_from_json(&import.before, json_object_get(exchange->body, "before"), error) &&
           collection_from_json(&import.after, json_object_get(exchange->body, "after"), error) &&
           import_undo(&import, exchange->store, error) && route_show_collection(exchange, error);
}

bool route_export_collection(Exchange *exchange, Error *error)
{
    Collection collection = {exchange->arena};
    if (!collection_load(&collection, exchange->store, error))
        return false;
    exchange->reply = (Reply){HTTP_OK, .download = "collection.csv"};
    return exchange_send(exchange, "text/csv; charset=utf-8", collection_as_csv(&collection));
}

bool route_show_fielding(Exchange *exchange, Error *error)
{
    const char *variant = exchange_query(exchange, "variant");
    Collection collection = {exchange->arena};
    Scenario scenario;
    if (!collection_load(&collection, exchange->store, error) ||
        !route_load_scenario(exchange, exchange->names[0], variant, &scenario, error))
        return false;
    Fielding fielding = fielding_of(&collection, catalogue_wants(exchange->arena, &scenario, variant));
    scenario_free(&scenario);
    return exchange_json(exchange, fielding_json(&fielding));
}

bool route_show_plays(Exchange *exchange, Error *error)
{
    json_t *plays = plays_json(exchange->store, error);
    return plays && exchange_json(exchange, json_pack("{s:o}", "tally", plays));
}

bool route_add_play(Exchange *exchange, Error *error)
{
    const json_t *body = exchange->body;
    return plays_add(exchange->store, text_in(body, "rules"), text_in(body, "title"), text_in(body, "date"), error) &&
           route_show_plays(exchange, error);
}

bool route_forget_play(Exchange *exchange, Error *error)
{
    return store_forget_play(exchange->store, exchange->names[0], error) ? route_show_plays(exchange, error)
                                                                         : exchange_not_found(exchange, error);
}
