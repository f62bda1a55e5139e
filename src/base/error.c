#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 3, 0))) static void compose(Error *error, const char *before, const char *format,
                                                          va_list arguments, const char *after)
{
    char middle[sizeof error->message];
    char whole[3 * sizeof error->message];
    vsnprintf(middle, sizeof middle, format, arguments);
    snprintf(whole, sizeof whole, "%s%s%s", before, middle, after);
    whole[sizeof error->message - 1] = '\0';
    text_make_printable(whole);
    strcpy(error->message, whole);
}

void error_set(Error *error, ErrorKind kind, const void *culprit, const char *format, ...)
{
    if (!error)
        return;
    error->kind = kind;
    error->culprit = culprit;
    va_list arguments;
    va_start(arguments, format);
    compose(error, "", format, arguments, "");
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    compose(error, "", format, arguments, error->message);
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
