/* What a playtest, a report and a collection are told. */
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
        EACH (const Troop, troop, army->troops)
            forces_need(forces, side, troop->name)->most = most_fielded(army, troop);
        forces->fewest[side] = army->units;
    }
}

/* A town sends its units on top of the pool, so it sends none of a type that has no figures to spare. */
static void keep_within(Settings *rules, Forces *forces)
{
    for (int side = 0; side < SIDES; side++) {
        Army *army = &rules->armies.at[side];
        EACH (Troop, troop, army->troops) {
            int most = forces_need(forces, side, troop->name)->most;
            if (most < most_fielded(army, troop)) {
                troop->from_towns = false;
                troop->pool = (int8_t)lesser(troop->pool, most);
            }
        }
    }
}

static const Deed deeds[] = {
    {RULE_RECOVERY, "the commander of {who} was fit to ride again", 3},
    {RULE_REINFORCE, "{who} came up to join the battle {where}", 5},
    {RULE_LEAVE, "{who} got clear away {where}", 12},
    {RULE_REACH, "{who} won through {to}", 12},
    {RULE_DEFENCES, "{side} had time to prepare defences", 3},
    {RULE_INJURY, "{commander} was carried from the field", 10},
    {RULE_DEATH, "{commander} was among the slain", 12},
    {RULE_LOSSES, "{side} lost {amount} unit{s} for good", 5},
    {RULE_ATTRITION, "the long campaign was wearing both armies down", 3},
    {RULE_RETREAT, "{who} fell back {to}", 5},
    {RULE_DRIVEN, "{who} {was} driven back {to}", 5},
    {RULE_TRAPPED, "{who} {was} trapped, with nowhere to retreat to", 12},
    {0},
};

static const Fortune fortunes[] = {
    {RULE_THROW, "Throws to move made", ON_SUCCESS},
    {0},
};

const Guide campaign_guide = {
    .turn_name = turn_name,
    .endings = endings,
    .modifiers = modifiers,
    .title = "Campaigns on squares",
    .forces = forces,
    .keep_within = keep_within,
    .deeds = deeds,
    .fortunes = fortunes,
};
