#include "terminal/line.h"

#include "base/number.h"
#include "lab/dice/words.h"
#include "scenario/fold.h"
#include "terminal/display.h"
#include "umpire/battle.h"
#include "umpire/seating.h"
#include "umpire/typed.h"
#include "view/advice.h"
#include "view/odds.h"

#include <string.h>

enum { LONGEST_LINE = 4000 };

static LineResult take_map(const TypedLine *line)
{
    display_position(line->page, line->view, true);
    return LINE_SHOWN;
}

static LineResult take_advise(const TypedLine *line)
{
    json_t *advice = advice_json(line->view, 0);
    advice_words(line->page, advice);
    json_object_set_new(line->extras, "advice", advice);
    return LINE_ANSWERED;
}

/* Whether text begins as dice do, so that a mistake in it is better told as one in dice than in an order. */
static bool looks_like_dice(const char *folded)
{
    const char *word = folded + strspn(folded, "0123456789(+-* ");
    return (word[0] == 'd' && word[1] && strchr("0123456789%{", word[1])) || strchr(folded, '(');
}

static LineResult take_odds(const TypedLine *line)
{
    Offers offers;
    Calculation dice;
    if (odds_of_typed(line->view, line->rest, &offers, line->error)) {
        odds_orders_words(line->page, &offers);
        json_object_set_new(line->extras, "odds", json_pack("{s:o}", "offers", offers_json(&offers)));
    } else if (calculate(line->arena, line->rest, &dice,
                         looks_like_dice(fold(line->arena, line->rest)) ? line->error : NULL) &&
               dice.expression.dice > 0) {
        calculation_words(line->page, &dice);
        json_object_set_new(line->extras, "odds", calculation_json(&dice));
    } else {
        return LINE_REFUSED;
    }
    return LINE_ANSWERED;
}

static LineResult take_save(const TypedLine *line)
{
    page_say(line->page, INK_PLAIN, "Every step is saved as you play. This is game %lld.", (long long)line->game->id);
    return LINE_SHOWN;
}

static LineResult take_quit(const TypedLine *line)
{
    (void)line;
    return LINE_QUIT;
}

static LineResult take_undo(const TypedLine *line)
{
    if (*line->rest && !name_matches(line->rest, "throw"))
        return line_refuse(line, "Type \"undo\" to take back one order, or \"undo throw\" for one throw.");
    return line_played(line, (*line->rest ? game_undo_throw : game_undo)(line->game, line->error));
}

static LineResult take_edit(const TypedLine *line)
{
    return *line->rest ? line_played(line, game_edit(line->game, line->rest, line->error)) : show_fields(line);
}

static LineResult take_set(const TypedLine *line)
{
    return *line->rest ? line_played(line, game_set(line->game, line->rest, line->error)) : show_settings(line);
}

static LineResult take_note(const TypedLine *line)
{
    return line_played(line, game_note(line->game, line->rest, line->error));
}

static LineResult take_rename(const TypedLine *line)
{
    return line_played(line, game_rename(line->game, line->rest, line->error));
}

static LineResult take_branch(const TypedLine *line)
{
    int revision = line->game->now.revision;
    const char *rest = line->rest;
    if (*rest && (!number_scan(&rest, &revision) || *rest))
        return line_refuse(line, "Type \"branch\", alone or with the number of a step from \"history\".");
    GameId branch;
    if (!game_branch(line->game, revision, &branch, line->error))
        return LINE_REFUSED;
    page_say(line->page, INK_PLAIN, "Game %lld goes on from step %d. You are still in game %lld.", (long long)branch,
             revision, (long long)line->game->id);
    page_say(line->page, INK_PLAIN, "To play the new one: sandtable resume %lld", (long long)branch);
    return LINE_ANSWERED;
}

static LineResult show_seating(const TypedLine *line)
{
    const Seating *seating = &line->game->now.seating;
    for (int i = 0; i < SIDES; i++) {
        Side side = scenario_side(&line->game->scenario, i);
        const char *player = player_titles[seating->players[i]];
        page_say(line->page, INK_PLAIN, "%s: played by %s, on %s.", side.name,
                 side.automatic ? "the rules' own tables" : player, dice_titles[seating->own_dice[i]]);
        if (side.automatic && scenario_battle_rules(&line->game->whole).rules)
            page_say(line->page, INK_PLAIN, "%s, in a battle on the screen: played by %s.", side.name, player);
    }
    page_say(line->page, INK_PLAIN, "Table: %s.", seating->real_table ? "real" : "screen");
    if (line->game->whole.rules->campaign)
        page_say(line->page, INK_PLAIN, "Battles are %s.", battles_titles[seating->battles]);
    return LINE_ANSWERED;
}

static LineResult seat_sides(const TypedLine *line,
                             bool (*read)(const Scenario *, const char *const *, int, Arena *, Seating *, Error *))
{
    Seating seating = line->game->now.seating;
    Strings changes = {0};
    return line_played(line,
                       typed_changes(line->arena, line->rest, &changes, line->error) &&
                           read(&line->game->scenario, changes.at, changes.count, line->arena, &seating, line->error) &&
                           game_reseat(line->game, seating, line->error));
}

static LineResult seat_all(const TypedLine *line, bool (*read)(const char *, Arena *, Seating *, Error *))
{
    Seating seating = line->game->now.seating;
    return line_played(line, read(line->rest, line->arena, &seating, line->error) &&
                                 game_reseat(line->game, seating, line->error));
}

static LineResult take_dice(const TypedLine *line)
{
    return *line->rest ? seat_sides(line, seating_read_dice) : show_dice(line);
}

