/* Moving, turning and changing formation. A move is a straight line, measured from centre to centre. */
#include "rules/ecw/ecw.h"

int ecw_allowance(const Settings *rules, const Unit *unit)
{
    const Troop *troop = troop_of(rules, unit);
    bool marching = unit->formation == COLUMN && (troop->arm == FOOT || troop->arm == HORSE);
    return troop->move + (marching ? rules->column_bonus : 0);
}

bool ecw_may_move(const Settings *rules, const State *state, const Unit *unit, Error *error)
{
    if (arm_of(rules, unit) == GUN && unit->formation == LINE)
        return fail(error, "%s must limber before it can move.", name_of(rules, unit));
    return !state->moved || rules->second_move ||
           fail(error, "%s has moved, and its second function cannot be another move.", name_of(rules, unit));
}

/* Friends can be passed through. So can an enemy that only the first swing of the front would brush. */
static bool way_is_open(const Settings *rules, const State *state, const Unit *unit, Box end, Error *error)
{
    Box start = end;
    start.centre = point_offset(unit->at);
    EACH_UNIT (other, state) {
        if (is_well_clear(rules, other, start, end.centre) || !is_enemy(rules, other, unit))
            continue;
        Box enemy = box_of(rules, other);
        int way = box_sweep(start, end.centre, enemy);
        /* The last inch of the way is for ecw_has_room to judge, since a charge ends touching. */
        bool early =
            way > 0 && (int64_t)(WHOLE_WAY - way) * offset_distance(start.centre, end.centre) > INCH * WHOLE_WAY;
        if (early || (way == 0 && box_crossed(enemy, start.centre, end.centre)))
            return fail(error, "%s (%s) is in the way.", name_of(rules, other), tag_of(rules, other->id));
    }
    Arm arm = arm_of(rules, unit);
    const Feature *building = arm == HORSE || arm == GUN ? ecw_building_on(rules, start.centre, end.centre) : NULL;
    return !building || fail(error, "Horse and guns must go round %s.", building->name.text);
}

/* A line wheels if it is going roughly forward, and otherwise keeps its front to the enemy. */
static int facing_after(const Settings *rules, const Unit *unit, int bearing)
{
    bool follows = unit->formation == COLUMN || arm_of(rules, unit) == GENERAL ||
                   abs(bearing_turn(unit->facing, bearing)) <= rules->wheel;
    return follows ? bearing : unit->facing;
}

bool ecw_plan_move(const Settings *rules, const State *state, Order order, Box *end, Error *error)
{
    const Unit *unit = unit_with(state, order.arguments[0]);
    Offset from = point_offset(unit->at);
    int allowance = ecw_allowance(rules, unit), bearing;
    *end = box_of(rules, unit);
    if (order.verb == ADVANCE) {
        bearing = order.arguments[2] == FIELD_WORD ? unit->facing : order.arguments[2];
        end->centre = offset_step(from, bearing, order.arguments[1] == FIELD_WORD ? allowance : order.arguments[1]);
    } else {
        end->centre = point_offset(order.arguments[1]);
        bearing = offset_bearing(from, end->centre);
    }
    end->facing = facing_after(rules, unit, bearing);
    int distance = offset_distance(from, end->centre);
    if (!ecw_may_move(rules, state, unit, error))
        return false;
    if (distance == 0)
        return fail(error, "%s is there already. To stay, pass.", name_of(rules, unit));
    if (order.rough)
        return tabletop_find_room(rules, state, unit, ecw_has_room, end, ROUGH_SHUFFLE) ||
               fail(error, "There is no room for %s anywhere near there.", name_of(rules, unit));
    if (distance > allowance)
        return fail(error, "That is %s, and %s moves %s.", inches(distance).text, name_of(rules, unit),
                    inches(allowance).text);
    return ecw_has_room(rules, state, unit, *end, error) && way_is_open(rules, state, unit, *end, error);
}

bool ecw_move_toward(const Settings *rules, const State *state, const Unit *unit, Offset goal, int short_by,
                     Order *order)
{
    static const int swerves[] = {0, 20, -20, 40, -40, 65, -65, 90, -90};
    Offset from = point_offset(unit->at);
    int bearing = offset_bearing(from, goal), away = offset_distance(from, goal);
    int full = lesser(ecw_allowance(rules, unit), away - short_by), nearest = TABLE_MOST * 2;
    for (int i = 0; i < COUNT_OF(swerves); i++) {
        /* A sidestep gains nothing by itself, so it is a last resort, and only for those with a way still to go. */
        bool sidestep = abs(swerves[i]) > 60;
        if (sidestep && (nearest < away || away - short_by < 4 * INCH))
            break;
        for (int length = full; length >= INCH; length -= greater(full / 5, INCH)) {
            Offset to = offset_step(from, bearing + swerves[i], length);
            int left = offset_distance(to, goal);
            if (left >= nearest || (!sidestep && left > away - INCH))
                break;
            Order tried = {MOVE, {unit->id, point_near(to)}};
            if (ecw_plan_move(rules, state, tried, &(Box){0}, NULL)) {
                *order = tried;
                nearest = left;
                break;
            }
        }
    }
    return nearest < TABLE_MOST * 2;
}

