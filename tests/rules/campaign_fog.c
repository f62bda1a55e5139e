/* Fog on the map. conformance/secrets.c checks that nothing gives it away. */
#include "campaign_war.h"

/* What the other side is shown of a counter. */
static const char *shown_to(int side, const char *tag)
{
    const State *known = rule_set_known_to(table.rules, table.settings, table.state, 1U << side, &table.arena);
    Scene scene = rule_set_scene(table.rules, table.settings, known, &table.arena);
    return scene_piece_labelled(&scene, tag)->name;
}

TEST(a_patrol_and_its_force_look_alike_whichever_counter_each_has)
{
    for (int swapped = 0; swapped < 2; swapped++) {
        open_war("map_fog=yes", "scouting.patrols=1");
        open_turn(ENGLISH,
                  swapped ? "feint: The new counter; move: 1; move: 1" : "feint: The old counter; move: 1; move: 1");
        assert_string_equal(shown_to(ENGLISH, "E1"), swapped ? "Patrol" : "Host");
        assert_string_equal(shown_to(ENGLISH, "E4"), swapped ? "Host" : "Patrol");
        assert_string_equal(shown_to(FRENCH, "E1"), "Unknown force");
        assert_string_equal(shown_to(FRENCH, "E4"), "Unknown force");
    }
}

TEST(scouts_see_a_neighbour_on_their_throw_and_the_sighting_fades)
{
    open_war("map_fog=yes", "scouting.patrols=0");
    table_edit("elements.1.square=Bray");
    open_turn(ENGLISH, "scouting: 2; move: 1");
    assert_string_equal(shown_to(ENGLISH, "F2"), "Unknown force");
    assert_contains(open_turn(ENGLISH, "scouting: 3; move: 1"), "is seen to be Watch");
    assert_string_equal(shown_to(ENGLISH, "F2"), "Watch");
    table_edit("elements.1.square=Acre", "turn=2");
    open_turn(FRENCH, "move: 1; move: 1");
    assert_string_equal(shown_to(ENGLISH, "F2"), "Watch");
    table_edit("turn=3");
    open_turn(FRENCH, "move: 1; move: 1");
    assert_string_equal(shown_to(ENGLISH, "F2"), "Unknown force");
}

TEST(a_patrol_that_meets_the_enemy_leaves_the_map_without_a_battle)
{
    open_war("map_fog=yes", "scouting.patrols=1");
    open_turn(ENGLISH, "feint: The old counter; move: 1; move: 1");
    table_edit("elements.4.square=Bray");
    go(ENGLISH, "move E4 to Cole");
    assert_value("elements.4.status", "unformed");
    assert_int_equal(table.state->battles, 0);
    assert_string_equal(shown_to(ENGLISH, "F2"), "Watch");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrol_and_its_force_look_alike_whichever_counter_each_has),
        cmocka_unit_test(scouts_see_a_neighbour_on_their_throw_and_the_sighting_fades),
        cmocka_unit_test(a_patrol_that_meets_the_enemy_leaves_the_map_without_a_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
