#include "model/curling/document/starter.h"

#include "formats/curling/text/cells.h"

#include <string.h>

CsBoard cs_starter_board(const char *rows)
{
    static const char letters[] = CS_CELL_LETTERS;
    int width = (int)strcspn(rows, "/");
    CsBoard board;

    cs_board_init(&board, width, ((int)strlen(rows) + 1) / (width + 1));
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < width; x++)
            cs_board_set(&board, (CsPoint){ x, y },
                         (CsCell)(strchr(letters, rows[y * (width + 1) + x]) - letters));
    }
    return board;
}

static CsCollection *collect(CsPuzzle *puzzle)
{
    CsCollection *collection = cs_collection_new();

    g_ptr_array_add(collection->puzzles, puzzle);
    return collection;
}

CsPuzzle *cs_starter_blank_puzzle(void)
{
    CsBoard board;

    cs_board_init(&board, 8, 8);
    return cs_puzzle_new(&board);
}

CsCollection *cs_starter_blank_collection(void)
{
    return collect(cs_starter_blank_puzzle());
}

CsCollection *cs_starter_example_collection(void)
{
    CsBoard board =
        cs_starter_board(".##...##./...###.../.#....S#./#.......#/..#...#../.#..#G.#./...#.#...");

    return collect(cs_puzzle_new(&board));
}
