#include "view/contrast/sheets.h"

#include "base/name.h"

#include <ctype.h>
#include <string.h>

/* Finding which old statement became which new one takes the square of their number. */
enum { MOST_PAIRED = 60, LONGEST_NEW_RULE = 400 };

typedef enum { SAID_SENTENCE, SAID_MODIFIER, SAID_ROW } SaidKind;

typedef struct {
    SaidKind kind;
    const char *text;
    const char *name; /* a row's first cell */
    const SheetRow *row, *headings;
    bool told; /* or needs no telling */
} Statement;

typedef struct {
    const char *heading;
    VECTOR(Statement) statements;
    bool paired;
} Section;

typedef VECTOR(Section) Sections;

static const char *uncapitalised(Arena *arena, const char *text)
{
    char *copy = arena_string(arena, text);
    copy[0] = (char)tolower((unsigned char)copy[0]);
    return copy;
}

static bool begins_a_modifier(const char *text)
{
    for (const char *const *verb = NAMES("add ", "take ", "multiply ", "divide ", "count "); *verb; verb++)
        if (strncmp(text, *verb, strlen(*verb)) == 0)
            return true;
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && (strncmp(text + digits, " die ", 5) == 0 || strncmp(text + digits, " dice ", 6) == 0);
}

/* A sheet puts a few modifiers in brackets, and more in a table. One more must not make them all seem new. */
static void add_sentence(Arena *arena, Section *section, const char *sentence)
{
    Text rest = text_new(arena);
    for (const char *open; (open = strstr(sentence, " ("));) {
        size_t length = strcspn(open + 2, "()");
        bool modifiers = open[2 + length] == ')' && begins_a_modifier(open + 2);
        text_add_bytes(&rest, sentence, (size_t)(open - sentence) + (modifiers ? 0 : 2));
        sentence = open + 2 + (modifiers ? length + 1 : 0);
        for (const char *at = open + 2; modifiers && at < sentence;) {
            size_t size = strcspn(at, ";)");
            vector_add(arena, &section->statements, (Statement){SAID_MODIFIER, arena_copy(arena, at, size)});
            at += size + (at[size] == ';' && at[size + 1] == ' ' ? 2 : 1);
        }
    }
    text_add(&rest, sentence);
    vector_add(arena, &section->statements, (Statement){SAID_SENTENCE, rest.data});
}

static void add_paragraph(Arena *arena, Section *section, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (at[1] && !(at[0] == '.' && at[1] == ' ' && isupper((unsigned char)at[2])))
            continue;
        add_sentence(arena, section, arena_copy(arena, text, (size_t)(at + 1 - text)));
        text = at + 1 + (at[1] == ' ');
    }
}

static Statement row_statement(Arena *arena, const SheetPart *table, const SheetRow *row)
{
    const SheetRow *headings = table->rows.at;
    const char *name = sheet_cell_at(row, 0), *when = sheet_cell_at(row, 1);
    if (strstr(sheet_cell_at(headings, 0), ", in order") && sheet_columns(table) == 2) {
        const char *change = uncapitalised(arena, name);
        return (Statement){SAID_MODIFIER, strcmp(when, "always") ? arena_format(arena, "%s %s", change, when) : change};
    }
    Strings cells = {0};
    for (int i = 1; i < row->cells.count; i++) {
        const char *heading = sheet_columns(table) > 2 ? uncapitalised(arena, sheet_cell_at(headings, i)) : "";
        if (*row->cells.at[i])
            vector_add(arena, &cells, arena_format(arena, "%s%s%s", heading, *heading ? " " : "", row->cells.at[i]));
    }
    return (Statement){SAID_ROW, text_listed(arena, cells, ", "), name, row, headings};
}

