#include "tonight/missions.h"

#include "board/square.h"
#include "scenario/fold.h"
#include "scenario/folder.h"
#include "scenario/read.h"
#include "scenario/yaml/parse.h"
#include "wargame/fields.h"

#include <string.h>

extern const char usual_missions[];

static const char *const rivers[] = {[RIVER_MAYBE] = "maybe", [RIVER_NONE] = "none", [RIVER_ACROSS] = "across", NULL};
static const char *const roads[] = {[ROAD_NORTH_SOUTH] = "north to south", [ROAD_EAST_WEST] = "east to west", NULL};
static const char *const grounds[] = {"village", "hill", "woods", "fields", "road", "crossing", NULL};
static const char *const standings[] = {"in line", "on the objectives", "on the first objective", "on the road", NULL};
static const char *const takings[] = {"any", "fastest", "slowest", NULL};

#define WORDS(Struct, member, usual) FIELD(Struct, member), .type = FIELD_NAME, .fallback = (usual)
#define PLACE(Struct, member, usual) FIELD(Struct, member), PERCENT(0, 100), .fallback = (usual)
#define TURN(member, usual) FIELD(Group, member), NUMBER(1, 20), .word = (usual), .fallback = (usual)

static const Field goal_fields[] = {
    {FIELD(Goal, on), CHOICE(grounds)}, {PLACE(Goal, across, "50")},    {PLACE(Goal, down, "50")},
    {FLAG(Goal, counts, "yes")},        {WORDS(Goal, called, "usual")}, {0},
};

static const Field group_fields[] = {
    {FIELD(Group, share), PERCENT(1, 100), .fallback = "100"},
    {FIELD(Group, troops), CHOICE(takings), .fallback = "any"},
    {FIELD(Group, stands), CHOICE(standings), .fallback = "in line"},
    {PLACE(Group, across, "50")},
    {PLACE(Group, down, "50")},
    {PLACE(Group, width, "85")},
    {TURN(turn, "start")},
    {TURN(until, "none")},
    {FIELD(Group, need), NUMBER(2, 6), .unit = UNIT_NEED, OR_NONE},
    {FIELD(Group, edge), CHOICE(compass_names), .word = "own", .fallback = "own"},
    {0},
};

static const Field role_fields[] = {
    {WORDS(Role, orders, "Hold more of the objectives at nightfall.")},
    {FIELD(Role, share), PERCENT(30, 150), .fallback = "100"},
    {LIST_OF(Role, groups, ITEM(Group), RECORD(group_fields)), .least = 1, .noun = "groups"},
    {0},
};

static const Field mission_fields[] = {
    {WORDS(MissionPlan, title, "The Battle of <place>")},
    {WORDS(MissionPlan, about, "The armies have met.")},
    {FIELD(MissionPlan, river), CHOICE(rivers), .fallback = "maybe"},
    {FIELD(MissionPlan, river_down), PERCENT(25, 75), .fallback = "50"},
    {FIELD(MissionPlan, road), CHOICE(roads), .fallback = "north to south"},
    {FLAG(MissionPlan, crossroads, "no")},
    {FLAG(MissionPlan, close, "no")},
    {FLAG(MissionPlan, holds, "yes")},
    {FIELD(MissionPlan, turns), PERCENT(50, 200), .fallback = "100"},
    {LIST_OF(MissionPlan, objectives, ITEM(Goal), RECORD(goal_fields)), .least = 1, .noun = "objectives"},
    {FIELD(MissionPlan, attacker), RECORD(role_fields)},
    {FIELD(MissionPlan, defender), RECORD(role_fields)},
    {0},
};

static const Field twist_fields[] = {
    {FIELD(Twist, about), .type = FIELD_NAME},
    {WORDS(Twist, rule, "none")},
    {FLAG(Twist, fog, "no")},
    {FIELD(Twist, turns), PERCENT(50, 200), .fallback = "100"},
    {FIELD(Twist, late), NUMBER(2, 6), .unit = UNIT_NEED, OR_NONE},
    {0},
};

