/* Everything that a scenario may say, with the author's numbers and our rulings as the defaults. */
#include "rules/scifi/scifi.h"

const char *const scifi_qualities[] = {"low", "medium", "high", NULL};
const char *const scifi_classes[] = {"light", "heavy", "vehicle", NULL};
const char *const scifi_gaits[] = {"walks", "skims", "flies", NULL};
static const char *const buys[] = {"move", "action", "either", "nothing", NULL};

static const char *const unpins[] = {"odd", "even", NULL};
static const char *const cover_rules[] = {"choice", "plus_one", NULL};
static const char *const covers[] = {"none", "soft", "hard", NULL};
static const char *const ties[] = {"losses", "draw", NULL};

static const char usual_weapons[] = "{rifle:           {range: 3, light: 2, heavy: 1, vehicle: 1},"
                                    " heavy automatic: {range: 4, light: 3, heavy: 2, vehicle: 1},"
                                    " anti-tank:       {range: 5, light: 1, heavy: 2, vehicle: 3},"
                                    " flamer:          {range: 1, light: 4, heavy: 2, vehicle: 1},"
                                    " blast:           {range: 4, light: 3, heavy: 2, vehicle: 2},"
                                    " fists:           {close: yes, light: 2, heavy: 1, vehicle: 1},"
                                    " claws:           {close: yes, light: 3, heavy: 2, vehicle: 1},"
                                    " power blade:     {close: yes, light: 3, heavy: 3, vehicle: 3}}";

/* The troopers, the robots and the swarm. */
static const char usual_types[] =
    "{command squad:  {quality: high, class: heavy, strength: 3, leader: yes, weapons: [rifle, power blade],"
    "                  icon: commander},"
    " rifle squad:    {quality: high, class: heavy, weapons: [rifle, fists], icon: trooper},"
    " assault squad:  {quality: high, class: heavy, strength: 3, weapons: [flamer, power blade], icon: trooper},"
    " support team:   {quality: high, class: heavy, strength: 2, weapons: [heavy automatic, anti-tank, fists],"
    "                  icon: heavy-weapon},"
    " scouts:         {quality: medium, class: light, strength: 4, weapons: [rifle, fists], icon: trooper},"
    " veteran scouts: {quality: medium, class: light, strength: 4, hero: yes, weapons: [rifle, fists], icon: trooper},"
    " walker:         {quality: medium, class: vehicle, weapons: [heavy automatic, claws], icon: walker},"

    " overseers:      {quality: low, class: heavy, leader: yes, weapons: [rifle, power blade], icon: commander},"
    " warriors:       {quality: low, class: heavy, weapons: [rifle, fists], icon: robot},"
    " drones:         {quality: low, class: light, weapons: [rifle, fists], icon: robot},"
    " gun platform:   {quality: medium, class: vehicle, movement: skims, weapons: [blast, anti-tank], icon: hoverer},"

    " brood mother:   {quality: low, class: vehicle, leader: yes, speed: 2, movement: skims,"
    "                  weapons: [blast, power blade], icon: monster},"
    " rippers:        {quality: low, class: light, speed: 2, movement: skims, weapons: [claws], icon: claws},"
    " spitters:       {quality: low, class: light, speed: 2, movement: skims, weapons: [rifle, fists], icon: bug},"
    " shrikes:        {quality: low, class: light, speed: 2, movement: flies, weapons: [claws], icon: flyer}}";

static const char usual_terrain[] = "{open:    {symbol: '.', look: open, cover: none, stops: no, blocks_sight: no},"
                                    " woods:   {symbol: w, look: woods},"
                                    " craters: {symbol: c, look: craters},"
                                    " ruins:   {symbol: r, look: ruins, cover: hard},"
                                    " bunker:  {symbol: b, look: bunker, cover: hard},"
                                    " crags:   {symbol: '^', look: hills, cover: none, impassable: yes}}";

#define WEAPON_DICE(member) FIELD(Weapon, member), NUMBER(0, MOST_WEAPON_DICE)
#define ACTIVATION_DICE(member, usual) FIELD(Settings, member), NUMBER(1, MOST_ACTIVATION_DICE), .fallback = (usual)
#define ARMOUR(member, usual) FIELD(Settings, member), NUMBER(0, MOST_ARMOUR), .fallback = (usual)

