/* What was written, as a tree that remembers where. YAML, JSON and --set all become one of these, and nothing changes
 * it afterwards, so branches may be shared. Every value is text until a field gives it a meaning. */
#pragma once

#include "base/name.h"
#include "base/text.h"

typedef Strings Warnings;

enum {
    MOST_MEGABYTES = 4,
    MOST_BYTES = MOST_MEGABYTES << 20,
    MOST_DEPTH = 32,
    MOST_VALUES = 200000,
    MOST_WARNINGS = 20,
    LONGEST_NAME = 200, /* in bytes, as is the next */
    LONGEST_PROSE = 10000,
};

typedef struct {
    const char *source; /* a file or a --set; null for a default, or for JSON */
    int line, column;   /* from 1; 0 outside a file */
} Origin;

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

/* How emit.h is to lay a node out. */
typedef enum {
    STYLE_ANY,
    STYLE_TALL,   /* an entry to a line */
    STYLE_BRIEF,  /* on one line, if it fits */
    STYLE_PROSE,  /* text with single spaces, folded over several lines if it is long */
    STYLE_QUOTED, /* text in quotes, whether it needs them or not */
} NodeStyle;

typedef struct Node Node;

typedef struct {
    const Node *key;    /* text; null in a list */
    const char *folded; /* the key's */
    const Node *value;
} Entry;

typedef VECTOR(Entry) Entries;

struct Node {
    NodeKind kind;
    bool quoted;    /* so it is never a keyword */
    bool block;     /* text whose lines were kept apart; its origin is that of the first */
    bool tight;     /* straight after a digit and a comma, as the 5 of 7,5 is */
    bool dotted;    /* a map that stands for one step of a path such as a.b */
    bool cut;       /* followed by a # that may not have been meant as a comment */
    bool complete;  /* a map that lists everything, and so keeps no entry from an earlier one */
    bool bracketed; /* a list or map that was written in brackets */
    NodeStyle style;
    int start, end;     /* where YAML had it, with any &mark, in bytes of the tidied text; otherwise 0 */
    const Node *anchor; /* itself if it has an &mark, or the node that it repeats with * */
    Origin origin;
    const char *text; /* empty for a list or a map */
    Entries entries;
};

/* The line and column of a place in a text. */
Origin origin_within(const char *source, const char *text, const char *at);
/* Puts "FILE:LINE:COLUMN: " before the message. Always false. */
bool origin_prefix(Origin origin, Error *error);
/* Sets the error, and is false. */
#define fail_in(origin, error, ...) \
    (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), origin_prefix(origin, error), false)
/* `warnings` may be null. */
void origin_warn(Arena *arena, Warnings *warnings, Origin origin, const char *message);

Node *node_new(Arena *arena, NodeKind kind, Origin origin);
/* Keeps `text` itself, not a copy. */
Node *node_text(Arena *arena, const char *text, Origin origin);
void node_append(Arena *arena, Node *list, const Node *value);
/* Fails if the key cannot be a name. */
bool node_put(Arena *arena, Node *map, const Node *key, const Node *value, Error *error);
/* Fails if two keys of a map are the same name. */
bool node_check_keys(const Node *map, Error *error);
/* A copy of a map with only these keys, whose list ends with null. */
Node *node_keeping(Arena *arena, const Node *map, const char *const *keys);
/* The value of a key, or null. */
const Node *node_get(const Node *map, const char *name);

/* Whether nothing at all was written after the key. */
bool node_is_blank(const Node *node);
/* Whether it is this word, without quotes. */
bool node_is_keyword(const Node *node, const char *word);
/* Reads text for people, as one printable line. The error does not say where. */
bool node_read_prose(Arena *arena, const Node *node, int longest, Warnings *warnings, const char **prose, Error *error);
