#include "api/briefing.h"
#include "cli/picture.h"

#include <string.h>

static bool draw_scenario(PictureFile *drawing, Error *error)
{
    const Call *call = drawing->call;
    if (flags_value(call, FLAG_REVISION) || flags_value(call, FLAG_BRIEFING))
        return fail(error, "--%s is for a saved game. \"sandtable games\" lists them.",
                    flags_value(call, FLAG_REVISION) ? "revision" : "briefing");
    uint64_t seed = 1;
    Scenario scenario;
    if (!flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) || !cli_scenario(call, &scenario, error))
        return false;
    const State *state = player_first_sight(scenario.rules, scenario.settings, seed, call->arena);
    Scene scene = rule_set_scene(scenario.rules, scenario.settings, state, call->arena);
    drawing->svg = svg_file(call->arena, &scene, scenario.title, scenario.credit);
    scenario_free(&scenario);
    return true;
}

/* The step that --revision names, or else the last. */
static bool draw_saved(PictureFile *drawing, Store *store, GameId id, Error *error)
{
    int last;
    if (!store_last_revision(store, id, &last, error))
        return false;
    uint64_t revision = (uint64_t)last;
    Game game;
    if (!flags_number(drawing->call, FLAG_REVISION, 1, (uint64_t)last, &revision, error) ||
        !game_open_at(&game, store, id, (int)revision, error))
        return false;
    Arena *arena = drawing->call->arena;
    Scene scene = game_scene(&game, arena);
    bool briefing = flags_value(drawing->call, FLAG_BRIEFING), drawn = !briefing || game_has_battle(&game, error);
    if (drawn)
        drawing->svg =
            briefing ? briefing_picture(&game, arena) : svg_file(arena, &scene, game_title(&game), game.whole.credit);
    game_close(&game);
    return drawn;
}

static bool draw_game(PictureFile *drawing, Error *error)
{
    const Call *call = drawing->call;
    if (flags_value(call, FLAG_SEED) || flags_value(call, FLAG_VARIANT) || flags_value(call, FLAG_SET))
        return fail(error, "--seed, --variant and --set are for drawing a scenario. A saved game keeps its own.");
    GameId game;
    Store *store = cli_saved_game(call, &game, error);
    const char *path = output_path(call);
    bool done = store &&
                (!path || !store_is_file(store, path) ||
                 fail(error, "%s holds all of your saved games. Draw to another file.", path)) &&
                draw_saved(drawing, store, game, error);
    store_close(store);
    return done;
}

static bool run(const Call *call, Error *error)
{
    PictureFile drawing = {call};
    bool saved = !call->operand || !call->operand[strspn(call->operand, "0123456789")];
    return picture_choose_format(&drawing, error) && (saved ? draw_game : draw_scenario)(&drawing, error) &&
           picture_write(&drawing, error);
}

const Command draw_command = {
    .name = "draw",
    .operand = "[GAME]",
    .summary = "Draw a game, or a scenario's opening, as a picture.",
    .more = "GAME is a number from \"sandtable games\", or a scenario. Without it, this is the game that \"resume\" "
            "would open. The file's name may end in .svg, .png or .pdf; without one, SVG goes to standard output.",
    .example = "sandtable draw agincourt -o map.svg",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_REVISION) | TAKES(FLAG_BRIEFING) | TAKES(FLAG_SEED) | TAKES(FLAG_VARIANT) |
             TAKES(FLAG_SET),
    .run = run,
};
