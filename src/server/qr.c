#include "server/qr.h"

#include <qrencode.h>
#include <stdlib.h>

enum { BORDER = 4 };

static QRcode *encode(const char *url)
{
    QRcode *code = QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L);
    if (!code)
        abort(); /* An address always fits, so memory has run out. */
    return code;
}

/* Counting from the corner of the border. */
static bool is_dark(const QRcode *code, int x, int y)
{
    x -= BORDER;
    y -= BORDER;
    return x >= 0 && y >= 0 && x < code->width && y < code->width && code->data[y * code->width + x] & 1;
}

void qr_add_svg(Text *text, const char *url)
{
    QRcode *code = encode(url);
    int size = code->width + 2 * BORDER;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\">"
                "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/><path fill=\"#000\" d=\"",
                size, size, size, size);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            if (is_dark(code, x, y))
                text_format(text, "M%d %dh1v1h-1z", x, y);
    text_add(text, "\"/></svg>");
    QRcode_free(code);
}

void qr_add_blocks(Text *text, const char *url, bool colour)
{
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(url);
    int size = code->width + 2 * BORDER;
    for (int y = 0; y < size; y += 2) {
        text_add(text, colour ? "\033[97;40m" : "");
        for (int x = 0; x < size; x++)
            text_add(text, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        text_add(text, colour ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}
