#include "backup/rows.h"

#include "store/collection.h"

#include <string.h>

json_t *rows_kept(Store *store, Kept kind, Error *error)
{
    return (kind == KEPT_HOLDINGS ? store_holdings : store_kept_plays)(store, error);
}

static bool fits(const char *text, size_t longest)
{
    return strlen(text) <= longest && text_is_printable(text);
}

static bool is_holding(json_t *row)
{
    const char *army, *type, *notes, *fights_as = "";
    json_int_t painted, unpainted;
    return json_unpack(row, "{s:s, s:s, s:I, s:I, s:s, s?s !}", "army", &army, "type", &type, "painted", &painted,
                       "unpainted", &unpainted, "notes", &notes, "fights_as", &fights_as) == 0 &&
           fits(fights_as, LONGEST_LABEL) && *type && fits(army, LONGEST_LABEL) && fits(type, LONGEST_LABEL) &&
           fits(notes, LONGEST_NOTES) && painted >= 0 && painted <= MOST_OWNED && unpainted >= 0 &&
           unpainted <= MOST_OWNED;
}

/* A deleted game's title was its scenario's, which may be longer than any that is typed. */
static bool is_play(json_t *row)
{
    enum { LONGEST_TEXT = 20000, LONGEST_DATE = 20 };
    const char *rules, *title, *date;
    json_t *mark;
    return json_unpack(row, "{s:s, s:s, s:s, s:o !}", "rules", &rules, "title", &title, "date", &date, "mark", &mark) ==
               0 &&
           *rules && fits(rules, LONGEST_LABEL) && fits(title, LONGEST_TEXT) && fits(date, LONGEST_DATE) && *date &&
           !date[strspn(date, "0123456789-")] &&
           (json_is_null(mark) || (json_is_string(mark) && fits(json_string_value(mark), LONGEST_TEXT)));
}

bool rows_check(Kept kind, const json_t *row)
{
    return (kind == KEPT_HOLDINGS ? is_holding : is_play)((json_t *)row);
}
