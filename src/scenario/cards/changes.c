/* What an entry of a card does to a setting, a position or a tally. */
#include "base/number.h"
#include "scenario/cards/cards.h"

int card_tally_after(const CardEntry *entry, int now)
{
    const char *value = entry->set.text;
    if (*value)
        number_scan_fixed(&value, 0, &now);
    return clamp(now + entry->add - entry->subtract, -MOST_CARD_AMOUNT, MOST_CARD_AMOUNT);
}

/* No field has finer numbers than tenths, or any near the largest. */
bool card_change(Arena *arena, const CardEntry *entry, Found now, const char *path, CardChange *change, Error *error)
{
    enum { LARGEST = 20000000 };
    int number = now.field && now.field->type == FIELD_NUMBER ? field_get(now.field, now.value) : 0, wanted;
    bool is_number = now.field && now.field->type == FIELD_NUMBER && !(now.field->word && number == FIELD_WORD);
    int from = is_number ? clamp(number, -LARGEST, LARGEST) * (now.field->decimals ? 1 : 10) : 0;
    const char *rest = entry->set.text;
    *change = (CardChange){rest};
    if (*rest) {
        if (is_number && number_scan_fixed(&rest, 1, &wanted) && !*rest)
            *change = (CardChange){change->value, from, clamp(wanted, -10 * LARGEST, 10 * LARGEST)};
        return true;
    }
    if (!is_number)
        return fail_path(error, path, now.field ? "This is not a number." : "These rules have no such thing.");
    int to = from + 10 * (entry->add - entry->subtract);
    *change = (CardChange){card_tenths(arena, to), from, to};
    return true;
}

const char *card_tenths(Arena *arena, int tenths)
{
    Text text = text_new(arena);
    number_write_fixed(&text, tenths, 1);
    return text.data;
}

bool card_change_setting(const Scenario *scenario, const CardEntry *entry, const char *value, Scenario *changed,
                         Error *error)
{
    Arena arena = {0};
    const char *change = arena_format(&arena, "%s=%s", entry->setting.text, value);
    bool made = scenario_with_changes(scenario, &change, 1, changed, error);
    bool free_to = made && differences_check_none_fixed(scenario_differences(&arena, scenario, changed), error);
    if (made && !free_to)
        scenario_free(changed);
    arena_free(&arena);
    return free_to;
}
