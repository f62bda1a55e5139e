#include "workshop/map/tools.h"

#include "base/number.h"
#include "scenario/rulebook/rulebook.h"
#include "workshop/map/mapping.h"

#include <string.h>

static const char *const kind_names[] = {
    [TOOL_PAINT] = "paint", [TOOL_RIVERS] = "rivers", [TOOL_CROSSINGS] = "crossings",
    [TOOL_SITES] = "sites", [TOOL_AREAS] = "areas",   [TOOL_PIECES] = "pieces",
    [TOOL_WORKS] = "works", [TOOL_WAYS] = "ways",     [TOOL_MARK] = "mark"};

/* Swatches */

static const char *swatch_name(Arena *arena, const RuleSet *rules, Swatch swatch)
{
    return arena_format(arena, "maps/%s/swatches/%s-%d-%d-%d.svg", rules_key(rules), kind_names[swatch.kind],
                        swatch.which, swatch.side, swatch.objective);
}

static int count_of(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

static bool scan_below(const char **text, int limit, int *number)
{
    if (**text != '-')
        return false;
    ++*text;
    return number_scan(text, number) && *number >= 0 && *number < limit;
}

bool map_tools_read_swatch(const char *name, Swatch *swatch)
{
    const int limits[TOOL_MARK] = {
        [TOOL_PAINT] = LOOKS,         [TOOL_RIVERS] = 1,      [TOOL_CROSSINGS] = 2,
        [TOOL_SITES] = SITE_NAME + 1, [TOOL_AREAS] = LOOKS,   [TOOL_PIECES] = count_of(icon_names),
        [TOOL_WORKS] = WORKS,         [TOOL_WAYS] = WAY_KINDS};
    for (MapToolKind kind = 0; kind < TOOL_MARK; kind++) {
        if (strncmp(name, kind_names[kind], strlen(kind_names[kind])) != 0)
            continue;
        const char *rest = name + strlen(kind_names[kind]);
        int which, side, objective;
        if (!scan_below(&rest, limits[kind], &which) || !scan_below(&rest, SIDES, &side) ||
            !scan_below(&rest, 2, &objective))
            return false;
        *swatch = (Swatch){kind, which, side, objective};
        return strcmp(rest, ".svg") == 0;
    }
    return false;
}

static Swatch swatch_for(const MapTool *tool, const Part *setting, Sample sample)
{
    Swatch swatch = {tool->kind, (int)sample.look, .objective = tool->objective};
    if (tool->kind == TOOL_PIECES)
        swatch = (Swatch){tool->kind, name_find(icon_names, sample.icon), mapping_side(tool, setting)};
    else if (tool->kind == TOOL_WORKS)
        swatch.which = name_find(work_names, sample.name);
    else if (tool->kind == TOOL_WAYS)
        swatch.which = greater(name_find(way_names, sample.name), 0);
    else if (tool->kind == TOOL_CROSSINGS)
        swatch.which = tool->ford;
    else if (tool->kind == TOOL_SITES) /* a name alone has nothing to show */
        swatch.which = tool->site == SITE_NAME ? SITE_LANDMARK : (int)tool->site;
    return swatch;
}

/* Tools */

static json_t *path_json(const Part *part)
{
    if (!part->parent)
        return json_array();
    json_t *path = path_json(part->parent);
    json_array_append_new(path, json_string(part->key));
    return path;
}

static json_t *palette_json(Arena *arena, const RuleSet *rules, const MapTool *tool, const Part *setting)
{
    Palette palette = mapping_palette(arena, tool, setting);
    json_t *list = json_array();
    EACH (const Sample, sample, palette)
        json_array_append_new(list, json_pack("{s:s, s:s*, s:s}", "name", sample->name, "symbol",
                                              sample->symbol > 0 ? (char[]){sample->symbol, 0} : NULL, "swatch",
                                              swatch_name(arena, rules, swatch_for(tool, setting, *sample))));
    return list;
}

/* Which of a thing's members the editor is to change. */
static void add_members(const MapTool *tool, const Field *setting, json_t *json)
{
    const Field *thing = setting->item ? setting->item : setting;
    if (!thing->fields || tool->kind == TOOL_WAYS)
        return;
    if (tool->kind == TOOL_RIVERS || tool->kind == TOOL_CROSSINGS) {
        json_object_set_new(json, "place", json_string(tool->member ? tool->member : thing->fields->name));
        return;
    }
    const Field *kind = thing_kind(thing);
    json_object_update_new(json, json_pack("{s:s, s:s*, s:s*}", "place", thing_place(thing)->name, "type",
                                           kind ? kind->name : NULL, "facing", tool->member));
}

/* What tells a tool from the others that its path gives: "Norvians, towns". */
static const char *owner_of(Arena *arena, const Part *part)
{
    const char *outer = part->parent ? owner_of(arena, part->parent) : NULL;
    if (!part_is_item(part))
        return outer;
    return outer ? arena_format(arena, "%s, %s", outer, part->key) : part->key;
}

static json_t *tool_json(Arena *arena, const RuleSet *rules, const MapTool *tool, const Part *setting)
{
    json_t *aside = json_array();
    for (const char *const *name = tool->aside; name && *name; name++)
        json_array_append_new(aside, json_string(*name));
    json_t *json = json_pack("{s:s, s:s, s:s*, s:o, s:s*, s:o, s:o, s:b, s:b}", "kind", kind_names[tool->kind], "label",
                             tool->label, "owner", owner_of(arena, setting), "path", path_json(setting), "kinds",
                             tool->kinds, "palette", palette_json(arena, rules, tool, setting), "aside", aside, "usual",
                             tool->usual, "objective", tool->objective);
    if (tool->kind == TOOL_MARK)
        return json;
    Sample emblem = {tool->only ? tool->only[0] : "", .look = LOOK_HILLS, .icon = mapping_icon(arena, tool, setting)};
    if (tool->kind == TOOL_RIVERS || (tool->kind == TOOL_AREAS && rules->map_kit->at_sea))
        emblem.look = tool->kind == TOOL_RIVERS ? LOOK_OPEN : LOOK_ISLAND;
    json_object_set_new(json, "swatch", json_string(swatch_name(arena, rules, swatch_for(tool, setting, emblem))));
    add_members(tool, setting->field, json);
    return json;
}

/* Links */

typedef struct {
    Arena *arena;
    const Field *fields;
    char *settings; /* a copy, with at least one item in each of its named lists */
    json_t *links;
} Linker;

/* A reference gives away its list by where its first name lies. */
static void add_links(const Linker *linker, const Field *field, const char *path)
{
    const Name *first = field_name(field, (const Settings *)linker->settings, 0);
    for (const Field *list = linker->fields; first && list->name; list++)
        if (list->type == FIELD_NAMED && first == field_item(list, linker->settings + list->offset, 0))
            json_object_set_new(linker->links, path, json_string(list->name));
    if (field->item)
        add_links(linker, field->item, arena_format(linker->arena, "%s.*", path));
    for (const Field *part = field->fields; part && part->name; part++)
        add_links(linker, part, arena_format(linker->arena, "%s.%s", path, part->name));
}

static json_t *links_json(Arena *arena, const RuleSet *rules, const Settings *settings)
{
    Linker linker = {arena, rules->settings_fields, arena_copy(arena, settings, rules->settings_size), json_object()};
    for (const Field *list = linker.fields; list->name; list++)
        if (list->type == FIELD_NAMED && field_count(linker.settings + list->offset) == 0)
            field_set_count(linker.settings + list->offset, 1);
    for (const Field *field = linker.fields; field->name; field++)
        add_links(&linker, field, field->name);
    return linker.links;
}

/* What is not drawn */

static void add_waiting(Arena *arena, const MapTool *tool, const Part *setting, UndrawnList *list)
{
    Parts things = part_items(arena, setting);
    int count = 0;
    for (int i = 0; setting->field->item && i < things.count; i++) {
        const Field *place = thing_place(things.at[i]->field);
        count += (place->word && part_number(part_member(arena, things.at[i], place->name), 0) == FIELD_WORD) ||
                 (tool->comes_later && tool->comes_later(things.at[i]->value));
    }
    if (count > 0)
        vector_add(arena, list,
                   (Undrawn){arena_format(arena, "%s: %d of %d %s off the map.", owner_of(arena, setting), count,
                                          things.count, count == 1 ? "starts" : "start")});
}

static json_t *undrawn_json(Arena *arena, const RuleSet *rules, const Part *root)
{
    const MapKit *kit = rules->map_kit;
    UndrawnList list = {0};
    if (kit->undrawn)
        kit->undrawn(root->value, arena, &list);
    if (rule_set_has_fog(rules, root->value) && !rules->campaign)
        vector_add(arena, &list,
                   (Undrawn){"Fog of war hides the units, and adds dummy blinds.", "fog", "false", "Lift the fog"});
    for (const MapTool *tool = kit->tools; tool->path; tool++) {
        Parts found = tool->kind == TOOL_PIECES ? part_find(arena, root, tool->path) : (Parts){0};
        for (int i = 0; i < found.count; i++)
            add_waiting(arena, tool, found.at[i], &list);
    }
    json_t *json = json_array();
    EACH (const Undrawn, one, list)
        json_array_append_new(json,
                              json_pack("{s:s, s:s*, s:o*, s:s*, s:b}", "words", one->words, "setting", one->setting,
                                        "off", one->off ? json_loads(one->off, JSON_DECODE_ANY, NULL) : NULL, "action",
                                        one->action, "ground", one->ground));
    return json;
}

json_t *map_tools_json(Arena *arena, const RuleSet *rules, const Settings *settings)
{
    const MapKit *kit = rules->map_kit;
    const Part *root = part_root(arena, rules->settings_fields, settings);
    json_t *tools = json_array();
    for (const MapTool *tool = kit->tools; tool->path; tool++) {
        Parts found = part_find(arena, root, tool->path);
        for (int i = 0; i < found.count; i++)
            if (!tool->applies || tool->applies(found.at[i]->parent->value))
                json_array_append_new(tools, tool_json(arena, rules, tool, found.at[i]));
    }
    return json_pack("{s:o, s:o, s:o, s:o*, s:s*}", "tools", tools, "undrawn", undrawn_json(arena, rules, root),
                     "links", links_json(arena, rules, settings), "size",
                     kit->width ? json_pack("[s, s]", kit->width, kit->depth) : NULL, "backdrop", kit->backdrop);
}
