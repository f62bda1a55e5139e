/* Steps as a rulebook would put them. */
#include "rules/book/words/words.h"

#define words(...) arena_format(author->sheet->arena, __VA_ARGS__)

/* More modifiers than this go in a table, unless their throw is in the middle of a sentence. */
enum { FEW_MODIFIERS = 2 };

/* `last` says that nothing will follow them in their sentence. */
static const char *steps_words(Author *author, const Step *first, bool last);

static const Rulebook *book_in(const Author *author)
{
    return author->context.rules->book;
}

void book_flush(Author *author, Text *text)
{
    if (text->length > 0)
        sheet_paragraph(author->sheet, "%s", text->data + (text->data[0] == ' '));
    text_cut(text, 0);
}

static const char *doer(Author *author, const Step *step)
{
    return step->piece ? book_noun(author, step->piece) : "the side";
}

/* Throws */

static const char *change_words(Author *author, const Throwing *throwing, const Adjustment *one)
{
    static const char *const parts[] = {
        [OF_NEED] = "the score needed", [OF_DICE] = "the dice", [OF_RESULT] = "the hits"};
    const char *amount = book_noun(author, one->amount);
    const char *part = one->part != OF_SCORE ? parts[one->part] : throwing->kind == THROW_HITS ? "each die" : NULL;
    bool negative = book_is_fixed(author, one->amount) && amount[0] == '-', adds = (one->how == ADJUST_ADD) != negative;
    switch (one->how) {
    case ADJUST_ADD:
    case ADJUST_SUBTRACT:
        if (one->part == OF_DICE && book_is_fixed(author, one->amount))
            return words("%s %s %s", amount + negative, strcmp(amount + negative, "1") ? "dice" : "die",
                         adds ? "more" : "fewer");
        return words("%s %s%s%s", adds ? "add" : "take", amount + negative,
                     !part  ? adds ? "" : " off"
                     : adds ? " to "
                            : " from ",
                     part ? part : "");
    case ADJUST_TIMES:
        return words("multiply %s%sby %s", part ? part : "", part ? " " : "", amount);
    case ADJUST_DIVIDE_UP:
    case ADJUST_DIVIDE_DOWN:
        return words("divide %s%sby %s, rounding %s", part ? part : "", part ? " " : "", amount,
                     one->how == ADJUST_DIVIDE_UP ? "up" : "down");
    default:
        return words("count %s as at %s %s", part ? part : "it", one->how == ADJUST_AT_LEAST ? "least" : "most",
                     amount);
    }
}

static bool has_effect(const Author *author, const Adjustment *one)
{
    return !(one->when && book_is_nil(author, one->when)) &&
           !(one->how <= ADJUST_SUBTRACT && book_is_nil(author, one->amount));
}

static const char *occasion(Author *author, const Adjustment *one)
{
    const char *when = book_proviso(author, "if ", one->when);
    return one->otherwise ? words("or else%s%s", *when ? ", " : "", when) : when;
}

static int count_modifiers(const Author *author, const Throwing *throwing)
{
    int count = 0;
    EACH (const Adjustment, one, throwing->modifiers)
        count += has_effect(author, one) && !throwing->alike;
    return count;
}

static void write_modifiers(Author *author, const Throwing *throwing)
{
    sheet_headings(author->sheet,
                   NAMES(words("%s %s, in order", throwing->in_procedure ? "To" : "For", throwing->label), "When"));
    for (int i = 0, count = throwing->modifiers.count; i < count; i++) {
        const Adjustment *one = &throwing->modifiers.at[i];
        if (!has_effect(author, one))
            continue;
        const char *change = change_words(author, throwing, one), *when = occasion(author, one);
        /* Those of a chain that do the same share a row. */
        while (*when && i + 1 < count && one[1].otherwise && one[1].when && has_effect(author, one + 1) &&
               strcmp(change_words(author, throwing, one + 1), change) == 0) {
            when = words("%s%s", when, book_proviso(author, ", or if ", (++one)->when));
            i++;
        }
        sheet_row(author->sheet, text_capitalised(author->sheet->arena, change));
        sheet_add_cell(author->sheet, *when ? when : "always");
    }
}

