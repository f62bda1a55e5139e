/* What a player is told in words of a battle on hexes or squares. */
#include "draw/scene_text.h"
#include "support/battlefield.h"
#include "support/test.h"
#include "view/chores.h"
#include "view/ground.h"
#include "view/whereabouts.h"

static const char *board_text(const Scene *scene)
{
    Page page = page_new(scene->arena, 80, false);
    scene_as_text(&page, scene, true);
    return page.text.data;
}

TEST(the_terminal_shows_the_ground_strength_and_facing_on_hexes)
{
    Arena arena = {0};
    Scene scene = sample_battle(&arena, BOARD_HEXES);
    const char *text = board_text(&scene);
    assert_contains(text, "/R1:4 \\");
    assert_contains(text, "\\XX-NE/");
    assert_contains(text, "\\_d!SE/");
    assert_contains(text, "%% woods");
    assert_contains(text, "HH stone bridge");
    assert_contains(text, "d disordered");
    assert_contains(text, "shield, at 0902, strength 3 of 4, disordered");
    assert_contains(text, "musket, off the table");
    assert_null(strstr(text, "larger than the window"));
    arena_free(&arena);
}

TEST(a_river_between_hexes_is_shown_with_its_crossings)
{
    Arena arena = {0};
    Scene scene = sample_battle(&arena, BOARD_HEXES);
    Cell hex = cell_at(0, 3);
    const Edge edges[] = {edge_between(hex, cell_at(1, 2)), edge_between(hex, cell_at(1, 3)),
                          edge_between(hex, cell_at(0, 4))};
    vector_add(&arena, &scene.rivers, (SceneRiver){"Lethe", edges, COUNT_OF(edges)});
    vector_add(&arena, &scene.crossings, (SceneCrossing){edges[1]});
    assert_contains(board_text(&scene), "04/     S");
    assert_contains(board_text(&scene), "\\SSSSS=");
    arena_free(&arena);
}

TEST(markers_of_the_players_naming_have_letters_of_their_own)
{
    Arena arena = {0};
    Scene scene = sample_battle(&arena, BOARD_SQUARES);
    scene.marker_called[MARKER_UNLOADED] = "dazed";
    scene.marker_called[MARKER_PINNED] = "suppressed";
    scene.pieces.at[0].markers = 1U << MARKER_UNLOADED | 1U << MARKER_PINNED;
    const char *text = board_text(&scene);
    assert_contains(text, "d dazed");
    assert_contains(text, "D disordered");
    assert_contains(text, "p suppressed");
    arena_free(&arena);
}

TEST(hexes_are_set_out_with_their_rivers_roads_and_works)
{
    Arena arena = {0};
    Scene scene = sample_battle(&arena, BOARD_HEXES);
    Sheet sheet = {&arena};
    ground_write(&sheet, &scene);
    Page page = page_new(&arena, 400, false);
    page_sheet(&page, &sheet);
    const char *text = page.text.data;
    assert_contains(text, "Lay out 13 hexes from west to east, by 9 from north to south.");
    assert_contains(text, "River: from 0701 on the north edge it runs through 0702, 0703, 0704, 0705, 0706, 0707, "
                          "0807, 0808 and 0809, and off the south edge.");
    assert_contains(text, "Road: from 0105 on the west edge it runs through 0205, 0305, 0405, 0505, 0605, 0705, 0805,");
    assert_contains(text, "Put stakes along the north-east side of 0302.");
    assert_contains(text, "Put earthworks along the north-west side of 0906.");
    assert_null(strstr(text, "quares"));
    arena_free(&arena);
}

TEST(chores_tell_of_a_hexs_sides_and_of_markers_by_the_players_names)
{
    Arena arena = {0};
    Scene before = sample_battle(&arena, BOARD_HEXES), after = sample_battle(&arena, BOARD_HEXES);
    assert_string_equal(whereabouts_piece(&arena, &before, &before.pieces.at[0]), "in 0302, facing north-east");
    after.pieces.at[0].facing = 240;
    after.pieces.at[0].markers = 1U << MARKER_SHAKEN;
    after.pieces.at[1].markers = 0;
    Chores chores = chores_between(&(Guide){0}, &before, &after, &(Journeys){0});
    assert_int_equal(chores.count, 3);
    assert_string_equal(chores.at[0].detail, "It is now facing south-west.");
    assert_string_equal(chores.at[1].text, "Spear is disordered");
    assert_string_equal(chores.at[2].text, "Shield is no longer disordered");
    arena_free(&arena);
}

TEST(a_diagonal_step_counts_as_one_where_the_scene_says_so)
{
    Scene scene = {.board = BOARD_SQUARES};
    Spot from = spot_of(cell_at(1, 5)), to = spot_of(cell_at(3, 2));
    assert_int_equal(scene_paces_between(&scene, from, to), 5);
    scene.diagonals = true;
    assert_int_equal(scene_paces_between(&scene, from, to), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_shows_the_ground_strength_and_facing_on_hexes),
        cmocka_unit_test(a_river_between_hexes_is_shown_with_its_crossings),
        cmocka_unit_test(markers_of_the_players_naming_have_letters_of_their_own),
        cmocka_unit_test(hexes_are_set_out_with_their_rivers_roads_and_works),
        cmocka_unit_test(chores_tell_of_a_hexs_sides_and_of_markers_by_the_players_names),
        cmocka_unit_test(a_diagonal_step_counts_as_one_where_the_scene_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
