"""Five right programs, and one-line changes to each with the causes that would be true of it.

They were written, and model-labelled, before the diagnosis was tuned. Keep them out of the tests,
and tune on tests/cli/students.py instead. A change with no cause is one that `check` has no true
words for, so naming any is wrong.
"""

from typing import NamedTuple


class Change(NamedTuple):
    old: str  # its first occurrence is replaced
    new: str
    causes: str  # separated by spaces


# The stone and the counter are global, and the board has a border.
C = r"""
#include <stdio.h>
#define OUT 9
int field[24][24], W, H, px, py, moves, answer;
int tx, ty, dir;
const int vx[4] = {0, 1, 0, -1}, vy[4] = {-1, 0, 1, 0};
void search(void) {
    int dir;
    int tx, ty;
    int ox = px, oy = py;
    if (moves >= 10 || moves >= answer) return;
    for (dir = 0; dir < 4; dir++) {
        tx = px; ty = py;
        if (field[ty + vy[dir]][tx + vx[dir]] == 1) continue;
        do { tx += vx[dir]; ty += vy[dir]; } while (field[ty][tx] == 0);
        if (field[ty][tx] == OUT) continue;
        if (field[ty][tx] == 3) {
            if (moves + 1 < answer) answer = moves + 1;
            return;
        }
        field[ty][tx] = 0;
        px = tx - vx[dir]; py = ty - vy[dir];
        moves++;
        search();
        moves--;
        px = ox; py = oy;
        field[ty][tx] = 1;
    }
}
int main(void) {
    int i, j;
    while (scanf("%d%d", &W, &H) == 2 && W + H > 0) {
        for (i = 0; i < 24; i++) for (j = 0; j < 24; j++) field[i][j] = OUT;
        for (i = 1; i <= H; i++)
            for (j = 1; j <= W; j++) {
                scanf("%d", &field[i][j]);
                if (field[i][j] == 2) { px = j; py = i; field[i][j] = 0; }
            }
        moves = 0;
        answer = 11;
        search();
        printf("%d\n", answer > 10 ? -1 : answer);
    }
    return 0;
}
"""

C_CHANGES = [
    Change("moves--;", "", "counter-not-restored"),
    Change("px = ox; py = oy;", "", "position-not-restored"),
    Change("px = ox; py = oy;", "px = ox;", "position-not-restored"),
    Change("    int tx, ty;\n", "", "shared-coordinates wrong-cell-restored"),
    Change("    int dir;\n", "", "gives-up shared-coordinates"),
    Change("field[ty][tx] = 1;", "field[py][px] = 1;", "wrong-cell-restored"),
    Change("field[ty][tx] = 1;", "field[ty][tx] = 0;", "block-not-restored"),
    Change("moves >= 10", "moves >= 9", "limit"),
    Change("moves = 0;", "moves = 1;", "miscount"),
    Change("== OUT) continue;", "== OUT) break;", "gives-up"),
    Change("#define OUT 9", "#define OUT 1", "edge-as-wall"),
    Change("px = j; py = i;", "px = i; py = j;", "start-exchanged"),
    Change("int i, j;", 'int i, j; freopen("in.txt", "r", stdin);', "input-unread"),
    Change("while (scanf", "if (scanf", "one-board"),
    Change("{-1, 0, 1, 0}", "{-1, 0, 1, 1}", "missing-direction"),
    Change("answer > 10 ? -1", "answer >= 10 ? -1", "limit"),
]

# Breadth first, with a copy of the board in each position.
CPP = r"""
#include <iostream>
#include <queue>
#include <string>
using namespace std;
struct State { string cells; int r, c, throws; };
int rows, cols;
bool done[20][20];
int solve(State first) {
    static const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    deque<State> open;
    open.push_back(first);
    while (!open.empty()) {
        State now = open.front(); open.pop_front();
        if (now.throws == 10) continue;
        for (int k = 0; k != 4; ++k) {
            int r = now.r, c = now.c;
            for (int step = 0; ; ++step) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) break;
                char cell = now.cells[nr * cols + nc];
                if (cell == '3') return now.throws + 1;
                if (cell == '1') {
                    if (step == 0) break;
                    State next = {now.cells, r, c, now.throws + 1};
                    next.cells[nr * cols + nc] = '0';
                    open.push_back(next);
                    break;
                }
                r = nr; c = nc;
            }
        }
    }
    return -1;
}
int main() {
    while (cin >> cols >> rows && cols) {
        State s = {string(rows * cols, '0'), 0, 0, 0};
        fill(done[0], done[0] + 400, false);
        for (int i = 0; i < rows * cols; ++i) {
            cin >> s.cells[i];
            if (s.cells[i] == '2') { s.r = i / cols; s.c = i % cols; }
        }
        cout << solve(s) << endl;
    }
}
"""

