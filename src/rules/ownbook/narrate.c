/* Events in words, but for the general's orders. */
#include "rules/ownbook/ownbook.h"
#include "wargame/telling.h"

const char *ownbook_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    BattleReport report = ownbook_report(rules, state);
    if (is_conceded(state))
        return concession_text(arena, rules, report.winner);
    if (report.winner == NO_SIDE)
        return "A draw.";
    return arena_format(arena, "A %s victory to the %s.", report.major ? "major" : "minor",
                        army_name(rules, report.winner));
}

static void tell_cue(const Telling *tell)
{
    text_add(tell->text, who(tell));
}

static void add_hits(const Telling *tell, const Unit *unit)
{
    text_format(tell->text, "%s takes %d hit%s", units_title(tell->arena, tell->settings, tell->state, unit),
                tell->event->amount, plural(tell->event->amount));
    if (unit != actor(tell))
        text_format(tell->text, " from %s", who(tell));
    if (unit->hits > tell->event->amount)
        text_format(tell->text, ", and has %d", unit->hits);
    text_add(tell->text, ".");
}

static void tell_hit(const Telling *tell)
{
    add_hits(tell, tell->event->target ? target(tell) : actor(tell));
}

static void tell_guess(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "At a guess, %s %s %s: %s, needing %d, for %d hit%s.", who(tell),
                event->success ? "strikes at" : "shoots at", whom(tell),
                thrown_faces_text(tell->arena, tell->throws, " ", " "), event->need, event->amount,
                plural(event->amount));
}

static void tell_mark(const Telling *tell)
{
    text_format(tell->text, "%s is %s%s.", who(tell), tell->event->success ? "" : "no longer ",
                ownbook_marker_name(tell->settings, tell->event->amount)->text);
}

static void tell_answer(const Telling *tell)
{
    static const char *const reactions[] = {
        [EVADES] = "evades", [STANDS] = "holds", [COUNTERCHARGES] = "countercharges"};
    const Event *event = tell->event;
    if (event->rule == RULE_REACTION)
        text_format(tell->text, "%s is charged, and %s", who(tell), reactions[event->amount]);
    else
        text_format(tell->text, "%s %s", who(tell), event->success ? "pursues" : "holds, and does not pursue");
    if (event->detail)
        text_format(tell->text, ": it %s.", (const char *)event->detail);
    else
        text_format(tell->text, ". The throw is %s%s, and the general adds his own temper.", thrown(tell, 0),
                    modifiers_text(tell->arena, event->modifiers));
}

static void tell_chance(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s. At %s odds it needs %d, and the throw is %s.", event->success ? "Yes" : "No",
                ownbook_chances[event->amount], event->need, thrown(tell, 0));
}

const Rule ownbook_narrators[] = {
    DEPLOYMENT_RULES,
    [RULE_ORDER + TO_ADVANCE] = {"order_advance", ownbook_tell_order, "An order to advance"},
    [RULE_ORDER + TO_RETIRE] = {"order_retire", ownbook_tell_order, "An order to fall back"},
    [RULE_ORDER + TO_CHARGE] = {"order_charge", ownbook_tell_order, "An order to charge", .blow = true},
    [RULE_ORDER + TO_SHOOT] = {"order_shoot", ownbook_tell_order, "An order to shoot", .blow = true},
    [RULE_ORDER + TO_FIGHT] = {"order_fight", ownbook_tell_order, "An order to fight on", .blow = true},
    [RULE_ORDER + TO_HOLD] = {"order_hold", ownbook_tell_order, "An order to hold"},
    [RULE_ORDER + TO_RALLY] = {"order_rally", ownbook_tell_order, "An order to rally", .optional = true},
    [RULE_GENERAL_READY] = {"general_ready", tell_words, .incidental = true,
                            .words = "The general of the {army} is ready. Ask him for each unit in its turn."},
    [RULE_MOVE] = {"move", tell_words, .incidental = true, .words = "{who} is at {square}."},
    [RULE_CONTACT] = {"contact", tell_words, .blow = true, .incidental = true, .words = "{who} charges {whom}."},
    [RULE_STAY] = {"stay", tell_words, .incidental = true, .words = "{who} does not make its move."},
    [RULE_HIT] = {"hit", tell_hit, .incidental = true},
    [RULE_SHOT_HOME] = {"shot_home", tell_hit, .blow = true, .incidental = true},
    [RULE_BLOW] = {"blow", tell_hit, .blow = true, .incidental = true},
    [RULE_GUESS] = {"guess", tell_guess, "A rough throw for a fight", .blow = true},
    [RULE_RECOVER] = {"recover", tell_words, .incidental = true, .words = "{who} has {amount} hit{s} taken off."},
    [RULE_GONE] = {"gone", tell_words, "A unit is gone", .words = "{who} is gone."},
    [RULE_MARK] = {"mark", tell_mark, .incidental = true},
    [RULE_COMMANDER_UNHURT] = {"commander_unhurt", tell_words, .incidental = true,
                               .words = "The commander of the {army} is unhurt."},
    [RULE_COMMANDER_INJURED] = {"commander_injured", tell_words, .incidental = true,
                                .words = "The commander of the {army} is injured."},
    [RULE_COMMANDER_SLAIN] = {"commander_slain", tell_words, .incidental = true,
                              .words = "The commander of the {army} is slain."},
    [RULE_REACTION] = {"answer_reaction", tell_answer, .incidental = true},
    [RULE_PURSUIT] = {"answer_pursuit", tell_answer, .incidental = true},
    [RULE_CHANCE] = {"answer_chance", tell_chance, .incidental = true},
    [RULE_PLAY_ON] = {"play_on", tell_words, .incidental = true, .words = "The battle goes on."},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
