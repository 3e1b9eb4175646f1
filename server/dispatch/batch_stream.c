/* A record is a list of numbers, each in as few bytes as it needs. It is the size and start of some
 * rendered bytes; or else 0, and what a one-number answer needs to be rendered. */
#include "dispatch/batch_stream.h"

#include "render/render.h"

#include <assert.h>

enum {
    NOTATION_COUNT = NOTATION_INDEX + 1,
    MOST_RECORD_NUMBERS = 16,
    RECORD_ROOM = MOST_RECORD_NUMBERS * 10,
    ANSWER_ROOM = 512, /* more than any one-number answer takes in any format */
    LARGEST_BLOCK = 64 << 10
};

struct batch_stream {
    struct buffer records, rendered;
    size_t recorded; /* rendered bytes from here on come next, and have no record yet */
    uint64_t size;
    /* Reading. */
    size_t block_size, records_read;
    struct span unread;       /* of the latest record's bytes */
    struct question question; /* the route and the output, which all answers share */
    struct buffer deferred;   /* the latest of them */
};

/* Seven bits a byte, lowest first, with the sign moved to the lowest bit. */
static char *put_packed(char *out, int64_t number) {
    uint64_t bits = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; bits >= 0x80; bits >>= 7) {
        *out++ = (char)(bits | 0x80);
    }
    *out++ = (char)bits;
    return out;
}

static int64_t take_packed(const char **in) {
    uint64_t bits = 0;
    for (unsigned shift = 0;; shift += 7) {
        const uint64_t byte = (unsigned char)*(*in)++;
        bits |= (byte & 0x7F) << shift;
        if (byte < 0x80) {
            return (int64_t)((bits & 1) != 0 ? ~(bits >> 1) : bits >> 1);
        }
    }
}

struct batch_stream *batch_stream_new(const struct route *route, struct output output,
                                      struct memory_quota *quota) {
    struct batch_stream *stream = quota_reallocate(quota, NULL, 0, sizeof *stream);
    if (stream != NULL) {
        *stream = (struct batch_stream){.records.quota = quota,
                                        .rendered.quota = quota,

                                        .deferred.quota = quota};
        question_set_defaults(&stream->question, route);
        stream->question.output = output;
    }
    return stream;
}

void batch_stream_free(struct batch_stream *stream) {
    if (stream != NULL) {
        buffer_free(&stream->records);
        buffer_free(&stream->rendered);

        buffer_free(&stream->deferred);
        quota_refund(stream->records.quota, stream->block_size);
        quota_reallocate(stream->records.quota, stream, sizeof *stream, 0);
    }
}

static inline void record_bytes(struct batch_stream *stream, size_t start, size_t size) {
    char *out = buffer_room(&stream->records, RECORD_ROOM);
    if (out != NULL) {
        buffer_keep(&stream->records, put_packed(put_packed(out, (int64_t)size), (int64_t)start));
    }
    if (stream->size != STREAM_SIZE_UNKNOWN) {
        stream->size += size;
    }
}

/* Answers that were rendered one after another share one record. */
static inline void record_rendered(struct batch_stream *stream) {
    if (stream->recorded < stream->rendered.size) {
        record_bytes(stream, stream->recorded, stream->rendered.size - stream->recorded);
        stream->recorded = stream->rendered.size;
    }
}

/* It is too short to be worth a call to strlen() and memcpy(). */
static void add_joint(struct buffer *out, const char *joint) {
    for (; *joint != '\0'; joint++) {
        buffer_add_char(out, *joint);
    }
}

struct stream_piece batch_stream_render(struct batch_stream *stream, const char *joint,
                                        const struct answer *answer) {
    const size_t start = stream->rendered.size;
    add_joint(&stream->rendered, joint);
    render(&stream->rendered, answer);
    return (struct stream_piece){(uint32_t)start, (uint32_t)(stream->rendered.size - start)};
}

void batch_stream_repeat(struct batch_stream *stream, struct stream_piece piece) {
    record_rendered(stream);
    record_bytes(stream, piece.start, piece.size);
}

/* Only the notations that count from a corner need the board's size. */
static char *put_spelling(char *out, const struct spelling *spelling) {
    const keima_board board = spelling->board;
    const int64_t choices = (int64_t)board.shape * NOTATION_COUNT + spelling->notation;
    out = put_packed(out, (choices * 2 + spelling->base) * 2 + spelling->is_numeric);
    if (spelling->notation == NOTATION_XY) {
        return out;
    }
    return put_packed(put_packed(out, board.width), board.height);
}

