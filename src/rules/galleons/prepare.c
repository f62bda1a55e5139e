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

static bool check_stations(const Settings *rules, Error *error)
{
    State opening = {0};
    galleons_set_up(rules, &opening);
    EACH_SHIP (ship, &opening)
        if (!galleons_has_room(rules, &opening, ship, hull_of(rules, ship), error))
            return fail_at(error, &rules->table.squadrons.at[side_of(ship)].ships.at[ship->id % MOST_UNITS].at, "%s",
                           error ? error->message : "");
    return true;
}

bool galleons_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (!throw_check_single(&rules->activation_die, error))
        return false;
    if (rules->hull_width > rules->hull_length)
        return fail_at(error, &rules->hull_width, "A ship cannot be wider than it is long.");
    return measure_check_bands(rules->ranges.at, rules->ranges.count, &rules->range_modifiers,
                               rules->range_modifiers.count, error) &&
           chart_the_winds(rules, error) && tabletop_prepare(rules, &galleons_battle_kit, arena, error) &&
           check_stations(rules, error);
}
