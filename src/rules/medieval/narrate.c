/* Events in words, each with its throw and its modifiers. */
#include "rules/medieval/medieval.h"
#include "wargame/telling.h"

/* Phrases that the scene shares */

const char *medieval_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit)
{
    (void)state;
    return arena_format(arena, "%s (%s)", tag_of(rules, unit->id), name_of(rules, unit));
}

static void add_fortunes(const Settings *rules, const State *state, int side, Text *text)
{
    const Command *command = &state->sides.at[side];
    if (medieval_margin(rules, state, side) <= 0)
        text_format(text, " The %s break, with %d of %d units lost.", army_name(rules, side), command->units_lost,
                    command->units_lost + medieval_units_left(rules, state, side));
    if (objectives_leader(&state->now.holders) == side && medieval_margin(rules, state, side) > 0)
        text_format(text, " The %s hold more objectives.", army_name(rules, side));
    if (command->fate != FATE_UNHURT)
        text_format(text, " The %s commander is %s.", army_name(rules, side), medieval_fates[command->fate]);
}

const char *medieval_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = medieval_verdict(rules, state);
    if (outcome.conceded)
        return concession_text(arena, rules, outcome.winner);
    Text text = text_new(arena);
    text_add(&text, state->phase == PHASE_NIGHTFALL ? "Night falls. " : "");
    if (outcome.winner == NO_SIDE)
        text_add(&text, outcome.reason == DRAWN_ON_POINTS ? "A draw, with the battle points level."
                                                          : "A draw, with no battle points won.");
    else
        text_format(&text, "A %s victory to the %s.", outcome.reason == WON_MAJOR ? "major" : "minor",
                    army_name(rules, outcome.winner));
    for (int side = 0; side < SIDES; side++)
        add_fortunes(rules, state, side, &text);
    return text.data;
}

/* The turn */

static void tell_cue(const Telling *tell)
{
    text_add(tell->text, who(tell));
    if (tell->event->target)
        text_format(tell->text, " against %s", target_tag(tell));
}

/* Activation and movement */

static void tell_activation(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s needs %d to %s, and throws %s%s.", who(tell), event->need,
                medieval_verbs[event->amount].name, thrown(tell, 0),
                event->success                      ? ""
                : tell->settings->failure_ends_turn ? ": it fails, and the turn ends"
                                                    : ": it fails");
}

static void tell_move(const Telling *tell)
{
    const Ground *ground = ground_at(tell->settings, tell->state, (Square)spot_position(tell->event->place));
    text_format(tell->text, "%s moves from %04d to %04d", who(tell), square_number(tell->event->from),
                square_number(tell->event->place));
    if (ground->kind.stops || ground->high)
        text_format(tell->text, ", %s the %s", ground->crossing || ground->high ? "on" : "in", ground->kind.name.text);
    text_add(tell->text, ".");
    text_format(tell->row, "activation: %s, needing %d", thrown(tell, 0), tell->event->need);
}

/* Combat */

static void tell_attack(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s %s %s.", tag(tell),
                event->from == event->place
                    ? "attacks"
                    : arena_format(tell->arena, "charges to %04d, against", square_number(tell->event->place)),
                whom(tell));
}

/* The detail is the hits and the armour. */
static void tell_blows(const Telling *tell)
{
    const Event *event = tell->event;
    const int *hits_and_armour = event->detail;
    int left = target(tell)->figures;
    if (event->rule == RULE_SHOOT)
        text_format(tell->text, "%s shoots at %s", tag(tell), whom(tell));
    else
        text_format(tell->text, "%s strikes", tag(tell));
    text_format(tell->text, ": %d hit%s, ", hits_and_armour[0], plural(hits_and_armour[0]));
    if (event->amount == 0)
        text_add(tell->text, "and no loss.");
    else
        text_format(tell->text, "and %s loses %d, leaving %d.", target_tag(tell), event->amount, left);
    text_format(tell->row, "%s; %d+ to hit, armour %d", thrown_faces_text(tell->arena, tell->throws, " ", " "),
                event->need, hits_and_armour[1]);
    if (event->modifiers->count > 0)
        text_format(tell->row, ", with%s", modifiers_text(tell->arena, event->modifiers));
}

