// The site as a screen reader finds it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { desktop, phone, Player, root, routeOf, storing } from "./player.js";

const textOf = (path) => readFileSync(join(root, path), "utf8");
const linkTo = (name) => new URL(textOf(`tests/golden/samples/links/${name}.link`));
const maze = textOf("assets/mazes/cottage.maze");
const wellFed = storing({ "settings.toml": "game_foods = 999", "mazes/mine.maze": maze });

/** Clicks as a screen reader does, with no pointer. */
async function activate(player, name, role = "button") {
  await player.wait(400);
  await player.page
    .getByRole(role, { name })
    .first()
    .evaluate((one) => one.click());
  await player.wait(100);
}

/** Chromium's own accessibility tree, as a line for each node that has a role and a name. */
async function tree(player) {
  const { nodes } = await player.devtools.send("Accessibility.getFullAXTree");
  return nodes
    .filter((node) => !node.ignored)
    .map(({ role, name }) => `${role.value} ${name?.value}`);
}

const hasFocus = (locator) => locator.evaluate((one) => one === document.activeElement);

async function countChanges(player) {
  await player.page.evaluate(() => {
    window.changes = 0;
    const all = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver((records) => (window.changes += records.length)).observe(
      document.querySelector("main"),
      all,
    );
  });
}

const changes = (player) => player.page.evaluate(() => window.changes);

async function playAGame(player) {
  await activate(player, /^Play/);
  await player.press("ArrowUp");
  await player.crash();
  await player.press("Escape");
}

/** Axe takes its steps by timers of no length, which must not wait for the page's clock. */
async function faultsOf(player) {
  await player.settle();
  // The words are invisible, and a board has no heading.
  const off = ["color-contrast"];
  if ((await player.read("heading")) === "") off.push("page-has-heading-one");
  const rules = Object.fromEntries(off.map((rule) => [rule, { enabled: false }]));
  const { passes, violations } = await player.page.evaluate(
    (options) => {
      const { setTimeout: stopped } = window;
      window.setTimeout = (task, delay) => (delay ? stopped(task, delay) : queueMicrotask(task));
      return window.axe.run(options).finally(() => (window.setTimeout = stopped));
    },
    { rules, preload: false },
  );
  assert.ok(passes.some(({ id }) => id === "button-name"));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

// Ways from the title screen. A pattern is a button's name, a string is a key, and a URL is a link.
const tours = [
  [/^Play/, "ArrowUp", "KeyP", /^Save and leave/, /^More/, /^Unfinished games/, /^End it/],
  [/^Campaign/, "Enter"],
  [/^Daily challenge/, /^Previous/],
  [/^Versus/],
  [/^Custom game/, /^Twists/, "Escape", /^Maze /],
  [/^Custom game/, /^Field /],
  [/^Your snake/],
  [/^Records/, "ArrowRight", "ArrowDown", "ArrowUp", "ArrowRight", /^Cottage/],
  [/^Records/, /^All games/, "Enter", "Enter"],
  [/^Settings/, /^Keys/, "Escape", /^Name/],
  [/^More/, /^How to play/, "Escape", /^The originals/, "Escape", /^Watch/],
  [/^More/, /^Editor/, /^Menu/],
  [/^Your files/],
  [/^Records/, /^All games/, "Enter", /^Share/],
  [linkTo("maze"), "Escape", linkTo("classic"), /^Watch/, /^Share/, /GIF/],
];

async function take(player, step) {
  if (step instanceof RegExp) return activate(player, step);
  if (!(step instanceof URL)) return player.press(step);
  await player.page.goto(player.address + step.hash);
  await player.expect("heading", /^A shared/);
  await player.wait(100);
}

test("axe finds no fault on any screen", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare: wellFed });
  await player.context.addInitScript(axe.source);
  await player.reload();
  assert.deepEqual(await faultsOf(player), []);
  await player.setOff();
  await player.crash();
  assert.deepEqual(await faultsOf(player), []);

  for (const tour of tours) {
    await player.reload();
    for (const step of tour) {
      await take(player, step);
      assert.deepEqual(await faultsOf(player), [], `after ${step} in ${tour}`);
    }
  }
});

test("Help is read whole, from its heading", async (t) => {
  const player = await Player.arrive(t, desktop);
  await activate(player, /^More/);
  await activate(player, /^How to play/);
  const lines = await tree(player);
  for (const line of [
    "heading How to play",
    "heading Do not crash",
    "StaticText Walls and snakes end the game. An open edge leads to the other side.",
    "StaticText Pause: P",
    "button Back",
  ]) {
    assert.ok(lines.includes(line), `${line} is not among ${lines.join("\n")}`);
  }
  assert.ok(await hasFocus(player.page.getByRole("heading", { name: "How to play" })));
});

test("the scores are a table, whose rows open their games", async (t) => {
  const player = await Player.arrive(t, desktop, { prepare: wellFed });
  await playAGame(player);
  await activate(player, /^Records/);
  await activate(player, /^All games/);
  const lines = await tree(player);
  const named = (role) => lines.filter((line) => line.startsWith(`${role} `));
  assert.deepEqual(named("table"), ["table All games"]);
  assert.deepEqual(
    named("columnheader").map((line) => line.split(" ")[1]),
    ["#", "Name", "Score", "Length", "Time", "Date"],
  );
  assert.equal(named("cell").length, 6);
  assert.match(named("cell")[2], /^cell [1-9]\d*$/);
  await activate(player, /^Classic, /);
  await player.expect("item", "Watch");
});

