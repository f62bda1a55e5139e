#include "report/report.h"

#include "cli/convert.h"
#include "cli/output.h"
#include "report/edits.h"
#include "report/map.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_markdown(const Call *call)
{
    return strcasecmp(output_ending(call), ".md") == 0 || strcasecmp(output_ending(call), ".markdown") == 0;
}

static bool write_html(void *report, FILE *file, Error *error)
{
    return report_write_html(report, file, error);
}

typedef struct {
    const char *path;
    Bytes bytes;
    const SvgFile *to_convert; /* in place of the bytes */
    Arena *arena;
} Contents;

static bool write_contents(void *context, FILE *file, Error *error)
{
    const Contents *contents = context;
    if (contents->to_convert)
        return convert_picture(contents->arena, contents->to_convert, "png", file, error);
    return (fwrite(contents->bytes.at, 1, contents->bytes.size, file) == contents->bytes.size && fflush(file) == 0) ||
           output_failed(contents->path, error);
}

static Bytes bytes_of(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static bool write_picture(const Report *report, const Block *block, const char *folder, bool png, Error *error)
{
    Arena arena = {0};
    const Past *past = &report->past;
    Contents contents = {arena_format(&arena, "%s/%s", folder, report_picture_name(&arena, block, png ? "png" : "svg")),
                         .arena = &arena};
    ReportMap map;
    bool ready = block->kind == BLOCK_MAP
                     ? map_draw(past, block->map, true, &arena, &map, error)
                     : photos_jpeg(past->store, past->id, block->photo, &arena, &contents.bytes, error);
    if (ready && block->kind == BLOCK_MAP) {
        contents.bytes = bytes_of(map.file.text);
        contents.to_convert = png ? &map.file : NULL;
    }
    bool written = ready && (mkdir(folder, 0777) == 0 || errno == EEXIST || output_failed(folder, error)) &&
                   output_write_to(&arena, contents.path, write_contents, &contents, error);
    arena_free(&arena);
    return written;
}

/* The pictures of "autumn.md" go in "autumn-pictures", beside it. */
static bool write_markdown(const Call *call, const Report *report, Error *error)
{
    const char *path = output_path(call);
    const char *folder = arena_format(call->arena, "%.*s-pictures", (int)(output_ending(call) - path), path);
    bool png = convert_is_possible(call->arena), warned = false;
    EACH (const Block, block, report->blocks) {
        if (block->number && !write_picture(report, block, folder, png, error))
            return false;
        if (block->number && block->kind == BLOCK_MAP && !png && !warned)
            warned = fputs("The maps are SVG files. For PNG, install rsvg-convert (on Debian, librsvg2-bin).\n",
                           stderr) >= 0;
    }
    const char *slash = strrchr(folder, '/');
    Contents contents = {path, bytes_of(report_markdown(report, slash ? slash + 1 : folder, png ? "png" : "svg"))};
    return output_write(call, write_contents, &contents, error);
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
        return output_write(call, write_json, report, error);
    if (!(is_markdown(call) ? write_markdown(call, report, error) : output_write(call, write_html, report, error)))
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
    Report report;
    return report_make(&report, view_at_table(game, call->arena), wanted, error) && write_report(call, &report, error);
}

static bool run(const Call *call, Error *error)
{
    const char *ending = output_ending(call);
    if (*ending && !flags_value(call, FLAG_JSON) && !is_markdown(call) && strcasecmp(ending, ".html") != 0 &&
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
             TAKES(FLAG_JSON),
    .run = run,
};
