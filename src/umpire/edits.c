/* The umpire's hand: changing the position and the settings. */
#include "scenario/record.h"
#include "umpire/move.h"
#include "umpire/typed.h"

#include <string.h>

static bool between_orders(const Run *run, Error *error)
{
    return !run->now.unfinished || fail(error, "Finish this throw first, or undo the order.");
}

/* What is edited, and told of in the log, is the position as the people at the table know it. */
static const State *known_state(const Run *run)
{
    const Scenario *played = run->scenario;
    bool over = run->whole->rules->pending(run->whole->settings, moment_whole_state(&run->now)) == DECIDER_OVER;
    return rule_set_known_to(played->rules, played->settings, run->now.state,
                             over ? ALL_SIDES : moment_onlookers(&run->now), run->arena);
}

static Scene scene_of(const Run *run)
{
    return rule_set_scene(run->scenario->rules, run->scenario->settings, known_state(run), run->arena);
}

static json_t *written(const Run *run, const State *state)
{
    return record_to_json(run->scenario->rules->state_fields, run->scenario->settings, state);
}

static json_t *position_of(const Run *run)
{
    return written(run, known_state(run));
}

static bool settle_position(Run *run, Error *error)
{
    return rule_set_settle(run->scenario->rules, run->scenario->settings, run->now.state, error);
}

static bool take_position(Run *run, const json_t *position, Error *error)
{
    const RuleSet *rules = run->scenario->rules;
    const State *before = run->now.state;
    run->now.state = arena_alloc(run->arena, rules->state_size);
    rule_set_keep_secrets(rules, before, run->now.state);
    return record_from_json(rules->state_fields, run->scenario->settings, position, run->now.state, error) &&
           settle_position(run, error);
}

/* Puts back into an edited value whatever of the truth was not shown. Null if the edit has touched any of that. */
static json_t *with_the_unshown(json_t *edited, json_t *shown, json_t *truth)
{
    if (json_equal(shown, truth) || json_equal(edited, shown))
        return json_incref(json_equal(shown, truth) ? edited : truth);
    bool records = json_is_object(edited) && json_is_object(shown);
    bool lists = json_is_object(json_array_get(shown, 0)) && json_array_size(edited) == json_array_size(shown);
    json_t *whole = records || lists ? json_copy(edited) : NULL, *part;
    const char *key;
    size_t index;
    bool sound = whole;
    json_object_foreach (shown, key, part)
        if (sound && !json_equal(part, json_object_get(truth, key)))
            sound =
                json_object_set_new(
                    whole, key, with_the_unshown(json_object_get(edited, key), part, json_object_get(truth, key))) == 0;
    json_array_foreach (shown, index, part)
        sound = sound && json_array_set_new(
                             whole, index,
                             with_the_unshown(json_array_get(edited, index), part, json_array_get(truth, index))) == 0;
    if (!sound)
        json_decref(whole);
    return sound ? whole : NULL;
}

/* `edited` is a copy of the position as it is known, with the player's changes. */
static bool take_edited(Run *run, const State *edited, Error *error)
{
    json_t *given = written(run, edited), *shown = position_of(run), *truth = written(run, run->now.state);
    json_t *whole = with_the_unshown(given, shown, truth);
    bool taken = whole ? take_position(run, whole, error)
                       : fail(error, "The enemy's hand and the deck are hidden from you, so they cannot be changed.");
    json_decref(given);
    json_decref(shown);
    json_decref(truth);
    json_decref(whole);
    return taken;
}

static bool has_unshown_fields(const Run *run)
{
    json_t *shown = position_of(run), *truth = written(run, run->now.state);
    bool differ = !json_equal(shown, truth);
    json_decref(shown);
    json_decref(truth);
    return differ;
}

/* "R3.stands=2" stands for "units.3.stands=2". */
static const char *spell_out(const Scene *scene, const char *change)
{
    size_t length = strcspn(change, ".=");
    const ScenePiece *piece = scene_piece_labelled(scene, arena_copy(scene->arena, change, length));
    return piece ? arena_format(scene->arena, "%s%s", piece->path, change + length) : change;
}

