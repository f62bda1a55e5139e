#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { CEILING = 1000000000 };

static const char digits[] = "0123456789";

static int with_digit(int value, int digit)
{
    return value >= CEILING / 10 ? CEILING : value * 10 + digit;
}

static void scan_more(const char **text, int *value)
{
    for (; **text >= '0' && **text <= '9'; ++*text)
        *value = with_digit(*value, **text - '0');
}

bool number_scan(const char **text, int *value)
{
    const char *start = *text;
    *value = 0;
    scan_more(text, value);
    return *text > start;
}

bool number_scan_fixed(const char **text, int decimals, int *value)
{
    const char *at = *text;
    bool negative = *at == '-';
    at += *at == '-' || *at == '+';
    if (!number_scan(&at, value) && !(at[0] == '.' && strspn(at + 1, digits) > 0))
        return false;
    while (decimals == 0 && at[0] == ',' && strspn(at + 1, digits) == 3) {
        at++;
        scan_more(&at, value);
    }
    bool fraction = at[0] == '.' && strspn(at + 1, digits) > 0;
    at += fraction;
    for (int i = 0; i < decimals; i++)
        *value = with_digit(*value, fraction && strspn(at, digits) > 0 ? *at++ - '0' : 0);
    at += fraction ? strspn(at, "0") : 0;
    if (strspn(at, digits) > 0)
        return false;
    *value = negative ? -*value : *value;
    *text = at;
    return true;
}

void number_write_fixed(Text *text, int value, int decimals)
{
    while (decimals > 0 && value % 10 == 0) {
        value /= 10;
        decimals--;
    }
    int scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    text_format(text, "%s%d", value < 0 ? "-" : "", abs(value) / scale);
    if (decimals > 0)
        text_format(text, ".%0*d", decimals, abs(value) % scale);
}

bool number_read_unsigned(const char *text, uint64_t *value)
{
    if (!*text || text[strspn(text, digits)])
        return false;
    for (*value = 0; *text; text++) {
        unsigned digit = (unsigned)(*text - '0');
        if (*value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return true;
}
