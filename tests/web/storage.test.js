// What the browser stores, and what happens when it will not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, fileOf, Player, routeOf, storing } from "./player.js";

const maze = fileOf("yard.maze", "########\n#......#\n#...>..#\n#......#\n########\n");

/** Lets a test close the page's connections, and make writes fail as on a full disk. */
function prepare() {
  const { transaction } = IDBDatabase.prototype;
  const connections = new Set();
  window.disconnect = () => connections.forEach((connection) => connection.close());
  IDBDatabase.prototype.transaction = function (...values) {
    connections.add(this);
    const made = transaction.apply(this, values);
    if (window.full && made.mode === "readwrite") {
      Object.defineProperty(made, "error", { value: new DOMException("", "QuotaExceededError") });
      made.commit = made.abort;
    }
    return made;
  };
}

const setFull = (player, full) => player.page.evaluate((value) => (window.full = value), full);

test("what the released site stored opens whole", async (t) => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "released.json"), "utf8"));
  const player = await Player.arrive(t, desktop, { prepare: storing(stored) });
  const rows = await player.files();
  assert.equal(rows.length, 3);
  assert.match(rows.join("\n"), /^yard\s[^]*Score 12 /);
  assert.equal(readFileSync(await player.download(), "utf8"), stored["mazes/yard.maze"]);

  await player.watchBest();
  await player.expect("text", /^Íñigo · Classic/);
  await player.reload();
  await player.choose("Settings");
  await player.expect("value", "Night");
  await player.press("Escape");
  await player.choose("More");
  await player.choose("Editor");
  await player.expect("notice", "Here is the work that you had not saved.");
  await player.reload();
  await player.choose("Continue");
  await player.press("ArrowLeft");
  await player.crash();
  await player.expectStored(/games\/2030-01-01T000003Z-6de92773/);
});

test("when the connection closes, it is opened again and nothing is lost", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await player.setOff();
  await player.page.evaluate(() => window.disconnect());
  await player.press("ArrowLeft");
  await player.crash();
  await player.expectStored(/games\/[^/]+\.replay/);
  assert.equal(await player.read("notice"), "");
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+L+$/);
});

test("when the browser itself drops the database, saving goes on", async (t) => {
  const player = await Player.arrive(t, desktop);
  const { origin } = new URL(player.page.url());
  await player.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await player.open(maze);
  await player.expectStored(/yard.maze/);
});

test("what could not be stored is marked, and is stored once there is room", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await setFull(player, true);
  await player.setOff();
  await player.crash();
  await player.expectNotice(/^Games cannot be stored/);
  await player.press("Escape");
  assert.match((await player.files())[0], /Not stored/);

  await setFull(player, false);
  await player.wait(5000);
  await player.expectStored(/games\/[^/]+\.replay/);
  assert.doesNotMatch((await player.files())[0], /Not stored/);
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+$/);
});

test("with storage full, it names the settings, the drawing and the maze", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await setFull(player, true);
  await player.draw();
  await player.expectNotice(/^Your drawing cannot be stored/);
  await player.press("Control+s");
  assert.doesNotMatch(await player.read("notice"), /Saved/);
  await player.expectNotice(/^my-maze.maze could not be stored/);
  await player.press("KeyM");
  await player.expectNotice(/^Settings cannot be stored/);

  await setFull(player, false);
  await player.press("Control+s");
  await player.expectNotice(/^Saved as my-maze.maze/);
});

test("a maze that is over the browser's own quota is named, and can be downloaded", async (t) => {
  const player = await Player.arrive(t, desktop);
  const { origin } = new URL(player.page.url());
  await player.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.wait(0);
  await player.open(maze);
  await player.expectNotice(/^yard.maze could not be stored/);
  await player.press("ArrowUp");
  await player.crash();
  await player.press("Escape");
  assert.match(readFileSync(await player.download(), "utf8"), /^name = yard/);
});

test("with no storage it says so, and plays on", async (t) => {
  const turnOff = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is turned off.", "SecurityError");
    };
  };
  const player = await Player.arrive(t, desktop, { prepare: turnOff });
  await player.setOff();
  await player.expect("notice", /^Games cannot be stored/);
  await player.crash();
  await player.press("Escape");
  assert.match(routeOf(await player.download()), /^U+$/);
  assert.deepEqual(player.complaints, ["SecurityError: Storage is turned off."]);
});

test("it asks for persistent storage once, when the first game has ended", async (t) => {
  const count = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  };
  const player = await Player.arrive(t, desktop, { prepare: count });
  const asked = () => player.page.evaluate(() => window.asked);
  await player.setOff();
  await player.expectStored(/unfinished/);
  assert.equal(await asked(), 0);
  await player.crash();
  await player.until("it asks", asked);
  await player.press("Escape");
  await player.open(maze);
  await player.expectStored(/yard.maze/);
  assert.equal(await asked(), 1);
});
