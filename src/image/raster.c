#include "image/raster.h"

#include <string.h>

static uint8_t *pixel_at(Raster raster, int x, int y)
{
    return raster.pixels + ((size_t)y * (size_t)raster.width + (size_t)x) * CHANNELS;
}

Raster raster_new(Arena *arena, int width, int height)
{
    return (Raster){arena_alloc(arena, (size_t)width * (size_t)height * CHANNELS), width, height};
}

bool raster_check_size(uint32_t width, uint32_t height, Error *error)
{
    return (uint64_t)width * height <= IMAGE_MOST_MEGAPIXELS * UINT64_C(1000000) ||
           fail(error, "That picture is %u by %u pixels, and the limit is %d megapixels. Save a smaller copy.", width,
                height, IMAGE_MOST_MEGAPIXELS);
}

/* One side of a picture, as so many old pixels and so many new ones. Along it, an old pixel is `fewer` units long and
 * a new one is `many`, so every overlap is a whole number. */
typedef struct {
    int64_t many, fewer;
} Axis;

static int first_under(Axis axis, int small)
{
    return (int)(small * axis.many / axis.fewer);
}

/* How much of an old pixel lies under a new one. It is not above 0 once the old one is past it. */
static int64_t overlap(Axis axis, int small, int large)
{
    int64_t start = small * axis.many, end = start + axis.many, from = large * axis.fewer, to = from + axis.fewer;
    return (to < end ? to : end) - (from > start ? from : start);
}

static int scaled(int length, int longer, int longest)
{
    return greater((int)(((int64_t)length * longest + longer / 2) / longer), 1);
}

Size raster_fit(Size size, int longest)
{
    int longer = greater(size.width, size.height);
    return longer <= longest ? size : (Size){scaled(size.width, longer, longest), scaled(size.height, longer, longest)};
}

Raster raster_shrunk(Arena *arena, Raster from, Size size)
{
    if (size.width == from.width && size.height == from.height)
        return from;
    Raster to = raster_new(arena, size.width, size.height);
    Axis across = {from.width, to.width}, down = {from.height, to.height};
    int64_t area = across.many * down.many, tall, wide;
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            int64_t sums[CHANNELS] = {0};
            int left = first_under(across, x);
            for (int row = first_under(down, y); (tall = overlap(down, y, row)) > 0; row++)
                for (int column = left; (wide = overlap(across, x, column)) > 0; column++)
                    for (int i = 0; i < CHANNELS; i++)
                        sums[i] += tall * wide * pixel_at(from, column, row)[i];
            for (int i = 0; i < CHANNELS; i++)
                pixel_at(to, x, y)[i] = (uint8_t)((sums[i] + area / 2) / area);
        }
    }
    return to;
}

Raster raster_upright(Arena *arena, Raster from, Orientation orientation)
{
    /* Whether rows become columns; and whether the stored columns, and the stored rows, then run backwards. */
    static const struct {
        bool swapped, from_right, from_bottom;
    } ways[ORIENTATION_LAST + 1] = {
        [2] = {false, true, false}, [3] = {false, true, true}, [4] = {false, false, true}, [5] = {true, false, false},
        [6] = {true, false, true},  [7] = {true, true, true},  [8] = {true, true, false},
    };
    if (orientation == ORIENTATION_UPRIGHT)
        return from;
    bool swapped = ways[orientation].swapped;
    Raster to = raster_new(arena, swapped ? from.height : from.width, swapped ? from.width : from.height);
    for (int y = 0; y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            int column = ways[orientation].from_right ? from.width - 1 - x : x;
            int row = ways[orientation].from_bottom ? from.height - 1 - y : y;
            memcpy(swapped ? pixel_at(to, y, x) : pixel_at(to, x, y), pixel_at(from, column, row), CHANNELS);
        }
    }
    return to;
}
