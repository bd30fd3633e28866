"""Programs for the contest problem in a student's style: two right ones, and edits that spoil them.

They share nothing with the mistakes that the suite is built from, and many are of other kinds.
"""

import subprocess
from pathlib import Path

DEPTH_FIRST = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int w, h, best, gx, gy, sx, sy, extra, a[64][64], seen[64][64], memo[64][64][16];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int in(int x, int y) { return x >= 0 && x < w && y >= 0 && y < h; }
void dfs(int x, int y, int n, int last) {
    if (n >= 10) return;
    /*enter*/
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d], k = 1;
        /*try*/
        if (!in(nx, ny) || a[ny][nx] == 1) continue;
        while (in(nx, ny) && a[ny][nx] == 0) { nx += dx[d]; ny += dy[d]; k++; }
        if (!in(nx, ny)) continue;
        if (a[ny][nx] == 3) { if (n + 1 < best) best = n + 1; continue; }
        a[ny][nx] = 0;
        dfs(nx - dx[d], ny - dy[d], n + 1, d);
        a[ny][nx] = 1;
    }
    /*leave*/
}
int main(void) {
    while (scanf("%d %d", &w, &h) == 2 && w) {
        memset(seen, 0, sizeof seen); memset(memo, 0, sizeof memo);
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                scanf("%d", &a[y][x]);
                if (a[y][x] == 2) { sx = x; sy = y; a[y][x] = 0; }
                if (a[y][x] == 3) { gx = x; gy = y; }
                /*cell*/
            }
        best = 99;
        /*ready*/
        dfs(sx, sy, 0, -1);
        printf("%d\n", best == 99 ? -1 : best);
    }
    return 0;
}
"""

BREADTH_FIRST = r"""
#include <stdio.h>
#include <string.h>
#define Q 400000
struct S { int x, y, n, gone[11]; } q[400000];
int w, h, head, tail, a[22][22], seen[22][22][16];
int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
int at(struct S *s, int x, int y) {
    for (int i = 0; i < s->n; i++) if (s->gone[i] == y * 32 + x) return 0;
    return a[y][x];
}
int bfs(int x, int y) {
    head = tail = 0;
    q[tail++ % Q] = (struct S){x, y, 0};
    while (head < tail) {
        struct S s = q[head++ % Q];
        for (int d = 0; d < 4; d++) {
            struct S t = s;
            int c;
            if (at(&s, s.x + dx[d], s.y + dy[d]) == 1) continue;
            while ((c = at(&s, t.x + dx[d], t.y + dy[d])) == 0) { t.x += dx[d]; t.y += dy[d]; }
            if (c == 3) return s.n + 1;
            if (c != 1 || s.n == 9) continue;
            t.gone[t.n++] = (t.y + dy[d]) * 32 + t.x + dx[d];
            /*push*/
            q[tail++ % Q] = t;
        }
    }
    return -1;
}
int main(void) {
    while (scanf("%d %d", &w, &h) == 2 && w) {
        int sx = 0, sy = 0;
        memset(a, -1, sizeof a);
        memset(seen, 0, sizeof seen);
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++) {
                scanf("%d", &a[y][x]);
                if (a[y][x] == 2) { sx = x; sy = y; a[y][x] = 0; }
            }
        printf("%d\n", bfs(sx, sy));
    }
    return 0;
}
"""

PYTHON = """
import sys
def dfs(x, y, n):
    global best
    if n >= 10:
        return
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < w and 0 <= ny < h and a[ny][nx] == 1:
            continue
        while 0 <= nx < w and 0 <= ny < h:
            if a[ny][nx] == 3:
                best = min(best, n + 1)
                break
            if a[ny][nx] == 1:
                a[ny][nx] = 0
                dfs(nx - dx, ny - dy, n + 1)
                a[ny][nx] = 1
                break
            nx, ny = nx + dx, ny + dy
while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    a = [list(map(int, input().split())) for _ in range(h)]
    best = 99
    y = next(y for y in range(h) if 2 in a[y])
    dfs(a[y].index(2), y, 0)
    print(best if best < 99 else -1)
