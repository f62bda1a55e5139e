/* The rule of thumb: guns fire first, and then the army acts from front to rear. A unit that can attack does; the rest
 * march in column while the enemy is far off, form line before he is in range, and look for a flank or a field of fire.
 */
#include "rules/gunpowder/tactics.h"
#include "wargame/route.h"

enum { DEPLOY_GAP = 4, MARCH_GAP = 8, GUARD_GAP = 4 };

static const char *tag(const Appraisal *view, const Unit *unit)
{
    return tag_of(view->rules, unit->id);
}

static const Unit *next_unit(const Settings *rules, const State *state)
{
    const Unit *next = NULL;
    int least = FAR_OFF + 1;
    EACH (const Unit, unit, state->units) {
        if (!awaits_orders(state, unit))
            continue;
        if (type_of(rules, unit)->arm == ARM_GUNS)
            return unit;
        int gap = troops_gap(ITEMS(state->units), other_side(side_of(unit)), unit->square);
        if (gap < least) {
            least = gap;
            next = unit;
        }
    }
    return next;
}

static Order attack(const Appraisal *view, const Attack *blow, Text *reason)
{
    const char *target = tag(view, blow->target);
    int left = hits_left(view->rules, blow->target);
    if (reason && gunpowder_hits(view->rules, blow, view->rules->mean_throw, 100, NULL) >= 100 * left)
        text_format(reason, "%s needs only %d more hit%s", target, left, plural(left));
    else if (blow->flank)
        text_format(reason, "%s has left its flank open", target);
    else if (blow->shelter)
        text_format(reason, "%s is sheltered, but nothing in reach is a better target", target);
    else
        text_format(reason, blow->target->hits ? "%s is already hurt, so keep at it" : "%s is the best target in reach",
                    target);
    return (Order){blow->charge ? CHARGE : SHOOT, {view->unit->id, blow->target->id}};
}

static Order form(const Appraisal *view, Form formation)
{
    return (Order){FORM, {view->unit->id, formation, UNSAID}};
}

static bool is_under_musketry(const Appraisal *view)
{
    for (int i = 0; i < view->enemies.count; i++) {
        const Unit *enemy = view->enemies.at[i];
        const UnitType *type = type_of(view->rules, enemy);
        if (type->arm == ARM_FOOT && square_distance(enemy->square, view->unit->square) <= type->range)
            return true;
    }
    return false;
}

/* Square is for fresh horse, and for troops in the open who have no enemy infantry to fear. */
static const Unit *reason_for_square(const Appraisal *view)
{
    const Unit *unit = view->unit;
    if (!view->type->square || unit->formation == IN_SQUARE || gunpowder_cover(view->rules, view->state, unit->square))
        return NULL;
    const Unit *horse = gunpowder_horse_threat(view, 0);
    return horse && 2 * horse->hits < type_of(view->rules, horse)->hits && !is_under_musketry(view) ? horse : NULL;
}

/* A column charges only where that does more than a volley would. */
static bool is_worth_striking(const Appraisal *view, const Blow *blow)
{
    if (view->unit->formation != IN_COLUMN || view->type->range == 0)
        return blow->worth > 0;
    return blow->worth > greater(view->rules->mean_throw + 100 * view->type->fire - 100, 0);
}

/* The objective that it stands on, if the enemy could soon take it. */
static int objective_guarded(const Appraisal *view)
{
    return view->gap <= GUARD_GAP ? objective_in(view->rules, view->state, view->unit->square) : NO_OBJECTIVE;
}

/* With no objectives to fight for, a defender lets the enemy come to it, until it is hurt or the fight is close. */
static bool can_wait(const Appraisal *view)
{
    const State *state = view->state;
    if (side_of(view->unit) != state->field.defender || state->now.holders.count > 0 || view->unit->hits > 0)
        return false;
    return 2 * state->now.turn <= view->rules->game.turns &&
           (view->gap >= DEPLOY_GAP || gunpowder_cover(view->rules, state, view->unit->square));
}

