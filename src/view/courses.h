/* The rivers and roads of a grid, each followed from one end to the other. */
#pragma once

#include "kernel/scene.h"
#include "kernel/sheet.h"

/* Adds a paragraph for each that runs through cells, and for each river that runs between cells. */
void courses_write(Sheet *sheet, const Scene *scene);
/* Whether those say all that there is to say of a cell's ground. They do not name its kind of bridge or ford. */
bool courses_cover(const Scene *scene, Cell cell);
