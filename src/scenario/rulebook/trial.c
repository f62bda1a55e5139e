#include "scenario/rulebook/trial.h"

#include "scenario/yaml/emit.h"

enum { COLUMNS = 12, ROWS = 9, FEWEST_UNITS = 8, FEATURES = 3 };

/* It is the same from either edge. Each number stands for the first kind of ground that has one of these looks. */
static const char *const map[ROWS] = {"0..........0", "............", ".......0....", ".0..1.......", "..2......2..",
                                      ".......1..0.", "....0.......", "............", "0..........0"};
static const char *const looks[FEATURES][5] = {
    {"woods", "rough", "fields", "marsh"}, {"hills", "craters", "crags"}, {"village", "town", "ruins", "church"}};

static char symbol_of(BookReader *reader, const Node *kind, char otherwise)
{
    const Node *symbol = part_of(kind, "symbol");
    const char *folded = symbol ? reader_folded(reader, symbol) : "";
    return (char)(strlen(folded) == 1 && strchr(terrain_symbols, *folded) ? *folded : otherwise);
}

static bool has_flag(BookReader *reader, const Node *kind, const char *key)
{
    return reader_flag(reader, part_of(kind, key), false);
}

static char symbol_for(BookReader *reader, char feature)
{
    Entries kinds = part_of(reader->root, "terrain")->entries;
    char open = symbol_of(reader, kinds.at[0].value, '.');
    for (int i = 0; feature != '.' && i < kinds.count; i++) {
        const Node *kind = kinds.at[i].value, *look = part_of(kind, "look");
        if (look && name_find(looks[feature - '0'], look->text) >= 0 && !has_flag(reader, kind, "impassable") &&
            !has_flag(reader, kind, "restricted"))
            return symbol_of(reader, kind, open);
    }
    return open;
}

/* The first types stand in the middle, in pairs if there is room. */
static void write_army(BookReader *reader, Text *text, const char *army, bool north)
{
    Arena *arena = text->arena;
    Entries types = part_of(reader->root, "types")->entries;
    int abreast = 2 * types.count <= COLUMNS ? 2 : 1, count = clamp(abreast * types.count, FEWEST_UNITS, COLUMNS);
    text_format(text, "    %s:\n      units:\n", army);
    for (int i = 0; i < count; i++) {
        const Node *type = types.at[i / abreast % types.count].key;
        int column = i % 2 == north ? COLUMNS / 2 - i / 2 : COLUMNS / 2 + 1 + i / 2;
        int number = i / (abreast * types.count) * abreast + i % abreast + 1;
        const char *name = text_capitalised(arena, text_shortened(arena, type->text, 100));
        const char *suffix = number > 3 ? "th" : (const char *[]){"st", "nd", "rd"}[number - 1];
        text_add(text, "        ");
        emit_inline(text, node_text(arena, arena_format(arena, "%d%s %s", number, suffix, name), (Origin){0}), true);
        text_add(text, ": {type: ");
        emit_inline(text, type, true);
        text_format(text, ", %s: %02d%02d}\n", tiling_cell_noun(reader->book->tiling, false), column,
                    north ? 2 : ROWS - 1);
    }
}

const char *trial_battlefield(BookReader *reader)
{
    Text text = text_new(reader->words.arena);
    text_add(&text, "  map:\n");
    for (int row = 0; row < ROWS; row++) {
        text_add(&text, "    - \"");
        for (int column = 0; column < COLUMNS; column++)
            text_format(&text, "%c", symbol_for(reader, map[row][column]));
        text_add(&text, "\"\n");
    }
    text_add(&text, "  objectives: {Westby: 0305, The Cross: 0705, Eastby: 1005}\n"
                    "  defender: Blues\n  edge: north\n  armies:\n");
    write_army(reader, &text, "Reds", false);
    write_army(reader, &text, "Blues", true);
    return text.data;
}
