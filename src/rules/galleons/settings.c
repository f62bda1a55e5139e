/* Everything that a scenario may say. */
#include "rules/galleons/galleons.h"

const char *const galleons_points[] = {"n",   "nne", "ne",  "ene", "e",   "ese", "se",  "sse", "s",
                                       "ssw", "sw",  "wsw", "w",   "wnw", "nw",  "nnw", NULL};
const char *const galleons_hurts[] = {[HURT_FIRE] = "fire",
                                      [HURT_RUDDER] = "rudder",
                                      [HURT_RIGGING] = "rigging",
                                      [HURT_CAPTAIN] = "captain",
                                      [HURT_HOLED] = "holed",
                                      [HURT_NONE] = "none",
                                      NULL};

#define BONUS(member, usual) FIELD(Settings, member), NUMBER(-20, 20), .fallback = (usual)
#define SCORE(member, usual) FIELD(Settings, member), NUMBER(0, 100), .fallback = (usual)
#define NEED(member, usual) FIELD(Settings, member), NUMBER(1, 101), .unit = UNIT_NEED, .fallback = (usual)
#define HURT_TABLE(member) LIST_OF(Settings, member, ITEM(int8_t), CHOICE(galleons_hurts)), .least = 1, .noun = "throws"

static const Field type_fields[] = {
    {FIELD(ShipType, quality), NUMBER(1, 20), .unit = UNIT_NEED, .help = "What an activation die needs. Low is good."},
    {FIELD(ShipType, shooting), NUMBER(0, 20), .help = "Added to its die when it fires."},
    {FIELD(ShipType, boarding), NUMBER(0, 20), .help = "Added to its die in a boarding action."},
    {FIELD(ShipType, defence), NUMBER(0, 20), .help = "Added to its die when it is fired on."},
    {FIELD(ShipType, speed), INCHES(-12, 12), .fallback = "0", .help = "Added to every move that the wind allows."},
    {FIELD(ShipType, masts), NUMBER(1, 4), .fallback = "3", .help = "How it is drawn."},
    {0},
};

static const Field sailing_fields[] = {
    {FIELD(PointOfSail, within), NUMBER(0, ROSE / 2), .label = "points off the wind",
     .help = "It holds up to this many points off the wind."},
    {FIELD(PointOfSail, speed), INCHES(0, 24), .help = "How far a ship sails."},
    {0},
};

static const Field hazard_fields[] = {
    FEATURE_KIND_FIELDS("reef"),
    {FLAG(Hazard, land, "no"), .label = "counts as land", .help = "Whether it stops ships and blocks fire."},
    {FIELD(Hazard, danger), NUMBER(0, 100), .fallback = "0",
     .help = "A ship that runs on it takes a damage on this throw or less."},
    {0},
};

static const Field feature_fields[] = {FEATURE_FIELDS(hazards), {0}};

static const Field station_fields[] = {
    {FIELD(Muster, type), REFERENCE_TO(types, "a type of ship"), .help = "What it is."},
    {FIELD(Muster, at), .type = FIELD_POINT, .label = "position", .help = CENTRE_HELP},
    {FIELD(Muster, heading), COMPASS_POINT, .help = "The point of the compass that it steers."},
    {0},
};

static const Field squadron_fields[] = {
    {NAMED_LIST_OF(Army, ships, ITEM(Muster), RECORD(station_fields)), .least = 1, .noun = "ships",
     .help = "Its ships."},
    {0},
};

