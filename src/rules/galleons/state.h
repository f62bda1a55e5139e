/* The settings and the position of a sea fight, and the small questions that every chapter asks of them. */
#pragma once

#include "wargame/measure.h"
#include "wargame/tabletop.h"

enum {
    ROSE = 16,       /* points of the compass, clockwise from north */
    MOST_TYPES = 16, /* of ship, hazard or point of sail */
    MOST_BANDS = 6,
    MOST_DAMAGE = 9,
    MOST_TURNS = 200,
};

/* What a critical or a mishap does. Those before HURT_CAPTAIN can be repaired. */
typedef enum { HURT_FIRE, HURT_RUDDER, HURT_RIGGING, HURT_CAPTAIN, HURT_HOLED, HURT_NONE } Hurt;
typedef enum { SHIP_AFLOAT, SHIP_SUNK, SHIP_STRUCK, SHIP_TAKEN, SHIP_OFF_TABLE } ShipFate;
typedef enum { ENDING_NONE, ENDING_CLEARED, ENDING_NIGHTFALL, ENDING_CONCEDED } Ending;

/* settings.c says what each member of these means. */

typedef struct {
    Name name;
    int quality, shooting, boarding, defence, speed, masts;
} ShipType;

typedef struct {
    Name name;
    int within, speed;
} PointOfSail;

typedef struct {
    FeatureKind kind;
    bool land;
    int danger;
} Hazard;

typedef LIST(int8_t, MOST_MARKED_FACES) HurtTable;

struct Settings {
    Tabletop table;
    LIST(ShipType, MOST_TYPES) types;
    int hull_length, hull_width;

    LIST(Hazard, MOST_TYPES) hazards;
    int8_t wind;
    int turns, loss_points, off_table_points, damage_points;

    Throw activation_die, combat_die, chance_die;
    int most_dice, turnover, wind_shift, mishap_on;

    LIST(PointOfSail, MOST_TYPES) sailing;
    int turn, fend_off, collision_danger;

    LIST(int16_t, MOST_BANDS) ranges, range_modifiers;
    int arc, rake_arc, bow_rake, stern_rake, aim_bonus, critical_at;

    HurtTable criticals, mishaps;
    int crippled_at, sinks_on, rigging_loss, rudder_turn, captain_loss, fire_spreads, fire_dies, repair_need;

    int grapple_range, grapple_need, cut_need;

    /* Worked out before play. */
    int8_t point_of_sail[ROSE / 2 + 1]; /* its place in `sailing`, by points off the wind */
};

/* position.c says what each member of these means. */

typedef Unit Ship;

struct Unit {
    int8_t id, type, heading;
    Point at; /* NO_POINT once it is out of the game */
    int8_t damage, fate, grappled;
    bool fire, rudder, rigging, captain;
    bool sailed;
};

struct State {
    int16_t turn;
    int8_t side, wind;
    bool begun, turnover;
    int8_t active, actions;
    bool fired_port, fired_starboard, boarded, measuring;
    int8_t ending, winner;
    int16_t broadsides, rakes, boardings, turnovers;
    LIST(Ship, ROSTER_IDS) ships;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a name */
#define EACH_SHIP(ship, state) \
    for (Ship *ship = (Ship *)(state)->ships.at; ship < (state)->ships.at + (state)->ships.count; ship++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The compass. A turn is to starboard if it is positive. */

static inline int point_wrap(int points)
{
    _Static_assert((ROSE & (ROSE - 1)) == 0, "A mask wraps only a power of two.");
    return points & (ROSE - 1);
}

static inline int point_turn(int from, int to)
{
    return ROSE / 2 - point_wrap(ROSE / 2 - (to - from));
}

static inline int point_bearing(int point)
{
    return point * 360 / ROSE;
}

static inline int point_nearest(int bearing)
{
    return point_wrap((bearing * ROSE + 180) / 360);
}

static inline const PointOfSail *point_of_sail(const Settings *rules, int wind, int heading)
{
    return &rules->sailing.at[rules->point_of_sail[abs(point_turn(wind, heading))]];
}

/* Ships. Like strchr, what finds one leaves `const` to the caller. */

/* Null if there is none. */
static inline Ship *ship_with(const State *state, int id)
{
    return units_find(ITEMS(state->ships), id);
}

static inline const ShipType *type_of(const Settings *rules, const Ship *ship)
{
    return &rules->types.at[ship->type];
}

static inline bool is_afloat(const Ship *ship)
{
    return ship->fate == SHIP_AFLOAT;
}

static inline bool is_enemy(const Ship *ship, const Ship *of)
{
    return side_of(ship) != side_of(of) && is_afloat(ship);
}

static inline bool is_crippled(const Settings *rules, const Ship *ship)
{
    return ship->damage >= rules->crippled_at;
}

/* The hits that it would take to put it out. */
static inline int strength_of(const Settings *rules, const Ship *ship)
{
    return greater(rules->crippled_at - ship->damage, 0) + 1;
}

/* It has yet to be activated, or to sail on, in this turn. */
static inline bool is_waiting(const State *state, const Ship *ship)
{
    return is_afloat(ship) && side_of(ship) == state->side && !ship->sailed && ship->id != state->active;
}

static inline int quality_of(const Settings *rules, const Ship *ship)
{
    return type_of(rules, ship)->quality + (ship->captain ? rules->captain_loss : 0);
}

/* For any Hurt but the last two, which leave no mark of their own. */
static inline bool *hurt_of(const Ship *ship, Hurt hurt)
{
    const bool *marks[] = {[HURT_FIRE] = &ship->fire,
                           [HURT_RUDDER] = &ship->rudder,
                           [HURT_RIGGING] = &ship->rigging,
                           [HURT_CAPTAIN] = &ship->captain};
    return (bool *)marks[hurt];
}

static inline Offset place_of(const Ship *ship)
{
    return point_offset(ship->at);
}

static inline Box hull_of(const Settings *rules, const Ship *ship)
{
    return (Box){place_of(ship), point_bearing(ship->heading), rules->hull_width, rules->hull_length};
}

static inline const Hazard *hazard_of(const Settings *rules, const Feature *feature)
{
    return &rules->hazards.at[feature->ground];
}

static inline int longest_range(const Settings *rules)
{
    return rules->ranges.at[rules->ranges.count - 1];
}
