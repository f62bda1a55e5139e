/* The French turn: each force throws on the action table, picks a destination and marches on it. */
#include "rules/agincourt/agincourt.h"

/* Ties go in the usual order: nearer the English, then nearer the goal, then the lower number. A hex that the French
 * may not enter has no rank. */
static inline uint64_t usual_rank(const Settings *rules, const State *state, Hex hex, int key)
{
    return best_rank(0, key, distance(rules, state->english.hex, hex), 0) | rules->hexes[hex].last_keys;
}

Force *agincourt_next_force(const Settings *rules, const State *state)
{
    Best largest = NO_BEST;
    const Force *next = NULL;
    EACH (const Force, force, state->french) {
        uint64_t rank =
            usual_rank(rules, state, force->hex, MOST_DIVISIONS - force->divisions) | best_never_if(force->acted);
        next = rank < largest.rank ? force : next;
        best_offer_rank(&largest, rank);
    }
    return (Force *)next;
}

/* Destinations. Each is NO_CELL where there is none. */

/* Code B: next to the English, within reach if possible, and between them and their goal. */
static Hex closing_hex(const Settings *rules, const State *state, const Force *force, int allowance)
{
    const HexFacts *english = &rules->hexes[state->english.hex];
    Best best = NO_BEST;
#pragma GCC unroll 6
    for (int i = 0; i < HEX_SIDES; i++) {
        Hex hex = english->french_exits[i];
        int away = distance(rules, force->hex, hex);
        best_offer_rank(&best, best_rank(hex, away > allowance, distance(rules, rules->goal, hex), away) |
                                   best_never_if(english->exit_keys[i] == NO_BEST.rank));
    }
    return best_hex(best);
}

/* Code C: on the far bank of the next river, opposite the English. `posts` becomes the hexes diced between. */
static Hex blocking_hex(const Settings *rules, const State *state, const Force *force, Bank *posts, Dice *dice,
                        Log *log)
{
    const HexFacts *english = &rules->hexes[state->english.hex];
    int vacant = 0;
    for (int i = 0; i < english->posts.count; i++) {
        Hex hex = english->posts.at[i];
        if (hex == force->hex) {
            posts->count = vacant;
            return hex;
        }
        posts->at[vacant] = hex;
        vacant += count_forces_at(state, hex) == 0;
    }
    posts->count = vacant;
    /* If all are held, any will do. */
    for (; vacant == 0 && posts->count < english->posts.count; posts->count++)
        posts->at[posts->count] = english->posts.at[posts->count];
    if (posts->count == 0)
        return NO_CELL;
    log_cue(log, RULE_CUE, FRENCH, piece_of(force), .from = spot_of(force->hex), .detail = posts);
    return posts->at[dice_pick(dice, FRENCH, "destination", posts->count)];
}

/* Code E: the nearest town that is open to them. */
static Hex refuge(const Settings *rules, const State *state, const Force *force)
{
    Best best = NO_BEST;
    Hexes towns = rules->hexes[force->hex].refuges;
    for (int i = 0; i < towns.count; i++) {
        Hex town = towns.at[i];
        best_offer_rank(&best, usual_rank(rules, state, town, distance(rules, force->hex, town)) |
                                   best_never_if(town == state->english.hex));
    }
    return best_hex(best);
}

/* Marching */

/* The exit that is nearest a destination, in the usual order. */
static inline Best best_exit(const HexFacts *from, const int16_t *to_destination, const int16_t *to_english,
                             bool round_english)
{
    Best best = NO_BEST;
#pragma GCC unroll 6
    for (int i = 0; i < HEX_SIDES; i++) {
        Hex hex = from->french_exits[i];
        best_offer_rank(&best, best_rank(0, to_destination[hex], to_english[hex], 0) | from->exit_keys[i] |
                                   best_never_if(round_english && to_english[hex] == 0));
    }
    return best;
}

