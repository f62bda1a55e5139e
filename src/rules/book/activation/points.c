/* A side throws for command points, and spends them on orders. Units side by side may advance for the price of one. */
#include "rules/book/activation/activation.h"

static void add_fields(Arena *arena, const Rulebook *book, Fields *fields)
{
    (void)book;
    vector_add(arena, fields,
               (Field){"command_points", offsetof(State, orders_left), sizeof(int8_t), NUMBER(0, MOST_COUNTER),
                       .fallback = "0", .help = "The points that the side to move has left."});
}

static void open_turn(Action *action)
{
    action->state->orders_left = (int8_t)clamp(activation_throw(action), 0, MOST_COUNTER);
}

static int cost_of(Context *context, const BookOrder *order)
{
    context->scope.values[VALUE_ORDER] = order->index;
    return order->idle ? 0 : greater(value_in(context, context->rules->book->activation.cost), 0);
}

static bool calls(Context *context, const BookOrder *order, Error *error)
{
    int cost = cost_of(context, order), left = context->state->orders_left;
    return cost <= left ||
           (error && fail(error, "That costs %d command point%s, and you have %d left.", cost, plural(cost), left));
}

static bool pay(Action *action, const BookOrder *order)
{
    action->state->orders_left = (int8_t)(action->state->orders_left - cost_of(&action->context, order));
    return true;
}

static void close_turn(Action *action)
{
    action->state->orders_left = 0;
}

/* Groups */

static const BookOrder *group_order(const Settings *rules)
{
    return &rules->book->orders.at[rules->book->activation.group_order];
}

Cell activation_cell_ahead(const Settings *rules, const State *state, const Unit *unit, int length)
{
    Cell cell = unit->square;
    for (int i = 0; i < length && cell != NO_CELL; i++) {
        cell = tiling_step(tiling_of(rules), &state->field.map, cell, facing_of(rules, state, unit));
        cell = (Cell)(cell != NO_CELL && unit_at(state, cell) ? NO_CELL : cell);
    }
    return cell;
}

static bool can_advance(Survey *survey, const Unit *unit, int length)
{
    Context *context = &survey->context;
    const BookOrder *order = group_order(context->rules);
    Cell to = activation_cell_ahead(context->rules, context->state, unit, length);
    context_take(context, unit);
    if (to == NO_CELL || unit->acted || !book_meets(context, order, OF_UNIT, NULL) ||
        !value_in(context, context->rules->book->activation.groups))
        return false;
    Reach reach;
    book_reach(survey, order, &reach);
    return reach_stride_to(&reach, to) != NULL;
}

void activation_find_group(Survey *survey, const Unit *unit, int length, Group *group)
{
    const Settings *rules = survey->context.rules;
    const State *state = survey->context.state;
    bool seen[ROSTER_IDS] = {false};
    seen[unit->id] = true;
    group->at[0] = unit;
    group->count = can_advance(survey, unit, length);
    for (int i = 0; i < group->count; i++) {
        EACH (const Unit, other, state->units) {
            if (seen[other->id] || side_of(other) != side_of(unit) ||
                distance_between(rules, other->square, group->at[i]->square) != 1)
                continue;
            seen[other->id] = true;
            if (facing_of(rules, state, other) == facing_of(rules, state, unit) && can_advance(survey, other, length))
                group->at[group->count++] = other;
        }
    }
    group->count = group->count > 1 ? group->count : 0;
    context_take(&survey->context, unit);
}

static Verb verb(const Rulebook *book)
{
    static const Verb advance = {"advance",
                                 "Move a unit straight ahead, with all that are in line with it, for the price of one.",
                                 {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "DISTANCE", NUMBER(1, MOST_MOVE)}}},
                                 .words = "advance the group of # by #"};
    return book->activation.groups ? advance : (Verb){0};
}

/* Each group once, under the first of its units that its side can afford to order. */
static void list(Survey *survey, Orders *orders)
{
    const Settings *rules = survey->context.rules;
    const State *state = survey->context.state;
    bool any = rules->book->activation.groups;
    for (int length = 1; any && length <= MOST_MOVE; length++) {
        bool listed[ROSTER_IDS] = {false};
        any = false;
        EACH (const Unit, unit, state->units) {
            Group group;
            context_take(&survey->context, unit);
            if (side_of(unit) != state->now.side || listed[unit->id] || unit->acted ||
                !calls(&survey->context, group_order(rules), NULL))
                continue;
            activation_find_group(survey, unit, length, &group);
            for (int i = 0; i < group.count; i++)
                any = listed[group.at[i]->id] = true;
            if (group.count > 0)
                orders_offer(orders, (Order){rules->book->own_verb, {unit->id, length}});
        }
    }
}

