/* What an entry of a card does to a setting, a position or a tally. */
#include "base/number.h"
#include "scenario/cards.h"
#include "scenario/fold.h"

#include <math.h>
#include <string.h>

int card_tally_after(const CardEntry *entry, int now)
{
    const char *value = entry->set.text;
    if (*value)
        number_scan_fixed(&value, 0, &now);
    return clamp(now + entry->add - entry->subtract, -MOST_CARD_AMOUNT, MOST_CARD_AMOUNT);
}

static const json_t *part_named(Arena *arena, const json_t *json, const char *folded)
{
    const char *key, *rest = folded;
    json_t *part;
    int number;
    if (json_is_array(json))
        return number_scan(&rest, &number) && !*rest && number > 0 ? json_array_get(json, (size_t)number - 1) : NULL;
    json_object_foreach ((json_t *)json, key, part)
        if (name_matches(fold(arena, key), folded))
            return part;
    return json_object_get(json, "rules") ? part_named(arena, json_object_get(json, "settings"), folded) : NULL;
}

const json_t *card_value_at(const json_t *root, const char *path)
{
    Arena arena = {0};
    for (const char *rest = fold(&arena, path); root && *rest; rest += *rest == '.') {
        size_t length = strcspn(rest, ".");
        root = part_named(&arena, root, arena_copy(&arena, rest, length));
        rest += length;
    }
    arena_free(&arena);
    return root;
}

/* No field has finer numbers than tenths, or any near the largest. */
static int tenths_of(double number)
{
    enum { LARGEST = 20000000 };
    return (int)lround(10 * fmin(fmax(number, -LARGEST), LARGEST));
}

bool card_change(Arena *arena, const CardEntry *entry, const json_t *root, const char *path, CardChange *change,
                 Error *error)
{
    const json_t *now = card_value_at(root, path);
    const char *rest = entry->set.text;
    *change = (CardChange){path, arena_format(arena, "%s=%s", path, rest)};
    int wanted;
    if (*rest) {
        if (json_is_number(now) && number_scan_fixed(&rest, 1, &wanted) && !*rest)
            *change = (CardChange){path, change->text, tenths_of(json_number_value(now)), tenths_of(wanted / 10.0)};
        return true;
    }
    if (!json_is_number(now))
        return fail(error, now ? "\"%.200s\" is not a number." : "There is no \"%.200s\".", path);
    change->from = tenths_of(json_number_value(now));
    change->to = tenths_of(json_number_value(now) + entry->add - entry->subtract);
    change->text = card_change_to(arena, change, change->to);
    return true;
}

const char *card_change_to(Arena *arena, const CardChange *change, int tenths)
{
    Text text = text_new(arena);
    text_format(&text, "%s=", change->path);
    number_write_fixed(&text, tenths, 1);
    return text.data;
}

bool card_change_setting(const Scenario *scenario, const char *change, Scenario *changed, Error *error)
{
    if (!scenario_with_changes(scenario, &change, 1, changed, error))
        return false;
    Arena arena = {0};
    bool free_to = differences_check_none_fixed(scenario_differences(&arena, scenario, changed), error);
    arena_free(&arena);
    if (!free_to)
        scenario_free(changed);
    return free_to;
}
