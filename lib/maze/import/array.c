/* Finds a maze that is written as an array in Python, C, JSON or the like. A row is a bracket that
 * holds cells of one character, or a string inside a bracket. The maze is the longest "run" of
 * such rows with nothing but commas and comments between them, so any code around it does no harm.
 */
#include "core/unicode.h"
#include "maze/import/importer.h"

struct run {
    struct buffer rows; /* of struct source_row */
    char separator;
    size_t cells;
};

struct scanner {
    struct span rest;
    struct lines lines;
    struct line line;          /* the last one that a row began on */
    const char *no_row_before; /* the end of the last bracket that proved to be no row */
    struct run run, best;
    size_t second_best_cells;
    bool has_no_comment_end, out_of_memory;
};

static size_t rows_in(const struct run *run)
{
    return run->rows.length / sizeof(struct source_row);
}

static void end_run(struct scanner *scanner)
{
    struct run *run = &scanner->run;
    scanner->out_of_memory |= run->rows.failed;
    /* Rows of just two cells are a list of coordinates or directions, and no maze. */
    size_t cells = rows_in(run) >= 2 && run->cells > 2 * rows_in(run) ? run->cells : 0;
    if (cells > scanner->best.cells) {
        struct run beaten = scanner->best;
        scanner->best = *run;
        *run = beaten;
        cells = beaten.cells;
    }
    if (cells > scanner->second_best_cells)
        scanner->second_best_cells = cells;
    run->rows.length = run->cells = 0;
}

static void add_row(struct scanner *scanner, struct span text, char separator, size_t cells)
{
    if (separator != scanner->run.separator)
        end_run(scanner);
    while (scanner->line.number == 0 || scanner->line.text.end < text.start)
        mzi_lines_next(&scanner->lines, &scanner->line);
    struct source_row row = {text, scanner->line};
    if (rows_in(&scanner->run) <= LONGEST_SIDE)
        mzi_buffer_add(&scanner->run.rows, (const char *)&row, sizeof row);
    scanner->run.separator = separator;
    scanner->run.cells += cells;
}

/* Takes what follows an opening bracket as a row, if it is one. A row with a few longer cells
 * counts, so that it gets an error rather than being left out. No text is tried twice, which keeps
 * the whole scan linear. */
static bool take_bracket_row(struct scanner *scanner)
{
    struct span rest = scanner->rest, cell;
    if (rest.start <= scanner->no_row_before)
        return false;
    size_t cells = 0, long_cells = 0;
    bool has_string = false;
    for (; !has_string && mzi_take_cell(&rest, AS_ARRAY, &cell); cells++) {
        bool is_long = mzi_utf8_count(cell) > 1;
        long_cells += is_long;
        has_string = is_long && (*cell.start == '"' || *cell.start == '\'');
    }
    const char *end = rest.start;
    if (has_string || cells < 2 || long_cells * 2 >= cells ||
        !(span_take(&rest, ']') || span_take(&rest, '}') || span_take(&rest, ')'))) {
        scanner->no_row_before = end;
        return false;
    }
    add_row(scanner, (struct span){scanner->rest.start, end}, AS_ARRAY, cells);
    scanner->rest = rest;
    return true;
}

/* Steps to the next `last` or line end, and returns what it passed. */
static struct span take_until(struct span *rest, char last)
{
    const char *start = rest->start;
    while (!span_is_empty(*rest) && *rest->start != last && *rest->start != '\n' &&
           *rest->start != '\r')
        rest->start++;
    return (struct span){start, rest->start};
}

static void skip_spacing(struct span *rest)
{
    while (!span_is_empty(*rest) &&
           (is_blank(*rest->start) || *rest->start == '\n' || *rest->start == '\r'))
        rest->start++;
}

static bool take_token(struct span *rest, char c)
{
    skip_spacing(rest);
    return span_take(rest, c);
}

/* Takes what follows an opening brace as a row, if it is a JSON object such as {"row": [1, 0]}. */
static bool take_object_row(struct scanner *scanner)
{
    struct span before = scanner->rest, *rest = &scanner->rest;
    if (take_token(rest, '"') && !span_is_empty(take_until(rest, '"')) && span_take(rest, '"') &&
        take_token(rest, ':') && take_token(rest, '[') && take_bracket_row(scanner))
        return true;
    *rest = before;
    return false;
}

/* Takes what follows an opening bracket as a row, if it is one string such as {"#S #"}. */
static bool take_string_row(struct scanner *scanner)
{
    struct span rest = scanner->rest;
    if (!take_token(&rest, '"'))
        return false;
    struct span string = take_until(&rest, '"');
    if (span_length(string) < 2 || !span_take(&rest, '"') ||
        !(take_token(&rest, '}') || take_token(&rest, ']')))
        return false;
    add_row(scanner, string, BY_CHARACTER, span_length(string));
    scanner->rest = rest;
    return true;
}

/* Steps over what follows a slash, if that begins a comment in C. An unclosed one is no comment. */
static bool take_comment(struct scanner *scanner)
{
    struct span rest = scanner->rest;
    if (span_take(&rest, '/')) {
        take_until(&scanner->rest, '\n');
        return true;
    }
    if (scanner->has_no_comment_end || !span_take(&rest, '*'))
        return false;
    while (!span_is_empty(rest)) {
        if (*rest.start++ == '*' && span_take(&rest, '/')) {
            scanner->rest = rest;
            return true;
        }
    }
    scanner->has_no_comment_end = true;
    return false;
}

static void scan(struct scanner *scanner)
{
    struct span *rest = &scanner->rest;
    for (size_t depth = 0; !span_is_empty(*rest);) {
        char c = *rest->start++;
        if (c == '[' || c == '{' || c == '(') {
            if (take_string_row(scanner) || take_bracket_row(scanner))
                continue;
            if (c != '{' || !take_object_row(scanner))
                end_run(scanner);
            else if (take_token(rest, '}'))
                continue;
            depth++;
        } else if (c == '"' || c == '\'') {
            struct span string = take_until(rest, c);
            if (span_take(rest, c) && depth > 0 && span_length(string) >= 2)
                add_row(scanner, string, BY_CHARACTER, span_length(string));
            else
                end_run(scanner);
        } else if (c == '#') {
            take_until(rest, '\n');
        } else if (c == '/' ? !take_comment(scanner)
                            : !is_blank(c) && c != ',' && c != '\n' && c != '\r') {
            depth -= depth > 0 && (c == ']' || c == '}' || c == ')');
            end_run(scanner);
        }
    }
    end_run(scanner);
}

bool mzi_find_array_rows(struct importer *importer)
{
    enum { LEAST_CELLS = 9 };
    struct scanner scanner = {importer->text, .lines = lines_of(importer->text),
                              .no_row_before = importer->text.start};
    scan(&scanner);
    mzi_buffer_release(&scanner.run.rows);
    importer->reporter->out_of_memory |= scanner.out_of_memory;
    if (scanner.best.cells < LEAST_CELLS || scanner.out_of_memory) {
        mzi_buffer_release(&scanner.best.rows);
        return !scanner.out_of_memory;
    }
    importer->rows = scanner.best.rows;
    importer->separator = scanner.best.separator;
    importer->form = "an array";
    return scanner.second_best_cells < LEAST_CELLS ||
           scanner.second_best_cells * 4 < scanner.best.cells ||
           REFUSE_TEXT(importer, MZC_CODE_SEVERAL_MAZES,
                       "this is no maze, or has several arrays that could be one; keep just one");
}
