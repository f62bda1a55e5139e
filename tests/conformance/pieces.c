/* What a rule set's piece kit says must agree with its scenes and events, and what it does must leave a sound game. */
#include "support/pieces.h"

static void watch(const Setup *setup)
{
    check(setup->scenario->rules->piece_kit || strcmp(setup->scenario->rules->name, "pig") == 0, "%s has no piece kit",
          setup->name);
    if (setup->scenario->rules->piece_kit)
        walk_game(setup, setup->seed + 1, setup->shipped ? 2 : 5, walk_share(600), check_pieces);
}

TEST(the_list_and_the_intents_agree_with_the_scene_and_the_events)
{
    walk_setups((Breadth){false, 2}, watch);
}

static void meddle(const Setup *setup)
{
    if (setup->scenario->rules->piece_kit)
        play_meddling(setup, walk_share(30));
}

TEST(any_change_at_any_moment_leaves_a_game_that_saves_and_plays_to_its_end)
{
    walk_setups((Breadth){false, 2}, meddle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_and_the_intents_agree_with_the_scene_and_the_events),
        cmocka_unit_test(any_change_at_any_moment_leaves_a_game_that_saves_and_plays_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
