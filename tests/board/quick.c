/* Each quick way of working something out gives just what the plain way does. */
#include "base/random.h"
#include "board/shape.h"
#include "support/test.h"
#include "wargame/route.h"

#include <math.h>

TEST(the_table_of_sines_is_right)
{
    for (int degrees = -720; degrees <= 720; degrees++) {
        assert_int_equal(bearing_direction(degrees).sine, lround(TRIG_ONE * sin(degrees * M_PI / 180)));
        assert_int_equal(bearing_direction(degrees).cosine, lround(TRIG_ONE * cos(degrees * M_PI / 180)));
    }
}

TEST(a_root_is_the_nearest_whole_number)
{
    for (int64_t root = 1; root < INT32_MAX; root += 1 + root / 500) {
        assert_int_equal(square_root(root * root - root + 1), root);
        assert_int_equal(square_root(root * root + root), root);
    }
}

static Offset anywhere(Random *random, int size)
{
    int x = random_below(random, size);
    return (Offset){x, random_below(random, size)};
}

TEST(a_bearing_is_the_first_whose_next_half_degree_is_not_short)
{
    Random random = {1};
    for (int i = 0; i < 50000; i++) {
        Offset way = anywhere(&random, i % 2 ? 2 * TABLE_MOST : 100);
        int angle = 0;
        while (angle < 90 && way.x * (bearing_direction(angle).cosine + bearing_direction(angle + 1).cosine) >
                                 way.y * (bearing_direction(angle).sine + bearing_direction(angle + 1).sine))
            angle++;
        assert_int_equal(offset_bearing((Offset){0, way.y}, (Offset){way.x, 0}), angle);
    }
}

TEST(an_area_contains_what_is_within_its_edge)
{
    Random random = {1};
    for (int i = 0; i < 50000; i++) {
        Offset size = anywhere(&random, 150), point = anywhere(&random, 200);
        Area area = {point_at(100, 100), INCH + size.x, INCH + size.y, i % 2 ? AREA_OVAL : AREA_BLOCK};
        assert_int_equal(area_contains(&area, point), area_reach(&area, point) <= AREA_EDGE);
    }
}

typedef struct {
    Obstacles obstacles;
    SquareSet crowded;
} Going;

static int step_cost(const void *context, Square from, Square to)
{
    const Going *going = context;
    if (square_set_has(&going->obstacles.impassable, from))
        return 0;
    return ROUTE_STEP + square_set_has(&going->obstacles.stops, to) + square_set_has(&going->crowded, to);
}

TEST(routes_cost_the_same_as_square_by_square_on_any_size_of_map)
{
    static const int sizes[] = {1, 7, 8, 9, 16, 17, 32, 33, 64};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
        Grid map = {sizes[i / COUNT_OF(sizes)], sizes[i % COUNT_OF(sizes)]};
        Going going = {0};
        SquareSet *sets[] = {&going.obstacles.stops, &going.obstacles.impassable, &going.crowded};
        for (Square square = 0; square != NO_CELL; square = grid_next(&map, square))
            for (int set = 0; set < COUNT_OF(sets); set++)
                if (random_below(&random, 4) == 0)
                    square_set_add(sets[set], square);
        Square goals[] = {cell_at(map.columns / 2, map.rows / 2), 0};
        int16_t quick[GRID_CELLS], plain[2][GRID_CELLS];
        int count = goals[0] == goals[1] ? 1 : 2;
        route_costs(&map, &going.obstacles, &going.crowded, goals, count, quick);
        square_costs_to(&map, goals[0], step_cost, &going, plain[0]);
        square_costs_to(&map, goals[1], step_cost, &going, plain[1]);
        for (Square square = 0; square != NO_CELL; square = grid_next(&map, square))
            assert_int_equal(quick[square], lesser(plain[0][square], plain[1][square]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_sines_is_right),
        cmocka_unit_test(a_root_is_the_nearest_whole_number),
        cmocka_unit_test(a_bearing_is_the_first_whose_next_half_degree_is_not_short),
        cmocka_unit_test(an_area_contains_what_is_within_its_edge),
        cmocka_unit_test(routes_cost_the_same_as_square_by_square_on_any_size_of_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
