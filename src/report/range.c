#include "report/range.h"

#include "base/number.h"
#include "report/edits.h"
#include "store/rows.h"

#include <string.h>

static bool read_span(const char *typed, const char *what, int most, Range *span, Error *error)
{
    const char *at = typed;
    bool from = number_scan(&at, &span->first), to = false;
    size_t dots = strspn(at, ".-");
    at += dots;
    span->first = from ? span->first : 1;
    if (dots)
        to = number_scan(&at, &span->last);
    if (!to)
        span->last = dots ? most : span->first;
    if (*at || (!from && !to))
        return fail(error, "\"%.40s\" is not a range of %ss. Give one such as 3..8, or a single number.", typed, what);
    if (span->first < 1 || span->first > most)
        return fail(error, "There is no %s %d: this game's run from 1 to %d.", what, span->first, most);
    if (span->last < span->first)
        return fail(error, "The range %.40s ends before it begins.", typed);
    span->last = lesser(span->last, most);
    return true;
}

static void note_turn(void *turn, Frame *frame)
{
    *(int *)turn = frame_snapshot(frame, false)->turn;
}

/* The step that brings the game to a turn, or the last one if none does. It belongs to the turn before. */
static bool step_reaching(const Past *past, int turn, int *revision, Error *error)
{
    int low = 0, high = past->line.count - 1;
    while (low < high) {
        int middle = low + (high - low) / 2, found = 0, next = past->line.at[middle] + 1;
        if (!past_walk(past, next, next, (Walker){&found, note_turn}, error))
            return false;
        if (found >= turn)
            high = middle;
        else
            low = middle + 1;
    }
    *revision = past->line.at[low];
    return true;
}

static bool find_turns(const Past *past, const Game *game, const char *typed, Range *range, Error *error)
{
    int before = 0;
    Range turns;
    if (!read_span(typed, scenario_turn_name(&game->whole), past->turns, &turns, error) ||
        (turns.first > 1 && !step_reaching(past, turns.first, &before, error)) ||
        !step_reaching(past, turns.last + 1, &range->last, error))
        return false;
    range->first = before + 1;
    return range->first <= range->last ||
           fail(error, "Nothing has happened yet in %s %d.", scenario_turn_name(&game->whole), turns.first);
}

static bool find_battle(const View *view, const char *typed, Range *range, Error *error)
{
    json_t *battles = view_battles(view, error);
    if (!battles)
        return false;
    uint64_t number = 0;
    size_t count = json_array_size(battles);
    bool found = number_read_unsigned(typed, &number) && number >= 1 && number <= count;
    const json_t *battle = json_array_get(battles, number - 1);
    int last = clamp(whole_in(battle, "last"), 1, view->game->now.revision);
    *range = (Range){clamp(whole_in(battle, "first") + 1, 1, last), last};
    json_decref(battles);
    return found || fail(error, "There is no battle \"%.40s\": this game has had %zu.", typed, count);
}

bool range_find(const Past *past, const View *view, RangeWanted wanted, Range *range, Error *error)
{
    *range = (Range){1, past->last};
    if ((wanted.turns != NULL) + (wanted.steps != NULL) + (wanted.battle != NULL) + wanted.since_last > 1)
        return fail(error, "Choose one range: some turns, some steps, a battle, or all since the last report.");
    if (wanted.since_last)
        return report_next_step(past->store, past->id, past->last, &range->first, error);
    if (wanted.steps)
        return read_span(wanted.steps, "step", past->last, range, error);
    if (wanted.turns)
        return find_turns(past, view->game, wanted.turns, range, error);
    return !wanted.battle || find_battle(view, wanted.battle, range, error);
}
