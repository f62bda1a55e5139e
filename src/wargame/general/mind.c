#include "wargame/general/mind.h"

enum { LAST_TURN = INT8_MAX };

static const char *const stances[] = {[STANCE_FREE] = "free",   [STANCE_MARCH] = "march",       [STANCE_HOLD] = "hold",
                                      [STANCE_STAND] = "stand", [STANCE_WITHDRAW] = "withdraw", NULL};
static const char *const whys[] = {[WHY_FIRST] = "first",
                                   [WHY_FAILED] = "failed",
                                   [WHY_GROUND_LOST] = "ground lost",
                                   [WHY_NOBODY_CAME] = "nobody came",
                                   [WHY_ATTACK_SPENT] = "attack spent",
                                   NULL};

#define PLACE(member) FIELD(Wing, member), .type = FIELD_POINT, OR_NONE

static const Field duty_fields[] = {
    {FIELD(Duty, id), UNIT_REFERENCE, .help = "The unit."},
    {FIELD(Duty, stance), CHOICE(stances), .help = "What it is to do."},
    {FIELD(Duty, station), .type = FIELD_POINT, .help = "Where it is to be."},
    {0},
};

static const Field wing_fields[] = {
    {PLACE(from), .help = "Where it stood."},
    {PLACE(via), .help = "A place on its way."},
    {PLACE(post), .help = "Where it awaits its cue."},
    {PLACE(aim), .help = "What it then strikes at."},
    {FLAG(Wing, rounded, "no"), .help = "Whether it has passed the place on its way."},
    {COUNT(Wing, loosed, LAST_TURN), .help = "The turn in which it had its cue."},
    {0},
};

static const Field resolve_fields[] = {
    {FIELD(Resolve, plan), PLAN_REFERENCE, .help = "The plan."},
    {FIELD(Resolve, turn), NUMBER(1, LAST_TURN), .help = "The turn in which he took it up."},
    {FIELD(Resolve, why), CHOICE(whys), .help = "Why he did."},
    {LIST_OF(Resolve, wings, ITEM(Wing), RECORD(wing_fields)), .noun = "wings", .help = "The way of each wing."},
    {LIST_OF(Resolve, wing_of, ITEM(int8_t), NUMBER(0, MOST_WINGS - 1), .word = "none"), .noun = "units",
     .help = "The wing of each unit, in the order of their tags."},
    {0},
};

const Field mind_fields[] = {
    {LIST_OF(Mind, resolves, ITEM(Resolve), RECORD(resolve_fields)), .noun = "plans", .fallback = "[]",
     .help = "The plans that he has had."},
    {FIELD(Mind, character), CHARACTER_REFERENCE, .help = "His character."},
    {FIELD(Mind, forward), CHOICE(compass_names), .help = "The way to the enemy."},
    {COUNT(Mind, broke_off, LAST_TURN), .help = "The turn in which he began to withdraw."},
    {RUNNING_TOTAL(Mind, beat), .help = "When he last thought."},
    {RUNNING_TOTAL(Mind, age), .help = "How long he has had his plan."},
    {RUNNING_TOTAL(Mind, fighting), .help = "How long there has been fighting."},
    {RUNNING_TOTAL(Mind, odds), .help = "His strength to the enemy's at the start, in hundredths."},
    {RUNNING_TOTAL(Mind, fortune), .help = "How much of those odds was left when he took up his plan."},
    {FIELD(Mind, enemy), .type = FIELD_POINT, .help = "Where the enemy's army stood then."},
    {LIST_OF(Mind, duties, ITEM(Duty), RECORD(duty_fields)), .noun = "units", .fallback = "[]",
     .help = "What each unit is to do now."},
    {0},
};
