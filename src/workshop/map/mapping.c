#include "workshop/map/mapping.h"

#include "scenario/fold.h"
#include "wargame/roster.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Settings *settings;
    const Part *root;
    const Roster *roster;
    Scene *scene;
    const MapTool *tool; /* in hand */
} Mapper;

static const Part *member(const Mapper *mapper, const Part *record, const Field *field)
{
    return field == record->field ? record : part_member(mapper->arena, record, field ? field->name : NULL);
}

static int number_in(const Mapper *mapper, const Part *record, const char *name)
{
    return part_number(part_member(mapper->arena, record, name), 0);
}

/* A symbol that stands for nothing is drawn as open ground. */
static void paint(const Mapper *mapper, const Part *grid)
{
    Look looks[UINT8_MAX + 1] = {0};
    Palette palette = mapping_palette(mapper->arena, mapper->tool, grid);
    EACH (const Sample, sample, palette) {
        const char *symbol = strchr(grid->field->symbols, sample->symbol);
        if (symbol)
            looks[symbol - grid->field->symbols] = sample->look;
    }
    const Grid *map = grid->value;
    if (map->columns > 0 && map->rows > 0)
        scene_set_grid(mapper->scene, mapper->scene->board, map, looks);
}

/* Rivers */

typedef VECTOR(Edge) Edges;

static Edges edges_in(const Mapper *mapper, const Part *list)
{
    const Scene *scene = mapper->scene;
    Parts items = part_items(mapper->arena, list);
    Edges edges = {0};
    for (int i = 0; i < items.count; i++) {
        Edge edge = part_number(items.at[i], 0);
        Cell a = edge_first(edge), b = edge_second(edge);
        if (grid_has(scene->grid, a) && grid_has(scene->grid, b) &&
            scene_paces_between(scene, spot_of(a), spot_of(b)) == 1)
            vector_add(mapper->arena, &edges, edge);
    }
    return edges;
}

static void add_river(const Mapper *mapper, const Part *river)
{
    Edges edges = edges_in(mapper, river->field->fields ? member(mapper, river, river->field->fields) : river);
    if (edges.count > 0)
        vector_add(mapper->arena, &mapper->scene->rivers, (SceneRiver){river->key, edges.at, edges.count});
}

static void add_crossings(const Mapper *mapper, const Part *river)
{
    Edges edges = edges_in(mapper, part_member(mapper->arena, river, mapper->tool->member));
    for (int i = 0; i < edges.count; i++)
        vector_add(mapper->arena, &mapper->scene->crossings, (SceneCrossing){edges.at[i], mapper->tool->ford});
}

/* Things */

/* 0 if it is not on the board. */
static Spot spot_for(const Mapper *mapper, const Part *thing)
{
    const Scene *scene = mapper->scene;
    int place = part_number(member(mapper, thing, thing_place(thing->field)), FIELD_WORD);
    if (place < 0)
        return 0;
    Offset at = point_offset(place);
    bool on =
        scene->grid ? grid_has(scene->grid, (Cell)place) : at.x <= scene->table_width && at.y <= scene->table_depth;
    return on ? spot_of(place) : 0;
}

/* The record that defines a thing's kind, or null. */
static const Part *kind_of(const Mapper *mapper, const Part *thing)
{
    if (!mapper->tool->kinds)
        return NULL;
    Parts kinds = part_find(mapper->arena, mapper->root, arena_format(mapper->arena, "%s.*", mapper->tool->kinds));
    int kind = part_number(member(mapper, thing, thing_kind(thing->field)), 0);
    return kind >= 0 && kind < kinds.count ? kinds.at[kind] : NULL;
}

static const char *name_of(const Mapper *mapper, const Part *thing)
{
    return thing->parent->field->type == FIELD_NAMED ? thing->key : mapper->tool->label;
}

/* A lone objective, such as a goal, takes the name of any place that it shares a cell with. */
static void add_site(const Mapper *mapper, const Part *thing, Spot spot)
{
    Scene *scene = mapper->scene;
    for (int i = 0; !part_is_item(thing) && i < scene->sites.count; i++) {
        if (scene->sites.at[i].spot == spot) {
            scene->sites.at[i].objective |= mapper->tool->objective;
            return;
        }
    }
    vector_add(mapper->arena, &scene->sites,
               (SceneSite){name_of(mapper, thing), mapper->tool->site, spot, mapper->tool->objective});
}

static void add_area(const Mapper *mapper, const Part *thing, Spot spot)
{
    const Part *kind = kind_of(mapper, thing);
    Area area = {spot_position(spot), (int16_t)number_in(mapper, thing, "width"),
                 (int16_t)number_in(mapper, thing, "depth"), (int8_t)number_in(mapper, kind, "shape")};
    if (area.width > 0 && area.depth > 0)
        vector_add(mapper->arena, &mapper->scene->areas,
                   (SceneArea){name_of(mapper, thing), number_in(mapper, kind, "look"), area});
}

