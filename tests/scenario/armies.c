/* The shapes of setting that a battle needs, on a rule set made up for the purpose. */
#include "scenario/document.h"
#include "scenario/json.h"
#include "scenario/record.h"
#include "scenario/yaml/parse.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct {
    Name name;
    int16_t range;
    int8_t hit;
} Weapon;

typedef struct {
    Name name;
    int16_t move;
    bool mounted;
    LIST(int8_t, 4) weapons;
} Troop;

typedef struct {
    Name name;
    int8_t type, escort;
} Unit;

typedef struct {
    Name name;
    LIST(Unit, 40) units;
} Army;

typedef struct {
    int8_t kind;
    LIST(int16_t, 4) at;
} Piece;

typedef struct {
    Name name;
    int8_t copies;
} Card;

struct Settings {
    LIST(Weapon, 8) weapons;
    LIST(Troop, 8) troops;
    LIST(Army, 2) armies;
    LIST(Piece, 8) terrain;
    LIST(Card, 8) deck;
    LIST(Name, 4) leaders;
    LIST(int32_t, 4) pay;
};

static const Name *weapon_name(const Settings *rules, int index)
{
    return index < rules->weapons.count ? &rules->weapons.at[index].name : NULL;
}

static const Name *troop_name(const Settings *rules, int index)
{
    return index < rules->troops.count ? &rules->troops.at[index].name : NULL;
}

#define FINE_INCHES NUMBER(0, 9900), .decimals = 2, .unit = UNIT_INCHES

static const char *const kinds[] = {"wood", "hill", NULL};

static const Field weapon_fields[] = {
    {FIELD(Weapon, range), FINE_INCHES},
    {FIELD(Weapon, hit), NUMBER(0, 100), .unit = UNIT_PERCENT, .fallback = "50"},
    {0},
};

static const Field troop_fields[] = {
    {FIELD(Troop, move), FINE_INCHES, .help = "How far it goes."},
    {FIELD(Troop, mounted), .type = FIELD_FLAG, .fallback = "no"},
    {LIST_OF(Troop, weapons, ITEM(int8_t), REFERENCE(weapon_name, "a weapon")), .fallback = "[]"},
    {0},
};

static const Field unit_fields[] = {
    {FIELD(Unit, type), REFERENCE(troop_name, "a type of troops")},
    {FIELD(Unit, escort), REFERENCE(troop_name, "a type of troops"), .word = "none", .fallback = "none"},
    {0},
};

