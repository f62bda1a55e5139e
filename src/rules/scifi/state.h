/* The settings and the position of a skirmish, and the small questions that every chapter asks of them. */
#pragma once

#include "wargame/fog/fog.h"
#include "wargame/general/general.h"
#include "wargame/turns.h"

enum {
    MOST_TURNS = 50,
    MOST_WEAPONS = 40,
    MOST_CARRIED = 4,
    MOST_TYPES = 60,
    MOST_FACES_LISTED = 20,
    MOST_STRENGTH = 20,
    MOST_ARMOUR = 20,
    MOST_RANGE = 24,
    MOST_SPEED = 4,
    MOST_ACTIVATION_DICE = 6,
    MOST_WEAPON_DICE = 10,
    MOST_DICE_PER_ADVANTAGE = 3,
    MOST_ADVANTAGE = 2 * MOST_ACTIVATION_DICE * MOST_DICE_PER_ADVANTAGE,
    MOST_ATTACK_DICE = MOST_WEAPON_DICE + MOST_ADVANTAGE,
    MOST_PROTECTION = 2 * MOST_ARMOUR + MOST_STRENGTH,
    IN_RESERVE = OFF_TABLE,     /* a unit's square */
    FULL_STRENGTH = FIELD_WORD, /* of a unit that is being added by hand */
    NO_WEAPON = FIELD_WORD,
};

/* What an activation die may be spent on. These are the piles of dice_sort. */
typedef enum { BUYS_MOVE, BUYS_ACTION, BUYS_EITHER, BUYS_NOTHING } Buys;
typedef enum { UNPIN_ODD, UNPIN_EVEN } Unpin;
typedef enum { COVER_CHOICE, COVER_PLUS_ONE } CoverRule;
typedef enum { COVER_NONE, COVER_SOFT, COVER_HARD } Cover;
typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;
typedef enum { CLASS_LIGHT, CLASS_HEAVY, CLASS_VEHICLE, CLASSES } Class;
typedef enum { GAIT_WALKS, GAIT_SKIMS, GAIT_FLIES, GAITS } Gait;
typedef enum { TIE_LOSSES, TIE_DRAW } Tie;

typedef struct {
    TerrainKind kind;
    int8_t cover;
} Ground;

typedef struct {
    Name name;
    int8_t range;
    int8_t light, heavy, vehicle; /* its dice against each */
    bool close;
} Weapon;

typedef struct {
    Name name;
    int8_t quality, class, strength, speed, movement;
    bool leader, hero;
    LIST(int8_t, MOST_CARRIED) weapons;
    int8_t icon;

    /* From prepare.c. */
    int8_t reach;                              /* of its longest weapon */
    int8_t firepower[CLASSES][MOST_RANGE + 1]; /* the dice of its best weapon, by target and distance */
} UnitType;

/* settings.c says what each of these means. */
struct Settings {
    SquareGame game;
    int tie;

    Throw activation_die;
    LIST(int, MOST_FACES_LISTED) faces;
    int low_dice, led_dice, medium_dice, high_dice, leader_dice;
    int most_moves, unpin;
    bool attack_ends_activation;

    Throw attack_die;
    int advantage_dice;
    int light_armour, heavy_armour, vehicle_armour;
    int cover, soft_cover, hard_cover, cover_bonus;

