#include "render/render.h"

enum {
    STEPS_PER_VALUE = 10,
    STEPS_PER_ANSWER = 300,
    STEPS_PER_LISTED_CELL = 8
};

static void render_chosen_value(struct buffer *out, const struct answer *answer) {
    render_value(out, answer, answer->question->output.field);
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
    uint64_t drawing = 0;
    if (output->format == FORMAT_TEXT) {
        drawing = text_estimate(answer);
    }
    if (output->format == FORMAT_SVG && !svg_estimate(answer, &drawing, problem)) {
        return false;
    }
    if (output->format == FORMAT_DIRECTIONS && !directions_estimate(answer, &drawing, problem)) {
        return false;
    }
    *steps = output->field == NO_FIELD ? STEPS_PER_ANSWER : STEPS_PER_VALUE;
    *steps += answer_listed_cells(answer) * STEPS_PER_LISTED_CELL + drawing;
    return true;
}

void render(struct buffer *out, const struct answer *answer) {
    formats[answer->question->output.format].render(out, answer);
}

static bool spans_lines(const struct answer *answer) {
    const struct output *output = &answer->question->output;
    if (output->format == FORMAT_TEXT) {
        return text_spans_lines(answer);
    }
    if (output->format == FORMAT_VALUE) {
        return fields[output->field].shape == SHAPE_MAP ||
               fields[output->field].shape == SHAPE_ROWS;
    }
    return output->format == FORMAT_GRID;
}

const char *batch_joint(const struct answer *answer, size_t index) {
    if (answer->question->output.format == FORMAT_JSON) {
        return index == 0 ? "[" : ",";
    }
    if (index == 0) {
        return "";
    }
    return spans_lines(answer) ? "\n\n" : "\n";
}

const char *batch_end(enum format format, size_t count) {
    if (format == FORMAT_JSON) {
        return count == 0 ? "[]\n" : "]\n";
    }
    return "\n";
}
