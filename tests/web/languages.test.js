// The page's own words, and scripts that the game's font lacks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, Player, storing } from "./player.js";

test("a game that cannot start says so in the browser's language", async (t) => {
  const { page } = await Player.arrive(t, { ...desktop, locale: "es-MX" }, { expected: /Aborted/ });
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "cut short" }));
  await page.reload();
  await page.getByRole("button", { name: "Recargar" }).waitFor();
  assert.equal(await page.textContent("#failure-title"), "Serpiente no ha podido arrancar");
  assert.equal(await page.getAttribute("html", "lang"), "es");
});

test("the browser draws only the characters that the game's font lacks", async (t) => {
  const prepare = storing({ "settings.toml": 'name = "Їжак ğ 蛇 של"' });
  const player = await Player.arrive(t, desktop, { prepare });
  await player.page.evaluate(() => {
    window.drawn = new Set();
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      window.drawn.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await player.choose("Settings");
  await player.find("Name");
  assert.deepEqual(await player.page.evaluate(() => [...window.drawn]), ["蛇 של"]);
});
