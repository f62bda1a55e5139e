#include "kernel/question.h"

#include "base/number.h"
#include "kernel/rerolls.h"

#include <string.h>

const char *const question_kind_names[] = {
    [ASK_AT_LEAST] = "at_least", [ASK_AT_MOST] = "at_most", [ASK_SUM] = "sum",         [ASK_BAND] = "band",
    [ASK_HIGHEST] = "highest",   [ASK_HITS] = "hits",       [ASK_CARD] = "card",       [ASK_CONTEST] = "contest",
    [ASK_LOWS] = "lows",         [ASK_SORT] = "sort",       [ASK_MEASURE] = "measure", [ASK_FACES] = "faces",
};

Question question_kept(Arena *arena, const Question *question)
{
    size_t size = (size_t)question->table_size;
    Question kept = *question;
    kept.table = arena_copy(arena, question->table, size * sizeof *question->table);
    if (question->cards)
        kept.cards = arena_copy(arena, question->cards, size * sizeof *question->cards);
    if (question->symbols)
        kept.symbols = arena_copy(arena, question->symbols, (size_t)question->dice.faces * sizeof *question->symbols);
    return kept;
}

bool question_is_among(const Question *question, const char *const *labels)
{
    for (; labels && *labels; labels++)
        if (strcmp(*labels, question->label) == 0)
            return true;
    return false;
}

int question_worth(const Question *question, int face)
{
    switch (question->kind) {
    case ASK_HITS:
        return face >= question->need;
    case ASK_LOWS:
        return face <= question->need;
    case ASK_SORT:
        return 1 << PILE_BITS * question->table[clamp(face, 1, question->table_size) - 1];
    default:
        return face;
    }
}

int question_face_count(const Question *question)
{
    return question->kind == ASK_CARD || question->kind == ASK_MEASURE ? 1 : throw_dice_count(&question->dice);
}

static int draw_card(const Question *question, Random *random)
{
    int left = 0;
    for (int kind = 0; kind < question->table_size; kind++)
        left += question->table[kind];
    int card = random_below(random, greater(left, 1));
    int kind = 0;
    while (kind < question->table_size - 1 && card >= question->table[kind])
        card -= question->table[kind++];
    return kind;
}

Term question_term(const Question *question)
{
    Term term = *question->dice.formula->expression.root;
    if (question->dice.count == 0)
        return term;
    term.dice.count = question->dice.count;
    term.keep = question->kind == ASK_HIGHEST ? 1 : term.dice.count;
    term.test = question->kind == ASK_HITS ? TERM_AT_LEAST : TERM_NUMBER;
    term.number = question->need;
    return term;
}

int question_throw(const Question *question, Random *random, int *faces)
{
    if (question->kind == ASK_CARD || question->kind == ASK_MEASURE) {
        faces[0] = question->kind == ASK_CARD ? draw_card(question, random) : question->need;
        return 1;
    }
    if (question->dice.formula) {
        Term term = question_term(question);
        return again_throw(&term, random, faces);
    }
    for (int i = 0; i < question->dice.count; i++)
        faces[i] = throw_one(&question->dice, random);
    return question->dice.count;
}

int question_sample(const Question *question, Random *random)
{
    int faces[MOST_DICE];
    question_throw(question, random, faces);
    return question_answer(question, faces);
}

/* False if the faces are not ones that the dice could show. */
static bool follow_faces(const Term *term, const int *faces, int count, Falls *falls)
{
    again_start(falls, term);
    for (int i = 0; i < count; i++) {
        if (i == falls->count || !throw_has_face(&falls->at[i].term->dice, faces[i]))
            return false;
        again_follow(falls, i, faces[i]);
    }
    return true;
}

