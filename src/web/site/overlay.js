// Lays the invisible elements over their pictures, where a finger that explores the screen finds
// them. Browsers hide from it whatever has `pointer-events: none`, so the elements take pointers
// and hand them on to the canvas.

import { element } from "./dom.js";

const spoken = element("spoken", HTMLElement);
const canvas = element("picture", HTMLCanvasElement);
const stillTime = 80; // In milliseconds.

/**
 * The numbers by which the game knows what an element stands for, if anything.
 * @param {EventTarget | null} part the element, or one inside it
 */
export function targetOf(part) {
  const whole = part instanceof Element ? part.closest("[data-target]") : null;
  return whole?.getAttribute("data-target")?.split(" ").map(Number);
}

/** One that is not in view is given no place. @param {Game} game @param {HTMLElement} one */
function place(game, one) {
  const target = targetOf(one) ?? [];
  const [left, top, width, height] = [0, 1, 2, 3].map(
    (measure) => (100 * game.ask("measure_target", ...target, measure)) / canvas.width,
  );
  one.style.cssText = width
    ? `left: ${left}cqw; top: ${top}cqw; width: ${width}cqw; height: ${height}cqw`
    : "";
}

/** @param {Game} game */
function placeAll(game) {
  for (const one of spoken.querySelectorAll("[data-target]"))
    place(game, /** @type {HTMLElement} */ (one));
  spoken.classList.add("placed");
}

/** The elements stay where they are while a list scrolls. @param {Game} game */
export function followLayout(game) {
  let seen = -1;
  let timer = 0;
  game.afterEachCall(() => {
    const revision = game.ask("layout_revision");
    if (revision === seen) return;
    seen = revision;
    spoken.classList.toggle("placed", false);
    clearTimeout(timer);
    timer = setTimeout(() => placeAll(game), stillTime);
  });
}

/** @param {MouseEvent} event */
function handOn(event) {
  const Kind = /** @type {typeof MouseEvent} */ (event.constructor);
  if (!canvas.dispatchEvent(new Kind(event.type, event))) event.preventDefault();
  spoken.style.cursor = canvas.style.cursor;
}

/**
 * A screen reader may make up a pointer for its click, which need not be over the element.
 * @param {PointerEvent} event
 */
const isOverTarget = ({ clientX, clientY, target }) =>
  String(targetOf(document.elementFromPoint(clientX, clientY))) === String(targetOf(target));

/** @param {Game} game @param {() => void} takeFocus */
export function listenToOverlay(game, takeFocus) {
  let pressed = false; // Whether the canvas has had the press of which a click would be the end.
  spoken.addEventListener("pointerdown", (event) => {
    pressed = isOverTarget(event);
    if (pressed) handOn(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "wheel", "contextmenu"]))
    spoken.addEventListener(type, handOn);
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => setTimeout(() => (pressed = false)));

  spoken.addEventListener("click", (event) => {
    const target = targetOf(event.target);
    if (target && !pressed) game.send("click_target", ...target);
  });

  // A finger would go on to click whatever it had opened, and a mouse would move the focus.
  spoken.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault());
  canvas.parentElement?.addEventListener("mousedown", (event) => {
    event.preventDefault();
    takeFocus();
  });
}
