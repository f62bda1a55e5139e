/* Hiding the armies at the start: which units are hidden and how, and where the blinds stand. Nothing here is secret.
 * Each unit begins under the blind that has its place, and dealing.c shuffles them. */
#include "wargame/fog/parts.h"

#include <stdlib.h>

enum { UNITS_TO_A_DUMMY = 3, DUMMY_PACES = 2 };

typedef struct {
    int unit; /* or DUMMY */
    Muster muster;
} Post;

typedef struct {
    const Settings *settings;
    State *state;
    int side;
    int stand_in;
    LIST(Post, MOST_BLINDS) posts; /* in the order of their blinds */
} Screen;

static const Arrival unsaid = {UNSAID, UNSAID, UNSAID};

static Hiding *note_hidden(const Settings *settings, State *state, int id, Concealment how)
{
    Fog *fog = fog_of(settings, state);
    fog->hidden.at[fog->hidden.count] = (Hiding){(int8_t)id, (int8_t)how, .blind = NO_UNIT, .arrival = unsaid};
    return &fog->hidden.at[fog->hidden.count++];
}

static void make_vague(Reserve *reserve)
{
    reserve->arrival = unsaid;
    reserve->square = FIELD_WORD;
    reserve->at = 0;
}

static Hiding *take_off(const Settings *settings, State *state, int id, Concealment how)
{
    Unit *unit = unit_numbered(settings, state, id);
    Muster muster = fog_kit(settings)->muster_of(settings, unit);
    Reserves *reserves = reserves_of(settings, state);
    reserves->at[reserves->count] = reserves_enrol(id, &muster);
    make_vague(&reserves->at[reserves->count++]);
    items_remove(units_of(settings, state), unit);
    return note_hidden(settings, state, id, how);
}

static bool is_left_in_view(const Settings *settings, const PieceFacts *piece)
{
    const Muster *listed = fog_listed(settings, roster_id_of_piece(piece->number));
    return piece->leads || (army_of(settings, piece->side)->in_view && !(listed && listed->ambush));
}

/* Leaders stay in view, and so does a unit that starts on an objective. One off the table is hidden only if it is about
 * to deploy. */
static bool may_hide(const Screen *screen, const PieceFacts *piece)
{
    const Settings *settings = screen->settings;
    if (piece->side != screen->side || is_left_in_view(settings, piece) ||
        !unit_numbered(settings, screen->state, roster_id_of_piece(piece->number)))
        return false;
    return piece->spot ? !board_of(settings)->is_objective(settings, screen->state, piece->spot)
                       : fog_kit(settings)->moment(settings, screen->state) == FOG_DEPLOYING;
}

static int commonest(const Settings *settings, const PieceFacts *pieces, int count)
{
    int best = 0, times[MOST_KINDS] = {0};
    for (int i = 0; i < count; i++)
        times[pieces[i].type]++;
    for (int type = 0; armies_type(settings, type); type++)
        best = times[type] > times[best] ? type : best;
    return best;
}

static Muster as_blind(const Screen *screen, Muster muster)
{
    muster.type = (int8_t)screen->stand_in;
    if (fog_kit(screen->settings)->suit)
        fog_kit(screen->settings)->suit(screen->settings, &muster, true);
    return muster;
}

static void add_blind(Screen *screen, Post post)
{
    units_add(screen->settings, screen->state, roster_id(screen->side, FIRST_BLIND + screen->posts.count),
              &post.muster);
    screen->posts.at[screen->posts.count++] = post;
}

/* Where a blind could not stand, as in a wood that only skirmishers enter, the unit lies in ambush if it has cover. */
static void hide_unit(Screen *screen, int id, Spot spot, int most_blinds)
{
    const Settings *settings = screen->settings;
    const FogKit *kit = fog_kit(settings);
    State *state = screen->state;
    const Muster *listed = spot ? fog_listed(settings, id) : NULL;
    Muster muster = as_blind(screen, kit->muster_of(settings, unit_numbered(settings, state, id)));
    bool barred = spot && !kit->board->can_stand(settings, state, screen->stand_in, spot);
    if (listed && (listed->ambush || (barred && kit->in_cover(settings, state, spot)))) {
        take_off(settings, state, id, IN_AMBUSH)->post = spot;
    } else if (screen->posts.count < most_blinds &&
               (!spot || kit->board->find_room(settings, state, id, &muster, spot, 1))) {
        take_off(settings, state, id, UNDER_BLIND);
        add_blind(screen, (Post){id, muster});
    }
}

