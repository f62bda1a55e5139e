/* Events in words, each with its throw and its modifiers. */
#include "rules/campaign/campaign.h"
#include "wargame/sentence.h"

/* Parts of an event */

static Square from_square(const Telling *tell)
{
    return (Square)spot_position(tell->event->from);
}

static Square square(const Telling *tell)
{
    return (Square)spot_position(tell->event->place);
}

static const char *place(const Telling *tell)
{
    return name_of(tell->settings, square(tell));
}

static const char *side(const Telling *tell)
{
    return side_name(tell->settings, tell->event->side);
}

/* Those in the event's detail, or else its piece. */
static Group group(const Telling *tell)
{
    return tell->event->detail ? *(const Group *)tell->event->detail : group_of(tell->event->piece - 1);
}

static const char *who(const Telling *tell)
{
    return campaign_group_text(tell->arena, tell->settings, group(tell));
}

/* The form of a verb that agrees with `who`. */
static const char *verb(const Telling *tell, const char *one, const char *several)
{
    return group_size(group(tell)) == 1 ? one : several;
}

static const char *verb_ending(const Telling *tell)
{
    return verb(tell, "s", "");
}

static const char *with_baggage(const Telling *tell)
{
    if (!group_baggage(tell->state, group(tell)))
        return "";
    return arena_format(tell->arena, " with the %s", tell->settings->baggage_name.text);
}

static const char *crossing(const Telling *tell)
{
    return campaign_crossing_text(tell->arena, tell->settings, from_square(tell), square(tell));
}

static const char *leader(const Telling *tell, int whose)
{
    return campaign_leader_text(tell->arena, tell->settings, tell->state,
                                group_at(tell->settings, tell->state, whose, square(tell)));
}

static void tell_words(const Telling *tell)
{
    static const Blank blanks[] = {{"who", who},
                                   {"-s", verb_ending},
                                   {"side", side},
                                   {"place", place},
                                   {"crossing", crossing},
                                   {"baggage", with_baggage},
                                   {0}};
    sentence_tell(tell, blanks);
}

static void add_score(const Telling *tell)
{
    const Settings *rules = tell->settings;
    text_format(tell->text, " Points: %s %d, %s %d.", side_name(rules, 0), campaign_points(rules, tell->state, 0),
                side_name(rules, 1), campaign_points(rules, tell->state, 1));
}

/* Moving */

static void tell_turn(const Telling *tell)
{
    text_add(tell->text, campaign_turn_text(tell->arena, tell->settings, tell->event->amount));
}

static void tell_recovery(const Telling *tell)
{
    text_format(tell->text, "%s is fit again, and returns to %s.",
                campaign_leader_text(tell->arena, tell->settings, tell->state, group(tell)), who(tell));
}

static void tell_throw(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s throws %s%s, needing %d, and %s.", who(tell), thrown(tell, 0),
                modifiers_text(tell->arena, event->modifiers), event->need, event->success ? "may move" : "stays");
}

static void tell_move(const Telling *tell)
{
    text_format(tell->text, "%s %s %s to %s%s%s.", who(tell), verb(tell, "marches", "march"),
                compass_names[square_side_towards(from_square(tell), square(tell))], place(tell), crossing(tell),
                with_baggage(tell));
}

static void tell_attack(const Telling *tell)
{
    Group enemies = group_at(tell->settings, tell->state, other_side(tell->event->side), square(tell));
    text_format(tell->text, "%s %s %s at %s%s!", who(tell), verb(tell, "attacks", "attack"),
                campaign_group_text(tell->arena, tell->settings, enemies), place(tell), crossing(tell));
}

/* The side's own word for what it has done here, such as "embarked". */
static void add_deed(const Telling *tell, GoalKind kind)
{
    const Settings *rules = tell->settings;
    const Goal *goal = campaign_goal_at(rules, tell->event->side, kind, rules->squares[square(tell)].place);
    text_format(tell->text, "%s %s %s%s%s%s.", who(tell), verb(tell, "reaches", "reach"), place(tell),
                with_baggage(tell), goal ? ": " : "", goal ? goal->name.text : "");
    add_score(tell);
}

