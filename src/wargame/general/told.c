/* A general's mind in words and spots, for when the secret is out. */
#include "wargame/general/situation.h"

static const char *way_words(const WingPlan *wing)
{
    static const char *const aims[] = {[AIM_AT_LEFT] = "advances on the left",
                                       [AIM_AT_CENTRE] = "advances in the centre",
                                       [AIM_AT_RIGHT] = "advances on the right",
                                       [AIM_AT_WEAKEST] = "advances where the enemy is weakest"};
    WingAim aim = posts_aim_of(wing);
    switch (wing->goes) {
    case GOES_BACK:
        return "draws back";
    case GOES_NOWHERE:
        return "stands its ground";
    case GOES_FORWARD:
        return "moves a little forward";
    case GOES_UP:
        return aims[aim];
    case GOES_ROUND:
        return aim == AIM_AT_LEFT    ? "goes round on the left"
               : aim == AIM_AT_RIGHT ? "goes round on the right"
                                     : "goes round the flank";
    default:
        return "keeps behind the rest";
    }
}

static const char *task_words(Arena *arena, const WingPlan *wing)
{
    static const char *const cues[] = {[CUE_ARRIVING] = "attacks when it gets there",
                                       [CUE_THE_OTHERS] = "attacks when all are in place",
                                       [CUE_FIGHTING] = "attacks once the fighting has begun",
                                       [CUE_SIGNAL] = "attacks at the general's signal",
                                       [CUE_NEED] = "attacks only if it must"};
    const char *delay = wing->waits ? arena_format(arena, "waits %d turn%s, ", wing->waits, plural(wing->waits)) : "";
    return arena_format(arena, "%s%s, and %s", delay, way_words(wing), cues[wing->cue]);
}

static WingTold tell_wing(const Settings *settings, const State *state, int side, const Resolve *resolve, int index,
                          Arena *arena)
{
    const WingPlan *plan = &plan_of(settings, resolve)->wings.at[index];
    const Wing *wing = &resolve->wings.at[index];
    WingTold told = {plan->name.text, task_words(arena, plan), .reserve = plan->goes == GOES_BEHIND,
                     .loosed = wing->loosed};
    for (int i = 0; i < resolve->wing_of.count; i++)
        if (resolve->wing_of.at[i] == index)
            vector_add(arena, &told.pieces, roster_piece(roster_id(side, i)));
    const Point way[] = {wing->from, wing->via, plan->goes == GOES_NOWHERE ? NO_POINT : wing->post};
    for (int i = 0; i < COUNT_OF(way); i++) {
        Spot spot = way[i] == NO_POINT ? 0 : paths_spot(settings, state, way[i]);
        if (spot && (told.way.count == 0 || told.way.at[told.way.count - 1] != spot))
            vector_add(arena, &told.way, spot);
    }
    told.aim = wing->aim == NO_POINT ? 0 : paths_spot(settings, state, wing->aim);
    return told;
}

bool general_tell(const Settings *settings, const State *state, int side, Arena *arena, GeneralTold *told)
{
    static const char *const whys[] = {[WHY_FAILED] = "it was costing him too dear",
                                       [WHY_GROUND_LOST] = "he had lost the ground that he meant to hold",
                                       [WHY_NOBODY_CAME] = "the enemy would not come to him"};
    const Mind *mind = mind_of(settings, state, side);
    if (!mind)
        return false;
    const Character *character = &repertoire_of(settings)->characters.at[mind->character];
    *told = (GeneralTold){character->name.text, character->about.text, army_of(settings, side)->character == DICED,
                          .broke_off = mind->broke_off};
    EACH (const Resolve, resolve, mind->resolves) {
        const BattlePlan *plan = plan_of(settings, resolve);
        PlanTold one = {plan->name.text, plan->about.text, plan->mission == MISSION_ATTACK, resolve->turn,
                        whys[resolve->why]};
        for (int i = 0; i < wings_in(settings, resolve); i++) {
            WingTold wing = tell_wing(settings, state, side, resolve, i, arena);
            if (wing.pieces.count > 0)
                vector_add(arena, &one.wings, wing);
        }
        vector_add(arena, &told->plans, one);
    }
    return true;
}
