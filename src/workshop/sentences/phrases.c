/* Conditions and amounts: their English, and the ways of choosing one without typing. */
#include "scenario/fold.h"
#include "workshop/sentences/walk.h"

#define OR_LESS " or less"

typedef struct {
    const char *text, *group;
    Meaning meaning;
} Fitting;

typedef VECTOR(Fitting) Fittings;

static const BoxPick *const condition_joins = PICKS({" and ", "and"}, {" or ", "or"});
static const BoxPick *const amount_joins =
    PICKS({" + ", "plus"}, {" - ", "less"}, {" * ", "times"}, {" / ", "divided by"});
static const BoxPick *const number_signs =
    PICKS({" >= ", "is at least"}, {" <= ", "is at most"}, {" > ", "is more than"}, {" < ", "is less than"},
          {" = ", "is exactly"}, {" <> ", "is not"});
static const BoxPick *const name_signs = PICKS({" is ", "is"}, {" is not ", "is not"});

static const char *denial_of(Arena *arena, const char *text)
{
    return arena_format(arena, strchr(text, ' ') && *text != '(' ? "not (%s)" : "not %s", text);
}

/* In the grammar's own words for it, if it has any. */
static Meaning meaning_of(Walk *walk, const char *text, int kind)
{
    Meaning meaning = glossary_read(walk->of->glossary, walk->situation, text, kind);
    for (const ReadyPhrase *const *list = walk->of->grammar->phrases; meaning.english && *list; list++) {
        for (const ReadyPhrase *ready = *list; ready->text; ready++) {
            if (ready->words && strcmp(ready->text, text) == 0)
                meaning.english = ready->words;
            else if (ready->denied && *text == 'n' && strcmp(denial_of(walk->arena, ready->text), text) == 0)
                meaning.english = ready->denied;
        }
    }
    return meaning;
}

/* -1 if it may be any. */
static int kind_wanted(const Slot *slot)
{
    return slot->kind == SLOT_CONDITION                           ? KIND_FLAG
           : slot->kind == SLOT_DICE                              ? KIND_DICE
           : slot->kind == SLOT_AMOUNT || slot->kind == SLOT_NEED ? KIND_NUMBER
                                                                  : -1;
}

/* A score to reach, without what says which way it is to be passed. */
static const char *bare_need(Arena *arena, const char *text, bool *low)
{
    size_t length = strlen(text), ending = strlen(OR_LESS);
    const char *last = text + (length > ending ? length - ending : length);
    *low = name_matches(last, "or less");
    length -= *low || name_matches(last, "or more") ? ending : length > 0 && text[length - 1] == '+';
    return arena_copy(arena, text, length);
}

/* Splitting one at its joins */

typedef struct {
    const BoxPick *join; /* before it */
    const char *text;
    Meaning meaning;
} Portion;

typedef VECTOR(Portion) Portions;

static const BoxPick *join_at(const char *at, const BoxPick *joins)
{
    while (joins->value && strncmp(at, joins->value, strlen(joins->value)) != 0)
        joins++;
    return joins->value ? joins : NULL;
}

/* What cannot be read alone, as the last word of "is foot or horse", stays with what comes before it. A "where" takes
 * in what follows it, so it is put in brackets. */
static Portions portions_of(Walk *walk, const char *text, Kind kind)
{
    Arena *arena = walk->arena;
    Portions portions = {0};
    const BoxPick *join = NULL;
    const char *start = text;
    bool counts = false;
    for (int depth = 0; *start; text++) {
        depth += (*text == '(') - (*text == ')');
        counts |= depth == 0 && strncmp(text, " where ", strlen(" where ")) == 0;
        const BoxPick *next =
            depth || counts ? NULL : join_at(text, kind == KIND_FLAG ? condition_joins : amount_joins);
        if (*text && !next)
            continue;
        Portion portion = {join, arena_format(arena, counts ? "(%.*s)" : "%.*s", (int)(text - start), start)};
        if (join && !meaning_of(walk, portion.text, (int)kind).english) {
            Portion before = portions.at[--portions.count];
            portion = (Portion){before.join, arena_format(arena, "%s%s%s", before.text, join->value, portion.text)};
        }
        portion.meaning = meaning_of(walk, portion.text, (int)kind);
        vector_add(arena, &portions, portion);
        join = next;
        start = next ? text + strlen(next->value) : text;
        text = start - 1;
    }
    return portions;
}

/* English */

