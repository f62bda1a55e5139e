/* The settings and the position of a battle, and the small questions that every chapter asks of them. */
#pragma once

#include "wargame/fog/fog.h"
#include "wargame/general/general.h"
#include "wargame/measure.h"
#include "wargame/reserves.h"
#include "wargame/tabletop.h"

enum {
    MOST_STANDS = 12,
    MOST_TYPES = 24, /* of weapon, stand, troops or ground */
    MOST_BANDS = 6,
    MOST_CARDS = 12, /* a side */
    MOST_RALLY_CARDS = 8,
    MOST_KINDS_OF_CARD = SIDES * MOST_CARDS + 1,
    MOST_DECKS = 50,
    NO_WEAPON = FIELD_WORD,
    NO_CARD = FIELD_WORD,
    GRADE_DICED = FIELD_WORD,
    FACING_FORWARD = FIELD_WORD,
};

typedef enum { POOR, AVERAGE, EXCELLENT } Grade;
typedef enum { FOOT, HORSE, GUN, GENERAL } Arm;
typedef enum { LINE, COLUMN } Formation; /* a gun in column is limbered */
typedef enum { RALLY_ON_CARDS, RALLY_AT_END_OF_DECK } RallyRule;
typedef enum { PHASE_CARD, PHASE_ORDERS, PHASE_SUPPORT, PHASE_RALLY, PHASE_CHALLENGE } Phase;
typedef enum { ENDING_NONE, ENDING_OBJECTIVE, ENDING_BROKEN, ENDING_CONCEDED } Ending;

/* settings.c says what each member of these means. */

typedef struct {
    Name name;
    LIST(int16_t, MOST_BANDS) ranges, values;
    int per_stand;
} Weapon;

typedef struct {
    Name name;
    int8_t icon, weapon;
    bool pike;
} StandType;

typedef struct {
    Name name;
    int8_t arm;
    LIST(int8_t, MOST_STANDS) stands;
    int ranks, stand_depth, move, melee;
    struct {
        int width, depth;
    } footprints[2]; /* by formation, from prepare.c */
} Troop;

typedef struct {
    FeatureKind kind;
    bool rough, hill, building, cover, blocks_fire;
} Ground;

typedef struct {
    LIST(int8_t, 3) grades;
} Card;

struct Settings {
    Tabletop table;
    LIST(Weapon, MOST_TYPES) weapons;
    LIST(StandType, MOST_TYPES) stands;
    LIST(Troop, MOST_TYPES) troops;
    int stand_width;

    LIST(Ground, MOST_TYPES) grounds;
    int8_t objective;
    int decks, break_at;

    LIST(int8_t, MOST_MARKED_FACES) grade_table;
    Throw grade_die, chance_dice;
    LIST(Card, MOST_CARDS) cards;
    int8_t rally;
    int rally_cards;

    int second_function;
    bool second_for_all, second_move;
    int column_bonus, wheel, shuffle, rough_chance;

    int arc, cover_fire, column_fire;
    int chart_split, chart_low, chart_high;

    int combat_value, stand_bonus, grade_bonus, pike_bonus, friend_bonus, uphill_bonus, building_bonus, flank_bonus,
        column_melee;
    int support_distance, winner_loses;
    Throw product_die;

    int rally_chance, reform_distance, morale, morale_per_inch;
    bool challenges;

    /* Worked out before play. The kinds of card are the first side's, the second's, and Rally. */
    LIST(Name, MOST_KINDS_OF_CARD) card_names;
    int largest_radius; /* of any unit's box */
};

/* A general is one of these too, of one stand. Stands are lost from the end of their troop's list. */
struct Unit {
    int8_t id, type, grade, formation;
    Point at; /* NO_POINT when it has no stands on the field */
    int16_t facing;
    int8_t stands, zone;
    bool loaded;
    bool called; /* it has yet to act on this card, or to throw in this rally */
    bool may_support;
    int16_t waited;
};

struct State {
    int8_t phase, turn;
    int8_t deck, drawn;
    LIST(int8_t, SIDES *MOST_CARDS + MOST_RALLY_CARDS) cards;
    int8_t active; /* the unit that has a second function to use, or has charged a gun */
    bool moved;    /* its first function was a move */
    int8_t gun;    /* the one that was charged */
    int8_t holder;
    int8_t ending, winner;
    LIST(Unit, ROSTER_IDS) units;
    Reserves reserves;
    LIST(int8_t, ROSTER_IDS) resting;
    int16_t volleys, melees, bolted, rally_throws, rally_waits;
    Secrets secrets;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a name */
#define EACH_UNIT(unit, state) \
    for (Unit *unit = (Unit *)(state)->units.at; unit < (state)->units.at + (state)->units.count; unit++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Units. Like strchr, what finds one leaves `const` to the caller. */

/* Null if there is none. */
static inline Unit *unit_with(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

static inline const Troop *troop_of(const Settings *rules, const Unit *unit)
{
    return &rules->troops.at[unit->type];
}

static inline Arm arm_of(const Settings *rules, const Unit *unit)
{
    return troop_of(rules, unit)->arm;
}

static inline const StandType *stand_of(const Settings *rules, const Unit *unit, int number)
{
    return &rules->stands.at[troop_of(rules, unit)->stands.at[number]];
}

/* On the field, and not a general. */
static inline bool is_fighting(const Settings *rules, const Unit *unit)
{
    return unit->stands > 0 && arm_of(rules, unit) != GENERAL;
}

static inline bool is_enemy(const Settings *rules, const Unit *unit, const Unit *of)
{
    return side_of(unit) != side_of(of) && is_fighting(rules, unit);
}

static inline bool is_friend(const Settings *rules, const Unit *unit, const Unit *of)
{
    return side_of(unit) == side_of(of) && unit != of && is_fighting(rules, unit);
}

/* Stands across its front. A column is its line turned end on. */
static inline int files_of(const Troop *troop, Formation formation)
{
    int ranks = lesser(troop->ranks, troop->stands.count);
    return formation == COLUMN ? ranks : (troop->stands.count + ranks - 1) / ranks;
}

static inline Box box_of(const Settings *rules, const Unit *unit)
{
    const Troop *troop = troop_of(rules, unit);
    return (Box){point_offset(unit->at), unit->facing, troop->footprints[unit->formation].width,
                 troop->footprints[unit->formation].depth};
}

/* A quick way to pass over most units: true only if this one cannot touch a box that moves straight to `to`. */
static inline bool is_well_clear(const Settings *rules, const Unit *unit, Box box, Offset to)
{
    int reach = box_radius(box) + rules->largest_radius;
    return line_passes_wide(box.centre, to, point_offset(unit->at), (Offset){reach, reach});
}

/* Every distance between units is from edge to edge. */
static inline int gap_between(const Settings *rules, const Unit *a, const Unit *b)
{
    return box_gap(box_of(rules, a), box_of(rules, b));
}

static inline int bearing_between(const Unit *from, const Unit *to)
{
    return offset_bearing(point_offset(from->at), point_offset(to->at));
}

/* The way that a side faces from its base line. */
static inline int forward_of(const Settings *rules, int side)
{
    return bearing_wrap(90 * army_of(rules, side)->base + 180);
}

static inline const Feature *objective_of(const Settings *rules)
{
    return &rules->table.terrain.at[rules->objective];
}

static inline const Ground *ground_of(const Settings *rules, const Feature *feature)
{
    return &rules->grounds.at[feature->ground];
}

static inline int rally_card(const Settings *rules)
{
    return SIDES * rules->cards.count;
}
