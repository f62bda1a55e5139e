/* Terrain, and room to stand. */
#include "rules/ecw/ecw.h"

bool ecw_in_cover(const Settings *rules, const Unit *unit)
{
    EACH (const Feature, feature, rules->table.terrain)
        if (ground_of(rules, feature)->cover && area_contains(&feature->area, point_offset(unit->at)))
            return true;
    return false;
}

bool ecw_in_building(const Settings *rules, const Unit *unit)
{
    return ecw_building_on(rules, point_offset(unit->at), point_offset(unit->at));
}

int ecw_height(const Settings *rules, Offset point)
{
    int height = 0;
    EACH (const Feature, feature, rules->table.terrain)
        if (ground_of(rules, feature)->hill && area_contains(&feature->area, point))
            height += AREA_EDGE + 1 - area_reach(&feature->area, point);
    return height;
}

/* Getting out of rough ground needs no throw, and nor does going down a hill. */
const Feature *ecw_rough_on(const Settings *rules, Offset from, Offset to)
{
    EACH (const Feature, feature, rules->table.terrain) {
        const Area *area = &feature->area;
        if (!ground_of(rules, feature)->rough)
            continue;
        bool hindered = area_touched(area, from, to);
        if (hindered && area_contains(area, from))
            hindered = ground_of(rules, feature)->hill ? area_reach(area, to) < area_reach(area, from)
                                                       : area_contains(area, to);
        if (hindered)
            return feature;
    }
    return NULL;
}

const Feature *ecw_building_on(const Settings *rules, Offset from, Offset to)
{
    EACH (const Feature, feature, rules->table.terrain)
        if (ground_of(rules, feature)->building && area_touched(&feature->area, from, to))
            return feature;
    return NULL;
}

const Feature *ecw_screen_on(const Settings *rules, Offset from, Offset to)
{
    EACH (const Feature, feature, rules->table.terrain)
        if (ground_of(rules, feature)->blocks_fire && area_crossed(&feature->area, from, to) &&
            !area_contains(&feature->area, from) && !area_contains(&feature->area, to))
            return feature;
    return NULL;
}

bool ecw_has_room(const Settings *rules, const State *state, const Unit *unit, Box box, Error *error)
{
    Arm arm = arm_of(rules, unit);
    if (offset_squared(box_overhang(box, rules->table.width, rules->table.depth)) > 0)
        return error && fail(error, "%s would not be wholly on the table, which is %s by %s.", name_of(rules, unit),
                             inches(rules->table.width).text, inches(rules->table.depth).text);
    const Feature *building = arm == HORSE || arm == GUN ? ecw_building_on(rules, box.centre, box.centre) : NULL;
    if (building)
        return fail(error, "Horse and guns cannot enter %s.", building->name.text);
    EACH_UNIT (other, state) {
        if (is_well_clear(rules, other, box, box.centre))
            continue;
        bool in_the_way =
            other->id != unit->id && other->stands > 0 && (arm == GENERAL || arm_of(rules, other) != GENERAL);
        if (in_the_way && box_overlaps(box, box_of(rules, other)))
            return error && fail(error, "%s would overlap %s (%s).", name_of(rules, unit), name_of(rules, other),
                                 tag_of(rules, other->id));
    }
    return true;
}

Offset ecw_on_edge(const Settings *rules, Compass edge, Offset level_with)
{
    return (Offset){edge == WEST   ? 0
                    : edge == EAST ? rules->table.width
                                   : level_with.x,
                    edge == NORTH   ? 0
                    : edge == SOUTH ? rules->table.depth
                                    : level_with.y};
}

void ecw_place(const Settings *rules, State *state, Unit *unit, Box box, Log *log)
{
    unit->at = point_near(box.centre);
    unit->facing = (int16_t)box.facing;
    EACH_UNIT (general, state) {
        if (general == unit || arm_of(rules, general) != GENERAL)
            continue;
        Box his = box_of(rules, general);
        Point from = general->at;
        if (box_overlaps(his, box) && tabletop_find_room(rules, state, general, ecw_has_room, &his, TABLE_MOST)) {
            general->at = point_near(his.centre);
            log_event(log, RULE_MAKE_WAY, side_of(general), piece_of(general), piece_of(unit), spot_of(from),
                      spot_of(general->at));
        }
    }
}
