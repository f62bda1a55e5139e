/* What a value holds, and how it has changed, in words. */
#include "kernel/throw.h"
#include "scenario/fold.h"
#include "scenario/subject.h"

#include <string.h>

static const char *const nothing = "none";

static const char *number_words(Arena *arena, const Field *field, const char *written, int number)
{
    static const char *const units[] = {
        [UNIT_NONE] = "", [UNIT_NEED] = "+", [UNIT_PERCENT] = "%", [UNIT_INCHES] = "\""};
    return arena_format(arena, "%s%s", written, field->unit == UNIT_NEED && number < 1 ? "" : units[field->unit]);
}

/* A piece is referred to by its tag, and has a name too. */
static const char *reference_words(Subject subject, const char *written, int index)
{
    const Name *alias = subject.field->aliases ? subject.field->aliases(subject.settings, index) : NULL;
    const ScenePiece *piece = alias && subject.scene ? scene_piece_labelled(subject.scene, written) : NULL;
    if (piece)
        return scene_piece_title(subject.scene, piece);
    return alias && strcmp(alias->text, written) != 0 ? arena_format(subject.arena, "%s (%s)", alias->text, written)
                                                      : written;
}

static const char *cell_words(Subject subject, const char *written, int cell)
{
    const Place *place;
    for (int i = 0; subject.field->places && (place = subject.field->places(subject.settings, i)); i++)
        if (place->cell == cell)
            return arena_format(subject.arena, "%s (%s)", place->name.text, written);
    return written;
}

const char *subject_number(Subject subject, int number)
{
    Arena *arena = subject.arena;
    const Field *field = subject.field;
    Text written = text_new(arena);
    field_write(field, subject.settings, number, &written);
    if (field->word && number == FIELD_WORD)
        return field->word;
    const char *called = field->called && subject.settings ? field->called(subject.settings, number) : NULL;
    if (called)
        return called;
    switch (field->type) {
    case FIELD_NUMBER:
        return number_words(arena, field, written.data, number);
    case FIELD_CHOICE:
        return field->said && field->said[number] ? field->said[number] : text_spaced(arena, written.data);
    case FIELD_REFERENCE:
        return reference_words(subject, written.data, number);
    case FIELD_CELL:
        return cell_words(subject, written.data, number);
    case FIELD_POINT:
        return point_in_prose(arena, number);
    case FIELD_BEARING:
        return number % 45 == 0 ? bearing_name(number) : arena_format(arena, "%d°", number);
    default:
        return written.data;
    }
}

static bool read_typed(Subject subject, const char *typed, int *number)
{
    const Field *field = subject.field;
    return field && field_is_integer(field) &&
           (subject.settings || !(field->type == FIELD_REFERENCE || field->places)) &&
           field_read(field, subject.settings, fold(subject.arena, typed), number, NULL);
}

const char *subject_typed_value(Subject subject, const char *typed)
{
    if (subject.field && subject.field->type == FIELD_THROW)
        typed = throw_in_prose(subject.arena, typed);
    int number;
    return read_typed(subject, typed, &number) ? subject_number(subject, number)
           : *typed                            ? arena_string(subject.arena, typed)
                                               : nothing;
}

static const char *written_value(Subject subject)
{
    const json_t *value = subject.value;
    return json_is_string(value)    ? json_string_value(value)
           : json_is_number(value)  ? arena_format(subject.arena, "%.10g", json_number_value(value))
           : json_is_boolean(value) ? (json_is_true(value) ? "yes" : "no")
                                    : "";
}

/* Whatever is as it would be by default goes without saying. */
static const char *record_words(Subject record)
{
    Strings parts = {0};
    for (const Field *field = record.field->fields; field->name; field++) {
        Subject part = subject_part(record, field);
        const char *words = subject_value(part), *label = subject_label(record.arena, field);
        bool usual = field->fallback && strcmp(words, subject_typed_value(part, field->fallback)) == 0;
        bool named_by = field->aliases && record.scene && strcmp(words, record.owner) == 0;
        if (usual || named_by || strcmp(words, nothing) == 0 || json_is_false(part.value))
            continue;
        vector_add(record.arena, &parts,
                   json_is_true(part.value)
                       ? label
                       : arena_format(record.arena, field->type >= FIELD_GRID ? "%s (%s)" : "%s %s", label, words));
    }
    return parts.count ? text_listed(record.arena, parts, ", ") : nothing;
}

static const char *list_words(Subject list)
{
    Text text = text_new(list.arena);
    const char *name, *gap = list.field->item->type >= FIELD_GRID ? "; " : ", ";
    json_t *entry;
    for (int i = 0; i < (int)json_array_size(list.value); i++)
        text_format(&text, "%s%s", i ? gap : "", subject_value(subject_item(list, i)));
    json_object_foreach ((json_t *)list.value, name, entry)
        text_format(&text, "%s%s", text.length ? ", " : "", name);
    return text.length ? text.data : nothing;
}

static const char *battle_rules_words(Subject nested)
{
    const RuleSet *rules = ((const BattleRules *)((const char *)nested.settings + nested.field->offset))->rules;
    const char *title = rules ? rule_set_guide(rules)->title : NULL;
    return !rules ? nothing : arena_format(nested.arena, "the rules \"%s\"", title ? title : rules->name);
}

const char *subject_value(Subject subject)
{
    const Field *field = subject.field;
    size_t rows = json_array_size(subject.value);
    if (!field || field->type < FIELD_GRID)
        return subject_typed_value(subject, written_value(subject));
    if (field->type == FIELD_NOTATION)
        return "as written";
    if (field->type == FIELD_GRID)
        return rows ? arena_format(subject.arena, "%zu by %zu", json_string_length(json_array_get(subject.value, 0)),
                                   rows)
                    : nothing;
    return field->fields ? record_words(subject) : field->item ? list_words(subject) : battle_rules_words(subject);
}

static const char *flag_words(Subject flag, bool on)
{
    return flag.of_thing ? arena_format(flag.arena, "%s %s", on ? "now" : "no longer", flag.label)
                         : arena_format(flag.arena, "\"%s\" switched %s", flag.label, on ? "on" : "off");
}

static const char *after_label(Subject subject, const char *words)
{
    return *subject.label ? arena_format(subject.arena, "%s %s", subject.label, words) : words;
}

const char *subject_change(Subject was, Subject is)
{
    if (was.field->type == FIELD_FLAG && json_is_boolean(is.value))
        return flag_words(was, json_is_true(is.value));
    const char *old = subject_value(was);
    return after_label(was, arena_format(was.arena, strchr(old, '(') ? "now %s in place of %s" : "now %s (was %s)",
                                         subject_value(is), old));
}

const char *subject_setting(Subject subject, const char *typed)
{
    int on;
    if (subject.field && subject.field->type == FIELD_FLAG &&
        read_typed(subject, typed ? typed : written_value(subject), &on))
        return flag_words(subject, on);
    return after_label(subject, arena_format(subject.arena, "set to %s",
                                             typed ? subject_typed_value(subject, typed) : subject_value(subject)));
}
