/* The settings and the position of a campaign, and the small questions that every chapter asks of them. */
#pragma once

#include "board/square.h"
#include "kernel/ruleset.h"
#include "wargame/fields.h"
#include "wargame/roster.h"
#include "wargame/terrain.h"

enum {
    MOST_TURNS = 200,
    MOST_ELEMENTS = 10, /* of one side */
    ALL_ELEMENTS = SIDES * MOST_ELEMENTS,
    MOST_TROOPS = 16,
    MOST_COMMANDERS = 20,
    MOST_GOALS = 8,
    MOST_NAMED = 60,
    MOST_RIVERS = 12,
    MOST_RIVER_SIDES = 200,
    MOST_CROSSINGS = 20,
    MOST_ROUTE = 60,
    MOST_BATTLEFIELDS = 99,
    MOST_DEFENCES = 20,
    NONE = FIELD_WORD, /* no element, place, river, commander or troop */
};

typedef enum { GOAL_LEAVE, GOAL_REACH, GOAL_BAR, GOAL_HOLD, GOAL_STOP, GOAL_WIN } GoalKind;
typedef enum { TIE_BAGGAGE, TIE_BATTLES, TIE_DRAW } Tie;
typedef enum { MUSTER_ASK, MUSTER_USUAL, MUSTER_DICE } Mustering;
typedef enum { CROSSING_NONE, CROSSING_BRIDGE, CROSSING_FORD } Crossing;
typedef enum { STATUS_MARCHING, STATUS_AWAITED, STATUS_LEFT, STATUS_STOPPED } Status;
typedef enum { PHASE_THROW, PHASE_MOVE, PHASE_BATTLES, PHASE_MUSTER, PHASE_FIGHT, PHASE_RETREAT } Phase;
typedef enum { ENDING_NONE, ENDING_GOAL, ENDING_SETTLED, ENDING_TIME } Ending;

/* How a battle ends, as the order `result` has it: from the best for side 0 to the best for side 1. */
typedef enum { RESULT_MAJOR_0, RESULT_MINOR_0, RESULT_DRAW, RESULT_MINOR_1, RESULT_MAJOR_1, RESULTS } Result;

enum { FATES = FATE_SLAIN + 1 };

/* settings.c says what each member of these means. */

typedef struct {
    Name name;
    int8_t count, size;
    int ground; /* as the battle's rules number it */
} Feature;

typedef struct {
    TerrainKind kind;
    int8_t sign;
    bool impassable, helps;
    LIST(Feature, MOST_BATTLE_FEATURES) features;
} Country;

typedef LIST(Edge, MOST_CROSSINGS) Crossings;

typedef struct {
    Name name;
    LIST(Edge, MOST_RIVER_SIDES) sides;
    Crossings bridges, fords;
} River;

typedef LIST(int8_t, MOST_NAMED) PlaceList;

#define PLACES(Struct, member) \
    LIST_OF(Struct, member, ITEM(int8_t), REFERENCE_TO(places, "a place")), .noun = "places", .fallback = "[]"

typedef struct {
    Name name;
    int8_t kind;
    PlaceList places;
    int8_t points, baggage, major;
    bool ends;
} Goal;

static inline bool goal_has_places(const Goal *goal)
{
    return goal->kind != GOAL_STOP && goal->kind != GOAL_WIN;
}

typedef struct {
    Name name;
    int8_t pool, without_baggage, share;
    bool wastes, from_towns;
    int type; /* as the battle's rules number it */
} Troop;

/* An element as the scenario gives it. */
typedef struct {
    Name name;
    Square square;
    int16_t enters;
    bool baggage;
} Detachment;

typedef struct {
    Name name;
    int8_t icon;
    int move_need, units, town_units;
    LIST(Troop, MOST_TROOPS) troops;
    LIST(Detachment, MOST_ELEMENTS) elements;
    LIST(Name, MOST_COMMANDERS) commanders;
    PlaceList holds;
    LIST(Goal, MOST_GOALS) goals;
} Army;

