/* Holds each fact that a report says it tells against the record, and against the sentence that is said to tell it. */
#pragma once

#include "report/record.h"

/* What may be said of each of the log's rules. It is written from the rulebooks, and not from the guides. */
static const struct {
    const char *rules, *what, *words;
    const char *success; /* "yes" or "no", where the event must have that */
    bool counted;        /* the words have its amount */
} vocabulary[] = {
    {"fire|shoot|broadside", "shot", "fire|shot|volley|opened up|broadside|raked"},
    {"charge|attack|assault|boarding", "charge", "charge|fell on|closed with|attack|assault|stormed|board"},
    {"routed|rout", "end", "routed|broke|flight|heels"},
    {"destroyed", "end", "destroyed|broke|swept|wiped|cut|finished"},
    {"gun_lost", "end", "overr"},
    {"challenge", "end", "nerve|bolted", "no"},
    {"strikes", "end", "struck|strike|surrendered"},
    {"sinks", "end", "went down|sank|bottom"},
    {"taken", "end", "prize"},
    {"off_table", "end", "sailed out"},
    {"fall_back", "upshot", "back|gave ground|drew off"},
    {"shaken", "upshot", "shaken"},
    {"trapped", "upshot", "hemmed in"},
    {"crippled", "upshot", "crippled"},
    {"support", "news", "save the guns", "yes"},
    {"gun_charged", "news", "called for support"},
    {"stands_rally", "news", "rallied", "yes", true},
    {"reserve_throw", "news", "no sign", "no"},
    {"rough_ground", "news", "rough ground", "no"},
    {"rally", "news", "rallied"},
    {"impetuous_charge", "news", "no holding|would not wait"},
    {"commander_injured|commander injured", "news|sequel", "wounded"},
    {"commander_slain|commander slain", "news|sequel", "slain|killed"},
    {"grapple", "news", "grappl", "yes"},
    {"cut_loose", "news", "loose", "yes"},
    {"wind_shift", "news", "wind shifted"},
    {"in_irons", "news", "head to wind"},
    {"reef", "news", "scraped", "yes"},
    {"aground", "news", "aground", "yes"},
    {"collision", "news", "collision", "yes"},
    {"burning", "news", "on fire"},
    {"mishap", "news", "mishap"},
    {"bank", "news", "bank|added", .counted = true},
    {"bust", "news", "bust", .counted = true},
    {"join", "news", "gathered|together", .counted = true},
    {"recovery", "news", "fit to ride"},
    {"reserves", "news", "in support"},
    {"leave", "news", "away|escape"},
    {"reach", "news", "won through"},
    {"attrition", "news", "wearing"},
    {"hold", "delay", "rested"},
    {"supply", "delay", "hunger", "no"},
    {"hills", "delay", "hills", "no"},
    {"river", "delay", "way over|held", "no"},
    {"losses|lasting losses", "sequel", "lost", .counted = true},
    {"ford", "sequel", "barred", "no"},
    {"retreat|driven back", "sequel", "fell back|withdrew|retreated|driven back"},
    {"trapped", "sequel", "nowhere to retreat"},
};

typedef struct {
    const json_t *sentence, *fact;
    const char *text; /* of the sentence, in lower case */
    const char *what;
    int step, event, who, whom, side, turn;
    bool inner;
    Spot place;
    const Position *before, *after;
} Statement;

/* The story so far, on each board. */
typedef struct {
    const char *game;
    int first;                 /* the step at which the report begins */
    int step, event;           /* of the last thing told in its order */
    int first_turn, last_turn; /* of the heading; 0 if it names none */
    int dated;                 /* the turn that the reader takes it to be, or 0 */
    Statement blow;            /* the last in this paragraph; its `who` is 0 if there is none */
    Spot named;                /* the last place to be named in this paragraph */
    Spot field;                /* of the last battle told */
    const char *previous;      /* sentence */
    json_t *places;            /* the spot that each phrase has stood for */
    long facts;
} Witness;

static Witness reading;

#define hold(told, condition, ...) \
    check(condition, "%s, step %d: %s\n  %s\n  %s", reading.game, (told)->step, \
          arena_format(&record.arena, __VA_ARGS__), text_in((told)->sentence, "text"), \
          json_dumps((told)->fact, JSON_COMPACT))

