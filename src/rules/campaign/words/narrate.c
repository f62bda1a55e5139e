/* Events in words, each with its throw and its modifiers. */
#include "rules/campaign/words/words.h"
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

static Group group(const Telling *tell)
{
    return *(const Group *)tell->event->detail;
}

static const Link *link(const Telling *tell)
{
    return link_toward(tell->settings, from_square(tell), square(tell));
}

static const char *who(const Telling *tell)
{
    return campaign_group_text(tell->arena, tell->settings, tell->state, group(tell));
}

/* For an event that the enemy is not told of, if it does not know the counter. */
static const char *own(const Telling *tell)
{
    return campaign_title(tell->arena, tell->settings, tell->state, group_first(group(tell)));
}

static const char *tag(const Telling *tell)
{
    return tag_of(tell->settings, group_first(group(tell)));
}

static const char *turns(const Telling *tell)
{
    return campaign_turns_text(tell->arena, tell->settings, tell->event->amount);
}

static const char *with_baggage(const Telling *tell)
{
    Group known = 0;
    EACH_ELEMENT (i, group(tell))
        known |= is_veiled(tell->state, i) ? 0 : group_of(i);
    if (!group_baggage(tell->state, known))
        return "";
    return arena_format(tell->arena, " with the %s", tell->settings->baggage_name.text);
}

static const char *crossing(const Telling *tell)
{
    return campaign_crossing_text(tell->arena, tell->settings, link(tell));
}

static const char *way(const Telling *tell)
{
    return campaign_heading_text(tell->arena, tell->settings, link(tell), true);
}

static const char *leader(const Telling *tell)
{
    return campaign_leader_text(tell->arena, tell->settings, tell->state, group(tell));
}

