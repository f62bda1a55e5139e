/* A campaign's battles, as its own story tells them. */
#include "report/words/voice.h"

#include <string.h>

/* A side with several forces in a battle goes by its own name, and its commander's. */
static void say_force(Voice *voice, const Fact *fact, bool attacker)
{
    const Engagement *battle = fact->battle;
    const char *commander = battle->commanders[attacker ? battle->attacker : other_side(battle->attacker)];
    const Actor *actor = attacker ? fact->who : fact->whom;
    voice_say(voice, fact, attacker ? "{who}" : "{whom}");
    if (commander && !(actor && actor->named == NAMED_PERSON) && voice_count(voice, commander) == 0)
        text_format(&voice->text, " under %s", commander);
}

/* A crossing that has been fought at before needs no saying which end. */
static void say_field(Voice *voice, const Fact *fact)
{
    const Locality *place = fact->place;
    if (!place)
        return;
    const char *where = place->where;
    if (link_is_there(voice, where))
        where = voice_pick(voice, "there|on the same ground");
    else if (voice_count(voice, arena_format(voice->arena, "battle %s", where)) > 0 && place->crossing &&
             !fact->battle->sectioned)
        where = arena_format(voice->arena, "at %s", place->name);
    voice_count(voice, place->where);
    text_format(&voice->text, " %s", voice_claim(voice, fact)->where = where);
}

/* The last battle told, if it is in this paragraph and was between the same forces on the same field. */
static const Fact *first_round(const Voice *voice, const Fact *fact)
{
    const Fact *last = voice->last && voice->last->kind == BEAT_BATTLE ? beat_first(voice->last) : NULL;
    return last && last->spot == fact->spot && last->side == fact->side &&
                   last->battle->number + 1 == fact->battle->number
               ? last
               : NULL;
}

static void tell_rematch(Voice *voice, const Fact *fact, const Fact *before)
{
    int winner = fact->battle->winner;
    voice->placed = voice->sentence;
    voice_say(voice, fact, "{side} attacked again|{side} tried again");
    if (winner == NO_SIDE)
        voice_tell(voice, fact,
                   before->battle->winner == NO_SIDE ? ", with no more result|, and still neither side would yield"
                                                     : ", but neither side would yield");
    else if (winner == fact->side)
        voice_tell(voice, fact, ", and this time carried the day|, and this time won");
    else
        voice_tell(voice, fact, ", and {was} beaten|, but {was} thrown back");
}

void word_battle(Voice *voice, const Beat *beat)
{
    const Fact *fact = beat_first(beat), *before = first_round(voice, fact);
    int winner = fact->battle->winner;
    link_beat(voice, beat);
    if (before) {
        tell_rematch(voice, fact, before);
        return;
    }
    bool direct = winner != NO_SIDE && (voice_count(voice, "battle") + voice->lean) % 2;
    if (direct && winner != fact->side) {
        say_force(voice, fact, false);
        voice_tell(voice, fact, " beat off | threw back ");
        say_force(voice, fact, true);
        say_field(voice, fact);
        return;
    }
    say_force(voice, fact, true);
    bool plural = voice->plural;
    if (direct)
        voice_tell(voice, fact, " attacked and beat | caught and defeated ");
    else
        voice_say(voice, fact, " attacked | fell on | came up against ");
    say_force(voice, fact, false);
    say_field(voice, fact);
    voice->plural = plural;
    if (!direct)
        voice_tell(voice, fact,
                   winner == NO_SIDE      ? ", but neither side would yield|, and the fight was drawn"
                   : winner == fact->side ? ", and carried the day|, and won"
                                          : ", but {was} beaten off|, and {was} thrown back");
}

/* Clauses about one side share their subject. */
void word_sequel(Voice *voice, const Beat *beat)
{
    static const char subject[] = "{side} ";
    link_beat(voice, beat);
    bool shared = false;
    for (int i = 0; i < beat->facts.count; i++) {
        const Fact *fact = beat->facts.at[i];
        const char *words = voice_pick(voice, fact->deed->words);
        bool of_side = strncmp(words, subject, strlen(subject)) == 0, goes_on = shared && of_side;
        text_add(&voice->text, i == 0 ? "" : goes_on ? " and " : ", and ");
        voice_tell(voice, fact, goes_on ? words + strlen(subject) : words);
        if (goes_on)
            voice_claim(voice, fact)->side = voice->chronicle->sides[fact->side].name;
        shared = of_side;
    }
}

static void say_army(Voice *voice, const Fact *fact, bool attacker)
{
    const Engagement *battle = fact->battle;
    int side = attacker ? battle->attacker : other_side(battle->attacker);
    say_force(voice, fact, attacker);
    if (battle->men[side] > 0)
        text_format(&voice->text, ", with %s men,", text_counted(voice->arena, battle->men[side]));
    else if (battle->units[side] > 0)
        text_format(&voice->text, ", with %s,", naming_count(voice->arena, battle->units[side], "unit"));
}

void word_meeting(Voice *voice, const Fact *fact)
{
    const Engagement *battle = fact->battle;
    voice_stop(voice);
    voice->turn = fact->turn;
    text_format(&voice->text, "%s ", voice_claim(voice, fact)->when = mention_turn(voice, fact->turn));
    say_army(voice, fact, true);
    text_add(&voice->text, " attacked ");
    say_army(voice, fact, false);
    say_field(voice, fact);
    voice_stop(voice);
    if (*battle->terrain)
        text_format(&voice->text, "the ground: %s", battle->terrain);
    voice_stop(voice);
}

void word_outcome(Voice *voice, const Fact *fact)
{
    const Engagement *battle = fact->battle;
    text_add(&voice->text, battle->field      ? "the rest was left to the dice, and it"
                           : battle->on_table ? "fought out on the table, it"
                                              : "it");
    text_format(&voice->text, " ended in %s", battle->result);
    voice_stop(voice);
}
