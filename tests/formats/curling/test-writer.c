#include "formats/curling/reader.h"
#include "formats/curling/writer.h"
#include "formats/json.h"

#include <string.h>

static CsPuzzle *add_puzzle(CsCollection *collection, int width, int height)
{
    CsBoard board;

    cs_board_init(&board, width, height);
    cs_board_set(&board, (CsPoint){ 0, 0 }, CS_CELL_START);
    cs_board_set(&board, (CsPoint){ width - 1, height - 1 }, CS_CELL_GOAL);

    CsPuzzle *puzzle = cs_puzzle_new(&board);
    g_ptr_array_add(collection->puzzles, puzzle);
    return puzzle;
}

static CsCollection *read_back(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsReading) reading = cs_read_puzzles(bytes, NULL, NULL, &error);

    g_assert_no_error(error);
    return g_steal_pointer(&reading->collection);
}

static void assert_text(GBytes *bytes, const char *expected)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_assert_cmpstr(text, ==, expected);
}

static void test_layout(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    CsPuzzle *puzzle = add_puzzle(collection, 3, 2);

    cs_board_set(&puzzle->board, (CsPoint){ 2, 0 }, CS_CELL_BLOCK);
    puzzle->title = g_strdup("Un café");

    g_autoptr(GBytes) json = cs_write_collection(collection, NULL, NULL);
    assert_text(json, "{\n"
                      "  \"format\": \"cornerstone-curling\",\n"
                      "  \"version\": 1,\n"
                      "  \"puzzles\": [\n"
                      "    {\n"
                      "      \"title\": \"Un café\",\n"
                      "      \"limit\": 10,\n"
                      "      \"rows\": [\n"
                      "        \"S.#\",\n"
                      "        \"..G\"\n"
                      "      ]\n"
                      "    }\n"
                      "  ]\n"
                      "}\n");

    g_autoptr(GBytes) judge = cs_write_judge_text(collection, NULL, NULL, NULL);
    assert_text(judge, "3 2\n2 0 1\n0 0 3\n0 0\n");
}

static CsPoint random_point(GRand *random, const CsBoard *board)
{
    return (CsPoint){ g_rand_int_range(random, 0, board->width),
                      g_rand_int_range(random, 0, board->height) };
}

static void scatter(CsBoard *board, GRand *random)
{
    for (int i = 0; i < board->width * board->height; i++)
        cs_board_set(board, random_point(random, board), CS_CELL_BLOCK);
    while (!cs_board_is_complete(board)) {
        cs_board_set(board, random_point(random, board), CS_CELL_START);
        cs_board_set(board, random_point(random, board), CS_CELL_GOAL);
    }
}

static void assert_same_boards(const CsCollection *collection, GBytes *bytes)
{
    g_autoptr(CsCollection) again = read_back(bytes);

    g_assert_cmpuint(again->puzzles->len, ==, collection->puzzles->len);
    for (guint i = 0; i < again->puzzles->len; i++) {
        const CsPuzzle *before = collection->puzzles->pdata[i];
        const CsPuzzle *after = again->puzzles->pdata[i];

        g_assert_true(cs_board_equal(&after->board, &before->board));
    }
}

/* With tabs for spaces, judge text takes the reader's general path instead of its fast one. */
static void test_every_width_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(CsCollection) collection = cs_collection_new();

    for (int width = 1; width <= CS_BOARD_MAX_SIDE; width++) {
        for (int height = 1 + (width == 1); height <= CS_BOARD_MAX_SIDE; height *= 2)
            scatter(&add_puzzle(collection, width, height)->board, random);
    }

    g_autoptr(GBytes) json = cs_write_collection(collection, NULL, NULL);
    g_autoptr(GBytes) spaces = cs_write_judge_text(collection, NULL, NULL, NULL);
    gsize size = g_bytes_get_size(spaces);
    char *text = g_strndup(g_bytes_get_data(spaces, NULL), size);
    g_autoptr(GBytes) tabs = g_bytes_new_take(g_strdelimit(text, " ", '\t'), size);

    assert_same_boards(collection, json);
    assert_same_boards(collection, spaces);
    assert_same_boards(collection, tabs);
}

