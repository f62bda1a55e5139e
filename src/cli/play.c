#include "cli/cli.h"
#include "collection/fielding.h"
#include "platform/clock.h"
#include "workshop/versions/versions.h"

static bool read_seating(const Call *call, const Scenario *scenario, Seating *seating, Error *error)
{
    *seating = moment_usual_seating(scenario);
    if (!flags_seating(call, scenario, seating, error))
        return false;
    if (!flags_value(call, FLAG_BATTLES) && seating->players[0] != PLAYER_YOU && seating->players[1] != PLAYER_YOU)
        seating->battles = BATTLES_QUICK;
    return true;
}

static bool add_fog(Arena *arena, Scenario *scenario, Error *error)
{
    const RuleSet *battles = scenario_battle_rules(scenario).rules;
    Scenario foggy;
    if (!(battles ? battles : scenario->rules)->has_fog)
        return fail(error, "%s has no land battle, so it cannot be played in fog of war.", scenario->title);
    if (!scenario_with_changes(scenario, NAMES(battles ? "battle.fog=yes" : "fog=yes"), 1, &foggy, error))
        return false;
    arena_adopt(arena, &foggy.arena);
    *scenario = foggy;
    return true;
}

/* The game has begun, whether or not this can be done. */
static void count_game(const Call *call, const Game *game)
{
    const Archive archive = {call->arena, game->store, cli_request(call).folder};
    Source file;
    if (source_find(call->arena, call->operand, NULL, archive.folder, &file, &(Error){0}))
        versions_count_game(&archive, &file, game->id, NULL);
}

static bool run(const Call *call, Error *error)
{
    uint64_t seed = clock_seed();
    Scenario *scenario = flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) ? cli_scenario(call, error) : NULL;
    Seating seating;
    if (!scenario || (flags_value(call, FLAG_FOG) && !add_fog(call->arena, scenario, error)) ||
        !read_seating(call, scenario, &seating, error))
        return false;
    Store *store = store_open(cli_home(call->arena), true, error);
    const char *figures = flags_value(call, FLAG_FIGURES), *note;
    Game game;
    bool done = store &&
                fielding_limit(call->arena, store, figures, flags_value(call, FLAG_SEED), scenario, &note, error) &&
                game_start(&game, store, scenario, seating, seed, note, &cli_thinking, error);
    if (done) {
        count_game(call, &game);
        done = table_play(&game, false, flags_value(call, FLAG_JSON), error);
        game_close(&game);
    }
    store_close(store);
    return done;
}

const Command play_command = {
    .name = "play",
    .operand = "SCENARIO",
    .summary = "Start a game.",
    .more = "SCENARIO is a name from \"sandtable list\", or a file. Unless you say otherwise, you take the first side, "
            "the opponent is sensible, Sandtable throws the dice, and it asks how to fight each battle.",
    .example = "sandtable play agincourt --dice own --battles table",
    .flags = TAKES(FLAG_OPPONENT) | TAKES(FLAG_PLAYOUTS) | TAKES(FLAG_PLAYER) | TAKES(FLAG_DICE) | TAKES(FLAG_BATTLES) |
             TAKES(FLAG_REAL_TABLE) | TAKES(FLAG_FIGURES) | TAKES(FLAG_SEED) | TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) |
             TAKES(FLAG_FOG) | TAKES(FLAG_JSON),
    .run = run,
};