static const char *words_of(const Statement *told, const char *part)
{
    return lowered(text_in(json_object_get(told->fact, "words"), part));
}

static bool is_one_of(const char *name, const char *names)
{
    return strstr(arena_format(&record.arena, "|%s|", names), arena_format(&record.arena, "|%s|", name));
}

static Statement told_of(const json_t *sentence, const json_t *fact)
{
    Statement told = {sentence,
                      fact,
                      lowered(text_in(sentence, "text")),
                      text_in(fact, "what"),
                      whole_in(fact, "step"),
                      json_object_get(fact, "event") ? whole_in(fact, "event") : -1,
                      whole_in(fact, "who"),
                      whole_in(fact, "whom"),
                      .inner = json_object_get(fact, "battle"),
                      .place = whole_in(fact, "place")};
    told.after = position_at(told.step, told.inner);
    bool sum = json_object_get(fact, "until");
    told.before = sum ? told.after : position_at(told.step - 1, told.inner);
    told.side = side_named(told.after->scenario, text_in(fact, "side"));
    told.turn = sum ? 0 : turn_at(told.step, told.event, told.inner);
    return told;
}

static const json_t *event_of(const Statement *told)
{
    return told->event < 0 ? NULL : json_array_get(events_at(told->step), (size_t)told->event);
}

/* The sentence's first fact of a kind that is in the run of the story. Its `what` is null if there is none. */
static Statement companion(const json_t *sentence, const char *kinds, int who)
{
    EACH_ROW (fact, json_object_get(sentence, "facts"))
        if (is_one_of(text_in(fact, "what"), kinds) && text_in_is(fact, "timing", "next") &&
            (!who || whole_in(fact, "who") == who))
            return told_of(sentence, fact);
    return (Statement){0};
}

/* Who */

static void hold_name(const Statement *told, const char *part, int number)
{
    const char *phrase = words_of(told, part);
    const ScenePiece *piece = scene_piece_numbered(&told->before->scene, number);
    if (!*phrase || !number)
        return;
    for (int step = told->step; !piece && step > 1; step--)
        piece = scene_piece_numbered(&position_at(step, told->inner)->scene, number);
    hold(told, piece, "There is no piece %d.", number);
    const char *name = lowered(piece->name);
    name += strncmp(name, "the ", 4) == 0 ? 4 : 0;
    int alike = 0;
    EACH_ROW (fact, json_object_get(told->sentence, "facts"))
        alike +=
            text_in_is(json_object_get(fact, "words"), part, text_in(json_object_get(told->fact, "words"), part)) &&
            text_in_is(fact, "what", told->what) && text_in_is(fact, "side", text_in(told->fact, "side"));
    bool by_size = isdigit((unsigned char)*name) && strstr(name, " division");
    bool counted = find(phrase, "units|forces|ships") && number_of(phrase) == alike;
    hold(told, by_size ? number_of(phrase) == piece->strength : counted || strstr(phrase, name), "\"%s\" is not %s.",
         phrase, name);
    hold(told, !find(phrase, stem_of(told->after->scenario, other_side(piece->side))), "\"%s\" is on the wrong side.",
         phrase);
    hold(told, !strchr(phrase, '(') || strstr(phrase, lowered(piece->label)), "\"%s\" has the wrong tag.", phrase);
    hold(told, strcmp(part, "who") != 0 || piece->side == told->side, "The piece is not of that side.");
    bool single = find(phrase, "a unit|another unit|a body|another body") == phrase;
    hold(told, !single || !strstr(told->text, arena_format(&record.arena, "%s were", phrase)),
         "One unit is not plural.");
}

static void hold_words(const Statement *told)
{
    for (const char *const *part = NAMES("who", "whom", "side", "did", "where", "when"); *part; part++)
        hold(told, strstr(told->text, words_of(told, *part)), "The sentence does not say \"%s\".",
             words_of(told, *part));
    hold_name(told, "who", told->who);
    hold_name(told, "whom", told->whom);
    const char *side = words_of(told, "side");
    hold(told, !*side || !find(side, stem_of(told->after->scenario, other_side(told->side))),
         "\"%s\" is the wrong side.", side);
}

