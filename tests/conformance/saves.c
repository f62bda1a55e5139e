/* Saving, reloading and undo must work for every rule set, at every pause. */
#include "support/conform.h"
#include "umpire/game.h"
#include "view/position.h"

#include <stdlib.h>

static void play_reloading(const Setup *setup)
{
    walk_game(setup, setup->seed, setup->shipped ? 1 : 17, walk_share(setup->shipped ? 1500 : 100), check_reload);
}

TEST(a_position_is_whole_in_its_saved_form)
{
    walk_setups((Breadth){true, 10}, play_reloading);
}

/* The position, the dice and what is being asked: all that a player could tell two games apart by. Revisions are
 * left out, because an undo uses one up. */
static const char *standing(Arena *arena, const Game *game)
{
    json_t *answer = position_json(view_at_table(game, arena), NULL);
    json_object_del(answer, "revision");
    json_object_del(json_object_get(json_object_get(answer, "waiting"), "battle"), "first");
    char *dumped = json_dumps(answer, JSON_COMPACT);
    const char *text = arena_format(arena, "%s %llu", dumped, (unsigned long long)game->now.streams.dice.state);
    free(dumped);
    json_decref(answer);
    return text;
}

static const char *any_answer(Arena *arena, const Game *game, Random *random)
{
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    if (game_waiting(game) == WAITING_THROW)
        return "";
    Player player = game_waiting(game) == WAITING_ORDER && random_below(random, 4) ? PLAYER_DRILL : PLAYER_RANDOM;
    return order_text(arena, rules->verbs, settings,
                      player_choose(BOTH_PLAYERS(player), 0, &(Play){rules, settings, game->now.state}, random, NULL));
}

#define must(call) check(call, "%s, revision %d: %s", setup->name, game->now.revision, error.message)
#define same(expected, what) \
    check(strcmp(standing(&arena, game), expected) == 0, "%s, revision %d: %s gives %s, not %s", setup->name, \
          game->now.revision, what, standing(&arena, game), expected)

static void check_pause(const Setup *setup, Game *game, Random *random)
{
    Arena arena = {0};
    Error error;
    const char *before = standing(&arena, game), *typed = any_answer(&arena, game, random);
    int revision = game->now.revision;
    assert_false(game_answer(game, "no such order", &error));
    assert_int_equal(game->now.revision, revision);

    Game closed = *game;
    must(game_open(game, closed.store, closed.id, &error));
    game_close(&closed);
    same(before, "a refusal and a reload");

    bool throwing = game_waiting(game) == WAITING_THROW;
    must(game_answer(game, typed, &error));
    const char *after = standing(&arena, game);
    must(throwing ? game_undo_throw(game, &error) : game_undo(game, &error));
    same(before, "undo");
    must(game_answer(game, typed, &error));
    same(after, "the same answer again");
    arena_free(&arena);
}

static void play_through_the_umpire(const Setup *setup)
{
    Error error;
    Store *store = store_open("/nonexistent", false, &error);
    check(store, "%s", error.message);
    json_t *json = scenario_to_json(setup->scenario);
    Scenario scenario;
    check(scenario_from_json(json, &scenario, &error), "%s", error.message);
    json_decref(json);
    Game game;
    Seating seating = {{PLAYER_YOU, setup->seed % 2 ? PLAYER_YOU : PLAYER_DRILL}, {true, true}, BATTLES_ASK};
    check(game_start(&game, store, &scenario, seating, setup->seed, NULL, NULL, &error), "%s: %s", setup->name,
          error.message);
    Random random = {setup->seed};
    for (int i = 0; i < walk_share(setup->shipped ? 100 : 25) && game_waiting(&game) != WAITING_NOTHING; i++)
        check_pause(setup, &game, &random);
    game_close(&game);
    store_close(store);
}

TEST(a_game_reloads_and_undoes_at_every_pause)
{
    walk_setups((Breadth){false, 2}, play_through_the_umpire);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_whole_in_its_saved_form),
        cmocka_unit_test(a_game_reloads_and_undoes_at_every_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
