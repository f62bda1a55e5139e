#include "report/report.h"

#include "cli/picture.h"
#include "platform/files.h"
#include "report/edits.h"
#include "report/map.h"

#include <errno.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_markdown(const char *path)
{
    return strcasecmp(output_ending(path), ".md") == 0 || strcasecmp(output_ending(path), ".markdown") == 0;
}

static bool write_html(void *report, FILE *file, Error *error)
{
    return report_write_html(report, file, error);
}

static bool write_picture(const Report *report, const Block *block, const char *folder, const char *map_ending,
                          Error *error)
{
    Arena arena = {0};
    const Past *past = &report->past;
    const char *path = arena_format(&arena, "%s/%s", folder, report_picture_name(&arena, block, map_ending));
    bool is_map = block->kind == BLOCK_MAP;
    ReportMap map;
    Bytes photo;
    bool written = (is_map ? map_draw(past, block->map, true, &arena, &map, error)
                           : photos_jpeg(past->store, past->id, block->photo, &arena, &photo, error)) &&
                   (mkdir(folder, 0777) == 0 || errno == EEXIST || output_failed(folder, error)) &&
                   (is_map ? picture_write(&arena, path, &map.file, error)
                           : output_write_bytes(&arena, path, photo.at, photo.size, error));
    arena_free(&arena);
    return written;
}

/* The pictures of "autumn.md" go in "autumn-pictures", beside it. */
static bool write_markdown(Arena *arena, const char *path, const Report *report, Error *error)
{
    const char *folder = arena_format(arena, "%.*s-pictures", (int)(output_ending(path) - path), path);
    bool png = picture_can_convert(arena), warned = false;
    const char *map_ending = png ? "png" : "svg";
    EACH (const Block, block, report->blocks) {
        if (block->number && !write_picture(report, block, folder, map_ending, error))
            return false;
        if (block->number && block->kind == BLOCK_MAP && !png && !warned)
            warned = fputs("The maps are SVG files. For PNG, install rsvg-convert (on Debian, librsvg2-bin).\n",
                           stderr) >= 0;
    }
    return output_write_text(arena, path, report_markdown(report, path_name(folder), map_ending), error);
}

static bool write_json(void *report, FILE *file, Error *error)
{
    json_t *json = report_to_json(report);
    bool written = json_dumpf(json, file, JSON_COMPACT | JSON_REAL_PRECISION(10)) == 0 && fputc('\n', file) != EOF &&
                   fflush(file) == 0;
    json_decref(json);
    return written || output_failed("the report", error);
}

static bool write_report(const Call *call, Report *report, Error *error)
{
    const char *path = output_path(call);
    if (flags_value(call, FLAG_JSON))
        return output_write(call->arena, path, write_json, report, error);
    if (!(is_markdown(path) ? write_markdown(call->arena, path, report, error)
                            : output_write(call->arena, path, write_html, report, error)))
        return false;
    if (!path)
        return true;
    fprintf(stderr, "Wrote steps %d to %d of game %lld.\n", report->range.first, report->range.last,
            (long long)report->past.id);
    /* The report itself is whole, even if the game cannot be told of it. */
    Error unmarked;
    if (!report_mark(report->past.store, report->past.id, report->range.last, &unmarked))
        fprintf(stderr, "--since-last will not know of this report. %s\n", unmarked.message);
    return true;
}

static bool report_on(const Call *call, Game *game, Error *error)
{
    RangeWanted wanted = {flags_value(call, FLAG_TURNS), flags_value(call, FLAG_STEPS), flags_value(call, FLAG_BATTLE),
                          flags_value(call, FLAG_SINCE_LAST) != NULL};
    Account account = flags_value(call, FLAG_TURN_BY_TURN) ? ACCOUNT_TURNS : ACCOUNT_STORY;
    Report report;
    return report_make(&report, view_at_table(game, call->arena), wanted, account, error) &&
           write_report(call, &report, error);
}

static bool run(const Call *call, Error *error)
{
    const char *path = output_path(call), *ending = output_ending(path);
    if (*ending && !flags_value(call, FLAG_JSON) && !is_markdown(path) && strcasecmp(ending, ".html") != 0 &&
        strcasecmp(ending, ".htm") != 0)
        return fail(error, "Cannot write a report as a \"%.20s\" file. End its name with .html or .md.", ending);
    return cli_look_at_game(call, call->operand, report_on, error);
}

const Command report_command = {
    .name = "report",
    .operand = "[GAME]",
    .summary = "Write the story of a game, with maps and your photos.",
    .more =
        "GAME is a number from \"sandtable games\". Without it, this is the game that \"resume\" would open. A file "
        "whose name ends in .html has its pictures inside; one that ends in .md is Markdown, with numbered "
        "pictures in a folder beside it. Without a file, HTML goes to standard output.",
    .example = "sandtable report 3 --since-last -o this-week.html",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_TURNS) | TAKES(FLAG_BATTLE) | TAKES(FLAG_STEPS) | TAKES(FLAG_SINCE_LAST) |
             TAKES(FLAG_TURN_BY_TURN) | TAKES(FLAG_JSON),
    .run = run,
};
