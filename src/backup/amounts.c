#include "backup/amounts.h"

enum { MOST_REMARKS = 20 };

static const struct {
    const char *key, *noun, *rest;
} kinds[KEPT_KINDS] = {
    [KEPT_GAMES] = {"games", "game", ""},
    [KEPT_STEPS] = {"steps", "step", ""},
    [KEPT_PHOTOS] = {"photos", "photo", ""},
    [KEPT_EDITS] = {"edits", "report edit", ""},
    [KEPT_SCENARIOS] = {"scenarios", "scenario", ""},
    [KEPT_FILES] = {"files", "other file", ""},
    [KEPT_HOLDINGS] = {"collection", "line", " of your collection"},
    [KEPT_PLAYS] = {"tally", "line", " of your tally"},
    [KEPT_VERSIONS] = {"versions", "version", " of your rules"},
};

const char *amounts_key(Kept kind)
{
    return kinds[kind].key;
}

long long amounts_total(const Amounts *amounts)
{
    long long total = 0;
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        total += amounts->of[kind];
    return total;
}

json_t *amounts_json(const Amounts *amounts)
{
    json_t *json = json_object();
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        json_object_set_new(json, kinds[kind].key, json_integer(amounts->of[kind]));
    return json;
}

Amounts amounts_from_json(const json_t *json)
{
    Amounts amounts;
    for (Kept kind = 0; kind < KEPT_KINDS; kind++) {
        json_int_t count = json_integer_value(json_object_get(json, kinds[kind].key));
        amounts.of[kind] = count > 0 && count <= INT32_MAX ? count : 0;
    }
    return amounts;
}

const char *amounts_words(Arena *arena, const Amounts *amounts)
{
    Strings items = {0};
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        if (amounts->of[kind] > 0)
            vector_add(arena, &items,
                       arena_format(arena, "%s %s%s%s", text_counted(arena, amounts->of[kind]), kinds[kind].noun,
                                    plural(amounts->of[kind]), kinds[kind].rest));
    return text_listed(arena, items, " and ");
}

void remarks_add(Remarks *remarks, const char *sentence)
{
    if (remarks->first.count == MOST_REMARKS) {
        remarks->more++;
        return;
    }
    char *printable = arena_string(remarks->arena, sentence);
    text_make_printable(printable);
    vector_add(remarks->arena, &remarks->first, printable);
}

void remarks_tell(const Remarks *remarks, json_t *list)
{
    for (int i = 0; i < remarks->first.count; i++)
        json_array_append_new(list, json_string(remarks->first.at[i]));
    if (remarks->more > 0)
        json_array_append_new(list, json_sprintf("And %d more like these.", remarks->more));
}
