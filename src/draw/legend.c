#include "draw/legend.h"

Legend legend_of(const Scene *scene)
{
    Legend legend = {0};
    for (Cell cell = 0; scene->grid && cell != NO_CELL; cell = grid_next(scene->grid, cell))
        legend.looks |= 1U << scene->grid->at[cell];
    EACH (const SceneArea, area, scene->areas) {
        legend.looks |= 1U << area->look;
        legend.objectives |= area->objective;
    }
    EACH (const SceneSite, site, scene->sites) {
        legend.objectives |= site->objective;
        legend.battles |= site->kind == SITE_BATTLEFIELD;
        legend.halts |= site->halt;
        legend.fortresses |= site->fortress;
        legend.depots |= site->depot;
        legend.sieges |= site->besieged > 0;
    }
    EACH (const SceneWay, way, scene->ways)
        legend.ways |= 1U << way->kind;
    EACH (const SceneWork, work, scene->works)
        legend.works |= 1U << work->kind;
    EACH (const ScenePiece, piece, scene->pieces) {
        legend.markers |= piece->spot ? piece->markers : 0;
        legend.formations |= piece->spot ? 1U << piece->formation : 0;
        legend.grades |= piece->grade > 0;
        legend.active |= piece->spot && piece->active;
    }
    return legend;
}