/* What is worked out about each square before play. */
typedef struct {
    const char *name;                 /* of its place, or else its number */
    int8_t place;                     /* or NONE */
    int8_t exit_for;                  /* the side that leaves the map here, or NO_SIDE */
    int8_t rivers[COMPASS_POINTS];    /* along each of its sides, or NONE */
    int8_t crossings[COMPASS_POINTS]; /* ...and how that is crossed */
    const int16_t *moves;             /* to here from every square; null if nobody can be here */
} SquareFacts;

struct Settings {
    Name turn_name, baggage_name, defences_name;
    int turns;
    int8_t tie;

    Throw move_die;
    int leaderless, beaten_turns;

    int further_units, least_units, most_units, town_reach, attrition_every, attrition_units;
    int8_t mustering;

    BattleRules battle;
    int bridge_crossings, ford_crossings;
    Throw defences_die;
    bool victor_chooses, retreat_onward;
    int minor_defeat_costs, major_defeat_costs, recovery;

    LIST(Country, MOST_TERRAIN_KINDS) terrain;
    Grid map;
    LIST(Place, MOST_NAMED) places;
    LIST(River, MOST_RIVERS) rivers;
    LIST(Army, SIDES) armies;

    /* Worked out before play. */
    TerrainMap survey;
    const SquareFacts *squares;
    const Roster *roster;
    LIST(Name, SIDES *MOST_COMMANDERS) commanders; /* side 0's and then side 1's, each in order of seniority */
    LIST(Name, ALL_ELEMENTS) tags;
    LIST(Name, RESULTS) results;
    LIST(Name, FATES) fates[SIDES];
};

/* position.c says what each member of these means. */

typedef struct {
    Square square;
    int8_t status, units_lost, commander, injured, beaten, crossed;
    bool baggage, ready, attacking, fought, dug_in;
    LIST(Square, MOST_ROUTE) route;
} Element;

/* Each unit's troop type, as the battle's rules number them. */
typedef LIST(int8_t, MOST_UNITS) Units;

typedef struct {
    int16_t victories, major_victories, extra_points;
    PlaceList holds, reached;
    Units fielded;
    int8_t defences;
} Standing;

typedef struct {
    int16_t number, turn;
    Square square;
    int8_t result;
} Battlefield;

struct State {
    int16_t turn;
    int8_t phase, side, ending;
    Square field;
    bool routed;
    int16_t battles, attrition, since_attrition;
    LIST(Element, ALL_ELEMENTS) elements; /* side 0's and then side 1's, in the scenario's order */
    LIST(int8_t, ALL_ELEMENTS) resting;
    LIST(Standing, SIDES) armies;
    LIST(int8_t, SIDES *MOST_COMMANDERS) slain;
    LIST(Battlefield, MOST_BATTLEFIELDS) battlefields;
};

/* Sides and their elements */

static inline const Army *army_of(const Settings *rules, int side)
{
    return &rules->armies.at[side];
}

static inline const char *side_name(const Settings *rules, int side)
{
    return army_of(rules, side)->name.text;
}

/* A side's elements run from its first to the next side's first. */
static inline int first_element(const Settings *rules, int side)
{
    return (side > 0) * army_of(rules, 0)->elements.count + (side > 1) * army_of(rules, 1)->elements.count;
}

static inline int side_of(const Settings *rules, int element)
{
    return element >= first_element(rules, 1);
}

static inline const Detachment *detachment_of(const Settings *rules, int element)
{
    int side = side_of(rules, element);
    return &army_of(rules, side)->elements.at[element - first_element(rules, side)];
}

static inline int roster_id_of(const Settings *rules, int element)
{
    int side = side_of(rules, element);
    return roster_id(side, element - first_element(rules, side));
}

static inline const char *tag_of(const Settings *rules, int element)
{
    return rules->tags.at[element].text;
}

/* NONE has no piece. */
static inline int piece_of(int element)
{
    return element + 1;
}

