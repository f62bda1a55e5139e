/* What an entry of a card does to a setting, a position or a tally. */
#include "base/number.h"
#include "scenario/cards.h"
#include "scenario/fold.h"
#include "scenario/record.h"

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

const char *card_change(Arena *arena, const CardEntry *entry, const json_t *root, const char *path, Error *error)
{
    if (*entry->set.text)
        return arena_format(arena, "%s=%s", path, entry->set.text);
    const json_t *now = card_value_at(root, path);
    if (!json_is_number(now)) {
        error_set(error, ERROR_INPUT, NULL, now ? "\"%.200s\" is not a number." : "There is no \"%.200s\".", path);
        return NULL;
    }
    /* No field has more decimals than this. */
    enum { DECIMALS = 2, SCALE = 100, LARGEST = 20000000 };
    double after = json_number_value(now) + entry->add - entry->subtract;
    after = after > LARGEST ? LARGEST : after < -LARGEST ? -LARGEST : after;
    Text change = text_new(arena);
    text_format(&change, "%s=", path);
    number_write_fixed(&change, (int)(after * SCALE + (after < 0 ? -0.5 : 0.5)), DECIMALS);
    return change.data;
}

static bool changes_nothing_fixed(const Scenario *before, const Scenario *after, Error *error)
{
    Arena arena = {0};
    bool free_to = differences_check_none_fixed(scenario_differences(&arena, before, after), error);
    arena_free(&arena);
    return free_to;
}

static bool try_setting(const Scenario *scenario, const CardEntry *entry, Scenario *changed, Error *error)
{
    Arena arena = {0};
    json_t *settings = scenario_settings(scenario);
    const char *change = card_change(&arena, entry, settings, entry->setting.text, error);
    bool made = change && scenario_with_changes(scenario, &change, 1, changed, error);
    json_decref(settings);
    arena_free(&arena);
    return made;
}

bool card_change_setting(const Scenario *scenario, const CardEntry *entry, Scenario *changed, Error *error)
{
    if (!try_setting(scenario, entry, changed, error))
        return false;
    if (changes_nothing_fixed(scenario, changed, error))
        return true;
    scenario_free(changed);
    return false;
}

/* A sum that is out of range today may not be when the card is played. */
static bool check_setting(const Scenario *scenario, const CardEntry *entry, Error *error)
{
    Scenario changed;
    if (try_setting(scenario, entry, &changed, error)) {
        bool free_to = changes_nothing_fixed(scenario, &changed, error);
        scenario_free(&changed);
        return free_to;
    }
    json_t *settings = scenario_settings(scenario);
    bool is_a_sum = !*entry->set.text && json_is_number(card_value_at(settings, entry->setting.text));
    json_decref(settings);
    return is_a_sum;
}

/* A piece may be any record within the position, since there may be none on the board yet. */
static const Field *find_field(const Field *fields, bool of_a_piece, Guess *guess)
{
    for (const Field *field = fields; field->name; field++) {
        const Field *record = field->item ? field->item : field, *found = NULL;
        if (!of_a_piece) {
            guess_offer(guess, field->name);
            found = name_matches(field->name, guess->typed) ? field : NULL;
        } else if (record->fields && !(found = find_field(record->fields, false, guess))) {
            found = find_field(record->fields, true, guess);
        }
        if (found)
            return found;
    }
    return NULL;
}

static bool check_field(const Scenario *scenario, const CardEntry *entry, Arena *arena, Error *error)
{
    const char *path = fold(arena, entry->field.text);
    Guess guess = {.typed = arena_copy(arena, path, strcspn(path, "."))};
    const Field *field = find_field(scenario->rules->state_fields, entry->pick != PICK_NONE, &guess);
    if (!field) {
        error_set(error, ERROR_INPUT, NULL, "%s has no \"%.60s\".", entry->pick ? "A piece" : "The position",
                  guess.typed);
        return guess_advise(&guess, error);
    }
    if (!field_is_integer(field))
        return true;
    if (*entry->set.text)
        return field_read(field, scenario->settings, fold(arena, entry->set.text), &(int){0}, error);
    return field->type == FIELD_NUMBER || fail(error, "\"%s\" is not a number. Use \"set\".", field->name);
}

bool card_check_target(const Scenario *scenario, const CardEntry *entry, Error *error)
{
    Arena arena = {0};
    bool is_setting = entry->effect == EFFECT_SETTING;
    bool sound = is_setting ? check_setting(scenario, entry, error)
                            : !*entry->field.text || check_field(scenario, entry, &arena, error);
    arena_free(&arena);
    if (!sound && error)
        error->culprit = is_setting ? &entry->setting : &entry->field;
    return sound;
}
