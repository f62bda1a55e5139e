/* Any bytes are refused with a printable message, or become a JPEG that fits, has no notes, and is left as it is by
 * being prepared again. */
#include "fuzz.h"
#include "image/image.h"

enum { LONGEST = 24, START_OF_SCAN = 0xDA };

/* Only the JFIF header, the tables and the frame may come before the pixels. */
static bool is_bare(Bytes jpeg)
{
    static const uint8_t allowed[] = {0xE0, 0xDB, 0xC0, 0xC1, 0xC4};
    for (size_t at = 2; jpeg.at[at + 1] != START_OF_SCAN; at += 2 + (jpeg.at[at + 2] << 8 | jpeg.at[at + 3]))
        if (!memchr(allowed, jpeg.at[at + 1], sizeof allowed))
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Image image, again;
    Error error = {0};
    if (image_prepare(&arena, (Bytes){data, size}, LONGEST, &image, &error)) {
        require(lesser(image.width, image.height) >= 1 && greater(image.width, image.height) <= LONGEST,
                "It does not fit.", "");
        require(is_bare(image.jpeg), "It has more than pixels in it.", "");
        require(image_prepare(&arena, image.jpeg, LONGEST, &again, &error), "The result is refused.", error.message);
        require(again.jpeg.size == image.jpeg.size && memcmp(again.jpeg.at, image.jpeg.at, image.jpeg.size) == 0,
                "Preparing it again changed it.", "");
    } else {
        require_refusal(&error);
    }
    arena_free(&arena);
    return 0;
}
