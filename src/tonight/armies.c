#include "tonight/armies.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "tonight/periods.h"

#include <string.h>

static Troops troops_of(Arena *arena, const Holding *holding)
{
    KindGuess guess = kind_guess(holding->type.key);
    Troops troops = {holding->type,
                     holding->army.text,
                     holding->painted,
                     holding->unpainted,
                     {guess.kind, guess.quality},
                     guess.certain || guess.leads,
                     guess.leads,
                     !*holding->army.text || strchr(holding->army.text, '/')};
    if (*holding->fights_as)
        troops.sure = rating_read(arena, holding->fights_as, &troops.rating, NULL);
    return troops;
}

static void name_hosts(Arena *arena, const Holding *holding, Hosts *hosts)
{
    const char *names = holding->army.text;
    for (size_t length; *names; names += length + (names[length] == '/')) {
        length = strcspn(names, "/");
        Name name = fold_name(arena, text_on_one_line(arena, arena_copy(arena, names, length)));
        bool known = !*name.key;
        EACH (const Host, host, *hosts)
            known |= name_matches_but_for_plural(host->name.key, name.key);
        if (!known)
            vector_add(arena, hosts, (Host){name});
    }
}

static void add_samples(Arena *arena, const Node *period, Hosts *hosts)
{
    const Node *armies = node_get(period, "armies");
    for (int i = 0; armies && i < armies->entries.count; i++) {
        Host host = {fold_name(arena, armies->entries.at[i].key->text), true, periods_text(period, "rules", NULL)};
        EACH (const Entry, line, armies->entries.at[i].value->entries) {
            Troops troops = {fold_name(arena, line->key->text), host.name.text, .sure = true};
            const char *rest = line->value->text;
            if (number_scan(&rest, &troops.painted) && rating_read(arena, rest, &troops.rating, NULL))
                vector_add(arena, &host.troops, troops);
        }
        vector_add(arena, hosts, host);
    }
}

Hosts armies_on_hand(Arena *arena, const Collection *collection, const Node *periods)
{
    Hosts hosts = {0};
    bool any_loose = false;
    EACH (const Holding, holding, collection->holdings) {
        if (!collection_is_terrain(holding->army.key))
            name_hosts(arena, holding, &hosts);
        any_loose |= !*holding->army.text;
    }
    /* Units that serve any army may be all that there is. */
    for (int i = 0; any_loose && hosts.count < SIDES; i++)
        vector_add(arena, &hosts, (Host){fold_name(arena, i ? "Blues" : "Reds")});
    EACH (Host, host, hosts)
        EACH (const Holding, holding, collection->holdings)
            if (holding_serves(holding, host->name) && holding->painted + holding->unpainted > 0)
                vector_add(arena, &host->troops, troops_of(arena, holding));
    EACH (const Entry, period, periods->entries)
        add_samples(arena, period->value, &hosts);
    return hosts;
}

const Host *armies_find(Arena *arena, Hosts hosts, const char *typed, Error *error)
{
    Guess guess = {.typed = fold(arena, typed)};
    EACH (const Host, host, hosts) {
        if (name_matches_but_for_plural(host->name.key, guess.typed) ||
            (host->sample && name_matches(arena_format(arena, "sample %s", host->name.key), guess.typed)))
            return host;
        guess_offer(&guess, host->name.text);
    }
    (void)fail_guessing(error, &guess, "Neither your collection nor the samples have an army called \"%.60s\".",
                        guess.typed);
    return NULL;
}

int armies_count(const Host *host, bool unpainted)
{
    int count = 0;
    EACH (const Troops, troops, host->troops)
        count += troops->leads ? 0 : troops->painted + (unpainted ? troops->unpainted : 0);
    return count;
}

void armies_share_out(Arena *arena, Host *first, Host *second)
{
    first->troops.at = arena_copy(arena, first->troops.at, (size_t)first->troops.count * sizeof(Troops));
    second->troops.at = arena_copy(arena, second->troops.at, (size_t)second->troops.count * sizeof(Troops));
    int odd = 0;
    EACH (Troops, one, first->troops) {
        EACH (Troops, other, second->troops) {
            if (!one->shared || one->type.text != other->type.text)
                continue;
            other->painted = (one->painted + odd) / 2;
            other->unpainted = one->unpainted / 2;
            odd ^= one->painted % 2;
            one->painted -= other->painted;
            one->unpainted -= other->unpainted;
        }
    }
}

json_t *armies_json(Hosts hosts)
{
    json_t *list = json_array();
    EACH (const Host, host, hosts) {
        json_t *lines = json_array();
        EACH (const Troops, troops, host->troops)
            json_array_append_new(lines,
                                  json_pack("{s:s, s:s, s:i, s:i, s:s, s:s, s:b}", "army", troops->listed_under, "type",
                                            troops->type.text, "painted", troops->painted, "unpainted",
                                            troops->unpainted, "kind", kind_names[troops->rating.kind], "quality",
                                            quality_names[troops->rating.quality], "known", troops->sure));
        json_array_append_new(list, json_pack("{s:s, s:b, s:s*, s:o}", "name", host->name.text, "sample", host->sample,
                                              "rules", host->rules, "units", lines));
    }
    return list;
}