bool question_goes_on(const Question *question, const int *faces, int count, Arena *arena, Question *next)
{
    if (!question->dice.formula)
        return false;
    Term whole = question_term(question);
    Falls falls;
    if (!follow_faces(&whole, faces, count, &falls) || falls.count == count)
        return false;
    const Fall *first = &falls.at[count];
    int alike = 1;
    while (count + alike < falls.count && first[alike].term == first->term && first[alike].kind == first->kind)
        alike++;
    bool instead = first->kind == FALL_REROLL;
    *next = (Question){ASK_FACES, question->side, question->label, throw_of(&first->term->dice, alike),
                       .again = arena_format(arena, "%s, for the %s", instead ? "again" : "more",
                                             again_text(arena, instead ? first->term->reroll : first->term->explode))};
    return true;
}

bool question_allows(const Question *question, const int *faces, int count)
{
    if (question->dice.formula && count >= question_face_count(question)) {
        Term term = question_term(question);
        Falls falls;
        return follow_faces(&term, faces, count, &falls);
    }
    if (count != question_face_count(question))
        return false;
    if (question->kind == ASK_MEASURE)
        return faces[0] == 0 || faces[0] == 1;
    if (question->kind == ASK_CARD)
        return faces[0] >= 0 && faces[0] < question->table_size && question->table[faces[0]] > 0;
    for (int i = 0; i < count; i++)
        if (!throw_has_face(&question->dice, faces[i]))
            return false;
    return true;
}

int question_total(const Question *question, const int *faces)
{
    if (question->dice.formula) {
        Term term = question_term(question);
        return term_value(&term, faces);
    }
    int total = question->dice.bonus;
    for (int i = 0; i < question->dice.count; i++)
        total += faces[i];
    return total;
}

static int faces_in_order(const int *faces, int count)
{
    int sorted[MOST_READ], answer = 0;
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] < faces[i]; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = faces[i];
    }
    for (int i = 0; i < count; i++)
        answer = answer * FACE_BASE + sorted[i];
    return answer;
}

int question_answer(const Question *question, const int *faces)
{
    if (question->dice.formula && question->dice.count > 0)
        return question_total(question, faces);
    int answer = 0;
    switch (question->kind) {
    case ASK_AT_LEAST:
        return question_total(question, faces) >= question->need;
    case ASK_AT_MOST:
        return question_total(question, faces) <= question->need;
    case ASK_SUM:
    case ASK_CONTEST:
        return question_total(question, faces);
    case ASK_BAND:
        for (int i = 0, total = question_total(question, faces); i < question->table_size; i++)
            answer += total > question->table[i];
        return answer;
    case ASK_HIGHEST:
        for (int i = 0; i < question->dice.count; i++)
            answer = greater(answer, faces[i]);
        return answer;
    case ASK_HITS:
    case ASK_LOWS:
    case ASK_SORT:
        for (int i = 0; i < question->dice.count; i++)
            answer += question_worth(question, faces[i]);
        return answer;
    case ASK_FACES:
        return faces_in_order(faces, question->dice.count);
    case ASK_MEASURE:
    case ASK_CARD:
        return faces[0];
    }
    return answer;
}

/* Whether the text is the first character of each word of a key, as "r1" is of "royalists-1". */
static bool are_initials(const char *key, const char *text)
{
    for (; *key; key += strcspn(key, "-"), key += *key == '-') {
        text += strspn(text, " ");
        if (*text++ != *key)
            return false;
    }
    return !*text;
}

static bool read_card(const Question *question, const char *text, int *kind, Error *error)
{
    Guess guess = {.typed = text};
    int found = 0;
    for (int i = 0; i < question->table_size; i++) {
        bool whole = name_matches(question->cards[i].key, text);
        if (whole || are_initials(question->cards[i].key, text)) {
            *kind = i;
            found = whole ? 1 : found + 1;
        }
        if (whole)
            break;
        if (question->table[i] > 0)
            guess_offer(&guess, question->cards[i].text);
    }
    if (found == 1)
        return question->table[*kind] > 0 ||
               fail(error, "There is no %s left in the deck.", question->cards[*kind].text);
    return fail_guessing(error, &guess, "\"%.60s\" is not %s.", text, found ? "enough to tell the card by" : "a card");
}

