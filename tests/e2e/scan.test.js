import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import zlib from "node:zlib";

import { distance } from "./support/player.js";
import { PATIENT_CONFIG, ROOT, Sandbox } from "./support/sandbox.js";

const FEET = [-6.5, 64, -0.5];
const BUTTON = [-4, 65, -1];

/** A wired shaft, as it was recorded in the game's code. */
const recorded = zlib
  .gunzipSync(fs.readFileSync(path.join(ROOT, "tests/data/machines-26.2.jsonl.gz")))
  .toString()
  .split("\n")
  .filter((line) => line.includes('"shaft-12-40"'))
  .map((line) => JSON.parse(line))[0];

const notches = new Map();
let sandbox, alex;

before(async () => {
  sandbox = await Sandbox.start();
  alex = await sandbox.join("alex");
  await sandbox.run("breaking off", "seed 1", "tickrate 400");
  for (const { at, from = at, to = at, block, items } of recorded.scene.blocks) {
    await sandbox.run(`fill ${from.join(" ")} ${to.join(" ")} ${block}`);
    if (items) await sandbox.run(`load ${at.join(" ")} tnt 64`);
    if (block.startsWith("repeater")) notches.set(at.join(" "), Number(block.match(/\d/)[0]));
  }
  await sandbox.teleport(alex, FEET);
});
after(() => sandbox.stop());

async function scan(pattern) {
  alex.look(FEET, [BUTTON[0] + 0.5, BUTTON[1] + 0.1, BUTTON[2] + 0.5]);
  await sandbox.run("wait 40");
  return alex.say("scan gun", pattern);
}

/** The cells on the line of an answer that starts so. */
function cellsAfter(answer, start) {
  return answer.match(new RegExp(`${start}.*`))?.[0].match(/-?\d+ \d+ -?\d+/g) ?? [];
}

async function setAsTold(answer) {
  for (const notch of [1, 2, 3, 4]) {
    for (const cell of cellsAfter(answer, `notch ${notch}:`)) {
      while (notches.get(cell) !== notch) {
        await sandbox.run(`click ${cell}`);
        notches.set(cell, (notches.get(cell) % 4) + 1);
      }
    }
  }
  for (const cell of cellsAfter(answer, "to load")) await sandbox.run(`load ${cell} tnt 64`);
  for (const cell of cellsAfter(answer, "to empty")) await sandbox.run(`load ${cell} tnt 0`);
}

/** The player's own click. Returns every burst, in order. */
function press() {
  return sandbox.bursts(async () => {
    const burst = sandbox.output.match(/^burst /);
    alex.use(BUTTON);
    await burst;
    await sandbox.run("settle");
  });
}

test("a scan needs its permission, the button in reach, and a build within the limit", async () => {
  await sandbox.run("deop alex");
  assert.match(await scan(), /tntaim\.scan/);
  await sandbox.run("op alex", "fill -6 65 -1 -6 65 -1 glass");
  assert.match(await scan(), /Look at the button/);
  await sandbox.run("fill -6 65 -1 -6 65 -1 air");

  sandbox.write("config.yml", "limits: {scan-blocks: 100}");
  await alex.say("reload", /Reloaded/);
  assert.match(await scan(), /more than 100 blocks/);
  sandbox.write("config.yml", PATIENT_CONFIG);
  await alex.say("reload", /Reloaded/);
});

test("a scan finds the dials, and copies nothing that is not wired in", async () => {
  await sandbox.run("fill -4 64 -2 -4 64 -2 chest", "load -4 64 -2 diamond 7");
  await sandbox.run("fill 0 55 0 0 55 0 diamond_ore");
  const found = await scan(/Scanned/);
  assert.match(found, /stone_button at -4 65 -1/);
  assert.match(found, /Payload: what comes from 3 65 -1/);
  assert.match(found, /Dial charge: 0 to \d+ dispensers loaded, now 12/);
  assert.match(found, /Dial delay: 12 to 48 game ticks, now 42/);
  const players = path.join(sandbox.data, "cannons/players");
  const saved = fs.readFileSync(path.join(players, fs.readdirSync(players)[0], "gun.json"), "utf8");
  assert.match(saved, /"tnt"/);
  assert.doesNotMatch(saved, /diamond/);
});

