#include "draw/markup.h"

#include "base/base64.h"

#include <string.h>

static bool xml_forbids(int32_t character)
{
    return character < ' ' || character == 0xFFFE || character == 0xFFFF;
}

void markup_escape(Text *out, const char *text)
{
    for (const char *next = text; *text; text = next) {
        if (xml_forbids(text_take(&next)))
            text_add(out, "?");
        else if (strchr("&<>\"'", *text))
            text_format(out, "&#%d;", *text);
        else
            text_add_bytes(out, text, (size_t)(next - text));
    }
}

void markup_data(Text *out, const char *type, const void *bytes, size_t size)
{
    text_format(out, "data:%s;base64,", type);
    base64_add(out, bytes, size);
}
