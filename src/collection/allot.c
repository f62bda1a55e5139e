/* Sharing out the collection between two sides. */
#include "collection/fielding.h"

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

static Crate crate_of(const Collection *collection, const Fielding *fielding, Name type)
{
    const Name *sides = fielding->wants.sides;
    Crate crate = {.needs = {-1, -1}};
    for (int i = 0; i < fielding->wants.forces.needs.count; i++)
        if (name_matches(fielding->wants.forces.needs.at[i].type.key, type.key))
            crate.needs[fielding->wants.forces.needs.at[i].side] = i;
    for (int i = 0; i < collection->holdings.count; i++) {
        const Holding *holding = &collection->holdings.at[i];
        if (!name_matches_but_for_plural(holding->type.key, type.key))
            continue;
        bool first = holding_serves(holding, sides[0]), second = holding_serves(holding, sides[1]);
        if (first || second) {
            crate.left[first && second ? SHARED : second][PAINT_DONE] += holding->painted;
            crate.left[first && second ? SHARED : second][PAINT_TO_DO] += holding->unpainted;
        }
    }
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
    const Need *need = &sharing->fielding->wants.forces.needs.at[crate->needs[side]];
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

Fielding fielding_of(const Collection *collection, Wants wants)
{
    Fielding fielding = {wants};
    int count = wants.forces.needs.count, types = 0;
    fielding.allotments = arena_alloc(collection->arena, (size_t)count * sizeof(Allotment));
    Crate *crates = arena_alloc(collection->arena, (size_t)count * sizeof(Crate));
    for (int i = 0; i < count; i++) {
        crates[types] = crate_of(collection, &fielding, wants.forces.needs.at[i].type);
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
