#include "draw/page.h"

#include <string.h>
#include <utf8proc.h>

enum { INDENT = 2, GAP = 2, NARROWEST_WRAP = 20 };

Page page_new(Arena *arena, int width, bool colour)
{
    return (Page){text_new(arena), width, colour};
}

int page_character(const char *text, int *columns)
{
    utf8proc_int32_t character;
    int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
    *columns = size > 0 ? utf8proc_charwidth(character) : 1;
    return greater(size, 1);
}

static int width_of_part(const char *text, const char *end)
{
    int width = 0;
    for (int columns; text < end; width += columns)
        text += page_character(text, &columns);
    return width;
}

int page_width_of(const char *text)
{
    return width_of_part(text, text + strlen(text));
}

static void ink_part(Page *page, Ink ink, const char *text, const char *end)
{
    /* The terminal's own sixteen colours, so that they suit a light or a dark background. */
    static const char *const codes[] = {
        [INK_STRONG] = "1", [INK_FAINT] = "2",  [INK_WARNING] = "1;31",   [INK_WATER] = "1;36",
        [INK_HILLS] = "33", [INK_WOODS] = "32", [INK_SIDE_0] = "1;97;41", [INK_SIDE_1] = "1;97;44",
    };
    bool inked = page->colour && ink != INK_PLAIN && text < end;
    if (inked)
        text_format(&page->text, "\033[%sm", codes[ink]);
    text_add_bytes(&page->text, text, (size_t)(end - text));
    if (inked)
        text_add(&page->text, "\033[0m");
}

void page_ink(Page *page, Ink ink, const char *text)
{
    ink_part(page, ink, text, text + strlen(text));
}

/* The end of as many words as fit, and at least one. */
static const char *line_end(const char *text, int room)
{
    const char *end = text + strcspn(text, " ");
    for (int used = width_of_part(text, end); *end;) {
        const char *next = end + strspn(end, " ");
        next += strcspn(next, " ");
        used += width_of_part(end, next);
        if (used > room)
            break;
        end = next;
    }
    return end;
}

static void end_line(Page *page)
{
    Text *text = &page->text;
    while (text->length > 0 && text->data[text->length - 1] == ' ')
        text_cut(text, text->length - 1);
    text_add(text, "\n");
}

/* Wraps text on a line that is already `margin` columns in. */
static void wrap_from(Page *page, Ink ink, int margin, const char *text)
{
    for (;;) {
        const char *end = line_end(text, greater(page->width - margin, NARROWEST_WRAP));
        ink_part(page, ink, text, end);
        end_line(page);
        text = end + strspn(end, " ");
        if (!*text)
            return;
        text_repeat(&page->text, " ", margin);
    }
}

void page_wrap(Page *page, Ink ink, const char *lead, const char *text)
{
    text_add(&page->text, lead);
    wrap_from(page, ink, page_width_of(lead), text);
}

void page_blank(Page *page)
{
    const Text *text = &page->text;
    if (text->length < 2 || strcmp(text->data + text->length - 2, "\n\n") != 0)
        text_add(&page->text, "\n");
}

void page_flow(Page *page, Ink ink, const char *const *items, int count)
{
    int used = 0;
    for (int i = 0; i < count; i++) {
        int width = page_width_of(items[i]);
        if (used > 0 && used + GAP + width > page->width) {
            end_line(page);
            used = 0;
        }
        text_repeat(&page->text, " ", GAP);
        page_ink(page, ink, items[i]);
        used += GAP + width;
    }
    if (count > 0)
        end_line(page);
}

typedef struct {
    int width;
    bool words;
} Column;

static void table_row(Page *page, Ink ink, const SheetRow *row, const Column *columns, int count)
{
    int margin = INDENT;
    text_repeat(&page->text, " ", INDENT);
    for (int i = 0; i < count; i++) {
        const char *cell = sheet_cell_at(row, i);
        if (i == count - 1 && columns[i].words) {
            wrap_from(page, ink, margin, cell);
            return;
        }
        int spare = columns[i].width - page_width_of(cell);
        text_repeat(&page->text, " ", columns[i].words ? 0 : spare);
        page_ink(page, ink, cell);
        text_repeat(&page->text, " ", GAP + (columns[i].words ? spare : 0));
        margin += columns[i].width + GAP;
    }
    end_line(page);
}

void page_table(Page *page, const SheetPart *table)
{
    int count = sheet_columns(table);
    Column *columns = arena_alloc(page->text.arena, (size_t)count * sizeof *columns);
    for (int i = 0; i < count; i++) {
        columns[i].words = !sheet_holds_figures(table, i);
        EACH (const SheetRow, row, table->rows)
            columns[i].width = greater(columns[i].width, page_width_of(sheet_cell_at(row, i)));
    }
    for (int row = sheet_is_headed(table) ? 0 : 1; row < table->rows.count; row++)
        table_row(page, row == 0 ? INK_FAINT : INK_PLAIN, &table->rows.at[row], columns, count);
}

void page_sheet(Page *page, const Sheet *sheet)
{
    for (int i = 0; i < sheet->parts.count; i++) {
        const SheetPart *part = &sheet->parts.at[i];
        if (i > 0 && part[-1].kind != SHEET_HEADING)
            page_blank(page);
        if (part->kind == SHEET_TABLE)
            page_table(page, part);
        else
            page_wrap(page, part->kind == SHEET_HEADING ? INK_STRONG : INK_PLAIN, "", part->text);
    }
}

const char *page_percent(Arena *arena, double chance)
{
    const double rounding = 1e-9;
    double edge = chance < 0.5 ? chance : 1 - chance;
    if (edge > rounding && edge < 0.001)
        return chance < 0.5 ? "<0.1%" : ">99.9%";
    return arena_format(arena, "%.*f%%", edge > rounding && edge < 0.01, chance * 100);
}

const char *page_bar(Arena *arena, double share, int width)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int length = (int)(share * width * COUNT_OF(eighths) + 0.5);
    Text bar = text_new(arena);
    text_repeat(&bar, "█", length / COUNT_OF(eighths));
    text_add(&bar, eighths[length % COUNT_OF(eighths)]);
    return bar.data;
}
