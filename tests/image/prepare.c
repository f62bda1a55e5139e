#include "base/text.h"
#include "image/raster.h"
#include "support/test.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>

static Arena arena;
static const char secret[] = "51 30 N, 0 7 W";

/* Red at the top left and green at the top right, over blue. */
static Raster flag(int width, int height)
{
    Raster raster = raster_new(&arena, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            raster.pixels[(y * width + x) * CHANNELS + (y >= height / 2 ? 2 : x >= width / 2)] = 255;
    return raster;
}

static Bytes jpeg_of(Raster raster)
{
    Image image;
    assert_true(jpeg_from_raster(&arena, raster, &image, NULL));
    return image.jpeg;
}

static Bytes png_of(const void *pixels, int width, int height, png_uint_32 format)
{
    png_image png = {.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = format};
    size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = arena_alloc(&arena, size);
    assert_true(png_image_write_to_memory(&png, bytes, &size, 0, pixels, 0, NULL));
    return (Bytes){bytes, size};
}

static Bytes spliced(Bytes file, size_t at, const void *more, size_t size)
{
    Text text = text_new(&arena);
    text_add_bytes(&text, (const char *)file.at, at);
    text_add_bytes(&text, more, size);
    text_add_bytes(&text, (const char *)file.at + at, file.size - at);
    return (Bytes){(uint8_t *)text.data, text.length};
}

static Bytes with_marker(Bytes jpeg, uint8_t marker, const void *data, size_t size)
{
    return spliced(spliced(jpeg, 2, data, size), 2, (uint8_t[]){0xFF, marker, 0, (uint8_t)(size + 2)}, 4);
}

static Bytes with_orientation(Bytes jpeg, uint8_t way, bool big_endian)
{
    const uint8_t big[] = {'E', 'x', 'i', 'f', 0,    0, 'M', 'M', 0, 42, 0, 0, 0,
                           8,   0,   1,   1,   0x12, 0, 3,   0,   0, 0,  1, 0, way};
    const uint8_t little[] = {'E', 'x', 'i', 'f',  0, 0, 'I', 'I', 42, 0, 8, 0,   0,
                              0,   1,   0,   0x12, 1, 3, 0,   1,   0,  0, 0, way, 0};
    return with_marker(jpeg, 0xE1, big_endian ? big : little, sizeof big);
}

static Image prepared(Bytes file, int longest)
{
    Image image;
    Error error;
    check(image_prepare(&arena, file, longest, &image, &error), "%s", error.message);
    return image;
}

static const char *refusal(Bytes file)
{
    Error error;
    assert_false(image_prepare(&arena, file, 100, &(Image){0}, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    return arena_string(&arena, error.message);
}

/* The colours at the top left, top right, bottom left and bottom right. */
static const char *corners(Image image)
{
    Raster raster;
    assert_true(jpeg_to_raster(&arena, image.jpeg, 10000, &raster, NULL));
    assert_true(raster.width == image.width && raster.height == image.height);
    char *colours = arena_alloc(&arena, 5);
    for (int i = 0; i < 4; i++) {
        int place = i / 2 * (raster.height - 1) * raster.width + i % 2 * (raster.width - 1);
        const uint8_t *pixel = raster.pixels + (size_t)place * CHANNELS;
        colours[i] = "krgybmcw"[(pixel[0] > 127) + 2 * (pixel[1] > 127) + 4 * (pixel[2] > 127)];
    }
    return colours;
}

static void assert_same(Bytes a, Bytes b)
{
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.at, b.at, a.size);
}

TEST(each_way_of_holding_a_camera_comes_out_upright)
{
    static const char *const expected[] = {"rgbb", "rgbb", "grbb", "bbgr", "bbrg",
                                           "rbgb", "brbg", "bgbr", "gbrb", "rgbb"};
    for (int way = 0; way < COUNT_OF(expected); way++) {
        for (int big_endian = 0; big_endian < 2; big_endian++) {
            Image image = prepared(with_orientation(jpeg_of(flag(64, 32)), way, big_endian), 100);
            assert_string_equal(corners(image), expected[way]);
            assert_int_equal(image.width, way >= 5 && way <= 8 ? 32 : 64);
        }
    }
}

TEST(a_large_picture_is_scaled_and_a_small_one_is_not_enlarged)
{
    static const int sizes[][4] = {{901, 600, 100, 67}, {150, 301, 50, 100}, {900, 2, 100, 1}, {33, 40, 33, 40}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Raster raster = flag(sizes[i][0], sizes[i][1]);
        Bytes files[] = {jpeg_of(raster), png_of(raster.pixels, raster.width, raster.height, PNG_FORMAT_RGB)};
        for (int j = 0; j < COUNT_OF(files); j++) {
            Image image = prepared(files[j], 100);
            assert_int_equal(image.width, sizes[i][2]);
            assert_int_equal(image.height, sizes[i][3]);
            if (image.height > 1)
                assert_string_equal(corners(image), "rgbb");
            assert_same(prepared(image.jpeg, 100).jpeg, image.jpeg);
        }
    }
}

TEST(a_new_pixel_is_the_mean_of_what_it_covers)
{
    uint8_t pixels[] = {0, 0, 0, 90, 90, 90, 240, 240, 240};
    Raster small = raster_shrunk(&arena, (Raster){pixels, 3, 1}, (Size){2, 1});
    assert_memory_equal(small.pixels, ((uint8_t[]){30, 30, 30, 190, 190, 190}), 6);
}

TEST(nothing_is_kept_but_the_pixels)
{
    Bytes plain = jpeg_of(flag(64, 32)), file = spliced(plain, plain.size, secret, sizeof secret);
    for (uint8_t marker = 0xE1; marker <= 0xED; marker++)
        file = with_marker(file, marker, secret, sizeof secret);
    file = with_marker(with_orientation(file, 1, true), 0xFE, secret, sizeof secret);
    assert_same(prepared(file, 100).jpeg, plain);
    assert_same(prepared(file, 20).jpeg, prepared(plain, 20).jpeg);
}

TEST(what_is_transparent_becomes_white)
{
    static const uint8_t clear[4 * 4 * 4];
    assert_string_equal(corners(prepared(png_of(clear, 4, 4, PNG_FORMAT_RGBA), 100)), "wwww");
}

static void keep_bytes(png_structp png, png_bytep bytes, size_t count)
{
    text_add_bytes(png_get_io_ptr(png), (const char *)bytes, count);
}

enum { STRIPES = 16 };

/* Rows that are black and white by turns. With alpha, the white ones are black too, but clear. */
static Bytes stripes(int colours, int depth, int interlace)
{
    Text file = text_new(&arena);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, keep_bytes, NULL);
    png_set_IHDR(png, info, STRIPES, STRIPES, depth, colours, interlace, 0, 0);
    png_color palette[256] = {0};
    if (colours == PNG_COLOR_TYPE_PALETTE) {
        palette[(1 << depth) - 1] = (png_color){255, 255, 255};
        png_set_PLTE(png, info, palette, 1 << depth);
    }
    uint8_t black[STRIPES * 8] = {0}, white[STRIPES * 8] = {0}, *rows[STRIPES];
    int pixel = png_get_channels(png, info) * depth / 8;
    for (int x = 1; colours & PNG_COLOR_MASK_ALPHA && x <= STRIPES; x++)
        memset(&black[x * pixel - depth / 8], 255, depth / 8);
    memset(white, colours & PNG_COLOR_MASK_ALPHA ? 0 : 255, sizeof white);
    for (int y = 0; y < STRIPES; y++)
        rows[y] = y % 2 ? white : black;
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    return (Bytes){(uint8_t *)file.data, file.length};
}

TEST(every_kind_of_png_gives_the_same_pixels)
{
    static const struct {
        int colours, least_depth, most_depth;
    } kinds[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8},
                 {PNG_COLOR_TYPE_RGB, 8, 16},
                 {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                 {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16}};
    for (int i = 0; i < 2 * COUNT_OF(kinds); i++) {
        int colours = kinds[i / 2].colours, interlace = i % 2;
        for (int depth = kinds[i / 2].least_depth; depth <= kinds[i / 2].most_depth; depth *= 2) {
            Raster raster;
            assert_true(png_to_raster(&arena, stripes(colours, depth, interlace), 100, &raster, NULL));
            for (int at = 0; at < STRIPES * STRIPES * CHANNELS; at++)
                check(raster.pixels[at] == (at / (STRIPES * CHANNELS) % 2 ? 255 : 0),
                      "Colour type %d, %d bits, interlace %d: byte %d is %d.", colours, depth, interlace, at,
                      raster.pixels[at]);
        }
    }
}

/* All of one colour, in several scans. */
static Bytes progressive(J_COLOR_SPACE space, int components, const uint8_t *colour)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct out = {.err = jpeg_std_error(&errors)};
    uint8_t *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&out);
    jpeg_mem_dest(&out, &bytes, &size);
    out.image_width = out.image_height = 1;
    out.input_components = components;
    out.in_color_space = space;
    jpeg_set_defaults(&out);
    jpeg_simple_progression(&out);
    jpeg_start_compress(&out, TRUE);
    jpeg_write_scanlines(&out, &(JSAMPROW){(JSAMPROW)colour}, 1);
    jpeg_finish_compress(&out);
    jpeg_destroy_compress(&out);
    Bytes file = {arena_copy(&arena, bytes, size), size};
    free(bytes);
    return file;
}

