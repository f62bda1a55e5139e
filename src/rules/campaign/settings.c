/* Everything that a scenario may say, with the author's numbers and our rulings as the defaults. */
#include "rules/campaign/campaign.h"

const char *const campaign_goal_kinds[] = {"leave", "reach", "bar", "hold", "stop", "win", NULL};

static const char *const ties[] = {"baggage", "battles", "draw", NULL};
static const char *const musterings[] = {"ask", "usual", "dice", NULL};
static const char *const signs[] = {[SITE_TOWN] = "town", [SITE_LANDMARK] = "landmark", [SITE_SHIPS] = "ships", NULL};

const Place *campaign_place(const Settings *rules, int index)
{
    return index < rules->places.count ? &rules->places.at[index] : NULL;
}

const Name *campaign_troop_type(const Settings *rules, int index)
{
    return rules->battle.rules ? rules->battle.rules->staging->troop_type(rules->battle.settings, index) : NULL;
}

static const Name *ground_kind(const Settings *rules, int index)
{
    return rules->battle.rules ? rules->battle.rules->staging->ground_kind(rules->battle.settings, index) : NULL;
}

#define WORD(member, usual) FIELD(Settings, member), .type = FIELD_NAME, .fallback = (usual)
#define UNITS(Struct, member, least, usual) FIELD(Struct, member), NUMBER(least, MOST_UNITS), .fallback = (usual)
#define SIDES_OF(member) LIST_OF(River, member, ITEM(Edge), .type = FIELD_EDGE)
#define POINTS(member, usual) FIELD(Goal, member), NUMBER(0, 99), .fallback = (usual)

static const Field feature_fields[] = {
    {FIELD(Feature, count), NUMBER(0, 8), .fallback = "1", .label = "patches",
     .help = "How many patches of it are on the table."},
    {FIELD(Feature, size), NUMBER(1, 8), .fallback = "2", .label = "squares in a patch",
     .help = "The squares in each patch."},
    {0},
};

static const Field country_fields[] = {
    {TERRAIN_SYMBOL_FIELD},
    {TERRAIN_LOOK_FIELD},
    {FIELD(Country, sign), CHOICE(signs), OR_NONE, .help = "What is drawn standing on it."},
    {FLAG(Country, impassable, "no"), .help = "Whether it is closed, except to a side that leaves the map by it."},
    {FLAG(Country, helps, "no"), .label = "counts as a town",
     .help = "Whether it counts as a town, and sends units to a battle nearby."},
    {NAMED_LIST_OF(Country, features, ITEM(Feature), RECORD(feature_fields)), .name_at = ground_kind,
     .noun = "features", .fallback = "{}",
     .help = "What a battle here has on its table, by the names that the battle's rules give their ground."},
    {0},
};

static const Field river_fields[] = {
    {SIDES_OF(sides), .least = 1, .noun = "sides", .label = "course",
     .help = "The sides of squares that it runs along, as 0304-0404."},
    {SIDES_OF(bridges), .noun = "bridges", .fallback = "[]", .help = "Those of its sides that have a bridge."},
    {SIDES_OF(fords), .noun = "fords", .fallback = "[]", .help = "Those that have a ford."},
    {0},
};

static const Field troop_fields[] = {
    {FIELD(Troop, pool), NUMBER(0, MOST_UNITS), .help = "The most units of it that the army can field."},
    {UNITS(Troop, without_baggage, 0, "same"), .word = "same", .label = "pool without baggage",
     .help = "The most once the army's baggage has left the map or been lost."},
    {UNITS(Troop, share, 0, "pool"), .word = "pool", .label = "share of the usual mixture",
     .help = "Its part in the usual mixture, if not as in the pool."},
    {FLAG(Troop, wastes, "no"), .label = "first to suffer attrition", .help = "Whether attrition takes it first."},
    {FLAG(Troop, from_towns, "no"), .label = "sent by towns",
     .help = "Whether a town can send it, even when the pool has none."},
    {0},
};

