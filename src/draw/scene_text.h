/* A whole scene as terminal text: its status, board and panels. */
#pragma once

#include "draw/page.h"
#include "kernel/scene.h"

void scene_as_text(Page *page, const Scene *scene, bool full_key);
