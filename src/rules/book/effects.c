/* What a rulebook's steps do to a position. */
#include "rules/book/words/words.h"

static int changed(int value, Changing how, int amount, const Field *field)
{
    int most = field->type == FIELD_FLAG ? 1 : field->type == FIELD_CHOICE ? MOST_COUNTER : field->most;
    return clamp(how == CHANGE_SET ? amount : how == CHANGE_ADD ? value + amount : value - amount, field->least, most);
}

void book_change_unit(const Settings *rules, Unit *unit, const Step *step, int amount)
{
    if (step->subject == CHANGE_OF_ACTED) {
        unit->acted |= amount != 0;
    } else if (step->subject == CHANGE_OF_FORMATION) {
        if (book_can_form(rules, unit->type, amount))
            unit->formation = (int8_t)amount;
    } else {
        int8_t *kept = &unit->kept[step->subject];
        *kept = (int8_t)changed(*kept, step->manner, amount, &rules->book->unit_traits.at[step->subject].field);
    }
}

/* Whoever has it in hand is left with a copy. Those after it in the list move up. */
static void remove_unit(Action *action, Unit *unit, const Step *step)
{
    State *state = action->state;
    Command *command = &state->sides.at[side_of(unit)];
    book_tell(action, (tell_destroyed, step), action->rules->book->event_at[EVENT_DESTROYED], side_of(unit),
              piece_of(unit), .place = spot_of(unit->square));
    add_to_total(&command->lost, 1);
    if (action->rules->book->keeps_strength_lost)
        add_to_total(&command->strength_lost, strength_of(action->rules, unit));
    if (state->just_moved == unit->id)
        state->just_moved = NO_UNIT;
    for (int role = 0; role < MOST_ROLES; role++) {
        const Unit **held = &action->context.units[role];
        if (*held == unit) {
            action->fallen[role] = *unit;
            action->fallen[role].gone = true;
            set_strength(action->rules, &action->fallen[role], 0);
            *held = &action->fallen[role];
        } else if (*held && !(*held)->gone && *held > unit) {
            --*held;
        }
    }
    items_remove(ITEMS(state->units), unit);
}

/* Returns how much it has lost, which is below 0 for a gain. */
static int weaken(Action *action, Unit *unit, int amount)
{
    int before = strength_of(action->rules, unit);
    set_strength(action->rules, unit, before - amount);
    int lost = before - strength_of(action->rules, unit);
    int16_t *total = &action->state->sides.at[side_of(unit)].strength_lost;
    if (action->rules->book->keeps_strength_lost)
        *total = (int16_t)clamp(*total + lost, 0, MOST_TOTAL);
    return lost;
}

int book_harm(Action *action, Unit *unit, int amount)
{
    int lost = weaken(action, unit, amount);
    if (strength_of(action->rules, unit) == 0)
        remove_unit(action, unit, NULL);
    return lost;
}

static void harm(Action *action, const Step *step, Unit *unit)
{
    int amount = greater(value_in(&action->context, step->amount), 0), left = strength_of(action->rules, unit);
    int lost = weaken(action, unit,
                      step->manner == CHANGE_SET   ? left - amount
                      : step->manner == CHANGE_ADD ? -amount
                                                   : amount);
    if (lost != 0)
        book_tell(action, (tell_harm, step), step->rule, side_of(unit), piece_of(unit), .place = spot_of(unit->square),
                  .amount = lost);
    if (strength_of(action->rules, unit) == 0)
        remove_unit(action, unit, NULL);
}

static void change_side(Action *action, const Step *step)
{
    static const Field points = {NUMBER(-MOST_NUMBER, MOST_NUMBER)};
    const Rulebook *book = action->rules->book;
    int side = side_in(&action->context, &book->phrases.at[step->other]);
    Command *command = &action->state->sides.at[side];
    bool scores = step->subject == CHANGE_OF_POINTS;
    int16_t *value = scores ? &command->points : &command->kept[step->subject], before = *value;
    *value = (int16_t)changed(before, step->manner, value_in(&action->context, step->amount),
                              scores ? &points : &book->side_traits.at[step->subject].field);
    if (*value != before)
        book_tell(action, (tell_side_change, step), step->rule, side, .amount = *value - before);
}

