/* The few small things that every module uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A list of strings that ends with null. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A bounded list that holds its items in itself, so it can be copied with memcpy. */
#define LIST(Type, capacity) \
    struct { \
        int count; \
        Type at[capacity]; \
    }

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int least, int most)
{
    return lesser(greater(value, least), most);
}

/* The ending of a counted noun: "%d division%s". */
static inline const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

/* Whether one row of sort keys comes before another: the first difference decides, and lower is earlier. */
static inline bool ranks_before(const int *a, const int *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return a[i] < b[i];
    return false;
}
