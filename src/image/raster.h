/* Pixels, and the formats that they are read from and written to. For image/ alone. */
#pragma once

#include "image/image.h"

enum { CHANNELS = 3 };

typedef struct {
    int width, height;
} Size;

/* Rows of red, green and blue, from the top. */
typedef struct {
    uint8_t *pixels;
    int width, height;
} Raster;

/* As Exif numbers them: how the stored pixels must be turned or flipped to stand upright. */
typedef enum { ORIENTATION_UPRIGHT = 1, ORIENTATION_LAST = 8 } Orientation;

/* raster.c */
Raster raster_new(Arena *arena, int width, int height);
/* Refuses a size before any memory is set aside for it. */
bool raster_check_size(uint32_t width, uint32_t height, Error *error);
/* The same shape, with no side longer than `longest`. */
Size raster_fit(Size size, int longest);
/* Each pixel is the mean of the area that it covers. */
Raster raster_shrunk(Arena *arena, Raster from, Size size);
Raster raster_upright(Arena *arena, Raster from, Orientation orientation);

/* exif.c. Takes the TIFF structure that both formats embed. Upright, unless that soundly says otherwise. */
Orientation exif_orientation(Bytes tiff);

/* jpeg.c and png.c. Each reader gives an upright raster with no side longer than `longest`. */
bool jpeg_to_raster(Arena *arena, Bytes file, int longest, Raster *raster, Error *error);
bool png_to_raster(Arena *arena, Bytes file, int longest, Raster *raster, Error *error);
bool jpeg_from_raster(Arena *arena, Raster raster, Image *image, Error *error);
/* Copies the compressed pixels alone, which loses no quality. False if they need more done to them than that. */
bool jpeg_strip(Arena *arena, Bytes file, int longest, Image *image);
