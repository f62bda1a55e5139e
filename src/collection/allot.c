/* Sharing out the collection between two sides. */
#include "collection/fielding.h"

enum { SHARED = SIDES, OWNERS };

/* What is still in the crate, of one type. */
typedef struct {
    int left[OWNERS][PAINT_STATES];
    Allotment *takers[SIDES]; /* null for a side that has no need of it */
} Crate;

/* One pass of giving: painted units or unpainted, to the fixed part of each army or to the rest. */
typedef struct {
    PaintState paint;
    bool extra;
    int painted[SIDES]; /* given so far, in all passes */
} Pass;

static Crate crate_of(const Collection *collection, const Fielding *fielding, Name type)
{
    const Name *sides = fielding->wants.sides;
    Crate crate = {0};
    EACH (Allotment, given, fielding->allotments)
        if (name_matches(given->need.type.key, type.key))
            crate.takers[given->need.side] = given;
    EACH (const Holding, holding, collection->holdings) {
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

static int wanted(const Pass *pass, const Allotment *taker)
{
    if (!taker)
        return 0;
    const int *counts = pass->extra ? taker->extra : taker->fixed;
    return (pass->extra ? taker->need.most - taker->need.fixed : taker->need.fixed) - counts[PAINT_DONE] -
           counts[PAINT_TO_DO];
}

static void give(Pass *pass, Crate *crate, int owner, int side)
{
    crate->left[owner][pass->paint]--;
    (pass->extra ? crate->takers[side]->extra : crate->takers[side]->fixed)[pass->paint]++;
    pass->painted[side] += pass->paint == PAINT_DONE;
}

/* A fixed unit goes to the side that could less well paint its own, and any other to the smaller army. */
static int claimant(const Pass *pass, const Crate *crate)
{
    int claims[SIDES];
    for (int side = 0; side < SIDES; side++) {
        int want = wanted(pass, crate->takers[side]);
        claims[side] = want == 0     ? INT32_MIN
                       : pass->extra ? -pass->painted[side]
                                     : want - crate->left[side][PAINT_TO_DO];
    }
    int side = claims[1] > claims[0];
    return claims[side] == INT32_MIN ? NO_SIDE : side;
}

/* Each side has its own units before any that could serve both are given out. */
static void share_out(Pass *pass, Crate *crates, int count)
{
    for (Crate *crate = crates; crate < crates + count; crate++)
        for (int side = 0; side < SIDES; side++)
            while (crate->left[side][pass->paint] > 0 && wanted(pass, crate->takers[side]) > 0)
                give(pass, crate, side, side);
    for (Crate *crate = crates; crate < crates + count; crate++)
        for (int side; crate->left[SHARED][pass->paint] > 0 && (side = claimant(pass, crate)) != NO_SIDE;)
            give(pass, crate, SHARED, side);
}

Fielding fielding_of(const Collection *collection, Wants wants)
{
    Fielding fielding = {wants};
    EACH (const Need, need, wants.forces.needs)
        vector_add(collection->arena, &fielding.allotments, (Allotment){*need});
    Crate *crates = arena_alloc(collection->arena, (size_t)fielding.allotments.count * sizeof(Crate));
    int types = 0;
    EACH (const Allotment, given, fielding.allotments) {
        crates[types] = crate_of(collection, &fielding, given->need.type);
        /* A type that both sides need has one crate, at the later of its places. */
        const Allotment *rival = crates[types].takers[other_side(given->need.side)];
        types += given == crates[types].takers[given->need.side] && (!rival || rival < given);
    }
    Pass pass = {0};
    for (int extra = 0; extra < 2; extra++) {
        pass.extra = extra;
        for (pass.paint = 0; pass.paint < PAINT_STATES; pass.paint++)
            share_out(&pass, crates, types);
    }
    return fielding;
}
