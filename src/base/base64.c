#include "base/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_add(Text *text, const void *bytes, size_t size)
{
    const uint8_t *from = bytes;
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)from[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_add_bytes(text, group, 4);
    }
}

void *base64_read(Arena *arena, const char *text, size_t *size)
{
    size_t length = strspn(text, digits), padding = strspn(text + length, "=");
    if (text[length + padding] || padding > 2 || (length + padding) % 4 != 0)
        return NULL;
    uint8_t values[256] = {0}, *bytes = arena_alloc(arena, length / 4 * 3 + 2);
    for (uint8_t i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = i;
    uint32_t bits = 0;
    *size = 0;
    for (size_t at = 0; at < length; at++) {
        bits = bits << 6 | values[(uint8_t)text[at]];
        if (at % 4 > 0)
            bytes[(*size)++] = (uint8_t)(bits >> (6 - 2 * (at % 4)));
    }
    return bytes;
}
