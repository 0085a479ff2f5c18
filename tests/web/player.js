// The site on a server of our own, and a player who visits it in Chromium.
//
// The page's clock stands still until a test moves it, so a busy machine changes nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const site = process.env.SERPIENTE_SITE ?? join(root, "dist/web");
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

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

// The site is under a folder, as it often will be.
const server = createServer(async ({ url }, response) => {
  const name = url === "/game/" ? "index.html" : basename(url);
  const body = url.startsWith("/game/") && (await readFile(join(site, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, { "content-type": types[extname(name)] ?? "text/plain" });
  response.end(body || "");
});
const downloads = mkdtempSync(join(tmpdir(), "serpiente-"));
let browser;
let address;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${server.address().port}/game/`;
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.close();
  rmSync(downloads, { recursive: true });
});

/** Runs the Linux build, and returns its output. It must succeed. */
export const linux = (...words) =>
  execFileSync(process.env.SERPIENTE_PROGRAM, words, { encoding: "utf8", maxBuffer: 1 << 28 });

/** The way that the snake went on each step that it survived, such as "UUL", by the Linux build. */
export function routeOf(recording) {
  assert.match(linux("verify", recording), /: ok, /);
  const letters = { "0,-1": "U", "1,0": "R", "0,1": "D", "-1,0": "L" };
  const heads = linux("replay", "--json", recording)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).snakes[0])
    .filter((snake) => snake.alive)
    .map((snake) => snake.body[0]);
  return heads
    .slice(1)
    .map(([x, y], i) => letters[[x - heads[i][0], y - heads[i][1]]])
    .join("");
}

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
   * ignores errors that match `expected`.
   */
  static async arrive(test, device, { prepare, expected, realTime = false } = {}) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on("weberror", (event) => {
      const { message, stack } = event.error();
      if (!expected?.test(message)) faults.push(stack);
    });
    context.on("response", (reply) => reply.ok() || faults.push(`${reply.url()} is missing`));
    context.on("request", (request) => {
      if (!request.url().startsWith(address)) faults.push(`it asked for ${request.url()}`);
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
    return new Player(context, device, realTime).#visit();
  }

  constructor(context, device, realTime) {
    Object.assign(this, { context, device, realTime });
  }

  anotherTab() {
    return new Player(this.context, this.device, this.realTime).#visit();
  }

  async #visit() {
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
    return this.page.locator(`#spoken-${part}`).textContent();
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
    await this.page
      .locator(`#spoken-${part}`, { hasText: exactly })
      .waitFor({ state: "attached" })
      .catch(async () => assert.match(await this.read(part), exactly));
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

  /** Finds where an item or a button is painted, by pointing at each part of the picture in turn. */
  async find(label) {
    const place = await this.page.evaluate((wanted) => {
      const canvas = document.querySelector("canvas");
      const { width, height } = canvas.getBoundingClientRect();
      const pointAt = (clientX, clientY) => {
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, pointerId: 99 }));
        const told = (part) => document.getElementById(`spoken-${part}`).textContent;
        return canvas.style.cursor === "pointer" && (told("button") || told("item")) === wanted;
      };
      const hits = [];
      for (let y = 4; y < height; y += 8) {
        for (let x = 4; x < width; x += 16) if (pointAt(x, y)) hits.push({ x, y });
        if (hits.length > 0 && hits.at(-1).y < y) break;
      }
      const best = hits[Math.floor(hits.length / 3)];
      if (best) pointAt(best.x, best.y);
      return best;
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
    const button = this.page.getByRole("dialog").getByRole("button", { name }).first();
    await (this.device.hasTouch ? button.tap() : button.click());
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
      assert.ok(tries < 100, `it never happens that ${what}`);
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
