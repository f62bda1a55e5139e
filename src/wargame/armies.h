/* The two armies of a battle, as its scenario lists them. Every battle's settings begin with an Armies, so what is here
 * can be given the settings themselves, and serves as a rule set's hooks and lookups. A rule set's field tables name
 * only the members that it has, and the rest stay 0. */
#pragma once

#include "board/tiling.h"
#include "kernel/ruleset.h"
#include "wargame/fields.h"
#include "wargame/general/repertoire.h"
#include "wargame/items.h"
#include "wargame/roster.h"

enum {
    MOST_WAVES = 50,
    MOST_WAVE_EDGES = 20,
    MOST_STOCKS = 24,
    MOST_LISTED = 4,
    MOST_BLINDS = 16, /* under fog, the last of a side's ids are theirs */
    FIRST_BLIND = MOST_UNITS - MOST_BLINDS,
    UNSAID = FIELD_WORD,
    NOT_IN_PLAY = -1
};

/* Each rule set defines this for itself, as it does Settings and State. units.h says how it begins. */
typedef struct Unit Unit;

/* When and where a reserve comes on. Any of these may be UNSAID. */
typedef struct {
    int8_t turn, need, edge;
} Arrival;

/* The same as a scenario gives it, with what is left open under fog. */
typedef struct {
    Arrival usual;
    int8_t until, or_edge; /* either may be UNSAID */
} ListedArrival;

/* A unit as the scenario lists it. */
typedef struct {
    Name name;
    int8_t type, formation, grade;
    int8_t worn;   /* the percentage of its strength that it starts without */
    Square square; /* on a grid */
    Point at;      /* on a measured table */
    union {
        int16_t facing, heading;
    };
    bool commander, ambush;
    union {
        Arrival arrival;
        ListedArrival listed_arrival;
    };
    int8_t listed[MOST_LISTED]; /* whatever else a rulebook has an army list say */
} Muster;

/* So many units that come on together, by a diced edge. */
typedef struct {
    int8_t turn, units;
    LIST(int8_t, MOST_WAVE_EDGES) edges;
} Wave;

/* So many units of one type, for dice to choose from. */
typedef struct {
    int8_t type, count;
} Stock;

/* Each union is one member, by the names that different rule sets' settings give it. */
typedef struct {
    Name name;
    union {
        LIST(Muster, MOST_UNITS) units, ships;
    };
    union {
        bool holds, defends; /* every objective, at the start */
    };
    int8_t base; /* its edge of a measured table */
    LIST(Wave, MOST_WAVES) waves;
    bool endless; /* its losses come back in them */
    LIST(Stock, MOST_STOCKS) collection;
    Throw size;             /* of an army that is diced from it */
    int8_t character, plan; /* of its general; either may be DICED */
    int8_t dummies, blinds; /* under fog: how many, and the type that its blinds move as; either may be UNSAID */
    bool in_view;           /* under fog, it has no blinds */
} Army;

/* fog/settings.c says what each of these means. */
typedef struct {
    int16_t range, close, surprise_range;
    int8_t need, in_cover, ambush, surprise;
    Throw die;
} Spotting;

/* The kinds of defence that a rule set has: a run of Work. */
typedef struct {
    Work first;
    int count;
    const char *words; /* "stakes or pavises" */
} WorkKinds;

/* A type of unit beside the others of its rules, on any scales. */
typedef struct {
    int worth, pace;
} TypeRating;

/* What a rule set tells the code that battles share. */
typedef struct {
    ListLayout types;        /* in its settings; each begins with a Name */
    ListLayout grounds;      /* ...with a TerrainKind on a grid, or a FeatureKind on a measured table */
    ListLayout units;        /* in its state */
    const Field *records[3]; /* the tables of a Unit and of any Reserve; ends with null */
    size_t secrets;          /* where the State of a land battle has its Secrets */
    bool definite;           /* an army's name takes "the" in a sentence, and is plural */
    const char *turn;        /* what an Arrival counts, if not turns */
    /* Makes a fresh unit. */
    void (*equip)(const Settings *settings, int id, const Muster *muster, Unit *unit);
    /* On land: leaves a fresh unit with so much of its strength, which armies_left_of works out; and rates a type. */
    void (*wear)(const Settings *settings, Unit *unit, int worn);
    TypeRating (*rate)(const Settings *settings, int type);
    /* For the census, or NOT_IN_PLAY. */
    int (*strength)(const Settings *settings, const Unit *unit);
    /* Finishes the scene's newest piece, which has its number, side, name, label and path. */
    void (*dress)(const Settings *settings, const State *state, const Unit *unit, Scene *scene);
    /* What the log calls a unit. Null for its name and its tag. */
    const char *(*title)(Arena *arena, const Settings *settings, const State *state, const Unit *unit);
    /* How the battle ended, as a sentence or two. */
    const char *(*ending)(Arena *arena, const Settings *settings, const State *state);

    const struct GeneralKit *general; /* general/general.h; null at sea */
    const struct FogKit *fog;         /* fog/fog.h; likewise */
    int fog_verb;                     /* the first of FOG_VERBS */

    /* Only on a grid. */
    Tiling tiling;
    const char *nimble; /* those who enter restricted ground, if not skirmishers */
    bool own_order;     /* its rules do not simply give the attacker the first turn */
    bool overtime;      /* a battle may go on past its last turn */
    size_t acted;       /* where a Unit has its flag for having had its action this turn */
    size_t field;       /* where the State has its Battlefield; 0 if the settings' own never changes */
    WorkKinds works;    /* there may be none */
} BattleKit;