static void tell_leave(const Telling *tell)
{
    add_deed(tell, GOAL_LEAVE);
}

static void tell_reach(const Telling *tell)
{
    add_deed(tell, GOAL_REACH);
}

static void tell_take(const Telling *tell)
{
    text_format(tell->text, "%s takes %s for the %s.", who(tell), place(tell), side(tell));
    add_score(tell);
}

/* Before a battle */

/* "1 for Arden, 2 for 0304". */
static void add_battles_due(const Telling *tell)
{
    const Squares *due = tell->event->detail;
    for (int i = 0; i < due->count; i++)
        text_format(tell->text, "%s%d for %s", i ? ", " : "", i + 1, name_of(tell->settings, due->at[i]));
}

static void tell_battle_order(const Telling *tell)
{
    text_add(tell->text, "Which battle comes first (");
    add_battles_due(tell);
    text_format(tell->text, "): %s.", thrown(tell, 0));
}

static void tell_battle(const Telling *tell)
{
    int attacker = tell->event->side, defender = other_side(attacker);
    text_format(tell->text, "Battle %d, at %s%s. %s attacks with the %s; %s defends with the %s.", tell->event->amount,
                place(tell), tell->event->success ? ", is a rematch" : "", leader(tell, attacker), side(tell),
                leader(tell, defender), side_name(tell->settings, defender));
}

static void tell_defences(const Telling *tell)
{
    text_format(tell->text, "The %s throw %s for %s", side(tell), thrown(tell, 0), tell->settings->defences_name.text);
    if (tell->throws[0].total != tell->event->amount)
        text_format(tell->text, ", which counts as %d", tell->event->amount);
    text_add(tell->text, ".");
}

static void tell_muster_dice(const Telling *tell)
{
    const Units *units = tell->event->detail;
    text_format(tell->text, "The %s dice for their units:", side(tell));
    for (int i = 0; i < units->count; i++)
        text_format(tell->text, " %s %s%s", thrown_sum_text(tell->arena, &tell->throws[i]),
                    campaign_troop_type(tell->settings, units->at[i])->text, i + 1 < units->count ? "," : ".");
}

static void tell_muster(const Telling *tell)
{
    text_format(tell->text, "The %s field %s: %s.", side(tell), campaign_levy_text(tell->arena, tell->event->detail),
                campaign_units_text(tell->arena, tell->settings, &tell->state->armies.at[tell->event->side].fielded));
}

/* After it */

static void tell_escape(const Telling *tell)
{
    text_format(tell->text, "%s escapes unhurt.", leader(tell, tell->event->side));
}

static void tell_injury(const Telling *tell)
{
    int away = tell->settings->recovery;
    text_format(tell->text, "%s is injured", leader(tell, tell->event->side));
    if (tell->event->piece && away)
        text_format(tell->text, ", and will be away until %s %d", tell->settings->turn_name.text,
                    tell->state->turn + 1 + away);
    text_add(tell->text, ".");
}

static void tell_death(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s is slain.", leader(tell, event->side));
    if (event->piece)
        text_format(tell->text, " %s takes command of %s.",
                    event->amount == NONE ? "A deputy" : campaign_commander_name(tell->settings, event->amount)->text,
                    campaign_group_text(tell->arena, tell->settings, group_of(event->piece - 1)));
}

static void tell_attrition(const Telling *tell)
{
    text_format(tell->text, "Attrition: an army that is not with its %s now fields %d unit%s fewer.",
                tell->settings->baggage_name.text, tell->event->amount, plural(tell->event->amount));
}

static void tell_driven(const Telling *tell)
{
    text_format(tell->text, "%s %s driven back to %s%s.", who(tell), verb(tell, "is", "are"), place(tell),
                crossing(tell));
}

static void tell_trapped(const Telling *tell)
{
    text_format(tell->text, "%s %s nowhere to go from %s, and %s stopped%s.", who(tell), verb(tell, "has", "have"),
                place(tell), verb(tell, "is", "are"), with_baggage(tell));
    add_score(tell);
}

