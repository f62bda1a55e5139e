/* Everything that a scenario may say, with the author's numbers and our rulings as the defaults. */
#include "rules/campaign/campaign.h"

const char *const campaign_goal_kinds[] = {"leave", "reach", "bar", "hold", "stop", "win", NULL};

const char *const campaign_grades[] = {"raw", "trained", "veteran", NULL};

static const char *const boards[] = {"squares", "hexes", "places", NULL};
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

const char *campaign_square_written(const Settings *rules, Square square)
{
    bool named = rules->board == MAP_PLACES && grid_has(&rules->map, square) && rules->squares[square].place != NONE;
    return named ? name_of(rules, square) : NULL;
}

const Name *campaign_character(const Settings *rules, int index)
{
    return rules->battle.rules ? repertoire_character(rules->battle.settings, index) : NULL;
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
    {FIELD(Country, defence), PERCENT(0, 200), .word = "usual", .fallback = "usual", .label = "advantage to a defender",
     .help = "How much stronger an opponent reckons a defender here. It changes no rule."},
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

static const Field road_fields[] = {
    {FIELD(Road, kind), CHOICE(way_names), .fallback = "road",
     .help =
         "A pass is slow and carries no supply. A river carries it any distance, and an attack from it is a landing."},
    {FIELD(Road, from), REFERENCE_TO(places, "a place"), .label = "one end", .help = "The place at one end."},
    {FIELD(Road, to), REFERENCE_TO(places, "a place"), .label = "other end", .help = "The place at the other."},
    {FIELD(Road, length), NUMBER(1, LONGEST_ROAD), .fallback = "1", .help = "The moves that it takes."},
    {FIELD(Road, name), .type = FIELD_NAME, .fallback = "none", .help = "What it is called, if it has a name."},
    {0},
};

static const Field enlistment_fields[] = {
    {FIELD(Enlistment, type), REFERENCE(campaign_troop_type, "a troop type"), .help = "What it is."},
    {FIELD(Enlistment, grade), CHOICE(campaign_grades), .fallback = "trained", .help = "How it starts."},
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
    {NAMED_LIST_OF(Detachment, regiments, ITEM(Enlistment), RECORD(enlistment_fields)), .noun = "regiments",
     .fallback = "{}",
     .help = "With rosters, its units by name. With none here, they are raised from its army's pool."},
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
    {FIELD(Army, prowess), PERCENT(25, 400), .fallback = "100", .label = "prowess",
     .help = "How an opponent reckons its troops, beside what their own numbers say. It changes no rule."},
    {NAMED_LIST_OF(Army, troops, ITEM(Troop), RECORD(troop_fields)), .name_at = campaign_troop_type, .fallback = "{}",
     .noun = "troop types", .help = "Its pool, by the names that the battle's rules give their troops."},
    {NAMED_LIST_OF(Army, elements, ITEM(Detachment), RECORD(detachment_fields)), .least = 1, .noun = "elements",
     .fixed = true, .help = "Each of its counters on the map, by name."},
    {LIST_OF(Army, commanders, ITEM(Name), .type = FIELD_NAME), .noun = "commanders", .fallback = "[]", .fixed = true,
     .help = "In order of seniority: one for each element, and then those who replace the slain."},
    {NAMED_LIST_OF(Army, characters, FIELD(Temper, character), REFERENCE(campaign_character, "a character")),
     .noun = "commanders", .fallback = "{}", .fixed = true, .label = "commanders' characters",
     .help = "A character for any commander. The others have theirs diced."},
    {PLACES(Army, depots), .help = "The places that its supply comes from, unless the enemy has them."},
    {PLACES(Army, holds), .fixed = true, .label = "places held at the start",
     .help = "The places that it holds at the start."},
    {NAMED_LIST_OF(Army, goals, ITEM(Goal), RECORD(goal_fields)), .least = 1, .noun = "goals",
     .help = "What it scores for. A goal's name is the word for having done it, such as embarked."},
    {0},
};

#define NEED(Struct, member, usual) FIELD(Struct, member), NUMBER(1, 100), .unit = UNIT_NEED, .fallback = (usual)
#define SHARE(Struct, member, usual) FIELD(Struct, member), PERCENT(0, 90), .fallback = (usual)
#define UP_TO(Struct, member, least, most, usual) FIELD(Struct, member), NUMBER(least, most), .fallback = (usual)
#define SECTION(member, fields) FIELD(Settings, member), RECORD(fields), .fallback = "{}"

static const Field service_fields[] = {
    {SHARE(struct Service, worn, "30"), .label = "strength that a worn regiment lacks",
     .help = "How far below its strength a worn regiment starts a battle."},
    {SHARE(struct Service, raw, "15"), .label = "strength that a raw regiment lacks",
     .help = "The same for a raw one."},
    {SHARE(struct Service, veteran, "15"), .label = "strength that veterans make up",
     .help = "How much of that a veteran regiment makes up."},
    {UP_TO(struct Service, trained_at, 1, 99, "2"), .label = "experience to be trained",
     .help = "The experience at which a regiment is no longer raw."},
    {UP_TO(struct Service, veteran_at, 1, 99, "7"), .label = "experience to be veterans",
     .help = "The experience that makes veterans."},
    {NEED(struct Service, straggler_need, "4"), .label = "throw for stragglers",
     .help = "The throw for a destroyed regiment to re-form, worn."},
    {NEED(struct Service, recovery_need, "4"), .label = "throw to recover",
     .help = "The throw for a worn regiment to recover, after a turn of rest."},
    {UP_TO(struct Service, replacements_every, 1, 99, "4"), .word = "never", .label = "turns between replacements",
     .help = "How often each side raises a lost regiment again."},
    {UP_TO(struct Service, detachments, 0, MOST_DETACHMENTS, "2"), .fixed = true,
     .help = "The spare counters that each side has, for elements that split."},
    {0},
};

static const Field scouting_fields[] = {
    {UP_TO(struct Scouting, range, 0, 8, "1"), .help = "How many moves off a counter can be scouted."},
    {NEED(struct Scouting, need, "3"), .label = "throw to scout", .help = "The throw to learn what it is."},
    {UP_TO(struct Scouting, fades, 1, 99, "2"), .label = "turns that a sighting lasts",
     .help = "The turns after which a counter that has not been seen is unknown again, and a patrol is back."},
    {UP_TO(struct Scouting, patrols, 0, MOST_PATROLS, "2"), .fixed = true, .help = "Each side's dummy counters."},
    {0},
};

static const Field foraging_fields[] = {
    {UP_TO(struct Foraging, range, 0, 99, "4"), .label = "length of a line of supply",
     .help = "The most moves that an element can be from a depot."},
    {UP_TO(struct Foraging, carried, 0, 20, "1"), .label = "turns of rations",
     .help = "The turns for which an element can go without supply."},
    {UP_TO(struct Foraging, with_baggage, 0, 20, "3"), .label = "turns of rations with baggage",
     .help = "The same where baggage is with it."},
    {NEED(struct Foraging, need, "5"), .label = "throw against hunger",
     .help = "The throw in each turn after that, to come to no harm."},
    {0},
};

static const Field siege_fields[] = {
    {UNITS(struct Siege, room, 1, "5"), .label = "units that a fortress holds",
     .help = "Defenders with no more units than this stand a siege, and do not fight in the field."},
    {UP_TO(struct Siege, provisions, 0, 50, "3"), .label = "turns of provisions",
     .help = "The whole turns for which a garrison holds out."},
    {SHARE(struct Siege, walls, "45"), .label = "strength lost at the walls",
     .help = "How far below their strength those who storm a fortress start."},
    {SHARE(struct Siege, breach, "15"), .label = "breach made in a turn",
     .help = "What each turn of the siege takes off that."},
    {0},
};

#define SITUATION(key, one, usual) \
    (key), offsetof(Settings, situations[one]) - offsetof(Settings, situations), sizeof(int8_t), \
        REFERENCE_TO(mission_plans, "a mission"), .word = "none", .fallback = (usual)

const Field campaign_situation_fields[] = {
    {SITUATION("storm", CASE_STORM, "storm"), .help = "Besiegers storm a fortress."},
    {SITUATION("sally", CASE_SALLY, "dawn attack"), .help = "Its garrison comes out against them."},
    {SITUATION("relief", CASE_RELIEF, "relief"), .help = "Friends march in to save it."},
    {SITUATION("river", CASE_RIVER, "river crossing"), .help = "Every attacker came over a river."},
    {SITUATION("ambush", CASE_AMBUSH, "ambush"),
     .help = "The attacker marches into an unknown force in close country."},
    {SITUATION("bridgehead", CASE_BRIDGEHEAD, "bridgehead"), .help = "The defender has just crossed a river."},
    {SITUATION("rearguard", CASE_REARGUARD, "rearguard"), .help = "The defender has just been beaten."},
    {SITUATION("flank", CASE_FLANK, "flank attack"), .help = "The attackers came by more than one way."},
    {SITUATION("surprise", CASE_SURPRISE, "dawn attack"), .help = "An unknown force falls on one that is at rest."},
    {SITUATION("convoy", CASE_CONVOY, "convoy"), .help = "The defender is on the march with its baggage."},
    {SITUATION("heights", CASE_HEIGHTS, "hold the ridge"), .help = "The defender stands in hills, or holds a pass."},
    {SITUATION("crossroads", CASE_CROSSROADS, "crossroads"),
     .help = "The defender has just come to where four ways meet."},
    {SITUATION("meeting", CASE_MEETING, "meeting"), .help = "The defender is on the march."},
    {SITUATION("pitched", CASE_PITCHED, "pitched battle"), .help = "Any other battle."},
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

    /* A war that remembers */
    {FLAG(Settings, rosters, "no"), .fixed = true, .label = "named regiments",
     .help = "Whether elements are of named regiments, whose losses and experience last, in place of a pool."},
    {SECTION(service, service_fields), .label = "rules for regiments", .help = "What becomes of regiments."},
    {FLAG(Settings, characters, "no"), .label = "commanders have characters",
     .help = "Whether commanders have a general's character, and a reputation to win or lose."},
    {UP_TO(Settings, renown_at, 1, 99, "3"), .label = "renown for a reputation",
     .help =
         "A victory is 1 renown and a major one 2, and defeats as many less. This much either way is a reputation."},
    {FLAG(Settings, map_fog, "no"), .fixed = true, .label = "fog on the map",
     .help = "Whether counters are unknown to the enemy until they are scouted, and some are dummies."},
    {SECTION(scouting, scouting_fields), .label = "rules for scouting", .help = "How that fog is lifted."},
    {FLAG(Settings, supply, "no"), .label = "lines of supply",
     .help = "Whether an element that is cut off from its depots goes hungry."},
    {SECTION(foraging, foraging_fields), .label = "rules for supply",
     .help = "How far supply reaches, and what comes of hunger."},
    {SECTION(siege, siege_fields), .label = "rules for sieges", .help = "What happens at a fortress."},
    {THROW(war_die, "d6"), .label = "die for the fortunes of war",
     .help = "What is thrown for stragglers, recovery, scouting and hunger."},
    {FLAG(Settings, missions, "no"), .label = "battles have missions",
     .help = "Whether the way that a battle comes about gives it objectives, and posts the armies."},
    {NAMED_LIST_OF(Settings, mission_plans, ITEM(MissionPlan), RECORD(mission_fields)), .least = 1, .noun = "missions",
     .fallback = usual_missions, .fixed = true, .stock = true, .help = "The missions that a battle may have."},
    {SECTION(situations, campaign_situation_fields), .label = "mission for each situation",
     .help = "The mission for each way that a battle can come about. The first that fits is taken."},

    /* The map and the armies */
    {FIELD(Settings, board), CHOICE(boards), .fallback = "squares", .fixed = true, .label = "kind of map",
     .help = "Elements move from square to square, from hex to hex, or along the ways between places."},
    {FIELD(Settings, style), CHOICE(style_names), .fallback = "antique",
     .help = "The manner in which the map is drawn."},
    {WORD(picture, "none"),
     .help =
         "A JPEG or PNG in your scenarios folder, to be played on in place of the drawing. The Trace tool makes one."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Country), RECORD(country_fields)), .least = 1, .noun = "kinds of terrain",
     .help = "Each kind of square, and the table that it makes."},
    {FIELD(Settings, map), TERRAIN_MAP, .fixed = true, .help = "The squares, a row a line, in the terrain's symbols."},
    {NAMED_LIST_OF(Settings, places, FIELD(Place, cell), CELL(NULL)), .noun = "places", .fallback = "{}", .fixed = true,
     .help = "Each name on the map, and its square."},
    {LIST_OF(Settings, ways, ITEM(Road), RECORD(road_fields)), .noun = "ways", .fallback = "[]", .fixed = true,
     .help = "On a map of places, the roads, passes and rivers that join them."},
    {NAMED_LIST_OF(Settings, rivers, ITEM(River), RECORD(river_fields)), .noun = "rivers", .fallback = "{}",
     .fixed = true, .help = "Each river. It can be crossed only at its bridges and fords."},
    {PLACES(Settings, fortresses), .fixed = true, .help = "The places in which a small force stands a siege."},
    {NAMED_LIST_OF(Settings, armies, ITEM(Army), RECORD(army_fields)), .least = SIDES, .noun = "armies",
     .help = "The two sides, in the same order as in the battle's scenario. The first moves first."},
    {0},
};
