// The rule for one throw, and what can be told from a solution that came with the page.
/* exported DIRECTIONS, STEPS, advise, ahead, canThrow, isDraft, locate */
/* exported makeThrow, readKey, replay */
"use strict";

/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"start" | "blocked" | "hit" | "goal" | "lost"} Outcome */
/** @typedef {{rows: string[], stone: Point, outcome: Outcome, path: string}} Position */
/** @typedef {{rows: string[], limit: number, solution: string, card: HTMLElement}} Puzzle */
/** @typedef {{next?: Direction, backTo: number}} Advice */

/** @type {Record<Direction, Point>} */
const STEPS = { U: { x: 0, y: -1 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, R: { x: 1, y: 0 } };
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

/** @type {(from: Point, direction: Direction, cells: number) => Point} */
function ahead({ x, y }, direction, cells) {
  return { x: x + STEPS[direction].x * cells, y: y + STEPS[direction].y * cells };
}

/** @type {(position: Position, direction: Direction) => Position} */
function makeThrow({ rows, stone, path }, direction) {
  for (let at = stone; ; ) {
    const next = ahead(at, direction, 1);
    const cell = (rows[next.y] || "")[next.x];
    const after = { rows, stone: next, path: path + direction };
    if (!cell) return { ...after, outcome: "lost" };
    if (cell === "G") return { ...after, outcome: "goal" };
    if (cell === "#" && at === stone) return { rows, stone, path, outcome: "blocked" };
    if (cell === "#") {
      const row = rows[next.y];
      after.rows = rows.slice();
      after.rows[next.y] = `${row.slice(0, next.x)}.${row.slice(next.x + 1)}`;
      return { ...after, stone: at, outcome: "hit" };
    }
    at = next;
  }
}

/** @type {(rows: string[], letter: string) => Point} */
function locate(rows, letter) {
  const y = rows.findIndex((row) => row.includes(letter));
  return { x: y < 0 ? -1 : rows[y].indexOf(letter), y };
}

/** @type {(puzzle: Puzzle) => boolean} */
const isDraft = ({ rows }) => locate(rows, "S").y < 0 || locate(rows, "G").y < 0;

/** @type {(puzzle: Puzzle, position: Position) => boolean} */
function canThrow(puzzle, { outcome, path }) {
  return outcome !== "goal" && outcome !== "lost" && path.length < puzzle.limit && !isDraft(puzzle);
}

/**
 * The start, and then the position after each throw, as far as the throws are allowed.
 * @type {(puzzle: Puzzle, path: string) => Position[]}
 */
function replay(puzzle, path) {
  const { rows } = puzzle;
  /** @type {Position[]} */
  const passed = [{ rows, stone: locate(rows, "S"), outcome: "start", path: "" }];
  for (const letter of path) {
    const last = passed[passed.length - 1];
    const direction = DIRECTIONS.find((each) => each === letter);
    const after = direction && canThrow(puzzle, last) && makeThrow(last, direction);
    if (!after || after.outcome === "blocked") break;
    passed.push(after);
  }
  return passed;
}

/**
 * Each digit of a key is shifted by its place, as spell_key() in web-page.c does, so that the
 * source gives nothing away.
 * @type {(key: string, index: number) => string}
 */
function readKey(key, index) {
  return [...key].map((digit, i) =>
    DIRECTIONS[(parseInt(digit, 36) + i * (i + 1) / 2 + index) % DIRECTIONS.length]).join("");
}

/**
 * The last position of a game from which one throw reaches the goal or joins the solution, and
 * that throw if the game stands there now. With no solver, other ways can't be judged.
 * @type {(puzzle: Puzzle, game: Position[]) => Advice}
 */
function advise(puzzle, game) {
  const known = replay(puzzle, puzzle.solution);
  /** @type {(position: Position) => boolean} */
  const joins = ({ rows, stone, outcome, path }) => {
    const twin = known[path.length];
    return outcome === "hit" && !!twin && twin.stone.x === stone.x && twin.stone.y === stone.y &&
      twin.rows.every((row, y) => row === rows[y]);
  };

  // A game that is already as long as the solution has nothing to learn from its last throws.
  for (let backTo = Math.min(game.length, known.length - 1) - 1; backTo >= 0; backTo--) {
    const from = game[backTo];
    const next = canThrow(puzzle, from) && (
      DIRECTIONS.find((way) => makeThrow(from, way).outcome === "goal") ||
      DIRECTIONS.find((way) => joins(makeThrow(from, way))));
    if (next) return backTo === game.length - 1 ? { next, backTo } : { backTo };
  }
  return { backTo: 0 };
}
