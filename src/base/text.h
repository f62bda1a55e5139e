/* Building UTF-8 text. */
#pragma once

#include "base/arena.h"

/* Text that grows in an arena. `data` is always a string. */
typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Text;

typedef VECTOR(const char *) Strings;

/* What Notepad and Excel put at the start of a file in UTF-8. */
#define BYTE_ORDER_MARK "\uFEFF"

/* Adds a string, which is not copied, unless an equal one is there. Returns whether it did. */
bool strings_add_once(Arena *arena, Strings *strings, const char *string);

Text text_new(Arena *arena);
/* These three do nothing to a null text, so that words which nobody wants need no test around them. */
void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const char *bytes, size_t count);
PRINTF_LIKE(2) void text_format(Text *text, const char *format, ...);

void text_repeat(Text *text, const char *piece, int times);
/* What goes before item `index` of `count` in "a, b or c", where `last` is " or ". */
void text_separate(Text *text, int index, int count, const char *last);
/* Adds to a list such as "1 unit of archers, 3 of knights". A name is its author's, so it is never made to agree with a
 * number. `counter` is in the singular, and is said for the first item alone. */
void text_add_count_of(Text *text, int count, const char *counter, const char *name);
/* A whole number with commas between the thousands. */
const char *text_counted(Arena *arena, long long count);
/* "days_to_arrive" as "days to arrive". */
const char *text_spaced(Arena *arena, const char *name);
/* Cuts the text back to a length that it had before. */
void text_cut(Text *text, size_t length);

/* Moves past one character, and gives its code point. A byte that is not UTF-8 is passed alone, and gives -1. */
int32_t text_take(const char **string);
/* The first byte that is not UTF-8, or the end. */
const char *text_end_of_utf8(const char *string);
/* Whether a string is UTF-8 with no control characters, and so safe to show anywhere. */
bool text_is_printable(const char *string);
/* Makes a string printable, by turning each offending byte into '?'. */
void text_make_printable(char *string);
/* The string itself or, if it has more than `most` bytes, as much as fits with "..." after it. */
const char *text_shortened(Arena *arena, const char *string, size_t most);
/* A copy that begins with a capital letter. */
const char *text_capitalised(Arena *arena, const char *string);
/* A name as it stands within a sentence: "The Ships" as "the Ships". */
const char *text_in_sentence(Arena *arena, const char *name);
/* The first letter, however many bytes it takes. */
const char *text_initial(Arena *arena, const char *string);
/* 265 as "2.7". */
const char *text_of_hundredths(Arena *arena, int hundredths);
/* "a, b and c", where `last` is " and ". */
const char *text_listed(Arena *arena, Strings items, const char *last);
/* The words of a string, with one space between each and the next. */
const char *text_on_one_line(Arena *arena, const char *string);
/* The string, less any BYTE_ORDER_MARK at its start. */
const char *text_unmarked(const char *string);
/* Sixteen hexadecimal digits that differ whenever the bytes do, unless somebody has arranged otherwise. */
const char *text_digest(Arena *arena, const char *bytes, size_t size);
