#include "image/raster.h"

#include <png.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8, CHUNK_HEAD = 8, CHUNK_TAIL = 4 };

/* It may come after the pixels, which is further than libpng is asked to read. */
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

_Noreturn static void give_up(png_structp png, const char *cause)
{
    error_set(png_get_error_ptr(png), ERROR_INPUT, NULL, "That picture is damaged or cut short (%s).", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning)
{
    (void)png, (void)warning;
}

static void take_bytes(png_structp png, png_bytep into, size_t count)
{
    Bytes *rest = png_get_io_ptr(png);
    if (count > rest->size)
        png_error(png, "it ends too soon");
    memcpy(into, rest->at, count);
    *rest = (Bytes){rest->at + count, rest->size - count};
}

/* libpng's simplified reader would be shorter, but mishandles pictures that are both 16-bit and interlaced. */
static bool read_pixels(png_structp png, png_infop info, Arena *arena, Raster *whole, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    /* Text and colour profiles can unpack to any size, and are of no use here. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "zTXt\0iTXt\0tEXt\0iCCP", 4);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (!raster_check_size(width, height, error))
        return false;
    png_color_16 paper = {.red = 255, .green = 255, .blue = 255, .gray = 255};
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_background(png, &paper, PNG_BACKGROUND_GAMMA_SCREEN, false, 1);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t row = (size_t)width * CHANNELS;
    if (png_get_rowbytes(png, info) != row)
        png_error(png, "its colours cannot be read");
    *whole = raster_new(arena, (int)width, (int)height);
    for (int pass = 0; pass < passes; pass++)
        for (uint32_t y = 0; y < height; y++)
            png_read_row(png, whole->pixels + y * row, NULL);
    return true;
}

bool png_to_raster(Arena *arena, Bytes file, int longest, Raster *raster, Error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    Bytes rest = file;
    Raster whole;
    png_set_read_fn(png, &rest, take_bytes);
    bool read = (info || fail_system(error, "There is no memory for a picture.")) &&
                read_pixels(png, info, arena, &whole, error);
    png_destroy_read_struct(&png, &info, NULL);
    if (!read)
        return false;
    Size size = raster_fit((Size){whole.width, whole.height}, longest);
    *raster = raster_upright(arena, raster_shrunk(arena, whole, size), orientation_of(file));
    return true;
}
