// The box for a name. A real field brings up a phone's keyboard, and takes accents and pasted text.

import { element, setText } from "./dom.js";

const entry = element("entry", HTMLDialogElement);
const field = element("entry-field", HTMLInputElement);

/**
 * Takes back as much of what was just typed as does not fit. The field's own `maxlength` would
 * count an accent or half an emoji as a letter.
 * @param {Game} game
 */
function stopAtLimit(game) {
  const caret = field.selectionEnd ?? field.value.length;
  const before = [...field.value.slice(0, caret)];
  const after = [...field.value.slice(caret)];
  const text = () => [...before, ...after].join("");
  while (!game.send("text_fits", text()) && text()) (before.length > 0 ? before : after).pop();
  if (text() === field.value) return;
  field.value = text();
  field.selectionStart = field.selectionEnd = before.join("").length;
}

/** @param {Game} game @param {View["entry"]} wanted */
export function showEntry(game, wanted) {
  if (!wanted || entry.open) return;
  setText("entry-label", wanted.label);
  setText("entry-done", wanted.done);
  setText("entry-cancel", wanted.cancel);
  field.value = wanted.text;

  const cancel = () => {
    entry.close();
    game.send("go_back");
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

/** A letter that is still being composed is left alone until it is whole. @param {Game} game */
export function listenToEntry(game) {
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) stopAtLimit(game);
  });
  field.addEventListener("compositionend", () => stopAtLimit(game));
}
