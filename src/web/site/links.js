// Links that hold a game or a maze: they go out through the share sheet, and come in by the address.

import { element } from "./dom.js";

const memoryKey = "serpiente link";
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

/** The link whose screen is open, which a reload shows again. A browser may refuse to keep it. */
const memory = {
  holding: false,
  recall() {
    try {
      return sessionStorage.getItem(memoryKey);
    } catch {
      return null;
    }
  },
  /** @param {string} link nothing, to forget it */
  keep(link) {
    this.holding = link !== "";
    try {
      sessionStorage.setItem(memoryKey, link);
    } catch {
      // A reload then leads to the title screen.
    }
  },
};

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
  if (!taken) return;
  element("files", HTMLDialogElement).close();
  memory.keep(link);
  forgetClosedLink(game); // It may have been refused at once.
}

/** Call it whenever the game may have changed its screen. @param {Game} game */
export function forgetClosedLink(game) {
  if (memory.holding && game.ask("shows_title")) memory.keep("");
}

/** The link in the address, if there is one. It is taken out, so that Back does not come upon it. */
function takeLinkFromAddress() {
  const link = location.hash;
  if (!/^#[gm](\d|$)/.test(link)) return "";
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

/** @param {Game} game @param {MemoryFiles} fs */
export function listenForLinks(game, fs) {
  const open = (/** @type {string | null | undefined} */ link) => link && openLink(game, fs, link);
  addEventListener("hashchange", () => open(takeLinkFromAddress()));
  addEventListener("paste", ({ clipboardData }) => {
    if (!document.querySelector("dialog[open]")) open(clipboardData?.getData("text"));
  });
  open(takeLinkFromAddress() || memory.recall());
}
