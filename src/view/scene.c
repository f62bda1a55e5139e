#include "view/scene.h"

#include "draw/svg/theme.h"
#include "store/rows.h"

#include <string.h>

static json_t *pair(Vec at)
{
    return json_pack("[f, f]", round(at.x * 10) / 10, round(at.y * 10) / 10);
}

/* A saved event may have been imported, so its spot is not trusted to be on the board. */
json_t *scene_spot_json(const Scene *scene, json_int_t spot)
{
    json_int_t last = scene->board == BOARD_TABLE ? point_at(TABLE_MOST, TABLE_MOST) : GRID_CELLS - 1;
    return scene->board != BOARD_NONE && spot > 0 && spot <= last + 1 ? pair(svg_spot(scene, (Spot)spot)) : NULL;
}

static json_t *rows_json(const PanelRow *rows, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_pack("[s, s]", rows[i].label, rows[i].value));
    return list;
}

static double in_inches(int length)
{
    return (double)length / INCH;
}

static json_t *piece_json(const Scene *scene, const ScenePiece *piece)
{
    json_t *json =
        json_pack("{s:i, s:i, s:s, s:s, s:s*, s:o*, s:b, s:i, s:i, s:o}", "number", piece->number, "side", piece->side,
                  "label", piece->label, "name", piece->name, "path", piece->path, "at",
                  scene_spot_json(scene, piece->spot), "active", piece->active, "strength", piece->strength,
                  "full_strength", piece->full_strength, "details", rows_json(piece->details.at, piece->details.count));
    if (piece->veil == VEIL_HIDDEN)
        json_object_set_new(json, "hidden", json_true());
    if (piece->formation != RANKS_NONE)
        json_object_set_new(json, "facing", json_integer(piece->facing));
    if (scene->board == BOARD_TABLE)
        json_object_update_new(json, json_pack("{s:i, s:f, s:f, s:f, s:i, s:f, s:s*, s:s*}", "facing", piece->facing,
                                               "width", in_inches(piece->width), "depth", in_inches(piece->depth),
                                               "range", in_inches(piece->range), "arc", piece->arc, "reach",
                                               in_inches(piece->reach), "move", piece->move, "turn", piece->turn));
    return json;
}

/* The order as a button would put it. It leaves out the piece whose order it is, and the place and bearing that the
 * board shows.
 */
static const char *caption(const Scenario *scenario, const Scene *scene, const SceneOrder *offer)
{
    const Verb *verb = &scenario->rules->verbs[offer->order.verb];
    const ScenePiece *piece = scene_piece_numbered(scene, offer->piece);
    Text text = text_new(scene->arena), value = text_new(scene->arena);
    text_add(&text, order_verb_called(scenario->rules->verbs, scenario->settings, offer->order));
    for (int i = 0; i < MOST_ARGUMENTS && verb->arguments[i].field.name; i++) {
        const Argument *argument = &verb->arguments[i];
        if (argument->field.type == FIELD_POINT || (offer->places && argument->field.type == FIELD_BEARING) ||
            (argument->optional && offer->order.arguments[i] == FIELD_WORD))
            continue;
        text_cut(&value, 0);
        field_write(&argument->field, scenario->settings, offer->order.arguments[i], &value);
        if (!piece || strcmp(value.data, piece->label) != 0)
            text_format(&text, " %s%s%s", argument->lead ? argument->lead : "", argument->lead ? " " : "", value.data);
    }
    return text.data;
}

json_t *scene_order_json(const Scenario *scenario, const Scene *scene, const SceneOrder *offer)
{
    json_t *json =
        json_pack("{s:s, s:s, s:s, s:i, s:o*, s:s*, s:s*}", "order",
                  order_text(scene->arena, scenario->rules->verbs, scenario->settings, offer->order), "caption",
                  offer->title ? offer->title : caption(scenario, scene, offer), "hint", offer->hint, "piece",
                  offer->piece, "at", scene_spot_json(scene, offer->spot), "group", offer->group, "fold", offer->fold);
    if (offer->places)
        json_object_set_new(json, "facing", json_integer(offer->facing));
    if (offer->order.rough)
        json_object_set_new(json, "rough", json_true());
    if (scenario->rules->verbs[offer->order.verb].foggy)
        json_object_set_new(json, "aside", json_true());
    if (offer->timely)
        json_object_set_new(json, "timely", json_true());
    if (offer->chosen)
        json_object_set_new(json, "chosen", json_true());
    return json;
}

