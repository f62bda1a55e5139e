/* The settings and the position of a battle under a rulebook, and the plainest questions about them. */
#pragma once

#include "rules/book/book.h"
#include "wargame/fog/fog.h"
#include "wargame/general/general.h"
#include "wargame/staging/fit.h"
#include "wargame/turns.h"

enum { MOST_TYPES = MOST_STOCKS };

/* Settings */

typedef struct {
    Name name;
    int8_t icon;
    int16_t numbers[MOST_TYPE_TRAITS];
    Throw dice[MOST_TYPE_DICE];
} UnitType;

typedef struct {
    TerrainKind kind;
    int16_t numbers[MOST_GROUND_TRAITS];
} Ground;

struct Settings {
    SquareGame game;
    const Rulebook *book;
    int16_t numbers[MOST_BOOK_SETTINGS];
    Throw dice[MOST_SETTING_DICE];
    int8_t defender_digs;
    LIST(UnitType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;

    /* Worked out by prepare */
    const Phrase *phrases; /* the rulebook's, with all that could be worked out beforehand */
    int8_t known_types[MOST_TYPES], known_grounds[TERRAIN_SYMBOLS]; /* places among the rulebook's names, or -1 */
    int8_t full_strength[MOST_TYPES];
    int8_t step_costs[MOST_TYPES][TERRAIN_SYMBOLS]; /* 0 for ground that it cannot enter */
    LIST(Name, SIDES *MOST_CARD_KINDS) cards;
    const struct Drill *drill;
};

/* State */

struct Unit {
    TROOP_MEMBERS;
    int8_t facing, formation;
    bool acted;
    bool gone; /* it has been lost in the steps that are under way, which may still speak of it */
    int8_t kept[MOST_KEPT];
    bool resting; /* where a unit may act on several cards, it acts on no more in this turn */
};

typedef struct {
    int8_t to_dice; /* units still to come from the collection; UNSAID until the army's size is thrown */
    int16_t lost, strength_lost, points;
    int16_t kept[MOST_KEPT];
    LIST(int8_t, MOST_IN_HAND) hand;
} Command;

/* In the order of a side's turn, but for the end. Where the sides take turns unit by unit, both open before anything is
 * drawn, and both close afterwards. A turn resumes when its way of activation has been swapped. */
typedef enum {
    PHASE_OPENING,
    PHASE_ORDERS,
    PHASE_OVER,
    PHASE_RESUMING,
    PHASE_DRAWING,
    PHASE_FIGHTING,
    PHASE_CLOSING
} Phase;

/* Steps that have stopped for a side to choose. */
typedef struct {
    int16_t question; /* from 1 among the rulebook's; 0 if nothing has stopped */
    LIST(int8_t, MOST_ROLES) roles;
    LIST(int32_t, MOST_OWN_VALUES) values;
    LIST(Unit, MOST_ROLES) fallen;
} Halt;

struct State {
    Progress now; /* its turn is 0 while the armies are diced and deployed */
    Battlefield field;
    int8_t phase;
    int8_t just_moved, just_did; /* a unit that may have a free order, and the one that earned it */
    LIST(Unit, ROSTER_IDS) units;
    LIST(Command, SIDES) sides;
    int16_t tallies[MOST_TALLIES];

    int8_t leader; /* who won the initiative, or NO_SIDE before the throw */
    int8_t fought; /* units with lower ids have had any fight that is forced on them */
    bool
        half_done; /* under an earlier way of activation, the leader has closed this turn or the other side opened it */
    Halt halt;

    /* For the ways of activation. */
    int8_t orders_left, card, called;
    int8_t pool[MOST_PILES - 1];
    LIST(int8_t, SIDES *MOST_CARDS) deck;

    Secrets secrets;
};

/* Lookups. Like strchr, these leave `const` to the caller. */

static inline Unit *unit_of(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

static inline Unit *unit_at(const State *state, Cell cell)
{
    return troops_at(ITEMS(state->units), cell);
}

static inline const Ground *ground_at(const Settings *rules, const State *state, Cell cell)
{
    return (const Ground *)terrain_at(&rules->game.ground, &state->field.map, cell);
}

static inline Tiling tiling_of(const Settings *rules)
{
    return rules->game.ground.tiling;
}

static inline int distance_between(const Settings *rules, Cell a, Cell b)
{
    return tiling_distance(tiling_of(rules), a, b);
}

static inline bool can_enter(const Settings *rules, const State *state, const Unit *unit, Cell cell)
{
    return rules->step_costs[unit->type][state->field.map.at[cell]] > 0;
}

static inline int full_strength(const Settings *rules, const Unit *unit)
{
    return rules->full_strength[unit->type];
}

static inline int strength_of(const Settings *rules, const Unit *unit)
{
    return rules->book->counts_up ? full_strength(rules, unit) - unit->kept[0] : unit->kept[0];
}

static inline void set_strength(const Settings *rules, Unit *unit, int strength)
{
    strength = clamp(strength, 0, full_strength(rules, unit));
    unit->kept[0] = (int8_t)(rules->book->counts_up ? full_strength(rules, unit) - strength : strength);
}

static inline int forward_for(const Settings *rules, const State *state, int side)
{
    return tiling_facing_for(tiling_of(rules), compass_opposite(battlefield_home(&state->field, side)));
}

/* A unit that has not been told otherwise has its back to its own edge. */
static inline int facing_of(const Settings *rules, const State *state, const Unit *unit)
{
    return unit->facing == UNSAID ? forward_for(rules, state, side_of(unit)) : unit->facing;
}

static inline const char *facing_name(const Settings *rules, int facing)
{
    return tiling_facing_names(tiling_of(rules))[facing];
}

static inline int attacker_of(const State *state)
{
    return other_side(state->field.defender);
}

/* The side that goes first in this turn; NO_SIDE until any initiative has been thrown for. */
static inline int leader_of(const Settings *rules, const State *state)
{
    return rules->book->initiative.first ? state->leader
           : rules->book->defender_first ? state->field.defender
                                         : attacker_of(state);
}

static inline int units_left(const Settings *rules, const State *state, int side)
{
    return units_count(ITEMS(state->units), side) - units_blinds(rules, ITEMS(state->units), side) +
           units_count(ITEMS(state->now.reserves), side);
}

static inline bool is_over(const State *state)
{
    return state->phase == PHASE_OVER || is_conceded(state);
}

/* Null for any verb that is the engine's own. */
static inline const BookOrder *order_of(const Settings *rules, int verb)
{
    int index = verb - rules->book->first_order;
    return index >= 0 && index < rules->book->orders.count ? &rules->book->orders.at[index] : NULL;
}
