/* Everything that a scenario may say. The defaults are the article's numbers, and ours where it gives none. */
#include "rules/ecw/ecw.h"

const char *const ecw_grades[] = {[POOR] = "poor", [AVERAGE] = "average", [EXCELLENT] = "excellent", NULL};
const char *const ecw_formations[] = {[LINE] = "line", [COLUMN] = "column", NULL};

static const char *const arms[] = {[FOOT] = "foot", [HORSE] = "horse", [GUN] = "gun", [GENERAL] = "general", NULL};
static const char *const rally_rules[] = {[RALLY_ON_CARDS] = "cards", [RALLY_AT_END_OF_DECK] = "end_of_deck", NULL};

#define BONUS(member, usual) FIELD(Settings, member), NUMBER(-100, 100), .fallback = (usual)

static const Field weapon_fields[] = {
    {LIST_OF(Weapon, ranges, ITEM(int16_t), INCHES(1, 200)), .least = 1, .noun = "ranges",
     .help = "Where each band of range ends, nearest first."},
    {LIST_OF(Weapon, values, ITEM(int16_t), NUMBER(-100, 200)), .least = 1, .noun = "values", .label = "fire values",
     .help = "The fire value in each band."},
    {FIELD(Weapon, per_stand), NUMBER(0, 100), .fallback = "0", .label = "fire for each stand",
     .help = "Added for each stand that fires."},
    {0},
};

static const Field stand_fields[] = {
    {FIELD(StandType, icon), CHOICE(icon_names), .fallback = "swords", .label = "picture", .help = "Its picture."},
    {FIELD(StandType, weapon), REFERENCE_TO(weapons, "a weapon"), OR_NONE, .help = "What it fires."},
    {FLAG(StandType, pike, "no"), .label = "armed with pikes",
     .help = "Whether it gives its unit the bonus against horse."},
    {0},
};

static const Field troop_fields[] = {
    {FIELD(Troop, arm), CHOICE(arms), .fallback = "foot",
     .help = "Only foot and generals enter buildings. Guns limber, and never fight."},
    {LIST_OF(Troop, stands, ITEM(int8_t), REFERENCE_TO(stands, "a kind of stand")), .least = 1, .noun = "stands",
     .help = "Its stands. The last is the first to be lost."},
    {FIELD(Troop, ranks), NUMBER(1, 4), .fallback = "1", .help = "How many stands deep its line is."},
    {FIELD(Troop, stand_depth), INCHES(1, 4), .fallback = "1.5", .help = "The depth of each stand."},
    {FIELD(Troop, move), INCHES(0, 60), .fallback = "8", .help = "How far it moves."},
    {FIELD(Troop, melee), NUMBER(-100, 100), .fallback = "0", .label = "melee bonus",
     .help = "Added to its combat value."},
    {0},
};

static const Field ground_fields[] = {
    FEATURE_KIND_FIELDS("rough"),
    {FLAG(Ground, rough, "no"), .label = "rough going", .help = "Whether moving in it needs a throw."},
    {FLAG(Ground, hill, "no"), .label = "a hill", .help = "Whether it rises toward its centre."},
    {FLAG(Ground, building, "no"), .label = "a building",
     .help = "Whether it can be defended, and keeps out horse and guns."},
    {FLAG(Ground, cover, "no"), .label = "gives cover", .help = "Whether it shelters a unit from fire."},
    {FLAG(Ground, blocks_fire, "no"), .help = "Whether it stops fire right across it."},
    {0},
};

static const Field feature_fields[] = {FEATURE_FIELDS(grounds), {0}};

static const Field muster_fields[] = {
    {FIELD(Muster, type), REFERENCE_TO(troops, "a kind of troops"), .help = "What it is."},
    {FIELD(Muster, grade), CHOICE(ecw_grades), .word = "diced", .fallback = "diced", .help = "Which cards call it."},
    {FIELD(Muster, at), .type = FIELD_POINT, .label = "position", .help = CENTRE_HELP},
    {FIELD(Muster, facing), .type = FIELD_BEARING, .word = "forward", .fallback = "forward",
     .help = "A direction such as ne, or forward from its base line."},
    {FIELD(Muster, formation), CHOICE(ecw_formations), .fallback = "line", .help = "A gun in column is limbered."},
    {WORN_FIELD},
    {LISTED_ARRIVAL_FIELD},
    {AMBUSH_FIELD},
    {0},
};

static const Field army_fields[] = {
    {FIELD(Army, base), CHOICE(compass_names), .label = "base line",
     .help = "The edge of the table that is its base line."},
    {NAMED_LIST_OF(Army, units, ITEM(Muster), RECORD(muster_fields)), .least = 2, .noun = "units",
     .help = "Its units, and at least one general."},
    {HOLDS_FIELD(holds)},
    ARMY_GENERAL_FIELDS,
    FOG_ARMY_FIELDS(REFERENCE_TO(troops, "a kind of troops")),
    {0},
};

