/* Sharing out the collection between two sides. */
#include "api/collection/fielding.h"
#include "scenario/fold.h"

#include <string.h>

enum { SHARED = SIDES, OWNERS };

/* What is still in the crate, of one type. */
typedef struct {
    int left[OWNERS][PAINT_STATES];
    int needs[SIDES]; /* the place of each side's need for it, or -1 */
} Crate;

typedef struct {
    Fielding *fielding;
    int given[SIDES];
} Sharing;

/* "Archer" and "archers" are one type. */
static bool same_but_for_plural(Arena *arena, const char *a, const char *b)
{
    return name_matches(a, b) || name_matches(arena_format(arena, "%ss", a), b) ||
           name_matches(a, arena_format(arena, "%ss", b));
}

static bool serves(Arena *arena, const Holding *holding, const char *side)
{
    const char *armies = holding->army.key;
    if (!*armies || name_matches(armies, side))
        return true;
    for (size_t length; *armies; armies += length + (armies[length] == '/')) {
        length = strcspn(armies, "/");
        if (same_but_for_plural(arena, arena_copy(arena, armies, length), side))
            return true;
    }
    return false;
}

static Crate crate_of(const Collection *collection, const Fielding *fielding, Name type)
{
    Arena arena = {0};
    const Scenario *scenario = fielding->scenario;
    Crate crate = {.needs = {-1, -1}};
    const char *sides[SIDES];
    for (int side = 0; side < SIDES; side++)
        sides[side] = fold(&arena, scenario_side(scenario, side).name);
    for (int i = 0; i < fielding->forces.needs.count; i++)
        if (name_matches(fielding->forces.needs.at[i].type.key, type.key))
            crate.needs[fielding->forces.needs.at[i].side] = i;
    for (int i = 0; i < collection->holdings.count; i++) {
        const Holding *holding = &collection->holdings.at[i];
        if (!same_but_for_plural(&arena, holding->type.key, type.key))
            continue;
        bool first = serves(&arena, holding, sides[0]), second = serves(&arena, holding, sides[1]);
        if (first || second) {
            crate.left[first && second ? SHARED : second][PAINT_DONE] += holding->painted;
            crate.left[first && second ? SHARED : second][PAINT_TO_DO] += holding->unpainted;
        }
    }
    arena_free(&arena);
    return crate;
}

static int *counts_of(const Sharing *sharing, int need, bool extra)
{
    Allotment *allotment = &sharing->fielding->allotments[need];
    return extra ? allotment->extra : allotment->fixed;
}

static int wanted(const Sharing *sharing, const Crate *crate, int side, bool extra)
{
    if (crate->needs[side] < 0)
        return 0;
    const Need *need = &sharing->fielding->forces.needs.at[crate->needs[side]];
    const int *counts = counts_of(sharing, crate->needs[side], extra);
    return (extra ? need->most - need->fixed : need->fixed) - counts[PAINT_DONE] - counts[PAINT_TO_DO];
}

static void give(Sharing *sharing, Crate *crate, int owner, int side, PaintState paint, bool extra)
{
    crate->left[owner][paint]--;
    counts_of(sharing, crate->needs[side], extra)[paint]++;
    sharing->given[side] += paint == PAINT_DONE;
}

/* A fixed unit goes to the side that could less well paint its own, and any other to the smaller army. */
static int claimant(const Sharing *sharing, const Crate *crate, bool extra)
{
    int claims[SIDES];
    for (int side = 0; side < SIDES; side++) {
        int want = wanted(sharing, crate, side, extra);
        claims[side] = want == 0 ? INT32_MIN : extra ? -sharing->given[side] : want - crate->left[side][PAINT_TO_DO];
    }
    int side = claims[1] > claims[0];
    return claims[side] == INT32_MIN ? NO_SIDE : side;
}

static void give_own(Sharing *sharing, Crate *crate, PaintState paint, bool extra)
{
    for (int side = 0; side < SIDES; side++)
        while (crate->left[side][paint] > 0 && wanted(sharing, crate, side, extra) > 0)
            give(sharing, crate, side, side, paint, extra);
}

static void give_shared(Sharing *sharing, Crate *crate, PaintState paint, bool extra)
{
    for (int side; crate->left[SHARED][paint] > 0 && (side = claimant(sharing, crate, extra)) != NO_SIDE;)
        give(sharing, crate, SHARED, side, paint, extra);
}

Fielding fielding_of(const Collection *collection, const Scenario *scenario)
{
    Fielding fielding = {scenario, {collection->arena}};
    const Guide *guide = scenario->rules->guide;
    if (guide && guide->forces)
        guide->forces(scenario->settings, &fielding.forces);
    int count = fielding.forces.needs.count, types = 0;
    fielding.allotments = arena_alloc(collection->arena, (size_t)count * sizeof(Allotment));
    Crate *crates = arena_alloc(collection->arena, (size_t)count * sizeof(Crate));
    for (int i = 0; i < count; i++) {
        crates[types] = crate_of(collection, &fielding, fielding.forces.needs.at[i].type);
        types += i == greater(crates[types].needs[0], crates[types].needs[1]);
    }
    Sharing sharing = {&fielding};
    for (int extra = 0; extra < 2; extra++) {
        for (PaintState paint = 0; paint < PAINT_STATES; paint++) {
            for (int i = 0; i < types; i++)
                give_own(&sharing, &crates[i], paint, extra);
            for (int i = 0; i < types; i++)
                give_shared(&sharing, &crates[i], paint, extra);
        }
    }
    return fielding;
}
