/* What the player tells of the table. The table is the truth, so nothing is refused for being against any rule. */
#include "rules/ownbook/ownbook.h"

bool ownbook_check_news(const Settings *rules, const State *state, Order order, Error *error)
{
    if (order.verb == ADVANCE || order.verb == COMMANDER)
        return true;
    const Unit *unit = unit_of(state, order.arguments[0]);
    const char *tag = tag_of(rules, order.arguments[0]);
    if (!unit)
        return fail(error, "%s is not on the table.", tag);
    if (order.verb == MOVE)
        return terrain_check_on(&state->field.map, &(Square){(Square)order.arguments[1]}, tag, error);
    if (order.verb == STAY)
        return unit->came_from != NO_CELL || fail(error, "%s has not moved in this turn.", tag);
    if (order.verb == SPOT)
        return is_blind(rules, unit) || fail(error, "%s is not a blind.", tag);
    if (is_blind(rules, unit))
        return fail_typing(error, "Type spot, and its tag.", "%s is a blind. Find out what is under it first.", tag);
    if (order.verb == RECOVER)
        return unit->hits > 0 || fail(error, "%s has no hits.", tag);
    if (order.verb != MARK && order.verb != UNMARK)
        return true;
    return TIMES_IN(unit->markers, order.arguments[1]) == (order.verb == UNMARK) ||
           fail(error, "%s is %s marked as %s.", tag, order.verb == UNMARK ? "not" : "already",
                rules->markers.at[order.arguments[1]].name.text);
}

/* Whoever was fighting it is left behind, unless it has gone at them. */
static void break_contact(State *state, Unit *unit, int but_with)
{
    EACH (Unit, other, state->units)
        if (other->foe == unit->id && other->id != but_with)
            other->foe = NO_UNIT;
    unit->foe = (int8_t)but_with;
}

/* To be put on an enemy is to have charged it. */
static void move(const Settings *rules, State *state, int id, Square wanted, Dice *dice, Log *log)
{
    const Unit *there = unit_at(state, wanted);
    int enemy = there && side_of(there) != roster_side(id) && state->phase != PHASE_SETTING_OUT ? there->id : NO_UNIT;
    if (enemy != NO_UNIT && id_is_blind(rules, id))
        id = fog_reveal(rules, state, id, "attacks", dice, log);
    if (id != DUMMY && id_is_blind(rules, enemy))
        enemy = fog_reveal(rules, state, enemy, "comes under attack", dice, log);
    if (id == DUMMY)
        return;
    Unit *unit = unit_of(state, id);
    Square from = unit->square;
    bool beside = enemy != NO_UNIT && cells_between(rules, from, wanted) == 1;
    ownbook_shift(unit, beside ? from : ownbook_room_near(rules, state, unit, wanted), 0);
    unit->came_from = state->phase == PHASE_SETTING_OUT ? NO_CELL : unit->came_from;
    break_contact(state, unit, enemy);
    log_event(log, enemy == NO_UNIT ? RULE_MOVE : RULE_CONTACT, side_of(unit), piece_of(unit), roster_piece(enemy),
              .from = spot_of(from), .place = spot_of(unit->square));
}

static void stay(const Settings *rules, State *state, Unit *unit, Log *log)
{
    Square from = unit->square;
    unit->square = ownbook_room_near(rules, state, unit, unit->came_from);
    unit->carry = unit->old_carry;
    unit->came_from = NO_CELL;
    break_contact(state, unit, NO_UNIT);
    log_event(log, RULE_STAY, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(unit->square));
}

static bool would_advance(const Settings *rules, const State *state, const Unit *unit)
{
    return unit->came_from == NO_CELL && unit->foe == NO_UNIT && type_of(rules, unit)->kind != KIND_GUNS &&
           ownbook_halted_by(rules, unit) < 0 && objective_in(rules, state, unit->square) == NO_OBJECTIVE;
}

