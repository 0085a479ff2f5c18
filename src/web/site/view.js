// The parts of the page that are HTML: the box for a name, colours, and what a screen reader finds.

import { element, setText } from "./dom.js";
import { showEntry } from "./entry.js";
import { listenToSpoken, showSpoken } from "./spoken.js";
import { keepScreenOn } from "./wake_lock.js";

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
  if (!old) listenToSpoken(game);
  showSpoken(view.spoken);
  setText("elsewhere-text", view.elsewhere.text);
  setText("elsewhere-button", view.elsewhere.button);
  if (changed("fullscreen")) showFullscreen(game, view.fullscreen);
  keepScreenOn(view.playing);
  if (!old?.entry) showEntry(game, view.entry);
}
