/* Whether the settings make sense together. */
#include "rules/galleons/galleons.h"

static bool chart_the_winds(Settings *rules, Error *error)
{
    const PointOfSail *sailing = rules->sailing.at;
    for (int i = 1; i < rules->sailing.count; i++)
        if (sailing[i].within <= sailing[i - 1].within)
            return fail_at(error, &sailing[i].within, "Each point of sail must be further off the wind than the last.");
    for (int off = 0, row = 0; off <= ROSE / 2; off++) {
        row += off > sailing[row].within && row < rules->sailing.count - 1;
        rules->point_of_sail[off] = (int8_t)row;
    }
    return true;
}

static bool lay_out_terrain(Settings *rules, Error *error)
{
    for (int i = 0; i < rules->terrain.count; i++) {
        Feature *feature = &rules->terrain.at[i];
        if (!tabletop_lay_out(feature, hazard_of(rules, feature)->shape, rules->table_width, rules->table_depth, error))
            return false;
    }
    return true;
}

static void name_the_ships(Settings *rules, Arena *arena)
{
    Roster *roster = roster_new(arena, &rules->squadrons.at[0].name, &rules->squadrons.at[1].name);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < rules->squadrons.at[side].ships.count; i++)
            roster_enlist(roster, roster_id(side, i), rules->squadrons.at[side].ships.at[i].name);
    rules->roster = roster;
}

static bool check_stations(const Settings *rules, Error *error)
{
    State opening = {0};
    galleons_set_up(rules, &opening);
    EACH_SHIP (ship, &opening)
        if (!galleons_has_room(rules, &opening, ship, hull_of(rules, ship), error))
            return fail_at(error, &rules->squadrons.at[side_of(ship)].ships.at[ship->id % MOST_UNITS].at, "%s",
                           error ? error->message : "");
    return true;
}

bool galleons_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (!throw_check_single(&rules->activation_die, error))
        return false;
    if (rules->hull_width > rules->hull_length)
        return fail_at(error, &rules->hull_width, "A ship cannot be wider than it is long.");
    if (!measure_check_bands(rules->ranges.at, rules->ranges.count, &rules->range_modifiers,
                             rules->range_modifiers.count, error) ||
        !chart_the_winds(rules, error) || !lay_out_terrain(rules, error))
        return false;
    name_the_ships(rules, arena);
    return check_stations(rules, error);
}
