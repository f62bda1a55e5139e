#include "base/random.h"
#include "board/shape.h"
#include "support/test.h"

#include <math.h>

static const Box line = {{200, 200}, 0, 80, 10};

static Offset anywhere(Random *random)
{
    int x = random_below(random, 400);
    return (Offset){x, random_below(random, 400)};
}

static Box any_box(Random *random)
{
    Box box = {.centre = anywhere(random)};
    box.facing = random_below(random, 360);
    box.width = 10 + random_below(random, 90);
    box.depth = 10 + random_below(random, 40);
    return box;
}

TEST(distances_and_bearings_agree_with_trigonometry)
{
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Offset from = anywhere(&random), to = anywhere(&random);
        assert_int_equal(offset_distance(from, to), lround(hypot(to.x - from.x, to.y - from.y)));
        double exact = atan2(to.x - from.x, from.y - to.y) * 180 / M_PI;
        assert_true(fabs(remainder(offset_bearing(from, to) - exact, 360)) < 0.51);
        assert_in_range(offset_distance(from, offset_step(from, i, 80)), 78, 80);
    }
    assert_int_equal(bearing_turn(350, 10), 20);
    assert_int_equal(bearing_turn(10, 350), -20);
}

TEST(points_and_bearings_are_read_as_people_write_them)
{
    static const char *const forms[] = {"24,12.5", "24, 12.5", "24 12.5", "24x12.5", "24\", 12.5\"", "24.0/12.50"};
    Point point;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        check(point_read(forms[i], &point), "%s is refused.", forms[i]);
        assert_int_equal(point, point_at(240, 125));
    }
    assert_false(point_read("24", &point) || point_read("24,201", &point) || point_read("-1,3", &point));
    int bearing;
    assert_true(bearing_read("south west", &bearing) && bearing == 225);
    assert_true(bearing_read("360", &bearing) && bearing == 0);
    assert_false(bearing_read("361", &bearing) || bearing_read("up", &bearing));
}

TEST(the_gap_is_between_the_nearest_points)
{
    assert_int_equal(box_gap(line, (Box){{200, 130}, 180, 80, 10}), 60);
    assert_int_equal(box_gap(line, (Box){{310, 150}, 0, 80, 10}), 50);
    assert_int_equal(box_gap(line, (Box){{200, 100}, 90, 80, 10}), 55);
    assert_int_equal(box_gap(line, (Box){{200, 200}, 90, 80, 10}), 0);
    assert_false(box_overlaps(line, (Box){{280, 200}, 0, 80, 10}));
    assert_true(box_overlaps(line, (Box){{279, 200}, 0, 80, 10}));
}

TEST(a_sweep_stops_where_the_boxes_first_overlap)
{
    Random random = {2};
    int met = 0;
    for (int i = 0; i < 5000; i++) {
        Box moving = any_box(&random), other = any_box(&random);
        Offset from = moving.centre, to = anywhere(&random);
        int way = box_sweep(moving, to, other), gap = box_gap(moving, other);
        assert_int_equal(gap, box_gap(other, moving));
        assert_true(box_within(moving, other, gap) && (gap == 0 || !box_within(moving, other, gap - 1)));
        int end = way == NEVER ? WHOLE_WAY : way;
        for (int part = 0; end > 0 && part <= 16; part++) {
            int at = end * part / 16;
            moving.centre =
                (Offset){from.x + (to.x - from.x) * at / WHOLE_WAY, from.y + (to.y - from.y) * at / WHOLE_WAY};
            assert_false(box_overlaps((Box){moving.centre, moving.facing, moving.width - 4, moving.depth - 4}, other));
        }
        assert_true(way == NEVER || box_gap(moving, other) <= 2);
        met += way > 0;
    }
    assert_true(met > 500);
}

TEST(an_arc_opens_from_the_front_corners)
{
    assert_int_equal(box_angle_to(line, (Box){{235, 100}}), 0);
    assert_int_equal(box_angle_to(line, (Box){{340, 95}}), 45);
    assert_int_equal(box_angle_to(line, (Box){{100, 195}}), 90);
    assert_int_equal(box_angle_to(line, (Box){{200, 300}}), 180);
    assert_int_equal(box_angle_to(line, (Box){{200, 180}, 0, 200, 10}), 0);
    assert_int_equal(box_angle_to((Box){{200, 200}, 90, 80, 10}, (Box){{300, 200}}), 0);
}

TEST(a_box_must_lie_wholly_on_the_table)
{
    Offset push = box_overhang((Box){{30, 478}, 0, 80, 10}, 720, 480);
    assert_int_equal(push.x, 10);
    assert_int_equal(push.y, -3);
    assert_int_equal(offset_squared(box_overhang((Box){{40, 475}, 0, 80, 10}, 720, 480)), 0);
}

TEST(an_oval_leaves_the_corners_of_its_block_clear)
{
    Area oval = {point_at(200, 200), 100, 60, AREA_OVAL}, block = {point_at(200, 200), 100, 60, AREA_BLOCK};
    assert_true(area_contains(&oval, (Offset){250, 200}) && area_contains(&block, (Offset){245, 225}));
    assert_false(area_contains(&oval, (Offset){245, 225}) || area_contains(&block, (Offset){251, 200}));
    assert_true(area_crossed(&block, (Offset){210, 260}, (Offset){280, 190}));
    assert_false(area_crossed(&oval, (Offset){210, 260}, (Offset){280, 190}));
    assert_true(area_crossed(&oval, (Offset){100, 220}, (Offset){300, 220}));
}

TEST(sight_is_symmetric)
{
    Random random = {3};
    for (int i = 0; i < 50000; i++) {
        Box box = any_box(&random);
        Area area = {point_near(box.centre), box.width, box.depth, i % 2};
        Offset a = anywhere(&random), b = anywhere(&random);
        assert_int_equal(box_crossed(box, a, b), box_crossed(box, b, a));
        assert_int_equal(area_crossed(&area, a, b), area_crossed(&area, b, a));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_bearings_agree_with_trigonometry),
        cmocka_unit_test(points_and_bearings_are_read_as_people_write_them),
        cmocka_unit_test(the_gap_is_between_the_nearest_points),
        cmocka_unit_test(a_sweep_stops_where_the_boxes_first_overlap),
        cmocka_unit_test(an_arc_opens_from_the_front_corners),
        cmocka_unit_test(a_box_must_lie_wholly_on_the_table),
        cmocka_unit_test(an_oval_leaves_the_corners_of_its_block_clear),
        cmocka_unit_test(sight_is_symmetric),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