static const Field weapon_fields[] = {
    {FIELD(Weapon, range), NUMBER(1, MOST_RANGE), .fallback = "1", .help = "How many squares it reaches."},
    {WEAPON_DICE(light), .label = "dice against light troops",
     .help = "Its dice against light troops. With 0 it cannot attack them."},
    {WEAPON_DICE(heavy), .label = "dice against heavy troops", .help = "Its dice against heavy troops."},
    {WEAPON_DICE(vehicle), .label = "dice against vehicles", .help = "Its dice against a vehicle or a monster."},
    {FLAG(Weapon, close, "no"), .label = "for close combat",
     .help = "Whether it is for assaults, and not for shooting."},
    {0},
};

static const Field type_fields[] = {
    {FIELD(UnitType, quality), CHOICE(scifi_qualities), .fallback = "medium", .help = "Sets its activation dice."},
    {FIELD(UnitType, class), CHOICE(scifi_classes), .fallback = "light",
     .help = "Sets its armour, and the dice thrown against it. A monster counts as a vehicle."},
    {FIELD(UnitType, strength), NUMBER(1, MOST_STRENGTH), .fallback = "5",
     .help = "Its models, or the hits that a vehicle can take."},
    {FIELD(UnitType, speed), NUMBER(1, MOST_SPEED), .fallback = "1", .help = "Squares in one move."},
    {FIELD(UnitType, movement), CHOICE(scifi_gaits), .fallback = "walks",
     .help = "Terrain does not stop one that skims. One that flies also passes over units, but takes no objective."},
    {FLAG(UnitType, leader, "no"), .label = "has a leader",
     .help = "Whether it has a leader, who also helps low-quality units next to it."},
    {FLAG(UnitType, hero, "no"), .label = "has a hero", .help = "Whether it has a hero, who helps only this unit."},
    {LIST_OF(UnitType, weapons, ITEM(int8_t), REFERENCE_TO(weapons, "a weapon")), .least = 1, .noun = "weapons",
     .help = "What it carries."},
    {FIELD(UnitType, icon), CHOICE(icon_names), .fallback = "trooper", .label = "picture", .help = "Its picture."},
    {0},
};

static const Field ground_fields[] = {
    {TERRAIN_SYMBOL_FIELD},
    {TERRAIN_LOOK_FIELD},
    {FIELD(Ground, cover), CHOICE(covers), .fallback = "soft", .help = "The cover that it offers."},
    {FLAG(TerrainKind, stops, "yes"), .label = "ends a move",
     .help = "Whether entering it ends a walking unit's movement."},
    {FLAG(TerrainKind, blocks_sight, "yes"), .help = "Whether it hides what is behind it."},
    {FLAG(TerrainKind, impassable, "no"), .help = "Whether it is closed to all but flyers."},
    {0},
};

static const Field muster_fields[] = {
    {FIELD(Muster, type), REFERENCE_TO(types, "a type of unit"), .help = "What it is."},
    {FIELD(Muster, square), SQUARE_CELL, .word = "reserve", .fallback = "reserve",
     .help = "Where it starts, or reserve if it comes on with a wave. With an arrival, it comes on near it."},
    {WORN_FIELD},
    {LISTED_ARRIVAL_FIELD},
    {AMBUSH_FIELD},
    {0},
};

static const Field wave_fields[] = {
    {FIELD(Wave, turn), NUMBER(1, MOST_TURNS), .help = "When it comes."},
    {FIELD(Wave, units), NUMBER(1, MOST_UNITS), .help = "How many units it takes from the reserve, in order."},
    {LIST_OF(Wave, edges, ITEM(int8_t), CHOICE(compass_names)), .least = 1, .noun = "edges",
     .fallback = "[north, north, east, south, south, west]",
     .help = "Its edge on a throw of 1, 2 and so on. With only one, nothing is thrown."},
    {0},
};

static const Field army_fields[] = {
    {NAMED_LIST_OF(Army, units, ITEM(Muster), RECORD(muster_fields)), .least = 1, .noun = "units",
     .help = "Each unit by name."},
    {LIST_OF(Army, waves, ITEM(Wave), RECORD(wave_fields)), .noun = "waves", .fallback = "[]",
     .help = "When and where its reserve comes on."},
    {FLAG(Army, endless, "no"), .label = "has endless reserves",
     .help = "Whether a destroyed unit joins the back of the reserve, at full strength."},
    {HOLDS_FIELD(defends)},
    ARMY_GENERAL_FIELDS,
    FOG_ARMY_FIELDS(REFERENCE_TO(types, "a type of unit")),
    {0},
};

