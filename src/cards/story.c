/* Telling what came of one play of a card. */
#include "cards/run.h"

#include <stdio.h>
#include <string.h>

#define words(...) arena_format(&run->scratch, __VA_ARGS__)

const char *story_title(CardRun *run, const PieceFacts *piece)
{
    const Play *play = run->play;
    const ScenePiece *shown = scene_piece_numbered(run->titles, piece->number);
    if (!shown && run_is_told_in_full(run))
        shown = scene_piece_numbered(run_scene(run), piece->number);
    if (shown)
        return run_is_told_in_full(run) ? scene_piece_title(run->titles, shown) : shown->label;
    const Name *type = piece->type >= 0 && run->cards->kit ? run->cards->kit->type(play->settings, piece->type) : NULL;
    return type ? words("the %s%s", piece->record ? "" : "lost ", type->text)
                : words("the %s", run->cards->terms.piece);
}

static const char *blank_for(CardRun *run, const char *at)
{
    for (int role = THE_UNIT; role <= THE_TARGET; role++) {
        const char *blank = role == THE_UNIT ? "<unit>" : "<target>";
        if (strncmp(at, blank, strlen(blank)) == 0 && run->held[role].number)
            return story_title(run, &run->held[role]);
    }
    bool side = strncmp(at, "<side>", strlen("<side>")) == 0 && run->due.side != NO_SIDE;
    return side ? run->cards->side_names[run->due.side].text : NULL;
}

/* Anything else between < and > is the player's own text. */
static const char *filled_in(CardRun *run, const char *text)
{
    Text whole = text_new(run->story->arena);
    while (*text) {
        const char *blank = *text == '<' ? blank_for(run, text) : NULL;
        if (blank)
            text_add(&whole, whole.length ? blank : text_capitalised(&run->scratch, blank));
        else
            text_add_bytes(&whole, text, 1);
        text += blank ? strcspn(text, ">") + 1 : 1;
    }
    return whole.data;
}

static void end_line(CardRun *run)
{
    if (run->line.length > 0)
        vector_add(run->story->arena, &run->story->said, run->line.data);
    run->line = text_new(run->story->arena);
    run->muted = false;
}

void story_begin(CardRun *run)
{
    CardStory *story = run->story;
    if (!story)
        return;
    run->titles = story->tape ? arena_copy(&run->scratch, run_scene(run), sizeof(Scene)) : story->pieces;
    run->line = text_new(story->arena);
    run->muted = false;
    run->throws_told = story->tape ? story->tape->played : 0;
    story->due = run->due;
    story->cue = (Cue){""};
    story->name = run->card ? arena_string(story->arena, run->card->name.text) : NULL;
    story->text = run->card ? filled_in(run, run->card->text.text) : NULL;
}

void story_end(CardRun *run)
{
    CardStory *story = run->story;
    if (!story)
        return;
    end_line(run);
    if (!story->tape || !run->card)
        return;
    if (story->said.count > 0 && !story->happened)
        vector_add(story->arena, &story->said, "Nothing happens.");
    const char *whom = run->held[THE_UNIT].number ? story_title(run, &run->held[THE_UNIT])
                       : run->due.side == NO_SIDE ? NULL
                       : run->card->side == EACH_SIDE || run->due.when == WHEN_BY_HAND
                           ? words("the %s", run->cards->side_names[run->due.side].text)
                           : NULL;
    if (whom && story->said.count > 0 && !strstr(story->said.at[0], whom))
        story->said.at[0] = arena_format(story->arena, "For %s: %s", whom, story->said.at[0]);
}

void story_open_step(CardRun *run, const char *text)
{
    if (!run->story)
        return;
    end_line(run);
    if (!*text)
        return;
    const char *own = filled_in(run, text);
    story_add(run, own);
    run->line.data[0] = *own;
    vector_add(run->story->arena, &run->story->own_words, own);
    run->muted = !run->story->tape;
}

void story_add(CardRun *run, const char *sentence)
{
    run->story->happened = true;
    if (!run->muted)
        text_format(&run->line, "%s%s", run->line.length ? " " : "", text_capitalised(&run->scratch, sentence));
}

void run_refuse(CardRun *run, const char *why)
{
    CardCount *count = run->count;
    run_say(run, "The change cannot be made. %s", why);
    if (count->refused++ == 0)
        snprintf(count->why, sizeof count->why, "%s", text_shortened(&run->scratch, why, sizeof count->why - 1));
}

/* Throws */

Text *story_cue(CardRun *run, Text *cue, int piece)
{
    if (!run_is_told_in_full(run) || run->story->tape->stopped)
        return NULL;
    *cue = text_new(run->story->arena);
    text_format(cue, "House rule, %s. ", run->card->name.text);
    run->story->cue = (Cue){arena_format(run->story->arena, "%s%s", cue->data, run->story->text), piece};
    const ScenePiece *shown = scene_piece_numbered(run->titles, piece);
    if (shown)
        run->story->cue.text =
            arena_format(run->story->arena, "%s For %s.", run->story->cue.text, scene_piece_title(run->titles, shown));
    return cue;
}

static void add_modifiers(Text *text, const Modifiers *modifiers)
{
    EACH (const Modifier, one, *modifiers)
        text_format(text, ", %s%+d for %s", one + 1 == modifiers->at + modifiers->count ? "and " : "", one->amount,
                    one->reason);
}

static const char *throw_line(CardRun *run, const Step *step, const Toss *toss, const Thrown *thrown)
{
    const Throwing *throwing = step->throwing;
    const PieceFacts *piece = run_piece(run, step->piece);
    bool another = piece && piece->number && piece->number != run->due.piece;
    Text line = text_new(run->story->arena);
    text_format(&line, "%s%s %s", another ? story_title(run, piece) : "", another ? " threw" : "Threw",
                throwing->kind == THROW_HITS || throwing->kind == THROW_HIGHEST
                    ? thrown_faces_text(&run->scratch, thrown, ", ", " and ")
                    : thrown_sum_text(&run->scratch, thrown));
    for (int part = 0; part < ADJUSTED_PARTS; part++)
        add_modifiers(&line, &toss->modifiers[part]);
    if (throwing->need)
        text_format(&line, ", needing %d or %s: ", toss->need, throwing->low ? "less" : "more");
    if (throwing->kind == THROW_REACH)
        text_add(&line, toss->result ? "a success" : "a failure");
    else if (throwing->kind == THROW_HITS)
        text_format(&line, "%d hit%s", toss->result, plural(toss->result));
    else if (toss->modifiers[OF_SCORE].count > 0)
        text_format(&line, " makes %d", toss->result);
    text_add(&line, ".");
    return line.data;
}

void story_tell_throw(CardRun *run, const Step *step, const Toss *toss)
{
    const Tape *tape = run_is_told_in_full(run) ? run->story->tape : NULL;
    if (!tape || tape->stopped || tape->played == run->throws_told || toss->dice == 0)
        return;
    run->throws_told = tape->played;
    end_line(run);
    vector_add(run->story->arena, &run->story->said, throw_line(run, step, toss, &tape->throws.at[tape->played - 1]));
}
