// The Linux build, which checks the games that a browser has played.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** Runs the Linux build, and returns its output. It must succeed. */
export const linux = (...words) =>
  execFileSync(process.env.SERPIENTE_PROGRAM, words, { encoding: "utf8", maxBuffer: 1 << 28 });

/** The way that the snake went on each step that it survived, such as "UUL", by the Linux build. */
export function routeOf(recording) {
  assert.match(linux("verify", recording), /: ok, /);
  const letters = { "0,-1": "U", "1,0": "R", "0,1": "D", "-1,0": "L" };
  const heads = linux("replay", "--json", recording)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).snakes[0])
    .filter((snake) => snake.alive)
    .map((snake) => snake.body[0]);
  return heads
    .slice(1)
    .map(([x, y], i) => letters[[x - heads[i][0], y - heads[i][1]]])
    .join("");
}
