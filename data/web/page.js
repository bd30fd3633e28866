// The page's two screens, the list and the game. web-page.c puts the other scripts before this one.
/* global advise, canThrow, isDraft, locate, makeThrow, readKey, replay */
/* global findGame, findResult, keepGame, keepResult, storageWorks */
/* global animateThrow, draw, drawBoard, within */
/* global guardScreen, ignoreEchoes, watchRink */

/** @type {Record<string, Direction>} */
const ARROW_KEYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

/** @type {Puzzle[]} */
let puzzles = [];
let current = -1; // the index of the puzzle being played, or -1 in the list
/** @type {Position[]} */
let positions = []; // the start, and then one after each throw
/** @type {"" | "hint" | "solution"} */
let guide = ""; // a hint lasts for one throw
let verdict = ""; // the word for the last win

/** @type {() => Position} */
const now = () => positions[positions.length - 1];

/** @type {() => boolean} */
const isLive = () => canThrow(puzzles[current], now());

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {() => HTMLDialogElement} */
const rulesDialog = () => /** @type {HTMLDialogElement} */ (byId("lesson"));

/** @type {(name: string, ...values: (string | number)[]) => string} */
function word(name, ...values) {
  const text = byId("words").dataset[name] || "";
  return text.replace(/\{(\d)\}/g, (_, place) => String(values[place - 1]));
}

// What to play next

/** @type {(puzzle: Puzzle) => boolean} */
const isWaiting = (puzzle) => "best" in puzzle.card.dataset && !findResult(puzzle);

/**
 * The first puzzle after this one, going round, that can be solved and hasn't been; or -1.
 * @type {(index: number) => number}
 */
function findNext(index) {
  const later = puzzles.findIndex((puzzle, i) => i > index && isWaiting(puzzle));
  return later >= 0 ? later : puzzles.findIndex(isWaiting);
}

/**
 * The puzzle that was played last, or the next if that one is solved; or -1.
 * @type {() => number}
 */
function findResumed() {
  const times = puzzles.map((puzzle) => findGame(puzzle).playedAt);
  const latest = times.reduce((a, b) => Math.max(a, b), 0);
  return findNext(latest > 0 ? times.indexOf(latest) - 1 : -1);
}

/** @type {() => boolean} */
const isNewcomer = () => !puzzles.some((puzzle) => findResult(puzzle) || findGame(puzzle).playedAt);

// The game

/**
 * The board as a table, for screen readers to walk through.
 * @type {() => void}
 */
function describeCells() {
  const body = /** @type {HTMLTableSectionElement} */ (byId("cells"));
  const { rows, stone } = now();
  const goal = locate(rows, "G");
  /** @type {Record<string, string>} */
  const names = { ".": word("ice"), S: word("ice"), "#": word("block"), G: word("goal") };

  rows.forEach((row, y) => [...row].forEach((cell, x) => {
    const tableRow = body.rows[y] || body.insertRow();
    const place = tableRow.cells[x] || tableRow.insertCell();
    const name = x === stone.x && y === stone.y ? word("stone") : names[cell];
    if (place.textContent !== name) place.textContent = name;
  }));
  byId("whereabouts").textContent = isLive() ? [
    word("place", word("stone"), stone.y + 1, stone.x + 1),
    word("place", word("goal"), goal.y + 1, goal.x + 1),
  ].join(" ") : "";
}

/** @type {() => string} */
function describeWin() {
  const result = findResult(puzzles[current]);
  const hasStarToWin = "proven" in puzzles[current].card.dataset && !(result && result.perfect);

  if (!storageWorks()) return `${word(verdict)} ${word("unkept")}`;
  return word(verdict === "wonWithHelp" && hasStarToWin ? "wonForToday" : verdict);
}

/**
 * The text, and its tone.
 * @type {(advice: Advice | undefined, wasBlocked: boolean) => [string, string]}
 */
