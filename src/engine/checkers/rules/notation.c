#include "engine/checkers/rules/notation.h"

#include "engine/checkers/rules/result.h"

#include <string.h>

static const char side_letters[] = { [CS_CHECKERS_BLACK] = 'b', [CS_CHECKERS_WHITE] = 'w' };
static const CsCheckersMoveText pass_text = { "0000" };

CsCheckersSquareText cs_checkers_square_text(int square)
{
    return (CsCheckersSquareText){ { (char)('a' + cs_checkers_column(square)),
                                     (char)('8' - cs_checkers_row(square)) } };
}

CsCheckersMoveText cs_checkers_move_text(CsCheckersMove move)
{
    if (cs_checkers_move_is_pass(move))
        return pass_text;

    CsCheckersSquareText from = cs_checkers_square_text(move.from);
    CsCheckersSquareText to = cs_checkers_square_text(move.to);
    return (CsCheckersMoveText){ { from.text[0], from.text[1], to.text[0], to.text[1] } };
}

static bool read_square(const char *text, uint8_t *square)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return false;
    *square = (uint8_t)cs_checkers_square(text[0] - 'a', '8' - text[1]);
    return true;
}

CsCheckersMoveError cs_checkers_read_move(const CsCheckersPosition *position, const char *text,
                                          CsCheckersMove *move)
{
    CsCheckersMove read = CS_CHECKERS_PASS;
    bool pass = strcmp(text, pass_text.text) == 0;

    if (!pass && !(read_square(text, &read.from) && read_square(text + 2, &read.to) && !text[4]))
        return CS_CHECKERS_MOVE_MALFORMED;
    if (cs_checkers_is_over(position))
        return CS_CHECKERS_MOVE_GAME_OVER;

    if (pass) {
        if (!cs_checkers_must_pass(position))
            return CS_CHECKERS_MOVE_CANNOT_PASS;
    } else if (!cs_checkers_has(position->pieces[cs_checkers_side_to_move(position)], read.from)) {
        return CS_CHECKERS_MOVE_NO_OWN_PIECE;
    } else if (!cs_checkers_has(cs_checkers_destinations(position, read.from), read.to)) {
        return CS_CHECKERS_MOVE_UNREACHABLE;
    }
    *move = read;
    return CS_CHECKERS_MOVE_OK;
}

/* Returns the end of what it wrote. */
static char *write_rank(const CsCheckersPosition *position, int row, char *out)
{
    bool in_gap = false;
    for (int column = 0; column < CS_CHECKERS_BOARD_SIDE; column++) {
        int square = cs_checkers_square(column, row);
        bool empty = !cs_checkers_has(cs_checkers_occupied(position), square);

        if (!empty)
            *out++ = side_letters[cs_checkers_has(position->pieces[CS_CHECKERS_WHITE], square)];
        else if (in_gap)
            out[-1]++;
        else
            *out++ = '1';
        in_gap = empty;
    }
    return out;
}

static char *write_number(int number, char *out)
{
    if (number >= 10)
        out = write_number(number / 10, out);
    *out = (char)('0' + number % 10);
    return out + 1;
}

CsCheckersFenText cs_checkers_fen_text(const CsCheckersPosition *position)
{
    CsCheckersFenText fen = { { 0 } };
    char *out = fen.text;

    for (int row = 0; row < CS_CHECKERS_BOARD_SIDE; row++) {
        if (row > 0)
            *out++ = '/';
        out = write_rank(position, row, out);
    }
    *out++ = ' ';
    *out++ = side_letters[cs_checkers_side_to_move(position)];
    *out++ = ' ';
    write_number(cs_checkers_move_number(position), out);
    return fen;
}

/* Returns where the rank ends, or NULL if it is not one of eight squares. */
static const char *read_rank(const char *text, int row, CsCheckersSquares pieces[2])
{
    int column = 0;
    for (; column < CS_CHECKERS_BOARD_SIDE; text++) {
        if (*text >= '1' && *text <= '8')
            column += *text - '0';
        else if (*text == side_letters[CS_CHECKERS_BLACK])
            pieces[CS_CHECKERS_BLACK] |= cs_checkers_only(cs_checkers_square(column++, row));
        else if (*text == side_letters[CS_CHECKERS_WHITE])
            pieces[CS_CHECKERS_WHITE] |= cs_checkers_only(cs_checkers_square(column++, row));
        else
            return NULL;
    }
    return column == CS_CHECKERS_BOARD_SIDE ? text : NULL;
}

static const char *read_board(const char *text, CsCheckersSquares pieces[2])
{
    for (int row = 0; row < CS_CHECKERS_BOARD_SIDE && text != NULL; row++) {
        if (row > 0 && *text++ != '/')
            return NULL;
        text = read_rank(text, row, pieces);
    }
    return text != NULL && (*text == ' ' || *text == '\0') ? text : NULL;
}

/* Returns 0 unless the whole text is a number that a game could reach. */
static int read_move_number(const char *text)
{
    int number = 0;
    for (; *text >= '0' && *text <= '9' && number <= CS_CHECKERS_MAX_PLIES; text++)
        number = 10 * number + (*text - '0');
    return *text == '\0' ? number : 0;
}

CsCheckersFenError cs_checkers_read_fen(CsCheckersVariant variant, const char *text,
                                        CsCheckersPosition *position)
{
    CsCheckersPosition read = { .variant = variant };
    int piece_count = cs_checkers_count(cs_checkers_home(variant, CS_CHECKERS_BLACK));

    text = read_board(text, read.pieces);
    if (text == NULL)
        return CS_CHECKERS_FEN_BAD_BOARD;
    if (cs_checkers_count(read.pieces[CS_CHECKERS_BLACK]) != piece_count ||
        cs_checkers_count(read.pieces[CS_CHECKERS_WHITE]) != piece_count)
        return CS_CHECKERS_FEN_BAD_PIECE_COUNT;

    bool white_to_move = strncmp(text, " w", 2) == 0;
    if ((!white_to_move && strncmp(text, " b", 2) != 0) || (text[2] != ' ' && text[2] != '\0'))
        return CS_CHECKERS_FEN_BAD_SIDE;

    int number = text[2] == ' ' ? read_move_number(text + 3) : 0;
    read.ply = 2 * (number - 1) + white_to_move;
    if (number < 1 || read.ply > 2 * cs_checkers_rules(variant)->last_move)
        return CS_CHECKERS_FEN_BAD_MOVE_NUMBER;

    *position = read;
    return CS_CHECKERS_FEN_OK;
}
