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

static const char *way(const Telling *tell)
{
    return compass_names[square_side_towards(from_square(tell), square(tell))];
}

static const char *leader(const Telling *tell)
{
    return campaign_leader_text(tell->arena, tell->settings, tell->state, group(tell));
}

static const char *enemies(const Telling *tell)
{
    Group there = group_at(tell->settings, tell->state, other_side(tell->event->side), square(tell));
    return campaign_group_text(tell->arena, tell->settings, there);
}

static const char *score(const Telling *tell)
{
    const Settings *rules = tell->settings;
    return arena_format(tell->arena, "Points: %s %d, %s %d.", side_name(rules, 0),
                        campaign_points(rules, tell->state, 0), side_name(rules, 1),
                        campaign_points(rules, tell->state, 1));
}

/* The side's own word for having left by the place or reached it, such as ": embarked". */
static const char *deed(const Telling *tell)
{
    GoalKind kind = tell->event->rule == RULE_LEAVE ? GOAL_LEAVE : GOAL_REACH;
    const Goal *goal =
        campaign_goal_at(tell->settings, tell->event->side, kind, tell->settings->squares[square(tell)].place);
    return goal ? arena_format(tell->arena, ": %s", goal->name.text) : "";
}

static void tell_words(const Telling *tell)
{
    static const Blank blanks[] = {{"who", who},
                                   {"leader", leader},
                                   {"side", side},
                                   {"enemies", enemies},
                                   {"place", place},
                                   {"way", way},
                                   {"crossing", crossing},
                                   {"baggage", with_baggage},
                                   {"deed", deed},
                                   {"score", score},
                                   {0}};
    sentence_tell(tell, blanks, tell->event->detail && group_size(group(tell)) > 1);
}

static void tell_turn(const Telling *tell)
{
    text_add(tell->text, campaign_turn_text(tell->arena, tell->settings, tell->event->amount));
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
    const Settings *rules = tell->settings;
    int attacker = tell->event->side, defender = other_side(attacker);
    const char *leaders[SIDES];
    for (int i = 0; i < SIDES; i++)
        leaders[i] =
            campaign_leader_text(tell->arena, rules, tell->state, group_at(rules, tell->state, i, square(tell)));
    text_format(tell->text, "Battle %d, at %s%s. %s attacks with the %s; %s defends with the %s.", tell->event->amount,
                place(tell), tell->event->success ? ", is a rematch" : "", leaders[attacker], side(tell),
                leaders[defender], side_name(rules, defender));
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
        text_format(tell->text, " %s (%s)%s", campaign_troop_type(tell->settings, units->at[i])->text, thrown(tell, i),
                    i + 1 < units->count ? "," : ".");
}

static void tell_muster(const Telling *tell)
{
    text_format(tell->text, "The %s field %s: %s.", side(tell), campaign_levy_text(tell->arena, tell->event->detail),
                campaign_units_text(tell->arena, tell->settings, &tell->state->armies.at[tell->event->side].fielded));
}

/* After it */

static void tell_injury(const Telling *tell)
{
    int away = tell->settings->recovery;
    text_format(tell->text, "%s is injured", leader(tell));
    if (tell->event->piece && away)
        text_format(tell->text, ", and will be away until %s %d", tell->settings->turn_name.text,
                    tell->state->turn + 1 + away);
    text_add(tell->text, ".");
}

static void tell_death(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s is slain.", leader(tell));
    if (event->piece)
        text_format(tell->text, " %s takes command of %s.",
                    event->amount == NONE ? "A deputy" : tell->settings->commanders.at[event->amount].text,
                    campaign_group_text(tell->arena, tell->settings, group_of(event->piece - 1)));
}

