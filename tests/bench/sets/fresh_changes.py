"""A second set of right programs and one-line changes, in other styles than the held-out ones.

It was written and model-labelled after the diagnosis was tuned, with its list of mistakes in view.
So as not to favour that list, it has a slip on most lines of each program, whether or not `check`
has words for it.

Two of its changes have since shaped `check`, and so no longer count as unseen: the two to
`key = state` in the Python program. Don't tune on the rest.
"""

from .held_out_changes import Change

# One flat array with a rim, and a pointer for the stone.
C = r"""
#include <stdio.h>
#include <string.h>
enum { ICE, BLOCK, START, GOAL, RIM, ROW = 32 };
static char rink[ROW * ROW];
static const int offset[4] = {-1, -ROW, 1, ROW};
static int record;
static char *p;
static void play(char *stone, int used) {
    char *p;
    if (used + 1 >= record) return;
    for (int k = 0; k < 4; k++) {
        p = stone + offset[k];
        if (*p == BLOCK) continue;
        while (*p == ICE) p += offset[k];
        if (*p == GOAL) { record = used + 1; return; }
        if (*p == BLOCK) {
            *p = ICE;
            play(p - offset[k], used + 1);
            *p = BLOCK;
        }
    }
}
int main(void) {
    int w, h, v;
    char *start = rink;
    for (;;) {
        if (scanf("%d %d", &w, &h) != 2 || w == 0) break;
        memset(rink, RIM, sizeof rink);
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++) {
                scanf("%d", &v);
                rink[y * ROW + x] = v;
                if (v == START) start = &rink[y * ROW + x];
            }
        *start = ICE;
        record = 11;
        play(start, 0);
        printf("%d\n", record == 11 ? -1 : record);
    }
    return 0;
}
"""

C_CHANGES = [
    Change("ROW = 32", "ROW = 20", "too-small edge-wraps"),
    Change("{-1, -ROW, 1, ROW}", "{-1, ROW, 1, ROW}", "missing-direction"),
    Change("    char *p;\n", "", "shared-coordinates wrong-cell-restored"),
    Change("if (used + 1 >= record) return;", "if (used >= 10) return;", "not-shortest"),
    Change("used + 1 >= record", "used + 2 >= record", "prunes-early limit"),
    Change("int k = 0;", "int k = 1;", "missing-direction"),
    Change("p = stone + offset[k];", "p = stone += offset[k];", "position-not-restored"),
    Change("== BLOCK) continue;", "== BLOCK) return;", "gives-up"),
    Change("while (*p == ICE)", "if (*p == ICE)", "short-slide"),
    Change("record = used + 1;", "record = used;", "miscount"),
    Change("if (*p == BLOCK) {", "if (*p != ICE) {", "edge-as-wall"),
    Change("play(p - offset[k],", "play(stone = p - offset[k],", "position-not-restored"),
    Change("used + 1);", "used += 1);", "counter-not-restored"),
    Change("*p = BLOCK;", "*stone = BLOCK;", "wrong-cell-restored"),
    Change("*p = BLOCK;", "*p == BLOCK;", "block-not-restored"),
    Change("memset(rink, RIM", "if (!record) memset(rink, RIM", "old-cells leftovers"),
    Change("        *start = ICE;\n", "", "start-as-obstacle"),
    Change("record == 11 ? -1 : record", "record", "failure-value"),
]

# Each call gets its own copy of the board, so nothing is restored.
CPP = r"""
#include <algorithm>
#include <cstdio>
#include <vector>
using Grid = std::vector<std::vector<char>>;
const int INF = 1 << 20;
int H, W;
int go(const Grid &grid, int i, int j, int left) {
    if (left == 0) return INF;
    int least = INF;
    for (int di = -1; di <= 1; di++) for (int dj = -1; dj <= 1; dj++) {
        if (di * di + dj * dj != 1) continue;
        for (int n = 1; ; n++) {
            int a = i + n * di, b = j + n * dj;
            if (a < 0 || b < 0 || a >= H || b >= W) break;
            if (grid[a][b] == 3) return 1;
            if (grid[a][b] != 1) continue;
            if (n > 1) {
                Grid copy = grid;
                copy[a][b] = 0;
                least = std::min(least, 1 + go(copy, a - di, b - dj, left - 1));
            }
            break;
        }
    }
    return least;
}
int main() {
    while (std::scanf("%d%d", &W, &H), W) {
        Grid grid(H, std::vector<char>(W));
        int si = 0, sj = 0;
        for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) {
            std::scanf("%hhd", &grid[i][j]);
            if (grid[i][j] == 2) si = i, sj = j;
        }
        int result = go(grid, si, sj, 10);
        std::printf("%d\n", result < INF ? result : -1);
    }
}
"""

