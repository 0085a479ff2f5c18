// The parts of the page that are HTML: buttons for fingers, the box for a name, and spoken words.

import { element, make, setText } from "./dom.js";
import { Action } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./serpiente.js").View} View */

const bar = element("buttons", HTMLElement);
const entry = element("entry", HTMLDialogElement);
const field = element("entry-field", HTMLInputElement);

const signs = { [Action.up]: "+", [Action.right]: "›", [Action.down]: "−", [Action.left]: "‹" };

/** It acts as it goes down, and for as long as it is held, like a key. */
function makeButton(/** @type {Game} */ game, /** @type {number} */ action, text = "", name = "") {
  const button = make("button", { ariaLabel: name }, text);
  button.onpointerdown = (event) => {
    // The button may be gone by then, so the end of the touch is heard on the window.
    const done = new AbortController();
    const release = (/** @type {PointerEvent} */ { pointerId }) => {
      if (pointerId !== event.pointerId) return;
      done.abort();
      game.send("act", action, false);
    };
    addEventListener("pointerup", release, done);
    addEventListener("pointercancel", release, done);
    event.preventDefault();
    game.send("act", action, true);
  };
  button.onclick = ({ detail }) => detail === 0 && game.act(action); // From a screen reader.
  return button;
}

/** @param {Game} game @param {View["buttons"]} buttons */
function showButtons(game, buttons) {
  bar.replaceChildren(
    ...buttons.map(({ label, actions }) => {
      if (actions.length === 1) return makeButton(game, actions[0], label, label);
      const [less, more] = actions.map((a) =>
        makeButton(game, a, signs[a], `${label} ${signs[a]}`),
      );
      return make("div", { className: "pair" }, less, make("span", {}, label), more);
    }),
  );
}

/** A real field brings up a phone's keyboard, and takes accents and pasted text. */
function showEntry(/** @type {Game} */ game, /** @type {View["entry"]} */ wanted) {
  if (!wanted || entry.open) return;
  setText("entry-label", wanted.label);
  setText("entry-done", wanted.done);
  setText("entry-cancel", wanted.cancel);
  field.value = wanted.text;

  const cancel = () => {
    entry.close();
    game.act(Action.back);
  };
  entry.oncancel = cancel;
  element("entry-cancel", HTMLButtonElement).onclick = cancel;
  entry.onsubmit = (event) => {
    event.preventDefault();
    entry.close();
    game.send("enter_text", field.value);
  };
  entry.showModal();
  field.select();
}

/** @param {Game} game @param {boolean} wanted */
function showFullscreen(game, wanted) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  const change = async () =>
    wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change().catch(() => game.send("set_fullscreen", !wanted));
}

/** @param {Game} game @param {View} view @param {View | undefined} old */
export function showView(game, view, old) {
  const changed = (/** @type {keyof View} */ part) =>
    JSON.stringify(view[part]) !== JSON.stringify(old?.[part]);
  const root = document.documentElement;
  if (changed("style")) {
    for (const [name, value] of Object.entries(view.style))
      root.style.setProperty(`--${name}`, value);
    element("theme-color", HTMLMetaElement).content = view.style.background;
  }
  root.lang = view.language;
  for (const [part, words] of Object.entries(view.spoken)) setText(`spoken-${part}`, words);
  setText("elsewhere-text", view.elsewhere.text);
  setText("elsewhere-button", view.elsewhere.button);
  if (changed("buttons")) showButtons(game, view.buttons);
  if (changed("fullscreen")) showFullscreen(game, view.fullscreen);
  if (!old?.entry) showEntry(game, view.entry);
}