/* Some elements, a bit for each. */
typedef unsigned Group;

static inline Group group_of(int element)
{
    return 1U << element;
}

static inline int group_size(Group group)
{
    return __builtin_popcount(group);
}

/* NONE if it is empty. */
static inline int group_first(Group group)
{
    return group ? __builtin_ctz(group) : NONE;
}

/* The group is worked out once. Each round takes the lowest bit off what is left of it. */
#define EACH_ELEMENT(i, group) \
    for (int i##_left = (int)(group), i; ((i) = group_first(i##_left)) != NONE; i##_left &= i##_left - 1)

static inline Group group_with_status(const Settings *rules, const State *state, int side, Status status)
{
    Group group = 0;
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++)
        group |= state->elements.at[i].status == (int)status ? group_of(i) : 0;
    return group;
}

static inline Group group_on_map(const Settings *rules, const State *state, int side)
{
    return group_with_status(rules, state, side, STATUS_MARCHING);
}

/* On the map, or still to come. */
static inline Group group_in_play(const Settings *rules, const State *state, int side)
{
    return group_on_map(rules, state, side) | group_with_status(rules, state, side, STATUS_AWAITED);
}

static inline Group group_at(const Settings *rules, const State *state, int side, Square square)
{
    Group group = 0;
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++)
        if (state->elements.at[i].square == square && state->elements.at[i].status == STATUS_MARCHING)
            group |= group_of(i);
    return group;
}

/* Those of a group that have baggage. */
static inline Group group_baggage(const State *state, Group group)
{
    Group laden = 0;
    EACH_ELEMENT (i, group)
        laden |= state->elements.at[i].baggage ? group_of(i) : 0;
    return laden;
}

static inline bool is_contested(const Settings *rules, const State *state, Square square)
{
    return group_at(rules, state, 0, square) && group_at(rules, state, 1, square);
}

/* The map */

static inline const char *name_of(const Settings *rules, Square square)
{
    return rules->squares[square].name;
}

static inline const Country *country_at(const Settings *rules, Square square)
{
    return &rules->terrain.at[rules->survey.kinds.at[square]];
}

static inline Square square_of(const Settings *rules, int place)
{
    return rules->places.at[place].cell;
}

/* Whether an element can stay in a square. */
static inline bool is_land(const Settings *rules, Square square)
{
    return !country_at(rules, square)->impassable && rules->squares[square].exit_for == NO_SIDE;
}

/* By road, or SQUARE_UNREACHABLE. Somebody must be able to be at `to`. */
static inline int moves_between(const Settings *rules, Square from, Square to)
{
    return rules->squares[to].moves[from];
}

/* Whether a river with no bridge or ford lies between two adjacent squares. */
static inline bool river_bars(const Settings *rules, Square from, Square to)
{
    Compass way = square_side_towards(from, to);
    return rules->squares[from].rivers[way] != NONE && rules->squares[from].crossings[way] == CROSSING_NONE;
}

static inline Crossing crossing_between(const Settings *rules, Square from, Square to)
{
    return rules->squares[from].crossings[square_side_towards(from, to)];
}

/* Where a step leads if the ground allows it to this side, or else NO_CELL. */
static inline Square step_from(const Settings *rules, int side, Square from, Compass way)
{
    Square to = square_across(&rules->map, from, way);
    if (to == NO_CELL || river_bars(rules, from, to))
        return NO_CELL;
    return is_land(rules, to) || rules->squares[to].exit_for == side ? to : NO_CELL;
}

static inline bool places_have(const PlaceList *places, int place)
{
    for (int i = 0; i < places->count; i++)
        if (places->at[i] == place)
            return true;
    return false;
}

/* Results */

/* NO_SIDE for a draw. */
static inline int result_winner(Result result)
{
    return result == RESULT_DRAW ? NO_SIDE : result > RESULT_DRAW;
}

static inline bool result_is_major(Result result)
{
    return result == RESULT_MAJOR_0 || result == RESULT_MAJOR_1;
}