/* What */

static void hold_event(const Statement *told)
{
    const json_t *event = event_of(told);
    const char *did = words_of(told, "did");
    hold(told, event, "The log has no such event.");
    for (int i = 0; i < COUNT_OF(vocabulary); i++) {
        if (!is_one_of(text_in(event, "rule"), vocabulary[i].rules) || !is_one_of(told->what, vocabulary[i].what))
            continue;
        hold(told, !*did || find(did, vocabulary[i].words), "\"%s\" is not what the log says: %s", did,
             text_in(event, "text"));
        hold(told,
             !vocabulary[i].success ||
                 json_is_true(json_object_get(event, "success")) == (*vocabulary[i].success == 'y'),
             "The throw went the other way.");
        hold(told,
             !vocabulary[i].counted ||
                 number_of(find(did, "banked|added|put|with|had|rallied|gathered|lost")) == whole_in(event, "amount"),
             "The log has %d.", whole_in(event, "amount"));
        bool sufferer = is_one_of(told->what, "end|upshot") && whole_in(event, "target");
        hold(told, whole_in(event, sufferer ? "target" : "piece") == told->who, "It was another piece: %s",
             text_in(event, "text"));
        hold(told, told->who || side_named(told->after->scenario, text_in(event, "side")) == told->side,
             "It was the other side.");
        hold(told, !*words_of(told, "whom") || whole_in(event, "target") == told->whom, "It was another target: %s",
             text_in(event, "text"));
        return;
    }
    hold(told, false, "The log's \"%s\" is no %s.", text_in(event, "rule"), told->what);
}

static void hold_blow(const Statement *told)
{
    const char *who = words_of(told, "who"), *whom = words_of(told, "whom"), *did = words_of(told, "did");
    hold_event(told);
    hold(told, spot_in(told->before, told->who) && spot_in(told->before, told->whom),
         "One of them was not on the field.");
    hold(told, told->place == spot_in(told->before, told->whom), "The target was elsewhere.");
    if (text_in_is(told->fact, "timing", "before")) {
        hold(told, harm_at(told->step, told->inner, told->whom) > 0, "It did no harm.");
        hold(told,
             strstr(told->text, arena_format(&record.arena, "%s, already ", whom)) &&
                 strstr(told->text, arena_format(&record.arena, " by %s,", who)),
             "It is not said who weakened whom.");
    } else if (*did) {
        bool active = strstr(told->text, arena_format(&record.arena, "%s %s %s", who, did, whom));
        bool as_thing = strstr(told->text, arena_format(&record.arena, "%s %s", did, who)) && find(did, "from|by");
        hold(told, *who && *whom && (active || as_thing), "It is not said who struck whom.");
    }
    hold(told, !find(did, "outflank") || strstr(lowered(text_in(event_of(told), "text")), "flank"),
         "It was no flank attack.");
    hold(told,
         !find(told->text, "to no effect") ||
             harm_at(told->step, told->inner, told->whom) + harm_at(told->step, told->inner, told->who) == 0,
         "It had an effect.");
}

/* What is told as the result of a blow came of it, in the same step. */
static void hold_fate(const Statement *told)
{
    Statement blow = companion(told->sentence, "shot|charge", 0);
    hold(told, *words_of(told, "who"), "It is not said whom it befell.");
    hold(told, spot_in(told->before, told->who), "It was not on the field.");
    if (blow.what && !(find(told->text, "after that") &&
                       strstr(find(told->text, "after that"), words_of(told, "did")) && told->who == blow.whom))
        hold(told,
             blow.step == told->step &&
                 (told->who == blow.whom || (told->who == blow.who && strcmp(blow.what, "charge") == 0)),
             "It did not come of that blow.");
    if (blow.what && told->who == blow.who)
        hold(told,
             find(told->text, "but|the attackers") &&
                 strstr(find(told->text, "but|the attackers"), words_of(told, "did")),
             "It reads as the target's fate.");
    if (strcmp(told->what, "harm") == 0)
        hold(told, number_of(words_of(told, "did")) == harm_at(told->step, told->inner, told->who), "The harm was %d.",
             harm_at(told->step, told->inner, told->who));
    else if (told->event >= 0)
        hold_event(told);
    if (strcmp(told->what, "end") == 0)
        hold(told, !spot_in(told->after, told->who), "It is still on the field.");
}

