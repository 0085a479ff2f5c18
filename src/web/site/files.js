// "Your files": recordings, mazes and backups come in from the device, and go out to it.

import { element, make, setText } from "./dom.js";
import { openLink } from "./links.js";

const dialog = element("files", HTMLDialogElement);
const chooser = element("files-chooser", HTMLInputElement);

/** @param {Game} game @param {MemoryFiles} fs @param {File | undefined} file */
async function open(game, fs, file) {
  if (!file) return;
  // A byte too many is enough for the game to refuse it. A folder reads as nothing at all.
  const part = file.slice(0, game.send("largest_file") + 1);
  const bytes = await part.arrayBuffer().catch(() => new ArrayBuffer(0));
  dialog.close();
  fs.writeFile(file.name, new Uint8Array(bytes));
  game.send("open", file.name);
  fs.unlink(file.name);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const type = name.endsWith(".gif") ? "image/gif" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Each button is as wide as its label needs, on as many lines as that takes.
 * @param {HTMLElement[]} buttons
 */
function buttonRow(...buttons) {
  for (const button of buttons) button.style.flex = "auto";
  const row = make("footer", {}, ...buttons);
  row.style.flexWrap = "wrap";
  return row;
}

/** @param {Game} game @param {MemoryFiles} fs */
export function listenForFiles(game, fs) {
  fs.chdir("/tmp"); // Messages about a file then give only its own name.
  element("files-open", HTMLButtonElement).onclick = () => chooser.click();
  element("files-close", HTMLButtonElement).onclick = () => dialog.close();
  chooser.onchange = async () => {
    await open(game, fs, chooser.files?.[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (document.querySelector("dialog[open]:not(#files)")) return;
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text/plain");
    if (file) open(game, fs, file);
    else if (text) openLink(game, fs, text);
  });
}

/**
 * @param {Game} game
 * @param {MemoryFiles} fs
 * @param {import("./storage.js").Storage} storage
 * @param {Files} words
 */
export function showFiles(game, fs, storage, words) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  const warning = (/** @type {string} */ text) => make("small", { className: "warning" }, text);

  /** @param {ListedFile} file */
  function row({ title, detail, date = "", problem = "", path }) {
    const when = Date.parse(date);
    const small = make(
      "small",
      {},
      Number.isNaN(when) ? detail : `${detail} · ${dates.format(when)}`,
    );
    const show = make("button", { className: "file" }, make("span", {}, title), small);
    const [summary, cause] = problem.split("\n"); // A cause is always in English.
    if (summary)
      show.append(warning(summary), make("small", { className: "cause", lang: "en" }, cause));
    if (storage.failedToStore(path)) show.append(warning(words.unstored));
    show.onclick = () => {
      dialog.close();
      game.send("open", path);
    };
    const save = make("button", { className: "download", title: words.download });
    save.ariaLabel = `${words.download}: ${title}`;
    save.onclick = () => download(path.slice(path.lastIndexOf("/") + 1), fs.readFile(path));
    return make("li", {}, show, save);
  }

  function backUp() {
    dialog.close(); // It would hide the notice.
    game.send("back_up");
  }

  function askForLink() {
    const link = prompt(words.pasteLink);
    if (link) openLink(game, fs, link, true);
  }

  setText("files-title", words.title);
  setText("files-note", words.note);
  setText("files-open", words.open);
  setText("files-close", words.close);
  element("files-groups", HTMLElement).replaceChildren(
    buttonRow(
      make("button", { onclick: backUp }, words.backUp),
      make("button", { onclick: () => chooser.click() }, words.restore),
      make("button", { onclick: askForLink }, words.openLink),
    ),
    ...words.groups.flatMap(({ heading, files, empty }) => [
      make("h2", {}, heading),
      files.length > 0 ? make("ul", {}, ...files.map(row)) : make("p", {}, empty),
    ]),
  );
  dialog.showModal();
}
