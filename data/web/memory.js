// What the browser keeps. It belongs to a board, whichever page that is in, and is read afresh each
// time, since another tab may have changed it. docs/reference/formats.md gives the format.
/* exported findGame, findResult, keepGame, keepResult, storageWorks */

/** @typedef {{throws: number, perfect: boolean}} Result */
/** @typedef {{path: string, helped: boolean, playedAt: number}} Game */

/** @type {Map<string, string>} */
const unstored = new Map(); // what the browser refused, which lasts until the page is closed

/** @type {(key: string) => Record<string, unknown>} */
function recall(key) {
  try {
    return JSON.parse(unstored.get(key) || localStorage.getItem(key) || "{}") || {};
  } catch (error) {
    return {};
  }
}

/** @type {(key: string, value: object | undefined) => void} */
function remember(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch (error) {
    unstored.set(key, JSON.stringify(value || {}));
  }
}

/** @type {() => boolean} */
function storageWorks() {
  remember("cornerstone-probe", {});
  const works = unstored.size === 0;
  remember("cornerstone-probe", undefined);
  return works;
}

/** @type {(puzzle: Puzzle) => string} */
const resultKey = ({ rows }) => `cornerstone:${rows.join("/")}`;

/** @type {(puzzle: Puzzle) => Result | undefined} */
function findResult(puzzle) {
  const { throws, perfect } = recall(resultKey(puzzle));
  const isCount = typeof throws === "number" && Number.isInteger(throws) && throws > 0;
  return isCount ? { throws, perfect: perfect === true } : undefined;
}

/** @type {(puzzle: Puzzle, result: Result) => void} */
function keepResult(puzzle, result) {
  const known = findResult(puzzle);
  const isBetter = !known || result.throws < known.throws ||
    (result.throws === known.throws && result.perfect);
  if (isBetter) remember(resultKey(puzzle), result);
}

/** @type {(puzzle: Puzzle) => string} */
const gameKey = ({ rows }) => `cornerstone-game:${rows.join("/")}`;

/**
 * The player's own date, as 2026-12-31.
 * @type {() => string}
 */
function today() {
  const time = new Date();
  return new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/**
 * Help counts for the rest of its day, and for as long as throws made with it stay on the ice.
 * @type {(puzzle: Puzzle) => Game}
 */
function findGame(puzzle) {
  const { path, helped, played } = recall(gameKey(puzzle));
  const throws = typeof path === "string" ? path : "";
  return {
    path: throws,
    helped: typeof helped === "string" && (helped === today() || throws !== ""),
    playedAt: typeof played === "number" ? played : 0,
  };
}

/** @type {(puzzle: Puzzle, path: string, isHelpedNow: boolean) => void} */
function keepGame(puzzle, path, isHelpedNow) {
  const helped = isHelpedNow ? today() : findGame(puzzle).helped && recall(gameKey(puzzle)).helped;
  remember(gameKey(puzzle), { path, helped: helped || undefined, played: Date.now() });
}