function chooseMessage(advice, wasBlocked) {
  const { outcome, path } = now();
  if (isDraft(puzzles[current])) return [word("draft"), "warning"];
  if (wasBlocked) return [word("blocked"), "warning"];
  if (advice && advice.next) return [word(`hint${advice.next}`), "hint"];
  if (advice) return [word("astray", advice.backTo + 1), "hint"];
  if (outcome === "goal") return [describeWin(), "success"];
  if (outcome === "lost") return [word("lost"), "warning"];
  if (!isLive()) return [word("spent"), "warning"];
  if (path) return ["", ""];
  return puzzles[current].card.dataset.best ? [word("begin"), ""] : [word("unsolved"), "warning"];
}

/**
 * The solution as a row of arrows, with the throw that comes next brought forward.
 * @type {(advice: Advice | undefined) => void}
 */
function writeOutSolution(advice) {
  const row = byId("solution");

  row.hidden = guide !== "solution";
  row.textContent = "";
  if (row.hidden) return;

  const { solution } = puzzles[current];
  const made = advice && advice.next ? now().path + advice.next : "";
  const rest = replay(puzzles[current], made).some(({ outcome }) => outcome === "goal") ? ""
    : solution.slice(made.length);
  [...made + rest].forEach((direction, i) => {
    const item = row.appendChild(document.createElement("li"));
    const label = word(`way${direction}`);
    const sign = draw(item, "svg", { viewBox: "0 0 16 16", role: "img", "aria-label": label });
    draw(sign, "use", { href: "#arrow" });
    item.dataset.way = direction;
    if (i === made.length - 1) {
      item.setAttribute("aria-current", "step");
      row.scrollLeft = item.offsetLeft - row.clientWidth / 2;
    }
  });
}

/** @type {(advice: Advice | undefined) => void} */
function showButtons(advice) {
  const hasWon = now().outcome === "goal";
  const next = hasWon ? findNext(current) : -1;
  const focused = document.activeElement;
  /** @type {(button: Element, isEnabled: boolean) => void} */
  const enable = (button, isEnabled) => button.setAttribute("aria-disabled", String(!isEnabled));

  byId("pad").hidden = hasWon;
  byId("onward").hidden = !hasWon;
  byId("onward").setAttribute("href", next >= 0 ? `#${next + 1}` : "#");
  byId("onward").textContent = word(next >= 0 ? "next" : "allPuzzles");
  byId("return").hidden = !advice || !!advice.next;
  byId("pad").querySelectorAll("button").forEach((button) => {
    enable(button, isLive());
    button.classList.toggle("hint", !!advice && button.dataset.direction === advice.next);
  });
  for (const id of ["undo", "restart"]) enable(byId(id), now().path !== "");
  enable(byId("hint"), !hasWon);
  byId("reveal").setAttribute("aria-pressed", String(guide === "solution"));
  if (focused && focused.closest("[hidden]")) byId("name").focus({ preventScroll: true });
}

/** @type {(wasBlocked?: boolean) => SVGElement} */
function showPosition(wasBlocked = false) {
  const puzzle = puzzles[current];
  const result = findResult(puzzle);
  const isBestWin = now().outcome === "goal" && now().path.length <= puzzle.solution.length;
  const advice = guide && !isBestWin ? advise(puzzle, positions) : undefined;

  byId("throws").textContent = String(now().path.length);
  byId("record").textContent = result ? `${result.perfect ? "★" : ""}${result.throws}` : "–";
  [byId("message").textContent, byId("message").className] = chooseMessage(advice, wasBlocked);
  showButtons(advice);
  writeOutSolution(advice);
  describeCells();
  byId("rink").textContent = "";
  return byId("rink").appendChild(drawBoard(puzzle, positions, advice && advice.next));
}

/**
 * A game that is won is over, and not kept.
 * @type {(isHelped?: boolean) => void}
 */
function keepPosition(isHelped = guide !== "") {
  keepGame(puzzles[current], now().outcome === "goal" ? "" : now().path, isHelped);
}

/** @type {() => void} */
function win() {
  const puzzle = puzzles[current];
  const throws = now().path.length;
  const { helped } = findGame(puzzle);

  if (throws > Number(puzzle.card.dataset.best)) verdict = "wonSlowly";
  else if (helped) verdict = "wonWithHelp";
  else verdict = "proven" in puzzle.card.dataset ? "wonPerfectly" : "won";
  keepResult(puzzle, { throws, perfect: verdict === "wonPerfectly" });
  // The help is renewed, or undoing the last throw of yesterday's copy would earn a star.
  keepGame(puzzle, "", helped);
  guide = "";
  guardScreen();
}

