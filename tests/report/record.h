/* A game as its saved steps have it, read with none of a report's code: what the report is held against. */
#pragma once

#include "store/rows.h"
#include "support/test.h"
#include "umpire/game.h"

#include <ctype.h>
#include <math.h>

/* One board after one step. */
typedef struct {
    const Scenario *scenario;
    const State *state;
    Scene scene;
    Census census;
    int turn;
} Position;

typedef struct {
    Arena arena;
    Game game;
    int last;
    Position *(*positions)[2]; /* by revision, and by whether it is of a battle on the screen; each read when wanted */
} Record;

static Record record;

static json_t *step_at(int revision)
{
    return json_array_get(record.game.steps, (size_t)revision - 1);
}

static json_t *events_at(int revision)
{
    return json_object_get(step_at(revision), "events");
}

static const Position *position_at(int revision, bool inner)
{
    Position **kept = &record.positions[revision][inner];
    if (*kept)
        return *kept;
    Moment moment;
    Error error;
    check(format_read_step(&record.game.whole, step_at(revision), &record.arena, &moment, &error), "%s", error.message);
    check(!inner || moment.battle.outer, "No battle is on the screen at step %d.", revision);
    Position *position = *kept = arena_alloc(&record.arena, sizeof *position);
    position->scenario = inner ? moment_scenario(&record.game.whole, &moment) : &record.game.whole;
    position->state = inner ? moment.state : moment_whole_state(&moment);
    const RuleSet *rules = position->scenario->rules;
    const Settings *settings = position->scenario->settings;
    position->scene = rule_set_scene_offering(rules, settings, position->state, NULL, 0, &record.arena);
    position->turn = rules->turn(settings, position->state);
    if (rules->guide->census)
        rules->guide->census(settings, position->state, &position->census);
    return position;
}

static Spot spot_in(const Position *position, int number)
{
    const ScenePiece *piece = scene_piece_numbered(&position->scene, number);
    return piece ? piece->spot : 0;
}

/* -1 if it is not counted among the units. */
static int strength_in(const Position *position, int piece)
{
    EACH (const Head, head, position->census)
        if (head->piece == piece)
            return head->strength;
    return -1;
}

static int harm_at(int revision, bool inner, int piece)
{
    return strength_in(position_at(revision - 1, inner), piece) -
           greater(strength_in(position_at(revision, inner), piece), 0);
}

static int side_named(const Scenario *scenario, const char *id)
{
    for (int side = 0; side < SIDES; side++)
        if (strcmp(scenario_side(scenario, side).id, id) == 0)
            return side;
    return NO_SIDE;
}

static int holder_in(const Position *position, Spot spot)
{
    EACH (const SceneSite, site, position->scene.sites)
        if (site->objective && site->spot == spot && site->held)
            return site->holder;
    EACH (const SceneArea, area, position->scene.areas)
        if (area->objective && spot_of(area->area.at) == spot && area->held)
            return area->holder;
    return NO_SIDE;
}

/* The step from which the board that a step is on has been in play. */
static int first_step_of(int revision, bool inner)
{
    while (inner && !text_in_is(step_at(revision), "kind", "battle"))
        revision--;
    return inner ? revision : 1;
}

/* By the log's own headings. A card that opens a turn comes before its heading, and a dice game has none. */
static int turn_at(int revision, int event, bool inner)
{
    bool card = text_in_is(step_at(revision), "kind", "card");
    bool opens_turn = card && !json_object_get(step_at(revision - 1), "settled");
    for (int at = revision, first = first_step_of(revision, inner); at >= first && !opens_turn; at--)
        for (int i = (at == revision && event >= 0 ? event : (int)json_array_size(events_at(at)) - 1); i >= 0; i--) {
            const json_t *heading = json_array_get(events_at(at), (size_t)i);
            if (name_find(NAMES("turn", "day", "shuffle"), text_in(heading, "rule")) >= 0 &&
                whole_in(heading, "amount") && (json_object_get(heading, "battle") != NULL) == inner)
                return whole_in(heading, "amount");
        }
    return greater(position_at(revision - 1, inner)->turn, 1);
}

/* Words */

static const char *lowered(const char *text)
{
    char *lower = arena_string(&record.arena, text);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

/* Where the first of "this|that" to be found begins, at the start of a word; or null. `text` is in lower case. */
static const char *find(const char *text, const char *choices)
{
    for (const char *at = choices; *at; at += strcspn(at, "|"), at += *at == '|') {
        const char *choice = lowered(arena_copy(&record.arena, at, strcspn(at, "|")));
        for (const char *found = text; (found = strstr(found, choice)); found++)
            if (found == text || !isalnum((unsigned char)found[-1]))
                return found;
    }
    return NULL;
}

/* The next number from `*text` on, in figures or in words; or -1. With `articles`, "a" is 1. */
static int next_number(const char **text, bool articles)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",   "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve", NULL};
    while (*(*text += strspn(*text, " ,.:;()"))) {
        const char *word = arena_copy(&record.arena, *text, strcspn(*text, " ,.:;()"));
        *text += strlen(word);
        if (!word[strspn(word, "0123456789")])
            return (int)strtol(word, NULL, 10);
        if (strcmp(word, "none") == 0 || strcmp(word, "nothing") == 0 || strcmp(word, "any") == 0)
            return 0;
        if (articles && (strcmp(word, "a") == 0 || strcmp(word, "an") == 0 || strcmp(word, "another") == 0))
            return 1;
        for (int i = 0; words[i]; i++)
            if (strcmp(words[i], word) == 0)
                return i;
    }
    return -1;
}

static int number_of(const char *text)
{
    return next_number(&text, true);
}

/* Enough of a side's name to find "Royalist" or "Allied" by. */
static const char *stem_of(const Scenario *scenario, int side)
{
    const char *name = scenario_side(scenario, side).name;
    return lowered(arena_copy(&record.arena, name, (size_t)lesser((int)strlen(name), 5)));
}

/* Places. x runs east and y south, in cells or inches. */

typedef struct {
    double x, y;
} Where;

static Where where_is(const Scene *scene, Spot spot)
{
    if (scene->board == BOARD_TABLE) {
        Offset at = point_offset(spot_position(spot));
        return (Where){(double)at.x / INCH, (double)at.y / INCH};
    }
    Cell cell = (Cell)spot_position(spot);
    bool hexes = scene->board == BOARD_HEXES;
    return (Where){(cell_column(cell) + 0.5) * (hexes ? 0.866 : 1),
                   cell_row(cell) + 0.5 + (hexes && cell_column(cell) % 2 ? 0.5 : 0)};
}

/* Whether each point of the compass in the words is the way from one to the other. */
static bool lies(const char *words, Where from, Where to)
{
    return (!find(words, "north") || to.y < from.y) && (!find(words, "south") || to.y > from.y) &&
           (!find(words, "east") || to.x > from.x) && (!find(words, "west") || to.x < from.x);
}
