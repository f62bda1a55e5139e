/* Everything that a scenario may say, with our rulings for the 19th century as the defaults. */
#include "rules/gunpowder/gunpowder.h"

const char *const gunpowder_arms[] = {"foot", "skirmishers", "horse", "guns", "vehicles", NULL};
const char *const gunpowder_forms[] = {"line", "column", "square", NULL};

static const char *const charges[] = {"never", "in column", "always", NULL};

const Name *gunpowder_type_name(const Settings *rules, int index)
{
    return index < rules->types.count ? &rules->types.at[index].name : NULL;
}

const Name *gunpowder_ground_name(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

static const char usual_types[] =
    "{infantry:    {move: 1, range: 2, fire: 2, column: yes, charges: in column, icon: bayonet},"
    " skirmishers: {arm: skirmishers, move: 2, range: 2, icon: bugle},"
    " dragoons:    {arm: horse, move: 2, range: 2, charges: always, charge: -2, icon: sabre-and-pistol},"
    " cavalry:     {arm: horse, move: 2, charges: always, icon: horse},"
    " artillery:   {arm: guns, move: 1, range: 8, icon: cannon}}";

static const char usual_terrain[] =
    "{open:          {symbol: '.', look: open},"
    " road:          {symbol: r, look: road, road: yes},"
    " woods:         {symbol: w, look: woods, restricted: yes, cover: yes, blocks_sight: yes},"
    " town:          {symbol: t, look: town, stops: yes, cover: yes, blocks_sight: yes, all_round: yes, road: yes},"
    " hill:          {symbol: h, look: hills, high: yes, blocks_sight: yes},"
    " marsh:         {symbol: m, look: marsh, restricted: yes, stops: yes},"
    " river:         {symbol: '~', look: river, impassable: yes},"
    " stone bridge:  {symbol: b, look: stone bridge, road: yes},"
    " wooden bridge: {symbol: '=', look: wooden bridge, road: yes},"
    " ford:          {symbol: f, look: ford, stops: yes}}";

#define BONUS(Struct, member, usual) FIELD(Struct, member), NUMBER(-MOST_BONUS, MOST_BONUS), .fallback = (usual)
#define TYPE_REFERENCE REFERENCE(gunpowder_type_name, "a type of unit")
#define FACTOR(member) FIELD(Settings, member), NUMBER(1, 9), .fallback = "2"
#define EXTRA_MOVE(member) FIELD(Settings, member), NUMBER(0, MOST_EXTRA_MOVE), .fallback = "1"

static const Field type_fields[] = {
    {FIELD(UnitType, arm), CHOICE(gunpowder_arms), .fallback = "foot",
     .help = "Skirmishers alone enter restricted ground. Horse fall back after a charge, and cannot charge a square."},
    {FIELD(UnitType, move), NUMBER(0, MOST_MOVE), .fallback = "1", .help = "The squares in its move."},
    {FIELD(UnitType, range), NUMBER(0, MOST_RANGE), .fallback = "0",
     .help = "How far it shoots, not counting diagonally. With 0 it does not."},
    {BONUS(UnitType, fire, "0"), .label = "fire modifier", .help = "Added to its throw when it shoots."},
    {FIELD(UnitType, charges), CHOICE(charges), .fallback = "never", .label = "may charge",
     .help = "When it may charge."},
    {BONUS(UnitType, charge, "0"), .label = "charge modifier", .help = "Added to its throw when it charges."},
    {FIELD(UnitType, hits), NUMBER(1, MOST_HITS), .fallback = "15", .label = "hits to remove",
     .help = "The hits that remove it."},
    {FLAG(UnitType, column, "no"), .label = "may form column", .help = "Whether it may form column."},
    {FLAG(UnitType, square, "no"), .label = "may form square", .help = "Whether it may form square."},
    {FLAG(UnitType, armoured, "no"), .help = "Whether its armour divides the hits from all but guns."},
    {FLAG(UnitType, indirect, "no"), .label = "fires indirectly",
     .help = "Whether it shoots over everything, at targets that it cannot see."},
    {FIELD(UnitType, icon), CHOICE(icon_names), .fallback = "musket", .label = "picture", .help = "Its picture."},
    {0},
};

static const Field ground_fields[] = {
    {TERRAIN_SYMBOL_FIELD},
    {TERRAIN_LOOK_FIELD},
    {FLAG(TerrainKind, impassable, "no"), .help = "Whether it is closed to everyone."},
    {FLAG(TerrainKind, restricted, "no"), .label = "open only to skirmishers",
     .help = "Whether only skirmishers may enter it."},
    {FLAG(TerrainKind, stops, "no"), .label = "ends a move", .help = "Whether entering it ends a move."},
    {FLAG(TerrainKind, blocks_sight, "no"), .help = "Whether it hides what is behind it."},
    {FLAG(Ground, cover, "no"), .label = "gives cover", .help = "Whether it divides the hits on a unit in it."},
    {FLAG(Ground, high, "no"), .label = "high ground",
     .help = "Whether a unit on it shoots over other units, and has cover from charges from below."},
    {FLAG(Ground, all_round, "no"), .label = "has no flanks",
     .help = "Whether a unit in it has no flanks, and shoots in any direction."},
    {FLAG(Ground, road, "no"), .label = "a road", .help = "Whether it speeds a move that keeps to it."},
    {0},
};

static const Field muster_fields[] = {
    {FIELD(Muster, type), TYPE_REFERENCE, .help = "What it is."},
    {FIELD(Muster, square), SQUARE_CELL, .word = "any", .fallback = "any",
     .help = "Where it starts; with any, its owner deploys it. A reserve comes on as near to it as it can."},
    {FIELD(Muster, facing), CHOICE(compass_names), .word = "forward", .fallback = "forward",
     .help = "The way that it faces at the start."},
    {FIELD(Muster, formation), CHOICE(gunpowder_forms), .fallback = "line", .help = "Its formation at the start."},
    {ARRIVAL_FIELD(Muster)},
    {0},
};

static const Field stock_fields[] = {
    {FIELD(Stock, type), TYPE_REFERENCE, .help = "What they are."},
    {FIELD(Stock, count), NUMBER(0, MOST_UNITS), .label = "number owned",
     .help = "How many units of it there are, listed ones included."},
    {0},
};

static const Field army_fields[] = {
    {NAMED_LIST_OF(Army, units, ITEM(Muster), RECORD(muster_fields)), .noun = "units", .fallback = "{}",
     .help = "The units that it always has, by name."},
    {LIST_OF(Army, collection, ITEM(Stock), RECORD(stock_fields)), .noun = "types", .fallback = "[]",
     .help = "All the units that it owns. If there are any, dice choose the rest of the army from them."},
    {FIELD(Army, size), .type = FIELD_THROW, .fallback = "d{8,9,10,10,11,12}", .label = "army size",
     .help = "The units that an army with a collection fields in all."},
    {HOLDS_FIELD(holds)},
    {0},
};

const Field gunpowder_settings_fields[] = {
    /* The game */
    {FIELD(SquareGame, turns), NUMBER(1, MOST_TURNS), .fallback = "15",
     .help = "After this many turns, the side with more objectives wins, or else the one with more units."},
    {FIELD(Settings, breaks_at), PERCENT(10, 100), .fallback = "100", .label = "breaking point",
     .help = "An army that has lost this share of its units is beaten at once."},
    {RESERVE_DIE_FIELD},

    /* Moving */
    {EXTRA_MOVE(column_move), .label = "extra move in column", .help = "The squares that a column adds to its move."},
    {EXTRA_MOVE(road_move), .label = "extra move on a road",
     .help = "The squares added to a move that keeps to a road, except by a line of infantry."},

    /* Fighting */
    {THROW(attack_die, "d6"), .help = "The hits from a shot or a charge."},
    {FACTOR(flank_times), .label = "multiplier for a flank charge",
     .help = "What a charge in the flank or rear multiplies its hits by."},
    {FACTOR(cover_divides), .label = "divisor for cover", .help = "What cover divides hits by, rounding up."},
    {FACTOR(armour_divides), .label = "divisor for armour", .help = "What armour divides hits by, rounding up."},
    {BONUS(Settings, square_fire, "-2"), .label = "modifier for fire from a square",
     .help = "Added to the fire of a unit in square."},
    {BONUS(Settings, fire_at_square, "2"), .label = "modifier for fire at a square",
     .help = "Added to fire at a square."},
    {BONUS(Settings, fire_at_column, "0"), .label = "modifier for fire at a column",
     .help = "Added to fire at a column."},

    /* In a campaign */
    {FACTOR(major_odds), .label = "odds for a major victory",
     .help = "A campaign's battle is a major victory with more than this many units left to one."},
    {FIELD(Settings, defender_digs), NUMBER(0, MOST_DEFENCES), .fallback = "0", .label = "earthworks for the defender",
     .help = "The earthworks that the defender has in every battle of a campaign."},

    /* The figures and the table */
    {NAMED_LIST_OF(Settings, types, ITEM(UnitType), RECORD(type_fields)), .least = 1, .noun = "types",
     .fallback = usual_types, .label = "troop types", .help = "Each type of unit. This table makes the period."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Ground), RECORD(ground_fields)), .least = 1, .noun = "kinds of terrain",
     .fallback = usual_terrain, .help = "Each kind of ground, and what it does."},
    {FIELD(SquareGame, table), TABLE_PLAN_RECORD(gunpowder_ground_name), .fallback = "{columns: 12}",
     .help = "The table, and what dice make its terrain from."},
    SQUARES_SETTINGS_FIELDS(army_fields, "The two sides."),
    BATTLEFIELD_FIELDS(SquareGame, gunpowder_ground_name, true),
    {0},
};
