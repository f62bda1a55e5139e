/* A glossary's names, as things to pick. */
#include "scenario/fold.h"
#include "workshop/sentences/walk.h"

const Trait *names_trait(Traits traits, const char *name)
{
    EACH (const Trait, trait, traits)
        if (name_matches(trait->field.name, name))
            return trait;
    return NULL;
}

const char *names_label(Arena *arena, const Trait *trait)
{
    return trait->field.label ? trait->field.label : text_spaced(arena, trait->field.name);
}

static void add_name(Arena *arena, BoxPicks *picks, const char *name, const char *with)
{
    vector_add(arena, picks, (BoxPick){name, text_spaced(arena, name), with});
}

static BoxPicks of_names(Arena *arena, const char *const *names)
{
    BoxPicks picks = {0};
    for (; names && *names; names++)
        add_name(arena, &picks, *names, NULL);
    return picks;
}

static BoxPicks of_traits(Arena *arena, Traits traits, bool only_markers)
{
    BoxPicks picks = {0};
    EACH (const Trait, trait, traits)
        if (trait->is_marker || !only_markers)
            add_name(arena, &picks, trait->field.name, NULL);
    return picks;
}

/* Each comes with a change that suits it. */
static BoxPicks of_counters(Arena *arena, Traits traits, int first)
{
    BoxPicks picks = {0};
    for (int i = first; i < traits.count; i++) {
        const Field *field = &traits.at[i].field;
        const char *with = field->type == FIELD_NUMBER
                               ? "{set: remove, add: remove, subtract: 1}"
                               : arena_format(arena, "{add: remove, subtract: remove, set: %s}",
                                              field->type == FIELD_CHOICE ? field->choices[0] : "yes");
        if (!traits.at[i].is_marker)
            vector_add(arena, &picks, (BoxPick){field->name, names_label(arena, &traits.at[i]), with});
    }
    return picks;
}

/* Each comes with a value for all that it takes. */
static BoxPicks of_procedures(Arena *arena, const Node *procedures)
{
    BoxPicks picks = {0};
    for (int i = 0; procedures && procedures->kind == NODE_MAP && i < procedures->entries.count; i++) {
        const Entry *entry = &procedures->entries.at[i];
        const Node *takes = part_of(entry->value, "takes");
        Text given = text_new(arena);
        for (int j = 0; takes && takes->kind == NODE_MAP && j < takes->entries.count; j++) {
            const char *kind = fold(arena, takes->entries.at[j].value->text);
            text_format(&given, "%s%s: %s", j ? ", " : "", takes->entries.at[j].folded,
                        name_matches(kind, "a number")  ? "1"
                        : name_matches(kind, "a place") ? "unit"
                                                        : "no");
        }
        add_name(arena, &picks, entry->key->text,
                 given.length > 0 ? arena_format(arena, "{with: {%s}}", given.data) : "{with: remove}");
    }
    return picks;
}

/* Each comes with a count of its first face. */
static BoxPicks of_symbol_dice(Arena *arena, const Node *dice)
{
    BoxPicks picks = {0};
    for (int i = 0; dice && dice->kind == NODE_MAP && i < dice->entries.count; i++) {
        const Entry *entry = &dice->entries.at[i];
        if (entry->value->entries.count > 0)
            vector_add(arena, &picks,
                       (BoxPick){entry->key->text, arena_format(arena, "%s dice", text_spaced(arena, entry->key->text)),
                                 arena_format(arena, "{need: remove, keep: remove, count_faces: {hits: face is %s}}",
                                              entry->value->entries.at[0].value->text)});
    }
    return picks;
}

static BoxPicks of_others(const Walk *walk, const Rulebook *book, NameList list)
{
    BoxPicks picks = {0};
    for (int i = 0; list == ORDER_NAMES && i < book->orders.count; i++)
        add_name(walk->arena, &picks, book->orders.at[i].name, NULL);
    for (int i = 0; list == TERM_NAMES && i < book->terms.count; i++)
        add_name(walk->arena, &picks, book->terms.at[i].name, NULL);
    for (int i = 0; list == TALLY_NAMES && i < book->tallies.count; i++)
        add_name(walk->arena, &picks, book->tallies.at[i].name, NULL);
    for (const NamedValue *value = walk->situation.values; list == VALUE_NAMES && value; value = value->earlier)
        add_name(walk->arena, &picks, value->local.name, NULL);
    return picks;
}

BoxPicks names_listed(const Walk *walk, NameList list)
{
    Arena *arena = walk->arena;
    const Rulebook *book = glossary_book(walk->of->glossary);
    switch (list) {
    case TYPE_NAMES:
        return of_names(arena, book->type_names);
    case GROUND_NAMES:
        return of_names(arena, book->ground_names);
    case FORMATION_NAMES:
        return of_names(arena, book->formation_names);
    case SETTING_NAMES:
        return of_traits(arena, book->settings, false);
    case TYPE_TRAIT_NAMES:
        return of_traits(arena, book->type_traits, false);
    case GROUND_TRAIT_NAMES:
        return of_traits(arena, book->ground_traits, false);
    case MARKER_NAMES:
    case UNIT_TRAIT_NAMES:
        return of_traits(arena, book->unit_traits, list == MARKER_NAMES);
    case UNIT_COUNTER_NAMES:
        return of_counters(arena, book->unit_traits, 1);
    case SIDE_COUNTER_NAMES:
        return of_counters(arena, book->side_traits, 0);
    case PROCEDURE_NAMES:
        return of_procedures(arena, glossary_part(walk->of->glossary, "procedures"));
    case SYMBOL_DICE_NAMES:
        return of_symbol_dice(arena, glossary_part(walk->of->glossary, "dice"));
    default:
        return of_others(walk, book, list);
    }
}