static struct spelling take_spelling(const char **in) {
    const int64_t bits = take_packed(in);
    struct spelling spelling = {.is_numeric = bits % 2 != 0,
                                .base = bits / 2 % 2,
                                .notation = (enum notation)(bits / 4 % NOTATION_COUNT),
                                .board.shape = (keima_shape)(bits / 4 / NOTATION_COUNT)};
    if (spelling.notation != NOTATION_XY) {
        spelling.board.width = take_packed(in);
        spelling.board.height = take_packed(in);
    }
    return spelling;
}

/* The fields of a one-number answer are that number and some cells, and all are present. */
void batch_stream_defer(struct batch_stream *stream, const struct answer *answer) {
    record_rendered(stream);
    char *out = buffer_room(&stream->records, RECORD_ROOM);
    if (out != NULL) {
        out = put_spelling(put_packed(out, 0), &answer->spelling);
        if (answer->mover != NULL) {
            out = put_packed(out, (answer->mover - named_pieces) * WALLED_END_COUNT +
                                      answer->walled_end);
        }
        for (const enum field *field = stream->question.route->kind->fields; *field != NO_FIELD;
             field++) {
            const struct value *value = &answer->values[*field];
            assert(answer_has(answer, *field));
            if (fields[*field].shape == SHAPE_CELL) {
                out = put_packed(put_packed(out, value->cell.file), value->cell.rank);
            } else {
                out = put_packed(out, value->number);
            }
        }
        buffer_keep(&stream->records, out);
    }
    stream->size = STREAM_SIZE_UNKNOWN;
}

static struct span render_deferred(struct batch_stream *stream, const char **in) {
    const struct route *route = stream->question.route;
    struct answer answer;
    answer_begin(&answer, &stream->question);
    answer.spelling = take_spelling(in);
    if (route->piece != NULL) {
        const int64_t both = take_packed(in);
        answer.mover = &named_pieces[both / WALLED_END_COUNT];
        answer.walled_end = (enum walled_end)(both % WALLED_END_COUNT);
    }
    for (const enum field *field = route->kind->fields; *field != NO_FIELD; field++) {
        const int64_t number = take_packed(in);
        if (fields[*field].shape == SHAPE_CELL) {
            answer_add(&answer, *field)->cell = (keima_cell){number, take_packed(in)};
        } else {
            answer_set_number(&answer, *field, number);
        }
    }
    stream->deferred.size = 0;
    add_joint(&stream->deferred, batch_joint(&answer, 1));
    render(&stream->deferred, &answer);
    return buffer_span(&stream->deferred);
}

size_t batch_stream_rendered_size(const struct batch_stream *stream) {
    return stream->rendered.size;
}

bool batch_stream_has_failed(const struct batch_stream *stream) {
    return stream->records.failed || stream->rendered.failed || stream->deferred.failed;
}

bool batch_stream_finish(struct batch_stream *stream, const char *end) {
    buffer_add_text(&stream->rendered, end);
    record_rendered(stream);
    const size_t block_size = stream->size < LARGEST_BLOCK ? (size_t)stream->size : LARGEST_BLOCK;
    if (batch_stream_has_failed(stream) || !quota_charge(stream->records.quota, block_size)) {
        return false;
    }
    stream->block_size = block_size;
    stream->unread = span_of("");
    return buffer_resize(&stream->deferred, ANSWER_ROOM);
}

uint64_t batch_stream_size(const struct batch_stream *stream) {
    return stream->size;
}

size_t batch_stream_block_size(const struct batch_stream *stream) {
    return stream->block_size;
}

size_t batch_stream_read(struct batch_stream *stream, char *out, size_t capacity) {
    const struct span records = buffer_span(&stream->records);
    const char *in = records.at + stream->records_read;
    struct span bytes = stream->unread;
    size_t given = 0;
    while (bytes.size <= capacity - given && in != span_end(records)) {
        memcpy(out + given, bytes.at, bytes.size);
        given += bytes.size;
        const size_t size = (size_t)take_packed(&in);
        bytes = size == 0 ? render_deferred(stream, &in)
                          : (struct span){stream->rendered.bytes + take_packed(&in), size};
    }
    const size_t last = bytes.size < capacity - given ? bytes.size : capacity - given;
    memcpy(out + given, bytes.at, last);
    stream->unread = span_after(bytes, last);
    stream->records_read = (size_t)(in - records.at);
    return given + last;
}
