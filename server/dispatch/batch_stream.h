/* A batch's answers, kept in as little memory as they need until the client reads them: rendered,
 * as a reference to a rendered one, or as a few numbers to be rendered then. */
#ifndef BATCH_STREAM_H
#define BATCH_STREAM_H

#include "schema/answer.h"

/* Where an answer lies among the rendered bytes. */
struct stream_piece {
    uint32_t start, size;
};

#define STREAM_SIZE_UNKNOWN UINT64_MAX

/* Null when there is no memory. */
struct batch_stream *batch_stream_new(const struct route *route, struct output output,
                                      struct memory_quota *quota);
void batch_stream_free(struct batch_stream *stream);

/* The three ways to add the next answer. Only a one-number answer can be deferred. */
struct stream_piece batch_stream_render(struct batch_stream *stream, const char *joint,
                                        const struct answer *answer);
void batch_stream_repeat(struct batch_stream *stream, struct stream_piece piece);
void batch_stream_defer(struct batch_stream *stream, const struct answer *answer);

size_t batch_stream_rendered_size(const struct batch_stream *stream);

/* Whether memory has run out. Once the stream is finished it needs no more. */
bool batch_stream_has_failed(const struct batch_stream *stream);

/* Adds the last bytes. False if memory ran out here or earlier. */
bool batch_stream_finish(struct batch_stream *stream, const char *end);

/* Of a finished stream: its size or STREAM_SIZE_UNKNOWN, and that of the reader's buffer, which the
 * stream has paid for. */
uint64_t batch_stream_size(const struct batch_stream *stream);
size_t batch_stream_block_size(const struct batch_stream *stream);

/* Gives the next bytes; none at the end. */
size_t batch_stream_read(struct batch_stream *stream, char *out, size_t capacity);

#endif
