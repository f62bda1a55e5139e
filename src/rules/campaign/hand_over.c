/* What the rules for battles are told, and what is taken back from them. */
#include "rules/campaign/opponent/opponent.h"
#include "rules/campaign/words/words.h"

/* The most that a unit may start short by, so that it is not mauled before a shot is fired. */
enum { MOST_WORN = 45 };

/* A garrison that is being relieved, or all but the first column of a flank attack. */
static Group those_apart(const State *state, const Situation *situation, Case one)
{
    Group apart = one == CASE_RELIEF ? group_besieged(state, situation->attackers) : 0;
    Square first = came_from(&state->elements.at[group_first(situation->attackers)]);
    EACH_ELEMENT (i, one == CASE_FLANK ? situation->attackers : 0)
        apart |= came_from(&state->elements.at[i]) != first ? group_of(i) : 0;
    return apart;
}

static const char *notes_on(const Settings *rules, const State *state, Group group, int walls, Arena *arena)
{
    Text notes = text_new(arena);
    int named = 0;
    EACH_ELEMENT (i, group) {
        text_separate(&notes, named++, group_size(group), " and ");
        text_add(&notes, force_of(rules, state, i)->name.text);
    }
    if (group_baggage(state, group))
        text_format(&notes, ", with the %s", rules->baggage_name.text);
    if (walls > 0)
        text_format(&notes, ", losing %d%% of their strength at the walls", walls);
    return notes.data;
}

static BattleForce force_in(const Settings *rules, const State *state, const Situation *situation, int side,
                            Arena *arena)
{
    Group group = group_at(rules, state, side, state->field),
          apart = those_apart(state, situation, campaign_case(rules, situation));
    int commander = campaign_commander_of(state, group);
    int walls = is_case(situation, CASE_STORM) && group == situation->attackers
                    ? campaign_walls(rules, state, situation->defenders)
                    : 0;
    BattleForce force = {
        .notes = notes_on(rules, state, group, walls, arena),
        .commander = campaign_leader_text(arena, rules, state, group),
        .leader = commander == NONE ? (Name){0} : rules->commanders.at[commander],
        .character = (const Name *)campaign_character_of(rules, state, commander),
        .defences = state->armies.at[side].defences,
    };
    campaign_line_up(rules, state, side, &force);
    force.units = force.troops.count;
    EACH (BattleUnit, unit, force.troops) {
        unit->worn = (int8_t)lesser(unit->worn + walls, greater(MOST_WORN, walls));
        unit->apart = unit->number > 0 && apart >> state->regiments.at[unit->number - 1].element & 1;
    }
    return force;
}

static void set_out_battle(const Settings *rules, const State *state, Arena *arena, Battle *battle)
{
    const Country *country = country_at(rules, state->field);
    const int crossings[] = {0, rules->bridge_crossings, rules->ford_crossings, rules->ford_crossings};
    Situation situation = campaign_situation(rules, state, state->field);
    Case one = campaign_case(rules, &situation);
    *battle = (Battle){
        .place = name_of(rules, state->field),
        .cell = state->field,
        .terrain = country->kind.name.text,
        .crossings = crossings[situation.crossed],
        .defender = campaign_defender(rules, state, state->field),
        .mission = one == CASES ? NULL : &rules->mission_plans.at[rules->situations[one]],
        .waylaid = one == CASE_AMBUSH,
    };
    if (battle->crossings && (!battle->mission || battle->mission->river != RIVER_NONE))
        battle->terrain = arena_format(arena, "%s, with a river between the armies", battle->terrain);
    EACH (const Feature, feature, country->features)
        if (feature->count > 0)
            battle->features.at[battle->features.count++] =
                (BattleFeature){feature->ground, feature->count, feature->size};
    for (int side = 0; side < SIDES; side++)
        battle->forces[side] = force_in(rules, state, &situation, side, arena);
}

Order campaign_result(const Settings *rules, State *state, const Battle *battle, const BattleReport *report)
{
    (void)rules;
    EACH (Regiment, regiment, state->regiments)
        regiment->harm = HARM_NONE;
    int margin = report->winner == NO_SIDE ? 0 : 1 + report->major;
    Order order = {RESULT, {report->winner == 0 ? RESULT_DRAW - margin : RESULT_DRAW + margin}};
    for (int side = 0; side < SIDES; side++) {
        order.arguments[1 + side] = report->commanders[side] == FATE_UNHURT ? NONE : (int)report->commanders[side];
        for (int i = 0; i < battle->forces[side].troops.count; i++)
            if (battle->forces[side].troops.at[i].number > 0)
                state->regiments.at[battle->forces[side].troops.at[i].number - 1].harm = report->harms[side][i];
    }
    return order;
}

static int victor_of(const Settings *rules, Order order, const State *after)
{
    (void)rules;
    (void)after;
    return result_winner(order.arguments[0]);
}

static BattleRules battle_rules(const Settings *rules)
{
    return rules->battle;
}

static void show_troops(State *state, const Battle *battle)
{
    for (int side = 0; side < SIDES; side++) {
        Units *fielded = &state->armies.at[side].fielded;
        fielded->count = battle->forces[side].troops.count;
        for (int i = 0; i < fielded->count; i++)
            fielded->at[i] = battle->forces[side].troops.at[i].type;
    }
}

const CampaignPart campaign_hand_over = {
    .battle = set_out_battle,
    .rules = battle_rules,
    .result = campaign_result,
    .estimate = campaign_estimate,
    .victor = victor_of,
    .show_troops = show_troops,
    .roll = campaign_roll,
};
