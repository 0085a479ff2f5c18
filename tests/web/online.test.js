// Online play, against the Linux build. These run in real time, since the host's clock does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, linux, phone, Player } from "./player.js";
import { Rooms } from "./rooms.js";

// Nobody can crash, so a round has all its steps however busy the machine is.
const safeGame = (steps) =>
  `--players 2 --twists zen --wrap --size 20x20 --speed 5 --step-limit ${steps}`.split(" ");

const arrive = (t, device, address) => Player.arrive(t, device, { address, realTime: true });

/** The texts of the files in the browser's storage. This runs in the page. */
const storedTexts = () =>
  new Promise((resolve) => {
    indexedDB.open("serpiente").onsuccess = ({ target: { result: database } }) => {
      const files = database.transaction("files").objectStore("files").getAll();
      files.onsuccess = () =>
        resolve(files.result.map(({ bytes }) => new TextDecoder().decode(bytes)));
      database.close();
    };
  });

/** After a draw the match goes on, so the bot's round may not be the player's only one. */
async function expectSameRecording(player, bot) {
  const recording = await bot.recording;
  assert.match(linux("verify", bot.file), /: ok, over/);
  await player.until("the player has the bot's recording", async () =>
    (await player.page.evaluate(storedTexts)).includes(recording),
  );
}

test("a far phone joins by plain HTTP, and has its seat again after a reload", async (t) => {
  const rooms = await Rooms.serve(t);
  const bot = await rooms.seatBot(`${rooms.address}/#duel`, ...safeGame(200));
  const far = (await rooms.farAddress()).replace("127.0.0.1", "game.test");
  const player = await arrive(t, phone, `${far}/#duel`);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.page.getByRole("application").waitFor({ state: "attached" });
  await player.expect("heading", "");

  await player.reload();
  await player.page.getByRole("application").waitFor({ state: "attached" });
  assert.equal(await player.read("notice"), "");
  await player.until("the round is over", async () => {
    await player.swipe(0, -80);
    await player.swipe(80, 0);
    return (await player.read("heading")) !== "";
  });
  await expectSameRecording(player, bot);
});

test("a browser and a bot play through the manual's TLS proxy", async (t) => {
  const rooms = await Rooms.serve(t);
  const link = `${await rooms.secureAddress()}/#duel`;
  const bot = await rooms.seatBot(link, ...safeGame(20));
  const player = await arrive(t, { ...desktop, ignoreHTTPSErrors: true }, link);
  await expectSameRecording(player, bot);
});

test("a browser makes a room on a server, and a name in it stays text", async (t) => {
  const rooms = await Rooms.serve(t);
  const host = await arrive(t, desktop, `${rooms.address}/`);
  await host.choose("Versus");
  await host.choose("Host");
  await host.expect("item", "I am ready");
  assert.match(host.page.url(), /#\w{4}-\w{4}-\w{4}$/);

  const guest = await arrive(t, desktop, host.page.url());
  await guest.expect("item", "I am ready");
  await guest.choose("Name");
  await guest.page.keyboard.type("<b>Ana</b>");
  await guest.press("Enter");
  await host.choose("<b>Ana</b>");
  await host.choose("Remove");
  await guest.expect("text", "You have been removed from the room.");
  await host.press("Escape");
  await host.expect("heading", "Versus");
  assert.equal(new URL(host.page.url()).hash, "");
});

test("a site with no rooms offers Join and not Host", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.choose("Versus");
  await player.find("Join");
  await assert.rejects(player.find("Host"));
});
