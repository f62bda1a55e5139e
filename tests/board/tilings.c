/* Distance, arcs, sight and routes on each tiling, against plain ways of finding them. */
#include "base/random.h"
#include "board/tiling.h"
#include "support/test.h"
#include "wargame/route.h"

#include <math.h>

typedef struct {
    double east, south;
} Centre;

/* Neighbours across a side are 1 apart. */
static Centre centre_at(Tiling tiling, int column, int row)
{
    return tiling == TILING_HEXES ? (Centre){column * sqrt(3) / 2, row + (column & 1) / 2.0} : (Centre){column, row};
}

static Centre centre_of(Tiling tiling, Cell cell)
{
    return centre_at(tiling, cell_column(cell), cell_row(cell));
}

static double apart(Centre a, Centre b)
{
    return hypot(a.east - b.east, a.south - b.south);
}

#define EACH_CELL(cell, map) for (Cell cell = 0; (cell) != NO_CELL; (cell) = grid_next(map, cell))

static SquareSet scattered(const Grid *map, Random *random, int one_in)
{
    SquareSet set = {{0}};
    EACH_CELL (cell, map)
        if (random_below(random, one_in) == 0)
            square_set_add(&set, cell);
    return set;
}

/* Lowers prices across every side until none can be lowered. */
static void plain_costs(const Grid *map, const Obstacles *obstacles, const SquareSet *crowded, Cell goal,
                        int16_t *costs)
{
    EACH_CELL (cell, map)
        costs[cell] = cell == goal ? 0 : SQUARE_UNREACHABLE;
    for (bool lowered = true; lowered;) {
        lowered = false;
        EACH_CELL (to, map) {
            int cost = costs[to] + ROUTE_STEP + square_set_has(&obstacles->stops, to) + square_set_has(crowded, to);
            for (int way = 0; costs[to] != SQUARE_UNREACHABLE && way < tiling_ways(obstacles->tiling); way++) {
                Cell from = tiling_step(obstacles->tiling, map, to, way);
                if (from == NO_CELL || square_set_has(&obstacles->impassable, from) || costs[from] <= cost)
                    continue;
                costs[from] = (int16_t)cost;
                lowered = true;
            }
        }
    }
}

TEST(a_step_goes_to_each_cell_that_touches_and_a_distance_is_the_fewest_steps)
{
    Grid map = {7, 6};
    int16_t costs[GRID_CELLS];
    for (Tiling tiling = TILING_SQUARES; tiling <= TILING_HEXES; tiling++) {
        EACH_CELL (from, &map) {
            plain_costs(&map, &(Obstacles){.tiling = tiling}, &(SquareSet){{0}}, from, costs);
            EACH_CELL (to, &map) {
                double gap = apart(centre_of(tiling, from), centre_of(tiling, to));
                assert_int_equal(costs[to] <= ROUTE_STEP, gap < (tiling == TILING_DIAGONALS ? 1.5 : 1.1));
                assert_int_equal(ROUTE_STEP * tiling_distance(tiling, from, to), costs[to]);
            }
        }
    }
}

/* From 0 to 180 degrees. */
static double angle_off(Tiling tiling, Cell from, int facing, Cell to)
{
    Centre a = centre_of(tiling, from), b = centre_of(tiling, to);
    double bearing = atan2(b.east - a.east, a.south - b.south) * 180 / M_PI;
    return fabs(remainder(bearing - 360.0 * facing / tiling_facings(tiling), 360));
}

TEST(an_arc_is_a_quarter_on_squares_and_a_third_on_hexes_and_a_unit_faces_the_nearest_way)
{
    const double hair = 1e-6;
    Grid map = {7, 6};
    for (Tiling tiling = TILING_SQUARES; tiling <= TILING_HEXES; tiling++) {
        EACH_CELL (from, &map) {
            EACH_CELL (to, &map) {
                for (int facing = 0; from != to && facing < tiling_facings(tiling); facing++) {
                    double off = angle_off(tiling, from, facing, to), half = 180.0 / tiling_facings(tiling) + hair;
                    int turned = tiling_facing_towards(tiling, from, to, facing);
                    assert_int_equal(tiling_in_arc(tiling, from, facing, to),
                                     off < (tiling == TILING_HEXES ? 60 : 45) + hair);
                    assert_true(angle_off(tiling, from, turned, to) < half);
                    assert_int_equal(turned == facing, off < half);
                }
            }
        }
    }
}

