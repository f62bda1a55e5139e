/* Everything that a scenario may say, with our own numbers as the defaults. */
#include "rules/medieval/medieval.h"

const Name *medieval_type_name(const Settings *rules, int index)
{
    return index < rules->types.count ? &rules->types.at[index].name : NULL;
}

const Name *medieval_ground_name(const Settings *rules, int index)
{
    return index < rules->terrain.count ? &rules->terrain.at[index].kind.name : NULL;
}

static const char usual_types[] =
    "{mounted men-at-arms: {figures: 6, armour: 4, courage: 3, speed: 2, move: 6, attack: 5, attack_hits: 3,"
    "                       defence_hits: 4, mounted: yes, impetuous: yes, icon: armoured-horse},"
    " mounted sergeants:   {figures: 6, armour: 3, speed: 2, attack_hits: 4, defence_hits: 5, mounted: yes,"
    "                       icon: horse},"
    " foot men-at-arms:    {armour: 3, courage: 3, attack: 5, attack_hits: 4, defence_hits: 4, icon: helm},"
    " foot sergeants:      {armour: 3, attack_hits: 5, defence_hits: 4, icon: pike},"
    " archers:             {figures: 6, attack: 7, shoot: 5, attack_hits: 6, shooting_hits: 4, icon: longbow},"
    " crossbows:           {attack: 7, shoot: 6, attack_hits: 6, shooting_hits: 4, icon: crossbow}}";

static const char usual_terrain[] =
    "{open:          {symbol: '.', look: open},"
    " woods:         {symbol: w, look: woods, stops: yes, blocks_sight: yes, cover: yes, broken: yes},"
    " rough:         {symbol: r, look: rough, stops: yes, broken: yes},"
    " hill:          {symbol: h, look: hills, blocks_sight: yes, high: yes},"
    " town:          {symbol: t, look: town, stops: yes, blocks_sight: yes, cover: yes, defensible: yes, broken: yes},"
    " keep:          {symbol: k, look: keep, stops: yes, blocks_sight: yes, cover: yes, defensible: yes, broken: yes},"
    " marsh:         {symbol: m, look: marsh, stops: yes, broken: yes},"
    " fields:        {symbol: c, look: fields, stops: yes, cover: yes},"
    " road:          {symbol: '+', look: road},"
    " river:         {symbol: '~', look: river, impassable: yes},"
    " stone bridge:  {symbol: s, look: stone bridge, stops: yes, crossing: yes},"
    " wooden bridge: {symbol: b, look: wooden bridge, stops: yes, crossing: yes},"
    " ford:          {symbol: f, look: ford, stops: yes, crossing: yes, broken: yes}}";

#define NEED(Struct, member, usual) FIELD(Struct, member), NUMBER(1, MOST_NEED), .unit = UNIT_NEED, .fallback = (usual)
#define BONUS(member, usual) FIELD(Settings, member), NUMBER(0, MOST_BONUS), .fallback = (usual)

static const Field type_fields[] = {
    {FIELD(TroopType, figures), NUMBER(1, MOST_FIGURES), .fallback = "8", .help = "The losses that destroy it."},
    {FIELD(TroopType, armour), NUMBER(1, MOST_ARMOUR), .fallback = "2", .help = "The hits that make one loss."},
    {NEED(TroopType, courage, "4"), .help = "What it needs in a courage test, or to rally."},
    {FIELD(TroopType, speed), NUMBER(1, MOST_SPEED), .fallback = "1", .help = "Squares in a move, or in an attack."},
    {FIELD(TroopType, range), NUMBER(1, MOST_RANGE), .fallback = "3", .help = "Squares that it shoots, if it can."},
    {NEED(TroopType, move, "5"), .label = "throw to move", .help = "What it needs to obey an order to move."},
    {NEED(TroopType, attack, "6"), .label = "throw to attack", .help = "What it needs to obey an order to attack."},
    {NEED(TroopType, shoot, "never"), .word = "never", .label = "throw to shoot",
     .help = "What it needs to obey an order to shoot."},
    {NEED(TroopType, attack_hits, "5"), .label = "throw to hit in attack",
     .help = "What each die needs to hit when it attacks."},
    {NEED(TroopType, defence_hits, "5"), .label = "throw to hit in defence",
     .help = "What each die needs to hit when it is attacked."},
    {NEED(TroopType, shooting_hits, "5"), .label = "throw to hit when shooting",
     .help = "What each die needs to hit when it shoots."},
    {FLAG(TroopType, mounted, "no"), .help = "Whether stakes and broken ground hinder it."},
    {FLAG(TroopType, impetuous, "no"), .help = "Whether it attacks without orders when it can."},
    {FIELD(TroopType, icon), CHOICE(icon_names), .fallback = "swords", .label = "picture", .help = "Its picture."},
    {0},
};

static const Field ground_fields[] = {
    {TERRAIN_SYMBOL_FIELD},
    {TERRAIN_LOOK_FIELD},
    {FLAG(TerrainKind, stops, "no"), .label = "ends a move", .help = "Whether entering it ends a move."},
    {FLAG(TerrainKind, blocks_sight, "no"), .help = "Whether it hides what is behind it."},
    {FLAG(TerrainKind, impassable, "no"), .help = "Whether it is closed to all troops."},
    {FLAG(Ground, cover, "no"), .label = "gives cover", .help = "Whether it is cover against shooting."},
    {FLAG(Ground, defensible, "no"), .help = "Whether it adds to the armour of foot who are attacked in it."},
    {FLAG(Ground, high, "no"), .label = "high ground",
     .help = "Whether it adds to the armour of troops who are attacked from lower ground."},
    {FLAG(Ground, broken, "no"), .label = "broken ground",
     .help = "Whether it hinders mounted troops in a fight for it."},
    {FLAG(Ground, crossing, "no"), .label = "a river crossing",
     .help = "Whether an attack out of it is one across a river."},
    {0},
};