/** @type {(direction: Direction) => void} */
function play(direction) {
  if (!isLive()) return;

  const from = now().stone;
  const after = makeThrow(now(), direction);
  if (after.outcome !== "blocked") {
    if (guide) keepPosition(); // it may have been on show since yesterday
    positions.push(after);
    if (guide === "hint") guide = "";
    if (after.outcome === "goal") win();
    else keepPosition();
  }
  animateThrow(showPosition(after.outcome === "blocked"), from, direction, after);
  if (after.outcome === "goal") byId("onward").focus({ preventScroll: true });
}

/** @type {(throws: number, keepsHint?: boolean) => void} */
function goBackTo(throws, keepsHint = false) {
  positions.length = Math.max(throws, 0) + 1;
  if (guide === "hint" && !keepsHint) guide = "";
  keepPosition();
  showPosition();
}

/** @type {() => void} */
const undo = () => goBackTo(positions.length - 2);

/** @type {(wanted: typeof guide) => void} */
function setGuide(wanted) {
  if (!puzzles[current].solution || (wanted === "hint" && now().outcome === "goal")) return;
  guide = wanted;
  keepPosition(true);
  showPosition();
}

/** @type {() => void} */
const giveHint = () => setGuide(guide || "hint");

/** @type {() => void} */
const toggleSolution = () => setGuide(guide === "solution" ? "" : "solution");

/** @type {(id: string, index: number) => void} */
function linkTo(id, index) {
  if (puzzles[index]) byId(id).setAttribute("href", `#${index + 1}`);
  else byId(id).removeAttribute("href");
}

/** @type {() => void} */
function showGame() {
  const puzzle = puzzles[current];
  const { limit, solution, card } = puzzle;
  const { best, proven } = card.dataset;
  /** @type {(id: string, selector: string) => void} */
  const copy = (id, selector) => {
    byId(id).textContent = "";
    card.querySelectorAll(selector).forEach((part, i) => {
      byId(id).append(i > 0 ? " · " : "", ...part.cloneNode(true).childNodes);
    });
    byId(id).hidden = !byId(id).textContent;
  };

  copy("name", "b");
  copy("details", ".rating, .author");
  copy("notes", "p");
  byId("best").textContent = best ? `${proven === undefined ? "≤" : ""}${best}` : "–";
  byId("limit").textContent = String(limit);
  byId("hint").hidden = byId("reveal").hidden = !solution;
  byId("cells").textContent = "";
  linkTo("previous", current - 1);
  linkTo("next", current + 1);

  positions = replay(puzzle, findGame(puzzle).path).filter(({ outcome }) => outcome !== "goal");
  guide = "";
  showPosition();
  byId("name").focus();
  scrollTo(0, 0);
}

// The list

/** @type {(puzzle: Puzzle) => void} */
function showBadge(puzzle) {
  const result = findResult(puzzle);
  const isBegun = findGame(puzzle).path !== "";
  const link = within(puzzle.card, "a");
  let badge = link.querySelector("em");

  if (!result && !isBegun) return badge ? badge.remove() : undefined;
  badge = badge || link.appendChild(document.createElement("em"));
  badge.className = !result ? "begun" : result.perfect ? "perfect" : "solved";
  badge.textContent = word(badge.className) + (result ? ` · ${result.throws}` : "");
}

/** @type {() => void} */
function showList() {
  const solved = puzzles.filter(findResult).length;
  const resumed = findResumed();

  puzzles.forEach(showBadge);
  byId("tally").textContent = word("tally", solved, puzzles.length);
  byId("closing").hidden = solved === 0 || findNext(-1) >= 0;
  byId("resume").hidden = resumed < 0;
  if (resumed >= 0) {
    const name = within(puzzles[resumed].card, "b").textContent || "";
    byId("resume").textContent = word(isNewcomer() ? "play" : "resume", name);
    linkTo("resume", resumed);
  }
  byId("rules").toggleAttribute("open", solved === 0);
}