static void test_texts_stay_text(void)
{
    g_autoptr(GString) text =
        g_string_new("Tom & Jerry <b> \\u0000 %s 冰壶 🥌 ３\u00A0\u2028\uFEFF");
    g_autoptr(CsCollection) collection = cs_collection_new();
    CsPuzzle *puzzle = add_puzzle(collection, 2, 1);

    for (int c = 1; c < 0x80; c++)
        g_string_append_c(text, (char)c);
    collection->title = g_strdup(text->str);
    collection->dedication = g_strdup(text->str);
    collection->closing = g_strdup("Well done");
    puzzle->title = g_strdup(text->str);
    puzzle->author = g_strdup(text->str);
    puzzle->notes = g_strdup(text->str);

    g_autoptr(GBytes) bytes = cs_write_collection(collection, NULL, NULL);
    g_autoptr(CsCollection) again = read_back(bytes);
    puzzle = again->puzzles->pdata[0];
    g_assert_cmpstr(again->title, ==, text->str);
    g_assert_cmpstr(again->dedication, ==, text->str);
    g_assert_cmpstr(again->closing, ==, "Well done");
    g_assert_cmpstr(puzzle->title, ==, text->str);
    g_assert_cmpstr(puzzle->author, ==, text->str);
    g_assert_cmpstr(puzzle->notes, ==, text->str);
}

/* The first release kept such an author as a member that it didn't know. */
static void test_author_of_another_type(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();

    collection->unknown = g_strdup("{\"author\": [\"Ann\"],\"kept\": 1}");

    g_autoptr(GBytes) bytes = cs_write_collection(collection, NULL, NULL);
    g_autoptr(CsCollection) again = read_back(bytes);
    g_assert_null(again->author);
    g_assert_cmpstr(again->unknown, ==, collection->unknown);

    again->author = g_strdup("Bea");
    g_autoptr(GBytes) named = cs_write_collection(again, NULL, NULL);
    g_autoptr(CsCollection) last = read_back(named);
    g_assert_cmpstr(last->author, ==, "Bea");
    g_assert_cmpstr(last->unknown, ==, "{\"kept\": 1}");
}

static void test_judge_warnings(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);

    add_puzzle(collection, 20, 20);
    g_bytes_unref(cs_write_judge_text(collection, warnings, NULL, NULL));
    g_assert_cmpuint(warnings->len, ==, 0);

    add_puzzle(collection, 2, 1)->limit = 9;
    add_puzzle(collection, 1, 21)->limit = 11;
    g_bytes_unref(cs_write_judge_text(collection, warnings, NULL, NULL));
    g_assert_cmpuint(warnings->len, ==, 2);
    g_assert_nonnull(strstr(warnings->pdata[0], "limit, so 2 puzzles (from number 2)"));
    g_assert_nonnull(strstr(warnings->pdata[1], "1 puzzle (number 3) is larger"));
}

static void test_refuses_what_would_not_read_back(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    g_autoptr(GError) error = NULL;
    CsPuzzle *puzzle = add_puzzle(collection, 2, 1);

    puzzle->board.goal = CS_NOWHERE;
    g_assert_null(cs_write_judge_text(collection, NULL, NULL, &error));
    g_assert_cmpstr(error->message, ==, "puzzle 1: The board has no goal");
    g_clear_error(&error);

    puzzle->title = g_strdup("\xFF");
    g_assert_null(cs_write_collection(collection, NULL, &error));
    g_assert_error(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_INVALID);
    g_clear_error(&error);

    while (collection->puzzles->len <= CS_MAX_PUZZLES)
        g_ptr_array_add(collection->puzzles, cs_puzzle_ref(puzzle));
    g_assert_null(cs_write_collection(collection, NULL, &error));
    g_assert_error(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_TOO_LARGE);
}

static void test_refuses_too_large_a_file(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    g_autoptr(GError) error = NULL;
    CsPuzzle *puzzle = add_puzzle(collection, 2, 1);
    const gsize mebibyte = CS_MAX_FILE_SIZE / CS_MAX_FILE_MIB;

    puzzle->notes = g_strnfill(mebibyte, 'n');
    while (collection->puzzles->len < CS_MAX_FILE_MIB)
        g_ptr_array_add(collection->puzzles, cs_puzzle_ref(puzzle));
    g_assert_null(cs_write_collection(collection, NULL, &error));
    g_assert_error(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_TOO_LARGE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/writer/layout", test_layout);
    g_test_add_func("/writer/every-width-reads-back", test_every_width_reads_back);
    g_test_add_func("/writer/texts-stay-text", test_texts_stay_text);
    g_test_add_func("/writer/author-of-another-type", test_author_of_another_type);
    g_test_add_func("/writer/judge-warnings", test_judge_warnings);
    g_test_add_func("/writer/refuses-what-would-not-read-back",
                    test_refuses_what_would_not_read_back);
    g_test_add_func("/writer/refuses-too-large-a-file", test_refuses_too_large_a_file);
    return g_test_run();
}
