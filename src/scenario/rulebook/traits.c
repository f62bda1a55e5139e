/* What a rulebook declares: its board, its settings, what types and ground have, and what units and sides keep. */
#include "scenario/fold.h"
#include "scenario/rulebook/reader.h"

enum { MOST_NAMES = 30 };

/* One of the lists of traits. */
typedef struct {
    const char *key, *what;
    const char *const *parts, *const *taken;
    int most, most_dice, limit;
} Owner;

#define TRAIT_PARTS "is", "from", "to", "one_of", "help", "label", "says"

static const Owner settings = {"settings",
                               "a setting",
                               NAMES(TRAIT_PARTS, "must"),
                               NAMES("types", "terrain", "table", "armies", "objectives", "landmarks", "map",
                                     "features", "crossings", "defender", "edge", "defences", "works", "reserve_die",
                                     "defender_digs", "card", "cards", "rules", "rulebook", "extends", "settings"),
                               MOST_BOOK_SETTINGS,
                               MOST_SETTING_DICE,
                               MOST_NUMBER};
static const Owner types = {"types_have",
                            "something that types have",
                            NAMES(TRAIT_PARTS, "must"),
                            NAMES("icon"),
                            MOST_TYPE_TRAITS,
                            MOST_TYPE_DICE,
                            MOST_NUMBER};
static const Owner ground = {
    "ground_has", "something that ground has", NAMES(TRAIT_PARTS), NAMES("symbol", "look"), MOST_GROUND_TRAITS, 0,
    MOST_NUMBER};
static const Owner units = {"units_keep",
                            "something that units keep",
                            NAMES(TRAIT_PARTS, "until", "in_army_list"),
                            NAMES("id", "type", "square", "hex", "facing", "formation", "acted", "arrival", "lost",
                                  "place", "ground", "side", "section", "depth", "gap", "strength", "full_strength"),
                            MOST_KEPT,
                            0,
                            MOST_COUNTER};
static const Owner sides = {"sides_keep",
                            "something that sides keep",
                            NAMES(TRAIT_PARTS, "until"),
                            NAMES("to_dice", "lost", "hand", "points", "strength", "strength_lost", "units_lost",
                                  "units_left", "objectives", "attacking"),
                            MOST_KEPT,
                            0,
                            MOST_NUMBER};

/* One trait */

static const Node *usual_value(const Node *node)
{
    return node->kind == NODE_MAP ? part_of(node, "is") : node;
}

static const char *const *read_names(BookReader *reader, const Node *list)
{
    Entries items = reader_list(reader, list);
    const char **names = arena_alloc(reader->words.arena, (size_t)(items.count + 1) * sizeof *names);
    if (items.count < 2 || items.count > MOST_NAMES)
        reader_fail(reader, list, "Give from 2 to %d names, in [square brackets].", MOST_NAMES);
    for (int i = 0; i < items.count && reader_is_sound(reader); i++)
        names[i] = reader_name(reader, items.at[i].value, ' ', names);
    return names;
}

static bool begins_a_number(const char *text)
{
    text += strspn(text, "+-");
    return *text >= '0' && *text <= '9' && !text[strspn(text, "0123456789+%, ")];
}

static void read_range(BookReader *reader, const Owner *owner, const Node *node, Trait *trait)
{
    Field *field = &trait->field;
    const char *usual = field->fallback;
    int last = *usual ? usual[strlen(usual) - 1] : 0, floor = owner == &units ? 0 : -owner->limit;
    trait->usual = field->word ? 0 : reader_number(reader, usual_value(node), floor, owner->limit, 0);
    field->unit = last == '%' ? UNIT_PERCENT : last == '+' ? UNIT_NEED : UNIT_NONE;
    bool signs = trait->usual < 0 || *usual == '+';
    field->least = reader_number(reader, part_of(node, "from"), floor, trait->usual,
                                 signs ? greater(lesser(trait->usual, -MOST_COUNTER), floor) : 0);
    field->most = reader_number(reader, part_of(node, "to"), trait->usual, owner->limit,
                                greater(trait->usual, last == '%' ? lesser(100, owner->limit) : MOST_COUNTER));
    if (!field->word)
        field->fallback = arena_format(reader->words.arena, "%d", trait->usual);
}

