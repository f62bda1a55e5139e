/* A position in neutral terms, for anything that shows one. A rule set fills it in and knows nothing of how it is
 * drawn. Everything in it lives in its arena or in the settings. */
#pragma once

#include "kernel/event.h"
#include "kernel/order.h"

typedef enum { BOARD_NONE, BOARD_HEXES } BoardKind;

/* What ground looks like. What it does is the rule set's affair. */
typedef enum { LOOK_OPEN, LOOK_SEA, LOOK_HILLS } Look;

typedef struct {
    const char *name;
    const Edge *edges;
    int edge_count;
} SceneRiver;

typedef enum { SITE_TOWN, SITE_LANDMARK } SiteKind;

typedef struct {
    const char *name;
    SiteKind kind;
    Spot spot;
    bool objective;
} SceneSite;

typedef struct {
    int number; /* from 1; the same for as long as the piece lasts */
    int side;
    Spot spot;
    const char *name;  /* "2 divisions" */
    const char *label; /* at most four letters, for a small counter */
    const char *icon;
    int strength;     /* 0 where it has none worth showing */
    const char *path; /* where it is in the position, as `edit` takes it: "french.2" */
    bool active;      /* it is the one to act */
} ScenePiece;

typedef struct {
    const char *label, *value;
} PanelRow;

typedef struct {
    const char *title;
    VECTOR(PanelRow) rows;
} Panel;

/* An order on offer, and what it belongs to. */
typedef struct {
    Order order;
    int piece;
    Spot spot;
    const char *hint;     /* what it means, in a few words */
    const char *shortcut; /* another way to type it in this position, such as "ne"; may be null */
} SceneOrder;

typedef struct {
    Arena *arena;
    const char *status; /* where the game stands: "Day 4 of 42" */
    const char *prompt; /* what it is waiting for or, once it is over, how it ended */
    BoardKind board;
    Grid *grid; /* of Look */
    VECTOR(SceneRiver) rivers;
    VECTOR(SceneSite) sites;
    VECTOR(ScenePiece) pieces;
    VECTOR(Panel) panels;
    VECTOR(SceneOrder) orders; /* every order that the rule set lists, in its order */
} Scene;

/* Lays out a board the size of `grid`, on which each of its values looks like looks[value]. */
void scene_set_grid(Scene *scene, BoardKind board, const Grid *grid, const Look *looks);
/* Starts a panel. Rows go into the newest. */
void scene_panel(Scene *scene, const char *title);
void scene_row(Scene *scene, const char *label, const char *value);