/* How the run's position differs from an earlier one. */
static Differences position_changes(const Run *run, const json_t *before, const Scene *scene_before)
{
    const Scenario *played = run->scenario;
    json_t *after = position_of(run);
    Scene scene_after = scene_of(run);
    Differences found = differences_between(subject_position(played->rules, played->settings, before, scene_before),
                                            subject_position(played->rules, played->settings, after, &scene_after));
    json_decref(after);
    return found;
}

static void mark_change(Run *run, Differences found)
{
    run_mark_for_undo(run, arena_format(run->arena, "the change to %s%s", found.at[0].subject,
                                        found.count > 1 ? ", with all that went with it" : ""));
}

/* Takes over `before`. The log has all that came of the change, and not only what was asked for. */
static bool record_edit(Run *run, json_t *before, const Scene *scene_before, bool sound)
{
    Differences found = sound ? position_changes(run, before, scene_before) : (Differences){0};
    json_decref(before);
    if (found.count == 0)
        return sound;
    mark_change(run, found);
    run_note(run, "edit", "Changed by hand: %s.", differences_text(run->arena, found));
    run_record(run, "edit", NULL);
    return true;
}

static bool edit(Run *run, const char *typed, Error *error)
{
    const RuleSet *rules = run->scenario->rules;
    Strings changes = {0};
    if (!between_orders(run, error) || !typed_changes(run->arena, typed, &changes, error))
        return false;
    Scene scene = scene_of(run);
    json_t *before = position_of(run);
    bool sound = true, in_part = has_unshown_fields(run);
    State *edited = in_part ? (State *)known_state(run) : run->now.state;
    for (int i = 0; sound && i < changes.count; i++)
        sound = record_change(rules->state_fields, run->scenario->settings, edited, rules->state_size,
                              spell_out(&scene, changes.at[i]), error);
    return record_edit(run, before, &scene,
                       sound && (in_part ? take_edited(run, edited, error) : settle_position(run, error)));
}

bool game_edit(Game *game, const char *changes, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && edit(&run, changes, error), error);
}

static bool edit_all(Run *run, const json_t *position, Error *error)
{
    if (!json_is_object(position))
        return fail(error, "A position must be an object, with each field under its name.");
    if (!between_orders(run, error))
        return false;
    Scene scene = scene_of(run);
    json_t *before = position_of(run);
    const Scenario *played = run->scenario;
    State *edited = has_unshown_fields(run) ? arena_alloc(run->arena, played->rules->state_size) : NULL;
    bool sound = edited ? record_from_json(played->rules->state_fields, played->settings, position, edited, error) &&
                              take_edited(run, edited, error)
                        : take_position(run, position, error);
    if (!sound)
        subject_explain(subject_position(run->scenario->rules, run->scenario->settings, position, &scene), error);
    return record_edit(run, before, &scene, sound);
}

bool game_edit_all(Game *game, const json_t *position, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && edit_all(&run, position, error), error);
}

/* Carries over the campaign that waits behind a battle on the screen, whose own rules must stay the same in kind. */
static bool carry_outer(Run *run, const Scenario *revised, Error *error)
{
    const RuleSet *rules = revised->rules;
    BattleRules by = scenario_battle_rules(revised);
    if (by.rules != run->scenario->rules || run->now.battle.book)
        return fail(error, "The battle on the screen needs its rules. Finish it first.");
    Differences found = scenario_differences(run->arena, scenario_unstaged(run->scenario), by.scenario);
    EACH (Difference, difference, found)
        if (difference->fixed)
            return fail(error, "%s: This cannot change during a battle. Finish it first.",
                        text_capitalised(run->arena, difference->subject));
    State *outer = run->now.battle.outer;
    return path_carry(PATH_ROOT(rules->state_fields, outer), run->whole->settings, revised->settings, error) &&
           rule_set_settle(rules, revised->settings, outer, error) &&
           (rules->pending(revised->settings, outer) == DECIDER_BATTLE ||
            fail(error, "With those settings there would be no battle. Finish it first."));
}

