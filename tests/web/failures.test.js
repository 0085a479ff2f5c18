// Errors on the page, and a clipboard that will not take the text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, Player, routeOf } from "./player.js";

test("another script's errors do not stop the game", async (t) => {
  const player = await Player.arrive(t, desktop, { expected: /foreign/ });
  await player.setOff();
  await player.page.evaluate(() => {
    Promise.reject(new Error("a foreign promise"));
    queueMicrotask(() => {
      throw new Error("a foreign script");
    });
  });
  await player.press("ArrowLeft");
  assert.equal(await player.page.getByRole("dialog").count(), 0);
  await player.crash();
  await player.press("Escape");
  assert.match(routeOf(await player.download()), /^U+L+$/);
});

test("an error in the game stops it, and a reload goes on with the game", async (t) => {
  const player = await Player.arrive(t, desktop, { expected: /broken/ });
  const { page } = player;
  await player.setOff();
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("a broken canvas");
    };
  });
  await assert.rejects(player.wait(100), /broken/); // The test's clock passes the error on.
  await page.getByText("Your games are stored.").waitFor();
  await page.getByText("a broken canvas").waitFor();
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Reload" }).click(),
  ]);
  await player.started();
  await player.choose("Continue");
  await player.press("ArrowLeft");
  await player.crash();
  await player.press("Escape");
  assert.match(routeOf(await player.download()), /^U+L+$/);
});

test("if it cannot start, it says why and offers to reload", async (t) => {
  const { page } = await Player.arrive(t, desktop, { expected: /Aborted/ });
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "cut short" }));
  await page.reload();
  await page.getByText("CompileError").waitFor();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.locator("body.ready").waitFor({ state: "attached" });
});

async function shareDailyResult(player) {
  await player.context.clock.setSystemTime("2026-12-25T12:00Z"); // Its maze has a wall to hit.
  await player.choose("Daily challenge");
  await player.press("Enter");
  await player.press("ArrowUp");
  await player.crash();
  await player.choose("Share");
}

test("a result is copied", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await Player.arrive(t, { ...desktop, permissions });
  await shareDailyResult(player);
  await player.expectNotice(/^The link is copied/);
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /2026-12-25/);
});

for (const [state, prepare] of Object.entries({
  refuses: () => (navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"))),
  "is absent": () => delete Navigator.prototype.clipboard,
})) {
  test(`if the clipboard ${state}, it says so and shows the text to copy`, async (t) => {
    const player = await Player.arrive(t, desktop, { prepare });
    const offered = [];
    player.page.on("dialog", (dialog) => (offered.push(dialog.defaultValue()), dialog.dismiss()));
    await shareDailyResult(player);
    await player.expectNotice(/^The link could not be copied/);
    assert.match(offered.join(), /2026-12-25/);
  });
}
