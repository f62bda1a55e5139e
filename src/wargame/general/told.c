/* A general's mind in words and spots, for when the secret is out. */
#include "wargame/general/situation.h"

/* His left is seldom the reader's, so the map's is given too. */
static const char *flank_words(Arena *arena, bool left, Compass forward)
{
    static const char *const edges[] = {[NORTH] = "top", [EAST] = "right", [SOUTH] = "bottom", [WEST] = "left"};
    Compass right = (forward + 1) % COMPASS_POINTS;
    return arena_format(arena, " on his %s (the %s of the map)", left ? "left" : "right",
                        edges[left ? compass_opposite(right) : right]);
}

static const char *way_words(Arena *arena, const WingPlan *wing, Compass forward)
{
    static const char *const goings[] = {
        [GOES_BACK] = "draw back", [GOES_NOWHERE] = "stand its ground", [GOES_FORWARD] = "move a little forward",
        [GOES_UP] = "advance",     [GOES_ROUND] = "go round the flank", [GOES_BEHIND] = "keep behind the rest"};
    bool advances = wing->goes == GOES_UP || wing->goes == GOES_ROUND;
    WingAim aim = posts_aim_of(wing);
    bool left = advances ? aim == AIM_AT_LEFT : wing->stands == SECTOR_LEFT;
    bool right = advances ? aim == AIM_AT_RIGHT : wing->stands == SECTOR_RIGHT;
    const char *where = (left || right) && wing->goes != GOES_BEHIND ? flank_words(arena, left, forward)
                        : wing->goes != GOES_UP                      ? ""
                        : aim == AIM_AT_WEAKEST                      ? " against the weakest point"
                                                                     : " in the centre";
    return arena_format(arena, "%s%s", goings[wing->goes], where);
}

static const char *task_words(Arena *arena, const WingPlan *wing, Compass forward)
{
    static const char *const cues[] = {[CUE_ARRIVING] = "attack on arrival",
                                       [CUE_THE_OTHERS] = "attack with everyone in place",
                                       [CUE_FIGHTING] = "attack at the first fighting",
                                       [CUE_SIGNAL] = "attack at his signal",
                                       [CUE_NEED] = "attack only at need"};
    const char *delay = wing->waits == 0   ? ""
                        : wing->waits == 1 ? "wait a turn, "
                                           : arena_format(arena, "wait %d turns, ", wing->waits);
    return arena_format(arena, "%s%s, and %s", delay, way_words(arena, wing, forward), cues[wing->cue]);
}

static WingTold tell_wing(const Settings *settings, const State *state, int side, const Resolve *resolve, int index,
                          Arena *arena)
{
    const WingPlan *plan = &plan_of(settings, resolve)->wings.at[index];
    const Wing *wing = &resolve->wings.at[index];
    WingTold told = {plan->name.text, task_words(arena, plan, mind_of(settings, state, side)->forward),
                     .reserve = plan->goes == GOES_BEHIND, .loosed = wing->loosed};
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
                                       [WHY_NOBODY_CAME] = "the enemy would not come to him",
                                       [WHY_ATTACK_SPENT] = "the enemy's attack had come to nothing"};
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
