/* All that a campaign says to a player. */
#pragma once

#include "rules/campaign/campaign.h"

/* words.c: phrases that the log, the scene and the sheet share. */

/* "Vanguard (E1)", or for several "E1, E2 and E3". Both sides may be told it, so an unknown counter has only its tag.
 */
const char *campaign_group_text(Arena *arena, const Settings *rules, const State *state, Group group);
/* "Vanguard (E1)", even if it is unknown. */
const char *campaign_title(Arena *arena, const Settings *rules, const State *state, int element);
/* "3 archers, 2 crossbows". */
const char *campaign_units_text(Arena *arena, const Settings *rules, const Units *units);
/* "9 units (7 + 2 for further elements)". */
const char *campaign_levy_text(Arena *arena, const Levy *levy);
/* The name of whoever leads the group. */
const char *campaign_leader_text(Arena *arena, const Settings *rules, const State *state, Group group);
/* "bold, renowned", or "" if there is nothing to say. */
const char *campaign_repute_text(Arena *arena, const Settings *rules, const State *state, int commander);
/* "horse, veteran, worn". */
const char *campaign_regiment_text(Arena *arena, const Settings *rules, const State *state, int index);
/* " by the bridge over the Aure", " by Hart Gap", or nothing for a plain road. */
const char *campaign_crossing_text(Arena *arena, const Settings *rules, const Link *link);
/* "east to Arden", "to Arden" or "toward Arden". With `numbered` false, a square that has no name is left out. */
const char *campaign_heading_text(Arena *arena, const Settings *rules, const Link *link, bool numbered);
/* "a major victory for the English", or "a draw". */
const char *campaign_result_text(Arena *arena, const Settings *rules, Result result);
/* "Arden, Belmont or Croy", where `last` is " or ". */
const char *campaign_places_text(Arena *arena, const Settings *rules, const PlaceList *places, const char *last);
/* "Day 4". */
const char *campaign_turn_text(Arena *arena, const Settings *rules, int turn);
/* "3 days". */
const char *campaign_turns_text(Arena *arena, const Settings *rules, int turns);
const char *campaign_ending_text(Arena *arena, const Settings *rules, const State *state);
/* "square", "hex" or "move". */
const char *campaign_pace_noun(const Settings *rules, int count);

/* narrate.c, and stories.c for the events of regiments and commanders */
extern const Rule campaign_narrators[];
/* Tells an event in its rule's words. */
void campaign_tell_words(const Telling *tell);
/* Adds a line, with its date, to somebody's story. */
void campaign_story_line(const Telling *tell, const char *who, const char *line);
#define campaign_story(tell, who, ...) campaign_story_line(tell, who, arena_format((tell)->arena, __VA_ARGS__))
/* The same line for the commanders of a group, and for its regiments that are not lost. */
void campaign_story_of_all(const Telling *tell, Group group, const char *line);
void campaign_tell_service(const Telling *tell);
void campaign_tell_stragglers(const Telling *tell);
void campaign_tell_honour(const Telling *tell);
void campaign_tell_promotion(const Telling *tell);
void campaign_tell_refit(const Telling *tell);
void campaign_tell_replacement(const Telling *tell);
void campaign_tell_hunger(const Telling *tell);
void campaign_tell_regrouping(const Telling *tell);
void campaign_tell_noted(const Telling *tell);
void campaign_tell_character(const Telling *tell);
void campaign_tell_reputation(const Telling *tell);
void campaign_roll(const Settings *rules, const State *state, Arena *arena, NominalRoll *roll);

/* describe.c, scene.c, offers.c, panels.c, sheet.c and war_sheet.c */
bool campaign_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
void campaign_scene(const Settings *rules, const State *state, Scene *scene);
/* Both are safe for a draft's settings. */
void campaign_choose_board(const Settings *rules, Scene *scene);
void campaign_add_ways(const Settings *rules, Scene *scene);
/* The prompt, the hints, and the orders that only a person would give. */
void campaign_add_offers(const Settings *rules, const State *state, Scene *scene);
void campaign_add_pieces(const Settings *rules, const State *state, Scene *scene);
void campaign_add_panels(const Settings *rules, const State *state, Scene *scene);
void campaign_sheet(const Settings *rules, Sheet *sheet);
/* Whichever of rosters, characters, fog, supply, sieges and missions are in force. */
void campaign_war_sheet(const Settings *rules, Sheet *sheet);
void campaign_kit(const Settings *rules, Kit *kit);