const Field scifi_settings_fields[] = {
    /* The game */
    {FIELD(SquareGame, turns), NUMBER(1, MOST_TURNS), .fallback = "8",
     .help = "After this many turns, the side with more objectives wins."},
    {FIELD(Settings, tie), CHOICE(ties), .fallback = "losses", .label = "tie-break",
     .help = "With equal objectives: a win for the side that lost the smaller share of its army, or a draw."},
    {RESERVE_DIE_FIELD},
    FOG_FIELDS(fog_cell_fields),

    /* Activation */
    {THROW(activation_die, "d6"), .help = "The die that activates a unit."},
    {LIST_OF(Settings, faces, ITEM(int), CHOICE(buys)), .least = 1, .noun = "faces",
     .fallback = "[move, action, move, action, move, action]", .label = "what each activation die buys",
     .help = "What a 1, a 2 and so on may buy: move, action, either or nothing. The last repeats."},
    {ACTIVATION_DICE(low_dice, "1"), .label = "dice for low quality",
     .help = "Activation dice for a low-quality unit."},
    {ACTIVATION_DICE(led_dice, "2"), .label = "dice for low quality when led",
     .help = "Activation dice for a low-quality unit next to a leader."},
    {ACTIVATION_DICE(medium_dice, "2"), .label = "dice for medium quality",
     .help = "Activation dice for a medium-quality unit."},
    {ACTIVATION_DICE(high_dice, "3"), .label = "dice for high quality",
     .help = "Activation dice for a high-quality unit."},
    {ACTIVATION_DICE(leader_dice, "3"), .label = "dice with a leader or hero",
     .help = "Activation dice for a unit with a leader or a hero."},
    {FIELD(Settings, most_moves), NUMBER(1, MOST_ACTIVATION_DICE), .fallback = "3",
     .label = "most moves in an activation", .help = "The most moves in one activation."},
    {FLAG(Settings, attack_ends_activation, "yes"), .label = "an attack ends the activation",
     .help = "If not, a unit may spend its move dice after attacking."},
    {FIELD(Settings, unpin), CHOICE(unpins), .fallback = "odd", .label = "die that removes a pin",
     .help = "What removes a pin: odd is a move, and even is an action, which ends the activation."},

    /* Combat */
    {THROW(attack_die, "d6"), .help = "The die that weapons throw."},
    {FIELD(Settings, advantage_dice), NUMBER(0, MOST_DICE_PER_ADVANTAGE), .fallback = "1",
     .label = "dice for advantage", .help = "Extra attack dice for each action die after the first."},
    {ARMOUR(light_armour, "2"), .label = "armour of light troops", .help = "The armour of light troops."},
    {ARMOUR(heavy_armour, "4"), .label = "armour of heavy troops", .help = "The armour of heavy troops."},
    {ARMOUR(vehicle_armour, "4"), .label = "armour of vehicles", .help = "The armour of vehicles and monsters."},
    {FIELD(Settings, cover), CHOICE(cover_rules), SAID(cover_rules, "taken by choice", "adds to armour"),
     .fallback = "choice", .label = "how cover works",
     .help = "A defender may choose to use its cover as armour and be pinned; or else cover always adds to armour."},
    {ARMOUR(soft_cover, "3"), .label = "armour in soft cover", .help = "The armour of a unit that takes soft cover."},
    {ARMOUR(hard_cover, "4"), .label = "armour in hard cover", .help = "The armour of a unit that takes hard cover."},
    {ARMOUR(cover_bonus, "1"), .label = "armour added by cover",
     .help = "What any cover adds to armour, where it is not taken by choice."},

    /* The figures and the table */
    {NAMED_LIST_OF(Settings, weapons, ITEM(Weapon), RECORD(weapon_fields)), .least = 1, .noun = "weapons",
     .fallback = usual_weapons, .help = "Each weapon, with its range and its dice against each class of target."},
    {NAMED_LIST_OF(Settings, types, ITEM(UnitType), RECORD(type_fields)), .least = 1, .noun = "types",
     .fallback = usual_types, .label = "troop types", .help = "Each type of unit."},
    {NAMED_LIST_OF(Settings, terrain, ITEM(Ground), RECORD(ground_fields)), .least = 1, .noun = "kinds of terrain",
     .fallback = usual_terrain, .help = "Each kind of ground, and what it does."},
    {PART(SquareGame, field, map), TERRAIN_MAP, .fixed = true,
     .help = "The squares, a row a line, in the terrain's symbols."},
    SQUARES_SETTINGS_FIELDS(army_fields, "The two sides. The one named first moves first."),
    {0},
};
