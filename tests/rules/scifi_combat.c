/* Shooting, assaults, cover and pinning. */
#include "players/odds.h"
#include "scifi.h"

#include <math.h>
#include <stdlib.h>

/* T1, a rifle squad in the open at 0304, has one action. */
static void face(const char *enemy)
{
    deploy("troopers", "T1, rifle squad, 0304", enemy);
    table_step("t1", "activation: 1 3 2");
}

static Odds odds(const char *text)
{
    return odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, order(text));
}

TEST(a_6_does_4_hits_to_light_armour_and_2_to_heavy_or_a_vehicle)
{
    open_field(USUAL_RULES);
    face("R1, drones, 0504");
    assert_contains(table_step("shoot r1", "attack: 2 6"), "4 hits, 1 left");
    face("R1, warriors, 0504");
    assert_contains(table_step("shoot r1", "attack: 6"), "2 hits, 3 left");
    face("R1, gun platform, 0504");
    assert_contains(table_step("shoot r1", "attack: 6"), "2 hits, 3 left");
    face("R1, warriors, 0504");
    assert_contains(table_step("shoot r1", "attack: 4"), "no hits");
}

TEST(a_leaders_unit_throws_3_2_4_moves_and_shoots_with_advantage)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, command squad, 0304", "R1, warriors, 0704");
    table_step("t1", "activation: 3 2 4");
    assert_contains(table_refusal("shoot r1 with rifle"), "4 squares away");
    table_step("move 0404", "");
    assert_contains(table_step("shoot r1", "attack: 1 5"), "1 hit");
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

TEST(each_extra_even_adds_a_die_and_losses_take_none_away)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0304, strength: 1", "R1, drones, 0504");
    table_step("t1", "activation: 2 4 6");
    assert_contains(table_step("shoot r1", "attack: 1 1 1 3"), "1 hit");
}

TEST(each_weapon_has_its_range_and_its_dice_by_target)
{
    static const struct {
        const char *name, *verb;
        int range, dice[CLASSES];
    } weapons[] = {
        {"rifle", "shoot", 3, {2, 1, 1}},     {"heavy automatic", "shoot", 4, {3, 2, 1}},
        {"anti-tank", "shoot", 5, {1, 2, 3}}, {"flamer", "shoot", 1, {4, 2, 1}},
        {"blast", "shoot", 4, {3, 2, 2}},     {"fists", "assault", 1, {2, 1, 1}},
        {"claws", "assault", 1, {3, 2, 1}},   {"power blade", "assault", 1, {3, 3, 3}},
    };
    static const char *const targets[] = {"drones", "warriors", "walker"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        open_field(arena_format(&arena, "types.rifle squad.weapons=[%s]", weapons[i].name));
        const char *attack = arena_format(&arena, "%s r1 with %s", weapons[i].verb, weapons[i].name);
        for (Class target = 0; target < CLASSES; target++) {
            face(arena_format(&arena, "R1, %s, %02d04", targets[target], 3 + weapons[i].range));
            table_step(attack, arena_format(&arena, "attack:%.*s", 2 * weapons[i].dice[target], " 1 1 1 1"));
        }
        face(arena_format(&arena, "R1, drones, %02d04", 4 + weapons[i].range));
        assert_contains(table_refusal(attack), "squares away");
    }
    arena_free(&arena);
}

TEST(the_attacker_may_choose_any_weapon_that_it_carries)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, support team, 0304", "R1, walker, 0504");
    table_step("t1", "activation: 1 1 2");
    assert_contains(listed(), "; shoot R1 with anti-tank; overwatch");
    assert_contains(table_refusal("shoot r1 with blast"), "has no blast");
    assert_contains(table_step("shoot r1 with heavy automatic", "attack: 5"), "1 hit");
}

TEST(mean_hits_against_armour_2_are_as_worked_out)
{
    static const int means[] = {167, 250, 296, 325};
    Arena arena = {0};
    for (int dice = 1; dice <= COUNT_OF(means); dice++) {
        open_field(arena_format(&arena, "weapons.rifle.light=%d", dice));
        face("R1, drones, 0504");
        Odds shot = odds("shoot r1");
        double mean = 0;
        for (int i = 0; i < shot.prospects.count; i++)
            mean +=
                shot.prospects.at[i].chance * (double)strtol(shot.prospects.at[i].text + strlen("R1 takes "), NULL, 10);
        assert_int_equal(lround(100 * mean), means[dice - 1]);
        assert_int_equal(mean_hits(table.settings, dice, 2, 5), means[dice - 1]);
    }
    arena_free(&arena);
}

