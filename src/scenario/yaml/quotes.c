#include "scenario/yaml/quotes.h"

#include <string.h>

enum { CURLY = sizeof "“" - 1 };

static int mark_among(const char *text, const char *marks)
{
    for (; *marks; marks += CURLY)
        if (strncmp(text, marks, CURLY) == 0)
            return CURLY;
    return 0;
}

int quotes_curly(const char *text)
{
    return mark_among(text, "“”„‘’");
}

static int double_mark(const char *text)
{
    return *text == '"' ? 1 : mark_among(text, "“”„");
}

static bool ends_value(const char *text, bool in_brackets)
{
    text += strspn(text, " \t");
    return strchr(in_brackets ? "#:,]}" : "#:", *text);
}

/* Where the closing mark of a quotation is, or null. It stops at any that could open another, to stay linear. */
static const char *closing_mark(const char *opening, bool in_brackets)
{
    bool is_double = double_mark(opening);
    for (const char *at = opening + (*opening == '"' ? 1 : CURLY); *at && *at != '\\'; at++) {
        int size = is_double ? double_mark(at) : quotes_curly(at);
        if (size && ends_value(at + size, in_brackets))
            return at;
        if (double_mark(at) || (!is_double && mark_among(at, "‘")))
            break;
    }
    return NULL;
}

const char *quotes_false_end(const char *text)
{
    while (*text && !double_mark(text))
        text++;
    return quotes_curly(text) && text[CURLY] && ends_value(text + CURLY, true) ? text : NULL;
}

/* The end of what starts with a straight quote, or of the line. */
static const char *after_straight(const char *opening)
{
    const char *at = opening + 1;
    while (*at && *at != *opening)
        at += 1 + (*opening == '"' && at[0] == '\\' && at[1]);
    return at + (*at != '\0');
}

/* Copies any quotation that starts at `at`, and returns what follows it. */
static const char *copy_quotation(Text *out, const char *at, bool in_brackets)
{
    const char *closing = *at == '"' || quotes_curly(at) ? closing_mark(at, in_brackets) : NULL, *end = at;
    if (closing) {
        const char *inside = at + (*at == '"' ? 1 : CURLY);
        size_t length = (size_t)(closing - inside);
        bool needed = *at == '"' || *closing == '"';
        for (size_t i = 0; i < length; i++)
            needed = needed || strchr(in_brackets ? ":#,[]{}" : ":#", inside[i]);
        end = closing + (*closing == '"' ? 1 : CURLY);
        if (needed) {
            text_format(out, "\"%.*s\"", (int)length, inside);
            return end;
        }
    } else if (*at == '"' || *at == '\'') {
        end = after_straight(at);
    }
    text_add_bytes(out, at, (size_t)(end - at));
    return end;
}

void quotes_straighten(Text *out, const char *line)
{
    bool in_brackets = false, at_start = true, named = false;
    for (const char *at = line; *at; at++) {
        if (at_start && *at != ' ' && !(at[0] == '-' && at[1] == ' ')) {
            in_brackets = in_brackets || *at == '[' || *at == '{';
            at_start = false;
            if (!*(at = copy_quotation(out, at, in_brackets)))
                return;
        }
        bool colon = at[0] == ':' && at[1] == ' ';
        at_start = at_start || (in_brackets ? colon || strchr("[{,", *at) : colon && !named);
        named = named || colon;
        text_add_bytes(out, at, 1);
    }
}

void quotes_take_off(Node *node, char *text)
{
    size_t length = strlen(text);
    node->text = text;
    if (!quotes_curly(text) || length < 2 * CURLY || !quotes_curly(text + length - CURLY))
        return;
    /* It may only happen to start and end with quotations: “Hal” and “Harry”. */
    for (size_t i = CURLY; i < length - CURLY; i++)
        if (strncmp(text + i, text, CURLY) == 0)
            return;
    text[length - CURLY] = '\0';
    node->text = text + CURLY;
    node->quoted = true;
}