/* What kind of thing it is follows from its usual value. */
static void read_kind(BookReader *reader, const Owner *owner, const Node *node, Trait *trait)
{
    Arena *arena = reader->words.arena;
    Field *field = &trait->field;
    const Node *value = usual_value(node);
    bool phrased = owner == &units && value && value->kind != NODE_TEXT;
    const char *usual = field->fallback = phrased ? "" : reader_folded(reader, value);
    Throw dice;
    if (part_of(node, "one_of")) {
        field->type = FIELD_CHOICE;
        field->choices = read_names(reader, part_of(node, "one_of"));
        trait->usual = reader_choice(reader, value, field->choices, "one of the names in \"one_of\"", 0);
        field->fallback = field->choices[trait->usual];
    } else if (name_find(NAMES("yes", "no", "true", "false"), usual) >= 0) {
        field->type = FIELD_FLAG;
        trait->usual = reader_flag(reader, value, false);
        field->fallback = trait->usual ? "yes" : "no";
    } else if (begins_a_number(usual)) {
        read_range(reader, owner, node, trait);
    } else if (owner->most_dice > 0 && throw_read(arena, usual, &dice, NULL)) {
        field->type = FIELD_THROW;
        field->fallback = arena_format(arena, "\"%s\"", throw_text(arena, &dice));
    } else if (owner == &units && (phrased || *usual)) {
        field->fallback = field->word = "usual";
        read_range(reader, owner, node, trait);
    } else {
        reader_fail(reader, value ? value : node,
                    "This needs its usual value: a whole number, yes or no%s. For a name, list them all, as in "
                    "{is: foot, one_of: [foot, horse]}.",
                    owner->most_dice > 0 ? ", or dice" : "");
    }
}

static Lasting read_until(BookReader *reader, const Node *node)
{
    return (Lasting)(1 + reader_choice(reader, part_of(node, "until"), NAMES("its turn ends", "its next turn"),
                                       "a time that something can last until", -1));
}

/* "is nimble", but "flies" and "has shields". */
static const char *usual_saying(Arena *arena, const char *label)
{
    size_t length = strcspn(label, " ");
    bool verb = (length > 2 && label[length - 1] == 's' && !strchr("su'", label[length - 2])) ||
                name_find(NAMES("is", "can", "may", "must"), arena_copy(arena, label, length)) >= 0;
    return verb ? label : arena_format(arena, "is %s", label);
}

static void read_labels(BookReader *reader, const Node *node, Trait *trait)
{
    Arena *arena = reader->words.arena;
    Field *field = &trait->field;
    field->label = reader_words(reader, part_of(node, "label"), field->label);
    const char *label = field->label ? field->label : text_spaced(arena, field->name);
    bool flag = field->type == FIELD_FLAG || trait->is_marker;
    trait->says = reader_words(reader, part_of(node, "says"),
                               trait->says ? trait->says
                               : flag      ? usual_saying(arena, label)
                                           : NULL);
    field->help = reader_prose(reader, part_of(node, "help"),
                               field->help ? field->help
                               : flag      ? arena_format(arena, "Whether it %s.", trait->says)
                                           : arena_format(arena, "%s.", text_capitalised(arena, label)));
}

static Trait *find_trait(Traits traits, const char *name)
{
    EACH (Trait, trait, traits)
        if (name_matches(trait->field.name, name))
            return trait;
    return NULL;
}

