/* The sequence of play. Each side's turn opens, has its orders, and closes. Where the way of activation draws for who
 * is next, both sides open first, the orders come in short goes, and then both close. */
#include "rules/book/activation/activation.h"
#include "rules/book/drill/drill.h"

int book_pending(const Settings *rules, const State *state)
{
    if (is_conceded(state))
        return DECIDER_OVER;
    if (state->now.turn == 0)
        return book_dicing(state) == NO_SIDE && is_deploying(rules, state) ? deployment_decider(rules, state)
                                                                           : DECIDER_NOBODY;
    if (state->phase == PHASE_OVER)
        return DECIDER_OVER;
    if (state->halt.question)
        return halt_decider(rules, state);
    return state->phase == PHASE_ORDERS ? state->now.side : DECIDER_NOBODY;
}

static const Activation *way_of(const Action *action)
{
    return action->rules->book->activation.way;
}

static bool is_leading(const Action *action)
{
    return action->state->now.side == leader_of(action->rules, action->state);
}

static bool run_for_side(Action *action, const Script *script, int side)
{
    action->context.side = side;
    return action_run(action, script);
}

/* For the side whose turn it is, what lasted only until now. */
static void lapse(Action *action, bool closing)
{
    const Rulebook *book = action->rules->book;
    Lasting over = closing ? UNTIL_ITS_TURN_ENDS : UNTIL_ITS_NEXT_TURN;
    EACH (const Trait, trait, book->side_traits)
        if (trait->lasting == over)
            action->state->sides.at[action->state->now.side].kept[trait->slot] = (int16_t)trait->usual;
    EACH (Unit, unit, action->state->units) {
        for (int i = 0; side_of(unit) == action->state->now.side && i < book->unit_traits.count; i++) {
            const Trait *trait = &book->unit_traits.at[i];
            if (trait->lasting == over)
                unit->kept[i] = (int8_t)book_starting_value(action->rules, unit, trait);
            else if (trait->lasting == FOR_TURNS && closing && unit->kept[i] > 0)
                unit->kept[i]--;
        }
    }
}

/* Opening */

static void announce(Action *action, const char *what)
{
    book_tell(action, (tell_heading, .words = what), action->rules->book->event_at[EVENT_TURN], NO_SIDE,
              .amount = action->state->now.turn);
}

static void throw_for_initiative(Action *action)
{
    const Rulebook *book = action->rules->book;
    State *state = action->state;
    int first = book->defender_first ? state->field.defender : attacker_of(state), scores[SIDES];
    announce(action, way_of(action)->draw ? "" : ": initiative");
    for (int i = 0; i < SIDES; i++) {
        run_for_side(action, &book->initiative, i ? other_side(first) : first);
        scores[i] = action->context.scope.values[FIRST_OWN_VALUE];
    }
    state->now.side = state->leader = (int8_t)(scores[0] >= scores[1] ? first : other_side(first));
    book_tell(action, (tell_leader), book->event_at[EVENT_NOTE], state->leader, .success = scores[0] != scores[1]);
}

static void begin_orders(Action *action)
{
    State *state = action->state;
    state->phase = way_of(action)->draw ? PHASE_DRAWING : PHASE_ORDERS;
    action->context.side = state->now.side;
    if (way_of(action)->open)
        way_of(action)->open(action);
}

static void opened(Action *action)
{
    if (way_of(action)->draw && is_leading(action))
        action->state->now.side = (int8_t)other_side(action->state->now.side);
    else
        begin_orders(action);
}

static void open_side(Action *action)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    if (leader_of(rules, state) == NO_SIDE) {
        throw_for_initiative(action);
        return;
    }
    if (!way_of(action)->draw)
        log_event(action->log, RULE_TURN, state->now.side, .amount = state->now.turn);
    else if (is_leading(action) && !rules->book->initiative.first)
        announce(action, "");
    if (state->half_done && !is_leading(action)) {
        opened(action);
        return;
    }
    if (rules->book->has_timers)
        lapse(action, false);
    turns_call_reserves(rules, state, action->run.dice, action->log);
    if (run_for_side(action, &rules->book->opens, state->now.side))
        opened(action);
}

