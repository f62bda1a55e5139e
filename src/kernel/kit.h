/* What it takes to play on paper, beyond the rules sheet and what the scene shows. */
#pragma once

#include "kernel/scene.h"

typedef struct {
    const char *text;
    int grade; /* as a piece's; 0 for none */
} KitLine;

/* One card of a deck. */
typedef struct {
    const char *name;
    int side;         /* may be NO_SIDE */
    const char *icon; /* one of icon_names */
    VECTOR(KitLine) lines;
    const char *note; /* in small print */
} KitCard;

/* A row of numbered boxes to tick off, such as the turns. */
typedef struct {
    const char *name;
    int boxes;
    int side;  /* may be NO_SIDE */
    int group; /* boxes between gaps; 0 is the usual */
} KitTrack;

typedef struct {
    Arena *arena;
    /* How many of each to cut out. */
    int markers[MARKERS], works[WORKS], formations[RANKS_KINDS];
    VECTOR(ScenePiece) counters; /* if there are any, they take the place of the scene's pieces */
    VECTOR(KitCard) deck;
    VECTOR(KitTrack) tracks;
} Kit;

static inline void kit_track(Kit *kit, const char *name, int boxes)
{
    vector_add(kit->arena, &kit->tracks, (KitTrack){name, boxes, NO_SIDE});
}
