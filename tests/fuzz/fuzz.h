/* What the libFuzzer targets share. Each C file here is one target, and seeds/NAME holds its first inputs. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *what, const char *detail)
{
    if (holds)
        return;
    fprintf(stderr, "%s\n%s\n", what, detail);
    abort();
}

/* Bad input is the player's to mend, so it is never reported as a failure of the system. */
static inline void require_refusal(const Error *error)
{
    require(*error->message && text_is_printable(error->message), "A refusal cannot be printed.", error->message);
    require(error->kind != ERROR_SYSTEM, "Bad input is reported as a failure.", error->message);
}

/* Cuts the next line off `*rest`, or gives null at its end. */
static inline char *next_line(char **rest)
{
    char *line = *rest, *end = line + strcspn(line, "\n");
    if (!*line)
        return NULL;
    *rest = end + (*end != '\0');
    *end = '\0';
    return line;
}

/* Whether it could set a search going, which is slow on purpose. */
static inline bool asks_for_thought(const char *text)
{
    return strstr(text, "advi") || strstr(text, "search") || strstr(text, "strong");
}