const char *book_modifiers_in_line(Author *author, const Throwing *throwing)
{
    Text text = text_new(author->sheet->arena);
    EACH (const Adjustment, one, throwing->modifiers)
        if (has_effect(author, one))
            text_format(&text, "%s%s%s%s", text.length ? "; " : " (", one->otherwise ? "or else " : "",
                        change_words(author, throwing, one), book_proviso(author, " if ", one->when));
    text_add(&text, text.length ? ")" : "");
    return text.data;
}

static const char *symbols_words(Author *author, const Throwing *throwing)
{
    Strings faces = {0};
    for (const Name *symbol = throwing->symbols; symbol->text; symbol++)
        vector_add(author->sheet->arena, &faces, symbol->text);
    return words(", each marked %s", text_listed(author->sheet->arena, faces, " and "));
}

static const char *dice_words(Author *author, const Throwing *throwing)
{
    const char *dice = throwing->symbols ? "dice" : book_noun(author, throwing->dice);
    if (!throwing->how_many)
        return dice;
    const char *count = book_noun(author, throwing->how_many);
    return throwing->saves                             ? words("a %s for each hit", dice)
           : book_is_fixed(author, throwing->how_many) ? words("%s %s", count, dice)
                                                       : words("as many %s as %s", dice, count);
}

static bool is_saved(const Step *step)
{
    return step->sibling && step->sibling->throwing && step->sibling->throwing->saves;
}

static const char *throw_words(Author *author, const Step *step, bool with_modifiers)
{
    const Throwing *throwing = step->throwing;
    Text text = text_new(author->sheet->arena);
    if (throwing->alike)
        return words("%s throws in just the same way, as if it were the attacker", doer(author, step));
    if (author->voice && !step->piece)
        text_format(&text, "throw %s", dice_words(author, throwing));
    else
        text_format(&text, "%s throws %s", doer(author, step), dice_words(author, throwing));
    if ((!author->voice || strcmp(throwing->label, CARD_THROW_LABEL) != 0) && !step->opens && !throwing->saves &&
        !throwing->in_procedure && (!throwing->how_many || book_is_fixed(author, throwing->how_many)))
        text_format(&text, " for %s", throwing->label);
    if (throwing->symbols)
        text_add(&text, symbols_words(author, throwing));
    if (with_modifiers)
        text_add(&text, book_modifiers_in_line(author, throwing));
    const char *need =
        !throwing->need ? "" : words("%s or %s", book_noun(author, throwing->need), throwing->low ? "less" : "more");
    if (throwing->kind == THROW_REACH)
        text_format(&text, ", and needs %s", need);
    else if (throwing->kind == THROW_HITS)
        text_format(&text, ", and each that scores %s %s", need,
                    throwing->saves                                      ? "cancels a hit"
                    : name_matches(step->name, "hits") || is_saved(step) ? "is a hit"
                                                                         : words("counts towards the %s", step->name));
    else if (throwing->kind == THROW_HIGHEST)
        text_add(&text, ", and scores the highest");
    if (throwing->saves && !name_matches(step->name, "hits"))
        text_format(&text, "; those that are left are the %s", step->name);
    EACH (const SymbolCount, count, throwing->counts)
        text_format(&text, ". A die counts among the %s%s", count->name, book_proviso(author, " if ", count->when));
    bool plain_table = author->voice && step->branches.count > 0 && name_matches(step->name, "the score");
    if (throwing->kind == THROW_TOTAL && !step->harmed && step->name && !plain_table)
        text_format(&text, ", which gives %s", step->name);
    return text.data;
}

