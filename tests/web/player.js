// A player who visits the site in Chromium.
//
// The page's clock stands still until a test moves it, so a busy machine changes nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

export { linux, routeOf } from "./linux.js";
export { root, site } from "./server.js";
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const desktop = { viewport: { width: 1000, height: 700 } };
export const phone = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

// The game ignores a click that comes sooner than this after one that opened a screen.
const doubleClickTime = 400;

// Where a screen reader finds each part of a page.
const parts = {
  heading: "#spoken-heading",
  text: "#spoken-text",
  item: ".selected .label",
  value: ".selected .value",
  notice: "#spoken-notice",
};

const downloads = mkdtempSync(join(tmpdir(), "serpiente-"));
let browser;
let server;

/** The name game.test is loopback too, but a page from there is not a secure context. */
export const launchOptions = {
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP game.test 127.0.0.1"],
};

let started;

async function start() {
  server = await Server.start();
  browser = await chromium.launch(launchOptions);
}

before(() => (started = start()));

after(async () => {
  // If none of a file's tests is chosen, this is called while the browser is still starting.
  await Promise.allSettled([started]);
  await browser?.close();
  server.stop();
  rmSync(downloads, { recursive: true });
});

/** A script for `prepare` that stores files as the released site did, before the first visit. */
export function storing(texts) {
  const store = (files) => {
    const opening = indexedDB.open("serpiente", 1);
    opening.onsuccess = () => opening.result.close();
    opening.onupgradeneeded = () => {
      const records = opening.result.createObjectStore("files", { keyPath: "path" });
      for (const [name, text] of Object.entries(files)) {
        const bytes = new TextEncoder().encode(text);
        records.put({ path: `/serpiente/${name}`, bytes, modified: Date.UTC(2029, 0) });
      }
    };
  };
  return `() => (${store})(${JSON.stringify(texts)})`;
}

export class Player {
  /** What the page has written to the console as errors. */
  complaints = [];
  #sinceClick = Infinity;

  /**
   * A new player, with nothing stored. `prepare`, a function or its source, runs in the page first.
   * The test fails if the page throws, or if it asks for anything that is not the site's. It
   * ignores errors that match `expected`. Only a site at an `address` of the test's own may have
   * its service worker, which would hide requests from `page.route`.
   */
  static async arrive(test, device, { prepare, expected, realTime = false, address } = {}) {
    const serviceWorkers = address ? "allow" : "block";
    address ??= server.address;
    const context = await browser.newContext({ ...device, serviceWorkers });
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on("weberror", (event) => {
      const { message, stack } = event.error();
      if (!expected?.test(message)) faults.push(stack);
    });
    context.on(
      "response",
      (reply) => reply.status() < 400 || faults.push(`${reply.url()} is missing`),
    );
    context.on("request", (request) => {
      if (!request.url().startsWith(new URL(address).origin))
        faults.push(`it asked for ${request.url()}`);
    });
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    // A new tab is at first an empty page, which has no storage, clipboard or wake lock.
    if (prepare) await context.addInitScript(`if (location.host) (${prepare})();`);
    if (!realTime) await context.clock.pauseAt("2030-01-01");
    return new Player(context, device, realTime).#visit(address);
  }

  constructor(context, device, realTime) {
    Object.assign(this, { context, device, realTime });
  }

  anotherTab(address = this.address) {
    return new Player(this.context, this.device, this.realTime).#visit(address);
  }