static const Field army_fields[] = {
    {NAMED_LIST_OF(Army, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units", .least = 1},
    {0},
};

static const Field piece_fields[] = {
    {FIELD(Piece, kind), CHOICE(kinds)},
    {LIST_OF(Piece, at, ITEM(int16_t), FINE_INCHES), .least = 2},
    {0},
};

static const Field fields[] = {
    {NAMED_LIST_OF(Settings, weapons, ITEM(Weapon), RECORD(weapon_fields))},
    {NAMED_LIST_OF(Settings, troops, ITEM(Troop), RECORD(troop_fields))},
    {NAMED_LIST_OF(Settings, armies, ITEM(Army), RECORD(army_fields))},
    {LIST_OF(Settings, terrain, ITEM(Piece), RECORD(piece_fields)), .fallback = "[]"},
    {NAMED_LIST_OF(Settings, deck, FIELD(Card, copies), NUMBER(1, 9)), .fallback = "{Move: 4, Fire: 2}"},
    {LIST_OF(Settings, leaders, ITEM(Name), .type = FIELD_NAME), .fallback = "[]"},
    {LIST_OF(Settings, pay, ITEM(int32_t), NUMBER(0, 9999)), .fallback = "[]"},
    {0},
};

static bool prepare(Settings *settings, Arena *memory, Error *error)
{
    (void)memory;
    for (int i = 0; i < settings->troops.count; i++)
        if (settings->troops.at[i].move == 0)
            return fail_at(error, &settings->troops.at[i].move, "They cannot move.");
    return true;
}

static const RuleSet rules = {"battle", sizeof(Settings), .settings_fields = fields, .prepare = prepare};

static const char base[] = "weapons:\n"
                           "  Musket: {range: 12\", hit: 70%}\n"
                           "  7.5cm gun:\n"
                           "    range: 36.25 inches\n"
                           "troops:\n"
                           "  Foot: {move: 6”, weapons: [musket, 7.5cm gun]}\n"
                           "  Light Horse: {move: 10.5\", mounted: Yes}\n"
                           "armies:\n"
                           "  King:\n"
                           "    units:\n"
                           "      Lifeguard: {type: light-horse}\n"
                           "      Bluecoats: {type: FOOT, escort: Light Horse}\n"
                           "terrain:\n"
                           "  - {kind: wood, at: [6\", 7.5\"]}\n";

static Arena arena;
static Error error;
static Warnings warnings;

static const Node *file(const char *name, const char *text)
{
    const Node *node = parse_file(&arena, name, text, strlen(text), &warnings, &error);
    check(node, "%s", error.message);
    return node;
}

/* The base under a file that extends it or, if there is an = sign, under a --set. Null if refused. */
static const Settings *read_with(const char *change)
{
    arena_free(&arena);
    warnings = (Warnings){0};
    Entry layers[] = {
        {.value = file("base", base)},
        {.value = strchr(change, '=') ? parse_change(&arena, "--set", change, &error) : file("house", change)},
    };
    check(layers[1].value, "%s", error.message);
    return document_settle(&arena, &rules, (Entries){2, layers}, &(Shelf){{1, &(Source){.label = "house"}}}, &warnings,
                           &error);
}

static const char *as_json(const Settings *settings)
{
    check(settings, "%s", error.message);
    json_t *json = record_to_json(fields, settings, settings);
    char *dumped = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(12)), *text = arena_string(&arena, dumped);
    free(dumped);
    json_decref(json);
    return text;
}

static const char *as_yaml(const Settings *settings)
{
    return scenario_to_yaml(
        &arena, &(Scenario){.title = "A", .about = "", .credit = "", .rules = &rules, .settings = settings});
}

/* The settings as JSON without its quotes, once they have come back unchanged from being shown and being saved. */
static const char *changed(const char *change)
{
    const Settings *settings = read_with(change);
    const char *text = as_json(settings);
    Entry shown = {.value = node_get(file("shown", as_yaml(settings)), "settings")};
    assert_string_equal(as_json(document_settle(&arena, &rules, (Entries){1, &shown}, NULL, NULL, &error)), text);
    json_t *json = json_loads(text, 0, NULL);
    Entry saved = {.value = json_to_node(&arena, json, &error)};
    assert_string_equal(as_json(document_settle(&arena, &rules, (Entries){1, &saved}, NULL, NULL, &error)), text);
    json_decref(json);
    Text bare = text_new(&arena);
    for (; *text; text++)
        text_add_bytes(&bare, text, *text != '"');
    return bare.data;
}

static const char *refusal(const char *change)
{
    check(!read_with(change), "\"%s\" was accepted.", change);
    return error.message;
}

TEST(inches_percentages_flags_and_references_are_read)
{
    assert_string_equal(changed(""), "{weapons:{Musket:{range:12,hit:70},7.5cm gun:{range:36.25,hit:50}},"
                                     "troops:{Foot:{move:6,mounted:false,weapons:[Musket,7.5cm gun]},"
                                     "Light Horse:{move:10.5,mounted:true,weapons:[]}},"
                                     "armies:{King:{units:{Lifeguard:{type:Light Horse,escort:none},"
                                     "Bluecoats:{type:Foot,escort:Light Horse}}}},"
                                     "terrain:[{kind:wood,at:[6,7.5]}],deck:{Move:4,Fire:2},leaders:[],pay:[]}");
    assert_int_equal(warnings.count, 0);
    assert_int_equal(read_with("")->troops.at[1].move, 1050);
}

TEST(show_explains_the_fields_of_a_record)
{
    const char *yaml = as_yaml(read_with(""));
    assert_contains(yaml, "move: How far it goes. (0 to 99\")");
    assert_contains(yaml, "Lifeguard: {type: Light Horse, escort: none}");
}

TEST(one_field_of_one_unit_changes_alone)
{
    const char *units =
        "units:{Lifeguard:{type:Light Horse,escort:none},Bluecoats:{type:Light Horse,escort:Light Horse}}";
    assert_contains(changed("armies.king.units.bluecoats.type=light horse"), units);
    assert_contains(changed("armies:\n king:\n  units:\n   bluecoats:\n    type: light horse"), units);
    assert_contains(changed("troops.foot.move=7.5\""), "Foot:{move:7.5,mounted:false,weapons:[Musket,");
    assert_contains(changed("terrain.1.at.2=9"), "terrain:[{kind:wood,at:[6,9]}]");
}

TEST(a_dot_in_a_name_does_not_divide_a_path)
{
    assert_contains(changed("weapons.7.5cm gun.hit=25%"), "7.5cm gun:{range:36.25,hit:25}}");
}

TEST(a_unit_is_added_at_the_end)
{
    assert_contains(changed("armies.king.units.Pikes.type=foot"), "Horse},Pikes:{type:Foot,escort:none}}");
    assert_contains(changed("armies: {King: {units: {Pikes: {type: foot}}}}"), "Horse},Pikes:{type:Foot,escort:none}}");
    assert_contains(changed("terrain.2={kind: hill, at: 1 2}"), "7.5]},{kind:hill,at:[1,2]}]");
    assert_contains(refusal("armies.king.units.Pikes.escort=foot"), "units.Pikes.type: This is needed");
}

TEST(a_unit_is_removed_by_name)
{
    assert_contains(changed("armies.king.units.lifeguard=remove"), "units:{Bluecoats:");
    assert_contains(changed("armies: {King: {units: {Bluecoats: , everything else: remove}}}"),
                    "units:{Bluecoats:{type:Foot,escort:Light Horse}}");
    assert_contains(refusal("armies.king.units=none"), "too few units");
}

TEST(references_follow_a_name_when_those_before_it_go)
{
    assert_contains(changed("weapons: {Musket: remove}\ntroops: {Foot: {weapons: {1: remove}}}"), "[7.5cm gun]");
    assert_contains(refusal("troops.foot=remove"), "base:12:25: armies.King.units.Bluecoats.type: \"foot\" is not");
}

TEST(a_default_deck_can_be_changed_cut_and_emptied)
{
    assert_contains(changed("deck: {fire: 3, Rally: 1}"), "deck:{Move:4,Fire:3,Rally:1}");
    assert_contains(changed("deck.move=remove"), "deck:{Fire:2}");
    assert_contains(changed("deck: {Rally: 1, Move: 2, everything else: remove}"), "deck:{Rally:1,Move:2}");
    assert_contains(changed("deck: {}"), "deck:{}");
}

TEST(a_list_of_names_is_divided_where_its_author_meant)
{
    assert_contains(changed("troops.foot.weapons=7.5cm gun musket"), "weapons:[7.5cm gun,Musket]");
    assert_contains(changed("troops.foot.weapons=none"), "mounted:false,weapons:[]");
    assert_contains(changed("leaders: Prince Rupert, Lord Byron"), "leaders:[Prince Rupert,Lord Byron]");
    assert_contains(changed("leaders:\n  Prince Rupert\n  Lord Byron"), "leaders:[Prince Rupert,Lord Byron]");
}

TEST(a_misspelt_name_does_not_quietly_become_a_new_one)
{
    assert_contains(refusal("armies.king.units.Lifegaurd.escort=foot"), "Did you mean \"Lifeguard\"?");
    assert_contains(changed("troops.Ligt Horse.move=3"), "Ligt Horse");
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.at[0], "Did you mean to change \"Light Horse\"?");
    assert_contains(changed("troops.Light Horse 2.move=3"), "Light Horse 2");
    assert_int_equal(warnings.count, 0);
}

