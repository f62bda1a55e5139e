#include "cli/picture.h"

#include "cli/convert.h"

#include <string.h>
#include <strings.h>

typedef struct {
    Arena *arena;
    const SvgFile *svg;
    const char *format;
} Conversion;

/* For rsvg-convert; null for any other ending. */
static const char *format_of(const char *ending)
{
    return strcasecmp(ending, ".png") == 0 ? "png" : strcasecmp(ending, ".pdf") == 0 ? "pdf" : NULL;
}

bool picture_check_format(const Call *call, Error *error)
{
    const char *ending = output_ending(call);
    return !*ending || strcasecmp(ending, ".svg") == 0 || format_of(ending) ||
           fail(error, "Cannot draw a \"%.20s\" file. End its name with .svg, .png or .pdf.", ending);
}

static bool write_converted(void *context, FILE *file, Error *error)
{
    const Conversion *conversion = context;
    return convert_picture(conversion->arena, conversion->svg, conversion->format, file, error);
}

bool picture_write(const Call *call, const SvgFile *svg, Error *error)
{
    const char *format = format_of(output_ending(call));
    return format ? output_write(call, write_converted, &(Conversion){call->arena, svg, format}, error)
                  : output_write_text(call, svg->text, error);
}