/* Kinds of ground that have the same effect share a row. */
static void add_row(Arena *arena, Section *section, Statement row)
{
    bool shared = row.kind == SAID_ROW && strcmp(sheet_cell_at(row.headings, 0), "Ground") == 0;
    for (const char *comma; shared && (comma = strstr(row.name, ", ")); row.name = comma + 2) {
        Statement first = row;
        first.name = arena_copy(arena, row.name, (size_t)(comma - row.name));
        vector_add(arena, &section->statements, first);
    }
    vector_add(arena, &section->statements, row);
}

static Sections sections_of(Arena *arena, const Sheet *sheet)
{
    Sections sections = {0};
    EACH (const SheetPart, part, sheet->parts) {
        if (part->kind == SHEET_HEADING || sections.count == 0)
            vector_add(arena, &sections, (Section){part->kind == SHEET_HEADING ? part->text : "The rules"});
        Section *section = &sections.at[sections.count - 1];
        if (part->kind == SHEET_PARAGRAPH)
            add_paragraph(arena, section, part->text);
        for (int i = 1; i < part->rows.count; i++)
            add_row(arena, section, row_statement(arena, part, &part->rows.at[i]));
    }
    return sections;
}

static bool are_counterparts(const Statement *a, const Statement *b)
{
    return !a->told && !b->told && a->kind == b->kind && (a->kind != SAID_ROW || strcmp(a->name, b->name) == 0);
}

/* How many words of one text the other has too, in a hundred. */
static int share_of_words(Arena *arena, const char *text, const char *other)
{
    int words = 0, shared = 0;
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, " ,.;");
        words += length > 0;
        shared += length > 0 && strstr(other, arena_copy(arena, text, length));
    }
    return words ? 100 * shared / words : 0;
}

/* The old statement that a new one is most like, if they have most of their words in common. */
static Statement *forerunner(Section *before, const Statement *statement)
{
    Statement *best = NULL;
    int highest = 125, tried = 0;
    EACH (Statement, old, before->statements) {
        if (!are_counterparts(old, statement))
            continue;
        if (old->kind == SAID_ROW)
            return old;
        if (++tried > MOST_PAIRED)
            break;
        Arena scratch = {0};
        int likeness =
            share_of_words(&scratch, old->text, statement->text) + share_of_words(&scratch, statement->text, old->text);
        arena_free(&scratch);
        if (likeness > highest) {
            best = old;
            highest = likeness;
        }
    }
    return best;
}

static const char *cell_under(const Statement *row, const char *heading)
{
    for (int i = 1; i < row->headings->cells.count; i++)
        if (strcmp(row->headings->cells.at[i], heading) == 0)
            return sheet_cell_at(row->row, i);
    return "";
}

/* Only the cells that differ. */
static const char *row_change(Arena *arena, const Statement *was, const Statement *is)
{
    Strings cells = {0};
    for (int i = 1; is->headings->cells.count > 2 && i < is->headings->cells.count; i++) {
        const char *heading = is->headings->cells.at[i], *old = cell_under(was, heading),
                   *new = cell_under(is, heading);
        if (strcmp(old, new) == 0)
            continue;
        if (strcmp(heading, "Also") == 0 && !(*old && *new))
            vector_add(arena, &cells, arena_format(arena, "%s %s", *new ? "now" : "no longer", *new ? new : old));
        else
            vector_add(arena, &cells,
                       arena_format(arena, "%s now %s (was %s)", uncapitalised(arena, heading), *new ? new : "nothing",
                                    *old ? old : "nothing"));
    }
    return cells.count ? arena_format(arena, "%s, %s", is->name, text_listed(arena, cells, ", "))
                       : arena_format(arena, "%s, now %s (was %s)", is->name, is->text, was->text);
}

