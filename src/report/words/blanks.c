/* Filling in the blanks of a wording from a fact. docs/programmers/adding-a-rule-set.md lists those that a guide uses.
 */
#include "report/words/voice.h"

#include <string.h>

typedef struct {
    Voice *voice;
    const Fact *fact;
    int count;    /* what {amount} stands for */
    bool figures; /* it is "8", and not "eight" */
} Filling;

static void agree_with(Voice *voice, const Actor *actor)
{
    voice->plural = voice->mentions[actor->index].plural;
    voice->feminine = actor->named == NAMED_SHIP;
}

static bool is_in_sentence(const Voice *voice, const Actor *actor)
{
    return actor && voice->mentions[actor->index].sentence == voice->sentence;
}

static const char *pronoun(const Voice *voice, const char *plural, const char *feminine, const char *neuter)
{
    return voice->plural ? plural : voice->feminine ? feminine : neuter;
}

/* As the object of a verb, somebody whom the clause has just named is "it", "her" or "them". */
static const char *actor_blank(Filling *filling, bool target, bool object)
{
    Voice *voice = filling->voice;
    const Fact *fact = filling->fact;
    const Actor *actor = target ? fact->whom : fact->who;
    if (!actor) {
        const char *side = mention_side(voice, target ? other_side(greater(fact->side, 0)) : greater(fact->side, 0));
        *(target ? &voice_claim(voice, fact)->whom : &voice_claim(voice, fact)->side) = side;
        return side;
    }
    bool elided = voice->elided && !target;
    bool again = object && is_in_sentence(voice, actor) && fact->cause && actors_match(fact->cause->whom, actor);
    bool counted = fact->kind == FACT_END || fact->kind == FACT_KILLS ||
                   ((target || fact->kind == FACT_UPSHOT) && voice->counting);
    const char *phrase = again || elided ? voice->mentions[actor->index].phrase : mention_actor(voice, actor, counted);
    *(target ? &voice_claim(voice, fact)->whom : &voice_claim(voice, fact)->who) = phrase;
    agree_with(voice, actor);
    if (elided) {
        voice->elided = false;
        text_cut(&voice->text, voice->text.length - 1);
    }
    return elided ? "" : again ? pronoun(voice, "them", "her", "it") : phrase;
}

static const char *commander_of(Voice *voice, const Fact *fact)
{
    int side = greater(fact->side, 0);
    const char *name =
        (fact->cause && fact->cause->battle ? fact->cause->battle->commanders : voice->chronicle->commanders)[side];
    voice->plural = voice->feminine = false;
    return voice_claim(voice, fact)->side =
               name ? name : arena_format(voice->arena, "%s commander", voice->chronicle->sides[side].owner);
}

static const char *place_blank(Filling *filling, const char *blank)
{
    Voice *voice = filling->voice;
    const Fact *fact = filling->fact;
    const Locality *place = fact->place;
    if (strcmp(blank, "place") == 0 && place)
        link_is_there(voice, place->where);
    if (strcmp(blank, "place") == 0)
        return voice_claim(voice, fact)->where = place ? place->name : "the place";
    /* Nobody needs to be told twice, or of a retreat to nowhere in particular. */
    bool to = strcmp(blank, "to") == 0;
    bool worn =
        place && fact->kind == FACT_SEQUEL && voice->account == ACCOUNT_STORY && voice_count(voice, place->where) > 1;
    if (!place || worn || (to && !place->at) || (link_is_there(voice, place->where) && !to))
        return "";
    return voice_claim(voice, fact)->where = to ? place->to : place->where;
}

