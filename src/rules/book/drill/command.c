/* The best order for one unit. One that can attack does. The rest march in their fastest formation while the enemy is
 * far off, take up their best for fighting before he is in range, and look for a flank or a field of fire. */
#include "rules/book/drill/drill.h"
#include "wargame/route.h"

/* The first two gaps are beyond the unit's own reach. */
enum { DEPLOY_GAP = 2, MARCH_GAP = 4, GUARD_GAP = 4 };
enum { SMALL_GAIN = 30, CLEAR_GAIN = 150, GOOD_BLOW = 600 };
enum {
    DUTY_TIMES = 3,     /* what a step towards its station counts for, beside one towards the enemy */
    BIRD_IN_HAND = 140, /* in hundredths: what an attack counts for, beside what a move would gain */
};

static const Intention nothing = {{NO_VERB}};

static const char *tag_in(const Appraisal *view, const Unit *unit)
{
    return tag_of(view->rules, unit->id);
}

static Intention intend(const Appraisal *view, const BookOrder *order, int second, int gain)
{
    return (Intention){book_order_for(view->rules, order, view->unit, second), gain};
}

/* The first order of a kind that it may be given, or null. */
static const BookOrder *open_order(Appraisal *view, OrderKind kind)
{
    EACH (const BookOrder, order, view->rules->book->orders)
        if (order->kind == kind && drill_may_give(view, order))
            return order;
    return NULL;
}

/* Attacking */

static void explain_blow(Appraisal *view, const Blow *blow, Text *reason)
{
    Context *context = &view->survey.context;
    const char *target = tag_in(view, blow->target);
    Unit there;
    context->units[THE_TARGET] = blow->target;
    drill_stand_at(context, blow->order, &there, blow->from);
    Forecast forecast = drill_forecast(context, blow->order);
    context_take(context, view->unit);
    context->imagined = NULL;
    if (blow->order->at_friend)
        text_format(reason, "%s needs the help", target);
    else if (2 * forecast.kills >= TRIAL_RUNS)
        text_format(reason, "that is likely to finish %s", target);
    else if (blow->worth <= 0)
        text_add(reason, "the odds are poor, but time is running out");
    else if (!book_faces(context, blow->target, view->unit->square))
        text_format(reason, "%s has left its flank open", target);
    else if (strength_of(view->rules, blow->target) < full_strength(view->rules, blow->target))
        text_format(reason, "%s is already hurt, so keep at it", target);
    else
        text_format(reason, "%s is the best target in reach", target);
}

/* A side that is not winning takes worse odds as time runs out. */
static int boldness_of(Appraisal *view)
{
    return drill_is_winning(view) ? 0 : SMALL_GAIN * view->state->now.turn / view->rules->game.turns;
}

static Intention strike(Appraisal *view, const Blow *blow, Text *reason)
{
    if (reason)
        explain_blow(view, blow, reason);
    return intend(view, blow->order, blow->target->id, greater(blow->worth, SMALL_GAIN));
}

/* Such as rallying or reloading. */
static Intention see_to_itself(Appraisal *view)
{
    Intention best = nothing;
    EACH (const BookOrder, order, view->rules->book->orders) {
        if (order->kind != ORDER_PLAIN || order->idle || !drill_may_give(view, order))
            continue;
        int worth = drill_worth(&view->survey.context, order);
        if (worth > best.gain)
            best = intend(view, order, 0, worth);
    }
    return best;
}

/* Formations */

typedef struct {
    const BookOrder *order; /* null if it cannot change just now */
    int fighting, marching;
    Mettle mettle; /* in the first of those */
} Drillbook;

static Drillbook study_formations(Appraisal *view)
{
    const Settings *rules = view->rules;
    Drillbook forms = {open_order(view, ORDER_FORM), view->unit->formation, view->unit->formation, {-1}};
    Unit formed = *view->unit;
    for (int i = 0, fastest = -1; forms.order && i < rules->book->formations.count; i++) {
        if (!book_can_form(rules, formed.type, i))
            continue;
        formed.formation = (int8_t)i;
        Mettle mettle = drill_mettle(rules, &formed);
        int pace = rules->drill->move ? value_for(&view->survey.context, &formed, rules->drill->move->moves) : 0;
        if (mettle.potency > forms.mettle.potency) {
            forms.mettle = mettle;
            forms.fighting = i;
        }
        if (pace > fastest) {
            fastest = pace;
            forms.marching = i;
        }
    }
    return forms;
}

/* The formation that saves it more than it would cost, or else its best for fighting. */
static int safest_formation(Appraisal *view, const Drillbook *forms, int *saving)
{
    Unit formed = *view->unit;
    int best = formed.formation = (int8_t)forms->fighting, danger = -1;
    *saving = 0;
    for (int i = 0; i < view->rules->book->formations.count; i++) {
        if (i == forms->fighting || i == forms->marching || !book_can_form(view->rules, formed.type, i))
            continue;
        formed.formation = (int8_t)forms->fighting;
        danger = danger < 0 ? drill_danger(view, &formed) : danger;
        formed.formation = (int8_t)i;
        int saved = danger > 0 ? danger - drill_danger(view, &formed) : 0;
        if (saved > *saving + CLEAR_GAIN && 5 * saved >= 4 * danger) {
            *saving = saved;
            best = i;
        }
    }
    return best;
}

