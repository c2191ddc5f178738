import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { setFlags, shaftScene, tntaim } from "./support/command-line.js";
import { distance, INK } from "./support/player.js";
import { ROOT, Sandbox } from "./support/sandbox.js";

const TOWER = [0.5, 130, 8.5];
const TARGET = [140.5, 64, 0.5];

let sandbox, alex, bystander;

before(async () => {
  sandbox = await Sandbox.start();
  alex = await sandbox.join("alex");
  bystander = await sandbox.join("bystander");
  await sandbox.run("tickrate 100");
});
after(() => sandbox.stop());

function numbers(text, pattern) {
  assert.match(text, pattern);
  return text.match(pattern).slice(1).map(Number);
}

function distanceToPath(point, points) {
  const toLeg = (from, to) => {
    const leg = to.map((value, axis) => value - from[axis]);
    const along = leg.reduce((sum, value, axis) => sum + value * (point[axis] - from[axis]), 0);
    const share = Math.min(1, Math.max(0, along / (Math.hypot(...leg) ** 2 || 1)));
    return distance(
      point,
      from.map((value, axis) => value + share * leg[axis]),
    );
  };
  return Math.min(...points.slice(1).map((to, index) => toLeg(points[index], to)));
}

/** Aims over a wall of this height, and checks chat and particles against the command line. */
async function aimOverWall(top) {
  const wall = { from: [70, 64, -6], to: [71, top, 6], block: "obsidian" };
  await sandbox.run(`fill ${wall.from.join(" ")} ${wall.to.join(" ")} ${wall.block}`);
  const scene = shaftScene(sandbox, [wall]);
  const expected = tntaim("solve", scene, "--target", ...TARGET, "--robust", "--top", 4);
  const [best, ...others] = expected.solutions;

  const short = await alex.say("aim");
  assert.ok(short.split("\n").length <= (expected.reachable ? 5 : 3), short);
  const { text, clicks } = await alex.ask("aim more");
  assert.match(text, expected.reachable ? /140.5 64 0.5 is in reach/ : /is unreachable/);
  assert.deepEqual(numbers(text, /(\d+) TNT, delay (\d+) ticks \(/), Object.values(best.settings));
  const [x, y, z, tick] = numbers(text, /bursts at (\S+) (\S+) (\S+) in tick (\d+)/);
  assert.ok(distance([x, y, z], best.position) < 0.01, text);
  assert.equal(tick, best.tick);
  assert.ok(Math.abs(numbers(text, /Miss ([\d.]+):/)[0] - best.miss) <= 0.05, text);
  assert.deepEqual(
    clicks.filter((click) => click.startsWith("/tntaim set")),
    others
      .filter((other) => other.hit_chance >= 0.01)
      .map(({ settings }) => `/tntaim set ${Object.entries(settings).flat().join(" ")}`),
  );

  const ink = expected.reachable ? INK.hit : INK.miss;
  const dots = await alex.picture(ink, best.position);
  const flight = tntaim("predict", scene, ...setFlags(best.settings)).entities[0].path;
  const points = flight.map(({ position }) => position);
  const coloured = dots.filter((dot) => dot.ink === ink);
  const arc = coloured.filter((dot) => distanceToPath(dot.at, points) < 1e-6);
  assert.ok(arc.length > 60, `${arc.length} dots lie on the command line's path`);
  assert.ok(coloured.length - arc.length <= 6, "only the arms of the burst's cross lie off it");
  assert.ok(dots.every((dot) => dot.forced));
  const ring = dots.filter((dot) => dot.ink === INK.target && dot.at[1] < 64.5);
  assert.equal(ring.length, 16);
  ring.forEach(({ at }) => assert.ok(Math.abs(Math.hypot(at[0] - 140.5, at[2] - 0.5) - 2) < 1e-9));
  return { text, clicks, expected };
}

test("the first command stands the bundled cannon before the player and draws an arc", async () => {
  await sandbox.teleport(alex, [0.5, 64, 20.5]);
  alex.look([0.5, 64, 20.5], [60.5, 64, 20.5]);
  const { text, clicks } = await alex.ask("aim");
  assert.match(text, /Target 60.5 64 20.5 is in reach/);
  const [x] = numbers(text, /shaft stands at (\d+) 64 20, facing east/);
  assert.ok(x > 0 && x < 6);
  assert.deepEqual(clicks.slice(0, 2), [`/tntaim use shaft ${x} 64 20 east`, "/tntaim build"]);
  const dots = await alex.picture(INK.hit);
  const outline = dots.filter((dot) => dot.ink === INK.cannon);
  assert.ok(outline.length > 20);
  assert.ok(
    outline.every(({ at }) => at[0] >= x - 1 && at[0] <= x + 5 && Math.abs(at[2] - 20.5) <= 1.5),
  );
});

test("a block behind a wall gets the command line's answer, which changes as the wall rises", async () => {
  await alex.ask("use shaft 0 64 0 east", /stands at 0 64 0, facing east/);
  await sandbox.teleport(alex, TOWER);
  alex.look(TOWER, TARGET);

  const low = await aimOverWall(65);
  const best = low.expected.solutions[0];
  const [radius] = numbers(low.text, /95% within ([\d.]+) blocks/);
  assert.ok(radius >= best.radius95 && radius < best.radius95 + 0.1, low.text);
  assert.match(low.text, /\d+ repeaters? on \d/);
  assert.match(low.text, /(short|long|range right), on line, (level|[\d.]+ (high|low))/);

  const other = low.expected.solutions.slice(1).find((one) => one.hit_chance >= 0.01);
  const clicked = await alex.click(low.clicks[0]);
  assert.deepEqual(numbers(clicked, /(\d+) TNT, delay (\d+)/), Object.values(other.settings));
  await alex.picture(INK.flight, other.position);

  const high = await aimOverWall(86);
  assert.notDeepEqual(high.expected.solutions[0].settings, best.settings);
  await sandbox.run("fill 70 64 -6 71 86 6 air");
});

test("an unreachable target is called so, with the nearest miss and the reason", async () => {
  const expected = tntaim("solve", shaftScene(sandbox, []), "--target", 400.5, 64, 0.5, "--robust");
  const text = await alex.say("aim 400 64 0");
  assert.match(text, /is unreachable\. \w.*\nNearest: \d+ TNT/);
  const [short] = numbers(text, /: ([\d.]+) short/);
  assert.ok(Math.abs(short + expected.solutions[0].offset[0]) < 0.1, text);
  await alex.picture(INK.miss, expected.solutions[0].position);
});

test("pasted coordinates mean the same", async () => {
  const plain = await alex.say("aim 100 64 0");
  assert.match(plain, /Target 100.5 64 0.5/);
  for (const pasted of ["XYZ: 100.500 / 64.00000 / 0.500", "100, 64, 0", "１００　６４　０"]) {
    assert.equal(await alex.say(`aim ${pasted}`), plain);
  }
});

test("set, predict, spread, blast and table agree with the command line", async () => {
  const scene = shaftScene(sandbox, []);
  const flags = setFlags({ "charge.count": 12, "shot.tick": 40 });
  const end = tntaim("predict", scene, ...flags).entities[0].end.position;
  assert.match(await alex.say("set charge.count 12 shot.tick 20rt"), /\(5 repeaters on 4\)/);
  const said = numbers(await alex.say("predict"), /shot bursts at (\S+) (\S+) (\S+) in tick 120/);
  assert.ok(distance(said, end) < 0.01);
  await alex.picture(INK.flight, end);

  const [radius] = numbers(await alex.say("spread"), /95% within ([\d.]+)/);
  const spread = await alex.picture(INK.scatter);
  const ring = spread.filter((dot) => dot.ink === INK.hit);
  assert.equal(ring.length, 16);
  for (const { at } of ring) {
    assert.ok(Math.abs(Math.hypot(at[0] - end[0], at[2] - end[2]) - radius) <= 0.1);
  }

  const [certain, possible] = numbers(
    await alex.say("blast"),
    /(\d+) blocks will break, and (\d+)/,
  );
  const marks = await alex.picture(INK.miss, end, 6);
  assert.ok(certain > 0);
  assert.equal(marks.filter((dot) => dot.ink === INK.miss).length, certain);
  assert.equal(marks.filter((dot) => dot.ink === INK.target).length, possible);
  assert.match(await alex.say("blast 50 200 0"), /No block will break/);

  const table = await alex.ask("table shot.tick 40");
  assert.match(table.text, /18 settings/);
  const page = await alex.click(table.clicks.at(-1));
  const [range] = numbers(page + (await alex.say("table page 2")), /([\d.]+) \[12 TNT/);
  assert.ok(Math.abs(range - (end[0] - 3.5)) <= 0.05);
});

test("flight past an unloaded chunk is grey, and a chunk that does not tick is warned of", async () => {
  await sandbox.run("chunk 3 0 unloaded");
  assert.match(await alex.say("predict"), /unchecked/);
  const dots = await alex.picture(INK.unchecked);
  assert.ok(dots.filter((dot) => dot.ink === INK.flight).every(({ at }) => at[0] < 48));
  await sandbox.run("chunk 3 0 lazy");
  assert.match(await alex.say("predict"), /hang/);
  await sandbox.run("chunk 3 0 ticking");
});

test("follow tracks the gaze in the action bar and the arc", async () => {
  const [near, far] = [await alex.say("aim 60 64 0"), await alex.say("aim 120 64 0")];
  await alex.ask("aim follow", /wherever you look/);
  for (const [x, answer] of [
    [60.5, near],
    [120.5, far],
  ]) {
    const line = alex.actionBar.match(
      new RegExp(`^${answer.match(/\d+ TNT, delay \d+ ticks/)[0]} `),
    );
    alex.look(TOWER, [x, 64, 0.5]);
    await line;
    await alex.picture(INK.hit, numbers(answer, /bursts at (\S+) (\S+) (\S+)/), 0.01);
  }
  await alex.ask("aim follow", /Stopped following/);
});

test("clear ends the particles", async () => {
  await alex.ask("predict");
  await alex.picture(INK.flight);
  await alex.ask("clear", /Cleared/);
  await sandbox.run("wait 3");
  await alex.ask("help");
  const seen = alex.dots.items.length;
  await sandbox.run("wait 45");
  await alex.ask("help");
  assert.equal(alex.dots.items.length, seen);
});

test("help and list are clickable, and the tab key completes", async () => {
  const help = await alex.ask("help");
  assert.match(await alex.click(help.clicks[0]), /\/tntaim aim follow/);
  assert.ok((await alex.ask("list")).clicks.includes("/tntaim use shaft"));
  assert.deepEqual(await alex.complete("pre"), ["predict"]);
  assert.deepEqual(await alex.complete("pre", "ta"), ["predict"]);
  const short = alex.chat.match(/Bundled/);
  alex.send("list", "ta");
  await short;
  assert.deepEqual(await alex.complete("use shaf"), ["shaft", "shaft-wired"]);
  assert.deepEqual(await alex.complete("set "), ["charge.count", "shot.tick"]);
});

test("a typed name stays plain text", async () => {
  const { text, clicks } = await alex.ask("learn <click:run_command:/stop>../x");
  assert.match(text, /"<click:run_command:\/stop>\.\.\/x" cannot be a name/);
  assert.deepEqual(clicks, []);
});

test("import reads the imports folder and nothing else; forget removes the cannon", async () => {
  const corner = (x, z) => ({ X: x * 0.885, Y: 170.5, Z: z * 0.885 });
  const calculator = {
    Version: "2.7",
    NorthWestTNT: corner(-1, -1),
    NorthEastTNT: corner(1, -1),
    SouthWestTNT: corner(-1, 1),
    SouthEastTNT: corner(1, 1),
    Pearl: { Position: { X: 0, Y: 170.35, Z: 0 }, Motion: { X: 0, Y: 0.27, Z: 0 } },
    Offset: { X: 0, Z: 0 },
    MaxTNT: 500,
    DefaultRedTNTDirection: "SouthEast",
    DefaultBlueTNTDirection: "NorthWest",
  };
  sandbox.write("imports/My FTL.json", JSON.stringify(calculator));
  fs.symlinkSync(path.join(ROOT, "examples/shaft.json"), path.join(sandbox.data, "imports/link"));
  assert.match(await alex.say("import link"), /no file "link"/);
  assert.match(await alex.say("import ../scene.json"), /no file/);
  const { clicks } = await alex.ask("import");
  assert.deepEqual(clicks, ["/tntaim import My FTL.json"]);
  assert.match(await alex.click(clicks[0]), /saved it as my-ftl/);
  assert.match(await alex.say("aim 1419 any 1145"), /in reach[^]*red \d+ TNT, blue \d+ TNT, east[^]*unchecked/);
  assert.match(await alex.say("list"), /Yours: \[my-ftl]/);
  assert.match(await alex.say("forget my-ftl"), /Forgot my-ftl/);
  assert.doesNotMatch(await alex.say("list"), /my-ftl/);
});

test("a Japanese client is answered in Japanese, the engine's reasons too", async () => {
  const yuki = await sandbox.join("yuki", { locale: "ja_JP" });
  await yuki.ask("use shaft");
  const text = await yuki.say("aim 400 64 0");
  assert.match(text, /届きません[^]*TNT \d+ 個、遅延 \d+ ティック/);
  assert.doesNotMatch(text.replace(/tntaim|shaft|TNT/g, ""), /[A-Za-z]{3}/);
});

test("a player without the permission is refused, and is not offered the command", async () => {
  const guest = await sandbox.join("guest");
  await sandbox.run("deop guest", "permit guest tntaim.aim false");
  for (const command of ["aim", "fire", "reload", "selftest", "import"]) {
    assert.match(await guest.say(command), new RegExp(`lack the permission tntaim.${command}`));
  }
  assert.deepEqual(await guest.complete("f"), ["forget"]);
  assert.equal(guest.dots.items.length, 0);
  assert.match(await guest.say("predict"), /bursts at/);
});

test("the console can place a cannon and aim", async () => {
  await sandbox.type("tntaim use shaft 0 64 20 east world", /stands at 0 64 20/);
  await sandbox.type(
    "tntaim aim 100 64 20 --tolerance 6",
    /^or .*\(tntaim set charge.count \d+ shot.tick \d+\)/,
  );
  await sandbox.type("tntaim live", /Only a player/);
});

test("the second player has seen nothing of all this", async () => {
  await bystander.ask("help");
  const ours = bystander.chat.items.filter(({ text }) => text.startsWith("[tntaim]"));
  assert.equal(ours.length, 1);
  for (const feed of [bystander.dots, bystander.actionBar, bystander.bossBar]) {
    assert.deepEqual(feed.items, []);
  }
});