static const char *value_of(Filling *filling, const char *blank, bool object)
{
    Voice *voice = filling->voice;
    Arena *arena = voice->arena;
    const Fact *fact = filling->fact;
    const Guide *guide = voice->chronicle->guide;
    int side = greater(fact->side, 0);
    if (strcmp(blank, "who") == 0 || strcmp(blank, "whom") == 0)
        return actor_blank(filling, blank[3] == 'm', object);
    if (strcmp(blank, "side") == 0 || strcmp(blank, "winner") == 0)
        return voice_claim(voice, fact)->side = mention_side(voice, side);
    if (strcmp(blank, "enemy") == 0 || strcmp(blank, "loser") == 0)
        return mention_side(voice, other_side(side));
    if (strcmp(blank, "commander") == 0)
        return commander_of(voice, fact);
    if (name_find(NAMES("where", "to", "place"), blank) >= 0)
        return place_blank(filling, blank);
    if (strcmp(blank, "river") == 0) {
        voice->where = NULL;
        return voice_claim(voice, fact)->where = fact->passage.river ? fact->passage.river : "the river";
    }
    if (strcmp(blank, "turns") == 0)
        return naming_count(arena, filling->count, voice->chronicle->turn_name);
    const char *amount =
        filling->figures ? arena_format(arena, "%d", filling->count) : naming_number(arena, filling->count);
    if (strcmp(blank, "harm") == 0)
        return arena_format(arena, "%s %s", amount, guide_harm_noun(arena, guide, filling->count));
    if (strcmp(blank, "amount") == 0)
        return amount;
    if (strcmp(blank, "total") == 0)
        return arena_format(arena, "%d", fact->standing.points[side]);
    const char *const blanks[][2] = {
        {"was", voice->plural ? "were" : "was"},
        {"it", pronoun(voice, "they", "she", "it")},
        {"them", pronoun(voice, "them", "her", "it")},
        {"its", pronoun(voice, "their", "her", "its")},
        {"itself", pronoun(voice, "themselves", "herself", "itself")},
        {"which", voice->plural ? "who" : "which"},
        {"suffered", guide->harm_is_taken ? "took" : "lost"},
        {"s", plural(filling->count)},
    };
    for (int i = 0; i < COUNT_OF(blanks); i++)
        if (strcmp(blank, blanks[i][0]) == 0)
            return blanks[i][1];
    return arena_format(arena, "{%s}", blank);
}

/* A blank that comes to nothing takes the space before it away too. */
static void fill(Filling filling, const char *words)
{
    Voice *voice = filling.voice;
    const char *start = words;
    filling.figures = !voice->chronicle->has_board || filling.fact->kind == FACT_POINTS ||
                      greater(filling.fact->counts[0], filling.fact->counts[1]) > MOST_SPELLED;
    Claim *claim = voice_claim(voice, filling.fact);
    /* Words with no subject of their own go on from the last mention of whoever the fact is about. */
    if (is_in_sentence(voice, filling.fact->who) && !strstr(words, "{side}") && !claim->whom) {
        claim->who = voice->mentions[filling.fact->who->index].phrase;
        agree_with(voice, filling.fact->who);
    }
    for (const char *open, *close; (open = strchr(words, '{')) && (close = strchr(open, '}')); words = close + 1) {
        const char *value =
            value_of(&filling, arena_copy(voice->arena, open + 1, (size_t)(close - open - 1)), open > start);
        text_add_bytes(&voice->text, words, (size_t)(open - words) - (!*value && open > words && open[-1] == ' '));
        text_add(&voice->text, value);
    }
    text_add(&voice->text, words);
}

void voice_say(Voice *voice, const Fact *fact, const char *choices)
{
    fill((Filling){voice, fact, fact->amount}, voice_pick(voice, choices));
}

void voice_tell(Voice *voice, const Fact *fact, const char *choices)
{
    size_t start = voice->text.length;
    voice_say(voice, fact, choices);
    voice_claim(voice, fact)->did = arena_string(voice->arena, voice->text.data + start);
}

void voice_say_count(Voice *voice, const Fact *fact, int count, const char *choices)
{
    fill((Filling){voice, fact, count}, voice_pick(voice, choices));
}