CPP_CHANGES = [
    Change("left == 0", "left < 0", "limit"),
    Change("dj <= 1;", "dj < 1;", "missing-direction"),
    Change("dj * dj != 1", "dj * dj == 0", ""),
    Change("int n = 1; ;", "int n = 1; n < 10;", "short-slide"),
    Change("a >= H ||", "a >= H - 1 ||", "edge-missed"),
    Change("== 3) return 1;", "== 3) return 0;", "miscount"),
    Change("grid[a][b] != 1", "grid[a][b] == 0", "start-as-obstacle"),
    Change("if (n > 1) {", "if (n > 0) {", "breaks-touching"),
    Change("Grid copy = grid;", "Grid &copy = (Grid &)grid;", "block-not-restored shared-board"),
    Change("copy[a][b] = 0;", "copy[i][j] = 0;", "block-stays"),
    Change("a - di, b - dj,", "a - di, b,", "stops-on-block"),
    Change("left - 1));", "--left));", "counter-not-restored"),
    Change("least = std::min(", "return std::min(", "gives-up not-shortest"),
    Change("            break;\n        }", "        }", "through-blocks"),
    Change("&W, &H", "&H, &W", "sides-exchanged"),
    Change('"%d\\n", result', '"Answer: %d\\n", result', "extra-output"),
]

# An object that makes and unmakes throws, with the path as its counter.
JAVA = r"""
import java.io.*;
import java.util.*;
public class Main {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
    static int read() throws IOException { in.nextToken(); return (int) in.nval; }
    int width, height, x, y, shortest = 11;
    int[][] cells;
    Deque<int[]> path = new ArrayDeque<>();
    int at(int cx, int cy) {
        return cx < 0 || cy < 0 || cx >= width || cy >= height ? -1 : cells[cy][cx];
    }
    void attempt(int dx, int dy) {
        int run = 0;
        while (at(x + (run + 1) * dx, y + (run + 1) * dy) == 0) run++;
        int bx = x + (run + 1) * dx, by = y + (run + 1) * dy;
        if (at(bx, by) == 3) shortest = Math.min(shortest, path.size() + 1);
        if (at(bx, by) != 1 || run == 0) return;
        path.push(new int[] {dx, dy});
        cells[by][bx] = 0;
        x += run * dx; y += run * dy;
        explore();
        x -= run * dx; y -= run * dy;
        cells[by][bx] = 1;
        path.pop();
    }
    void explore() {
        if (path.size() >= shortest - 1) return;
        attempt(0, 1); attempt(-1, 0); attempt(0, -1); attempt(1, 0);
    }
    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(System.out);
        while (true) {
            Main game = new Main();
            game.width = read(); game.height = read();
            if (game.width == 0) break;
            game.cells = new int[game.height][game.width];
            for (int r = 0; r < game.height; r++) for (int c = 0; c < game.width; c++) {
                int cell = read();
                if (cell == 2) { game.x = c; game.y = r; } else game.cells[r][c] = cell;
            }
            game.explore();
            out.println(game.shortest > 10 ? -1 : game.shortest);
        }
        out.flush();
    }
}
"""

JAVA_CHANGES = [
    Change("shortest = 11;", "shortest = 10;", "limit failure-value"),
    Change("height ? -1 :", "height ? 3 :", ""),
    Change("path.size() + 1)", "path.size() + run + 1)", ""),
    Change("at(bx, by) == 3)", "at(bx, by) == 3 && run > 0)", "near-goal-missed"),
    Change("        x -= run * dx; y -= run * dy;\n", "", "position-not-restored"),
    Change("cells[by][bx] = 1;", "cells[y][x] = 1;", "wrong-cell-restored"),
    Change("        path.pop();\n", "", "counter-not-restored"),
    Change("game.x = c; game.y = r;", "game.x = r; game.y = c;", "start-exchanged"),
    Change("        out.flush();\n", "", "no-output"),
]