/* A dummy lengthens the line: it stands level with another blind, and not crowded against its friends. */
static bool find_dummys_place(const Screen *screen, Muster *muster)
{
    const Settings *settings = screen->settings;
    const FogBoard *board = board_of(settings);
    Spot beside = board->spot_of(muster);
    Sightings friends, enemies;
    Nearby spots;
    fog_survey(settings, screen->state, screen->side, &friends);
    fog_survey(settings, screen->state, other_side(screen->side), &enemies);
    board->around(settings, screen->state, beside, DUMMY_PACES, &spots);
    int depth = fog_gap(settings, &enemies, beside), most = INT32_MIN;
    Muster tried = *muster;
    EACH (const Spot, spot, spots) {
        int ahead = depth - fog_gap(settings, &enemies, *spot);
        int worth = lesser(fog_gap(settings, &friends, *spot), 2 * board->pace) - abs(ahead) - 2 * greater(ahead, 0);
        if (worth > most && !board->is_objective(settings, screen->state, *spot) &&
            board->find_room(settings, screen->state, NO_UNIT, &tried, *spot, 0)) {
            most = worth;
            *muster = tried;
        }
    }
    return most > INT32_MIN;
}

static void add_dummies(Screen *screen, int dummies)
{
    for (int i = 0, real = screen->posts.count; real > 0 && i < dummies; i++) {
        Muster muster = screen->posts.at[(2 * i + 1) * real / (2 * dummies)].muster;
        if (!board_of(screen->settings)->spot_of(&muster) || find_dummys_place(screen, &muster))
            add_blind(screen, (Post){DUMMY, muster});
    }
}

/* From west to east, so that a blind's number says nothing of how the army was listed. */
static void number_blinds(Screen *screen)
{
    const Settings *settings = screen->settings;
    const FogBoard *board = board_of(settings);
    Post *posts = screen->posts.at;
    *units_of(settings, screen->state).count -= screen->posts.count;
    for (int i = 1; i < screen->posts.count; i++) {
        Post post = posts[i];
        int place = i;
        for (; place > 0 && board->spot_of(&posts[place - 1].muster) > board->spot_of(&post.muster); place--)
            posts[place] = posts[place - 1];
        posts[place] = post;
    }
    for (int i = 0; i < screen->posts.count; i++) {
        int blind = roster_id(screen->side, FIRST_BLIND + i);
        units_add(settings, screen->state, blind, &posts[i].muster);
        if (posts[i].unit != DUMMY)
            fog_hiding(settings, screen->state, posts[i].unit)->blind = (int8_t)blind;
    }
}

static void hide_army(const Settings *settings, State *state, int side)
{
    const Army *army = army_of(settings, side);
    Screen screen = {settings, state, side};
    PieceList all, pieces;
    all.count = pieces.count = 0;
    EACH (Reserve, reserve, *reserves_of(settings, state)) {
        if (roster_side(reserve->id) == side && reserve->id % MOST_UNITS < FIRST_BLIND && !army->in_view) {
            note_hidden(settings, state, reserve->id, ON_THE_MARCH)->arrival = reserve->arrival;
            make_vague(reserve);
        }
    }
    fog_kit(settings)->rules(settings)->piece_kit->list(settings, state, &all);
    EACH (const PieceFacts, piece, all)
        if (may_hide(&screen, piece))
            piece_list_add(&pieces, *piece);
    screen.stand_in = army->blinds == UNSAID ? commonest(settings, pieces.at, pieces.count) : army->blinds;
    int dummies = army->dummies == UNSAID ? lesser((pieces.count + 1) / UNITS_TO_A_DUMMY, 4) : army->dummies;
    EACH (const PieceFacts, piece, pieces)
        hide_unit(&screen, roster_id_of_piece(piece->number), piece->spot, MOST_BLINDS - dummies);
    add_dummies(&screen, dummies);
    number_blinds(&screen);
}

static bool has_blinds(const Settings *settings, const State *state)
{
    Items units = units_of(settings, state);
    return units_blinds(settings, units, 0) + units_blinds(settings, units, 1) > 0;
}

/* A position that has been edited before then may have blinds of its own, and is left as it is. */
void fog_fall(const Settings *settings, State *state)
{
    if (!fog_is_on(settings))
        return;
    Fog *fog = fog_of(settings, state);
    *fog = (Fog){.gathering = fog_kit(settings)->moment(settings, state) == FOG_MUSTERING};
    for (int side = 0, hides = !fog->gathering && !has_blinds(settings, state); hides && side < SIDES; side++)
        hide_army(settings, state, side);
}
