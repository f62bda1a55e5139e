/* Regiments keep what a battle does to them, and commanders their reputations. */
#include "campaign_war.h"

static void meet_at_bray(void)
{
    table_edit("elements.1.square=Bray", "elements.4.square=Cole");
    go(FRENCH, "move F1 to Bray");
}

TEST(losses_outlast_the_battle_and_the_next_army_is_the_smaller_for_them)
{
    open_war(NULL);
    meet_at_bray();
    table_step("destroyed Levies", "");
    table_step("destroyed Riders", "");
    table_step("mauled Yeomen", "");
    const char *log = table_step("result draw", "stragglers: 4; stragglers: 4");
    assert_contains(log, "Levies and Riders destroyed; Yeomen mauled.");
    assert_contains(log, "Levies throws 4 - 1 for raw troops, needing 4: its stragglers scatter");
    assert_contains(standing_of("Levies"), "lost");
    assert_contains(standing_of("Riders"), "worn");
    table_reload();
    table_edit("elements.1.fought=no", "elements.4.fought=no", "phase=battles");
    table_step("", "defences: 2; defences: 2");
    BattleForce force = briefing().forces[ENGLISH];
    assert_int_equal(force.troops.count, 3);
    assert_string_equal(force.troops.at[1].name.text, "Yeomen");
    assert_int_equal(force.troops.at[0].worn, 0);
    assert_int_equal(force.troops.at[1].worn, 30);
}

TEST(a_note_can_be_taken_back_and_is_only_for_those_who_fought)
{
    open_war(NULL);
    meet_at_bray();
    assert_contains(table_refusal("mauled Wardens"), "Wardens is not in the battle at Bray.");
    table_step("destroyed Guards", "");
    table_step("unharmed Guards", "");
    assert_contains(table_step("result draw", ""), "Losses of the English: none that will last.");
}

TEST(victors_gain_experience_and_honours_and_their_commander_renown)
{
    open_war("characters=yes", "renown_at=2", "armies.English.characters={Lord Red: steady}",
             "armies.French.characters={Lord Blue: steady, Sir Azure: steady}");
    open_turn(ENGLISH, "move: 1");
    meet_at_bray();
    const char *log = table_step("result English major", "honour: 2; honour: 1");
    assert_contains(log, "Levies now counts as trained.");
    assert_contains(log, "Lord Red is now renowned.");
    assert_contains(log, "Lord Blue is discredited.");
    assert_contains(standing_of("Yeomen"), "battle honours for Bray");
    assert_contains(standing_of("Guards"), "battle honours for Bray");
    assert_value("regiments.2.experience", "5");
    assert_value("regiments.5.experience", "3");
    assert_int_equal(campaign_move_bonus(table.settings, table.state, 0, NULL), 1);
}

TEST(an_element_with_no_regiment_left_is_stopped)
{
    open_war(NULL);
    meet_at_bray();
    table_step("destroyed Knights", "");
    table_step("destroyed Bowmen", "");
    table_step("result draw", "stragglers: 1; stragglers: 3");
    assert_value("elements.4.status", "stopped");
}

TEST(the_worn_recover_at_rest_and_the_lost_are_replaced_one_at_a_time)
{
    open_war("service.replacements_every=4");
    table_edit("regiments.2.condition=worn", "regiments.3.condition=lost", "regiments.4.condition=lost",
               "elements.1.still=1");
    open_turn(ENGLISH, "move: 1");
    assert_value("regiments.2.condition", "worn");
    table_edit("elements.1.still=2", "turn=4");
    const char *log = open_turn(ENGLISH, "recovery: 3; move: 1");
    assert_contains(log, "Yeomen rests, and throws 3 + 1 at a depot, needing 4: it is fit again.");
    assert_value("regiments.3.condition", "fit");
    assert_value("regiments.4.condition", "lost");
}

TEST(elements_split_exchange_regiments_and_join)
{
    open_war(NULL);
    may_move(ENGLISH);
    assert_contains(table_step("split E1", ""),
                    "sends off 2 regiments as 1st English Detachment (E2), under Sir Rufus");
    table_step("transfer Guards to E2", "");
    assert_contains(standing_of("Guards"), "(E2)");
    assert_contains(table_refusal("transfer Levies to E2"), "has only one regiment");
    table_step("join E2 to E1", "");
    assert_int_equal(campaign_regiment_count(table.state, group_of(0)), 4);
    assert_string_equal(standing_of("Sir Rufus"), "Without a command");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losses_outlast_the_battle_and_the_next_army_is_the_smaller_for_them),
        cmocka_unit_test(a_note_can_be_taken_back_and_is_only_for_those_who_fought),
        cmocka_unit_test(victors_gain_experience_and_honours_and_their_commander_renown),
        cmocka_unit_test(an_element_with_no_regiment_left_is_stopped),
        cmocka_unit_test(the_worn_recover_at_rest_and_the_lost_are_replaced_one_at_a_time),
        cmocka_unit_test(elements_split_exchange_regiments_and_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
