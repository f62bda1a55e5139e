/* The armies that can take the field tonight: those of the collection, and the samples. */
#pragma once

#include "collection/collection.h"
#include "collection/rating.h"
#include "kernel/types.h"
#include "scenario/yaml/node.h"

/* So many units of one type. */
typedef struct {
    Name type;
    const char *listed_under; /* the army of its line in the collection */
    int painted, unpainted;
    Rating rating;
    bool sure;   /* the player has said how it fights, or its name leaves no doubt */
    bool leads;  /* it is a general */
    bool shared; /* its line of the collection can serve other armies too */
} Troops;

typedef struct {
    Name name;
    bool sample;
    const char *rules; /* that suit a sample; else null */
    VECTOR(Troops) troops;
} Host;

typedef VECTOR(Host) Hosts;

/* The collection's, and then the samples. Its lines of terrain are no army. */
Hosts armies_on_hand(Arena *arena, const Collection *collection, const Node *periods);
/* By its typed name. "sample Romans" is the sample, even if the collection has Romans. Null on failure. */
const Host *armies_find(Arena *arena, Hosts hosts, const char *typed, Error *error);
/* Generals aside. */
int armies_count(const Host *host, bool unpainted);
/* So that no unit is counted for both: halves each line that they share. */
void armies_share_out(Arena *arena, Host *first, Host *second);
json_t *armies_json(Hosts hosts);
