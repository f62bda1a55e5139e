/* A card names sides, pieces, settings and tallies in free text, so no field table says what they refer to. */
#include "kernel/map_kit.h"
#include "scenario/fold.h"
#include "wargame/roster.h"
#include "workshop/map/mapping.h"
#include "workshop/rename.h"

#include <string.h>

/* What the renamed thing is to these cards. */
typedef struct {
    Site settings;
    bool tally, card;
    bool word;                   /* it is a type or a kind of ground, which a phrase may name */
    int side;                    /* that it is, or NO_SIDE */
    const Roster *tags, *retags; /* if so, those that its pieces had and will have */
    bool piece;                  /* pieces go by its name */
    int owner;                   /* whose they are, or NO_SIDE for either's */
} Bearing;

static const char *side_name(Site settings, int side)
{
    const char *name = settings.rules->side(settings.settings, side).name;
    return name ? name : "";
}

static void find_side(Bearing *bearing)
{
    const Renamer *renamer = bearing->settings.renamer;
    Name names[SIDES];
    for (int side = 0; side < SIDES; side++) {
        names[side] = fold_name(renamer->arena, side_name(bearing->settings, side));
        if (side_name(bearing->settings, side) == renamer->thing->text)
            bearing->side = side;
    }
    if (bearing->side == NO_SIDE)
        return;
    bearing->tags = roster_new(renamer->arena, &names[0], &names[1]);
    names[bearing->side] = renamer->name;
    bearing->retags = roster_new(renamer->arena, &names[0], &names[1]);
}

static bool is_among(const Renamer *renamer, const Part *list)
{
    Parts items = part_items(renamer->arena, list);
    for (int i = 0; i < items.count; i++)
        if (items.at[i]->key == renamer->thing->text)
            return true;
    return false;
}

/* A piece with no name of its own goes by that of its kind. A sketch's settings are not prepared, so the piece kit
 * cannot be asked. */
static void find_pieces(Bearing *bearing)
{
    Site settings = bearing->settings;
    Arena *arena = settings.renamer->arena;
    const Part *root = part_root(arena, settings.rules->settings_fields, settings.settings);
    for (const MapTool *tool = settings.rules->map_kit->tools; tool->path; tool++) {
        const Part *kinds = tool->kinds ? part_member(arena, root, tool->kinds) : NULL;
        bearing->word |= kinds && is_among(settings.renamer, kinds);
        Parts lists = tool->kind == TOOL_PIECES ? part_find(arena, root, tool->path) : (Parts){0};
        for (int i = 0; i < lists.count; i++) {
            bool named = lists.at[i]->field->type == FIELD_NAMED;
            const Part *names = named ? lists.at[i] : kinds;
            if (names && is_among(settings.renamer, names)) {
                bearing->piece = true;
                bearing->owner = named ? mapping_side(tool, lists.at[i]) : NO_SIDE;
            }
        }
    }
}

/* The length of the old name, which may have dots in it, at the start of a path; or 0. */
static size_t old_name_in(const Renamer *renamer, const char *path)
{
    for (size_t length = 1; path[length - 1] && length <= LONGEST_NAME; length++)
        if (strchr(".", path[length]) && renamer_matches(renamer, arena_copy(renamer->arena, path, length)))
            return length;
    return 0;
}

/* Renames within a path such as types.archers.range, and moves the site to its end. */
static const char *in_path(Site *site, const char *path)
{
    const Renamer *renamer = site->renamer;
    Text renamed = text_new(renamer->arena);
    while (*path && site->field) {
        bool nested = site->field->type == FIELD_SCENARIO;
        if (nested && !(*site = site_nested(*site)).rules)
            break;
        size_t own = site->field->type == FIELD_NAMED && site_has_it(*site) ? old_name_in(renamer, path) : 0;
        size_t length = own ? own : strcspn(path, ".");
        const char *key = arena_copy(renamer->arena, path, length), *folded = fold(renamer->arena, key);
        const Field *field = site->field;
        if (!nested || !name_matches(folded, "settings"))
            *site = site_within(*site, field->fields ? field_find(field->fields, folded) : field->item, folded);
        text_format(&renamed, "%s%s", own ? renamer->name.text : key, path[length] ? "." : "");
        path += length + (path[length] == '.');
    }
    text_add(&renamed, path);
    return renamed.data;
}

/* Whether a field of this name, anywhere in the position, takes a name for its value. */
static bool takes_a_name(const Field *field, const char *folded)
{
    const Field *one = field->item ? field->item : field;
    if (field->name && name_matches(field->name, folded) && (one->type == FIELD_REFERENCE || one->places))
        return true;
    for (const Field *inner = one->fields; inner && inner->name; inner++)
        if (takes_a_name(inner, folded))
            return true;
    return false;
}

static const char *retagged(const Bearing *bearing, const char *text)
{
    const char *folded = fold(bearing->settings.renamer->arena, text);
    for (int id = 0; bearing->tags && id < ROSTER_IDS; id++)
        if (name_matches(bearing->tags->tags[id].key, folded))
            return bearing->retags->tags[id].text;
    return text;
}

