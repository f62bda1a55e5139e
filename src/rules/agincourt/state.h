/* The settings and the position of a march, and the small questions that every chapter asks of them. */
#pragma once

#include "board/hex.h"
#include "kernel/ruleset.h"
#include "wargame/fields.h"
#include "wargame/items.h"

enum { ENGLISH, FRENCH };

enum {
    MOST_DAYS = 365,
    MOST_DIVISIONS = 99,
    MOST_TRAIL = 10,
    MOST_RIVERS = 40,
    MOST_RIVER_EDGES = 200,
    MOST_ENTRIES = 21, /* in a list of numbers, or down a table */
    MOST_COLUMNS = 12, /* across the action table */
    NO_RIVER = FIELD_WORD,
    RETREAT_DESTROYED = FIELD_WORD,
};

typedef enum { OPEN, SEA, HILLS } Terrain;
typedef enum { CODE_ATTACK, CODE_CLOSE_IN, CODE_BLOCK, CODE_HOLD, CODE_RETIRE, CODES } Code;
typedef enum { ENDING_NONE, ENDING_ARRIVED, ENDING_DESTROYED, ENDING_SURRENDERED } Ending;

typedef LIST(int16_t, MOST_ENTRIES) Numbers;

typedef LIST(int8_t, MOST_UNITS) TroopList;
typedef LIST(BattleFeature, MOST_BATTLE_FEATURES / 2) Features; /* a town adds to the country round it */

typedef struct {
    LIST(int8_t, MOST_COLUMNS) codes;
} ActionRow;

typedef struct {
    Name name;
    LIST(Edge, MOST_RIVER_EDGES) edges;
} River;

typedef LIST(Hex, 2 * MOST_RIVER_EDGES) Bank;

typedef struct {
    const Hex *at;
    int count;
} Hexes;

/* What is worked out about each hex before play. */
typedef struct {
    const char *name; /* of its town or place, or else its number */
    bool named, town;
    const int16_t *distances; /* over land, to every hex; null if the goal cannot be reached from here */
    int8_t rivers[HEX_SIDES]; /* the river across each of its exits, or NO_RIVER */
    int8_t next_river;        /* the one to block when the English are here, or NO_RIVER */
    Hex direct_road;          /* the exit that is nearest the goal */
    Hexes posts;              /* where to block it from: on its far bank and within reach, in order of number */
    int16_t to_far_bank;      /* the distance to the nearest of those */
    Hexes refuges;            /* the two nearest towns that are open to the French, and any others as near */
    /* Its rank by the last two keys of the French tie-break; all ones if they may not enter it. */
    uint64_t last_keys;
    /* Its exits, made up to six with the goal, which the French never enter; and their last keys. */
    Hex french_exits[HEX_SIDES];
    uint64_t exit_keys[HEX_SIDES];
} HexFacts;

/* settings.c says what each of these means. */
struct Settings {
    Name english_name, french_name, leader;
    Grid map;
    Places towns, places;
    LIST(River, MOST_RIVERS) rivers;
    Hex english, goal;
    LIST(Hex, MOST_UNITS) french;

    int days, week_length;

    Numbers supply;
    int hills_need, river_need, defended_river_need;
    Throw supply_die, hills_die, river_die;

    Numbers urgency, sally_need, allowance;
    LIST(ActionRow, MOST_ENTRIES) action_table;
    LIST(int8_t, MOST_RIVERS) blocked_rivers;
    int blocking_reach;
    Throw sally_die, action_die, distance_die;

    Throw english_dice, french_dice, retreat_die;
    int division_bonus, week_penalty;
    Numbers french_losses, french_retreat, english_retreat;
    int retreat_need, trail_length;
    int men_per_counter, units_per_counter;

    BattleRules battle;
    Numbers english_units, french_units;
    TroopList english_troops, french_troops;
    Features open_ground, hill_ground, town_ground;
    int crossings, light_losses;

    /* From map.c, indexed by hex. */
    const HexFacts *hexes;
    const HexExits *exits;
    /* The weekly lists, by day. */
    int16_t supply_on[MOST_DAYS + 1], urgency_on[MOST_DAYS + 1];
    /* The action table, with its last column repeated for any number of divisions. */
    int8_t action_codes[MOST_ENTRIES][MOST_DIVISIONS + 1];

    const struct Outlook *outlook; /* outlook.h */
};

/* The hexes that a counter last marched out of, newest first. */
typedef LIST(Hex, MOST_TRAIL) Trail;

typedef struct {
    Hex hex;
    Trail trail;
} Army;

/* All the French in one hex. */
typedef struct {
    Hex hex;
    int16_t divisions;
    Trail trail;
    int8_t id;
    bool acted;
} Force;

