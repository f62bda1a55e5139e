#include "base/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_GUESS = 48 };

/* The next letter that counts, in lower case; 0 at the end. */
static int next_letter(const char **text)
{
    while (**text == ' ' || **text == '-' || **text == '_' || **text == '\'')
        ++*text;
    int letter = (unsigned char)**text;
    if (letter)
        ++*text;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool is_digit(int letter)
{
    return letter >= '0' && letter <= '9';
}

/* Leaves each just after the letter in which they differ. */
static int compare_letters(const char **a, const char **b)
{
    int left, right;
    do {
        left = next_letter(a);
        right = next_letter(b);
        /* A gap does count between digits: "R3 8" is not "R38". */
        if (left == right && is_digit(left) && is_digit(**a) != is_digit(**b))
            return is_digit(**a) - is_digit(**b);
    } while (left && left == right);
    return left - right;
}

int name_compare(const char *a, const char *b)
{
    return compare_letters(&a, &b);
}

bool name_matches_but_for_plural(const char *a, const char *b)
{
    int difference = compare_letters(&a, &b);
    return difference == 0 || (abs(difference) == 's' && !next_letter(&a) && !next_letter(&b));
}

int name_find(const char *const *names, const char *wanted)
{
    for (int i = 0; names[i]; i++)
        if (name_matches(names[i], wanted))
            return i;
    return -1;
}

static int letters_of(const char *text, char letters[LONGEST_GUESS + 1])
{
    int count = 0;
    for (int letter; count < LONGEST_GUESS && (letter = next_letter(&text));)
        letters[count++] = (char)letter;
    letters[count] = '\0';
    return count;
}

/* Letters to add, drop, change or swap to turn one name into the other. A part of a name counts as one slip. */
static int slips_between(const char *typed, const char *name)
{
    char a[LONGEST_GUESS + 1], b[LONGEST_GUESS + 1];
    int rows = letters_of(typed, a), columns = letters_of(name, b);
    int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                lesser(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]), lesser(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = lesser(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return rows >= 3 && strstr(b, a) ? lesser(cost[rows][columns], 1) : cost[rows][columns];
}

void guess_offer(Guess *guess, const char *name)
{
    int distance = slips_between(guess->typed, name);
    if (!guess->nearest || distance < guess->distance) {
        guess->nearest = name;
        guess->distance = distance;
    }
    size_t used = strlen(guess->known), room = sizeof guess->known - used;
    if ((size_t)snprintf(guess->known + used, room, "%s%s", guess->offered++ ? ", " : "", name) >= room)
        guess->too_many = true;
}

bool guess_is_close(const Guess *guess)
{
    return guess->nearest && guess->distance <= lesser((int)strlen(guess->typed) / 3, 4);
}

bool guess_advise(const Guess *guess, Error *error)
{
    if (guess_is_close(guess))
        error_append(error, " Did you mean \"%s\"?", guess->nearest);
    else if (guess->too_many)
        error_append(error, " The nearest is \"%s\".", guess->nearest);
    else if (guess->nearest)
        error_append(error, " Choose from: %s.", guess->known);
    return false;
}

bool name_choose(const char *const *names, const char *typed, const char *what, int *index, Error *error)
{
    int found = name_find(names, typed);
    if (found >= 0) {
        *index = found;
        return true;
    }
    Guess guess = {.typed = typed};
    for (int i = 0; names[i]; i++)
        guess_offer(&guess, names[i]);
    return fail_guessing(error, &guess, "\"%.60s\" is not %s.", typed, what);
}