/* The part of an old sentence that the new one lacks, with a word or two on either side. */
static const char *part_changed(Arena *arena, const char *was, const char *is)
{
    enum { CONTEXT = 8 };
    int length = (int)strlen(was), other = (int)strlen(is), start = 0, tail = 0;
    while (was[start] && was[start] == is[start])
        start++;
    while (start + tail < lesser(length, other) && was[length - 1 - tail] == is[other - 1 - tail])
        tail++;
    int end = lesser(length - tail + CONTEXT, length);
    for (start = greater(start - CONTEXT, 0); start > 0 && was[start - 1] != ' ';)
        start--;
    while (end < length && was[end] != ' ')
        end++;
    return arena_format(arena, "%s%.*s%s", start > 0 ? "..." : "", end - start, was + start, end < length ? "..." : "");
}

/* Either may be null. */
static const char *change_words(Arena *arena, const Statement *was, const Statement *is)
{
    const Statement *one = is ? is : was;
    if (one->kind == SAID_MODIFIER)
        return was && is ? arena_format(arena, "a modifier is now %s (was %s)", is->text, was->text)
                         : arena_format(arena, "%s, %s", is ? "new modifier" : "modifier gone", one->text);
    if (one->kind == SAID_ROW)
        return was && is ? row_change(arena, was, is)
                         : arena_format(arena, "%s %s (%s)", one->name, is ? "added" : "gone", one->text);
    return was && is
               ? arena_format(arena, "now \"%s\" (was \"%s\")", is->text, part_changed(arena, was->text, is->text))
               : arena_format(arena, "%s \"%s\"", is ? "now" : "no longer", one->text);
}

static void contrast_sections(Arena *arena, Section *before, Section *after, Strings *lines)
{
    EACH (Statement, statement, after->statements)
        EACH (Statement, old, before->statements)
            if (are_counterparts(old, statement) && strcmp(old->text, statement->text) == 0)
                old->told = statement->told = true;
    EACH (Statement, statement, after->statements) {
        if (statement->told)
            continue;
        Statement *old = forerunner(before, statement);
        if (old)
            old->told = true;
        vector_add(arena, lines, arena_format(arena, "%s: %s", after->heading, change_words(arena, old, statement)));
    }
    EACH (const Statement, old, before->statements)
        if (!old->told)
            vector_add(arena, lines, arena_format(arena, "%s: %s", after->heading, change_words(arena, old, NULL)));
}

static const char *whole_words(Arena *arena, const Section *section)
{
    Text text = text_new(arena);
    EACH (const Statement, one, section->statements) {
        if (one->kind == SAID_SENTENCE)
            text_format(&text, " %s", one->text);
        else
            text_format(&text, " %s: %s.", one->kind == SAID_ROW ? one->name : "Modifier", one->text);
    }
    for (int end = LONGEST_NEW_RULE; text.length > LONGEST_NEW_RULE && end > 0; end--)
        if (text.data[end] == ' ' && text.data[end - 1] == '.')
            return arena_format(arena, "%.*s The rules sheet has the rest.", end, text.data);
    return text_shortened(arena, text.data, LONGEST_NEW_RULE);
}

static Section *take_section(Sections sections, const char *heading)
{
    EACH (Section, section, sections) {
        if (!section->paired && strcmp(section->heading, heading) == 0) {
            section->paired = true;
            return section;
        }
    }
    return NULL;
}

void contrast_sheets(Arena *arena, const Sheet *before, const Sheet *after, const char *replaced, Strings *lines)
{
    Sections olds = sections_of(arena, before), news = sections_of(arena, after);
    EACH (Section, section, news) {
        Section *old = take_section(olds, section->heading);
        if (replaced && strcmp(section->heading, replaced) == 0)
            vector_add(arena, lines, arena_format(arena, "%s:%s", section->heading, whole_words(arena, section)));
        else if (old)
            contrast_sections(arena, old, section, lines);
        else
            vector_add(arena, lines,
                       arena_format(arena, "%s: a new rule.%s", section->heading, whole_words(arena, section)));
    }
    EACH (const Section, old, olds)
        if (!old->paired)
            vector_add(arena, lines, arena_format(arena, "%s: no longer in the rules", old->heading));
}
