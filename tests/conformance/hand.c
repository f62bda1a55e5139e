/* The umpire's hand must work on every rule set, whatever its settings are changed to. */
#include "scenario/record.h"
#include "support/walk.h"
#include "umpire/game.h"

#include <stdlib.h>

#define must(call) check(call, "%s: %s", name, error.message)

/* As text, since the order of names matters and json_equal ignores it. Takes the reference. */
static const char *text_of(Arena *arena, json_t *json)
{
    char *dumped = json_dumps(json, JSON_COMPACT);
    const char *text = arena_string(arena, dumped);
    free(dumped);
    json_decref(json);
    return text;
}

static Scenario shipped(const char *name)
{
    Scenario scenario;
    Error error;
    must(scenario_load(&(ScenarioRequest){.name = name}, &scenario, &error));
    return scenario;
}

static void check_changes_lead(const char *name, const Scenario *from, const json_t *settings)
{
    Arena arena = {0};
    Scenario changed, again;
    Error error;
    must(scenario_with_settings(from, settings, &changed, &error));
    int own = from->changes.count, count = changed.changes.count - own;
    must(scenario_with_changes(from, count ? changed.changes.at + own : NULL, count, &again, &error));
    assert_string_equal(text_of(&arena, scenario_settings(&again)), text_of(&arena, json_deep_copy(settings)));
    scenario_free(&changed);
    scenario_free(&again);
    arena_free(&arena);
}

static void check_both_ways(const char *name, const Scenario *one, const Scenario *other)
{
    json_t *settings[] = {scenario_settings(one), scenario_settings(other)};
    check_changes_lead(name, one, settings[1]);
    check_changes_lead(name, other, settings[0]);
    json_decref(settings[0]);
    json_decref(settings[1]);
}

static void compare_with_shipped(const Setup *setup)
{
    Arena arena = {0};
    Listing listing = scenario_list(&arena, NULL);
    for (int i = 0; i < listing.count; i++) {
        if (strcmp(listing.at[i].rules, setup->scenario->rules->name) != 0)
            continue;
        Scenario other = shipped(listing.at[i].name);
        if (other.rules == setup->scenario->rules)
            check_both_ways(setup->name, &other, setup->scenario);
        scenario_free(&other);
    }
    arena_free(&arena);
}

TEST(differences_written_as_changes_turn_one_scenario_into_the_other)
{
    walk_setups((Breadth){false, 3}, compare_with_shipped);
}

TEST(so_do_awkward_names_and_a_new_order_of_names)
{
    const char *name = "little-pucksey";
    Scenario base = shipped(name), changed;
    json_t *settings = scenario_settings(&base), *weapons = json_object_get(settings, "weapons");
    json_t *musket = json_incref(json_object_get(weapons, "musket"));
    json_object_del(weapons, "musket");
    json_object_set(weapons, "7.5\" gun; a=b", musket);
    json_object_set_new(weapons, "musket", musket);
    Error error;
    must(scenario_with_settings(&base, settings, &changed, &error));
    check_both_ways(name, &base, &changed);
    json_decref(settings);
    scenario_free(&changed);
    scenario_free(&base);
}

static Game start(const char *name)
{
    Error error;
    Store *store = store_open("/nonexistent", false, &error);
    must(store);
    Scenario scenario = shipped(name);
    Game game;
    must(game_start(&game, store, &scenario, (Seating){{PLAYER_YOU, PLAYER_YOU}}, 1, NULL, NULL, &error));
    return game;
}

static void stop(Game *game)
{
    Store *store = game->store;
    game_close(game);
    store_close(store);
}

static json_t *position_of(const Game *game)
{
    return record_to_json(game->scenario.rules->state_fields, game->scenario.settings, game->now.state);
}

static void play_some(const char *name, Game *game, Arena *arena)
{
    Random random = {1};
    Error error;
    for (int i = 0; i < 4 && game_waiting(game) != WAITING_NOTHING; i++) {
        const Scenario *scenario = &game->scenario;
        Order order = player_choose(BOTH_PLAYERS(PLAYER_RANDOM), 0,
                                    &(Play){scenario->rules, scenario->settings, game->now.state}, &random, NULL);
        must(game_answer(game, order_text(arena, scenario->rules->verbs, scenario->settings, order), &error));
    }
}

