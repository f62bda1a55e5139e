#include "wargame/tabletop.h"

static const FeatureKind *kind_of(const Settings *settings, const Feature *feature)
{
    return items_at(items_in(settings, kit_of(settings)->grounds), feature->ground);
}

bool tabletop_prepare(Settings *settings, const BattleKit *kit, Arena *arena, Error *error)
{
    Tabletop *table = (Tabletop *)settings;
    if (!armies_enlist(settings, kit, arena, error))
        return false;
    EACH (Feature, feature, table->terrain) {
        if (tabletop_beyond(table, point_offset(feature->at)) > 0)
            return fail_at(error, &feature->at, "%s is off the table, which is %s by %s.", feature->name.text,
                           inches(table->width).text, inches(table->depth).text);
        feature->area = (Area){feature->at, feature->width, feature->depth, kind_of(settings, feature)->shape};
    }
    return true;
}

/* In widening rings, each begun from the box's rear. */
bool tabletop_find_room(const Settings *settings, const State *state, const Unit *unit, HasRoom *has_room, Box *box,
                        int limit)
{
    const Tabletop *table = (const Tabletop *)settings;
    for (int distance = 0; distance <= limit; distance += greater(INCH / 2, distance / 4)) {
        for (int turn = 0; turn < (distance ? 12 : 1); turn++) {
            Box tried = *box;
            tried.centre =
                offset_step(box->centre, box->facing + 180 + (turn + 1) / 2 * (turn % 2 ? 30 : -30), distance);
            Offset push = box_overhang(tried, table->width, table->depth);
            tried.centre = (Offset){tried.centre.x + push.x, tried.centre.y + push.y};
            if (has_room(settings, state, unit, tried, NULL)) {
                *box = tried;
                return true;
            }
        }
    }
    return false;
}

void tabletop_show(const Settings *settings, Scene *scene)
{
    const Tabletop *table = (const Tabletop *)settings;
    scene->board = BOARD_TABLE;
    scene->table_width = table->width;
    scene->table_depth = table->depth;
    EACH (const Feature, feature, table->terrain)
        vector_add(scene->arena, &scene->areas,
                   (SceneArea){feature->name.text, kind_of(settings, feature)->look, feature->area,
                               .kind = kind_of(settings, feature)->name.text});
}

static void add_if_doubtful(const Settings *settings, const State *state, const TableOrders *orders, Order order,
                            Scene *scene)
{
    SceneOrder offer = {order};
    offer.order.rough = true;
    if (!orders->check(settings, state, offer.order, NULL) || orders->check(settings, state, order, NULL))
        return;
    offer.hint = orders->hint(settings, state, &offer, scene->arena);
    vector_add(scene->arena, &scene->extras, offer);
}

void tabletop_explain(const Settings *settings, const State *state, const TableOrders *orders, Scene *scene)
{
    for (int i = 0; i < scene->orders.count; i++) {
        SceneOrder *offer = &scene->orders.at[i];
        if (offer->order.verb != orders->concede)
            offer->hint = orders->hint(settings, state, offer, scene->arena);
        offer->shortcut = arena_format(scene->arena, "%d", i + 1);
    }
    EACH (const ScenePiece, piece, scene->pieces)
        for (int verb = orders->first_attack; scene->orders.count > 0 && piece->active && verb <= orders->last_attack;
             verb++)
            EACH (const ScenePiece, target, scene->pieces)
                add_if_doubtful(settings, state, orders,
                                (Order){verb, {roster_id_of_piece(piece->number), roster_id_of_piece(target->number)}},
                                scene);
    concession_offer(scene, orders->concede);
}