static const Field detachment_fields[] = {
    {FIELD(Detachment, square), CELL(campaign_place), .help = "Where it starts, or comes on."},
    {FIELD(Detachment, enters), NUMBER(1, MOST_TURNS), .word = "start", .fallback = "start", .label = "turn of entry",
     .help = "The first turn in which it may come on. It waits until no enemy is in its square."},
    {FLAG(Detachment, baggage, "no"), .label = "with baggage", .help = "Whether baggage travels with it."},
    {0},
};

static const Field goal_fields[] = {
    {FIELD(Goal, kind), CHOICE(campaign_goal_kinds),
     .help = "To leave by a place, reach it, bar the enemy from it or hold it; to stop elements; or to win battles."},
    {PLACES(Goal, places), .help = "Where, for the first four kinds."},
    {POINTS(points, "1"), .help = "What each element, place or victory is worth."},
    {POINTS(baggage, "0"), .label = "points for baggage",
     .help = "More for baggage that leaves, is at a place reached, or is stopped."},
    {POINTS(major, "0"), .label = "points for a major victory", .help = "More for a major victory."},
    {FLAG(Goal, ends, "no"), .label = "ends the campaign",
     .help = "Whether reaching or holding all its places ends the campaign at once."},
    {0},
};

static const Field army_fields[] = {
    {FIELD(Army, icon), CHOICE(icon_names), .fallback = "flag", .label = "picture",
     .help = "The picture on its counters."},
    {FIELD(Army, move_need), NUMBER(1, 100), .unit = UNIT_NEED, .fallback = "3", .label = "throw to move",
     .help = "The throw that an element needs to move."},
    {UNITS(Army, units, 1, "7"), .label = "units in an element", .help = "The units that one element fields."},
    {UNITS(Army, town_units, 0, "0"), .label = "units from a town",
     .help = "The units that a nearby town adds, unless the enemy holds it."},
    {NAMED_LIST_OF(Army, troops, ITEM(Troop), RECORD(troop_fields)), .name_at = campaign_troop_type, .least = 1,
     .noun = "troop types", .help = "Its pool, by the names that the battle's rules give their troops."},
    {NAMED_LIST_OF(Army, elements, ITEM(Detachment), RECORD(detachment_fields)), .least = 1, .noun = "elements",
     .fixed = true, .help = "Each of its counters on the map, by name."},
    {LIST_OF(Army, commanders, ITEM(Name), .type = FIELD_NAME), .noun = "commanders", .fallback = "[]", .fixed = true,
     .help = "In order of seniority: one for each element, and then those who replace the slain."},
    {PLACES(Army, holds), .fixed = true, .label = "places held at the start",
     .help = "The places that it holds at the start."},
    {NAMED_LIST_OF(Army, goals, ITEM(Goal), RECORD(goal_fields)), .least = 1, .noun = "goals",
     .help = "What it scores for. A goal's name is the word for having done it, such as embarked."},
    {0},
};

