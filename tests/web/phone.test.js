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
  // The board was shown turned, so up on the screen was the game's right.
  assert.match(routeOf(await player.download()), /^R+UL+$/);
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

test("a list follows a finger, which chooses nothing", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Custom game");
  await player.choose("Maze");
  const before = await player.find("Courtyard");
  await player.stroke([200, 560], [200, 530], [200, 508]);
  assert.equal(Math.round(before.y - (await player.find("Courtyard")).y), 52 - 15);
  await player.expect("heading", "Mazes");
  await player.expectToFit();
});

test("a tap on Pause may slide 13 pixels", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Play");
  await player.swipe(0, -80);
  const { x, y } = await player.find("Pause");
  await player.stroke([x, y], [x + 7, y], [x + 13, y]);
  await player.expect("heading", "Paused");
});

test("turning the phone pauses", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Play");
  await player.swipe(0, -80);
  await player.page.setViewportSize({ width: 720, height: 390 });
  await player.wait(0);
  await player.expect("heading", "Paused");
  await player.expectToFit();
});

test("Back pauses, closes a dialog or leaves a screen, and only the title leaves the site", async (t) => {
  const player = await Player.arrive(t, phone);
  const back = async (heading) => {
    await player.page.evaluate(() => history.back());
    await player.until(`Back leads to ${heading}`, async () => {
      await player.wait(0);
      const dialogs = await player.page.locator("dialog[open]").count();
      return dialogs === 0 && (await player.read("heading")) === heading;
    });
  };
  await player.choose("More");
  await player.choose("Practice");
  await player.swipe(0, -80);
  await back("Paused");
  await back("More");
  await player.choose("Editor");
  await back("More");
  await back("Serpiente");
  await player.choose("Your files");
  await back("Serpiente");
  await player.choose("Settings");
  await player.choose("Name");
  await back("Settings");

  await player.reload(); // It starts at the title again, with the old entries in its history.
  await player.until("the history is unwound", async () => {
    await player.wait(0);
    return player.page.evaluate(() => history.state.depth === 0);
  });
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("a double tap that closes a dialog does not reach what was under it", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Your files");
  await player.wait(500);
  const { x, y, width, height } = await player.page.locator("#files-close").boundingBox();
  for (let i = 0; i < 2; ++i) await player.page.touchscreen.tap(x + width / 2, y + height / 2);
  await player.wait(0);
  assert.equal(await player.read("heading"), "Serpiente");
});

test("a quick swipe does not cost the next tap in a dialog", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Play");
  await player.flick([350, 300], [50, 300]);
  await player.choose("Pause");
  await player.choose("Save and leave");
  await player.choose("Your files");
  await player.push("Back");
  await player.page.locator("#files").waitFor({ state: "hidden" });
});

test("the pad steers, and a crash vibrates", async (t) => {
  const prepare = () => {
    navigator.vibrate = (milliseconds) => (globalThis.lastVibration = milliseconds);
  };
  const player = await Player.arrive(t, phone, { prepare });
  await player.choose("Settings");
  await player.choose("Touch");
  await player.expect("value", "Arrow pad");
  await player.choose("Back");
  await player.choose("Play");
  await player.stroke([150, 640]);
  await player.crash();
  assert.equal(await player.page.evaluate(() => globalThis.lastVibration), 80);
  await player.choose("Back");
  assert.match(routeOf(await player.download()), /^U+$/);
});

test("two fingers zoom the editor and not the page, and draw nothing", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("More");
  await player.choose("Editor");
  await player.wait(500);
  const before = await player.picture();
  const pinch = async (...spreads) => {
    for (const [i, spread] of spreads.entries()) {
      const touchPoints = [-1, 1].map((side, id) => ({ x: 195 + side * spread, y: 250, id }));
      const type = i === 0 ? "touchStart" : "touchMove";
      await player.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await player.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.wait(0);
  };
  await pinch(30, 50, 80);
  assert.notEqual(await player.picture(), before);
  await player.expectToFit();
  await pinch(120, 60, 20);
  assert.equal(await player.picture(), before);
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
  await player.stroke([200, 600], [200, 450], [200, 300]);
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