static Order stay(const Appraisal *view, Compass facing, Text *reason, const char *why)
{
    const Unit *unit = view->unit;
    if (facing != facing_of(view->state, unit) && !gunpowder_is_all_round(view->rules, view->state, unit) &&
        view->nearest) {
        text_format(reason, "the nearest danger is to the %s", compass_names[facing]);
        return (Order){FACE, {unit->id, facing}};
    }
    text_add(reason, why);
    return (Order){HOLD, {unit->id}};
}

static void explain_move(const Appraisal *view, const Post *post, const Post *present, int errand, Text *reason)
{
    const Attack *next = &post->next.attack;
    if (errand != NO_OBJECTIVE && post->way < present->way)
        text_format(reason, "it is best placed to take %s", view->rules->game.objectives.at[errand].name.text);
    else if (post->next.worth > 0)
        text_format(reason,
                    next->flank    ? "from there it threatens the flank of %s"
                    : next->charge ? "from there it can charge %s"
                                   : "from there it can fire on %s",
                    tag(view, next->target));
    else if (post->danger < present->danger)
        text_add(reason, "it is too exposed where it is");
    else if (post->way < present->way)
        text_add(reason, "it has nothing in reach, so it closes with the enemy");
    else
        text_add(reason, "that is better ground to stand on");
}

static Order manoeuvre(const Appraisal *view, Text *reason)
{
    const Unit *unit = view->unit;
    int errand = gunpowder_errand(view);
    bool waits = can_wait(view);
    Post present, post = gunpowder_best_post(view, errand, waits, &present);
    if (unit->formation == IN_LINE && view->type->column && view->rules->column_move > 0 && !waits &&
        view->gap >= MARCH_GAP && present.way >= MARCH_GAP * ROUTE_STEP && present.way != SQUARE_UNREACHABLE) {
        text_add(reason, "it has a long way to go, and no enemy is near");
        return form(view, IN_COLUMN);
    }
    if (post.square != unit->square) {
        explain_move(view, &post, &present, errand, reason);
        return (Order){MOVE, {unit->id, post.square, post.facing}};
    }
    if (unit->formation == IN_COLUMN && view->gap <= DEPLOY_GAP + 1 && view->type->range > 0) {
        text_add(reason, "it can march no nearer in safety");
        return form(view, IN_LINE);
    }
    return stay(view, post.facing, reason,
                waits ? "the enemy must come to it" : "no square within its move is better than this one");
}

static Order command(const Appraisal *view, Text *reason)
{
    const Unit *unit = view->unit, *horse = reason_for_square(view);
    Blow blow = gunpowder_best_blow(view);
    if (horse) {
        text_format(reason, "%s is about to charge it", tag(view, horse));
        return form(view, IN_SQUARE);
    }
    if (unit->formation == IN_SQUARE && (!gunpowder_horse_threat(view, 0) || is_under_musketry(view))) {
        text_add(reason, "a square is no use to it now, and makes a good target");
        return form(view, IN_LINE);
    }
    int guarded = objective_guarded(view);
    bool deserts = guarded != NO_OBJECTIVE && blow.attack.charge && view->type->range > 0;
    if (is_worth_striking(view, &blow) && !deserts)
        return attack(view, &blow.attack, reason);
    if (unit->formation == IN_SQUARE)
        return stay(view, facing_of(view->state, unit), reason, "enemy horse are still near");
    if (unit->formation == IN_COLUMN && view->type->range > 0 && (view->gap < DEPLOY_GAP || guarded != NO_OBJECTIVE)) {
        text_format(reason, "%s is close, and a column cannot shoot", tag(view, view->nearest));
        return form(view, IN_LINE);
    }
    if (guarded != NO_OBJECTIVE)
        return stay(view, gunpowder_sensible_facing(view->state, unit, unit->square), reason,
                    "it guards an objective that the enemy could reach");
    return manoeuvre(view, reason);
}

Order gunpowder_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (state->now.turn == 0)
        return gunpowder_drill_deployment(rules, state, reason);
    const Unit *unit = next_unit(rules, state);
    if (!unit) {
        text_add(reason, "every unit has had its order");
        return (Order){END};
    }
    Appraisal view;
    gunpowder_appraise(rules, state, unit, &view);
    return command(&view, reason);
}
