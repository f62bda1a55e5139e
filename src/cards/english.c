#include "cards/english.h"

#include "cards/words.h"

#include <string.h>

#define words(...) arena_format(speaker->arena, __VA_ARGS__)

typedef struct {
    Voice voice;
    Arena *arena;
    Author *author;
    const Scenario *scenario;
    const HouseCards *cards;
    const HouseCard *card;
} Speaker;

/* Changes */

/* A piece's field is looked for in each kind of record that the position has, since no one piece is in hand. */
static Subject subject_changed(Arena *arena, const Scenario *scenario, Effect effect, bool of_piece, const char *what)
{
    if (effect == EFFECT_TALLY)
        return (Subject){arena, .owner = "", .label = what};
    if (effect == EFFECT_SETTING)
        return subject_follow(scenario_subject(arena, scenario, NULL), what);
    const Field *position = scenario->rules->state_fields;
    for (const Field *part = position; of_piece && part->name; part++) {
        const Field *fields = (part->item ? part->item : part)->fields;
        Subject piece = subject_whole(arena, fields, scenario->settings, NULL);
        piece.of_thing = true;
        Subject found = subject_follow(piece, what);
        if (found.field)
            return found;
    }
    return subject_follow(subject_whole(arena, position, scenario->settings, NULL), what);
}

const char *card_change_text(Arena *arena, const Scenario *scenario, Effect effect, bool of_piece, const char *what,
                             const char *set, const char *amount)
{
    Subject target = subject_changed(arena, scenario, effect, of_piece, what);
    if (!*set)
        return arena_format(arena, "%s %s", subject_text(target), amount);
    if (effect != EFFECT_TALLY && name_matches(set, "remove"))
        return arena_format(arena, "removal%s%s", *target.path ? " of " : "", subject_text(target));
    return subject_phrase(arena, target.owner, subject_setting(target, set));
}

static const char *time_words(const Speaker *speaker, const Step *step)
{
    const CardEntry *entry = &speaker->cards->entries.at[step->rule];
    if (!entry->timed || entry->for_order)
        return entry->timed ? ", for this order" : "";
    return words(", for %s",
                 book_amount(speaker->author, step->condition, words("%ss", scenario_turn_name(speaker->scenario))));
}

static const char *change_words(const Speaker *speaker, const Step *step)
{
    const CardEntry *entry = &speaker->cards->entries.at[step->rule];
    const char *number = book_noun(speaker->author, step->amount);
    bool negative = *number == '-', takes = (step->manner == CHANGE_SUBTRACT) != negative;
    const char *amount = strchr(number, ' ') ? words("%s by %s", takes ? "down" : "up", number)
                                             : words("%c%s", takes ? '-' : '+', number + negative);
    const char *what = entry->effect == EFFECT_TALLY     ? speaker->cards->cards.at[entry->tally].tally.text
                       : entry->effect == EFFECT_SETTING ? entry->setting.text
                                                         : entry->field.text;
    const char *set = step->manner != CHANGE_SET ? "" : entry->effect == EFFECT_TALLY ? number : entry->set.text;
    const char *who = step->piece ? book_noun(speaker->author, step->piece) : "it";
    return words("%s%s%s%s",
                 card_change_text(speaker->arena, speaker->scenario, entry->effect, step->piece, what, set, amount),
                 strcmp(who, "it") ? ", for " : "", strcmp(who, "it") ? who : "", time_words(speaker, step));
}

/* Whom it falls on */

/* "French ", or nothing for either side's. */
static const char *whose(const Speaker *speaker, int side)
{
    const HouseCard *card = speaker->card;
    side = side == NO_SIDE && card->side < SIDES ? card->side : side;
    if (side >= 0 && side < SIDES)
        return words("%s ", speaker->cards->side_names[side].text);
    if (side == BOTH_SIDES || !card_has_side(card))
        return "";
    if (card->when == WHEN_VICTORY || card->when == WHEN_DEFEAT)
        return (card->when == WHEN_VICTORY) == (side != THE_ENEMY) ? "winning " : "losing ";
    return side == THE_ENEMY ? "enemy " : "friendly ";
}

static const char *pick_words(const Speaker *speaker, const Step *step)
{
    const CardEntry *entry = &speaker->cards->entries.at[step->rule];
    const char *which = book_proviso(speaker->author, ", if ", step->condition);
    const char *kind = words("%s%s", whose(speaker, entry->side), speaker->voice.unit);
    if (entry->pick == PICK_NAMED)
        return words("for %s%s", entry->piece.text, which);
    if (entry->pick == PICK_ALL)
        return words("for every %s%s", kind, which);
    return words("for one %s%s%s", kind,
                 entry->pick == PICK_IN_BATTLE ? " in the battle (dice if there are several)" : ", by the dice",
                 book_proviso(speaker->author, ", among those where ", step->condition));
}

