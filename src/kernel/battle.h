/* What passes between a campaign and the rules that fight its battles. Neither knows the other: the campaign stops at a
 * Battle, and is given a BattleReport as one ordinary order. A side has the same number in both. */
#pragma once

#include "base/random.h"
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
    int8_t type;
    int8_t worn;   /* the percentage of its strength that it starts without */
    int8_t grade;  /* from 1 for raw troops to 3 for veterans; 0 where the campaign does not say */
    int8_t number; /* the campaign's own for it, from 1; 0 if it has none */
    bool apart;    /* it is with a part of the army that stands or comes by itself, such as a garrison */
    Name name;     /* with null text if it has none */
} BattleUnit;

typedef struct {
    int men;               /* 0 where the campaign does not count them */
    int units;             /* suggested for a table */
    const char *notes;     /* whatever else the player should allow for */
    const char *commander; /* may be null */
    LIST(BattleUnit, MOST_UNITS) troops;
    Name leader;           /* his own name, with null text for a deputy */
    const Name *character; /* his, which is one of those in the rules for battles; null to have it diced */
    int defences;          /* stakes, pavises or the like, to be put out before the battle */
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
    /* wargame/staging/missions.h. It gives the battle objectives, and posts the armies. With none, they deploy. */
    const struct MissionPlan *mission;
    bool waylaid;  /* the defender has the mission's attacking part, as in an ambush */
    uint64_t seed; /* for a mission's table; the layers above the rules give it */
} Battle;

typedef enum { FATE_UNHURT, FATE_INJURED, FATE_SLAIN } Fate;
/* A mauled unit has half its strength left, or less. */
typedef enum { HARM_NONE, HARM_MAULED, HARM_DESTROYED } Harm;

typedef struct {
    int winner; /* NO_SIDE for a draw */
    bool major;
    int units_lost[SIDES];
    Fate commanders[SIDES];
    int8_t harms[SIDES][MOST_UNITS]; /* to each of the Battle's troops; players/battle.h fills these in */
} BattleReport;

/* One who is followed through a campaign. The lines of the story come with events: see Telling. */
typedef struct {
    const char *name;
    int side;
    bool person;
    const char *standing; /* "Horse, veteran, with the Oxford Army (R1)" */
} RollEntry;

typedef VECTOR(RollEntry) NominalRoll;

/* The part of the contract that only a campaign has. Each hook but `rules` and `roll` is for a pending battle. */
typedef struct {
    void (*battle)(const Settings *settings, const State *state, Arena *arena, Battle *battle);
    /* The rules that can fight it. */
    BattleRules (*rules)(const Settings *settings);
    /* The order that gives the campaign their result. It first notes in the position whatever a player would have
     * entered before it, such as each unit's losses, in place of any that they have. */
    Order (*result)(const Settings *settings, State *state, const Battle *battle, const BattleReport *report);
    /* The same for a result that is only thrown for, at the odds that the armies and the ground suggest. May be null.
     */
    Order (*estimate)(const Settings *settings, State *state, Random *random);
    /* Who won the battle that an order has just settled, or NO_SIDE. */
    int (*victor)(const Settings *settings, Order order, const State *after);
    /* Puts a player's own choice of troops into a copy of the position, which is only shown. Null if the campaign's
     * scene does not tell of them. */
    void (*show_troops)(State *state, const Battle *battle);
    /* At any time: the regiments and commanders that have a story. May be null. */
    void (*roll)(const Settings *settings, const State *state, Arena *arena, NominalRoll *roll);
} CampaignPart;

/* The part that is for rules which can fight a campaign's battles. */
typedef struct {
    /* What a Battle's numbers mean; null past the last. */
    const Name *(*troop_type)(const Settings *settings, int index);
    const Name *(*ground_kind)(const Settings *settings, int index);
    /* The largest army that it can put on the table. */
    int (*most_units)(const Settings *settings);
    /* What a fresh unit of a type is worth in a fight, on any scale, and at least 1. */
    int (*worth)(const Settings *settings, int type);
    /* Gives a plain copy of prepared settings the battle's armies and table, in place of the scenario's own. It leaves
     * them prepared, and such as a file could give. They point into the first settings and the Battle. */
    void (*fit)(Settings *settings, const Battle *battle, Arena *arena);
    /* For the briefing of a real table: the order of deployment, and what counts as victory. May be null. */
    void (*brief)(const Settings *settings, Sheet *sheet);
    /* Once it is over. */
    BattleReport (*report)(const Settings *settings, const State *state);
} BattlePart;

static inline int battle_units_of(const BattleForce *force, int troop_type)
{
    int units = 0;
    for (int i = 0; i < force->troops.count; i++)
        units += force->troops.at[i].type == troop_type;
    return units;
}
