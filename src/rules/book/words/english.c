/* Phrases as a rulebook would put them. The unit is "it", and whatever the settings alone decide is given as its value.
 */
#include "rules/book/words/words.h"

#define words(...) arena_format(author->sheet->arena, __VA_ARGS__)

void book_author(Author *author, const Settings *rules, Sheet *sheet)
{
    context_begin(&author->context, rules, NULL, 0);
    author->sheet = sheet;
    author->voice = NULL;
    author->of_side = author->brief = false;
}

Author *book_author_new(const Rulebook *book, const Voice *voice, Sheet *sheet)
{
    Settings *bare = book_unsettled(sheet->arena, book);
    Author *author = arena_alloc(sheet->arena, sizeof *author);
    bare->phrases = book->phrases.at;
    book_author(author, bare, sheet);
    author->voice = voice;
    return author;
}

static const Rulebook *book_in(const Author *author)
{
    return author->context.rules->book;
}

static const Phrase *written(const Author *author, PhraseId id)
{
    return &book_in(author)->phrases.at[id];
}

static bool is_fact(const Phrase *phrase, Fact fact)
{
    return phrase->op == OP_FACT && phrase->fact == fact;
}

bool book_is_fixed(const Author *author, PhraseId id)
{
    return author->context.rules->phrases[id].op == OP_NUMBER;
}

static int fixed_value(const Author *author, PhraseId id)
{
    return author->context.rules->phrases[id].number;
}

bool book_is_nil(const Author *author, PhraseId id)
{
    return book_is_fixed(author, id) && fixed_value(author, id) == 0;
}

/* Verbs */

static bool begins(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && (text[length] == ' ' || !text[length]);
}

static bool ends(const char *text, int length, const char *ending)
{
    int size = (int)strlen(ending);
    return length >= size && strncmp(text + length - size, ending, (size_t)size) == 0;
}

static bool hisses(const char *verb, int length)
{
    return ends(verb, length, "sh") || ends(verb, length, "ch") || ends(verb, length, "ss") ||
           ends(verb, length, "x") || ends(verb, length, "o");
}

const char *book_third_person(Arena *arena, const char *words)
{
    int length = (int)strcspn(words, " ");
    bool dries = ends(words, length, "y") && length > 1 && !strchr("aeiou", words[length - 2]);
    return arena_format(arena, "%.*s%s%s", length - dries, words,
                        dries                   ? "ies"
                        : hisses(words, length) ? "es"
                                                : "s",
                        words + length);
}

const char *book_is(const char *noun)
{
    const char *of = strstr(noun, " of ");
    int length = (int)(of ? (size_t)(of - noun) : strlen(noun));
    return ends(noun, length, "s") && !ends(noun, length, "ss") && !ends(noun, length, "us") ? "are" : "is";
}

const char *book_says(Arena *arena, const char *says, bool denied)
{
    int length = (int)strcspn(says, " ");
    const char *rest = says + length;
    bool perfect = begins(says, "has") && (ends(rest, (int)strlen(rest), "ed") || begins(rest, " been"));
    if (!denied)
        return says;
    if (begins(says, "is") || begins(says, "may") || begins(says, "must") || perfect)
        return arena_format(arena, "%.*s not%s", length, says, rest);
    if (begins(says, "can"))
        return arena_format(arena, "cannot%s", rest);
    if (begins(rest, " no"))
        return arena_format(arena, "%.*s%s", length, says, rest + strlen(" no"));
    if (begins(says, "has"))
        return arena_format(arena, "does not have%s", rest);
    if (ends(says, length, "ies"))
        return arena_format(arena, "does not %.*sy%s", length - 3, says, rest);
    int ending = ends(says, length, "es") && hisses(says, length - 2) ? 2 : ends(says, length, "s");
    return arena_format(arena, "does not %.*s%s", length - ending, says, rest);
}

