#include "image/raster.h"

#include <png.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8, CHUNK_HEAD = 8, CHUNK_TAIL = 4 };

/* libpng's simplified reader, which does all else, does not hand this chunk over. */
static Orientation orientation_of(Bytes file)
{
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_HEAD <= file.size;) {
        size_t size = png_get_uint_32(file.at + at);
        if (size > file.size - at - CHUNK_HEAD)
            break;
        if (memcmp(file.at + at + 4, "eXIf", 4) == 0)
            return exif_orientation((Bytes){file.at + at + CHUNK_HEAD, size});
        at += CHUNK_HEAD + size + CHUNK_TAIL;
    }
    return ORIENTATION_UPRIGHT;
}

static bool damaged(const png_image *png, Error *error)
{
    return fail(error, "That picture is damaged or cut short (%s).", png->message);
}

bool png_to_raster(Arena *arena, Bytes file, int longest, Raster *raster, Error *error)
{
    static const png_color paper = {255, 255, 255};
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file.at, file.size))
        return damaged(&png, error);
    if (!raster_check_size(png.width, png.height, error)) {
        png_image_free(&png);
        return false;
    }
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Raster whole = raster_new(arena, (int)png.width, (int)png.height);
    if (!png_image_finish_read(&png, &paper, whole.pixels, 0, NULL))
        return damaged(&png, error);
    Size size = raster_fit((Size){whole.width, whole.height}, longest);
    *raster = raster_upright(arena, raster_shrunk(arena, whole, size), orientation_of(file));
    return true;
}
