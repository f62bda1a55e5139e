#include "cli/cli.h"
#include "collection/fielding.h"
#include "kernel/path.h"
#include "platform/clock.h"
#include "scenario/fold.h"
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

/* For each side that an opponent plays. */
static bool choose_general(Arena *arena, const char *name, const Seating *seating, Scenario *scenario, Error *error)
{
    if (!scenario->rules->general)
        return fail(error, "--general is for a single land battle.");
    Strings changes = {0};
    for (int side = 0, character; side < SIDES; side++) {
        if (seating->players[side] == PLAYER_YOU || seating->players[side] == PLAYER_RANDOM)
            continue;
        const char *path = arena_format(arena, "armies.%s.character", scenario_side(scenario, side).id);
        const Field *field = path_follow(PATH_ROOT(scenario->rules->settings_fields, scenario->settings), path).field;
        if (field && !field_read(field, scenario->settings, fold(arena, name), &character, error))
            return false;
        vector_add(arena, &changes, arena_format(arena, "%s=%s", path, name));
    }
    Scenario chosen;
    if (changes.count == 0)
        return fail(error, "--general needs an easy, sensible or strong opponent to play a side.");
    if (!scenario_with_changes(scenario, changes.at, changes.count, &chosen, error))
        return false;
    arena_adopt(arena, &chosen.arena);
    *scenario = chosen;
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
    const char *general = flags_value(call, FLAG_GENERAL);
    if (general && !choose_general(call->arena, general, &seating, scenario, error))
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
    .flags = TAKES(FLAG_OPPONENT) | TAKES(FLAG_GENERAL) | TAKES(FLAG_PLAYOUTS) | TAKES(FLAG_PLAYER) | TAKES(FLAG_DICE) |
             TAKES(FLAG_BATTLES) | TAKES(FLAG_REAL_TABLE) | TAKES(FLAG_FIGURES) | TAKES(FLAG_SEED) |
             TAKES(FLAG_VARIANT) | TAKES(FLAG_SET) | TAKES(FLAG_FOG) | TAKES(FLAG_JSON),
    .run = run,
};
