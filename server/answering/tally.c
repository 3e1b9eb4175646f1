/* A record is a list of numbers, each in as few bytes as it needs. It is an early answer's size and
 * start; or else 0, flags, the two cells and the result. */
#include "answering/tally.h"

#include "render/words.h"

enum {
    IN_NUMBERS = 1 << 0,
    BASE_ONE = 1 << 1,
    RECORD_ROOM = 7 * 10,
    ANSWER_ROOM = 512, /* more than any one-number answer takes in any format */
    LARGEST_BLOCK = 64 << 10,
    MOST_EARLY_BYTES = 512 << 10, /* enough for every pair of cells on either standard board */
    LONG_BATCH = 1024             /* from here on, looking for repeats pays */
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

struct tally *tally_new(const struct answer *first, enum format format, struct account *account) {
    struct tally *tally = account_reallocate(account, NULL, 0, sizeof *tally);
    if (tally != NULL) {
        *tally = (struct tally){
            .format = format,
            .records.account = account,
            .early_answers.account = account,
            .repeats.slots.account = account,
            .question = question_with_defaults(first->question->route),
            .answer = {.question = &tally->question, .count = 1, .fields = {first->fields[0]}},
            .rendered.account = account,
        };
    }
    return tally;
}

void tally_free(struct tally *tally) {
    if (tally != NULL) {
        buffer_free(&tally->records);
        buffer_free(&tally->early_answers);
        buffer_free(&tally->repeats.slots);
        buffer_free(&tally->rendered);
        account_reallocate(tally->records.account, tally, sizeof *tally, 0);
    }
}

static void record_early(struct tally *tally, uint32_t start, uint32_t size) {
    char *out = buffer_room(&tally->records, RECORD_ROOM);
    if (out != NULL) {
        buffer_keep(&tally->records, put_packed(put_packed(out, size), start));
    }
    if (tally->size != TALLY_SIZE_UNKNOWN) {
        tally->size += strlen(batch_joint(tally->format, tally->count, &tally->answer)) + size;
    }
    tally->count++;
}

static void record_late(struct tally *tally, const struct answer *answer) {
    const struct question *question = answer->question;
    char *out = buffer_room(&tally->records, RECORD_ROOM);
    if (out != NULL) {
        out = put_packed(put_packed(out, 0), (answers_in_numbers(question) ? IN_NUMBERS : 0) |
                                                 (question->base == 1 ? BASE_ONE : 0));
        out = put_packed(put_packed(out, question->from.cell.file), question->from.cell.rank);
        out = put_packed(put_packed(out, question->to.cell.file), question->to.cell.rank);
        buffer_keep(&tally->records, put_packed(out, answer->fields[0].number));
    }
    tally->size = TALLY_SIZE_UNKNOWN;
    tally->count++;
}

void tally_add(struct tally *tally, struct span text, const struct answer *answer) {
    const uint32_t start = (uint32_t)tally->early_answers.size;
    if (start >= MOST_EARLY_BYTES) {
        buffer_free(&tally->repeats.slots); /* with so many different questions, few will repeat */
        record_late(tally, answer);
        return;
    }
    if (tally->count == LONG_BATCH) {
        repeats_begin(&tally->repeats);
    }
    render(&tally->early_answers, tally->format, answer);
    const uint32_t size = (uint32_t)tally->early_answers.size - start;
    repeats_add(&tally->repeats, text, start, size);
    record_early(tally, start, size);
}

bool tally_repeat(struct tally *tally, struct span text) {
    const struct repeat *repeat = repeats_find(&tally->repeats, text);
    if (repeat != NULL) {
        record_early(tally, repeat->answer_start, repeat->answer_size);
    }
    return repeat != NULL;
}

size_t tally_block_size(const struct tally *tally) {
    return tally->size < LARGEST_BLOCK ? (size_t)tally->size : LARGEST_BLOCK;
}

bool tally_finish(struct tally *tally) {
    buffer_free(&tally->repeats.slots);
    if (tally->size != TALLY_SIZE_UNKNOWN) {
        tally->size += strlen(batch_end(tally->format, tally->count));
    }
    return !tally->records.failed && !tally->early_answers.failed &&
           buffer_resize(&tally->rendered, tally_block_size(tally) + ANSWER_ROOM);
}

static void render_record(struct tally *tally, const char **in) {
    const int64_t size = take_packed(in);
    if (size > 0) {
        buffer_add(&tally->rendered, tally->early_answers.bytes + take_packed(in), (size_t)size);
        return;
    }
    const int64_t flags = take_packed(in);
    struct question *question = &tally->question;
    struct field *field = &tally->answer.fields[0];
    question->from.numeric = (flags & IN_NUMBERS) != 0;
    question->base = (flags & BASE_ONE) != 0;
    question->from.cell.file = take_packed(in);
    question->from.cell.rank = take_packed(in);
    question->to.cell.file = take_packed(in);
    question->to.cell.rank = take_packed(in);
    field->number = take_packed(in);
    field->is_null = field->number == KEIMA_UNREACHABLE;
    render(&tally->rendered, tally->format, &tally->answer);
}

size_t tally_read(struct tally *tally, char *out, size_t capacity) {
    struct buffer *rendered = &tally->rendered;
    const size_t wanted = capacity < tally_block_size(tally) ? capacity : tally_block_size(tally);
    const char *in = tally->records.bytes + tally->read_bytes;
    while (rendered->size < wanted && tally->read_count < tally->count) {
        buffer_add_text(rendered, batch_joint(tally->format, tally->read_count, &tally->answer));
        render_record(tally, &in);
        if (++tally->read_count == tally->count) {
            buffer_add_text(rendered, batch_end(tally->format, tally->count));
        }
    }
    tally->read_bytes = (size_t)(in - tally->records.bytes);
    const size_t given = rendered->size < wanted ? rendered->size : wanted;
    memcpy(out, rendered->bytes, given);
    rendered->size -= given;
    memmove(rendered->bytes, rendered->bytes + given, rendered->size);
    return given;
}
