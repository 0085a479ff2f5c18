// Joins the page to the game.

import { listenToBack } from "./back.js";
import { element, make } from "./dom.js";
import { listenToEntry } from "./entry.js";
import { showFailure } from "./failure.js";
import { download, listenForFiles, showFiles } from "./files.js";
import { Game } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { keyLabel, listenToKeyboard } from "./keyboard.js";
import { listenForLinks, share, showRoom, siteAddress } from "./links.js";
import { listenToPointers } from "./pointer.js";
import { askForRooms, connect, disconnect, send } from "./rooms.js";
import load from "./serpiente.js";
import { listenForPermission, play, queueMusic, streamMusic } from "./speaker.js";
import { folder, Storage } from "./storage.js";
import { showView } from "./view.js";
import { keepScreenOn } from "./wake_lock.js";

const canvas = element("picture", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
const leastPixels = 320;

/** @type {View | undefined} */
let view;

/** @type {Browser} */
const browser = {
  putPixels: (pixels, x, y) => context?.putImageData(pixels, x, y),
  useIcon(pixels) {
    const icon = make("canvas", { width: pixels.width, height: pixels.height });
    icon.getContext("2d")?.putImageData(pixels, 0, 0);
    element("icon", HTMLLinkElement).href = icon.toDataURL();
  },
  useFont: (bytes) => document.fonts.add(new FontFace("Game", bytes, { weight: "800" })),
  play,
  queueMusic,
  copy: async (text, request) => game.send("answer", request, await copy(text)),
  share: async (text, link, request) => game.send("answer", request, await share(text, link)),
  download,
  confirmStored: async (path, request) => game.send("answer", request, await storage.confirm(path)),
  connect: () => connect(game),
  send,
  disconnect,
  keyLabel,
  showView(next) {
    const old = view;
    view = next;
    showView(game, next, old);
    showRoom(next.room);
  },
  showFiles: (files) => showFiles(game, program.FS, storage, files),
};

/** Resolves to whether it worked. A page from plain HTTP has no clipboard. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    setTimeout(() => prompt(view?.copyByHand, text));
    return false;
  }
}

/** Gives the canvas one pixel for each of the display's. @param {ResizeObserverEntry[]} entries */
function fitCanvas([{ contentRect, devicePixelContentBoxSize }]) {
  const { width, height } = contentRect;
  if (Math.min(width, height) < 32) return; // Nothing could be seen in such a sliver.
  const scale = Math.max(devicePixelRatio, leastPixels / Math.min(width, height));
  // Only the browser knows which way it rounded, and not every browser says.
  const exact = devicePixelContentBoxSize?.[0];
  const pixels = (/** @type {number} */ size, told = 0) =>
    Math.abs(told - size * scale) < 1 ? told : Math.round(size * scale);
  canvas.width = pixels(width, exact?.inlineSize);
  canvas.height = pixels(height, exact?.blockSize);
  game.send("resize", canvas.width, canvas.height, scale);
  game.frame();
}

/** Watches the canvas's size, and the display's density too. */
function watchSize() {
  const observer = new ResizeObserver(fitCanvas);
  observer.observe(canvas);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => {
      observer.disconnect();
      watchSize();
    },
    { once: true },
  );
}

/** Two tabs would write over each other's files, so the game runs only in the latest. */
function takeOverFromOtherTabs() {
  const tabs = new BroadcastChannel("serpiente");
  tabs.postMessage("starting");
  tabs.onmessage = () => {
    game.stop();
    disconnect();
    storage.stop();
    keepScreenOn(false);
    const dialog = element("elsewhere", HTMLDialogElement);
    dialog.onclose = () => location.reload();
    dialog.showModal();
  };
}

function afterCall() {
  storage.save();
  streamMusic(game);
}

/** @param {unknown} cause */
function giveUp(cause) {
  keepScreenOn(false);
  showFailure(cause, view?.failure, storage.retry());
}

const program = await load({ browser }).catch((error) => {
  showFailure(error);
  throw error;
});
const storage = new Storage(program.FS, (path, cause) => game.send("not_stored", path, cause));
const game = new Game(program, afterCall, giveUp);
takeOverFromOtherTabs();
await storage.load();
game.send("start", folder, navigator.languages.join(":"), siteAddress);
game.send("use_finger", matchMedia("(pointer: coarse)").matches);
game.send("refresh");
game.send("resize", leastPixels, leastPixels, 1);

listenToKeyboard(game);
listenToPointers(game, canvas);
listenToGamepads(game);
listenForFiles(game, program.FS);
listenToBack(game); // It must count a new entry of the history before a link there is opened.
listenForLinks(game, program.FS);
listenToEntry(game);
listenForPermission();
watchSize();
askForRooms(game);

function interrupt() {
  game.send("interrupt");
  storage.retry(); // This may be the last chance.
}

addEventListener("blur", interrupt);
addEventListener("pagehide", interrupt);
screen.orientation?.addEventListener("change", interrupt);
matchMedia("(orientation: portrait)").addEventListener("change", interrupt);
document.addEventListener("visibilitychange", () => document.hidden && interrupt());
document.addEventListener("fullscreenchange", () =>
  game.send("set_fullscreen", Boolean(document.fullscreenElement)),
);
document.body.classList.add("ready");
