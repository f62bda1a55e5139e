#include "print/print.h"

#include "print/marks.h"
#include "support/walk.h"

static const char *marked(Arena *arena, const char *ours)
{
    Sheet standard = {arena};
    sheet_heading(&standard, "Throw 2 dice");
    sheet_paragraph(&standard, "Units in cover are harder to hit.");
    sheet_paragraph(&standard, "Throw 2 dice for each unit that can fire, and add them.");
    bool any = false;
    const char *html = marks_of(arena, &(SheetPart){SHEET_PARAGRAPH, ours}, &standard, &any).text;
    assert_int_equal(any, strstr(html, "<mark>") != NULL);
    return html;
}

TEST(only_the_words_that_differ_are_marked)
{
    Arena arena = {0};
    assert_string_equal(marked(&arena, "Units in cover are harder to hit."), "Units in cover are harder to hit.");
    assert_string_equal(marked(&arena, "Throw 3 <big> dice for each unit that can fire, and add them."),
                        "Throw <mark>3 &#60;big&#62;</mark> dice for each unit that can fire, and add them.");
    assert_string_equal(marked(&arena, "Units are harder to hit."), "Units <mark>are</mark> harder to hit.");
    assert_string_equal(marked(&arena, "Night falls in winter."), "<mark>Night falls in winter.</mark>");
    arena_free(&arena);
}

static void add_troops(Sheet *sheet, const char *name, const char *move)
{
    sheet_row(sheet, name);
    sheet_add_cell(sheet, move);
}

TEST(a_new_row_does_not_disturb_those_below_it)
{
    Arena arena = {0};
    Sheet standard = {&arena}, ours = {&arena};
    sheet_headings(&standard, (const char *const[]){"Type", "Move", NULL});
    sheet_headings(&ours, (const char *const[]){"Type", "Move", NULL});
    add_troops(&standard, "foot", "1");
    add_troops(&standard, "horse", "2");
    add_troops(&ours, "camels", "1");
    add_troops(&ours, "foot", "1");
    add_troops(&ours, "horse", "3");
    static const char *const wanted[][2] = {
        {"Type", "Move"}, {"<mark>camels</mark>", "<mark>1</mark>"}, {"foot", "1"}, {"horse", "<mark>3</mark>"}};
    SheetPart table = marks_of(&arena, &ours.parts.at[0], &standard, &(bool){false});
    for (int row = 0; row < COUNT_OF(wanted); row++)
        for (int column = 0; column < 2; column++)
            assert_string_equal(table.rows.at[row].cells.at[column], wanted[row][column]);
    arena_free(&arena);
}

static void print_setup(const Setup *setup)
{
    Arena arena = {0};
    Printing printing = print_scenario(&arena, setup->scenario, setup->seed);
    /* The fonts, which come first, may spell anything. */
    const char *html = strstr(print_html(&printing), "<body>");
    check(!strstr(html, "(null)") && !strstr(html, "\"nan") && !strstr(html, "-nan") && !strstr(html, "\"inf"),
          "%s prints nonsense", setup->name);
    bool standard = setup->shipped && setup->scenario->changes.count == 0;
    check(!standard || !strstr(html, "<mark>"), "%s has house rules marked", setup->name);
    arena_free(&arena);
}

TEST(any_settings_can_be_printed_and_the_standard_ones_are_not_marked)
{
    walk_setups((Breadth){.mixes = 4}, print_setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_words_that_differ_are_marked),
        cmocka_unit_test(a_new_row_does_not_disturb_those_below_it),
        cmocka_unit_test(any_settings_can_be_printed_and_the_standard_ones_are_not_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
