/* The six kinds of unit that any army can be sorted into, whatever its period and its rules. */
#pragma once

#include "base/name.h"

typedef enum { KIND_FOOT, KIND_MISSILES, KIND_SKIRMISHERS, KIND_HORSE, KIND_GUNS, KIND_ARMOUR, UNIT_KINDS } UnitKind;
typedef enum { QUALITY_POOR, QUALITY_AVERAGE, QUALITY_GOOD, QUALITIES } Quality;

/* Each is indexed by its enum, and ends with null. */
extern const char *const kind_names[], *const quality_names[];

/* What the name of a type suggests. */
typedef struct {
    UnitKind kind;
    Quality quality;
    const char *icon;
    bool recognised; /* it has a word that we know; or else it is taken for average foot */
    bool certain;    /* it is nothing but that word, so there is no need to ask */
    bool leads;      /* it is a general, or his staff */
} KindGuess;

/* `key` is folded, with hyphens for spaces. */
KindGuess kind_guess(const char *key);
/* The picture for a type of that name and kind. */
const char *kind_icon(const char *key, UnitKind kind);