bool ecw_gets_through(const Settings *rules, const Unit *unit, Box end, Dice *dice, Log *log)
{
    const Feature *rough = ecw_rough_on(rules, point_offset(unit->at), end.centre);
    if (!rough || arm_of(rules, unit) == GENERAL)
        return true;
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    bool through = dice_at_most(dice, side_of(unit), "rough ground", &rules->chance_dice, rules->rough_chance);
    log_event(log, RULE_ROUGH, side_of(unit), piece_of(unit), .need = rules->rough_chance, .success = through,
              .detail = rough);
    return through;
}

void ecw_move(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_with(state, order.arguments[0]);
    Box end;
    ecw_plan_move(rules, state, order, &end, NULL);
    bool moves = ecw_gets_through(rules, unit, end, dice, log);
    if (moves) {
        log_event(log, RULE_MOVE, side_of(unit), piece_of(unit), .from = spot_of(unit->at),
                  .place = spot_of(point_near(end.centre)), .amount = end.facing);
        ecw_place(rules, state, unit, end, log);
    }
    ecw_end_function(rules, state, unit, moves, dice, log);
}

/* The unit as the order would leave it, before any shuffling. */
static Unit reformed(const Unit *unit, Order order)
{
    Unit after = *unit;
    int facing = order.verb == LIMBER ? FIELD_WORD : order.arguments[order.verb == FORM ? 2 : 1];
    if (facing != FIELD_WORD)
        after.facing = (int16_t)facing;
    if (order.verb != FACE)
        after.formation = (int8_t)(order.verb == FORM ? order.arguments[1] : order.verb == LIMBER ? COLUMN : LINE);
    return after;
}

bool ecw_plan_form(const Settings *rules, const State *state, Order order, Box *end, Error *error)
{
    const Unit *unit = unit_with(state, order.arguments[0]);
    Unit after = reformed(unit, order);
    *end = box_of(rules, &after);
    if ((order.verb == LIMBER || order.verb == UNLIMBER) && arm_of(rules, unit) != GUN)
        return fail(error, "Only guns limber and unlimber. Others form line or column.");
    if (after.facing == unit->facing && after.formation == unit->formation)
        return fail(error, "%s is already %s, and facing that way.", name_of(rules, unit),
                    ecw_formation_text(rules, unit));
    return tabletop_find_room(rules, state, unit, ecw_has_room, end, order.rough ? ROUGH_SHUFFLE : rules->shuffle) ||
           ecw_has_room(rules, state, unit, *end, error);
}

void ecw_form(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_with(state, order.arguments[0]), before = *unit;
    Box end;
    ecw_plan_form(rules, state, order, &end, NULL);
    unit->formation = reformed(unit, order).formation;
    log_event(log, RULE_FORM, side_of(unit), piece_of(unit), .from = spot_of(unit->at),
              .place = spot_of(point_near(end.centre)), .amount = end.facing,
              .success = unit->formation != before.formation);
    ecw_place(rules, state, unit, end, log);
    ecw_end_function(rules, state, unit, false, dice, log);
}

/* Straight at a point of the target, until they touch. */
static Box run_in(Box unit, Box target, Offset aim)
{
    Box end = unit;
    end.facing = offset_bearing(unit.centre, aim);
    int way = box_sweep(end, aim, target);
    /* With no room to swing round, it goes in as it stands. */
    if (way <= 0) {
        end.facing = unit.facing;
        way = box_sweep(end, aim, target);
    }
    Offset line = offset_between(unit.centre, aim);
    int length = greater(offset_distance(unit.centre, aim), 1);
    for (int run = (int)((int64_t)length * greater(way, 0) / WHOLE_WAY); run >= 0; run--) {
        end.centre = (Offset){unit.centre.x + line.x * run / length, unit.centre.y + line.y * run / length};
        if (!box_overlaps(end, target))
            break;
    }
    return end;
}

static bool find_way_in(const Settings *rules, const State *state, const Unit *unit, Box target, Box *end, Error *error)
{
    /* Its centre is best, and then each corner, from a little inside it. */
    Box inner = {target.centre, target.facing, target.width - INCH / 2, target.depth - INCH / 2};
    for (int i = -1; i < BOX_CORNERS; i++) {
        *end = run_in(box_of(rules, unit), target, i < 0 ? target.centre : box_corner(inner, i));
        Error *complaint = i < 0 ? error : NULL;
        if (ecw_has_room(rules, state, unit, *end, complaint) && way_is_open(rules, state, unit, *end, complaint))
            return true;
    }
    return false;
}

bool ecw_plan_charge(const Settings *rules, const State *state, Order order, Box *end, Error *error)
{
    const Unit *unit = unit_with(state, order.arguments[0]), *target = unit_with(state, order.arguments[1]);
    *end = box_of(rules, unit);
    if (arm_of(rules, unit) == GUN)
        return fail(error, "Gunners do not charge.");
    if (!ecw_may_move(rules, state, unit, error) ||
        !ecw_check_reach(rules, unit, target, ecw_allowance(rules, unit), order.rough, "charges", error))
        return false;
    if (find_way_in(rules, state, unit, box_of(rules, target), end, error))
        return true;
    /* The player has seen that it fits. */
    *end = run_in(box_of(rules, unit), box_of(rules, target), point_offset(target->at));
    return order.rough && tabletop_find_room(rules, state, unit, ecw_has_room, end, ROUGH_SHUFFLE);
}