CPP_CHANGES = [
    Change("open.push_back(next);", "open.push_front(next);", "not-shortest"),
    Change("open.push_back(next);", "if (!done[r][c]) done[r][c] = true, open.push_back(next);",
           "visited"),
    Change("if (step == 0) break;", "", "breaks-touching"),
    Change("if (step == 0) break;", "if (step <= 1) break;", ""),
    Change("next.cells[nr * cols + nc] = '0';", "", "block-stays"),
    Change("next.cells[nr * cols + nc] = '0';", "now.cells[nr * cols + nc] = '0';",
           "block-stays shared-board"),
    Change("{now.cells, r, c,", "{now.cells, nr, nc,", "stops-on-block"),
    Change("{now.cells, r, c,", "{first.cells, r, c,", "block-returns"),
    Change("return now.throws + 1;", "return now.throws;", "miscount"),
    Change("now.throws == 10", "now.throws == 11", "limit"),
    Change("nr < 0 ||", "nr <= 0 ||", "edge-missed"),
    Change("cols >> rows", "rows >> cols", "sides-exchanged"),
    Change("return -1;", "return 0;", "failure-value"),
    Change("int step = 0; ;", "int step = 0; step < rows;", "sides-exchanged short-slide"),
    Change("&& cols) {", ") {", "end-of-input"),
]

# The search returns its result, and counts throws from 1.
JAVA = r"""
import java.util.Scanner;
public class Main {
    static final int NONE = 1000;
    static final int[][] WAYS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int[][] map;
    static int row, col;
    static boolean inside(int r, int c) {
        return r >= 0 && r < map.length && c >= 0 && c < map[0].length;
    }
    static int fewest(int r, int c, int turn) {
        if (turn > 10) return NONE;
        int result = NONE;
        for (int[] way : WAYS) {
            int row = r + way[0], col = c + way[1];
            if (inside(row, col) && map[row][col] == 1) continue;
            while (inside(row, col)) {
                if (map[row][col] == 3) return turn;
                if (map[row][col] == 1) {
                    map[row][col] = 0;
                    result = Math.min(result, fewest(row - way[0], col - way[1], turn + 1));
                    map[row][col] = 1;
                    break;
                }
                row += way[0];
                col += way[1];
            }
        }
        return result;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (;;) {
            int w = in.nextInt(), h = in.nextInt(), r0 = 0, c0 = 0;
            if (w == 0) break;
            map = new int[h][w];
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++)
                    if ((map[r][c] = in.nextInt()) == 2) { r0 = r; c0 = c; }
            int result = fewest(r0, c0, 1);
            System.out.println(result == NONE ? -1 : result);
        }
    }
}
"""

JAVA_CHANGES = [
    Change("turn + 1));", "++turn));", "counter-not-restored"),
    Change("                    break;\n", "", "through-blocks"),
    Change("if (turn > 10) return NONE;", "", "limit"),
    Change("turn > 10", "turn >= 10", "limit"),
    Change("map[row][col] = 1;", "", "block-not-restored"),
    Change("map[row][col] = 1;", "map[row - way[0]][col - way[1]] = 1;", "wrong-cell-restored"),
    Change("Math.min(result, ", "(", "not-shortest"),
    Change("int row = r + way[0], col", "row = r + way[0]; col",
           "shared-coordinates wrong-cell-restored"),
    Change("== 1) continue;", "== 1) break;", "gives-up"),
    Change("== 1) continue;", "!= 0) continue;", "near-goal-missed start-as-obstacle"),
    Change("result == NONE ? -1 : result", "result", "failure-value"),
    Change("int result = NONE;", 'int result = NONE; System.out.println(r + " " + c);',
           "extra-output"),
    Change("c < map[0].length", "c < map[0].length - 1", "edge-missed"),
]

# Iterative deepening, with the blocks in a set.
PYTHON = """
import sys

def reaches(stone, left):
    if left == 0:
        return False
    for step in (1, -1, 1j, -1j):
        here = stone
        if here + step in blocks:
            continue
        while here + step in rink and here + step not in blocks:
            here += step
            if here == goal:
                return True
        hit = here + step
        if hit in blocks:
            blocks.remove(hit)
            found = reaches(here, left - 1)
            blocks.add(hit)
            if found:
                return True
    return False

numbers = iter(map(int, sys.stdin.read().split()))
blocks = set()
for width in numbers:
    height = next(numbers)
    if width == 0:
        break
    rink = {complex(x, y): next(numbers) for y in range(height) for x in range(width)}
    blocks = {place for place in rink if rink[place] == 1}
    start = next(place for place in rink if rink[place] == 2)
    goal = next(place for place in rink if rink[place] == 3)
    print(next((n for n in range(1, 11) if reaches(start, n)), -1))
"""

