/* A setting or a part of a position, and its value, in a wargamer's words. Whatever tells a player of a field goes
 * through here: the log, cards, refusals, forms, the lab and printed sheets. The words come from the field tables. */
#pragma once

#include "kernel/ruleset.h"

#include <jansson.h>

/* One value, and what it is called. Its words are in lower case, but for names, and live in its arena. */
typedef struct {
    Arena *arena;
    const Settings *settings; /* may be null */
    const Scene *scene;       /* for the names of pieces; may be null */
    const Field *field;       /* null if a path has led nowhere */
    const json_t *value;      /* as record_to_json writes it; may be null */
    const char *path;         /* as for --set: "types.archers.range" */
    const char *owner;        /* what it belongs to: "archers", "Black Horse (R3)"; or empty */
    const char *label;        /* "range"; empty if it is the owner itself */
    bool of_thing;            /* the owner is a piece or an item of a list */
} Subject;

/* The whole of a struct. */
Subject subject_whole(Arena *arena, const Field *fields, const Settings *settings, const json_t *value);
/* A position, whose pieces go by their names in the scene. */
Subject subject_position(const RuleSet *rules, const Settings *settings, const json_t *value, const Scene *scene);

/* One step down: into a record, a named list, or a list or grid (from 0). */
Subject subject_part(Subject record, const Field *field);
Subject subject_entry(Subject list, const char *name);
Subject subject_item(Subject list, int index);
/* The settings of the rules for battles, as a record. Its field is null if there are none. */
Subject subject_battle_settings(Subject nested);
/* Follows a path as it was typed. What leads nowhere is kept as it was written. */
Subject subject_follow(Subject from, const char *path);

/* "archers, range" */
const char *subject_text(Subject subject);
/* "3", "4+", "Amiens (0311)", "figures 6, armour 2, mounted" */
const char *subject_value(Subject subject);
/* The same for an integer as its field stores it, and for a single value as it was typed. */
const char *subject_number(Subject subject, int number);
const char *subject_typed_value(Subject subject, const char *typed);
/* These leave out the owner. "range now 2 (was 3)", "no longer loaded": */
const char *subject_change(Subject was, Subject is);
/* "range set to 2". With a null `typed`, to the value that it has. */
const char *subject_setting(Subject subject, const char *typed);
/* The owner and such words: "archers, range set to 2", "Black Horse (R3) removed". The second has a capital. */
const char *subject_phrase(Arena *arena, const char *owner, const char *words);
const char *subject_sentence(Arena *arena, const char *owner, const char *words);

/* What a field is called, and what one of a list's items is: "week". */
const char *subject_label(Arena *arena, const Field *field);
const char *subject_item_label(Arena *arena, const Field *list);

/* If an error is about a value within `whole`, has it name that value in words where it gave its path. */
void subject_explain(Subject whole, Error *error);
