#include "collection/plays.h"

#include "base/number.h"
#include "collection/collection.h"
#include "platform/clock.h"
#include "scenario/fold.h"
#include "scenario/rulebook/rulebook.h"
#include "store/collection.h"
#include "store/rows.h"

#include <string.h>

typedef struct {
    const char *rules, *title;
    const char *key; /* the title, folded */
    json_t *plays;
} Group;

typedef VECTOR(Group) Groups;

static void add_group(Arena *arena, Groups *groups, const char *rules, const char *title)
{
    vector_add(arena, groups, (Group){rules, title, fold(arena, title), json_array()});
}

static json_t *plays_under(Arena *arena, Groups *groups, const char *rules)
{
    const char *key = fold(arena, rules);
    EACH (const Group, group, *groups)
        if (name_matches(group->rules, key) || name_matches(group->key, key))
            return group->plays;
    add_group(arena, groups, rules, rules);
    return groups->at[groups->count - 1].plays;
}

json_t *plays_json(Store *store, Error *error)
{
    json_t *plays = store_plays(store, error);
    if (!plays)
        return NULL;
    Arena arena = {0};
    Groups groups = {0};
    for (const char *const *name = rules_names(&arena); *name; name++) {
        const char *title = rule_set_guide(rules_find(&arena, *name))->title;
        add_group(&arena, &groups, *name, title ? title : *name);
    }
    EACH_ROW (play, plays)
        json_array_append(plays_under(&arena, &groups, text_in(play, "rules")), (json_t *)play);
    json_t *rows = json_array();
    EACH (const Group, group, groups) {
        size_t place = 0;
        while (place < json_array_size(rows) &&
               json_array_size(json_object_get(json_array_get(rows, place), "plays")) >= json_array_size(group->plays))
            place++;
        json_array_insert_new(
            rows, place,
            json_pack("{s:s, s:s, s:o}", "rules", group->rules, "title", group->title, "plays", group->plays));
    }
    json_decref(plays);
    arena_free(&arena);
    return rows;
}

static bool check_date(Arena *arena, const char *date, Error *error)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const char *rest = date;
    int year = 0, month = 0, day = 0;
    bool read = number_scan(&rest, &year) && *rest++ == '-' && number_scan(&rest, &month) && *rest++ == '-' &&
                number_scan(&rest, &day) && month >= 1 && month <= COUNT_OF(lengths) && day >= 1;
    bool leap = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return (read && year < 10000 && day <= lengths[month - 1] + leap &&
            strcmp(arena_format(arena, "%04d-%02d-%02d", year, month, day), date) == 0) ||
           fail(error, "\"%.60s\" is not a date. Write it year first, as %s.", date, clock_today().text);
}

bool plays_add(Store *store, const char *rules, const char *title, const char *date, Error *error)
{
    Arena arena = {0};
    date = *date ? date : arena_string(&arena, clock_today().text);
    bool sound = (rules = collection_tidy(&arena, "The name of the rules", rules, LONGEST_LABEL, error)) &&
                 (title = collection_tidy(&arena, "The note", title, LONGEST_NOTES, error)) &&
                 (*rules || fail(error, "Say which rules you played.")) && check_date(&arena, date, error);
    json_t *play = sound ? json_pack("{s:s, s:s, s:s}", "rules", rules, "title", title, "date", date) : NULL;
    bool added = sound && store_add_play(store, play, error);
    json_decref(play);
    arena_free(&arena);
    return added;
}