static const char *enemies(const Telling *tell)
{
    Group there = group_at(tell->settings, tell->state, other_side(tell->event->side), square(tell));
    return campaign_group_text(tell->arena, tell->settings, tell->state, there);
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

void campaign_tell_words(const Telling *tell)
{
    static const Blank blanks[] = {{"who", who},
                                   {"own", own},
                                   {"tag", tag},
                                   {"turns", turns},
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
    Situation situation = campaign_situation(rules, tell->state, square(tell));
    Case one = campaign_case(rules, &situation);
    if (one != CASES)
        text_format(tell->row, "%s Mission: %s.", campaign_situation_fields[one].help,
                    rules->mission_plans.at[rules->situations[one]].name.text);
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
    BattleForce force = {0};
    Units units = {0};
    campaign_line_up(tell->settings, tell->state, tell->event->side, &force);
    EACH (const BattleUnit, unit, force.troops)
        units.at[units.count++] = unit->type;
    text_format(tell->text, "The %s field %s: %s.", side(tell), campaign_levy_text(tell->arena, tell->event->detail),
                campaign_units_text(tell->arena, tell->settings, &units));
}

/* After it */

static void tell_result(const Telling *tell)
{
    const Settings *rules = tell->settings;
    int winner = tell->event->side;
    campaign_tell_words(tell);
    for (int i = 0; i < SIDES; i++) {
        int commander = campaign_commander_of(tell->state, group_at(rules, tell->state, i, square(tell)));
        if (commander != NONE && winner == NO_SIDE)
            campaign_story(tell, rules->commanders.at[commander].text, "fought a drawn battle at %s", place(tell));
        else if (commander != NONE)
            campaign_story(tell, rules->commanders.at[commander].text, "%s a %s %s at %s",
                           i == winner ? "won" : "suffered", tell->event->success ? "major" : "minor",
                           i == winner ? "victory" : "defeat", place(tell));
    }
}

static void tell_injury(const Telling *tell)
{
    if (tell->event->piece)
        campaign_story(tell, leader(tell), "was wounded at %s", place(tell));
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
    if (!event->piece)
        return;
    int element = campaign_leader(tell->state, group(tell));
    const char *successor = event->amount == NONE ? "A deputy" : tell->settings->commanders.at[event->amount].text;
    text_format(tell->text, " %s takes command of %s.", successor,
                campaign_title(tell->arena, tell->settings, tell->state, element));
    campaign_story(tell, leader(tell), "was killed at %s", place(tell));
    if (event->amount != NONE)
        campaign_story(tell, successor, "took command of %s",
                       force_of(tell->settings, tell->state, element)->name.text);
}

/* A turn in the fortunes of all who are in a group, with the place after these words. */
static void tell_fortune(const Telling *tell)
{
    static const char *const lines[] = {[RULE_TAKE] = "took",
                                        [RULE_TRAPPED] = "was trapped at",
                                        [RULE_SIEGE] = "was besieged in",
                                        [RULE_REFUGE] = "took refuge in",
                                        [RULE_SURRENDER] = "surrendered at",
                                        [RULE_LIFTED] = "saw the siege raised at",
                                        [RULE_LEAVE] = "got away by"};
    campaign_tell_words(tell);
    const char *line = arena_format(tell->arena, "%s %s", lines[tell->event->rule], place(tell));
    int commander = campaign_commander_of(tell->state, group(tell));
    if (tell->event->rule != RULE_TAKE)
        campaign_story_of_all(tell, group(tell), line);
    else if (commander != NONE)
        campaign_story(tell, tell->settings->commanders.at[commander].text, "%s", line);
}

/* Fog */

static void tell_feint(const Telling *tell)
{
    text_format(tell->text, "A new counter, %s, appears beside %s at %s. One of the two is a patrol.", tag(tell),
                tag_of(tell->settings, tell->event->amount), place(tell));
}

static void tell_shuffle(const Telling *tell)
{
    int told = 0;
    EACH_ELEMENT (i, group(tell))
        text_format(tell->text, "%s%s is %s", told++ ? ", and " : "In secret, ", tag_of(tell->settings, i),
                    is_patrol(tell->settings, tell->state, i) ? "a patrol"
                                                              : force_of(tell->settings, tell->state, i)->name.text);
    text_add(tell->text, ".");
}

static void tell_sighting(const Telling *tell)
{
    int units = campaign_levy(tell->settings, tell->state, group(tell), NO_CELL).units;
    text_format(tell->text, "%s, at %s, is seen to be %s: %d unit%s under %s%s.", tag(tell), place(tell),
                force_of(tell->settings, tell->state, group_first(group(tell)))->name.text, units, plural(units),
                campaign_commander_of(tell->state, group(tell)) == NONE ? "a deputy" : leader(tell),
                with_baggage(tell));
}

/* The war */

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

/* Whom a player's own dice are being thrown for. With `success`, its detail is a group. */
static void tell_cue(const Telling *tell)
{
    const Event *event = tell->event;
    if (event->side == NO_SIDE) {
        text_add(tell->text, "The next battle is ");
        add_battles_due(tell);
        return;
    }
    if (event->success) {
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
    [RULE_RECOVERY] = {"recovery", campaign_tell_words, "An injured commander recovers",
                       .words = "{leader} is fit again, and returns to {own}."},
    [RULE_ENTRY] = {"late entry", campaign_tell_words, "An element enters the map late",
                    .words = "{who} comes on at {place}{baggage}."},
    [RULE_THROW] = {"movement throw", campaign_tell_words, "The throw to move",
                    .words = "{own} throws {throw}{modifiers}, needing {need}, and {may move|stays}."},
    [RULE_MOVE] = {"move", campaign_tell_words, .words = "{who} {marches/march} {way}{crossing}{baggage}."},
    [RULE_WAIT] = {"wait", campaign_tell_words, "Elements that could move stay put", .words = "{who} {waits/wait}."},
    [RULE_ATTACK] = {"attack", campaign_tell_words, "Marching on the enemy",
                     .words = "{who} {attacks/attack} {enemies} at {place}{crossing}!"},
    [RULE_REINFORCE] = {"reserves", campaign_tell_words, "Reserves join a battle",
                        .words = "{who} {joins/join} the battle at {place}{crossing}."},
    [RULE_LEAVE] = {"leave", tell_fortune, "An element leaves the map",
                    .words = "{who} {reaches/reach} {place}{baggage}{deed}. {score}"},
    [RULE_REACH] = {"reach", campaign_tell_words, "Reaching a goal",
                    .words = "{who} reaches {place}{baggage}{deed}. {score}"},
    [RULE_TAKE] = {"take", tell_fortune, "Taking a place", .words = "{who} takes {place} for the {side}. {score}"},
    [RULE_BATTLE_ORDER] = {"order of battles", tell_battle_order, "Dicing for the order of several battles"},
    [RULE_BATTLE] = {"battle", tell_battle, "A battle", .blow = true},
    [RULE_DEFENCES] = {"defences", tell_defences, "Field defences before a battle"},
    [RULE_MUSTER_DICE] = {"diced army", tell_muster_dice, "Dicing for an army"},
    [RULE_MUSTER] = {"muster", tell_muster, "Mustering an army"},
    [RULE_VICTORY] = {"victory", tell_result, "A battle is won",
                      .words = "The battle at {place} is a {major|minor} victory for the {side}."},
    [RULE_DRAW] = {"draw", tell_result, "A drawn battle",
                   .words = "The battle at {place} is drawn. {The siege goes on|Both sides stay, to fight again}."},
    [RULE_ESCAPE] = {"commander escapes", campaign_tell_words, "A commander escapes harm",
                     .words = "{leader} escapes unhurt."},
    [RULE_INJURY] = {"commander injured", tell_injury, "A commander is injured"},
    [RULE_DEATH] = {"commander slain", tell_death, "A commander is slain"},
    [RULE_LOSSES] = {"lasting losses", campaign_tell_words, "Lasting losses after a defeat",
                     .words = "The defeat costs {who} {amount} unit{s} for good."},
    [RULE_ATTRITION] = {"attrition", tell_attrition},
    [RULE_RETREAT] = {"retreat", campaign_tell_words, "The losers choose their retreat",
                      .words = "{who} {falls/fall} back to {place}{crossing}."},
    [RULE_DRIVEN] = {"driven back", campaign_tell_words, "The victor chooses the losers' retreat",
                     .words = "{who} {is/are} driven back to {place}{crossing}."},
    [RULE_TRAPPED] = {"trapped", tell_fortune, "Trapped, with no retreat",
                      .words = "{who} {has/have} nowhere to go from {place}, and {is/are} stopped{baggage}. {score}"},
    [RULE_TIE] = {"tie", tell_tie, "Breaking a tie on points"},
    [RULE_ENDING] = {"ending", tell_ending},
    [RULE_CUE] = {"cue", tell_cue, .incidental = true},
    [RULE_NOTED] = {"loss noted", campaign_tell_noted, .incidental = true},
    [RULE_SERVICE] = {"regiments' losses", campaign_tell_service, "Regiments' losses in a battle", .optional = true},
    [RULE_STRAGGLERS] = {"stragglers", campaign_tell_stragglers, "The throw for stragglers", .optional = true},
    [RULE_HONOUR] = {"battle honour", campaign_tell_honour, "A battle honour", .optional = true},
    [RULE_PROMOTION] = {"experience", campaign_tell_promotion, "A regiment gains a grade", .optional = true},
    [RULE_BROKEN_UP] = {"no regiments left", campaign_tell_words, "An element has no regiment left", .optional = true,
                        .words = "{who} has no regiment left, and is no more. {score}"},
    [RULE_REFIT] = {"refit", campaign_tell_refit, "The throw for a worn regiment to recover", .optional = true},
    [RULE_REPLACEMENT] = {"replacements", campaign_tell_replacement, "Replacements", .optional = true},
    [RULE_SPLIT] = {"split", campaign_tell_regrouping, "An element splits", .optional = true},
    [RULE_JOIN] = {"join", campaign_tell_regrouping, "Two elements join", .optional = true},
    [RULE_TRANSFER] = {"transfer", campaign_tell_regrouping, .incidental = true},
    [RULE_CHARACTER] = {"character", campaign_tell_character, "Dicing for a commander's character", .optional = true},
    [RULE_REPUTATION] = {"reputation", campaign_tell_reputation, "A reputation is won or lost", .optional = true},
    [RULE_FADE] = {"lost sight", campaign_tell_words, "A sighting fades", .optional = true,
                   .words = "{who} slips out of the enemy's sight."},
    [RULE_FEINT] = {"patrol", tell_feint, "A patrol rides out", .optional = true},
    [RULE_SHUFFLE] = {"which is which", tell_shuffle, .incidental = true},
    [RULE_SCOUT] =
        {"scouting", campaign_tell_words, "The throw to scout", .optional = true,
         .words = "The {side} scout {tag} at {place}, and throw {throw}, needing {need}{.|: they learn nothing.}"},
    [RULE_SIGHTING] = {"sighting", tell_sighting, "A counter is seen for what it is", .optional = true},
    [RULE_PATROL] = {"patrol found", campaign_tell_words, "A counter is only a patrol", .optional = true,
                     .words = "{tag}, at {place}, is only a patrol, and rides off."},
    [RULE_CUT_OFF] = {"cut off", campaign_tell_words, "An element is cut off from supply", .optional = true,
                      .words = "{own} is cut off from supply at {place}, with rations for {turns}."},
    [RULE_SUPPLIED] = {"supplied", campaign_tell_words, "An element is in supply again", .optional = true,
                       .words = "{own} is in supply again."},
    [RULE_HUNGER] = {"hunger", campaign_tell_hunger, "The throw against hunger", .optional = true},
    [RULE_SIEGE] = {"siege", tell_fortune, "A siege begins", .optional = true,
                    .words = "{who} {shuts/shut} the gates of {place} against {enemies}, with provisions for {turns}."},
    [RULE_REFUGE] = {"refuge", tell_fortune, "The beaten take refuge in a fortress", .optional = true,
                     .words = "{who} takes refuge in {place}, with provisions for {turns}."},
    [RULE_BLOCKADE] = {"blockade", campaign_tell_words, "A blockade goes on", .optional = true,
                       .words = "The blockade of {place} goes on. It can hold out for {turns} more."},
    [RULE_STORM] = {"storm", campaign_tell_words, "A fortress is stormed", .optional = true,
                    .words = "{who} {storms/storm} {place}!"},
    [RULE_SALLY] = {"sally", campaign_tell_words, "A garrison sallies", .optional = true,
                    .words = "{who} {sallies/sally} from {place}!"},
    [RULE_SURRENDER] = {"surrender", tell_fortune, "A garrison surrenders", .optional = true,
                        .words = "{who} {surrenders/surrender} {place}."},
    [RULE_LIFTED] = {"siege raised", tell_fortune, "A siege is raised", .optional = true,
                     .words = "The siege of {place} is raised."},
    {0},
};
