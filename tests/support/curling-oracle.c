#include "support/curling-oracle.h"

typedef struct {
    int width;
    int height;
    uint8_t cells[CS_BOARD_MAX_SIDE][CS_BOARD_MAX_SIDE];
    int limit; /* shrinks to the best answer so far */
    CsPath path;
    CsOracleAnswer answer;
} Oracle;

static bool is(const Oracle *oracle, int x, int y, CsCell cell)
{
    return x >= 0 && y >= 0 && x < oracle->width && y < oracle->height &&
           oracle->cells[y][x] == cell;
}

static void record(Oracle *oracle, int throws)
{
    if (throws != oracle->answer.throws) {
        oracle->path.length = throws;
        oracle->answer = (CsOracleAnswer){ .throws = throws, .first = oracle->path };
        oracle->limit = throws;
    }
    oracle->answer.solutions++;
}

static void try_all(Oracle *oracle, int from_x, int from_y, int throws)
{
    static const int steps[CS_DIRECTION_COUNT][2] = {
        [CS_UP] = { 0, -1 }, [CS_DOWN] = { 0, 1 }, [CS_LEFT] = { -1, 0 }, [CS_RIGHT] = { 1, 0 }
    };

    for (int direction = 0; direction < CS_DIRECTION_COUNT && throws <= oracle->limit;
         direction++) {
        int dx = steps[direction][0];
        int dy = steps[direction][1];
        int x = from_x + dx;
        int y = from_y + dy;

        if (is(oracle, x, y, CS_CELL_BLOCK))
            continue;
        while (is(oracle, x, y, CS_CELL_ICE)) {
            x += dx;
            y += dy;
        }
        oracle->path.directions[throws - 1] = direction;
        if (is(oracle, x, y, CS_CELL_GOAL)) {
            record(oracle, throws);
        } else if (is(oracle, x, y, CS_CELL_BLOCK)) {
            oracle->cells[y][x] = CS_CELL_ICE;
            try_all(oracle, x - dx, y - dy, throws + 1);
            oracle->cells[y][x] = CS_CELL_BLOCK;
        }
    }
}

CsOracleAnswer cs_oracle_solve(const CsBoard *board, int limit)
{
    Oracle oracle = {
        .width = board->width, .height = board->height, .limit = limit, .answer.throws = -1
    };

    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            oracle.cells[y][x] = cs_board_has_block(board, (CsPoint){ x, y });
    }
    oracle.cells[board->goal.y][board->goal.x] = CS_CELL_GOAL;
    try_all(&oracle, board->start.x, board->start.y, 1);
    return oracle.answer;
}
