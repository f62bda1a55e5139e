/* What the drill finds out about a rulebook before play: what each script looks at, and which types are special. */
#include "rules/book/activation/activation.h"
#include "rules/book/drill/drill.h"

/* Finding the stand-ins */

typedef struct {
    const Settings *rules;
    Phrase *phrases; /* as a trial has them */
    Rehearsal *rehearsal;
} Casting;

static void note_kept(Casting *casting, int role, int slot)
{
    uint8_t bytes[MOST_KEPT] = {0};
    uint64_t words[MOST_KEPT / 8];
    bytes[slot] = UINT8_MAX;
    memcpy(words, bytes, sizeof words);
    for (int i = 0; role <= THE_TARGET && i < COUNT_OF(words); i++)
        casting->rehearsal->kept[role][i] |= words[i];
}

/* A phrase for which there is no room, or which cannot be known before the throws, is taken as 0. */
static void add_stand_in(Casting *casting, PhraseId id)
{
    const Phrase *written = casting->rules->book->phrases.at;
    Rehearsal *rehearsal = casting->rehearsal;
    int place = 0;
    while (place < rehearsal->stand_ins.count && !phrase_same(written, rehearsal->stand_ins.at[place], id))
        place++;
    if (place == MOST_STAND_INS || written[id].reads & READS_VALUES) {
        casting->phrases[id] = (Phrase){OP_NUMBER, written[id].kind};
        return;
    }
    if (place == rehearsal->stand_ins.count)
        rehearsal->stand_ins.at[rehearsal->stand_ins.count++] = id;
    casting->phrases[id] = (Phrase){OP_VALUE, written[id].kind, .number = MOST_OWN_VALUES + place};
}

static void cast_phrase(Casting *casting, PhraseId id)
{
    const Phrase *phrase = &casting->rules->phrases[id];
    int outside = phrase->reads & (READS_GROUND | READS_POSITION | READS_START | READS_ORDER);
    if (phrase->op == OP_NUMBER)
        return;
    if (outside && (phrase->op == OP_FACT || !(phrase->reads & (READS_KEPT | READS_VALUES)))) {
        add_stand_in(casting, id);
    } else if (phrase->op == OP_FACT) {
        if (phrase->reads & READS_KEPT)
            note_kept(casting, phrase->who, phrase->fact == FACT_KEPT ? phrase->number : 0);
    } else {
        for (int i = 0; i < COUNT_OF(phrase->parts); i++)
            cast_phrase(casting, phrase->parts[i]);
    }
}

static void cast_throw(Casting *casting, const Throwing *throwing)
{
    cast_phrase(casting, throwing->dice);
    cast_phrase(casting, throwing->how_many);
    cast_phrase(casting, throwing->need);
    EACH (const Adjustment, one, throwing->modifiers) {
        cast_phrase(casting, one->when);
        cast_phrase(casting, one->amount);
    }
    EACH (const SymbolCount, count, throwing->counts)
        cast_phrase(casting, count->when);
}

/* A trial has no other units, and so passes over loops. */
static void cast_steps(Casting *casting, const Step *first, bool in_option)
{
    const Phrase *written = casting->rules->book->phrases.at;
    for (const Step *step = first; step; step = step->sibling) {
        int role = written[step->piece].who;
        casting->rehearsal->loops |= step->kind == STEP_EACH;
        if (step->kind == STEP_EACH)
            continue;
        cast_phrase(casting, step->amount);
        if (step->throwing)
            cast_throw(casting, step->throwing);
        if (step->harmed)
            note_kept(casting, written[step->harmed].who, 0);
        if (step->kind == STEP_HARM || step->kind == STEP_REMOVE)
            note_kept(casting, role, 0);
        if (step->kind == STEP_CHANGE && step->piece && step->subject >= 0)
            note_kept(casting, role, step->subject);
        if (step->kind == STEP_RETREAT && (step->branches.count > 0 || (in_option && step == first)) &&
            !(written[step->condition].reads & READS_VALUES))
            casting->rehearsal->retreats[role == THE_TARGET] = step;
        EACH (const Branch, branch, step->branches) {
            cast_phrase(casting, branch->when);
            cast_steps(casting, branch->first, step->kind == STEP_CHOOSE);
        }
    }
}

/* Types */

Unit drill_plain_unit(const Settings *rules, int side, int type, Cell cell)
{
    Muster muster = book_plain_muster(rules, type);
    Unit unit;
    muster.square = cell;
    book_equip(rules, roster_id(side, 0), &muster, &unit);
    return unit;
}

