/* Finding the frame round a printed board, line by line, and which way its labels run. */
#include "drawings/grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

/* Extends a run of labels, and notes whether its step still holds. */
static void add_label(struct labels *labels, int64_t label) {
    if (labels->count == 0) {
        labels->first = label;
    } else if (labels->count == 1) {
        labels->step = label - labels->last;
    } else {
        labels->are_uneven |= label - labels->last != labels->step;
    }
    labels->last = label;
    labels->count++;
}

/* ---- The kinds of line: each pass_ function moves on only over its own kind ---- */

static void pass_blank_lines(struct span *rest, const struct legend *legend) {
    struct span after = *rest;
    while (after.size > 0 && !row_has_cell(cut_drawn_line(&after, legend), legend)) {
        *rest = after;
    }
}

/* Such as +---+. A line whose characters the legend all names is a row of cells instead. */
static bool pass_rule(struct span *rest, const struct legend *legend, struct span *rule) {
    struct span after = *rest;
    const struct span line = span_trim(cut_drawn_line(&after, legend));
    bool has_unnamed = false;
    for (size_t i = 0; i < line.size; i++) {
        if (line.at[i] != '+' && line.at[i] != '-') {
            return false;
        }
        has_unnamed |= !legend_names(legend, line.at[i]);
    }
    if (has_unnamed) {
        *rule = line;
        *rest = after;
    }
    return has_unnamed;
}

/* Letters or numbers that run up or down one by one. */
static bool pass_file_labels(struct span *rest, const struct legend *legend, bool takes_numbers,
                             struct labels *files) {
    struct span after = *rest;
    struct span line = span_trim(cut_drawn_line(&after, legend));
    struct labels found = {.are_letters = line.size > 0 && is_letter(*line.at)};
    while (line.size > 0) {
        const struct span word = span_cut(&line, ' ');
        int64_t label;
        if (found.are_letters && word.size == 1 && is_letter(*word.at)) {
            label = tolower(*word.at) - 'a' + 1;
        } else if (found.are_letters || !takes_numbers || !span_to_number(word, &label)) {
            return false;
        }
        add_label(&found, label);
        line = span_trim_start(line);
    }
    if (found.count == 0 || found.are_uneven || (found.count > 1 && llabs(found.step) != 1)) {
        return false;
    }
    found.are_uneven =
        files->count > 0 && (files->first != found.first || files->last != found.last);
    *files = found;
    *rest = after;
    return true;
}

struct barred_row {
    struct span inside;
    int64_t left, right; /* its labels; -1 for none */
};

/* False unless the text is a number, or is blank, which gives -1. */
static bool read_rank_label(struct span text, int64_t *label) {
    *label = -1;
    return span_trim(text).size == 0 || span_to_number(span_trim(text), label);
}

/* Such as "8 | r n b", "| r | n | b | 8" or "|rnb|". */
static bool pass_row(struct span *rest, const struct legend *legend, struct barred_row *row) {
    struct span after = *rest;
    row->inside = cut_drawn_line(&after, legend);
    if (!span_has(row->inside, '|') || !read_rank_label(span_cut(&row->inside, '|'), &row->left)) {
        return false;
    }
    const char *bar = memrchr(row->inside.at, '|', row->inside.size);
    if (bar != NULL && read_rank_label(span_between(bar + 1, span_end(row->inside)), &row->right)) {
        row->inside = span_between(row->inside.at, bar);
    } else {
        row->right = -1;
    }
    *rest = after;
    return true;
}

/* ---- The whole frame ---- */

