/* The campaign's automatic player has a purpose on either side. */
#include "campaign.h"

/* "move E1 to 0102: make for The Ships". */
static const char *advice(void)
{
    Text reason = text_new(&table.arena);
    Order order = table.rules->drill(table.settings, table.state, &(Random){0}, &reason);
    return text_of("%s: %s", order_text(&table.arena, table.rules->verbs, table.settings, order), reason.data);
}

static void only_these_may_move(int side, Group group)
{
    all_may_move(side);
    for (int i = 0; i < ELEMENTS; i++)
        element(i)->ready = group & group_of(i);
}

TEST(the_english_march_together_and_wait_for_the_baggage)
{
    open_campaign("turns=30");
    place("E1 0304 E2 0304 E3 0304");
    all_may_move(ENGLISH);
    assert_string_equal(advice(), "march 0304 to 0404: make for The Ships");
    place("E1 0304 E2 0504 E3 0504");
    only_these_may_move(ENGLISH, group_of(E2) | group_of(E3));
    assert_string_equal(advice(), "wait: let the main body come up from 0304");
    table_edit(text_of("turn=%d", table.settings->turns - 5));
    assert_string_equal(advice(), "march 0504 to 0604: time is short, so press on to The Ships");
}

TEST(the_english_take_the_ford_when_the_bridge_is_held)
{
    open_campaign(NULL);
    place("E1 0706 E2 0706 E3 0706");
    all_may_move(ENGLISH);
    assert_contains(advice(), "to 0705");
    place("E1 0706 E2 0706 E3 0706 F1 0804");
    table_edit("elements.4.square=0704");
    assert_contains(advice(), "to 0806");
}

TEST(the_french_make_for_the_far_end_of_the_bridge_and_stay_there)
{
    open_campaign(NULL);
    place("F1 0504");
    only_these_may_move(FRENCH, group_of(F1));
    assert_string_equal(advice(), "move F1 to 0404: block the crossing at 0404");
    place("F1 0404");
    assert_string_equal(advice(), "wait: block the crossing at 0404");
}

TEST(the_french_close_in_from_behind_and_fall_on_a_straggler)
{
    open_campaign("armies.English.prowess=100%");
    place("E1 0803 E2 0803 E3 0604 F4 0404");
    only_these_may_move(FRENCH, group_of(F4));
    assert_string_equal(advice(), "move F4 to 0504: close in on the enemy at 0604");
    place("E1 0803 E2 0803 E3 0604 F4 0504");
    assert_string_equal(advice(), "move F4 to 0604: fall on the enemy at 0604");
}

TEST(the_beaten_french_stay_in_the_way_unless_they_are_driven_off)
{
    for (int major = 0; major < 2; major++) {
        open_campaign("mustering=usual");
        place("E1 0604 F2 0604");
        to_the_table("");
        table_step(major ? "result english major" : "result english minor", "");
        if (major)
            assert_contains(advice(), "drive them away from The Ships");
        assert_int_equal(strstr(advice(), "retreat 0704") == NULL, major);
    }
}

/* Plays drill for one side against an enemy who never moves and loses every battle. */
static void play_against_a_sitter(int side)
{
    Dice dice = dice_seeded(random_stream(1, 0));
    for (int decider = table_pending(); decider != DECIDER_OVER;) {
        Order order = NO_ORDER;
        if (decider == DECIDER_BATTLE)
            order =
                table.rules->campaign->result(table.settings, table.state, &(Battle){0}, &(BattleReport){side, true});
        else if (decider == side)
            order = table.rules->drill(table.settings, table.state, &dice.random, NULL);
        else if (decider >= 0)
            order = (Order){WAIT};
        decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
    }
}

TEST(the_english_force_their_way_past_a_defender_who_never_moves)
{
    open_campaign("mustering=usual", "turns=60");
    place("F1 0404 F2 0406 F3 0902");
    play_against_a_sitter(ENGLISH);
    assert_score("4-0, English, settled");
    assert_true(table.state->battles >= 2);
}

TEST(the_french_seek_out_an_element_that_never_moves)
{
    open_campaign("mustering=usual", "turns=80");
    place("E2 0901 E3 0901");
    play_against_a_sitter(FRENCH);
    assert_true(table.state->battles >= 1);
}

TEST(a_side_that_plays_for_towns_goes_and_takes_them)
{
    open_campaign("mustering=usual", "turns=60",
                  "armies.English.goals={towns: {kind: hold, places: [Valcourt, Saint-Aubrin, Port-Merlin]}, "
                  "everything else: remove}");
    place("F1 0507");
    play_against_a_sitter(ENGLISH);
    assert_int_equal(table.state->armies.at[ENGLISH].holds.count, 3);
}

TEST(trenches_are_not_left_to_fight_what_would_do_worse_against_them)
{
    table_open("trench-line", "mustering=usual");
    table_edit("turn=2", "elements.1.square=0505", "phase=move", "side=Germans", "elements.4.ready=yes");
    assert_string_equal(advice(), "wait: garrison The Kessel");
    table_edit("elements.1.units_lost=3", "elements.1.baggage=no");
    assert_string_equal(advice(), "wait: garrison The Kessel");
}

TEST(nobody_stands_still_for_five_days_in_the_border_war)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        table_open("border-war");
        Dice dice = dice_seeded(random_stream(seed, 0));
        for (int decider = table_pending(); decider != DECIDER_OVER;) {
            Order order = decider == DECIDER_BATTLE
                              ? table.rules->campaign->estimate(table.settings, table.state, &dice.random)
                          : decider >= 0 ? table.rules->drill(table.settings, table.state, &dice.random, NULL)
                                         : NO_ORDER;
            decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
        }
        assert_true(table.state->longest_lull < 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_english_march_together_and_wait_for_the_baggage),
        cmocka_unit_test(the_english_take_the_ford_when_the_bridge_is_held),
        cmocka_unit_test(the_french_make_for_the_far_end_of_the_bridge_and_stay_there),
        cmocka_unit_test(the_french_close_in_from_behind_and_fall_on_a_straggler),
        cmocka_unit_test(the_beaten_french_stay_in_the_way_unless_they_are_driven_off),
        cmocka_unit_test(the_english_force_their_way_past_a_defender_who_never_moves),
        cmocka_unit_test(the_french_seek_out_an_element_that_never_moves),
        cmocka_unit_test(a_side_that_plays_for_towns_goes_and_takes_them),
        cmocka_unit_test(trenches_are_not_left_to_fight_what_would_do_worse_against_them),
        cmocka_unit_test(nobody_stands_still_for_five_days_in_the_border_war),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