static bool check(Survey *survey, Order order, Error *error)
{
    const Settings *rules = survey->context.rules;
    const Unit *unit = unit_of(survey->context.state, order.arguments[0]);
    const char *tag = tag_of(rules, order.arguments[0]);
    if (!unit || side_of(unit) != survey->context.state->now.side)
        return fail(error, "%s is not one of your units on the table.", tag);
    Group group;
    activation_find_group(survey, unit, order.arguments[1], &group);
    return group.count > 0 ? calls(&survey->context, group_order(rules), error)
                           : fail(error,
                                  "%s is not in a group that can go so far. That takes two or more units without "
                                  "orders, side by side and facing alike, with a clear way ahead.",
                                  tag);
}

static void apply(Action *action, Order order)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    Survey survey;
    Group group;
    book_survey(rules, state, &survey);
    activation_find_group(&survey, unit_of(state, order.arguments[0]), order.arguments[1], &group);
    Order moves[MOST_UNITS];
    for (int i = 0; i < group.count; i++) {
        moves[i] = book_order_for(rules, group_order(rules), group.at[i],
                                  activation_cell_ahead(rules, state, group.at[i], order.arguments[1]));
        moves[i].arguments[2] = facing_of(rules, state, group.at[i]);
    }
    context_take(&action->context, unit_of(state, order.arguments[0]));
    pay(action, group_order(rules));
    book_tell(action, (tell_plainly, .words = "A group advances together."), rules->book->activation.rule,
              state->now.side);
    for (int i = 0; i < group.count; i++) {
        Unit *unit = unit_of(state, moves[i].arguments[0]);
        state->just_moved = NO_UNIT;
        if (!unit || unit_at(state, (Cell)moves[i].arguments[1]))
            continue;
        unit->acted = true;
        action_perform(action, moves[i]);
    }
    state->just_moved = NO_UNIT;
}

static void explain(Survey *survey, SceneOrder *offer, Arena *arena)
{
    const Settings *rules = survey->context.rules;
    int length = offer->order.arguments[1];
    Group group;
    Strings tags = {0};
    activation_find_group(survey, unit_of(survey->context.state, offer->order.arguments[0]), length, &group);
    for (int i = 0; i < group.count; i++)
        vector_add(arena, &tags, tag_of(rules, group.at[i]->id));
    int cost = cost_of(&survey->context, group_order(rules));
    offer->title = arena_format(arena, "Advance %d %s", length, tiling_cell_noun(tiling_of(rules), length != 1));
    offer->hint = arena_format(arena, "%s go %d ahead, for %d point%s", text_listed(arena, tags, " and "), length, cost,
                               plural(cost));
}

/* Words */

static const char *prompt(Arena *arena, const Settings *rules, const State *state)
{
    (void)rules;
    return arena_format(arena, "%d command point%s to spend", state->orders_left, plural(state->orders_left));
}

static void sheet(Author *author)
{
    const Activating *how = &author->context.rules->book->activation;
    Text text = text_new(author->sheet->arena);
    text_add(&text, "A side's turn opens with this.");
    book_write_steps(author, &text, how->script.first);
    text_format(&text, " Each unit may have one order, which costs %s. Points that are left over are lost.",
                book_noun(author, how->cost));
    if (how->groups)
        text_format(&text,
                    " Units that stand side by side and face alike may all move straight ahead by the same distance, "
                    "for the cost of one%s.",
                    book_proviso(author, ". A unit may join in if ", how->groups));
    book_flush(author, &text);
}

const Activation by_points = {
    {{"group", "A group advances together"}},
    .add_fields = add_fields,
    .open = open_turn,
    .calls = calls,
    .pay = pay,
    .close = close_turn,
    .verb = verb,
    .list = list,
    .check = check,
    .apply = apply,
    .explain = explain,
    .prompt = prompt,
    .sheet = sheet,
};