const Field ecw_settings_fields[] = {
    /* The troops */
    {NAMED_LIST_OF(Settings, weapons, ITEM(Weapon), RECORD(weapon_fields)), .noun = "weapons",
     .fallback = "{musket: {ranges: [8, 16], values: [20, 10], per_stand: 10},"
                 " cannon: {ranges: [12, 36], values: [50, 30]}}",
     .help = "Each weapon, and its fire value by range."},
    {NAMED_LIST_OF(Settings, stands, ITEM(StandType), RECORD(stand_fields)), .noun = "kinds of stand",
     .fallback = "{musket: {icon: musket, weapon: musket}, pike: {icon: pike, pike: yes}, horse: {icon: horse},"
                 " lobster: {icon: armoured-horse}, cannon: {icon: cannon, weapon: cannon}, crew: {icon: crew},"
                 " staff: {icon: flag}}",
     .label = "kinds of stand", .help = "Each kind of stand, and what it carries."},
    {NAMED_LIST_OF(Settings, troops, ITEM(Troop), RECORD(troop_fields)), .noun = "kinds of troops",
     .fallback = "{musketeers: {stands: [musket, musket, musket, musket, musket]},"
                 " pike and shot: {stands: [pike, musket, pike, musket, pike]},"
                 " horse: {arm: horse, stands: [horse, horse, horse, horse, horse], stand_depth: 2, move: 12},"
                 " lobsters: {arm: horse, stands: [lobster, lobster, lobster, lobster, lobster], stand_depth: 2,"
                 " move: 12, melee: 10},"
                 " cannon: {arm: gun, stands: [cannon, crew, crew, crew, crew], ranks: 2},"
                 " general: {arm: general, stands: [staff], stand_depth: 2, move: 12}}",
     .help = "Each kind of unit: its arm, stands, move and bonus in melee."},
    {FIELD(Settings, stand_width), INCHES(1, 4), .fallback = "1.5", .fixed = true,
     .help = "The frontage of every stand."},

    /* The field */
    TABLE_SIZE_FIELDS("72", "48"),
    {NAMED_LIST_OF(Settings, grounds, ITEM(Ground), RECORD(ground_fields)), .noun = "kinds of ground",
     .fallback = "{hill: {look: hills, hill: yes}, rough hill: {look: hills, hill: yes, rough: yes},"
                 " rough: {look: rough, rough: yes}, marsh: {look: marsh, rough: yes},"
                 " wood: {look: woods, rough: yes, cover: yes, blocks_fire: yes},"
                 " enclosure: {look: fields, shape: block, rough: yes, cover: yes},"
                 " village: {look: village, shape: block, building: yes, cover: yes, blocks_fire: yes},"
                 " church: {look: church, shape: block, building: yes, cover: yes, blocks_fire: yes}}",
     .label = "kinds of ground", .help = "Each kind of ground, and what it does."},
    {NAMED_LIST_OF(Tabletop, terrain, ITEM(Feature), RECORD(feature_fields)), .least = 1, .noun = "pieces of terrain",
     .help = "Each piece of terrain: its ground, its centre and its size. Later ones lie on top."},
    {FIELD(Settings, objective), REFERENCE_TO(table.terrain, "a piece of terrain"),
     .help = "The piece of terrain to be held."},
    REPERTOIRE_FIELDS,
    {NAMED_LIST_OF(Tabletop, armies, ITEM(Army), RECORD(army_fields)), .least = SIDES, .noun = "armies", .fixed = true,
     .help = "The two armies: each unit's type, grade, place, facing and formation."},
    {FIELD(Settings, decks), NUMBER(1, MOST_DECKS), .fallback = "3", .label = "decks to play",
     .help = "Whoever holds the objective after this many decks wins."},
    {FIELD(Settings, break_at), NUMBER(0, MOST_UNITS), .fallback = "1", .label = "units left when an army breaks",
     .help = "An army that is down to this many units has lost."},
    {RESERVE_DIE_FIELD},
    FOG_FIELDS(fog_inch_fields),

    /* Cards */
    {THROW(chance_dice, "d100"), .help = "What is thrown against every percentage and value."},
    {THROW(grade_die, "d6"), .help = "What is thrown for a unit's grade."},
    {LIST_OF(Settings, grade_table, ITEM(int8_t), CHOICE(ecw_grades)), .least = 1, .noun = "throws",
     .fallback = "[poor, poor, average, average, excellent, excellent]", .label = "grade for each throw",
     .help = "The grade on a throw of 1, 2 and so on. The last repeats."},
    {LIST_OF(Settings, cards, LIST_OF(Card, grades, ITEM(int8_t), CHOICE(ecw_grades)), .least = 1, .noun = "grades"),
     .least = 1, .noun = "cards", .fallback = "[[excellent, average], [excellent, poor], [average, poor], [excellent]]",
     .help = "Each side's cards, and the grades that each calls."},
    {FIELD(Settings, rally), CHOICE(rally_rules), .fallback = "cards", .label = "when stands rally",
     .help = "When stands rally: on Rally cards, or when a deck without them runs out."},
    {FIELD(Settings, rally_cards), NUMBER(0, MOST_RALLY_CARDS), .fallback = "2", .label = "Rally cards",
     .help = "How many Rally cards the deck has, if it has any."},

    /* Functions */
    {FIELD(Settings, second_function), PERCENT(0, 100), .fallback = "70", .label = "chance of a second function",
     .help = "The chance of a second function."},
    {FLAG(Settings, second_for_all, "yes"), .label = "any unit may have a second function",
     .help = "Whether units with nothing to fire may have a second function."},
    {FLAG(Settings, second_move, "yes"), .label = "a second function may be a second move",
     .help = "Whether a unit that has moved may move or charge again."},
    {FIELD(Settings, column_bonus), INCHES(0, 24), .fallback = "4", .label = "extra move in column",
     .help = "What march column adds to the move of foot and horse."},
    {FIELD(Settings, wheel), NUMBER(0, 180), .fallback = "45", .label = "free wheel in degrees",
     .help = "A line that moves within this many degrees of its front ends facing the way it went."},
    {FIELD(Settings, shuffle), INCHES(0, 12), .fallback = "3", .label = "shift to find room",
     .help = "How far a unit may shift to find room for a new front."},
    {FIELD(Settings, rough_chance), PERCENT(0, 100), .fallback = "70", .label = "chance to move in rough ground",
     .help = "The chance that a move in rough ground succeeds."},

    /* Fire, and the chart */
    {FIELD(Settings, arc), NUMBER(0, 180), .fallback = "45", .label = "front arc in degrees",
     .help = "The degrees to each side that count as a unit's front."},
    {BONUS(cover_fire, "-20"), .label = "modifier for fire at cover", .help = "Added to fire at a target in cover."},
    {BONUS(column_fire, "10"), .label = "modifier for fire at a column",
     .help = "Added to fire at a target in column."},
    {FIELD(Settings, chart_split), PERCENT(0, 100), .fallback = "50", .label = "share that makes a low throw",
     .help = "A throw under this share of a value is a low one."},
    {FIELD(Settings, chart_low), NUMBER(0, MOST_STANDS), .fallback = "2", .label = "stands lost to a low throw",
     .help = "Enemy stands that a low throw sends to the Rally Zone."},
    {FIELD(Settings, chart_high), NUMBER(0, MOST_STANDS), .fallback = "1", .label = "stands lost to a high throw",
     .help = "The same for any other throw up to the value."},

    /* Melee */
    {FIELD(Settings, combat_value), NUMBER(0, 200), .fallback = "40",
     .help = "Every unit's combat value, before bonuses."},
    {BONUS(stand_bonus, "5"), .label = "melee bonus for each stand", .help = "Added for each stand."},
    {BONUS(grade_bonus, "10"), .label = "melee bonus for each grade", .help = "Added for each grade above the enemy."},
    {BONUS(pike_bonus, "20"), .label = "melee bonus for pikes",
     .help = "Added for pikes against horse to their front."},
    {BONUS(friend_bonus, "10"), .label = "melee bonus for a friend",
     .help = "Added once for having a friend within supporting distance."},
    {BONUS(uphill_bonus, "10"), .label = "melee bonus for being uphill", .help = "Added for being uphill."},
    {BONUS(building_bonus, "10"), .label = "melee bonus for a building", .help = "Added for defending a building."},
    {BONUS(flank_bonus, "10"), .label = "melee bonus for a flank", .help = "Added for charging a flank or rear."},
    {BONUS(column_melee, "10"), .label = "melee bonus against a column", .help = "Added against an enemy in column."},
    {FIELD(Settings, support_distance), INCHES(0, 60), .fallback = "6",
     .help = "How near a friend must be to help in a melee, or to fight for a gun."},
    {THROW(product_die, "d10"), .label = "die to decide a melee",
     .help = "What each side multiplies by its stands and the enemy's casualties."},
    {FIELD(Settings, winner_loses), NUMBER(0, MOST_STANDS), .fallback = "1",
     .label = "stands that a melee's winner loses",
     .help = "The fewest stands that the winner of a melee sends to the Rally Zone."},

    /* Rallies and morale */
    {FIELD(Settings, rally_chance), PERCENT(0, 100), .fallback = "50", .label = "chance to rally",
     .help = "The chance that a stand comes back from the Rally Zone."},
    {FIELD(Settings, reform_distance), INCHES(0, 60), .fallback = "8", .label = "safe distance for re-forming",
     .help = "With an enemy this near the general, a unit re-forms on its base line instead."},
    {FIELD(Settings, morale), PERCENT(0, 200), .fallback = "80", .help = "A unit's morale beside its general."},
    {FIELD(Settings, morale_per_inch), PERCENT(0, 20), .fallback = "1", .label = "morale lost for each inch",
     .help = "What each inch from him takes off it."},
    {FLAG(Settings, challenges, "yes"), .label = "challenges after a rally",
     .help = "Whether each side may challenge an enemy unit after a rally."},
    {0},
};
