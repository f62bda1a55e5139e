/* Fog of war, for any land battle. It lies over a rule set's own hooks, which go on treating a blind as they would any
 * unit, and steps in wherever something would come to light. docs/programmers/adding-a-rule-set.md walks through it.
 *
 * A rule set gives a FogKit in its BattleKit, passes its own hooks to DEFINE_FOG_HOOKS, and has FOG_HOOKS in its entry
 * in the contract. Beyond that it has only to leave blinds out of whatever it counts. */
#pragma once

#include "kernel/piece_kit.h"
#include "wargame/reserves.h"

enum { MOST_NEARBY = 160, LARGEST_STATE = 12 * 1024 };

typedef LIST(Spot, MOST_NEARBY) Nearby;

/* Distances are in cells, or in a table's own measure from centre to centre. */
typedef struct {
    int pace; /* about the room that a unit takes up */
    Spot (*spot_of)(const Muster *muster);
    Spot (*spot_of_unit)(const Unit *unit);
    bool (*has)(const Settings *settings, const State *state, Spot spot);
    int (*distance)(const Settings *settings, Spot a, Spot b);
    bool (*sees)(const Settings *settings, const State *state, Spot from, Spot to);
    bool (*is_objective)(const Settings *settings, const State *state, Spot spot);
    /* Whether the ground would do, other units aside. */
    bool (*can_stand)(const Settings *settings, const State *state, int type, Spot spot);
    /* The spots within so many paces, the nearest first. */
    void (*around)(const Settings *settings, const State *state, Spot centre, int paces, Nearby *spots);
    /* Puts a muster in the nearest room to a spot, within so many paces. The unit `ignored` is not in its way. */
    bool (*find_room)(const Settings *settings, const State *state, int ignored, Muster *muster, Spot spot, int paces);
    const char *(*place_text)(Arena *arena, Spot spot);
    const char *(*distance_text)(Arena *arena, const Settings *settings, int distance);
} FogBoard;

typedef enum {
    FOG_MUSTERING, /* dice have yet to choose the armies */
    FOG_DEPLOYING,
    FOG_BUSY,    /* in the middle of an attack or the like, so no unit may come or go */
    FOG_BETWEEN, /* units may come and go */
    FOG_ORDERS,  /* ...and whoever decides is giving orders in their own turn */
} FogMoment;

/* An attack. Either may be NO_UNIT. */
typedef struct {
    int unit, target;
} Parties;

#define NO_PARTIES ((Parties){NO_UNIT, NO_UNIT})

/* The rule set's hooks, as they are without fog. */
typedef struct {
    void (*set_up)(const Settings *settings, State *state);
    int (*pending)(const Settings *settings, const State *state);
    int (*list_orders)(const Settings *settings, const State *state, Order *orders);
    bool (*check_order)(const Settings *settings, const State *state, Order order, Error *error);
    int (*apply)(const Settings *settings, State *state, Order order, Dice *dice, Log *log);
    bool (*describe)(const Settings *settings, const State *before, Order order, const State *after, Text *text);
    Order (*drill)(const Settings *settings, const State *state, Random *random, Text *reason);
    void (*scene)(const Settings *settings, const State *state, Scene *scene);
    void (*sheet)(const Settings *settings, Sheet *sheet);
} PlainHooks;

typedef struct FogKit {
    const PlainHooks *plain;
    const FogBoard *board;
    const RuleSet *(*rules)(const Settings *settings);
    size_t reserves; /* where the State has them */
    Entrance *enter;
    int (*turns)(const Settings *settings);
    /* Where turns are long: a count that goes up whenever blinds may be thrown for again, its name, and how many throws
     * a reserve has in a turn. Otherwise null and 0. */
    int (*round)(const Settings *settings, const State *state);
    const char *each_round;
    int reserve_throws;

    FogMoment (*moment)(const Settings *settings, const State *state);
    bool (*in_cover)(const Settings *settings, const State *state, Spot spot);
    /* PieceKit.intent, as it is without fog. */
    Intent (*intent)(const Settings *settings, const State *state, Order order);
    /* Who would strike whom, by any order at all. Both are NO_UNIT if it is no attack. */
    Parties (*parties)(const Settings *settings, const State *state, Order order);
    /* Where a legal move ends; 0 if that is not known. */
    Spot (*destination)(const Settings *settings, const State *state, Order order);

    /* A unit as a scenario would list it where it stands. */
    Muster (*muster_of)(const Settings *settings, const Unit *unit);
    /* Makes the rest of a muster suit its type. May be null. */
    void (*suit)(const Settings *settings, Muster *muster, bool blind);
    /* Gives a fresh unit all that its blind had: whether it has acted, and its part in whatever is under way. The blind
     * is null for a unit that comes out of ambush. */
    void (*succeed)(const Settings *settings, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log);
    /* Draws the consequences of units having come and gone. Once the battle is over, none changes its result. */
    void (*take_stock)(const Settings *settings, State *state, Log *log);
} FogKit;