static void add_trait(BookReader *reader, const Owner *owner, Traits *traits, const Node *key, Trait trait)
{
    bool dice = trait.field.type == FIELD_THROW;
    EACH (const Trait, other, *traits)
        trait.slot += (other->field.type == FIELD_THROW) == dice && other->field.size == 0;
    if (find_trait(*traits, trait.field.name))
        reader_fail(reader, key, "There is already something called \"%s\" here. Choose another name.",
                    trait.field.name);
    /* A unit's strength takes one place. */
    if (trait.slot >= (dice ? owner->most_dice : owner->most))
        reader_fail(reader, key, "There can be at most %d %s under \"%s\"%s.",
                    dice ? owner->most_dice : owner->most - (owner == &units), dice ? "dice" : "things", owner->key,
                    owner == &units ? " and \"markers\" together" : "");
    if (reader_is_sound(reader))
        vector_add(reader->words.arena, traits, trait);
}

/* The engine's own, which are already there, may be given other words, and the limit of turns another usual value. */
static void read_traits(BookReader *reader, const Owner *owner, Traits *traits)
{
    int own = traits->count, listed = 0;
    Entries entries = reader_map(reader, part_of(reader->root, owner->key), NULL, "names with values");
    EACH (const Entry, entry, entries) {
        const Node *node = entry->value;
        Trait trait = {{reader_name(reader, entry->key, '_', owner->taken)}, .marker = -1, .listed = -1};
        Trait *known = find_trait((Traits){own, traits->at}, trait.field.name);
        if (owner == &settings)
            reader_name(reader, entry->key, '_', reader_known_words);
        if (node->kind == NODE_MAP)
            reader_map(reader, node, owner->parts, owner->what);
        if (known && owner == &settings)
            known->field.fallback =
                arena_format(reader->words.arena, "%d", reader_number(reader, usual_value(node), 1, MOST_TURNS, 15));
        if (known && owner != &units) {
            read_labels(reader, node, known);
            continue;
        }
        read_kind(reader, owner, node, &trait);
        read_labels(reader, node, &trait);
        trait.lasting = read_until(reader, node);
        if (reader_flag(reader, part_of(node, "in_army_list"), false))
            trait.listed = listed++;
        if (listed > MOST_LISTED || (trait.listed >= 0 && trait.field.word))
            reader_fail(reader, entry->key, "An army list can give up to %d things, each with a plain usual value.",
                        MOST_LISTED);
        add_trait(reader, owner, traits, entry->key, trait);
    }
}

/* The engine's own */

static void add_ground_flags(BookReader *reader)
{
    static const Trait flags[] = {
        {{FLAG(TerrainKind, impassable, "no"), .help = "Whether it is closed to everyone."}, .says = "is impassable"},
        {{FLAG(TerrainKind, restricted, "no"), .help = "Whether only some troops may enter it."},
         .says = "is restricted"},
        {{FLAG(TerrainKind, stops, "no"), .label = "ends a move", .help = "Whether entering it ends a move."},
         .says = "ends a move"},
        {{FLAG(TerrainKind, blocks_sight, "no"), .help = "Whether it hides what is behind it."},
         .says = "blocks sight"},
    };
    for (int i = 0; i < COUNT_OF(flags); i++)
        vector_add(reader->words.arena, &reader->book->ground_traits, flags[i]);
}

