#include "report/facts/naming.h"

#include <ctype.h>
#include <string.h>

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && strcmp(text + length - tail, ending) == 0;
}

/* The word that a verb agrees with: "Host" in "Host of Montgarde", "men" in "foot men-at-arms", "Drones" in "Drones 2".
 */
static const char *head_of(Arena *arena, const char *name)
{
    char *head = arena_string(arena, name);
    for (const char *const *link = NAMES(" of ", "-at-", " at ", " de ", " du ", " von ", " (", ", "); *link; link++) {
        char *at = strstr(head, *link);
        if (at)
            *at = '\0';
    }
    char *space = strrchr(head, ' ');
    if (space && (isdigit((unsigned char)space[1]) || !space[1] || !space[2])) {
        *space = '\0';
        space = strrchr(head, ' ');
    }
    return space ? space + 1 : head;
}

/* Troops in the mass are plural too, as wargamers speak of them: "the Iron Horse were routed". */
static bool is_plural(Arena *arena, const char *name)
{
    const char *head = head_of(arena, name);
    if (name_find(NAMES("corps", "chassis"), head) >= 0)
        return false;
    return (ends_with(head, "s") && !ends_with(head, "ss") && !ends_with(head, "us")) || ends_with(head, "men") ||
           name_find(NAMES("men", "horse", "foot", "shot", "pike", "infantry", "cavalry", "artillery", "militia",
                           "yeomanry", "landwehr", "people", "folk"),
                     head) >= 0;
}

/* Such a name is a people and an adjective at once. */
static bool is_nation(const char *name)
{
    return ends_with(name, "sh") || ends_with(name, "ch") || ends_with(name, "ese") || ends_with(name, "iss");
}

const char *naming_without_article(const char *name)
{
    return strncmp(name, "The ", 4) == 0 || strncmp(name, "the ", 4) == 0 ? name + 4 : name;
}

static const char *adjective_of(Arena *arena, const char *name)
{
    if (is_nation(name))
        return name;
    if (ends_with(name, "ans") || ends_with(name, "ists") || ends_with(name, "ots") || ends_with(name, "ates") ||
        ends_with(name, "landers"))
        return arena_copy(arena, name, strlen(name) - 1);
    return strcmp(name, "Allies") == 0 ? "Allied" : NULL;
}

SideName naming_army(Arena *arena, const Snapshot *snapshot, int side)
{
    const char *given = scenario_side(snapshot->scenario, side).name, *last_word = strrchr(given, ' ');
    char *bare = arena_string(arena, naming_without_article(given));
    SideName army = {.adjective = adjective_of(arena, bare), .plural = is_plural(arena, bare) || is_nation(bare)};
    bool described = ends_with(bare, " player");
    if (described)
        *bare = (char)tolower((unsigned char)*bare);
    bool collective = name_find(NAMES("swarm", "horde", "empire", "union", "alliance", "army", "fleet", "league",
                                      "republic", "confederacy", "crown", "hive", "garrison"),
                                last_word ? last_word + 1 : bare) >= 0;
    bool definite = naming_without_article(given) != given || army.plural || described || collective;
    army.name = arena_format(arena, "%s%s", definite ? "the " : "", bare);
    army.owner = army.adjective ? arena_format(arena, "the %s", army.adjective)
                                : arena_format(arena, "%s'%s", army.name, ends_with(bare, "s") ? "" : "s");
    return army;
}

const char *naming_side(Arena *arena, const Snapshot *snapshot, int side)
{
    return naming_army(arena, snapshot, side).name;
}

const char *naming_owner(Arena *arena, const Snapshot *snapshot, int side)
{
    return naming_army(arena, snapshot, side).owner;
}

