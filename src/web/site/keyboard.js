// Keys go by their place, under the names that formats/keys.cpp gives them.

import { isForElements } from "./spoken.js";

/** @type {Record<string, string>} */
const renamed = {
  Equal: "Equals",
  Quote: "Apostrophe",
  Backquote: "Grave",
  IntlBackslash: "Less",
  NumpadAdd: "KeypadPlus",
  NumpadSubtract: "KeypadMinus",
  NumpadDecimal: "KeypadPeriod",
};

/** @param {string} code a KeyboardEvent's */
function nameOf(code) {
  return (
    renamed[code] ??
    code
      .replace(/^(Key|Digit|Arrow)/, "")
      .replace("Numpad", "Keypad")
      .replace("Control", "Ctrl")
      .replace(/^(.+)(Left|Right)$/, "$2$1")
  );
}

/** What the player's layout prints on the keys, by their names. @type {Map<string, string>} */
const labels = new Map();

/** @param {string} name */
export const keyLabel = (name) => labels.get(name) ?? "";

/** @param {string} code @param {string} printed */
function rememberLabel(code, printed) {
  const capital = printed.toUpperCase();
  if (/^\S$/u.test(capital)) labels.set(nameOf(code), capital);
}

/**
 * Shortcuts go by the letter on the key; by its place if that is not Latin.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, code, shiftKey }) {
  const letter = (/^[a-z]$/i.test(key) ? key : nameOf(code)).toLowerCase();
  if (!["s", "y", "z"].includes(letter)) return 0;
  return (shiftKey ? letter.toUpperCase() : letter).charCodeAt(0);
}

/** @param {Game} game */
export function listenToKeyboard(game) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (event.altKey && event.key === "Enter") {
      event.preventDefault();
      game.send("key", "F11", true, event.repeat, 0);
      return;
    }
    const command = event.ctrlKey || event.metaKey;
    const shortcut = command ? shortcutOf(event) : 0;
    // The browser keeps its own keys, such as those that reload and find.
    const combined = (command || event.altKey) && !/^(Control|Alt)/.test(event.code);
    const forBrowser = /^F(5|12)$/.test(event.code) || isForElements(event);
    if ((combined && !shortcut) || forBrowser) return;

    if (!event.shiftKey && !combined) rememberLabel(event.code, event.key);
    if (game.send("key", nameOf(event.code), true, event.repeat, shortcut)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => game.send("key", nameOf(code), false, false, 0));

  // Where a browser will not tell the layout, it is learnt as keys are pressed.
  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const { keyboard } = navigator;
  keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, printed] of layout) rememberLabel(code, printed);
      game.send("refresh");
    },
    () => {},
  );
}
