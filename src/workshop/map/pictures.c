#include "workshop/map/pictures.h"

#include "platform/files.h"
#include "scenario/yaml/node.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_SIDE = 2400 };

const char *map_picture_add(Arena *arena, const char *folder, Bytes file, Error *error)
{
    Image image;
    int longest = LONGEST_SIDE;
    /* A backup takes no file that is larger than a scenario may be. */
    do {
        if (!image_prepare(arena, file, longest, &image, error))
            return NULL;
        longest = greater(image.width, image.height) * 4 / 5;
    } while (image.jpeg.size > MOST_BYTES);
    const char *bytes = (const char *)image.jpeg.at,
               *name = arena_format(arena, "map-%.12s.jpg", text_digest(arena, bytes, image.jpeg.size));
    if (folder_make(folder) && file_write_whole(arena_format(arena, "%s/%s", folder, name), bytes, image.jpeg.size))
        return name;
    return (void)fail_system(error, "The picture could not be saved: %s.", strerror(errno)), NULL;
}

bool map_picture_read(Arena *arena, const char *folder, const char *name, Image *image, Error *error)
{
    const char *path = arena_format(arena, "%s/%s", folder, name);
    FILE *file =
        *name != '.' && !strpbrk(name, "/\\:") && file_kind(path) == FILE_REGULAR ? file_open_to_read(path) : NULL;
    if (!file)
        return fail(error, "Your scenarios folder has no picture by that name.");
    Bytes bytes;
    bool read = image_read_file(arena, file, &bytes, error);
    fclose(file);
    return read && image_prepare(arena, bytes, LONGEST_SIDE, image, error);
}
