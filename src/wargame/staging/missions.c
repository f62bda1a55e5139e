#include "wargame/staging/missions.h"

#include "board/square.h"
#include "wargame/fields.h"

#include <string.h>

static const char *const rivers[] = {[RIVER_MAYBE] = "maybe", [RIVER_NONE] = "none", [RIVER_ACROSS] = "across", NULL};
static const char *const roads[] = {[ROAD_NORTH_SOUTH] = "north to south", [ROAD_EAST_WEST] = "east to west", NULL};
static const char *const grounds[] = {"village", "hill", "woods", "fields", "road", "crossing", NULL};
static const char *const standings[] = {"in line", "on the objectives", "on the first objective", "on the road", NULL};
static const char *const takings[] = {"any", "fastest", "slowest", NULL};

#define WORDS(Struct, member, usual) FIELD(Struct, member), .type = FIELD_NAME, .fallback = (usual)
#define PLACE(Struct, member, usual) FIELD(Struct, member), PERCENT(0, 100), .fallback = (usual)
#define TURN(member, usual) FIELD(MissionGroup, member), NUMBER(1, 20), .word = (usual), .fallback = (usual)

static const Field goal_fields[] = {
    {FIELD(MissionGoal, on), CHOICE(grounds), .label = "ground", .help = "What it stands on."},
    {PLACE(MissionGoal, across, "50"), .help = "How far across the table it is."},
    {PLACE(MissionGoal, down, "50"), .help = "How far it is from the defender's edge."},
    {FLAG(MissionGoal, counts, "yes"), .label = "an objective",
     .help = "Whether it is to be held, or is only scenery."},
    {WORDS(MissionGoal, called, "usual"), .label = "name", .help = "Its name, if not one for its ground."},
    {0},
};

static const Field group_fields[] = {
    {FIELD(MissionGroup, share), PERCENT(1, 100), .fallback = "100", .help = "Its part of the army."},
    {FIELD(MissionGroup, troops), CHOICE(takings), .fallback = "any", .help = "The units that it takes first."},
    {FIELD(MissionGroup, stands), CHOICE(standings), .fallback = "in line", .help = "How it is drawn up."},
    {PLACE(MissionGroup, across, "50"), .help = "How far across the table its middle is."},
    {PLACE(MissionGroup, down, "50"), .help = "How far it is from the defender's edge."},
    {PLACE(MissionGroup, width, "85"), .help = "How much of the table its line spans."},
    {TURN(turn, "start"), .help = "The first turn in which it may come on."},
    {TURN(until, "none"), .label = "latest turn", .help = "In fog of war, the last turn in which it may be due."},
    {FIELD(MissionGroup, need), NUMBER(2, 6), .unit = UNIT_NEED, OR_NONE, .label = "throw to arrive",
     .help = "The throw that each of its units needs to come on."},
    {FIELD(MissionGroup, edge), CHOICE(compass_names), .word = "own", .fallback = "own", .help = "Where it comes on."},
    {0},
};

static const Field role_fields[] = {
    {WORDS(MissionRole, orders, "Hold more of the objectives at nightfall."), .help = "What it is told to do."},
    {FIELD(MissionRole, share), PERCENT(30, 150), .fallback = "100", .help = "Its size in a game tonight."},
    {LIST_OF(MissionRole, groups, ITEM(MissionGroup), RECORD(group_fields)), .least = 1, .noun = "groups",
     .help = "The parts that it is in."},
    {0},
};

const Field mission_fields[] = {
    {WORDS(MissionPlan, title, "The Battle of <place>"), .help = "What the battle is called."},
    {WORDS(MissionPlan, about, "The armies have met."), .help = "How it came about."},
    {FIELD(MissionPlan, river), CHOICE(rivers), .fallback = "maybe", .help = "Whether a river crosses the table."},
    {FIELD(MissionPlan, river_down), PERCENT(25, 75), .fallback = "50", .label = "place of the river",
     .help = "How far that is from the defender's edge."},
    {FIELD(MissionPlan, road), CHOICE(roads), .fallback = "north to south",
     .help = "The way that the main road runs, in a game tonight."},
    {FLAG(MissionPlan, crossroads, "no"), .label = "at a crossroads", .help = "Whether another road crosses it."},
    {FLAG(MissionPlan, close, "no"), .label = "in close country", .help = "Whether a game tonight has more cover."},
    {FLAG(MissionPlan, holds, "yes"), .label = "held by the defender",
     .help = "Whether the defender holds the objectives at the start."},
    {FIELD(MissionPlan, turns), PERCENT(50, 200), .fallback = "100", .help = "Its length in a game tonight."},
    {LIST_OF(MissionPlan, objectives, ITEM(MissionGoal), RECORD(goal_fields)), .least = 1, .noun = "objectives",
     .help = "The places that it needs."},
    {FIELD(MissionPlan, attacker), RECORD(role_fields), .help = "The attacker's part."},
    {FIELD(MissionPlan, defender), RECORD(role_fields), .help = "The defender's part."},
    {0},
};

#define LINE_AT(depth) \
    { \
        {"Hold the field at nightfall."}, 100, \
        { \
            1, \
            { \
                { \
                    100, TAKES_ANY, STANDS_IN_LINE, 50, (depth), 85, FIELD_WORD, FIELD_WORD, FIELD_WORD, FIELD_WORD \
                } \
            } \
        } \
    }

const MissionPlan mission_plain = {
    .title = {"The Battle of <place>"},
    .about = {"The armies have met."},
    .river_down = 50,
    .objectives = {1, {{ON_HILL, 50, 50, true, {"usual", "usual"}}}},
    .attacker = LINE_AT(88),
    .defender = LINE_AT(12),
};

static bool check_role(const MissionRole *role, Error *error)
{
    EACH (const MissionGroup, group, role->groups) {
        if (group->turn == FIELD_WORD &&
            (group->until != FIELD_WORD || group->need != FIELD_WORD || group->edge != FIELD_WORD))
            return fail_at(error, &group->turn, "This group comes on later, so give it a turn.");
        if (group->until != FIELD_WORD && group->until < group->turn)
            return fail_at(error, &group->until, "This is before its first turn, %d.", group->turn);
    }
    return role->groups.at[0].turn == FIELD_WORD ||
           fail_at(error, &role->groups.at[0].turn, "An army's first group starts on the table, so it has no turn.");
}

bool mission_check(const MissionPlan *mission, Error *error)
{
    int counted = 0;
    EACH (const MissionGoal, goal, mission->objectives) {
        counted += goal->counts;
        if (goal->on == ON_CROSSING && mission->river != RIVER_ACROSS)
            return fail_at(error, &goal->on, "A crossing needs a river. Give the mission \"river: across\".");
    }
    return (counted > 0 || fail_at(error, &mission->objectives.at[0].counts, "At least one objective must count.")) &&
           check_role(&mission->attacker, error) && check_role(&mission->defender, error);
}

const char *mission_title(Arena *arena, const MissionPlan *mission, const char *place)
{
    static const char blank[] = "<place>";
    const char *title = mission->title.text, *gap = strstr(title, blank);
    return gap ? arena_format(arena, "%.*s%s%s", (int)(gap - title), title, place, gap + strlen(blank)) : title;
}
