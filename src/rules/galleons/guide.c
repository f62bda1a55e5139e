/* What a playtest and a collection are told. */
#include "rules/galleons/galleons.h"

/* A ship that sails off the table has come to no harm by it. */
static void census(const Settings *rules, const State *state, Census *census)
{
    EACH_SHIP (ship, state) {
        if (is_afloat(ship) || ship->fate == SHIP_OFF_TABLE)
            census_add(census, (Head){piece_of(ship), side_of(ship), ship->type, type_of(rules, ship)->name.text,
                                      greater(rules->crippled_at - ship->damage, 0) + 1});
    }
}

static const char *const endings[] = {"A side has no ships left", "Night falls", NULL};

static const ModifierTitle modifiers[] = {
    {"close range", "A broadside at close range"},
    {"range", "A broadside at longer range"},
    {"bow rake", "Raking the bow"},
    {"stern rake", "Raking the stern"},
    {"aimed", "An aimed broadside"},
    {0},
};

static void forces(const Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < rules->squadrons.at[side].ships.count; i++)
            forces_add(forces, side, rules->types.at[rules->squadrons.at[side].ships.at[i].type].name);
}

const Guide galleons_guide = {
    .census = census,
    .harm = "points of damage",
    .endings = endings,
    .modifiers = modifiers,
    .title = "Galleons",
    .forces = forces,
};