const char *book_trait_label(Arena *arena, const Trait *trait)
{
    return trait->field.label ? trait->field.label : text_spaced(arena, trait->field.name);
}

/* Who is spoken of */

static const char *subject_of(const Author *author, const Phrase *phrase)
{
    static const char *const roles[] = {[ROLE_UNIT] = "it", [ROLE_TARGET] = "the target", [ROLE_OTHER] = "that unit"};
    if (phrase->fact < FACT_COUNT && author->voice && phrase->role != ROLE_UNIT)
        return phrase->role == ROLE_TARGET && phrase->who == THE_TARGET ? author->voice->target
                                                                        : words("that %s", author->voice->unit);
    if (phrase->fact < FACT_COUNT)
        return roles[phrase->role];
    return phrase->of_enemy              ? "the enemy"
           : phrase->role == ROLE_TARGET ? "the target's side"
           : phrase->who == NOBODY       ? author->of_side ? "it" : "the side"
                                         : "its side";
}

static const char *owned(Author *author, const char *owner, const char *thing)
{
    return strcmp(owner, "it") == 0 ? words("its %s", thing) : words("%s's %s", owner, thing);
}

static const char *place_of(Author *author, const Phrase *phrase)
{
    return phrase->parts[0] ? book_noun(author, phrase->parts[0]) : subject_of(author, phrase);
}

static const char *ground_of(Author *author, const Phrase *phrase)
{
    return phrase->parts[0] ? words("the ground at %s", place_of(author, phrase))
                            : owned(author, subject_of(author, phrase), "ground");
}

static const Trait *trait_in(const Author *author, const Phrase *phrase)
{
    const Rulebook *book = book_in(author);
    const Traits *traits = phrase->op != OP_FACT            ? NULL
                           : phrase->fact == FACT_OF_TYPE   ? &book->type_traits
                           : phrase->fact == FACT_KEPT      ? &book->unit_traits
                           : phrase->fact == FACT_OF_GROUND ? &book->ground_traits
                           : phrase->fact == FACT_SIDE_KEPT ? &book->side_traits
                                                            : NULL;
    return traits ? &traits->at[phrase->number] : NULL;
}

static const char *owner_of(Author *author, const Phrase *phrase)
{
    return is_fact(phrase, FACT_OF_GROUND) ? ground_of(author, phrase) : subject_of(author, phrase);
}

/* "enemies within 2 of it, counting each if that unit is pinned". */
static const char *those_counted(Author *author, const Phrase *count, bool several)
{
    const char *kind = count->of_enemy ? several ? "enemies" : "enemy" : several ? "friends" : "friend";
    bool next_to = book_is_fixed(author, count->parts[1]) && fixed_value(author, count->parts[1]) == 1;
    const char *near = next_to ? "beside" : words("within %s of", book_noun(author, count->parts[1]));
    const char *where = !count->parts[0] ? "on the table"
                        : written(author, count->parts[0])->role == ROLE_TARGET
                            ? words("of the target %s it", near)
                            : words("%s %s", near, place_of(author, count));
    const char *which = book_proviso(author, "", count->parts[2]);
    if (begins(which, "that unit") && !strstr(which + 1, "that unit") && !several)
        return words("%s %s that%s", kind, where, which + strlen("that unit"));
    return words(*which ? "%s %s (counting one only if %s)" : "%s %s%s", kind, where, which);
}

/* Nouns */

