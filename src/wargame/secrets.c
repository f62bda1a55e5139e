#include "wargame/secrets.h"

#include "wargame/fog/fog.h"

const Field secrets_fields[] = {
    {LIST_OF(Secrets, minds, ITEM(Mind), RECORD(mind_fields)), .noun = "generals", .fallback = "[]",
     .help = "What each side's general has in mind."},
    {FIELD(Secrets, fog), RECORD(fog_fields), .fallback = "{}", .help = "What the fog of war hides."},
    {0},
};

void secrets_forget(const Settings *settings, State *state, int side)
{
    Secrets *secrets = secrets_of(settings, state);
    if (side < secrets->minds.count)
        secrets->minds.at[side] = mind_empty();
    fog_forget(settings, state, side);
}

void secrets_hand_over(const Settings *settings, State *state, int blind, int unit)
{
    Secrets *secrets = secrets_of(settings, state);
    if (roster_side(blind) >= secrets->minds.count)
        return;
    Mind *mind = &secrets->minds.at[roster_side(blind)];
    EACH (Duty, duty, mind->duties)
        if (duty->id == blind)
            duty->id = (int8_t)unit;
    EACH (Resolve, resolve, mind->resolves) {
        if (blind % MOST_UNITS >= resolve->wing_of.count)
            continue;
        resolve->wing_of.at[unit % MOST_UNITS] = resolve->wing_of.at[blind % MOST_UNITS];
        resolve->wing_of.at[blind % MOST_UNITS] = NO_WING;
    }
}
