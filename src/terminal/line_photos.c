/* The typed words for photos and casualties. */
#include "base/number.h"
#include "platform/files.h"
#include "report/edits.h"
#include "scenario/fold.h"
#include "terminal/commands.h"
#include "umpire/album.h"
#include "umpire/battle.h"
#include "umpire/casualties.h"

#include <errno.h>
#include <string.h>

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* Takes a whole number that stands by itself. */
static bool take_number(const char **rest, int *number)
{
    const char *after = *rest;
    if (!number_scan(&after, number) || *number < 1 || (*after && *after != ' '))
        return false;
    *rest = after_spaces(after);
    return true;
}

/* Takes "battle 2", where the word is "battle". */
static bool take_numbered(Arena *arena, const char **rest, const char *word, int *number)
{
    size_t length = strcspn(*rest, " ");
    const char *after = after_spaces(*rest + length);
    if (strcmp(fold(arena, arena_copy(arena, *rest, length)), word) != 0 || !take_number(&after, number))
        return false;
    *rest = after;
    return true;
}

/* As a shell would, since dropping a file on a terminal types its name in quotes or with backslashes. */
static const char *take_path(Arena *arena, const char **rest)
{
    Text path = text_new(arena);
    const char *at = *rest, *home = path_of_home();
    if (home && strncmp(at, "~/", 2) == 0) {
        text_add(&path, home);
        at++;
    }
    for (char quote = 0; *at && (quote || *at != ' '); at++) {
        if (quote && *at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'') && strchr(at + 1, *at) && (at == *rest || at[-1] == '\'')) {
            quote = *at;
        } else {
            at += !quote && *at == '\\' && at[1];
            text_add_bytes(&path, at, 1);
        }
    }
    *rest = after_spaces(at);
    return path.data;
}

static bool read_picture(Arena *arena, const char *path, Bytes *bytes, Error *error)
{
    FileKind kind = file_kind(path);
    if (kind != FILE_REGULAR && kind != FILE_ABSENT)
        return fail(error, "%s is not a file.", path);
    FILE *file = file_open_to_read(path);
    if (!file)
        return fail(error, "Cannot open %s: %s. A name with spaces in it goes in quotes.", path, strerror(errno));
    bool read = image_read_file(arena, file, bytes, error);
    fclose(file);
    return read;
}

static bool add_photo(const TypedLine *line)
{
    Arena arena = {0};
    const char *rest = line->rest;
    PhotoPlace place = {0};
    if (!take_numbered(&arena, &rest, "battle", &place.battle))
        take_numbered(&arena, &rest, "step", &place.revision);
    const char *path = take_path(&arena, &rest);
    Bytes file;
    PhotoId id;
    bool added = (*path || fail(line->error, "Name the picture's file, as in \"photo bridge.jpg The last stand\".")) &&
                 read_picture(&arena, path, &file, line->error) &&
                 album_add(line->game, file, rest, place, &id, line->error);
    if (added) {
        page_say(line->page, INK_PLAIN, "Photo %lld is in the log.", (long long)id);
        json_object_set_new(line->extras, "photo", json_integer(id));
    }
    arena_free(&arena);
    return added;
}

static bool list_photos(const TypedLine *line)
{
    const Game *game = line->game;
    json_t *photos = photos_list(game->store, game->id, 1, game->now.revision, line->error), *photo;
    if (!photos)
        return false;
    Sheet sheet = {line->page->text.arena};
    sheet_headings(&sheet, NAMES("Photo", "Step", "Caption"));
    size_t index;
    json_array_foreach (photos, index, photo) {
        sheet_row(&sheet, arena_format(sheet.arena, "%lld", json_integer_value(json_object_get(photo, "photo"))));
        sheet_cell(&sheet, "%lld", json_integer_value(json_object_get(photo, "revision")));
        sheet_cell(&sheet, "%s", json_string_value(json_object_get(photo, "caption")));
    }
    if (json_array_size(photos) > 0)
        page_table(line->page, &sheet.parts.at[0]);
    else
        page_say(line->page, INK_PLAIN, "This game has no photos yet.");
    page_say(line->page, INK_FAINT,
             "\"photo FILE CAPTION\" adds one; put \"battle N\" or \"step N\" first for an earlier moment. \"photo N "
             "CAPTION\" changes a caption, and \"photo remove N\" removes one.");
    json_object_set_new(line->extras, "photos", photos);
    return true;
}

static LineResult tell(const TypedLine *line, bool done, int photo, const char *what)
{
    if (!done)
        return LINE_REFUSED;
    page_say(line->page, INK_PLAIN, "Photo %d %s.", photo, what);
    return LINE_ANSWERED;
}

LineResult line_photo(const TypedLine *line)
{
    const Game *game = line->game;
    const char *rest = line->rest;
    int photo;
    if (take_number(&rest, &photo))
        return tell(line,
                    (*rest || fail(line->error, "Type the new caption after the number, or \"\" for none.")) &&
                        report_keep_photo_edits(game->store, game->id, line->error) &&
                        album_caption(game->store, game->id, photo, strcmp(rest, "\"\"") ? rest : "", line->error),
                    photo, "has its new caption");
    if (take_numbered(line->page->text.arena, &rest, "remove", &photo))
        return tell(line,
                    (!*rest || fail(line->error, "Remove one photo at a time.")) &&
                        report_keep_photo_edits(game->store, game->id, line->error) &&
                        photos_remove(game->store, game->id, photo, line->error),
                    photo, "has been removed");
    return (*rest ? add_photo : list_photos)(line) ? LINE_ANSWERED : LINE_REFUSED;
}

static bool amend_casualties(const TypedLine *line, int battle, const json_t *words)
{
    Photo place;
    if (!album_find_place(line->game, (PhotoPlace){.battle = battle}, &place, line->error) ||
        !casualties_amend(line->game, place.battle, words, line->error))
        return false;
    page_say(line->page, INK_PLAIN, "The casualties of battle %d have been noted.", battle);
    return true;
}

LineResult line_casualties(const TypedLine *line)
{
    Game *game = line->game;
    Arena *arena = line->page->text.arena;
    const char *rest = line->rest, *example = scenario_side(&game->whole, 0).id;
    int battle = 0, side;
    if (!take_numbered(arena, &rest, "battle", &battle) && !game_has_battle(game, line->error)) {
        if (game->now.last_battle)
            error_append(line->error, " For one that is over, type \"casualties battle %d %s: ...\".",
                         game->now.house.battles, example);
        return LINE_REFUSED;
    }
    size_t length = strcspn(rest, ":=");
    if (!rest[length] || !scenario_find_side(&game->whole, arena_copy(arena, rest, length), &side, NULL))
        return line_shown(
            fail(line->error, "Name a side and what it lost, as in \"casualties %s: two units of foot\".", example));
    json_t *words = json_pack("{s:s}", scenario_side(&game->whole, side).id, rest + length + 1);
    LineResult result = !battle ? line_played(line, casualties_note(game, words, line->error))
                        : amend_casualties(line, battle, words) ? LINE_ANSWERED
                                                                : LINE_REFUSED;
    json_decref(words);
    return result;
}
