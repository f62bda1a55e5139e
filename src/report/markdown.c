/* A report as CommonMark, with GitHub's tables. */
#include "report/report.h"

#include <ctype.h>
#include <string.h>

/* Older readers know fewer backslash escapes than CommonMark does, but all of them know entities. */
static void add_escaped(Text *out, const char *text)
{
    const char *after_digits = text + strspn(text, "0123456789");
    for (const char *at = text; *at; at++) {
        bool opens_list = (at == text && strchr("-+", *at)) || (at == after_digits && at > text && strchr(".)", *at));
        if (strchr("<>&|~$^", *at) || (at == text && strchr("=: ", *at)))
            text_format(out, "&#%d;", *at);
        else if (strchr("\\`*_[]{}#", *at) || opens_list)
            text_format(out, "\\%c", *at);
        else
            text_add_bytes(out, at, 1);
    }
}

static void add_address(Text *out, const char *path)
{
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        text_format(out, *at < 128 && (isalnum(*at) || strchr("-._", *at)) ? "%c" : "%%%02X", *at);
}

static void add_table(Text *out, const SheetPart *table)
{
    EACH (const SheetRow, row, table->rows) {
        for (int j = 0; j < row->cells.count; j++) {
            text_add(out, "| ");
            add_escaped(out, row->cells.at[j]);
            text_add(out, " ");
        }
        text_add(out, "|\n");
        if (row == table->rows.at) {
            text_repeat(out, "|---", row->cells.count);
            text_add(out, "|\n");
        }
    }
}

const char *report_picture_name(Arena *arena, const Block *block, const char *map_ending)
{
    return arena_format(arena, "%02d.%s", block->number, block->kind == BLOCK_MAP ? map_ending : "jpg");
}

static void add_image(Text *out, const Block *block, const char *folder, const char *map_ending)
{
    text_format(out, "![Picture %d](", block->number);
    add_address(out, folder);
    text_format(out, "/%s)", report_picture_name(out->arena, block, map_ending));
}

static void add_caption(Text *out, const Block *block)
{
    text_add(out, "*");
    add_escaped(out, block_caption(out->arena, block));
    text_add(out, "*");
}

static void add_picture(Text *out, const Block *block, const char *folder, const char *map_ending)
{
    add_image(out, block, folder, map_ending);
    text_add(out, "\n\n");
    add_caption(out, block);
    text_add(out, "\n");
}

/* Only a table sets two things side by side. */
static void add_pair(Text *out, const Block *pair, const char *folder, const char *map_ending)
{
    for (int i = 0; i < 2; i++) {
        text_add(out, i ? " | " : "| ");
        add_image(out, &pair[i], folder, map_ending);
    }
    text_add(out, " |\n|---|---|\n");
    for (int i = 0; i < 2; i++) {
        text_add(out, i ? " | " : "| ");
        add_caption(out, &pair[i]);
    }
    text_add(out, " |\n");
}

static void add_words(Text *out, const Block *block)
{
    Strings lines = block_lines(out->arena, block);
    for (int i = 0; i < lines.count; i++) {
        if (i > 0 && block->kind != BLOCK_LIST)
            text_add(out, block->kind == BLOCK_NOTE ? ">\n" : "\n");
        text_repeat(out, "#", block->level);
        text_add(out, block->level ? " " : block->kind == BLOCK_LIST ? "- " : block->kind == BLOCK_NOTE ? "> " : "");
        add_escaped(out, lines.at[i]);
        text_add(out, "\n");
    }
}

const char *report_markdown(const Report *report, const char *folder, const char *map_ending)
{
    Text out = text_new(report->blocks.arena);
    EACH (const Block, block, report->blocks) {
        if (!block_is_shown(block) || (block > report->blocks.at && block_opens_pair(block - 1)))
            continue;
        text_add(&out, out.length ? "\n" : "");
        if (block_opens_pair(block))
            add_pair(&out, block, folder, map_ending);
        else if (block_is_picture(block))
            add_picture(&out, block, folder, map_ending);
        else if (block->kind == BLOCK_TABLE)
            add_table(&out, &block->table);
        else
            add_words(&out, block);
    }
    return out.data;
}