/* It is the first thing that a unit keeps, and either counts up to its strength or down from it. */
static void declare_strength(BookReader *reader)
{
    Rulebook *book = reader->book;
    Arena *arena = reader->words.arena;
    const Node *node = part_of(part_of(reader->root, "units"), "strength");
    if (node && node->kind != NODE_MAP)
        reader_fail(reader, node, "Say how it is counted: {full: %s, takes: hits}, or {full: %s, has: figures}.",
                    *node->text ? node->text : "4", *node->text ? node->text : "4");
    reader_map(reader, node, NAMES("full", "takes", "has"), "a unit's strength");
    const Node *has = part_of(node, "has"), *counter = has ? has : part_of(node, "takes");
    if (has && part_of(node, "takes"))
        reader_fail(reader, has, "Give \"takes\" for hits that count up, or \"has\" for a strength that counts down.");
    const char *name = counter ? reader_name(reader, counter, '_', NULL) : "hits";
    if (!name_matches(name, "strength") || !has)
        reader_name(reader, counter ? counter : &(Node){.text = name}, '_', units.taken);
    book->counts_up = !has;
    book->harm = name_matches(name, "strength") ? "points of strength" : text_spaced(arena, name);
    const char *usual = has ? "full" : "0";
    Trait trait = {
        {name, NUMBER(0, MOST_COUNTER), .word = has ? usual : NULL, .fallback = usual,
         .help = arena_format(arena, has ? "The %s that it has left." : "The %s that it has taken.", book->harm)},
        .marker = -1,
        .listed = -1};
    vector_add(arena, &book->unit_traits, trait);
}

/* Markers */

static bool is_drawn(const Rulebook *book, int marker)
{
    EACH (const Trait, trait, book->unit_traits)
        if (trait->marker == marker)
            return true;
    return marker == MARKER_SPENT;
}

/* One that comes off by itself is not drawn, unless it is given a look. */
static int read_look(BookReader *reader, const Node *node, const Trait *trait)
{
    static const Marker spare[] = {MARKER_SHAKEN,   MARKER_PINNED, MARKER_BEATEN,  MARKER_OVERWATCH, MARKER_UNLOADED,
                                   MARKER_GRAPPLED, MARKER_ABLAZE, MARKER_CAPTAIN, MARKER_RIGGING,   MARKER_RUDDER};
    if (node && name_matches(node->text, "none"))
        return -1;
    int look =
        reader_choice(reader, node, marker_names, "a look for a marker", name_find(marker_names, trait->field.name));
    if (look >= 0 && !is_drawn(reader->book, look))
        return look;
    if (node)
        reader_fail(reader, node, "Another marker has this look. Choose one of its own.");
    for (int i = 0; trait->lasting != UNTIL_ITS_TURN_ENDS && i < COUNT_OF(spare); i++)
        if (!is_drawn(reader->book, (int)spare[i]))
            return (int)spare[i];
    return -1;
}

static void read_markers(BookReader *reader)
{
    Entries entries = reader_map(reader, part_of(reader->root, "markers"), NULL, "the markers");
    EACH (const Entry, entry, entries) {
        const Node *node = entry->value;
        reader_map(reader, node, NAMES("look", "until", "lasts", "help", "label", "says"), "a marker");
        Trait trait = {{reader_name(reader, entry->key, '_', units.taken), .type = FIELD_FLAG, .fallback = "no"},
                       .lasting = read_until(reader, node),
                       .turns = reader_number(reader, part_of(node, "lasts"), 1, MOST_COUNTER, 0),
                       .is_marker = true,
                       .listed = -1};
        if (trait.turns > 0 && trait.lasting != FOR_GOOD)
            reader_fail(reader, node, "Give \"until\" or \"lasts\", and not both.");
        if (trait.turns > 0) {
            trait.lasting = FOR_TURNS;
            trait.field = (Field){trait.field.name, NUMBER(0, MOST_COUNTER), .fallback = "0",
                                  .help = "For how many more of its side's turns."};
        }
        read_labels(reader, node, &trait);
        trait.quiet = part_of(node, "look") && name_matches(part_of(node, "look")->text, "none");
        trait.marker = read_look(reader, part_of(node, "look"), &trait);
        add_trait(reader, &units, &reader->book->unit_traits, entry->key, trait);
    }
}

/* The whole */

