// What the player sees when the game cannot go on.

import { element, setText } from "./dom.js";

/**
 * Offers to reload, and says whether the player's files are stored once that is known.
 * @param {unknown} cause
 * @param {View["failure"]} [words] none if the game never started
 * @param {Promise<boolean>} [stored]
 */
export async function showFailure(cause, words, stored) {
  const dialog = element("failure", HTMLDialogElement);
  setText("failure-cause", String(cause));
  dialog.onclose = () => location.reload();
  if (words) {
    setText("failure-title", words.title);
    setText("failure-button", words.button);
    setText("failure-text", "");
  }
  dialog.showModal();
  if (words) setText("failure-text", (await stored) ? words.stored : words.unstored);
}