/* Conditions with one kind of join between them are each given their own words. */
static const char *condition_in_english(Walk *walk, const char *text, Meaning whole)
{
    Portions portions = portions_of(walk, text, KIND_FLAG);
    Text english = text_new(walk->arena);
    EACH (const Portion, portion, portions) {
        if (portions.count == 1 || !portion->meaning.english || *portion->text == '(' ||
            strstr(portion->text, "not (") || (portion->join && portion->join != portions.at[1].join))
            return whole.english;
        text_format(&english, "%s%s", portion->join ? portion->join->value : "", portion->meaning.english);
    }
    return english.data;
}

const char *phrases_in_english(Walk *walk, const Slot *slot, const char *text)
{
    bool low = false;
    const char *bare = slot->kind == SLOT_NEED ? bare_need(walk->arena, text, &low) : text;
    Meaning meaning = meaning_of(walk, bare, kind_wanted(slot));
    if (!meaning.english)
        return text;
    if (slot->kind == SLOT_CONDITION && meaning.fixed)
        return strcmp(meaning.english, "yes") == 0 ? "always" : "never";
    if (meaning.kind == KIND_FLAG)
        return condition_in_english(walk, text, meaning);
    bool rises = slot->kind == SLOT_NEED && meaning.fixed;
    return arena_format(walk->arena, "%s%s", meaning.english, low ? OR_LESS : rises ? " or more" : "");
}

static const char *blank_in_english(Walk *walk, const char *blank)
{
    const BoxPick *plain = PICKS({"unit", "the unit"}, {"s", "s"}, {"side", "the side"}, {"enemy", "the enemy"},
                                 {"winner", "the winner"}, {"loser", "the loser"}, {"prizes", "the objectives"});
    for (const BoxPick *pick = plain; pick->value; pick++)
        if (name_matches(pick->value, blank))
            return pick->words;
    const char *english = meaning_of(walk, blank, -1).english;
    return english ? english : blank;
}

const char *phrases_in_wording(Walk *walk, const char *text)
{
    Text english = text_new(walk->arena);
    for (const char *open, *close; (open = strchr(text, '<')) && (close = strchr(open, '>')); text = close + 1) {
        const char *blank = fold(walk->arena, arena_copy(walk->arena, open + 1, (size_t)(close - open - 1)));
        const char *words = blank_in_english(walk, blank);
        words += strncmp(words, "the ", strlen("the ")) == 0 ? strlen("the ") : 0;
        text_format(&english, "%.*s‹%s›", (int)(open - text), text, words);
    }
    text_add(&english, text);
    return english.data;
}

json_t *phrases_blanks(Walk *walk)
{
    json_t *blanks = json_array();
    const char *const *usual = NAMES("unit", "target", "type", "unit.place", "side", "turn");
    for (const char *const *blank = walk->of->grammar->blanks ? walk->of->grammar->blanks : usual; *blank; blank++)
        if (strcmp(*blank, "side") == 0 || meaning_of(walk, *blank, -1).english)
            json_array_append_new(
                blanks, json_pack("{s:s++, s:s}", "text", "<", *blank, ">", "words", blank_in_english(walk, *blank)));
    return blanks;
}

/* What fits here */

static void try_phrase(Walk *walk, Fittings *fittings, const char *text, const char *group)
{
    Fitting fitting = {text, group, meaning_of(walk, text, -1)};
    EACH (const Fitting, known, *fittings)
        if (fitting.meaning.english && strcmp(known->meaning.english, fitting.meaning.english) == 0)
            return;
    if (fitting.meaning.english)
        vector_add(walk->arena, fittings, fitting);
}

static Fittings fittings_here(Walk *walk)
{
    Fittings fittings = {0};
    for (const ReadyPhrase *const *list = walk->of->grammar->phrases; *list; list++) {
        for (const ReadyPhrase *ready = *list; ready->text; ready++) {
            BoxPicks names = names_listed(walk, ready->names);
            EACH (const BoxPick, name, names)
                try_phrase(walk, &fittings, prose_filled(walk->arena, ready->text, '$', name->value), ready->group);
            if (!ready->names)
                try_phrase(walk, &fittings, ready->text, ready->group);
        }
    }
    return fittings;
}

const char *phrases_some_condition(Walk *walk)
{
    Fittings fittings = fittings_here(walk);
    EACH (const Fitting, fitting, fittings)
        if (fitting->meaning.kind == KIND_FLAG)
            return fitting->text;
    return "yes";
}

