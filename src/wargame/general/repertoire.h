/* The characters and plans that a scenario's generals may have. They are settings, whose defaults are in generals/. */
#pragma once

#include "base/name.h"
#include "wargame/fields.h"

enum { MOST_CHARACTERS = 12, MOST_PLANS = 30, MOST_WINGS = 4, DICED = FIELD_WORD };

typedef struct {
    Name name, about;
    struct Likes {
        int8_t safe, fair, daring;
    } likes;
    int8_t patience, breaks_off_at;
    bool pursues;
} Character;

typedef enum { MISSION_ATTACK, MISSION_DEFENCE } Mission;
typedef enum { RISK_SAFE, RISK_FAIR, RISK_DARING } Risk;
typedef enum { TROOPS_ANY, TROOPS_FASTEST, TROOPS_SLOWEST, TROOPS_LONGEST_RANGE } WingTroops;
/* Left and right are the general's own, as he faces the enemy. */
typedef enum { SECTOR_LEFT, SECTOR_CENTRE, SECTOR_RIGHT, SECTOR_REAR } Sector;
typedef enum { AIM_AT_LEFT, AIM_AT_CENTRE, AIM_AT_RIGHT, AIM_AT_WEAKEST, AIM_AHEAD } WingAim;
typedef enum { GOES_BACK, GOES_NOWHERE, GOES_FORWARD, GOES_UP, GOES_ROUND, GOES_BEHIND } Going;
typedef enum { CUE_ARRIVING, CUE_THE_OTHERS, CUE_FIGHTING, CUE_SIGNAL, CUE_NEED } WingCue;

typedef struct {
    Name name;
    int8_t share, troops, stands, goes, aims, waits, cue;
} WingPlan;

typedef struct {
    Name name, about;
    int8_t mission, risk, least_units;
    bool slow;
    int16_t least_odds, most_odds;
    LIST(WingPlan, MOST_WINGS) wings;
} BattlePlan;

typedef struct {
    LIST(Character, MOST_CHARACTERS) characters;
    LIST(BattlePlan, MOST_PLANS) plans;
} Repertoire;

extern const Field repertoire_character_fields[], repertoire_plan_fields[];
/* The files in generals/. */
extern const char usual_characters[], usual_plans[];

const Name *repertoire_character(const Settings *settings, int index);
const Name *repertoire_plan(const Settings *settings, int index);

#define CHARACTER_REFERENCE REFERENCE(repertoire_character, "a character")
#define PLAN_REFERENCE REFERENCE(repertoire_plan, "a plan")

/* Entries for a land battle's settings, which come before its armies; and for the table of an Army. */
/* clang-format off */
#define REPERTOIRE_FIELDS \
    {.type = FIELD_NAMED, PART(Armies, repertoire, characters), \
     LIST_ITEMS(Armies, repertoire.characters, ITEM(Character), RECORD(repertoire_character_fields)), .least = 1, \
     .noun = "characters", .fallback = usual_characters, .fixed = true, .stock = true, .label = "generals' characters", \
     .help = "The characters that an automatic side's general may have."}, \
    {.type = FIELD_NAMED, PART(Armies, repertoire, plans), \
     LIST_ITEMS(Armies, repertoire.plans, ITEM(BattlePlan), RECORD(repertoire_plan_fields)), .least = 1, \
     .noun = "plans", .fallback = usual_plans, .fixed = true, .stock = true, .label = "generals' plans", \
     .help = "The plans that an automatic side's general may have."}
#define ARMY_GENERAL_FIELDS \
    {FIELD(Army, character), CHARACTER_REFERENCE, .word = "diced", .fallback = "diced", \
     .label = "general's character", .help = "Its general's character, when an opponent plays it."}, \
    {FIELD(Army, plan), PLAN_REFERENCE, .word = "diced", .fallback = "diced", .label = "general's plan", \
     .help = "The plan that its general begins with, when an opponent plays it."}
/* clang-format on */
