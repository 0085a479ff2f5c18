// One visit in Firefox and one in WebKit, through WebDriver and by the real clock.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { By, Key, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { routeOf } from "./linux.js";
import { Server } from "./server.js";

const patience = 60_000;
const pathOf = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

const browsers = {
  Firefox: {
    driver: "geckodriver",
    downloads: 1,
    capabilities: {
      "moz:firefoxOptions": {
        binary: pathOf("firefox-esr"),
        // It looks up no names, and has no traffic of its own.
        prefs: {
          "network.dns.disabled": true,
          "network.trr.mode": 5,
          "network.proxy.type": 0,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "dom.push.connection.enabled": false,
          "intl.accept_languages": "en",
        },
      },
    },
  },
  WebKit: {
    driver: "WebKitWebDriver",
    downloads: 2, // Under a driver, it has no HTTP cache.
    capabilities: {
      "webkitgtk:browserOptions": {
        binary: globSync("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0],
        args: ["--automation"],
      },
    },
  },
};

/** Starts a browser, with a screen and a home of its own. */
async function launch(t, { driver, capabilities }) {
  const home = mkdtempSync(join(tmpdir(), "serpiente-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const DISPLAY = `:${parseInt(await once(screen.stdout, "data"))}`;
  const service = new DriverService.Builder(pathOf(driver))
    .setLoopback(true)
    .setEnvironment({ PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", DISPLAY })
    .build();
  const executor = new Executor(service.start().then((url) => new HttpClient(url)));
  const browser = WebDriver.createSession(executor, capabilities);
  t.after(async () => {
    await browser.quit().finally(() => (service.kill(), screen.kill()));
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  t.diagnostic(`version ${(await browser.getCapabilities()).getBrowserVersion()}`);
  return { browser, home };
}

const textOf = (browser, selector) =>
  browser.executeScript((one) => document.querySelector(one)?.textContent, selector);

const expectText = (browser, selector, pattern) =>
  browser.wait(async () => pattern.test(await textOf(browser, selector)), patience, `${pattern}`);

const press = (browser, ...keys) =>
  browser
    .actions()
    .sendKeys(...keys)
    .perform();

async function open(browser, address) {
  await browser.get(address);
  await browser.wait(until.elementLocated(By.css("body.ready")), patience);
}

/** Clicks with the mouse where an item is painted. */
async function choose(browser, label) {
  await browser.sleep(400); // Any sooner, and it could be the end of a double click.
  const item = By.xpath(`//*[@class="placed"]//button[span="${label}"]`);
  const origin = await browser.wait(until.elementLocated(item), patience);
  const { width } = await origin.getRect();
  await browser
    .actions()
    .move({ origin, x: -Math.round(width / 4) })
    .click()
    .perform();
}

/** Sets off upwards, turns, and runs into the wall. A stall of a busy machine pauses the game. */
async function playAGame(browser, turn) {
  await choose(browser, "Play");
  await expectText(browser, "#spoken-text", /^Steer to start/);
  await press(browser, Key.ARROW_UP, turn);
  await browser.wait(async () => {
    if ((await textOf(browser, "#spoken-heading")) === "Paused")
      await press(browser, Key.ENTER, turn);
    return /^You ran into a wall/.test(await textOf(browser, "#spoken-text"));
  }, patience);
}

/** The text of each finished game in the browser's database, from the oldest. */
function storedGames(done) {
  indexedDB.open("serpiente").onsuccess = ({ target: { result: database } }) => {
    database.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) => {
      const games = target.result.filter(({ path }) => /\/games\/[^/]*\.replay$/.test(path));
      games.sort((a, b) => a.modified - b.modified);
      done(games.map(({ bytes }) => new TextDecoder().decode(bytes)));
    };
    database.close();
  };
}

/** How many colours there are in the picture. */
function countColours() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

for (const [name, kind] of Object.entries(browsers)) {
  test(`${name} plays, keeps its games, and plays on with no server`, async (t) => {
    const server = await Server.start(t);
    const { browser, home } = await launch(t, kind);
    const games = () => browser.executeAsyncScript(storedGames);
    const expectGames = (count) =>
      browser.wait(async () => (await games()).length === count, patience);

    await open(browser, server.address);
    await playAGame(browser, Key.ARROW_LEFT);
    assert.ok((await browser.executeScript(countColours)) > 100);
    await expectGames(1);
    await browser.executeAsyncScript((done) => navigator.serviceWorker.ready.then(() => done()));
    const downloads = server.sent.filter((file) => file.name === "serpiente.wasm");
    assert.ok(downloads.length <= kind.downloads);

    server.stop();
    await open(browser, server.address);
    await choose(browser, "Your files");
    await expectText(browser, "#files[open] .file", /Classic/);
    await press(browser, Key.ESCAPE);
    await playAGame(browser, Key.ARROW_RIGHT);
    await expectGames(2);

    const routes = (await games()).map((text) => {
      writeFileSync(join(home, "game.replay"), text);
      return routeOf(join(home, "game.replay"));
    });
    assert.match(routes.join(" "), /^U+L+ U+R+$/);

    // Neither a click nor a key acts twice: once on the canvas and once on the element over it.
    await open(browser, server.address);
    await choose(browser, "Settings");
    await choose(browser, "Theme");
    await press(browser, Key.SPACE);
    await browser.sleep(200);
    assert.equal(await textOf(browser, ".selected .value"), "Pixel");
  });
}
