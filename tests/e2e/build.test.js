import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { distance } from "./support/player.js";
import { PATIENT_CONFIG, Sandbox } from "./support/sandbox.js";

const FEET = [40.5, 64, -10.5];
const TARGET = [110.5, 64, 25.5];

let sandbox, alex, bystander;

before(async () => {
  sandbox = await Sandbox.start();
  alex = await sandbox.join("alex");
  bystander = await sandbox.join("bystander");
  await sandbox.run("breaking off", "seed 1", "tickrate 400", "deop alex");
  await sandbox.teleport(alex, FEET);
  await sandbox.teleport(bystander, FEET);
});
after(() => sandbox.stop());

/** The cells in which the player was last told of anything but air. */
function seen(player) {
  const latest = new Map(player.blocks.items.map(({ at, name }) => [at, name]));
  return [...latest].filter(([, name]) => name !== "air");
}

async function startGuide() {
  // Until this answer, an earlier guide may still be showing its blocks, or taking them back.
  await alex.ask("build", /Layer \d+ of/);
  await sandbox.run("wait 20");
  return alex.blocks.find(({ name }) => name !== "air");
}

test("a new player's first aim, off every axis, hits and offers to build", async () => {
  const { text, clicks } = await alex.ask(`aim ${TARGET.join(" ")}`);
  assert.match(text, /in reach[^]*Hit chance (9\d|100)%/);
  assert.ok(clicks.includes("/tntaim build"));
});

test("only the builder sees the layer, and a wrong block is named", async () => {
  const { at, name } = await startGuide();
  assert.deepEqual(bystander.blocks.items, []);
  const told = alex.chat.match(/Wrong block/);
  await sandbox.run(`fill ${at} ${at} gold_block`);
  assert.ok((await told).text.endsWith(at), `${name} at ${at}`);
  await sandbox.run(`fill ${at} ${at} air`);
});

test("stopping the guide or the plugin takes the shown blocks back", async () => {
  for (const stop of [() => alex.ask("build stop", /Stopped/), () => sandbox.run("plugin stop")]) {
    await startGuide();
    assert.notDeepEqual(seen(alex), []);
    await stop();
    await sandbox.run("wait 20");
    await alex.blocks.find(() => seen(alex).length === 0, 0);
  }
  await sandbox.run("plugin start");
});

test("placed for an operator, the saved design hits its target", async () => {
  await alex.ask("use design", /design stands/);
  assert.match(await alex.say("build place"), /tntaim\.place/);
  await sandbox.run("op alex");
  assert.match(await alex.say("build place"), /Placing is off/);
  sandbox.write("config.yml", `${PATIENT_CONFIG}build: {place: true}`);
  await alex.ask("reload", /Reloaded/);

  const done = await alex.say("build place");
  assert.match(done, /in place[^]*set right already/);
  const [, button] = done.match(/lever at (\S+ \S+ -?\d+)/);
  let hits = 0;
  for (let shot = 0; shot < 10; shot++) {
    const bursts = await sandbox.bursts(() => sandbox.run(`click ${button}`, "settle"));
    if (distance(bursts.at(-1), TARGET) <= 2) hits++;
  }
  // Of ten shots at 95%, three or more miss about once in a hundred.
  assert.ok(hits >= 8, `${hits} of 10`);
});
