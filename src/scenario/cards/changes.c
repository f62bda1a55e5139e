/* What an entry of a card does to a setting or a position. */
#include "base/number.h"
#include "scenario/cards/cards.h"

/* No field has finer numbers than tenths, or any near the largest. */
enum { LARGEST = 20000000 };

bool card_tenths_in(Found now, int *tenths)
{
    int number = now.field && now.field->type == FIELD_NUMBER ? field_get(now.field, now.value) : 0;
    bool is_number = now.field && now.field->type == FIELD_NUMBER && !(now.field->word && number == FIELD_WORD);
    *tenths = is_number ? clamp(number, -LARGEST, LARGEST) * (now.field->decimals ? 1 : 10) : 0;
    return is_number;
}

bool card_change(Arena *arena, const char *set, int tenths, Found now, const char *path, CardChange *change,
                 Error *error)
{
    int from, wanted;
    bool is_number = card_tenths_in(now, &from);
    *change = (CardChange){set};
    if (*set) {
        if (is_number && number_scan_fixed(&set, 1, &wanted) && !*set)
            *change = (CardChange){change->value, from, clamp(wanted, -10 * LARGEST, 10 * LARGEST)};
        return true;
    }
    if (!is_number)
        return fail_path(error, path, now.field ? "This is not a number." : "These rules have no such thing.");
    *change = (CardChange){card_tenths(arena, from + tenths), from, from + tenths};
    return true;
}

const char *card_tenths(Arena *arena, int tenths)
{
    Text text = text_new(arena);
    number_write_fixed(&text, tenths, 1);
    return text.data;
}

bool card_change_setting(const Scenario *scenario, const char *setting, const char *value, Scenario *changed,
                         Error *error)
{
    Arena arena = {0};
    const char *change = arena_format(&arena, "%s=%s", setting, value);
    bool made = scenario_with_changes(scenario, &change, 1, changed, error);
    bool free_to = made && differences_check_none_fixed(scenario_differences(&arena, scenario, changed), error);
    if (made && !free_to)
        scenario_free(changed);
    arena_free(&arena);
    return free_to;
}
