/* What the fog's own files offer each other. */
#pragma once

#include "wargame/fog/fog.h"
#include "wargame/secrets.h"

enum {
    HIDING_PACES = 3,        /* how far an ambush may be from where the scenario has it */
    MOST_HIDING_PLACES = 30, /* a bit each */
    OUT_OF_REACH = INT32_MAX / 2,
};

/* Room for a copy of a position. */
typedef struct {
    _Alignas(max_align_t) char bytes[LARGEST_STATE];
} Spare;

static inline const FogKit *fog_kit(const Settings *settings)
{
    return kit_of(settings)->fog;
}

static inline const FogBoard *board_of(const Settings *settings)
{
    return fog_kit(settings)->board;
}

static inline const Spotting *spotting_of(const Settings *settings)
{
    return &armies_of(settings)->spotting;
}

/* Like strchr, these leave `const` to the caller. */
static inline Fog *fog_of(const Settings *settings, const State *state)
{
    return &secrets_of(settings, state)->fog;
}

static inline Reserves *reserves_of(const Settings *settings, const State *state)
{
    return (Reserves *)((char *)state + fog_kit(settings)->reserves);
}

static inline Unit *unit_numbered(const Settings *settings, const State *state, int id)
{
    return units_find(units_of(settings, state), id);
}

static inline State *spare_copy(const Settings *settings, const State *state, Spare *spare)
{
    return memcpy(spare->bytes, state, fog_kit(settings)->rules(settings)->state_size);
}

static inline int fog_turn(const Settings *settings, const State *state)
{
    return fog_kit(settings)->rules(settings)->turn(settings, state);
}

/* One of the fog's own verbs, or below 0 for any other. */
static inline int fog_verb_of(const Settings *settings, Order order)
{
    return order.verb - kit_of(settings)->fog_verb;
}

static inline Order fog_order(const Settings *settings, int verb, int id)
{
    return (Order){kit_of(settings)->fog_verb + verb, {id}};
}

/* hiding.c: what is where */

typedef struct {
    int id;
    Spot spot;
} Sighting;

typedef LIST(Sighting, MOST_UNITS) Sightings;

/* 0 off the table. */
Spot fog_spot(const Settings *settings, const Unit *unit);
/* A side's units and blinds on the table. */
void fog_survey(const Settings *settings, const State *state, int side, Sightings *sightings);
/* The nearest of them to a spot, and how far off it is. Null and OUT_OF_REACH if there are none. */
const Sighting *fog_nearest(const Settings *settings, const Sightings *sightings, Spot spot, int *distance);
int fog_gap(const Settings *settings, const Sightings *sightings, Spot spot);
/* The reserve that it speaks of, or null if that is no longer hidden. */
Reserve *fog_reserve(const Settings *settings, const State *state, const Hiding *hiding);
/* Null unless that unit is hidden. */
Hiding *fog_hiding(const Settings *settings, const State *state, int id);
/* Whether it is one of a side's, hidden in this way. */
bool fog_hides(const Settings *settings, const State *state, const Hiding *hiding, int side, Concealment how);
/* How the scenario lists a unit, or null. */
const Muster *fog_listed(const Settings *settings, int id);
/* Where a unit could lie in ambush, as both sides know. There may be nowhere. */
void fog_hiding_places(const Settings *settings, const State *state, const Hiding *hiding, Nearby *places);
/* Where it does; 0 if that is forgotten, or is nowhere. */
Spot fog_post(const Settings *settings, const State *state, const Hiding *hiding);

/* dealing.c */

/* Draws all that has been forgotten. */
void fog_deal(const Settings *settings, State *state, Dice *dice);
/* What is under one blind, drawn if need be. */
int fog_deal_blind(const Settings *settings, State *state, int blind, Dice *dice);

/* revealing.c. `why` is for the log, to follow the name: "is spotted". None of them takes stock. */

/* As fog_reveal, for one of the side's own, with no dice or words. */
int fog_suppose_revealed(const Settings *settings, State *state, int blind);
/* Brings a unit out of ambush, and takes nobody by surprise. False if there was no room for it. */
bool fog_uncover(const Settings *settings, State *state, int id, const char *why, Dice *dice, Log *log);
void fog_spring(const Settings *settings, State *state, int id, Dice *dice, Log *log);
/* Whom an ambush at a spot would surprise, or NO_UNIT. It may be a blind. */
int fog_victim(const Settings *settings, const State *state, int side, Spot post);

/* spotting.c: the fog's own steps */

/* What a spotting event has as its detail. */
typedef enum { SOUGHT_IN_OPEN, SOUGHT_IN_COVER, SOUGHT_AMBUSH } Sought;

bool fog_hides_anything(const Settings *settings, const State *state);
/* After any step: notes whether one of these is due. */
void fog_look_ahead(const Settings *settings, State *state);
void fog_step(const Settings *settings, State *state, Dice *dice, Log *log);

/* orders.c */

/* The same order, with one unit in place of another. */
Order fog_renamed(const Settings *settings, Order order, int from, int to);
/* The same order, with the blind in place of any hidden unit of the side that gives it. */
Order fog_by_blinds(const Settings *settings, const State *state, Order order);
/* The blind that would attack by an order, or NO_UNIT. */
int fog_attacking_blind(const Settings *settings, const State *state, Order order);
/* The attacks that the deciding side's blinds could make, as many as there is room for. Returns how many. */
int fog_list_hidden_attacks(const Settings *settings, const State *state, Order *orders, int room);
