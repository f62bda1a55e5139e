/* A position in neutral terms, for anything that shows one. A rule set fills it in and knows nothing of how it is
 * drawn. Everything in it lives in its arena or in the settings. */
#pragma once

#include "board/shape.h"
#include "kernel/event.h"
#include "kernel/order.h"

typedef enum { BOARD_NONE, BOARD_HEXES, BOARD_SQUARES, BOARD_TABLE } BoardKind;
/* Indexed by BoardKind. */
extern const char *const board_names[];

/* The manner in which a board is drawn. */
typedef enum {
    STYLE_ANTIQUE,
    STYLE_FUTURE,
    STYLE_CLASSICAL,
    STYLE_SURVEY,
    STYLE_BOARDGAME,
    STYLE_TAPESTRY,
    STYLE_STAFF,
    STYLES
} Style;

/* Indexed by Style; ends with null. */
extern const char *const style_names[];

/* What ground looks like. What it does is the rule set's affair. */
typedef enum {
    LOOK_OPEN,
    LOOK_SEA,
    LOOK_HILLS,
    LOOK_WOODS,
    LOOK_ROUGH,
    LOOK_MARSH,
    LOOK_FIELDS, /* hedged */
    LOOK_VILLAGE,
    LOOK_CHURCH,
    LOOK_RUINS,
    LOOK_CRATERS,
    LOOK_BUNKER,
    LOOK_TRENCHES,
    LOOK_TOWN,
    LOOK_KEEP,
    LOOK_CRAGS,
    /* In cells, each of these joins up with its neighbours. A crossing is part of its river. */
    LOOK_RIVER,
    LOOK_STONE_BRIDGE,
    LOOK_WOODEN_BRIDGE,
    LOOK_FORD,
    LOOK_ROAD,
    LOOK_REEF,
    LOOK_SHOAL,
    LOOK_ISLAND,
    LOOKS,
} Look;

/* For scenarios to choose from: indexed by Look, and every picture that a piece may have. Each ends with null. */
extern const char *const look_names[], *const icon_names[];

/* A piece of ground on a measured table. Later ones lie on top of earlier ones. */
typedef struct {
    const char *name; /* may be empty */
    Look look;
    Area area;
    bool objective;
    bool held; /* an objective, by `holder` */
    int holder;
    const char *kind; /* of ground, as the scenario calls it */
} SceneArea;

typedef struct {
    const char *name;
    const Edge *edges;
    int edge_count;
} SceneRiver;

/* A way over a river that runs between two cells. */
typedef struct {
    Edge edge;
    bool ford; /* or else a bridge */
} SceneCrossing;

/* The way that a piece has come, ending where it is. */
typedef struct {
    int piece, side;
    VECTOR(Spot) spots;
} SceneRoute;

typedef enum { WAY_ROAD, WAY_PASS, WAY_RIVER, WAY_KINDS } WayKind;

/* Indexed by WayKind; ends with null. */
extern const char *const way_names[];

/* What joins two places on a map of places. */
typedef struct {
    WayKind kind;
    const char *name;   /* may be empty */
    VECTOR(Spot) spots; /* from one place to the other, with a halt for each move between them */
} SceneWay;

typedef enum {
    SITE_TOWN,
    SITE_LANDMARK,
    SITE_SHIPS,
    SITE_NAME,        /* a name for what the ground already shows */
    SITE_BATTLEFIELD, /* `held` by its winner. Several may share a spot. */
} SiteKind;

typedef struct {
    const char *name;
    SiteKind kind;
    Spot spot;
    bool objective;
    bool held; /* an objective, by `holder` */
    int holder;
    int battle; /* a battlefield's number, from 1 */
    bool fortress, depot;
    bool halt;    /* it is on a way between two places, and its name is not drawn */
    int besieged; /* the turns that it can still hold out, and one; 0 unless it is under siege */
} SceneSite;

typedef enum { WORK_STAKES, WORK_PAVISES, WORK_EARTHWORKS, WORKS } Work;

/* Indexed by Work; ends with null. */
extern const char *const work_names[];

/* A field defence in a square or a hex. */
typedef struct {
    Work kind;
    Spot spot;
    int facing; /* the bearing of the side that it is drawn along */
} SceneWork;

typedef struct {
    const char *label, *value;
} PanelRow;

typedef enum {
    MARKER_UNLOADED,
    MARKER_PINNED,
    MARKER_OVERWATCH,
    MARKER_LEADER,
    MARKER_SPENT,
    MARKER_SHAKEN,
    MARKER_ABLAZE,
    MARKER_RIGGING,
    MARKER_RUDDER,
    MARKER_CAPTAIN,
    MARKER_GRAPPLED,
    MARKER_BAGGAGE,
    MARKER_BEATEN,
    /* The rest are named in `marker_called`: first those of house-rule cards, and then those of a player's own book. */
    MARKER_OWN,
    MARKER_OF_BOOK = MARKER_OWN + 8,
    MARKERS = MARKER_OF_BOOK + 10
} Marker;

/* Indexed by Marker, up to MARKER_OWN; ends with null. */
extern const char *const marker_names[];

