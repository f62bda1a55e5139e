/* A scene's table and all that lies on it but the pieces, in words to lay it out by. */
#pragma once

#include "kernel/scene.h"
#include "kernel/sheet.h"

/* Adds its size, any wind, each feature with its place, and each river and road. The scene must be `in_words`. */
void ground_write(Sheet *sheet, const Scene *scene);
