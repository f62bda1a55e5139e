/* What an order means before it is given, and what a step came to. */
#include "rules/book/activation/activation.h"
#include "rules/book/drill/drill.h"

/* Takes the units of an order at a target in hand, with `there` where the first would strike from. */
static void take_aim(Survey *survey, Order order, Unit *there)
{
    Approach approach = book_aim_order(survey, order);
    drill_stand_at(&survey->context, order_of(survey->context.rules, order.verb), there, approach.from);
}

/* The reasons of the first throw's modifiers that depend on something. */
static void add_reasons(Context *context, const BookOrder *order, Text *hint)
{
    Strings reasons = {0};
    bool taken = false;
    for (int i = 0; order->announced && i < order->script.first->throwing->modifiers.count; i++) {
        const Adjustment *one = &order->script.first->throwing->modifiers.at[i];
        if (one->otherwise && taken)
            continue;
        taken = holds_in(context, one->when);
        if (taken && one->when && one->reason && value_in(context, one->amount) != 0)
            strings_add_once(hint->arena, &reasons, one->reason);
    }
    if (reasons.count > 0)
        text_format(hint, " (%s)", text_listed(hint->arena, reasons, ", "));
}

static void hint_attack(Survey *survey, const BookOrder *kind, Order order, Text *hint)
{
    Context *context = &survey->context;
    const Settings *rules = context->rules;
    Unit there;
    take_aim(survey, order, &there);
    Forecast forecast = drill_forecast(context, kind);
    int left = strength_of(rules, context->units[THE_TARGET]);
    if (kind->at_friend || forecast.most == 0 || full_strength(rules, context->units[THE_TARGET]) == 1)
        text_format(hint, "%s %s", kind->words, tag_of(rules, order.arguments[1]));
    else if (forecast.is_plain)
        text_format(hint, "%d to %s", forecast.least,
                    guide_harm_text(hint->arena, rules->book->rules.guide, forecast.most));
    else
        text_format(hint, "about %s %s", text_of_hundredths(hint->arena, forecast.harm), rules->book->harm);
    add_reasons(context, kind, hint);
    if (!kind->at_friend && drill_may_well_destroy(context, kind))
        text_add(hint, "; the chance is to destroy it");
    else if (forecast.kills > 0 && full_strength(rules, context->units[THE_TARGET]) > 1)
        text_format(hint, "; %d would destroy it", left);
    if (rules->drill->rehearsals[kind->index].loops)
        text_add(hint, "; may reach other units too");
    context->units[THE_UNIT] = context->imagined = NULL;
}

static void hint_move(const Settings *rules, const State *state, const Unit *unit, Order order, Text *hint)
{
    Cell to = (Cell)order.arguments[1];
    squares_write_move(rules, state, unit->square, to, hint);
    if (rules->book->has_facing)
        text_format(hint, "; faces %s",
                    facing_name(rules, order.arguments[2] == UNSAID
                                           ? book_sensible_facing(rules, state, side_of(unit), to)
                                           : order.arguments[2]));
}

static void explain_answer(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    Action action;
    action_begin(&action, rules, (State *)state, NULL, NULL);
    const Step *step = halt_recall(&action);
    if (step->kind == STEP_RETREAT) {
        Text hint = text_new(arena);
        offer->spot = spot_of(offer->order.arguments[0]);
        squares_write_move(rules, state, action_unit(&action, step->piece)->square, (Cell)offer->order.arguments[0],
                           &hint);
        offer->hint = hint.data;
        return;
    }
    Author author;
    book_author(&author, rules, &(Sheet){arena});
    author.brief = true;
    offer->title = text_capitalised(arena, rules->book->options.at[offer->order.arguments[0]]);
    EACH (const Branch, option, step->branches)
        if (option->option == offer->order.arguments[0])
            offer->hint = book_steps_in_brief(&author, option->first);
    offer->hint = *offer->hint ? offer->hint : "nothing happens";
}

static const char *hint_on_the_spot(const Settings *rules, const State *state, const BookOrder *kind, Order order)
{
    if (kind->kind == ORDER_FORM)
        return rules->book->formations.at[order.arguments[1]].hint;
    if (book_follows(rules, state, unit_of(state, order.arguments[0]), kind))
        return "free, as it has just moved";
    return kind->kind == ORDER_FACE ? "in place of moving" : kind->idle ? "does nothing this turn" : kind->help;
}

void book_explain(Survey *survey, SceneOrder *offer, Arena *arena)
{
    const Settings *rules = survey->context.rules;
    const State *state = survey->context.state;
    const Rulebook *book = rules->book;
    Order order = offer->order;
    const BookOrder *kind = order_of(rules, order.verb);
    if (order.verb == book->own_verb)
        book->activation.way->explain(survey, offer, arena);
    else if (order.verb == book->choose_verb || order.verb == book->retreat_verb)
        explain_answer(rules, state, offer, arena);
    else if (!kind)
        offer->hint = book->activation.way->close != activation_pass ? "units without orders stay where they are"
                      : state->orders_left > 0                       ? "one unit goes without its order"
                                                                     : "does no more with it";
    if (!kind)
        return;
    const Unit *unit = unit_of(state, order.arguments[0]);
    Text hint = text_new(arena);
    offer->piece = piece_of(unit);
    if (kind->kind == ORDER_MOVE) {
        offer->spot = spot_of(order.arguments[1]);
        hint_move(rules, state, unit, order, &hint);
    } else if (kind->kind == ORDER_AT) {
        offer->spot = spot_of(unit_of(state, order.arguments[1])->square);
        hint_attack(survey, kind, order, &hint);
    } else {
        text_add(&hint, hint_on_the_spot(rules, state, kind, order));
    }
    offer->hint = hint.data;
}