/* What is said of a piece that gains a marker, and of one that loses it; or, if the marker is a model on the table,
 * what that is called. Those are null for a marker whose coming and going need not be told. */
typedef struct {
    const char *gained, *lost;
    bool harm; /* it comes of fighting */
    const char *model;
    const char *mark; /* for setting out, to follow "mark it as"; null for a model */
} MarkerWords;

extern const MarkerWords marker_words[MARKERS];

/* What a piece on a measured table has if it is a ship. Its footprint is its hull, and what it has lost is damage. */
typedef struct {
    int masts;
    bool sails_set;
    const int16_t *ranges; /* where each band of its broadsides ends, from its centre */
    int range_count, arc;  /* with the arc in degrees before and abaft the beam */
    Offset drift;          /* where it will sail to if left alone, which may be off the table */
    bool in_peril;         /* it would come to harm on the way */
    int grappled;          /* the number of the piece that it has its hooks in, or 0 */
} SceneShip;

/* How the men of a unit in a cell are drawn up. */
typedef enum {
    RANKS_NONE, /* a plain counter, with no facing */
    RANKS_LINE,
    RANKS_COLUMN,
    RANKS_SQUARE,
    RANKS_OPEN,
    RANKS_MOUNTED,
    RANKS_BATTERY,
    RANKS_VEHICLES,
    RANKS_KINDS
} Ranks;

/* Indexed by Ranks; ends with null. */
extern const char *const ranks_names[];

/* How a piece is hidden from the enemy. */
typedef enum {
    VEIL_NONE,
    VEIL_BLIND,  /* it is a marker, and no unit. It has an `icon` only if the viewer knows what is under it. */
    VEIL_DUMMY,  /* a blind that the viewer knows to hide nothing */
    VEIL_AMBUSH, /* a unit at a `spot` that only its owner is shown */
    VEIL_HIDDEN, /* a unit with no `spot`, which is on the table somewhere */
} Veil;

static inline bool veil_is_blind(Veil veil)
{
    return veil == VEIL_BLIND || veil == VEIL_DUMMY;
}

typedef struct {
    int number; /* from 1; the same for as long as the piece lasts */
    int side;
    Spot spot;                /* 0 while it is off the board */
    const char *name;         /* "2 divisions" */
    const char *label;        /* at most four letters, for a small counter */
    const char *icon;         /* one of icon_names */
    int strength;             /* 0 where it has none worth showing */
    int full_strength;        /* 0 where there is no such thing */
    int set_aside;            /* strength that waits in the scene's `aside`, and may come back */
    int grade;                /* from 1 for the worst troops to 3 for the best; 0 for none */
    unsigned markers;         /* a bit for each Marker */
    const char *path;         /* where it is in the position, as `edit` takes it: "french.2" */
    bool person;              /* it is one figure, with a name of its own */
    bool active;              /* it is one that may act now */
    VECTOR(PanelRow) details; /* all else about it, the most important first */
    Veil veil;

    Ranks formation; /* in a cell; with one, it has a `facing` too, toward one of the sides */

    /* On a measured table, its footprint is filled with stands, rank by rank from the front left. */
    int facing, width, depth, files;
    const char *posture; /* how it is drawn up, if that can change: "in column"; else null */
    Strings stands;      /* the icon of each, or null for a gap */
    int range, arc;      /* of its fire, with the arc in degrees to each side; 0 for none */
    /* If it may go anywhere within `reach`, or turn to any bearing: the orders, less their last word. Else null. */
    const char *move, *turn;
    int reach;
    const SceneShip *ship; /* null for anything else */

    /* For a scene `in_words`. Either may be null. */
    const char *figures; /* what stands for it on a real table, markers aside: "6 figures, with the commander" */
    const char *absence; /* why it is off the board, unless it has yet to deploy: "sunk" */
} ScenePiece;

typedef struct {
    const char *title;
    VECTOR(PanelRow) rows;
} Panel;

/* An order on offer, and what it belongs to. */
typedef struct {
    Order order;
    int piece;            /* whose order it is; 0 for the side's as a whole */
    Spot spot;            /* where it goes or what it strikes; 0 for nowhere */
    const char *hint;     /* what it means, in a few words */
    const char *shortcut; /* another way to type it in this position, such as "ne"; may be null */
    bool places;          /* on a measured table, it would put its piece at `spot` */
    int facing;           /* ...facing this way */
    const char *group;    /* for an extra that is one of several choices, what they are about */
    bool chosen;          /* ...and whether it is the one in force */
    const char *fold;     /* for an extra that is one of many of its piece's, the heading that they are kept under */
    bool timely;          /* an extra that is worth showing beside the listed orders just now */
    const char *title;    /* what to call it, where its text would not tell a player; else null */
} SceneOrder;

enum { HEAT_BANDS = 5, HEAT_WHOLE = 1000000, HEAT_PATCH = 2 * INCH };

/* Where the fighting is, over many games: by cell or, on a measured table, by squares with a side of HEAT_PATCH. */
typedef struct {
    int columns, rows;
    const int *shares;      /* of HEAT_WHOLE; column by column */
    int floors[HEAT_BANDS]; /* the least share in each band, coolest first */
} SceneHeat;

