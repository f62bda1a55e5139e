#include "wargame/pieces.h"

const Name *pieces_ground(const Settings *settings, int index)
{
    Items grounds = items_in(settings, kit_of(settings)->grounds);
    return index < *grounds.count ? items_at(grounds, index) : NULL;
}

static int id_after(const Settings *settings, Items units, int side, int least)
{
    for (int i = 0; i < *units.count; i++)
        if (side_of(items_at(units, i)) == side && !is_blind(settings, items_at(units, i)))
            least = greater(least, id_of(items_at(units, i)) + 1);
    return least;
}

/* Ids are given out in order, so none has been used beyond the count of those that are here or gone. */
int pieces_new_id(const Settings *settings, const State *state, const Reserves *reserves, int side, int gone)
{
    Items units = units_of(settings, state);
    int fielded = gone + units_count(units, side) - units_blinds(settings, units, side) +
                  (reserves ? units_count(ITEMS(*reserves), side) : 0);
    int id = id_after(settings, units, side, roster_id(side, greater(fielded, army_of(settings, side)->units.count)));
    if (reserves)
        id = id_after(settings, ITEMS(*reserves), side, id);
    return id < roster_id(side, armies_most_units(settings)) ? id : NO_UNIT;
}