    LIST(Weapon, MOST_WEAPONS) weapons;
    LIST(UnitType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;

    /* From prepare.c. */
    Obstacles obstacles;
    const int16_t *const *ways[GAITS];                            /* by goal; on a large map, only for objectives */
    int16_t mean_hits[MOST_ATTACK_DICE + 1][MOST_PROTECTION + 1]; /* in hundredths, by dice and armour */
};

struct Unit {
    TROOP_MEMBERS;
    int8_t strength;
    bool pinned, overwatch, activated;
};

/* Where a side's turn has got to. The last three belong to one unit, and are the moments at which it can be shot at. */
typedef enum { STAGE_OPENING, STAGE_CHOOSING, STAGE_OVER, STAGE_DECLARED, STAGE_ACTING, STAGE_FINISHED } Stage;

typedef struct {
    int8_t unit;
    int8_t moves, actions, either; /* dice not yet spent */
    int8_t moves_made;
    bool halted, attacked;
    bool exposed;   /* the enemy have a chance to fire from overwatch, and have not let it pass */
    Square heading; /* the end of a journey of several moves, or NO_CELL */
} Activation;

/* An attack that has been declared, and not yet thrown for. */
typedef struct {
    int8_t attacker, target, weapon, advantage;
} Attack;

#define NO_ACTIVATION ((Activation){.unit = NO_UNIT, .heading = NO_CELL})
#define NO_ATTACK ((Attack){NO_UNIT, NO_UNIT, NO_WEAPON})

typedef enum { STANDING_ASK, STANDING_ALWAYS, STANDING_NEVER } Standing;

typedef struct {
    int8_t fire, cover; /* standing orders */
    int16_t losses;
} Command;

typedef struct {
    int16_t attacks, hits, assaults, interrupts, pins;
    int16_t attacks_on_terrain, hits_on_terrain;
} Statistics;

struct State {
    Progress now;
    int8_t stage;
    LIST(Unit, ROSTER_IDS) units;
    Activation activation;
    Attack attack;
    LIST(Command, SIDES) sides;
    LIST(int16_t, SIDES) units_lost, reinforcements;
    Statistics tallies;
    Secrets secrets;
};

/* Units */

/* Null if there is no such unit. Like strchr, it leaves `const` to the caller. */
static inline Unit *unit_of(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

/* Only from STAGE_DECLARED on. */
static inline Unit *active_unit(const State *state)
{
    const Unit *unit = state->units.at;
    while (unit->id != state->activation.unit)
        unit++;
    return (Unit *)unit;
}

static inline bool on_table(const Unit *unit)
{
    return unit->square != IN_RESERVE;
}

/* Whether it is on the table for that side. */
static inline bool fights_for(const Unit *unit, int side)
{
    return side_of(unit) == side && on_table(unit);
}

static inline const UnitType *type_of(const Settings *rules, const Unit *unit)
{
    return &rules->types.at[unit->type];
}

static inline bool flies(const Settings *rules, const Unit *unit)
{
    return type_of(rules, unit)->movement == GAIT_FLIES;
}

/* Tables */

static inline const Ground *ground_at(const Settings *rules, Square square)
{
    return &rules->terrain.at[rules->game.ground.kinds.at[square]];
}

/* Or NO_OBJECTIVE. */
static inline int objective_at(const Settings *rules, Square square)
{
    return objectives_at(&rules->game.objectives, square);
}

static inline int weapon_dice(const Weapon *weapon, Class target)
{
    return target == CLASS_LIGHT ? weapon->light : target == CLASS_HEAVY ? weapon->heavy : weapon->vehicle;
}

static inline int class_armour(const Settings *rules, Class class)
{
    return class == CLASS_LIGHT   ? rules->light_armour
           : class == CLASS_HEAVY ? rules->heavy_armour
                                  : rules->vehicle_armour;
}

static inline int cover_armour(const Settings *rules, Cover cover)
{
    return cover == COVER_HARD ? rules->hard_cover : cover == COVER_SOFT ? rules->soft_cover : 0;
}

/* In hundredths: the hits that a unit of this strength can expect to take. */
static inline int mean_hits(const Settings *rules, int dice, int armour, int strength)
{
    return rules->mean_hits[dice][armour] - rules->mean_hits[dice][armour + strength];
}

/* In hundredths: the chance of at least so many hits. */
static inline int chance_of_hits(const Settings *rules, int dice, int armour, int hits)
{
    return mean_hits(rules, dice, armour + hits - 1, 1);
}
