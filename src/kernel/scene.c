#include "kernel/scene.h"

void scene_set_grid(Scene *scene, BoardKind board, const Grid *grid, const Look *looks)
{
    scene->board = board;
    scene->grid = arena_copy(scene->arena, grid, sizeof *grid);
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(grid, cell))
        scene->grid->at[cell] = (uint8_t)looks[grid->at[cell]];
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
