#include "keima.h"

const char *keima_status_text(keima_status status) {
    switch (status) {
    case KEIMA_OK:
        return "no error";
    case KEIMA_BAD_ARGUMENT:
        return "an argument is malformed";
    case KEIMA_OFF_BOARD:
        return "a cell is not on the board";
    case KEIMA_BLOCKED_START:
        return "the piece cannot stand on a blocked cell";
    case KEIMA_REPEATED_STOP:
        return "a stop is given twice";
    case KEIMA_NO_MEMORY:
        return "out of memory";
    case KEIMA_INTERRUPTED:
        return "interrupted";
    case KEIMA_STEP_LIMIT:
        return "out of steps";
    case KEIMA_SEARCH_LIMIT:
        return "the board is too large to search";
    case KEIMA_LIST_LIMIT:
        return "the answer has too many cells";
    case KEIMA_DIGIT_LIMIT:
        return "the count has too many digits";
    case KEIMA_STOP_LIMIT:
        return "too many stops for this board";
    case KEIMA_UNDECIDED:
        return "the search gave up without a proof either way";
    case KEIMA_UNSUITED_PIECE:
        return "the piece does not suit this board or question";
    case KEIMA_NO_MOVER:
        return "no piece stands on the start";
    case KEIMA_CROWDED_CELL:
        return "a piece shares its cell with another or with a wall";
    case KEIMA_OCCUPIED_STOP:
        return "a piece stands on a stop";
    case KEIMA_VECTOR_LIMIT:
        return "the piece has too many vectors";
    case KEIMA_POSITION_LIMIT:
        return "the position has too many pieces or unsafe cells";
    case KEIMA_ONE_WAY_STOP_LIMIT:
        return "too many stops for a piece that is lame or cannot undo its moves";
    }
    return "unknown status";
}
