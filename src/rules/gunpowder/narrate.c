/* Events in words, each with its throw and its modifiers. */
#include "rules/gunpowder/gunpowder.h"

/* Phrases that the scene and the sheet share */

const char *gunpowder_name(const Settings *rules, const State *state, const Troop *troop)
{
    const char *type = rules->types.at[troop->type].name.text;
    return state->staged ? type : roster_name(rules->roster, troop->id, type);
}

const char *gunpowder_title(Arena *arena, const Settings *rules, const State *state, const Troop *troop)
{
    return arena_format(arena, "%s (%s)", text_capitalised(arena, gunpowder_name(rules, state, troop)),
                        tag_of(rules, troop->id));
}

const char *gunpowder_arrival_text(Arena *arena, Arrival arrival, const char *edge)
{
    int turn = greater(arrival.turn, 1);
    return arrival.need == UNSAID ? arena_format(arena, "turn %d, %s", turn, edge)
                                  : arena_format(arena, "%d+ from turn %d, %s", arrival.need, turn, edge);
}

const char *gunpowder_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = gunpowder_verdict(rules, state);
    if (outcome.winner == NO_SIDE)
        return "Neither side has more objectives or more units, and the battle is drawn.";
    int winner = outcome.winner, loser = other_side(winner), held = objectives_held(&state->holders, winner);
    int left = gunpowder_units_left(state, winner);
    const char *name = army_name(rules, winner);
    if (outcome.reason == WON_BY_BREAKING)
        return arena_format(arena, "Victory to the %s on turn %d: the enemy's army is broken.", name, state->turn);
    if (outcome.reason == WON_ON_OBJECTIVES)
        return arena_format(arena, "Victory to the %s, by %d objective%s to %d.", name, held, plural(held),
                            objectives_held(&state->holders, loser));
    return arena_format(arena, "Victory to the %s, by %d unit%s left to %d.", name, left, plural(left),
                        gunpowder_units_left(state, loser));
}

/* Parts of an event */

static const Unit *unit_in(const Telling *tell, int piece)
{
    return unit_of(tell->state, roster_id_of_piece(piece));
}

static const char *title(const Telling *tell, const Troop *troop)
{
    return gunpowder_title(tell->arena, tell->settings, tell->state, troop);
}

static const char *who(const Telling *tell)
{
    return title(tell, &unit_in(tell, tell->event->piece)->troop);
}

static const char *tag(const Telling *tell, int piece)
{
    return tag_of(tell->settings, roster_id_of_piece(piece));
}

static const char *army(const Telling *tell)
{
    return army_name(tell->settings, tell->event->side);
}

static const char *facing(const Telling *tell)
{
    return compass_names[facing_of(tell->state, unit_in(tell, tell->event->piece))];
}

static int number_of(Spot spot)
{
    return cell_number((Square)spot_position(spot));
}

/* Before the battle */

static void tell_army_size(const Telling *tell)
{
    text_format(tell->text, "The %s throw %s, and field %d unit%s.", army(tell),
                thrown_sum_text(tell->arena, &tell->throws[0]), tell->event->amount, plural(tell->event->amount));
}

static void tell_diced_unit(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Army *owner = &rules->armies.at[tell->event->side];
    const int *spare = tell->event->detail;
    if (tell->throw_count > 0)
        text_format(tell->text, "On a %s, ", thrown_sum_text(tell->arena, &tell->throws[0]));
    text_format(tell->text, "%s is %s.", tag(tell, tell->event->piece),
                type_of(rules, unit_in(tell, tell->event->piece))->name.text);
    for (int i = 0, first = 1; i < owner->collection.count; first += spare[i++]) {
        if (spare[i] == 0)
            continue;
        text_format(tell->row, "%s%d", first > 1 ? ", " : "", first);
        if (spare[i] > 1)
            text_format(tell->row, "-%d", first + spare[i] - 1);
        text_format(tell->row, " %s", rules->types.at[owner->collection.at[i].type].name.text);
    }
}

/* The turn */

static void tell_turn(const Telling *tell)
{
    text_format(tell->text, "Turn %d: %s", tell->event->amount, army(tell));
}

static void tell_reserve_throw(const Telling *tell)
{
    text_format(tell->text, "%s throws %s to come on, needing %d: %s.", title(tell, tell->event->detail),
                thrown_sum_text(tell->arena, &tell->throws[0]), tell->event->need,
                tell->event->success ? "it is here" : "not yet");
}