static void read_board(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *board = part_of(reader->root, "board");
    reader_map(reader, board,
               NAMES("cells", "diagonals", "facing", "zones_of_control", "defences", "look", "table", "trial"),
               "the board");
    bool hexes = reader_choice(reader, part_of(board, "cells"), NAMES("squares", "hexes"), "a kind of board", 0);
    bool diagonals = reader_flag(reader, part_of(board, "diagonals"), false);
    if (hexes && diagonals)
        reader_fail(reader, part_of(board, "diagonals"), "Hexes have no diagonals. Take this line out.");
    book->tiling = hexes ? TILING_HEXES : diagonals ? TILING_DIAGONALS : TILING_SQUARES;
    book->has_facing = reader_flag(reader, part_of(board, "facing"), false);
    book->has_zones = reader_flag(reader, part_of(board, "zones_of_control"), false);
    book->work = reader_choice(reader, part_of(board, "defences"), work_names, "a kind of defence", -1);
    book->style = reader_choice(reader, part_of(board, "look"), style_names, "a look for the board", STYLE_ANTIQUE);
}

static const char *const *names_in(BookReader *reader, const char *key, const char *example)
{
    Entries entries = reader_map(reader, part_needed(reader, reader->root, key, example), NULL, "names with values");
    const char **names = arena_alloc(reader->words.arena, (size_t)(entries.count + 1) * sizeof *names);
    if (entries.count > MOST_STOCKS)
        reader_fail(reader, entries.at[MOST_STOCKS].key, "There are too many. Give at most %d.", MOST_STOCKS);
    for (int i = 0; i < entries.count; i++)
        names[i] = entries.at[i].folded;
    return names;
}

static void declare_formations(BookReader *reader)
{
    Rulebook *book = reader->book;
    Entries entries = reader_map(reader, part_of(reader->root, "formations"), NULL, "the formations");
    if (entries.count == 1 || entries.count > MOST_FORMATIONS)
        reader_fail(reader, entries.at[0].key, "Give from 2 to %d formations, with the usual one first.",
                    MOST_FORMATIONS);
    for (int i = 0; i < entries.count && reader_is_sound(reader); i++) {
        const Node *node = entries.at[i].value;
        const char *name = reader_name(reader, entries.at[i].key, ' ', NULL);
        reader_map(reader, node, NAMES("if", "hint", "drawn_as"), "a formation");
        int ranks = reader_choice(reader, part_of(node, "drawn_as"), ranks_names, "a way of drawing a unit",
                                  i > 0 ? greater(name_find(ranks_names, name), RANKS_NONE) : RANKS_NONE);
        book->formation_names[i] = name;
        book->formations.at[book->formations.count++] =
            (Formation){name, reader_prose(reader, part_of(node, "hint"), "in place of moving"), .ranks = (Ranks)ranks};
    }
}

void reader_declarations(BookReader *reader)
{
    Rulebook *book = reader->book;
    read_board(reader);
    vector_add(reader->words.arena, &book->settings,
               (Trait){{"turns", .size = sizeof(int), NUMBER(1, MOST_TURNS), .fallback = "15",
                        .help = "The battle ends after this many turns."}});
    read_traits(reader, &settings, &book->settings);
    read_traits(reader, &types, &book->type_traits);
    add_ground_flags(reader);
    read_traits(reader, &ground, &book->ground_traits);
    declare_strength(reader);
    read_traits(reader, &units, &book->unit_traits);
    read_markers(reader);
    read_traits(reader, &sides, &book->side_traits);
    book->type_names = names_in(reader, "types", "{infantry: {move: 1}}");
    book->ground_names = names_in(reader, "terrain", "{open: {symbol: o, look: open}}");
    declare_formations(reader);
    Entries tallies = reader_map(reader, part_of(reader->root, "tallies"), NULL, "the tallies");
    EACH (const Entry, entry, tallies) {
        Measure *tally =
            &book->tallies.at[reader_tally(reader, entry->key, reader_name(reader, entry->key, '_', NULL))];
        tally->help = reader_prose(reader, entry->value, tally->help);
    }
}

