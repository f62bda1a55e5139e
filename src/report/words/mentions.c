/* What to call somebody or something, given what has been said already. */
#include "report/words/voice.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 3 };

const char *mention_side(Voice *voice, int side)
{
    const SideName *army = &voice->chronicle->sides[side];
    voice->plural = army->plural;
    voice->feminine = false;
    voice->sided = true;
    voice->side = side;
    return army->name;
}

/* Of a piece and its namesakes, the one that was named last; or null. */
static const Actor *latest_namesake(const Voice *voice, const Actor *actor)
{
    const Actor *latest = NULL;
    for (int i = 0; i < voice->chronicle->cast.count; i++) {
        const Actor *other = voice->chronicle->cast.at[i];
        if (other->side == actor->side && strcmp(other->name, actor->name) == 0 &&
            voice->mentions[i].sentence > (latest ? voice->mentions[latest->index].sentence : 0))
            latest = other;
    }
    return latest;
}

/* "English archers", or "Parliament's musketeers". */
static const char *of_its_side(const Voice *voice, const Actor *actor)
{
    const SideName *army = &voice->chronicle->sides[actor->side];
    const char *whose = voice->side == actor->side ? (army->plural ? "their" : "its")
                        : army->adjective          ? army->adjective
                                                   : army->owner;
    return arena_format(voice->arena, "%s %s", whose, actor->name);
}

static bool enemy_has_namesake(const Voice *voice, const Actor *actor)
{
    for (int i = 0; i < voice->chronicle->cast.count; i++)
        if (voice->chronicle->cast.at[i]->side != actor->side &&
            strcmp(voice->chronicle->cast.at[i]->name, actor->name) == 0)
            return true;
    return false;
}

static const char *one_of_several(Voice *voice, const Actor *actor, bool counted, bool *plural)
{
    Arena *arena = voice->arena;
    const SideName *army = &voice->chronicle->sides[actor->side];
    const Actor *latest = latest_namesake(voice, actor);
    const Mention *last = latest ? &voice->mentions[latest->index] : NULL;
    bool lately = last && last->paragraph == voice->paragraph && last->sentence >= voice->sentence - 1;
    if (voice->account == ACCOUNT_TURNS)
        return arena_format(arena, "%s %s (%s)", voice->side == actor->side ? "the" : army->owner, actor->name,
                            actor->label);
    if (lately && latest == actor)
        return arena_format(arena, "the same %s",
                            army->adjective && voice->side != actor->side && enemy_has_namesake(voice, actor)
                                ? of_its_side(voice, actor)
                                : actor->name);
    bool other = lately && (last->lost || !counted) && voice->mentions[actor->index].paragraph != voice->paragraph;
    if (actor->plural && !counted && !lately)
        return of_its_side(voice, actor);
    *plural = false;
    const Actor *opposed = voice->opposed;
    bool plain = voice->side == actor->side ||
                 (opposed && opposed->side != actor->side && strcmp(opposed->name, actor->name) != 0);
    if (actor->plural)
        return arena_format(arena, "%s %s of %s", other ? "another" : "a", voice_pick(voice, "unit|body"),
                            plain ? actor->name : of_its_side(voice, actor));
    if (army->adjective && voice->side != actor->side)
        return arena_format(arena, "%s %s", other ? "another" : naming_article(army->adjective),
                            of_its_side(voice, actor));
    return arena_format(arena, "%s of %ss", other ? "another" : "one", of_its_side(voice, actor));
}

/* "a French division", "three French divisions". */
static const char *by_size(const Voice *voice, const Actor *actor)
{
    const SideName *army = &voice->chronicle->sides[actor->side];
    char *noun;
    int size = (int)strtol(actor->name, &noun, 10);
    const Actor *latest = latest_namesake(voice, actor);
    const char *number = naming_number(voice->arena, size);
    if (size == 1 && army->adjective && latest && latest != actor &&
        voice->mentions[latest->index].sentence >= voice->sentence - 1)
        return arena_format(voice->arena, "another %s%s", army->adjective, noun);
    if (!army->adjective)
        return arena_format(voice->arena, "%s%s of %s", number, noun, army->name);
    return arena_format(voice->arena, "%s %s%s", size == 1 ? naming_article(army->adjective) : number, army->adjective,
                        noun);
}

