// The mouse works as it does in the desktop's window. A finger taps, swipes, scrolls or draws.

import { Action } from "./game.js";

// In CSS pixels.
const swipeLength = 18;
const tapSlack = 10;
const rowHeight = 44;

/** @param {number} dx @param {number} dy */
function directionOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? Action.right : Action.left;
  return dy > 0 ? Action.down : Action.up;
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {() => View["gesture"]} gesture what a finger's movement now means
 */
export function listenToPointers(game, canvas, gesture) {
  /**
   * Each pointer that is down. Its place is where its last swipe or scroll was counted.
   * @type {Map<number, { gesture: string, x: number, y: number, moved: boolean, direction: number }>}
   */
  const strokes = new Map();

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) * canvas.width) / width),
      Math.floor(((clientY - top) * canvas.height) / height),
    ];
  }

  /** @param {MouseEvent} event @param {boolean} down */
  const useButton = (event, down) =>
    game.send("use_button", ...pixelOf(event), down, event.button === 2);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    canvas.setPointerCapture(event.pointerId);
    game.send("use_finger", event.pointerType !== "mouse");
    const direct = event.pointerType === "mouse" || game.send("is_hold_button", ...pixelOf(event));
    const meaning = direct ? "drag" : gesture();
    const { clientX: x, clientY: y } = event;
    strokes.set(event.pointerId, { gesture: meaning, x, y, moved: false, direction: 0 });
    if (meaning === "drag") useButton(event, true);
  });

  canvas.addEventListener("pointermove", (event) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke || stroke.gesture === "drag") {
      canvas.style.cursor = game.send("move_pointer", ...pixelOf(event)) ? "pointer" : "";
      return;
    }
    const dx = event.clientX - stroke.x;
    const dy = event.clientY - stroke.y;
    stroke.moved ||= Math.hypot(dx, dy) > tapSlack;
    if (stroke.gesture === "steer" && Math.hypot(dx, dy) >= swipeLength) {
      // A finger need not lift: each bend in its path is another turn.
      const direction = directionOf(dx, dy);
      if (direction !== stroke.direction && gesture() === "steer") game.send("act", direction);
      Object.assign(stroke, { x: event.clientX, y: event.clientY, direction });
    } else if (stroke.gesture === "scroll" && Math.abs(dy) >= rowHeight) {
      const rows = Math.trunc(dy / rowHeight);
      game.send("scroll", -rows);
      stroke.y += rows * rowHeight;
    }
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    const stroke = strokes.get(event.pointerId);
    strokes.delete(event.pointerId);
    if (!stroke) return;
    const tapped = stroke.gesture !== "drag" && !stroke.moved && event.type === "pointerup";
    if (tapped && stroke.gesture === gesture()) useButton(event, true);
    if (tapped || stroke.gesture === "drag") useButton(event, false);
  }
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);

  // A tap is followed by a click, which would land on any dialog that the tap had opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // Likewise a press of the mouse would take the focus from the dialog that it has just opened.
  canvas.addEventListener("mousedown", (event) => {
    if (document.querySelector("dialog[open]")) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let wheelDistance = 0;
  canvas.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      if (ctrlKey) return; // That is a zoom.
      // A notch of a wheel is one item; a touchpad's small movements add up.
      wheelDistance +=
        deltaMode === 0 && Math.abs(deltaY) < rowHeight ? deltaY / rowHeight : Math.sign(deltaY);
      const items = Math.trunc(wheelDistance);
      wheelDistance -= items;
      if (items !== 0) game.send("scroll", items);
    },
    { passive: true },
  );
}
