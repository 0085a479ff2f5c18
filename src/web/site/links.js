// Links to a game, a maze or a room: they go out through the share sheet, and come in by the address.

import { element } from "./dom.js";

const longestText = 1_300_000; // More than any link, and within what the game will read.

/** What this site's links begin with. */
export const siteAddress = location.origin + location.pathname;

/**
 * Resolves to whether the system showed its share sheet, which the player may then have closed.
 * @param {string} text
 * @param {string} url
 */
export async function share(text, url) {
  try {
    await navigator.share(text ? { text, url } : { url });
    return true;
  } catch (error) {
    // The second is what a further tap gets while the sheet is still open.
    return error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name);
  }
}

/**
 * Text that is no link is ignored, unless the player has `asked` to open it.
 * @param {Game} game
 * @param {MemoryFiles} fs
 * @param {string} link
 */
export function openLink(game, fs, link, asked = false) {
  // A long link would not fit on the game's stack, so it goes in a file.
  fs.writeFile("/tmp/link", new TextEncoder().encode(link.slice(0, longestText)));
  const taken = game.send("open_link", "/tmp/link", asked);
  fs.unlink("/tmp/link");
  if (taken) element("files", HTMLDialogElement).close();
}

const addressHasGame = () => /^#[gm](\d|$)/.test(location.hash);
const addressHasLink = () => addressHasGame() || /^#[\w-]{1,40}$/.test(location.hash);
const linkInAddress = () => (addressHasGame() ? "" : siteAddress) + location.hash;

let shownRoom = "";

/**
 * The address is a room's link for as long as the player is in it, so a reload returns there.
 * @param {string} link
 */
export function showRoom(link) {
  const hash = link && new URL(link).hash;
  if ((hash || shownRoom) && location.hash !== hash)
    history.replaceState(history.state, "", location.pathname + location.search + hash);
  shownRoom = hash;
}

/**
 * A link stays in the address until the player is back on the title screen, so it can be reloaded,
 * bookmarked, or passed from a chat's own browser to another.
 * @param {Game} game
 */
function dropClosedLink(game) {
  if (addressHasLink() && game.ask("depth") === 0)
    history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {Game} game @param {MemoryFiles} fs */
export function listenForLinks(game, fs) {
  // An entry of the history that has no state is new. Any other was reached by Back or Forward.
  addEventListener("popstate", ({ state }) => {
    if (state === null && addressHasLink()) openLink(game, fs, linkInAddress());
    dropClosedLink(game);
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (!document.querySelector("dialog[open]"))
      openLink(game, fs, clipboardData?.getData("text") ?? "");
  });
  if (addressHasLink()) openLink(game, fs, linkInAddress());
  game.afterEachCall(() => dropClosedLink(game));
}