/* grid.c: for a battle on squares or hexes. */
extern const FogBoard fog_grid;
int fog_grid_turns(const Settings *settings);
/* FogKit.muster_of, for a unit that has only its type and its square. */
Muster fog_grid_muster(const Settings *settings, const Unit *unit);

#define FOG_GRID_HOOKS \
    .board = &fog_grid, .reserves = offsetof(Progress, reserves), .enter = turns_find_entry, .turns = fog_grid_turns

/* blinds.c: hides the armies that have just been set up or staged. */
void fog_fall(const Settings *settings, State *state);

/* dealing.c: RuleSet.conceal, and the fog's part of RuleSet.forget. */
bool fog_conceal(const Settings *settings, State *state, int side, bool automatic, Random *random);
void fog_forget(const Settings *settings, State *state, int side);

enum { DUMMY = NO_UNIT, UNKNOWN = -2 }; /* what is under a blind: these, or a unit's id */

/* revealing.c. Returns the id of the unit that has taken the blind's place, or DUMMY. `why` is for the log, to follow
 * the name: "is spotted". It does not take stock. */
int fog_reveal(const Settings *settings, State *state, int blind, const char *why, Dice *dice, Log *log);

/* hiding.c */
/* A unit's id, DUMMY or UNKNOWN. */
int fog_under(const Settings *settings, const State *state, int blind);
/* Adds the units that are under blinds or in ambush. */
void fog_census(const Settings *settings, const State *state, Census *census);
bool fog_is_on_the_march(const Settings *settings, const State *state, int id);
/* Gives a copy of a reserve its secret arrival. False if it is hidden in some other way, and is not to come on. */
bool fog_releases(const Settings *settings, const State *state, Reserve *reserve);

/* orders.c, drill.c, scene.c and words.c: the hooks. Those that FOG_HOOKS names serve without fog too. */
int fog_pending(const Settings *settings, const State *state);
int fog_list_orders(const Settings *settings, const State *state, Order *orders);
bool fog_check_order(const Settings *settings, const State *state, Order order, Error *error);
int fog_apply(const Settings *settings, State *state, Order order, Dice *dice, Log *log);
Intent fog_intent(const Settings *settings, const State *state, Order order);
bool fog_describe(const Settings *settings, const State *before, Order order, const State *after, Text *text);
Order fog_drill(const Settings *settings, const State *state, Random *random, Text *reason);
void fog_scene(const Settings *settings, const State *state, Scene *scene);
void fog_sheet(const Settings *settings, Sheet *sheet);

/* `plain` is a PlainHooks that is defined above it in the same file, so that without fog each hook costs one test. */
#define DEFINE_FOG_HOOKS(plain) \
    _Static_assert(sizeof(State) <= LARGEST_STATE, "the fog tries orders on a copy"); \
    static void fogged_set_up(const Settings *settings, State *state) \
    { \
        (plain).set_up(settings, state); \
        fog_fall(settings, state); \
    } \
    static int fogged_pending(const Settings *settings, const State *state) \
    { \
        return fog_is_on(settings) ? fog_pending(settings, state) : (plain).pending(settings, state); \
    } \
    static int fogged_list_orders(const Settings *settings, const State *state, Order *orders) \
    { \
        return fog_is_on(settings) ? fog_list_orders(settings, state, orders) \
                                   : (plain).list_orders(settings, state, orders); \
    } \
    static int fogged_apply(const Settings *settings, State *state, Order order, Dice *dice, Log *log) \
    { \
        return fog_is_on(settings) ? fog_apply(settings, state, order, dice, log) \
                                   : (plain).apply(settings, state, order, dice, log); \
    } \
    static Order fogged_drill(const Settings *settings, const State *state, Random *random, Text *reason) \
    { \
        return fog_is_on(settings) ? fog_drill(settings, state, random, reason) \
                                   : (plain).drill(settings, state, random, reason); \
    }

#define FOG_HOOKS \
    .set_up = fogged_set_up, .pending = fogged_pending, .list_orders = fogged_list_orders, \
    .check_order = fog_check_order, .apply = fogged_apply, .drill = fogged_drill, .describe = fog_describe, \
    .scene = fog_scene, .sheet = fog_sheet, .has_fog = fog_is_on, .conceal = fog_conceal
