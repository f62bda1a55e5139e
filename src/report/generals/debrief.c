#include "report/generals/debrief.h"

#include "report/map.h"
#include "report/report.h"
#include "view/generals.h"

bool debrief_make(Debrief *debrief, const View *view, int revision, Error *error)
{
    *debrief = (Debrief){.blocks = {view->arena}};
    int field = revision ? revision : generals_latest_field(view);
    if (!past_open(&debrief->past, view, error) ||
        (field && !conducts_gather(&debrief->past, field, &debrief->conducts, error)))
        return false;
    debrief_tell(&debrief->conducts, 2, &debrief->blocks);
    if (debrief->blocks.count > 0)
        return true;
    return generals_are_secret(view) && field > debrief->past.battles_settled
               ? fail(error, "The enemy's plan is secret until the battle is over, unless you peek.")
               : fail(error, "There is no plan to see. Only an Easy, Sensible or Strong opponent has a general, and "
                             "only in a land battle on the screen.");
}

json_t *debrief_json(const Debrief *debrief)
{
    json_t *generals = json_array();
    EACH (const Conduct, conduct, debrief->conducts.generals)
        json_array_append_new(generals, conduct_json(conduct));
    return json_pack("{s:s, s:b, s:o, s:o}", "summary", debrief_summary(debrief->blocks.arena, &debrief->conducts),
                     "over", debrief->conducts.settled, "generals", generals, "blocks",
                     report_blocks_json(&debrief->past, &debrief->blocks));
}

bool debrief_picture(const Debrief *debrief, const char *title, SvgFile *file, Error *error)
{
    Arena *arena = debrief->blocks.arena;
    VECTOR(SvgPlate) plates = {0};
    EACH (const Block, block, debrief->blocks) {
        ReportMap map;
        if (block->kind != BLOCK_MAP)
            continue;
        if (!map_draw(&debrief->past, block->map, false, arena, &map, error))
            return false;
        vector_add(arena, &plates, (SvgPlate){map.board, block->text});
    }
    if (plates.count == 0)
        return fail(error, "There is no map of the plan until the army has deployed and begun to move.");
    *file = svg_plates_file(arena, debrief->conducts.style, title, plates.at, plates.count, lesser(plates.count, 2));
    return true;
}
