/* The collection of games: listing, starting, deleting and carrying them about. */
#include "api/routes/exchange.h"
#include "collection/fielding.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "store/bulk.h"
#include "umpire/save/transfer.h"
#include "view/endings.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

bool route_list_games(Exchange *exchange, Error *error)
{
    int latest = INT_MAX;
    if (!exchange_number(exchange, "latest", &latest, error))
        return false;
    json_t *games = exchange_query(exchange, "finished") || latest < INT_MAX
                        ? store_latest_games(exchange->store, exchange_flag(exchange, "finished"), latest, error)
                        : store_games(exchange->store, error);
    endings_complete(exchange->store, games);
    return games && exchange_json(exchange, json_pack("{s:o}", "games", games));
}

bool route_created(Exchange *exchange, GameId game)
{
    exchange->reply.status = HTTP_CREATED;
    return exchange_json(exchange, json_pack("{s:o}", "game", json_sprintf("%" PRId64, game)));
}

bool route_start_game(Exchange *exchange, Error *error)
{
    uint64_t seed = clock_seed();
    Scenario scenario;
    if (!route_read_seed(exchange, &seed, error) || !route_read_scenario(exchange, &scenario, error))
        return false;
    Seating seating = moment_usual_seating(&scenario);
    const char *figures = NULL, *note;
    if (!route_read_seating(exchange, &scenario, &seating, error) ||
        !exchange_optional_text(exchange, "figures", &figures, error) ||
        !fielding_limit(exchange->arena, exchange->store, figures, json_object_get(exchange->body, "seed"), &scenario,
                        &note, error)) {
        scenario_free(&scenario);
        return false;
    }
    if (!game_start(&exchange->game, exchange->store, &scenario, seating, seed, note, exchange->thinking, error))
        return false;
    route_count_game(exchange);
    return route_created(exchange, exchange->game.id);
}

bool route_delete_game(Exchange *exchange, Error *error)
{
    return bulk_delete(exchange->store, exchange->id, error) && exchange_json(exchange, json_object());
}

bool route_draw_game(Exchange *exchange, Error *error)
{
    (void)error;
    Scene scene = view_whole_scene(exchange_view(exchange));
    return exchange_send(exchange, SVG_TYPE, exchange_picture(exchange->arena, &scene));
}

bool route_export_game(Exchange *exchange, Error *error)
{
    GameId game = exchange->id;
    FILE *file = file_temporary();
    if (!file)
        return fail_system(error, "Cannot make a temporary file for the export: %s.", strerror(errno));
    if (!(exchange_flag(exchange, "salvage") ? transfer_salvage(exchange->store, game, file, &(Losses){0}, error)
                                             : transfer_export(exchange->store, game, file, error))) {
        fclose(file);
        return false;
    }
    rewind(file);
    exchange->reply = (Reply){HTTP_OK, "application/jsonl", .file = file};
    snprintf(exchange->reply.download, sizeof exchange->reply.download, "sandtable-%" PRId64 ".jsonl", game);
    return true;
}

bool route_import_game(Exchange *exchange, Error *error)
{
    GameId game;
    if (!exchange->request->body)
        return fail(error, "That file is empty.");
    return transfer_import(exchange->store, exchange->request->body, NULL, &game, error) &&
           route_created(exchange, game);
}

bool route_branch_game(Exchange *exchange, Error *error)
{
    GameId branch;
    json_int_t revision = json_integer_value(json_object_get(exchange->body, "at"));
    if (revision < 1 || revision > exchange->game.now.revision)
        return fail(error, "The request needs \"at\": a revision from 1 to %d.", exchange->game.now.revision);
    return game_branch(&exchange->game, (int)revision, &branch, error) && route_created(exchange, branch);
}