static const char *harm_words(Author *author, const Step *step)
{
    const Rulebook *book = book_in(author);
    const char *victim = book_noun(author, step->harmed), *suffers = book->counts_up ? "takes" : "loses";
    const char *one = guide_harm_text(author->sheet->arena, book->rules.guide, 1);
    switch (step->throwing->kind) {
    case THROW_REACH:
        return words("on a success, %s %s %s", victim, suffers, one);
    case THROW_HITS:
    case THROW_SYMBOLS:
        return words("%s %s %s for each hit%s", victim, suffers, one, step->throwing->saves ? " that is left" : "");
    default:
        return words("%s %s that many %s", victim, suffers, book->harm);
    }
}

/* Effects */

const char *book_amount(Author *author, PhraseId amount, const char *things)
{
    const Phrase *phrase = &book_in(author)->phrases.at[amount];
    if (author->voice && phrase->op == OP_VALUE && !*phrase->name)
        return words("%s %s", phrase->label, things);
    if (!book_is_fixed(author, amount))
        return words("as many %s as %s", things, book_noun(author, amount));
    return guide_harm_text(author->sheet->arena, &(Guide){.harm = things},
                           author->context.rules->phrases[amount].number);
}

static const char *trait_change_words(Author *author, const Step *step, const char *owner, const Trait *trait)
{
    Arena *arena = author->sheet->arena;
    const char *amount = book_noun(author, step->amount), *label = book_trait_label(arena, trait);
    if ((trait->is_marker || trait->field.type == FIELD_FLAG) && book_is_fixed(author, step->amount)) {
        bool on = !book_is_nil(author, step->amount);
        return words("%s %s \"%s\"%s", owner, on ? "is marked" : "is no longer marked", label,
                     on && trait->lasting == FOR_TURNS ? words(" for %s of its turns", amount) : "");
    }
    return words("%s%s %s %s %s", strcmp(owner, "it") ? owner : "", strcmp(owner, "it") ? "'s" : "its", label,
                 step->manner == CHANGE_SET   ? "becomes"
                 : step->manner == CHANGE_ADD ? "goes up by"
                                              : "goes down by",
                 amount);
}

static const char *change_step_words(Author *author, const Step *step)
{
    const Rulebook *book = book_in(author);
    const char *owner = book_noun(author, step->piece ? step->piece : step->other);
    switch (step->subject) {
    case CHANGE_OF_ACTED:
        return words("%s misses its next order", owner);
    case CHANGE_OF_FORMATION:
        return words("%s goes into %s, if it can", owner, book_noun(author, step->amount));
    case CHANGE_OF_POINTS:
        return words("%s %s %s", owner, step->manner == CHANGE_SUBTRACT ? "loses" : "scores",
                     book_amount(author, step->amount, "points"));
    default:
        return trait_change_words(author, step, owner,
                                  &(step->piece ? book->unit_traits : book->side_traits).at[step->subject]);
    }
}

static const char *retreat_words(Author *author, const Step *step)
{
    static const char *const ways[] = {[WAY_STRAIGHT_BACK] = "straight back",
                                       [WAY_AS_IT_CAME] = "the way that it came, or else straight back",
                                       [WAY_HOMEWARD] = "each nearer its own edge"};
    Way way = step->manner & ~WAY_PICKED;
    Tiling tiling = book_in(author)->tiling;
    const char *length = strcmp(book_noun(author, step->amount), "1") == 0
                             ? words("1 %s", tiling_cell_noun(tiling, false))
                         : book_is_fixed(author, step->amount)
                             ? words("%s %s", book_noun(author, step->amount), tiling_cell_noun(tiling, true))
                             : book_amount(author, step->amount, tiling_cell_noun(tiling, true));
    if (author->brief)
        return words("%s falls back %s", doer(author, step), length);
    const char *course = way == WAY_AWAY && step->other ? words("away from %s", book_noun(author, step->other))
                                                        : ways[way == WAY_AWAY ? WAY_HOMEWARD : way];
    if (way == WAY_AWAY && step->other && strcmp(doer(author, step), "it") != 0)
        course = "away from the attacker";
    return words("%s falls back %s, %s%s%s%s", doer(author, step), length, course,
                 step->manner & WAY_PICKED ? ", as its owner chooses" : "",
                 book_proviso(author, ", and only to where ", step->condition),
                 step->branches.count
                     ? words(" (if it cannot go so far, %s)", steps_words(author, step->branches.at[0].first, true))
                     : ", if there is room");
}

