#include "wargame/secrets.h"

const Field secrets_fields[] = {
    {LIST_OF(Secrets, minds, ITEM(Mind), RECORD(mind_fields)), .noun = "generals", .fallback = "[]",
     .help = "What each side's general has in mind."},
    {0},
};

void secrets_forget(const Settings *settings, State *state, int side)
{
    Secrets *secrets = secrets_of(settings, state);
    if (side < secrets->minds.count)
        secrets->minds.at[side] = mind_empty();
}