const Field galleons_settings_fields[] = {
    /* The ships */
    {NAMED_LIST_OF(Settings, types, ITEM(ShipType), RECORD(type_fields)), .noun = "types of ship",
     .fallback = "{English galleon: {quality: 3, shooting: 4, boarding: 3, defence: 3, speed: 1},"
                 " Spanish galleon: {quality: 3, shooting: 3, boarding: 5, defence: 4}}",
     .label = "types of ship", .help = "Each type of ship: its four numbers, and its speed."},
    {FIELD(Settings, hull_length), INCHES(1, 8), .fallback = "3.6", .fixed = true, .help = "The length of every ship."},
    {FIELD(Settings, hull_width), INCHES(1, 4), .fallback = "1.4", .fixed = true, .help = "Its width."},

    /* The sea */
    TABLE_SIZE_FIELDS("48", "36"),
    {NAMED_LIST_OF(Settings, hazards, ITEM(Hazard), RECORD(hazard_fields)), .noun = "kinds of hazard",
     .fallback = "{reef: {look: reef, danger: 4}, shoal: {look: shoal, danger: 2},"
                 " island: {look: island, land: yes, danger: 3}}",
     .help = "Each kind of hazard, and what it does."},
    {NAMED_LIST_OF(Tabletop, terrain, ITEM(Feature), RECORD(feature_fields)), .noun = "pieces of terrain",
     .fallback = "{}", .help = "Each reef or island: its kind, its centre and its size. Later ones lie on top."},
    {NAMED_LIST_OF(Tabletop, squadrons, ITEM(Army), RECORD(squadron_fields)), .least = SIDES, .noun = "squadrons",
     .fixed = true, .help = "The two squadrons: each ship's type, place and heading. The first moves first."},
    {FIELD(Settings, wind), COMPASS_POINT, .fallback = "n", .fixed = true,
     .help = "Where the wind blows from at the start."},
    {FIELD(Settings, turns), NUMBER(1, MOST_TURNS), .fallback = "20", .help = "Night falls after this many turns."},
    {SCORE(loss_points, "6"), .label = "points for a ship lost",
     .help = "Scored for each enemy that sinks, strikes or is taken."},
    {SCORE(off_table_points, "4"), .label = "points for a ship off the table",
     .help = "Scored for each that sails off the table."},
    {SCORE(damage_points, "1"), .label = "points for each damage",
     .help = "Scored for each damage on one that is still in the game."},

    /* Activation */
    {THROW(activation_die, "d6"), .help = "What is thrown against a ship's quality."},
    {THROW(combat_die, "d6"), .help = "What each side throws for a broadside or a boarding action."},
    {THROW(chance_die, "d6"), .help = "What is thrown for everything else."},
    {FIELD(Settings, most_dice), NUMBER(1, MOST_READ), .fallback = "3", .label = "most activation dice",
     .help = "The most dice in an activation."},
    {FIELD(Settings, turnover), NUMBER(1, MOST_READ + 1), .fallback = "2", .label = "failures that end a turn",
     .help = "This many failures in one activation end the side's turn."},
    {FIELD(Settings, wind_shift), NUMBER(0, 4), .fallback = "1", .label = "wind shift on doubles",
     .help = "The points that doubles shift the wind: clockwise if they are even."},
    {SCORE(mishap_on, "1"), .label = "highest throw for a mishap",
     .help = "A damage die that shows this or less is a mishap."},

    /* Sailing */
    {NAMED_LIST_OF(Settings, sailing, ITEM(PointOfSail), RECORD(sailing_fields)), .least = 1, .noun = "points of sail",
     .fallback = "{head to wind: {within: 1, speed: 0}, close-hauled: {within: 3, speed: 3},"
                 " wind abeam: {within: 4, speed: 4}, wind on the quarter: {within: 7, speed: 6},"
                 " wind astern: {within: 8, speed: 5}}",
     .label = "points of sail",
     .help = "Speed by the angle to the wind, on a compass of 16 points. The last holds for any angle beyond it."},
    {FIELD(Settings, fend_off), INCHES(0, 12), .fallback = "2", .label = "distance to fend off",
     .help = "How far a ship may be pushed off another, to find room to turn."},
    {FIELD(Settings, turn), NUMBER(1, ROSE / 2), .fallback = "2", .label = "points turned for an action",
     .help = "The points that a ship turns for an action."},
    {SCORE(collision_danger, "1"), .help = "Each ship in a collision takes a damage on this throw or less."},

    /* Gunnery */
    {LIST_OF(Settings, ranges, ITEM(int16_t), INCHES(1, 200)), .least = 1, .noun = "ranges", .fallback = "[5, 10, 15]",
     .help = "Where each band of range ends, nearest first."},
    {LIST_OF(Settings, range_modifiers, ITEM(int16_t), NUMBER(-20, 20)), .least = 1, .noun = "values",
     .fallback = "[1, 0, -1]", .help = "Added to a broadside in each band."},
    {FIELD(Settings, arc), NUMBER(0, 90), .fallback = "45", .label = "broadside arc in degrees",
     .help = "The degrees before and abaft the beam that a broadside covers."},
    {FIELD(Settings, rake_arc), NUMBER(0, 90), .fallback = "20", .label = "raking arc in degrees",
     .help = "Fire from within this many degrees of the target's keel rakes it."},
    {BONUS(bow_rake, "1"), .label = "bonus for raking the bow", .help = "Added for raking the bow."},
    {BONUS(stern_rake, "2"), .label = "bonus for raking the stern", .help = "Added for raking the stern."},
    {BONUS(aim_bonus, "1"), .label = "bonus for aiming", .help = "Added for spending a second action on a broadside."},
    {FIELD(Settings, critical_at), NUMBER(1, 10), .fallback = "2", .label = "multiple for a critical hit",
     .help = "A hit with this many times the target's total is a critical."},

    /* Damage */
    {HURT_TABLE(criticals), .fallback = "[rigging, rigging, rudder, fire, holed, captain]", .label = "critical hits",
     .help = "The critical on a throw of 1, 2 and so on. The last repeats."},
    {HURT_TABLE(mishaps), .fallback = "[holed, fire, rudder, rigging, rigging, none]",
     .help = "The same for a mishap."},
    {FIELD(Settings, crippled_at), NUMBER(1, MOST_DAMAGE), .fallback = "3", .label = "damage that cripples",
     .help = "A ship with this much damage is crippled, and any more puts it out."},
    {SCORE(sinks_on, "2"), .label = "highest throw that sinks",
     .help = "It then sinks on this throw or less, and otherwise strikes."},
    {FIELD(Settings, rigging_loss), INCHES(0, 24), .fallback = "2", .label = "speed lost to cut rigging",
     .help = "What cut rigging takes off a move, down to an inch."},
    {FIELD(Settings, rudder_turn), NUMBER(0, ROSE / 2), .fallback = "1", .label = "points turned with a damaged rudder",
     .help = "The points that a ship with a damaged rudder turns for an action."},
    {FIELD(Settings, captain_loss), NUMBER(0, 10), .fallback = "1", .label = "penalty for a captain down",
     .help = "Added to the quality that a ship needs once its captain is down."},
    {SCORE(fire_spreads, "2"), .label = "highest throw that spreads a fire",
     .help = "As its side's turn begins, a burning ship takes a damage on this throw or less."},
    {NEED(fire_dies, "6"), .label = "throw for a fire to die", .help = "The throw on which the fire goes out instead."},
    {NEED(repair_need, "3"), .label = "throw to repair",
     .help = "The throw that puts out a fire, or mends the rudder or rigging."},

    /* Boarding */
    {FIELD(Settings, grapple_range), INCHES(0, 12), .fallback = "2", .help = "How far grapples reach, hull to hull."},
    {NEED(grapple_need, "4"), .label = "throw to grapple", .help = "The throw that makes them fast."},
    {NEED(cut_need, "4"), .label = "throw to cut loose", .help = "The throw that cuts a ship loose."},
    {0},
};
