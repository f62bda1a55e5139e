#include "scenario/fold.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_DECOMPOSITION = 32 };

/* The plain spelling of a character that Unicode does not take apart as a typist would, or null. */
static const char *plain_spelling(int32_t character)
{
    static const struct {
        const char *plain;
        uint_least16_t characters[8];
    } spellings[] = {
        {"'", u"‘’‚´`ʼ′"}, {"\"", u"“”„″«»"}, {"-", u"‐‑‒–—―−"}, {"x", u"×"},  {"l", u"ł"},  {"o", u"ø"},
        {"d", u"đð"},      {"h", u"ħ"},       {"i", u"ı"},       {"ae", u"æ"}, {"oe", u"œ"}, {"th", u"þ"},
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        for (const uint_least16_t *known = spellings[i].characters; *known; known++)
            if (*known == character)
                return spellings[i].plain;
    return NULL;
}

static void add_space(Text *folded)
{
    if (folded->length > 0 && folded->data[folded->length - 1] != ' ')
        text_add(folded, " ");
}

static void add_part(Text *folded, int32_t part)
{
    utf8proc_category_t category = utf8proc_category(part);
    const char *plain = plain_spelling(part);
    uint8_t bytes[4];
    if (plain)
        text_add(folded, plain);
    else if ((part >= '\t' && part <= '\r') || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP))
        add_space(folded);
    else if (category == UTF8PROC_CATEGORY_CC)
        text_add(folded, "?");
    else
        text_add_bytes(folded, (const char *)bytes, (size_t)utf8proc_encode_char(part, bytes));
}

static void add_character(Text *folded, int32_t character)
{
    int32_t parts[LONGEST_DECOMPOSITION] = {character};
    utf8proc_ssize_t count = 1;
    if (!plain_spelling(character))
        count = utf8proc_decompose_char(
            character, parts, COUNT_OF(parts),
            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE, NULL);
    for (int i = 0; i < count && i < COUNT_OF(parts); i++)
        add_part(folded, parts[i]);
}

char *fold(Arena *arena, const char *text)
{
    Text folded = text_new(arena);
    while (*text) {
        size_t already_folded = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
        text_add_bytes(&folded, text, already_folded);
        text += already_folded;
        if (!*text)
            break;
        int32_t character = text_take(&text);
        add_character(&folded, character < 0 ? '?' : character);
    }
    if (folded.length > 0 && folded.data[folded.length - 1] == ' ')
        text_cut(&folded, folded.length - 1);
    return folded.data;
}

Name fold_name(Arena *arena, const char *text)
{
    char *key = fold(arena, text);
    for (char *space = key; (space = strchr(space, ' '));)
        *space = '-';
    return (Name){arena_string(arena, text), key};
}
