/* What passes between a campaign and the rules that fight its battles. Neither knows the other: the campaign stops at a
 * Battle, and is given a BattleReport as one ordinary order. A side has the same number in both. */
#pragma once

#include "board/grid.h"
#include "kernel/order.h"
#include "kernel/sheet.h"

/* A scenario inside a campaign's settings, whose rule set has a BattlePart. Its troop types and
 * kinds of ground are the ones that a Battle counts by. */
typedef struct {
    const struct RuleSet *rules; /* null if the campaign names none */
    const Settings *settings;
    const struct Scenario *scenario; /* for the layers above the rules */
} BattleRules;

enum { MOST_BATTLE_FEATURES = 12 };

typedef struct {
    int men;                         /* 0 where the campaign does not count them */
    int units;                       /* suggested for a table */
    const char *notes;               /* whatever else the player should allow for */
    const char *commander;           /* may be null */
    LIST(int8_t, MOST_UNITS) troops; /* the troop type of each unit */
    int defences;                    /* stakes, pavises or the like, to be put out before the battle */
} BattleForce;

/* So many patches of one kind of ground, for the dice to place. */
typedef struct {
    int ground, count, size;
} BattleFeature;

typedef struct {
    const char *place;
    Cell cell;
    const char *terrain; /* in words */
    LIST(BattleFeature, MOST_BATTLE_FEATURES) features;
    int crossings; /* if a river runs between the armies, its bridges and fords; else 0 */
    int defender;
    BattleForce forces[SIDES];
} Battle;

typedef enum { FATE_UNHURT, FATE_INJURED, FATE_SLAIN } Fate;

typedef struct {
    int winner; /* NO_SIDE for a draw */
    bool major;
    int units_lost[SIDES];
    Fate commanders[SIDES];
} BattleReport;

/* The part of the contract that only a campaign has. Each hook but `rules` is for a pending battle. */
typedef struct {
    void (*battle)(const Settings *settings, const State *state, Arena *arena, Battle *battle);
    /* The rules that can fight it. */
    BattleRules (*rules)(const Settings *settings);
    /* The order that gives the campaign their result. */
    Order (*result)(const Settings *settings, const State *state, const BattleReport *report);
    /* Who won the battle that an order has just settled, or NO_SIDE. */
    int (*victor)(const Settings *settings, Order order, const State *after);
    /* Puts a player's own choice of troops into a copy of the position, which is only shown. Null if the campaign's
     * scene does not tell of them. */
    void (*show_troops)(State *state, const Battle *battle);
} CampaignPart;

/* The part that is for rules which can fight a campaign's battles. */
typedef struct {
    /* What a Battle's numbers mean; null past the last. */
    const Name *(*troop_type)(const Settings *settings, int index);
    const Name *(*ground_kind)(const Settings *settings, int index);
    /* The largest army that it can put on the table. */
    int (*most_units)(const Settings *settings);
    /* In place of set_up. The terrain is diced, and the armies deploy, in the first steps. */
    void (*stage)(const Settings *settings, const Battle *battle, State *state);
    /* For the briefing of a real table: the order of deployment, and what counts as victory. May be null. */
    void (*brief)(const Settings *settings, Sheet *sheet);
    /* Once it is over. */
    BattleReport (*report)(const Settings *settings, const State *state);
} BattlePart;

static inline int battle_units_of(const BattleForce *force, int troop_type)
{
    int units = 0;
    for (int i = 0; i < force->troops.count; i++)
        units += force->troops.at[i] == troop_type;
    return units;
}
