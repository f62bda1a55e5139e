#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_CAPACITY = 64 };

bool strings_add_once(Arena *arena, Strings *strings, const char *string)
{
    for (int i = 0; i < strings->count; i++)
        if (strcmp(strings->at[i], string) == 0)
            return false;
    vector_add(arena, strings, string);
    return true;
}

Text text_new(Arena *arena)
{
    return (Text){.arena = arena, .data = arena_alloc(arena, FIRST_CAPACITY), .capacity = FIRST_CAPACITY};
}

static void make_room(Text *text, size_t more)
{
    if (text->length + more < text->capacity)
        return;
    text->capacity = 2 * (text->length + more);
    text->data = memcpy(arena_alloc(text->arena, text->capacity), text->data, text->length);
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    if (!text)
        return;
    make_room(text, count);
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *more)
{
    if (text)
        text_add_bytes(text, more, strlen(more));
}

void text_format(Text *text, const char *format, ...)
{
    if (!text)
        return;
    va_list arguments;
    va_start(arguments, format);
    char brief[BRIEF_TEXT];
    size_t more = (size_t)greater(vsnprintf(brief, sizeof brief, format, arguments), 0);
    va_end(arguments);
    if (more < sizeof brief) {
        text_add_bytes(text, brief, more);
        return;
    }
    make_room(text, more);
    va_start(arguments, format);
    vsnprintf(text->data + text->length, more + 1, format, arguments);
    va_end(arguments);
    text->length += more;
}

void text_repeat(Text *text, const char *piece, int times)
{
    for (int i = 0; i < times; i++)
        text_add(text, piece);
}

void text_separate(Text *text, int index, int count, const char *last)
{
    if (index > 0)
        text_add(text, index == count - 1 ? last : ", ");
}

void text_cut(Text *text, size_t length)
{
    text->length = length;
    text->data[length] = '\0';
}

int32_t text_take(const char **string)
{
    int32_t character;
    *string += greater((int)utf8proc_iterate((const uint8_t *)*string, -1, &character), 1);
    return character;
}

const char *text_end_of_utf8(const char *string)
{
    for (const char *next = string; text_take(&next) > 0;)
        string = next;
    return string;
}

static bool is_printable(int32_t character)
{
    return character >= 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC;
}

bool text_is_printable(const char *string)
{
    while (*string)
        if (!is_printable(text_take(&string)))
            return false;
    return true;
}

void text_make_printable(char *string)
{
    for (const char *next = string; *string; string += next - string) {
        if (!is_printable(text_take(&next))) {
            *string = '?';
            next = string + 1;
        }
    }
}

const char *text_shortened(Arena *arena, const char *string, size_t most)
{
    if (strlen(string) <= most)
        return string;
    size_t length = most - strlen("...");
    while (length > 0 && text_take(&(const char *){string + length}) < 0)
        length--;
    return arena_format(arena, "%.*s...", (int)length, string);
}

void text_add_count_of(Text *text, int count, const char *counter, const char *name)
{
    if (text->length)
        text_format(text, ", %d of %s", count, name);
    else
        text_format(text, "%d %s%s of %s", count, counter, plural(count), name);
}

const char *text_counted(Arena *arena, long long count)
{
    if (count > -1000 && count < 1000)
        return arena_format(arena, "%lld", count);
    return arena_format(arena, "%s,%03lld", text_counted(arena, count / 1000), llabs(count % 1000));
}

const char *text_spaced(Arena *arena, const char *name)
{
    char *words = arena_string(arena, name);
    for (char *at = words; *at; at++)
        if (*at == '_')
            *at = ' ';
    return words;
}

const char *text_capitalised(Arena *arena, const char *string)
{
    char *copy = arena_string(arena, string);
    if (*copy >= 'a' && *copy <= 'z')
        *copy = (char)(*copy - 'a' + 'A');
    return copy;
}

const char *text_listed(Arena *arena, Strings items, const char *last)
{
    Text text = text_new(arena);
    for (int i = 0; i < items.count; i++) {
        text_separate(&text, i, items.count, last);
        text_add(&text, items.at[i]);
    }
    return text.data;
}

const char *text_on_one_line(Arena *arena, const char *string)
{
    static const char spaces[] = " \t\r\n";
    Text line = text_new(arena);
    while (*(string += strspn(string, spaces))) {
        size_t length = strcspn(string, spaces);
        text_add(&line, line.length ? " " : "");
        text_add_bytes(&line, string, length);
        string += length;
    }
    return line.data;
}

const char *text_unmarked(const char *string)
{
    size_t length = strlen(BYTE_ORDER_MARK);
    return strncmp(string, BYTE_ORDER_MARK, length) == 0 ? string + length : string;
}

/* FNV-1a. */
const char *text_digest(Arena *arena, const char *bytes, size_t size)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3U;
    return arena_format(arena, "%016llx", (unsigned long long)hash);
}

const char *text_in_sentence(Arena *arena, const char *name)
{
    return strncmp(name, "The ", 4) == 0 ? arena_format(arena, "t%s", name + 1) : arena_string(arena, name);
}

const char *text_initial(Arena *arena, const char *string)
{
    const char *end = string;
    return text_take(&end) > 0 ? arena_copy(arena, string, (size_t)(end - string)) : "";
}

const char *text_of_hundredths(Arena *arena, int hundredths)
{
    int tenths = (hundredths + 5) / 10;
    return arena_format(arena, "%d.%d", tenths / 10, tenths % 10);
}
