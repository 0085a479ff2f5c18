// What goes in and comes out: recordings, mazes, and the site itself.

import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, linux, Player, root, site } from "./player.js";

const samples = join(root, "tests/golden/samples");
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("the site is under 1 MB gzipped, licences and all", (t) => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  const total = sizes.reduce((a, b) => a + b);
  t.diagnostic(`${total} bytes gzipped`);
  assert.ok(total < 1_000_000);
  assert.match(readFileSync(join(site, "licences.txt"), "utf8"), /Manrope[^]*Emscripten/);
});

// The viewer opens a recording only after playing it through and checking it, as `verify` does.
test("every golden recording verifies, and one with a false score does not", async (t) => {
  const player = await Player.arrive(t, desktop);
  const drop = (name, text) =>
    player.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      { name, text },
    );
  const recordings = globSync(join(samples, "**/*.replay"));
  assert.ok(recordings.length >= 10);
  for (const path of recordings) {
    await drop(basename(path), readFileSync(path, "utf8"));
    await player.expect("text", /·/);
    await player.press("Escape");
    await player.expect("heading", "Serpiente");
  }
  assert.deepEqual(player.complaints, []);

  const honest = readFileSync(join(samples, "classic.replay"), "utf8");
  await drop("false.replay", honest.replace("score=444", "score=445"));
  await player.expect("notice", /^That file cannot be opened.\sfalse.replay:\d+: /);
  await player.expect("heading", "Serpiente");
});

test("a recording is chosen and watched", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.open(join(samples, "xsnake.replay"));
  await player.expect("text", /XSnake/);
  const start = await player.picture();
  await player.wait(700);
  assert.notEqual(await player.picture(), start);
});

test("a maze is played, kept once, and comes back the same", async (t) => {
  const text =
    "name = <i>Señor</i>\n\n##########\n#........#\n#........#\n#...>....#\n#........#\n##########\n";
  const player = await Player.arrive(t, desktop);
  for (let i = 0; i < 2; ++i) {
    await player.open(fileOf("mío.maze", text));
    await player.expect("text", "Steer to start");
    await player.reload();
  }
  const maze = await player.download();
  assert.equal(readFileSync(maze, "utf8"), text);
  linux("maze", "check", maze);

  await player.choose("Your files");
  assert.deepEqual(await player.page.locator(".file span").allTextContents(), ["<i>Señor</i>"]);
  await player.push(/^<i>Señor/);
  await player.expect("text", "Steer to start");
});

test("a file that is no use gets its reason, and is not kept", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.open(fileOf("bad.maze", "####\n#?.#\n####\n####\n"));
  await player.expect("notice", /bad.maze:2/);
  await player.choose("Your files");
  assert.equal(await player.page.locator(".file").count(), 0);
});
