#include "wargame/general/repertoire.h"

#include "wargame/armies.h"

enum { MOST_LIKING = 20, MOST_ODDS = 1000 };

#define LIKING(risk) \
    FIELD(struct Likes, risk), NUMBER(0, MOST_LIKING), \
        .fallback = "1", .label = #risk " plans", \
        .help = "How many chances he gives each " #risk " plan. With 0, he never has one."
#define ABOUT(Struct) FIELD(Struct, about), .type = FIELD_NAME, .fallback = "''", .label = "description"

static const Field likes_fields[] = {{LIKING(safe)}, {LIKING(fair)}, {LIKING(daring)}, {0}};

const Field repertoire_character_fields[] = {
    {ABOUT(Character), .help = "What is said of him when he is chosen, and once the secret is out."},
    {FIELD(Character, likes), RECORD(likes_fields), .fallback = "{}", .label = "liking for plans",
     .help = "His plan is diced from those that suit the battle, each with the chances that he gives its risk."},
    {FIELD(Character, patience), NUMBER(0, 20), .fallback = "2",
     .help = "The turns of fighting that he lets pass before he gives his signal to any wing that waits for it."},
    {FIELD(Character, breaks_off_at), PERCENT(0, 100), .fallback = "55",
     .help = "He withdraws when he is not winning, has the weaker army, and the odds have fallen to this share of what "
             "they were at the start."},
    {FLAG(Character, pursues, "no"), .label = "pursues a beaten enemy",
     .help = "Whether he goes after a beaten enemy when the battle is his already."},
    {0},
};

static const char *const missions[] = {[MISSION_ATTACK] = "attack", [MISSION_DEFENCE] = "defence", NULL};
static const char *const risks[] = {[RISK_SAFE] = "safe", [RISK_FAIR] = "fair", [RISK_DARING] = "daring", NULL};
static const char *const troops[] = {[TROOPS_ANY] = "any",
                                     [TROOPS_FASTEST] = "fastest",
                                     [TROOPS_SLOWEST] = "slowest",
                                     [TROOPS_LONGEST_RANGE] = "longest range",
                                     NULL};
static const char *const sectors[] = {
    [SECTOR_LEFT] = "left", [SECTOR_CENTRE] = "centre", [SECTOR_RIGHT] = "right", [SECTOR_REAR] = "rear", NULL};
static const char *const aims[] = {[AIM_AT_LEFT] = "left",       [AIM_AT_CENTRE] = "centre", [AIM_AT_RIGHT] = "right",
                                   [AIM_AT_WEAKEST] = "weakest", [AIM_AHEAD] = "ahead",      NULL};
static const char *const goings[] = {[GOES_BACK] = "back",
                                     [GOES_NOWHERE] = "nowhere",
                                     [GOES_FORWARD] = "forward",
                                     [GOES_UP] = "up to the enemy",
                                     [GOES_ROUND] = "round the flank",
                                     [GOES_BEHIND] = "behind the rest",
                                     NULL};
static const char *const cues[] = {[CUE_ARRIVING] = "arriving",
                                   [CUE_THE_OTHERS] = "the others",
                                   [CUE_FIGHTING] = "the first fighting",
                                   [CUE_SIGNAL] = "his signal",
                                   [CUE_NEED] = "need",
                                   NULL};

static const Field wing_fields[] = {
    {FIELD(WingPlan, share), PERCENT(1, 100), .fallback = "50",
     .help = "Its share of the army's units. The wings' shares need not add up to 100%."},
    {FIELD(WingPlan, troops), CHOICE(troops), .fallback = "any", .help = "The troops that it has first call on."},
    {FIELD(WingPlan, stands), CHOICE(sectors), .fallback = "centre", .label = "place in the army",
     .help = "Where it is drawn up. Left and right are its own general's."},
    {FIELD(WingPlan, goes), CHOICE(goings),
     SAID(goings, [GOES_BACK] = "draw back", [GOES_NOWHERE] = "stand its ground",
          [GOES_FORWARD] = "move a little forward", [GOES_UP] = "go up to the enemy",
          [GOES_ROUND] = "go round the flank", [GOES_BEHIND] = "keep in reserve"),
     .fallback = "up to the enemy", .label = "task",
     .help = "Where it goes, to await its cue. One that keeps behind the rest is a reserve."},
    {FIELD(WingPlan, aims), CHOICE(aims),
     SAID(aims, [AIM_AT_WEAKEST] = "the weakest point", [AIM_AHEAD] = "straight ahead"), .fallback = "ahead",
     .label = "aim", .help = "The part of the field that it makes for, as its own general sees it."},
    {FIELD(WingPlan, waits), NUMBER(0, 20), .fallback = "0", .label = "turns before it sets off",
     .help = "The turns that it lets pass before it sets off."},
    {FIELD(WingPlan, cue), CHOICE(cues),
     SAID(cues, [CUE_ARRIVING] = "its own arrival", [CUE_THE_OTHERS] = "everyone being in place",
          [CUE_SIGNAL] = "the general's signal", [CUE_NEED] = "an emergency"),
     .fallback = "arriving", .label = "cue to attack",
     .help =
         "What it waits for, before it attacks. Any wing goes sooner if the army is hard pressed or time is short."},
    {0},
};

const Field repertoire_plan_fields[] = {
    {"for", offsetof(BattlePlan, mission), sizeof(int8_t), CHOICE(missions), .fallback = "attack", .label = "mission",
     .help = "Whether it is for a side that must attack, or one that may defend."},
    {FIELD(BattlePlan, risk), CHOICE(risks), .fallback = "fair",
     .help = "The bolder a general is, the more he likes a daring plan."},
    {ABOUT(BattlePlan), .help = "What is said of it, once the secret is out."},
    {FLAG(BattlePlan, slow, "no"), .label = "takes time",
     .help = "Whether it takes time, and so does not suit a race for objectives or against the enemy's reserves."},
    {FIELD(BattlePlan, least_units), NUMBER(1, MOST_UNITS), .fallback = "1", .label = "fewest units",
     .help = "It is not diced if he has fewer units than this on the table."},
    {FIELD(BattlePlan, least_odds), PERCENT(0, MOST_ODDS), .fallback = "0", .label = "worst odds",
     .help = "It is not diced if his army is weaker than this, as a share of the enemy's."},
    {FIELD(BattlePlan, most_odds), PERCENT(0, MOST_ODDS), .word = "any", .fallback = "any", .label = "best odds",
     .help = "It is not diced if his army is stronger than this, as a share of the enemy's."},
    {NAMED_LIST_OF(BattlePlan, wings, ITEM(WingPlan), RECORD(wing_fields)), .least = 1, .noun = "wings",
     .help = "The parts of the army, and the task of each."},
    {0},
};

const Name *repertoire_character(const Settings *settings, int index)
{
    const Repertoire *repertoire = &armies_of(settings)->repertoire;
    return index < repertoire->characters.count ? &repertoire->characters.at[index].name : NULL;
}

const Name *repertoire_plan(const Settings *settings, int index)
{
    const Repertoire *repertoire = &armies_of(settings)->repertoire;
    return index < repertoire->plans.count ? &repertoire->plans.at[index].name : NULL;
}
