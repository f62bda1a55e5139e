#include "draw/csv.h"

#include "support/test.h"

#include <math.h>

TEST(a_players_text_stays_text_and_numbers_stay_numbers)
{
    Arena arena = {0};
    Sheet sheet = {&arena};
    sheet_heading(&sheet, "Left out");
    sheet_headings(&sheet, (const char *[]){"=1+1", " @SUM(A1)", "-2+3", "-inf", "+A1,\"b\"", "a;=b", "plain", NULL});
    sheet_table(&sheet, "");
    csv_numbers(&sheet, (double[]){-2.5, NAN, -1e-20}, 3);
    assert_string_equal(csv_of_sheet(&sheet),
                        "'=1+1,' @SUM(A1),'-2+3,'-inf,\"'+A1,\"\"b\"\"\",\"a;=b\",plain\r\n\r\n,-2.5,,-1e-20\r\n");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_players_text_stays_text_and_numbers_stay_numbers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
