#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Returns the length of the part that was formatted. */
__attribute__((format(printf, 3, 0))) static int compose(Error *error, const char *before, const char *format,
                                                         va_list arguments, const char *after)
{
    char middle[sizeof error->message];
    char whole[3 * sizeof error->message];
    vsnprintf(middle, sizeof middle, format, arguments);
    snprintf(whole, sizeof whole, "%s%s%s", before, middle, after);
    whole[sizeof error->message - 1] = '\0';
    text_make_printable(whole);
    strcpy(error->message, whole);
    return (int)strlen(middle);
}

void error_set(Error *error, ErrorKind kind, const void *culprit, const char *format, ...)
{
    if (!error)
        return;
    error->kind = kind;
    error->culprit = culprit;
    error->path[0] = '\0';
    error->sentence = error->for_terminal = 0;
    va_list arguments;
    va_start(arguments, format);
    compose(error, "", format, arguments, "");
    va_end(arguments);
}

static void shift_places(Error *error, int by)
{
    int length = (int)strlen(error->message);
    error->sentence = clamp(error->sentence + by, 0, length);
    if (error->for_terminal)
        error->for_terminal = clamp(error->for_terminal + by, 0, length);
}

void error_prefix(Error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    shift_places(error, compose(error, "", format, arguments, error->message));
    va_end(arguments);
}

void error_append(Error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    compose(error, error->message, format, arguments, "");
    va_end(arguments);
}

void error_advise_typing(Error *error, const char *format, ...)
{
    if (!error)
        return;
    error->for_terminal = (int)strlen(error->message);
    error_append(error, " ");
    va_list arguments;
    va_start(arguments, format);
    compose(error, error->message, format, arguments, "");
    va_end(arguments);
}

void error_drop_typing(Error *error)
{
    if (error->for_terminal)
        error->message[error->for_terminal] = '\0';
    error->for_terminal = 0;
}

void error_set_path(Error *error, const char *path)
{
    if (!error)
        return;
    snprintf(error->path, sizeof error->path, "%s", path);
    text_make_printable(error->path);
    error->sentence = 0;
}

void error_rename_path(Error *error, const char *words)
{
    int cut = error->sentence;
    memmove(error->message, error->message + cut, strlen(error->message + cut) + 1);
    shift_places(error, -cut);
    error_prefix(error, "%s: ", words);
}
