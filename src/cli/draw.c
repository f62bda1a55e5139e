#include "cli/picture.h"
#include "report/generals/debrief.h"
#include "store/rows.h"
#include "view/briefing.h"

#include <string.h>

static bool draw_scenario(const Call *call, Error *error)
{
    if (flags_value(call, FLAG_REVISION) || flags_value(call, FLAG_BRIEFING) || flags_value(call, FLAG_PLAN))
        return fail(error, "--%s is for a saved game. \"sandtable games\" lists them.",
                    flags_value(call, FLAG_REVISION) ? "revision"
                    : flags_value(call, FLAG_PLAN)   ? "plan"
                                                     : "briefing");
    uint64_t seed = 1;
    const Scenario *scenario =
        flags_number(call, FLAG_SEED, 0, UINT64_MAX, &seed, error) ? cli_scenario(call, error) : NULL;
    if (!scenario)
        return false;
    const State *state = player_first_sight(scenario->rules, scenario->settings, seed, call->arena);
    Scene scene = rule_set_scene(scenario->rules, scenario->settings, state, call->arena);
    SvgFile svg = svg_file(call->arena, &scene, scenario->title, scenario->credit);
    return picture_write(call->arena, output_path(call), &svg, error);
}

static bool draw_position(const Call *call, Game *game, Error *error)
{
    bool briefing = flags_value(call, FLAG_BRIEFING);
    if (briefing && !game_has_battle(game, error))
        return false;
    const View *view = view_at_table(game, call->arena);
    SvgFile svg = briefing ? briefing_picture(view)
                           : svg_file(call->arena, view_scene(view), game_title(game), game->whole.credit);
    return picture_write(call->arena, output_path(call), &svg, error);
}

/* The revision of the last position of the battle that --battle names; without that, 0. */
static bool find_field(const Call *call, const View *view, int *field, Error *error)
{
    uint64_t number = 0;
    *field = 0;
    if (!flags_number(call, FLAG_BATTLE, 1, INT32_MAX, &number, error))
        return false;
    json_t *battles = number ? view_battles(view, error) : NULL;
    if (!battles)
        return number == 0;
    *field = whole_in(json_array_get(battles, number - 1), "field");
    json_decref(battles);
    return *field || fail(error, "This game has no battle %d that was fought on the screen, and is over.", (int)number);
}

static bool draw_plan(const Call *call, Game *game, Error *error)
{
    const View *view = view_at_table(game, call->arena);
    Debrief debrief;
    SvgFile svg;
    int field;
    return find_field(call, view, &field, error) && debrief_make(&debrief, view, field, error) &&
           debrief_picture(&debrief, game_title(game), &svg, error) &&
           picture_write(call->arena, output_path(call), &svg, error);
}

static bool draw_game(const Call *call, Error *error)
{
    if (flags_value(call, FLAG_SEED) || flags_value(call, FLAG_VARIANT) || flags_value(call, FLAG_SET))
        return fail(error, "--seed, --variant and --set are for drawing a scenario. A saved game keeps its own.");
    if (flags_value(call, FLAG_PLAN) && flags_value(call, FLAG_BRIEFING))
        return fail(error, "Give either --plan or --briefing.");
    return cli_look_at_game(call, call->operand, flags_value(call, FLAG_PLAN) ? draw_plan : draw_position, error);
}

static bool run(const Call *call, Error *error)
{
    if (flags_value(call, FLAG_BATTLE) && !flags_value(call, FLAG_PLAN))
        return fail(error, "--battle goes with --plan.");
    bool saved = !call->operand || !call->operand[strspn(call->operand, "0123456789")];
    return picture_check_format(output_path(call), error) && (saved ? draw_game : draw_scenario)(call, error);
}

const Command draw_command = {
    .name = "draw",
    .operand = "[GAME]",
    .summary = "Draw a game, or a scenario's opening, as a picture.",
    .more = "GAME is a number from \"sandtable games\", or a scenario. Without it, this is the game that \"resume\" "
            "would open. The file's name may end in .svg, .png or .pdf; without one, SVG goes to standard output.",
    .example = "sandtable draw agincourt -o map.svg",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_REVISION) | TAKES(FLAG_BRIEFING) | TAKES(FLAG_PLAN) | TAKES(FLAG_BATTLE) |
             TAKES(FLAG_SEED) | TAKES(FLAG_VARIANT) | TAKES(FLAG_SET),
    .run = run,
};