# Level by level, with the broken blocks in a frozen set.
PYTHON = """
def solve(rows, width, height):
    start = [(r, row.index('2')) for r, row in enumerate(rows) if '2' in row][0]
    level = [(start, frozenset())]
    seen = set()
    for throws in range(1, 11):
        following = []
        for (r0, c0), broken in level:
            for dr, dc in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
                r, c = r0 + dr, c0 + dc
                while 0 <= r < height and 0 <= c < width:
                    if rows[r][c] == '3':
                        return throws
                    if rows[r][c] == '1' and (r, c) not in broken:
                        stop = (r - dr, c - dc)
                        state = (stop, broken | {(r, c)})
                        key = state
                        if stop != (r0, c0) and key not in seen:
                            seen.add(key)
                            following.append(state)
                        break
                    r, c = r + dr, c + dc
        level = following
    return -1

while True:
    width, height = map(int, input().split())
    if width == 0:
        break
    print(solve([input().split() for _ in range(height)], width, height))
"""

PYTHON_CHANGES = [
    Change("seen = set()", "seen = globals().setdefault('seen', set())", "leftovers"),
    Change("range(1, 11)", "range(10)", "miscount"),
    Change("0 <= r < height", "-height <= r < height", "edge-wraps"),
    Change("0 <= c < width", "0 < c < width", "edge-missed"),
    Change(" and (r, c) not in broken", "", "block-stays"),
    Change("stop = (r - dr, c - dc)", "stop = (r, c)", "stops-on-block breaks-touching"),
    Change("broken | {(r, c)}", "frozenset({(r, c)})", "block-returns"),
    Change("key = state", "key = stop", "visited"),
    Change("key = state", "key = state[1]", "visited-board"),
    Change("stop != (r0, c0) and", "stop != start and", "breaks-touching start-as-obstacle"),
    Change("level = following", "level = following; print(len(level))", "extra-output"),
    Change("    return -1\n", "", "failure-value"),
    Change("while True:", "for _ in range(1):", "one-board"),
]

# No recursion: a stack of frames, each with the block that it has broken.
JAVASCRIPT = r"""
const words = require('fs').readFileSync(0, 'latin1').split(/\s+/);
const moves = [[1, 0], [-1, 0], [0, 1], [0, -1]];
let next = 0, best;
function solve(board, x0, y0) {
  const cell = (x, y) => board[y]?.[x];
  const stack = [{x: x0, y: y0, move: 0}];
  best = 99;
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.move === 4 || stack.length > 10 || stack.length >= best) {
      stack.pop();
      if (top.block) board[top.block[1]][top.block[0]] = '1';
      continue;
    }
    const [dx, dy] = moves[top.move++];
    let {x, y} = top;
    if (cell(x + dx, y + dy) === '1') continue;
    while (['0', '2'].includes(cell(x + dx, y + dy))) { x += dx; y += dy; }
    if (cell(x + dx, y + dy) === '3') best = stack.length;
    if (cell(x + dx, y + dy) !== '1') continue;
    board[y + dy][x + dx] = '0';
    stack.push({x, y, move: 0, block: [x + dx, y + dy]});
  }
  return best < 99 ? best : -1;
}
for (let w; (w = +words[next++]);) {
  const board = Array.from({length: +words[next++]}, () => words.slice(next, next += w));
  const y = board.findIndex(row => row.includes('2'));
  console.log('' + solve(board, board[y].indexOf('2'), y));
}
"""

JAVASCRIPT_CHANGES = [
    Change("board[y]?.[x]", "board[y][x]", ""),
    Change("  best = 99;\n", "  best ??= 99;\n", "best-kept leftovers"),
    Change("top.move === 4", "top.move === 3", "missing-direction"),
    Change("stack.length > 10 || ", "", "limit"),
    Change("if (top.block) board", "if (top.block && top.move === 4) board", "block-not-restored"),
    Change("['0', '2']", "['0']", "start-as-obstacle"),
    Change("{ x += dx; y += dy; }", "{ top.x = x += dx; top.y = y += dy; }",
           "position-not-restored"),
    Change("best = stack.length;", "return stack.length;", "not-shortest"),
    Change("[x + dx] = '0';", "[x + dx] = 0;", "rubble"),
    Change("{x, y, move: 0,", "{x, y, move: top.move - 1,", "missing-direction gives-up"),
    Change("block: [x + dx, y + dy]", "block: [x, y]", "wrong-cell-restored"),
]

PROGRAMS = {
    "main.c": (C, C_CHANGES),
    "main.cpp": (CPP, CPP_CHANGES),
    "Main.java": (JAVA, JAVA_CHANGES),
    "main.py": (PYTHON, PYTHON_CHANGES),
    "main.js": (JAVASCRIPT, JAVASCRIPT_CHANGES),
}
