// The parts of the page that are HTML: the box for a name, colours, and spoken words.

import { element, setText } from "./dom.js";
import { Action } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./serpiente.js").View} View */

const entry = element("entry", HTMLDialogElement);
const field = element("entry-field", HTMLInputElement);

/** A real field brings up a phone's keyboard, and takes accents and pasted text. */
function showEntry(/** @type {Game} */ game, /** @type {View["entry"]} */ wanted) {
  if (!wanted || entry.open) return;
  setText("entry-label", wanted.label);
  setText("entry-done", wanted.done);
  setText("entry-cancel", wanted.cancel);
  field.value = wanted.text;

  const cancel = () => {
    entry.close();
    game.send("act", Action.back);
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
  if (changed("fullscreen")) showFullscreen(game, view.fullscreen);
  if (!old?.entry) showEntry(game, view.entry);
}