static void change_unit(Action *action, const Step *step, Unit *unit)
{
    Unit before = *unit;
    book_change_unit(action->rules, unit, step, value_in(&action->context, step->amount));
    if (step->rule >= 0 && (unit->acted != before.acted || unit->formation != before.formation ||
                            memcmp(unit->kept, before.kept, sizeof before.kept) != 0))
        book_tell(action, (tell_change, step), step->rule, side_of(unit), piece_of(unit),
                  .place = spot_of(unit->square));
}

/* Into the place that the other party had when the order was given or, failing that, the one in which it fell. */
static void follow_up(Action *action, const Step *step, Unit *unit)
{
    const Unit *other = action_unit(action, step->other);
    int held = other == action->context.units[THE_TARGET] ? action->context.scope.values[VALUE_HELD] : NO_CELL;
    Cell from = unit->square, to = held >= 0 && held < GRID_CELLS ? (Cell)held : other->square;
    if (!grid_has(&action->state->field.map, to) || distance_between(action->rules, from, to) != 1 ||
        unit_at(action->state, to) || !can_enter(action->rules, action->state, unit, to))
        return;
    unit->square = to;
    action->shifted = true;
    book_tell(action, (tell_shift, step, .words = "follows up into"), step->rule, side_of(unit), piece_of(unit),
              .from = spot_of(from), .place = spot_of(to));
}

static void turn_to_face(Action *action, const Step *step, Unit *unit)
{
    const Settings *rules = action->rules;
    int was = facing_of(rules, action->state, unit);
    int facing = tiling_facing_towards(tiling_of(rules), unit->square, action_unit(action, step->other)->square, was);
    if (facing == was)
        return;
    unit->facing = (int8_t)facing;
    book_tell(action, (tell_turn_to, step), step->rule, side_of(unit), piece_of(unit), .place = spot_of(unit->square));
}

static int retreat(Action *action, const Step *step)
{
    Refuges refuges = book_refuges(&action->context, step);
    if (step->manner & WAY_PICKED && refuges.cells.count > 1)
        return ACT_WAIT;
    return book_retreat_to(action, step, (Cell)(refuges.cells.count ? refuges.cells.at[0] : NO_CELL), refuges.short_by);
}

/* Nobody is asked to choose between fewer than two things. */
static int choose(Action *action, const Step *step, const Unit *unit)
{
    uint32_t open = book_open_options(&action->context, step);
    if (open == 0 || open & (open - 1))
        return open ? ACT_WAIT : ACT_DONE;
    int only = __builtin_ctz(open);
    if (step->branches.at[only].first)
        book_tell(action, (tell_choice, step, .words = step->branches.at[only].name), step->rule,
                  unit ? side_of(unit) : action->context.side, unit ? piece_of(unit) : 0);
    return only;
}

void book_stand_down(Action *action)
{
    EACH (Unit, unit, action->state->units)
        unit->acted |= side_of(unit) == action->state->now.side;
    action->state->just_moved = NO_UNIT;
    action->context.scope.values[VALUE_ORDER] = NO_VERB;
}

static int act(StepRun *run, const Step *step)
{
    Action *action = (Action *)run;
    Unit *unit = step->piece ? action_unit(action, step->piece) : NULL;
    int side = unit ? side_of(unit) : action->context.side;
    if (step->kind == STEP_COUNT)
        add_to_total(&action->state->tallies[step->subject], 1);
    if (step->kind == STEP_END_TURN)
        book_stand_down(action);
    if (step->kind == STEP_TELL || step->kind == STEP_END_TURN)
        book_tell(action, (tell_remark, step), step->rule, side, unit && !unit->gone ? piece_of(unit) : 0);
    bool harms = step->kind == STEP_HARM || step->kind == STEP_REMOVE;
    if (unit && (unit->gone || (harms && is_blind(action->rules, unit))))
        return ACT_DONE;
    if (step->kind == STEP_CHOOSE)
        return choose(action, step, unit);
    if (step->kind == STEP_CHANGE && !unit)
        change_side(action, step);
    switch (unit ? step->kind : STEP_TELL) {
    case STEP_RETREAT:
        return retreat(action, step);
    case STEP_CHANGE:
        change_unit(action, step, unit);
        break;
    case STEP_HARM:
        harm(action, step, unit);
        break;
    case STEP_REMOVE:
        remove_unit(action, unit, step);
        break;
    case STEP_FOLLOW_UP:
        follow_up(action, step, unit);
        break;
    case STEP_TURN_TO:
        turn_to_face(action, step, unit);
        break;
    default:
        break;
    }
    return ACT_DONE;
}