static const char *fact_noun(Author *author, const Phrase *phrase)
{
    static const char *const things[FACT_BY_GROUND + 1] = {
        [FACT_TYPE] = "type",
        [FACT_FORMATION] = "formation",
        [FACT_FACING] = "facing",
        [FACT_FULL_STRENGTH] = "full strength",
        [FACT_SECTION] = "section",
        [FACT_DEPTH] = "distance from its own edge",
        [FACT_UNITS_LOST] = "units lost",
        [FACT_UNITS_LEFT] = "units left",
        [FACT_PERCENT_LOST] = "percentage of units lost",
        [FACT_SIDE_STRENGTH] = "total strength",
        [FACT_STRENGTH_LOST] = "strength lost",
        [FACT_PERCENT_STRENGTH_LOST] = "percentage of strength lost",
        [FACT_OBJECTIVES] = "objectives",
        [FACT_POINTS] = "points",
    };
    const Trait *trait = trait_in(author, phrase);
    const Phrase *full = written(author, book_in(author)->full_strength);
    bool is_full = trait && trait == trait_in(author, full) && !book_in(author)->counts_up;
    if (trait)
        return owned(author, owner_of(author, phrase),
                     words("%s%s", is_full ? "starting " : "", book_trait_label(author->sheet->arena, trait)));
    switch (phrase->fact) {
    case FACT_SETTING:
        return words("the %s", book_trait_label(author->sheet->arena, &book_in(author)->settings.at[phrase->number]));
    case FACT_TURN:
        return "the turn";
    case FACT_TALLY:
        return words("the %s so far", text_spaced(author->sheet->arena, phrase->name));
    case FACT_UNIT:
        return phrase->kind == KIND_PLACE ? owned(author, subject_of(author, phrase), "place")
                                          : subject_of(author, phrase);
    case FACT_SIDE:
        return subject_of(author, phrase);
    case FACT_STRENGTH:
        return owned(author, subject_of(author, phrase),
                     book_in(author)->counts_up ? "strength left" : book_in(author)->harm);
    case FACT_GROUND:
        return ground_of(author, phrase);
    case FACT_GAP:
        return words("the distance from %s to the nearest enemy", place_of(author, phrase));
    case FACT_DISTANCE:
        if (written(author, phrase->parts[0])->op == OP_VALUE &&
            written(author, phrase->parts[0])->number == VALUE_START &&
            strcmp(book_noun(author, phrase->parts[1]), "it") == 0)
            return "the distance that it has come";
        return phrase->name
                   ? "the distance to the target"
                   : words("the distance from %s to %s", place_of(author, phrase), book_noun(author, phrase->parts[1]));
    case FACT_COUNT:
        return words("the number of %s", those_counted(author, phrase, true));
    default:
        return owned(author, subject_of(author, phrase), things[phrase->fact]);
    }
}

static const char *operand(Author *author, PhraseId id, Op within, bool second)
{
    Op op = written(author, id)->op;
    bool sum = op == OP_PLUS || op == OP_MINUS, product = op == OP_TIMES || op == OP_DIVIDE;
    bool loose = op == OP_IF || (sum && (within >= OP_TIMES || (second && within == OP_MINUS))) ||
                 (product && second && within >= OP_TIMES);
    return loose && !book_is_fixed(author, id) ? words("(%s)", book_noun(author, id)) : book_noun(author, id);
}

static const char *sum_noun(Author *author, const Phrase *phrase)
{
    const char *left = operand(author, phrase->parts[0], phrase->op, false);
    const char *right = operand(author, phrase->parts[1], phrase->op, true);
    switch (phrase->op) {
    case OP_PLUS:
        return words("%s plus %s", left, right);
    case OP_MINUS:
        return phrase->parts[0] ? words("%s less %s", left, right) : words("minus %s", right);
    case OP_TIMES:
        if (strcmp(left, "1") == 0 || strcmp(right, "1") == 0)
            return strcmp(left, "1") == 0 ? right : left;
        return strcmp(left, "2") == 0 ? words("twice %s", right) : words("%s times %s", left, right);
    case OP_DIVIDE:
        return strcmp(right, "2") == 0 ? words("half %s (rounded down)", left)
                                       : words("%s divided by %s (rounded down)", left, right);
    default:
        if (book_is_fixed(author, phrase->parts[0]) || book_is_fixed(author, phrase->parts[1]))
            return words("%s (but %s %s)", book_is_fixed(author, phrase->parts[0]) ? right : left,
                         phrase->op == OP_LEAST ? "at most" : "at least",
                         book_is_fixed(author, phrase->parts[0]) ? left : right);
        return words("the %s of %s and %s", phrase->op == OP_LEAST ? "lesser" : "greater", left, right);
    }
}

