/* Fighting it with figures, on the screen or on the player's table. The forces and the ground are our ruling. */
#include "rules/agincourt/agincourt.h"

static BattleRules battle_rules(const Settings *rules)
{
    return rules->battle;
}

static void muster(BattleForce *force, const TroopList *troops, int units)
{
    for (force->troops.count = 0; force->troops.count < units; force->troops.count++)
        force->troops.at[force->troops.count] = (BattleUnit){troops->at[force->troops.count % troops->count]};
}

static void add_ground(Battle *battle, const Features *features)
{
    for (int i = 0; i < features->count; i++)
        battle->features.at[battle->features.count++] = features->at[i];
}

static void set_out_battle(const Settings *rules, const State *state, Arena *arena, Battle *battle)
{
    Hex hex = state->english.hex;
    bool hills = rules->map.at[hex] == HILLS;
    Text terrain = text_new(arena);
    text_add(&terrain, hills ? "hills" : "open country");
    if (rules->hexes[hex].town)
        text_add(&terrain, ", outside the town walls");
    if (state->across != NO_RIVER)
        text_format(&terrain, ", with the attackers crossing the %s", river_name(rules, state->across));
    int week = week_of(rules, state), hungry = week - 1, divisions = force_at(state, hex)->divisions;
    *battle = (Battle){
        .place = name_of(rules, hex),
        .cell = hex,
        .terrain = terrain.data,
        .crossings = state->across != NO_RIVER ? rules->crossings : 0,
        .defender = other_side(state->attacker),
        .forces[ENGLISH] = {rules->men_per_counter, rules->units_per_counter,
                            hungry ? arena_format(arena, "%d week%s of hunger", hungry, plural(hungry)) : "well fed",
                            rules->leader.text},
        .forces[FRENCH] = {divisions * rules->men_per_counter, divisions * rules->units_per_counter,
                           agincourt_divisions_text(arena, divisions)},
    };
    add_ground(battle, hills ? &rules->hill_ground : &rules->open_ground);
    if (rules->hexes[hex].town)
        add_ground(battle, &rules->town_ground);
    muster(&battle->forces[ENGLISH], &rules->english_troops, entry(&rules->english_units, week));
    muster(&battle->forces[FRENCH], &rules->french_troops, entry(&rules->french_units, divisions));
}

/* A major victory is the best result. A minor one is 1, or 2 if the winner lost few units. */
static Order result_of(const Settings *rules, State *state, const Battle *battle, const BattleReport *report)
{
    (void)state;
    (void)battle;
    if (report->winner == NO_SIDE)
        return (Order){RESULT, {0}};
    int best = best_result(rules);
    int margin = report->major ? best : lesser(report->units_lost[report->winner] <= rules->light_losses ? 2 : 1, best);
    return (Order){RESULT, {report->winner == ENGLISH ? margin : -margin}};
}

static int victor_of(const Settings *rules, Order order, const State *after)
{
    (void)rules;
    (void)order;
    return after->victor;
}

const CampaignPart agincourt_hand_over = {set_out_battle, battle_rules, result_of, .victor = victor_of};
