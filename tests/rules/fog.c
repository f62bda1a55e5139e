/* Fog of war, on scripted dice. Nothing is shuffled here, so each unit is under the blind that has its place. */
#include "support/table.h"
#include "wargame/secrets.h"

/* Reds move first. In the order of the position's list, RB1 is a dummy, RB2 Guns, RB3 Foot, BB21 a dummy and BB22
 * Guards. */
static const char valley[] =
    "format: 1\n"
    "rules: gunpowder\n"
    "title: Valley\n"
    "settings:\n"
    "  fog: yes\n"
    "  map: ['.........', '.........', 't......t.', '.........', '.......t.', '.........', '.........', '.........',\n"
    "        '.........', '.........']\n"
    "  objectives: {Mill: 0109}\n"
    "  defender: Blues\n"
    "  edge: north\n"
    "  armies:\n"
    "    Reds:\n"
    "      dummies: 1\n"
    "      blinds: infantry\n"
    "      units:\n"
    "        Foot: {type: infantry, square: 0209}\n"
    "        Guns: {type: artillery, square: 0208}\n"
    "    Blues:\n"
    "      dummies: 1\n"
    "      units:\n"
    "        Guards: {type: infantry, square: 0202}\n"
    "        Rifles: {type: infantry, square: 0803, ambush: yes}\n"
    "        Horse: {type: cavalry, square: 0501, arrival: {turn: 2, until: 4, edge: west, or_edge: east}}\n";

#define open_valley(...) open_with((const char *const[]){__VA_ARGS__, NULL})

static void open_with(const char *const *changes)
{
    table_open_text(valley, changes);
    table_step("", "");
}

static Scene scene_for(unsigned sides)
{
    const State *known = rule_set_known_to(table.rules, table.settings, table.state, sides, &table.arena);
    return rule_set_scene(table.rules, table.settings, known, &table.arena);
}

static const char *detail(unsigned sides, const char *tag)
{
    Scene scene = scene_for(sides);
    return scene_piece_labelled(&scene, tag)->details.at[0].value;
}

static const char *drill(void)
{
    Order order = table.rules->drill(table.settings, table.state, &(Random){1}, NULL);
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

TEST(only_its_owner_sees_what_is_under_a_blind)
{
    open_valley("turns=6");
    assert_value("units.RB2.type", "infantry");
    assert_null(table_value("units.R2"));
    assert_string_equal(detail(1, "RB2"), "Guns (R2)");
    assert_string_equal(detail(1, "RB1"), "a dummy");
    assert_string_equal(detail(1, "BB22"), "not known");
    assert_string_equal(detail(1, "B3"), "not known");
    assert_string_equal(detail(2, "B3"), "turn 2, west");
    Scene reds = scene_for(1), blues = scene_for(2);
    assert_int_equal(scene_piece_labelled(&reds, "B2")->spot, 0);
    assert_int_equal(scene_piece_labelled(&blues, "B2")->veil, VEIL_AMBUSH);
}

TEST(a_unit_that_is_revealed_has_acted_if_its_blind_had)
{
    open_valley("turns=6");
    table_step("move RB2 0207", "");
    assert_contains(table_step("reveal RB2", ""), "Blind 2 (RB2) shows itself: it is Guns (R2), at 0207.");
    assert_value("units.R2.acted", "true");
    assert_null(table_value("units.RB2"));
    table_step("reveal Foot", "");
    assert_value("units.R1.acted", "false");
    assert_contains(table_refusal("reveal BB22"), "not one of your blinds");
}

TEST(a_hidden_unit_attacks_with_its_own_weapons_and_reveals_its_target)
{
    open_valley("turns=6");
    assert_contains(table_refusal("shoot RB1 BB22"), "is a dummy");
    const char *log = table_step("shoot RB2 BB22", "fire: 5");
    assert_contains(log, "Blind 2 (RB2) attacks: it is Guns (R2)");
    assert_contains(log, "Blind 22 (BB22) comes under attack: it is Guards (B1)");
    assert_value("units.B1.hits", "5");
}

TEST(an_attack_on_a_dummy_is_wasted)
{
    open_valley("turns=6");
    table_edit("units.4.square=0204");
    assert_contains(table_step("shoot Guns BB21", ""), "it is a dummy, and is taken off");
    assert_value("units.R2.acted", "true");
    assert_value("sides.2.lost", "0");
}

TEST(a_blind_in_range_is_thrown_for_once_a_turn_and_cover_makes_it_harder)
{
    open_valley("spotting.range=2");
    table_edit("units.2.square=0206", "units.5.square=0203");
    table_step("move RB2 0205", "");
    assert_contains(table_step("", "spotting: 3"), "3, needing 4. Nothing can be made out.");
    table_step("move RB3 0208", "");
    assert_int_equal(table_pending(), 0);
    open_valley("spotting.range=2");
    table_edit("units.2.square=0106", "units.5.square=0103");
    table_step("move RB2 0105", "");
    assert_contains(table_step("", "spotting: 5"), "in cover: 5, needing 5.\nBlind 22 (BB22) is spotted: it is Guards");
}

TEST(nothing_stays_hidden_next_to_an_enemy)
{
    open_valley("spotting.range=0");
    table_edit("units.2.square=0204");
    table_step("move RB2 0203", "");
    assert_contains(table_step("", ""), "too close to the enemy to hide: it is Guns");
    assert_contains(table_step("", ""), "too close to the enemy to hide: it is Guards");
}

TEST(only_a_real_unit_takes_an_objective)
{
    open_valley("turns=6");
    table_edit("units.1.square=0110");
    table_step("move RB1 0109", "");
    assert_contains(table_step("", ""), "it is a dummy");
    assert_value("holders.1", "nobody");
    table_step("move RB3 0109", "");
    assert_contains(table_step("", ""), "The Reds take Mill.");
}

TEST(an_enemy_that_comes_close_springs_an_ambush_and_is_surprised)
{
    open_valley("spotting.range=0");
    table_edit("units.3.square=0603");
    table_step("move RB3 0703", "");
    assert_contains(table_step("", ""),
                    "Ambush! Rifles (B2) breaks cover at 0803. Foot (R1) is taken by surprise, and takes 4 hits.");
    assert_value("units.R1.hits", "4");
}

/* The town at 0805 is cover in which it might have been. */
TEST(a_search_is_made_wherever_an_ambush_could_be_and_surprises_nobody)
{
    open_valley("spotting.range=2");
    table_edit("units.3.square=0808");
    table_step("move RB3 0807", "");
    assert_contains(table_step("", "spotting: 6"), "There is none in view.");
    open_valley("spotting.range=2");
    table_edit("units.3.square=0503", "units.4.square=0101");
    table_step("move RB3 0603", "");
    assert_contains(table_step("", "spotting: 6"), "Rifles (B2) is found in ambush at 0803.");
}

TEST(its_owner_may_move_an_ambush_in_the_first_turn_and_spring_it)
{
    open_valley("turns=6");
    assert_contains(table_refusal("spring B2"), "not one of your units in ambush");
    table_step("end", "");
    table_step("", "");
    assert_contains(table_refusal("hide B2 0804"), "only in cover");
    table_step("hide B2 0805", "");
    assert_contains(table_step("spring B2", ""), "breaks cover at 0805.");
    assert_value("units.B2.acted", "false");
}

TEST(all_is_revealed_at_the_end)
{
    open_valley("turns=6");
    table_step("concede", "");
    const char *log = table_step("", "");
    assert_contains(log, "Blind 21 (BB21) is turned over: it is a dummy");
    assert_contains(log, "Rifles (B2) was still in ambush at 0803.");
    assert_int_equal(table_pending(), DECIDER_OVER);
}

TEST(an_automatic_side_may_be_anywhere_that_the_scenario_leaves_open)
{
    unsigned blinds = 0, turns = 0, edges = 0, rows = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        open_valley("turns=6");
        assert_true(table.rules->conceal(table.settings, table.state, 1, true, &(Random){seed}));
        EACH (const Hiding, hiding, secrets_of(table.settings, table.state)->fog.hidden) {
            if (roster_side(hiding->unit) == 1 && hiding->how == UNDER_BLIND)
                blinds |= 1U << (hiding->blind % MOST_UNITS - FIRST_BLIND);
            if (hiding->how == IN_AMBUSH)
                rows |= 1U << (cell_row((Cell)spot_position(hiding->post)) + 1);
            if (hiding->how == ON_THE_MARCH) {
                turns |= 1U << hiding->arrival.turn;
                edges |= 1U << hiding->arrival.edge;
            }
        }
    }
    assert_int_equal(blinds, 3);
    assert_int_equal(rows, 1 << 3 | 1 << 5);
    assert_int_equal(turns, 1 << 2 | 1 << 3 | 1 << 4);
    assert_int_equal(edges, 1 << WEST | 1 << EAST);
}

