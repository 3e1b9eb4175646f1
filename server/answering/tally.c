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
        account_refund(tally->records.account, tally->block_size);
        account_reallocate(tally->records.account, tally, sizeof *tally, 0);
    }
}

static void record_early(struct tally *tally, uint32_t start, uint32_t size) {
    char *out = buffer_room(&tally->records, RECORD_ROOM);
    if (out != NULL) {
        buffer_keep(&tally->records, put_packed(put_packed(out, size), start));
    }
    if (tally->size != TALLY_SIZE_UNKNOWN) {
        tally->size += size;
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

bool tally_renders_early(const struct tally *tally) {
    return tally->early_answers.size < MOST_EARLY_BYTES;
}

bool tally_add(struct tally *tally, struct span text, const struct answer *answer) {
    const uint32_t start = (uint32_t)tally->early_answers.size;
    if (!tally_renders_early(tally)) {
        buffer_free(&tally->repeats.slots); /* with so many different questions, few will repeat */
        record_late(tally, answer);
        return !tally->records.failed;
    }
    if (tally->count == LONG_BATCH) {
        repeats_begin(&tally->repeats);
    }
    /* With its joint. Only the first answer's differs, and that one is never shared. */
    buffer_add_text(&tally->early_answers, batch_joint(tally->format, tally->count, answer));
    render(&tally->early_answers, tally->format, answer);
    const uint32_t size = (uint32_t)tally->early_answers.size - start;
    repeats_add(&tally->repeats, text, start, size);
    record_early(tally, start, size);
    /* Going on without the repeats would make the count of steps depend on the server's load. */
    return !tally->records.failed && !tally->early_answers.failed && !tally->repeats.slots.failed;
}

bool tally_repeat(struct tally *tally, struct span text) {
    const struct repeat *repeat = repeats_find(&tally->repeats, text);
    if (repeat != NULL) {
        record_early(tally, repeat->answer_start, repeat->answer_size);
    }
    return repeat != NULL;
}

bool tally_finish(struct tally *tally) {
    buffer_free(&tally->repeats.slots);
    if (tally->size != TALLY_SIZE_UNKNOWN) {
        tally->size += strlen(batch_end(tally->format, tally->count));
    }
    const size_t block_size = tally->size < LARGEST_BLOCK ? (size_t)tally->size : LARGEST_BLOCK;
    if (tally->records.failed || !account_charge(tally->records.account, block_size)) {
        return false;
    }
    tally->block_size = block_size;
    tally->next_record = tally->records.bytes;
    tally->unread = span_of("");
    return buffer_resize(&tally->rendered, ANSWER_ROOM);
}

static struct span render_late(struct tally *tally) {
    const char **in = &tally->next_record;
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
    tally->rendered.size = 0;
    buffer_add_text(&tally->rendered, batch_joint(tally->format, 1, &tally->answer));
    render(&tally->rendered, tally->format, &tally->answer);
    return buffer_span(&tally->rendered);
}

/* Each answer in turn, and then the batch's end. */
static struct span next_piece(struct tally *tally) {
    if (tally->pieces_begun++ == tally->count) {
        return span_of(batch_end(tally->format, tally->count));
    }
    const size_t size = (size_t)take_packed(&tally->next_record);
    return size == 0
               ? render_late(tally)
               : (struct span){tally->early_answers.bytes + take_packed(&tally->next_record), size};
}

size_t tally_read(struct tally *tally, char *out, size_t capacity) {
    struct span piece = tally->unread;
    size_t given = 0;
    while (piece.size <= capacity - given && tally->pieces_begun <= tally->count) {
        memcpy(out + given, piece.at, piece.size);
        given += piece.size;
        piece = next_piece(tally);
    }
    const size_t last = piece.size < capacity - given ? piece.size : capacity - given;
    memcpy(out + given, piece.at, last);
    tally->unread = span_after(piece, last);
    return given + last;
}