PYTHON_CHANGES = [
    Change("blocks.add(hit)", "pass", "block-not-restored"),
    Change("blocks.add(hit)", "blocks.add(here)", "wrong-cell-restored"),
    Change("blocks.remove(hit)", "pass", "block-stays"),
    Change("range(1, 11)", "range(1, 10)", "limit"),
    Change("range(1, 11)", "range(2, 11)", ""),
    Change("if found:\n                return True", "return found", "gives-up"),
    Change("reaches(here, left - 1)", "reaches(stone, left - 1)", ""),
    Change("reaches(here, left - 1)", "reaches(hit, left - 1)", "stops-on-block"),
    Change("(1, -1, 1j, -1j)", "(1, -1, 1j, 1j)", "missing-direction"),
    Change("    blocks = {", "    blocks |= {", "leftovers"),
    Change("here = stone", "here = stone if step == 1 else here", "position-not-restored"),
    Change("if rink[place] == 1}", "if rink[place] in (1, 2)}", "start-as-obstacle"),
    Change("if here == goal:", "if here == goal and here + step in blocks:", "over-goal"),
    Change("import sys", "import sys; sys.stdout.reconfigure(encoding='utf-8-sig')",
           "byte-order-mark"),
    Change("for y in range(height) for x in range(width)",
           "for x in range(width) for y in range(height)", "sides-exchanged"),
]

# Each direction is written out, and the counter goes up on entry.
JAVASCRIPT = r"""
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 0, w, h, grid, depth, shortest = Infinity;
function bump(x, y, bx, by) {
  grid[by][bx] = 0;
  go(x, y);
  grid[by][bx] = 1;
}
function win() { shortest = Math.min(shortest, depth); }
function go(x, y) {
  depth++;
  if (depth > 10 || depth >= shortest) { depth--; return; }
  let i;
  for (i = x - 1; i >= 0 && grid[y][i] === 0; i--);
  if (i >= 0) { if (grid[y][i] === 3) win(); else if (i < x - 1) bump(i + 1, y, i, y); }
  for (i = x + 1; i < w && grid[y][i] === 0; i++);
  if (i < w) { if (grid[y][i] === 3) win(); else if (i > x + 1) bump(i - 1, y, i, y); }
  for (i = y - 1; i >= 0 && grid[i][x] === 0; i--);
  if (i >= 0) { if (grid[i][x] === 3) win(); else if (i < y - 1) bump(x, i + 1, x, i); }
  for (i = y + 1; i < h && grid[i][x] === 0; i++);
  if (i < h) { if (grid[i][x] === 3) win(); else if (i > y + 1) bump(x, i - 1, x, i); }
  depth -= 1;
}
while ((w = data[at++]) > 0) {
  h = data[at++];
  grid = [];
  for (let y = 0; y < h; y++) grid.push(data.slice(at, at += w));
  const sy = grid.findIndex(line => line.includes(2)), sx = grid[sy].indexOf(2);
  grid[sy][sx] = 0;
  depth = 0;
  shortest = Infinity;
  go(sx, sy);
  console.log(String(shortest === Infinity ? -1 : shortest));
}
"""

JAVASCRIPT_CHANGES = [
    Change("{ depth--; return; }", "return;", "counter-not-restored"),
    Change("  depth -= 1;\n", "", "counter-not-restored"),
    Change("  shortest = Infinity;\n  go", "  go", "best-kept leftovers"),
    Change("  grid[sy][sx] = 0;\n", "", "start-as-obstacle"),
    Change("else if (i > x + 1)", "else if (i > x)", "breaks-touching"),
    Change("bump(x, i + 1, x, i)", "bump(x, i, x, i)", "stops-on-block"),
    Change("bump(x, i - 1, x, i)", "bump(x, i - 1, x, i - 1)", "block-stays wrong-cell-restored"),
    Change("if (i >= 0) { if (grid[y][i]", "if (i > 0) { if (grid[y][i]", "edge-missed"),
    Change("if (i < w) {", "if (i < h) {", "sides-exchanged"),
    Change("depth >= shortest", "shortest < Infinity", "not-shortest"),
    Change("depth >= shortest", "depth + 1 >= shortest", "prunes-early"),
    Change("depth > 10", "depth > 20", "limit"),
    Change("  grid[by][bx] = 1;\n", "", "block-not-restored"),
    Change("grid[by][bx] = 1;", "grid[by][bx] = 3;", "block-not-restored wrong-cell-restored"),
]

PROGRAMS = {
    "main.c": (C, C_CHANGES),
    "main.cpp": (CPP, CPP_CHANGES),
    "Main.java": (JAVA, JAVA_CHANGES),
    "main.py": (PYTHON, PYTHON_CHANGES),
    "main.js": (JAVASCRIPT, JAVASCRIPT_CHANGES),
}
