/* Everything that a scenario may say. The numbers are only a stand-in for the player's. */
#include "rules/ownbook/ownbook.h"

const Name *ownbook_type_name(const Settings *rules, int index)
{
    return index < rules->types.count ? &rules->types.at[index].name : NULL;
}

const Name *ownbook_ground_name(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

const Name *ownbook_marker_name(const Settings *rules, int index)
{
    return index < rules->markers.count ? &rules->markers.at[index].name : NULL;
}

static const char *const measures[] = {
    [IN_INCHES] = "inches", [IN_CENTIMETRES] = "centimetres", [IN_CELLS] = "cells", NULL};
static const char *const activations[] = {[ALL_AT_ONCE] = "all at once", [ONE_AT_A_TIME] = "one at a time", NULL};

static const char usual_types[] = "{foot: {kind: foot, icon: swords}, missiles: {kind: missiles, icon: longbow},"
                                  " skirmishers: {kind: skirmishers, icon: javelin}, horse: {kind: horse, icon: horse},"
                                  " guns: {kind: guns, icon: cannon}, armour: {kind: armour, icon: tank}}";

static const char usual_terrain[] = "{open:    {symbol: '.', look: open},"
                                    " road:    {symbol: r, look: road},"
                                    " woods:   {symbol: w, look: woods, stops: yes, blocks_sight: yes, cover: yes},"
                                    " hill:    {symbol: h, look: hills, blocks_sight: yes},"
                                    " village: {symbol: v, look: village, stops: yes, blocks_sight: yes, cover: yes},"
                                    " fields:  {symbol: c, look: fields, cover: yes},"
                                    " rough:   {symbol: o, look: rough, stops: yes},"
                                    " marsh:   {symbol: m, look: marsh, stops: yes},"
                                    " river:   {symbol: '~', look: river, impassable: yes},"
                                    " stone bridge:  {symbol: b, look: stone bridge},"
                                    " wooden bridge: {symbol: '=', look: wooden bridge},"
                                    " ford:    {symbol: f, look: ford, stops: yes}}";

#define DISTANCE(least) NUMBER(least, 999 * TENTHS), .decimals = 1
#define AS_ITS_KIND .word = "usual", .fallback = "usual"

static const Field profile_fields[] = {
    {FIELD(Profile, move), DISTANCE(0), .help = "How far it usually goes in a turn."},
    {FIELD(Profile, range), DISTANCE(0), .help = "How far it shoots to good effect, or 0 if it does not."},
    {FIELD(Profile, hits), NUMBER(1, MOST_HITS), .fallback = "6", .help = "About how many hits finish it."},
    {0},
};

#define KIND(word, kind, usual, what) \
    word, (kind) * sizeof(Profile), sizeof(Profile), RECORD(profile_fields), .fallback = (usual), .help = (what)

static const Field kinds_fields[] = {
    {KIND("foot", KIND_FOOT, "{move: 6, range: 0}", "The line of battle.")},
    {KIND("missiles", KIND_MISSILES, "{move: 6, range: 18}", "Foot who would rather shoot than close.")},
    {KIND("skirmishers", KIND_SKIRMISHERS, "{move: 8, range: 10, hits: 4}", "Light troops, at home in bad ground.")},
    {KIND("horse", KIND_HORSE, "{move: 12, range: 0}", "Cavalry, chariots and the like.")},
    {KIND("guns", KIND_GUNS, "{move: 4, range: 36, hits: 4}", "Artillery and heavy weapons.")},
    {KIND("armour", KIND_ARMOUR, "{move: 8, range: 0, hits: 8}", "Tanks, elephants and monsters.")},
    {0},
};

static const Field type_fields[] = {
    {FIELD(TroopType, kind), CHOICE(kind_names), .fallback = "foot", .help = "How the general uses it."},
    {FIELD(TroopType, quality), CHOICE(quality_names), .fallback = "average", .help = "How good it is."},
    {PART(TroopType, own, move), DISTANCE(0), AS_ITS_KIND, .help = "Its move, if that is not its kind's."},
    {PART(TroopType, own, range), DISTANCE(0), AS_ITS_KIND, .help = "Its range, if that is not its kind's."},
    {PART(TroopType, own, hits), NUMBER(1, MOST_HITS), AS_ITS_KIND, .help = "Its hits, if they are not its kind's."},
    {FIELD(TroopType, icon), CHOICE(icon_names), .fallback = "swords", .label = "picture", .help = "Its picture."},
    {0},
};

static const Field marker_fields[] = {
    {FLAG(BookMarker, halts, "no"), .label = "keeps a unit from acting",
     .help = "Whether a unit that has it can only stand and rally."},
    {0},
};

static const Field ground_fields[] = {
    {TERRAIN_SYMBOL_FIELD},
    {TERRAIN_LOOK_FIELD},
    {FLAG(TerrainKind, stops, "no"), .label = "slow going", .help = "Whether all but skirmishers go at half speed."},
    {FLAG(TerrainKind, blocks_sight, "no"), .help = "Whether it hides what is behind it."},
    {FLAG(TerrainKind, impassable, "no"), .help = "Whether it is closed to all troops."},
    {FLAG(Ground, cover, "no"), .label = "gives cover", .help = "Whether it is worth holding, and hides a blind."},
    {0},
};

static const Field muster_fields[] = {
    {FIELD(Muster, type), REFERENCE(ownbook_type_name, "a troop type"), .help = "What it is."},
    {FIELD(Muster, square), SQUARE_CELL, .word = "deploy", .fallback = "deploy",
     .help = "Where it starts, or deploy to have it placed before the battle. A reserve comes on near it."},
    {WORN_FIELD},
    {LISTED_ARRIVAL_FIELD},
    {AMBUSH_FIELD},
    {0},
};

static const Field army_fields[] = {
    {NAMED_LIST_OF(Army, units, ITEM(Muster), RECORD(muster_fields)), .least = 1, .noun = "units",
     .help = "Its units, by name."},
    {HOLDS_FIELD(holds)},
    ARMY_GENERAL_FIELDS,
    FOG_ARMY_FIELDS(REFERENCE(ownbook_type_name, "a troop type")),
    {FLAG(Army, in_view, "no"), .label = "in plain view", .help = "In fog of war, whether it does without blinds."},
    {0},
};

const Field ownbook_settings_fields[] = {
    /* The book */
    {FIELD(Settings, book), .type = FIELD_NAME, .fallback = "My own book",
     .help = "The rules that you play by. Games played are counted under this name."},
    {FIELD(Settings, measure), CHOICE(measures), .fallback = "inches", .fixed = true, .label = "distances are in",
     .help = "What the book measures in."},
    {FLAG(Settings, hexes, "no"), .fixed = true, .label = "on hexes",
     .help = "Whether the map is drawn in hexes, and not squares."},
    {FIELD(Settings, activation), CHOICE(activations), .fallback = "all at once", .label = "orders come",
     .help = "Whether the general orders his whole army, or is asked for each unit."},
    {FIELD(Settings, kinds), RECORD(kinds_fields), .fallback = "{}", .label = "moves and ranges",
     .help = "Roughly what the book gives each kind of unit."},
    {NAMED_LIST_OF(Settings, markers, ITEM(BookMarker), RECORD(marker_fields)), .noun = "markers",
     .fallback = "{disordered: {halts: no}, shaken: {halts: yes}}", .help = "Markers, in the book's own words."},

    /* The battle */
    {FIELD(SquareGame, turns), NUMBER(1, MOST_TURNS), .fallback = "12", .help = "Night falls after this many turns."},
    {FIELD(Settings, breaking_point), PERCENT(1, 100), .fallback = "50",
     .help = "You are asked whether the battle is over, once a side has lost this share of its units."},
    {RESERVE_DIE_FIELD},
    FOG_FIELDS(fog_cell_fields),

    /* The figures and the table */
    {NAMED_LIST_OF(Settings, types, ITEM(TroopType), RECORD(type_fields)), .least = 1, .noun = "types",
     .fallback = usual_types, .label = "troop types", .help = "Each troop type."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Ground), RECORD(ground_fields)), .least = 1, .noun = "kinds of terrain",
     .fallback = usual_terrain, .help = "Each kind of ground, and what the general makes of it."},
    {FIELD(SquareGame, table), TABLE_PLAN_RECORD(ownbook_ground_name), .help = "How a table is diced, and its size."},
    SQUARES_SETTINGS_FIELDS(army_fields, "The two sides."),
    BATTLEFIELD_FIELDS(SquareGame, ownbook_ground_name, true),
    {0},
};
