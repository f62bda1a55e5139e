/* The orders that a unit can be given. */
#include "scenario/rulebook/reader.h"

/* The engine's own verbs, and what a player may type in the middle of a game. */
static const char *const taken[] = {"defend", "place", "auto", "end",  "concede", "choose", "retire", "roughly",
                                    "help",   "rules", "undo", "quit", "edit",    "set",    "map",    "odds",
                                    "advice", "log",   "note", "card", "cards",   "tally",  "ok",     NULL};

static bool is_idle(const Node *order)
{
    for (const char *const *key = NAMES("moves", "at", "to", "steps", "needs"); *key; key++)
        if (!part_is_empty(part_of(order, *key)))
            return false;
    return true;
}

/* Any unit can be left to do nothing, so there is always such an order. */
void reader_declare_orders(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *node = part_needed(reader, reader->root, "orders", "{move: {moves: 1}}");
    Entries entries = reader_map(reader, node, NULL, "the orders");
    const char **names = arena_alloc(reader->words.arena, (MOST_BOOK_ORDERS + 1) * sizeof *names);
    bool idles = false;
    reader->order_names = names;
    if (entries.count >= MOST_BOOK_ORDERS)
        reader_fail(reader, node, "There are too many orders. Give at most %d.", MOST_BOOK_ORDERS - 1);
    for (int i = 0; i < entries.count && reader_is_sound(reader); i++) {
        names[i] = reader_name(reader, entries.at[i].key, ' ', taken);
        if (strchr(names[i], ' ') || (book->work >= 0 && name_matches(names[i], "dig")))
            reader_fail(reader, entries.at[i].key,
                        strchr(names[i], ' ') ? "An order's name is one word, for typing. Put the rest under \"words\"."
                                              : "\"dig\" puts out the defences. Choose another name.");
        idles |= book->orders.at[i].idle = is_idle(entries.at[i].value);
        book->orders.count++;
    }
    if (!idles && reader_is_sound(reader)) {
        const char *const *spare = NAMES("hold", "wait", "stay");
        while (spare[1] && name_find(names, *spare) >= 0)
            spare++;
        if (name_find(names, *spare) >= 0)
            reader_fail(reader, node, "Add an order that does nothing, as in \"rest: {}\".");
        names[book->orders.count] = *spare;
        book->orders.at[book->orders.count++].idle = true;
    }
    for (int i = 0; i < book->orders.count; i++) {
        book->orders.at[i].index = i;
        book->orders.at[i].name = names[i];
    }
}

uint32_t reader_order_names(BookReader *reader, const Node *list)
{
    Entries names = reader_list(reader, list);
    uint32_t orders = 0;
    EACH (const Entry, name, names)
        orders |= 1U << reader_choice(reader, name->value, reader->order_names, "one of the orders", 0);
    return orders;
}

void reader_report(BookReader *reader, const Node *node, Deed deed)
{
    const BookOrder *order = reader->order;
    const Phrase *range = phrase_at(&reader->words, order->range);
    bool close = order->moves || (range->op == OP_NUMBER && range->number <= 1);
    reader_map(reader, node, NAMES("did", "as"), "the words for a report");
    deed.kind = close ? DEED_CHARGE : DEED_SHOT;
    deed.weight = deed.weight ? deed.weight : close ? 3 : 1;
    deed.words = reader_words(reader, part_of(node, "did"), close ? "attacked|fell on" : "shot at");
    deed.turned = reader_words(reader, part_of(node, "as"), close ? "an attack by" : "shots from");
    if (order->kind == ORDER_AT && !order->at_friend)
        vector_add(reader->words.arena, &reader->book->deeds, deed);
}

static Binding binding_of(bool with_target)
{
    Binding binding = binding_for(THE_UNIT, with_target ? THE_TARGET : NOBODY);
    binding.in_order = true;
    return binding;
}

