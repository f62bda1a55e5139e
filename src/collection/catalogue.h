/* The figures that every scenario calls for. Finding them means loading each scenario and variant, so a server keeps
 * them for as long as the player's folder stays the same. */
#pragma once

#include "kernel/forces.h"
#include "scenario/scenario.h"

/* Of one scenario. It needs nothing of the scenario once it is made. */
typedef struct {
    const char *scenario, *title;
    const char *variant; /* may be null */
    Name sides[SIDES];
    Forces forces; /* with no needs, for a game without figures */
} Wants;

Wants catalogue_wants(Arena *arena, const Scenario *scenario, const char *variant);

/* Every scenario that has figures, and each variant that needs others. */
typedef VECTOR(Wants) Catalogue;

/* May be used from several threads. */
typedef struct CatalogueCache CatalogueCache;

CatalogueCache *catalogue_cache_new(void);
void catalogue_cache_free(CatalogueCache *cache);
/* `folder` holds the player's own scenarios. `cache` may be null. */
Catalogue catalogue_of(Arena *arena, const char *folder, CatalogueCache *cache);

typedef struct {
    Name side, type;
} KnownType;

/* Each once. */
typedef VECTOR(KnownType) KnownTypes;

KnownTypes catalogue_types(Arena *arena, Catalogue catalogue);
