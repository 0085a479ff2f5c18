// The site with gamepads, which the tests stand in for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, Player, routeOf } from "./player.js";

function prepare() {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
}

/** Plugs in a gamepad, and returns the means to work it. */
async function plugIn(player, index, properties = {}) {
  const announce = (type) =>
    player.page.evaluate(
      (sent) => {
        const gamepad = window.pads[sent.index];
        if (sent.type === "gamepaddisconnected") window.pads[sent.index] = null;
        dispatchEvent(Object.assign(new Event(sent.type), { gamepad }));
      },
      { type, index },
    );
  const hold = async (state, milliseconds = 20) => {
    await player.page.evaluate((now) => Object.assign((window.pads[now.index] ??= {}), now), {
      index,
      ...state,
    });
    await player.wait(milliseconds);
  };
  await hold({ mapping: "standard", axes: [0, 0], buttons: [], ...properties });
  await announce("gamepadconnected");
  return { hold, unplug: () => announce("gamepaddisconnected") };
}

test("a gamepad works menus and steers, and unplugging it pauses", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  const pad = await plugIn(player, 0);
  await pad.hold({ buttons: [{ pressed: true }] });
  await pad.hold({ buttons: [], axes: [0.1, -0.9] }, 300);
  await pad.unplug();
  await player.expect("heading", "Paused");
  await player.reload();
  assert.match(routeOf(await player.download()), /^U+$/);
});

test("a stick that trembles is one press, which repeats until it is let go", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await player.press("ArrowDown");
  const second = await player.read("item");
  await player.press("ArrowDown");
  const third = await player.read("item");
  await player.press("Home");

  const pad = await plugIn(player, 0);
  for (const y of [0.6, 0.45, 0.6, 0.45]) await pad.hold({ axes: [0, y] });
  assert.equal(await player.read("item"), second);
  await player.wait(260);
  await pad.hold({ axes: [0, 0] }, 1000);
  assert.equal(await player.read("item"), third);
});

test("a gamepad with an unknown layout is named as such, and moves nothing", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare });
  await plugIn(player, 0, { mapping: "", axes: [0, -1] });
  for (let i = 0; i < 3; ++i) {
    await player.wait(250);
    assert.equal(await player.read("item"), "Play");
  }
  await player.expect("notice", /does not know that gamepad/);

  const pad = await plugIn(player, 1);
  await pad.hold({ buttons: [{ pressed: true }] });
  await player.expect("text", "Steer to start");
});