const Field campaign_settings_fields[] = {
    /* The war */
    {FIELD(Settings, turns), NUMBER(1, MOST_TURNS), .fallback = "24", .help = "The campaign ends after this turn."},
    {FIELD(Settings, tie), CHOICE(ties), .fallback = "baggage", .label = "tie-break",
     .help = "What breaks a tie on points: the points from baggage, the battles won, or nothing."},
    {WORD(turn_name, "turn"), .label = "name for a turn", .help = "What a turn is called, such as day or week."},
    {WORD(baggage_name, "baggage"), .label = "name for the baggage", .help = "What the baggage is called."},
    {WORD(defences_name, "defences"), .label = "name for defences",
     .help = "What the defences in a rematch are called."},

    /* Moving */
    {THROW(move_die, "d6"), .help = "What an element throws to move."},
    {FIELD(Settings, leaderless), NUMBER(-20, 20), .fallback = "-1", .label = "modifier without a commander",
     .help = "Added to that throw while its commander is away injured."},
    {FIELD(Settings, beaten_turns), NUMBER(0, 20), .fallback = "1", .label = "turns before the beaten may attack",
     .help = "The turns after a defeat in which an element cannot attack."},

    /* Mustering */
    {UNITS(Settings, further_units, 0, "2"), .label = "units for each further element",
     .help = "The units that each element after the first adds to a battle."},
    {UNITS(Settings, least_units, 1, "3"), .label = "smallest army",
     .help = "No army fields fewer units than this, if its pool has them."},
    {UNITS(Settings, most_units, 1, "20"), .label = "largest army", .help = "No army fields more units than this."},
    {FIELD(Settings, town_reach), NUMBER(0, 8), .fallback = "1", .label = "reach of a town",
     .help = "How many squares off a town can be and still help, not counting diagonally."},
    {FIELD(Settings, attrition_every), NUMBER(1, 99), .word = "never", .fallback = "3",
     .label = "battles between attrition", .help = "The battles between one loss to attrition and the next."},
    {UNITS(Settings, attrition_units, 0, "1"), .label = "units lost to attrition",
     .help = "The units that each such loss costs an army that is not with its baggage."},
    {FIELD(Settings, mustering), CHOICE(musterings), .fallback = "ask",
     .help = "How units are chosen from the pool: ask the owner, take the usual mixture, or dice for them."},

    /* Battles */
    {FIELD(Settings, battle), .type = FIELD_SCENARIO, .label = "battles",
     .help = "The scenario whose rules and troops fight the battles."},
    {FIELD(Settings, bridge_crossings), NUMBER(0, 4), .fallback = "2", .label = "crossings at a bridge",
     .help = "The crossings on the table's river when the attacker came by a bridge. With 0 there is no river."},
    {FIELD(Settings, ford_crossings), NUMBER(0, 4), .fallback = "3", .label = "crossings at a ford",
     .help = "The same when it came by a ford."},
    {THROW(defences_die, "d{2,3,3,4,4,5}"), .help = "What each side throws for its defences before a rematch."},
    {FLAG(Settings, victor_chooses, "yes"), .label = "a major victor chooses the retreat",
     .help = "Whether a major victory lets the victor choose the retreat."},
    {FLAG(Settings, retreat_onward, "no"), .label = "attackers may retreat onward",
     .help = "Whether beaten attackers may retreat straight on, or stay on the far side of a river that they crossed."},
    {UNITS(Settings, minor_defeat_costs, 0, "0"), .label = "cost of a minor defeat",
     .help = "The units that a minor defeat costs the loser for good."},
    {UNITS(Settings, major_defeat_costs, 0, "0"), .label = "cost of a major defeat",
     .help = "The same for a major defeat."},
    {FIELD(Settings, recovery), NUMBER(0, 99), .fallback = "0", .label = "turns to recover from injury",
     .help = "The whole turns that an injured commander misses."},

    /* The map and the armies */
    {NAMED_LIST_OF(Settings, terrain, ITEM(Country), RECORD(country_fields)), .least = 1, .noun = "kinds of terrain",
     .help = "Each kind of square, and the table that it makes."},
    {FIELD(Settings, map), TERRAIN_MAP, .fixed = true, .help = "The squares, a row a line, in the terrain's symbols."},
    {NAMED_LIST_OF(Settings, places, FIELD(Place, cell), CELL(NULL)), .noun = "places", .fallback = "{}", .fixed = true,
     .help = "Each name on the map, and its square."},
    {NAMED_LIST_OF(Settings, rivers, ITEM(River), RECORD(river_fields)), .noun = "rivers", .fallback = "{}",
     .fixed = true, .help = "Each river. It can be crossed only at its bridges and fords."},
    {NAMED_LIST_OF(Settings, armies, ITEM(Army), RECORD(army_fields)), .least = SIDES, .noun = "armies",
     .help = "The two sides, in the same order as in the battle's scenario. The first moves first."},
    {0},
};