static void check_every_step_opens(const char *name, const Game *game, int changed_at, const char *first,
                                   const char *second, Arena *arena)
{
    for (int revision = 1; revision <= game->now.revision; revision++) {
        Game past;
        Error error;
        must(game_open_at(&past, game->store, game->id, revision, &error));
        assert_string_equal(text_of(arena, scenario_settings(&past.scenario)), revision < changed_at ? first : second);
        assert_true(json_equal(past.events, json_object_get(past.step, "events")));
        assert_false(game_note(&past, "too late", &error));
        assert_int_equal(past.now.revision, revision);
        game_close(&past);
    }
}

static void change_in_mid_game(const Setup *setup)
{
    const char *name = setup->name;
    Arena arena = {0};
    Error error;
    Scenario plain = shipped(setup->scenario->name);
    bool only_settings_differ = plain.rules == setup->scenario->rules;
    scenario_free(&plain);
    if (!only_settings_differ)
        return;
    Game game = start(setup->scenario->name);
    play_some(name, &game, &arena);
    const char *first = text_of(&arena, scenario_settings(&game.scenario));
    json_t *wanted = scenario_settings(setup->scenario), *position = position_of(&game);
    int before = game.now.revision;
    must(game_edit_all(&game, position, &error));
    assert_int_equal(json_array_size(game.steps), 0);
    bool taken = game_set_all(&game, wanted, &error);
    const char *second = text_of(&arena, wanted);
    check(taken || strstr(error.message, "cannot change") || strstr(error.message, "would not fit"), "%s: %s", name,
          error.message);
    assert_int_equal(game.now.revision > before, taken && strcmp(first, second) != 0);
    if (game.now.revision > before) {
        play_some(name, &game, &arena);
        check_every_step_opens(name, &game, before + 1, first, second, &arena);
        while (game.now.settings_from)
            must(game_undo(&game, &error));
    }
    assert_string_equal(text_of(&arena, scenario_settings(&game.scenario)), first);
    assert_string_equal(text_of(&arena, game_first_settings(&game, &error)), first);
    assert_string_equal(text_of(&arena, position_of(&game)), text_of(&arena, position));
    stop(&game);
    arena_free(&arena);
}

TEST(settings_change_in_mid_game_or_are_refused_and_undo_restores_them)
{
    walk_setups((Breadth){false, 3}, change_in_mid_game);
}

TEST(a_whole_position_is_logged_as_its_differences_under_the_names_of_pieces)
{
    const char *name = "abbey-puy";
    Error error;
    Game game = start(name);
    json_t *position = position_of(&game), *units = json_object_get(position, "units");
    json_t *removed = json_incref(json_array_get(units, 3));
    json_object_set_new(json_array_get(units, 4), "stands", json_integer(3));
    json_array_remove(units, 3);
    must(game_edit_all(&game, position, &error));
    assert_string_equal(json_string_value(json_object_get(json_array_get(game.events, 0), "text")),
                        "Changed by hand: Trained Band (P5), stands now 3 (was 5); Red Regiment (P4) removed.");
    json_array_append_new(units, removed);
    must(game_edit_all(&game, position, &error));
    assert_contains(json_string_value(json_object_get(json_array_get(game.events, 0), "text")),
                    "Changed by hand: Red Regiment (P4) added: type pike and shot, ");
    int revision = game.now.revision;
    json_object_set_new(json_array_get(units, 0), "stands", json_integer(99));
    assert_false(game_edit_all(&game, position, &error));
    assert_contains(error.message, "stands");
    assert_false(game_edit_all(&game, units, &error));
    assert_int_equal(game.now.revision, revision);
    json_decref(position);
    stop(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(differences_written_as_changes_turn_one_scenario_into_the_other),
        cmocka_unit_test(so_do_awkward_names_and_a_new_order_of_names),
        cmocka_unit_test(settings_change_in_mid_game_or_are_refused_and_undo_restores_them),
        cmocka_unit_test(a_whole_position_is_logged_as_its_differences_under_the_names_of_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
