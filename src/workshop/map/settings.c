/* A draft's settings, read in spite of their mistakes. */
#include "scenario/json.h"
#include "scenario/read.h"
#include "scenario/slips.h"
#include "workshop/map/mapping.h"

const Settings *mapping_settings(Arena *arena, const RuleSet *rules, const json_t *json, Error *error)
{
    if (!json_is_object(json))
        return (void)fail(error, "The settings must be an object, with each one under its name."), NULL;
    Entry layer = {.value = json_to_node(arena, json, error)};
    if (!layer.value)
        return NULL;
    Slips slips = {0};
    const Settings *settings =
        read_settings(&(Reader){arena, .error = error, .slips = &slips}, rules, &(Value){.layers = {1, &layer}});
    for (int i = 0; i < slips.values.count; i++) {
        const Field *field = slips.values.at[i].field;
        if (field->type == FIELD_CELL || field->type == FIELD_POINT)
            field_put(field, (void *)slips.values.at[i].target, FIELD_WORD);
        else if (field->type == FIELD_NUMBER)
            field_put(field, (void *)slips.values.at[i].target, field->least);
    }
    return settings;
}
