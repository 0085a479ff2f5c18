// Links, GIFs and backups, as they leave the page and as they come back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, linux, phone, Player, root, storing } from "./player.js";

const samples = join(root, "tests/golden/samples");
const sample = (name) => readFileSync(join(samples, name), "utf8");
const fragmentOf = (name) => sample(`links/${name}.link`).trim().replace(/^.*#/, "#");
const permissions = ["clipboard-read", "clipboard-write"];

/** Leaves the site, and comes to it again by a link. */
async function follow(player, fragment) {
  const address = player.page.url();
  await player.page.goto("about:blank");
  await player.page.goto(address + fragment);
  await player.started();
}

async function shareAResult(player) {
  await player.choose("Play");
  await player.press("ArrowUp");
  await player.crash();
  await player.choose("Share");
}

/** Resolves to the name and the bytes of what the page downloads while `act` runs. */
async function downloadOf(player, act) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

test("a result is copied as a link to this site, which the Linux build verifies", async (t) => {
  const player = await Player.arrive(t, { ...desktop, permissions });
  await shareAResult(player);
  await player.expectNotice(/^The link is copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${player.page.url()}#g1-`), link);
  assert.match(linux("verify", link), /^link: ok, lost /);
});

test("the share sheet opens within the tap, and closing it is no error", async (t) => {
  const prepare = () => {
    navigator.share = ({ url }) => {
      globalThis.offered = { url, during: globalThis.event?.type };
      return Promise.reject(new DOMException("Share canceled", "AbortError"));
    };
    navigator.clipboard.writeText = async () => (globalThis.copied = true);
  };
  const player = await Player.arrive(t, phone, { prepare });
  await shareAResult(player);
  const { url, during } = await player.page.evaluate(() => globalThis.offered);
  assert.equal(during, "pointerup");
  assert.match(linux("verify", url), /: ok, /);
  await player.wait(200);
  assert.doesNotMatch(await player.read("notice"), /link/);
  assert.equal(await player.page.evaluate(() => globalThis.copied), undefined);
});

test("a friend watches a linked game and races it, and a reload shows it until it is left", async (t) => {
  const player = await Player.arrive(t, phone);
  await follow(player, fragmentOf("twists"));
  await player.expect("heading", "A shared game");
  await player.choose("Race its ghost");
  await player.expect("text", /steer/i);

  await player.reload();
  await player.expect("heading", "A shared game");
  await player.choose("Watch");
  await player.expect("text", /^Аня · /);
  await player.press("Escape", "Escape");
  await player.expect("heading", "Serpiente");
  await player.reload();
  await player.expect("heading", "Serpiente");
});

test("a link is followed in a tab that is open, and its maze is kept", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.page.goto(player.page.url() + fragmentOf("maze"));
  await player.wait(100);
  await player.expect("heading", "A shared maze");
  await player.choose("Keep it");
  await player.expectStored(/mazes\/dos-salas-ñ\.maze$/);
  await player.choose("Play");
  await player.expect("text", "Steer to start");
});

test("Back leads from a link to the title", async (t) => {
  const player = await Player.arrive(t, phone);
  await follow(player, fragmentOf("classic"));
  await player.choose("Watch");
  for (const heading of ["A shared game", "Serpiente"]) {
    await player.page.evaluate(() => history.back());
    await player.expect("heading", heading);
  }
});

test("a link that was cut short is explained", async (t) => {
  const player = await Player.arrive(t, phone);
  await follow(player, fragmentOf("classic").slice(0, 120));
  await player.expectNotice(/^That link cannot be opened.\sthe link was cut short/);
  await player.expect("heading", "Serpiente");
});

test("a link from the desktop is pasted on the page, or into Your files", async (t) => {
  const player = await Player.arrive(t, { ...desktop, permissions });
  const copy = (link) => navigator.clipboard.writeText(link);
  await player.page.evaluate(copy, sample("links/twists.link"));
  await player.press("Control+V");
  await player.expect("heading", "A shared game");
  await player.press("Escape");

  player.page.on("dialog", (dialog) => dialog.accept(sample("links/maze.link")));
  await player.choose("Your files");
  await player.push("Open a link");
  await player.expect("heading", "A shared maze");
});

test("the viewer makes a GIF of ten seconds, and shows how far it has got", async (t) => {
  const player = await Player.arrive(t, phone, { realTime: true });
  await follow(player, fragmentOf("classic"));
  await player.choose("Watch");
  await player.choose("Share");
  const { name, buffer } = await downloadOf(player, async () => {
    await player.choose("Save a GIF");
    await player.expect("text", /^Making the GIF: [1-9]0/);
  });
  assert.match(name, /^serpiente-[\d-]+\.gif$/);
  assert.equal(buffer.toString("latin1", 0, 6), "GIF89a");
  assert.ok(buffer.length < 1_000_000);
  await player.expectNotice(/\.gif is in your downloads/);
});

test("a backup takes games and settings to another browser, with no reload", async (t) => {
  const prepare = storing({
    "games/a.replay": sample("classic.replay"),
    "settings.toml": 'language = "en"\ntheme = "night"\n',
  });
  const owner = await Player.arrive(t, desktop, { prepare });
  await owner.choose("Your files");
  const backup = await downloadOf(owner, () => owner.push("Back up"));

  const player = await Player.arrive(t, desktop);
  const colour = () => player.page.locator("#theme-color").getAttribute("content");
  const before = await colour();
  await player.open({ ...backup, mimeType: "application/octet-stream" });
  await player.expectNotice(/^Restored\. New games: 1\./);
  assert.notEqual(await colour(), before);
  assert.equal((await player.files()).length, 1);
  await player.expectStored(/games\/.*\.replay$/);
});

test("a backup that holds a theme is stored, whatever its file is called", async (t) => {
  const player = await Player.arrive(t, desktop);
  const colour = () => player.page.locator("#theme-color").getAttribute("content");
  const usual = await colour();
  const buffer = readFileSync(join(samples, "version-1.backup"));
  await player.open({ name: "mine.bin", mimeType: "application/octet-stream", buffer });
  await player.expectNotice(/^Restored\. New games: 3\. New mazes: 1\./);
  await player.expectStored(/themes\/mine\/sheet\.png$/);
  const files = await player.files();
  assert.ok(files.length >= 3, files.join());

  await player.reload();
  assert.deepEqual(await player.files(), files);
  await player.choose("Settings");
  await player.expect("item", "Theme");
  await player.press("ArrowLeft");
  await player.expect("value", /Mine/);
  assert.notEqual(await colour(), usual);
  assert.deepEqual(player.complaints, []);
});
