#include "image/raster.h"

#include <errno.h>
#include <string.h>

enum { MOST_BYTES = IMAGE_MOST_MEGABYTES << 20 };

static bool check_length(size_t size, Error *error)
{
    return size <= MOST_BYTES ||
           fail(error, "That file is larger than the limit of %d MB for a picture. Save a smaller copy.",
                IMAGE_MOST_MEGABYTES);
}

bool image_read_file(Arena *arena, FILE *file, Bytes *bytes, Error *error)
{
    uint8_t *room = arena_alloc(arena, MOST_BYTES + 1);
    *bytes = (Bytes){room, file ? fread(room, 1, MOST_BYTES + 1, file) : 0};
    return (!file || !ferror(file) || fail(error, "Cannot read it: %s.", strerror(errno))) &&
           check_length(bytes->size, error);
}

static bool has_mark(Bytes file, size_t offset, const char *mark)
{
    return file.size >= offset + strlen(mark) && memcmp(file.at + offset, mark, strlen(mark)) == 0;
}

static bool refuse(Bytes file, Error *error)
{
    static const struct {
        size_t offset;
        const char *mark, *name;
    } others[] = {{4, "ftyphei", "HEIC"},
                  {4, "ftypmif1", "HEIC"},
                  {4, "ftypavif", "AVIF"},
                  {8, "WEBP", "WebP"},
                  {0, "GIF8", "GIF"}};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (has_mark(file, others[i].offset, others[i].mark))
            return fail(error, "That picture is in the %s format. Save it as a JPEG or a PNG first.", others[i].name);
    return fail(error, "That is not a picture. Choose a JPEG or a PNG.");
}

bool image_prepare(Arena *arena, Bytes file, int longest, Image *image, Error *error)
{
    bool jpeg = has_mark(file, 0, "\xFF\xD8\xFF");
    if (!check_length(file.size, error))
        return false;
    if (!jpeg && !has_mark(file, 0, "\x89PNG\r\n\x1A\n"))
        return refuse(file, error);
    Arena scratch = {0};
    Raster raster;
    bool done = (jpeg && jpeg_strip(&scratch, file, longest, image)) ||
                ((jpeg ? jpeg_to_raster : png_to_raster)(&scratch, file, longest, &raster, error) &&
                 jpeg_from_raster(&scratch, raster, image, error));
    if (done)
        image->jpeg.at = arena_copy(arena, image->jpeg.at, image->jpeg.size);
    arena_free(&scratch);
    return done;
}
