/* A general's beat: whether to keep his plan, change it or break off; and what the drills may ask of him. */
#include "wargame/general/situation.h"

#include "wargame/units.h"

enum {
    FAILED_AT = 65,     /* the share of his fortune that a plan may cost him */
    FAIR_TRIAL = 3,     /* beats: a plan has so many, and a new one needs so many */
    BEATEN_AT = 150,    /* the fortune at which he takes the enemy to be beaten */
    REPULSED_AT = 110,  /* the share of his fortune at which he takes an attack to be beaten off, */
    ODDS_TO_SALLY = 90, /* if he has these odds to go over to the attack with */
};

static void take_up(const Situation *now, int plan, Why why)
{
    Mind *mind = now->mind;
    mind->resolves.at[mind->resolves.count++] = (Resolve){(int8_t)plan, (int8_t)now->hour.turn, (int8_t)why};
    mind->age = mind->fighting = 0;
    mind->fortune = (int16_t)now->fortune;
    wings_form(now, resolve_of(mind));
}

/* False if no plan suits. */
static bool take_command(const Situation *now)
{
    int plan = army_of(now->settings, now->side)->plan;
    now->mind->character = (int8_t)choice_of_character(now);
    plan = plan == DICED ? choice_of_plan(now, choice_of_mission(now)) : plan;
    if (plan >= 0)
        take_up(now, plan, WHY_FIRST);
    return plan >= 0;
}

/* For a defender who cannot win where he stands. He waits a tenth of the day for the enemy to set off, a quarter of
 * it for the fight to begin, and half of it for the attack to spend itself. */
static Why why_to_sally(const Situation *now)
{
    const Mind *mind = now->mind;
    int left = now->hour.beats_left;
    bool hangs_back = mind->age >= FAIR_TRIAL &&
                      situation_recall(now, mind->enemy).y - situation_middle(&now->enemy, now->most).y < LENGTH;
    if ((hangs_back && 10 * mind->age > left) || (mind->fighting == 0 && 3 * mind->age > left))
        return WHY_NOBODY_CAME;
    bool repulsed =
        mind->fighting > FAIR_TRIAL && now->odds >= ODDS_TO_SALLY && 100 * now->fortune >= REPULSED_AT * mind->fortune;
    return repulsed || mind->age > left ? WHY_ATTACK_SPENT : WHY_FIRST;
}

/* WHY_FIRST if there is no reason to. */
static Why why_to_change(const Situation *now)
{
    const Mind *mind = now->mind;
    if (!is_defending(now))
        return mind->age >= FAIR_TRIAL && 100 * now->fortune < FAILED_AT * mind->fortune ? WHY_FAILED : WHY_FIRST;
    if (now->ground.prizes.count > 0 && !now->winning && choice_of_mission(now) == MISSION_ATTACK)
        return WHY_GROUND_LOST;
    return now->winning ? WHY_FIRST : why_to_sally(now);
}

static void review(Situation *now)
{
    Mind *mind = now->mind;
    Why why = why_to_change(now);
    if (why == WHY_FIRST)
        return;
    now->hurried |= is_a_sally(why);
    bool has_time = mind->resolves.count < MOST_RESOLVES && now->hour.beats_left > FAIR_TRIAL;
    int plan = has_time ? choice_of_plan(now, why == WHY_FAILED ? choice_of_mission(now) : MISSION_ATTACK) : -1;
    if (plan >= 0) {
        take_up(now, plan, why);
        return;
    }
    EACH (Wing, wing, resolve_of(mind)->wings)
        wing->loosed = (int8_t)(wing->loosed ? wing->loosed : now->hour.turn);
}

static bool is_beaten(const Situation *now)
{
    int limit = character_of(now)->breaks_off_at;
    return now->ground.winner != now->side && now->fortune < limit && now->odds < 100;
}

static void give_orders(Situation *now)
{
    Mind *mind = now->mind;
    mind->duties.count = 0;
    mind->broke_off = (int8_t)(!is_beaten(now) ? 0 : mind->broke_off ? mind->broke_off : now->hour.turn);
    if (mind->broke_off) {
        duties_to_withdraw(now);
        return;
    }
    if (now->winning && now->fortune >= BEATEN_AT && !character_of(now)->pursues) {
        duties_to_stand(now);
        return;
    }
    review(now);
    Resolve *resolve = resolve_of(mind);
    wings_take_in(now, resolve);
    if (mind->age == 0) {
        posts_draw(now, resolve);
        mind->enemy = situation_note(now, situation_middle(&now->enemy, now->most));
    }
    add_to_total(&mind->age, 1);
    duties_by_plan(now);
}

static void think(const Settings *settings, State *state, int side, Random *random)
{
    Secrets *secrets = secrets_of(settings, state);
    Mind *mind = &secrets->minds.at[side];
    Hour hour = kit_of(settings)->general->hour(settings, state, side);
    if (hour.beat == 0 || hour.beat == mind->beat)
        return;
    Situation now;
    now.settings = settings;
    now.state = state;
    now.side = side;
    now.mind = mind;
    now.random = random;
    now.hour = hour;
    now.hour.turn = clamp(hour.turn, 1, INT8_MAX);
    secrets->minds.count = SIDES;
    situation_take(&now, mind->resolves.count == 0 || mind->beat == DEPLOYING);
    mind->beat = (int16_t)hour.beat;
    if ((mind->resolves.count > 0 || take_command(&now)) && hour.beat != DEPLOYING)
        give_orders(&now);
}

bool general_is_present(const Settings *settings, const State *state, int side)
{
    return mind_of(settings, state, side);
}

Task general_task(const Settings *settings, const State *state, int id)
{
    EACH (const Duty, duty, secrets_of(settings, state)->minds.at[roster_side(id)].duties)
        if (duty->id == id)
            return (Task){duty->stance, spot_position(paths_spot(settings, state, duty->station))};
    return (Task){STANCE_FREE};
}

const char *general_reason(Task task)
{
    return task.stance == STANCE_WITHDRAW ? "the army is breaking off" : "it has its orders from the general";
}

/* A unit that has a station may stay near it or go nearer, and no more. */
static bool allows(const Settings *settings, const State *state, Order order)
{
    Spot from, to;
    int id = kit_of(settings)->general->moves(settings, state, order, &from, &to);
    Task task = id == NO_UNIT ? (Task){STANCE_FREE} : general_task(settings, state, id);
    if (task.stance == STANCE_FREE)
        return true;
    Offset station = general_place(settings, spot_of(task.station));
    int after = offset_distance(general_place(settings, to), station);
    return after < 3 * LENGTH / 2 || after <= offset_distance(general_place(settings, from), station);
}

const GeneralPart general_part = {think, general_is_present, allows, general_tell};
