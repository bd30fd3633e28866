// Draws a position, and the throw that led to it.
/* global DIRECTIONS, STEPS, ahead, canThrow, locate, makeThrow */
/* exported animateThrow, draw, drawBoard, within */

/** @typedef {Record<string, string | number>} Attributes */

const LARGEST_CELL = 96; // pixels
const LARGEST_PLAIN_BOARD = 24; // cells a side

/** @type {(parent: Element, selector: string) => Element} */
const within = (parent, selector) => /** @type {Element} */ (parent.querySelector(selector));

/** @type {(parent: Element, name: string, attributes: Attributes) => SVGElement} */
function draw(parent, name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/** @type {(cells: Point[]) => string} */
const line = (cells) => `M${cells.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join("L")}`;

/** @type {(point: Point) => string} */
const shift = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @type {(tip: Point, direction: Direction, size: number) => string} */
function arrowhead(tip, direction, size) {
  const back = ahead(tip, direction, -size);
  const across = STEPS[direction].x ? "D" : "R";
  return line([ahead(back, across, size), tip, ahead(back, across, -size)]);
}

/**
 * Where the stone is seen: a lost one hangs over the edge.
 * @type {(position: Position) => Point}
 */
function restingPlace({ stone, outcome, path }) {
  const direction = /** @type {Direction} */ (path.slice(-1));
  return outcome === "lost" ? ahead(stone, direction, -0.5) : stone;
}

/**
 * On a large board the stone and the goal are specks, so a ring shows where each is.
 * @type {(parent: Element, rows: string[], cell: Point) => void}
 */
function drawBeacon(parent, rows, { x, y }) {
  const side = Math.max(rows.length, rows[0].length);
  if (side > LARGEST_PLAIN_BOARD && y >= 0) {
    draw(parent, "circle", { class: "beacon", cx: x + 0.5, cy: y + 0.5, r: side / 28 });
  }
}

/**
 * Starts from the picture in the list, which has the ice and the goal.
 * @type {(puzzle: Puzzle, game: Position[], hint: Direction | undefined) => SVGElement}
 */
function drawBoard(puzzle, game, hint) {
  const board = /** @type {SVGElement} */ (within(puzzle.card, "svg").cloneNode(true));
  const position = game[game.length - 1];
  const { rows, stone, outcome } = position;

  board.querySelectorAll(".blocks, .stone").forEach((piece) => piece.remove());
  board.style.maxWidth = `${rows[0].length * LARGEST_CELL}px`;
  rows.forEach((row, y) => [...row].forEach((cell, x) => {
    if (cell === "#") draw(board, "use", { href: "#block", x, y });
  }));
  draw(board, "path", { class: "trail", d: line(game.map(restingPlace)) });
  if (hint) {
    const tip = ahead(makeThrow(position, hint).stone, hint, -0.1);
    const d = line([stone, tip]) + arrowhead(tip, hint, 0.2);
    draw(board, "path", { class: "aim hint", d });
  } else if (canThrow(puzzle, position)) {
    const open = DIRECTIONS.filter((way) => makeThrow(position, way).outcome !== "blocked");
    const d = open.map((way) => arrowhead(ahead(stone, way, 0.66), way, 0.1)).join("");
    draw(board, "path", { class: "aim", d });
  }
  if (locate(puzzle.rows, "S").y >= 0) {
    const piece = draw(board, "g", { class: `stone ${outcome}` });
    piece.style.transform = shift(restingPlace(position));
    draw(piece, "use", { href: "#stone" });
    drawBeacon(piece, rows, { x: 0, y: 0 });
  }
  drawBeacon(board, rows, locate(rows, "G"));
  return board;
}

/** @type {(shape: Element, frames: Keyframe[], delay: number, duration: number) => void} */
function flash(shape, frames, delay, duration) {
  shape.setAttribute("opacity", "0");
  shape.animate(frames, { delay, duration, easing: "ease-out" });
}

/** @type {(board: SVGElement, block: Point, push: Direction, delay: number) => void} */
function shatter(board, { x, y }, push, delay) {
  flash(draw(board, "use", { href: "#block", x, y }), [{ opacity: 1 }, { opacity: 1 }], 0, delay);
  for (const [left, top] of [[0, 0], [0.5, 0], [0, 0.5], [0.5, 0.5]]) {
    const box = { x: x + left + 0.03, y: y + top + 0.03, width: 0.44, height: 0.44, rx: 0.08 };
    const flight = shift(ahead({ x: 2 * left - 0.5, y: 2 * top - 0.5 }, push, 0.35));
    const gone = { opacity: 0.5, transform: `${flight} rotate(${left ? 70 : -50}deg) scale(0)` };
    flash(draw(board, "rect", { class: "shard", ...box }), [{ opacity: 1 }, gone], delay, 400);
  }
}

/** @type {(board: SVGElement, from: Point, direction: Direction, after: Position) => void} */
function animateThrow(board, from, direction, after) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const { outcome } = after;
  const stone = within(board, ".stone");
  const to = outcome === "blocked" ? ahead(from, direction, 0.08) : restingPlace(after);
  const duration = 60 + 110 * Math.sqrt(Math.abs(to.x - from.x + to.y - from.y));
  const slide = [{ transform: shift(from) }, { transform: shift(to) }];

  stone.animate(slide, { duration, easing: outcome === "goal" ? "ease-out" : "linear" });
  for (const mark of board.querySelectorAll(".trail, .aim")) {
    mark.animate({ opacity: [0, 0] }, duration);
  }
  if (outcome === "lost") within(stone, "use").animate({ opacity: [1, 1] }, duration);
  if (outcome === "goal") {
    for (const lag of [0, 200]) {
      const ring = draw(board, "circle", { class: "ring", cx: to.x + 0.5, cy: to.y + 0.5, r: 0.4 });
      flash(ring, [{ opacity: 1 }, { opacity: 0, transform: "scale(3)" }], duration + lag, 700);
    }
  }
  if (outcome === "hit") shatter(board, ahead(to, direction, 1), direction, duration);
}
