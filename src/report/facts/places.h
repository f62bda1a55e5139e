/* What a story calls places. Each phrase stands for one place alone: a cell, or one wood, hill or village. */
#pragma once

#include "view/past.h"

typedef struct {
    const char *name;  /* the landmark that it is at, or is reckoned from: "Eu", "the Orvaine bridge" */
    const char *where; /* "at Eu", "in the woods south of Eu" */
    const char *to;    /* "to Eu" */
    bool at;           /* it is at the landmark itself */
    bool crossing;     /* ...which is a bridge or a ford */
} Locality;

typedef struct {
    Spot spot;
    const Locality *locality;
} NamedSpot;

/* The phrases that one board's places have been given. Starts with its first two members. */
typedef struct {
    Arena *arena;
    bool country; /* it is a campaign's map, on which every cell has a phrase */
    VECTOR(NamedSpot) named;
} Gazetteer;

/* Null if there is no landmark there or near by. */
const Locality *places_at(Gazetteer *gazetteer, const Scene *scene, Spot spot);

/* What lies between two cells. Each is null if there is none. */
typedef struct {
    const char *river; /* "the Somme" */
    const char *way;   /* "the Orvaine bridge" */
} Passage;

Passage places_between(Arena *arena, const Scene *scene, Spot from, Spot to);
/* The names of the bridges and fords of a battlefield. */
Strings places_crossings(Gazetteer *gazetteer, const Scene *scene);

/* From one spot to another: "north-east". */
const char *places_bearing(const Scene *scene, Spot from, Spot to);
/* The same as a distance, in cells or in what stands for one on a measured table. */
double places_distance(const Scene *scene, Spot from, Spot to);
bool spot_is_on_board(const Scene *scene, Spot spot);

/* The way that the first side faces the second, as 0, 90, 180 or 270; or -1 if they are not drawn up apart. */
int places_front(const Scene *scene);
/* Which third of the field it is in, from the left of somebody who faces that way. */
int places_wing(const Scene *scene, int front, Spot spot);