static json_t *piece_json(const Walk *walk, const char *text, const char *words)
{
    return json_pack("{s:s, s:s}", "text", text, "words", prose_for(walk, words));
}

static json_t *picks_json(const Walk *walk, const BoxPick *picks)
{
    json_t *list = json_array();
    for (; picks->value; picks++)
        json_array_append_new(list, piece_json(walk, picks->value, picks->words));
    return list;
}

static json_t *ready_json(Walk *walk, Fittings fittings, Kind kind)
{
    json_t *list = json_array();
    EACH (const Fitting, fitting, fittings) {
        Kind own = fitting->meaning.kind;
        if (own != kind && !(own == KIND_DICE && kind == KIND_NUMBER && walk->situation.throws))
            continue;
        json_t *json = piece_json(walk, fitting->text, fitting->meaning.english);
        const char *denial = denial_of(walk->arena, fitting->text);
        const char *denied = kind == KIND_FLAG ? meaning_of(walk, denial, KIND_FLAG).english : NULL;
        json_object_update_new(json, json_pack("{s:s, s:o*}", "group", fitting->group, "opposite",
                                               denied ? piece_json(walk, denial, denied) : NULL));
        json_array_append_new(list, json);
    }
    return list;
}

/* One with no `values` is compared with a number, or with another like itself. */
static json_t *subjects_json(Walk *walk, Fittings fittings)
{
    json_t *list = json_array();
    EACH (const Fitting, fitting, fittings) {
        const Meaning *meaning = &fitting->meaning;
        if ((meaning->kind != KIND_NUMBER && meaning->kind != KIND_CHOICE) || meaning->fixed)
            continue;
        json_t *json = piece_json(walk, fitting->text, meaning->english),
               *values = meaning->choices ? json_array() : NULL;
        for (const char *const *name = meaning->choices; name && *name; name++)
            json_array_append_new(values, piece_json(walk, *name, text_spaced(walk->arena, *name)));
        json_object_update_new(json, json_pack("{s:s, s:o, s:o*}", "group", fitting->group, "signs",
                                               picks_json(walk, values ? name_signs : number_signs), "values", values));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *portions_json(Walk *walk, const char *text, Kind kind)
{
    json_t *list = json_array();
    Portions portions = portions_of(walk, text, kind);
    EACH (const Portion, portion, portions) {
        json_t *json =
            piece_json(walk, portion->text, portion->meaning.english ? portion->meaning.english : portion->text);
        json_object_set_new(json, "join", json_string(portion->join ? portion->join->value : ""));
        json_array_append_new(list, json);
    }
    return list;
}

void phrases_add_chooser(Walk *walk, const Slot *slot, const TreeSpot *spot)
{
    Arena *arena = walk->arena;
    bool low = false, need = slot->kind == SLOT_NEED;
    const char *text = text_on_one_line(arena, spot->node ? spot->node->text : "");
    text = need ? bare_need(arena, text, &low) : text;
    Meaning meaning = meaning_of(walk, text, kind_wanted(slot));
    Kind kind = kind_wanted(slot) >= 0 ? (Kind)kind_wanted(slot) : meaning.english ? meaning.kind : KIND_NUMBER;
    kind = kind == KIND_FLAG || kind == KIND_DICE ? kind : KIND_NUMBER;
    Fittings fittings = fittings_here(walk);
    bool has_portions = meaning.english && kind != KIND_DICE && !(kind == KIND_FLAG && meaning.fixed);
    json_object_set_new(walk->chooser, "phrase",
                        json_pack("{s:o, s:o, s:o, s:o*, s:b, s:s}", "portions",
                                  has_portions ? portions_json(walk, text, kind) : json_array(), "joins",
                                  picks_json(walk, kind == KIND_FLAG ? condition_joins : amount_joins), "ready",
                                  ready_json(walk, fittings, kind), "subjects",
                                  kind == KIND_FLAG ? subjects_json(walk, fittings) : NULL, "numeric",
                                  kind == KIND_NUMBER, "ending", low ? OR_LESS : ""));
    if (!need || !meaning.english)
        return;
    const char *turned = arena_format(arena, "%s%s", text, !low ? OR_LESS : meaning.fixed ? "+" : "");
    menu_offer(walk, low ? "Make it this or more" : "Make it this or less", "Or",
               json_pack("[o]", edit_set(spot->trail, json_string(turned))), (Trail){0});
}
