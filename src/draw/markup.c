#include "draw/markup.h"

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
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *data = bytes;
    text_format(out, "data:%s;base64,", type);
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)data[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_add_bytes(out, group, 4);
    }
}
