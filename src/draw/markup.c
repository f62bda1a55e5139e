#include "draw/markup.h"

#include "base/base64.h"

#include <string.h>

static bool xml_forbids(const char *character, int size)
{
    return size == 0 || (unsigned char)*character < ' ' || strncmp(character, "\xEF\xBF\xBE", 3) == 0 ||
           strncmp(character, "\xEF\xBF\xBF", 3) == 0;
}

void markup_escape(Text *out, const char *text)
{
    while (*text) {
        int size = text_character_size(text);
        if (xml_forbids(text, size))
            text_add(out, "?");
        else if (strchr("&<>\"'", *text))
            text_format(out, "&#%d;", *text);
        else
            text_add_bytes(out, text, (size_t)size);
        text += greater(size, 1);
    }
}

void markup_data(Text *out, const char *type, const void *bytes, size_t size)
{
    text_format(out, "data:%s;base64,", type);
    base64_add(out, bytes, size);
}
