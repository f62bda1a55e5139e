#include "scenario/slips.h"

#include "scenario/json.h"
#include "scenario/merge.h"

enum { MOST_SLIPS_TOLD = 20 };

bool slips_forgive(const Reader *reader)
{
    Slips *slips = reader->slips;
    if (slips && slips->mistakes.count < MOST_SLIPS_TOLD)
        vector_add(reader->arena, &slips->mistakes, *reader->error);
    return slips;
}

static const char *as_written(Arena *arena, const Value *value, bool with_spaces)
{
    const char *text = value->layers.count ? value->layers.at[value->layers.count - 1].value->text : "";
    Text kept = text_new(arena);
    for (const char *at = text_shortened(arena, text, LONGEST_NAME); *at; at++)
        if (with_spaces || *at != ' ')
            text_add_bytes(&kept, at, 1);
    text_make_printable(kept.data);
    return kept.data;
}

bool slips_forgive_value(const Reader *reader, const Field *field, const Value *value, void *target)
{
    if (!slips_forgive(reader))
        return false;
    Arena *arena = reader->arena;
    Slip slip = {field, target};
    if (field->type == FIELD_NAME)
        *(Name *)target = (Name){"", ""};
    if (field->type == FIELD_GRID) {
        Values rows = {0};
        (void)merge_list(reader, field, value, &rows);
        for (int i = 0; i < rows.count; i++)
            vector_add(arena, &slip.lines, as_written(arena, &rows.at[i], false));
    } else if (field->type < FIELD_GRID || field->type == FIELD_SCENARIO) {
        vector_add(arena, &slip.lines, as_written(arena, value, true));
    } else {
        return true;
    }
    vector_add(arena, &reader->slips->values, slip);
    return true;
}

json_t *slips_written(const Slips *slips, const Field *field, const void *target)
{
    for (int i = 0; slips && i < slips->values.count; i++) {
        const Slip *slip = &slips->values.at[i];
        if (slip->field == field && slip->target == target)
            return field->type == FIELD_GRID ? json_strings(slip->lines.at, slip->lines.count)
                                             : json_string(slip->lines.at[0]);
    }
    return NULL;
}