TEST(terrain_and_units_block_sight_through_a_square_and_not_into_it)
{
    open_field(USUAL_RULES);
    face("R1, warriors, 0301");
    assert_contains(table_refusal("shoot r1"), "past the woods at 0302");
    face("R1, warriors, 0302");
    table_step("shoot r1", "attack: 1");
    deploy("robots", "T1, rifle squad, 0304", "R1, warriors, 0301", "R2, warriors, 0104", "R3, drones, 0204");
    table_step("r1", "activation: 2");
    assert_contains(table_refusal("shoot t1"), "past the woods at 0302");
    table_step("done", "");
    table_step("r2", "activation: 2");
    assert_contains(table_refusal("shoot t1"), "past the unit at 0204");
}

TEST(range_counts_orthogonal_steps_in_any_direction)
{
    open_field(USUAL_RULES);
    face("R1, warriors, 0506");
    assert_contains(table_refusal("shoot r1"), "4 squares away");
    face("R1, warriors, 0405");
    assert_contains(table_refusal("assault r1"), "2 squares away");
    face("R1, warriors, 0105");
    assert_contains(table_step("shoot r1", "attack: 5"), "1 hit");
}

TEST(an_assault_that_destroys_its_target_moves_in)
{
    open_field(USUAL_RULES);
    face("R1, drones, 0404");
    table_step("assault r1", "attack: 6 1");
    assert_int_equal(square("T1"), 304);
    face("R1, drones, 0404, strength: 4");
    assert_contains(table_refusal("assault r1 with rifle"), "To use the rifle, shoot");
    assert_contains(table_step("assault r1", "attack: 6 1"), "R1 is destroyed.\nT1 moves in to 0404.");
    assert_null(find("R1"));
    face("R1, drones, 0404, strength: 4");
    table_step("shoot r1", "attack: 6 1");
    assert_int_equal(square("T1"), 304);
}

TEST(the_leader_is_the_last_model_to_fall)
{
    open_field(USUAL_RULES);
    deploy("robots", "R1, overseers, 0504, strength: 1", "R2, warriors, 0505");
    assert_contains(table_step("r2", "activation: 2 2"), "2 actions");
    table_step("done", "");
    assert_contains(table_step("r1", "activation: 2 2 2"), "3 actions");
}

TEST(cover_is_chosen_before_the_dice_and_pins)
{
    open_field(USUAL_RULES);
    face("R1, drones, 0302, overwatch: no");
    table_step("shoot r1", "");
    assert_int_equal(table_pending(), ROBOTS);
    assert_string_equal(listed(), "cover; stand; ");
    assert_contains(table_step("cover", "attack: 6 1"), "3 hits");
    assert_true(unit("R1")->pinned);

    face("R1, drones, 0302");
    table_step("shoot r1", "");
    assert_contains(table_step("stand", "attack: 6 1"), "4 hits");
    assert_false(unit("R1")->pinned);
}

TEST(hard_cover_is_armour_4_against_an_assault_too)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0503", "R1, drones, 0502");
    table_step("t1", "activation: 1 3 2");
    table_step("assault r1", "");
    assert_contains(table_step("cover", "attack: 6 1"), "2 hits");
}

TEST(cover_is_offered_only_when_it_would_help)
{
    open_field(USUAL_RULES);
    face("R1, warriors, 0302");
    assert_contains(table_step("shoot r1", "attack: 6"), "2 hits");
    assert_false(unit("R1")->pinned);
    face("R1, drones, 0302, pinned: yes");
    assert_contains(table_step("shoot r1", "attack: 6 1"), "3 hits");
}

TEST(plus_one_adds_to_any_armour_with_no_choice_and_no_pin)
{
    open_field("cover=plus_one");
    face("R1, drones, 0302");
    assert_contains(table_step("shoot r1", "attack: 6 1"), "3 hits");
    assert_false(unit("R1")->pinned);
    face("R1, warriors, 0302");
    assert_contains(table_step("shoot r1", "attack: 6"), "1 hit");
}

