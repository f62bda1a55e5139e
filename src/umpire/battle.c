#include "umpire/battle.h"

#include "scenario/fold.h"
#include "umpire/handover.h"
#include "umpire/move.h"

bool game_has_battle(const Game *game, Error *error)
{
    return game->whole.rules->pending(game->whole.settings, moment_whole_state(&game->now)) == DECIDER_BATTLE ||
           fail(error, "There is no battle waiting to be fought.");
}

bool game_has_troops(const Game *game, Error *error)
{
    return game_has_battle(game, error) &&
           (scenario_battle_rules(&game->whole).rules ||
            fail(error, "This campaign names no rules for its battles, and so no troops."));
}

Battles game_battle_way(const Game *game)
{
    return handover_way(&game->now);
}

bool battle_is_dicing(const Scenario *staged, const State *state)
{
    return !staged->staged->battle.mission && staged->rules->pending(staged->settings, state) == DECIDER_NOBODY;
}

const State *battlefield_as_diced(const Scenario *staged, const Moment *now, Arena *arena)
{
    const RuleSet *rules = staged->rules;
    State *state = rule_set_opening(rules, staged->settings, arena);
    Dice dice = dice_seeded(battle_streams(now->battle.outer ? &now->battle.outer_streams : &now->streams).dice);
    for (int step = 0; step < MOST_STAGING_STEPS && battle_is_dicing(staged, state); step++)
        rules->apply(staged->settings, state, NO_ORDER, &dice, NULL);
    return state;
}

json_t *game_armies(const Game *game)
{
    Arena arena = {0};
    BattleRules by = scenario_battle_rules(&game->whole);
    Battle battle = moment_battle(&game->whole, &game->now, &arena);
    json_t *armies = json_object();
    for (int side = 0; side < SIDES; side++) {
        json_t *army = json_object();
        const Name *name;
        for (int type = 0; by.rules && (name = by.rules->staging->troop_type(by.settings, type)); type++)
            json_object_set_new(army, name->text, json_integer(battle_units_of(&battle.forces[side], type)));
        json_object_set_new(armies, scenario_side(&game->whole, side).id, army);
    }
    arena_free(&arena);
    return armies;
}

static bool check_counts(BattleRules by, const json_t *wanted, Arena *arena, Error *error)
{
    const char *troops;
    json_t *units;
    json_object_foreach ((json_t *)wanted, troops, units) {
        Guess guess = {.typed = fold(arena, troops)};
        const Name *name;
        for (int type = 0; (name = by.rules->staging->troop_type(by.settings, type)); type++)
            guess_offer(&guess, name->text);
        if (moment_troop_type(by, guess.typed) < 0)
            return fail_guessing(error, &guess, "\"%.60s\" is not a type of troops.", guess.typed);
        if (!json_is_integer(units) || json_integer_value(units) < 0 || json_integer_value(units) > MOST_UNITS)
            return fail(error, "Give the number of units of %.60s, from 0 to %d.", guess.typed, MOST_UNITS);
    }
    return json_is_object(wanted) || fail(error, "An army is an object, with a count under each type of troops.");
}

static int units_wanted(BattleRules by, const json_t *wanted, int type, int now, Arena *arena)
{
    const char *troops;
    json_t *units;
    json_object_foreach ((json_t *)wanted, troops, units)
        if (moment_troop_type(by, fold(arena, troops)) == type)
            now = (int)json_integer_value(units);
    return now;
}

/* Adds what changes to `account`. */
static bool change_army(Run *run, int side, const json_t *wanted, Text *account, Error *error)
{
    BattleRules by = scenario_battle_rules(run->whole);
    if (!check_counts(by, wanted, run->arena, error))
        return false;
    Battle battle = moment_battle(run->whole, &run->now, run->arena);
    Contingents army = {0};
    const Name *name;
    size_t start = account->length;
    int total = 0;
    for (int type = 0; (name = by.rules->staging->troop_type(by.settings, type)); type++) {
        int before = battle_units_of(&battle.forces[side], type),
            after = units_wanted(by, wanted, type, before, run->arena);
        total += after;
        if (after > 0)
            vector_add(run->arena, &army, (Contingent){arena_string(run->arena, name->text), after});
        if (after != before)
            text_format(account, "%s%s, units of %s now %d (was %d)", account->length ? "; " : "",
                        scenario_side(run->whole, side).name, name->text, after, before);
    }
    if (account->length > start)
        run->now.battle.armies[side] = army;
    int most = by.rules->staging->most_units(by.settings);
    return (total >= 1 && total <= most) || fail(error, "An army has from 1 to %d units, not %d.", most, total);
}

static bool may_change_armies(const Game *game, Error *error)
{
    if (!game_has_troops(game, error))
        return false;
    if (game->now.battle.joined)
        return fail(error, "The battle has begun. Change its units by hand, or undo back to its start.");
    return (!game->now.unfinished && !game->now.shown.name) || fail(error, "Answer what the game is asking first.");
}

static bool set_armies(Run *run, const json_t *armies, Error *error)
{
    Text account = text_new(run->arena);
    size_t known = 0;
    for (int side = 0; side < SIDES; side++) {
        const json_t *wanted = json_object_get(armies, scenario_side(run->whole, side).id);
        known += wanted != NULL;
        if (wanted && !change_army(run, side, wanted, &account, error))
            return false;
    }
    if (!json_is_object(armies) || json_object_size(armies) != known)
        return fail(error, "The armies are an object whose keys are \"%s\" and \"%s\".",
                    scenario_side(run->whole, 0).id, scenario_side(run->whole, 1).id);
    if (account.length == 0)
        return true;
    const Scenario *staged = moment_battle_scenario(run->whole, &run->now, run->arena);
    if (!staged->rules->invariants(staged->settings, rule_set_opening(staged->rules, staged->settings, run->arena),
                                   error))
        return false;
    run_mark_for_undo(run, "the change of armies");
    run_note(run, "edit", "Changed for this battle: %s.", account.data);
    if (run->now.battle.outer)
        handover_to_screen(run);
    else
        run_record(run, "edit", NULL);
    return true;
}

bool game_set_armies(Game *game, const json_t *armies, Error *error)
{
    Run run;
    bool sound = move_begin(game, &run, error) && may_change_armies(game, error) && set_armies(&run, armies, error);
    return move_finish(game, &run, sound, error);
}

/* Each names the one before it, so that those which were taken back are passed over. */
json_t *game_past_battles(const Game *game, Error *error)
{
    json_t *battles = json_array();
    for (json_int_t revision = game->now.last_battle, later = game->now.revision + 1;
         revision > 0 && revision < later;) {
        json_t *step = store_step(game->store, game->id, (int)revision, error);
        if (!step) {
            json_decref(battles);
            return NULL;
        }
        json_t *battle = json_object_get(step, "settled");
        later = revision;
        /* A step that stands in for a damaged one has no battle, but knows of the one before. */
        revision = json_integer_value(battle ? json_object_get(battle, "previous")
                                             : json_object_get(json_object_get(step, "war"), "last_battle"));
        if (json_object_del(battle, "previous") == 0)
            json_array_insert(battles, 0, battle);
        json_decref(step);
    }
    return battles;
}
