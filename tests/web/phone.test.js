// The site with nothing but a finger.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { linux, phone, Player, routeOf } from "./player.js";

test("play, pause, reload, continue; and the game verifies on Linux", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.expectToFit();
  await player.choose("Play");
  await player.expect("text", "Swipe anywhere to steer");
  await player.swipe(0, -80);
  await player.wait(300);
  await player.choose("Pause");
  await player.expect("heading", "Paused");
  await player.expectToFit();

  await player.reload();
  await player.choose("Continue");
  await player.stroke([200, 300], [150, 305], [145, 400]); // One finger, two turns.
  await player.crash();
  await player.expectToFit();
  await player.choose("Back");
  assert.match(routeOf(await player.download()), /^U+LD+$/);
});

test("in practice, holding a button rewinds", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("More");
  await player.choose("Practice");
  await player.swipe(0, -80);
  await player.wait(500);
  await player.hold("Hold to rewind", 2000);
  await player.expect("text", "Swipe anywhere to steer");
});

test("a name is typed, stays text, and survives a reload", async (t) => {
  const name = "Íñigo <b>蛇";
  const player = await Player.arrive(t, phone);
  await player.choose("Settings");
  for (const [text, button] of [
    ["Someone", "Done"],
    [name, "Done"],
    ["Nobody", "Cancel"],
  ]) {
    await player.choose("Name");
    await player.page.keyboard.insertText(text);
    await player.push(button);
  }
  await player.reload();
  await player.choose("Settings");
  await player.find("Name");
  await player.expect("value", name);
});

test("a swipe moves along a list, and chooses nothing", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Settings");
  await player.swipe(0, -100);
  await player.expect("item", "Music");
  await player.expect("value", /^50/);
  await player.expectToFit();
});

test("every screen of the menu has a way back", async (t) => {
  const player = await Player.arrive(t, phone);
  const screens = ["Custom game", "Campaign", "Your snake", "Records", "Settings", "More"];
  for (const screen of screens) {
    await player.choose(screen);
    assert.notEqual(await player.read("heading"), "Serpiente");
    await player.choose("Back");
    await player.expect("heading", "Serpiente");
  }
});

test("a maze is drawn with a finger, saved and downloaded", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("More");
  await player.choose("Editor");
  await player.swipe(60, 0);
  await player.choose("Menu");
  await player.choose("Save");
  await player.choose("Menu");
  await player.choose("Leave the editor");
  await player.reload();
  const maze = await player.download();
  linux("maze", "check", maze);
  assert.match(readFileSync(maze, "utf8"), /\.#{3,}\./);
});

test("it goes to full screen, and follows the browser out of it", async (t) => {
  const player = await Player.arrive(t, phone);
  const fullScreen = (wanted) =>
    player.page
      .locator(wanted ? "html:fullscreen" : "html:not(:fullscreen)")
      .waitFor({ state: "attached" });
  for (let i = 0; i < 2; ++i) {
    await player.choose("Full screen");
    await fullScreen(true);
    await player.page.evaluate(() => document.exitFullscreen());
    await fullScreen(false);
    await player.wait(0);
  }
});

test("a tablet has a finger's buttons before it is touched", async (t) => {
  const player = await Player.arrive(t, { ...phone, viewport: { width: 1024, height: 768 } });
  await assert.rejects(player.find("Select"), /is not on the page/);
  await player.choose("Play");
  await player.choose("Pause");
  await player.expect("heading", "Paused");
});

test("on its side, it still fills the page", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Play");
  await player.page.setViewportSize({ width: 720, height: 360 });
  await player.wait(0);
  await player.expectToFit();
  await player.choose("Pause");
  await player.expect("heading", "Paused");
});

test("an original is played by swipes, and its replay has the X-ray", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("More");
  await player.choose("The originals");
  await player.choose("Start");
  await player.expect("text", "Swipe anywhere to steer");
  await player.swipe(0, -80);
  await player.crash();
  await player.choose("Watch");
  await player.choose("X-ray");
  await player.find("Hide X-ray");
});
