/* The tests' oracle as a program: the benchmark's baseline where no other is at hand.
 * Usage: curling-oracle [LIMIT] < judge-text, with white space between all numbers. */
#include "support/curling-oracle.h"

#include <stdio.h>
#include <stdlib.h>

/* The next number, or 0 at the end. */
static int read_number(void)
{
    int number = 0;
    int c = getchar();

    while (c != EOF && c < '0')
        c = getchar();
    for (; c >= '0'; c = getchar())
        number = number * 10 + c - '0';
    return number;
}

int main(int argc, char **argv)
{
    int limit = argc > 1 ? (int)strtol(argv[1], NULL, 10) : CS_DEFAULT_LIMIT;

    for (;;) {
        int width = read_number();
        int height = read_number();
        CsBoard board;

        if (!cs_board_size_is_valid(width, height))
            return EXIT_SUCCESS;
        cs_board_init(&board, width, height);
        for (int i = 0; i < width * height; i++)
            cs_board_set(&board, (CsPoint){ i % width, i / width }, read_number());
        printf("%d\n", cs_oracle_solve(&board, limit).throws);
    }
}
