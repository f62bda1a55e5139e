/* What befalls regiments and commanders: in the log, and in each one's own story. */
#include "rules/campaign/words/words.h"
#include "wargame/sentence.h"

void campaign_story_line(const Telling *tell, const char *who, const char *line)
{
    const Settings *rules = tell->settings;
    if (!rules->rosters && !rules->characters)
        return;
    vector_add(tell->arena, tell->story,
               (StoryLine){who, arena_format(tell->arena, "%s: %s.",
                                             campaign_turn_text(tell->arena, rules, tell->state->turn), line)});
}

void campaign_story_of_all(const Telling *tell, Group group, const char *line)
{
    EACH_ELEMENT (i, group)
        if (tell->state->elements.at[i].commander != NONE)
            campaign_story(tell, tell->settings->commanders.at[tell->state->elements.at[i].commander].text, "%s", line);
    for (int i = 0; i < tell->state->regiments.count; i++)
        if (serves_in(&tell->state->regiments.at[i], group))
            campaign_story(tell, regiment_name(tell->settings, i), "%s", line);
}

/* Most of these events have a regiment or a commander as their amount. */

static const char *regiment(const Telling *tell)
{
    return regiment_name(tell->settings, tell->event->amount);
}

static const char *commander(const Telling *tell)
{
    return tell->settings->commanders.at[tell->event->amount].text;
}

static const char *field(const Telling *tell)
{
    return name_of(tell->settings, (Square)spot_position(tell->event->place));
}

static void add_throw(const Telling *tell)
{
    text_format(tell->text, "throws %s%s, needing %d", thrown(tell, 0),
                modifiers_text(tell->arena, tell->event->modifiers), tell->event->need);
}

/* A battle */

void campaign_tell_noted(const Telling *tell)
{
    static const char *const harms[] = {"unharmed", "mauled", "destroyed"};
    text_format(tell->text, "Noted for the result: %s, %s.", regiment(tell),
                harms[tell->state->regiments.at[tell->event->amount].harm]);
}

static const char *fortune_text(Result result, int side)
{
    static const char *const fortunes[RESULTS] = {"a major victory", "a minor victory", "a drawn battle",
                                                  "a minor defeat", "a major defeat"};
    return fortunes[side == 0 ? result : RESULTS - 1 - result];
}

void campaign_tell_service(const Telling *tell)
{
    static const char *const fates[] = {"", ", and was mauled", ", and was broken"};
    const Regiments *fought = tell->event->detail;
    Strings harmed[HARM_DESTROYED + 1] = {0};
    EACH (const int8_t, index, *fought) {
        Harm harm = tell->state->regiments.at[*index].harm;
        vector_add(tell->arena, &harmed[harm], regiment_name(tell->settings, *index));
        campaign_story(tell, regiment_name(tell->settings, *index), "fought in %s at %s%s",
                       fortune_text(tell->event->amount, tell->event->side), field(tell), fates[harm]);
    }
    text_format(tell->text, "Losses of the %s:", side_name(tell->settings, tell->event->side));
    if (harmed[HARM_DESTROYED].count)
        text_format(tell->text, " %s destroyed%s", text_listed(tell->arena, harmed[HARM_DESTROYED], " and "),
                    harmed[HARM_MAULED].count ? ";" : ".");
    if (harmed[HARM_MAULED].count)
        text_format(tell->text, " %s mauled.", text_listed(tell->arena, harmed[HARM_MAULED], " and "));
    text_add(tell->text, harmed[HARM_NONE].count == fought->count ? " none that will last." : "");
}

/* As a cue, each of these has no need, or else no success. */

void campaign_tell_stragglers(const Telling *tell)
{
    text_add(tell->text, regiment(tell));
    if (!tell->event->need)
        return;
    text_add(tell->text, " ");
    add_throw(tell);
    text_add(tell->text, tell->event->success ? ": its stragglers come in, and it re-forms, worn."
                                              : ": its stragglers scatter, and it is lost.");
    campaign_story(tell, regiment(tell), tell->event->success ? "re-formed from its stragglers" : "ceased to exist");
}