static size_t find_marker(Bytes jpeg, uint8_t marker)
{
    size_t at = jpeg.size - 2;
    while (jpeg.at[at] != 0xFF || jpeg.at[at + 1] != marker)
        at--;
    return at;
}

static Bytes claiming_size(Bytes progressive_jpeg, int side)
{
    uint8_t *bytes = arena_copy(&arena, progressive_jpeg.at, progressive_jpeg.size);
    uint8_t high = (uint8_t)(side >> 8), low = (uint8_t)side;
    memcpy(bytes + find_marker(progressive_jpeg, 0xC2) + 5, (uint8_t[]){high, low, high, low}, 4);
    return (Bytes){bytes, progressive_jpeg.size};
}

TEST(grey_and_inked_scans_are_read)
{
    assert_string_equal(corners(prepared(progressive(JCS_GRAYSCALE, 1, (uint8_t[]){250}), 100)), "wwww");
    assert_string_equal(corners(prepared(progressive(JCS_CMYK, 4, (uint8_t[]){255, 255, 0, 255}), 100)), "yyyy");
}

TEST(what_would_decode_to_something_huge_is_refused_by_name)
{
    Bytes file = progressive(JCS_CMYK, 4, (uint8_t[]){0, 0, 0, 0});
    assert_contains(refusal(claiming_size(file, 60000)), "60000 by 60000 pixels, and the limit is 64 megapixels");
    assert_contains(refusal(claiming_size(file, 8000)), "limit of 256 MB");
    size_t scan = find_marker(file, 0xDA), length = file.size - 2 - scan;
    for (int i = 0; i < 64; i++)
        file = spliced(file, scan, file.at + scan, length);
    assert_contains(refusal(file), "limit of 64 scans");
}

