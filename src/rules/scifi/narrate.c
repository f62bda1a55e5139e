/* Events in words, each with its throw, its modifiers and its row of the table. */
#include "rules/scifi/scifi.h"
#include "wargame/telling.h"

/* Phrases that the scene shares */

const char *scifi_dice_text(Arena *arena, int dice)
{
    return arena_format(arena, "%d %s", dice, dice == 1 ? "die" : "dice");
}

const char *scifi_pool_text(Arena *arena, const Activation *activation)
{
    Text text = text_new(arena);
    if (activation->moves)
        text_format(&text, "%d move%s", activation->moves, plural(activation->moves));
    if (activation->actions)
        text_format(&text, "%s%d action%s", text.length ? ", " : "", activation->actions, plural(activation->actions));
    if (activation->either)
        text_format(&text, "%s%d of either", text.length ? ", " : "", activation->either);
    return text.length ? text.data : "nothing";
}

const char *scifi_moment_text(const State *state)
{
    return state->stage == STAGE_DECLARED ? "is about to activate"
           : state->stage == STAGE_ACTING ? "is between actions"
                                          : "has finished";
}

static int percent_lost(const Settings *rules, const State *state, int side)
{
    int whole = scifi_army_strength(rules, state, side);
    return (state->sides.at[side].losses * 100 + whole / 2) / whole;
}

const char *scifi_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = scifi_verdict(rules, state);
    if (outcome.winner == NO_SIDE)
        return "The objectives are shared equally, and the game is drawn.";
    int winner = outcome.winner, loser = other_side(winner);
    const char *name = army_name(rules, winner);
    if (outcome.conceded)
        return concession_text(arena, rules, winner);
    if (outcome.reason == WON_BY_WIPEOUT)
        return arena_format(arena, "Victory to %s on turn %d: the enemy has no units left.", name, state->now.turn);
    if (outcome.reason == WON_ON_OBJECTIVES)
        return objectives_victory_text(arena, &state->now.holders, name);
    return arena_format(arena, "Victory to %s on losses, %d%% against %d%%, with the objectives shared equally.", name,
                        percent_lost(rules, state, winner), percent_lost(rules, state, loser));
}

/* Parts of an event */

static const char *ground(const Telling *tell)
{
    return ground_at(tell->settings, (Square)spot_position(tell->event->place))->kind.name.text;
}

static const char *faces(const Telling *tell)
{
    return thrown_faces_text(tell->arena, tell->throws, " ", " ");
}

/* The amount of one of the event's modifiers, or 0. */
static int amount_of(const Telling *tell, const char *reason)
{
    EACH (const Modifier, one, *tell->event->modifiers)
        if (name_matches(one->reason, reason))
            return one->amount;
    return 0;
}

/* The turn */

static void tell_wave(const Telling *tell)
{
    const Wave *wave = tell->event->detail;
    text_format(tell->text, "A wave comes from the %s", compass_names[tell->event->amount]);
    text_add(tell->text, tell->throw_count ? arena_format(tell->arena, ", on a throw of %s.", faces(tell)) : ".");
    for (int i = 0; tell->throw_count && i < wave->edges.count; i++)
        text_format(tell->row, "%s%d %s", i ? ", " : "", i + 1, compass_names[wave->edges.at[i]]);
}

static void tell_standing_order(const Telling *tell)
{
    static const char *const when[] = {"ask whether to", "always", "never"};
    text_format(tell->text, "Standing order for %s: %s %s.", army(tell), when[tell->event->amount],
                tell->event->success ? "fire from overwatch" : "take cover");
}

static void tell_cue(const Telling *tell)
{
    const Event *event = tell->event;
    if (event->target)
        text_format(tell->text, "%s attacks %s, and hits on %d or more", tag(tell), target_tag(tell), event->need);
    else
        text_add(tell->text, event->piece ? who(tell) : "A wave arrives");
}

/* Activation and movement */

static void tell_activation(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s%s throws %s: %s.", who(tell),
                event->rule == RULE_OVERWATCH_LAPSES ? " leaves overwatch and" : "", faces(tell),
                scifi_pool_text(tell->arena, &tell->state->activation));
    if (event->modifiers->count > 0)
        text_format(tell->row, "%s: %s quality%s", scifi_dice_text(tell->arena, event->amount),
                    scifi_qualities[type_of(tell->settings, actor(tell))->quality],
                    modifiers_text(tell->arena, event->modifiers));
}

static void tell_move(const Telling *tell)
{
    int rule = tell->event->rule;
    text_format(tell->text, "%s %s from %04d to %04d", tag(tell),
                rule == RULE_FLIGHT       ? "flies"
                : tell->event->amount > 1 ? "races"
                                          : "moves",
                square_number(tell->event->from), square_number(tell->event->place));
    if (rule == RULE_TERRAIN_STOPS || rule == RULE_TERRAIN_IGNORED)
        text_format(tell->text, ", %s the %s", rule == RULE_TERRAIN_STOPS ? "and stops in" : "unhindered by",
                    ground(tell));
    text_add(tell->text, ".");
}

