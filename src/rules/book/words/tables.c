/* The sheet's tables of troops and ground, and its terms. */
#include "rules/book/words/words.h"

const char *book_trait_text(Arena *arena, const Settings *rules, const Trait *trait, const void *owner)
{
    const void *value = (const char *)owner + trait->field.offset;
    if (trait->field.type == FIELD_THROW)
        return throw_text(arena, value);
    Text text = text_new(arena);
    int number = field_get(&trait->field, value);
    text_add(&text, trait->field.type == FIELD_NUMBER && trait->field.least < 0 && number > 0 ? "+" : "");
    field_write(&trait->field, rules, number, &text);
    text_add(&text, trait->field.unit == UNIT_NEED ? "+" : trait->field.unit == UNIT_PERCENT ? "%" : "");
    return text.data;
}

/* Its flags and, if asked for, all else that is not as usual. */
static const char *notes_on(Author *author, Traits traits, const void *owner, bool with_values)
{
    Arena *arena = author->sheet->arena;
    Text notes = text_new(arena);
    EACH (const Trait, trait, traits) {
        bool flag = trait->field.type == FIELD_FLAG;
        int value = flag || with_values ? field_get(&trait->field, (const char *)owner + trait->field.offset) : 0;
        if (flag ? !value : !with_values || (value == 0 && trait->field.type == FIELD_NUMBER))
            continue;
        text_format(&notes, "%s%s", notes.length ? "; " : "", book_trait_label(arena, trait));
        if (!flag)
            text_format(&notes, " %s", book_trait_text(arena, author->context.rules, trait, owner));
    }
    return notes.data;
}

void book_write_types(Author *author)
{
    const Settings *rules = author->context.rules;
    Traits traits = rules->book->type_traits;
    Sheet *sheet = author->sheet;
    bool notes = false;
    EACH (const UnitType, type, rules->types)
        notes |= *notes_on(author, traits, type, false) != '\0';
    sheet_table(sheet, "Type");
    EACH (const Trait, trait, traits)
        if (trait->field.type != FIELD_FLAG)
            sheet_add_cell(sheet, text_capitalised(sheet->arena, book_trait_label(sheet->arena, trait)));
    if (notes)
        sheet_add_cell(sheet, "Also");
    EACH (const UnitType, type, rules->types) {
        sheet_row(sheet, type->name.text);
        EACH (const Trait, trait, traits)
            if (trait->field.type != FIELD_FLAG)
                sheet_add_cell(sheet, book_trait_text(sheet->arena, rules, trait, type));
        if (notes)
            sheet_add_cell(sheet, notes_on(author, traits, type, false));
    }
}

/* Kinds that have the same effect share a row. */
void book_write_terrain(Author *author)
{
    const Settings *rules = author->context.rules;
    Arena *arena = author->sheet->arena;
    Strings effects = {0};
    EACH (const Ground, ground, rules->terrain)
        if (*notes_on(author, rules->book->ground_traits, ground, true))
            strings_add_once(arena, &effects, notes_on(author, rules->book->ground_traits, ground, true));
    if (effects.count == 0)
        return;
    sheet_heading(author->sheet, "Terrain");
    sheet_headings(author->sheet, NAMES("Ground", "Effect"));
    for (int i = 0; i < effects.count; i++) {
        Strings names = {0};
        EACH (const Ground, ground, rules->terrain)
            if (strcmp(notes_on(author, rules->book->ground_traits, ground, true), effects.at[i]) == 0)
                vector_add(arena, &names, ground->kind.name.text);
        sheet_row(author->sheet, text_listed(arena, names, ", "));
        sheet_add_cell(author->sheet, effects.at[i]);
    }
}

static void write_chart(Author *author, const BookTerm *term)
{
    const Chart *chart = &term->chart;
    Sheet *sheet = author->sheet;
    int columns = greater(chart->column_names.count, 1);
    const char *name = text_spaced(sheet->arena, term->name);
    sheet_paragraph(sheet, "Its %s goes by %s%s%s.", name, book_noun(author, chart->rows),
                    chart->columns ? ", against " : "", chart->columns ? book_noun(author, chart->columns) : "");
    /* One that has no columns of its own is shorter on its side. */
    sheet_table(sheet, chart->columns ? text_capitalised(sheet->arena, name) : "For");
    Strings heads = chart->columns ? chart->column_names : chart->row_names;
    for (int i = 0; i < heads.count; i++)
        sheet_add_cell(sheet, heads.at[i]);
    if (!chart->columns)
        sheet_row(sheet, text_capitalised(sheet->arena, name));
    for (int i = 0; i < chart->cells.count; i++) {
        if (chart->columns && i % columns == 0)
            sheet_row(sheet, chart->row_names.at[i / columns]);
        sheet_add_cell(sheet, book_noun(author, chart->cells.at[i]));
    }
}

void book_write_terms(Author *author)
{
    const Rulebook *book = author->context.rules->book;
    Text text = text_new(author->sheet->arena);
    bool headed = false;
    EACH (const BookTerm, term, book->terms) {
        const Phrase *phrase = &book->phrases.at[term->phrase];
        if (book_is_fixed(author, term->phrase))
            continue;
        if (!headed)
            sheet_heading(author->sheet, "Terms");
        headed = true;
        author->of_side = term->of_side;
        const char *means = term->means.count ? book_wording_in_general(author, term->means) : NULL;
        const char *owner = term->of_side ? "A side" : "A unit";
        if (phrase->kind == KIND_FLAG)
            text_format(&text, " %s %s if %s.", owner, term->says, means ? means : book_clause(author, term->phrase));
        else if (!term->chart.rows || means)
            text_format(&text, " %s's %s %s %s.", owner, text_spaced(text.arena, term->name), book_is(term->name),
                        means ? means : book_noun(author, term->phrase));
    }
    author->of_side = false;
    book_flush(author, &text);
    EACH (const BookTerm, term, book->terms)
        if (term->chart.rows && !term->means.count && book->phrases.at[term->phrase].kind != KIND_FLAG &&
            !book_is_fixed(author, term->phrase))
            write_chart(author, term);
}