test("the focus and the selection follow each other, and a key acts once", async (t) => {
  const player = await Player.arrive(t, desktop);
  const button = (name) => player.page.getByRole("button", { name });
  assert.ok(await hasFocus(button(/^Play/)));
  await player.press("ArrowDown");
  assert.ok(await hasFocus(button(/^Campaign/)));
  await player.press("Tab");
  await player.expect("item", "Daily challenge");
  await button(/^Settings/).focus();
  await player.press("Enter");
  await player.expect("heading", "Settings");

  const motion = await player.page.getByRole("switch", { name: "Reduced motion" }).elementHandle();
  await motion.focus();
  for (const [key, checked] of [
    ["Space", "true"],
    ["Enter", "false"],
  ]) {
    await player.press(key);
    assert.equal(await motion.getAttribute("aria-checked"), checked);
    assert.ok(await hasFocus(motion), "it is still the same element");
  }
  await button("Back").focus();
  await player.press("Enter");
  await player.expect("heading", "Serpiente");
});

test("a click with no pointer works choices and tabs, and a real one acts once", async (t) => {
  const player = await Player.arrive(t, desktop);
  await activate(player, /^Settings/);
  await activate(player, "Next");
  await player.expect("value", "Night");
  await player.choose("Theme");
  await player.expect("value", "Pixel");
  await activate(player, "Previous");
  await player.expect("value", "Night");

  // Some screen readers make up a pointer, at the middle of the element or at no place.
  const motion = player.page.getByRole("switch", { name: "Reduced motion" });
  for (const [part, checked] of [
    [1, "true"],
    [0, "false"],
  ]) {
    await player.settle();
    await motion.evaluate((one, scale) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const [clientX, clientY] = [scale * (x + width / 2), scale * (y + height / 2)];
      const pointer = { bubbles: true, pointerId: 1, pointerType: "mouse", clientX, clientY };
      for (const type of ["pointerdown", "pointerup", "click"])
        one.dispatchEvent(new PointerEvent(type, pointer));
    }, part);
    await player.wait(0);
    assert.equal(await motion.getAttribute("aria-checked"), checked);
  }

  await activate(player, "Back");
  await activate(player, /^Records/);
  await activate(player, "Mazes", "tab");
  assert.equal(await player.page.getByRole("tab", { selected: true }).textContent(), "Mazes");
});

test("a finger that explores finds each item where it is painted", async (t) => {
  const player = await Player.arrive(t, phone);
  for (const viewport of [phone.viewport, { width: 720, height: 390 }]) {
    await player.page.setViewportSize(viewport);
    await player.wait(0);
    const place = await player.find("Records");
    await player.expect("item", "Records");
    const found = ({ x, y }) => document.elementFromPoint(x, y).closest("button").textContent;
    assert.equal(await player.page.evaluate(found, place), "Records");
    await player.press("Home");
  }
});

test("elements follow a list once it has stopped scrolling", async (t) => {
  const player = await Player.arrive(t, phone);
  await player.choose("Settings");
  await player.find("Theme");
  await countChanges(player);
  await player.stroke([200, 600], [200, 500], [200, 400], [200, 300]);
  assert.equal(await changes(player), 1, "they are only marked as out of place");
  await player.wait(3000);
  await assert.rejects(player.find("Theme"), /is not on the page/);
  await player.find("Full screen");
  await player.expect("item", "Full screen");
});

test("a long table has the rows around the focus", async (t) => {
  const game = textOf("tests/golden/samples/classic.replay");
  const games = Array.from({ length: 120 }, (_, i) => [`games/${i}.replay`, game]);
  const player = await Player.arrive(t, desktop, { prepare: storing(Object.fromEntries(games)) });
  await activate(player, /^Records/);
  await player.wait(3000);
  await activate(player, /^All games/);
  await player.wait(1000);
  const row = (index) => player.page.locator(`[aria-rowindex="${index}"]`).getByRole("button");
  assert.equal(await player.page.getByRole("table").getAttribute("aria-rowcount"), "121");
  assert.equal(await row(121).count(), 0);
  for (const index of [50, 95, 121]) {
    await row(index).focus();
    await player.wait(0);
    assert.ok(await hasFocus(row(index)));
  }
  assert.equal(await row(2).count(), 0);
});

test("in play the board has the focus, and no element is touched", async (t) => {
  const player = await Player.arrive(t, desktop);
  await player.setOff();
  assert.ok(await hasFocus(player.page.getByRole("application")));
  await player.settle();
  await countChanges(player);
  await player.press("ArrowLeft");
  await player.wait(300);
  assert.equal(await changes(player), 0);

  await player.crash();
  assert.ok(await hasFocus(player.page.getByRole("button", { name: "Play again" })));
  assert.match((await tree(player)).join("\n"), /^StaticText Score: \d+$/m);
  await player.press("Escape");
  assert.match(routeOf(await player.download()), /^U+L+$/);
});