  async #visit(address) {
    this.address = address;
    this.page = await this.context.newPage();
    this.page.on("console", (said) => said.type() === "error" && this.complaints.push(said.text()));
    this.devtools = await this.context.newCDPSession(this.page);
    await this.page.goto(address);
    await this.started();
    return this;
  }

  async started() {
    await this.page.locator("body.ready").waitFor({ state: "attached" });
    this.#sinceClick = Infinity;
    await this.wait(60); // Unfinished games are found over the first few frames.
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Lets so many milliseconds pass, and then a frame. */
  async wait(milliseconds) {
    this.#sinceClick += milliseconds + 20;
    if (!this.realTime) await this.context.clock.runFor(milliseconds + 20);
    await this.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // The browser's frame.
  }

  /** A part of what a screen reader is told: heading, text, item, value or notice. */
  read(part) {
    const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
    return this.page.evaluate(textOf, parts[part]);
  }

  /** Lets frames pass until a notice is up, since the browser answers in its own time. */
  expectNotice(pattern) {
    return this.until(`the notice is ${pattern}`, async () => {
      await this.wait(200);
      return pattern.test(await this.read("notice"));
    });
  }

  async expect(part, words) {
    const exactly = typeof words === "string" ? new RegExp(`^${RegExp.escape(words)}$`) : words;
    const giveUp = Date.now() + 30_000;
    while (!exactly.test(await this.read(part)) && Date.now() < giveUp) await sleep(20);
    assert.match(await this.read(part), exactly);
  }

  /** From the title screen, starts a game and lets it run a few steps. */
  async setOff() {
    await this.choose("Play");
    await this.expect("text", "Steer to start");
    await this.press("ArrowUp");
    await this.wait(300);
  }

  /** From the title screen, draws a wall in the editor. */
  async draw() {
    await this.choose("More");
    await this.choose("Editor");
    await this.#outlastDoubleClick();
    await this.page.mouse.click(300, 250);
    await this.wait(0);
  }

  /** From the title screen, watches the best game of the kind that was played last. */
  async watchBest() {
    await this.choose("Records");
    await this.press("ArrowDown", "Enter", "Enter", "Enter");
  }

  /** Plays on, with no steering, until the result is up and will take input. */
  async crash() {
    for (let waited = 0; (await this.read("heading")) === ""; waited += 500) {
      assert.ok(waited < 30_000, "the game goes on and on");
      await this.wait(500);
    }
    await this.wait(500);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(0);
    }
  }

  /** Lets time pass until the elements for a screen reader lie over their pictures. */
  async settle() {
    for (let tries = 0; (await this.page.locator("#spoken.placed").count()) === 0; ++tries) {
      assert.ok(tries < 100, "the page never keeps still");
      await this.wait(80);
    }
  }

  /** Finds where an item or a button is painted, by its element, and points at it. */
  async find(label) {
    await this.settle();
    const place = await this.page.evaluate((wanted) => {
      const box = [...document.querySelectorAll("#spoken button > :first-child")]
        .filter((words) => words.textContent === wanted)
        .map((words) => words.parentElement.getBoundingClientRect())
        .find(({ width }) => width > 1);
      if (!box) return null;
      const [x, y] = [box.x + box.width / 3, box.y + box.height / 2];
      const move = new PointerEvent("pointermove", { clientX: x, clientY: y, pointerId: 99 });
      document.querySelector("canvas").dispatchEvent(move);
      return { x, y };
    }, label);
    assert.ok(place, `"${label}" is not on the page`);
    return place;
  }

  /** Taps or clicks something in the picture. */
  async choose(label) {
    await this.#outlastDoubleClick();
    const { x, y } = await this.find(label);
    this.#sinceClick = 0;
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.wait(0);
  }

  async #outlastDoubleClick() {
    const rest = doubleClickTime - this.#sinceClick;
    if (rest > 0) await (this.realTime ? sleep(rest) : this.wait(rest));
  }

  /** Taps or clicks a button in a dialog. */
  async push(name) {
    const button = this.page.getByRole("dialog").getByRole("button", { name, exact: true }).first();
    await (this.device.hasTouch ? button.tap() : button.click());
    this.#sinceClick = 0;
    await this.wait(0);
  }

  async hold(label, milliseconds) {
    await this.#outlastDoubleClick();
    const touchPoints = [await this.find(label)];
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.wait(milliseconds);
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.wait(0);
  }

  /** Moves a finger through these places, without lifting it. */
  async stroke(...places) {
    await this.#outlastDoubleClick();
    for (const [i, [x, y]] of places.entries()) {
      const type = i === 0 ? "touchStart" : "touchMove";
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.wait(0);
  }

  /** Moves a finger in a line, and lifts it at full speed, however slow the machine. */
  async flick([x, y], [toX, toY]) {
    await this.#outlastDoubleClick();
    const moves = 5;
    let timestamp = Date.now() / 1000 - 0.1;
    const touch = (type, ...touchPoints) => {
      timestamp += 0.01;
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    await touch("touchStart", { x, y });
    for (let i = 1; i <= moves; ++i)
      await touch("touchMove", { x: x + ((toX - x) * i) / moves, y: y + ((toY - y) * i) / moves });
    await touch("touchEnd");
    await this.wait(0);
  }

  swipe(dx, dy) {
    return this.stroke([200, 300], [200 + dx / 2, 300 + dy / 2], [200 + dx, 300 + dy]);
  }

  /** From the title screen. It takes a path, or Playwright's description of a file. */
  async open(file) {
    await this.choose("Your files");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.push("Open a file"),
    ]);
    await chooser.setFiles(file);
    await this.page.locator("#files").waitFor({ state: "hidden" });
    await this.wait(0);
  }

  /** From the title screen, downloads the first of the player's files, and returns its path. */
  async download() {
    await this.choose("Your files");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.push(/^Download/),
    ]);
    const path = join(mkdtempSync(join(downloads, "file-")), download.suggestedFilename());
    await download.saveAs(path);
    await this.push("Back");
    return path;
  }

  /** From the title screen, the text of each row in Your files. */
  async files() {
    await this.choose("Your files");
    const rows = await this.page.locator(".file").allInnerTexts();
    await this.push("Back");
    return rows;
  }

  /** Waits until the browser's database has a file whose path matches. */
  async expectStored(pattern) {
    const paths = () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("serpiente");
        opening.onupgradeneeded = () => opening.transaction.abort(); // There is none yet.
        opening.onerror = () => resolve([]);
        opening.onsuccess = ({ target: { result: database } }) => {
          const keys = database.transaction("files").objectStore("files").getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
          database.close();
        };
      });
    await this.until(`${pattern} is stored`, async () =>
      (await this.page.evaluate(paths)).some((path) => pattern.test(path)),
    );
  }

  /** Waits for something that the browser does in its own time. The page's clock stays still. */
  async until(what, isSo) {
    for (let tries = 0; !(await isSo()); ++tries) {
      assert.ok(tries < 400, `it never happens that ${what}`);
      await sleep(50);
    }
  }

  /** Asserts that the page fills the window, has not moved, and has a pixel for each real one. */
  async expectToFit() {
    const { width, height } = this.page.viewportSize();
    const density = this.device.deviceScaleFactor ?? 1;
    const seen = await this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { scrollWidth, scrollHeight } = document.documentElement;
      return {
        page: [scrollWidth, scrollHeight],
        moved: [scrollX, scrollY, visualViewport.offsetTop, visualViewport.scale],
        covered: [canvas.clientWidth, canvas.clientHeight],
        density: [canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight],
      };
    });
    assert.deepEqual(seen, {
      page: [width, height],
      moved: [0, 0, 0, 1],
      covered: [width, height],
      density: [density, density],
    });
  }

  /** The picture, as a string that can be compared. */
  picture() {
    return this.page.evaluate(() => document.querySelector("canvas").toDataURL());
  }
}
