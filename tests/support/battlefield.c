#include "support/battlefield.h"

#include <string.h>

enum { COLUMNS = 13, ROWS = 9, PIECES = 14 };

/* clang-format off */
static const char *const map[ROWS] = {
    "ww....~...hh.",
    "ww..h.~..hhh.",
    "...hh.F....k.",
    "......~..f...",
    "::::::B:::T::",
    "...:..~..ff..",
    ".m.:..~~.....",
    "mm.:v..~..ww.",
    "...:...~.rww.",
};
/* clang-format on */

static void add_pieces(Scene *scene, int turn)
{
    static const char *const icons[PIECES] = {"spear",      "shield",        "javelin",    "sling", "elephant",
                                              "chariot",    "camel",         "axe",        "lance", "turban",
                                              "sun-helmet", "anti-tank-gun", "half-track", "musket"};
    static const int places[PIECES - 1][2] = {{2, 1}, {8, 1}, {2, 3}, {8, 3}, {4, 3},  {10, 4}, {5, 5},
                                              {8, 5}, {2, 6}, {9, 6}, {5, 7}, {11, 6}, {3, 2}};
    for (int i = 0; i < PIECES; i++) {
        Spot spot = i < COUNT_OF(places) ? spot_of(cell_at(places[i][0], places[i][1])) : 0;
        vector_add(scene->arena, &scene->pieces,
                   (ScenePiece){i + 1, i % 2, spot, icons[i],
                                arena_format(scene->arena, "%c%d", "RB"[i % 2], i / 2 + 1), icons[i],
                                .strength = 4 - i % 3, .full_strength = 4, .active = i == 4,
                                .markers = i % 5 == 1 ? 1U << MARKER_SHAKEN : 0, .formation = (i + 1) % RANKS_KINDS,
                                .facing = (i + 1) * turn % 360});
    }
}

Scene sample_battle(Arena *arena, BoardKind board)
{
    static const char letters[] = ".whfmrvTk~BF:";
    static const Look looks[] = {LOOK_OPEN,         LOOK_WOODS,   LOOK_HILLS, LOOK_FIELDS, LOOK_MARSH,
                                 LOOK_ROUGH,        LOOK_VILLAGE, LOOK_TOWN,  LOOK_KEEP,   LOOK_RIVER,
                                 LOOK_STONE_BRIDGE, LOOK_FORD,    LOOK_ROAD};
    Scene scene = {arena, "Turn 1", "Whose move?", .square = 4 * INCH, .side_names = {"Reds", "Blues"}};
    Grid grid = {COLUMNS, ROWS};
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&grid, cell))
        grid.at[cell] = (uint8_t)(strchr(letters, map[cell_row(cell)][cell_column(cell)]) - letters);
    scene_set_grid(&scene, board, &grid, looks);
    scene.marker_called[MARKER_SHAKEN] = "disordered";
    int turn = 360 / scene_cell_sides(&scene);
    add_pieces(&scene, turn);
    vector_add(arena, &scene.sites, (SceneSite){"The Bridge", SITE_NAME, spot_of(cell_at(6, 4)), true});
    vector_add(arena, &scene.sites, (SceneSite){"Plancenoit", SITE_NAME, spot_of(cell_at(10, 4)), true, true, 1});
    vector_add(arena, &scene.works, (SceneWork){WORK_STAKES, spot_of(cell_at(2, 1)), turn});
    vector_add(arena, &scene.works, (SceneWork){WORK_PAVISES, spot_of(cell_at(1, 5)), 2 * turn});
    vector_add(arena, &scene.works, (SceneWork){WORK_EARTHWORKS, spot_of(cell_at(8, 5)), 360 - turn});
    return scene;
}
