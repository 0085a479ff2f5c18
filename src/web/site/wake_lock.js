// Keeps the screen on while a game is moving. A player with a gamepad touches nothing else.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A hidden page loses its lock. A browser may have none to give, or refuse to save its battery. */
function update() {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", update);

/** @param {boolean} on */
export function keepScreenOn(on) {
  wanted = on;
  update();
}
