/* Which units take the field. */
#include "tonight/evening.h"
#include "tonight/periods.h"

static const int usual_units[] = {[LENGTH_SHORT] = 6, [LENGTH_EVENING] = 9, [LENGTH_LONG] = 13};

static bool check_army(const Evening *evening, const Host *host, Error *error)
{
    int ready = armies_count(host, evening->wishes.unpainted), owned = armies_count(host, true);
    if (ready >= FEWEST_TO_FIELD)
        return true;
    error_set(error, ERROR_INPUT, NULL, "%s: %d %sunit%s too few for a game, which needs %d a side. ", host->name.text,
              ready, evening->wishes.unpainted ? "" : "painted ", ready == 1 ? " is" : "s are", FEWEST_TO_FIELD);
    if (owned >= FEWEST_TO_FIELD)
        error_append(error, "With the unpainted ones there are %d, which would do.", owned);
    else
        error_append(error, "%d more in your collection would do, and so would a sample army.",
                     FEWEST_TO_FIELD - ready);
    return false;
}

bool forces_check(const Evening *evening, Error *error)
{
    Strings unknown = {0};
    for (int side = 0; side < SIDES; side++) {
        if (!check_army(evening, &evening->rolls[side].host, error))
            return false;
        EACH (const Troops, troops, evening->rolls[side].host.troops)
            if (!troops->sure && troops->painted + evening->wishes.unpainted * troops->unpainted > 0)
                strings_add_once(evening->arena, &unknown, troops->type.text);
    }
    if (unknown.count == 0)
        return true;
    error_set(error, ERROR_INPUT, NULL, "Sandtable does not yet know how these fight: %.600s.",
              text_listed(evening->arena, unknown, " and "));
    error_advise_typing(error,
                        "Say so once, with --as \"%.60s=good foot\". The kinds are foot, missiles, skirmishers, horse, "
                        "guns and armour.",
                        unknown.at[0]);
    return false;
}

/* Only a first guess at what is even, in twelfths of average foot. */
static int worth_of(Rating rating)
{
    static const int by_kind[UNIT_KINDS] = {[KIND_FOOT] = 3,  [KIND_MISSILES] = 3, [KIND_SKIRMISHERS] = 2,
                                            [KIND_HORSE] = 3, [KIND_GUNS] = 3,     [KIND_ARMOUR] = 5};
    return by_kind[rating.kind] * (3 + (int)rating.quality);
}

static Recruit recruit_of(const Evening *evening, const Troops *troops)
{
    const char *type = rules_type_for(evening, troops);
    return (Recruit){troops, type, troops->rating.kind, rules_footing(evening, type), worth_of(troops->rating)};
}

/* Each type comes in about its share of the whole army, so that any number from the top of the roll are like it. */
static void call_the_roll(Evening *evening, Roll *roll, Random *random)
{
    const Host *host = &roll->host;
    int *taken = arena_alloc(evening->arena, (size_t)host->troops.count * sizeof *taken);
    const char *leader = evening->own_book ? NULL : periods_text(evening->period, "leader", NULL);
    roll->leader = (Recruit){
        .type = leader, .kind = KIND_GUNS, .footing = leader ? rules_footing(evening, leader) : FOOTING_PLAIN};
    roll->recruits.count = 0;
    while (roll->recruits.count < MOST_FIELDED) {
        int best = -1;
        for (int i = 0, least = INT32_MAX; i < host->troops.count; i++) {
            const Troops *troops = &host->troops.at[i];
            int units = troops->leads ? 0 : troops->painted + evening->wishes.unpainted * troops->unpainted;
            if (units <= 0 || taken[i] >= units)
                continue;
            int due = (1000 * taken[i] + 150 + random_below(random, 700)) / units;
            best = due < least ? i : best;
            least = lesser(least, due);
        }
        if (best < 0)
            break;
        taken[best]++;
        roll->recruits.at[roll->recruits.count++] = recruit_of(evening, &host->troops.at[best]);
    }
}

int forces_most(const Evening *evening, int side)
{
    return lesser(evening->rolls[side].recruits.count, evening->table.columns * 3 / 2);
}

static int worth_of_army(const Evening *evening, int side, int units)
{
    int worth = 0;
    for (int i = 0; i < units; i++)
        worth += evening->rolls[side].recruits.at[i].worth;
    return worth;
}

/* The pair of armies that is nearest to the mission's odds, and then to the size that the player has time for. */
static void size_armies(Evening *evening, GameLength length)
{
    int shares[] = {role_of(evening, 0)->share, role_of(evening, 1)->share}, least = INT32_MAX;
    int wanted =
        lesser(usual_units[length], evening->table.columns) * (shares[0] + shares[1]) / greater(shares[0], shares[1]);
    for (int first = FEWEST_LEFT; first <= forces_most(evening, 0); first++) {
        for (int second = FEWEST_LEFT; second <= forces_most(evening, 1); second++) {
            int one = worth_of_army(evening, 0, first) * shares[1],
                other = worth_of_army(evening, 1, second) * shares[0];
            int cost = 100 * abs(one - other) / greater(one, other) + 4 * abs(first + second - wanted);
            if (cost < least) {
                least = cost;
                evening->terms.units[0] = first;
                evening->terms.units[1] = second;
            }
        }
    }
}

void forces_dice(Evening *evening)
{
    static const int share_of_turns[] = {[LENGTH_SHORT] = 85, [LENGTH_EVENING] = 100, [LENGTH_LONG] = 120};
    const Recipe *recipe = &evening->recipe;
    GameLength length = name_find(tonight_lengths, evening->wishes.length);
    for (int side = 0; side < SIDES; side++)
        call_the_roll(evening, &evening->rolls[side],
                      &(Random){random_stream((uint64_t)recipe->seeds[PART_FORCES], (uint64_t)side).state});
    size_armies(evening, length);
    for (int side = 0; side < SIDES; side++) {
        if (is_kept(evening, PART_FORCES))
            evening->terms.units[side] = clamp(recipe->units[side], FEWEST_LEFT, forces_most(evening, side));
        evening->terms.late[side] = is_kept(evening, PART_ARRIVALS) ? recipe->late[side] : 0;
    }
    /* The rules' own number of turns suits a table of eight rows. */
    int turns = squares_game(evening->pattern.settings)->turns * (8 + evening->table.rows) * 100 / 16;
    turns = turns * share_of_turns[length] / 100 * evening->mission->turns / 100 *
            (evening->twist ? evening->twist->turns : 100) / 100;
    evening->terms.turns = clamp((turns + 50) / 100, 5, 60);
}
