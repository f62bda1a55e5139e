/* All that goes into one evening's game. For tonight/ alone. */
#pragma once

#include "tonight/armies.h"
#include "tonight/ground/ground.h"
#include "tonight/table_size.h"
#include "tonight/tonight.h"
#include "wargame/squares.h"

enum {
    FEWEST_TO_FIELD = 4, /* an army that has fewer is refused */
    FEWEST_LEFT = 3,     /* ...and none is cut below this */
    MOST_FIELDED = 20,
    THIRDS = 3,
};

/* One unit that an army could field. */
typedef struct {
    const Troops *troops; /* null for a general that the rules need, and the collection does not list */
    const char *type;     /* that it fights as, under the rules */
    UnitKind kind;
    Footing footing;
    int worth;
} Recruit;

typedef struct {
    Host host;
    LIST(Recruit, MOST_FIELDED) recruits; /* those that it would field first come first */
    Recruit leader;                       /* with a null `type` if it has none */
} Roll;

/* What the lab may change. */
typedef struct {
    int units[SIDES];
    int late[SIDES]; /* in thirds of a unit that is held back */
    int turns;
} Terms;

typedef struct {
    const char *name;
    Cell cell;
} NamedPlace;

/* A unit, as the scenario will list it. */
typedef struct {
    const Recruit *recruit;
    Cell cell;
    int turn, need, edge; /* each is FIELD_WORD unless it comes on later */
    bool deploys;         /* its general places it */
} Posting;

typedef LIST(Posting, MOST_FIELDED + 1) Postings;

struct Evening {
    Arena *arena;
    Wishes wishes;
    Recipe recipe;
    const Missions *missions;
    const Node *periods;

    /* rules.c */
    const Node *period;
    Scenario pattern; /* under the rules, with nothing on its table; or the player's own book */
    bool own_book;
    const TerrainKind *grounds[LANDS]; /* that stands for each; null where the rules have none */

    TableSize table;
    TerrainStock stock;
    Roll rolls[SIDES];
    Strings notes; /* for the player */

    const MissionPlan *mission;
    const Twist *twist; /* may be null */
    const Node *cards;  /* its cards, or null */
    Country country;
    LIST(NamedPlace, MOST_MISSION_GOALS) objectives;
    LIST(NamedPlace, MOST_LANDMARKS) landmarks;
    const char *place; /* that the battle is named for */
    Terms terms;
    Evenness evenness;
};

static inline const MissionRole *role_of(const Evening *evening, int side)
{
    return side == evening->recipe.attacker ? &evening->mission->attacker : &evening->mission->defender;
}

static inline bool is_kept(const Evening *evening, TonightPart part)
{
    return evening->recipe.kept >> part & 1;
}

/* One of the many seeds that follow from another, small enough for a recipe. */
static inline int seed_from(uint64_t seed, int number)
{
    return (int)(random_stream(seed, (uint64_t)number).state >> 34);
}

/* rules.c */
bool rules_choose(Evening *evening, const char *name, const char *folder, Error *error);
/* The type of the rules that some troops fight as. */
const char *rules_type_for(const Evening *evening, const Troops *troops);
Footing rules_footing(const Evening *evening, const char *type);
/* Whether the defender starts with the objectives. */
bool rules_let_defender_hold(const Evening *evening);

/* forces.c */
bool forces_check(const Evening *evening, Error *error);
/* Fills in the rolls, and the terms as they are before the lab has been at them. */
void forces_dice(Evening *evening);
/* The most that a side may field. */
int forces_most(const Evening *evening, int side);

/* places.c: picks and names the objectives and landmarks. False if one could not be reached. */
bool places_dice(Evening *evening);
/* Whether fords that the rules close to some troops must be open to all, for want of a bridge. */
bool places_open_the_fords(const Evening *evening);
bool places_enters(const Evening *evening, Footing footing, Cell cell);
/* How far each cell is from one, for those of a footing. `costs` has GRID_CELLS places. */
void places_measure(const Evening *evening, Footing footing, Cell from, int16_t *costs);

/* posting.c: where each unit starts, or when it comes on. */
void posting_dice(const Evening *evening, const Terms *terms, Postings postings[SIDES]);

/* text.c: the scenario's file. */
const char *text_of_evening(Arena *arena, const Evening *evening, const Terms *terms);
/* One with a unit a side, to find out what the rules have. */
const char *text_of_pattern(Arena *arena, const Node *period);
bool text_load(const char *text, Scenario *scenario, Error *error);

/* levelling.c: settles the terms, and how even they are. */
bool levelling_run(Evening *evening, const SimPlan *plan, Error *error);