static const char *let_words(Author *author, const Step *step)
{
    const Phrase *phrases = book_in(author)->phrases.at, *amount = &phrases[step->amount];
    const Phrase *first = &phrases[amount->parts[0]];
    if (amount->kind == KIND_FLAG)
        return words("it is %s%s", step->name, book_proviso(author, " if ", step->amount));
    if ((amount->op == OP_PLUS || amount->op == OP_MINUS) && first->op == OP_VALUE && first->number == step->value)
        return words(amount->op == OP_PLUS ? "add %s to the %s" : "take %s from the %s",
                     book_noun(author, amount->parts[1]), step->name);
    return words("the %s %s %s", step->name, book_is(step->name), book_noun(author, step->amount));
}

static const char *in_own_voice(const Author *author, const Step *step)
{
    return author->voice ? author->voice->step(author->voice->context, step) : NULL;
}

static const char *effect_words(Author *author, const Step *step)
{
    const char *own = in_own_voice(author, step);
    if (own)
        return own;
    const Rulebook *book = book_in(author);
    const char *who = doer(author, step);
    switch (step->kind) {
    case STEP_LET:
        return let_words(author, step);
    case STEP_STOP:
        return "nothing more happens";
    case STEP_CHANGE:
        return change_step_words(author, step);
    case STEP_HARM:
        if (step->manner == CHANGE_SET)
            return words("%s is left with a strength of %s", who, book_noun(author, step->amount));
        return words("%s %s %s", who,
                     step->manner == CHANGE_ADD ? book->counts_up ? "sheds" : "regains"
                     : book->counts_up          ? "takes"
                                                : "loses",
                     book_amount(author, step->amount, book->harm));
    case STEP_REMOVE:
        return words("%s is destroyed", who);
    case STEP_RETREAT:
        return retreat_words(author, step);
    case STEP_FOLLOW_UP:
        return words("%s follows up into the empty %s", who, tiling_cell_noun(book->tiling, false));
    case STEP_TURN_TO:
        return words("%s turns to face %s", who, strcmp(who, "it") ? "the attacker" : "the target");
    case STEP_END_TURN:
        return "the side's turn ends";
    default:
        return "";
    }
}

/* Steps within steps */

static const char *or_nothing(const char *text)
{
    return *text ? text : "nothing happens";
}

/* One that has branches of its own is set apart from whatever follows it in its sentence, so that it is clear what an
 * "otherwise" belongs to. */
static const char *branch_words(Author *author, const Branch *branch, bool last)
{
    const char *text = or_nothing(steps_words(author, branch->first, true));
    for (const Step *step = branch->first; step && !last; step = step->sibling)
        if (step->kind <= STEP_THROW && step->branches.count > 0)
            return words("(%s)", text);
    return text;
}

/* Each branch is a sentence of its own if they are `apart`. */
static void add_branches(Author *author, const Step *step, bool last, bool apart, Strings *sentences)
{
    bool first = true;
    EACH (const Branch, branch, step->branches) {
        if (branch->when && book_is_nil(author, branch->when))
            continue;
        const char *when = branch->name ? branch->name : book_proviso(author, "if ", branch->when);
        const char *lead = branch->name || first ? when : *when ? words("otherwise, %s", when) : "otherwise";
        bool closes = branch == &step->branches.at[step->branches.count - 1];
        const char *then = branch_words(author, branch, apart || (last && closes));
        if (!closes || strcmp(then, or_nothing("")) != 0)
            vector_add(author->sheet->arena, sentences, words("%s%s%s", lead, *lead ? ", " : "", then));
        first = false;
        if (!*when)
            break;
    }
}

