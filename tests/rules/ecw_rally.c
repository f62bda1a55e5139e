/* The Rally Zone, challenges, victory and the opponent. */
#include "rules/ecw.h"

static Outcome outcome(void)
{
    Reading readings[MOST_MEASURES];
    assert_int_equal(table_pending(), DECIDER_OVER);
    return table.rules->outcome(table.settings, table.state, readings);
}

TEST(each_stand_in_the_zone_comes_back_on_50_or_is_gone)
{
    parade(AS_WRITTEN);
    table_edit("units.1.stands=2", "units.1.zone=3", "units.5.stands=4", "units.5.zone=1");
    draw("Rally");
    assert_contains(table_step("", "rally: 50 51 1"), "2 stands back, 1 gone for good");
    table_step("", "rally: 00");
    assert_true(unit(R1)->stands == 4 && unit(R1)->zone == 0 && unit(P1)->stands == 4 && unit(P1)->zone == 0);
}

static void rally_whole_unit(const char *enemy_at)
{
    parade(AS_WRITTEN);
    table_edit("units.1.stands=0", "units.1.zone=2", "units.1.formation=column", "units.4.at=100,100", enemy_at);
    draw("Rally");
    table_step("", "rally: 1 1");
    assert_true(unit(R1)->stands == 2 && !unit(R1)->loaded && unit(R1)->formation == LINE);
}

TEST(a_whole_unit_reforms_by_its_general_unless_the_enemy_is_within_8_inches_of_him)
{
    rally_whole_unit("units.5.at=100,90.1");
    assert_true(gap_between(table.settings, unit(R1), unit(R4)) <= INCH);
    rally_whole_unit("units.5.at=100,90.3");
    assert_true(point_offset(unit(R1)->at).y > 199 * INCH);
}

TEST(a_unit_25_inches_from_its_general_has_a_morale_of_55)
{
    for (int thrown = 55; thrown <= 56; thrown++) {
        parade(AS_WRITTEN);
        table_edit("units.5.at=100,100", "units.8.at=129.5,100");
        draw("Rally");
        assert_contains(table_step("challenge P1", arena_format(&table.arena, "morale: %d", thrown)), "morale of 55 ");
        assert_int_equal(unit(P1)->stands, thrown == 55 ? 5 : 0);
    }
}

