/* What a scenario says of a campaign, and what is worked out from that before play. settings.c says what each member
 * means. Wherever an element can be is a Square, on a map of hexes or of places too. */
#pragma once

#include "board/tiling.h"
#include "kernel/ruleset.h"
#include "wargame/fields.h"
#include "wargame/general/repertoire.h"
#include "wargame/roster.h"
#include "wargame/staging/missions.h"
#include "wargame/terrain.h"

enum {
    MOST_TURNS = 200,
    MOST_LISTED_ELEMENTS = 10, /* of one side */
    MOST_DETACHMENTS = 2,
    MOST_PATROLS = 3,
    MOST_ELEMENTS = MOST_LISTED_ELEMENTS + MOST_DETACHMENTS + MOST_PATROLS,
    ALL_ELEMENTS = SIDES * MOST_ELEMENTS,
    MOST_IN_ELEMENT = 20,
    ALL_REGIMENTS = 120,
    MOST_TROOPS = 16,
    MOST_TROOP_TYPES = 64, /* in the rules for battles */
    MOST_COMMANDERS = 20,
    ALL_COMMANDERS = SIDES * MOST_COMMANDERS,
    MOST_GOALS = 8,
    MOST_NAMED = 60,
    MOST_RIVERS = 12,
    MOST_RIVER_SIDES = 200,
    MOST_CROSSINGS = 20,
    MOST_ROADS = 120,
    LONGEST_ROAD = 6,
    MOST_LINKS = 8,
    MOST_DEFENCES = 20,
    NONE = FIELD_WORD, /* no element, place, river, commander or troop */
};

typedef enum { MAP_SQUARES, MAP_HEXES, MAP_PLACES } MapKind;
typedef enum { GOAL_LEAVE, GOAL_REACH, GOAL_BAR, GOAL_HOLD, GOAL_STOP, GOAL_WIN } GoalKind;
typedef enum { TIE_BAGGAGE, TIE_BATTLES, TIE_DRAW } Tie;
typedef enum { MUSTER_ASK, MUSTER_USUAL, MUSTER_DICE } Mustering;
typedef enum { CROSSING_NONE, CROSSING_BRIDGE, CROSSING_FORD, CROSSING_BOATS } Crossing;
typedef enum { GRADE_RAW, GRADE_TRAINED, GRADE_VETERAN } Grade;

/* How a battle has come about. The first that fits, and has a mission, is taken. */
typedef enum {
    CASE_STORM,
    CASE_SALLY,
    CASE_RELIEF,
    CASE_RIVER,
    CASE_AMBUSH,
    CASE_BRIDGEHEAD,
    CASE_REARGUARD,
    CASE_FLANK,
    CASE_SURPRISE,
    CASE_CONVOY,
    CASE_HEIGHTS,
    CASE_CROSSROADS,
    CASE_MEETING,
    CASE_PITCHED,
    CASES
} Case;

/* How a battle ends, as the order `result` has it: from the best for side 0 to the best for side 1. */
typedef enum { RESULT_MAJOR_0, RESULT_MINOR_0, RESULT_DRAW, RESULT_MINOR_1, RESULT_MAJOR_1, RESULTS } Result;

enum { FATES = FATE_SLAIN + 1 };

typedef struct {
    Name name;
    int8_t count, size;
    int ground; /* as the battle's rules number it */
} Feature;

typedef struct {
    TerrainKind kind;
    int8_t sign;
    bool impassable, helps;
    int16_t defence;
    LIST(Feature, MOST_BATTLE_FEATURES) features;
} Country;

typedef LIST(Edge, MOST_CROSSINGS) Crossings;

typedef struct {
    Name name;
    LIST(Edge, MOST_RIVER_SIDES) sides;
    Crossings bridges, fords;
} River;

typedef struct {
    int8_t kind, from, to, length;
    Name name;
} Road;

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

/* Its part in the army's usual mixture. */
static inline int troop_share(const Troop *troop)
{
    return troop->share == FIELD_WORD ? troop->pool : troop->share;
}

/* How strong its claim is to be the next unit, where the army has so many of it. */
static inline int troop_claim(const Troop *troop, int units)
{
    return 1000 * troop_share(troop) / (2 * units + 1);
}

/* A regiment as the scenario gives it. */
typedef struct {
    Name name;
    int8_t type, grade;
    int8_t element; /* worked out */
} Enlistment;

/* An element as the scenario gives it. */
typedef struct {
    Name name;
    Square square;
    int16_t enters;
    bool baggage;
    LIST(Enlistment, MOST_IN_ELEMENT) regiments;
} Detachment;

/* What a counter on the map may stand for: one of those, room for one that is split off, or a dummy. */
typedef struct {
    Name name;
    const Detachment *listed; /* null for the other two */
    bool patrol;
} Force;

typedef struct {
    Name name;
    int8_t character;
} Temper;

typedef struct {
    Name name;
    int8_t icon;
    int move_need, units, town_units, prowess;
    LIST(Troop, MOST_TROOPS) troops;
    LIST(Detachment, MOST_LISTED_ELEMENTS) elements;
    LIST(Name, MOST_COMMANDERS) commanders;
    LIST(Temper, MOST_COMMANDERS) characters;
    PlaceList holds, depots;
    LIST(Goal, MOST_GOALS) goals;
} Army;