static const char *cases_noun(Author *author, const Phrase *phrase)
{
    if (book_is_fixed(author, phrase->parts[0]))
        return book_noun(author, phrase->parts[fixed_value(author, phrase->parts[0]) ? 1 : 2]);
    return words("%s if %s; %s%s", book_noun(author, phrase->parts[1]), book_clause(author, phrase->parts[0]),
                 written(author, phrase->parts[2])->op == OP_IF ? "" : "otherwise ",
                 book_noun(author, phrase->parts[2]));
}

const char *book_noun(Author *author, PhraseId id)
{
    const Phrase *phrase = written(author, id);
    Arena *arena = author->sheet->arena;
    if (book_is_fixed(author, id) && phrase->kind == KIND_DICE)
        return throw_in_prose(arena, throw_text(arena, book_dice(author->context.rules, fixed_value(author, id))));
    if (book_is_fixed(author, id) && phrase->kind == KIND_CHOICE)
        return phrase->choices[fixed_value(author, id)];
    if (phrase->kind == KIND_FLAG)
        return book_is_fixed(author, id) ? fixed_value(author, id) ? "yes" : "no"
                                         : words("whether %s", book_clause(author, id));
    if (book_is_fixed(author, id))
        return words("%d", fixed_value(author, id));
    switch (phrase->op) {
    case OP_VALUE:
        return phrase->number == VALUE_START ? "where it started"
               : phrase->label               ? phrase->label
                                             : words("the %s", text_spaced(arena, phrase->name));
    case OP_FACT:
        return fact_noun(author, phrase);
    case OP_TERM:
        return owned(author, subject_of(author, phrase), text_spaced(arena, phrase->name));
    case OP_IF:
        return cases_noun(author, phrase);
    default:
        return sum_noun(author, phrase);
    }
}

/* Clauses */

static const char *clause(Author *author, PhraseId id, bool denied);

static const char *said(Author *author, const char *subject, const char *says, bool denied)
{
    return words("%s %s", subject, book_says(author->sheet->arena, says, denied));
}

static const char *fact_clause(Author *author, const Phrase *phrase, bool denied)
{
    static const char *const says[FACT_BY_GROUND + 1] = {
        [FACT_LOST] = "is lost",
        [FACT_ACTED] = "has acted",
        [FACT_OBJECTIVE] = "is on an objective",
        [FACT_EMPTY] = "is empty",
        [FACT_BESIDE] = "is beside",
        [FACT_IN_FRONT] = "is in front of",
        [FACT_AHEAD] = "is straight ahead of",
        [FACT_BEHIND] = "is behind",
        [FACT_SEES] = "can see",
        [FACT_ENTERS] = "may enter the ground of",
        [FACT_ATTACKING] = "is the attacker",
    };
    const Trait *trait = trait_in(author, phrase);
    if (trait && trait->says)
        return said(author, owner_of(author, phrase), trait->says, denied);
    if (phrase->fact == FACT_SETTING)
        return words("%s rule is %sin use", fact_noun(author, phrase), denied ? "not " : "");
    if (phrase->fact == FACT_DEFENDED)
        return said(author, place_of(author, phrase), words("is in %s", work_names[book_in(author)->work]), denied);
    const char *start =
        said(author, place_of(author, phrase), says[phrase->fact] ? says[phrase->fact] : "is so", denied);
    return phrase->parts[1] ? words("%s %s", start, book_noun(author, phrase->parts[1])) : start;
}

static bool is_face(const Phrase *phrase)
{
    return phrase->op == OP_VALUE && phrase->kind == KIND_CHOICE && phrase->number != VALUE_ORDER;
}

