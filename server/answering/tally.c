/* A record is a list of numbers, each in as few bytes as it needs: flags, then the table entry if
 * the answer is prepared, or else the two cells and the result. */
#include "answering/tally.h"

#include "render/words.h"

enum {
    IN_NUMBERS = 1 << 0,
    BASE_ONE = 1 << 1,
    PREPARED = 1 << 2,
    RECORD_ROOM = 6 * 10,
    ANSWER_ROOM = 512 /* more than any one-number answer takes in any format */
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

struct tally *tally_new(const struct answer *first, enum format format, const struct tables *tables,
                        struct account *account) {
    struct tally *tally = account_reallocate(account, NULL, 0, sizeof *tally);
    if (tally != NULL) {
        *tally = (struct tally){
            .tables = tables,
            .format = format,
            .records.account = account,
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
        buffer_free(&tally->rendered);
        account_reallocate(tally->records.account, tally, sizeof *tally, 0);
    }
}

bool tally_add(struct tally *tally, const struct answer *answer) {
    const struct question *question = answer->question;
    char *out = buffer_room(&tally->records, RECORD_ROOM);
    if (out == NULL) {
        return false;
    }
    size_t entry;
    if (tally->format == FORMAT_JSON && tables_find(tally->tables, question, &entry)) {
        out = put_packed(put_packed(out, PREPARED), (int64_t)entry);
    } else {
        out = put_packed(out, (answers_in_numbers(question) ? IN_NUMBERS : 0) |
                                  (question->base == 1 ? BASE_ONE : 0));
        out = put_packed(put_packed(out, question->from.cell.file), question->from.cell.rank);
        out = put_packed(put_packed(out, question->to.cell.file), question->to.cell.rank);
        out = put_packed(out, answer->fields[0].number);
    }
    buffer_keep(&tally->records, out);
    tally->count++;
    return true;
}

static size_t block_size(const struct tally *tally) {
    return tally->count < TALLY_BLOCK / ANSWER_ROOM ? tally->count * ANSWER_ROOM : TALLY_BLOCK;
}

bool tally_finish(struct tally *tally) {
    return buffer_resize(&tally->rendered, block_size(tally) + ANSWER_ROOM);
}

static void render_record(struct tally *tally, const char **in) {
    const int64_t flags = take_packed(in);
    if ((flags & PREPARED) != 0) {
        struct span bytes = tables_bytes(tally->tables, (size_t)take_packed(in));
        buffer_add(&tally->rendered, bytes.at, bytes.size - 1);
        return;
    }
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
    const size_t wanted = capacity < block_size(tally) ? capacity : block_size(tally);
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