static const char *river_between(const Scene *scene, Spot from, Spot to)
{
    EACH (const SceneRiver, river, scene->rivers)
        for (int i = 0; i < river->edge_count; i++)
            if (river->edges[i] == edge_between((Cell)spot_position(from), (Cell)spot_position(to)))
                return river->name;
    return NULL;
}

static void hold_move(const Statement *told)
{
    const Scene *scene = &told->after->scene;
    Spot from = spot_in(told->before, told->who), to = spot_in(told->after, told->who);
    const char *did = words_of(told, "did");
    hold(told, *words_of(told, "who") && to && to == told->place && from != to, "It did not go there.");
    hold(told, !from == (strcmp(told->what, "arrival") == 0), "It %s on the field before.", from ? "was" : "was not");
    if (find(did, "crossed|got over"))
        hold(told, river_between(scene, from, to) && find(words_of(told, "where"), river_between(scene, from, to)),
             "It crossed no such river.");
    else if (from && !*words_of(told, "where"))
        hold(told, lies(did, where_is(scene, from), where_is(scene, to)), "It went another way.");
    bool before = false;
    for (int step = first_step_of(told->step, told->inner); !from && !before && step < told->step; step++)
        before = spot_in(position_at(step, told->inner), told->who);
    hold(told, before || !find(did, "back|returned|again"), "It had never been on.");
}

static void hold_capture(const Statement *told)
{
    const char *did = words_of(told, "did");
    int was = holder_in(told->before, told->place);
    hold(told, holder_in(told->after, told->place) == told->side && was != told->side, "That side did not take it.");
    hold(told,
         *words_of(told, "where") && (*words_of(told, "who") || *words_of(told, "side") || find(did, "hands since")),
         "It is not said who took what.");
    hold(told, was != NO_SIDE || !find(did, "from|captured|fell to"), "Nobody held it.");
    hold(told, !told->who || told->after->scene.board == BOARD_TABLE || spot_in(told->after, told->who) == told->place,
         "That piece was not there.");
    bool held = !find(did, "retook|back|regained");
    for (int step = first_step_of(told->step, told->inner); !held && step < told->step; step++)
        held = holder_in(position_at(step, told->inner), told->place) == told->side;
    hold(told, held, "That side had never held it.");
    for (int step = told->step; find(did, "hands since") && !told->inner && step <= record.last; step++)
        hold(told, holder_in(position_at(step, false), told->place) == told->side, "It was lost again.");
}

static void hold_card(const Statement *told)
{
    const char *logged = lowered(text_in(event_of(told), "text")), *outcome = strstr(told->text, "play: ");
    hold(told, text_in_is(event_of(told), "rule", "house_rule") && strstr(logged, words_of(told, "did")),
         "No such card was played.");
    hold(told, !strstr(logged, "nothing happens"), "Nothing came of it.");
    hold(told, !outcome || strstr(logged, outcome + strlen("play: ")), "The log has: %s", logged);
}

/* The last event before a step to say who attacks. */
static int attacker_before(int step, Spot place)
{
    for (; step > 0; step--)
        EACH_ROW (event, events_at(step)) {
            bool opens =
                text_in_is(event, "rule", strcmp(record.game.whole.rules->name, "campaign") == 0 ? "battle" : "attack");
            if (opens && !json_object_get(event, "battle") && whole_in(event, "place") == place)
                return side_named(&record.game.whole, text_in(event, "side"));
        }
    return NO_SIDE;
}