struct State {
    int16_t day;
    int8_t turn;
    int8_t attacker; /* in the pending battle, or NO_SIDE */
    int8_t across;   /* the river that it crossed to attack, or NO_RIVER */
    int8_t victor;   /* of the last battle, or NO_SIDE */
    int8_t ending;
    bool resting;  /* the English must hold on their next day */
    int8_t joined; /* the piece that the last step has merged into another, or 0; it is not saved */
    int16_t battles, french_lost;
    Army english;
    LIST(Force, MOST_UNITS) french;
};

/* Time and tables */

static inline int week_of(const Settings *rules, const State *state)
{
    return (state->day - 1) / rules->week_length + 1;
}

/* Lists count from 1, and their ends repeat. */
static inline int entry(const Numbers *list, int number)
{
    return list->at[clamp(number, 1, list->count) - 1];
}

static inline int urgency(const Settings *rules, const State *state)
{
    return rules->urgency_on[state->day];
}

static inline Code action_code(const Settings *rules, int total, int divisions)
{
    return rules->action_codes[clamp(total, 1, rules->action_table.count) - 1][divisions];
}

/* Results run from minus this to plus this. */
static inline int best_result(const Settings *rules)
{
    return rules->french_losses.count / 2;
}

/* The map */

static inline const char *name_of(const Settings *rules, Hex hex)
{
    return rules->hexes[hex].name;
}

static inline int distance(const Settings *rules, Hex from, Hex to)
{
    return rules->hexes[from].distances[to];
}

static inline int river_between(const Settings *rules, Hex from, Hex to)
{
    const HexFacts *facts = &rules->hexes[from];
    int river = NO_RIVER;
#pragma GCC unroll 6
    for (int i = 0; i < HEX_SIDES; i++) /* at most one exit matches, and there is NO_RIVER beyond the last */
        river += (rules->exits[from].at[i] == to) * (facts->rivers[i] - NO_RIVER);
    return river;
}

static inline const char *river_name(const Settings *rules, int river)
{
    return rules->rivers.at[river].name.text;
}

static inline bool french_may_enter(const Settings *rules, Hex hex)
{
    return hex != rules->english && hex != rules->goal;
}

/* Choosing a hex: offer each candidate with three keys. The lowest first key wins, then the lowest second, then the
 * lowest third, then the lowest hex number. The keys are packed into one number, so they must lie from 0 to 65535. */

typedef struct {
    uint64_t rank;
} Best;

#define NO_BEST ((Best){UINT64_MAX})

static inline uint64_t best_rank(Hex hex, int first, int second, int third)
{
    return (uint64_t)first << 48 | (uint64_t)second << 32 | (uint64_t)third << 16 | (uint64_t)hex;
}

static inline void best_offer_rank(Best *best, uint64_t rank)
{
    best->rank = rank < best->rank ? rank : best->rank;
}

static inline void best_offer(Best *best, Hex hex, int first, int second, int third)
{
    best_offer_rank(best, best_rank(hex, first, second, third));
}

/* Or this into a rank to rule it out. Which hex is best cannot be foreseen, so choosing one is quicker with no branch.
 */
static inline uint64_t best_never_if(bool ruled_out)
{
    return -(uint64_t)ruled_out;
}

/* NO_CELL if none was offered. */
static inline Hex best_hex(Best best)
{
    return best.rank == UINT64_MAX ? NO_CELL : (Hex)(best.rank & 0xffff);
}

/* Counters */

enum { ENGLISH_PIECE = 1 };

static inline int piece_of(const Force *force)
{
    return ENGLISH_PIECE + force->id;
}

/* Null if there are no French in the hex. Like strchr, it leaves `const` to the caller. */
static inline Force *force_at(const State *state, Hex hex)
{
    for (int i = 0; i < state->french.count; i++)
        if (state->french.at[i].hex == hex)
            return (Force *)&state->french.at[i];
    return NULL;
}

/* Quicker than force_at, whose loop ends at a point that the processor cannot foresee. */
static inline int count_forces_at(const State *state, Hex hex)
{
    int found = 0;
    EACH (const Force, force, state->french)
        found += force->hex == hex;
    return found;
}

static inline bool all_have_acted(const State *state)
{
    EACH (const Force, force, state->french)
        if (!force->acted)
            return false;
    return true;
}

static inline void trail_add(const Settings *rules, Trail *trail, Hex left)
{
    trail->count = lesser(trail->count + 1, rules->trail_length);
    memmove(&trail->at[1], &trail->at[0], sizeof trail->at - sizeof *trail->at);
    trail->at[0] = left;
}
