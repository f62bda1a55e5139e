/* A kit for playing on paper, as one HTML file that prints alike on A4 and Letter. docs/printing.md describes it. */
#pragma once

#include "print/tiling.h"
#include "view/view.h"

typedef enum {
    PRINT_SHEET,
    PRINT_MAP,
    PRINT_COUNTERS,
    PRINT_CARDS,
    PRINT_ROSTER,
    PRINT_BRIEFING,
    PRINT_PARTS
} PrintPart;

/* Indexed by PrintPart; ends with null. */
extern const char *const print_part_names[];

/* What is to be printed. It points into its scenario or game, which must outlast it. */
typedef struct {
    Arena *arena;
    const char *title;
    const Scenario *scenario; /* whose rules and house-rule cards they are */
    const Scenario *played;   /* whose scene and kit they are: the same, unless a battle is on the screen */
    const Game *game;         /* null for a scenario's opening */
    Scene scene;
    const State *opening; /* to brief from; null for a game or a campaign */
    Kit kit;
    Tiling tiling;
    unsigned parts; /* a bit for each PrintPart */
} Printing;

/* Each has every part that there is but the briefing, at the usual scale. `seed` is for any terrain and armies that are
 * diced. */
Printing print_scenario(Arena *arena, const Scenario *scenario, uint64_t seed);
Printing print_game(const View *view);
/* Either may be null, to leave things as they are. `parts` is as "sheet, map", and `scale` as for tiling_read. */
bool print_choose(Printing *printing, const char *parts, const char *scale, Error *error);
const char *print_html(const Printing *printing);