/* Those whose range is well beyond most. */
static uint32_t find_far_reaching(const Settings *rules, const Drill *drill)
{
    State bare = {.field = {{1, 1}}};
    Context context;
    int ranges[MOST_TYPES] = {0}, least = MOST_NUMBER;
    uint32_t found = 0;
    bare.field.map.at[0] = rules->game.ground.symbols[rules->game.table.open];
    context_begin(&context, rules, &bare, 0);
    for (int type = 0; type < rules->types.count; type++) {
        Unit unit = drill_plain_unit(rules, 0, type, 0);
        for (int i = 0; i < drill->attacks.count; i++)
            ranges[type] = greater(ranges[type], value_for(&context, &unit, drill->attacks.at[i]->range));
        least = ranges[type] > 1 ? lesser(least, ranges[type]) : least;
    }
    for (int type = 0; type < rules->types.count; type++)
        found |= (uint32_t)(ranges[type] >= greater(2 * least, 5)) << type;
    return found;
}

static bool is_a_firefight(const Settings *rules, const Drill *drill)
{
    State bare = {.field = {{1, 1}}};
    Context context;
    int standing = 0;
    bare.field.map.at[0] = rules->game.ground.symbols[rules->game.table.open];
    context_begin(&context, rules, &bare, 0);
    for (int type = 0; type < rules->types.count; type++) {
        Unit unit = drill_plain_unit(rules, 0, type, 0);
        bool dashes = false;
        context_take(&context, &unit);
        for (int i = 0; i < drill->attacks.count; i++) {
            const BookOrder *order = drill->attacks.at[i];
            dashes |= (order->moves || order->compulsory || drill->after_a_move >> order->index & 1) &&
                      book_meets(&context, order, OF_UNIT, NULL);
        }
        standing += !dashes;
        context.units[THE_UNIT] = NULL;
    }
    return 2 * standing > rules->types.count;
}

/* On a table where each side has one unit of each of these types. */
static bool ends_with_only(const Settings *rules, uint32_t first, uint32_t second)
{
    State bare = {.now = {.turn = 1}, .field = {{1, 1}}};
    bare.field.map.at[0] = rules->game.ground.symbols[rules->game.table.open];
    for (int side = 0; side < SIDES; side++) {
        for (uint32_t left = side ? second : first; left; left &= left - 1) {
            Muster muster = book_plain_muster(rules, __builtin_ctz(left));
            muster.square = 0;
            book_equip(rules, roster_id(side, muster.type), &muster, &bare.units.at[bare.units.count++]);
        }
    }
    return book_has_ended(rules, &bare);
}

static uint32_t find_vital(const Settings *rules)
{
    uint32_t fielded[SIDES] = {0}, found = 0;
    for (int side = 0; side < SIDES; side++) {
        EACH (const Muster, unit, army_of(rules, side)->units)
            fielded[side] |= 1U << unit->type;
        EACH (const Stock, stock, army_of(rules, side)->collection)
            fielded[side] |= 1U << stock->type;
    }
    for (int type = 0; type < rules->types.count; type++) {
        uint32_t first = fielded[0] & ~(1U << type), second = fielded[1] & ~(1U << type);
        found |= (uint32_t)(first && second && ends_with_only(rules, first, second)) << type;
    }
    return ends_with_only(rules, fielded[0], fielded[1]) ? 0 : found;
}

const Drill *drill_prepare(const Settings *rules, Arena *arena)
{
    const Rulebook *book = rules->book;
    Drill *drill = arena_alloc(arena, sizeof *drill);
    Phrase *phrases = arena_copy(arena, rules->phrases, (size_t)book->phrases.count * sizeof *phrases);
    drill->phrases = phrases;
    drill->memory = arena_alloc(arena, sizeof *drill->memory << MEMORY_BITS);
    EACH (const BookOrder, order, book->orders) {
        drill->rehearsals[order->index].first = order->script.first;
        if (order->kind == ORDER_AT && !order->at_friend)
            drill->attacks.at[drill->attacks.count++] = order;
        for (int i = 0; order->kind == ORDER_MOVE && i < book->orders.count; i++)
            drill->after_a_move |= book->orders.at[i].kind == ORDER_AT ? order->then & 1U << i : 0;
        drill->move = drill->move || order->kind != ORDER_MOVE ? drill->move : order;
        drill->hold = drill->hold || !order->idle ? drill->hold : order;
    }
    drill->far_reaching = find_far_reaching(rules, drill);
    drill->is_a_firefight = is_a_firefight(rules, drill);
    drill->vital = find_vital(rules);
    if (book->activation.way == &by_obeying)
        drill->rehearsals[OBEYING].first = book->activation.script.first;
    for (int i = 0; i <= OBEYING; i++)
        cast_steps(&(Casting){rules, phrases, &drill->rehearsals[i]}, drill->rehearsals[i].first, false);
    return drill;
}
