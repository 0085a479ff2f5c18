// The mouse works as it does in the desktop's window. What a finger or a pen means is up to
// frontend/touch_input.cpp.

const rowHeight = 44; // In CSS pixels.
const doubleTapTime = 400; // In milliseconds, as App::double_click_time.

/** @param {Game} game @param {HTMLCanvasElement} canvas */
export function listenToPointers(game, canvas) {
  /** The pointers that are down. @type {Map<number, "mouse" | "finger">} */
  const pressed = new Map();

  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {MouseEvent} event */
  function pixelOf(event) {
    const [x, y] = placeOf(event);
    return [
      Math.floor((x * canvas.width) / canvas.clientWidth),
      Math.floor((y * canvas.height) / canvas.clientHeight),
    ];
  }

  /** @param {MouseEvent} event @param {boolean} down */
  const useButton = (event, down) =>
    game.send("use_button", ...pixelOf(event), down, event.button === 2);

  /** A double tap that closes a dialog must not go on to what was under it. */
  let inDialog = { time: -Infinity, x: 0, y: 0 };
  document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (target instanceof Element && target.closest("dialog"))
      inDialog = { time: performance.now(), x, y };
  });
  const isSecondTap = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    performance.now() - inDialog.time < doubleTapTime &&
    Math.hypot(clientX - inDialog.x, clientY - inDialog.y) < rowHeight / 2;

  canvas.addEventListener("pointerdown", (event) => {
    if ((event.button !== 0 && event.button !== 2) || isSecondTap(event)) return;
    canvas.setPointerCapture(event.pointerId);
    const isMouse = event.pointerType === "mouse";
    pressed.set(event.pointerId, isMouse ? "mouse" : "finger");
    game.send("use_finger", !isMouse);
    if (isMouse) useButton(event, true);
    else game.send("press_finger", event.pointerId, ...placeOf(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    if (pressed.get(event.pointerId) === "finger") {
      // A browser sends one move a frame, and a quick corner could lie between two of them.
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length > 0 ? moves : [event])
        game.send("move_finger", event.pointerId, ...placeOf(move));
    } else {
      canvas.style.cursor = game.send("move_pointer", ...pixelOf(event)) ? "pointer" : "";
    }
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    const kind = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (kind === "mouse") useButton(event, false);
    if (kind === "finger")
      game.send(event.type === "pointerup" ? "lift_finger" : "cancel_finger", event.pointerId);
  }
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);

  // Chromium lets a quick swipe run on unseen, and would spend the next tap on stopping it.
  canvas.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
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