/* `choices` is "foot or horse". */
static const char *choice_clause(Author *author, PhraseId subject, const char *choices, bool denied)
{
    const Phrase *phrase = written(author, subject);
    const Trait *trait = trait_in(author, phrase);
    if (trait && trait->says)
        return words("%s %s", said(author, owner_of(author, phrase), trait->says, denied), choices);
    if (is_fact(phrase, FACT_TYPE) || is_fact(phrase, FACT_FORMATION) || is_fact(phrase, FACT_SECTION))
        return words("%s is %s%s%s", subject_of(author, phrase), denied ? "not " : "",
                     phrase->fact == FACT_TYPE        ? ""
                     : phrase->fact == FACT_FORMATION ? "in "
                     : begins(choices, "centre")      ? "in the "
                                                      : "on the ",
                     choices);
    if (is_face(phrase))
        return words("it %s %s", denied ? "does not show" : "shows", choices);
    return words("%s is %s%s%s", book_noun(author, subject), denied ? "not " : "",
                 phrase->op == OP_VALUE && phrase->number == VALUE_ORDER ? "to " : "", choices);
}

/* For "is foot or horse": the names, or null if it is anything else. */
static const char *choices_in(Author *author, PhraseId id, PhraseId *subject)
{
    const Phrase *phrase = written(author, id);
    if (phrase->op == OP_OR) {
        const char *left = choices_in(author, phrase->parts[0], subject);
        const char *right = left ? choices_in(author, phrase->parts[1], subject) : NULL;
        return right ? words("%s or %s", left, right) : NULL;
    }
    if (phrase->op != OP_EQUAL || written(author, phrase->parts[1])->kind != KIND_CHOICE ||
        !book_is_fixed(author, phrase->parts[1]) || (*subject && *subject != phrase->parts[0]))
        return NULL;
    *subject = phrase->parts[0];
    return book_noun(author, phrase->parts[1]);
}

static const char *const comparing[] = {
    [OP_EQUAL] = "",           [OP_UNEQUAL] = "not ",    [OP_BELOW] = "less than ", [OP_AT_LEAST] = "at least ",
    [OP_ABOVE] = "more than ", [OP_AT_MOST] = "at most "};

/* What it is a number of, if it counts things that somebody has; or null. */
static const char *things_counted(Author *author, const Phrase *phrase)
{
    bool counts = is_fact(phrase, FACT_OBJECTIVES) || is_fact(phrase, FACT_UNITS_LEFT) ||
                  is_fact(phrase, FACT_POINTS) || is_fact(phrase, FACT_UNITS_LOST) ||
                  (phrase->op == OP_TERM && strcmp(book_is(phrase->name), "are") == 0);
    return counts ? text_spaced(author->sheet->arena, phrase->name) : NULL;
}

/* "it has more points than the enemy", "it has lost at least 40% of its units"; or null. */
static const char *comparison_of_having(Author *author, const Phrase *phrase, Op op)
{
    const Phrase *left = written(author, phrase->parts[0]), *right = written(author, phrase->parts[1]);
    const char *owner = subject_of(author, left), *things = things_counted(author, left);
    bool rivals = left->op == right->op && left->fact == right->fact && left->number == right->number &&
                  (op == OP_ABOVE || op == OP_BELOW);
    bool fixed = book_is_fixed(author, phrase->parts[1]);
    if (is_fact(left, FACT_PERCENT_LOST) || is_fact(left, FACT_PERCENT_STRENGTH_LOST)) {
        things = left->fact == FACT_PERCENT_LOST ? "units" : "strength";
        if (rivals)
            return words("%s has lost a %s share of its %s than %s", owner, op == OP_ABOVE ? "larger" : "smaller",
                         things, subject_of(author, right));
        return fixed ? words("%s has lost %s%d%% of its %s", owner, comparing[op],
                             fixed_value(author, phrase->parts[1]), things)
                     : NULL;
    }
    const char *has = is_fact(left, FACT_UNITS_LOST) ? "has lost" : "has";
    things = is_fact(left, FACT_UNITS_LOST) ? "units" : things;
    if (things && rivals)
        return words("%s %s %s %s than %s", owner, has, op == OP_ABOVE ? "more" : "fewer", things,
                     subject_of(author, right));
    return things && fixed
               ? words("%s %s %s%d %s", owner, has, comparing[op], fixed_value(author, phrase->parts[1]), things)
               : NULL;
}