static void hold_battle(const Statement *told)
{
    const json_t *settled = json_object_get(step_at(told->step), "settled");
    const char *did = words_of(told, "did"), *attacker = words_of(told, *words_of(told, "who") ? "who" : "side");
    const Position *at = settled ? told->before : told->after;
    hold(told, attacker_before(told->step, told->place) == told->side,
         "The other side attacked, or there was no battle there.");
    hold(told,
         (!told->who || spot_in(at, told->who) == told->place) &&
             (!told->whom || spot_in(at, told->whom) == told->place),
         "A force was elsewhere.");
    int winner = side_named(&record.game.whole, text_in(settled, "winner"));
    const char *words = winner == NO_SIDE      ? "neither side|drawn|no more result"
                        : winner == told->side ? "and beat|defeated|carried|won"
                                               : "beat off|threw back|beaten|thrown back";
    hold(told, !*did || find(did, words), "It ended otherwise.");
    const char *defender = words_of(told, "whom");
    if (find(did, "beat off|threw back"))
        hold(told, strstr(told->text, defender) < strstr(told->text, did) && strstr(strstr(told->text, did), attacker),
             "It is not said who beat whom.");
    else if (*defender)
        hold(told, strstr(strstr(told->text, attacker) + strlen(attacker), defender),
             "It is not said who attacked whom.");
    else
        hold(told, reading.field == told->place && find(told->text, "again"), "It is not said whom they fought.");
}

/* Sums */

/* The sentence gives each side its number, or both the same. */
static void hold_counts(const Statement *told, const char *from, const int *counts)
{
    const Scenario *scenario = told->after->scenario;
    const char *at[SIDES] = {find(from, stem_of(scenario, 0)), find(from, stem_of(scenario, 1))},
               *both = find(from, "each side|neither side");
    hold(told, both || at[0] || at[1], "It names no side.");
    for (int side = 0; side < SIDES; side++) {
        const char *text = both ? both : at[side];
        hold(told, !text || next_number(&text, false) == counts[side], "The numbers are %d and %d.", counts[0],
             counts[1]);
    }
}

static bool is_blow(const json_t *event, const char *rules)
{
    return whole_in(event, "target") && is_one_of(text_in(event, "rule"), rules);
}

/* Reading a position is slow, and most steps do no more than move a piece or draw a card. */
static bool is_quiet(int step)
{
    EACH_ROW (event, events_at(step))
        if (name_find(NAMES("turn", "card", "move", "road", "form", "face", "hold", "load", "pass", "second_function",
                            "activation", "failed_activation", "idle", "end_turn", "helm", "sail", "fast_move",
                            "terrain_stops", "terrain_ignored", "overwatch", "wait", "reason"),
                      text_in(event, "rule")) < 0)
            return false;
    return true;
}

static void count_steps(const Statement *told, int first, int last, int *counts)
{
    for (int step = first; step <= last; step++) {
        if (is_quiet(step))
            continue;
        const Position *before = position_at(step - 1, told->inner), *after = position_at(step, told->inner);
        EACH (const ScenePiece, piece, before->scene.pieces)
            counts[piece->side] += strcmp(told->what, "losses") == 0 && piece->spot && !spot_in(after, piece->number) &&
                                   strength_in(before, piece->number) >= 0;
        counts[0] += strcmp(told->what, "captures") == 0 && holder_in(before, told->place) != NO_SIDE &&
                     holder_in(after, told->place) != holder_in(before, told->place);
        EACH_ROW (event, events_at(step)) {
            int target = whole_in(event, "target");
            if (strcmp(told->what, "exchange") == 0 && is_blow(event, vocabulary[0].rules))
                counts[scene_piece_numbered(&before->scene, target)->side] += harm_at(step, told->inner, target);
            if (strcmp(told->what, "kills") == 0 &&
                (is_blow(event, vocabulary[0].rules) || is_blow(event, vocabulary[1].rules)))
                counts[0] += whole_in(event, "piece") == told->who && !spot_in(after, target);
        }
    }
}

static void hold_result(const Statement *told)
{
    const Scenario *scenario = told->after->scenario;
    int winner = scenario->rules->outcome(scenario->settings, told->after->state, (Reading[MOST_MEASURES]){{0}}).winner;
    hold(told, winner == told->side && (winner == NO_SIDE) == (find(told->text, "a draw") != NULL),
         "It ended otherwise.");
    EACH (const SceneSite, site, told->after->scene.sites)
        if (site->objective && find(told->text, "held") && !find(told->text, "held more"))
            hold(told, (find(told->text, site->name) != NULL) == (site->held && site->holder == winner),
                 "%s is wrongly given.", site->name);
}