TEST(what_is_no_whole_picture_is_refused)
{
    Raster raster = flag(64, 64);
    Bytes files[] = {jpeg_of(raster), png_of(raster.pixels, 64, 64, PNG_FORMAT_RGB)};
    for (int i = 0; i < COUNT_OF(files); i++)
        for (size_t size = 8; size < files[i].size - 24; size += 7)
            assert_contains(refusal((Bytes){files[i].at, size}), "damaged or cut short");
    assert_contains(refusal((Bytes){(const uint8_t *)"<svg></svg>", 11}), "not a picture");
    assert_contains(refusal((Bytes){(const uint8_t *)"", 0}), "not a picture");
    assert_contains(refusal((Bytes){(const uint8_t *)"\0\0\0\030ftypheic", 12}), "HEIC");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_holding_a_camera_comes_out_upright),
        cmocka_unit_test(a_large_picture_is_scaled_and_a_small_one_is_not_enlarged),
        cmocka_unit_test(a_new_pixel_is_the_mean_of_what_it_covers),
        cmocka_unit_test(nothing_is_kept_but_the_pixels),
        cmocka_unit_test(what_is_transparent_becomes_white),
        cmocka_unit_test(every_kind_of_png_gives_the_same_pixels),
        cmocka_unit_test(grey_and_inked_scans_are_read),
        cmocka_unit_test(what_would_decode_to_something_huge_is_refused_by_name),
        cmocka_unit_test(what_is_no_whole_picture_is_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