static void read_needs(BookReader *reader, const Node *list, BookOrder *order)
{
    Entries needs = reader_list(reader, list);
    reader->binding = binding_of(order->kind == ORDER_AT);
    EACH (const Entry, entry, needs) {
        const Node *node = entry->value;
        if (node->kind == NODE_MAP)
            reader_map(reader, node, NAMES("that", "or", "rule"), "a need");
        Requirement need = {reader_phrase(
            reader, node->kind == NODE_MAP ? part_needed(reader, node, "that", "unit.type.range > 0") : node,
            KIND_FLAG)};
        Phrase that = *phrase_at(&reader->words, need.that);
        RequirementKind kind = that.reads & READS_START && order->moves ? OF_ARRIVAL
                               : that.whose >> THE_TARGET & 1           ? OF_TARGET
                                                                        : OF_UNIT;
        reader->binding = binding_of(order->kind == ORDER_AT && kind != OF_UNIT);
        need.refusal = reader_wording(reader, part_of(node, "or"));
        reader->binding = binding_of(order->kind == ORDER_AT);
        need.rule = reader_wording(reader, part_of(node, "rule"));
        if (!need.that)
            reader_fail(reader, node, "This needs a condition.");
        vector_add(reader->words.arena, &order->needs[kind], need);
    }
}

static void read_aim(BookReader *reader, const Node *node, BookOrder *order)
{
    PhraseReader *words = &reader->words;
    order->at_friend = reader_choice(reader, part_of(node, "at"), NAMES("an enemy", "a friend"), "a kind of target", 0);
    order->range = reader_phrase(reader, part_of(node, "range"), KIND_NUMBER);
    if (order->range && order->moves)
        reader_fail(reader, part_of(node, "range"),
                    "An order that moves ends beside its target, so it has no range. To move and then shoot, give the "
                    "move \"then: [%s]\".",
                    order->name);
    bool far = order->range &&
               !(phrase_at(words, order->range)->op == OP_NUMBER && phrase_at(words, order->range)->number <= 1);
    order->range = order->range ? order->range : phrase_number(words, KIND_NUMBER, 1);
    reader->binding = binding_of(true);
    order->arc = reader_phrase(reader, part_of(node, "arc"), KIND_FLAG);
    order->sight = reader_phrase(reader, part_of(node, "sight"), KIND_FLAG);
    if (!order->arc && reader->book->has_facing && !order->at_friend)
        order->arc = PHRASE_YES;
    if (!order->sight && far)
        order->sight = PHRASE_YES;
    Entries prefers = reader_list(reader, part_of(node, "prefer"));
    if (prefers.count > (order->moves ? COUNT_OF(order->prefers.at) : 0))
        reader_fail(reader, part_of(node, "prefer"), "An order that moves to its target can prefer up to %d things.",
                    COUNT_OF(order->prefers.at));
    for (int i = 0; i < prefers.count && reader_is_sound(reader); i++)
        order->prefers.at[order->prefers.count++] = reader_phrase(reader, prefers.at[i].value, KIND_FLAG);
}

static void read_further(BookReader *reader, const Node *node, BookOrder *order)
{
    reader_map(reader, node, NAMES("by", "along", "if", "words", "event", "title"), "\"further\"");
    order->further.by = reader_phrase(reader, part_needed(reader, node, "by", "1"), KIND_NUMBER);
    order->further.along = reader_phrase(reader, part_needed(reader, node, "along", "ground.road"), KIND_FLAG);
    order->further.when = reader_phrase(reader, part_of(node, "if"), KIND_FLAG);
    order->further.words = reader_words(reader, part_of(node, "words"), order->words);
    order->further.rule = reader_event(reader, node, reader_words(reader, part_of(node, "event"), "further"),
                                       reader_prose(reader, part_of(node, "title"), "The extra move"), false);
}

static OrderKind kind_of(BookReader *reader, const Node *node)
{
    const Node *to = part_of(node, "to");
    int change = reader_choice(reader, to, NAMES("another formation", "another facing"), "something to change to", -1);
    if (to && (part_of(node, "at") || part_of(node, "moves")))
        reader_fail(reader, to, "An order with \"to\" has no \"at\" or \"moves\".");
    if (change == 0 && reader->book->formations.count == 0)
        reader_fail(reader, to, "There are no formations. List them under \"formations\", at the top.");
    if (change == 1 && !reader->book->has_facing)
        reader_fail(reader, to, "These units have no front. Add \"facing: yes\" under \"board\".");
    for (const char *const *key = NAMES("range", "arc", "sight", "prefer"); *key && !part_of(node, "at"); key++)
        if (part_of(node, *key))
            reader_fail(reader, part_of(node, *key), "This is for an order at a target. Add \"at: an enemy\".");
    return change >= 0                              ? change ? ORDER_FACE : ORDER_FORM
           : part_of(node, "at")                    ? ORDER_AT
           : !part_is_empty(part_of(node, "moves")) ? ORDER_MOVE
                                                    : ORDER_PLAIN;
}