static const Field file_fields[] = {
    {NAMED_LIST_OF(Missions, missions, ITEM(MissionPlan), RECORD(mission_fields)), .least = 1, .noun = "missions"},
    {NAMED_LIST_OF(Missions, twists, ITEM(Twist), RECORD(twist_fields)), .noun = "twists"},
    {0},
};

static bool check_role(const Role *role, Error *error)
{
    EACH (const Group, group, role->groups) {
        if (group->turn == FIELD_WORD &&
            (group->until != FIELD_WORD || group->need != FIELD_WORD || group->edge != FIELD_WORD))
            return fail_at(error, &group->turn, "This group comes on later, so give it a turn.");
        if (group->until != FIELD_WORD && group->until < group->turn)
            return fail_at(error, &group->until, "This is before its first turn, %d.", group->turn);
    }
    return role->groups.at[0].turn == FIELD_WORD ||
           fail_at(error, &role->groups.at[0].turn, "An army's first group starts on the table, so it has no turn.");
}

static bool check_mission(const MissionPlan *mission, Error *error)
{
    int counted = 0;
    EACH (const Goal, goal, mission->objectives) {
        counted += goal->counts;
        if (goal->on == ON_CROSSING && mission->river != RIVER_ACROSS)
            return fail_at(error, &goal->on, "A crossing needs a river. Give the mission \"river: across\".");
    }
    return (counted > 0 || fail_at(error, &mission->objectives.at[0].counts, "At least one objective must count.")) &&
           check_role(&mission->attacker, error) && check_role(&mission->defender, error);
}

const Missions *missions_read(Arena *arena, const Source *own, Error *error)
{
    Entries layers = {0};
    const Node *ours = parse_file(arena, "built-in missions", usual_missions, strlen(usual_missions), NULL, error);
    const Node *theirs = own ? parse_file(arena, own->label, own->bytes, own->size, NULL, error) : NULL;
    if (!ours || (own && !theirs))
        return NULL;
    vector_add(arena, &layers, (Entry){.value = ours});
    if (theirs && !node_is_blank(theirs))
        vector_add(arena, &layers, (Entry){.value = theirs});
    Missions *all = arena_alloc(arena, sizeof *all);
    Reader reader = {arena, .source = own ? own->label : NULL, .error = error};
    if (!read_struct(&reader, file_fields, layers, all))
        return NULL;
    EACH (const MissionPlan, mission, all->missions) {
        if (!check_mission(mission, error)) {
            read_blame(&reader, file_fields, &(Value){.layers = layers}, all);
            return NULL;
        }
    }
    return all;
}

const Missions *missions_load(Arena *arena, const char *folder, Error *error)
{
    const Source *found = source_among(source_folder(arena, folder), SOURCE_MISSIONS, SOURCE_MISSIONS);
    Source own = found ? *found : (Source){0};
    if (found && !source_fetch(arena, &own, error))
        return NULL;
    return missions_read(arena, found && source_is_missions(arena, &own) ? &own : NULL, error);
}

const MissionPlan *missions_find(const Missions *all, const char *typed, Error *error)
{
    Arena scratch = {0};
    Guess guess = {.typed = fold(&scratch, typed)};
    const MissionPlan *found = NULL;
    EACH (const MissionPlan, mission, all->missions) {
        found = name_matches(mission->name.key, guess.typed) ? mission : found;
        guess_offer(&guess, mission->name.text);
    }
    if (!found)
        (void)fail_guessing(error, &guess, "There is no mission called \"%.60s\".", guess.typed);
    arena_free(&scratch);
    return found;
}

const Twist *missions_twist(const Missions *all, const char *typed)
{
    EACH (const Twist, twist, all->twists)
        if (strcmp(twist->name.text, typed) == 0)
            return twist;
    return NULL;
}