/* Straight at the enemy's edge, the foremost first. Nobody passes an enemy that is in its way. */
static void advance(const Settings *rules, State *state, int side, Log *log)
{
    const Battlefield *field = &state->field;
    int way = battlefield_home(field, side) == NORTH ? 1 : -1;
    for (int depth = field->map.rows - 1; depth >= 0; depth--) {
        EACH (Unit, unit, state->units) {
            if (side_of(unit) != side || battlefield_depth(field, side, unit->square) != depth ||
                !would_advance(rules, state, unit))
                continue;
            Square from = unit->square, goal = from;
            while (grid_contains(&field->map, cell_column(goal), cell_row(goal) + way) &&
                   (!unit_at(state, goal) || side_of(unit_at(state, goal)) == side))
                goal = (Square)(goal + way);
            Bound bound = ownbook_bound(rules, state, unit, goal, type_of(rules, unit)->pace);
            ownbook_shift(unit, bound.end, bound.carry);
            if (bound.end != from)
                log_event(log, RULE_MOVE, side, piece_of(unit), .from = spot_of(from), .place = spot_of(bound.end));
        }
    }
}

void ownbook_add_hits(State *state, Unit *unit, int hits)
{
    unit->hits = (int8_t)clamp(unit->hits + hits, 0, MOST_HITS);
    add_to_total(&state->hits, greater(hits, 0));
}

/* Hits are put down to an enemy only where there is no doubt: it is the one in contact, or the only one shooting. */
static void hit(State *state, Unit *unit, int hits, Log *log)
{
    const Unit *striker = NULL;
    int strikers = 0;
    EACH (const Unit, other, state->units) {
        if (unit->foe != NO_UNIT ? other->foe == unit->id || other->id == unit->foe : other->target == unit->id) {
            striker = other;
            strikers++;
        }
    }
    ownbook_add_hits(state, unit, hits);
    if (strikers == 1)
        log_event(log, unit->foe != NO_UNIT ? RULE_BLOW : RULE_SHOT_HOME, side_of(striker), piece_of(striker),
                  piece_of(unit), .from = spot_of(striker->square), .place = spot_of(unit->square), .amount = hits);
    else
        log_event(log, RULE_HIT, side_of(unit), piece_of(unit), .place = spot_of(unit->square), .amount = hits);
}

static void change_unit(const Settings *rules, State *state, Order order, Log *log)
{
    Unit *unit = unit_of(state, order.arguments[0]);
    int side = side_of(unit), piece = piece_of(unit), second = order.arguments[1];
    switch (order.verb) {
    case STAY:
        stay(rules, state, unit, log);
        break;
    case HIT:
        hit(state, unit, greater(second, 1), log);
        break;
    case RECOVER:
        second = clamp(second, 1, unit->hits);
        ownbook_add_hits(state, unit, -second);
        log_event(log, RULE_RECOVER, side, piece, .amount = second);
        break;
    case GONE:
        log_event(log, RULE_GONE, side, piece, .place = spot_of(unit->square));
        ownbook_lose(state, unit);
        break;
    default:
        if (order.verb == UNMARK)
            SET_REMOVE(unit->markers, second);
        else
            SET_ADD(unit->markers, second);
        log_event(log, RULE_MARK, side, piece, .amount = second, .success = order.verb == MARK);
    }
}

void ownbook_take_news(const Settings *rules, State *state, Order order, int side, Dice *dice, Log *log)
{
    int first = order.arguments[0], second = order.arguments[1];
    if (order.verb == MOVE) {
        move(rules, state, first, (Square)second, dice, log);
    } else if (order.verb == SPOT) {
        fog_reveal(rules, state, first, "is spotted", dice, log);
    } else if (order.verb == ADVANCE) {
        advance(rules, state, side, log);
    } else if (order.verb == COMMANDER) {
        state->sides.at[first].commander = (int8_t)second;
        log_event(log, RULE_COMMANDER_UNHURT + second, first);
    } else {
        change_unit(rules, state, order, log);
    }
    ownbook_sort_out_fights(rules, state);
}