static LineResult take_player(const TypedLine *line)
{
    return *line->rest ? seat_sides(line, seating_read_players) : show_seating(line);
}

static LineResult take_opponent(const TypedLine *line)
{
    Seating seating = line->game->now.seating;
    if (*line->rest)
        return line_played(
            line, seating_read_opponent(&line->game->scenario, line->rest, line->arena, &seating, line->error) &&
                      game_reseat(line->game, seating, line->error));
    show_seating(line);
    page_say(line->page, INK_PLAIN,
             "Type \"opponent easy\" for one who makes a beginner's mistakes; \"opponent sensible\" for one who "
             "follows rules of thumb; or \"opponent strong\" for one who looks ahead.");
    return LINE_ANSWERED;
}

static LineResult take_table(const TypedLine *line)
{
    if (!*line->rest && game_waiting(line->game) == WAITING_BATTLE) {
        if (!game_answer(line->game, "table", line->error))
            return LINE_REFUSED;
        return game_last_change(line->game) ? LINE_PLAYED : take_briefing(line);
    }
    return *line->rest ? seat_all(line, seating_read_table) : show_seating(line);
}

static LineResult take_battles(const TypedLine *line)
{
    if (*line->rest)
        return seat_all(line, seating_read_battles);
    if (line->game->whole.rules->campaign && show_battles(line) == LINE_REFUSED)
        return LINE_REFUSED;
    return show_seating(line);
}

static const struct {
    const char *word;
    LineTaker *take;
    bool takes_more;
} commands[] = {
    {"help", take_help, true},
    {"?", take_help},
    {"rules", take_rules},
    {"advise", take_advise},
    {"advice", take_advise},
    {"hint", take_advise},
    {"odds", take_odds, true},
    {"map", take_map},
    {"look", take_map},
    {"layout", take_layout, true},
    {"recap", take_recap},
    {"log", take_log},
    {"history", take_history},
    {"save", take_save},
    {"quit", take_quit},
    {"exit", take_quit},
    {"q", take_quit},
    {"undo", take_undo, true},
    {"edit", take_edit, true},
    {"set", take_set, true},
    {"swap", take_swap, true},
    {"note", take_note, true},
    {"peek", take_peek},
    {"photo", take_photo, true},
    {"photos", take_photo},
    {"casualties", take_casualties, true},
    {"rename", take_rename, true},
    {"branch", take_branch, true},
    {"dice", take_dice, true},
    {"player", take_player, true},
    {"opponent", take_opponent, true},
    {"table", take_table, true},
    {"battles", take_battles, true},
    {"roster", show_roster, true},
    {"briefing", take_briefing},
    {"book", take_book, true},
    {"marker", take_marker, true},
    {"army", take_army, true},
    {"armies", take_army},
    {"card", take_card, true},
    {"cards", take_card},
    {"shelf", take_shelf, true},
    {"tally", take_tally, true},
};

/* The line with spaces for tabs and none at either end, or null if it is not fit to read. */
static const char *tidy(Arena *arena, const char *typed, Error *error)
{
    if (strlen(typed) > LONGEST_LINE) {
        error_set(error, ERROR_INPUT, NULL, "That line is too long: the limit is %d bytes.", LONGEST_LINE);
        return NULL;
    }
    char *line = arena_string(arena, typed + strspn(typed, " \t"));
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (size_t length = strlen(line); length > 0 && line[length - 1] == ' ';)
        line[--length] = '\0';
    if (text_is_printable(line))
        return line;
    error_set(error, ERROR_INPUT, NULL, "%s",
              !*text_end_of_utf8(line)
                  ? "That line has control characters in it, such as an arrow key sends. Type it again."
                  : "That line is not UTF-8 text. Type it again, without accents.");
    return NULL;
}

/* A die's symbol may have the name of a command, such as "save". */
static bool gives_symbols(const View *view, const char *folded)
{
    int faces[MOST_DICE];
    return game_waiting(view->game) == WAITING_THROW && view_question(view)->symbols &&
           question_read(view_question(view), folded, faces, &(Error){0});
}

static LineResult take(Game *game, const char *line, Page *page, json_t *extras, Error *error)
{
    Arena *arena = page->text.arena;
    size_t length = strcspn(line, " ");
    const char *folded = fold(arena, line), *word = fold(arena, arena_copy(arena, line, length));
    const char *rest = line + length + strspn(line + length, " ");
    const View *view = view_at_table(game, arena);
    if (gives_symbols(view, folded))
        return game_answer(game, line, error) ? LINE_PLAYED : LINE_REFUSED;
    Guess guess = {.typed = folded};
    guess_offer(&guess, "undo throw");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].word, word) == 0 && (commands[i].takes_more || !*rest))
            return commands[i].take(&(TypedLine){game, view, rest, page, arena, error, extras});
        if (strlen(commands[i].word) > 1)
            guess_offer(&guess, commands[i].word);
    }
    if (display_piece(page, view, folded))
        return LINE_ANSWERED;
    if (game_answer(game, line, error))
        return LINE_PLAYED;
    if (error->kind == ERROR_INPUT && *folded && guess_is_close(&guess) && !strstr(error->message, "Did you mean"))
        error_append(error, " Or did you mean \"%s\"?", guess.nearest);
    return LINE_REFUSED;
}

LineResult line_take(Game *game, const char *typed, Page *page, json_t *extras, Error *error)
{
    const char *line = tidy(page->text.arena, typed, error);
    LineResult result = line ? take(game, line, page, extras, error) : LINE_REFUSED;
    if (result == LINE_REFUSED && error->kind == ERROR_CONFLICT)
        game_refresh(game, NULL);
    return result;
}