static Intention reform(Appraisal *view, const Drillbook *forms, const Blow *blow, bool guards, Text *reason)
{
    int now = view->unit->formation, saving, wanted = safest_formation(view, forms, &saving);
    if (wanted == now)
        return nothing;
    if (wanted != forms->fighting) {
        if (saving <= blow->worth * 3 / 2)
            return nothing;
        text_add(reason, "that will blunt the attack that is coming");
        return intend(view, forms->order, wanted, saving);
    }
    if (blow->worth > forms->mettle.potency - CLEAR_GAIN && blow->order)
        return nothing;
    if (now == forms->marching && view->gap >= forms->mettle.span + DEPLOY_GAP && !guards)
        return nothing;
    if (now == forms->marching && view->nearest)
        text_format(reason, "%s is close, and it fights better so", tag_in(view, view->nearest));
    else
        text_add(reason, "its formation is no use to it now");
    return intend(view, forms->order, wanted, forms->mettle.potency / 2 + SMALL_GAIN);
}

/* Moving */

/* With no general, and no objectives to fight for, a defender lets the enemy come to it, until it is hurt or the fight
 * is close. */
static bool can_wait(const Appraisal *view)
{
    const State *state = view->state;
    return !general_is_present(view->rules, state, side_of(view->unit)) &&
           side_of(view->unit) == state->field.defender && state->now.holders.count == 0 &&
           strength_of(view->rules, view->unit) == full_strength(view->rules, view->unit) &&
           2 * state->now.turn <= view->rules->game.turns && view->gap >= GUARD_GAP;
}

static bool is_on_guard(const Appraisal *view)
{
    if (view->task.stance == STANCE_STAND || view->task.stance == STANCE_WITHDRAW)
        return view->task.stance == STANCE_STAND && view->task.station == view->unit->square;
    return view->gap <= GUARD_GAP && objective_in(view->rules, view->state, view->unit->square) != NO_OBJECTIVE;
}

bool drill_stands_fast(const Appraisal *view)
{
    return is_on_guard(view) || can_wait(view) ||
           (view->task.stance != STANCE_FREE && view->task.station == view->unit->square);
}

static void explain_move(const Appraisal *view, const Post *post, const Post *present, int errand, Text *reason)
{
    if (errand != NO_OBJECTIVE && post->way < present->way)
        text_format(reason, "it is best placed to take %s", view->rules->game.objectives.at[errand].name.text);
    else if (post->next.worth > 0 && (present->next.worth <= 0 || post->danger >= present->danger))
        text_format(reason, "from there it can %s %s", post->next.order->words, tag_in(view, post->next.target));
    else if (view->task.stance != STANCE_FREE)
        text_add(reason, general_reason(view->task));
    else if (post->danger < present->danger && post->way >= present->way)
        text_add(reason, "it is too exposed where it is");
    else if (post->way < present->way)
        text_add(reason, "it has nothing in reach, so it closes with the enemy");
    else
        text_add(reason, "that is better ground to stand on");
}

typedef struct {
    int errand;
    bool waits;
    Post present, best;
    const BookOrder *order; /* that takes it to the best, or null */
} Outlook;

/* One that strikes from afar gains little by going nearer than its range. */
static int way_from(const Appraisal *view, const Outlook *outlook, const int16_t *ways, Cell cell, int span)
{
    if (outlook->waits)
        return cell != view->unit->square;
    if (view->task.stance == STANCE_HOLD && distance_between(view->rules, cell, (Cell)view->task.station) <= 1)
        return cell != view->task.station;
    if (view->task.stance != STANCE_FREE)
        return lesser(ways[cell] * DUTY_TIMES, SQUARE_UNREACHABLE);
    int enough = outlook->errand == NO_OBJECTIVE ? ROUTE_STEP * span : 0;
    return ways[cell] >= enough ? ways[cell] : enough - (enough - ways[cell]) / 2;
}

static Outlook look_round(Appraisal *view)
{
    Outlook outlook = {NO_OBJECTIVE, can_wait(view)};
    int16_t ways[GRID_CELLS];
    Cell here = view->unit->square;
    int span = view->rules->drill->after_a_move ? drill_mettle(view->rules, view->unit).span : 0;
    if (!outlook.waits) {
        outlook.errand = view->rules->drill->move ? drill_errand(view) : NO_OBJECTIVE;
        drill_find_ways(view, outlook.errand, ways);
    }
    outlook.best = outlook.present =
        drill_post_at(view, NULL, here, UNSAID, way_from(view, &outlook, ways, here, span));
    EACH (const BookOrder, order, view->rules->book->orders) {
        Reach reach;
        if (order->kind != ORDER_MOVE || !drill_may_give(view, order))
            continue;
        book_reach(&view->survey, order, &reach);
        int nearest = outlook.present.way;
        for (int i = 1; i < reach.count; i++)
            nearest = lesser(nearest, way_from(view, &outlook, ways, reach.at[i].square, span));
        for (int i = 1; i < reach.count; i++) {
            int way = way_from(view, &outlook, ways, reach.at[i].square, span);
            if (way > nearest + 4 * ROUTE_STEP && outlook.present.danger == 0)
                continue;
            Post post = drill_post_above(view, order, reach.at[i].square, UNSAID, way, outlook.best.worth);
            if (post.worth > outlook.best.worth) {
                outlook.best = post;
                outlook.order = order;
            }
        }
    }
    return outlook;
}

