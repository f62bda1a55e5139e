#include "tonight/periods.h"

#include "scenario/json.h"
#include "scenario/yaml/parse.h"

#include <string.h>

extern const char usual_periods[];

const Node *periods_load(Arena *arena)
{
    return parse_file(arena, "built-in periods", usual_periods, strlen(usual_periods), NULL, &(Error){0});
}

const char *periods_text(const Node *map, const char *key, const char *otherwise)
{
    const Node *value = map ? node_get(map, key) : NULL;
    return value ? value->text : otherwise;
}

const Entry *periods_with_rules(const Node *periods, const char *name)
{
    EACH (const Entry, period, periods->entries)
        if (node_get(period->value, "rules") && name_matches(periods_text(period->value, "rules", ""), name))
            return period;
    return NULL;
}

const Entry *periods_with_army(const Node *periods, const char *name)
{
    EACH (const Entry, period, periods->entries)
        if (node_get(period->value, "armies") && node_get(node_get(period->value, "armies"), name))
            return period;
    return NULL;
}

json_t *periods_shelves_json(void)
{
    Arena arena = {0};
    json_t *shelves = json_array();
    const Node *periods = periods_load(&arena);
    EACH (const Entry, period, periods->entries)
        json_array_append_new(shelves, json_pack("{s:s, s:o}", "name", period->key->text, "scenarios",
                                                 json_from_node(node_get(period->value, "scenarios"))));
    arena_free(&arena);
    return shelves;
}
