/* Which scenarios the player can field, and what is left to paint. */
#include "collection/fielding.h"

/* What stands between a side and the smallest army that the scenario allows. */
typedef struct {
    int units, to_paint, lacking;
} Shortfall;

static void add_shortfall(const Fielding *fielding, int side, Shortfall *shortfall)
{
    int fixed = 0, most = 0, extra[PAINT_STATES] = {0};
    EACH (const Allotment, given, fielding->allotments) {
        const Need *need = &given->need;
        if (need->side != side)
            continue;
        fixed += need->fixed;
        most += need->most;
        extra[PAINT_DONE] += given->extra[PAINT_DONE];
        extra[PAINT_TO_DO] += given->extra[PAINT_TO_DO];
        shortfall->to_paint += given->fixed[PAINT_TO_DO];
        shortfall->lacking += need->fixed - given->fixed[PAINT_DONE] - given->fixed[PAINT_TO_DO];
    }
    int units = clamp(fielding->wants.forces.fewest[side], fixed, most);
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

json_t *fielding_json(const Fielding *fielding)
{
    const Wants *wants = &fielding->wants;
    json_t *needs = json_array();
    Shortfall shortfall = {0};
    bool diced = false;
    for (int side = 0; side < SIDES; side++) {
        add_shortfall(fielding, side, &shortfall);
        EACH (const Allotment, given, fielding->allotments) {
            const Need *need = &given->need;
            int painted = given->fixed[PAINT_DONE] + given->extra[PAINT_DONE];
            int to_paint = given->fixed[PAINT_TO_DO] + given->extra[PAINT_TO_DO];
            if (need->side != side || need->most == 0)
                continue;
            diced |= need->most > need->fixed;
            json_array_append_new(needs, json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:i}", "army",
                                                   wants->sides[side].text, "type", need->type.text, "least",
                                                   need->fixed, "most", need->most, "painted", painted, "to_paint",
                                                   to_paint, "lacking", need->most - painted - to_paint));
        }
    }
    return json_pack("{s:s, s:s?, s:s, s:s, s:i, s:i, s:i, s:b, s:b, s:o}", "scenario", wants->scenario, "variant",
                     wants->variant, "title", wants->title, "summary",
                     shortfall_text(fielding->wants.forces.arena, shortfall), "units", shortfall.units, "to_paint",
                     shortfall.to_paint, "lacking", shortfall.lacking, "diced", diced, "limits",
                     fielding_usually_limits(fielding), "needs", needs);
}

json_t *fielding_survey(const Collection *collection, Catalogue catalogue)
{
    json_t *rows = json_array();
    EACH (const Wants, wants, catalogue) {
        Fielding fielding = fielding_of(collection, *wants);
        json_array_append_new(rows, fielding_json(&fielding));
    }
    return rows;
}