static void tell_tie(const Telling *tell)
{
    if (tell->settings->tie == TIE_BATTLES)
        text_format(tell->text, "The points are level, and the %s have won more battles.", side(tell));
    else
        text_format(tell->text, "The points are level, and the %s have those for the %s.", side(tell),
                    tell->settings->baggage_name.text);
}

static void tell_ending(const Telling *tell)
{
    text_add(tell->text, campaign_ending_text(tell->arena, tell->settings, tell->state));
}

/* Whom a player's own dice are being thrown for. */
static void tell_cue(const Telling *tell)
{
    const Event *event = tell->event;
    if (event->side == NO_SIDE) {
        text_add(tell->text, "The next battle is ");
        add_battles_due(tell);
        return;
    }
    if (event->piece) {
        text_format(tell->text, "%s, at %s", who(tell), place(tell));
        return;
    }
    text_format(tell->text, "The %s, at %s", side(tell), place(tell));
    const Units *types = event->detail;
    for (int i = 0; types && i < types->count; i++)
        text_format(tell->text, "%s%d for %s%s", i ? ", " : " (", i + 1,
                    campaign_troop_type(tell->settings, types->at[i])->text, i + 1 == types->count ? ")" : "");
}

const Rule campaign_narrators[] = {
    [RULE_TURN] = {"turn", tell_turn, .heading = true},
    [RULE_RECOVERY] = {"recovery", tell_recovery, "An injured commander recovers"},
    [RULE_ENTRY] = {"late entry", tell_words, "An element enters the map late",
                    .words = "{who} comes on at {place}{baggage}."},
    [RULE_THROW] = {"movement throw", tell_throw, "The throw to move"},
    [RULE_MOVE] = {"move", tell_move},
    [RULE_WAIT] = {"wait", tell_words, "Elements that could move stay put", .words = "{who} wait{-s}."},
    [RULE_ATTACK] = {"attack", tell_attack, "Marching on the enemy"},
    [RULE_REINFORCE] = {"reserves", tell_words, "Reserves join a battle",
                        .words = "{who} join{-s} the battle at {place}{crossing}."},
    [RULE_LEAVE] = {"leave", tell_leave, "An element leaves the map"},
    [RULE_REACH] = {"reach", tell_reach, "Reaching a goal"},
    [RULE_TAKE] = {"take", tell_take, "Taking a place"},
    [RULE_BATTLE_ORDER] = {"order of battles", tell_battle_order, "Dicing for the order of several battles"},
    [RULE_BATTLE] = {"battle", tell_battle, "A battle", .blow = true},
    [RULE_DEFENCES] = {"defences", tell_defences, "Field defences before a battle"},
    [RULE_MUSTER_DICE] = {"diced army", tell_muster_dice, "Dicing for an army"},
    [RULE_MUSTER] = {"muster", tell_muster, "Mustering an army"},
    [RULE_VICTORY] = {"victory", tell_words, "A battle is won",
                      .words = "The battle at {place} is a {major|minor} victory for the {side}."},
    [RULE_DRAW] = {"draw", tell_words, "A drawn battle",
                   .words = "The battle at {place} is drawn. Both sides stay, to fight again."},
    [RULE_ESCAPE] = {"commander escapes", tell_escape, "A commander escapes harm"},
    [RULE_INJURY] = {"commander injured", tell_injury, "A commander is injured"},
    [RULE_DEATH] = {"commander slain", tell_death, "A commander is slain"},
    [RULE_LOSSES] = {"lasting losses", tell_words, "Lasting losses after a defeat",
                     .words = "The defeat costs {who} {amount} unit{s} for good."},
    [RULE_ATTRITION] = {"attrition", tell_attrition},
    [RULE_RETREAT] = {"retreat", tell_words, "The losers choose their retreat",
                      .words = "{who} fall{-s} back to {place}{crossing}."},
    [RULE_DRIVEN] = {"driven back", tell_driven, "The victor chooses the losers' retreat"},
    [RULE_TRAPPED] = {"trapped", tell_trapped, "Trapped, with no retreat"},
    [RULE_TIE] = {"tie", tell_tie, "Breaking a tie on points"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
