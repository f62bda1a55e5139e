/* A report as one HTML file. It is written block by block, since its photos may come to many megabytes. */
#include "draw/html.h"
#include "report/map.h"
#include "report/report.h"

#include <errno.h>
#include <string.h>

static const char style[] =
    "body{max-width:48rem;margin:0 auto;padding:2rem 1.2rem 3rem;font-size:18px;line-height:1.55;background:#fffdf7;"
    "overflow-wrap:break-word}"
    "h1{margin:0 0 .5em;font-size:2.6em;line-height:1.1}"
    "h2{margin:1.5em 0 .3em;font-size:1.65em;line-height:1.2;color:var(--accent)}"
    "h3{margin:1.1em 0 .2em;font-size:1.25em}"
    "p,ul{margin:0 0 .8em}"
    "blockquote{margin:1em 0;padding:.1em 0 .1em 1em;border-left:4px solid var(--accent)}"
    "blockquote p:last-child{margin:0}"
    "figure{margin:1.3em 0;text-align:center;break-inside:avoid}"
    "figure>*{max-width:100%;max-height:46rem}"
    "figure>svg{width:100%}"
    ".pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,19rem),1fr));gap:0 1rem}"
    "@media screen and (min-width:76rem){.pair{margin:0 -12rem}}"
    "figcaption{margin-top:.2em;font-size:.88em;color:var(--faint)}"
    "table{width:100%;margin:1em 0;font-size:.92em}"
    "th,td{padding:.3em .8em .3em 0}"
    "body>p:last-child{margin-top:2.5em;font-size:.8em;color:var(--faint)}"
    "@media print{body{max-width:none;padding:0;font-size:11pt;background:none}figure>*{max-height:12cm}}\n";

/* A board's ground is most of its bytes, so each is written once and used again. */
typedef struct {
    const Report *report;
    Arena arena;
    Strings grounds;
} Writing;

static void add_ground(Writing *writing, Text *out, const char *ground)
{
    int at = 0;
    while (at < writing->grounds.count && strcmp(writing->grounds.at[at], ground) != 0)
        at++;
    if (at < writing->grounds.count) {
        text_format(out, "<use href=\"#ground-%d\"/>", at);
        return;
    }
    vector_add(&writing->arena, &writing->grounds, (const char *)arena_string(&writing->arena, ground));
    text_format(out, "<g id=\"ground-%d\">%s</g>", at, ground);
}

static bool add_picture(Writing *writing, Text *out, const Block *block, Error *error)
{
    const Past *past = &writing->report->past;
    const char *caption = block_caption(out->arena, block);
    ReportMap map;
    Bytes jpeg;
    if (block->kind == BLOCK_MAP) {
        if (!map_draw(past, block->map, false, out->arena, &map, error))
            return false;
        text_format(out, "<figure><svg viewBox=\"%s\" role=\"img\" aria-label=\"", map.board.view_box);
        markup_escape(out, caption);
        text_add(out, "\">");
        add_ground(writing, out, map.board.ground);
        text_format(out, "%s</svg>\n", map.board.layer);
    } else {
        if (!photos_jpeg(past->store, past->id, block->photo, out->arena, &jpeg, error))
            return false;
        text_add(out, "<figure><img alt=\"");
        markup_escape(out, *block->text ? block->text : "A photo");
        text_add(out, "\" src=\"");
        markup_data(out, "image/jpeg", jpeg.at, jpeg.size);
        text_add(out, "\">\n");
    }
    html_element(out, "figcaption", caption);
    text_add(out, "</figure>\n");
    return true;
}

static void add_words(Text *out, const Block *block)
{
    const char *outer = block->kind == BLOCK_LIST ? "ul" : block->kind == BLOCK_NOTE ? "blockquote" : NULL;
    const char *inner = block->kind == BLOCK_HEADING ? arena_format(out->arena, "h%d", block->level)
                        : block->kind == BLOCK_LIST  ? "li"
                                                     : "p";
    Strings lines = block_lines(out->arena, block);
    if (outer)
        text_format(out, "<%s>\n", outer);
    for (int i = 0; i < lines.count; i++)
        html_element(out, inner, lines.at[i]);
    if (outer)
        text_format(out, "</%s>\n", outer);
}

bool report_write_html(const Report *report, FILE *file, Error *error)
{
    Writing writing = {report};
    bool written = true;
    for (int i = 0; written && i < report->blocks.count; i++) {
        const Block *block = &report->blocks.at[i];
        Arena scratch = {0};
        Text out = text_new(&scratch);
        if (i == 0)
            html_open(&out, *block->text ? block->text : block->original, report->style, style);
        if (block_opens_pair(block))
            text_add(&out, "<div class=\"pair\">\n");
        if (block_is_shown(block) && block_is_picture(block))
            written = add_picture(&writing, &out, block, error);
        else if (block_is_shown(block) && block->kind == BLOCK_TABLE)
            html_table(&out, &block->table, NULL);
        else if (block_is_shown(block))
            add_words(&out, block);
        if (i > 0 && block_opens_pair(block - 1))
            text_add(&out, "</div>\n");
        if (i == report->blocks.count - 1)
            html_close(&out);
        written = written && ((fputs(out.data, file) >= 0 && fflush(file) == 0) ||
                              fail_system(error, "Cannot write the report: %s.", strerror(errno)));
        arena_free(&scratch);
    }
    arena_free(&writing.arena);
    return written;
}
