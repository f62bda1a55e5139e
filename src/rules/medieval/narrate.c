/* Events in words, each with its throw and its modifiers. */
#include "rules/medieval/medieval.h"

/* Phrases that the scene shares */

const char *medieval_title(Arena *arena, const Settings *rules, const Unit *unit)
{
    return arena_format(arena, "%s (%s)", tag_of(rules, unit->id), type_of(rules, unit)->name.text);
}

static void add_misfortunes(const Settings *rules, const State *state, int side, Text *text)
{
    const Command *command = &state->sides.at[side];
    if (medieval_margin(rules, state, side) <= 0)
        text_format(text, " The %s break, with %d of %d units lost.", army_name(rules, side), command->units_lost,
                    command->units_lost + medieval_units_left(state, side));
    if (command->fate != FATE_UNHURT)
        text_format(text, " The %s commander is %s.", army_name(rules, side), medieval_fates[command->fate]);
}

const char *medieval_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    Outcome outcome = medieval_verdict(rules, state);
    Text text = text_new(arena);
    text_add(&text, state->phase == PHASE_NIGHTFALL ? "Night falls. " : "");
    if (outcome.winner == NO_SIDE)
        text_add(&text, outcome.reason == DRAWN_ON_POINTS ? "A draw, with the battle points level."
                                                          : "A draw, with no battle points won.");
    else
        text_format(&text, "A %s victory to the %s.", outcome.reason == WON_MAJOR ? "major" : "minor",
                    army_name(rules, outcome.winner));
    for (int side = 0; side < SIDES; side++)
        add_misfortunes(rules, state, side, &text);
    return text.data;
}

/* Parts of an event */

static const Unit *unit_in(const Telling *tell, int piece)
{
    return unit_of(tell->state, roster_id_of_piece(piece));
}

static const char *title(const Telling *tell, int piece)
{
    return medieval_title(tell->arena, tell->settings, unit_in(tell, piece));
}

static const char *tag(const Telling *tell, int piece)
{
    return tag_of(tell->settings, roster_id_of_piece(piece));
}

static const char *who(const Telling *tell)
{
    return tag(tell, tell->event->piece);
}

static const char *army(const Telling *tell)
{
    return army_name(tell->settings, tell->event->side);
}

static int place(const Telling *tell)
{
    return cell_number((Square)spot_position(tell->event->place));
}

static const char *thrown(const Telling *tell)
{
    return thrown_sum_text(tell->arena, tell->throws);
}

/* The turn */

static void tell_turn(const Telling *tell)
{
    text_format(tell->text, "Turn %d: %s", tell->event->amount, army(tell));
}

static void tell_end_turn(const Telling *tell)
{
    text_format(tell->text, "The %s end their turn.", army(tell));
}

static void tell_ending(const Telling *tell)
{
    text_add(tell->text, medieval_ending_text(tell->arena, tell->settings, tell->state));
}

static void tell_cue(const Telling *tell)
{
    text_add(tell->text, title(tell, tell->event->piece));
    if (tell->event->target)
        text_format(tell->text, " against %s", tag(tell, tell->event->target));
}

/* Activation and movement */

static void tell_activation(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s needs %d to %s, and throws %s%s.", title(tell, event->piece), event->need,
                medieval_verbs[event->amount].name, thrown(tell),
                event->success                      ? ""
                : tell->settings->failure_ends_turn ? ": it fails, and the turn ends"
                                                    : ": it fails");
}

static void tell_impetuous(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s will charge %s unbidden on %d, and throws %s%s.", title(tell, event->piece),
                tag(tell, event->target), event->need, thrown(tell), event->success ? "" : ": it stays where it is");
}

static void tell_move(const Telling *tell)
{
    const Ground *ground = ground_at(tell->settings, tell->state, (Square)spot_position(tell->event->place));
    text_format(tell->text, "%s moves from %04d to %04d", title(tell, tell->event->piece),
                cell_number((Square)spot_position(tell->event->from)), place(tell));
    if (ground->kind.stops || ground->high)
        text_format(tell->text, ", %s the %s", ground->crossing || ground->high ? "on" : "in", ground->kind.name.text);
    text_add(tell->text, ".");
    text_format(tell->row, "activation: %s, needing %d", thrown(tell), tell->event->need);
}

/* Combat */

static void tell_attack(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s %s %s.", who(tell),
                event->from == event->place ? "attacks"
                                            : arena_format(tell->arena, "charges to %04d, against", place(tell)),
                title(tell, event->target));
}