/* Whether a piece is on the board, seen or not. */
static inline bool piece_is_present(const ScenePiece *piece)
{
    return piece->spot || piece->veil == VEIL_HIDDEN;
}

/* 0 off the board. */
static inline int heat_share(const SceneHeat *heat, int column, int row)
{
    bool within = column >= 0 && column < heat->columns && row >= 0 && row < heat->rows;
    return within ? heat->shares[column * heat->rows + row] : 0;
}

/* -1 if it is cooler than any. */
static inline int heat_band(const SceneHeat *heat, int column, int row)
{
    int band = HEAT_BANDS - 1;
    while (band >= 0 && heat_share(heat, column, row) < heat->floors[band])
        band--;
    return band;
}

typedef struct {
    Arena *arena;
    const char *status; /* where the game stands: "Day 4 of 42" */
    const char *prompt; /* what it is waiting for or, once it is over, how it ended */
    BoardKind board;
    Style style;
    Grid *grid;   /* of Look; for hexes and squares */
    int square;   /* where the cells stand for those of a real table, the size of one from side to side; else 0 */
    bool metric;  /* that table is measured in centimetres */
    bool country; /* the grid is a campaign's map, and not a battlefield */
    bool network; /* ...of places and ways, whose squares only say where things are drawn */
    const char *backdrop; /* the name of a picture that a page may show in place of the ground; else null */
    bool diagonals;       /* on squares, a step to a corner counts as one */
    int table_width, table_depth;
    bool at_sea; /* the table is open water, and has a wind */
    int wind;    /* the bearing that it blows from */
    VECTOR(SceneArea) areas;
    const char *side_names[SIDES];
    const char *aside; /* where losses wait beside the table, if they do: "the Rally Zone" */
    /* Where it is not null, the adjective that a marker goes by in place of its own words: "disordered". */
    const char *marker_called[MARKERS];
    const char *look_called[LOOKS]; /* likewise, what a key calls ground that has a look */
    VECTOR(SceneRiver) rivers;
    VECTOR(SceneCrossing) crossings;
    VECTOR(SceneWay) ways;
    VECTOR(SceneSite) sites;
    VECTOR(SceneRoute) routes;
    VECTOR(SceneWork) works;
    VECTOR(ScenePiece) pieces;
    VECTOR(Panel) panels;
    VECTOR(SceneOrder) orders; /* every order that the rule set lists, in its order */
    VECTOR(SceneOrder) extras; /* legal orders that only a person would give: to concede, or a rough shot */
    bool bare;                 /* only its pieces are wanted, so their details may be left out */
    const SceneHeat *heat;     /* a playtest's; else null */

    /* It is to be told to a player who cannot see it. Only then are these wanted, and its pieces' `figures`. */
    bool in_words;
    const char *score;         /* how the sides stand, in a sentence or two, apart from who holds each objective */
    const char **ground_names; /* by cell; null if its looks name them well enough */
} Scene;

/* Lays out a board the size of `grid`, on which each of its values looks like looks[value]. */
void scene_set_grid(Scene *scene, BoardKind board, const Grid *grid, const Look *looks);
/* Has each of the values of `grid` go by names[value], if the scene is `in_words`. */
void scene_name_ground(Scene *scene, const Grid *grid, const char *const *names);
const char *scene_ground_name(const Scene *scene, Cell cell);
const char *scene_look_name(const Scene *scene, Look look);
/* Adds a sentence to its score: "Points: English 3, French 1." */
void scene_add_score(Scene *scene, const char *what, int first, int second);
/* On a grid, where to look: at a piece that may act, or else at the first on the board. */
Cell scene_focus(const Scene *scene);
/* On a grid, how many sides a cell has, and the cell across one, clockwise from the north; NO_CELL off the board. */
int scene_cell_sides(const Scene *scene);
Cell scene_cell_across(const Scene *scene, Cell cell, int side);
/* How far apart two spots are: in steps from cell to cell or, on a measured table, in whole lengths of two inches. */
int scene_paces_between(const Scene *scene, Spot from, Spot to);
/* What a player is told of a marker: its name in a key or a list, and what is said of it. */
const char *scene_marker_name(const Scene *scene, Marker marker);
MarkerWords scene_marker_words(const Scene *scene, Marker marker);
/* What a path has beyond that of something in a position: "" or ".hits". Null if it leads elsewhere. */
const char *scene_path_within(const char *path, const char *owner);
/* Null if there is none. */
const ScenePiece *scene_piece_numbered(const Scene *scene, int number);
/* The only piece with that label, or null. */
const ScenePiece *scene_piece_labelled(const Scene *scene, const char *label);
/* "Black Horse (R3)" or, where others have the same label, "2 divisions at 0311". */
const char *scene_piece_title(const Scene *scene, const ScenePiece *piece);
/* Adds a row to the details of the newest piece. */
void scene_detail(Scene *scene, const char *label, const char *value);
/* Starts a panel. Rows go into the newest. */
void scene_panel(Scene *scene, const char *title);
void scene_row(Scene *scene, const char *label, const char *value);
