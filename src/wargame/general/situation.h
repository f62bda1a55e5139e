/* The field as a general sees it in one beat, and the parts of his thinking. For general/ alone.
 * Every place is turned so that x runs to his right, and y towards the enemy. */
#pragma once

#include "wargame/general/general.h"
#include "wargame/terrain.h"

enum { BEAT = 10 /* times are in tenths of one */, FAR_AWAY = 4 * TABLE_MOST };

typedef LIST(Body, MOST_UNITS) Bodies;

typedef struct {
    const Settings *settings;
    const State *state;
    int side;
    Mind *mind;
    Random *random;
    Hour hour;
    Battleground ground;
    Offset least, most; /* the corners of the field */
    Bodies own, enemy;  /* the enemy's are only those on the table */
    Offset centre;      /* of his own that are */
    int odds;           /* his strength to the enemy's, in hundredths */
    int fortune;        /* the same, beside what it was at the start */
    bool winning;
    bool hurried; /* he must strike before help comes to the enemy, or has spent too long in waiting for him */
} Situation;

static inline const Repertoire *repertoire_of(const Settings *settings)
{
    return &armies_of(settings)->repertoire;
}

static inline const Character *character_of(const Situation *now)
{
    return &repertoire_of(now->settings)->characters.at[now->mind->character];
}

/* Null if the side has no general. */
static inline const Mind *mind_of(const Settings *settings, const State *state, int side)
{
    const Mind *mind = &secrets_of(settings, state)->minds.at[side];
    return mind->resolves.count > 0 ? mind : NULL;
}

static inline Resolve *resolve_of(const Mind *mind)
{
    return (Resolve *)&mind->resolves.at[mind->resolves.count - 1];
}

static inline const BattlePlan *plan_of(const Settings *settings, const Resolve *resolve)
{
    return &repertoire_of(settings)->plans.at[resolve->plan];
}

/* Those that both the plan and his mind have. */
static inline int wings_in(const Settings *settings, const Resolve *resolve)
{
    return lesser(resolve->wings.count, plan_of(settings, resolve)->wings.count);
}

static inline int wing_of(const Resolve *resolve, int id)
{
    return id % MOST_UNITS < resolve->wing_of.count ? resolve->wing_of.at[id % MOST_UNITS] : NO_WING;
}

static inline bool is_defending(const Situation *now)
{
    return plan_of(now->settings, resolve_of(now->mind))->mission == MISSION_DEFENCE;
}

static inline bool is_a_sally(Why why)
{
    return why == WHY_NOBODY_CAME || why == WHY_ATTACK_SPENT;
}

/* Whether it has an objective or defences to keep, wherever its wing may go. */
static inline bool stays_put(const Situation *now, const Body *body)
{
    return body->keeps || (body->dug_in && is_defending(now));
}

/* situation.c */

/* `now` has all up to its `hour`. With `afresh`, he first finds which way the enemy lies. */
void situation_take(Situation *now, bool afresh);
/* Between his own view and a point that he keeps in mind, which is always on the field. */
Offset situation_recall(const Situation *now, Point point);
Point situation_note(const Situation *now, Offset at);
/* The mean place of those on the table, or `otherwise`. */
Offset situation_middle(const Bodies *bodies, Offset otherwise);

/* choice.c */
int choice_of_character(const Situation *now);
Mission choice_of_mission(const Situation *now);
/* One that suits, and is not the one in force; or -1. */
int choice_of_plan(const Situation *now, Mission mission);

/* wings.c */
/* Divides the army. */
void wings_form(const Situation *now, Resolve *resolve);
/* Puts any unit that has come on since with its nearest friend. */
void wings_take_in(const Situation *now, Resolve *resolve);
void wings_members(const Situation *now, const Resolve *resolve, int wing, Bodies *members);
/* The mean place of those that do not stay put; or of all; or else `otherwise`. */
Offset wings_middle(const Situation *now, const Bodies *members, Offset otherwise);

/* posts.c */
/* Gives each wing its way and its post. */
void posts_draw(const Situation *now, Resolve *resolve);
/* How much more time than he can spare a plan would take in going round flanks; FAR_AWAY if there is no way round. */
int posts_lateness(const Situation *now, int plan);
/* Never AIM_AHEAD. */
WingAim posts_aim_of(const WingPlan *wing);
/* The part of the field that a wing which stands `at` makes for. */
Offset posts_aim(const Situation *now, const WingPlan *wing, Offset at);

/* duties.c: each fills the mind's list, and the first also gives the wings their cues. */
void duties_by_plan(const Situation *now);
void duties_to_withdraw(const Situation *now);
void duties_to_stand(const Situation *now);

/* paths.c */
/* The spot of the board that is nearest to a point. */
Spot paths_spot(const Settings *settings, const State *state, Point point);

enum { PATH_STEPS = 8 };

/* The way that a unit would go to a place, or to the nearest where it can stand. */
typedef struct {
    int length;                     /* FAR_AWAY if there is none */
    LIST(Point, PATH_STEPS + 1) by; /* its beginning, a LENGTH at a time, from where the unit is */
    Point end;
} Path;

/* On a grid: what stands in the way, and how far each cell is from the hub of a manoeuvre. */
typedef struct {
    Obstacles obstacles, for_foot; /* the second has restricted ground as impassable */
    Cell hub;
    int16_t costs[GRID_CELLS];
} Paths;

void paths_survey(const Situation *now, Offset hub, Paths *paths);
Path paths_find(const Situation *now, const Paths *paths, const Body *body, Offset goal);

/* told.c */
bool general_tell(const Settings *settings, const State *state, int side, Arena *arena, GeneralTold *told);
