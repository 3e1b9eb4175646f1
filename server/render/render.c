#include "render/render.h"

#include "render/scene.h"

enum {
    MAX_PICTURE_CELLS = 16384,
    STEPS_PER_ANSWER = 300,
    STEPS_PER_LISTED_CELL = 8,
    STEPS_PER_TEXT_CELL = 40,
    STEPS_PER_PICTURE_CELL = 400
};

static const struct {
    const char *media_type;
    void (*render)(struct buffer *out, const struct answer *answer);
} formats[] = {
    [FORMAT_JSON] = {"application/json", render_json},
    [FORMAT_TEXT] = {"text/plain; charset=utf-8", render_text},
    [FORMAT_VALUE] = {"text/plain; charset=utf-8", render_value},
    [FORMAT_SVG] = {"image/svg+xml", render_svg},
};

const char *format_media_type(enum format format) {
    return formats[format].media_type;
}

bool render_estimate(enum format format, const struct answer *answer, uint64_t *steps,
                     struct problem *problem) {
    *steps = STEPS_PER_ANSWER + answer_listed_cells(answer) * STEPS_PER_LISTED_CELL;
    if (format == FORMAT_TEXT && text_draws_board(answer)) {
        *steps += frame_area(frame_of(answer)) * STEPS_PER_TEXT_CELL;
    }
    if (format == FORMAT_SVG) {
        const uint64_t area = frame_area(frame_of(answer));
        if (area > MAX_PICTURE_CELLS) {
            return fail(problem, OVER_LIMIT, "format",
                        "A picture holds at most 16,384 cells. Use another format or a smaller "
                        "board; on the infinite board, choose nearer cells.");
        }
        *steps += area * STEPS_PER_PICTURE_CELL;
    }
    return true;
}

void render(struct buffer *out, enum format format, const struct answer *answer) {
    formats[format].render(out, answer);
}

const char *batch_joint(enum format format, size_t index, const struct answer *answer) {
    if (format == FORMAT_JSON) {
        return index == 0 ? "[" : ",";
    }
    bool spans_lines = format == FORMAT_TEXT ? answer_spread(answer) != NULL
                                             : answer_bare(answer)->shape == SHAPE_MAP;
    return index == 0 ? "" : spans_lines ? "\n\n" : "\n";
}

const char *batch_end(enum format format, size_t count) {
    return format != FORMAT_JSON ? "\n" : count == 0 ? "[]\n" : "]\n";
}
