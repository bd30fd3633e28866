// Tells what a finger or a mouse means: a throw, a look round, or the second half of a double tap.
/* exported guardScreen, ignoreEchoes, watchRink */

const SHORTEST_SWIPE = 24; // pixels
const DOUBLE_TAP_REACH = 48; // pixels
const DOUBLE_TAP_TIME = 450; // milliseconds

let screenIsNew = false;

/**
 * Call when what lies under the pointer changes.
 * @type {() => void}
 */
function guardScreen() {
  screenIsNew = true;
}

/**
 * Drops a tap that was meant for the screen before: one that follows at once, in the same place or
 * on the way onward. Tapping one button again and again still works.
 * @type {(onward: Element) => void}
 */
function ignoreEchoes(onward) {
  /** @type {{control: Element | null, x: number, y: number, time: number} | undefined} */
  let last;
  let isEcho = false;
  /** @type {(event: Event) => void} */
  const drop = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };

  addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = /** @type {Element} */ (event.target).closest("a, button, #rink");

    isEcho = screenIsNew && !!last && time - last.time < DOUBLE_TAP_TIME &&
      (control === onward ||
        (control !== last.control && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH));
    if (isEcho) return drop(event);
    screenIsNew = false;
    last = { control, x, y, time };
  }, true);
  addEventListener("pointerup", ({ timeStamp }) => {
    if (last) last.time = timeStamp;
  }, true);
  addEventListener("click", (event) => {
    if (isEcho && event.detail > 0) drop(event); // a key's click has no detail
  }, true);
}

/** @type {() => boolean} */
const isZoomedIn = () => !!window.visualViewport && window.visualViewport.scale > 1.05;

/** @type {(x: number, y: number) => Direction} */
function directionOf(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "L" : "R";
  return y < 0 ? "U" : "D";
}

/**
 * A swipe throws along itself, and a tap away from the stone. Zoomed in, a finger's drag is the
 * browser's, to look round with.
 * @type {(rink: HTMLElement, findStone: () => Point, onThrow: (way: Direction) => void) => void}
 */
function watchRink(rink, findStone, onThrow) {
  /** @type {Point | undefined} */
  let pressed;

  if (window.visualViewport) {
    const follow = () => rink.classList.toggle("zoomed", isZoomedIn());
    window.visualViewport.addEventListener("resize", follow);
    follow();
  }
  // Otherwise Chromium takes a brisk swipe for a fling, and spends the next tap on stopping it.
  rink.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable && !isZoomedIn()) event.preventDefault();
  }, { passive: false });
  rink.addEventListener("pointerdown", (event) => {
    const isPlain = event.isPrimary && event.button === 0; // a second finger is for zooming
    pressed = isPlain ? { x: event.clientX, y: event.clientY } : undefined;
    rink.setPointerCapture(event.pointerId);
  });
  rink.addEventListener("pointercancel", () => (pressed = undefined));
  rink.addEventListener("pointerup", ({ clientX, clientY, pointerType }) => {
    if (!pressed) return;

    const [dx, dy] = [clientX - pressed.x, clientY - pressed.y];
    pressed = undefined;
    if (Math.hypot(dx, dy) >= SHORTEST_SWIPE) {
      if (pointerType === "mouse" || !isZoomedIn()) onThrow(directionOf(dx, dy));
      return;
    }

    const ice = /** @type {SVGRectElement} */ (rink.querySelector(".grid"));
    const box = ice.getBoundingClientRect();
    const cell = box.width / ice.width.baseVal.value;
    const x = (clientX - box.left) / cell - findStone().x - 0.5;
    const y = (clientY - box.top) / cell - findStone().y - 0.5;
    if (Math.max(Math.abs(x), Math.abs(y)) >= 0.5) onThrow(directionOf(x, y));
  });
}
