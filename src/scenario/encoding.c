#include "scenario/encoding.h"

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

static bool is_utf8(const char *text)
{
    for (int size; *text; text += size)
        if (!(size = text_character_size(text)))
            return false;
    return true;
}

/* The name of the encoding, for iconv; null for UTF-8. */
static const char *encoding_of(Bytes bytes)
{
    if (begins(bytes.data, "\xFF\xFE") || (bytes.size >= 2 && bytes.data[0] && !bytes.data[1]))
        return "UTF-16LE";
    if (begins(bytes.data, "\xFE\xFF") || (bytes.size >= 2 && !bytes.data[0] && bytes.data[1]))
        return "UTF-16BE";
    return is_utf8(bytes.data) ? NULL : "WINDOWS-1252";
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

int encoding_curly_quote(const char *text)
{
    static const char *const marks[] = {"“", "”", "„", "‘", "’"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (begins(text, marks[i]))
            return (int)strlen(marks[i]);
    return 0;
}

/* In `title: “Crécy: the ford”`, the quotes have work to do that only straight ones can. */
static void straighten_quotes(Text *text, size_t line_start)
{
    enum { MARK = sizeof "“" - 1 };
    char *colon = strchr(text->data + line_start, ':');
    if (!colon || colon[1] != ' ')
        return;
    char *value = colon + 1 + strspn(colon + 1, " ");
    size_t length = strlen(value);
    if (length < 2 * MARK || !encoding_curly_quote(value) || !encoding_curly_quote(value + length - MARK) ||
        !strpbrk(value, ":#") || strpbrk(value, "\"\\"))
        return;
    length -= 2 * MARK;
    memmove(value + 1, value + MARK, length);
    value[0] = value[length + 1] = '"';
    text_cut(text, (size_t)(value - text->data) + length + 2);
}

static void end_line(Text *text, size_t line_start)
{
    while (text->length > line_start && strchr(" \t", text->data[text->length - 1]))
        text_cut(text, text->length - 1);
    straighten_quotes(text, line_start);
    text_add(text, "\n");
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

static const char *tidy(Arena *arena, const char *raw)
{
    Text text = text_new(arena);
    size_t line_start = 0;
    while (*raw) {
        const char *spacing = take_spacing(&raw);
        if (!spacing) {
            text_add_bytes(&text, raw++, 1);
        } else if (*spacing != '\n') {
            text_add(&text, spacing);
        } else {
            end_line(&text, line_start);
            line_start = text.length;
        }
    }
    if (text.length > line_start)
        end_line(&text, line_start);
    return text.data;
}

static bool decode(Arena *arena, Origin file, Bytes *bytes, Warnings *warnings, Error *error)
{
    const char *format = foreign_format(bytes->data);
    if (format)
        return fail_in(file, error, "This is %s, not plain text. Save it as plain text, as Notepad does.", format);
    const char *encoding = encoding_of(*bytes);
    if ((encoding && !convert(arena, encoding, bytes)) || strlen(bytes->data) != bytes->size)
        return fail_in(file, error, "This is not a text file, or it is damaged. Save it as plain text, in UTF-8.");
    if (encoding && !begins(encoding, "UTF"))
        origin_warn(arena, warnings, file,
                    "This file is not in UTF-8, so it was read as Windows-1252. If any letter looks wrong, save it "
                    "again with UTF-8 as the encoding.");
    return true;
}

const char *encoding_decode(Arena *arena, const char *source, const char *bytes, size_t size, Warnings *warnings,
                            Error *error)
{
    Origin file = {source};
    if (size > MOST_BYTES) {
        (void)fail_in(file, error, "This is larger than %d MB, the limit for a scenario.", MOST_MEGABYTES);
        return NULL;
    }
    Bytes text = {arena_copy(arena, bytes, size), size};
    return decode(arena, file, &text, warnings, error) ? tidy(arena, text.data) : NULL;
}