static void tell_reserve(const Telling *tell)
{
    text_format(tell->text, "%s comes on at %04d.", who(tell), number_of(tell->event->place));
}

static void tell_move(const Telling *tell)
{
    text_format(tell->text, "%s %s from %04d to %04d, and faces %s.", who(tell),
                tell->event->rule == RULE_ROAD ? "marches by road" : "moves", number_of(tell->event->from),
                number_of(tell->event->place), facing(tell));
}

static void tell_face(const Telling *tell)
{
    text_format(tell->text, "%s turns to face %s.", who(tell), facing(tell));
}

static void tell_form(const Telling *tell)
{
    Form form = unit_in(tell, tell->event->piece)->formation;
    text_format(tell->text, "%s forms %s%s%s.", who(tell), gunpowder_forms[form], form == IN_SQUARE ? "" : ", facing ",
                form == IN_SQUARE ? "" : facing(tell));
}

static void tell_hold(const Telling *tell)
{
    text_format(tell->text, "%s holds.", who(tell));
}

static void tell_attack(const Telling *tell)
{
    const Event *event = tell->event;
    const Attack *attack = event->detail;
    const char *target = title(tell, &attack->target->troop);
    if (attack->charge)
        text_format(tell->text, "%s charges %s%s from %04d", who(tell), target, attack->flank ? " in the flank" : "",
                    number_of(event->from));
    else
        text_format(tell->text, "%s shoots at %s", who(tell), target);
    text_format(tell->text, ". It throws %s%s: %d hit%s, making %d of %d.", thrown_text(tell->arena, &tell->throws[0]),
                modifiers_text(tell->arena, event->modifiers), event->amount, plural(event->amount),
                attack->target->hits, type_of(tell->settings, attack->target)->hits);
}

static void tell_fall_back(const Telling *tell)
{
    text_format(tell->text, "%s falls back to %04d.", tag(tell, tell->event->piece), number_of(tell->event->place));
}

static void tell_destroyed(const Telling *tell)
{
    text_format(tell->text, "%s is destroyed.", who(tell));
}

static void tell_follow_up(const Telling *tell)
{
    text_format(tell->text, "%s follows up into %04d.", tag(tell, tell->event->piece), number_of(tell->event->place));
}

static void tell_objective(const Telling *tell)
{
    text_format(tell->text, "The %s take %s.", army(tell),
                tell->settings->objectives.at[tell->event->amount].name.text);
}

static void tell_end(const Telling *tell)
{
    text_add(tell->text, gunpowder_ending_text(tell->arena, tell->settings, tell->state));
}

static void tell_cue(const Telling *tell)
{
    const Event *event = tell->event;
    if (event->target)
        text_format(tell->text, "%s %s %s", title(tell, event->detail), event->success ? "charges" : "shoots at",
                    tag(tell, event->target));
    else
        text_format(tell->text, "%s may come on", title(tell, event->detail));
}

const Rule gunpowder_narrators[] = {
    DEPLOYMENT_RULES,
    [RULE_ARMY_SIZE] = {"army_size", tell_army_size, "Dicing for an army's size"},
    [RULE_DICED_UNIT] = {"diced_unit", tell_diced_unit, "Dicing for a unit"},
    [RULE_TURN] = {"turn", tell_turn, .heading = true},
    [RULE_RESERVE_THROW] = {"reserve_throw", tell_reserve_throw, "The throw for a reserve to arrive"},
    [RULE_RESERVE] = {"reserve", tell_reserve, "A reserve comes on"},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_ROAD] = {"road", tell_move, "The extra move on a road"},
    [RULE_FACE] = {"face", tell_face, "Turning on the spot"},
    [RULE_FORM] = {"form", tell_form, "Changing formation"},
    [RULE_HOLD] = {"hold", tell_hold, "A unit holds its ground"},
    [RULE_SHOOT] = {"shoot", tell_attack, "Shooting", .blow = true},
    [RULE_CHARGE] = {"charge", tell_attack, "Charging", .blow = true},
    [RULE_FALL_BACK] = {"fall_back", tell_fall_back, "Falling back after a charge"},
    [RULE_DESTROYED] = {"destroyed", tell_destroyed, "A unit is destroyed"},
    [RULE_FOLLOW_UP] = {"follow_up", tell_follow_up, "Following up a charge"},
    [RULE_OBJECTIVE] = {"objective", tell_objective, "Taking an objective"},
    [RULE_END] = {"end", tell_end},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