static void tell_attrition(const Telling *tell)
{
    text_format(tell->text, "Attrition: an army that is not with its %s now fields %d unit%s fewer.",
                tell->settings->baggage_name.text, tell->event->amount, plural(tell->event->amount));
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
    text_format(tell->text, "At %s", place(tell));
    const Units *types = event->detail;
    for (int i = 0; types && i < types->count; i++)
        text_format(tell->text, "%s%d for %s%s", i ? ", " : " (", i + 1,
                    campaign_troop_type(tell->settings, types->at[i])->text, i + 1 == types->count ? ")" : "");
}

const Rule campaign_narrators[] = {
    [RULE_TURN] = {"turn", tell_turn, .heading = true},
    [RULE_RECOVERY] = {"recovery", tell_words, "An injured commander recovers",
                       .words = "{leader} is fit again, and returns to {who}."},
    [RULE_ENTRY] = {"late entry", tell_words, "An element enters the map late",
                    .words = "{who} comes on at {place}{baggage}."},
    [RULE_THROW] = {"movement throw", tell_words, "The throw to move",
                    .words = "{who} throws {throw}{modifiers}, needing {need}, and {may move|stays}."},
    [RULE_MOVE] = {"move", tell_words, .words = "{who} {marches/march} {way} to {place}{crossing}{baggage}."},
    [RULE_WAIT] = {"wait", tell_words, "Elements that could move stay put", .words = "{who} {waits/wait}."},
    [RULE_ATTACK] = {"attack", tell_words, "Marching on the enemy",
                     .words = "{who} {attacks/attack} {enemies} at {place}{crossing}!"},
    [RULE_REINFORCE] = {"reserves", tell_words, "Reserves join a battle",
                        .words = "{who} {joins/join} the battle at {place}{crossing}."},
    [RULE_LEAVE] = {"leave", tell_words, "An element leaves the map",
                    .words = "{who} {reaches/reach} {place}{baggage}{deed}. {score}"},
    [RULE_REACH] = {"reach", tell_words, "Reaching a goal", .words = "{who} reaches {place}{baggage}{deed}. {score}"},
    [RULE_TAKE] = {"take", tell_words, "Taking a place", .words = "{who} takes {place} for the {side}. {score}"},
    [RULE_BATTLE_ORDER] = {"order of battles", tell_battle_order, "Dicing for the order of several battles"},
    [RULE_BATTLE] = {"battle", tell_battle, "A battle", .blow = true},
    [RULE_DEFENCES] = {"defences", tell_defences, "Field defences before a battle"},
    [RULE_MUSTER_DICE] = {"diced army", tell_muster_dice, "Dicing for an army"},
    [RULE_MUSTER] = {"muster", tell_muster, "Mustering an army"},
    [RULE_VICTORY] = {"victory", tell_words, "A battle is won",
                      .words = "The battle at {place} is a {major|minor} victory for the {side}."},
    [RULE_DRAW] = {"draw", tell_words, "A drawn battle",
                   .words = "The battle at {place} is drawn. Both sides stay, to fight again."},
    [RULE_ESCAPE] = {"commander escapes", tell_words, "A commander escapes harm", .words = "{leader} escapes unhurt."},
    [RULE_INJURY] = {"commander injured", tell_injury, "A commander is injured"},
    [RULE_DEATH] = {"commander slain", tell_death, "A commander is slain"},
    [RULE_LOSSES] = {"lasting losses", tell_words, "Lasting losses after a defeat",
                     .words = "The defeat costs {who} {amount} unit{s} for good."},
    [RULE_ATTRITION] = {"attrition", tell_attrition},
    [RULE_RETREAT] = {"retreat", tell_words, "The losers choose their retreat",
                      .words = "{who} {falls/fall} back to {place}{crossing}."},
    [RULE_DRIVEN] = {"driven back", tell_words, "The victor chooses the losers' retreat",
                     .words = "{who} {is/are} driven back to {place}{crossing}."},
    [RULE_TRAPPED] = {"trapped", tell_words, "Trapped, with no retreat",
                      .words = "{who} {has/have} nowhere to go from {place}, and {is/are} stopped{baggage}. {score}"},
    [RULE_TIE] = {"tie", tell_tie, "Breaking a tie on points"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    {0},
};