/* A unit is given its side, unless it is fresh in the mind or the sentence has made that plain. */
static const char *by_name(Voice *voice, const Actor *actor)
{
    Arena *arena = voice->arena;
    const SideName *army = &voice->chronicle->sides[actor->side];
    const Mention *mention = &voice->mentions[actor->index];
    bool plain = voice->sided || mention->paragraph == voice->paragraph ||
                 (mention->sentence && mention->sentence >= voice->sentence - 4) ||
                 (army->adjective && strstr(actor->name, army->adjective));
    bool epithet = actor->epithet && !mention->phrase, owned = strchr(actor->name, '\'');
    const char *name = epithet && !owned ? arena_format(arena, "%s %s", actor->epithet, actor->name) : actor->name;
    voice->sided = true;
    if (actor->named == NAMED_BARE && (owned || (plain && !epithet)))
        return name;
    if (actor->named == NAMED_TYPE && voice->side == actor->side)
        return of_its_side(voice, actor);
    bool sideless = (plain && actor->named != NAMED_TYPE) || (epithet && army->adjective);
    return arena_format(arena, "%s %s", sideless ? "the" : army->owner, name);
}

const char *mention_actor(Voice *voice, const Actor *actor, bool counted)
{
    Mention *mention = &voice->mentions[actor->index];
    bool plural = actor->plural;
    const char *phrase = actor->named == NAMED_SIZE                                   ? by_size(voice, actor)
                         : actor->named == NAMED_SHIP || actor->named == NAMED_PERSON ? actor->name
                         : actor->namesakes ? one_of_several(voice, actor, counted, &plural)
                                            : by_name(voice, actor);
    voice->sided |= actor->namesakes;
    voice->opposed = actor;
    *mention = (Mention){voice->paragraph, voice->sentence, plural, counted, phrase};
    return phrase;
}

static int count_namesakes(Facts facts, const Actor *actor, int before)
{
    int count = 0;
    for (int i = 0; i < before; i++)
        count += strcmp(facts.at[i]->who->name, actor->name) == 0;
    return count;
}

static const char *by_count(Voice *voice, const Actor *actor, int count, bool alike)
{
    const SideName *army = &voice->chronicle->sides[actor->side];
    const char *number = naming_number(voice->arena, count);
    const char *noun = voice->chronicle->at_sea                  ? "ships"
                       : chronicle_is_campaign(voice->chronicle) ? "forces"
                                                                 : "units";
    if (alike)
        return arena_format(voice->arena, "%s %s of %s", number, noun,
                            voice->side == actor->side ? actor->name : of_its_side(voice, actor));
    if (voice->side == actor->side)
        return arena_format(voice->arena, "%s %s%s", number, voice->further ? "more " : "", noun);
    return army->adjective ? arena_format(voice->arena, "%s %s %s", number, army->adjective, noun)
                           : arena_format(voice->arena, "%s of %s %s", number, army->owner, noun);
}

/* Namesakes are counted, and so are all of them if they are too many to name. */
void mention_all(Voice *voice, Facts facts)
{
    if (voice->elided) {
        voice_say(voice, facts.at[0], "{who}");
        return;
    }
    int kinds = 0;
    for (int i = 0; i < facts.count; i++)
        kinds += count_namesakes(facts, facts.at[i]->who, i) == 0;
    Strings phrases = {0};
    for (int i = 0; i < facts.count && (i == 0 || kinds <= MOST_NAMED); i++) {
        const Actor *actor = facts.at[i]->who;
        if (count_namesakes(facts, actor, i) > 0)
            continue;
        int count = kinds > MOST_NAMED ? facts.count : count_namesakes(facts, actor, facts.count);
        const char *phrase = count > 1 ? by_count(voice, actor, count, kinds <= MOST_NAMED && actor->plural)
                                       : mention_actor(voice, actor, voice->counting || facts.count > 1);
        voice->sided = true;
        vector_add(voice->arena, &phrases, phrase);
        for (int j = i; j < facts.count; j++)
            if (kinds > MOST_NAMED || strcmp(facts.at[j]->who->name, actor->name) == 0)
                voice_claim(voice, facts.at[j])->who = phrase;
    }
    text_add(&voice->text, text_listed(voice->arena, phrases, " and "));
    voice->plural = facts.count > 1 || voice->mentions[facts.at[0]->who->index].plural;
    voice->feminine = false;
}

/* Wings are always those of the first side, so that each has one name. */
const char *mention_wing(const Voice *voice, int wing)
{
    return wing == 1
               ? "in the centre"
               : arena_format(voice->arena, "on %s %s", voice->chronicle->sides[0].owner, wing == 0 ? "left" : "right");
}

const char *mention_turn(const Voice *voice, int turn)
{
    const char *name = voice->chronicle->turn_name;
    return arena_format(voice->arena, "%s %s %d",
                        name_find(NAMES("turn", "day", "night", "move"), name) >= 0 ? "on" : "in", name, turn);
}
