#include "wargame/tabletop.h"

bool tabletop_lay_out(Feature *feature, AreaShape shape, int table_width, int table_depth, Error *error)
{
    if (tabletop_beyond(point_offset(feature->at), table_width, table_depth) > 0)
        return fail_at(error, &feature->at, "%s is off the table, which is %s by %s.", feature->name.text,
                       inches(table_width).text, inches(table_depth).text);
    feature->area = (Area){feature->at, feature->width, feature->depth, (int8_t)shape};
    return true;
}

/* In widening rings, each begun from the box's rear. */
bool tabletop_find_room(Box *box, int limit, int table_width, int table_depth, HasRoom *has_room, const void *context)
{
    for (int distance = 0; distance <= limit; distance += greater(INCH / 2, distance / 4)) {
        for (int turn = 0; turn < (distance ? 12 : 1); turn++) {
            Box tried = *box;
            tried.centre =
                offset_step(box->centre, box->facing + 180 + (turn + 1) / 2 * (turn % 2 ? 30 : -30), distance);
            Offset push = box_overhang(tried, table_width, table_depth);
            tried.centre = (Offset){tried.centre.x + push.x, tried.centre.y + push.y};
            if (has_room(context, tried)) {
                *box = tried;
                return true;
            }
        }
    }
    return false;
}