/* NO_CELL if that is above the map. */
static Cell nearest_hex(Centre point)
{
    int column = (int)floor(point.east * 2 / sqrt(3)), best[2] = {0, 0};
    double least = INFINITY;
    for (int i = greater(column, 0); i <= column + 1; i++) {
        int row = (int)lround(point.south - (i & 1) / 2.0);
        double gap = apart(point, centre_at(TILING_HEXES, i, row));
        if (gap < least) {
            least = gap;
            best[0] = i;
            best[1] = row;
        }
    }
    return best[1] < 0 ? NO_CELL : cell_at(best[0], best[1]);
}

/* The line is looked at once for each hex of its length, a little to its left and to its right. */
static bool plainly_sees(const SquareSet *blockers, Cell from, Cell to)
{
    Centre a = centre_of(TILING_HEXES, from), b = centre_of(TILING_HEXES, to);
    double east = b.east - a.east, south = b.south - a.south;
    for (int i = 1, length = tiling_distance(TILING_HEXES, from, to); i < length; i++) {
        int blocked = 0;
        for (int side = -1; side <= 1; side += 2) {
            Cell hex = nearest_hex((Centre){a.east + east * i / length + side * south * 1e-5,
                                            a.south + south * i / length - side * east * 1e-5});
            blocked += hex != NO_CELL && square_set_has(blockers, hex);
        }
        if (blocked == 2)
            return false;
    }
    return true;
}

TEST(sight_on_hexes_is_blocked_by_a_hex_on_the_line_or_by_both_beside_it)
{
    Grid map = {9, 7};
    Random random = {1};
    for (int one_in = 2; one_in < 8; one_in++) {
        SquareSet blockers = scattered(&map, &random, one_in);
        EACH_CELL (from, &map)
            EACH_CELL (to, &map)
                check(tiling_sees(TILING_HEXES, &blockers, from, to) == plainly_sees(&blockers, from, to),
                      "Sight from %04d to %04d is wrong.", cell_number(from), cell_number(to));
    }
}

TEST(where_diagonals_count_a_unit_sees_its_neighbour_between_two_blockers)
{
    SquareSet blockers = {{0}};
    square_set_add(&blockers, cell_at(0, 1));
    square_set_add(&blockers, cell_at(1, 0));
    assert_true(tiling_sees(TILING_DIAGONALS, &blockers, cell_at(0, 0), cell_at(1, 1)));
    assert_false(tiling_sees(TILING_DIAGONALS, &blockers, cell_at(0, 0), cell_at(0, 2)));
}

TEST(routes_cost_the_same_as_cell_by_cell_on_each_tiling_and_size_of_map)
{
    static const int sizes[][2] = {{1, 1},  {17, 7}, {18, 8}, {9, 9},  {9, 16},
                                   {5, 17}, {6, 32}, {5, 33}, {4, 64}, {64, 3}};
    Random random = {1};
    for (int i = 0; i < 3 * COUNT_OF(sizes); i++) {
        Grid map = {sizes[i / 3][0], sizes[i / 3][1]};
        Obstacles obstacles = {.tiling = i % 3};
        obstacles.stops = scattered(&map, &random, 4);
        obstacles.impassable = scattered(&map, &random, 6);
        SquareSet crowded = scattered(&map, &random, 4);
        Cell goal = cell_at(map.columns / 2, map.rows / 2);
        int16_t quick[GRID_CELLS], plain[GRID_CELLS];
        route_costs(&map, &obstacles, &crowded, &goal, 1, quick);
        plain_costs(&map, &obstacles, &crowded, goal, plain);
        EACH_CELL (cell, &map)
            assert_int_equal(quick[cell], plain[cell]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_goes_to_each_cell_that_touches_and_a_distance_is_the_fewest_steps),
        cmocka_unit_test(an_arc_is_a_quarter_on_squares_and_a_third_on_hexes_and_a_unit_faces_the_nearest_way),
        cmocka_unit_test(sight_on_hexes_is_blocked_by_a_hex_on_the_line_or_by_both_beside_it),
        cmocka_unit_test(where_diagonals_count_a_unit_sees_its_neighbour_between_two_blockers),
        cmocka_unit_test(routes_cost_the_same_as_cell_by_cell_on_each_tiling_and_size_of_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
