#include "umpire/moment.h"

#include "players/battle.h"
#include "scenario/fold.h"

#include <stdlib.h>

const char *const battles_names[] = {
    [BATTLES_ASK] = "ask", [BATTLES_QUICK] = "quick", [BATTLES_SCREEN] = "screen", [BATTLES_TABLE] = "table", NULL};
const char *const battles_titles[] = {[BATTLES_ASK] = "fought as you choose each time",
                                      [BATTLES_QUICK] = "settled quickly",
                                      [BATTLES_SCREEN] = "fought on the screen",
                                      [BATTLES_TABLE] = "fought on your table"};
const char *const dice_names[] = {[DICE_AUTO] = "auto", [DICE_OWN] = "own", [DICE_MAIN] = "main", NULL};
const char *const dice_titles[] = {[DICE_AUTO] = "automatic dice",
                                   [DICE_OWN] = "your own dice",
                                   [DICE_MAIN] = "your own dice, but for the small throws"};

const Scenario *moment_scenario(const Scenario *whole, const Moment *moment)
{
    return moment->battle.outer ? moment->battle.scenario : whole;
}

Play moment_play(const Scenario *whole, const Moment *moment)
{
    return play_new(moment_scenario(whole, moment), moment->state, moment_house(moment));
}

bool moment_change_battle(const Scenario *whole, Moment *moment, Strings changes, Arena *arena, Error *error)
{
    const Scenario *given = scenario_battle_rules(whole).scenario;
    Scenario *changed = changes.count > 0 ? arena_alloc(arena, sizeof *changed) : NULL;
    if (changed && !scenario_with_changes(given, changes.at, changes.count, changed, error))
        return false;
    if (changed)
        arena_adopt(arena, &changed->arena);
    moment->battle.changes = changes;
    Battle battle = moment_battle(whole, moment, arena);
    moment->battle.scenario = scenario_stage(changed ? changed : given, &battle, arena);
    return true;
}

bool moment_take_book(const Scenario *whole, Moment *moment, const json_t *book, Arena *arena, Error *error)
{
    Scenario *scenario = arena_alloc(arena, sizeof *scenario);
    if (!scenario_from_json(book, scenario, error))
        return false;
    arena_adopt(arena, &scenario->arena);
    Battle battle = moment_battle(whole, moment, arena);
    if (!scenario->rules->clerk || cards_count(scenario) > 0 || !battle_suits(&battle, scenario))
        return fail(error, "That is not a book of your own.");
    char *text = json_dumps(book, JSON_COMPACT | JSON_REAL_PRECISION(6));
    moment->battle.book = arena_string(arena, text);
    moment->battle.scenario = scenario_stage(scenario, &battle, arena);
    free(text);
    return true;
}

const State *moment_whole_state(const Moment *moment)
{
    return moment->battle.outer ? moment->battle.outer : moment->state;
}

int moment_troop_type(BattleRules by, const char *folded)
{
    const Name *name;
    for (int type = 0; by.rules && (name = by.rules->staging->troop_type(by.settings, type)); type++)
        if (name_matches(name->key, folded))
            return type;
    return -1;
}

/* The campaign's own units stay, as far as they are wanted. Troops that the settings no longer have are left out. If
 * that leaves none, the campaign's own army stands. */
static void muster(BattleRules by, const Contingents *army, BattleForce *force, Arena *arena)
{
    BattleForce changed = *force;
    changed.troops.count = 0;
    for (int i = 0; i < army->count; i++) {
        int type = moment_troop_type(by, fold(arena, army->at[i].troops));
        int wanted = type < 0 ? 0 : lesser(army->at[i].units, MOST_UNITS - changed.troops.count);
        EACH (const BattleUnit, unit, force->troops)
            if (unit->type == type && wanted-- > 0)
                changed.troops.at[changed.troops.count++] = *unit;
        while (wanted-- > 0)
            changed.troops.at[changed.troops.count++] = (BattleUnit){(int8_t)type};
    }
    changed.units = changed.troops.count;
    if (changed.units > 0)
        *force = changed;
}

Battle moment_battle(const Scenario *whole, const Moment *moment, Arena *arena)
{
    Battle battle = battle_pending(whole->rules, whole->settings, moment_whole_state(moment),
                                   moment->battle.outer ? &moment->battle.outer_streams : &moment->streams, arena);
    for (int side = 0; side < SIDES; side++)
        muster(scenario_battle_rules(whole), &moment->battle.armies[side], &battle.forces[side], arena);
    return battle;
}

const Scenario *moment_battle_scenario(const Scenario *whole, const Moment *moment, Arena *arena)
{
    const Scenario *given = scenario_battle_rules(whole).scenario;
    Battle battle = moment_battle(whole, moment, arena);
    return given ? scenario_stage(given, &battle, arena) : NULL;
}

const State *moment_shown_state(const Scenario *whole, const Moment *moment, Arena *arena)
{
    const RuleSet *rules = whole->rules;
    const State *state = moment_whole_state(moment);
    if (!moment_armies_changed(moment) || rules->pending(whole->settings, state) != DECIDER_BATTLE ||
        !rules->campaign->show_troops)
        return state;
    State *shown = arena_copy(arena, state, rules->state_size);
    Battle battle = moment_battle(whole, moment, arena);
    rules->campaign->show_troops(shown, &battle);
    return shown;
}

Seating moment_usual_seating(const Scenario *scenario)
{
    Seating seating = {.players = {PLAYER_DRILL, PLAYER_DRILL}};
    seating.players[scenario_side(scenario, 0).automatic ? 1 : 0] = PLAYER_YOU;
    return seating;
}

unsigned moment_onlookers(const Moment *moment)
{
    unsigned people = 0;
    for (int side = 0; side < SIDES; side++)
        people |= (unsigned)(moment->seating.players[side] == PLAYER_YOU) << side;
    return people ? people : ALL_SIDES;
}
