/* rsvg-convert ignores the fonts inside a picture, so they are lent to it in a temporary folder. */
#include "cli/picture.h"

#include "draw/svg/art.h"

#include <errno.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

/* A PNG is drawn at twice its size on a screen, to print well, unless that would make a side longer than this. */
enum { MOST_PIXELS = 6000 };

static bool put(Arena *arena, const char *folder, const char *name, const char *bytes, size_t size, Error *error)
{
    const char *path = arena_format(arena, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (!file)
        return output_failed(path, error);
    bool written = fwrite(bytes, 1, size, file) == size;
    return (fclose(file) == 0 && written) || output_failed(path, error);
}

static bool lend_fonts(Arena *arena, const char *folder, Error *error)
{
    for (int face = 0; face < FACES; face++) {
        const Embedded *font = &art_fonts[face].true_type;
        if (!put(arena, folder, arena_format(arena, "%s.ttf", font->name), font->data, font->size, error))
            return false;
    }
    /* The system's fonts stay, for the letters that ours lack. */
    const char *system = getenv("FONTCONFIG_FILE");
    const char *settings = arena_format(arena,
                                        "<fontconfig><dir><![CDATA[%s]]></dir><cachedir><![CDATA[%s]]></cachedir>"
                                        "<include ignore_missing=\"yes\"><![CDATA[%s]]></include></fontconfig>\n",
                                        folder, folder, system ? system : "fonts.conf");
    return put(arena, folder, "lent.conf", settings, strlen(settings), error);
}

static char **environment(Arena *arena, const char *folder)
{
    static const char name[] = "FONTCONFIG_FILE=";
    VECTOR(char *) variables = {0};
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, name, strlen(name)) != 0)
            vector_add(arena, &variables, *variable);
    vector_add(arena, &variables, arena_format(arena, "%s%s/lent.conf", name, folder));
    vector_add(arena, &variables, NULL);
    return variables.at;
}

static bool run_converter(Arena *arena, const char *folder, const char *format, double zoom, FILE *output, Error *error)
{
    char *arguments[] = {arena_string(arena, "rsvg-convert"), arena_format(arena, "--format=%s", format),
                         arena_format(arena, "--zoom=%.3f", zoom), arena_format(arena, "%s/picture.svg", folder), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    pid_t child;
    int problem = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environment(arena, folder));
    posix_spawn_file_actions_destroy(&actions);
    if (problem == ENOENT)
        return fail_system(error,
                           "A .%s file needs the program rsvg-convert, which is not installed. On Debian or Ubuntu it "
                           "is in the package librsvg2-bin. Or write a .svg file, which any browser opens and prints.",
                           format);
    if (problem)
        return fail_system(error, "Cannot run rsvg-convert: %s.", strerror(problem));
    int status;
    return (waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0) ||
           fail_system(error, "rsvg-convert could not make the .%s file.", format);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

typedef struct {
    Arena *arena;
    const SvgFile *picture;
    const char *format;
} Conversion;

static bool convert(void *context, FILE *output, Error *error)
{
    const Conversion *conversion = context;
    Arena *arena = conversion->arena;
    const SvgFile *picture = conversion->picture;
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && temporary[0] == '/' ? temporary : "/tmp";
    char *folder = arena_format(arena, "%s/sandtable-XXXXXX", temporary);
    if (!mkdtemp(folder))
        return fail_system(error, "Cannot make a folder in %s: %s.", temporary, strerror(errno));
    double zoom =
        strcmp(conversion->format, "png") == 0 ? fmin(2, MOST_PIXELS / fmax(picture->size.x, picture->size.y)) : 1;
    bool done = put(arena, folder, "picture.svg", picture->text, strlen(picture->text), error) &&
                lend_fonts(arena, folder, error) &&
                run_converter(arena, folder, conversion->format, zoom, output, error);
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    return done;
}

bool picture_can_convert(Arena *arena)
{
    const char *path = getenv("PATH");
    for (const char *at = path ? path : "/bin:/usr/bin"; *(at += strspn(at, ":")); at += strcspn(at, ":"))
        if (access(arena_format(arena, "%.*s/rsvg-convert", (int)strcspn(at, ":"), at), X_OK) == 0)
            return true;
    return false;
}

/* For rsvg-convert; null for any other ending. */
static const char *format_of(const char *ending)
{
    return strcasecmp(ending, ".png") == 0 ? "png" : strcasecmp(ending, ".pdf") == 0 ? "pdf" : NULL;
}

bool picture_check_format(const char *path, Error *error)
{
    const char *ending = output_ending(path);
    return !*ending || strcasecmp(ending, ".svg") == 0 || format_of(ending) ||
           fail(error, "Cannot draw a \"%.20s\" file. End its name with .svg, .png or .pdf.", ending);
}

bool picture_write(Arena *arena, const char *path, const SvgFile *picture, Error *error)
{
    const char *format = format_of(output_ending(path));
    return format ? output_write(arena, path, convert, &(Conversion){arena, picture, format}, error)
                  : output_write_text(arena, path, picture->text, error);
}