static Intention stay(Appraisal *view, int facing, Text *reason, const char *why)
{
    const Settings *rules = view->rules;
    const BookOrder *turn =
        rules->book->has_facing && view->nearest && facing != facing_of(rules, view->state, view->unit)
            ? open_order(view, ORDER_FACE)
            : NULL;
    if (turn && !value_in(&view->survey.context, rules->book->all_round)) {
        text_format(reason, "the nearest danger is to the %s", facing_name(rules, facing));
        return intend(view, turn, facing, view->gap <= GUARD_GAP ? CLEAR_GAIN : SMALL_GAIN);
    }
    text_add(reason, why);
    return nothing;
}

/* Where orders are scarce, a march to its station has no better claim to one than any other move. */
static int urgency_of(const Appraisal *view, const Outlook *outlook)
{
    int gain = outlook->best.worth - outlook->present.worth;
    return view->task.stance == STANCE_MARCH ? (gain + DUTY_TIMES - 1) / DUTY_TIMES : gain;
}

static Intention manoeuvre(Appraisal *view, const Drillbook *forms, const Outlook *outlook, Text *reason)
{
    int now = view->unit->formation, far = forms->mettle.span + MARCH_GAP, way = outlook->present.way;
    if (forms->order && now != forms->marching && !outlook->waits && view->gap >= far && way >= far * ROUTE_STEP &&
        way != SQUARE_UNREACHABLE) {
        text_add(reason, "it has a long way to go, and no enemy is near");
        return intend(view, forms->order, forms->marching, CLEAR_GAIN);
    }
    if (outlook->order) {
        if (reason)
            explain_move(view, &outlook->best, &outlook->present, outlook->errand, reason);
        Intention move =
            intend(view, outlook->order, outlook->best.cell, lesser(urgency_of(view, outlook), UNIT_WORTH));
        move.order.arguments[2] = view->rules->book->has_facing ? outlook->best.facing : 0;
        return move;
    }
    if (forms->order && now != forms->fighting && now == forms->marching &&
        view->gap <= forms->mettle.span + DEPLOY_GAP + 1) {
        text_add(reason, "it can march no nearer in safety");
        return intend(view, forms->order, forms->fighting, CLEAR_GAIN);
    }
    return stay(view, outlook->present.facing, reason,
                view->task.stance != STANCE_FREE ? general_reason(view->task)
                : outlook->waits                 ? "the enemy must come to it"
                                                 : "no place within its move is better than this one");
}

Intention drill_command(Appraisal *view, Text *reason)
{
    const Settings *rules = view->rules;
    const Unit *unit = view->unit;
    bool flees = view->task.stance == STANCE_WITHDRAW && view->task.station != unit->square;
    Blow blow = flees ? (Blow){0} : drill_best_blow(view);
    Drillbook forms = rules->book->formations.count > 1 ? study_formations(view) : (Drillbook){0};
    view->marching = forms.order && unit->formation != forms.fighting;
    bool guards = is_on_guard(view);
    Intention other = forms.order ? reform(view, &forms, &blow, guards, reason) : nothing;
    if (other.gain > 0)
        return other;
    other = see_to_itself(view);
    if (other.gain > greater(blow.worth, CLEAR_GAIN)) {
        text_add(reason, "that does it more good than anything else would");
        return other;
    }
    bool strikes = blow.order && (blow.worth > 0 || (!blow.order->at_friend && blow.worth + boldness_of(view) > 0));
    /* Where a move can be followed by an attack, there may be a better one to be had. Only guns halt a march to fire.
     */
    bool marches = view->task.stance == STANCE_MARCH && !(rules->drill->far_reaching >> unit->type & 1);
    bool may_do_better =
        marches || rules->drill->after_a_move >> (strikes ? blow.order->index : 0) & 1 || blow.worth < GOOD_BLOW;
    if (strikes && (guards || !may_do_better))
        return strike(view, &blow, reason);
    if (guards && other.gain == 0)
        return stay(view, book_sensible_facing(rules, view->state, side_of(unit), unit->square), reason,
                    view->task.stance == STANCE_STAND ? general_reason(view->task)
                                                      : "it guards an objective that the enemy could reach");
    Outlook outlook = guards ? (Outlook){0} : look_round(view);
    int gain = outlook.best.worth - outlook.present.worth;
    if (strikes && blow.worth * BIRD_IN_HAND / 100 + boldness_of(view) + SMALL_GAIN >= gain)
        return strike(view, &blow, reason);
    if (other.gain > gain) {
        text_add(reason, "that does it more good than anything else would");
        return other;
    }
    return manoeuvre(view, &forms, &outlook, reason);
}
