#include "support/vary.h"

#include "kernel/throw.h"

static void collect(Arena *arena, const Field *field, void *value, const char *path, int depth, Slots *slots)
{
    if (field->type == FIELD_RECORD) {
        for (const Field *part = field->fields; part->name; part++)
            collect(arena, part, (char *)value + part->offset, arena_format(arena, "%s.%s", path, part->name),
                    depth + 1, slots);
        return;
    }
    if (field->type == FIELD_NAME || field->type == FIELD_GRID || field->type == FIELD_EDGE ||
        field->type == FIELD_SCENARIO)
        return;
    /* A named list keeps its length, since other values may refer to its items. */
    if (field->type != FIELD_NAMED)
        vector_add(arena, slots, (Slot){field, value, path, depth});
    /* One item stands for a whole stock, which would otherwise have most of the slots. */
    for (int i = 0; field->item && i < (field->stock ? 1 : field_count(value)); i++)
        collect(arena, field->item, (char *)field_item(field, value, i) + field->item->offset,
                arena_format(arena, "%s.%d", path, i + 1), depth + 1, slots);
}

Slots vary_slots(Arena *arena, const Field *fields, void *record)
{
    Slots slots = {0};
    for (const Field *field = fields; field->name; field++)
        collect(arena, field, (char *)record + field->offset, field->name, 0, &slots);
    return slots;
}

static int pick(int least, int most, Vary how, Random *random)
{
    return how == VARY_LEAST ? least : how == VARY_MOST ? most : least + random_below(random, most - least + 1);
}

static Point vary_point(Point now, Vary how, Random *random)
{
    if (how != VARY_ANY)
        return how == VARY_LEAST ? 0 : point_at(TABLE_MOST, TABLE_MOST);
    int bearing = random_below(random, 360);
    int length = random_below(random, random_below(random, 2) ? 10 * INCH : 60 * INCH);
    return point_near(offset_step(point_offset(greater(now, 0)), bearing, length));
}

static int vary_integer(const Field *field, int now, Vary how, const Settings *settings, Random *random)
{
    int count = 0;
    if (how == VARY_ANY && field->word && random_below(random, 4) == 0)
        return FIELD_WORD;
    switch (field->type) {
    case FIELD_NUMBER:
        /* Half the time a near value, as a player would try. */
        if (how == VARY_ANY && random_below(random, 2))
            return clamp(now + random_below(random, 7) - 3, field->least, field->most);
        return pick(field->least, field->most, how, random);
    case FIELD_FLAG:
        return pick(0, 1, how, random);
    case FIELD_CHOICE:
        while (field->choices[count])
            count++;
        return pick(0, count - 1, how, random);
    case FIELD_REFERENCE:
        while (field_name(field, settings, count))
            count++;
        return count ? pick(0, count - 1, how, random) : now;
    case FIELD_BEARING:
        return pick(0, 359, how, random);
    case FIELD_POINT:
        return vary_point(now, how, random);
    default:
        count = how == VARY_ANY ? 13 : GRID_MOST;
        int column = pick(0, count - 1, how, random);
        return cell_at(column, pick(0, count - 1, how, random));
    }
}

const char *vary_slot(Arena *arena, Slot slot, Vary how, const Settings *settings, Random *random)
{
    static const char *const throws[] = {
        "d2", "2d6", "d10", "d6-2", "d{2,3,3,4,4,5}", "d100", "3d6kh2", "d8 - d{0,1,3}", "d4 * 2", "3d20+5",
    };
    Text text = text_new(arena);
    text_format(&text, "%s=", slot.path);
    if (slot.field->type == FIELD_THROW) {
        throw_read(arena, throws[pick(0, COUNT_OF(throws) - 1, how, random)], slot.value, NULL);
        text_add(&text, throw_text(arena, slot.value));
    } else if (slot.field->type == FIELD_LIST) {
        field_set_count(slot.value, pick(slot.field->least, field_count(slot.value), how, random));
        text_format(&text, "its first %d", field_count(slot.value));
    } else {
        int number = vary_integer(slot.field, field_get(slot.field, slot.value), how, settings, random);
        field_put(slot.field, slot.value, number);
        field_write(slot.field, settings, number, &text);
    }
    return text.data;
}
