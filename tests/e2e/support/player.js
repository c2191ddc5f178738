import { once } from "node:events";

import mineflayer from "mineflayer";
import ChatMessage from "prismarine-chat";

import { Feed } from "./feed.js";

/** The plugin's colours. */
export const INK = {
  hit: 0x56b4e9,
  miss: 0xd55e00,
  flight: 0xffffff,
  unchecked: 0x808080,
  target: 0xf0e442,
  cannon: 0x009e73,
  real: 0xcc79a7,
  scatter: 0x0072b2,
};

const EYE_HEIGHT = 1.62;

export function distance(a, b) {
  return Math.hypot(...a.map((value, axis) => value - b[axis]));
}

/** Every string under a key of this name, in order, however deep. */
function strings(node, key, found = []) {
  for (const [name, value] of Object.entries(node ?? {})) {
    if (name === key && typeof value === "string") found.push(value);
    else if (typeof value === "object" && name !== "hover_event") strings(value, key, found);
  }
  return found;
}

/** A real client on the real protocol, which keeps what it is sent. */
export class Player {
  static async join(port, name, { locale = "en_US" } = {}) {
    const bot = mineflayer.createBot({
      host: "127.0.0.1",
      port,
      username: name,
      auth: "offline",
      version: "26.1",
      viewDistance: "tiny",
      physicsEnabled: false,
      checkTimeoutInterval: 600_000,
    });
    const player = new Player(bot, name);
    await once(bot, "spawn");
    bot.setSettings({ locale });
    return player;
  }

  constructor(bot, name) {
    this.bot = bot;
    this.name = name;
    this.chat = new Feed(`${name}'s chat`);
    this.dots = new Feed(`${name}'s particles`);
    this.actionBar = new Feed(`${name}'s action bar`);
    this.bossBar = new Feed(`${name}'s boss bar`);
    this.blocks = new Feed(`${name}'s block changes`);
    this.moves = new Feed(`${name}'s teleports`);

    bot.on("forcedMove", () => this.moves.push(bot.entity.position.toArray()));
    bot.on("message", (message, position) => {
      const text = message.toString();
      if (position === "game_info") this.actionBar.push({ text });
      else this.chat.push({ text, clicks: strings(message.json, "command") });
    });
    bot._client.on("world_particles", (packet) => this.#particle(packet));
    bot._client.on("block_change", ({ location: { x, y, z }, type }) =>
      this.blocks.push({ at: `${x} ${y} ${z}`, name: bot.registry.blocksByStateId[type].name }),
    );
    bot._client.on("action_bar", ({ text }) => this.actionBar.push({ text: this.#plain(text) }));
    bot._client.on("boss_bar", ({ action }) => this.bossBar.push({ shown: action !== 1 }));
    bot.on("end", (why) => {
      [this.chat, this.dots, this.actionBar, this.bossBar].forEach((feed) => feed.end(why));
    });
  }

  #plain(nbt) {
    return ChatMessage(this.bot.registry).fromNotch(nbt).toString();
  }

  #particle({ x, y, z, longDistance, particle }) {
    if (particle.type === "dust") {
      const { color, scale } = particle.data;
      this.dots.push({ at: [x, y, z], ink: color & 0xffffff, size: scale, forced: longDistance });
    }
  }

  /** Types `/tntaim command`. */
  send(command, root = "tntaim") {
    this.bot._client.write("chat_command", { command: `${root} ${command}` });
  }

  /** Sends a command, and returns the first message that matches. */
  ask(command, pattern = /./) {
    const answer = this.chat.match(pattern);
    this.send(command);
    return answer;
  }

  async say(command, pattern) {
    return (await this.ask(command, pattern)).text;
  }

  /** Runs what a click on a link would. */
  click(command) {
    return this.say(command.replace("/tntaim ", ""));
  }

  async complete(text, root = "tntaim") {
    const reply = once(this.bot._client, "tab_complete");
    this.bot._client.write("tab_complete", { transactionId: 1, text: `/${root} ${text}` });
    return (await reply)[0].matches.map(({ match }) => match);
  }

  /** Right-clicks the top of a block. */
  use([x, y, z]) {
    this.bot._client.write("block_place", {
      hand: 0,
      location: { x, y, z },
      direction: 1,
      cursorX: 0.5,
      cursorY: 0.1,
      cursorZ: 0.5,
      insideBlock: false,
      worldBorderHit: false,
      sequence: 0,
    });
  }

  /** Turns the head of a player who stands at `feet`. */
  look(feet, [x, y, z]) {
    const [dx, dy, dz] = [x - feet[0], y - feet[1] - EYE_HEIGHT, z - feet[2]];
    const degrees = 180 / Math.PI;
    this.bot._client.write("look", {
      yaw: Math.atan2(-dx, dz) * degrees,
      pitch: Math.atan2(-dy, Math.hypot(dx, dz)) * degrees,
      flags: { onGround: true, hasHorizontalCollision: false },
    });
  }

  /**
   * One whole pass of the picture that holds a dot of this ink at this place. A picture is sent over
   * and over, so a pass is what comes between two copies of that dot.
   */
  async picture(ink, at = null, within = 1e-6) {
    const first = await this.dots.find(
      (dot) => dot.ink === ink && (at === null || distance(dot.at, at) <= within),
    );
    const start = this.dots.items.indexOf(first);
    const same = (a, b) => a.ink === b.ink && distance(a.at, b.at) === 0;
    const second = await this.dots.find(() => true, start + 1);
    // The end of an arc is drawn twice in a pass, so it takes two dots in a row to be sure.
    let previous = second;
    const again = await this.dots.find((dot) => {
      const repeats = same(previous, first) && same(dot, second);
      previous = dot;
      return repeats;
    }, start + 2);
    return this.dots.items.slice(start, this.dots.items.indexOf(again) - 1);
  }

  leave() {
    this.bot.end();
  }
}
