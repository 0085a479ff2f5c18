// Gamepads send no events, so they are polled at each frame for as long as one is plugged in.

/** The standard layout's numbers for Key::pad_up and the buttons after it. */
const buttons = [12, 15, 13, 14, 0, 1, 2, 9, 4, 5];

// In milliseconds, for a direction that is held in a menu.
const repeatDelay = 400;
const repeatInterval = 90;

/**
 * The direction that the left stick is pushed in, as a place in `buttons`.
 * @param {Gamepad} pad
 */
function stickOf({ axes: [x = 0, y = 0] }) {
  if (Math.hypot(x, y) < 0.55) return -1;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 1 : 3;
  return y > 0 ? 2 : 0;
}

/** @param {import("./game.js").Game} game */
export function listenToGamepads(game) {
  /** When each button that is down will repeat. @type {Map<string, number>} */
  const held = new Map();
  let polling = false;

  /** @param {Gamepad} pad @param {number} now */
  function read(pad, now) {
    for (const [place, number] of buttons.entries()) {
      const id = `${pad.index} ${place}`;
      const due = held.get(id);
      if (!pad.buttons[number]?.pressed && stickOf(pad) !== place) {
        if (held.delete(id)) game.send("pad_button", pad.index, place, false, false);
      } else if (due === undefined || (place < 4 && now >= due)) {
        held.set(id, now + (due === undefined ? repeatDelay : repeatInterval));
        game.send("pad_button", pad.index, place, true, due !== undefined);
      }
    }
  }

  /** @param {number} now */
  function poll(now) {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (document.hasFocus() && !document.querySelector("dialog[open]")) {
      for (const pad of pads) read(pad, now);
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => {
    if (!polling) poll(performance.now());
  });
  addEventListener("gamepaddisconnected", () => game.send("interrupt"));
}