static void begin_turn(Action *action)
{
    State *state = action->state;
    state->now.turn++;
    state->phase = PHASE_OPENING;
    state->just_moved = NO_UNIT;
    state->leader = NO_SIDE;
    state->half_done = false;
    int leader = leader_of(action->rules, state);
    state->now.side = (int8_t)(leader == NO_SIDE ? attacker_of(state) : leader);
}

/* Closing */

static void end_battle(Action *action)
{
    action->state->just_moved = NO_UNIT;
    action->state->phase = PHASE_OVER;
    turns_close(action->rules, action->state);
    log_event(action->log, action->rules->book->event_at[EVENT_END], book_verdict(action->rules, action->state).winner);
}

static void begin_closing(Action *action, Phase from);

static void closed(Action *action)
{
    State *state = action->state;
    turns_close(action->rules, state);
    for (int i = 0; action->rules->book->activation.again && i < state->units.count; i++)
        state->units.at[i].resting &= side_of(&state->units.at[i]) != state->now.side;
    if (action->rules->book->has_timers)
        lapse(action, true);
    if (is_leading(action)) {
        state->now.side = (int8_t)other_side(state->now.side);
        state->phase = PHASE_OPENING;
        if (way_of(action)->draw)
            begin_closing(action, PHASE_FIGHTING);
    } else if (state->now.turn < action->rules->game.turns) {
        begin_turn(action);
    } else {
        end_battle(action);
    }
}

/* Goes to the first phase from this one on that the rulebook has. */
static void begin_closing(Action *action, Phase from)
{
    const Rulebook *book = action->rules->book;
    action->state->fought = 0;
    if (from == PHASE_FIGHTING && book->has_compulsory)
        action->state->phase = PHASE_FIGHTING;
    else if (book->closes.first)
        action->state->phase = PHASE_CLOSING;
    else
        closed(action);
}

/* Of several targets, it takes the one that it most nearly faces. */
static bool find_fight(Survey *survey, const Unit *unit, Order *fight)
{
    const Settings *rules = survey->context.rules;
    const State *state = survey->context.state;
    Order found[MOST_ORDERS];
    Orders ways = {found};
    context_take(&survey->context, unit);
    EACH (const BookOrder, order, rules->book->orders)
        if (order->compulsory && ways.count == 0 && book_meets(&survey->context, order, OF_UNIT, NULL))
            book_list_ways(survey, order, &ways);
    for (int i = 0, most = 0; i < ways.count; i++) {
        const Unit *target =
            order_of(rules, found[i].verb)->kind == ORDER_AT ? unit_of(state, found[i].arguments[1]) : unit;
        int merit = tiling_ahead(tiling_of(rules), unit->square, facing_of(rules, state, unit), target->square) -
                    4 * distance_between(rules, unit->square, target->square);
        if (i == 0 || merit > most) {
            most = merit;
            *fight = found[i];
        }
    }
    return ways.count > 0;
}

/* In the order of their tags. */
bool book_next_fight(const Settings *rules, const State *state, Order *fight)
{
    Survey survey;
    book_survey(rules, state, &survey);
    for (int id = greater(state->fought, roster_id(state->now.side, 0)); id < roster_id(state->now.side, MOST_UNITS);
         id++) {
        const Unit *unit = unit_of(state, id);
        if (unit && find_fight(&survey, unit, fight))
            return true;
    }
    return false;
}

static void fight_next(Action *action)
{
    Order fight;
    if (!book_next_fight(action->rules, action->state, &fight)) {
        begin_closing(action, PHASE_CLOSING);
        return;
    }
    action->state->fought = (int8_t)(fight.arguments[0] + 1);
    action_perform(action, fight);
}

/* Orders */

static void end_go(Action *action)
{
    action->state->just_moved = NO_UNIT;
    if (way_of(action)->close)
        way_of(action)->close(action);
    if (way_of(action)->draw)
        action->state->phase = PHASE_DRAWING;
    else
        begin_closing(action, PHASE_FIGHTING);
}

