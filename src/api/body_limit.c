#include "api/body_limit.h"

#include <stdio.h>
#include <string.h>

/* An import may be as long as any game, and a restore as all of them. Each limits its lines itself. */
uint64_t body_limit(const char *method, const char *path)
{
    const char *posted = path && strcmp(method, "POST") == 0 ? path : "";
    return strcmp(posted, "import") == 0    ? UINT64_C(4) << 30
           : strcmp(posted, "restore") == 0 ? UINT64_C(64) << 30
                                            : USUAL_BODY_LIMIT;
}

TooLarge body_too_large(uint64_t limit)
{
    TooLarge words;
    snprintf(words.text, sizeof words.text, "That is too much to send. The limit is %d MB.", (int)(limit >> 20));
    return words;
}
