// Gamepads send no events, so they are polled at each frame for as long as one is plugged in.
// frontend/gamepad_input.cpp decides what the stick means, and when a button repeats.

/** The standard layout's numbers for Key::pad_up and the buttons after it. */
const buttons = [12, 15, 13, 14, 0, 1, 2, 9, 4, 5, 3];

/** @typedef {{ pressed: boolean[], x: number, y: number }} State */

/** @type {State} */
const atRest = { pressed: buttons.map(() => false), x: 0, y: 0 };

/** The stick is rounded, so that its trembling does not wake the game. @param {Gamepad} pad */
function stateOf(pad) {
  const [x = 0, y = 0] = pad.axes.map((axis) => Math.round(axis * 20) / 20);
  return { pressed: buttons.map((number) => Boolean(pad.buttons[number]?.pressed)), x, y };
}

/** In any other layout, what should be the stick may be a trigger that rests at one end. */
const isStandard = (/** @type {Gamepad} */ pad) => pad.mapping === "standard";

/** @param {Game} game */
export function listenToGamepads(game) {
  /** By the browser's index, in the order that they came. @type {Map<number, State>} */
  const states = new Map();
  let polling = false;

  /** Tells the game what has changed. @param {number} index @param {State} state */
  function update(index, state) {
    const old = states.get(index) ?? atRest;
    states.set(index, state);
    const pad = [...states.keys()].indexOf(index);
    for (const [place, down] of state.pressed.entries()) {
      if (down !== old.pressed[place]) game.send("pad_button", pad, place, down);
    }
    if (state.x !== old.x || state.y !== old.y) game.send("pad_stick", pad, state.x, state.y);
  }

  function poll() {
    const pads = navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .filter(isStandard);
    const listening = document.hasFocus() && !document.querySelector("dialog[open]");
    for (const pad of pads) update(pad.index, listening ? stateOf(pad) : atRest);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", ({ gamepad }) => {
    if (!isStandard(gamepad)) game.send("unknown_pad");
    else if (!polling) poll();
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    if (!isStandard(gamepad)) return;
    update(gamepad.index, atRest);
    game.send("interrupt");
  });
}
