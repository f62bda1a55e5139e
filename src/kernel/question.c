#include "kernel/question.h"

#include "base/number.h"

#include <string.h>

const char *const question_kind_names[] = {
    [ASK_AT_LEAST] = "at_least", [ASK_AT_MOST] = "at_most", [ASK_SUM] = "sum",   [ASK_BAND] = "band",
    [ASK_HIGHEST] = "highest",   [ASK_HITS] = "hits",       [ASK_CARD] = "card", [ASK_CONTEST] = "contest",
};

int question_face_count(const Question *question)
{
    return question->kind == ASK_CARD ? 1 : question->dice.count;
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

void question_throw(const Question *question, Random *random, int *faces)
{
    if (question->kind == ASK_CARD) {
        faces[0] = draw_card(question, random);
        return;
    }
    for (int i = 0; i < question->dice.count; i++)
        faces[i] = throw_one(&question->dice, random);
}

int question_sample(const Question *question, Random *random)
{
    int faces[MOST_DICE];
    question_throw(question, random, faces);
    return question_answer(question, faces);
}

bool question_allows(const Question *question, const int *faces, int count)
{
    if (count != question_face_count(question))
        return false;
    if (question->kind == ASK_CARD)
        return faces[0] >= 0 && faces[0] < question->table_size && question->table[faces[0]] > 0;
    for (int i = 0; i < count; i++)
        if (!throw_has_face(&question->dice, faces[i]))
            return false;
    return true;
}

int question_total(const Question *question, const int *faces)
{
    int total = question->dice.bonus;
    for (int i = 0; i < question->dice.count; i++)
        total += faces[i];
    return total;
}

int question_answer(const Question *question, const int *faces)
{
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
        for (int i = 0; i < question->dice.count; i++)
            answer += faces[i] >= question->need;
        return answer;
    case ASK_CARD:
        return faces[0];
    }
    return answer;
}

static bool read_card(const Question *question, const char *text, int *kind, Error *error)
{
    Guess guess = {.typed = text};
    for (int i = 0; i < question->table_size; i++) {
        if (name_matches(question->cards[i].key, text)) {
            *kind = i;
            return question->table[i] > 0 || fail(error, "There is no %s left in the deck.", question->cards[i].text);
        }
        if (question->table[i] > 0)
            guess_offer(&guess, question->cards[i].text);
    }
    error_set(error, ERROR_INPUT, NULL, "\"%.60s\" is not a card.", text);
    return guess_advise(&guess, error);
}

static bool no_such_face(const Throw *dice, int face, Error *error)
{
    if (!dice->marked)
        return fail(error, "A d%d has no %d: its faces run from 1 to %d.", dice->faces, face, dice->faces);
    error_set(error, ERROR_INPUT, NULL, "This die has no %d: its faces are", face);
    for (int i = 0; i < dice->faces; i++)
        error_append(error, " %d%s", dice->marks[i], i == dice->faces - 1 ? "." : ",");
    return false;
}

bool question_read(const Question *question, const char *text, int *faces, Error *error)
{
    static const char gaps[] = " ,+";
    if (question->kind == ASK_CARD)
        return read_card(question, text, faces, error);
    const Throw *dice = &question->dice;
    int count = 0;
    for (const char *at = text; *(at += strspn(at, gaps)); count++) {
        int face;
        if (!number_scan(&at, &face) || !strchr(gaps, *at))
            return fail(error,
                        "\"%.60s\" is not a throw. Type what the dice show, or nothing to have them thrown for you.",
                        text);
        if (count < dice->count)
            faces[count] = face;
    }
    if (count != dice->count)
        return dice->count == 1
                   ? fail(error, "This throw is one die: type the one number that it shows.")
                   : fail(error, "This throw is %d dice: type the number on each, with spaces between.", dice->count);
    for (int i = 0; i < count; i++) {
        /* Real ten-sided and percentile dice show their highest face as 0 or 00. */
        if (faces[i] == 0 && !dice->marked && (dice->faces == 10 || dice->faces == 100))
            faces[i] = dice->faces;
        if (!throw_has_face(dice, faces[i]))
            return no_such_face(dice, faces[i], error);
    }
    return true;
}

void question_write(const Question *question, Text *text)
{
    if (question->kind == ASK_CARD) {
        text_add(text, "draw a card and name it");
        return;
    }
    Throw bare = question->dice;
    bare.bonus = 0;
    text_format(text, "throw %s for %s", throw_text(text->arena, &bare), question->label);
    int need = question->need - question->dice.bonus;
    if (question->kind == ASK_AT_LEAST)
        text_format(text, ", needing %d%s", need, need == throw_most(&bare) ? "" : " or more");
    else if (question->kind == ASK_AT_MOST)
        text_format(text, ", needing %d or less", need);
    else if (question->kind == ASK_HITS)
        text_format(text, ", counting each %d or more", question->need);
    else if (question->kind == ASK_HIGHEST && bare.count > 1)
        text_add(text, ", of which the highest counts");
}
