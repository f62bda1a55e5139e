/* The names that a rulebook declares, with which any one phrase can be read apart from the rest, and put in English. */
#pragma once

#include "scenario/rulebook/reader.h"

typedef struct Glossary Glossary;

/* A value that an earlier step has named. */
typedef struct NamedValue {
    Local local;
    const struct NamedValue *earlier;
} NamedValue;

/* What a phrase can speak of where it stands. */
typedef struct {
    bool unit, target, in_order;
    bool throws;  /* it is in a step, so dice can stand for a number */
    bool limited; /* to the settings, and to `reads` */
    int reads;
    const NamedValue *values;
    const char *target_called; /* if it is not "the target" */
    bool side;                 /* for a card: it is known whose it is */
} Situation;

typedef struct {
    const char *english; /* null if it cannot be read */
    Kind kind;
    const char *const *choices;
    bool fixed; /* it is written out, as a number is */
} Meaning;

/* Null if there is a mistake in what the tree declares. One anywhere else does not matter. */
Glossary *glossary_of_tree(Arena *arena, const Node *root, Error *error);
/* For names that come from elsewhere. The reader is copied, and its book is added to while a phrase is being read. */
Glossary *glossary_of_reader(const BookReader *reader);
const Rulebook *glossary_book(const Glossary *glossary);
/* A part of the tree that it was made from, such as "procedures". May be null. */
const Node *glossary_part(const Glossary *glossary, const char *key);
/* `kind` is -1 for any. */
Meaning glossary_read(Glossary *glossary, Situation situation, const char *text, int kind);