static const Field muster_fields[] = {
    {FIELD(Muster, type), REFERENCE(medieval_type_name, "a troop type"), .help = "What it is."},
    {FIELD(Muster, square), SQUARE_CELL, .word = "deploy", .fallback = "deploy",
     .help = "Where it starts, or deploy to have it placed before the battle. A reserve comes on near it."},
    {FIELD(Muster, name), .type = FIELD_NAME, .fallback = "unnamed", .help = "What it is called."},
    {WORN_FIELD},
    {FLAG(Muster, commander, "no"), .label = "with the commander",
     .help = "Whether the commander is with it. If he is with none, he picks the steadiest."},
    {LISTED_ARRIVAL_FIELD},
    {AMBUSH_FIELD},
    {0},
};

static const Field army_fields[] = {
    {LIST_OF(Army, units, ITEM(Muster), RECORD(muster_fields)), .least = 1, .noun = "units", .help = "Its units."},
    {HOLDS_FIELD(holds)},
    ARMY_GENERAL_FIELDS,
    FOG_ARMY_FIELDS(REFERENCE(medieval_type_name, "a troop type")),
    {0},
};

const Field medieval_settings_fields[] = {
    /* The battle */
    {FIELD(SquareGame, turns), NUMBER(1, MOST_TURNS), .fallback = "30", .help = "Night falls after this many turns."},
    {FIELD(Settings, breaking_point), PERCENT(1, 100), .fallback = "50",
     .help = "The battle ends when a side has lost this share of its units."},
    {RESERVE_DIE_FIELD},
    FOG_FIELDS(fog_cell_fields),

    /* Activation */
    {THROW(activation_dice, "2d6"), .help = "What a unit throws to obey an order."},
    {FLAG(Settings, failure_ends_turn, "yes"), .label = "a failed order ends the turn",
     .help = "If not, a unit that fails loses only its own action."},

    /* Combat */
    {THROW(combat_die, "d6"), .hitting = true, .help = "The die for shooting and melee."},
    {FIELD(Settings, full_dice), NUMBER(1, MOST_COMBAT_DICE), .fallback = "12", .label = "dice at full strength",
     .help = "How many a unit throws until it is weak."},
    {FIELD(Settings, weak_dice), NUMBER(1, MOST_COMBAT_DICE), .fallback = "6", .label = "dice when weak",
     .help = "How many it throws once it is."},
    {FIELD(Settings, weak_at), PERCENT(0, 100), .fallback = "50", .label = "strength at which a unit is weak",
     .help = "A unit with this share of its figures, or less, is weak."},
    {BONUS(cover_armour, "1"), .label = "armour for cover",
     .help = "Armour added against shooting, by cover or by pavises."},
    {BONUS(ground_armour, "1"), .label = "armour for a hill or walls",
     .help = "Armour added to a defender who is uphill, or behind walls."},
    {BONUS(bank_armour, "1"), .label = "armour for a river bank",
     .help = "Armour added to a defender who is attacked from a bridge or a ford."},
    {BONUS(stakes_penalty, "2"), .label = "penalty for stakes",
     .help = "Added to what mounted troops need to hit, when they attack into stakes."},
    {BONUS(broken_penalty, "2"), .label = "penalty for broken ground",
     .help = "Added to what mounted troops need to hit, in a fight for broken ground."},
    {BONUS(shaken_penalty, "1"), .label = "penalty for being shaken",
     .help = "Added to what a shaken unit needs to hit."},

    /* Courage */
    {THROW(courage_dice, "2d6"), .help = "What a unit throws for courage, less its losses so far."},
    {FIELD(Settings, rout_total), NUMBER(-MOST_NEED, MOST_NEED), .fallback = "0", .label = "highest total that routs",
     .help = "A unit that fails with this total or less routs."},
    {BONUS(trapped_losses, "1"), .label = "losses when trapped",
     .help = "Figures lost by a unit that must fall back and cannot."},

    /* Commanders */
    {BONUS(commander_bonus, "1"), .label = "commander's bonus", .help = "Added to a courage test near the commander."},
    {FIELD(Settings, commander_reach), NUMBER(0, MOST_RANGE), .fallback = "2", .label = "commander's reach",
     .help = "Squares that count as near."},
    {THROW(risk_dice, "2d6"), .label = "dice for risk to the commander",
     .help = "The commander is hit if this is no more than his unit's losses so far."},
    {THROW(wound_die, "d6"), .help = "Thrown for a commander who is hit."},
    {NEED(Settings, slain_on, "6"), .label = "throw that slays a commander",
     .help = "With this he is slain, and otherwise injured."},

    /* The figures and the table */
    {NAMED_LIST_OF(Settings, types, ITEM(TroopType), RECORD(type_fields)), .least = 1, .noun = "types",
     .fallback = usual_types, .label = "troop types", .help = "Each troop type."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Ground), RECORD(ground_fields)), .least = 1, .noun = "kinds of terrain",
     .fallback = usual_terrain, .help = "Each kind of ground, and what it does."},
    {FIELD(SquareGame, table), TABLE_PLAN_RECORD(medieval_ground_name), .help = "How a table is diced, and its size."},
    SQUARES_SETTINGS_FIELDS(army_fields, "The two sides."),
    BATTLEFIELD_FIELDS(SquareGame, medieval_ground_name, true),
    {0},
};
