/* The settings that the map editor draws. */
#include "rules/book/words/words.h"

/* The settings have not been prepared, so the phrases are the rulebook's own, and only a type's are safe to ask. */
static void dress(const Settings *draft, const void *thing, Scene *scene)
{
    const Rulebook *book = draft->book;
    const Muster *muster = thing;
    Settings *rules = arena_copy(scene->arena, draft, sizeof *draft);
    rules->phrases = book->phrases.at;
    rules->known_types[muster->type] = (int8_t)name_find(book->type_names, rules->types.at[muster->type].name.key);
    Unit unit = {.troop = {.type = muster->type}, .formation = muster->formation};
    Context context;
    context_begin(&context, rules, NULL, 0);
    context_take(&context, &unit);
    ScenePiece *piece = scene_newest_piece(scene);
    int forward = tiling_facing_for(book->tiling, compass_opposite(battlefield_home(&rules->game.field, piece->side)));
    int strength = clamp(value_in(&context, book->full_strength), 1, MOST_COUNTER);
    piece->strength = piece->full_strength = strength > 1 ? strength : 0;
    piece->formation = book_ranks(&context);
    piece->facing =
        360 / tiling_facings(book->tiling) * (!book->has_facing || muster->facing == UNSAID ? forward : muster->facing);
}

static void undrawn(const Settings *rules, Arena *arena, UndrawnList *list)
{
    landscape_undrawn(rules, book_ground_name, arena, list);
    EACH (const Army, army, rules->game.armies)
        if (army->units.count == 0 && army->collection.count > 0)
            vector_add(arena, list,
                       (Undrawn){arena_format(
                           arena, "Dice pick the units of the %s from their collection, until you draw some.",
                           army->name.text)});
}

static const MapTool usual_tools[] = {
    {"map", TOOL_PAINT, "Terrain", .kinds = "terrain", .aside = NAMES("features", "crossings")},
    {"objectives", TOOL_SITES, "Objective", .site = SITE_LANDMARK, .objective = true},
    {"landmarks", TOOL_SITES, "Name", .site = SITE_NAME},
    {"works", TOOL_WORKS, "Defence", .aside = NAMES("defences"), .dress = squares_dress_work},
    {"armies.*.units", TOOL_PIECES, "Unit", .kinds = "types", .aside = NAMES("defender", "edge"), .dress = dress,
     .comes_later = muster_is_awaited},
};

static const char *const situation[] = {"defences", "features", "crossings", "defender", "edge", NULL};

const MapKit *book_map_kit(Arena *arena, const Rulebook *book, const char *blank)
{
    VECTOR(MapTool) tools = {0};
    for (int i = 0; i < COUNT_OF(usual_tools); i++) {
        MapTool tool = usual_tools[i];
        if (tool.kind == TOOL_WORKS && book->work < 0)
            continue;
        if (tool.kind == TOOL_WORKS)
            tool.only = arena_copy(arena, NAMES(work_names[book->work]), 2 * sizeof *tool.only);
        if (tool.kind == TOOL_PIECES && book->has_facing)
            tool.member = "facing";
        vector_add(arena, &tools, tool);
    }
    vector_add(arena, &tools, (MapTool){0});
    MapKit kit = {book->tiling == TILING_HEXES ? BOARD_HEXES : BOARD_SQUARES,
                  book->style,
                  .tools = tools.at,
                  .blank = blank,
                  .undrawn = undrawn,
                  .situation = situation + (book->work < 0)};
    return arena_copy(arena, &kit, sizeof kit);
}
