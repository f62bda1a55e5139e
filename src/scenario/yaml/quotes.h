/* Curly quotes, which a word processor or a tablet puts in place of straight ones. */
#pragma once

#include "scenario/yaml/node.h"

/* The length of the curly quote mark at `text`, or 0. */
int quotes_curly(const char *text);
/* Adds a line to `out`, with straight quotes round any name or value that YAML would otherwise take apart, as in
 * `title: “Crécy: the ford”`, or that has one mark of each kind. */
void quotes_straighten(Text *out, const char *line);
/* The curly mark that quotes_straighten would take for the end, if the text were put in straight quotes; or null. */
const char *quotes_false_end(const char *text);
/* Gives a node its text, without any curly quotes round it. */
void quotes_take_off(Node *node, char *text);
