#include "kernel/scene.h"

#include "board/tiling.h"

#include <stdlib.h>
#include <string.h>

const char *const board_names[] = {
    [BOARD_NONE] = "none", [BOARD_HEXES] = "hexes", [BOARD_SQUARES] = "squares", [BOARD_TABLE] = "table"};

const char *const style_names[] = {
    [STYLE_ANTIQUE] = "antique",     [STYLE_FUTURE] = "future",
    [STYLE_CLASSICAL] = "classical", [STYLE_SURVEY] = "survey",
    [STYLE_BOARDGAME] = "boardgame", [STYLE_TAPESTRY] = "tapestry",
    [STYLE_STAFF] = "staff",         NULL,
};

const char *const look_names[] = {
    [LOOK_OPEN] = "open",
    [LOOK_SEA] = "sea",
    [LOOK_HILLS] = "hills",
    [LOOK_WOODS] = "woods",
    [LOOK_ROUGH] = "rough",
    [LOOK_CRAGS] = "crags",
    [LOOK_MARSH] = "marsh",
    [LOOK_FIELDS] = "fields",
    [LOOK_VILLAGE] = "village",
    [LOOK_CHURCH] = "church",
    [LOOK_RUINS] = "ruins",
    [LOOK_CRATERS] = "craters",
    [LOOK_BUNKER] = "bunker",
    [LOOK_TRENCHES] = "trenches",
    [LOOK_TOWN] = "town",
    [LOOK_KEEP] = "keep",
    [LOOK_RIVER] = "river",
    [LOOK_STONE_BRIDGE] = "stone bridge",
    [LOOK_WOODEN_BRIDGE] = "wooden bridge",
    [LOOK_FORD] = "ford",
    [LOOK_ROAD] = "road",
    [LOOK_REEF] = "reef",
    [LOOK_SHOAL] = "shoal",
    [LOOK_ISLAND] = "island",
    NULL,
};

const char *const icon_names[] = {
    "longbow",
    "swords",
    "musket",
    "pike",
    "horse",
    "armoured-horse",
    "cannon",
    "crew",
    "flag",
    "trooper",
    "heavy-weapon",
    "commander",
    "robot",
    "hoverer",
    "walker",
    "tank",
    "bug",
    "claws",
    "flyer",
    "monster",
    "crossbow",
    "helm",
    "crown",
    "wagon",
    "galleon",
    "bayonet",
    "bugle",
    "sabres",
    "sabre-and-pistol",
    "rifle",
    "drum",
    "field-gun",
    "mortar",
    "machine-gun",
    "steel-helmet",
    "grenade",
    "early-tank",
    "spear",
    "shield",
    "javelin",
    "sling",
    "elephant",
    "chariot",
    "camel",
    "axe",
    "lance",
    "turban",
    "sun-helmet",
    "anti-tank-gun",
    "half-track",
    "wizard",
    "priest",
    "skeleton",
    "zombie",
    "dragon",
    "pistol",
    NULL,
};

const char *const marker_names[] = {
    [MARKER_UNLOADED] = "unloaded",   [MARKER_PINNED] = "pinned",
    [MARKER_OVERWATCH] = "overwatch", [MARKER_LEADER] = "leader",
    [MARKER_SPENT] = "spent",         [MARKER_SHAKEN] = "shaken",
    [MARKER_ABLAZE] = "ablaze",       [MARKER_RIGGING] = "rigging",
    [MARKER_RUDDER] = "rudder",       [MARKER_CAPTAIN] = "captain",
    [MARKER_GRAPPLED] = "grappled",   [MARKER_BAGGAGE] = "baggage",
    [MARKER_BEATEN] = "beaten",       NULL,
};

const MarkerWords marker_words[MARKERS] = {
    [MARKER_UNLOADED] = {"is unloaded", "is loaded", .mark = "unloaded"},
    [MARKER_PINNED] = {"is pinned", "is no longer pinned", .harm = true, .mark = "pinned"},
    [MARKER_OVERWATCH] = {"is on overwatch", "is no longer on overwatch", .mark = "on overwatch"},
    [MARKER_LEADER] = {.model = "the commander"},
    [MARKER_SPENT] = {.mark = "having acted"},
    [MARKER_SHAKEN] = {"is shaken", "is no longer shaken", .harm = true, .mark = "shaken"},
    [MARKER_ABLAZE] = {"is on fire", "is no longer on fire", .harm = true, .mark = "on fire"},
    [MARKER_RIGGING] = {"has its rigging cut", "has its rigging mended", .harm = true, .mark = "rigging cut"},
    [MARKER_RUDDER] = {"has its rudder damaged", "has its rudder mended", .harm = true, .mark = "rudder damaged"},
    [MARKER_CAPTAIN] = {"has its captain down", "has a captain again", .harm = true, .mark = "captain down"},
    [MARKER_GRAPPLED] = {"is grappled", "is no longer grappled", .mark = "grappled"},
    [MARKER_BAGGAGE] = {.model = "the baggage"},
    [MARKER_BEATEN] = {"is beaten", "is no longer beaten", .harm = true, .mark = "beaten"},
};

