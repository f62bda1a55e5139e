/* The settings and the position of a battle, and the small questions that every chapter asks of them. */
#pragma once

#include "wargame/deployment.h"
#include "wargame/fog/fog.h"
#include "wargame/general/general.h"
#include "wargame/staging/fit.h"
#include "wargame/turns.h"

enum {
    MOST_TURNS = 99,
    MOST_TYPES = 40,
    MOST_FIGURES = 24,
    MOST_SPEED = 4,
    MOST_RANGE = 12,
    MOST_NEED = 20,
    MOST_COMBAT_DICE = 24,
    MOST_ARMOUR = 8,
    MOST_BONUS = 4,
    MOST_PROTECTION = MOST_ARMOUR + 2 * MOST_BONUS,
    NO_BOWS = FIELD_WORD,     /* the number to shoot, of troops without bows */
    ALL_FIGURES = FIELD_WORD, /* of a unit that is being added by hand */
};

typedef struct {
    TerrainKind kind;
    bool cover, defensible, high, broken, crossing;
} Ground;

typedef struct {
    Name name;
    int8_t figures, armour, courage, speed, range;
    int8_t move, attack, shoot;                      /* to activate */
    int8_t attack_hits, defence_hits, shooting_hits; /* to hit */
    bool mounted, impetuous;
    int8_t icon;
} TroopType;

/* settings.c says what each of these means. */
struct Settings {
    SquareGame game;
    int breaking_point;

    Throw activation_dice;
    bool failure_ends_turn;

    Throw combat_die;
    int full_dice, weak_dice, weak_at;
    int cover_armour, ground_armour, bank_armour;
    int stakes_penalty, broken_penalty, shaken_penalty;

    Throw courage_dice;
    int rout_total, trapped_losses;

    int commander_bonus, commander_reach;
    Throw risk_dice, wound_die;
    int slain_on;

    LIST(TroopType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;

    /* From prepare.c. */
    int best_face;
    int16_t odds_of_obeying[MOST_NEED + 1];                     /* roughly, in tenths, by need */
    int16_t mean_losses[2][MOST_NEED + 1][MOST_PROTECTION + 1]; /* in hundredths, by weakness, need and armour */
};

struct Unit {
    TROOP_MEMBERS;
    int8_t figures;
    bool shaken, activated;
};

/* Where a side's turn has got to. */
typedef enum { PHASE_OPENING, PHASE_COMPULSORY, PHASE_ORDERS, PHASE_NIGHTFALL } Phase;

typedef struct {
    int8_t commander; /* the unit that he is with */
    int8_t fate;
    int8_t units_lost;
} Command;

typedef struct {
    int16_t activations, failures, volleys, melees, routs;
} Statistics;

struct State {
    Progress now;
    Battlefield field;
    int8_t phase;
    int8_t last_fight; /* the turn */
    LIST(Unit, ROSTER_IDS) units;
    LIST(Command, SIDES) sides;
    Statistics tallies;
    Secrets secrets;
};

/* Units */

/* Null if there is none. Like strchr, these leave `const` to the caller. */
static inline Unit *unit_of(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

static inline Unit *unit_at(const State *state, Square square)
{
    return troops_at(ITEMS(state->units), square);
}

static inline const TroopType *type_of(const Settings *rules, const Unit *unit)
{
    return &rules->types.at[unit->type];
}

static inline int losses_of(const Settings *rules, const Unit *unit)
{
    return type_of(rules, unit)->figures - unit->figures;
}

static inline bool is_weak(const Settings *rules, const Unit *unit)
{
    return 100 * unit->figures <= rules->weak_at * type_of(rules, unit)->figures;
}

static inline bool has_bows(const TroopType *type)
{
    return type->shoot != NO_BOWS;
}

static inline bool has_commander(const State *state, const Unit *unit)
{
    return state->sides.at[side_of(unit)].commander == unit->id;
}

/* Whether it could yet be given an order this turn. */
static inline bool is_ready(const State *state, const Unit *unit)
{
    return side_of(unit) == state->now.side && !unit->activated && !unit->shaken;
}

/* The table */

static inline const Ground *ground_at(const Settings *rules, const State *state, Square square)
{
    return (const Ground *)terrain_at(&rules->game.ground, &state->field.map, square);
}

/* A defence serves only the side that put it out. */
static inline bool has_work(const State *state, int side, Square square, Work kind)
{
    const Defence *work = battlefield_work_at(&state->field, square);
    return work && work->side == side && work->kind == (int8_t)kind;
}
