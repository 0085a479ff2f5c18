// The page as a screen reader finds it. The focus and the game's selection follow each other.

import { element, setText } from "./dom.js";
import { updateChildren } from "./elements.js";
import { followLayout, listenToOverlay, targetOf } from "./overlay.js";

const spoken = element("spoken", HTMLElement);
const heading = element("spoken-heading", HTMLElement);
const canvas = element("picture", HTMLCanvasElement);

/** Where the game would have the focus. @type {HTMLElement} */
let current = heading;
let usesTab = false;
let followingFocus = false;

/** A dialog keeps the focus, since all else is inert while it is open. */
const focusCurrent = () => current.focus({ preventScroll: true });

/** @param {View["spoken"]} page */
export function showSpoken(page) {
  setText("spoken-heading", page.heading);
  setText("spoken-text", page.text);
  setText("spoken-notice", page.notice);
  updateChildren(element("spoken-elements", HTMLElement), [page.elements]);
  usesTab = page.usesTab;

  // A screen reader lets the arrows through to the canvas, because its role is "application".
  const old = current;
  const selected = /** @type {HTMLElement | null} */ (spoken.querySelector(".selected"));
  current = page.aboutBoard ? canvas : (selected ?? heading);
  const isLost = document.activeElement === document.body;
  if (!followingFocus && (current !== old || isLost)) focusCurrent();
}

/**
 * Whether a key is left to the browser: one that moves the focus, or one that presses a button
 * which is not the game's selection.
 * @param {KeyboardEvent} event
 */
export function isForElements({ key, shiftKey, target }) {
  if (key === "Tab") return shiftKey || !usesTab;
  return ["Enter", " "].includes(key) && target instanceof HTMLButtonElement && target !== current;
}

/** @param {Game} game */
export function listenToSpoken(game) {
  spoken.addEventListener("focusin", (event) => {
    const target = targetOf(event.target);
    if (!target || event.target === current) return;
    followingFocus = true;
    game.send("focus_target", ...target);
    followingFocus = false;
  });
  followLayout(game);
  listenToOverlay(game, focusCurrent);
}
