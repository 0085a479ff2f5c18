// The site as an app: installing it, playing with no network, and updates.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { desktop, launchOptions, Player, routeOf } from "./player.js";
import { root, Server, site } from "./server.js";

function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "serpiente-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** A copy of the site in which two scripts say which version they are from. */
function release(t, version) {
  const folder = newFolder(t);
  cpSync(site, folder, { recursive: true });
  for (const name of ["dom.js", "main.js"])
    appendFileSync(join(folder, name), `;(window.versions ??= []).push(${version});`);
  execFileSync(join(root, "packaging/web/seal"), [folder]);
  return folder;
}

const versionsOf = (player) => player.page.evaluate(() => window.versions);
const cachesOf = (player) => player.page.evaluate(() => caches.keys());

/** Waits until the page's folder has a worker of its own, and so all its files. */
function installed(player) {
  const isActive = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === location.href && registration.active?.state === "activated";
  };
  return player.until("the worker is active", () => player.page.evaluate(isActive));
}

async function visit(t, server) {
  const player = await Player.arrive(t, desktop, { address: server.address });
  await installed(player);
  return player;
}

/** Has the page look for a new version, and returns what becomes of it. */
function update(player) {
  return player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target: { state } }) =>
          ["activated", "redundant"].includes(state) && resolve(state);
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });
}

/** A server that has version 1, and lets browsers keep its files for a year. */
async function serverOfReleases(t) {
  const server = await Server.start(t);
  server.folders["/game/"] = release(t, 1);
  server.headers = { "cache-control": "max-age=31536000" };
  return server;
}

test("Chromium would install it, after a first visit of under 1 MB gzipped", async (t) => {
  const server = await Server.start(t);
  // Nothing can be installed from a private window, so this browser has a profile.
  const context = await chromium.launchPersistentContext("", launchOptions);
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(server.address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await context.newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });

  const total = server.sent.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${total} bytes gzipped`);
  assert.ok(total < 1_000_000);
  assert.equal(server.sent.filter(({ name }) => name === "serpiente.wasm").length, 1);

  const { icons } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  const apple = await page.getAttribute("[rel=apple-touch-icon]", "href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }])
    assert.equal(await page.evaluate(sizeOf, src), sizes);
});

test("after one visit it plays with no network, by any of its addresses", async (t) => {
  const server = await Server.start(t);
  const first = await visit(t, server);
  server.stop();
  await first.devtools.send("Network.clearBrowserCache");
  await first.page.close();
  const link = new URL(readFileSync(join(root, "tests/golden/samples/links/maze.link"), "utf8"));
  for (const [ending, heading] of [
    ["index.html?from=home", "Serpiente"],
    [link.hash, "A shared maze"],
  ]) {
    const other = await first.anotherTab(server.address + ending);
    await other.expect("heading", heading);
    await other.page.close();
  }

  const player = await first.anotherTab();
  await player.setOff();
  await player.crash();
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+$/);
});

test("an update leaves a game alone, and is there whole after a reload", async (t) => {
  const server = await serverOfReleases(t);
  const player = await visit(t, server);
  await player.reload();
  await player.setOff();
  server.folders["/game/"] = release(t, 2);
  assert.equal(await update(player), "activated");

  // To the new worker, this page might be one that is still loading.
  const script = await player.page.evaluate(async () => (await fetch("dom.js")).text());
  assert.match(script, /push\(1\);$/);
  await player.press("ArrowLeft");
  await player.crash();
  assert.deepEqual(await versionsOf(player), [1, 1]);

  server.stop();
  await player.reload();
  assert.deepEqual(await versionsOf(player), [2, 2]);
  assert.equal((await cachesOf(player)).length, 1);
  assert.match(routeOf(await player.download()), /^U+L+$/);
});

test("a half-uploaded site is not taken until it is whole", async (t) => {
  const server = await serverOfReleases(t);
  const player = await visit(t, server);
  const [old, whole, half] = [server.folders["/game/"], release(t, 2), release(t, 2)];
  cpSync(join(old, "main.js"), join(half, "main.js"));
  server.folders["/game/"] = half;
  assert.equal(await update(player), "redundant");
  await player.reload();
  assert.deepEqual(await versionsOf(player), [1, 1]);

  // Opening the page is enough to start an update.
  server.folders["/game/"] = whole;
  await player.until("the new version is there", async () => {
    await player.reload();
    const versions = await versionsOf(player);
    assert.equal(versions[0], versions[1]);
    if (versions[0] === 1) await sleep(2000); // Chromium waits for the page to be idle.
    return versions[0] === 2;
  });
});

test("copies in two folders of one server keep their own files", async (t) => {
  const server = await serverOfReleases(t);
  server.folders["/game/beta/"] = release(t, 7);
  const outer = await visit(t, server);
  const inner = await outer.anotherTab(`${server.address}beta/`);
  await installed(inner);
  server.folders["/game/"] = release(t, 2);
  assert.equal(await update(outer), "activated");

  server.stop();
  await inner.devtools.send("Network.clearBrowserCache");
  await inner.reload();
  assert.deepEqual(await versionsOf(inner), [7, 7]);
  await outer.reload();
  assert.deepEqual(await versionsOf(outer), [2, 2]);
});

test("if its files are cleared, the next visit stores them again", async (t) => {
  const server = await Server.start(t);
  const player = await visit(t, server);
  const [name] = await cachesOf(player);
  const count = (cache) => caches.open(cache).then(async (one) => (await one.keys()).length);
  const all = await player.page.evaluate(count, name);
  await player.page.evaluate((cache) => caches.delete(cache), name);
  await player.reload();
  await player.until(
    "they are back",
    async () => (await player.page.evaluate(count, name)) === all,
  );
});

test("a page that is not a secure context plays, and keeps its games", async (t) => {
  const server = await Server.start(t);
  const address = server.address.replace("127.0.0.1", "game.test");
  const player = await Player.arrive(t, desktop, { address });
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.setOff();
  await player.crash();
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+$/);
  assert.deepEqual(player.complaints, []);
});