/* It begins as a LIST does. */
typedef struct {
    int count;
    Army at[SIDES];
    Throw reserve_die;
    bool fog;
    Spotting spotting;
    Repertoire repertoire;

    /* From armies_enlist. */
    const Roster *roster;
    const BattleKit *kit;
    bool staged; /* they are those of a campaign's battle: see staging/fit.h */
} Armies;

static inline const Armies *armies_of(const Settings *settings)
{
    return (const Armies *)settings;
}

static inline const BattleKit *kit_of(const Settings *settings)
{
    return armies_of(settings)->kit;
}

static inline bool fog_is_on(const Settings *settings)
{
    return armies_of(settings)->fog;
}

/* Any number may be asked about. */
static inline bool id_is_blind(const Settings *settings, int id)
{
    return fog_is_on(settings) && id % MOST_UNITS >= FIRST_BLIND;
}

/* How many units a side may have, blinds aside. */
static inline int armies_most_units(const Settings *settings)
{
    return fog_is_on(settings) ? FIRST_BLIND : MOST_UNITS;
}

static inline const Army *army_of(const Settings *settings, int side)
{
    return &armies_of(settings)->at[side];
}

/* Less any "The" of its own, where a sentence would give it one. */
static inline const char *army_name(const Settings *settings, int side)
{
    const char *name = army_of(settings, side)->name.text;
    bool doubled = (strncmp(name, "The ", 4) == 0 || strncmp(name, "the ", 4) == 0) && kit_of(settings)->definite;
    return doubled ? name + 4 : name;
}

static inline const char *tag_of(const Settings *settings, int id)
{
    return armies_of(settings)->roster->tags[id].text;
}

/* Of a unit that starts worn. */
static inline int armies_left_of(int full_strength, int worn)
{
    return greater((full_strength * (100 - worn) + 50) / 100, 1);
}

/* Whether a sheet is to tell of the settings' own armies and objectives. */
static inline bool armies_are_in_play(const Settings *settings, const Sheet *sheet)
{
    return !sheet->staged || armies_of(settings)->staged;
}

#define WORN_FIELD \
    FIELD(Muster, worn), PERCENT(0, 90), .fallback = "0", .label = "strength already lost", \
                                         .help = "How far below its full strength it starts."
#define ARMY_REFERENCE REFERENCE(armies_name, "an army")
#define UNIT_REFERENCE REFERENCE(armies_tag, "a unit"), .aliases = armies_alias
#define UNIT_ARGUMENT(title) .field = {.name = (title), UNIT_REFERENCE}
#define HOLDS_FIELD(member) \
    FLAG(Army, member, "no"), .label = "holds the objectives at the start", \
                              .help = "Whether it holds every objective at the start."

/* Lookups for fields. All but the first two are for prepared settings, and so for positions and orders. */
const Name *armies_name(const Settings *settings, int side);
const char *armies_called(const Settings *settings, int side);
const Name *armies_tag(const Settings *settings, int id);
const Name *armies_alias(const Settings *settings, int id);
const Name *armies_type(const Settings *settings, int type);

/* For `prepare`, before anything that needs a tag or the kit. */
bool armies_enlist(Settings *settings, const BattleKit *kit, Arena *arena, Error *error);
/* The side that holds the objectives at the start, or NO_SIDE. */
int armies_holder(const Settings *settings);
/* "the English", or "Parliament". */
const char *armies_in_prose(Arena *arena, const Settings *settings, int side);
/* RuleSet.side and Guide.forces. */
Side armies_side(const Settings *settings, int side);
void armies_forces(const Settings *settings, Forces *forces);
