import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, Player } from "./player.js";

/** Notes each buffer and fade, and makes the sound's clock follow the page's, which tests move. */
function prepare() {
  delete window.AudioWorkletNode; // As in a page from plain HTTP.
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
    get: () => performance.now() / 1000,
  });
  const heard = (window.heard = { effects: [], music: [], fades: 0, suspensions: 0 });
  AudioBufferSourceNode.prototype.start = function (when) {
    const { duration, numberOfChannels } = this.buffer;
    const peak = this.buffer.getChannelData(1).reduce((a, b) => Math.max(a, b));
    const ahead = when - this.context.currentTime;
    const list = when === undefined ? heard.effects : heard.music;
    list.push({ when, ahead, duration, numberOfChannels, peak });
  };
  AudioParam.prototype.setTargetAtTime = () => ++heard.fades;
  AudioContext.prototype.suspend = async () => ++heard.suspensions;
}

const heardBy = (player) => player.page.evaluate(() => window.heard);
const forget = (player) =>
  player.page.evaluate(() => {
    Object.assign(window.heard, { effects: [], music: [], fades: 0, suspensions: 0 });
  });

test("it makes sounds after a key, unless muted", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  assert.deepEqual((await heardBy(player)).music, []);
  await player.press("ArrowDown", "KeyM", "ArrowDown");
  const { effects, music, fades } = await heardBy(player);
  assert.equal(effects.length, 1);
  assert.ok(effects[0].peak > 0.01 && effects[0].peak < 1, `the peak is ${effects[0].peak}`);
  assert.ok(music.length > 0);
  assert.equal(fades, 1);
});

test("music is queued end to end in play, and stops on pause", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await player.choose("Play");
  await player.expect("text", "Steer to start");
  await forget(player);
  await player.press("ArrowUp");
  await player.wait(500);
  const { music } = await heardBy(player);
  assert.ok(music.length >= 6, `there are ${music.length} buffers`);
  for (const [i, buffer] of music.entries()) {
    assert.equal(buffer.numberOfChannels, 2);
    assert.ok(buffer.peak > 0.001 && buffer.peak < 0.42, `the peak is ${buffer.peak}`);
    if (i > 0) assert.equal(buffer.when, music[i - 1].when + music[i - 1].duration);
    if (i > 3) assert.ok(buffer.ahead > 0.25, `a buffer is only ${buffer.ahead} s ahead`);
  }

  await player.press("KeyP");
  await player.expect("heading", "Paused");
  assert.equal((await heardBy(player)).fades, 1);
  await forget(player);
  await player.wait(3000);
  assert.deepEqual(await heardBy(player), { effects: [], music: [], fades: 0, suspensions: 1 });
});

test("a menu falls silent when it is left alone, or loses the focus", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await player.press("ArrowDown");
  await player.wait(30_000);
  const { fades, suspensions } = await heardBy(player);
  assert.deepEqual({ fades, suspensions }, { fades: 1, suspensions: 1 });

  await player.press("ArrowDown");
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.equal((await heardBy(player)).fades, 2);
});
