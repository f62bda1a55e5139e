/* Events in words, each with its throw and its modifiers. */
#include "rules/gunpowder/gunpowder.h"
#include "wargame/telling.h"

/* Phrases that the scene shares */

const char *gunpowder_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit)
{
    const char *name = state->now.staged ? type_name(rules, unit) : name_of(rules, unit);
    return arena_format(arena, "%s (%s)", text_capitalised(arena, name), tag_of(rules, unit->id));
}

const char *gunpowder_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = gunpowder_verdict(rules, state);
    if (outcome.winner == NO_SIDE)
        return "Neither side has more objectives or more units, and the battle is drawn.";
    int winner = outcome.winner, loser = other_side(winner);
    int left = gunpowder_units_left(state, winner);
    const char *name = army_name(rules, winner);
    if (outcome.conceded)
        return concession_text(arena, rules, winner);
    if (outcome.reason == WON_BY_BREAKING)
        return arena_format(arena, "Victory to the %s on turn %d: the enemy's army is broken.", name, state->now.turn);
    if (outcome.reason == WON_ON_OBJECTIVES)
        return objectives_victory_text(arena, &state->now.holders, armies_in_prose(arena, rules, winner));
    return arena_format(arena, "Victory to the %s, by %d unit%s left to %d.", name, left, plural(left),
                        gunpowder_units_left(state, loser));
}

/* Parts of an event */

static const char *facing(const Telling *tell)
{
    return compass_names[facing_of(tell->state, actor(tell))];
}

/* Before the battle */

static void tell_diced_unit(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Army *owner = army_of(rules, tell->event->side);
    const int *spare = tell->event->detail;
    if (tell->throw_count > 0)
        text_format(tell->text, "On a %s, ", thrown(tell, 0));
    text_format(tell->text, "%s is %s.", tag(tell), type_of(rules, actor(tell))->name.text);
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

static void tell_move(const Telling *tell)
{
    text_format(tell->text, "%s %s from %04d to %04d, and faces %s.", who(tell),
                tell->event->rule == RULE_ROAD ? "marches by road" : "moves", square_number(tell->event->from),
                square_number(tell->event->place), facing(tell));
}

static void tell_face(const Telling *tell)
{
    text_format(tell->text, "%s turns to face %s.", who(tell), facing(tell));
}

static void tell_form(const Telling *tell)
{
    Form form = actor(tell)->formation;
    text_format(tell->text, "%s forms %s%s%s.", who(tell), gunpowder_forms[form], form == IN_SQUARE ? "" : ", facing ",
                form == IN_SQUARE ? "" : facing(tell));
}

static void tell_attack(const Telling *tell)
{
    const Event *event = tell->event;
    const Attack *attack = event->detail;
    if (attack->charge)
        text_format(tell->text, "%s charges %s%s from %04d", who(tell), whom(tell),
                    attack->flank ? " in the flank" : "", square_number(event->from));
    else
        text_format(tell->text, "%s shoots at %s", who(tell), whom(tell));
    text_format(tell->text, ". It throws %s%s: %d hit%s, making %d of %d.", thrown_text(tell->arena, &tell->throws[0]),
                modifiers_text(tell->arena, event->modifiers), event->amount, plural(event->amount),
                attack->target->hits, type_of(tell->settings, attack->target)->hits);
}

const Rule gunpowder_narrators[] = {
    DEPLOYMENT_RULES,
    [RULE_ARMY_SIZE] = {"army_size", tell_words, "Dicing for an army's size",
                        .words = "The {army} throw {throw}, and field {amount} unit{s}."},
    [RULE_DICED_UNIT] = {"diced_unit", tell_diced_unit, "Dicing for a unit"},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_ROAD] = {"road", tell_move, "The extra move on a road"},
    [RULE_FACE] = {"face", tell_face, "Turning on the spot"},
    [RULE_FORM] = {"form", tell_form, "Changing formation"},
    [RULE_HOLD] = {"hold", tell_words, "A unit holds its ground", .words = "{who} holds."},
    [RULE_SHOOT] = {"shoot", tell_attack, "Shooting", .blow = true},
    [RULE_CHARGE] = {"charge", tell_attack, "Charging", .blow = true},
    [RULE_FALL_BACK] = {"fall_back", tell_words, "Falling back after a charge",
                        .words = "{tag} falls back to {square}."},
    [RULE_DESTROYED] = {"destroyed", tell_words, "A unit is destroyed", .words = "{who} is destroyed."},
    [RULE_FOLLOW_UP] = {"follow_up", tell_words, "Following up a charge", .words = "{tag} follows up into {square}."},
    [RULE_END] = {"end", tell_ending},
    [RULE_CUE] = {"cue", tell_words, .incidental = true, .words = "{who} {charges|shoots at} {target}"},
    {0},
};
