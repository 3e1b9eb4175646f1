/* What each character of a drawing means, by default and by the legend parameter. */
#include "drawings/grid.h"

#include "schema/piece.h"

#include <ctype.h>

enum {
    WHITE_KING = 0x2654, /* the first of the twelve chess symbols */
    BLACK_PAWN = 0x265F
};

static const struct {
    const char *word, *usual_characters;
    enum meaning meaning;
} meanings[] = {
    {"free", ".0_", MEANS_FREE},     {"wall", "#X*1", MEANS_WALL}, {"avoid", "", MEANS_AVOID},
    {"from", "S", MEANS_FROM},       {"to", "E", MEANS_TO},        {"stop", "", MEANS_STOP},
    {NULL, " \t", MEANS_BLANK},      {NULL, ",;", MEANS_COMMA},    {NULL, "[{\"'", MEANS_NOTHING},
    {NULL, ROW_ENDS, MEANS_ROW_END},
};

static size_t wide_place(const struct legend *legend, uint32_t character) {
    size_t place = 0;
    while (place < legend->wide_count && legend->wide[place].character != character) {
        place++;
    }
    return place;
}

uint8_t legend_wide_meaning(const struct legend *legend, uint32_t character) {
    const size_t place = wide_place(legend, character);
    if (place < legend->wide_count) {
        return legend->wide[place].meaning;
    }
    if (character >= WHITE_KING && character <= BLACK_PAWN) {
        return (uint8_t)OCCUPANT_LETTERS[character - WHITE_KING];
    }
    switch (character) {
    case 0x00B7: /* middle dot */
    case 0x2B58: /* heavy circle */
        return MEANS_FREE;
    case 0x00A0: /* no-break space */
        return MEANS_BLANK;
    case 0xFE0E: /* these two choose between a symbol's plain and coloured forms */
    case 0xFE0F:
        return MEANS_NOTHING;
    default:
        return MEANS_UNKNOWN;
    }
}

void legend_add_own_signs(struct legend *legend) {
    if (!legend_names(legend, '-')) {
        legend->of_byte['-'] = MEANS_AVOID;
    }
    if (!legend_names(legend, '*')) {
        legend->of_byte['*'] = MEANS_STOP;
    }
}

/* Where the text's own meaning for a character goes; null if there is no room. */
static uint8_t *slot_for(struct legend *legend, uint32_t character) {
    if (character < 0x80) {
        if (!legend->is_named[character]) {
            legend->is_named[character] = true;
            legend->of_byte[character] = MEANS_UNKNOWN;
        }
        return &legend->of_byte[character];
    }
    const size_t place = wide_place(legend, character);
    if (place == MAX_WIDE_CHARACTERS) {
        return NULL;
    }
    if (place == legend->wide_count) {
        legend->wide[legend->wide_count].character = character;
        legend->wide[legend->wide_count++].meaning = MEANS_UNKNOWN;
    }
    return &legend->wide[place].meaning;
}

static bool is_end(uint8_t meaning) {
    return meaning == MEANS_FROM || meaning == MEANS_TO || meaning == MEANS_FROM_THEN_TO;
}

/* Gives each of the characters the meaning. Only from and to can be joined in one character. */
static bool name_characters(struct legend *legend, struct span characters, uint8_t meaning,
                            struct problem *problem) {
    while (characters.size > 0) {
        uint32_t character;
        const size_t size = utf8_decode(characters, &character);
        uint8_t *slot =
            size == 0 || is_line_end(*characters.at) ? NULL : slot_for(legend, character);
        if (slot == NULL) {
            return fail(problem, BAD_PARAMETER, "legend",
                        "legend takes UTF-8 with no line end, and 32 characters beyond ASCII.");
        }
        if (*slot == MEANS_UNKNOWN || *slot == meaning) {
            *slot = meaning;
        } else if (is_end(*slot) && is_end(meaning)) {
            *slot = MEANS_FROM_THEN_TO;
        } else {
            return fail(problem, BAD_PARAMETER, "legend", "legend gives \"%s\" two meanings.",
                        excerpt_of((struct span){characters.at, size}).text);
        }
        characters = span_after(characters, size);
    }
    return true;
}

bool legend_read(struct legend *legend, struct span text, keima_letters letters,
                 struct problem *problem) {
    /* The defaults, and the letters of the pieces. */
    memset(legend->of_byte, MEANS_UNKNOWN, 0x80);
    memset(legend->of_byte + 0x80, MEANS_WIDE, 0x80);
    memset(legend->is_named, false, sizeof legend->is_named);
    legend->wide_count = 0;
    legend->has_stray_space = false;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
        for (const char *at = meanings[i].usual_characters; *at != '\0'; at++) {
            legend->of_byte[(uint8_t)*at] = (uint8_t)meanings[i].meaning;
        }
    }
    for (const char *at = OCCUPANT_LETTERS; *at != '\0'; at++) {
        legend->of_byte[(uint8_t)*at] = (uint8_t)*at;
    }
    for (size_t i = 0; i < letters.count; i++) {
        const uint8_t capital = (uint8_t)letters.at[i].letter;
        legend->of_byte[capital] = capital;
        legend->of_byte[tolower(capital)] = (uint8_t)tolower(capital);
    }

    /* The entries. The first character of each is always itself, so that a colon or a comma can be
     * named. */
    while (text.size > 0) {
        const struct span entry = text;
        text = span_after(text, 1);
        const struct span characters = {entry.at, 1 + span_cut(&text, ':').size};
        const struct span word = span_trim(span_cut(&text, ','));
        uint8_t meaning = word.size == 1 && is_letter(*word.at) ? (uint8_t)*word.at : MEANS_UNKNOWN;
        for (size_t i = 0; meanings[i].word != NULL; i++) {
            if (span_is_word(word, meanings[i].word)) {
                meaning = (uint8_t)meanings[i].meaning;
            }
        }
        if (meaning == MEANS_UNKNOWN) {
            return fail(problem, BAD_PARAMETER, "legend",
                        "Cannot read \"%s\" in legend. Write characters, a colon, and free, wall, "
                        "avoid, from, to, stop or a piece's letter: 02:wall,1:free. In an address, "
                        "# is %%23.",
                        excerpt_of(entry).text);
        }
        legend->has_stray_space |= characters.size > 1 && characters.at[0] == ' ';
        if (!name_characters(legend, characters, meaning, problem)) {
            return false;
        }
    }
    return true;
}