TEST(the_rule_of_thumb_unmasks_guns_that_have_a_target)
{
    open_valley("turns=6");
    assert_null(strstr(drill(), "reveal"));
    table_step("end", "");
    table_step("", "");
    table_step("reveal BB22", "");
    table_step("end", "");
    table_step("", "");
    assert_string_equal(drill(), "reveal RB2");
}

TEST(the_rule_of_thumb_does_not_attack_with_a_dummy)
{
    open_valley("spotting.range=0");
    table_edit("units.2.acted=yes", "units.3.acted=yes", "units.1.square=0204");
    assert_string_equal(drill(), "end");
}

TEST(a_unit_whose_blind_is_taken_off_by_hand_marches_on)
{
    open_valley("turns=6");
    table_edit("units.5=remove");
    table_step("end", "");
    assert_contains(table_step("", ""), "Guards (B1) comes on");
}

TEST(without_fog_there_are_no_blinds_or_ambushes)
{
    open_valley("fog=no");
    assert_value("units.B2.square", "0803");
    assert_contains(table_refusal("reveal R1"), "no fog of war");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_its_owner_sees_what_is_under_a_blind),
        cmocka_unit_test(a_unit_that_is_revealed_has_acted_if_its_blind_had),
        cmocka_unit_test(a_hidden_unit_attacks_with_its_own_weapons_and_reveals_its_target),
        cmocka_unit_test(an_attack_on_a_dummy_is_wasted),
        cmocka_unit_test(a_blind_in_range_is_thrown_for_once_a_turn_and_cover_makes_it_harder),
        cmocka_unit_test(nothing_stays_hidden_next_to_an_enemy),
        cmocka_unit_test(only_a_real_unit_takes_an_objective),
        cmocka_unit_test(an_enemy_that_comes_close_springs_an_ambush_and_is_surprised),
        cmocka_unit_test(a_search_is_made_wherever_an_ambush_could_be_and_surprises_nobody),
        cmocka_unit_test(its_owner_may_move_an_ambush_in_the_first_turn_and_spring_it),
        cmocka_unit_test(all_is_revealed_at_the_end),
        cmocka_unit_test(an_automatic_side_may_be_anywhere_that_the_scenario_leaves_open),
        cmocka_unit_test(the_rule_of_thumb_unmasks_guns_that_have_a_target),
        cmocka_unit_test(the_rule_of_thumb_does_not_attack_with_a_dummy),
        cmocka_unit_test(a_unit_whose_blind_is_taken_off_by_hand_marches_on),
        cmocka_unit_test(without_fog_there_are_no_blinds_or_ambushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
