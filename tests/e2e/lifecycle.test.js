import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";

import { Sandbox } from "./support/sandbox.js";

describe("in mid-solve", () => {
  let sandbox, alex, idle;

  /** Threads, jobs and terrain, as the native library counts them. */
  async function held() {
    return (await sandbox.type("tntaim status", /Running on/)).replace(/, \d+ KB of cache.*/, "");
  }

  async function assertNothingIsLeft() {
    for (let tries = 0; tries < 1000 && (await held()) !== idle; tries++) {
      await sandbox.run("wait 2");
    }
    assert.equal(await held(), idle);
  }

  async function beginEndlessSolve(player) {
    await player.ask("use slow", /slow fires from/);
    const bar = player.bossBar.find(({ shown }) => shown);
    player.send("aim 100 64 0");
    await bar;
    assert.notEqual(await held(), idle);
  }

  before(async () => {
    sandbox = await Sandbox.start();
    const slow = fs.readFileSync(path.join(import.meta.dirname, "slow-cannon.json"));
    sandbox.write("cannons/shared/slow.json", slow);
    alex = await sandbox.join("alex");
    idle = await held();
    assert.match(idle, /0 jobs, 0 KB of terrain/);
  });
  after(() => sandbox.stop());

  for (const command of ["reload", "use shaft"]) {
    test(`"${command}" ends the solve and its progress bar`, async () => {
      await beginEndlessSolve(alex);
      const gone = alex.bossBar.find(({ shown }) => !shown);
      assert.doesNotMatch(await alex.say(command), /Target/);
      await gone;
      await assertNothingIsLeft();
    });
  }

  test("a disconnect leaves nothing", async () => {
    const sam = await sandbox.join("sam");
    await beginEndlessSolve(sam);
    sam.leave();
    await assertNothingIsLeft();
  });

  test("a world unload leaves nothing", async () => {
    await sandbox.run("world load arena", "tp alex 0.5 64 0.5 0 0 arena");
    await beginEndlessSolve(alex);
    const told = alex.chat.match(/arena was unloaded/);
    await sandbox.run("tp alex 0.5 64 0.5 0 0 world", "world unload arena");
    await told;
    await assertNothingIsLeft();
  });

  test("a shutdown leaves no thread of its own, and the plugin starts again", async () => {
    await beginEndlessSolve(alex);
    assert.match(await sandbox.run("threads"), /tntaim-dispatcher/);
    // The thread that copies terrain is the sandbox's own, and lasts as long as its worlds do.
    assert.equal(await sandbox.run("plugin stop", "threads"), "tntaim-terrain");
    await sandbox.run("plugin start");
    assert.equal(await held(), idle);
    assert.match(await alex.say("predict"), /bursts at/);
  });
});

test("without its native library the server stays up, and the admin is told what to do", async () => {
  const sandbox = await Sandbox.start({ options: ["-Dtntaim.library=no-such-library"] });
  try {
    await sandbox.output.match(/^\[warn] tntaim is off.*no-such-library.*\/tntaim reload/, 0);
    const alex = await sandbox.join("alex");
    assert.match(await alex.say("aim 9 64 0"), /no-such-library/);
    await sandbox.run("deop alex");
    assert.match(await alex.say("aim 9 64 0"), /not running\. The server's log says why/);
  } finally {
    await sandbox.stop();
  }
});
