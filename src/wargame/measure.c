#include "wargame/measure.h"

static bool ask(Measurer by, Measurement measurement, int value)
{
    log_cue(by.log, by.rule, side_of(by.unit), piece_of(by.unit), piece_of(by.target), .detail = &measurement);
    return dice_within(by.dice, measurement.label, value, measurement.limit,
                       measurement.is_arc ? DOUBT_DEGREES : DOUBT);
}

bool measure_gap(Measurer by, const char *label, Box from, Box to, int limit)
{
    if (!by.dice || !by.dice->measures)
        return box_within(from, to, limit);
    return ask(by, (Measurement){label, limit, false}, box_gap(from, to));
}

bool measure_angle(Measurer by, const char *label, int angle, int limit)
{
    return by.dice && by.dice->measures ? ask(by, (Measurement){label, limit, true}, angle) : angle <= limit;
}

void measure_write_range(Text *text, const char *from, const char *to, int limit)
{
    text_format(text, "Is %s within %s of %s?", to, inches(limit).text, from);
}

const char *measure_range_text(Arena *arena, const char *target, int range, int limit)
{
    return arena_format(arena, "%s, %s %s", target, range > limit ? "if within" : "at",
                        inches(lesser(range, limit)).text);
}

bool measure_check_bands(const int16_t *ranges, int count, const void *values, int value_count, Error *error)
{
    if (value_count != count)
        return fail_at(error, values, "Give one value for each range. There should be %d, not %d.", count, value_count);
    for (int i = 1; i < count; i++)
        if (ranges[i] <= ranges[i - 1])
            return fail_at(error, &ranges[i], "Each range must be longer than the one before it.");
    return true;
}
