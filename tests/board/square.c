#include "board/square.h"
#include "base/random.h"
#include "support/test.h"

static const Grid grid = {12, 8};

TEST(a_square_blocks_sight_through_it_and_not_into_it)
{
    SquareSet blockers = {{0}};
    square_set_add(&blockers, cell_at(2, 2));
    assert_true(square_sees(&blockers, cell_at(0, 2), cell_at(2, 2)));
    assert_int_equal(square_blocking(&blockers, cell_at(0, 2), cell_at(3, 2)), cell_at(2, 2));
    assert_false(square_sees(&blockers, cell_at(2, 4), cell_at(2, 1)));
    assert_false(square_sees(&blockers, cell_at(1, 1), cell_at(3, 3)));
    assert_false(square_sees(&blockers, cell_at(1, 2), cell_at(3, 1)));
    assert_true(square_sees(&blockers, cell_at(0, 1), cell_at(4, 1)));
}

TEST(a_corner_blocks_only_between_two_blockers)
{
    SquareSet blockers = {{0}};
    square_set_add(&blockers, cell_at(1, 0));
    assert_true(square_sees(&blockers, cell_at(0, 0), cell_at(1, 1)));
    square_set_add(&blockers, cell_at(0, 1));
    assert_false(square_sees(&blockers, cell_at(0, 0), cell_at(1, 1)));
}

TEST(sight_is_symmetric)
{
    Random random = {1};
    for (int map = 0; map < 40; map++) {
        SquareSet blockers = {{0}};
        for (Square square = 0; square != NO_CELL; square = grid_next(&grid, square))
            if (random_below(&random, 5) == 0)
                square_set_add(&blockers, square);
        for (Square a = 0; a != NO_CELL; a = grid_next(&grid, a))
            for (Square b = a; b != NO_CELL; b = grid_next(&grid, b))
                assert_int_equal(square_sees(&blockers, a, b), square_sees(&blockers, b, a));
    }
}

/* A river down column 5, with a ford in the top row that costs 3, and a lake in the last corner. */
static int across_a_river(const void *context, Square from, Square to)
{
    (void)context;
    if (from == cell_at(11, 7))
        return 0;
    return cell_column(to) != 5 ? 1 : cell_row(to) == 0 ? 3 : 0;
}

TEST(the_cheapest_way_goes_round_by_the_ford)
{
    int16_t costs[GRID_CELLS];
    square_costs_to(&grid, cell_at(6, 7), across_a_river, NULL, costs);
    assert_int_equal(costs[cell_at(4, 7)], 7 + 3 + 1 + 7);
    assert_int_equal(costs[cell_at(9, 5)], 5);
    assert_int_equal(costs[cell_at(11, 7)], SQUARE_UNREACHABLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_blocks_sight_through_it_and_not_into_it),
        cmocka_unit_test(a_corner_blocks_only_between_two_blockers),
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(the_cheapest_way_goes_round_by_the_ford),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