/* In the order of their tags, which holds whatever is removed on the way. */
static bool next_piece(StepRun *run, const Step *loop, bool again)
{
    Action *action = (Action *)run;
    const Unit **held = &action->context.units[loop->subject], *next = NULL;
    const Unit *centre = loop->piece ? action_unit(action, loop->piece) : NULL;
    int side = centre ? side_of(centre) : action->context.side, last = again ? (*held)->id : NO_UNIT;
    EACH (const Unit, unit, action->state->units)
        if ((loop->manner == EACH_ANYONE || (side_of(unit) != side) == (loop->manner == EACH_ENEMY)) &&
            unit->id > last && (!next || unit->id < next->id) && (loop->manner != EACH_FRIEND || unit != centre))
            next = unit;
    *held = next;
    return next != NULL;
}

static bool is_lost(StepRun *run, const Step *step)
{
    return step->piece && action_unit((Action *)run, step->piece)->gone;
}

static const Throw *dice_of(StepRun *run, int dice)
{
    return book_dice(((Action *)run)->rules, dice);
}

static int cue(StepRun *run, const Step *step)
{
    Action *action = (Action *)run;
    const Unit *unit = step->piece ? action_unit(action, step->piece) : NULL;
    const Unit *other = step->opens && step->other ? action_unit(action, step->other) : NULL;
    int side = unit ? side_of(unit) : action->context.side;
    log_cue(action->log, action->rules->book->event_at[EVENT_NOTE], side, unit && !unit->gone ? piece_of(unit) : 0,
            other ? piece_of(other) : 0, .detail = &(Account){action, tell_cue, step});
    return side;
}

static void log_throw(Action *action, const Step *step, const Toss *toss, const Unit *victim)
{
    const Unit *unit = step->piece ? action_unit(action, step->piece) : NULL;
    const Unit *other = step->opens && step->other ? action_unit(action, step->other) : victim;
    Modifiers all = {0};
    for (int part = 0; part < ADJUSTED_PARTS; part++)
        EACH (const Modifier, one, toss->modifiers[part])
            modifier(&all, one->reason, one->amount);
    bool asked = step->throwing->kind == THROW_REACH || step->throwing->kind == THROW_HITS;
    book_tell(action, (tell_throw, step, toss, victim), step->rule, unit ? side_of(unit) : action->context.side,
              unit && !unit->gone ? piece_of(unit) : 0, other && other != unit ? piece_of(other) : 0,
              unit && other ? spot_of(unit->square) : 0, other || unit ? spot_of((other ? other : unit)->square) : 0,
              toss->result, asked ? toss->need : 0, toss->result > 0, &all);
}

static void landed(StepRun *run, const Step *step, const Toss *toss)
{
    Action *action = (Action *)run;
    Unit *victim = step->harmed ? action_unit(action, step->harmed) : NULL;
    if (victim && victim->gone)
        victim = NULL;
    if (victim)
        weaken(action, victim, greater(toss->result, 0));
    if (action->log && (toss->dice > 0 || !step->throwing->saves))
        log_throw(action, step, toss, victim);
    if (victim && strength_of(action->rules, victim) == 0)
        remove_unit(action, victim, NULL);
}

static const char *applied(StepRun *run, const Adjustment *one)
{
    Action *action = (Action *)run;
    if (one->tally != NO_TALLY)
        add_to_total(&action->state->tallies[one->tally], 1);
    return !action->log ? NULL : one->reason ? one->reason : book_name_of(&action->context, one->named);
}

static void undefined(StepRun *run)
{
    Action *action = (Action *)run;
    book_tell(action, (tell_plainly, .words = "The rules divided a number by nought, and took the answer as 0."),
              action->rules->book->event_at[EVENT_NOTE], NO_SIDE);
}

const StepHost book_host = {act, next_piece, is_lost, dice_of, cue, landed, applied, undefined};