static void hold_sum(const Statement *told)
{
    const Position *now = told->after;
    const Guide *guide = now->scenario->rules->guide;
    int counts[SIDES] = {0}, until = whole_in(told->fact, "until");
    int first = greater(first_step_of(told->step, told->inner) + 1, greater(reading.first, 2));
    if (strcmp(told->what, "standing") == 0) {
        EACH (const ScenePiece, piece, now->scene.pieces)
            counts[piece->side] += piece->spot && (!guide->harm || strength_in(now, piece->number) >= 0);
        if (!find(told->text, "led the"))
            hold_counts(told, told->text, counts);
    } else if (strcmp(told->what, "points") == 0) {
        for (int side = 0; side < SIDES; side++) {
            Points points = {0};
            guide->points(now->scenario->settings, now->state, side, &points);
            counts[side] = points.points;
        }
        hold_counts(told, told->text, counts);
    } else if (strcmp(told->what, "victories") == 0) {
        for (int step = first; step <= until; step++) {
            int winner = side_named(now->scenario, text_in(json_object_get(step_at(step), "settled"), "winner"));
            if (winner != NO_SIDE)
                counts[winner]++;
        }
        hold_counts(told, told->text, counts);
    } else if (strcmp(told->what, "exchange") == 0) {
        count_steps(told, told->step, until, counts);
        hold_counts(told, find(told->text, "cost"), counts);
        reading.dated = 0;
    } else if (strcmp(told->what, "losses") == 0) {
        count_steps(told, told->step, until, counts);
        hold(told,
             told->side == NO_SIDE ? lesser(counts[0], counts[1]) > 1
                                   : counts[told->side] > counts[other_side(told->side)],
             "They lost %d and %d.", counts[0], counts[1]);
    } else if (strcmp(told->what, "result") == 0) {
        hold_result(told);
    } else {
        count_steps(told, first, until, counts);
        hold(told, number_of(find(told->text, "accounted for|changed hands")) == counts[0], "It was %d.", counts[0]);
    }
}

/* Where */

static void hold_wing(const Statement *told, const char *where)
{
    const Position *start =
        position_at(greater(first_step_of(told->step, told->inner), reading.first - 1), told->inner);
    for (int step = first_step_of(told->step, told->inner) + 1; start->turn == 0; step++)
        start = position_at(step, told->inner);
    const Scene *scene = &start->scene;
    int own = find(where, "their|its") ? told->side : find(where, stem_of(start->scenario, 1)) != NULL,
        counts[SIDES] = {0};
    Where ahead = {0}, at = where_is(scene, told->place);
    EACH (const ScenePiece, piece, scene->pieces)
        counts[piece->side] += piece->spot != 0;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->spot) {
            ahead.x += where_is(scene, piece->spot).x * (piece->side == own ? -1 : 1) / counts[piece->side];
            ahead.y += where_is(scene, piece->spot).y * (piece->side == own ? -1 : 1) / counts[piece->side];
        }
    double width = scene->grid ? scene->grid->columns : (double)scene->table_width / INCH,
           depth = scene->grid ? scene->grid->rows : (double)scene->table_depth / INCH;
    double right = fabs(ahead.x) > fabs(ahead.y) ? (at.y / depth - 0.5) * copysign(1, ahead.x)
                                                 : (0.5 - at.x / width) * copysign(1, ahead.y);
    hold(told,
         find(where, "centre")  ? fabs(right) < 0.2
         : find(where, "right") ? right > 0.15
                                : right < -0.15,
         "It was on another wing.");
}

static void hold_landmark(const Statement *told, const char *where, const char *name, Spot spot, bool within)
{
    name += strncmp(name, "The ", 4) == 0 ? 4 : 0;
    const char *named = *name ? find(where, name) : NULL;
    if (!named || named[strlen(name)])
        return;
    const char *way = arena_copy(&record.arena, where, (size_t)(named - where));
    const Scene *scene = &told->after->scene;
    hold(told, find(way, "of") ? lies(way, where_is(scene, spot), where_is(scene, told->place)) : within,
         "It was not %s.", where);
}

