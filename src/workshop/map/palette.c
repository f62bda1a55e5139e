/* The kinds of thing that a tool can draw, and whose they are. */
#include "workshop/map/mapping.h"

#include <ctype.h>

/* The army that a setting is in, or null. */
static const Part *army_of(const Part *setting)
{
    const Part *army = NULL;
    for (const Part *part = setting->parent; part; part = part->parent)
        army = part_is_item(part) ? part : army;
    return army;
}

int mapping_side(const MapTool *tool, const Part *setting)
{
    const Part *army = army_of(setting);
    return army ? army->index : tool->side;
}

static const char *icon_of(Arena *arena, const Part *record, const char *otherwise)
{
    const Part *icon = part_member(arena, record, "icon");
    return icon ? icon_names[part_number(icon, 0)] : otherwise;
}

const char *mapping_icon(Arena *arena, const MapTool *tool, const Part *setting)
{
    return icon_of(arena, army_of(setting), tool->icon ? tool->icon : "flag");
}

static Sample sample_of(Arena *arena, const MapTool *tool, const Part *setting, const Part *kind)
{
    const Part *symbol = part_member(arena, kind, "symbol");
    const char *written = symbol ? ((const Name *)symbol->value)->text : NULL;
    return (Sample){kind->key, (char)(written ? tolower((unsigned char)*written) : 0),
                    part_number(part_member(arena, kind, "look"), LOOK_OPEN),
                    icon_of(arena, kind, mapping_icon(arena, tool, setting))};
}

Palette mapping_palette(Arena *arena, const MapTool *tool, const Part *setting)
{
    Palette palette = {0};
    const Field *field = setting->field;
    for (int i = 0; tool->looks && field->symbols[i]; i++)
        vector_add(arena, &palette, (Sample){field->choices[i], field->symbols[i], tool->looks[i]});
    for (int i = 0; tool->only && tool->only[i]; i++)
        vector_add(arena, &palette, (Sample){tool->only[i]});
    if (!tool->kinds)
        return palette;
    const Part *root = setting;
    while (root->parent)
        root = root->parent;
    Parts kinds = part_find(arena, root, arena_format(arena, "%s.*", tool->kinds));
    for (int i = 0; i < kinds.count; i++) {
        vector_add(arena, &palette, sample_of(arena, tool, setting, kinds.at[i]));
        if (tool->kind_icon)
            palette.at[i].icon = tool->kind_icon(root->value, i);
    }
    return palette;
}