static void read_musts(BookReader *reader, const Owner *owner, Traits traits, int reads)
{
    EACH (Trait, trait, traits) {
        const Node *must = part_of(part_of(part_of(reader->root, owner->key), trait->field.name), "must");
        if (!must)
            continue;
        reader_map(reader, must, NAMES("be", "or"), "a \"must\"");
        trait->must = reader_limited(reader, part_needed(reader, must, "be", "type.range > 0"), KIND_FLAG, reads);
        trait->refusal = reader_wording(reader, part_needed(reader, must, "or", "what is wrong"));
        EACH (const WordingPart, part, trait->refusal)
            if (phrase_at(&reader->words, part->blank)->reads & ~reads)
                reader_fail(reader, part_of(must, "or"),
                            "A blank here can only be a setting, or the type or its values.");
    }
}

void reader_units(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *node = part_of(reader->root, "units");
    int own = READS_TYPE | READS_KEPT;
    reader_map(reader, node,
               NAMES("strength", "all_round", "sees_over_units", "enters_restricted", "moves_over_units", "individual",
                     "step_cost", "drawn_as", "stars"),
               "\"units\"");
    book->full_strength = reader_limited(reader, part_of(part_of(node, "strength"), "full"), KIND_NUMBER, READS_TYPE);
    book->all_round = reader_limited(reader, part_of(node, "all_round"), KIND_FLAG, own | READS_GROUND);
    book->sees_over_units = reader_limited(reader, part_of(node, "sees_over_units"), KIND_FLAG, own | READS_GROUND);
    book->nimble = reader_limited(reader, part_of(node, "enters_restricted"), KIND_FLAG, READS_TYPE);
    book->flies = reader_limited(reader, part_of(node, "moves_over_units"), KIND_FLAG, own);
    book->individual = reader_limited(reader, part_of(node, "individual"), KIND_FLAG, READS_TYPE);
    book->step_cost = reader_limited(reader, part_of(node, "step_cost"), KIND_NUMBER, READS_TYPE | READS_GROUND);
    book->grade = reader_limited(reader, part_of(node, "stars"), KIND_NUMBER, own);
    book->drawn_as = reader_naming(reader, part_of(node, "drawn_as"), ranks_names, "a way of drawing a unit");
    if (phrase_at(&reader->words, book->drawn_as)->reads & ~own)
        reader_fail(reader, part_of(node, "drawn_as"), "This can depend only on the unit's type and what it keeps.");
    if (!book->drawn_as && book->has_facing)
        book->drawn_as = phrase_number(&reader->words, KIND_NUMBER, RANKS_LINE);
    book->full_strength = book->full_strength ? book->full_strength : phrase_number(&reader->words, KIND_NUMBER, 1);
    book->step_cost = book->step_cost ? book->step_cost : phrase_number(&reader->words, KIND_NUMBER, 1);
    const Phrase *nimble = phrase_at(&reader->words, book->nimble);
    const char *named = nimble->op == OP_EQUAL ? phrase_at(&reader->words, nimble->parts[1])->name : NULL;
    book->nimble_words = named ? named : "some troops";
    for (int i = 0; i < book->formations.count; i++) {
        const Node *when = part_of(part_of(reader->root, "formations")->entries.at[i].value, "if");
        book->formations.at[i].open_to = reader_limited(reader, when, KIND_FLAG, READS_TYPE);
        if (when && i == 0)
            reader_fail(reader, when, "The first formation is the usual one, and every unit may have it.");
    }
    for (int i = 1; i < book->unit_traits.count; i++) {
        Trait *trait = &book->unit_traits.at[i];
        if (trait->field.word)
            trait->start =
                reader_limited(reader, usual_value(part_of(part_of(reader->root, units.key), trait->field.name)),
                               KIND_NUMBER, READS_TYPE);
    }
    read_musts(reader, &settings, book->settings, 0);
    read_musts(reader, &types, book->type_traits, READS_TYPE);
}
