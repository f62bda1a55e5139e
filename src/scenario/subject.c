/* What a value is called. subject_value.c says what it holds. */
#include "scenario/subject.h"

#include "base/number.h"
#include "scenario/fold.h"

#include <string.h>

static const char *joined(Arena *arena, const char *first, const char *gap, const char *second)
{
    return !*first ? second : !*second ? first : arena_format(arena, "%s%s%s", first, gap, second);
}

const char *subject_label(Arena *arena, const Field *field)
{
    return field->label ? field->label : text_spaced(arena, field->name ? field->name : "");
}

/* A list's noun is our own, so these few plurals are all that there are: "armies", "hexes", "kinds of ground". */
const char *subject_item_label(Arena *arena, const Field *list)
{
    if (list->item && list->item->label)
        return list->item->label;
    const char *noun = list->type == FIELD_GRID ? "rows" : list->noun ? list->noun : "items";
    const char *rest = strstr(noun, " of ");
    int length = (int)(rest ? (size_t)(rest - noun) : strlen(noun));
    bool ies = strncmp(noun + length - 3, "ies", 3) == 0, xes = strncmp(noun + length - 3, "xes", 3) == 0;
    return arena_format(arena, "%.*s%s%s", length - (ies ? 3 : xes ? 2 : 1), noun, ies ? "y" : "", rest ? rest : "");
}

static const Field *record_of(Arena *arena, const Field *fields)
{
    return arena_copy(arena, &(Field){RECORD(fields)}, sizeof(Field));
}

Subject subject_whole(Arena *arena, const Field *fields, const Settings *settings, const json_t *value)
{
    return (Subject){arena, settings, NULL, record_of(arena, fields), value, "", "", ""};
}

Subject subject_position(const RuleSet *rules, const Settings *settings, const json_t *value, const Scene *scene)
{
    Subject whole = subject_whole(scene->arena, rules->state_fields, settings, value);
    whole.scene = scene;
    return whole;
}

static Subject step(Subject from, const char *key, const Field *field, const json_t *value)
{
    from.path = joined(from.arena, from.path, ".", key);
    from.field = field;
    from.value = value;
    return from;
}

static Subject as_thing(Subject subject, const char *name)
{
    subject.owner = name;
    subject.label = "";
    subject.of_thing = true;
    return subject;
}

static const ScenePiece *piece_at(Subject subject)
{
    for (int i = 0; subject.scene && subject.field->fields && i < subject.scene->pieces.count; i++)
        if (subject.scene->pieces.at[i].path && strcmp(subject.scene->pieces.at[i].path, subject.path) == 0)
            return &subject.scene->pieces.at[i];
    return NULL;
}

Subject subject_part(Subject record, const Field *field)
{
    Subject part = step(record, field->name, field, json_object_get(record.value, field->name));
    const ScenePiece *piece = piece_at(part);
    if (piece)
        return as_thing(part, scene_piece_title(part.scene, piece));
    part.owner = subject_text(record);
    part.label = subject_label(part.arena, field);
    part.of_thing &= !*record.label;
    return part;
}

Subject subject_entry(Subject list, const char *name)
{
    const json_t *value = json_object_get(list.value, name);
    name = arena_string(list.arena, name);
    return as_thing(step(list, name, list.field->item, value), joined(list.arena, list.owner, ", ", name));
}

Subject subject_item(Subject list, int index)
{
    static const Field row = {.type = FIELD_NAME};
    Arena *arena = list.arena;
    const Field *field = list.field;
    Subject item = step(list, arena_format(arena, "%d", index + 1), field->item ? field->item : &row,
                        json_array_get(list.value, (size_t)index));
    const ScenePiece *piece = piece_at(item);
    if (piece)
        return as_thing(item, scene_piece_title(item.scene, piece));
    const char *called = field->called && list.settings ? field->called(list.settings, index) : NULL;
    const char *name = called ? called : arena_format(arena, "%s %d", subject_item_label(arena, field), index + 1);
    bool says_enough = field->noun && strcmp(field->noun, list.label) == 0;
    item.label = says_enough ? name : joined(arena, list.label, ", ", name);
    return item.field->fields ? as_thing(item, subject_text(item)) : item;
}

