/* The rule of thumb. */
#include "scifi.h"

/* "order (reason)". */
static const char *advice(void)
{
    Text reason = text_new(&table.arena);
    Order given = table.rules->drill(table.settings, table.state, &(Random){0}, &reason);
    return arena_format(&table.arena, "%s (%s)", text_of(given), reason.data);
}

TEST(it_picks_the_weapon_for_the_target_and_finishes_off_the_weak)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, support team, 0505", "R1, gun platform, 0805", "R2, gun platform, 0205, strength: 1");
    table_step("t1", "activation: 2 2 2");
    assert_string_equal(advice(), "shoot R2 with anti-tank (a fair chance to finish it off)");
    table_edit("units.3.type=drones");
    assert_contains(advice(), "shoot R2 with heavy automatic");
}

TEST(it_takes_an_objective_and_guards_it_from_overwatch)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0307", "R1, warriors, 0304, pinned: yes");
    table_step("t1", "activation: 1 1 2");
    assert_string_equal(advice(), "move 0308 (to take Relay)");
    table_step("move 0308", "");
    table_edit("units.2.square=0106");
    assert_string_equal(advice(), "overwatch (no target yet)");
}

TEST(it_moves_followers_first_and_keeps_them_by_their_leader)
{
    open_field(USUAL_RULES);
    deploy("robots", "R1, overseers, 0304", "R2, warriors, 0305", "R3, warriors, 0805");
    assert_string_equal(advice(), "activate R2 (it goes before its leader moves off)");
    deploy("robots", "R1, overseers, 0107, activated: yes", "R2, warriors, 0206");
    table_step("r2", "activation: 1");
    assert_contains(advice(), "move 0207");
    table_edit("units.1.square=0406");
    assert_contains(advice(), "move 0306");
}

TEST(it_takes_cover_unless_it_must_keep_moving)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0304", "R1, drones, 0302");
    table_step("t1", "activation: 1 1 2");
    table_step("shoot r1", "");
    assert_contains(advice(), "cover (");
    table_edit("units.2.type=rippers");
    assert_contains(advice(), "stand (");
    table_edit("units.2.strength=2");
    assert_contains(advice(), "cover (");
}

TEST(it_shoots_from_cover_when_it_can)
{
    open_field("objectives={everything else: remove}");
    deploy("troopers", "T1, scouts, 0303", "R1, warriors, 0304");
    table_step("t1", "activation: 1 2");
    assert_string_equal(advice(), "move 0302 (to reach cover)");
}

/* Plays a game in which `still` ends every activation at once, and returns whether it was attacked. */
static bool finds(const State *opening, int still, uint64_t seed)
{
    State state = *opening;
    Dice dice = dice_seeded(random_stream(seed, 0));
    for (int decider; (decider = scifi_pending(table.settings, &state)) != DECIDER_OVER;) {
        Order given = decider == DECIDER_NOBODY ? NO_ORDER : scifi_drill(table.settings, &state, &dice.random, NULL);
        if (decider == still && scifi_next(table.settings, &state) == NEXT_ASK_ACTION)
            given = (Order){DONE};
        table.rules->apply(table.settings, &state, given, &dice, NULL);
    }
    return state.tallies.attacks > 0;
}

/* Leaves a side one unit, in a corner, and counts the games of 100 in which the other attacks it. */
static int games_found(int still, Square corner)
{
    State opening = *table.state;
    for (int i = opening.units.count - 1; i >= 0; i--)
        if (side_of(&opening.units.at[i]) == still && opening.units.at[i].id != roster_id(still, 0))
            items_remove(ITEMS(opening.units), &opening.units.at[i].troop);
    unit_of(&opening, roster_id(still, 0))->square = corner;
    assert_true(scifi_invariants(table.settings, &opening, NULL));
    int found = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        found += finds(&opening, still, seed);
    return found;
}

TEST(it_seeks_out_and_attacks_a_defender_who_never_leaves_a_corner)
{
    table_open("outpost", "turns=16");
    assert_int_equal(games_found(ROBOTS, cell_at(11, 0)), 100);
    assert_int_equal(games_found(ROBOTS, cell_at(11, 7)), 100);
    assert_int_equal(games_found(TROOPERS, cell_at(0, 0)), 100);
    assert_int_equal(games_found(TROOPERS, cell_at(0, 7)), 100);
    table_open("swarm", "armies.swarm.waves.4.turn=3");
    assert_in_range(games_found(TROOPERS, cell_at(0, 0)), 95, 100);
}

TEST(it_finds_its_way_round_a_wall_on_a_small_map_or_a_large)
{
    Arena arena = {0};
    for (int depth = 8; depth <= 40; depth += 32) {
        Text map = text_new(&arena);
        for (int row = 0; row < depth; row++)
            text_format(&map, "%s'%s'", row ? ", " : "map=[", row < 7 ? ".......^...." : "............");
        text_add(&map, "]");
        table_open("outpost", map.data, "objectives={everything else: remove}", "turns=24");
        assert_int_equal(games_found(ROBOTS, cell_at(11, 0)), 100);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_picks_the_weapon_for_the_target_and_finishes_off_the_weak),
        cmocka_unit_test(it_takes_an_objective_and_guards_it_from_overwatch),
        cmocka_unit_test(it_moves_followers_first_and_keeps_them_by_their_leader),
        cmocka_unit_test(it_takes_cover_unless_it_must_keep_moving),
        cmocka_unit_test(it_shoots_from_cover_when_it_can),
        cmocka_unit_test(it_seeks_out_and_attacks_a_defender_who_never_leaves_a_corner),
        cmocka_unit_test(it_finds_its_way_round_a_wall_on_a_small_map_or_a_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