TEST(each_side_may_challenge_one_enemy_unit_after_a_rally)
{
    parade(AS_WRITTEN);
    draw("Rally");
    assert_contains(table_refusal("challenge R1"), "your own side");
    assert_contains(table_refusal("challenge P4"), "general");
    table_step("decline", "");
    assert_int_equal(table_pending(), 1);
    table_edit("units.1.stands=3", "units.1.zone=2");
    table_step("challenge R1", "morale: 100");
    assert_int_equal(unit(R1)->stands + unit(R1)->zone, 0);
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(with_eight_cards_the_rally_and_its_challenges_come_when_the_deck_is_out)
{
    parade("rally=end_of_deck");
    table_edit("cards=[Royalists 4]", "units.1.stands=4", "units.1.zone=1");
    draw("r4");
    table_step("done", "");
    assert_contains(table_step("", ""), "The deck is out");
    table_step("", "rally: 1");
    table_step("decline", "");
    table_step("decline", "");
    assert_contains(table_step("", ""), "deck 2 of 3");
    assert_int_equal(table.state->cards.count, 8);
}

TEST(the_objective_changes_hands_only_when_one_side_has_it_to_itself)
{
    parade("second_function=0");
    table_edit("units.1.at=100,30", "units.5.at=100,12");
    draw("r1");
    assert_contains(table_step("advance R1 7", ""), "Keep is now held by Royalists");
    table_step("done", "");
    draw("p1");
    table_step("advance P1 5", "");
    assert_int_equal(table.state->holder, 0);
    table_step("done", "");
    draw("p3");
    assert_contains(table_step("charge P1 at R1", "melee: 100; melee: 100; product: 2; product: 1"),
                    "held by Parliament");
}

TEST(the_holder_wins_after_the_last_deck_and_with_none_it_is_a_draw)
{
    parade(AS_WRITTEN);
    table_edit("deck=3", "cards=[]", "holder=Parliament");
    table_step("", "");
    assert_int_equal(outcome().winner, 1);
    assert_string_equal(table.rules->reasons[outcome().reason], "objective");
    parade(AS_WRITTEN);
    table_edit("deck=3", "cards=[]");
    table_step("", "");
    assert_int_equal(outcome().winner, NO_SIDE);
}

TEST(an_army_down_to_one_unit_has_lost_but_one_in_the_zone_still_counts)
{
    parade(AS_WRITTEN);
    table_edit("units.5.stands=0", "units.6.stands=0", "units.6.zone=1");
    draw("Rally");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
    table_step("", "rally: 99");
    assert_int_equal(outcome().winner, 0);
    assert_string_equal(table.rules->reasons[outcome().reason], "broken");
}

TEST(a_person_may_concede)
{
    parade(AS_WRITTEN);
    draw("r1");
    table_step("concede", "");
    assert_int_equal(outcome().winner, 1);
}

static const char *drill(void)
{
    Order order = table.rules->drill(table.settings, table.state, &(Random){1}, NULL);
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

TEST(drill_challenges_the_unit_that_is_far_from_its_general)
{
    parade(AS_WRITTEN);
    table_edit("units.8.at=10,10");
    draw("Rally");
    assert_string_equal(drill(), "challenge P3");
}

TEST(drill_charges_a_weak_flank_and_not_steady_pikes)
{
    parade(AS_WRITTEN);
    face_off(6);
    table_edit("units.1.type=horse", "units.1.grade=excellent", "units.1.stands=4");
    draw("r4");
    assert_null(strstr(drill(), "charge"));
    table_edit("units.5.facing=n", "units.5.stands=3");
    assert_string_equal(drill(), "charge R1 at P1");
}

/* Parliament huddles in the far corner, behind the wood, and never gives an order. */
TEST(drill_seeks_out_a_defender_who_never_moves)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        table_open("abbey-puy", "challenges=no");
        for (int i = 0; i < 7; i++)
            table_edit(arena_format(&table.arena, "units.%d={at: [%d, %d], formation: line}", 8 + i, 4 + i % 2 * 8,
                                    1 + i / 2 * 2));
        Dice dice = dice_seeded(random_stream(seed, 0));
        for (int decider; (decider = table_pending()) != DECIDER_OVER;) {
            Order order = decider == 0   ? table.rules->drill(table.settings, table.state, &dice.random, NULL)
                          : decider == 1 ? (Order){DONE}
                                         : NO_ORDER;
            table.rules->apply(table.settings, table.state, order, &dice, NULL);
        }
        check(table.state->melees + table.state->volleys > 0, "With seed %d it never attacks.", (int)seed);
        assert_int_equal(outcome().winner, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stand_in_the_zone_comes_back_on_50_or_is_gone),
        cmocka_unit_test(a_whole_unit_reforms_by_its_general_unless_the_enemy_is_within_8_inches_of_him),
        cmocka_unit_test(a_unit_25_inches_from_its_general_has_a_morale_of_55),
        cmocka_unit_test(each_side_may_challenge_one_enemy_unit_after_a_rally),
        cmocka_unit_test(with_eight_cards_the_rally_and_its_challenges_come_when_the_deck_is_out),
        cmocka_unit_test(the_objective_changes_hands_only_when_one_side_has_it_to_itself),
        cmocka_unit_test(the_holder_wins_after_the_last_deck_and_with_none_it_is_a_draw),
        cmocka_unit_test(an_army_down_to_one_unit_has_lost_but_one_in_the_zone_still_counts),
        cmocka_unit_test(a_person_may_concede),
        cmocka_unit_test(drill_challenges_the_unit_that_is_far_from_its_general),
        cmocka_unit_test(drill_charges_a_weak_flank_and_not_steady_pikes),
        cmocka_unit_test(drill_seeks_out_a_defender_who_never_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
