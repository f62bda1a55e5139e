/* What a rule set tells the map editor: which of its settings are drawn, and with which tool. The editor learns the
 * rest from the field tables. docs/programmers/adding-a-rule-set.md gives an example.
 *
 * A draft is drawn while it is still wrong, so the hooks here are given settings that have not been prepared. A list
 * may be too short, a place may be off the map, and a value that could not be read is the least of its range. */
#pragma once

#include "kernel/scene.h"

/* A *thing* is a setting that is a cell or a point, or a record that has one. If a record's first member is a
 * reference or a choice, that is its kind, which the player picks from a palette. */
typedef enum {
    TOOL_PAINT,     /* a grid */
    TOOL_RIVERS,    /* a named list, each a list of edges or a record that begins with one */
    TOOL_CROSSINGS, /* the same list; `member` is another list of edges in each record */
    TOOL_SITES,     /* a thing or a list of them, drawn as named places */
    TOOL_AREAS,     /* ...as terrain on a measured table, each with a `width` and a `depth` */
    TOOL_PIECES,    /* ...as units */
    TOOL_WORKS,     /* ...as field defences, whose kinds are among work_names */
    TOOL_WAYS,      /* a list of records, each with a kind among way_names, `from` and `to`, and a `length` */
    TOOL_MARK,      /* a reference, or a list of them: a box to tick on each thing or river that it could name */
} MapToolKind;

/* A table of these ends with {0}, and is drawn in order. */
typedef struct {
    const char *path; /* "armies.*.units" is a tool for each army, and the first * gives its side */
    MapToolKind kind;
    const char *label; /* for one of them: "Town" */
    /* The named list that defines its kinds. Each has a `symbol` and a `look` for painting, a `look` and a `shape` for
     * areas, or an `icon` for pieces. */
    const char *kinds;
    const Look *looks;        /* for a grid that has `choices`, in place of `kinds` */
    const char *const *only;  /* where its kind is a choice, those that these rules have; ends with null */
    const char *member;       /* for crossings; for pieces, the one that turns them, if any */
    const char *icon;         /* for pieces, unless their kind or their army has one */
    const char *const *aside; /* settings to be shown with the tool; ends with null */
    int side;                 /* for pieces, where the path has no * */
    SiteKind site;
    bool ford;      /* for crossings */
    bool objective; /* for sites, or for what is marked */
    bool held;      /* what is marked is its side's */
    bool usual;     /* whatever is newly drawn gets the mark */
    /* Finishes the newest piece or work of the scene, given the setting that it came from. May be null, as may these:
     */
    void (*dress)(const Settings *settings, const void *thing, Scene *scene);
    const char *(*kind_icon)(const Settings *settings, int kind); /* where kinds have no `icon` of their own */
    bool (*comes_later)(const void *piece);                       /* whether it is drawn where it will arrive */
    bool (*applies)(const void *record); /* whether the record that its setting is in can use it */
} MapTool;

/* Something that the game will put on the table, or decide about it, which no tool has drawn. */
typedef struct {
    const char *words;
    const char *setting, *off; /* the value, as JSON, that does away with it; both null if none does */
    const char *action;        /* for the button that gives it that value */
    bool ground;               /* it changes the map itself */
} Undrawn;

typedef VECTOR(Undrawn) UndrawnList;

typedef struct {
    const char *title, *settings;
} BlankMap;

typedef struct MapKit {
    BoardKind board;
    Style style;
    bool at_sea;
    const char *width, *depth; /* the settings that give the size of a measured table */
    const MapTool *tools;
    void (*begin)(const Settings *settings, Scene *scene);  /* where settings choose the board; may be null */
    void (*finish)(const Settings *settings, Scene *scene); /* adds what no tool draws; may be null */
    void (*undrawn)(const Settings *settings, Arena *arena, UndrawnList *list); /* may be null */
    /* What a new scenario has under "settings:": a bare map, and just enough on it to be played. */
    const char *blank;
    const BlankMap *other_blanks; /* where there are several kinds of map; ends with {0}, and may be null */
    const char *backdrop;         /* the setting that names a picture to play on, if there is one */
    /* Besides those that tools draw, the settings that are the situation and not the rules; ends with null. */
    const char *const *situation;
} MapKit;

static inline ScenePiece *scene_newest_piece(Scene *scene)
{
    return &scene->pieces.at[scene->pieces.count - 1];
}
