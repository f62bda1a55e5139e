/* The words for photos. */
#include "platform/files.h"
#include "report/edits.h"
#include "store/rows.h"
#include "terminal/commands.h"
#include "umpire/album.h"

#include <errno.h>
#include <string.h>

/* As a shell would, since dropping a file on a terminal types its name in quotes or with backslashes. */
static const char *read_path(Arena *arena, const char **rest)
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
    *rest = at + strspn(at, " ");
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
    if (!read_numbered(&arena, &rest, "battle", &place.battle))
        read_numbered(&arena, &rest, "step", &place.revision);
    const char *path = read_path(&arena, &rest);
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
    json_t *photos = photos_list(game->store, game->id, 1, game->now.revision, line->error);
    if (!photos)
        return false;
    Sheet sheet = {line->arena};
    sheet_headings(&sheet, NAMES("Photo", "Step", "Caption"));
    EACH_ROW (photo, photos) {
        sheet_row(&sheet, arena_format(sheet.arena, "%.0f", number_in(photo, "photo")));
        sheet_cell(&sheet, "%d", whole_in(photo, "revision"));
        sheet_add_cell(&sheet, text_in(photo, "caption"));
    }
    line_table(line, &sheet, "This game has no photos yet.");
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

LineResult take_photo(const TypedLine *line)
{
    const Game *game = line->game;
    const char *rest = line->rest;
    int photo;
    if (read_number(&rest, &photo))
        return tell(line,
                    (*rest || fail(line->error, "Type the new caption after the number, or \"\" for none.")) &&
                        report_keep_photo_edits(game->store, game->id, line->error) &&
                        album_caption(game->store, game->id, photo, strcmp(rest, "\"\"") ? rest : "", line->error),
                    photo, "has its new caption");
    if (read_numbered(line->arena, &rest, "remove", &photo))
        return tell(line,
                    (!*rest || fail(line->error, "Remove one photo at a time.")) &&
                        report_keep_photo_edits(game->store, game->id, line->error) &&
                        photos_remove(game->store, game->id, photo, line->error),
                    photo, "has been removed");
    return (*rest ? add_photo : list_photos)(line) ? LINE_ANSWERED : LINE_REFUSED;
}
