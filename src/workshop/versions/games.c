/* The games played under each version. No number lasts from one device to another, so a version knows a game by a mark:
 * when it began, and a digest of how. Its branches have the same. */
#include "platform/files.h"
#include "scenario/rulebook/rulebook.h"
#include "view/endings.h"
#include "workshop/share/kin.h"
#include "workshop/versions/history.h"

#include <stdlib.h>

static const char *mark_of(Arena *arena, const json_t *header)
{
    json_t *start = json_pack("[s, O?]", text_in(header, "seed"), json_object_get(header, "scenario"));
    char *text = json_dumps(start, JSON_COMPACT | JSON_SORT_KEYS);
    const char *mark =
        arena_format(arena, "%s %s", text_in(header, "started"), text ? text_digest(arena, text, strlen(text)) : "");
    free(text);
    json_decref(start);
    return mark;
}

static bool add_mark(const Archive *archive, const Source *file, const char *mark, Error *error)
{
    VersionList versions;
    if (!history_read(archive, file, &versions, error))
        return false;
    json_t *games = versions.count ? json_object_get(versions.at[versions.count - 1].record, "games") : NULL;
    EACH_ROW (known, games)
        if (strcmp(json_string_value(known), mark) == 0)
            return true;
    return !games || (json_array_append_new(games, json_string(mark)) == 0 &&
                      store_change_version(archive->store, versions.at[versions.count - 1], error));
}

/* It may be a file elsewhere that has the same name as one in the folder. */
static bool is_own(Sources own, const Source *source)
{
    EACH (const Source, file, own)
        if (source->path && strcmp(file->name, source->name) == 0 && source_is_same(file, source))
            return true;
    return false;
}

bool versions_count_game(const Archive *archive, const Source *scenario, GameId game, Error *error)
{
    Arena *arena = archive->arena;
    /* A pipe cannot be read twice. */
    bool filed = scenario->path && file_kind(scenario->path) == FILE_REGULAR;
    Sources own = filed ? source_folder(arena, archive->folder) : (Sources){0};
    if (own.count == 0)
        return true;
    Sources kin = kin_of(arena, *scenario, archive->folder);
    const json_t *header = json_in_arena(arena, store_header(archive->store, game, error));
    bool going = header != NULL;
    for (int i = 0; going && i < kin.count; i++) {
        const Source *file = &kin.at[i];
        if (!is_own(own, file))
            continue;
        going = versions_note(archive, file->name, BY_OTHER_HANDS, error);
        if (going && (i == 0 || rulebook_is_source(file)))
            going = store_begin(archive->store, error) &&
                    store_end(archive->store, add_mark(archive, file, mark_of(arena, header), error), error);
    }
    return going;
}

/* One that cannot be read is left out. */
static void list_game(const Archive *archive, GameId id, const json_t *by_mark)
{
    Arena arena = {0};
    const json_t *header = json_in_arena(&arena, store_header(archive->store, id, NULL));
    json_t *list = header ? json_object_get(by_mark, mark_of(&arena, header)) : NULL;
    json_t *game = list ? store_game(archive->store, id, NULL) : NULL;
    if (game) {
        bool varied = json_array_size(json_object_get(json_object_get(header, "scenario"), "changes")) > 0;
        json_object_set_new(game, "varied", json_boolean(varied));
        json_array_append_new(list, game);
    }
    arena_free(&arena);
}

json_t *history_games(const Archive *archive, VersionList versions, Error *error)
{
    Arena *arena = archive->arena;
    json_t *lists = json_in_arena(arena, json_array()), *by_mark = json_in_arena(arena, json_object());
    json_t *times = json_in_arena(arena, json_array());
    EACH (const Version, version, versions) {
        json_t *list = json_array();
        json_array_append_new(lists, list);
        EACH_ROW (game, json_object_get(version->record, "games")) {
            const char *mark = json_string_value(game);
            json_object_set(by_mark, mark, list);
            json_array_append_new(times, json_stringn(mark, strcspn(mark, " ")));
        }
    }
    const json_t *games = store_games_started(archive->store, arena, times, error);
    EACH_ROW (game, games)
        list_game(archive, json_integer_value(game), by_mark);
    EACH_ROW (list, lists)
        endings_complete(archive->store, (json_t *)list);
    return games ? lists : NULL;
}