Subject subject_battle_settings(Subject nested)
{
    BattleRules by = {0};
    if (nested.settings)
        by = *(const BattleRules *)((const char *)nested.settings + nested.field->offset);
    Subject settings = step(nested, "settings", by.rules ? record_of(nested.arena, by.rules->settings_fields) : NULL,
                            json_object_get(nested.value, "settings"));
    settings.settings = by.settings;
    return settings;
}

static const char *take_key(Arena *arena, const char **path)
{
    size_t length = strcspn(*path, ".");
    const char *key = arena_copy(arena, *path, length);
    *path += length + ((*path)[length] == '.');
    return key;
}

/* A name may have dots in it, so it runs on until one of the entry's own fields is named. */
static const char *take_name(Arena *arena, const Field *item, const char **path)
{
    const char *name = take_key(arena, path);
    while (**path && !item->item) {
        const char *rest = *path, *next = take_key(arena, &rest);
        if (item->fields && field_find(item->fields, fold(arena, next)))
            break;
        name = arena_format(arena, "%s.%s", name, next);
        *path = rest;
    }
    return name;
}

static const char *as_its_author_spelt(Subject list, const char *name)
{
    const char *key;
    json_t *entry;
    json_object_foreach ((json_t *)list.value, key, entry)
        if (name_matches(fold(list.arena, key), fold(list.arena, name)))
            return key;
    return name;
}

/* Its field is null if there is no such key. */
static Subject follow_key(Subject from, const char *key)
{
    const Field *field = from.field, *part = field->fields ? field_find(field->fields, fold(from.arena, key)) : NULL;
    const char *rest = key;
    int number;
    if (part)
        return subject_part(from, part);
    if (field->type == FIELD_NAMED)
        return subject_entry(from, as_its_author_spelt(from, key));
    if ((field->item || field->type == FIELD_GRID) && number_scan(&rest, &number) && !*rest && number > 0)
        return subject_item(from, number - 1);
    return (Subject){0};
}

Subject subject_follow(Subject from, const char *path)
{
    Arena *arena = from.arena;
    while (*path) {
        bool named = from.field && from.field->type == FIELD_NAMED;
        const char *key = named ? take_name(arena, from.field->item, &path) : take_key(arena, &path);
        if (from.field && from.field->type == FIELD_SCENARIO) {
            from = subject_battle_settings(from);
            if (name_matches(key, "settings"))
                continue;
        }
        Subject next = from.field ? follow_key(from, key) : (Subject){0};
        if (!next.field) {
            next = step(from, key, NULL, NULL);
            next.owner = subject_text(from);
            next.label = text_spaced(arena, key);
        }
        from = next;
    }
    return from;
}

const char *subject_text(Subject subject)
{
    return joined(subject.arena, subject.owner, ", ", subject.label);
}

const char *subject_phrase(Arena *arena, const char *owner, const char *words)
{
    static const char *const predicates[] = {"now ", "no longer ", "set to ", "added", "removed", "changed"};
    for (int i = 0; i < COUNT_OF(predicates); i++)
        if (strncmp(words, predicates[i], strlen(predicates[i])) == 0)
            return joined(arena, owner, " ", words);
    return joined(arena, owner, ", ", words);
}

const char *subject_sentence(Arena *arena, const char *owner, const char *words)
{
    return text_capitalised(arena, subject_phrase(arena, owner, words));
}

void subject_explain(Subject whole, Error *error)
{
    if (error && error->kind == ERROR_INPUT && *error->path)
        error_rename_path(error, text_capitalised(whole.arena, subject_text(subject_follow(whole, error->path))));
}
