#include "draw/html.h"

#include "support/test.h"

#include <string.h>

TEST(a_players_text_stays_text)
{
    Arena arena = {0};
    Sheet sheet = {&arena};
    sheet_heading(&sheet, "<b>");
    sheet_paragraph(&sheet, "\"a\" & 'b'\xff");
    sheet_headings(&sheet, (const char *[]){"</table>", "Hits", NULL});
    sheet_row(&sheet, "<i>");
    sheet_cell(&sheet, "4+");
    Text out = text_new(&arena);
    html_sheet(&out, &sheet, 3);
    assert_string_equal(out.data, "<h3>&#60;b&#62;</h3>\n<p>&#34;a&#34; &#38; &#39;b&#39;?</p>\n"
                                  "<table><thead><tr><th>&#60;/table&#62;</th>\n<th class=\"figure\">Hits</th>\n</tr>"
                                  "</thead><tr><td>&#60;i&#62;</td>\n<td class=\"figure\">4+</td>\n</tr></table>\n");
    html_open(&out, "</title>", STYLE_ANTIQUE, "");
    assert_non_null(strstr(out.data, "<title>&#60;/title&#62;</title>"));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_players_text_stays_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