static const char *text_of(const Node *map, const char *key)
{
    const Node *value = node_get(map, key);
    return value ? value->text : "";
}

static const char *in_value(const Bearing *bearing, const Node *entry, const char *text)
{
    const Renamer *renamer = bearing->settings.renamer;
    bool matches = renamer->thing && renamer_matches(renamer, text);
    Site site = bearing->settings;
    if (*text_of(entry, "setting")) {
        in_path(&site, text_of(entry, "setting"));
        return matches && site.field && !site.field->item && site_has_it(site) ? renamer->name.text : text;
    }
    for (char *path = fold(renamer->arena, text_of(entry, "field")); *path; path += *path == '.') {
        size_t length = strcspn(path, ".");
        if (takes_a_name(&(Field){RECORD(site.rules->state_fields)}, arena_copy(renamer->arena, path, length)))
            return matches ? renamer->name.text : retagged(bearing, text);
        path += length;
    }
    return text;
}

/* The other side may have a piece of the same name. */
static bool is_of_the_enemy(const Bearing *bearing, const char *side)
{
    Arena *arena = bearing->settings.renamer->arena;
    return bearing->owner != NO_SIDE && *side &&
           name_matches(fold(arena, side), fold(arena, side_name(bearing->settings, other_side(bearing->owner))));
}

/* The phrase, with the new name wherever the old one stands as a whole. */
static const char *in_phrase(const Renamer *renamer, const char *text)
{
    static const char gaps[] = " .,()+*/<>=!";
    Text renamed = text_new(renamer->arena);
    while (*text) {
        size_t found = 0, word = greater((int)strcspn(text, gaps), 1);
        for (size_t length = word; !strchr(gaps, *text) && text[length - 1] && length <= LONGEST_NAME; length++)
            if (strchr(gaps, text[length]) && text[length - 1] != ' ' &&
                renamer_matches(renamer, arena_copy(renamer->arena, text, length)))
                found = length;
        text_add_bytes(&renamed, found ? renamer->name.text : text, found ? strlen(renamer->name.text) : word);
        text += found ? found : word;
    }
    return renamed.data;
}

/* `map` is the card, or one of its steps. */
static const char *in_text(const Bearing *bearing, const Node *card, const Node *map, const Entry *part)
{
    const Renamer *renamer = bearing->settings.renamer;
    const char *key = part->folded, *text = part->value->text, *side = text_of(map, "side");
    bool matches = renamer_matches(renamer, text);
    if (name_matches(key, "tally"))
        return matches && bearing->tally ? renamer->name.text : text;
    if (name_matches(key, "side"))
        return matches && bearing->side != NO_SIDE ? renamer->name.key : text;
    if (name_matches(key, "setting"))
        return in_path((Site[]){bearing->settings}, text);
    if (name_matches(key, "draw"))
        return matches && bearing->card ? renamer->name.text : text;
    if (name_matches(key, "reinforce"))
        return matches && bearing->word ? renamer->name.text : text;
    if (name_find(NAMES("if", "else_if", "that", "is", "add", "subtract", "lose", "regain", "retreat", "for", "need",
                        "how_many"),
                  key) >= 0)
        return bearing->word || bearing->tally ? in_phrase(renamer, text) : text;
    if (name_matches(key, "set"))
        return in_value(bearing, map, text);
    if (!name_matches(key, "piece"))
        return text;
    if (!*side || name_matches(side, "the card's"))
        side = text_of(card, "side");
    return matches && bearing->piece && !is_of_the_enemy(bearing, side) ? renamer->name.text : retagged(bearing, text);
}

static const Node *in_parts(const Bearing *bearing, const Node *card, const Node *map)
{
    const Renamer *renamer = bearing->settings.renamer;
    const Node *renamed = map;
    for (int i = 0; i < map->entries.count; i++) {
        const Entry *part = &map->entries.at[i];
        const Node *value = in_parts(bearing, card, part->value);
        const char *text = part->key && value->kind == NODE_TEXT ? in_text(bearing, card, map, part) : value->text;
        if (strcmp(text, value->text) != 0)
            value = renamer_text(renamer, value, text);
        renamed = renamer_with(renamer, map, renamed, i, value);
    }
    return renamed;
}

const Node *rename_in_cards(Site cards, Site settings, const Node *node)
{
    const Renamer *renamer = cards.renamer;
    Bearing bearing = {settings, .side = NO_SIDE, .owner = NO_SIDE};
    bearing.tally = name_matches(renamer->path.at[0], "tallies") && settings.settings == renamer->scenario->settings;
    bearing.card = cards.depth == renamer->path.count - 1;
    if (renamer->thing && settings.rules->map_kit) {
        find_side(&bearing);
        find_pieces(&bearing);
    }
    const Node *renamed = node;
    for (int i = 0; i < node->entries.count; i++)
        renamed = renamer_with(renamer, node, renamed, i,
                               in_parts(&bearing, node->entries.at[i].value, node->entries.at[i].value));
    return bearing.card ? renamer_key(renamer, renamed) : renamed;
}
