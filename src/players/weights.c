#include "players/weights.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

enum { PARTS = 1000 };

static void write_row(Text *text, const NetRow *row)
{
    for (int unit = 0; unit < NET_UNITS; unit++)
        text_format(text, " %ld", lroundf(row->of[unit] * PARTS));
    text_add(text, "\n");
}

void weights_write(Text *text, const FeatureRun *runs, const Net *net)
{
    text_add(text, "bias");
    write_row(text, &net->bias);
    text_add(text, "output");
    write_row(text, &net->output);
    for (const NetRow *row = net->rows; runs->name; runs++) {
        for (int i = 0; i < runs->count; i++) {
            text_format(text, "%s.%d", runs->name, i);
            write_row(text, row++);
        }
    }
}

static bool read_row(const char **text, const char *name, NetRow *row, Error *error)
{
    size_t length = strcspn(*text, " \n");
    if (length != strlen(name) || memcmp(*text, name, length) != 0)
        return fail(error, "The weights have \"%.*s\" where %s should be. Learn them again.", (int)length, *text, name);
    *text += length;
    int unit = 0;
    for (int weight; unit < NET_UNITS && **text == ' '; unit++) {
        ++*text;
        if (!number_scan_fixed(text, 0, &weight))
            break;
        row->of[unit] = (float)weight / PARTS;
    }
    if (unit < NET_UNITS || **text != '\n')
        return fail(error, "%s needs %d weights. Learn them again.", name, NET_UNITS);
    ++*text;
    return true;
}

bool weights_read(Arena *arena, const FeatureRun *runs, const char *text, Net *net, Error *error)
{
    while (*text == '#' && strchr(text, '\n'))
        text = strchr(text, '\n') + 1;
    *net = net_new(arena, features_count(runs), 0);
    if (!read_row(&text, "bias", &net->bias, error) || !read_row(&text, "output", &net->output, error))
        return false;
    for (NetRow *row = net->rows; runs->name; runs++)
        for (int i = 0; i < runs->count; i++)
            if (!read_row(&text, arena_format(arena, "%s.%d", runs->name, i), row++, error))
                return false;
    return !*text || fail(error, "The weights have more features than the rule set. Learn them again.");
}