void campaign_tell_honour(const Telling *tell)
{
    const Regiments *standing = tell->event->detail;
    for (int i = 0; standing && i < standing->count; i++)
        text_format(tell->text, "%s%d for %s", i ? ", " : "The honour goes by the die: ", i + 1,
                    regiment_name(tell->settings, standing->at[i]));
    if (standing)
        return;
    text_format(tell->text, "The battle honour for %s goes to %s", field(tell), regiment(tell));
    text_add(tell->text, tell->throw_count ? arena_format(tell->arena, " (%s).", thrown(tell, 0)) : ".");
    campaign_story(tell, regiment(tell), "won the battle honour for %s", field(tell));
}

void campaign_tell_promotion(const Telling *tell)
{
    const char *grade = campaign_grades[grade_of(tell->settings, &tell->state->regiments.at[tell->event->amount])];
    text_format(tell->text, "%s now counts as %s.", regiment(tell), grade);
    campaign_story(tell, regiment(tell), "came to count as %s", grade);
}

/* Between battles */

void campaign_tell_refit(const Telling *tell)
{
    text_add(tell->text, regiment(tell));
    if (!tell->event->need)
        return;
    text_add(tell->text, " rests, and ");
    add_throw(tell);
    text_add(tell->text, tell->event->success ? ": it is fit again." : ": it is still worn.");
    if (tell->event->success)
        campaign_story(tell, regiment(tell), "was made fit again at %s", field(tell));
}

static const char *its_element(const Telling *tell)
{
    return campaign_title(tell->arena, tell->settings, tell->state,
                          tell->state->regiments.at[tell->event->amount].element);
}

void campaign_tell_replacement(const Telling *tell)
{
    text_format(tell->text, "Replacements reach %s, and %s is raised again.", its_element(tell), regiment(tell));
    campaign_story(tell, regiment(tell), "was raised again from replacements");
}

void campaign_tell_hunger(const Telling *tell)
{
    const Event *event = tell->event;
    text_format(tell->text, "%s is starving, and throws %s, needing %d: ",
                campaign_title(tell->arena, tell->settings, tell->state, group_first(*(const Group *)event->detail)),
                thrown(tell, 0), event->need);
    if (event->success || event->amount == NONE) {
        text_add(tell->text, event->success ? "it finds enough to eat." : "a unit deserts.");
        return;
    }
    bool lost = tell->state->regiments.at[event->amount].condition == CONDITION_LOST;
    text_format(tell->text, "%s %s.", regiment(tell), lost ? "melts away" : "is worn down");
    campaign_story(tell, regiment(tell), "%s at %s", lost ? "melted away with hunger" : "was worn down by hunger",
                   field(tell));
}

void campaign_tell_regrouping(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Event *event = tell->event;
    Group group = *(const Group *)event->detail;
    const char *who = campaign_group_text(tell->arena, rules, tell->state, group);
    if (event->rule == RULE_TRANSFER) {
        text_format(tell->text, "%s goes to %s.", regiment(tell), who);
        campaign_story(tell, regiment(tell), "went to %s", force_of(rules, tell->state, group_first(group))->name.text);
        return;
    }
    const char *other = campaign_title(tell->arena, rules, tell->state, event->amount),
               *name = force_of(rules, tell->state, event->amount)->name.text;
    if (event->rule == RULE_JOIN) {
        text_format(tell->text, "%s joins %s at %s.", who, other, field(tell));
        campaign_story_of_all(tell, group, arena_format(tell->arena, "joined %s at %s", name, field(tell)));
        return;
    }
    int units = campaign_regiment_count(tell->state, group_of(event->amount));
    text_format(tell->text, "%s sends off %d regiment%s as %s, under %s.", who, units, plural(units), other,
                campaign_leader_text(tell->arena, rules, tell->state, group_of(event->amount)));
    campaign_story_of_all(tell, group_of(event->amount),
                          arena_format(tell->arena, "went off with %s from %s", name, field(tell)));
}