test("the builder can correct what was found", async () => {
  assert.match(await alex.say("edit gun add spare 0 65 2", /Saved/), /\[spare] 2 to 8/);
  const dials = await alex.say("use gun", /stands/);
  // These repeaters only carry the signal to the charges.
  for (const dial of dials.match(/delay\d|spare/g)) {
    assert.ok(!(await alex.say(`edit gun remove ${dial}`, /Saved/)).includes(dial));
  }
});

test("set as aim says, the real button throws its TNT within the stated scatter", async () => {
  for (const x of [53, 91]) {
    const target = [x + 0.5, 64, 0.5];
    const short = await alex.say(`aim ${x} 64 0`, /95%/);
    assert.ok(short.split("\n").length <= 5, short);
    const answer = await alex.say("aim more", /95%/);
    const radius = Number(answer.match(/95%\D*([\d.]*\d)/)[1]);
    assert.doesNotMatch(answer, /differs from the saved/);
    const [first] = cellsAfter(answer, "(Repeaters|Dispensers) to");
    const centre = first.split(" ").map((value) => Number(value) + 0.5);
    await alex.dots.find((dot) => distance(dot.at, centre) === 0);

    const right = alex.chat.match(/now set right/);
    await setAsTold(answer);
    await right;
    assert.match(await alex.say("predict", /payload/), /set right already/);

    let within = 0;
    for (let shot = 0; shot < 10; shot++) {
      const bursts = await press();
      assert.equal(bursts.length, Number(answer.match(/(\d+) TNT in all/)[1]));
      if (distance(bursts.at(-1), target) <= radius) within++;
    }
    // Of ten shots at 95%, three or more fall outside about once in a hundred.
    assert.ok(within >= 8, `${within} of 10 within ${radius}`);
  }
});

test("trace compares a real press with the advice", async () => {
  await alex.ask("trace", /within \d+ s/);
  let answer = alex.chat.match(/as advised/);
  await press();
  assert.match((await answer).text, /were as advised/);

  await sandbox.run("load 0 65 1 tnt 0", "load 0 65 -1 tnt 0", "load -1 65 0 tnt 0");
  await alex.ask("trace", /within \d+ s/);
  answer = alex.chat.match(/as advised/);
  await press();
  assert.match((await answer).text, /not as advised[^]*charge had/);
});

test("the other commands work on it, or say why not", async () => {
  assert.match(await alex.say("spread", /shots/), /95%/);
  assert.match(await alex.say("table charge 12", /gun/), /charge 12, delay \d+ ticks/);
  assert.match(await alex.say("blast", /gun/), /break/);
  sandbox.write("config.yml", `${PATIENT_CONFIG}fire: {enabled: true}`);
  await alex.say("reload", /Reloaded/);
  assert.match(await alex.say("fire"), /press its button/);
});

test("a rebuilt cannon is noticed, and a moved one is aimed from its new place", async () => {
  await sandbox.run("fill 4 65 0 4 65 0 air");
  assert.match(await alex.say("predict", /payload/), /differs from the saved cannon.*first at 4 65 0/);
  assert.match(await alex.say("use gun 20 65 -30 south", /stands/), /20 65 -30, facing south/);
  await alex.ask("aim 20 64 20", /Miss/);
  assert.match(await alex.say("aim more", /Miss/), /notch \d[^]*not built there/);
  assert.match(await alex.say("use gun", /stands/), /3 65 0, facing east/);
});

test("a bundled cannon with wiring is seen to be built", async () => {
  await sandbox.run("cannon shaft-wired 0 64 20 east");
  await alex.say("use shaft-wired 0 64 20 east", /stands/);
  const answer = await alex.say("predict", /payload/);
  assert.match(answer, /set right already/);
  assert.doesNotMatch(answer, /differs from the saved/);
});