static bool read_measure(const char *text, int *answer, Error *error)
{
    static const char *const words[] = {"no", "yes", "n", "y", NULL};
    *answer = name_find(words, text) % 2;
    return *answer >= 0 || fail(error, "Answer yes or no, or nothing to go by the screen.");
}

static bool no_such_face(const Throw *dice, int face, Error *error)
{
    if (throw_is_d66(dice))
        return fail(error, "A d66 has no %d. Throw two d6, and type the tens and then the units, as in 35.", face);
    if (!dice->marked)
        return fail(error, "A d%d has no %d: its faces run from 1 to %d.", dice->faces, face, dice->faces);
    error_set(error, ERROR_INPUT, NULL, "This die has no %d: its faces are", face);
    for (int i = 0; i < dice->faces; i++)
        error_append(error, " %d%s", dice->marks[i], i == dice->faces - 1 ? "." : ",");
    return false;
}

int question_face_meant(const Question *question, int index, int typed)
{
    const Throw *dice = throw_die(&question->dice, index);
    return typed == 0 && !dice->marked && (dice->faces == 10 || dice->faces == 100) ? dice->faces : typed;
}

static const char gaps[] = " ,+";

static bool shows_alike(const Question *question, int face, int other)
{
    return strcmp(question->symbols[face - 1].key, question->symbols[other - 1].key) == 0;
}

static bool is_first_to_show(const Question *question, int face)
{
    for (int other = 1; other < face; other++)
        if (shows_alike(question, face, other))
            return false;
    return true;
}

/* How many bytes at the start of the text spell out a key, with spaces or hyphens between its words; or 0. */
static size_t spells(const char *text, const char *key)
{
    size_t length = 0;
    for (; key[length]; length++)
        if (text[length] != key[length] && (text[length] != ' ' || key[length] != '-'))
            return 0;
    return strchr(gaps, text[length]) ? length : 0;
}

/* The longest symbol that is spelt out, or else the only one that begins with the next word. */
static bool scan_symbol(const Question *question, const char **at, int *face, Error *error)
{
    char word[64] = {0};
    size_t length = strcspn(*at, gaps), longest = 0;
    memcpy(word, *at, length < sizeof word ? length : sizeof word - 1);
    Guess guess = {.typed = word};
    int begun[2] = {0};
    for (int i = 1; i <= question->dice.faces; i++) {
        const Name *symbol = &question->symbols[i - 1];
        if (!is_first_to_show(question, i))
            continue;
        guess_offer(&guess, symbol->text);
        if (spells(*at, symbol->key) > longest) {
            longest = spells(*at, symbol->key);
            *face = i;
        }
        if (strncmp(symbol->key, *at, length) == 0)
            begun[begun[0] != 0] = i;
    }
    *at += longest ? longest : length;
    if (longest)
        return true;
    *face = begun[0];
    if (begun[1])
        return fail(error, "\"%s\" could be %s or %s. Type more of it.", word, question->symbols[begun[0] - 1].text,
                    question->symbols[begun[1] - 1].text);
    return *face || fail_guessing(error, &guess, "\"%s\" is not on these dice.", word);
}

static bool read_symbols(const Question *question, const char *text, int *faces, Error *error)
{
    int count = 0, wanted = question->dice.count;
    for (const char *at = text; *(at += strspn(at, gaps)); count++) {
        int face = 0;
        if (count > 0 && strncmp(at, "and ", strlen("and ")) == 0 && at[3 + strspn(at + 3, gaps)])
            at += 3 + strspn(at + 3, gaps);
        const char *past = at;
        if (number_scan(&past, &face) && strchr(gaps, *past)) {
            face = question_face_meant(question, 0, face);
            if (!throw_has_face(&question->dice, face))
                return no_such_face(&question->dice, face, error);
            at = past;
        } else if (!scan_symbol(question, &at, &face, error)) {
            return false;
        }
        if (count < wanted)
            faces[count] = face;
    }
    if (count == wanted)
        return true;
    return wanted == 1
               ? fail(error, "This throw is one die: type the one symbol or number that it shows.")
               : fail(error, "This throw is %d dice: type the symbol or number on each, with spaces between.", wanted);
}