// Getting about

/**
 * Shows what a link such as #3 names, or else the list.
 * @type {(hash: string) => void}
 */
function route(hash) {
  const left = puzzles[current];
  const index = Number(hash.slice(1)) - 1;

  current = puzzles[index] ? index : -1;
  guardScreen();
  if (rulesDialog().open) rulesDialog().close();
  byId("forgetful").hidden = byId("forgetful-too").hidden = storageWorks();
  byId("list").hidden = current >= 0;
  byId("game").hidden = current < 0;
  if (current >= 0) {
    showGame();
  } else {
    showList();

    const hasEnded = !byId("closing").hidden && byId("closing").textContent;
    if (left && hasEnded) byId("closing").focus();
    else if (left) /** @type {HTMLElement} */ (within(left.card, "a")).focus();
  }
  const title = within(byId("list"), "h1").textContent;
  document.title = current >= 0 ? `${byId("name").textContent} – ${title}` : `${title}`;
}

/** @type {(hash: string) => void} */
function navigate(hash) {
  try {
    history.pushState(null, "", location.href.split("#")[0] + hash);
  } catch (error) {
    // A mail viewer may allow no history. The page plays all the same.
  }
  route(hash);
}

/** @type {(event: MouseEvent) => void} */
function onClick(event) {
  const target = /** @type {Element} */ (event.target).closest("a[href], [data-direction]");
  if (target instanceof HTMLButtonElement) {
    play(/** @type {Direction} */ (target.dataset.direction));
  } else if (target && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    navigate(target.getAttribute("href") || "#");
  }
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  // Where the layout has no Latin letters, a key goes by its place.
  const key = /^[^ -~]$/.test(event.key) ? event.code.slice(-1).toLowerCase() : event.key;
  const hasControl = event.ctrlKey || event.metaKey;
  const notes = byId("notes");

  if (current < 0 || rulesDialog().open) return;
  if (event.altKey || (hasControl && (key !== "z" || event.shiftKey))) return;
  if (event.target === notes && notes.scrollHeight > notes.clientHeight && key in ARROW_KEYS) {
    return; // the arrows scroll them
  }
  if (key in ARROW_KEYS) {
    if (!event.repeat) play(ARROW_KEYS[key]);
  } else if (hasControl || /^(u|Backspace)$/i.test(key)) undo();
  else if (/^r$/i.test(key)) goBackTo(0);
  else if (/^h$/i.test(key)) giveHint();
  else if (/^s$/i.test(key)) toggleSolution();
  else if (key === "Escape") navigate("#");
  else return;
  event.preventDefault();
}

/** @type {() => void} */
function start() {
  /** @type {{puzzles: {rows: string[], limit: number}[]}} */
  const collection = JSON.parse(byId("cornerstone-collection").textContent || "");
  const buttons = {
    undo,
    restart: () => goBackTo(0),
    hint: giveHint,
    reveal: toggleSolution,
    return: () => goBackTo(advise(puzzles[current], positions).backTo, true),
    help: () => rulesDialog().showModal(),
    understood: () => {
      rulesDialog().close();
      guardScreen();
    },
  };

  puzzles = collection.puzzles.map(({ rows, limit }, i) => {
    const card = byId(`${i + 1}`);
    return { rows, limit, solution: readKey(card.dataset.key || "", i), card };
  });
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  for (const rule of byId("rules").querySelectorAll("p")) {
    byId("forgetful-too").before(rule.cloneNode(true));
  }
  byId("resume").before(byId("closing"));
  ignoreEchoes(byId("onward"));
  watchRink(byId("rink"), () => now().stone, play);
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => route(location.hash));
  route(location.hash);
  // Someone who follows a link to a puzzle has not come by the rules in the list.
  if (current >= 0 && isNewcomer()) rulesDialog().showModal();
  // The browser takes the focus away again, as it looks for what the link names.
  addEventListener("load", () => {
    if (current >= 0) byId(rulesDialog().open ? "understood" : "name").focus();
  });
}

document.documentElement.classList.add("plays");
addEventListener("DOMContentLoaded", start);
