// What goes in and comes out: recordings, mazes, and the site itself.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { desktop, fileOf, linux, Player, root, site, storing } from "./player.js";

const samples = join(root, "tests/golden/samples");

test("the site has its licences", () => {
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

test("a maze that the last choices do not fit is kept, and listed with the cause", async (t) => {
  const text = "name = Ring\n\n########\n#...>..#\n#.####.#\n#......#\n########\n";
  const prepare = storing({ "settings.toml": 'game_rules = "xsnake"\n' });
  const player = await Player.arrive(t, desktop, { prepare });
  await player.open(fileOf("ring.maze", text));
  await player.expect(
    "notice",
    /do not fit this maze.\sring.maze: there is no room for the first food/,
  );
  await player.expectNotice(/^ring.maze is kept in Your files/);
  await player.reload();
  assert.match((await player.files())[0], /^Ring\s6 × 3 cells\s.*do not fit[^]*no room/);
  assert.equal(readFileSync(await player.download(), "utf8"), text);
});

test("a maze saved with a lone portal is listed with the cause, and opens in the editor", async (t) => {
  const text = "name = Half\n\n########\n#.A....#\n#...>..#\n#......#\n########\n";
  const player = await Player.arrive(t, desktop, { prepare: storing({ "mazes/half.maze": text }) });
  assert.match(
    (await player.files())[0],
    /^Half\s[^]*cannot be played yet.\shalf.maze:4:3: .*portal/,
  );
  assert.equal(readFileSync(await player.download(), "utf8"), text);

  await player.choose("Your files");
  await player.push(/^Half/);
  await player.press("Control+s");
  await player.expectNotice(/^Saved as half.maze, but it cannot be played yet/);
});

test("a game is listed under the player's own date", async (t) => {
  const player = await Player.arrive(t, { ...desktop, timezoneId: "America/Lima" });
  await player.setOff(); // It is just past midnight on 1 January in UTC.
  await player.reload();
  assert.match((await player.files())[0], /Dec 31, 2029/);
});