/* A force may step sideways, but never away. It goes round the English unless they are its destination. */
static Hex next_step(const Settings *rules, const State *state, Hex from, Hex destination)
{
    const HexFacts *hexes = rules->hexes;
    Hex english = state->english.hex, in_the_way = destination == english ? NO_CELL : english;
    Best best = best_exit(&hexes[from], hexes[destination].distances, hexes[english].distances, false);
    if (best_hex(best) == in_the_way)
        best = best_exit(&hexes[from], hexes[destination].distances, hexes[english].distances, true);
    return best.rank < best_rank(0, distance(rules, destination, from) + 1, 0, 0) ? best_hex(best) : NO_CELL;
}

static void pursue(const Settings *rules, State *state, Force *force, Hex destination, int allowance, Log *log)
{
    Hex start = force->hex, last = start, end = start;
    for (int step = 0; step < allowance && destination != NO_CELL && end != destination; step++) {
        Hex next = next_step(rules, state, end, destination);
        if (next == NO_CELL)
            break;
        last = end;
        end = next;
        trail_add(rules, &force->trail, last);
    }
    force->hex = end;
    log_event(log, RULE_PURSUIT, FRENCH, piece_of(force), .from = spot_of(start), .place = spot_of(end),
              .amount = allowance, .success = end == destination, .detail = &destination);
    agincourt_join(state, force, log);
    if (end == state->english.hex)
        agincourt_attack(state, FRENCH, river_between(rules, last, end), log);
}

/* A force's turn */

static void act(const Settings *rules, State *state, Force *force, Dice *dice, Log *log)
{
    int total = dice_sum(dice, FRENCH, "action", &rules->action_die) + urgency(rules, state);
    Code code = action_code(rules, total, force->divisions);
    if (rules->hexes[state->english.hex].next_river == NO_RIVER && code == CODE_BLOCK)
        code = CODE_CLOSE_IN;
    Bank posts;
    posts.count = 0;
    Hex post = code == CODE_BLOCK ? blocking_hex(rules, state, force, &posts, dice, log) : NO_CELL;
    bool stays = code == CODE_HOLD || (code == CODE_RETIRE && rules->hexes[force->hex].town) ||
                 (code == CODE_BLOCK && (post == force->hex || post == NO_CELL));
    log_event(log, RULE_ACTION, FRENCH, piece_of(force), .from = spot_of(force->hex), .place = spot_of(post),
              .amount = total, .success = !stays, .detail = &posts);
    if (stays)
        return;

    log_cue(log, RULE_CUE, FRENCH, piece_of(force), .from = spot_of(force->hex));
    int allowance = entry(&rules->allowance, dice_sum(dice, FRENCH, "distance", &rules->distance_die));
    Hex destination = post;
    if (code == CODE_ATTACK)
        destination = state->english.hex;
    else if (code == CODE_CLOSE_IN)
        destination = closing_hex(rules, state, force, allowance);
    else if (code == CODE_RETIRE)
        destination = refuge(rules, state, force);
    pursue(rules, state, force, destination, allowance, log);
}

/* The English will not storm a town, but its garrison may come out. */
static void sally(const Settings *rules, State *state, const Force *force, Dice *dice, Log *log)
{
    int need = entry(&rules->sally_need, force->divisions);
    bool attacks = dice_at_least(dice, FRENCH, "sally", &rules->sally_die, need - urgency(rules, state));
    log_event(log, RULE_SALLY, FRENCH, piece_of(force), .from = spot_of(force->hex), .need = need, .success = attacks);
    if (attacks)
        agincourt_attack(state, FRENCH, NO_RIVER, log);
}

void agincourt_french_turn(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Force *force = agincourt_next_force(rules, state);
    if (!force) /* an edit may have left none to act */
        return;
    force->acted = true;
    log_cue(log, RULE_CUE, FRENCH, piece_of(force), .from = spot_of(force->hex));
    if (force->hex == state->english.hex)
        sally(rules, state, force, dice, log);
    else
        act(rules, state, force, dice, log);
}