const char *const way_names[] = {[WAY_ROAD] = "road", [WAY_PASS] = "pass", [WAY_RIVER] = "river", NULL};
const char *const work_names[] = {
    [WORK_STAKES] = "stakes", [WORK_PAVISES] = "pavises", [WORK_EARTHWORKS] = "earthworks", NULL};

const char *const ranks_names[] = {
    [RANKS_NONE] = "none",       [RANKS_LINE] = "line",         [RANKS_COLUMN] = "column",
    [RANKS_SQUARE] = "square",   [RANKS_OPEN] = "open order",   [RANKS_MOUNTED] = "mounted",
    [RANKS_BATTERY] = "battery", [RANKS_VEHICLES] = "vehicles", NULL,
};

static Tiling tiling_in(const Scene *scene)
{
    return scene->board == BOARD_HEXES ? TILING_HEXES : scene->diagonals ? TILING_DIAGONALS : TILING_SQUARES;
}

int scene_cell_sides(const Scene *scene)
{
    return tiling_facings(tiling_in(scene));
}

Cell scene_cell_across(const Scene *scene, Cell cell, int side)
{
    return tiling_step(tiling_in(scene), scene->grid, cell, side);
}

int scene_paces_between(const Scene *scene, Spot from, Spot to)
{
    if (scene->board == BOARD_TABLE)
        return offset_distance(point_offset(spot_position(from)), point_offset(spot_position(to))) / (2 * INCH);
    return tiling_distance(tiling_in(scene), (Cell)spot_position(from), (Cell)spot_position(to));
}

const char *scene_marker_name(const Scene *scene, Marker marker)
{
    return scene->marker_called[marker] ? scene->marker_called[marker]
           : marker < MARKER_OWN        ? marker_names[marker]
                                        : "marked";
}

MarkerWords scene_marker_words(const Scene *scene, Marker marker)
{
    const char *word = scene->marker_called[marker];
    if (!word)
        return marker_words[marker];
    return (MarkerWords){arena_format(scene->arena, "is %s", word), arena_format(scene->arena, "is no longer %s", word),
                         marker_words[marker].harm, .mark = word};
}

const ScenePiece *scene_piece_numbered(const Scene *scene, int number)
{
    for (int i = 0; i < scene->pieces.count; i++)
        if (scene->pieces.at[i].number == number)
            return &scene->pieces.at[i];
    return NULL;
}

const ScenePiece *scene_piece_labelled(const Scene *scene, const char *label)
{
    const ScenePiece *found = NULL;
    for (int i = 0; i < scene->pieces.count; i++) {
        if (!name_matches(scene->pieces.at[i].label, label))
            continue;
        if (found)
            return NULL;
        found = &scene->pieces.at[i];
    }
    return found;
}

const char *scene_piece_title(const Scene *scene, const ScenePiece *piece)
{
    if (piece->spot && scene->board != BOARD_TABLE && !scene_piece_labelled(scene, piece->label))
        return arena_format(scene->arena, "%s at %04d", piece->name, cell_number((Cell)spot_position(piece->spot)));
    return arena_format(scene->arena, "%s (%s)", piece->name, piece->label);
}

void scene_detail(Scene *scene, const char *label, const char *value)
{
    ScenePiece *piece = &scene->pieces.at[scene->pieces.count - 1];
    vector_add(scene->arena, &piece->details, (PanelRow){label, value});
}

void scene_set_grid(Scene *scene, BoardKind board, const Grid *grid, const Look *looks)
{
    scene->board = board;
    scene->grid = arena_copy(scene->arena, grid, sizeof *grid);
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell))
        scene->grid->at[cell] = (uint8_t)looks[grid->at[cell]];
}

void scene_name_ground(Scene *scene, const Grid *grid, const char *const *names)
{
    if (!scene->in_words)
        return;
    scene->ground_names = arena_alloc(scene->arena, sizeof(const char *[GRID_CELLS]));
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell))
        scene->ground_names[cell] = names[grid->at[cell]];
}

const char *scene_look_name(const Scene *scene, Look look)
{
    return scene->look_called[look] ? scene->look_called[look] : look_names[look];
}

const char *scene_ground_name(const Scene *scene, Cell cell)
{
    return scene->ground_names ? scene->ground_names[cell] : look_names[scene->grid->at[cell]];
}

void scene_add_score(Scene *scene, const char *what, int first, int second)
{
    if (scene->in_words)
        scene->score =
            arena_format(scene->arena, "%s%s%s: %s %d, %s %d.", scene->score ? scene->score : "",
                         scene->score ? " " : "", what, scene->side_names[0], first, scene->side_names[1], second);
}

void scene_panel(Scene *scene, const char *title)
{
    vector_add(scene->arena, &scene->panels, (Panel){.title = title});
}

void scene_row(Scene *scene, const char *label, const char *value)
{
    Panel *panel = &scene->panels.at[scene->panels.count - 1];
    vector_add(scene->arena, &panel->rows, (PanelRow){label, value});
}

Cell scene_focus(const Scene *scene)
{
    Spot focus = 0;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot && (!focus || piece->active))
            focus = piece->spot;
    return focus ? (Cell)spot_position(focus) : 0;
}

const char *scene_path_within(const char *path, const char *owner)
{
    size_t length = owner ? strlen(owner) : 0;
    return length > 0 && strncmp(path, owner, length) == 0 && strchr(".", path[length]) ? path + length : NULL;
}
