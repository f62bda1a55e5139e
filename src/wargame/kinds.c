#include "wargame/kinds.h"

#include <string.h>

const char *const kind_names[] = {[KIND_FOOT] = "foot",
                                  [KIND_MISSILES] = "missiles",
                                  [KIND_SKIRMISHERS] = "skirmishers",
                                  [KIND_HORSE] = "horse",
                                  [KIND_GUNS] = "guns",
                                  [KIND_ARMOUR] = "armour",
                                  NULL};
const char *const quality_names[] = {
    [QUALITY_POOR] = "poor", [QUALITY_AVERAGE] = "average", [QUALITY_GOOD] = "good", NULL};

static const char *const usual_icons[UNIT_KINDS] = {"swords", "longbow", "javelin", "horse", "cannon", "tank"};

typedef struct {
    const char *words; /* with spaces between; each may have an s */
    UnitKind kind;
    const char *icon;
    Quality quality;
} Troops;

static const char leaders[] = "general commander hq warlord chieftain legate";

/* The first that fits is taken, so that "horse artillery" are guns and "mounted archers" horse. */
static const Troops known[] = {
    {"anti-tank-gun", KIND_GUNS, "anti-tank-gun", QUALITY_AVERAGE},
    {"machine-gun mg hmg mmg maxim gatling", KIND_GUNS, "machine-gun", QUALITY_AVERAGE},
    {"mortar", KIND_GUNS, "mortar", QUALITY_AVERAGE},
    {"artillery cannon gun battery batteries howitzer", KIND_GUNS, "cannon", QUALITY_AVERAGE},
    {"catapult ballista ballistae scorpion onager bolt-thrower", KIND_GUNS, "crossbow", QUALITY_AVERAGE},
    {"elephant", KIND_ARMOUR, "elephant", QUALITY_AVERAGE},
    {"half-track armoured-car carrier", KIND_ARMOUR, "half-track", QUALITY_POOR},
    {"tank panzer armour armor", KIND_ARMOUR, "tank", QUALITY_AVERAGE},
    {"walker mech", KIND_ARMOUR, "walker", QUALITY_AVERAGE},
    {leaders, KIND_HORSE, "crown", QUALITY_AVERAGE},
    {"chariot", KIND_HORSE, "chariot", QUALITY_AVERAGE},
    {"camel camelry", KIND_HORSE, "camel", QUALITY_AVERAGE},
    {"foot-knight dismounted foot-men-at-arms", KIND_FOOT, "helm", QUALITY_GOOD},
    {"knight cataphract cuirassier mounted-men-at-arms", KIND_HORSE, "armoured-horse", QUALITY_GOOD},
    {"lancer uhlan", KIND_HORSE, "lance", QUALITY_AVERAGE},
    {"dragoon", KIND_HORSE, "sabre-and-pistol", QUALITY_AVERAGE},
    {"cavalry horse horsemen rider mounted hussar equites", KIND_HORSE, "horse", QUALITY_AVERAGE},
    {"slinger", KIND_SKIRMISHERS, "sling", QUALITY_AVERAGE},
    {"skirmisher javelinmen javelin velites peltast psiloi", KIND_SKIRMISHERS, "javelin", QUALITY_AVERAGE},
    {"scout sharpshooter sniper jager voltigeur light-infantry", KIND_SKIRMISHERS, "rifle", QUALITY_AVERAGE},
    {"crossbow crossbowmen", KIND_MISSILES, "crossbow", QUALITY_AVERAGE},
    {"archer bowmen bow longbow longbowmen missile", KIND_MISSILES, "longbow", QUALITY_AVERAGE},
    {"musketeer handgunner arquebusier shot", KIND_MISSILES, "musket", QUALITY_AVERAGE},
    {"legionaries legionary legion cohort praetorian", KIND_FOOT, "shield", QUALITY_GOOD},
    {"men-at-arms hearthguard huscarl housecarl", KIND_FOOT, "helm", QUALITY_GOOD},
    {"grenadier guard", KIND_FOOT, "bayonet", QUALITY_GOOD},
    {"levy levies militia peasant horde", KIND_FOOT, "spear", QUALITY_POOR},
    {"pike pikemen phalanx billmen sergeant", KIND_FOOT, "pike", QUALITY_AVERAGE},
    {"spear spearmen hoplite auxilia auxiliaries", KIND_FOOT, "spear", QUALITY_AVERAGE},
    {"warband warrior tribesmen berserker", KIND_FOOT, "axe", QUALITY_AVERAGE},
    {"rifle-squad riflemen squad section trooper", KIND_FOOT, "steel-helmet", QUALITY_AVERAGE},
    {"infantry fusilier battalion sepoy line", KIND_FOOT, "bayonet", QUALITY_AVERAGE},
    {"foot swordsmen", KIND_FOOT, "swords", QUALITY_AVERAGE},
};

/* The length of the first of some words that the key has whole, with any s; or 0. */
static size_t match(const char *key, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        for (const char *at = key; *at; at++) {
            if ((at != key && at[-1] != '-') || strncmp(at, words, length) != 0)
                continue;
            size_t whole = length + (at[length] == 's');
            if (at[whole] == '\0' || at[whole] == '-')
                return whole;
        }
    }
    return 0;
}

KindGuess kind_guess(const char *key)
{
    KindGuess guess = {KIND_FOOT, QUALITY_AVERAGE, usual_icons[KIND_FOOT]};
    for (int i = 0; i < COUNT_OF(known) && !guess.recognised; i++) {
        size_t length = match(key, known[i].words);
        if (length)
            guess = (KindGuess){known[i].kind, known[i].quality,      known[i].icon,
                                true,          length == strlen(key), known[i].words == leaders};
    }
    if (match(key, "veteran elite guard noble"))
        guess.quality = QUALITY_GOOD;
    else if (match(key, "raw green recruit conscript"))
        guess.quality = QUALITY_POOR;
    return guess;
}

const char *kind_icon(const char *key, UnitKind kind)
{
    KindGuess guess = kind_guess(key);
    return guess.kind == kind ? guess.icon : usual_icons[kind];
}