static void hold_place(const Statement *told)
{
    const char *where = words_of(told, "where");
    const Scene *scene = &told->after->scene;
    if (!*where)
        return;
    Spot last_named = reading.named;
    bool river = find(words_of(told, "did"), "crossed|got over|way over|barred") || strcmp(told->what, "delay") == 0;
    reading.named = river ? 0 : told->place;
    if (is_one_of(where, "there|on the same ground"))
        hold(told, last_named == told->place, "The last place to be named was another.");
    if (river || is_one_of(where, "there|on the same ground"))
        return;
    if (find(where, "left|right|the centre")) {
        hold_wing(told, where);
        return;
    }
    EACH (const SceneSite, site, scene->sites)
        if (site->kind != SITE_BATTLEFIELD)
            hold_landmark(told, where, site->name, site->spot, site->spot == told->place);
    EACH (const SceneArea, area, scene->areas)
        hold_landmark(told, where, area->name, spot_of(area->area.at),
                      area_contains(&area->area, point_offset(spot_position(told->place))));
    const char *const grounds[LOOKS] = {[LOOK_WOODS] = "wood",
                                        [LOOK_STONE_BRIDGE] = "stone bridge",
                                        [LOOK_WOODEN_BRIDGE] = "wooden bridge",
                                        [LOOK_MARSH] = "marsh",
                                        [LOOK_RUINS] = "ruins"};
    bool country = told->after->scenario->rules->campaign, reckoned = find(where, "of") != NULL;
    for (Look look = 0; scene->grid && !reckoned && !country && look < LOOKS; look++)
        if (grounds[look] && find(where, grounds[look]) && !find(where, grounds[look])[strlen(grounds[look])])
            hold(told, scene->grid->at[spot_position(told->place)] == look, "The ground there is otherwise.");
    bool crossing = !reckoned && find(where, "bridge|ford");
    if (scene->grid && (country || reckoned) && !crossing && !told->inner) {
        const json_t *known = json_object_get(reading.places, where);
        hold(told, !known || json_integer_value(known) == told->place, "\"%s\" has stood for another place.", where);
        json_object_set_new(reading.places, where, json_integer(told->place));
    }
}

/* When */

static void hold_time(const Statement *told)
{
    const char *when = words_of(told, "when"), *name = scenario_turn_name(told->after->scenario),
               *dated = find(when, arena_format(&record.arena, "%s ", name));
    bool outright = dated && isdigit((unsigned char)dated[strlen(name) + 1]);
    hold(told, !outright || number_of(dated) == told->turn, "It was in %s %d.", name, told->turn);
    if (!text_in_is(told->fact, "timing", "next")) {
        reading.dated = strcmp(told->what, "delay") == 0 ? 0 : reading.dated;
        hold(told, !text_in_is(told->fact, "timing", "before") || find(told->text, "had|already"),
             "It does not say that it looks back.");
        return;
    }
    int event = told->event < 0 && strcmp(told->what, "battle") != 0 ? INT_MAX : told->event;
    hold(told, told->step > reading.step || (told->step == reading.step && event >= reading.event),
         "It is told out of its order.");
    hold(told, !reading.last_turn || (told->turn >= reading.first_turn && told->turn <= reading.last_turn),
         "It was in %s %d, and is under another heading.", name, told->turn);
    if (outright) {
        reading.dated = told->turn;
    } else if (find(when, name)) {
        int gap = find(when, "same") ? 0 : find(when, "next") ? 1 : number_of(when);
        hold(told, reading.dated && told->turn == reading.dated + gap, "It was in %s %d, after %d.", name, told->turn,
             reading.dated);
        reading.dated = told->turn;
    } else if (*when) {
        reading.dated = 0;
    } else {
        hold(told, !reading.dated || told->turn == reading.dated, "It was in %s %d, and reads as if in %d.", name,
             told->turn, reading.dated);
    }
}