bool question_read(const Question *question, const char *text, int *faces, Error *error)
{
    if (question->symbols)
        return read_symbols(question, text, faces, error);
    if (question->kind == ASK_CARD)
        return read_card(question, text, faces, error);
    if (question->kind == ASK_MEASURE)
        return read_measure(text, faces, error);
    const Throw *dice = &question->dice;
    int count = 0, wanted = throw_dice_count(dice);
    for (const char *at = text; *(at += strspn(at, gaps)); count++) {
        int face;
        if (!number_scan(&at, &face) || !strchr(gaps, *at))
            return fail(error,
                        "\"%.60s\" is not a throw. Type what the dice show, or nothing to have them thrown for you.",
                        text);
        /* The two dice of a d66 may be typed apart. */
        const char *units = at + strspn(at, gaps);
        if (count < wanted && throw_is_d66(throw_die(dice, count)) && face <= 6 && strspn(units, "123456") == 1 &&
            strchr(gaps, units[1])) {
            face = 10 * face + *units - '0';
            at = units + 1;
        }
        if (count < wanted)
            faces[count] = face;
    }
    if (count != wanted)
        return wanted == 1
                   ? fail(error, "This throw is one die: type the one number that it shows.")
                   : fail(error, "This throw is %d dice: type the number on each, with spaces between.", wanted);
    for (int i = 0; i < count; i++) {
        faces[i] = question_face_meant(question, i, faces[i]);
        if (!throw_has_face(throw_die(dice, i), faces[i]))
            return no_such_face(throw_die(dice, i), faces[i], error);
    }
    return true;
}

void question_write_symbols(const Question *question, Text *text)
{
    Strings meanings = {0};
    for (int face = 1; face <= question->dice.faces; face++) {
        if (!is_first_to_show(question, face))
            continue;
        Strings numbers = {0};
        for (int other = face; other <= question->dice.faces; other++)
            if (shows_alike(question, face, other))
                vector_add(text->arena, &numbers, arena_format(text->arena, "%d", other));
        vector_add(text->arena, &meanings,
                   arena_format(text->arena, "%s %s %s", text_listed(text->arena, numbers, " and "),
                                numbers.count > 1 ? "are" : "is", question->symbols[face - 1].text));
    }
    text_add(text, text_listed(text->arena, meanings, ", and "));
}

void question_write(const Question *question, Text *text)
{
    if (question->kind == ASK_CARD || question->kind == ASK_MEASURE) {
        text_format(text, question->kind == ASK_CARD ? "draw a %s and name it" : "measure it, and answer yes or no",
                    question->label);
        return;
    }
    Throw bare = question->dice;
    bare.bonus = 0;
    if (question->again) {
        text_format(text, "%s %s", throw_text(text->arena, &bare), question->again);
        return;
    }
    text_format(text, "%s for %s", throw_text(text->arena, &bare), question->label);
    int need = question->need - question->dice.bonus;
    if (question->kind == ASK_AT_LEAST)
        text_format(text, ", needing %d%s", need, need == throw_most(&bare) ? "" : " or more");
    else if (question->kind == ASK_AT_MOST)
        text_format(text, ", needing %d or less", need);
    else if (question->kind == ASK_HITS || question->kind == ASK_LOWS)
        text_format(text, ", counting each %d or %s", question->need, question->kind == ASK_HITS ? "more" : "less");
    else if (question->kind == ASK_HIGHEST && bare.count > 1)
        text_add(text, ", of which the highest counts");
}