static void tell_unpin(const Telling *tell)
{
    text_format(tell->text, "%s spends %s to unpin.", tag(tell),
                tell->settings->unpin == UNPIN_ODD ? "a move" : "its action");
}

/* Overwatch */

static void tell_interrupt(const Telling *tell)
{
    text_format(tell->text, "%s interrupts from overwatch, when %s %s.", who(tell), target_tag(tell),
                scifi_moment_text(tell->state));
}

/* Combat */

static void tell_cover(const Telling *tell)
{
    text_format(tell->text, "%s takes cover in the %s, and is pinned%s.", tag(tell), ground(tell),
                actor(tell)->overwatch ? ", which ends its overwatch" : "");
}

static void tell_attack(const Telling *tell)
{
    const Event *event = tell->event;
    const Weapon *weapon = &tell->settings->weapons.at[tell->state->attack.weapon];
    Class class = type_of(tell->settings, target(tell))->class;
    int advantage = amount_of(tell, "advantage"), cover = amount_of(tell, "cover");
    text_format(tell->text, "%s %s %s, throwing %s: ", tag(tell), weapon->close ? "assaults" : "shoots", whom(tell),
                faces(tell));
    text_add(tell->text,
             event->success ? arena_format(tell->arena, "%d hit%s", event->amount, plural(event->amount)) : "no hits");
    if (event->success && target(tell)->strength > 0)
        text_format(tell->text, ", %d left", target(tell)->strength);
    text_add(tell->text, ".");
    text_format(tell->row, "%s against %s: %s", weapon->name.text, scifi_classes[class],
                scifi_dice_text(tell->arena, weapon_dice(weapon, class)));
    if (advantage)
        text_format(tell->row, " + %d advantage", advantage);
    text_format(tell->row, "; best %d - %d armour", *(const int *)event->detail, class_armour(tell->settings, class));
    if (cover)
        text_format(tell->row, " - %d cover", cover);
}

const Rule scifi_narrators[] = {
    SQUARES_RULES,
    [RULE_WAVE] = {"wave", tell_wave, "A wave of reserves"},
    [RULE_ARRIVAL] = {"arrival", tell_words, "A unit arrives from reserve", .words = "{who} comes on at {square}."},
    [RULE_ACTIVATION] = {"activation", tell_activation},
    [RULE_IDLE] = {"idle", tell_words, "An activated unit has nothing to do",
                   .words = "{tag} has nothing that it can do."},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_FAST_MOVE] = {"fast_move", tell_move, "A fast unit's move"},
    [RULE_TERRAIN_STOPS] = {"terrain_stops", tell_move, "Terrain stops a move"},
    [RULE_TERRAIN_IGNORED] = {"terrain_ignored", tell_move, "A unit ignores terrain"},
    [RULE_FLIGHT] = {"flight", tell_move, "Flying"},
    [RULE_UNPIN] = {"unpin", tell_unpin, "Getting up out of cover"},
    [RULE_OVERWATCH] = {"overwatch", tell_words, "Going into overwatch", .words = "{tag} goes into overwatch."},
    [RULE_OVERWATCH_LAPSES] = {"overwatch_lapses", tell_activation, "Overwatch lapses unused"},
    [RULE_INTERRUPT_BEFORE] = {"interrupt_before", tell_interrupt, "Overwatch fire before an action"},
    [RULE_INTERRUPT_DURING] = {"interrupt_during", tell_interrupt, "Overwatch fire during a move"},
    [RULE_INTERRUPT_AFTER] = {"interrupt_after", tell_interrupt, "Overwatch fire after an action"},
    [RULE_WAIT] = {"wait", tell_words, "Holding fire in overwatch", .words = "Nobody fires on {target} for now."},
    [RULE_COVER] = {"cover", tell_cover, "Taking cover"},
    [RULE_STAND] = {"stand", tell_words, "Standing, rather than taking cover", .words = "{tag} does not take cover."},
    [RULE_SHOOT] = {"shoot", tell_attack, "Shooting", .blow = true},
    [RULE_ASSAULT] = {"assault", tell_attack, "Assault", .blow = true},
    [RULE_DESTROYED] = {"destroyed", tell_words, "A unit is destroyed", .words = "{tag} is destroyed."},
    [RULE_RETURN] = {"return", tell_words, "A destroyed unit returns to the reserve",
                     .words = "{tag} goes back into the reserve."},
    [RULE_MOVE_IN] = {"move_in", tell_words, "Moving in after an assault", .words = "{tag} moves in to {square}."},
    [RULE_STANDING_ORDER] = {"standing_order", tell_standing_order, .incidental = true},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
