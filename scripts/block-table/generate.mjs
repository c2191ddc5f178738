// Prints the block table as C++ constants. Usage: node generate.mjs MINECRAFT_DATA_PACKAGE
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import * as v112 from "./shapes-1.12.mjs";
import * as v116 from "./shapes-1.16.mjs";
import * as v18 from "./shapes-1.8.mjs";

const NEWEST = "26.1";
// Renamed since 1.13. The names of 1.8 come from the data.
const RENAMED = {
  chain: "iron_chain",
  grass: "short_grass",
  grass_path: "dirt_path",
  sign: "oak_sign",
  wall_sign: "oak_wall_sign",
};

// The blocks of 26.2, which the data lacks, each with the block whose shapes and resistance it has.
const ADDED = [
  ...["sulfur", "cinnabar"].flatMap((stone) => [
    ...[stone, `polished_${stone}`, `${stone}_bricks`, `chiseled_${stone}`].map((name) => [
      name,
      "stone",
    ]),
    ...[stone, `polished_${stone}`, `${stone}_brick`].flatMap((start) =>
      ["slab", "stairs", "wall"].map((part) => [`${start}_${part}`, `cobblestone_${part}`]),
    ),
  ]),
  ["sulfur_spike", "pointed_dripstone"],
];
const POTENT_SULFUR = {
  name: "potent_sulfur",
  like: "stone",
  resistance: 6,
  states: [
    { name: "potent_sulfur_state", values: ["dry", "wet", "dormant", "erupting", "continuous"] },
  ],
  minStateId: 0,
  defaultState: 0,
};
// The game shifts these by their position, and the data has them as they stand at 0, 0.
const SHIFT_AT_ORIGIN = { bamboo: -0.25, pointed_dripstone: -0.125 };

const root = process.argv[2];
const read = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));
const data = (...path) => read("minecraft-data", "data", ...path);
const paths = data("dataPaths.json").pc;
const blocksOf = (version) => data(paths[version].blocks, "blocks.json");
const shapesOf = (version) =>
  data(paths[version].blockCollisionShapes, "blockCollisionShapes.json");
const currentName = (name) => RENAMED[name] ?? name;
const byFirst = (a, b) => (a[0] < b[0] ? -1 : 1);

/** One flat array in which each distinct run of items is stored once. */
class Pool {
  items = [];
  #starts = new Map();

  add(run) {
    const key = run.join();
    if (!this.#starts.has(key)) {
      this.#starts.set(key, this.items.length);
      this.items.push(...run);
    }
    return `{${this.#starts.get(key)}, ${run.length}}`;
  }
}

const valuesOf = (property) => (property.type === "bool" ? ["true", "false"] : property.values);

/** In the game's order: the last property varies fastest. */
function statesOf(block) {
  return block.states.reduce(
    (states, property) =>
      states.flatMap((state) =>
        valuesOf(property).map((value) => ({ ...state, [property.name]: value })),
      ),
    [{}],
  );
}

function boxesOf(shapes, name, state) {
  const ids = shapes.blocks[name];
  return shapes.shapes[Array.isArray(ids) ? ids[state] : ids];
}

/** The shortest C++ literal for the nearest float. */
function float(number) {
  const exact = Math.fround(number);
  let digits = 1;
  while (Math.fround(Number(exact.toPrecision(digits))) !== exact) {
    digits += 1;
  }
  const text = String(Number(exact.toPrecision(digits)));
  return text.includes(".") ? `${text}F` : text;
}

const boxes = new Pool();
const shapes = new Pool();

/** A run of one shape for each state, or of just one if they are all alike. */
function shapeRun(boxesByState) {
  const runs = boxesByState.map((shape) => boxes.add(shape.map((box) => `{${box.map(float)}}`)));
  return shapes.add(new Set(runs).size === 1 ? runs.slice(0, 1) : runs);
}

