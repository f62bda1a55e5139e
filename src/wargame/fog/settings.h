/* The fog's entries in a land battle's tables of settings, verbs, rules and deeds. */
#pragma once

#include "wargame/armies.h"

/* The verbs come last in a rule set's table, and the rules first. */
enum { FOG_REVEAL, FOG_SPRING, FOG_HIDE, FOG_VERB_COUNT };
enum { RULE_SPOTTING, RULE_UNMASKED, RULE_DUMMY, RULE_AMBUSH, RULE_HIDING, FOG_RULE_COUNT };

enum { LATEST_ARRIVAL = 99 };

extern const Field fog_cell_fields[], fog_inch_fields[];

/* words.c */
void fog_tell_spotting(const Telling *tell);
void fog_tell_unmasked(const Telling *tell);
void fog_tell_dummy(const Telling *tell);
void fog_tell_ambush(const Telling *tell);
void fog_tell_hiding(const Telling *tell);

/* clang-format off */
/* `distances` is fog_cell_fields or fog_inch_fields. */
#define FOG_FIELDS(distances) \
    {FLAG(Armies, fog, "no"), .fixed = true, .label = "fog of war", \
     .help = "Whether units start as blinds, some of them dummies, and ambushes and reserves are secret."}, \
    {FIELD(Armies, spotting), RECORD(distances), .fallback = "{}", .label = "spotting in the fog of war", \
     .help = "How blinds and ambushes come to light, if there is fog of war."}
/* Its arguments describe a reference to a type of unit. */
#define FOG_ARMY_FIELDS(...) \
    {FIELD(Army, dummies), NUMBER(0, MOST_BLINDS / 2), .word = "usual", .fallback = "usual", .label = "dummy blinds", \
     .help = "In fog of war, the blinds that hide nothing. The usual is one for every three hidden units."}, \
    {FIELD(Army, blinds), __VA_ARGS__, .word = "commonest", .fallback = "commonest", .label = "blinds move as", \
     .help = "In fog of war, the troops that its blinds move as."}
#define AMBUSH_FIELD \
    FLAG(Muster, ambush, "no"), .label = "in ambush", \
    .help = "In fog of war, whether it lies in cover at or near its place, with no marker at all."

/* Its arguments after the first describe a place. */
#define FOG_VERBS(first, ...) \
    [(first) + FOG_REVEAL] = {"reveal", "Show what is under one of your blinds. It costs nothing.", \
                              {{UNIT_ARGUMENT("BLIND")}}, .foggy = true}, \
    [(first) + FOG_SPRING] = {"spring", "Bring a unit out of ambush. It can act at once.", \
                              {{UNIT_ARGUMENT("UNIT")}}, .words = "# to spring its ambush", .foggy = true}, \
    [(first) + FOG_HIDE] = {"hide", "In the first turn, move an ambush to other cover near by.", \
                            {{UNIT_ARGUMENT("UNIT")}, {.field = {__VA_ARGS__}}}, .words = "hide # at #", .foggy = true}
#define FOG_RULES \
    [RULE_SPOTTING] = {"spotting", fog_tell_spotting, "A spotting throw", .optional = true, .foggy = true}, \
    [RULE_UNMASKED] = {"unmasked", fog_tell_unmasked, "A hidden unit is revealed", .optional = true, .foggy = true}, \
    [RULE_DUMMY] = {"dummy_blind", fog_tell_dummy, "A blind proves a dummy", .optional = true, .foggy = true}, \
    [RULE_AMBUSH] = {"ambush_sprung", fog_tell_ambush, "An ambush is sprung", .optional = true, .foggy = true}, \
    [RULE_HIDING] = {"hiding_place", fog_tell_hiding, .incidental = true}
#define FOG_DEEDS \
    {RULE_UNMASKED, "came into view|appeared|came out into the open", 1, DEED_ARRIVAL}, \
    {RULE_AMBUSH, "rose from ambush|sprang from ambush", 12, DEED_ARRIVAL}, \
    {RULE_DUMMY, "a blind of {side} proved a dummy|a blind of {side} hid nothing", 2}
/* clang-format on */

/* For `prepare`, once the armies are enlisted: checks them, and names the blinds. */
bool fog_prepare(const Settings *settings, Roster *roster, Arena *arena, Error *error);