/* Courage and commanders */

static void tell_courage(const Telling *tell)
{
    const Event *event = tell->event;
    bool shaken = actor(tell)->shaken;
    text_format(tell->text, "%s %s.", tag(tell),
                event->rule == RULE_ROUT     ? "routs"
                : event->rule == RULE_RALLY  ? "rallies"
                : event->rule == RULE_SHAKEN ? (shaken ? "is still shaken" : "is shaken")
                                             : "keeps its nerve");
    text_format(tell->row, "courage: %s%s makes %s, needing %d", thrown_text(tell->arena, tell->throws),
                modifiers_text(tell->arena, event->modifiers),
                thrown_total_text(tell->arena, tell->throws, event->amount), event->need);
}

const Rule medieval_narrators[] = {
    DEPLOYMENT_RULES,
    [RULE_ACTIVATION] = {"activation", tell_activation},
    [RULE_FAILURE] = {"failed_activation", tell_activation, "An order fails"},
    [RULE_IMPETUOUS] = {"impetuous_charge", tell_words, "An impetuous charge",
                        .words = "{who} will charge {target} unbidden on {need}, and throws {throw}."},
    [RULE_HELD_BACK] = {"held_back", tell_words, "An impetuous unit is held back",
                        .words =
                            "{who} will charge {target} unbidden on {need}, and throws {throw}: it stays where it is."},
    [RULE_END_TURN] = {"end_turn", tell_words, "Ending a turn by choice", .words = "The {army} end their turn."},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_CROSSING] = {"crossing", tell_move, "Moving onto a bridge or ford"},
    [RULE_SHOOT] = {"shoot", tell_blows, "Shooting", .blow = true},
    [RULE_ATTACK] = {"attack", tell_attack, "Attacking"},
    [RULE_STRIKE] = {"strike", tell_blows, "Blows in a melee", .blow = true},
    [RULE_FALL_BACK] = {"fall_back", tell_words, "Falling back", .words = "{tag} falls back to {square}."},
    [RULE_TRAPPED] = {"trapped", tell_words, "Losses for having nowhere to fall back to",
                      .words = "{tag} has no room to fall back, and loses {amount} more."},
    [RULE_FOLLOW_UP] = {"follow_up", tell_words, "Following up a melee", .words = "{tag} follows up to {square}."},
    [RULE_COURAGE] = {"courage", tell_courage, "A courage test is passed"},
    [RULE_SHAKEN] = {"shaken", tell_courage, "A unit is shaken"},
    [RULE_RALLY] = {"rally", tell_courage, "A shaken unit rallies"},
    [RULE_ROUT] = {"rout", tell_courage, "A unit routs"},
    [RULE_DESTROYED] = {"destroyed", tell_words, "A unit loses its last figure", .words = "{tag} is destroyed."},
    [RULE_COMMANDER_ESCAPES] = {"commander_escapes", tell_words, "A commander escapes harm",
                                .words = "The {army} commander escapes: {throw}, against {need} lost."},
    [RULE_COMMANDER_HIT] = {"commander_hit", tell_words, "A commander is hit",
                            .words = "The {army} commander is hit: {throw}, against {need} lost."},
    [RULE_COMMANDER_INJURED] = {"commander_injured", tell_words, "A commander is injured",
                                .words = "On a {throw} he is injured, and carried from the field."},
    [RULE_COMMANDER_SLAIN] = {"commander_slain", tell_words, "A commander is slain",
                              .words = "On a {throw} he is slain."},
    [RULE_COMMANDER_JOINS] = {"commander_joins", tell_words, "A commander joins another unit",
                              .words = "The {army} commander joins {who}."},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
