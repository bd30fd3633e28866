/* Measures the design tools and the generator on one thread, in processor time. */
#include "engine/curling/making/graded.h"
#include "engine/curling/making/suggest.h"
#include "engine/curling/making/tidy.h"
#include "engine/random.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define NO_STOP ((CsStop){ 0 })
#define SILENT ((CsGenerateProgress){ 0 })

enum {
    BOARDS = 12,
    GRADED_PUZZLES = 100,
    SOLVES_TIMED = 100,
};

typedef struct {
    int count;
    double values[GRADED_PUZZLES];
} Sample;

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(const char *name, Sample sample, int tried, const char *unit)
{
    qsort(sample.values, sample.count, sizeof *sample.values, compare);
    printf("| %s | %d of %d | %.3g%s | %.3g%s |\n", name, sample.count, tried,
           sample.values[sample.count / 2], unit, sample.values[cs_max(0, sample.count - 1)], unit);
}

/* A random board with an answer in the range. Its ends are in opposite corners if `far`. */
static CsBoard find_board(CsSolver *solver, CsRandom *random, int side, int density, CsRange throws,
                          bool far)
{
    for (;;) {
        CsBoard board;

        cs_board_init(&board, side, side);
        for (int i = 0; i < side * side; i++) {
            if (cs_random_below(random, 100) < density)
                cs_board_toggle(&board, (CsPoint){ i % side, i / side });
        }
        for (CsCell end = CS_CELL_START; end <= CS_CELL_GOAL; end++) {
            int spread = far ? side / 3 : side;
            int shift = end == CS_CELL_GOAL ? side - spread : 0;
            int x = shift + cs_random_below(random, spread);
            int y = shift + cs_random_below(random, spread);

            cs_board_set(&board, (CsPoint){ x, y }, end);
        }
        if (cs_board_is_complete(&board) &&
            cs_solver_solve(solver, &board, throws.max, NO_STOP, (CsSolveProgress){ 0 })
                    .path.length >= throws.min)
            return board;
    }
}

static void note_first(const CsCandidate *candidate, void *data)
{
    double *first = data;

    if (*first == 0)
        *first = now();
}

/* Half of the boards are random, and half are generated, which leaves less to improve on. */
static void measure_tool(CsSolver *solver, CsSuggestKind kind, const char *name)
{
    CsRandom random = { 1 };
    Sample waits = { 0 };

    for (int tried = 0; tried < BOARDS;) {
        CsCandidate puzzle = { .board =
                                   find_board(solver, &random, 12, 30, (CsRange){ 6, 14 }, false) };
        CsSuggestRequest request = {
            kind, cs_freedom_of_area(cs_board_bounds(&puzzle.board), CS_SYMMETRY_NONE), .wanted = 1
        };
        CsOrder order = { 12, 12, { 8, 14 }, CS_ANY_DIFFICULTY, .seed = tried };
        double first = 0;

        if (tried % 2 && kind != CS_SUGGEST_UNIQUE)
            cs_generate(solver, order, &puzzle, NO_STOP, SILENT);
        double began = now();
        CsGenerateStatus status =
            cs_suggest(solver, &puzzle.board, &request, (CsCandidateSink){ note_first, &first },
                       NO_STOP, SILENT);

        tried += status != CS_GENERATE_NEEDLESS;
        if (status == CS_GENERATE_DONE)
            waits.values[waits.count++] = first - began;
    }
    print_row(name, waits, BOARDS, " s");
}

static void measure_tools(CsSolver *solver)
{
    measure_tool(solver, CS_SUGGEST_HARDER, "First harder candidate, 12 × 12");
    measure_tool(solver, CS_SUGGEST_EASIER, "First easier candidate, 12 × 12");
    measure_tool(solver, CS_SUGGEST_UNIQUE, "First unique candidate, 12 × 12");
    measure_tool(solver, CS_SUGGEST_ENDS, "Places for start and goal, 12 × 12");
}

static void measure_tidy(CsSolver *solver)
{
    CsRandom random = { 2 };
    Sample removing = { 0 };
    Sample marking = { 0 };
    Sample kept = { 0 };

    for (int i = 0; i < BOARDS; i++) {
        CsBoard board = find_board(solver, &random, 30, 65, (CsRange){ 30, 30 }, true);
        CsFreedom freedom = cs_freedom_of_area(cs_board_bounds(&board), CS_SYMMETRY_NONE);
        CsClutter clutter;
        double began = now();

        for (int j = 0; j < SOLVES_TIMED; j++)
            cs_solver_solve(solver, &board, 30, NO_STOP, (CsSolveProgress){ 0 });
        double solve = (now() - began) / SOLVES_TIMED;

        began = now();
        cs_clutter_find(solver, &board, 30, &clutter, NO_STOP, (CsClutterProgress){ 0 });
        marking.values[marking.count++] = (now() - began) / solve;
        began = now();
        cs_clutter_remove(solver, &board, 30, &freedom, NO_STOP);
        removing.values[removing.count++] = (now() - began) / solve;
        kept.values[kept.count++] = cs_board_count_blocks(&board);
    }
    print_row("Tidy, 30 × 30 in 30 throws", removing, BOARDS, " solves");
    print_row("What it leaves of about 590", kept, BOARDS, " blocks");
    print_row("Marking its clutter", marking, BOARDS, " solves");
}

static void measure_order(CsSolver *solver, CsOrder order, int count, const char *name)
{
    Sample times = { 0 };

    for (int i = 0; i < count; i++, order.seed++) {
        CsCandidate puzzle;
        double began = now();

        if (cs_generate(solver, order, &puzzle, NO_STOP, SILENT) == CS_GENERATE_DONE)
            times.values[times.count++] = now() - began;
    }
    print_row(name, times, count, " s");
}

static void measure_generator(CsSolver *solver)
{
    measure_order(solver, (CsOrder){ 12, 12, { 6, 11 }, { 30, 100 }, CS_SYMMETRY_MIRROR, true, 0 },
                  BOARDS, "Generate 12 × 12, mirrored, difficulty 30 or more");
    measure_order(solver, (CsOrder){ 64, 64, { 120, 120 }, CS_ANY_DIFFICULTY, .unique = true }, 4,
                  "Generate 64 × 64 in 120 throws, unique");
}

static void measure_grades(CsSolver *solver)
{
    static const char *const names[CS_GRADE_COUNT] = { "New easy puzzle", "New medium puzzle",
                                                       "New hard puzzle", "New expert puzzle" };

    for (CsGrade grade = 0; grade <= CS_GRADE_EXPERT; grade++) {
        Sample times = { 0 };

        for (int seed = 0; seed < GRADED_PUZZLES; seed++) {
            CsCandidate puzzle;
            double began = now();

            if (cs_generate_graded(solver, grade, seed, &puzzle, NO_STOP))
                times.values[times.count++] = now() - began;
        }
        print_row(names[grade], times, GRADED_PUZZLES, " s");
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(CsSolver *solver);
    } parts[] = { { "tools", measure_tools },
                  { "tidy", measure_tidy },
                  { "generator", measure_generator },
                  { "grades", measure_grades } };
    CsSolver *solver = cs_solver_new(1, CS_SOLVER_DEFAULT_MEMORY);

    printf("| Job | Done | Median | Worst |\n| --- | --- | --- | --- |\n");
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0)
            parts[i].measure(solver);
    }
    cs_solver_free(solver);
    return 0;
}
