#include "workshop/layout.h"

#include "scenario/yaml/emit.h"
#include "scenario/yaml/encoding.h"
#include "scenario/yaml/parse.h"

#include <string.h>

/* Goes through the old text once, from the start. Every place is one in the tidied text. */
typedef struct {
    const Layout *layout;
    bool *unshared; /* by the start of an &mark: whether its repeats are to be written out */
    Text out;
    const char *raw; /* what is left, from `at` on */
    int at;
} Typist;

static int line_start(const char *text, int at)
{
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

static int line_end(const Layout *layout, int at)
{
    return at + (int)strcspn(layout->tidy + at, "\n");
}

/* Where the first comment between two places begins, or else `to`. */
static int next_comment(const Layout *layout, int from, int to)
{
    while (from < to && layout->marks[from] != '#')
        from++;
    return lesser(from, to);
}

/* Just past the colon or dash before a value. */
static int after_sign(const Layout *layout, const Node *value)
{
    int at = value->start;
    while (at > 0 && strchr(" \t\n#", layout->marks[at - 1]))
        at--;
    return at;
}

static int start_of(const Layout *layout, const Entry *entry, bool in_brackets)
{
    return entry->key ? entry->key->start : in_brackets ? entry->value->start : after_sign(layout, entry->value) - 1;
}

static int indent_of(const Layout *layout, const Entry *entry)
{
    int start = start_of(layout, entry, false);
    return start - line_start(layout->tidy, start);
}

static bool is_repeat(const Node *node)
{
    return node->anchor && node->anchor != node;
}

static int after_anchor(const Layout *layout, const Node *node)
{
    return node->start + (node->anchor ? (int)strcspn(layout->tidy + node->start, " \t\n,]}") : 0);
}

static void mask_values(Layout *layout, const Node *node)
{
    if (!node || is_repeat(node))
        return;
    EACH (const Entry, entry, node->entries) {
        mask_values(layout, entry->key);
        mask_values(layout, entry->value);
    }
    int from = after_anchor(layout, node);
    from += (int)strspn(layout->tidy + from, " ");
    /* A comment may follow the | or > that begins a block of text. */
    if (layout->tidy[from] == '|' || layout->tidy[from] == '>')
        from = line_end(layout, from) + 1;
    if (node->kind == NODE_TEXT && from < node->end)
        memset(layout->marks + from, 'x', (size_t)(node->end - from));
}

bool layout_read(Arena *arena, const char *text, Layout *layout, Error *error)
{
    const char *tidy = encoding_tidy(arena, text);
    *layout = (Layout){arena, text, tidy, arena_string(arena, tidy), parse_value(arena, NULL, text, error)};
    mask_values(layout, layout->root);
    for (char *comment = layout->marks; (comment = strchr(comment, '#'));)
        while (*comment && *comment != '\n')
            *comment++ = '#';
    return layout->root;
}

bool layout_has_comments(const Layout *layout, const Node *value)
{
    int end = line_end(layout, value->end);
    return next_comment(layout, after_sign(layout, value), end) < end;
}

/* Moves on, and gives what was passed as it was typed. */
static const char *pass_to(Typist *typist, int to)
{
    const char *from = typist->raw, *tidy = typist->layout->tidy;
    typist->raw = encoding_follow(from, tidy + typist->at, tidy + to);
    typist->at = greater(typist->at, to);
    return arena_copy(typist->out.arena, from, (size_t)(typist->raw - from));
}

static void copy_to(Typist *typist, int to)
{
    text_add(&typist->out, pass_to(typist, to));
}

/* Comments that would be lost go on lines of their own, above the one being written. */
static void cut_to(Typist *typist, int to)
{
    Text *out = &typist->out;
    const char *line = NULL;
    for (int comment; (comment = next_comment(typist->layout, typist->at, to)) < to;) {
        if (!line) {
            line = arena_string(out->arena, out->data + line_start(out->data, (int)out->length));
            text_cut(out, out->length - strlen(line));
        }
        pass_to(typist, comment);
        text_format(out, "%*s%s\n", (int)strspn(line, " "), "", pass_to(typist, line_end(typist->layout, comment)));
    }
    pass_to(typist, to);
    text_add(out, line ? line : "");
}

static void unshare_within(Typist *typist, const Node *node)
{
    if (node->anchor)
        typist->unshared[node->anchor->start] = true;
    for (int i = 0; !is_repeat(node) && i < node->entries.count; i++)
        unshare_within(typist, node->entries.at[i].value);
}

static void replace_in_brackets(Typist *typist, const Node *old, const Node *value)
{
    bool blank = old->start == old->end;
    copy_to(typist, blank ? after_sign(typist->layout, old) : old->start);
    text_add(&typist->out, !blank ? "" : typist->layout->marks[typist->at - 1] == ':' ? " " : ": ");
    cut_to(typist, old->end);
    emit_inline(&typist->out, value, true);
}

/* The spaces that line a value up stay, and so does a comment on its first line. */
static void replace_lines(Typist *typist, const Entry *old, const Node *value)
{
    const Layout *layout = typist->layout;
    int sign = after_sign(layout, old->value), column = sign - line_start(layout->tidy, sign);
    int first_end = line_end(layout, sign), remark = next_comment(layout, sign, first_end);
    Text lines = text_new(layout->arena);
    text_repeat(&lines, " ", column);
    emit_value(&lines, indent_of(layout, old) + 2, value, !old->key);
    const char *first = lines.data + column, *rest = first + strcspn(first, "\n");
    bool lined_up = !rest[1] && *first == ' ' && old->value->start > sign && old->value->start < remark;
    copy_to(typist, lined_up ? old->value->start : sign);
    while (remark > typist->at && layout->tidy[remark - 1] == ' ')
        remark--;
    pass_to(typist, remark);
    const char *comment = pass_to(typist, first_end);
    cut_to(typist, line_end(layout, old->value->end));
    first += lined_up;
    text_format(&typist->out, "%.*s%s%.*s", (int)(rest - first), first, comment, (int)strlen(rest) - 1, rest);
}

static void add_entry(Typist *typist, const Entry *entry, const Entry *neighbour, bool after, bool in_brackets)
{
    const Layout *layout = typist->layout;
    Text *out = &typist->out;
    int end = in_brackets ? neighbour->value->end : line_end(layout, neighbour->value->end);
    int indent = in_brackets ? 0 : indent_of(layout, neighbour);
    const char *gap = in_brackets ? ", " : arena_format(layout->arena, "\n%*s", indent, "");
    copy_to(typist, after ? end : start_of(layout, neighbour, in_brackets));
    text_add(out, after ? gap : "");
    if (in_brackets) {
        emit_inline_entry(out, entry);
    } else {
        emit_block_entry(out, indent, entry);
        text_cut(out, out->length - 1);
    }
    text_add(out, after ? "" : gap);
}

/* Those from `first` up to `next`, which are never all that there are. */
static void remove_entries(Typist *typist, Entries entries, int first, int next, bool in_brackets)
{
    const Layout *layout = typist->layout;
    for (int i = first; i < next; i++)
        unshare_within(typist, entries.at[i].value);
    int start = start_of(layout, &entries.at[first], in_brackets), end = entries.at[next - 1].value->end;
    int before = first > 0 ? entries.at[first - 1].value->end : 0;
    int line = in_brackets ? 0 : line_start(layout->tidy, start);
    if (line > 0 && (first > 0 || line + (int)strspn(layout->tidy + line, " ") == start)) {
        copy_to(typist, line - 1);
        text_format(&typist->out, "\n%*s", start - line, "");
        cut_to(typist, line_end(layout, end));
        text_cut(&typist->out, typist->out.length - (size_t)(start - line) - 1);
    } else if (first > 0 && (next == entries.count || next_comment(layout, before, start) == start)) {
        copy_to(typist, before);
        cut_to(typist, end);
    } else {
        copy_to(typist, start);
        cut_to(typist, start_of(layout, &entries.at[next], in_brackets));
    }
}

/* Whether a list or map can be changed entry by entry. The pair in [a: 1] has no brackets to hold another. */
static bool keeps_an_entry(const Node *old, const Node *value, bool in_brackets)
{
    EACH (const Entry, entry, value->entries)
        if (entry->value->end > 0)
            return old->kind == value->kind && (old->bracketed || !in_brackets);
    return false;
}

static void revise_entries(Typist *typist, Entries old, Entries entries, bool in_brackets);

static void revise_entry(Typist *typist, const Entry *old, const Entry *entry, bool in_brackets)
{
    if (entry->key != old->key) {
        copy_to(typist, old->key->start);
        cut_to(typist, old->key->end);
        emit_inline(&typist->out, entry->key, in_brackets);
    }
    const Node *was = old->value, *value = entry->value;
    if (was->anchor && value != was)
        typist->unshared[was->anchor->start] = true;
    bool unshared = was->anchor && typist->unshared[was->anchor->start];
    if (is_repeat(was) ? unshared : value != was && !keeps_an_entry(was, value, in_brackets)) {
        unshare_within(typist, was);
        if (in_brackets)
            replace_in_brackets(typist, was, value);
        else
            replace_lines(typist, old, value);
    } else if (!is_repeat(was)) {
        if (unshared) {
            copy_to(typist, was->start - (typist->layout->tidy[was->start - 1] == ' '));
            cut_to(typist, after_anchor(typist->layout, was));
        }
        revise_entries(typist, was->entries, value->entries, in_brackets || was->bracketed);
    }
}

static void revise_entries(Typist *typist, Entries old, Entries entries, bool in_brackets)
{
    int done = 0; /* of the old ones */
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.at[i];
        int place = entry->value->end > 0 ? done : old.count;
        while (place < old.count && old.at[place].value->start != entry->value->start)
            place++;
        if (place == old.count) {
            if (done > 0)
                add_entry(typist, entry, &old.at[done - 1], true, in_brackets);
            continue;
        }
        if (place > done)
            remove_entries(typist, old, done, place, in_brackets);
        for (int earlier = 0; done == 0 && earlier < i; earlier++)
            add_entry(typist, &entries.at[earlier], &old.at[place], false, in_brackets);
        revise_entry(typist, &old.at[place], entry, in_brackets);
        done = place + 1;
    }
    if (done < old.count)
        remove_entries(typist, old, done, old.count, in_brackets);
}

