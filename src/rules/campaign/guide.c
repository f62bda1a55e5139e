/* What a playtest and a collection are told. */
#include "rules/campaign/campaign.h"

static const char *turn_name(const Settings *rules)
{
    return rules->turn_name.text;
}

static const char *const endings[] = {"A deciding goal is reached", "Neither side has more to gain", "Time runs out",
                                      NULL};

static const ModifierTitle modifiers[] = {
    {"for further elements", "Units for further elements in a battle"},
    {"for attrition", "Units lost to attrition"},
    {"lost for good", "Units lost for good"},
    {"from a town", "Units from a town"},
    {"to make the least", "An army is made up to the least size"},
    {"over the most", "An army is cut to the greatest size"},
    {"that the pool lacks", "An army is short of what the pool lacks"},
    {"for an injured commander", "Moving with an injured commander"},
    {0},
};

static int most_fielded(const Army *army, const Troop *troop)
{
    return troop->pool + (troop->from_towns ? army->town_units : 0);
}

static void forces(const Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        for (const Troop *troop = army->troops.at; troop < army->troops.at + army->troops.count; troop++)
            forces_need(forces, side, troop->name)->most = most_fielded(army, troop);
        forces->fewest[side] = army->units;
    }
}

/* A town sends its units on top of the pool, so it sends none of a type that has no figures to spare. */
static void keep_within(Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++) {
        Army *army = &rules->armies.at[side];
        for (Troop *troop = army->troops.at; troop < army->troops.at + army->troops.count; troop++) {
            int most = forces_need(forces, side, troop->name)->most;
            if (most < most_fielded(army, troop)) {
                troop->from_towns = false;
                troop->pool = (int8_t)lesser(troop->pool, most);
            }
        }
    }
}

const Guide campaign_guide = {
    .turn_name = turn_name,
    .endings = endings,
    .modifiers = modifiers,
    .title = "Campaigns on squares",
    .forces = forces,
    .keep_within = keep_within,
};
