#include "tools/train/weights-file.h"

#include <stdio.h>

enum {
    MAX_FILE_SIZE = CS_CHECKERS_WEIGHTS * sizeof "-1000, ",
};

bool weights_read(const char *path, CsCheckersNetwork *network)
{
    static char text[MAX_FILE_SIZE];
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return false;

    size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    return length < sizeof text && cs_checkers_network_read(text, length, network);
}

static void write_row(FILE *file, const int16_t *weights, int count)
{
    for (int i = 0; i < count; i++)
        fprintf(file, "%c%d", i == 0 ? '{' : ',', weights[i]);
    fputs("},\n", file);
}

bool weights_write(const char *path, const CsCheckersNetwork *network)
{
    FILE *file = fopen(path, "w");
    if (file == NULL)
        return false;

    fputs("/* Written by checkers-train: see docs/internals/checkers-ai.md. */\n.first = {\n",
          file);
    for (int input = 0; input < CS_CHECKERS_INPUTS; input++)
        write_row(file, network->first[input], CS_CHECKERS_FIRST_LAYER);
    fputs("},\n.second = {\n", file);
    for (int unit = 0; unit < CS_CHECKERS_SECOND_LAYER; unit++)
        write_row(file, network->second[unit], CS_CHECKERS_FIRST_LAYER);
    fputs("},\n.second_bias = ", file);
    write_row(file, network->second_bias, CS_CHECKERS_SECOND_LAYER);
    fputs(".output = ", file);
    write_row(file, network->output, CS_CHECKERS_SECOND_LAYER);

    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}