/* The start of an entry's first line, or of the comments straight above that; or -1 if it shares the line. */
static int top_of(const Layout *layout, const Entry *entry)
{
    int start = start_of(layout, entry, false), top = line_start(layout->tidy, start);
    if (top + (int)strspn(layout->tidy + top, " ") != start)
        return -1;
    while (top > 0) {
        int above = line_start(layout->tidy, top - 1);
        if (layout->marks[above + (int)strspn(layout->tidy + above, " ")] != '#')
            break;
        top = above;
    }
    return top;
}

const char *layout_swap(const Layout *layout, const Node *holder, int first)
{
    if (holder->bracketed || is_repeat(holder))
        return NULL;
    const Entry *upper = &holder->entries.at[first], *lower = upper + 1;
    int places[] = {top_of(layout, upper), line_end(layout, upper->value->end), top_of(layout, lower),
                    line_end(layout, lower->value->end)};
    if (places[0] < 0 || places[2] <= places[1])
        return NULL;
    Typist typist = {layout, NULL, text_new(layout->arena), layout->raw};
    const char *pieces[COUNT_OF(places)];
    for (int i = 0; i < COUNT_OF(places); i++)
        pieces[i] = pass_to(&typist, places[i]);
    return arena_format(layout->arena, "%s%s%s%s%s", pieces[0], pieces[3], pieces[2], pieces[1], typist.raw);
}

const char *layout_revise(const Layout *layout, const Node *revised, Error *error)
{
    bool *unshared = arena_alloc(layout->arena, strlen(layout->tidy));
    Typist typist;
    /* The first run finds the &marks that must go, since a repeat that changes comes after its mark. */
    for (int run = 0; run < 2; run++) {
        typist = (Typist){layout, unshared, text_new(layout->arena), layout->raw};
        revise_entries(&typist, layout->root->entries, revised->entries, layout->root->bracketed);
    }
    text_add(&typist.out, typist.raw);
    if (parse_value(layout->arena, NULL, typist.out.data, error))
        return typist.out.data;
    error_prefix(error, "The text would no longer be readable. ");
    return NULL;
}