static void add_piece(const Mapper *mapper, const Part *thing, Spot spot)
{
    const MapTool *tool = mapper->tool;
    const Part *kind = kind_of(mapper, thing), *setting = part_is_item(thing) ? thing->parent : thing;
    if (tool->kinds && !kind)
        return;
    int side = mapping_side(tool, setting), id = roster_id(side, thing->index);
    ScenePiece piece = {
        .number = roster_piece(id),
        .side = side,
        .spot = spot,
        .name = name_of(mapper, thing),
        .label = roster_tag(mapper->roster, id)->text,
        .icon = kind ? mapping_palette(mapper->arena, tool, setting).at[kind->index].icon
                     : mapping_icon(mapper->arena, tool, setting),
        .path = part_path(mapper->arena, thing),
    };
    vector_add(mapper->arena, &mapper->scene->pieces, piece);
    if (tool->dress)
        tool->dress(mapper->settings, thing->value, mapper->scene);
}

static void add_work(const Mapper *mapper, const Part *thing, Spot spot)
{
    Work kind = part_number(member(mapper, thing, thing_kind(thing->field)), 0);
    vector_add(mapper->arena, &mapper->scene->works, (SceneWork){kind, spot});
    if (mapper->tool->dress)
        mapper->tool->dress(mapper->settings, thing->value, mapper->scene);
}

static void add_thing(const Mapper *mapper, const Part *thing)
{
    static void (*const adders[])(const Mapper *, const Part *, Spot) = {
        [TOOL_SITES] = add_site, [TOOL_AREAS] = add_area, [TOOL_PIECES] = add_piece, [TOOL_WORKS] = add_work};
    Spot spot = spot_for(mapper, thing);
    if (spot)
        adders[mapper->tool->kind](mapper, thing, spot);
}

/* What it marks was drawn with the very name that it refers to. */
static void add_mark(const Mapper *mapper, const Part *reference)
{
    const MapTool *tool = mapper->tool;
    Scene *scene = mapper->scene;
    int index = part_number(reference, 0);
    const Name *name = index < 0 ? NULL : field_name(reference->field, mapper->settings, index);
    if (!name)
        return;
    EACH (SceneArea, area, scene->areas)
        area->objective |= tool->objective && area->name == name->text;
    EACH (SceneSite, site, scene->sites) {
        if (site->name != name->text)
            continue;
        site->objective |= tool->objective;
        site->held |= tool->held;
        site->holder = tool->held ? mapping_side(tool, reference) : site->holder;
    }
}

static void use_tool(const Mapper *mapper)
{
    static void (*const uses[])(const Mapper *, const Part *) = {
        [TOOL_PAINT] = paint,     [TOOL_RIVERS] = add_river, [TOOL_CROSSINGS] = add_crossings, [TOOL_SITES] = add_thing,
        [TOOL_AREAS] = add_thing, [TOOL_PIECES] = add_thing, [TOOL_WORKS] = add_thing,         [TOOL_MARK] = add_mark};
    Parts settings = part_find(mapper->arena, mapper->root, mapper->tool->path);
    for (int i = 0; i < settings.count; i++) {
        Parts items = part_items(mapper->arena, settings.at[i]);
        for (int j = 0; j < items.count; j++)
            uses[mapper->tool->kind](mapper, items.at[j]);
    }
}

/* For its tags. A side that the draft lacks has no name. */
static const Roster *roster_for(Arena *arena, const RuleSet *rules, const Settings *settings, Scene *scene)
{
    Name names[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const char *name = rules->side(settings, side).name;
        names[side] = fold_name(arena, scene->side_names[side] = name ? name : "");
    }
    return roster_new(arena, &names[0], &names[1]);
}

bool mapping_scene(Arena *arena, const RuleSet *rules, const Settings *settings, Scene *scene, Error *error)
{
    const MapKit *kit = rules->map_kit;
    *scene = (Scene){arena, "", "", kit->board, kit->style, .country = rules->campaign != NULL, .at_sea = kit->at_sea};
    Mapper mapper = {arena, settings, part_root(arena, rules->settings_fields, settings),
                     roster_for(arena, rules, settings, scene), scene};
    scene->table_width = number_in(&mapper, mapper.root, kit->width);
    scene->table_depth = number_in(&mapper, mapper.root, kit->depth);
    if (kit->begin)
        kit->begin(settings, scene);
    for (mapper.tool = kit->tools; mapper.tool->path; mapper.tool++) {
        if (mapper.tool->kind != TOOL_WAYS) /* their halts are the rule set's affair */
            use_tool(&mapper);
        if (!scene->grid && (scene->table_width == 0 || scene->table_depth == 0))
            return fail(error, "There is no map to draw on.");
    }
    if (kit->finish)
        kit->finish(settings, scene);
    return true;
}
