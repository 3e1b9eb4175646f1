#include "files/advice.h"

#include "files/lines.h"

enum {
    LINES_SAMPLED = 8
};

#define SCENERY ".#*XSE"
#define FIGURES "KQRBNPkqrbnpxoO@"

/* What a line would be as a row of a drawing. */
struct row {
    size_t cells;
    char first;
    bool is_uniform, has_floor_or_wall;
};

/* Takes the next character. Any chess symbol is given as K, and Unicode's dots as a full stop. */
static char cut_sign(struct span *line) {
    uint32_t character;
    const size_t size = utf8_decode(*line, &character);
    *line = span_after(*line, size == 0 ? 1 : size);
    if (size == 1) {
        return (char)character;
    }
    if (size > 0 && character >= U'♔' && character <= U'♟') {
        return 'K';
    }
    return size > 0 && (character == U'·' || character == U'⭘') ? '.' : '?';
}

static struct row row_of(struct span line, const char *alphabet) {
    struct row row = {.is_uniform = true};
    for (line = span_trim(line); line.size > 0;) {
        const char sign = cut_sign(&line);
        if (strchr(" \t,", sign) != NULL) {
            continue;
        }
        if (strchr(alphabet, sign) == NULL) {
            return (struct row){0};
        }
        if (row.cells++ == 0) {
            row.first = sign;
        }
        row.is_uniform &= sign == row.first;
        row.has_floor_or_wall |= strchr(".#*", sign) != NULL;
    }
    return row;
}

bool is_drawn_line(struct span line) {
    return row_of(line, SCENERY FIGURES).cells > 1;
}

/* One character over and over is a rule under a title, unless the next line belongs with it. */
bool is_drawing_row(struct span line, struct span next) {
    const struct row alone = row_of(line, SCENERY);
    if (alone.has_floor_or_wall && !alone.is_uniform) {
        return true;
    }
    const struct row first = row_of(line, SCENERY FIGURES);
    if (first.cells < 2) {
        return false;
    }
    const struct row second = row_of(next, SCENERY FIGURES);
    if (first.cells != second.cells || !(first.has_floor_or_wall || second.has_floor_or_wall)) {
        return false;
    }
    return !first.is_uniform || !second.is_uniform || first.first == '.' ||
           first.first != second.first;
}

static bool is_matrix_row(struct span line, struct span next) {
    const size_t cells = row_of(line, "01[]").cells;
    return cells > 2 && row_of(next, "01[]").cells + 1 >= cells;
}

/* A table's frame has words under it. */
static bool is_frame(struct span line, struct span next) {
    return row_of(line, "+-").cells > 2 && span_has(line, '+') &&
           row_of(next, SCENERY FIGURES "|0123456789").cells > 2;
}

static bool looks_drawn(struct span body) {
    struct span line = span_cut_line(&body);
    for (int i = 0; i < LINES_SAMPLED; i++) {
        const struct span next = span_cut_line(&body);
        const bool are_pieces =
            is_drawn_line(line) && is_drawn_line(next) && !row_of(line, SCENERY FIGURES).is_uniform;
        if (are_pieces || is_drawing_row(line, next) || is_matrix_row(line, next) ||
            is_frame(line, next)) {
            return true;
        }
        line = next;
    }
    return false;
}

/* In halves of a cell: a number is one, and a name two. */
static size_t halves_in(struct span line) {
    size_t halves = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (is_digit(line.at[i]) && (i == 0 || !is_digit(line.at[i - 1]))) {
            halves += i > 0 && is_letter(line.at[i - 1]) ? 2 : 1;
        }
    }
    return halves;
}

static size_t halves_wanted(const struct columns *columns) {
    size_t halves = 0;
    for (size_t i = 0; i < columns->count; i++) {
        const enum value_type type = parameters[columns->order[i]].type;
        const bool is_cell = type == TYPE_CELL || type == TYPE_CELLS;
        halves += type == TYPE_VECTORS || (is_cell && !columns->single_numbers) ? 2 : 1;
    }
    return halves;
}

/* Whether two of the first lines each hold less than a question. */
static bool questions_span_lines(struct span body, const struct columns *columns) {
    struct lines lines = {.rest = body};
    struct span line;
    int short_lines = 0;
    for (int i = 0; i < LINES_SAMPLED && lines_next(&lines, &line); i++) {
        short_lines += halves_in(line) > 0 && halves_in(line) < halves_wanted(columns);
    }
    return short_lines >= 2;
}

static bool has_json_below(struct span body) {
    for (int i = 0; i < LINES_SAMPLED; i++) {
        const struct span line = span_trim(span_cut_line(&body));
        if (span_starts_with(line, "{\"") || span_starts_with(line, "[{") || span_is(line, "{")) {
            return true;
        }
    }
    return false;
}

static void advise_on_quoting(struct problem *problem) {
    problem_add_hint(problem, "This looks like JSON whose double quotes a shell has taken. On "
                              "Windows, write them as \\\" inside double quotes, or send a file.");
}

static void advise_on_one_line(struct problem *problem, struct span line,
                               const struct columns *columns) {
    const size_t halves = halves_in(line);
    const size_t wanted = halves_wanted(columns);
    if (halves > wanted && wanted > 0 && (columns->set & LINE_TAILS) == 0) {
        problem_add_hint(problem, "If this was a file of several lines, send it with curl "
                                  "--data-binary @file: -d drops the newlines.");
    } else if (2 * halves == wanted && !is_letter(line.at[0])) {
        problem_add_hint(problem, "If each cell is one number, add notation=index.");
    }
}

void advise_on_lines(struct problem *problem, struct span body, const struct columns *columns) {
    body = span_trim(body);
    if (span_starts_with(body, "'{") || span_starts_with(body, "'[{")) {
        advise_on_quoting(problem);
    } else if (has_json_below(body)) {
        problem_add_hint(problem, "If the body is JSON, take away all that stands above it.");
    } else if (looks_drawn(body)) {
        problem_add_hint(problem, "If the body holds a drawn board, say what it holds in order, "
                                  "as in read=grid or read=board,grid,from,to.");
    } else if (problem->code != OFF_BOARD && span_starts_with(body, "[[")) {
        problem_add_hint(problem, "A batch in JSON is an array of objects, and a matrix that draws "
                                  "a board needs read=grid.");
    } else if (problem->code == OFF_BOARD || body.size == 0) {
        return;
    } else if (count_line_ends(body) == 0) {
        advise_on_one_line(problem, body, columns);
    } else if (questions_span_lines(body, columns)) {
        problem_add_hint(problem, "If a question spans lines, say what the body holds in order, "
                                  "as in read=from,to or read=cases,board,from,to.");
    }
}

void advise_on_json(struct problem *problem, struct span text) {
    if (span_has(text, ':') && !span_has(text, '"') && !span_has(text, '\'')) {
        advise_on_quoting(problem);
    }
}