/* One move out of a square, where the ground allows it. */
typedef struct {
    Square to;
    Square heading; /* what an order names: `to` or, on a map of places, the place at that end of the way */
    int8_t facing;  /* NONE on a map of places */
    int8_t river, crossing, road;
} Link;

/* What is worked out about each square before play. */
typedef struct {
    const char *name; /* of its place, or else its number */
    int8_t place;     /* or NONE */
    int8_t road;      /* that it is a halt on, or NONE */
    int8_t exit_for;  /* the side that leaves the map here, or NO_SIDE */
    bool land;        /* an element can stay here */
    int16_t node;     /* its number among those that somebody can be in */
    LIST(Link, MOST_LINKS) links;
    const int16_t *moves; /* to here from every square; null if nobody can be here */
} SquareFacts;

/* What a named place is to the two sides. */
typedef struct {
    bool fortress, depot, holdable;
    int16_t stake; /* the points that its changing hands makes, to both sides together */
} PlaceFacts;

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

    bool rosters, characters, map_fog, supply, missions;
    Throw war_die;
    struct Service {
        int worn, raw, veteran, trained_at, veteran_at, straggler_need, recovery_need, replacements_every, detachments;
    } service;
    int renown_at;
    struct Scouting {
        int range, need, fades, patrols;
    } scouting;
    struct Foraging {
        int range, carried, with_baggage, need;
    } foraging;
    struct Siege {
        int room, provisions, walls, breach;
    } siege;
    LIST(MissionPlan, MOST_MISSIONS) mission_plans;
    int8_t situations[CASES];

    int8_t board, style;
    Name picture;
    LIST(Country, MOST_TERRAIN_KINDS) terrain;
    Grid map;
    LIST(Place, MOST_NAMED) places;
    LIST(Road, MOST_ROADS) ways;
    LIST(River, MOST_RIVERS) rivers;
    PlaceList fortresses;
    LIST(Army, SIDES) armies;

    /* Worked out before play. */
    TerrainMap survey;
    const SquareFacts *squares;
    VECTOR(Square) nodes, towns;
    PlaceFacts place_facts[MOST_NAMED];
    const Roster *roster;
    int first_elements[SIDES + 1];
    LIST(Force, ALL_ELEMENTS) forces;
    LIST(Enlistment, ALL_REGIMENTS) regiments; /* none without rosters */
    LIST(Name, ALL_COMMANDERS) commanders;     /* side 0's and then side 1's, each in order of seniority */
    int8_t tempers[ALL_COMMANDERS];            /* each one's character, or NONE to have it diced */
    LIST(Name, ALL_ELEMENTS) tags;
    LIST(Name, RESULTS) results;
    LIST(Name, FATES) fates[SIDES];
    int16_t worths[MOST_TROOP_TYPES]; /* of a fresh unit of each type, where 100 is the usual */
    int usual_worths[SIDES];          /* ...and of one from each army's pool */
};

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
    return rules->first_elements[side];
}

static inline int side_of(const Settings *rules, int element)
{
    return element >= first_element(rules, 1);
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

static inline const char *regiment_name(const Settings *rules, int regiment)
{
    return rules->regiments.at[regiment].name.text;
}

static inline int regiment_side(const Settings *rules, int regiment)
{
    return side_of(rules, rules->regiments.at[regiment].element);
}

static inline bool campaign_has_attrition(const Settings *rules)
{
    return !rules->rosters && rules->attrition_every != FIELD_WORD && rules->attrition_units;
}

/* For a name that may be left out. */
static inline bool is_given(Name name)
{
    return name.text && strcmp(name.key, "none") != 0;
}

/* The map */

static inline Tiling tiling_of(const Settings *rules)
{
    return rules->board == MAP_HEXES ? TILING_HEXES : TILING_SQUARES;
}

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

static inline bool is_land(const Settings *rules, Square square)
{
    return rules->squares[square].land;
}

static inline bool is_fortress(const Settings *rules, Square square)
{
    return rules->squares[square].place != NONE && rules->place_facts[rules->squares[square].place].fortress;
}

/* By road, or SQUARE_UNREACHABLE. Somebody must be able to be at `to`. */
static inline int moves_between(const Settings *rules, Square from, Square to)
{
    return rules->squares[to].moves[from];
}

#define EACH_LINK(link, rules, square) EACH (const Link, link, (rules)->squares[square].links)

/* The move that leads to a square, or toward it; or null. */
static inline const Link *link_toward(const Settings *rules, Square from, Square to)
{
    EACH_LINK(link, rules, from)
    if (link->to == to || link->heading == to)
        return link;
    return NULL;
}

static inline bool link_is_open(const Settings *rules, const Link *link, int side)
{
    return is_land(rules, link->to) || rules->squares[link->to].exit_for == side;
}

/* `road` may be NONE. */
static inline bool is_pass(const Settings *rules, int road)
{
    return road != NONE && rules->ways.at[road].kind == WAY_PASS;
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
