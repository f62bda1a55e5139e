/* What a playtest is told. */
#include "rules/campaign/campaign.h"

static const char *turn_name(const Settings *rules)
{
    return rules->turn_name.text;
}

static const char *const endings[] = {"A deciding goal is reached", "Neither side has more to gain", "Time runs out",
                                      NULL};

static const ModifierTitle modifiers[] = {
    {"for further elements", "Units for further elements in a battle"},
    {"for attrition", "Units lost to attrition"},
    {"lost for good", "Units lost for good"},
    {"from a town", "Units from a town"},
    {"to make the least", "An army is made up to the least size"},
    {"over the most", "An army is cut to the greatest size"},
    {"that the pool lacks", "An army is short of what the pool lacks"},
    {"for an injured commander", "Moving with an injured commander"},
    {0},
};

const Guide campaign_guide = {.turn_name = turn_name, .endings = endings, .modifiers = modifiers};
