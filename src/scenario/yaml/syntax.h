/* Saying what is wrong with YAML to someone who has never heard of it. */
#pragma once

#include "scenario/yaml/node.h"

#include <yaml.h>

/* Sets the error for a parser that has failed on `text`, and returns where the mistake is, without a source. */
Origin syntax_explain(const yaml_parser_t *parser, const char *text, Error *error);
/* If a line was probably meant as "name: value", as `days:3` and `days = 3` are, the fix; else null. */
const char *syntax_pair_hint(const char *line);