/* What a battle's cards have changed stays so, unless the player has now changed the same setting. */
static bool carry_battle_cards(Run *run, const Scenario *revised, Error *error)
{
    const Scenario *given = scenario_battle_rules(run->whole).scenario;
    const Scenario *wanted = scenario_battle_rules(revised).scenario;
    Differences by_cards = scenario_differences(run->arena, given, scenario_unstaged(run->scenario));
    Differences by_hand = scenario_differences(run->arena, given, wanted);
    Strings kept = {0};
    EACH (const Difference, change, by_cards) {
        bool overruled = false;
        EACH (const Difference, other, by_hand)
            overruled |= strcmp(change->path, other->path) == 0;
        if (!overruled)
            vector_add(run->arena, &kept, change->change);
    }
    house_carry(&run->now.battle.house, given, wanted);
    return moment_change_battle(revised, &run->now, kept, run->arena, error);
}

/* Moves the run's position under other settings, which it takes over. */
static bool bring_into_force(Run *run, Scenario *revised, Differences found, Error *error)
{
    Scene scene = scene_of(run);
    json_t *before = position_of(run), *truth = written(run, run->now.state);
    run_revise(run, revised);
    bool fits = take_position(run, truth, error);
    json_decref(truth);
    Differences effects = fits ? position_changes(run, before, &scene) : (Differences){0};
    json_decref(before);
    if (!fits) {
        subject_explain(subject_position(run->scenario->rules, run->scenario->settings, NULL, &scene), error);
        error_set_path(error, "");
        error_prefix(error, "The position would not fit those settings. ");
        return false;
    }
    mark_change(run, found);
    run_note(run, "set", "Rules changed: %s.", differences_text(run->arena, found));
    if (effects.count > 0)
        run_note(run, "set", "And so: %s.", differences_text(run->arena, effects));
    run->now.settings_from = run->now.revision + 1;
    run_record(run, "set", NULL);
    return true;
}

/* The new scenario is made from the first, so that its list of changes holds none that has since been reversed, unless
 * a part of its rulebook has been swapped. */
static bool set_all(const Game *game, Run *run, const json_t *settings, Error *error)
{
    Scenario first, revised;
    if (!between_orders(run, error) || !game_first_scenario(game, &first, error))
        return false;
    bool read =
        scenario_with_settings(first.rules == run->whole->rules ? &first : run->whole, settings, &revised, error);
    scenario_free(&first);
    if (!read)
        return false;
    Differences found = scenario_differences(run->arena, run->whole, &revised);
    json_t *cards = cards_to_json(run->whole);
    bool allowed =
        differences_check_none_fixed(found, error) && cards_replace(&revised, cards, error) &&
        (!run->now.battle.outer || (carry_outer(run, &revised, error) && carry_battle_cards(run, &revised, error)));
    json_decref(cards);
    if (allowed && found.count > 0)
        return bring_into_force(run, &revised, found, error);
    scenario_free(&revised);
    return allowed;
}

bool game_set_all(Game *game, const json_t *settings, Error *error)
{
    Run run;
    bool sound = move_begin(game, &run, error) && set_all(game, &run, settings, error);
    if (!sound)
        subject_explain(scenario_subject(run.arena, &game->whole, settings), error);
    return move_finish(game, &run, sound, error);
}

/* During a battle on the screen, a setting that only its rules have needs no more said. */
static void spell_out_settings(const Run *run, Strings *changes)
{
    for (int i = 0; run->now.battle.outer && i < changes->count; i++) {
        const char *name = arena_copy(run->arena, changes->at[i], strcspn(changes->at[i], ".="));
        const Field *nested = run->whole->rules->settings_fields;
        if (field_find(nested, name) || !field_find(run->scenario->rules->settings_fields, name))
            continue;
        while (nested->name && nested->type != FIELD_SCENARIO)
            nested++;
        changes->at[i] = arena_format(run->arena, "%s.%s", nested->name, changes->at[i]);
    }
}

static bool set(const Game *game, Run *run, const char *typed, Error *error)
{
    Strings changes = {0};
    Scenario changed;
    if (!between_orders(run, error) || !typed_changes(run->arena, typed, &changes, error))
        return false;
    spell_out_settings(run, &changes);
    if (!scenario_with_changes(run->whole, changes.at, changes.count, &changed, error))
        return false;
    json_t *settings = scenario_settings(&changed);
    scenario_free(&changed);
    bool done = set_all(game, run, settings, error);
    json_decref(settings);
    return done;
}

bool game_set(Game *game, const char *changes, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && set(game, &run, changes, error), error);
}