static void draw_next(Action *action)
{
    State *state = action->state;
    if (way_of(action)->draw && way_of(action)->draw(action)) {
        state->phase = PHASE_ORDERS;
        return;
    }
    if (way_of(action)->draw && leader_of(action->rules, state) != NO_SIDE)
        state->now.side = (int8_t)leader_of(action->rules, state);
    if (way_of(action)->draw && state->half_done) {
        turns_close(action->rules, state);
        state->now.side = (int8_t)other_side(state->now.side);
    }
    begin_closing(action, PHASE_FIGHTING);
}

static void give_order(Action *action, Order order)
{
    const BookOrder *kind = order_of(action->rules, order.verb);
    Unit *unit = unit_of(action->state, order.arguments[0]);
    context_take(&action->context, unit);
    action->context.scope.values[VALUE_ORDER] = kind->index;
    if (!book_follows(action->rules, action->state, unit, kind)) {
        action->state->just_moved = NO_UNIT;
        bool again = way_of(action)->leaves_ready && way_of(action)->leaves_ready(&action->context, kind);
        bool obeys = !way_of(action)->pay || way_of(action)->pay(action, kind);
        unit->acted = !again;
        if (!obeys)
            return;
    }
    action_perform(action, order);
}

static bool has_more_to_do(Action *action)
{
    const State *state = action->state;
    if (state->just_moved != NO_UNIT || activation_awaits(action->rules, state))
        return true;
    EACH (const Unit, unit, state->units)
        if (book_is_called(&action->context, unit))
            return true;
    return false;
}

/* A step */

/* What was left to do when the steps stopped for a choice. */
static void take_up(Action *action)
{
    if (action->state->phase == PHASE_OPENING)
        opened(action);
    else if (action->state->phase == PHASE_CLOSING)
        closed(action);
    else
        action_finish_order(action);
}

static void go_on(Action *action)
{
    State *state = action->state;
    if (state->now.turn == 0)
        begin_turn(action);
    state->just_moved = NO_UNIT;
    if (state->phase == PHASE_OPENING)
        open_side(action);
    else if (state->phase == PHASE_RESUMING)
        begin_orders(action);
    else if (state->phase == PHASE_DRAWING)
        draw_next(action);
    else if (state->phase == PHASE_FIGHTING)
        fight_next(action);
    else if (run_for_side(action, &action->rules->book->closes, state->now.side))
        closed(action);
}

void book_take_stock(Action *action)
{
    State *state = action->state;
    if (state->halt.question || state->phase == PHASE_OVER)
        return;
    if (action->shifted)
        squares_claim_all(action->rules, state, action->log);
    if (book_has_ended(action->rules, state))
        end_battle(action);
    else if (state->phase == PHASE_ORDERS && !has_more_to_do(action))
        end_go(action);
}

static void play(Action *action, Order order)
{
    const Rulebook *book = action->rules->book;
    if (action->state->halt.question) {
        if (halt_answer(action, order))
            take_up(action);
    } else if (order.verb == NO_VERB) {
        go_on(action);
    } else if (order.verb == book->end_verb) {
        end_go(action);
    } else if (order.verb == book->own_verb) {
        way_of(action)->apply(action, order);
    } else {
        give_order(action, order);
    }
    if (action->context.scope.divided_by_nought)
        book_host.undefined(&action->run);
    book_take_stock(action);
}

int book_apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Action action;
    action_begin(&action, rules, state, dice, log);
    if (order.verb == rules->book->concede_verb) {
        state->now.conceded = (int8_t)book_pending(rules, state);
        log_event(log, rules->book->event_at[EVENT_END], other_side(state->now.conceded));
    } else if (state->now.turn == 0 && book_dicing(state) != NO_SIDE) {
        book_dice_army(&action, book_dicing(state));
    } else if (state->now.turn == 0 && is_deploying(rules, state)) {
        drill_deploy(rules, state, order, dice, log);
    } else {
        play(&action, order);
    }
    return book_pending(rules, state);
}