/* Commanders */

void campaign_tell_character(const Telling *tell)
{
    text_add(tell->text, commander(tell));
    const Name *name;
    for (int i = 0; !tell->event->success && (name = campaign_character(tell->settings, i)); i++)
        text_format(tell->text, "%s%d for %s", i ? ", " : ": ", i + 1, name->text);
    if (!tell->event->success)
        return;
    const char *character = campaign_character_of(tell->settings, tell->state, tell->event->amount)->name.text;
    text_format(tell->text, " proves to be %s", character);
    text_add(tell->text, tell->throw_count ? arena_format(tell->arena, " (%s).", thrown(tell, 0)) : ".");
}

void campaign_tell_reputation(const Telling *tell)
{
    static const char *const news[][2] = {{"is discredited", "was discredited"},
                                          {"has lost his good name", "lost his good name"},
                                          {"has lived down his defeats", "lived down his defeats"},
                                          {"is now renowned", "won his renown"}};
    int standing = campaign_reputation(tell->settings, tell->state, tell->event->amount);
    const char *const *words = news[standing ? standing > 0 ? 3 : 0 : 1 + tell->event->success];
    text_format(tell->text, "%s %s.", commander(tell), words[0]);
    campaign_story(tell, commander(tell), "%s at %s", words[1], field(tell));
}

/* The roll */

static const char *posting_text(Arena *arena, const Settings *rules, const State *state, int element)
{
    const char *name = text_in_sentence(arena, force_of(rules, state, element)->name.text);
    const Element *counter = &state->elements.at[element];
    if (counter->unknown)
        return arena_format(arena, "with %s when last seen", name);
    return counter->status == STATUS_MARCHING
               ? arena_format(arena, "with %s at %s",
                              text_in_sentence(arena, campaign_title(arena, rules, state, element)),
                              name_of(rules, counter->square))
               : arena_format(arena, "with %s%s", name,
                              counter->status == STATUS_AWAITED ? ", which is still to come" : "");
}

static const char *commander_standing(Arena *arena, const Settings *rules, const State *state, int commander)
{
    const char *post = TIMES_IN(state->slain, commander) ? "slain" : "without a command";
    for (int i = 0; i < state->elements.count; i++)
        if (state->elements.at[i].commander == commander)
            post = state->elements.at[i].status == STATUS_STOPPED ? "taken, with his command"
                                                                  : posting_text(arena, rules, state, i);
    const char *repute = campaign_repute_text(arena, rules, state, commander);
    return text_capitalised(arena, arena_format(arena, "%s%s%s", repute, *repute ? "; " : "", post));
}

static const char *regiment_standing(Arena *arena, const Settings *rules, const State *state, int index)
{
    const Regiment *regiment = &state->regiments.at[index];
    Text text = text_new(arena);
    text_add(&text, campaign_regiment_text(arena, rules, state, index));
    if (regiment->condition != CONDITION_LOST)
        text_format(&text, "; %s", posting_text(arena, rules, state, regiment->element));
    Strings honours = {0};
    EACH (const Square, honour, regiment->honours)
        strings_add_once(arena, &honours, name_of(rules, *honour));
    if (honours.count)
        text_format(&text, "; battle honours for %s", text_listed(arena, honours, " and "));
    return text_capitalised(arena, text.data);
}

void campaign_roll(const Settings *rules, const State *state, Arena *arena, NominalRoll *roll)
{
    for (int side = 0; side < SIDES && (rules->rosters || rules->characters); side++) {
        for (int i = 0; i < rules->commanders.count; i++)
            if (campaign_commander_side(rules, i) == side)
                vector_add(
                    arena, roll,
                    (RollEntry){rules->commanders.at[i].text, side, true, commander_standing(arena, rules, state, i)});
        for (int i = 0; i < state->regiments.count; i++)
            if (regiment_side(rules, i) == side)
                vector_add(
                    arena, roll,
                    (RollEntry){regiment_name(rules, i), side, false, regiment_standing(arena, rules, state, i)});
    }
}