/* The detail is the hits and the armour. */
static void tell_blows(const Telling *tell)
{
    const Event *event = tell->event;
    const int *hits_and_armour = event->detail;
    int left = unit_in(tell, event->target)->figures;
    if (event->rule == RULE_SHOOT)
        text_format(tell->text, "%s shoots at %s", who(tell), title(tell, event->target));
    else
        text_format(tell->text, "%s strikes", who(tell));
    text_format(tell->text, ": %d hit%s, ", hits_and_armour[0], plural(hits_and_armour[0]));
    if (event->amount == 0)
        text_add(tell->text, "and no loss.");
    else
        text_format(tell->text, "and %s loses %d, leaving %d.", tag(tell, event->target), event->amount, left);
    text_format(tell->row, "%s; %d+ to hit, armour %d", thrown_faces_text(tell->arena, tell->throws, " ", " "),
                event->need, hits_and_armour[1]);
    if (event->modifiers->count > 0)
        text_format(tell->row, ", with%s", modifiers_text(tell->arena, event->modifiers));
}

static void tell_fall_back(const Telling *tell)
{
    text_format(tell->text, "%s falls back to %04d.", who(tell), place(tell));
}

static void tell_trapped(const Telling *tell)
{
    text_format(tell->text, "%s has no room to fall back, and loses %d more.", who(tell), tell->event->amount);
}

static void tell_follow_up(const Telling *tell)
{
    text_format(tell->text, "%s follows up to %04d.", who(tell), place(tell));
}

static void tell_destroyed(const Telling *tell)
{
    text_format(tell->text, "%s is destroyed.", who(tell));
}

/* Courage and commanders */

static void tell_courage(const Telling *tell)
{
    const Event *event = tell->event;
    bool shaken = unit_in(tell, event->piece)->shaken;
    text_format(tell->text, "%s %s.", who(tell),
                event->rule == RULE_ROUT     ? "routs"
                : event->rule == RULE_RALLY  ? "rallies"
                : event->rule == RULE_SHAKEN ? (shaken ? "is still shaken" : "is shaken")
                                             : "keeps its nerve");
    text_format(tell->row, "courage: %s%s makes %d, needing %d", thrown_text(tell->arena, tell->throws),
                modifiers_text(tell->arena, event->modifiers), tell->throws->total + event->amount, event->need);
}

static void tell_risk(const Telling *tell)
{
    text_format(tell->text, "The %s commander %s: %s, against %d lost.", army(tell),
                tell->event->success ? "escapes" : "is hit", thrown(tell), tell->event->need);
}

static void tell_wound(const Telling *tell)
{
    text_format(tell->text, "On a %s he is %s.", thrown(tell),
                tell->event->rule == RULE_COMMANDER_SLAIN ? "slain" : "injured, and carried from the field");
}

static void tell_joining(const Telling *tell)
{
    text_format(tell->text, "The %s commander joins %s.", army(tell), title(tell, tell->event->piece));
}

const Rule medieval_narrators[] = {
    DEPLOYMENT_RULES,
    [RULE_TURN] = {"turn", tell_turn, .heading = true},
    [RULE_ACTIVATION] = {"activation", tell_activation},
    [RULE_FAILURE] = {"failed_activation", tell_activation, "An order fails"},
    [RULE_IMPETUOUS] = {"impetuous_charge", tell_impetuous, "An impetuous charge"},
    [RULE_HELD_BACK] = {"held_back", tell_impetuous, "An impetuous unit is held back"},
    [RULE_END_TURN] = {"end_turn", tell_end_turn, "Ending a turn by choice"},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_CROSSING] = {"crossing", tell_move, "Moving onto a bridge or ford"},
    [RULE_SHOOT] = {"shoot", tell_blows, "Shooting", .blow = true},
    [RULE_ATTACK] = {"attack", tell_attack, "Attacking"},
    [RULE_STRIKE] = {"strike", tell_blows, "Blows in a melee", .blow = true},
    [RULE_FALL_BACK] = {"fall_back", tell_fall_back, "Falling back"},
    [RULE_TRAPPED] = {"trapped", tell_trapped, "Losses for having nowhere to fall back to"},
    [RULE_FOLLOW_UP] = {"follow_up", tell_follow_up, "Following up a melee"},
    [RULE_COURAGE] = {"courage", tell_courage, "A courage test is passed"},
    [RULE_SHAKEN] = {"shaken", tell_courage, "A unit is shaken"},
    [RULE_RALLY] = {"rally", tell_courage, "A shaken unit rallies"},
    [RULE_ROUT] = {"rout", tell_courage, "A unit routs"},
    [RULE_DESTROYED] = {"destroyed", tell_destroyed, "A unit loses its last figure"},
    [RULE_COMMANDER_ESCAPES] = {"commander_escapes", tell_risk, "A commander escapes harm"},
    [RULE_COMMANDER_HIT] = {"commander_hit", tell_risk, "A commander is hit"},
    [RULE_COMMANDER_INJURED] = {"commander_injured", tell_wound, "A commander is injured"},
    [RULE_COMMANDER_SLAIN] = {"commander_slain", tell_wound, "A commander is slain"},
    [RULE_COMMANDER_JOINS] = {"commander_joins", tell_joining, "A commander joins another unit"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
