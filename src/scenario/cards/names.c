/* The names that a game gives its cards' phrases, taken from its field tables and its PieceKit. */
#include "scenario/cards/script.h"
#include "scenario/fold.h"
#include "scenario/rulebook/reader.h"

static const Fact beyond_cards[] = {FACT_FACING,   FACT_ACTED,         FACT_SECTION,   FACT_DEPTH,
                                    FACT_DEFENDED, FACT_OBJECTIVE,     FACT_EMPTY,     FACT_IN_FRONT,
                                    FACT_AHEAD,    FACT_BEHIND,        FACT_SEES,      FACT_ENTERS,
                                    FACT_POINTS,   FACT_STRENGTH_LOST, FACT_ATTACKING, FACT_PERCENT_STRENGTH_LOST};

static bool is_plain(const Field *field)
{
    return field->type <= FIELD_CHOICE && name_find(reader_known_words, field->name) < 0;
}

static bool has_trait(Traits traits, const char *name)
{
    EACH (const Trait, trait, traits)
        if (name_matches(trait->field.name, name))
            return true;
    return false;
}

/* A label may be "acted", "blocks sight" or "high ground". */
static const char *said_of_flag(Arena *arena, const char *label)
{
    const char *gap = strchr(label, ' ');
    bool is_verb = gap && (gap[-1] == 's' || strncmp(label, "may ", strlen("may ")) == 0);
    return arena_format(arena, "%s%s", is_verb ? "" : name_matches(label, "acted") ? "has " : "is ", label);
}

/* `like` are a rulebook's own, whose words are the best. */
static void add_traits(Arena *arena, Traits *traits, const Field *fields, Traits like)
{
    for (const Field *field = fields; field && field->name; field++) {
        if (!is_plain(field) || has_trait(*traits, field->name))
            continue;
        Trait trait = {*field, KEPT_IN_RECORD};
        if (field->type == FIELD_FLAG)
            trait.says = said_of_flag(arena, subject_label(arena, field));
        EACH (const Trait, own, like)
            if (name_matches(own->field.name, field->name))
                trait = (Trait){*field, KEPT_IN_RECORD, own->says, .turns = own->turns, .is_marker = own->is_marker};
        vector_add(arena, traits, trait);
    }
}

static void add_settings(Arena *arena, const Scenario *scenario, const HouseCards *cards, Traits *traits)
{
    for (int i = 0; i < cards->cards.count; i++) {
        Name tally = cards->cards.at[i].tally;
        if (*tally.text && !has_trait(*traits, tally.key) && name_find(reader_known_words, tally.key) < 0)
            vector_add(arena, traits, (Trait){{tally.key, .label = arena_format(arena, "%s tally", tally.text)}, i});
    }
    for (const Field *field = scenario->rules->settings_fields; field->name; field++) {
        if (!is_plain(field) || has_trait(*traits, field->name))
            continue;
        Trait trait = {*field, KEPT_IN_RECORD};
        const char *label = subject_label(arena, field);
        /* Such a label is a whole clause, and no noun. */
        if (field->type == FIELD_FLAG)
            trait.field.label = arena_format(arena, "\"%s\"", label);
        else if (name_find(NAMES("how", "when"), arena_copy(arena, label, strcspn(label, " "))) >= 0)
            trait.field.label = arena_format(arena, "rule for %s", label);
        vector_add(arena, traits, trait);
    }
}

static const char *const *names_of(Arena *arena, const Settings *settings,
                                   const Name *(*name_at)(const Settings *, int))
{
    Strings names = {0};
    for (const Name *name; name_at && (name = name_at(settings, names.count));)
        vector_add(arena, &names, fold(arena, name->text));
    vector_add(arena, &names, NULL);
    return names.at;
}

/* The setting whose entries have these names, in their order. */
static const Field *list_of(const Scenario *scenario, const Name *(*name_at)(const Settings *, int))
{
    const Name *first = name_at ? name_at(scenario->settings, 0) : NULL;
    for (const Field *field = scenario->rules->settings_fields; first && field->name; field++) {
        const void *list = (const char *)scenario->settings + field->offset;
        if (field->type == FIELD_NAMED && field->item->fields && field_count(list) > 0 &&
            field_item(field, list, 0) == first)
            return field;
    }
    return NULL;
}

const Field *cards_piece_field(const HouseCards *cards, const char *folded)
{
    const Field *field = NULL;
    for (const Field *const *table = cards->terms.fields; table && *table && !field; table++)
        field = field_find(*table, folded);
    return field;
}

int cards_find_marker(const HouseCards *cards, const char *folded)
{
    for (int i = 0; i < cards->markers.count; i++)
        if (name_matches(cards->markers.at[i].key, folded))
            return i;
    return -1;
}

