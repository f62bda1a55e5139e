#include "lab/playtest/report.h"

#include "draw/heat_text.h"
#include "draw/svg/heat.h"
#include "draw/svg/svg.h"
#include "lab/sim_report.h"
#include "players/battle.h"

#include <inttypes.h>

typedef struct {
    Arena *arena;
    const SimPlan *plan;
    const Scenario *scenario;
    const Playtest *playtest;
} Writing;

static const char *result_title(const Writing *writing, int result)
{
    return result == RESULT_DRAWN
               ? "Drawn"
               : arena_format(writing->arena, "Won by %s", scenario_side(writing->scenario, result).name);
}

static json_t *winner_json(const Writing *writing, int result)
{
    return result == RESULT_DRAWN ? json_null() : json_string(scenario_side(writing->scenario, result).id);
}

static double ratio(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static json_t *with_rate(json_t *row, int64_t count, int64_t games)
{
    Estimate rate = estimate_rate(count, games);
    json_object_update_new(row, json_pack("{s:I, s:f, s:f, s:f}", "count", (json_int_t)count, "rate", rate.value, "low",
                                          rate.low, "high", rate.high));
    return row;
}

static json_t *results_json(const Writing *writing)
{
    const Totals *totals = &writing->playtest->totals;
    json_t *rows = json_array();
    for (int result = 0; result < RESULTS; result++) {
        bool drawn = result == RESULT_DRAWN;
        json_t *row = json_pack("{s:o, s:s?, s:s}", "winner", winner_json(writing, result), "name",
                                drawn ? NULL : scenario_side(writing->scenario, result).name, "title",
                                result_title(writing, result));
        json_array_append_new(rows, with_rate(row, drawn ? totals->draws : totals->wins[result], totals->games));
    }
    return rows;
}

static json_t *by_result(int64_t first, int64_t second, int64_t drawn)
{
    return json_pack("[I, I, I]", (json_int_t)first, (json_int_t)second, (json_int_t)drawn);
}

static json_t *endings_json(const Writing *writing)
{
    const Playtest *playtest = writing->playtest;
    const char *const *reasons = writing->scenario->rules->reasons;
    json_t *rows = json_array();
    for (int reason = 0; rule_set_ending(writing->scenario->rules, reason); reason++) {
        const int64_t *games = playtest->endings[reason];
        json_t *row = json_pack("{s:s, s:s, s:o}", "reason", reasons[reason], "title",
                                rule_set_ending(writing->scenario->rules, reason), "by_result",
                                by_result(games[0], games[1], games[RESULT_DRAWN]));
        json_array_append_new(rows, with_rate(row, playtest->totals.reasons[reason], playtest->totals.games));
    }
    return rows;
}

static json_t *length_json(const Writing *writing)
{
    const Playtest *playtest = writing->playtest;
    json_t *rows = json_array();
    for (int length = 0; length <= LONGEST_COUNTED; length++) {
        const LengthCount *of = playtest->lengths[length];
        int64_t games = of[0].games + of[1].games + of[RESULT_DRAWN].games;
        if (games)
            json_array_append_new(rows,
                                  json_pack("{s:i, s:I, s:o}", "length", length, "count", (json_int_t)games,
                                            "by_result", by_result(of[0].games, of[1].games, of[RESULT_DRAWN].games)));
    }
    return json_pack("{s:s, s:f, s:i, s:i, s:i, s:i, s:i, s:o}", "unit", scenario_turn_name(writing->scenario), "mean",
                     ratio(playtest->total_length, playtest->totals.games - playtest->totals.unfinished), "least",
                     playtest->shortest.length, "tenth", playtest_length_at(playtest, 10), "median",
                     playtest_length_at(playtest, 50), "ninetieth", playtest_length_at(playtest, 90), "most",
                     playtest->longest.length, "counts", rows);
}

/* A campaign's troops are those of its battles, if it fights any. */
static json_t *units_json(const Writing *writing)
{
    const Scenario *scenario = writing->scenario;
    bool battles = writing->playtest->battles.games > 0;
    const Observations *seen = battles ? &writing->playtest->battles : &writing->playtest->whole;
    const RuleSet *rules = battles ? scenario_battle_rules(scenario).rules : scenario->rules;
    json_t *rows = json_array();
    for (int side = 0; side < SIDES; side++) {
        for (const UnitTotals *kind = seen->units[side]; kind < seen->units[side] + MOST_KINDS; kind++) {
            if (kind->fielded)
                json_array_append_new(rows, json_pack("{s:s, s:s, s:s, s:f, s:f, s:f, s:f, s:f}", "side",
                                                      scenario_side(writing->scenario, side).id, "side_name",
                                                      scenario_side(writing->scenario, side).name, "name", kind->name,
                                                      "fielded", ratio(kind->fielded, seen->games), "lost",
                                                      ratio(kind->lost, kind->fielded), "attacks",
                                                      ratio(kind->attacks, kind->fielded), "harm_done",
                                                      ratio(kind->harm_done, kind->fielded), "harm_taken",
                                                      ratio(kind->harm_taken, kind->fielded)));
        }
    }
    return json_pack("{s:s, s:s?, s:o}", "per", battles ? "battle" : "game", "harm", rule_set_guide(rules)->harm,
                     "types", rows);
}

/* As an order would give it. */
static const char *spot_text(const Scene *scene, Spot spot)
{
    if (scene->board != BOARD_TABLE)
        return arena_format(scene->arena, "%04d", cell_number((Cell)spot_position(spot)));
    Offset point = point_offset(spot_position(spot));
    return arena_format(scene->arena, "%d,%d", point.x / INCH, point.y / INCH);
}

/* Null if it has none. */
static const char *spot_name(const Scene *scene, Spot spot)
{
    for (int i = 0; i < scene->sites.count; i++)
        if (scene->sites.at[i].spot == spot && *scene->sites.at[i].name)
            return scene->sites.at[i].name;
    const SceneArea *area = heat_area_at(scene, spot);
    return area && *area->name ? area->name : NULL;
}

static json_t *places_json(const Heat *heat, const Scene *scene)
{
    json_t *rows = json_array();
    for (int column = 0; column < scene->heat->columns; column++) {
        for (int row = 0; row < scene->heat->rows; row++) {
            Spot spot = heat_spot(scene->board, column, row);
            int64_t blows = heat->blows[column][row];
            if (blows)
                json_array_append_new(rows, json_pack("{s:s, s:s*, s:I, s:f}", "place", spot_text(scene, spot), "name",
                                                      spot_name(scene, spot), "count", (json_int_t)blows, "share",
                                                      ratio(blows, heat->total)));
        }
    }
    return rows;
}

static json_t *ground_json(const Heat *heat)
{
    int64_t patches = 0;
    for (Look look = 0; look < LOOKS; look++)
        patches += heat->patches_of[look];
    json_t *rows = json_array();
    for (Look look = 0; look < LOOKS; look++)
        if (heat->patches_of[look])
            json_array_append_new(rows, json_pack("{s:s, s:f, s:f}", "ground", look_names[look], "board",
                                                  ratio(heat->patches_of[look], patches), "share",
                                                  ratio(heat->blows_on[look], heat->total)));
    return rows;
}

static json_t *fighting_json(const Writing *writing)
{
    const Playtest *playtest = writing->playtest;
    const Heat *heat = &playtest->heat;
    Scene scene = playtest_scene(writing->arena, writing->plan, playtest);
    if (scene.board == BOARD_NONE)
        return json_null();
    return json_pack("{s:I, s:I, s:s, s:b, s:o, s:o}", "attacks", (json_int_t)heat->total, "bloodless",
                     (json_int_t)playtest->bloodless, "patch", heat_patch_name(&scene), "diced", heat->diced, "places",
                     scene.heat ? places_json(heat, &scene) : json_array(), "ground", ground_json(heat));
}

static void add_example(const Writing *writing, json_t *rows, const char *name, const char *title, Example game)
{
    if (!game.found)
        return;
    Text about = text_new(writing->arena);
    text_format(&about, "%s in %d %s%s. %s.", result_title(writing, game.result), game.length,
                scenario_turn_name(writing->scenario), plural(game.length),
                rule_set_ending(writing->scenario->rules, game.reason)
                    ? rule_set_ending(writing->scenario->rules, game.reason)
                    : "Given up");
    if (game.lost[0] || game.lost[1])
        text_format(&about, " Units lost: %s %d, %s %d.", scenario_side(writing->scenario, 0).name, game.lost[0],
                    scenario_side(writing->scenario, 1).name, game.lost[1]);
    json_array_append_new(rows, json_pack("{s:s, s:s, s:s, s:I, s:o, s:o, s:s, s:i, s:[i, i]}", "name", name, "title",
                                          title, "about", about.data, "number", (json_int_t)game.number + 1, "seed",
                                          json_sprintf("%" PRIu64, sim_game_seed(writing->plan->seed, game.number)),
                                          "winner", winner_json(writing, game.result), "reason",
                                          writing->scenario->rules->reasons[game.reason], "length", game.length, "lost",
                                          game.lost[0], game.lost[1]));
}

static json_t *examples_json(const Writing *writing)
{
    const Playtest *playtest = writing->playtest;
    json_t *rows = json_array();
    add_example(writing, rows, "typical", "A typical game", playtest_typical(playtest));
    if (playtest->shortest.length < playtest->longest.length) {
        add_example(writing, rows, "shortest", "The shortest", playtest->shortest);
        add_example(writing, rows, "longest", "The longest", playtest->longest);
    }
    for (int side = 0; side < SIDES; side++)
        add_example(writing, rows, scenario_side(writing->scenario, side).id,
                    arena_format(writing->arena, "The biggest win for %s", scenario_side(writing->scenario, side).name),
                    playtest->biggest[side]);
    return rows;
}

json_t *playtest_json(const SimPlan *plan, const Playtest *playtest)
{
    Arena arena = {0};
    Writing writing = {&arena, plan, plan->scenario, playtest};
    json_t *report = sim_json(plan, &playtest->totals);
    json_object_update_new(report, json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "results", results_json(&writing),
                                             "endings", endings_json(&writing), "length", length_json(&writing),
                                             "units", units_json(&writing), "neglected",
                                             playtest_neglected(&arena, plan->scenario, playtest), "fighting",
                                             fighting_json(&writing), "examples", examples_json(&writing)));
    json_object_set_new(report, "findings", playtest_findings(report));
    arena_free(&arena);
    return report;
}

