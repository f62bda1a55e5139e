/* A draft's map and armies as a scene, by its rule set's map kit. The settings need not be sound: whatever cannot be
 * drawn, such as a unit off the map, is left out. */
#pragma once

#include "kernel/map_kit.h"
#include "kernel/ruleset.h"
#include "workshop/map/part.h"

#include <jansson.h>

/* settings.c. Reads the whole object past any mistakes, to be drawn and not played, and does not prepare it. A cell or
 * a point that cannot be read becomes FIELD_WORD, and anything else the least of its range. Null on failure. */
const Settings *mapping_settings(Arena *arena, const RuleSet *rules, const json_t *json, Error *error);
/* Each piece's `path` is where it is in the settings. False if there is no map to draw on. */
bool mapping_scene(Arena *arena, const RuleSet *rules, const Settings *settings, Scene *scene, Error *error);

/* One entry in a tool's palette. */
typedef struct {
    const char *name;
    char symbol; /* for painting */
    Look look;
    const char *icon; /* for pieces */
} Sample;

typedef VECTOR(Sample) Palette;

/* `setting` is one that the tool's path leads to. Empty if its things have no kinds. */
Palette mapping_palette(Arena *arena, const MapTool *tool, const Part *setting);
int mapping_side(const MapTool *tool, const Part *setting);
/* The picture on a piece that has no kind. */
const char *mapping_icon(Arena *arena, const MapTool *tool, const Part *setting);
