/* The position of a campaign, and the small questions that every chapter asks of it. position.c says what each member
 * means. */
#pragma once

#include "rules/campaign/settings.h"

enum { MOST_ROUTE = 60, MOST_BATTLEFIELDS = 99, MOST_HONOURS = 4, MOST_COUNTED = 100 /* turns, or experience */ };

typedef enum { STATUS_MARCHING, STATUS_AWAITED, STATUS_LEFT, STATUS_STOPPED, STATUS_UNFORMED } Status;
typedef enum { PHASE_THROW, PHASE_MOVE, PHASE_BATTLES, PHASE_MUSTER, PHASE_FIGHT, PHASE_RETREAT } Phase;
typedef enum { ENDING_NONE, ENDING_GOAL, ENDING_SETTLED, ENDING_TIME } Ending;
typedef enum { CONDITION_FIT, CONDITION_WORN, CONDITION_LOST } Condition;

/* All that the enemy cannot see of a counter that it has not scouted, but for its regiments. */
#define CONTENTS_MEMBERS \
    int8_t force, units_lost, reported_lost, commander, injured, hunger; \
    bool baggage;

typedef struct {
    CONTENTS_MEMBERS
} Contents;

/* A counter on the map. Its tag stays with it, though in fog what it stands for may pass to another. */
typedef struct {
    Square square;
    union {
        Contents contents;
        struct {
            CONTENTS_MEMBERS
        };
    };
    int8_t status, beaten, crossed, besieged, still, muddle;
    int16_t scouted;
    bool ready, moved, attacking, fought, dug_in, unseen, unknown;
    LIST(Square, MOST_ROUTE) route;
} Element;

typedef struct {
    int8_t element, condition, reported, experience, harm;
    LIST(Square, MOST_HONOURS) honours;
} Regiment;

typedef struct {
    int8_t character, renown;
} Commander;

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
    int8_t phase, side, ending, longest_lull;
    Square field;
    bool routed;
    int16_t battles, attrition, since_attrition;
    LIST(Element, ALL_ELEMENTS) elements; /* side 0's and then side 1's, in the order of the settings' forces */
    LIST(int8_t, ALL_ELEMENTS) resting;
    LIST(Standing, SIDES) armies;
    LIST(int8_t, ALL_COMMANDERS) slain;
    LIST(Commander, ALL_COMMANDERS) commanders; /* empty until they have characters */
    LIST(Regiment, ALL_REGIMENTS) regiments;
    LIST(Battlefield, MOST_BATTLEFIELDS) battlefields;
};

static inline int force_index(const State *state, int element)
{
    int force = state->elements.at[element].force;
    return force == NONE ? element : force;
}

static inline const Force *force_of(const Settings *rules, const State *state, int element)
{
    return &rules->forces.at[force_index(state, element)];
}

static inline bool is_patrol(const Settings *rules, const State *state, int element)
{
    return force_of(rules, state, element)->patrol;
}

/* Whether the enemy has yet to scout it, or has lost sight of it. */
static inline bool is_veiled(const State *state, int element)
{
    return state->elements.at[element].muddle != 0;
}

/* A force keeps its number, whichever counter stands for it. NONE has no piece. */
static inline int piece_of(const State *state, int element)
{
    return element == NONE ? 0 : force_index(state, element) + 1;
}

/* For an event that both sides are told of. */
static inline int piece_in_view(const State *state, int element)
{
    return element == NONE || is_veiled(state, element) ? 0 : piece_of(state, element);
}

/* Some elements, a bit for each. */
typedef unsigned Group;

/* Empty for NONE. */
static inline Group group_of(int element)
{
    return (Group)(element >= 0) << (element & 31);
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

/* Those of a group that are no dummies. */
static inline Group group_real(const Settings *rules, const State *state, Group group)
{
    EACH_ELEMENT (i, rules->map_fog ? group : 0)
        group &= is_patrol(rules, state, i) ? ~group_of(i) : ~0U;
    return group;
}

/* On the map, or still to come. */
static inline Group group_in_play(const Settings *rules, const State *state, int side)
{
    return group_real(rules, state, group_on_map(rules, state, side)) |
           group_with_status(rules, state, side, STATUS_AWAITED);
}

static inline Group group_at(const Settings *rules, const State *state, int side, Square square)
{
    Group group = 0;
    for (int i = first_element(rules, side); i < first_element(rules, side + 1); i++)
        if (state->elements.at[i].square == square && state->elements.at[i].status == STATUS_MARCHING)
            group |= group_of(i);
    return group;
}

static inline Group group_both_at(const Settings *rules, const State *state, Square square)
{
    return group_at(rules, state, 0, square) | group_at(rules, state, 1, square);
}

/* Those of a group that have baggage. */
static inline Group group_baggage(const State *state, Group group)
{
    Group laden = 0;
    EACH_ELEMENT (i, group)
        laden |= state->elements.at[i].baggage ? group_of(i) : 0;
    return laden;
}

/* Those of a group that are shut up in a fortress. */
static inline Group group_besieged(const State *state, Group group)
{
    Group inside = 0;
    EACH_ELEMENT (i, group)
        inside |= state->elements.at[i].besieged ? group_of(i) : 0;
    return inside;
}

static inline bool is_contested(const Settings *rules, const State *state, Square square)
{
    return group_at(rules, state, 0, square) && group_at(rules, state, 1, square);
}

/* Whether a regiment is with one of a group, and not lost. */
static inline bool serves_in(const Regiment *regiment, Group group)
{
    return regiment->condition != CONDITION_LOST && group >> regiment->element & 1;
}

static inline Grade grade_of(const Settings *rules, const Regiment *regiment)
{
    return regiment->experience >= rules->service.veteran_at   ? GRADE_VETERAN
           : regiment->experience >= rules->service.trained_at ? GRADE_TRAINED
                                                               : GRADE_RAW;
}

/* The square that it last left, or NO_CELL. */
static inline Square came_from(const Element *element)
{
    return element->route.count > 0 ? element->route.at[element->route.count - 1] : NO_CELL;
}
