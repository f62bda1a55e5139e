/* What the fog of war needs to know of these rules, and of their measured table. */
#include "rules/ecw/ecw.h"

enum { PACE = 4 * INCH, CARDS_OF_A_SIDE = 6 };

extern const RuleSet ecw_rules;

/* The table */

static Offset offset_of(Spot spot)
{
    return point_offset(spot_position(spot));
}

static Spot spot_of_muster(const Muster *muster)
{
    return spot_of(muster->at);
}

static Spot spot_of_unit(const Unit *unit)
{
    return spot_of(unit->at);
}

static bool has(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return spot > 0 && tabletop_beyond(&rules->table, offset_of(spot)) <= 0;
}

static int distance(const Settings *rules, Spot a, Spot b)
{
    (void)rules;
    return offset_distance(offset_of(a), offset_of(b));
}

static bool sees(const Settings *rules, const State *state, Spot from, Spot to)
{
    (void)state;
    return !ecw_screen_on(rules, offset_of(from), offset_of(to));
}

static bool is_objective(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return area_contains(&objective_of(rules)->area, offset_of(spot));
}

static bool can_stand(const Settings *rules, const State *state, int type, Spot spot)
{
    (void)state;
    return rules->troops.at[type].arm == FOOT || !ecw_building_on(rules, offset_of(spot), offset_of(spot));
}

static void around(const Settings *rules, const State *state, Spot centre, int paces, Nearby *spots)
{
    (void)state;
    spots->count = 0;
    for (int ring = 0; ring <= paces; ring++) {
        for (int points = greater(8 * ring, 1), i = 0; i < points && spots->count < MOST_NEARBY; i++) {
            Offset at = offset_step(offset_of(centre), 360 * i / points, ring * PACE);
            if (tabletop_beyond(&rules->table, at) <= 0)
                spots->at[spots->count++] = spot_of(point_near(at));
        }
    }
}

static bool find_room(const Settings *rules, const State *state, int ignored, Muster *muster, Spot spot, int paces)
{
    Unit unit;
    ecw_battle_kit.equip(rules, greater(ignored, 0), muster, &unit);
    unit.id = (int8_t)ignored;
    Box box = box_of(rules, &unit);
    box.centre = offset_of(spot);
    if (!tabletop_find_room(rules, state, &unit, ecw_has_room, &box, paces * PACE))
        return false;
    muster->at = point_near(box.centre);
    muster->facing = (int16_t)box.facing;
    return true;
}

static const char *place_text(Arena *arena, Spot spot)
{
    return point_in_prose(arena, spot_position(spot));
}

static const char *distance_text(Arena *arena, const Settings *rules, int length)
{
    (void)rules;
    return arena_string(arena, inches(length).text);
}

static const FogBoard board = {
    .pace = PACE,
    .spot_of = spot_of_muster,
    .spot_of_unit = spot_of_unit,
    .has = has,
    .distance = distance,
    .sees = sees,
    .is_objective = is_objective,
    .can_stand = can_stand,
    .around = around,
    .find_room = find_room,
    .place_text = place_text,
    .distance_text = distance_text,
};

/* The rules */

static const RuleSet *rule_set(const Settings *rules)
{
    (void)rules;
    return &ecw_rules;
}

static int decks(const Settings *rules)
{
    return rules->decks;
}

static FogMoment moment(const Settings *rules, const State *state)
{
    (void)rules;
    return state->phase == PHASE_SUPPORT ? FOG_BUSY : state->phase == PHASE_ORDERS ? FOG_ORDERS : FOG_BETWEEN;
}

static bool in_cover(const Settings *rules, const State *state, Spot spot)
{
    (void)state;
    return ecw_in_cover(rules, &(Unit){.at = spot_position(spot)});
}

static Parties parties(const Settings *rules, const State *state, Order order)
{
    (void)rules;
    (void)state;
    return order.verb == FIRE || order.verb == CHARGE ? (Parties){order.arguments[0], order.arguments[1]} : NO_PARTIES;
}

static Spot destination(const Settings *rules, const State *state, Order order)
{
    Box end;
    bool moves = (order.verb == MOVE || order.verb == ADVANCE) && ecw_plan_move(rules, state, order, &end, NULL);
    return moves ? spot_of(point_near(end.centre)) : 0;
}

/* A blind that stands for a limbered gun is no column of march. */
static Muster muster_of(const Settings *rules, const Unit *unit)
{
    int8_t formation = (int8_t)(arm_of(rules, unit) == GUN ? LINE : unit->formation);
    return (Muster){.type = unit->type, formation, unit->grade, .at = unit->at, .facing = unit->facing};
}

/* Every blind is Average, or the cards that called it would tell. */
static void suit(const Settings *rules, Muster *muster, bool blind)
{
    (void)rules;
    muster->grade = (int8_t)(blind ? AVERAGE : muster->grade);
}

/* A unit that springs its own ambush acts on that card, whatever its grade. */
static void succeed(const Settings *rules, State *state, const Unit *blind, Unit *unit, Dice *dice, Log *log)
{
    ecw_place(rules, state, unit, box_of(rules, unit), log);
    if (unit->grade == GRADE_DICED)
        ecw_dice_for_grade(rules, unit, dice, log);
    unit->called = blind ? blind->called : state->phase == PHASE_ORDERS && state->turn == side_of(unit);
    if (blind && state->active == blind->id)
        state->active = unit->id;
    if (blind && SET_REMOVE(state->resting, blind->id))
        SET_ADD(state->resting, unit->id);
}

static void take_stock(const Settings *rules, State *state, Log *log)
{
    if (state->ending == ENDING_NONE)
        ecw_judge(rules, state, log);
    ecw_mend_phase(rules, state);
}

const FogKit ecw_fog_kit = {
    .plain = &ecw_plain_hooks,
    .board = &board,
    .rules = rule_set,
    .reserves = offsetof(State, reserves),
    .enter = ecw_find_entry,
    .turns = decks,
    .round = ecw_cards_drawn,
    .each_round = "on each card",
    .reserve_throws = CARDS_OF_A_SIDE,
    .moment = moment,
    .in_cover = in_cover,
    .intent = ecw_intent,
    .parties = parties,
    .destination = destination,
    .muster_of = muster_of,
    .suit = suit,
    .succeed = succeed,
    .take_stock = take_stock,
};
