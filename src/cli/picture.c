#include "cli/picture.h"

#include "cli/convert.h"

#include <string.h>
#include <strings.h>

bool picture_choose_format(PictureFile *picture, Error *error)
{
    const char *path = output_path(picture->call), *ending = path ? strrchr(path, '.') : NULL;
    if (!ending || strchr(ending, '/') || strcasecmp(ending, ".svg") == 0)
        return true;
    picture->format = strcasecmp(ending, ".png") == 0 ? "png" : strcasecmp(ending, ".pdf") == 0 ? "pdf" : NULL;
    return picture->format ||
           fail(error, "Cannot draw a \"%.20s\" file. End its name with .svg, .png or .pdf.", ending);
}

static bool write_converted(void *context, FILE *file, Error *error)
{
    const PictureFile *picture = context;
    return convert_picture(picture->call->arena, &picture->svg, picture->format, file, error);
}

bool picture_write(PictureFile *picture, Error *error)
{
    return picture->format ? output_write(picture->call, write_converted, picture, error)
                           : output_write_text(picture->call, picture->svg.text, error);
}