bool frame_cut(struct span *rest, const struct legend *legend, struct framed_board *frame) {
    struct span text = *rest;
    struct span top = span_of("");
    struct span bottom = span_of("");
    *frame = (struct framed_board){0};

    /* A quick test saves most drawings a closer look. Labels, rules and a caption hold a space, a
     * bar or a dash, unless they are a single character. */
    struct span ahead = text;
    const struct span line = cut_drawn_line(&ahead, legend);
    const bool may_begin_frame = line.size < 2 || span_has(line, ' ') || span_has(line, '|') ||
                                 span_has(line, '-') || !row_has_cell(line, legend);
    if (!may_begin_frame || legend_names(legend, '|')) {
        return false;
    }

    /* Above the rows, where keima prints a sentence as a caption. */
    pass_blank_lines(&text, legend);
    if (starts_ignoring_case(text, "On the ")) {
        cut_drawn_line(&text, legend);
        pass_blank_lines(&text, legend);
    }
    pass_file_labels(&text, legend, true, &frame->files);
    pass_rule(&text, legend, &top);

    /* The rows, and any rules between them. */
    const char *const start = text.at;
    struct span rule;
    struct barred_row row;
    bool follows_rule = false;
    for (ahead = text; pass_row(&ahead, legend, &row); frame->height++) {
        frame->has_inner_rules |= follows_rule;
        if (row.left >= 0 || row.right >= 0) {
            add_label(&frame->ranks, MAX(row.left, row.right));
            frame->ranks.are_uneven |= row.left >= 0 && row.right >= 0 && row.left != row.right;
        }
        text = ahead;
        follows_rule = pass_rule(&ahead, legend, &rule);
    }
    frame->body = span_between(start, text.at);

    /* Without a rule, 1|0|1 would pass for one cell between two labels. */
    if (frame->height == 0 || (!pass_rule(&text, legend, &bottom) && top.size == 0)) {
        *frame = (struct framed_board){0};
        return false;
    }

    /* Under a board whose ranks have no labels, numbers are more likely the file's next values. */
    pass_file_labels(&text, legend, frame->ranks.count > 0, &frame->files);
    /* Stockfish prints lines such as "Fen: ..." and "Key: ..." under its board. */
    ahead = text;
    pass_blank_lines(&ahead, legend);
    const bool has_footnotes = span_starts_with(span_trim_start(ahead), "Fen:");
    while (has_footnotes && span_has(span_cut_line(&ahead), ':')) {
        text = ahead;
    }
    frame->is_own = top.size == 0 && span_starts_with(bottom, "+---") &&
                    span_end(bottom)[-1] == '-' && frame->ranks.count > 0 && frame->files.count > 0;
    *rest = text;
    return true;
}

struct span frame_cut_row(struct span *body, const struct legend *legend) {
    struct span rule;
    struct barred_row row;
    pass_rule(body, legend, &rule);
    pass_row(body, legend, &row);
    return row.inside;
}

/* A part of a larger board would have its cells renamed. */
static bool starts_at_edge(struct labels labels, bool may_start_at_0) {
    const int64_t least = MIN(labels.first, labels.last);
    return labels.count == 0 || least == 1 || (least == 0 && may_start_at_0);
}

bool frame_find_flips(struct framed_board *frame, bool counts_from_top, struct problem *problem) {
    const struct labels files = frame->files;
    const struct labels ranks = frame->ranks;
    /* With notation=index, keima labels each rank by its first cell. */
    const bool steps_by_rank = !files.are_letters && files.count > 0 && ranks.step == -files.count;
    const bool are_sound = !files.are_uneven && !ranks.are_uneven &&
                           (ranks.count == 0 || ranks.count == frame->height) &&
                           (ranks.count < 2 || llabs(ranks.step) == 1 || steps_by_rank) &&
                           starts_at_edge(files, true) && starts_at_edge(ranks, !files.are_letters);
    if (!are_sound) {
        return fail(problem, BAD_PARAMETER, "grid",
                    "The labels of the grid's frame do not fit a whole board. Files run from a and "
                    "ranks from 1, one by one, and every rank has its label or none has.");
    }
    const bool may_number_rows = ranks.step > 0 && !files.are_letters && files.step >= 0;
    if (may_number_rows && counts_from_top) {
        return true;
    }
    if (may_number_rows && (files.count > 0 || ranks.first == 0)) {
        return fail(problem, BAD_PARAMETER, "notation",
                    "The grid's frame numbers its rows from the top, but ranks count from the "
                    "bottom. Add notation=rowcol or colrow, or take the labels off.");
    }
    /* An edge without labels turns with the other. */
    frame->flips_files = files.step != 0 ? files.step < 0 : ranks.step > 0;
    frame->flips_ranks = ranks.step != 0 ? ranks.step > 0 : files.step < 0;
    return true;
}
