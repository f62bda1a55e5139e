/* Whether a name takes "was" or "were", and "the". */
#include "report/facts/naming.h"

#include "support/table.h"

static Actor actor_named(const char *name)
{
    table_open("meeting-columns");
    ScenePiece pieces[] = {{1, .name = name, .label = "A", .strength = 1}, {2, .name = "Comrade", .label = "B"}};
    return naming_piece(&table.arena, &(Snapshot){&table.scenario, .scene.pieces = {2, pieces}}, &pieces[0]);
}

TEST(a_verb_agrees_with_the_head_of_a_name)
{
    for (const char *const *name =
             NAMES("Blue Hussars", "foot men-at-arms", "Warriors 2", "Iron Horse", "pike and shot", "infantry",
                   "Overmountain Men", "Knights of the Rose", "3 divisions");
         *name; name++)
        check(actor_named(*name).plural, "%s is plural.", *name);
    for (const char *const *name = NAMES("1st Battery", "Guard Corps", "Host of Flanders", "Colossus", "Horse Battery",
                                         "Squad 2", "Company of Archers", "1 division", "Princess");
         *name; name++)
        check(!actor_named(*name).plural, "%s is singular.", *name);
}

TEST(some_names_take_no_article)
{
    assert_int_equal(actor_named("Rupert's Horse").named, NAMED_BARE);
    assert_int_equal(actor_named("Warriors 2").named, NAMED_BARE);
    assert_int_equal(actor_named("King's Lifeguard").named, NAMED_UNIT);
    assert_string_equal(actor_named("The Saker").name, "Saker");
}

TEST(titles_and_descriptions_take_one)
{
    Arena *arena = &table.arena;
    assert_string_equal(naming_person(arena, "Earl of Wexcombe"), "the Earl of Wexcombe");
    assert_string_equal(naming_person(arena, "Joan of Arc"), "Joan of Arc");
    assert_string_equal(naming_landmark(arena, "Stone Bridge"), "the Stone Bridge");
    assert_string_equal(naming_landmark(arena, "Stamford Bridge"), "Stamford Bridge");
    assert_string_equal(naming_landmark(arena, "Beacon Hill"), "Beacon Hill");
    assert_string_equal(naming_landmark(arena, "The Teeth"), "the Teeth");
}

TEST(a_side_is_a_people_or_a_body)
{
    table_open("abbey-puy");
    const Snapshot snapshot = {&table.scenario};
    SideName parliament = naming_army(&table.arena, &snapshot, 0), royalists = naming_army(&table.arena, &snapshot, 1);
    assert_string_equal(parliament.owner, "Parliament's");
    assert_string_equal(royalists.owner, "the Royalist");
    assert_true(royalists.plural && !parliament.plural);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_verb_agrees_with_the_head_of_a_name), cmocka_unit_test(some_names_take_no_article),
        cmocka_unit_test(titles_and_descriptions_take_one), cmocka_unit_test(a_side_is_a_people_or_a_body)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
