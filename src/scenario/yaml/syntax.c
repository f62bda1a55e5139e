#include "scenario/yaml/syntax.h"

#include <string.h>

/* libyaml reports where it gave up, which is often a line or more after the mistake. So each function here looks at
 * the text for one common mistake, and if it finds it, sets the error and moves `at` there. */
typedef struct {
    const char *text;
    const char *problem, *context; /* libyaml's words */
    const char *at, *context_at;
    Error *error;
} Failure;

static const char *position_of(const char *text, yaml_mark_t mark)
{
    for (size_t line = 0; line < mark.line && strchr(text, '\n'); line++)
        text = strchr(text, '\n') + 1;
    for (size_t column = 0; column < mark.column && *text; column++)
        text_take(&text);
    return text;
}

static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static const char *after_indent(const char *line)
{
    return line + strspn(line, " ");
}

/* The start of the nearest line above that is neither blank nor a comment, or null. */
static const char *line_above(const char *text, const char *line)
{
    while (line > text) {
        line = line_start(text, line - 1);
        if (!strchr("#\n", *after_indent(line)))
            return line;
    }
    return NULL;
}

/* The colon that ends the line's name, or null. */
static const char *colon_of(const char *line)
{
    for (; *line && *line != '\n'; line++)
        if (line[0] == ':' && strchr(" \t\n", line[1]))
            return line;
    return NULL;
}

static const char *value_of(const char *line)
{
    const char *colon = colon_of(line);
    return colon ? after_indent(colon + 1) : line + strspn(line, " -");
}

static bool found(Failure *failure, const char *at, const char *message)
{
    failure->at = at;
    error_set(failure->error, ERROR_INPUT, NULL, "%s", message);
    return true;
}

const char *syntax_pair_hint(const char *line)
{
    const char *sign = line + strcspn(line, ":=\n");
    if (*sign == '=')
        return "Use a colon in place of the = sign, as in \"name: value\".";
    if (*sign == ':' && !strchr(" \t\n", sign[1]))
        return "Put a space after the colon, as in \"name: value\".";
    return NULL;
}

static bool find_tab(Failure *failure)
{
    const char *line = line_start(failure->text, failure->at);
    const char *tab = *failure->at == '\t' ? failure->at : after_indent(line);
    return *tab == '\t' && found(failure, tab, "This line is indented with a tab. Use spaces instead.");
}

static bool find_quote(Failure *failure)
{
    static const char unclosed[] = "This quote is never closed. End the text with the same quote mark.";
    if (strstr(failure->problem, "escape") || strstr(failure->problem, "hexdecimal"))
        return found(failure, failure->at,
                     "A backslash has a special meaning in \"double quotes\". Use 'single' ones.");
    if (strstr(failure->context, "quoted scalar"))
        return found(failure, failure->context_at, unclosed);
    const char *line = line_start(failure->text, failure->at), *mark = failure->at;
    while (mark > line && !strchr("\"'", mark[-1]))
        mark--;
    if (mark-- == line)
        return false;
    /* The last quote mark before the trouble closed something. Where did that begin? */
    const char *opening = mark;
    while (opening > failure->text && opening[-1] != *mark)
        opening--;
    if (opening > failure->text && opening <= line && value_of(line_start(failure->text, opening - 1)) == opening - 1)
        return found(failure, opening - 1, unclosed);
    const char *value = value_of(line);
    return value < mark && *value == *mark &&
           found(failure, value,
                 "This text goes on after its closing quote. Put the other kind of quote mark round all of it.");
}

static bool find_bracket(Failure *failure)
{
    if (!strstr(failure->context, "flow"))
        return false;
    return found(failure, failure->context_at,
                 "A bracket is not closed, or a comma is missing. Write [a, b] or {name: a, other: b}, or put text "
                 "in \"quotes\".");
}

static bool find_line_without_colon(Failure *failure)
{
    const char *line = NULL;
    if (strstr(failure->context, "simple key"))
        line = line_start(failure->text, failure->context_at);
    else if (strstr(failure->problem, "mapping values"))
        line = line_above(failure->text, line_start(failure->text, failure->at));
    if (!line || colon_of(line) || strncmp(after_indent(line), "- ", 2) == 0)
        return false;
    const char *hint = syntax_pair_hint(line), *start = after_indent(line);
    if (start[0] == '-' && start[1] != '-')
        return found(failure, start, "An item of a list needs a space after its dash, as in \"- item\".");
    found(failure, start, "This line is not a name and a value. ");
    error_append(failure->error, "%s",
                 hint ? hint
                      : "Write \"name: value\", or indent it to carry on the line above, or start it with # to make "
                        "it a comment.");
    return true;
}

static bool find_colon_in_text(Failure *failure)
{
    const char *colon = colon_of(line_start(failure->text, failure->at));
    return *failure->at == ':' && colon && colon < failure->at &&
           found(failure, failure->at,
                 "A second colon on a line is taken for a new name. Put the text in \"quotes\", or give each name a "
                 "line of its own.");
}

static bool find_symbol(Failure *failure)
{
    const char *value = value_of(line_start(failure->text, failure->at));
    if (!*value || value > failure->at || !strchr("@`%&*!|>-?,[]{}", *value))
        return false;
    failure->at = value;
    error_set(failure->error, ERROR_INPUT, NULL,
              "A value that starts with %c has a special meaning. If it is text, put it in \"quotes\".", *value);
    return true;
}

static bool find_indent(Failure *failure)
{
    if (!strstr(failure->context, "block") && !strstr(failure->problem, "not allowed") &&
        !strstr(failure->problem, "document start"))
        return false;
    found(failure, after_indent(line_start(failure->text, failure->at)),
          "This line is not indented like those it belongs with. Line it up with them, using spaces.");
    if (strstr(failure->problem, "mapping values"))
        error_append(failure->error, " If it carries on the text above, put all of that text in \"quotes\".");
    return true;
}

Origin syntax_explain(const yaml_parser_t *parser, const char *text, Error *error)
{
    if (parser->error == YAML_READER_ERROR) {
        error_set(error, ERROR_INPUT, NULL, "There is a control character here, which may be invisible. Delete it.");
        return origin_within(NULL, text, text + strnlen(text, parser->problem_offset));
    }
    Failure failure = {
        .text = text,
        .problem = parser->problem ? parser->problem : "",
        .context = parser->context ? parser->context : "",
        .at = position_of(text, parser->problem_mark),
        .context_at = position_of(text, parser->context_mark),
        .error = error,
    };
    if (!find_tab(&failure) && !find_bracket(&failure) && !find_quote(&failure) && !find_colon_in_text(&failure) &&
        !find_line_without_colon(&failure) && !find_symbol(&failure) && !find_indent(&failure))
        found(&failure, failure.at, "This cannot be read. Write each line as \"name: value\".");
    return origin_within(NULL, text, failure.at);
}
