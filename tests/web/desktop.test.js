// The site with a keyboard and a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, Player, routeOf, storing } from "./player.js";

test("a game played with keys verifies on Linux, and is among the scores after a reload", async (t) => {
  // Only a game with points is listed, so there is food on every cell.
  const prepare = storing({ "settings.toml": "game_foods = 999" });
  const player = await Player.arrive(t, desktop, { prepare });
  await player.page.evaluate(() => {
    window.unclaimed = [];
    addEventListener("keydown", (key) => key.defaultPrevented || window.unclaimed.push(key.code));
  });
  await player.setOff();
  await player.press("KeyA", "ArrowDown", "PageDown");
  await player.crash();
  await player.expectToFit();
  assert.deepEqual(await player.page.evaluate(() => window.unclaimed), []);

  await player.reload();
  assert.match(routeOf(await player.download()), /^U+LD+$/);
  await player.watchBest();
  await player.expect("text", /^Player · Classic/);
  assert.deepEqual(player.complaints, []);
});

test("Alt+Enter fills the screen, and chooses nothing", async (t) => {
  const player = await Player.arrive(t, desktop);
  const heading = await player.read("heading");
  for (const state of ["html:fullscreen", "html:not(:fullscreen)"]) {
    await player.press("Alt+Enter");
    await player.page.locator(state).waitFor({ state: "attached" });
    assert.equal(await player.read("heading"), heading);
  }
});

test("it runs by the browser's own clock", async (t) => {
  const player = await Player.arrive(t, desktop, { realTime: true });
  await player.press("Enter", "ArrowUp");
  await player.expect("heading", /./); // A result; or on a very busy machine, a pause.
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+$/);
});

test("a game goes on after a reload", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.setOff();
  await player.reload();
  const before = routeOf(await player.download());
  assert.match(before, /^U+$/);

  await player.choose("Continue");
  await player.press("ArrowLeft");
  await player.crash();
  await player.reload();
  assert.match(routeOf(await player.download()), new RegExp(`^${before}L+$`));
  await assert.rejects(player.find("Continue"));
});

test("it pauses when the window is minimised", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.setOff();
  const { devtools } = player;
  await devtools.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  const { windowId } = await devtools.send("Browser.getWindowForTarget");
  await devtools.send("Browser.setWindowBounds", {
    windowId,
    bounds: { windowState: "minimized" },
  });
  await player.expect("heading", "Paused");
});

test("it pauses when hidden, and then asks for no frames", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.setOff();
  // Playwright keeps every page visible, so this does what the browser would.
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.expect("heading", "Paused");

  await player.wait(5000);
  await player.page.evaluate(() => {
    const request = requestAnimationFrame;
    window.frames_asked = 0;
    window.requestAnimationFrame = (callback) => (window.frames_asked++, request(callback));
  });
  await player.wait(60_000);
  assert.equal(await player.page.evaluate(() => window.frames_asked), 0);
});

test("settings survive a reload, and colour the page", async (t) => {
  const player = await Player.arrive(t, desktop);
  const background = () =>
    player.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const usual = await background();
  await player.choose("Settings");
  await player.press("ArrowRight");
  await player.reload();
  assert.notEqual(await background(), usual);
  await player.choose("Settings");
  await player.expect("value", "Night");
});

test("painting in parts gives the picture that painting it all does, at any size", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.choose("Settings");
  await player.press("ArrowRight", "ArrowRight");
  await player.expect("value", "Pixel"); // Nothing in it moves between steps.
  await player.press("Escape");
  await player.setOff();
  await player.press("KeyP");
  const picture = await player.picture();

  for (const size of [{ width: 1500, height: 400 }, desktop.viewport]) {
    await player.page.setViewportSize(size);
    await player.wait(0);
    await player.expectToFit();
    assert.equal((await player.picture()) === picture, size === desktop.viewport);
  }
});

test("it speaks the browser's language, and has no Quit", async (t) => {
  const player = await Player.arrive(t, { ...desktop, locale: "es-MX" });
  await player.expect("item", "Jugar");
  assert.equal(await player.page.getAttribute("html", "lang"), "es");
  await assert.rejects(player.find("Salir"));
  await player.press("Escape", "Escape", "Home", "Enter");
  await player.expect("item", "");
});

test("a second tab takes the game over from the first", async (t) => {
  const first = await Player.arrive(t, desktop);
  await first.setOff();
  await first.press("KeyP");
  const second = await first.anotherTab();
  await first.page.getByText("Serpiente is open in another tab.").waitFor();
  await second.choose("Continue");
  await second.press("ArrowLeft");
  await second.crash();

  await Promise.all([first.page.waitForEvent("load"), first.page.getByText("Play here").click()]);
  await first.started();
  assert.match(routeOf(await first.download()), /^U+L+$/);
});

test("it takes the first of the browser's languages that it has", async (t) => {
  for (const [languages, lang, item] of [
    [["gl", "es-ES", "en"], "es", "Jugar"],
    [["gd-GB", "en", "es"], "en", "Play"],
    [["gd-GB"], "en", "Play"],
  ]) {
    const prepare = `() => Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(languages)} })`;
    const player = await Player.arrive(t, { ...desktop, locale: languages[0] }, { prepare });
    await player.expect("item", item);
    assert.equal(await player.page.getAttribute("html", "lang"), lang);
  }
});

test("the Name box, opened with the mouse, takes typing", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.choose("Settings");
  await player.choose("Name");
  await player.page.keyboard.type("Ana");
  await player.push("Done");
  await player.expect("value", "Ana");
});

test("the Name box stops at the limit, and an accent is not a letter", async (t) => {
  const player = await Player.arrive(t, desktop);
  const { keyboard } = player.page;
  const field = player.page.getByRole("textbox");
  await player.choose("Settings");
  await player.find("Name");
  await player.press("Enter");
  await keyboard.type("abcdefghijklmnopqrstuvw");
  assert.equal(await field.inputValue(), "abcdefghijklmnopqrst");
  await player.press("Home", "Delete");
  await keyboard.type("XYZ");
  assert.equal(await field.inputValue(), "Xbcdefghijklmnopqrst");

  await field.selectText();
  await keyboard.insertText("e\u0301".repeat(25));
  assert.equal(await field.inputValue(), "e\u0301".repeat(20));
  await player.press("Enter");
  await player.expect("value", "e\u0301".repeat(20));
});

test("the screen is kept on only while a game moves in sight", async (t) => {
  const prepare = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  };
  const player = await Player.arrive(t, desktop, { prepare });
  const locks = () => player.page.evaluate(() => window.locks);
  const hide = (value) =>
    player.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  assert.equal(await locks(), 0);
  await player.setOff();
  assert.equal(await locks(), 1);
  await hide(true);
  assert.equal(await locks(), 0);
  await hide(false);
  await player.press("Enter", "ArrowLeft");
  assert.equal(await locks(), 1);
  await player.crash();
  assert.equal(await locks(), 0);
});

test("it plays where there is no wake lock, or one is refused", async (t) => {
  for (const prepare of [
    () => delete Navigator.prototype.wakeLock,
    () => (navigator.wakeLock.request = () => Promise.reject(new Error("The battery is low."))),
  ]) {
    const player = await Player.arrive(t, desktop, { prepare });
    await player.setOff();
    await player.crash();
  }
});