Scene playtest_scene(Arena *arena, const SimPlan *plan, const Playtest *playtest)
{
    const Scenario *scenario = plan->scenario;
    const State *state = player_first_sight(scenario->rules, scenario->settings, sim_game_seed(plan->seed, 0), arena);
    Scene scene = rule_set_scene_offering(scenario->rules, scenario->settings, state, NULL, 0, arena);
    heat_show(&playtest->heat, &scene);
    scene.panels.count = scene.routes.count = 0;
    int standing = 0;
    for (int i = 0; i < scene.pieces.count; i++) {
        scene.pieces.at[i].active = false;
        if (scene.pieces.at[i].spot)
            scene.pieces.at[standing++] = scene.pieces.at[i];
    }
    scene.pieces.count = standing;
    scene.status = "Where the fighting is";
    scene.prompt = arena_format(arena, "%s attack%s in %s game%s.%s", text_counted(arena, playtest->heat.total),
                                plural(playtest->heat.total), text_counted(arena, playtest->totals.games),
                                plural(playtest->totals.games),
                                playtest->heat.diced ? " The ground differs from game to game, so none is shown."
                                : standing           ? " The pieces stand where they start."
                                                     : "");
    return scene;
}

json_t *playtest_map_json(const Scene *scene)
{
    Arena *arena = scene->arena;
    if (!scene->heat)
        return json_null();
    SvgBoard board = svg_board(arena, scene);
    json_t *key = json_array();
    for (int band = 0; band < HEAT_BANDS; band++)
        json_array_append_new(key, json_pack("{s:s, s:s}", "share", heat_band_text(arena, scene->heat, band), "colour",
                                             heat_colour(arena, scene->style, band)));
    return json_pack("{s:s, s:s+, s:o, s:s++}", "view_box", board.view_box, "svg", board.ground, board.layer, "key",
                     key, "caption", heat_caption(arena, scene), " ", scene->prompt);
}