static json_t *orders_json(const Scenario *scenario, const Scene *scene, const SceneOrder *orders, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, scene_order_json(scenario, scene, &orders[i]));
    return list;
}

/* Who went where, and who struck at whom. */
static json_t *traces_json(const Scene *scene, json_t *events)
{
    json_t *traces = json_array();
    EACH_ROW (event, events) {
        json_int_t from = whole_in(event, "from"), to = whole_in(event, "place");
        json_t *trace = from == to
                            ? NULL
                            : json_pack("{s:o, s:o, s:b}", "from", scene_spot_json(scene, from), "to",
                                        scene_spot_json(scene, to), "strike", json_object_get(event, "target") != NULL);
        if (trace)
            json_array_append_new(traces, trace);
    }
    json_decref(events);
    return traces;
}

/* So that a page can show a piece's tag as the board does. */
static json_t *colours_json(const Scene *scene)
{
    json_t *colours = json_array();
    for (int side = 0; side < SIDES; side++) {
        const Livery *livery = &theme_of(scene->style)->sides[side];
        json_array_append_new(colours, json_pack("{s:s, s:s, s:s}", "fill", livery->fill, "edge", livery->edge,
                                                 "emblem", livery->emblem));
    }
    return colours;
}

/* On a map of places, everywhere that a piece can be. */
static json_t *stops_json(const Scene *scene)
{
    json_t *stops = scene->network ? json_array() : NULL;
    EACH (const SceneSite, site, scene->sites)
        if (stops && site->kind != SITE_BATTLEFIELD)
            json_array_append_new(stops, scene_spot_json(scene, site->spot));
    return stops;
}

static json_t *ground_json(const Scene *scene, const SvgBoard *board)
{
    json_t *ground =
        json_pack("{s:s, s:s, s:o}", "svg", board->ground, "view_box", board->view_box, "colours", colours_json(scene));
    if (scene->board == BOARD_TABLE)
        json_object_set_new(ground, "inch", json_integer(SVG_UNITS_PER_INCH));
    if (!scene->grid)
        return ground;
    json_t *cells = json_object(), *outline = json_array();
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell))
        json_object_set_new(cells, arena_format(scene->arena, "%04d", cell_number(cell)),
                            scene_spot_json(scene, spot_of(cell)));
    Vec corners[SVG_MOST_CORNERS];
    for (int i = 0, count = svg_cell_outline(scene, 0, corners); i < count; i++)
        json_array_append_new(outline, pair(vec_between(svg_spot(scene, spot_of(0)), corners[i])));
    json_object_update_new(
        ground, json_pack("{s:o, s:o, s:o*}", "cells", cells, "outline", outline, "stops", stops_json(scene)));
    return ground;
}

json_t *scene_json(const Scenario *scenario, const Scene *scene, json_t *events, Grounds grounds)
{
    SvgBoard board = svg_board_on(grounds.kept, scene->arena, scene);
    const char *key = grounds.kept->key, *known = grounds.known;
    json_t *pieces = json_array(), *panels = json_array();
    EACH (const ScenePiece, piece, scene->pieces)
        json_array_append_new(pieces, piece_json(scene, piece));
    EACH (const Panel, panel, scene->panels) {
        json_array_append_new(panels, json_pack("{s:s, s:o}", "title", panel->title, "rows",
                                                rows_json(panel->rows.at, panel->rows.count)));
    }
    return json_pack("{s:s, s:s, s:s, s:s, s:o*, s:s, s:o, s:o, s:o, s:o, s:o, s:o*}", "status", scene->status,
                     "prompt", scene->prompt, "board", board_names[scene->board], "ground_key", key, "ground",
                     known && strcmp(known, key) == 0 ? NULL : ground_json(scene, &board), "layer", board.layer,
                     "pieces", pieces, "panels", panels, "traces", traces_json(scene, events), "orders",
                     orders_json(scenario, scene, scene->orders.at, scene->orders.count), "extras",
                     orders_json(scenario, scene, scene->extras.at, scene->extras.count), "backdrop",
                     scene->backdrop ? json_pack("{s:s, s:s}", "picture", scene->backdrop, "lines", board.lines)
                                     : NULL);
}