static const char *usual_help(Arena *arena, const BookOrder *order)
{
    static const char *const helps[] = {[ORDER_MOVE] = "Move a unit.",
                                        [ORDER_FORM] = "Change a unit's formation.",
                                        [ORDER_FACE] = "Turn a unit to face another way."};
    if (order->kind == ORDER_AT)
        return arena_format(arena, "Have a unit %s %s.", order->words, order->at_friend ? "a friend" : "an enemy");
    if (order->kind == ORDER_PLAIN)
        return order->idle ? "Leave a unit where it is for this turn."
                           : arena_format(arena, "Have a unit %s.", order->words);
    return helps[order->kind];
}

static void read_order(BookReader *reader, const Node *node, BookOrder *order)
{
    Arena *arena = reader->words.arena;
    reader_map(reader, node,
               NAMES("moves", "further", "at", "range", "arc", "sight", "prefer", "to", "needs", "steps", "then",
                     "when", "help", "words", "title", "count", "report"),
               "an order");
    reader->order = order;
    reader->binding = binding_of(false);
    reader->work = 0;
    order->kind = kind_of(reader, node);
    order->words = reader_words(reader, part_of(node, "words"), order->name);
    order->moves = reader_phrase(reader, part_of(node, "moves"), KIND_NUMBER);
    if (part_of(node, "further") && order->kind != ORDER_MOVE)
        reader_fail(reader, part_of(node, "further"), "Only a plain move can go further.");
    if (part_of(node, "further"))
        read_further(reader, part_of(node, "further"), order);
    if (order->kind == ORDER_AT)
        read_aim(reader, node, order);
    order->help = reader_prose(reader, part_of(node, "help"), usual_help(arena, order));
    order->rule =
        reader_event(reader, node, order->name,
                     reader_prose(reader, part_of(node, "title"), arena_format(arena, "The order to %s", order->name)),
                     order->kind == ORDER_AT && !order->at_friend);
    reader->book->events.at[order->rule].optional |= order->idle;
    order->compulsory =
        reader_choice(reader, part_of(node, "when"), NAMES("ordered", "the turn closes"), "a time for an order", 0);
    if (order->compulsory && (order->idle || (order->kind != ORDER_AT && order->kind != ORDER_PLAIN)))
        reader_fail(reader, part_of(node, "when"),
                    "Only an attack, or an order with steps alone, can happen by itself.");
    const Node *count = part_of(node, "count");
    order->tally = count                     ? reader_tally(reader, count, reader_name(reader, count, '_', NULL))
                   : order->kind == ORDER_AT ? reader_tally(reader, node, book_third_person(arena, order->name))
                                             : NO_TALLY;
    order->then = reader_order_names(reader, part_of(node, "then"));
    read_needs(reader, part_of(node, "needs"), order);
    order->script = reader_script(reader, part_of(node, "steps"), binding_of(order->kind == ORDER_AT), order->name);
    order->announced = order->script.first && order->script.first->opens;
    reader_report(reader, part_of(node, "report"), (Deed){order->rule});
    reader->order = NULL;
}

void reader_orders(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *orders = part_of(reader->root, "orders");
    for (int i = 0; i < book->orders.count && reader_is_sound(reader); i++)
        read_order(reader, i < orders->entries.count ? orders->entries.at[i].value : NULL, &book->orders.at[i]);
    EACH (const BookOrder, order, book->orders)
        EACH (const BookOrder, next, book->orders)
            if (order->then >> next->index & 1 && (next->compulsory || order->compulsory))
                reader_fail(reader, part_of(part_of(orders, order->name), "then"),
                            "An order that happens by itself cannot follow another, or be followed.");
}