/* What a sentence says of the one before. */
static void hold_link(const Statement *blow)
{
    const Statement *last = &reading.blow;
    bool adjacent = last->who && strcmp(last->text, reading.previous ? reading.previous : "") == 0;
    if (find(blow->text, "in reply"))
        hold(blow, adjacent && last->whom == blow->who && last->who == blow->whom, "It replied to no such blow.");
    if (find(blow->text, "hit back|revenge|paid for it|short-lived"))
        hold(blow, adjacent && last->side != blow->side && !spot_in(last->after, last->whom),
             "There was nothing to avenge.");
    if (find(blow->text, "paid for it|short-lived"))
        hold(blow, blow->whom == last->who && !spot_in(blow->after, blow->whom), "It was not the victors who paid.");
    if (find(blow->text, "no better|the same way"))
        hold(blow,
             adjacent && last->side == blow->side && !spot_in(last->after, last->who) &&
                 !spot_in(blow->after, blow->who),
             "They did not both fail.");
    if (find(blow->text, "the first loss|first real blow")) {
        int counts[SIDES] = {0};
        Statement losses = {.what = "losses", .inner = blow->inner};
        count_steps(&losses, first_step_of(blow->step, blow->inner) + 1, blow->step - 1, counts);
        hold(blow, counts[0] + counts[1] == 0, "There had been losses before.");
    }
    hold(blow, !find(blow->text, "the end came") || blow->inner || blow->step == record.last, "The game went on.");
    reading.blow = *blow;
}

static void hold_fact(const Statement *told)
{
    hold_words(told);
    if (json_object_get(told->fact, "until")) {
        hold_sum(told);
        return;
    }
    if (is_one_of(told->what, "shot|charge"))
        hold_blow(told);
    else if (is_one_of(told->what, "harm|upshot|end"))
        hold_fate(told);
    else if (is_one_of(told->what, "move|arrival"))
        hold_move(told);
    else if (strcmp(told->what, "capture") == 0)
        hold_capture(told);
    else if (strcmp(told->what, "card") == 0)
        hold_card(told);
    else if (strcmp(told->what, "battle") == 0)
        hold_battle(told);
    else
        hold_event(told);
    hold_place(told);
    hold_time(told);
}

/* It names no unit but in one of its facts, and a delay lasted as long as it is said to. */
static void hold_whole_sentence(const Statement *first)
{
    Text named = text_new(&record.arena);
    int days = 0, said = 0;
    EACH_ROW (fact, json_object_get(first->sentence, "facts")) {
        const json_t *words = json_object_get(fact, "words");
        text_format(&named, "%s|%s|%s|", text_in(words, "who"), text_in(words, "whom"), text_in(words, "did"));
        days += text_in_is(fact, "what", "delay");
        if (text_in_is(fact, "what", "delay") && *text_in(words, "did"))
            said += number_of(find(lowered(text_in(words, "did")), "for a day|spent|up for|cost|lost|for"));
    }
    hold(first, !said || said == days, "It lasted %d.", days);
    EACH (const ScenePiece, piece, first->before->scene.pieces)
        if (isupper((unsigned char)*piece->name) && strcmp(first->what, "standing") != 0 &&
            strstr(text_in(first->sentence, "text"), piece->name))
            hold(first, find(lowered(named.data), piece->name) || find(first->text, "under|house rule"),
                 "%s is named in no fact.", piece->name);
}

static void hold_sentence(const json_t *sentence)
{
    int step = reading.step, event = reading.event;
    Statement told = {0};
    EACH_ROW (fact, json_object_get(sentence, "facts")) {
        told = told_of(sentence, fact);
        hold_fact(&told);
        reading.facts++;
        if (fact_index == 0)
            hold_whole_sentence(&told);
        if (!told.turn || !text_in_is(fact, "timing", "next"))
            continue;
        if (is_one_of(told.what, "shot|charge"))
            hold_link(&told);
        reading.field = strcmp(told.what, "battle") == 0 ? told.place : reading.field;
        /* What comes of one blow is all at once, but each clause of a sentence is in its turn. */
        int at = told.event < 0 && strcmp(told.what, "battle") != 0 ? INT_MAX : told.event;
        event = told.step > step ? at : greater(event, at);
        reading.event = told.step > reading.step ? -1 : reading.event;
        reading.step = step = told.step;
    }
    reading.event = event;
    reading.previous = lowered(text_in(sentence, "text"));
}