const newest = blocksOf(NEWEST);
const newestShapes = shapesOf(NEWEST);
for (const [name, like] of ADDED) {
  newest.push({ ...newest.find((block) => block.name === like), name, like });
}
newest.push(POTENT_SULFUR);
const names = new Set(newest.map((block) => block.name));
const names116 = new Set(blocksOf("1.16.5").map((block) => currentName(block.name)));

const legacy = data("pc", "common", "legacy.json").blocks;
const aliases = new Map(Object.entries(RENAMED));
const names18 = new Set();
for (const block of blocksOf("1.8")) {
  const successors = Object.entries(legacy)
    .filter(([id]) => id.startsWith(`${block.id}:`))
    .map(([, state]) => state.replace("minecraft:", "").split("[")[0]);
  successors.forEach((name) => names18.add(currentName(name)));
  // A double slab is a state today, which a name alone cannot stand for.
  if (!names.has(block.name) && !aliases.has(block.name) && !block.name.includes("double_")) {
    aliases.set(block.name, currentName(successors[0]));
  }
}
// Their first variants are other blocks today.
aliases.set("tallgrass", "short_grass");
aliases.set("unlit_redstone_torch", "redstone_torch");

// The table has one set of shapes and resistances from 1.16.5 on, so the two ends must agree.
for (const old of blocksOf("1.16.5")) {
  const block = newest.find(({ name }) => name === currentName(old.name));
  if (float(Math.max(old.resistance, 0)) !== float(block.resistance)) {
    throw new Error(`${old.name} has another resistance in 1.16.5`);
  }
}
for (const name of aliases.values()) {
  if (!names.has(name)) {
    throw new Error(`${name} was renamed again; add it to RENAMED`);
  }
}

function row(block) {
  const { name, like = name } = block;
  const states = statesOf(block);
  const shift = SHIFT_AT_ORIGIN[like] ?? 0;
  const modern = states.map((_, index) =>
    boxesOf(newestShapes, like, index).map((box) =>
      box.map((bound, i) => (i % 3 === 1 ? bound : bound - shift)),
    ),
  );
  const oldRun = (shape) => shapeRun(states.map((state, i) => shape(name, state, modern[i])));
  const properties = block.states.map((each) => `${each.name}=${valuesOf(each).join("|")}`);
  const since = names18.has(name) ? "v1_8" : names116.has(name) ? "v1_16" : "modern";
  const fields = [
    `"${name}"`,
    `"${properties.join()}"`,
    block.defaultState - block.minStateId,
    since,
    float(block.resistance),
    float(v18.resistance(name) ?? block.resistance),
    shapeRun(modern),
    oldRun(v116.boxes),
    ...[v18, v112].map((old) => `{${oldRun(old.boxes)}, ${oldRun(old.outline)}}`),
  ];
  return [name, `{${fields.join(", ")}}`];
}

function array(type, name, items, perLine) {
  const lines = [];
  for (let first = 0; first < items.length; first += perLine) {
    lines.push(`${items.slice(first, first + perLine).join(", ")},\n`);
  }
  return `constexpr std::array<${type}, ${items.length}> ${name}{{\n${lines.join("")}}};\n`;
}

const rows = newest.map(row).sort(byFirst);
const aliasRows = [...aliases].sort(byFirst).map(([from, to]) => `{"${from}", "${to}"}`);
process.stdout.write(
  [
    "// Generated by scripts/block-table/generate; do not edit.\n" +
      `// From minecraft-data ${read("package.json").version} (Minecraft 1.8, 1.16.5 and ${NEWEST}),\n` +
      "// by Romain Beaumont and the PrismarineJS contributors, under the MIT licence.\n",
    array("Bounds", "all_boxes", boxes.items, 3),
    array("Run", "all_shapes", shapes.items, 12),
    array(
      "Row",
      "all_rows",
      rows.map(([, text]) => text),
      1,
    ),
    array("Alias", "all_aliases", aliasRows, 1),
  ].join("\n"),
);
