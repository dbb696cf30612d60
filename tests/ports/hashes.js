// Every bundled game has one state hash on Linux, under Wine and in Chromium, and a save from each
// goes on to the same hash on the others.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSystem, SAVE } from "./lib/systems.js";

const GAMES = [
  { name: "platformer", ticks: 600 },
  { name: "survival", ticks: 300 },
  { name: "swarm", ticks: 60 },
  { name: "kiln", ticks: 600, folder: "docs/examples/kiln" },
  { name: "lantern", ticks: 600, folder: "docs/examples/lantern" },
];

let systems;
before(async () => (systems = await Promise.all(["linux", "windows", "web"].map(openSystem))));
after(() => Promise.all(systems.map((system) => system.close())));

async function play(system, game, ticks, save) {
  const target = game.folder ? system.path(game.folder) : game.name;
  const flags = ["--headless", "--hash", "--seed=5", `--ticks=${ticks}`, `--save=${SAVE}`];
  const ran = await system.run(["play", target, ...flags], save);
  assert.equal(ran.status, 0, `on ${system.name}: ${ran.stderr}`);
  return { hash: ran.stdout.match(/([\da-f]{16})\n$/)[1], save: ran.save };
}

for (const game of GAMES) {
  test(`${game.name} has one hash on every system, and its saves travel`, async (context) => {
    const straight = await play(systems[0], game, 2 * game.ticks);
    let expected;
    for (const first of systems) {
      const half = await play(first, game, game.ticks);
      expected ??= half.hash;
      assert.notEqual(half.hash, straight.hash);
      assert.equal(half.hash, expected, `on ${first.name}`);
      for (const second of systems.filter((system) => system !== first)) {
        const { hash } = await play(second, game, game.ticks, half.save);
        assert.equal(hash, straight.hash, `from ${first.name} to ${second.name}`);
      }
    }
    context.diagnostic(`${game.name}: ${expected}, and then ${straight.hash}`);
  });
}