"""

JAVA = """
public class Main {
    static int[][] a;
    static int at(int x, int y) {
        return y >= 0 && y < a.length && x >= 0 && x < a[0].length ? a[y][x] : -1;
    }
    static int dfs(int x, int y, int n) {
        int best = 99;
        for (int d = 0; d < 4 && n < 10; d++) {
            int dx = (d - 1) % 2, dy = (d - 2) % 2, k = 1;
            while (at(x + k * dx, y + k * dy) % 2 == 0) k++;
            if (at(x + k * dx, y + k * dy) == 3) return n + 1;
            if (at(x + k * dx, y + k * dy) < 0 || k == 1) continue;
            a[y + k * dy][x + k * dx] = 0;
            best = Math.min(best, dfs(x + (k - 1) * dx, y + (k - 1) * dy, n + 1));
            a[y + k * dy][x + k * dx] = 1;
        }
        return best;
    }
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int w, start = 0; (w = in.nextInt()) > 0;) {
            a = new int[in.nextInt()][w];
            for (int i = 0; i < w * a.length; i++)
                if ((a[i / w][i % w] = in.nextInt()) == 2) start = i;
            int best = dfs(start % w, start / w, 0);
            System.out.println(best < 99 ? best : -1);
        }
    }
}
"""

TOUCHING = "if (!in(nx, ny) || a[ny][nx] == 1) continue;"
SLIDE = "while (in(nx, ny) && a[ny][nx] == 0)"
OFF = "if (!in(nx, ny)) continue;"
GOAL = "if (n + 1 < best) best = n + 1; continue;"
BREAK = "a[ny][nx] = 0;"
RESTORE = "a[ny][nx] = 1;"
READ = "== 2 && w)"

# Each is a list of replacements: old, new, old, new...
DEPTH_FIRST_SLIPS = {
    "limit 9": ["n >= 10", "n >= 9"],
    "limit 11": ["n >= 10", "n > 10"],
    "best starts at 10": ["best = 99", "best = 10", "best == 99", "best == 10"],
    "eleven counts as ten": ["n >= 10", "n > 10", ": best)", ": best > 10 ? 10 : best)"],
    "always 10": ["best == 99 ? -1 : best", "10"],
    "prints infinity": ["best == 99 ? -1 : best", "best"],
    "counts cells": ["n + 1, d", "n + k - 1, d"],
    "breaks touching": [TOUCHING, OFF],
    "breaks touching at the last": [TOUCHING, "if (!in(nx, ny) || (n != 8 && a[ny][nx] == 1)) "
                                    "continue;"],
    "needs two cells of run-up": [BREAK, "if (k < 3) continue;" + BREAK],
    "never breaks": [BREAK, ""],
    "breaks two": [BREAK, BREAK + "int *p = &a[(ny + dy[d]) & 63][(nx + dx[d]) & 63], o = *p; "
                   "if (o == 1) *p = 0;", RESTORE, RESTORE + "*p = o;"],
    "never restores": [RESTORE, ""],
    "restores the wrong cell": [RESTORE, "a[ny - dy[d]][nx - dx[d]] = 1;"],
    "restores transposed": [RESTORE, "a[nx][ny] = 1;"],
    "counter goes on": ["n + 1, d", "++n, d"],
    "stone stays": ["dfs(nx - dx[d], ny - dy[d]", "dfs(x = nx - dx[d], y = ny - dy[d]"],
    "shared coordinates": ["void dfs", "int nx, ny; void dfs", "int nx = x + dx[d], ny",
                           "int k; nx = x + dx[d], ny", RESTORE, "if (in(nx, ny))" + RESTORE],
    "shared direction": ["void dfs", "int d; void dfs", "int d = 0", "d = 0"],
    "returns before restoring": [RESTORE, "if (best == n + 2) return;" + RESTORE],
    "stops on the block": ["dfs(nx - dx[d], ny - dy[d]", "dfs(nx, ny"],
    "leaves a block behind": ["/*enter*/", "a[y][x] = n ? 0 : 1;", "/*leave*/", "a[y][x] = 0;"],
    "edge stops": [OFF, "if (!in(nx, ny)) { dfs(nx - dx[d], ny - dy[d], n + 1, d); continue; }"],
    "returns at the edge": [OFF, "if (!in(nx, ny)) return;"],
    "no first column": ["x >= 0", "x > 0"],
    "no last row": ["y < h; }", "y < h - 1; }"],
    "one column too far": ["x < w &&", "x <= w &&"],
    "one row too far": ["y < h; }", "y <= h; }"],
    "whole array": ["x < w && y >= 0 && y < h", "x < 20 && y >= 0 && y < 20"],
    "old goal before bounds": [OFF, "if (nx < 0 || ny < 0 || (!in(nx, ny) && a[ny][nx] != 3)) "
                               "continue;"],
    "old block before bounds": [OFF, "if (nx < 0 || ny < 0 || (!in(nx, ny) && a[ny][nx] != 1)) "
                                "continue;"],
    "old start": ["/*ready*/", "a[sy][sx] = 2; for (int i = 0; i < 400; i++) if (a[i / 20][i % 20] "
                  "== 2) sx = i % 20, sy = i / 20; a[sy][sx] = 0;",
                  "printf(", "a[sy][sx] = 2; printf("],
    "old blocks stay": ['scanf("%d", &a[y][x]);', 'int c; scanf("%d", &c); '
                        "if (c || a[y][x] == 3) a[y][x] = c;"],
    "best kept": ["best = 99;", "if (!best) best = 99;"],
    "best kept after a failure": ["best = 99;", "if (best < 99) best = 99; else best = 98;"],
    "sizes exchanged": ["&w, &h", "&h, &w"],
    "bounds exchanged": ["x < w && y >= 0 && y < h", "x < h && y >= 0 && y < w"],
    "rows of 19": ["a[64][64]", "a[64][19]"],
    "rows of 16": ["a[64][64]", "a[64][16]"],
    "nineteen rows": ["y < h; }", "y < h && y < 19; }"],
    "last cell lost": ["/*ready*/", "a[19][19] = 0;"],
    "first cell lost": ["/*ready*/", "a[0][0] = 0;"],
    "start in a byte": ["/*ready*/",
                        "extra = (sy * w + sx) & 255; sx = extra % w; sy = extra / w;"],
    "start of 0 means none": ["/*ready*/", 'if (!sx && !sy) { puts("-1"); continue; }'],
    "room for 64 blocks": ["/*cell*/", "if (!x && !y) extra = 0; "
                           "if (a[y][x] == 1 && ++extra > 64) a[y][x] = 0;"],
    "room for 256 blocks": ["/*cell*/", "if (!x && !y) extra = 0; "
                            "if (a[y][x] == 1 && ++extra > 256) a[y][x] = 0;"],
    "slides of 10": [OFF, "if (!in(nx, ny) || k > 10) continue;"],
    "slides of 18": [OFF, "if (!in(nx, ny) || k > 18) continue;"],
    "slides by the height": [OFF, "if (!in(nx, ny) || k > h) continue;"],
    "start is a wall": ["sy = y; a[y][x] = 0;", "sy = y;"],
    "start is a goal": ["sy = y; a[y][x] = 0;", "sy = y;", "a[ny][nx] == 3", "a[ny][nx] > 1"],
    "only ice beside": ["a[ny][nx] == 1) continue", "a[ny][nx] != 0) continue"],
    "slides over the goal": [SLIDE, "while (in(nx, ny) && a[ny][nx] != 1)", "/*enter*/",
                             "if (a[y][x] == 3 && n < best) best = n;"],
    "goal needs a block behind": [SLIDE, "extra = 0; while (in(nx, ny) && a[ny][nx] != 1)",
                                  "{ nx +=", "{ extra |= a[ny][nx]; nx +=",
                                  "a[ny][nx] == 3", "extra"],
    "goal in line": ["/*enter*/", "if ((x == gx || y == gy) && n + 1 < best) best = n + 1;"],
    "beside the goal is enough": ["/*enter*/", "if (n && abs(x - gx) + abs(y - gy) == 1 && "
                                  "n < best) best = n;"],
    "walled goal is hopeless": ["/*ready*/", "extra = 0; for (int d = 0; d < 4; d++) extra += "
                                "!in(gx + dx[d], gy + dy[d]) || a[gy + dy[d]][gx + dx[d]] == 1; "
                                'if (extra == 4) { puts("-1"); continue; }'],
    "three directions": ["d < 4", "d < 3"],
    "diagonal": ["{0, 1, 0, -1}", "{0, 1, 1, -1}"],
    "never back": ["/*try*/", "if (last >= 0 && d == (last ^ 2)) continue;"],
    "never again": ["/*try*/", "if (d == last) continue;"],
    "never away from the goal": ["/*try*/", "if (n > 3 && dx[d] * (gx - x) + dy[d] * (gy - y) < 0) "
                                 "continue;"],
    "never onto the start": ["/*enter*/", "if (n && x == sx && y == sy) return;"],
    "never onto rubble": ["/*enter*/", "if (seen[y][x]) return;", BREAK,
                          BREAK + "seen[ny][nx] = 1;", RESTORE, RESTORE + "seen[ny][nx] = 0;"],
    "first found": ["/*enter*/", "if (best < 99) return;", GOAL, "if (best == 99) best = n + 1; "
                    "return;"],
    "last found": [GOAL, "best = n + 1; continue;"],
    "prunes early": ["/*enter*/", "if (n + 2 >= best) return;"],
    "prunes by distance": ["/*enter*/", "if (n + abs(x - gx) + abs(y - gy) >= best) return;"],
    "prunes by alignment": ["/*enter*/", "if (n + (x != gx) + (y != gy) >= 10) return;"],
    "gives up after 5000 calls": ["/*enter*/", "if (++extra > 5000) return;", "/*ready*/",
                                  "extra = 0;"],
    "visited": ["/*enter*/", "if (seen[y][x]++) return;"],
    "visited thrice": ["/*enter*/", "if (seen[y][x]++ > 2) return;"],
    "visited on the path": ["/*enter*/", "if (seen[y][x]) return; seen[y][x] = 1;", "/*leave*/",
                            "seen[y][x] = 0;"],
    "visited by throws": ["/*enter*/", "if (memo[y][x][n]++) return;"],
    "visited by direction": ["/*try*/", "if (memo[y][x][d]++) continue;"],
    "visited by both": ["/*enter*/", "if (memo[y][x][n] >> (last + 1) & 1) return; "
                        "memo[y][x][n] |= 1 << (last + 1);"],
    "reached as soon": ["/*enter*/", "if (seen[y][x] >= 20 - n) return; seen[y][x] = 20 - n;"],
    "reached sooner": ["/*enter*/", "if (seen[y][x] > 20 - n) return; seen[y][x] = 20 - n;"],
    "reached sooner that way": ["/*enter*/", "if (memo[y][x][last + 1] > 20 - n) return; "
                                "memo[y][x][last + 1] = 20 - n;"],
    "reached as soon that way": ["/*enter*/", "if (memo[y][x][last + 1] >= 20 - n) return; "
                                 "memo[y][x][last + 1] = 20 - n;"],
    "ends at one row": [READ, "== 2 && h > 1)"],
    "ends at two columns": [READ, "== 2 && w > 2)"],
    "ends at a square": [READ, "== 2 && w != h)"],
    "ends after 99": [READ, "== 2 && w && extra++ < 99)"],
}

# These can take hours over a suite, so they aren't among the others.
NO_LIMIT = ["n >= 10", "n >= best"]
SLIDES_ON = [OFF, "on:" + OFF, RESTORE,
             RESTORE + "do nx += dx[d], ny += dy[d];" + SLIDE + "; goto on;"]

BREADTH_FIRST_SLIPS = {
    "queue: shared board": ["/*push*/", "a[t.y + dy[d]][t.x + dx[d]] = 0;"],
    "queue: visited": ["/*push*/", "if (seen[t.y][t.x][0]++) continue;"],
    "queue: visited by direction": ["/*push*/", "if (seen[t.y][t.x][d]++) continue;"],
    "queue: visited by throws": ["/*push*/", "if (seen[t.y][t.x][t.n]++) continue;"],
    "queue: visited without the stone": [
        "/*push*/", "t.key += t.gone[s.n] * 0x9e3779b9ul * t.gone[s.n] % 1000000007; int i = tail; "
        "while (i-- > head && q[i].key != t.key); if (i >= head) continue;",
        "gone[11];", "gone[11]; long key;"],
    "queue: only the last block": ["int i = 0; i < s->n", "int i = s->n - !!s->n; i < s->n"],
    "queue: the first eight blocks": ["i < s->n;", "i < s->n && i < 8;"],
    "queue: blocks in bytes": ["s->gone[i] == y * 32 + x",
                               "(char)s->gone[i] == (char)(y * 32 + x)"],
    "queue: not emptied": ["head = tail = 0;", ""],
    "queue: ring of 1000": ["Q 400000", "Q 1000"],
    "queue: full at 10000": ["/*push*/", "if (tail >= 10000) continue;"],
    "queue: a stack": ["q[head++ % Q]", "q[--tail % Q]"],
    "queue: border of blocks": ["memset(a, -1, sizeof a);", "memset(a, -1, sizeof a); for (int i "
                                "= 1; i < 21; i++) a[h + 1][i] = h < 20 ? 1 : -1;"],
    "queue: border only once": ["memset(a, -1, sizeof a);",
                                "if (!a[0][0]) memset(a, -1, sizeof a);"],
}

SLIPS = {**DEPTH_FIRST_SLIPS, **BREADTH_FIRST_SLIPS}


def build(folder: Path, source: str, *edits: str) -> Path:
    """Compiles the source, after the replacements."""
    for old, new in zip(edits[::2], edits[1::2]):
        if old not in source:
            raise ValueError(f"nothing to replace: {old}")
        source = source.replace(old, new)
    program = folder / "student"
    subprocess.run(["cc", "-w", "-xc", "-", "-o", program], input=source.encode(), check=True)
    return program


def build_slip(folder: Path, name: str) -> Path:
    return build(folder, DEPTH_FIRST if name in DEPTH_FIRST_SLIPS else BREADTH_FIRST, *SLIPS[name])