static const char *choice_words(Author *author, const Step *step)
{
    Text text = text_new(author->sheet->arena);
    text_format(&text, "%s%s chooses to", strcmp(doer(author, step), "it") ? doer(author, step) : "its",
                !step->piece                       ? ""
                : strcmp(doer(author, step), "it") ? "'s owner"
                                                   : " owner");
    for (int i = 0; i < step->branches.count; i++) {
        const Branch *option = &step->branches.at[i];
        const char *then = steps_words(author, option->first, true);
        text_format(&text, "%s %s%s%s", i ? " or to" : "", option->name, book_proviso(author, ", if ", option->when),
                    *then ? words(" (%s)", then) : "");
    }
    return text.data;
}

static const char *those_in_loop(Author *author, const Step *step)
{
    static const char *const kinds[] = {[EACH_UNIT] = "each of the side's units",
                                        [EACH_FRIEND] = "each other unit of its side, as the target",
                                        [EACH_ENEMY] = "each enemy, as the target",
                                        [EACH_ANYONE] = "each unit of either side"};
    if (author->voice)
        return in_own_voice(author, step);
    return words("for %s%s", step->piece || step->manner != EACH_ENEMY ? kinds[step->manner] : "each enemy unit",
                 book_proviso(author, ", if ", step->branches.at[0].when));
}

static const char *loop_words(Author *author, const Step *step, bool last)
{
    return words("%s: %s", those_in_loop(author, step), branch_words(author, &step->branches.at[0], last));
}

/* What a procedure is given comes first in it. */
static const char *procedure_words(Author *author, const Step *step)
{
    Text given = text_new(author->sheet->arena);
    const Step *let = step->branches.at[0].first;
    for (int i = 0; i < step->subject; i++, let = let->sibling)
        text_format(&given, "; %s", let_words(author, let));
    return words("%s must %s (see below%s)", doer(author, step), step->branches.at[0].name, given.data);
}

static void add_sentences(Author *author, const Step *step, bool last, bool apart, Strings *sentences)
{
    if (author->voice && step->kind == STEP_THROW && !step->name)
        return;
    const char *text = step->kind == STEP_THROW    ? throw_words(author, step, true)
                       : step->kind == STEP_CHOOSE ? choice_words(author, step)
                       : step->kind == STEP_EACH   ? loop_words(author, step, last)
                       : step->kind == STEP_DO     ? procedure_words(author, step)
                                                   : effect_words(author, step);
    if (*text)
        vector_add(author->sheet->arena, sentences, text);
    if (step->harmed)
        vector_add(author->sheet->arena, sentences, harm_words(author, step));
    if (step->kind <= STEP_THROW)
        add_branches(author, step, last, apart, sentences);
}

static const char *steps_words(Author *author, const Step *first, bool last)
{
    Text text = text_new(author->sheet->arena);
    for (const Step *step = first; step; step = step->sibling) {
        Strings sentences = {0};
        add_sentences(author, step, last && !step->sibling, false, &sentences);
        for (int i = 0; i < sentences.count; i++)
            text_format(&text, "%s%s", !text.length ? "" : i ? "; " : ", and then ", sentences.at[i]);
    }
    return text.data;
}

const char *book_steps_in_brief(Author *author, const Step *first)
{
    return steps_words(author, first, true);
}

void book_write_steps(Author *author, Text *text, const Step *first)
{
    Arena *arena = author->sheet->arena;
    for (const Step *step = first; step; step = step->sibling) {
        Strings sentences = {0};
        const Step *body = step->kind == STEP_EACH ? step->branches.at[0].first : NULL;
        if (body && body->sibling && !author->voice) {
            text_format(text, " Do the rest of this paragraph %s.", those_in_loop(author, step));
            book_write_steps(author, text, body);
            book_flush(author, text);
            continue;
        }
        add_sentences(author, step, true, true, &sentences);
        bool tabled = step->kind == STEP_THROW && count_modifiers(author, step->throwing) > FEW_MODIFIERS;
        for (int i = 0; i < sentences.count; i++) {
            bool heads = tabled && i == 0;
            text_format(text, " %s.",
                        text_capitalised(arena, heads ? throw_words(author, step, false) : sentences.at[i]));
            if (heads) {
                book_flush(author, text);
                write_modifiers(author, step->throwing);
            }
        }
    }
}
