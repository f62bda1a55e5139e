#include "scenario/yaml/encoding.h"

#include "scenario/yaml/quotes.h"

#include <iconv.h>
#include <string.h>

typedef struct {
    const char *data; /* followed by a zero byte */
    size_t size;
} Bytes;

static bool begins(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* What a file is, if it shows itself not to be plain text; else null. */
static const char *foreign_format(const char *data)
{
    static const char *const signatures[][2] = {
        {"{\\rtf", "a rich text (RTF) document"},
        {"PK\3\4", "a Word document, a spreadsheet or a zip file"},
        {"\xD0\xCF\x11\xE0", "a Word or Excel document"},
        {"%PDF-", "a PDF"},
    };
    for (int i = 0; i < COUNT_OF(signatures); i++)
        if (begins(data, signatures[i][0]))
            return signatures[i][1];
    return NULL;
}

/* The name of the encoding, for iconv; null for UTF-8. */
static const char *encoding_of(Bytes bytes)
{
    if (begins(bytes.data, "\xFF\xFE") || (bytes.size >= 2 && bytes.data[0] && !bytes.data[1]))
        return "UTF-16LE";
    if (begins(bytes.data, "\xFE\xFF") || (bytes.size >= 2 && !bytes.data[0] && bytes.data[1]))
        return "UTF-16BE";
    return *text_end_of_utf8(bytes.data) && !begins(bytes.data, BYTE_ORDER_MARK) ? "WINDOWS-1252" : NULL;
}

static bool convert(Arena *arena, const char *encoding, Bytes *bytes)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t left = bytes->size, room = 3 * bytes->size;
    char *in = (char *)bytes->data, *start = arena_alloc(arena, room + 1), *out = start;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    *bytes = (Bytes){start, (size_t)(out - start)};
    return left == 0;
}

typedef struct {
    Text done, line;
    int block_indent; /* that of the line whose | or > began a block of text, or -1 outside one */
} Tidier;

static bool begins_block(const Text *line)
{
    size_t end = line->length;
    end -= end > 0 && strchr("+-", line->data[end - 1]);
    return end > 2 && strchr("|>", line->data[end - 1]) && line->data[end - 2] == ' ';
}

static void end_line(Tidier *tidier)
{
    Text *line = &tidier->line;
    while (line->length > 0 && strchr(" \t", line->data[line->length - 1]))
        text_cut(line, line->length - 1);
    int indent = (int)strspn(line->data, " ");
    if (line->length == 0 || (tidier->block_indent >= 0 && indent > tidier->block_indent)) {
        text_add(&tidier->done, line->data);
    } else {
        tidier->block_indent = begins_block(line) ? indent : -1;
        /* The fence round a scenario that was copied from a forum. */
        bool fence = begins(line->data, "```") && !strchr(line->data, ':');
        quotes_straighten(&tidier->done, fence ? "" : line->data);
    }
    text_add(&tidier->done, "\n");
    text_cut(line, 0);
}

/* If the text begins with an unusual space or line end, moves past it and returns the usual one; else null. */
static const char *take_spacing(const char **text)
{
    static const char *const usual[][2] = {
        {"\n", "\n"},     {"\r\n", "\n"},  {"\r", "\n"},    {"\xC2\x85", "\n"}, {"\u2028", "\n"},
        {"\u2029", "\n"}, {"\u00A0", " "}, {"\u2007", " "}, {"\u2009", " "},    {"\u202F", " "},
        {"\u3000", " "},  {"\uFEFF", ""},  {"\u200B", ""},
    };
    if (**text >= ' ' && **text <= '~')
        return NULL;
    for (int i = 0; i < COUNT_OF(usual); i++) {
        if (begins(*text, usual[i][0])) {
            *text += strlen(usual[i][0]);
            return usual[i][1];
        }
    }
    return NULL;
}

const char *encoding_tidy(Arena *arena, const char *raw)
{
    Tidier tidier = {text_new(arena), text_new(arena), -1};
    while (*raw) {
        const char *spacing = take_spacing(&raw);
        if (!spacing)
            text_add_bytes(&tidier.line, raw++, 1);
        else if (*spacing != '\n')
            text_add(&tidier.line, spacing);
        else
            end_line(&tidier);
    }
    if (tidier.line.length > 0)
        end_line(&tidier);
    return tidier.done.data;
}

const char *encoding_follow(const char *raw, const char *from, const char *to)
{
    while (*raw) {
        const char *next = raw, *spacing = take_spacing(&next);
        if (!spacing)
            text_take(&next);
        bool dropped = (spacing && !*spacing) || (*from == '\n' && !(spacing && *spacing == '\n'));
        if (!dropped && from >= to)
            break;
        if (!dropped)
            text_take(&from);
        raw = next;
    }
    return raw;
}

static bool to_utf8(Arena *arena, Origin file, Bytes *bytes, const char **encoding, Error *error)
{
    if (bytes->size > MOST_BYTES)
        return fail_in(file, error, "This is larger than %d MB, the limit for a scenario.", MOST_MEGABYTES);
    bytes->data = arena_copy(arena, bytes->data, bytes->size);
    const char *format = foreign_format(bytes->data);
    if (format)
        return fail_in(file, error, "This is %s, not plain text. Save it as plain text, as Notepad does.", format);
    *encoding = encoding_of(*bytes);
    return ((!*encoding || convert(arena, *encoding, bytes)) && strlen(bytes->data) == bytes->size) ||
           fail_in(file, error, "This is not a text file, or it is damaged. Save it as plain text, in UTF-8.");
}

const char *encoding_convert(Arena *arena, const char *source, const char *bytes, size_t size, Error *error)
{
    Bytes text = {bytes, size};
    const char *encoding;
    return to_utf8(arena, (Origin){source}, &text, &encoding, error) ? text.data : NULL;
}

static bool decode(Arena *arena, Origin file, Bytes *bytes, Warnings *warnings, Error *error)
{
    const char *encoding;
    if (!to_utf8(arena, file, bytes, &encoding, error))
        return false;
    const char *stray = text_end_of_utf8(bytes->data);
    if (*stray) {
        /* A letter stands in for it, so that the spaces before it are not trimmed. */
        const char *before =
            encoding_tidy(arena, arena_format(arena, "%.*sx", (int)(stray - bytes->data), bytes->data));
        return fail_in(origin_within(file.source, before, strrchr(before, 'x')), error,
                       "This letter is not in UTF-8, as the rest of the file is. Type it again.");
    }
    if (encoding && !begins(encoding, "UTF"))
        origin_warn(arena, warnings, file,
                    "This file is not in UTF-8, so it was read as Windows-1252. If any letter looks wrong, save it "
                    "again with UTF-8 as the encoding.");
    return true;
}

const char *encoding_to_utf8(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                             Error *error)
{
    Bytes text = {bytes, size};
    if (!decode(arena, (Origin){source}, &text, warnings, error))
        return NULL;
    return text_unmarked(text.data);
}

const char *encoding_decode(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                            Error *error)
{
    const char *text = encoding_to_utf8(arena, source, bytes, size, warnings, error);
    return text ? encoding_tidy(arena, text) : NULL;
}