static Named named_of(const ScenePiece *piece, const char *name, bool alone, bool namesakes)
{
    const char *last_word = strrchr(name, ' '), *apostrophe = strchr(name, '\'');
    if (isdigit((unsigned char)*name) && name[strspn(name, "0123456789")] == ' ')
        return NAMED_SIZE;
    if (namesakes || islower((unsigned char)*name))
        return NAMED_TYPE;
    if (piece->ship)
        return NAMED_SHIP;
    if (piece->person || (alone && piece->strength == 0 && piece->details.count == 0))
        return NAMED_PERSON;
    bool numbered = last_word && isdigit((unsigned char)last_word[1]);
    bool owned = apostrophe && (apostrophe[1] == 's' || apostrophe[1] == ' ') && name == piece->name &&
                 strncmp(name, "King's", 6) != 0 && strncmp(name, "Queen's", 7) != 0;
    return numbered || owned ? NAMED_BARE : NAMED_UNIT;
}

Actor naming_piece(Arena *arena, const Snapshot *snapshot, const ScenePiece *piece)
{
    int comrades = 0, namesakes = 0;
    EACH (const ScenePiece, other, snapshot->scene.pieces) {
        comrades += other != piece && other->side == piece->side;
        namesakes += other != piece && other->side == piece->side && strcmp(other->name, piece->name) == 0;
    }
    const char *name = naming_without_article(piece->name);
    Named named = named_of(piece, name, comrades == 0, namesakes > 0);
    return (Actor){.piece = piece->number,
                   .side = piece->side,
                   .name = arena_string(arena, name),
                   .label = arena_string(arena, piece->label),
                   .named = named,
                   .plural = named != NAMED_SHIP && named != NAMED_PERSON && is_plural(arena, name),
                   .fights = snapshot_head(snapshot, piece->number) != NULL,
                   .namesakes = namesakes > 0};
}

const char *naming_person(Arena *arena, const char *name)
{
    const char *title = arena_copy(arena, name, strcspn(name, " ")), *rest = name + strlen(title);
    bool landed = strncmp(rest, " of ", 4) == 0 || strncmp(rest, " de ", 4) == 0 || strncmp(rest, " d'", 3) == 0;
    bool titled = name_find(NAMES("earl", "duke", "count", "marquis", "marquess", "prince", "king", "bishop", "duc",
                                  "comte", "vicomte", "sire"),
                            title) >= 0;
    return landed && titled ? arena_format(arena, "the %s", name) : text_in_sentence(arena, name);
}

/* One that is made only of everyday words is a description, and not a name. */
const char *naming_landmark(Arena *arena, const char *name)
{
    static const char *const everyday[] = {
        "armoury", "beacon",  "bridge",  "bunker", "camp",   "castle", "church",  "crossroads", "depot", "east",
        "farm",    "ford",    "fort",    "gate",   "goal",   "hill",   "inn",     "keep",       "mill",  "mine",
        "north",   "old",     "reactor", "relay",  "ridge",  "ruins",  "shelter", "south",      "stone", "tower",
        "town",    "village", "west",    "wood",   "wooden", "woods",  NULL};
    int plain = 0, words = 0;
    for (const char *at = name; *(at += strspn(at, " ")); at += strcspn(at, " "), words++)
        plain += name_find(everyday, arena_copy(arena, at, strcspn(at, " "))) >= 0;
    bool described = plain == words && (words == 1 || !ends_with(name, " Hill"));
    return described ? arena_format(arena, "the %s", name) : text_in_sentence(arena, name);
}

const char *naming_article(const char *word)
{
    return *word && strchr("aeiouAEIOU", *word) && strncmp(word + 1, "ni", 2) != 0 ? "an" : "a";
}

const char *naming_number(Arena *arena, int number)
{
    static const char *const words[MOST_SPELLED + 1] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return number >= 0 && number < COUNT_OF(words) ? words[number] : arena_format(arena, "%d", number);
}

const char *naming_count(Arena *arena, int count, const char *noun)
{
    return arena_format(arena, "%s %s%s", count == 1 ? naming_article(noun) : naming_number(arena, count), noun,
                        plural(count));
}

const char *naming_turns(Arena *arena, const char *turn_name, int first, int last)
{
    return first >= last
               ? arena_format(arena, "%s %d", turn_name, greater(last, 1))
               : arena_format(arena, "%ss %d %s %d", turn_name, first, last == first + 1 ? "and" : "to", last);
}