/* "unit.strength <= unit.full_strength / 2" and its like: how much of its strength it has lost; or null. */
static const char *share_lost(Author *author, const Phrase *phrase, Op op)
{
    const Phrase *left = written(author, phrase->parts[0]), *right = written(author, phrase->parts[1]);
    bool doubled = left->op == OP_TIMES && written(author, left->parts[0])->op == OP_NUMBER &&
                   written(author, left->parts[0])->number == 2;
    bool halved = !doubled && right->op == OP_DIVIDE && written(author, right->parts[1])->op == OP_NUMBER &&
                  written(author, right->parts[1])->number == 2;
    left = doubled ? written(author, left->parts[1]) : left;
    const Phrase *full = halved ? written(author, right->parts[0]) : right;
    if (!is_fact(left, FACT_STRENGTH) || !is_fact(full, FACT_FULL_STRENGTH) || left->who != full->who)
        return NULL;
    const char *says = halved || doubled                     ? op == OP_AT_MOST ? "has lost half its strength"
                                                               : op == OP_ABOVE ? "has more than half its strength"
                                                                                : NULL
                       : op == OP_BELOW                      ? "is below full strength"
                       : op == OP_EQUAL || op == OP_AT_LEAST ? "is at full strength"
                                                             : NULL;
    return says ? said(author, subject_of(author, left), says, false) : NULL;
}

static const char *comparison(Author *author, const Phrase *phrase, bool denied)
{
    _Static_assert(OP_EQUAL % 2 == 0, "Each comparison is next to its opposite.");
    Op op = phrase->op ^ denied;
    const Phrase *left = written(author, phrase->parts[0]);
    const char *first = book_noun(author, phrase->parts[0]), *second = book_noun(author, phrase->parts[1]);
    bool nought = strcmp(second, "0") == 0, none = nought && (op == OP_EQUAL || op == OP_AT_MOST);
    bool any = (op == OP_AT_LEAST && strcmp(second, "1") == 0) || ((op == OP_ABOVE || op == OP_UNEQUAL) && nought);
    if (is_face(left))
        return choice_clause(author, phrase->parts[0], second, op == OP_UNEQUAL);
    if (is_fact(left, FACT_COUNT) && (any || none))
        return words("there is %s %s", none ? "no" : left->of_enemy ? "an" : "a", those_counted(author, left, false));
    bool several = left->op == OP_VALUE && !left->label && strcmp(book_is(first), "are") == 0;
    if (several && book_is_fixed(author, phrase->parts[1]))
        return words("there are %s%s %s",
                     any    ? "any"
                     : none ? "no"
                            : comparing[op],
                     any || none ? "" : second, first + strlen("the "));
    const char *having = share_lost(author, phrase, op);
    having = having ? having : comparison_of_having(author, phrase, op);
    return having
               ? having
               : words("%s %s %s%s", first, left->op <= OP_TERM && !is_fact(left, FACT_COUNT) ? book_is(first) : "is",
                       comparing[op], second);
}

/* Whether it reads as conditions joined by "and" (1), by "or" (-1), or neither. */
static int joining_of(Author *author, PhraseId id, bool denied)
{
    const Phrase *phrase = written(author, id);
    if (phrase->op == OP_NOT)
        return joining_of(author, phrase->parts[0], !denied);
    if ((phrase->op != OP_AND && phrase->op != OP_OR) || choices_in(author, id, &(PhraseId){0}))
        return 0;
    return (phrase->op == OP_AND) != denied ? 1 : -1;
}

