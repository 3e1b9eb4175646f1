/* Growing bytes, paid for by a quota. Once growth has failed the contents are worthless and
 * `failed` stays set, so a writer may add freely and check once at the end. */
#ifndef BUFFER_H
#define BUFFER_H

#include "base/memory_quota.h"
#include "base/span.h"

struct buffer {
    struct memory_quota *quota;
    char *bytes;
    size_t size, capacity;
    bool failed;
};

enum {
    NUMBER_ROOM = 20 /* the characters of any int64_t */
};

/* Sets the capacity exactly; it must not be less than the size. */
bool buffer_resize(struct buffer *buffer, size_t capacity);

bool buffer_grow(struct buffer *buffer, size_t more);

/* Leaves the buffer empty and usable. */
void buffer_free(struct buffer *buffer);

/* Where up to that many bytes may be written, to be kept by buffer_keep(); null on failure. */
static inline char *buffer_room(struct buffer *buffer, size_t more) {
    bool fits = more < buffer->capacity - buffer->size || buffer_grow(buffer, more);
    return fits ? buffer->bytes + buffer->size : NULL;
}

static inline void buffer_keep(struct buffer *buffer, const char *end) {
    buffer->size = (size_t)(end - buffer->bytes);
}

static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t size) {
    char *room = buffer_room(buffer, size);
    if (room != NULL) {
        memcpy(room, bytes, size);
        buffer->size += size;
    }
}

static inline void buffer_add_char(struct buffer *buffer, char byte) {
    buffer_add(buffer, &byte, 1);
}

static inline void buffer_add_text(struct buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_span(struct buffer *buffer, struct span span) {
    buffer_add(buffer, span.at, span.size);
}

static inline struct span buffer_span(const struct buffer *buffer) {
    return (struct span){buffer->bytes == NULL ? "" : buffer->bytes, buffer->size};
}

/* Writes a number in decimal and returns its end. */
char *put_number(char *out, int64_t number);

void buffer_add_number(struct buffer *buffer, int64_t number);

__attribute__((format(printf, 2, 3))) void buffer_printf(struct buffer *buffer, const char *format,
                                                         ...);

#endif
