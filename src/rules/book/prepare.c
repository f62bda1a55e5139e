/* Checks that the settings make sense together, and works out all that can be known before play. */
#include "rules/book/activation/activation.h"
#include "rules/book/drill/drill.h"
#include "rules/book/words/words.h"

/* A bare position with one unit in it, on which to try out phrases. */
typedef struct {
    Context context;
    State state;
    Unit unit;
} Bench;

static Bench *bench_new(Arena *arena, const Settings *rules)
{
    Bench *bench = arena_alloc(arena, sizeof *bench);
    bench->state.field.map.columns = bench->state.field.map.rows = 1;
    context_begin(&bench->context, rules, &bench->state, 0);
    for (int role = 0; role < MOST_ROLES; role++)
        bench->context.units[role] = &bench->unit;
    return bench;
}

static const int32_t *tabulate(Bench *bench, PhraseId id, Fact by, Arena *arena)
{
    const Settings *rules = bench->context.rules;
    int cases = by == FACT_BY_TYPE ? rules->types.count * MOST_FORMATIONS : TERRAIN_SYMBOLS;
    int32_t *table = arena_alloc(arena, (size_t)cases * sizeof *table);
    for (int i = 0; i < cases; i++) {
        if (by == FACT_BY_TYPE) {
            bench->unit.type = (int8_t)(i / MOST_FORMATIONS);
            bench->unit.formation = (int8_t)(i % MOST_FORMATIONS);
        } else {
            bench->state.field.map.at[0] = (uint8_t)i;
        }
        if (by == FACT_BY_TYPE || rules->game.ground.by_symbol[i])
            table[i] = value_in(&bench->context, id);
    }
    return table;
}

/* Parts come before their wholes, so each phrase finds its own already quickened. One that may divide by nought is left
 * as it is, for the log to tell of. */
static void quicken(Bench *bench, Phrase *phrases, PhraseId id, Arena *arena)
{
    Phrase *phrase = &phrases[id], quick = *phrase;
    bool of_one = (phrase->whose & (phrase->whose - 1)) == 0;
    bench->context.scope.divided_by_nought = false;
    if (phrase->reads == 0) {
        quick.op = OP_NUMBER;
        quick.number = value_in(&bench->context, id);
    } else if (phrase->op == OP_TERM) {
        quick = phrases[phrase->parts[0]];
    } else if (of_one && (phrase->reads == READS_TYPE || phrase->reads == READS_GROUND)) {
        quick.op = OP_FACT;
        quick.fact = phrase->reads == READS_TYPE ? FACT_BY_TYPE : FACT_BY_GROUND;
        quick.who = (uint8_t)__builtin_ctz(phrase->whose);
        quick.table = tabulate(bench, id, quick.fact, arena);
    }
    if (!bench->context.scope.divided_by_nought)
        *phrase = quick;
}

static void survey_types(Settings *rules, Bench *bench)
{
    const Rulebook *book = rules->book;
    for (int type = 0; type < rules->types.count; type++) {
        bench->unit = (Unit){.troop = {.type = (int8_t)type}};
        rules->known_types[type] = (int8_t)name_find(book->type_names, rules->types.at[type].name.key);
        rules->full_strength[type] = (int8_t)clamp(value_in(&bench->context, book->full_strength), 1, MOST_COUNTER);
        rules->game.footings[type] = value_in(&bench->context, book->nimble) ? FOOTING_SKIRMISHES : FOOTING_PLAIN;
    }
}

static void survey_ground(Settings *rules, Bench *bench)
{
    const Rulebook *book = rules->book;
    for (int symbol = 0; symbol < TERRAIN_SYMBOLS; symbol++) {
        const TerrainKind *kind = rules->game.ground.by_symbol[symbol];
        rules->known_grounds[symbol] = (int8_t)(kind ? name_find(book->ground_names, kind->name.key) : -1);
        bench->state.field.map.at[0] = (uint8_t)symbol;
        for (int type = 0; type < rules->types.count; type++) {
            bench->unit = (Unit){.troop = {.type = (int8_t)type}};
            bool enters = kind && footing_enters(footing_of(rules, type), kind);
            rules->step_costs[type][symbol] =
                (int8_t)(enters ? clamp(value_in(&bench->context, book->step_cost), 1, MOST_MOVE) : 0);
        }
    }
}

static bool check_traits(Bench *bench, Traits traits, const void *owner, Arena *arena, Error *error)
{
    EACH (const Trait, trait, traits) {
        const void *value = (const char *)owner + trait->field.offset;
        if (!holds_in(&bench->context, trait->must))
            return fail_at(error, value, "%s", book_wording(arena, &bench->context, trait->refusal, BY_TYPE));
        if (trait->use != DICE_ANY &&
            !(trait->use == DICE_SINGLE ? throw_check_single : throw_check_repeatable)(value, error))
            return false;
    }
    return true;
}

static bool check_values(const Settings *rules, Bench *bench, Arena *arena, Error *error)
{
    for (int type = 0; type < rules->types.count; type++) {
        bench->unit = (Unit){.troop = {.type = (int8_t)type}};
        if (!check_traits(bench, rules->book->type_traits, &rules->types.at[type], arena, error))
            return false;
    }
    return check_traits(bench, rules->book->settings, rules, arena, error);
}

static bool check_collection(const Settings *rules, const Army *army, Error *error)
{
    int owned = 0;
    EACH (const Stock, stock, army->collection) {
        owned += stock->count;
        for (const Stock *earlier = army->collection.at; earlier < stock; earlier++)
            if (earlier->type == stock->type)
                return fail_at(error, &stock->type, "The collection already has %s. List each type once.",
                               rules->types.at[stock->type].name.text);
    }
    return owned + army->units.count > 0 ||
           fail_at(error, &army->units, "%s has no troops. Give it units, or a collection.", army->name.text);
}

static bool check_army(const Settings *rules, const Army *army, Error *error)
{
    EACH (const Muster, unit, army->units)
        if (!book_can_form(rules, unit->type, unit->formation))
            return fail_at(error, &unit->formation, "%s cannot start in %s, which %s do not form.", unit->name.text,
                           rules->book->formations.at[unit->formation].name, rules->types.at[unit->type].name.text);
    return check_collection(rules, army, error);
}

static bool prepare_on(Bench *bench, Settings *rules, Arena *arena, Error *error)
{
    const Rulebook *book = rules->book;
    survey_types(rules, bench);
    if (!squares_prepare(rules, &book->kit, arena, error) || !check_values(rules, bench, arena, error))
        return false;
    survey_ground(rules, bench);
    Phrase *phrases = arena_copy(arena, book->phrases.at, (size_t)book->phrases.count * sizeof *phrases);
    rules->phrases = bench->context.scope.phrases = phrases;
    for (int id = 0; id < book->phrases.count; id++)
        quicken(bench, phrases, (PhraseId)id, arena);
    rules->cards.count = 0;
    if (book->activation.way->prepare)
        book->activation.way->prepare(rules, arena);
    rules->drill = drill_prepare(rules, arena);
    return check_army(rules, army_of(rules, 0), error) && check_army(rules, army_of(rules, 1), error);
}

bool book_prepare(Settings *rules, Arena *arena, Error *error)
{
    Arena scratch = {0};
    rules->phrases = rules->book->phrases.at;
    bool sound = prepare_on(bench_new(&scratch, rules), rules, arena, error);
    arena_free(&scratch);
    return sound;
}