/* One card may ask after a marker that a later one puts on. Those that do not fit are refused as they are compiled. */
static void find_markers(Arena *arena, HouseCards *cards, Traits *traits, const Node *node)
{
    const Node *mark = node ? node_get(node, "mark") : NULL;
    Name name = fold_name(arena, mark ? mark->text : "");
    if (*name.key && !has_trait(*traits, name.key) && cards->markers.count < MOST_OWN_MARKERS) {
        vector_add(arena, traits,
                   (Trait){{name.key, .type = FIELD_FLAG, .label = name.text},
                           cards->markers.count,
                           arena_format(arena, "is marked \"%s\"", name.text),
                           .is_marker = true});
        cards->markers.at[cards->markers.count++] = name;
    }
    for (int i = 0; node && i < node->entries.count; i++)
        find_markers(arena, cards, traits, node->entries.at[i].value);
}

static void add_pieces(Arena *arena, const Scenario *scenario, HouseCards *cards, Rulebook *book)
{
    const Rulebook *own = book_of(scenario->rules);
    cards->terms = cards->kit->terms(scenario->settings);
    cards->type_list = list_of(scenario, cards->kit->type);
    cards->ground_list = list_of(scenario, cards->kit->ground);
    if (cards->terms.has_leaders)
        vector_add(arena, &book->unit_traits,
                   (Trait){{"leader", .type = FIELD_FLAG}, KEPT_LEADER, "is with the commander"});
    for (const Field *const *table = cards->terms.fields; *table; table++)
        add_traits(arena, &book->unit_traits, *table, own ? own->unit_traits : (Traits){0});
    if (cards->type_list)
        add_traits(arena, &book->type_traits, cards->type_list->item->fields, own ? own->type_traits : (Traits){0});
    if (cards->ground_list)
        add_traits(arena, &book->ground_traits, cards->ground_list->item->fields,
                   own ? own->ground_traits : (Traits){0});
    const Field *formation = cards_piece_field(cards, "formation");
    for (int i = 0; formation && formation->choices && formation->choices[i] && i < MOST_FORMATIONS; i++)
        book->formation_names[i] = formation->choices[i];
    EACH (const HouseCard, card, cards->cards) {
        find_markers(arena, cards, &book->unit_traits, card->table);
        find_markers(arena, cards, &book->unit_traits, card->deck);
        find_markers(arena, cards, &book->unit_traits, card->steps);
    }
}

Rulebook *cards_declare(Arena *arena, const Scenario *scenario, HouseCards *cards)
{
    Rulebook *book = book_new(arena);
    const PieceKit *kit = cards->kit = scenario->rules->piece_kit;
    const char *harm = rule_set_guide(scenario->rules)->harm;
    if (!harm && kit)
        harm = kit->terms(scenario->settings).strength;
    phrases_begin(arena, &book->phrases);
    book->work = -1;
    book->harm = harm ? harm : "strength points";
    book->rules.guide = arena_copy(arena, &(Guide){.harm = book->harm}, sizeof(Guide));
    book->counts_up = rule_set_guide(scenario->rules)->harm_is_taken;
    book->type_names = names_of(arena, scenario->settings, kit ? kit->type : NULL);
    book->ground_names = names_of(arena, scenario->settings, kit ? kit->ground : NULL);
    cards->terms = (PieceTerms){"piece"};
    cards->markers.count = 0;
    add_settings(arena, scenario, cards, &book->settings);
    if (kit)
        add_pieces(arena, scenario, cards, book);
    for (int i = 0; i < COUNT_OF(beyond_cards); i++)
        book->unknown |= 1ULL << beyond_cards[i];
    for (Fact fact = FACT_UNITS_LOST; fact <= FACT_OBJECTIVES; fact++)
        book->unknown |= (uint64_t)(!kit || (fact == FACT_OBJECTIVES && !cards->terms.has_objectives)) << fact;
    cards->book = book;
    return book;
}

bool cards_offer_moment(const Scenario *scenario, const HouseCards *cards, When when)
{
    static const unsigned intents[WHENS] = {[WHEN_ACTIVATED] = ~0U,
                                            [WHEN_MOVES] = 1U << INTENT_MOVE,
                                            [WHEN_ATTACKS] = 1U << INTENT_SHOT | 1U << INTENT_CHARGE,
                                            [WHEN_SHOOTS] = 1U << INTENT_SHOT,
                                            [WHEN_CHARGES] = 1U << INTENT_CHARGE};
    if (when_has_battle(when))
        return scenario->rules->campaign;
    if (when_is_before_order(when))
        return cards->terms.intents & intents[when];
    return when == WHEN_CAPTURE ? cards->terms.has_objectives : !when_has_unit(when) || cards->kit;
}