/* What a step came to */

/* Returns whether anything has befallen it. `moved` says whether a change of place is worth telling. */
static bool write_fate(const Settings *rules, const Unit *was, const Unit *is, bool moved, Text *text)
{
    const Rulebook *book = rules->book;
    Strings fates = {0};
    Arena *arena = text->arena;
    int lost = is ? strength_of(rules, was) - strength_of(rules, is) : 0;
    if (!is)
        vector_add(arena, &fates, "is destroyed");
    if (lost != 0)
        vector_add(arena, &fates,
                   arena_format(arena, "%s %s",
                                lost < 0          ? "recovers"
                                : book->counts_up ? "takes"
                                                  : "loses",
                                guide_harm_text(arena, book->rules.guide, abs(lost))));
    for (int i = 1; is && i < book->unit_traits.count; i++) {
        const Trait *trait = &book->unit_traits.at[i];
        if (trait->marker >= 0 && (was->kept[i] > 0) != (is->kept[i] > 0) && !(trait->lasting && is->kept[i] == 0))
            vector_add(arena, &fates, book_says(arena, trait->says, is->kept[i] == 0));
    }
    if (is && moved && is->square != was->square)
        vector_add(arena, &fates, "falls back");
    if (fates.count > 0)
        text_format(text, "%s%s %s", text->length ? ", and " : "", tag_of(rules, was->id),
                    text_listed(arena, fates, " and "));
    return fates.count > 0;
}

/* An attack that stands a fair chance of destroying its target succeeds if it does, and any other if it does anything.
 */
static bool describe_attack(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const BookOrder *kind = order_of(rules, order.verb);
    const Unit *unit = unit_of(before, order.arguments[0]), *target = unit_of(before, order.arguments[1]);
    const Unit *survivor = unit_of(after, target->id);
    bool told = write_fate(rules, target, survivor, true, text);
    if (!told)
        text_format(text, rules->book->counts_up ? "%s takes no %s" : "%s loses no %s", tag_of(rules, target->id),
                    rules->book->harm);
    write_fate(rules, unit, unit_of(after, unit->id), !kind->moves && survivor && survivor->square == target->square,
               text);
    EACH (const Unit, other, before->units)
        if (other != unit && other != target)
            write_fate(rules, other, unit_of(after, other->id), true, text);
    if (!told || !survivor || kind->at_friend)
        return told;
    Survey survey;
    Unit there;
    book_survey(rules, before, &survey);
    take_aim(&survey, order, &there);
    return !drill_may_well_destroy(&survey.context, kind);
}

/* The units on the table that have come to harm in a step that nobody ordered, or in what followed a choice. */
static bool write_fates(const Settings *rules, const State *before, const State *after, Text *text)
{
    bool any = false;
    EACH (const Unit, unit, before->units)
        any |= before->now.turn > 0 && write_fate(rules, unit, unit_of(after, unit->id), false, text);
    return any;
}

bool book_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text)
{
    const BookOrder *kind = order_of(rules, order.verb);
    const Unit *was = kind ? unit_of(before, order.arguments[0]) : NULL, *is = was ? unit_of(after, was->id) : NULL;
    bool refused = kind && (kind->kind == ORDER_AT ? before->tallies[kind->tally] == after->tallies[kind->tally] &&
                                                         before->tallies[kind->tally] < MOST_TOTAL
                            : kind->kind == ORDER_MOVE ? is && is->square == was->square
                            : kind->kind == ORDER_FORM ? is && is->formation == was->formation
                                                       : kind->kind == ORDER_FACE && is && is->facing == was->facing);
    if (refused && rules->book->activation.way == &by_obeying) {
        text_format(text, "%s does not obey", tag_of(rules, was->id));
        return false;
    }
    if (kind && kind->kind == ORDER_AT)
        return describe_attack(rules, before, order, after, text);
    if (kind && kind->kind == ORDER_MOVE && is)
        text_format(text, "%s reaches %04d", tag_of(rules, is->id), cell_number(is->square));
    bool befell = write_fates(rules, before, after, text);
    int arrivals = before->now.reserves.count - after->now.reserves.count;
    if (arrivals > 0)
        text_format(text, "%s%d reserve%s", text->length ? ", and " : "", arrivals,
                    arrivals == 1 ? " comes on" : "s come on");
    if (!kind && after->orders_left > 0 && rules->book->activation.way == &by_points && order.verb == NO_VERB)
        text_format(text, "%s%d command point%s", text->length ? ", and " : "", after->orders_left,
                    plural(after->orders_left));
    if (!text->length)
        text_add(text, "play goes on");
    return befell || !kind || kind->kind != ORDER_PLAIN || !kind->announced;
}
