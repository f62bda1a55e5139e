#include "scenario/sending.h"

#include <stdlib.h>
#include <string.h>

/* A sweep comes round to each of its values in turn. */
enum { MOST_KEPT = 24 };

typedef struct Kept {
    Scenario scenario; /* first, so that it stands for the whole */
    const char *text;
    int users;
    struct Kept *next;
} Kept;

static Kept *kept; /* the latest first */

void scenario_send(Parcel *parcel, const Scenario *scenario)
{
    json_t *json = scenario_to_json(scenario);
    char *text = json_dumps(json, JSON_COMPACT);
    parcel_put_text(parcel, text);
    free(text);
    json_decref(json);
}

/* It was sound when it was sent, and this is how a saved game is read. */
static Kept *read_new(const char *text)
{
    Kept *new = calloc(1, sizeof *new);
    json_t *json = json_loads(text, 0, NULL);
    if (!new || !scenario_from_json(json, &new->scenario, &(Error){0}))
        abort();
    json_decref(json);
    new->text = arena_string(&new->scenario.arena, text);
    return new;
}

static void forget_the_oldest(void)
{
    int count = 0;
    for (Kept **place = &kept; *place;) {
        Kept *one = *place;
        if (++count <= MOST_KEPT || one->users > 0) {
            place = &one->next;
            continue;
        }
        *place = one->next;
        scenario_free(&one->scenario);
        free(one);
    }
}

const Scenario *scenario_receive(Parcel *parcel)
{
    const char *text = parcel_take_text(parcel);
    Kept **place = &kept;
    while (*place && strcmp((*place)->text, text) != 0)
        place = &(*place)->next;
    Kept *found = *place ? *place : read_new(text);
    if (*place)
        *place = found->next;
    found->users++;
    found->next = kept;
    kept = found;
    forget_the_oldest();
    return &found->scenario;
}

void scenario_give_back(const Scenario *scenario)
{
    ((Kept *)scenario)->users--;
}