static const char *loop_words(const Speaker *speaker, const Step *step)
{
    if (step->manner == EACH_PICKED)
        return pick_words(speaker, step);
    int side = step->manner == EACH_ANYONE ? BOTH_SIDES : step->manner == EACH_ENEMY ? THE_ENEMY : NO_SIDE;
    return words("for each %s%s%s%s", step->manner == EACH_FRIEND && step->piece ? "other " : "", whose(speaker, side),
                 speaker->voice.unit, book_proviso(speaker->author, ", if ", step->branches.at[0].when));
}

/* Other steps */

static const char *arrival_words(const Speaker *speaker, const Step *step)
{
    static const char *const edges[] = {"the north edge",       "the east edge",        "the south edge",
                                        "the west edge",        "its own edge",         "the enemy's edge",
                                        "a flank, by the dice", "any edge, by the dice"};
    const CardEntry *entry = &speaker->cards->entries.at[step->rule];
    const char *count = book_amount(speaker->author, step->amount,
                                    words("new %s%ss", whose(speaker, entry->side), speaker->voice.unit));
    return words("%s of %s come%s on from %s", count,
                 step->subject == ANY_TYPE
                     ? "a type that is diced for"
                     : speaker->cards->kit->type(speaker->scenario->settings, step->subject)->text,
                 strncmp(count, "1 ", 2) == 0 ? "s" : "", edges[step->manner]);
}

static const char *retreat_words(const Speaker *speaker, const Step *step, const char *who)
{
    const PieceTerms *terms = &speaker->cards->terms;
    bool one = strcmp(book_noun(speaker->author, step->amount), "1") == 0;
    const char *trapped = step->branches.count ? book_steps_in_brief(speaker->author, step->branches.at[0].first) : "";
    return words("%s falls back %s%s%s%s%s", who,
                 one ? words("1 %s", terms->pace) : book_amount(speaker->author, step->amount, terms->paces),
                 step->other && step->manner == WAY_AWAY ? "" : " towards its own edge",
                 *trapped ? " (if it cannot go so far, " : "", trapped, *trapped ? ")" : "");
}

static const char *remark_words(const Speaker *speaker, const Step *step)
{
    const CardEntry *entry = &speaker->cards->entries.at[step->rule];
    int length = (int)strlen(entry->text.text);
    if (step->piece || length == 0)
        return step->piece ? "yours to apply" : "";
    return words("\"%.*s\"%s", length - (entry->text.text[length - 1] == '.'), entry->text.text,
                 entry->words_alone && entry->pick < PICK_NAMED ? " (yours to apply)" : "");
}

static const char *step_words(void *context, const Step *step)
{
    const Speaker *speaker = context;
    const char *who = step->piece ? book_noun(speaker->author, step->piece) : "";
    switch (step->kind) {
    case STEP_TELL:
        return remark_words(speaker, step);
    case STEP_EACH:
        return loop_words(speaker, step);
    case STEP_CHANGE:
        return change_words(speaker, step);
    case STEP_RETREAT:
        return retreat_words(speaker, step, who);
    case STEP_MARK:
        return words("%s is %smarked \"%s\"%s", who, step->manner ? "" : "no longer ",
                     speaker->cards->markers.at[step->subject].text, time_words(speaker, step));
    case STEP_REST:
        if (strcmp(book_noun(speaker->author, step->amount), "1") != 0)
            return words("%s misses %s", who, book_amount(speaker->author, step->amount, "turns"));
        return words("%s misses its %sturn", who,
                     when_opens_turn(speaker->card->when) ||
                             (when_is_before_order(speaker->card->when) && strcmp(who, "it") == 0)
                         ? ""
                         : "next ");
    case STEP_ARRIVE:
        return arrival_words(speaker, step);
    case STEP_CALL:
        return words("play the card \"%s\"", speaker->cards->cards.at[step->subject].name.text);
    case STEP_SHUFFLE:
        return "shuffle the whole deck";
    default:
        return NULL;
    }
}

Author *card_author(const Scenario *scenario, const HouseCard *card, Sheet *sheet)
{
    const HouseCards *cards = scenario->cards;
    Speaker *speaker = arena_alloc(sheet->arena, sizeof *speaker);
    *speaker = (Speaker){{speaker, cards->terms.piece, card_target_called(card->when), step_words},
                         sheet->arena,
                         NULL,
                         scenario,
                         cards,
                         card};
    return speaker->author = book_author_new(cards->book, &speaker->voice, sheet);
}