TEST(a_pinned_unit_spends_a_move_before_it_can_move)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, veteran scouts, 0302, pinned: yes");
    table_step("t1", "activation: 1 3 2");
    assert_contains(table_refusal("move 0303"), "is pinned");
    assert_string_equal(table_step("unpin", ""), "T1 spends a move to unpin.\n");
    table_step("move 0303", "");
    assert_string_equal(listed(), "overwatch; done; ");
}

TEST(a_pinned_unit_may_attack_but_does_not_move_in)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0302, pinned: yes", "R1, drones, 0303, strength: 1");
    table_step("t1", "activation: 2 2");
    assert_contains(table_refusal("unpin"), "needs a move");
    assert_contains(listed(), "shoot R1 with rifle; ");
    table_step("assault r1", "attack: 6 6 6");
    assert_null(find("R1"));
    assert_int_equal(square("T1"), 302);
}

TEST(unpinning_on_an_even_ends_the_activation)
{
    open_field("unpin=even");
    deploy("troopers", "T1, scouts, 0302, pinned: yes", "T2, scouts, 0502, pinned: yes");
    assert_contains(table_step("t2", "activation: 1 3"), "nothing that it can do");
    table_step("t1", "activation: 1 2");
    table_step("unpin", "");
    assert_false(unit("T1")->pinned);
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

TEST(a_standing_order_answers_the_question_of_cover)
{
    open_field(USUAL_RULES);
    face("R1, drones, 0302");
    table_step("shoot r1", "");
    assert_contains(table_step("always cover", "attack: 1 1"), "takes cover");
    face("R1, drones, 0302");
    assert_contains(table_step("shoot r1", "attack: 1 1"), "takes cover");

    deploy("robots", "R1, drones, 0302");
    table_step("never cover", "");
    face("R1, drones, 0302");
    assert_contains(table_step("shoot r1", "attack: 1 1"), "does not take cover");

    deploy("robots", "R1, drones, 0302");
    table_step("ask cover", "");
    face("R1, drones, 0302");
    table_step("shoot r1", "");
    assert_int_equal(asked(), NEXT_ASK_COVER);
}

TEST(the_odds_of_an_attack_look_past_the_choice_of_cover)
{
    open_field(USUAL_RULES);
    face("R1, drones, 0302");
    Odds shot = odds("shoot r1");
    assert_true(shot.exact);
    assert_int_equal(lround(36 * shot.success), 27);
    assert_string_equal(shot.prospects.at[3].text, "R1 takes 3 hits and is pinned");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_6_does_4_hits_to_light_armour_and_2_to_heavy_or_a_vehicle),
        cmocka_unit_test(a_leaders_unit_throws_3_2_4_moves_and_shoots_with_advantage),
        cmocka_unit_test(each_extra_even_adds_a_die_and_losses_take_none_away),
        cmocka_unit_test(each_weapon_has_its_range_and_its_dice_by_target),
        cmocka_unit_test(the_attacker_may_choose_any_weapon_that_it_carries),
        cmocka_unit_test(mean_hits_against_armour_2_are_as_worked_out),
        cmocka_unit_test(terrain_and_units_block_sight_through_a_square_and_not_into_it),
        cmocka_unit_test(range_counts_orthogonal_steps_in_any_direction),
        cmocka_unit_test(an_assault_that_destroys_its_target_moves_in),
        cmocka_unit_test(the_leader_is_the_last_model_to_fall),
        cmocka_unit_test(cover_is_chosen_before_the_dice_and_pins),
        cmocka_unit_test(hard_cover_is_armour_4_against_an_assault_too),
        cmocka_unit_test(cover_is_offered_only_when_it_would_help),
        cmocka_unit_test(plus_one_adds_to_any_armour_with_no_choice_and_no_pin),
        cmocka_unit_test(a_pinned_unit_spends_a_move_before_it_can_move),
        cmocka_unit_test(a_pinned_unit_may_attack_but_does_not_move_in),
        cmocka_unit_test(unpinning_on_an_even_ends_the_activation),
        cmocka_unit_test(a_standing_order_answers_the_question_of_cover),
        cmocka_unit_test(the_odds_of_an_attack_look_past_the_choice_of_cover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