static const char *joined(Author *author, PhraseId id, bool denied)
{
    const PhraseId *parts = written(author, id)->parts;
    int joining = joining_of(author, id, denied);
    const char *texts[2];
    for (int i = 0; i < 2; i++)
        if (book_is_fixed(author, parts[i]))
            return ((fixed_value(author, parts[i]) != 0) != denied) == (joining > 0) ? clause(author, parts[!i], denied)
                                                                                     : clause(author, parts[i], denied);
    for (int i = 0; i < 2; i++) {
        texts[i] = clause(author, parts[i], denied);
        if (joining > 0 && joining_of(author, parts[i], denied) < 0)
            texts[i] = words("either %s", texts[i]);
    }
    bool mixed = joining_of(author, parts[0], denied) == -joining || joining_of(author, parts[1], denied) == -joining;
    return words("%s%s %s %s", texts[0], mixed ? "," : "", joining > 0 ? "and" : mixed ? "or if" : "or", texts[1]);
}

static const char *clause(Author *author, PhraseId id, bool denied)
{
    const Phrase *phrase = written(author, id);
    PhraseId subject = NO_PHRASE;
    if (book_is_fixed(author, id))
        return (fixed_value(author, id) != 0) != denied ? "anything at all is so" : "these rules are changed";
    const char *choices = choices_in(author, id, &subject);
    if (choices)
        return choice_clause(author, subject, choices, denied);
    switch (phrase->op) {
    case OP_NOT:
        return clause(author, phrase->parts[0], !denied);
    case OP_AND:
    case OP_OR:
        return joined(author, id, denied);
    case OP_FACT:
        return fact_clause(author, phrase, denied);
    case OP_TERM:
        return said(author, subject_of(author, phrase), book_in(author)->terms.at[phrase->number].says, denied);
    case OP_VALUE:
        return phrase->label
                   ? words("the throw for %s %s", phrase->label, denied ? "failed" : "succeeded")
                   : said(author, "it", words("is %s", text_spaced(author->sheet->arena, phrase->name)), denied);
    case OP_IF:
        return words("where %s, %s; and elsewhere %s", clause(author, phrase->parts[0], false),
                     clause(author, phrase->parts[1], denied), clause(author, phrase->parts[2], denied));
    default:
        return comparison(author, phrase, denied);
    }
}

const char *book_clause(Author *author, PhraseId id)
{
    return clause(author, id, false);
}

const char *book_proviso(Author *author, const char *lead, PhraseId id)
{
    bool always = !id || (book_is_fixed(author, id) && fixed_value(author, id));
    return always ? "" : words("%s%s", lead, book_clause(author, id));
}

const char *book_wording_in_general(Author *author, Wording wording)
{
    Text text = text_new(author->sheet->arena);
    const char *last = "";
    EACH (const WordingPart, part, wording) {
        text_add(&text, part->text);
        if (part->blank)
            text_add(&text, last = book_noun(author, part->blank));
        text_add(&text, part->plural && strcmp(last, "1") != 0 ? "s" : "");
    }
    return text.data;
}

Settings *book_unsettled(Arena *arena, const Rulebook *book)
{
    Settings *rules = arena_alloc(arena, sizeof *rules);
    rules->book = book;
    return rules;
}

const char *book_in_english(Arena *arena, Settings *unsettled, PhraseId id, bool of_side)
{
    Author author;
    Sheet sheet = {arena};
    unsettled->phrases = unsettled->book->phrases.at;
    book_author(&author, unsettled, &sheet);
    author.of_side = of_side;
    bool is_clause = written(&author, id)->kind == KIND_FLAG && !book_is_fixed(&author, id);
    return is_clause ? book_clause(&author, id) : book_noun(&author, id);
}
