/* Which scenarios the player can field, and what is left to paint. */
#include "api/collection/fielding.h"

/* What stands between a side and the smallest army that the scenario allows. */
typedef struct {
    int units, to_paint, lacking;
} Shortfall;

static void add_shortfall(const Fielding *fielding, int side, Shortfall *shortfall)
{
    int fixed = 0, most = 0, extra[PAINT_STATES] = {0};
    for (int i = 0; i < fielding->forces.needs.count; i++) {
        const Need *need = &fielding->forces.needs.at[i];
        const Allotment *given = &fielding->allotments[i];
        if (need->side != side)
            continue;
        fixed += need->fixed;
        most += need->most;
        extra[PAINT_DONE] += given->extra[PAINT_DONE];
        extra[PAINT_TO_DO] += given->extra[PAINT_TO_DO];
        shortfall->to_paint += given->fixed[PAINT_TO_DO];
        shortfall->lacking += need->fixed - given->fixed[PAINT_DONE] - given->fixed[PAINT_TO_DO];
    }
    int units = clamp(fielding->forces.fewest[side], fixed, most);
    int more = greater(units - fixed - extra[PAINT_DONE], 0), paintable = lesser(more, extra[PAINT_TO_DO]);
    shortfall->units += units;
    shortfall->to_paint += paintable;
    shortfall->lacking += more - paintable;
}

static const char *shortfall_text(Arena *arena, Shortfall shortfall)
{
    int paint = shortfall.to_paint, lack = shortfall.lacking;
    if (lack == shortfall.units)
        return arena_format(arena, "Needs %d unit%s.", lack, plural(lack));
    if (paint && lack)
        return arena_format(arena, "Paint %d unit%s, and get %d more.", paint, plural(paint), lack);
    return lack    ? arena_format(arena, "Get %d more unit%s.", lack, plural(lack))
           : paint ? arena_format(arena, "Paint %d more unit%s.", paint, plural(paint))
                   : "Ready to play.";
}

json_t *fielding_json(const Fielding *fielding, const char *variant)
{
    const Scenario *scenario = fielding->scenario;
    json_t *needs = json_array();
    Shortfall shortfall = {0};
    bool diced = false;
    for (int side = 0; side < SIDES; side++) {
        add_shortfall(fielding, side, &shortfall);
        for (int i = 0; i < fielding->forces.needs.count; i++) {
            const Need *need = &fielding->forces.needs.at[i];
            const Allotment *given = &fielding->allotments[i];
            int painted = given->fixed[PAINT_DONE] + given->extra[PAINT_DONE];
            int to_paint = given->fixed[PAINT_TO_DO] + given->extra[PAINT_TO_DO];
            if (need->side != side || need->most == 0)
                continue;
            diced |= need->most > need->fixed;
            json_array_append_new(needs, json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:i}", "army",
                                                   scenario_side(scenario, side).name, "type", need->type.text, "least",
                                                   need->fixed, "most", need->most, "painted", painted, "to_paint",
                                                   to_paint, "lacking", need->most - painted - to_paint));
        }
    }
    return json_pack("{s:s, s:s?, s:s, s:s, s:i, s:i, s:i, s:b, s:b, s:o}", "scenario", scenario->name, "variant",
                     variant, "title", scenario->title, "summary", shortfall_text(fielding->forces.arena, shortfall),
                     "units", shortfall.units, "to_paint", shortfall.to_paint, "lacking", shortfall.lacking, "diced",
                     diced, "limits", fielding_usually_limits(fielding), "needs", needs);
}

static json_t *row_of(const Collection *collection, const Scenario *scenario, const char *variant)
{
    Fielding fielding = fielding_of(collection, scenario);
    return fielding_json(&fielding, variant);
}

static void add_if_new(json_t *rows, size_t first, json_t *row)
{
    bool known = json_array_size(json_object_get(row, "needs")) == 0;
    for (size_t i = first; i < json_array_size(rows); i++)
        known |= json_equal(json_object_get(json_array_get(rows, i), "needs"), json_object_get(row, "needs"));
    if (!known)
        json_array_append(rows, row);
    json_decref(row);
}

static void add_scenario(const Collection *collection, ScenarioRequest request, json_t *rows)
{
    Scenario scenario, varied;
    if (!scenario_load(&request, &scenario, &(Error){0}))
        return;
    size_t first = json_array_size(rows);
    add_if_new(rows, first, row_of(collection, &scenario, NULL));
    for (int i = 0; i < scenario.variants.count; i++) {
        request.variant = scenario.variants.at[i].name.text;
        if (scenario_load(&request, &varied, &(Error){0})) {
            add_if_new(rows, first, row_of(collection, &varied, request.variant));
            scenario_free(&varied);
        }
    }
    scenario_free(&scenario);
}

json_t *fielding_survey(const Collection *collection, const char *folder)
{
    Listing listing = scenario_list(collection->arena, folder);
    json_t *rows = json_array();
    for (int i = 0; i < listing.count; i++)
        if (!listing.at[i].problem)
            add_scenario(collection, (ScenarioRequest){listing.at[i].name, folder, .listed_only = true}, rows);
    return rows;
}