TEST(a_comma_in_a_number_never_makes_two_numbers)
{
    assert_contains(refusal("troops.foot.move=7,5"), "with a point");
    assert_contains(refusal("troops: {Foot: {move: 7,5}}"), "write 7.5 for 7,5");
    assert_contains(refusal("terrain.1.at=7,5 8,5"), "with a point");
    assert_contains(refusal("terrain.1.at=[7,5, 8,5]"), "part of a number");
    assert_contains(refusal("pay: [1,500, 2,500]"), "part of a number");
    assert_contains(refusal("pay: [5,000]"), "write 5000");
    assert_contains(changed("pay: 1,500 2,500"), "pay:[1500,2500]");
    assert_contains(changed("terrain.1.at=7,5"), "at:[7,5]");
}

TEST(a_fault_is_placed_at_its_field)
{
    assert_contains(refusal("troops:\n  Foot:\n    move: 0"), "house:3:11: troops.Foot.move: They cannot move.");
    assert_contains(refusal("troops.foot.move=1.234"), "Use 0 to 99\"");
    assert_contains(refusal("weapons.musket.hit=101%"), "Use 0 to 100%");
    assert_contains(refusal("troops.foot.mounted=maybe"), "neither yes nor no");
}

static const char *more_units(int count)
{
    static char text[2000];
    Text units = text_new(&arena);
    text_add(&units, "armies:\n King:\n  units:\n");
    for (int i = 0; i < count; i++)
        text_format(&units, "   Unit %d: {type: Foot}\n", i + 1);
    return strcpy(text, units.data);
}

TEST(an_army_has_a_limit)
{
    assert_contains(changed(more_units(38)), "Unit 38:");
    assert_contains(refusal(more_units(39)), "too many units. Give at most 40.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inches_percentages_flags_and_references_are_read),
        cmocka_unit_test(show_explains_the_fields_of_a_record),
        cmocka_unit_test(one_field_of_one_unit_changes_alone),
        cmocka_unit_test(a_dot_in_a_name_does_not_divide_a_path),
        cmocka_unit_test(a_unit_is_added_at_the_end),
        cmocka_unit_test(a_unit_is_removed_by_name),
        cmocka_unit_test(references_follow_a_name_when_those_before_it_go),
        cmocka_unit_test(a_default_deck_can_be_changed_cut_and_emptied),
        cmocka_unit_test(a_list_of_names_is_divided_where_its_author_meant),
        cmocka_unit_test(a_misspelt_name_does_not_quietly_become_a_new_one),
        cmocka_unit_test(a_comma_in_a_number_never_makes_two_numbers),
        cmocka_unit_test(a_fault_is_placed_at_its_field),
        cmocka_unit_test(an_army_has_a_limit),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
