/* The table of formats, and the four that give scripts one field bare: as it is, counted, as a grid
 * and as directions. */
#include "render/render.h"

#include "render/words.h"

#include <stdlib.h>

enum {
    MAX_DIRECTIONS = 1 << 24,
    STEPS_PER_VALUE = 10,
    STEPS_PER_LISTED_CELL = 8
};

void render_value(struct buffer *out, const struct answer *answer, enum field field) {
    static const struct punctuation plain = {" ", "\n", "-1"};
    say_value(out, answer, field, &plain);
}

static void render_chosen_value(struct buffer *out, const struct answer *answer) {
    render_value(out, answer, answer->question->output.field);
}

static void render_count(struct buffer *out, const struct answer *answer) {
    const enum field length = answer_field_with(answer, ROLE_LIST_LENGTH);
    const enum field field = length != NO_FIELD ? length : answer->question->output.field;
    const struct value *value = &answer->values[field];
    if (fields[field].shape == SHAPE_BIG_COUNT || !answer_has(answer, field) || value->is_null) {
        render_value(out, answer, field);
    } else if (fields[field].shape == SHAPE_ROWS) {
        buffer_add_number(out, (int64_t)value->rows.count);
    } else {
        buffer_add_number(out, (int64_t)answer_list_length(answer, field));
    }
}

/* The numbers are in cell order. */
static void write_grid(struct buffer *out, keima_board board, const int32_t *numbers) {
    for (int64_t rank = board.height; rank > 0; rank--) {
        char *at = buffer_room(out, (size_t)board.width * sizeof "1048576" + 1);
        if (at == NULL) {
            return;
        }
        for (int64_t file = 0; file < board.width; file++) {
            at = put_number(at, numbers[file * board.height + rank - 1]);
            *at++ = ' ';
        }
        at[-1] = '\n';
        buffer_keep(out, rank == 1 ? at - 1 : at);
    }
}

static void write_tour_grid(struct buffer *out, const struct question *question, keima_cells tour) {
    const keima_board board = question->position.board;
    struct buffer memory = {.quota = out->quota};
    if (!buffer_resize(&memory, (size_t)(board.width * board.height) * sizeof(int32_t))) {
        out->failed = true;
        return;
    }
    int32_t *places = memset(memory.bytes, -1, memory.capacity);
    for (size_t i = 0; i < tour.count; i++) {
        places[(tour.at[i].file - 1) * board.height + tour.at[i].rank - 1] =
            (int32_t)((int64_t)i + question->base);
    }
    write_grid(out, board, places);
    buffer_free(&memory);
}

static void render_grid(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const enum field field = question->output.field;
    if (fields[field].role == ROLE_TOUR) {
        write_tour_grid(out, question, answer_cells(answer, field));
    } else {
        write_grid(out, question->position.board, answer->values[field].map->distances);
    }
}

/* A tour that was asked to be closed has one move more than its list shows: the one back. */
static size_t count_moves(const struct answer *answer, keima_cells walk) {
    const bool returns =
        answer->question->closed && fields[answer->question->output.field].role == ROLE_TOUR;
    return walk.count == 0 ? 0 : walk.count - 1 + returns;
}

static keima_vector move_of(keima_cells walk, size_t move) {
    const keima_cell to = walk.at[move + 1 < walk.count ? move + 1 : 0];
    return (keima_vector){to.file - walk.at[move].file, to.rank - walk.at[move].rank};
}

/* Fails if there would be too many letters. */
static bool directions_estimate(const struct answer *answer, uint64_t *steps,
                                struct problem *problem) {
    const keima_cells walk = answer_cells(answer, answer->question->output.field);
    uint64_t letters = 0;
    for (size_t i = count_moves(answer, walk); i-- > 0 && letters <= MAX_DIRECTIONS;) {
        letters += (uint64_t)(llabs(move_of(walk, i).x) + llabs(move_of(walk, i).y));
    }
    if (letters > MAX_DIRECTIONS) {
        return fail(problem, OVER_LIMIT, "format",
                    "Directions hold at most 16,777,216 letters, one for each file or rank that "
                    "is crossed. Use format=value.");
    }
    *steps = letters;
    return true;
}

static void write_run(struct buffer *out, int64_t change, char if_more, char if_less) {
    const size_t length = (size_t)llabs(change);
    char *at = buffer_room(out, length + 1);
    if (at != NULL) {
        memset(at, change > 0 ? if_more : if_less, length);
        buffer_keep(out, at + length);
    }
}

static void render_directions(struct buffer *out, const struct answer *answer) {
    const keima_cells walk = answer_cells(answer, answer->question->output.field);
    if (walk.count == 0) {
        buffer_add_text(out, "-1");
    }
    const size_t moves = count_moves(answer, walk);
    for (size_t i = 0; i < moves; i++) {
        buffer_add_text(out, i == 0 ? "" : " ");
        write_run(out, move_of(walk, i).x, 'R', 'L');
        write_run(out, move_of(walk, i).y, 'U', 'D');
    }
}

static const struct {
    const char *media_type;
    void (*render)(struct buffer *out, const struct answer *answer);
} formats[] = {
    [FORMAT_JSON] = {"application/json", render_json},
    [FORMAT_TEXT] = {"text/plain; charset=utf-8", render_text},
    [FORMAT_VALUE] = {"text/plain; charset=utf-8", render_chosen_value},
    [FORMAT_SVG] = {"image/svg+xml", render_svg},
    [FORMAT_COUNT] = {"text/plain; charset=utf-8", render_count},
    [FORMAT_GRID] = {"text/plain; charset=utf-8", render_grid},
    [FORMAT_DIRECTIONS] = {"text/plain; charset=utf-8", render_directions},
    [FORMAT_JSON_LINES] = {"application/x-ndjson", render_json},
};

const char *format_media_type(enum format format) {
    return formats[format].media_type;
}

bool render_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem) {
    const struct output *output = &answer->question->output;
    uint64_t own = 0;
    if (formats[output->format].render == render_json) {
        own = json_estimate(answer);
    } else if (output->format == FORMAT_TEXT) {
        own = text_estimate(answer);
    } else if ((output->format == FORMAT_SVG && !svg_estimate(answer, &own, problem)) ||
               (output->format == FORMAT_DIRECTIONS &&
                !directions_estimate(answer, &own, problem))) {
        return false;
    }
    *steps = STEPS_PER_VALUE + answer_listed_cells(answer) * STEPS_PER_LISTED_CELL + own;
    return true;
}

void render(struct buffer *out, const struct answer *answer) {
    formats[answer->question->output.format].render(out, answer);
}

const char *batch_joint(const struct answer *answer, size_t index) {
    const struct output *output = &answer->question->output;
    if (output->format == FORMAT_JSON) {
        return index == 0 ? "[" : ",";
    }
    if (index == 0) {
        return "";
    }
    /* Answers that may take several lines are parted by a blank one. */
    const enum shape shape = fields[output->field].shape;
    const bool is_table = shape == SHAPE_MAP || shape == SHAPE_ROWS || shape == SHAPE_HISTORY;
    const bool spans_lines = output->format == FORMAT_GRID ||
                             (output->format == FORMAT_VALUE && is_table) ||
                             (output->format == FORMAT_TEXT && text_spans_lines(answer));
    return spans_lines ? "\n\n" : "\n";
}

const char *batch_end(enum format format, size_t count) {
    if (format == FORMAT_JSON) {
        return count == 0 ? "[]\n" : "]\n";
    }
    return "\n";
}
