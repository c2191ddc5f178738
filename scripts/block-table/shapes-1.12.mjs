// Where blocks of 1.12 differ from those of 1.8.
import {
  alongX,
  CUBE,
  FACINGS,
  hull,
  joins,
  onWall,
  opposite,
  pistonPlate,
  post,
  ruleFor,
  slab,
  stairs,
  wall,
} from "./boxes.mjs";
import * as older from "./shapes-1.8.mjs";

const joined = (state) => FACINGS.filter((side) => joins(state, side));

/** A post, and toward each joined side an arm of that length. */
const arms = (state, radius, height, length) => [
  post(radius, height),
  ...joined(state).map((side) => onWall(opposite(side), length, 0, height, radius)),
];

function pistonArm({ facing, short }) {
  const axis = { east: 0, west: 0, up: 1, down: 1, south: 2, north: 2 }[facing];
  const beyond = short === "true" ? 0 : 0.25;
  const box = [0.375, 0.375, 0.375, 0.625, 0.625, 0.625];
  [box[axis], box[axis + 3]] = ["east", "up", "south"].includes(facing)
    ? [0 - beyond, 0.75]
    : [0.25, 1 + beyond];
  return box;
}

function vine(state) {
  const sheets = joined(state).map((side) => onWall(opposite(side), 1 / 16, 0, 1, 0.5));
  const all = state.up === "true" ? [[0, 15 / 16, 0, 1, 1, 1], ...sheets] : sheets;
  return all.length === 1 ? all[0] : CUBE;
}

const asToday = (_, today) => today;

const BOXES = [
  [/^(ladder|farmland|lily_pad|piston|sticky_piston)$/, asToday],
  [/^(iron_bars|\w*glass_pane)$/, (state) => arms(state, 1 / 16, 1, 9 / 16)],
  [/_fence$/, (state) => arms(state, 2 / 16, 1.5, 6 / 16)],
  [/^piston_head$/, (state) => [pistonPlate(state), pistonArm(state)]],
];

const OUTLINES = [
  [/^(ladder|lily_pad|chorus_plant)$/, (_, today) => hull(today)],
  [/^(iron_bars|\w*glass_pane)$/, (state) => hull(arms(state, 1 / 16, 1, 9 / 16))],
  [/_wall$/, (state) => wall(state, 14 / 16)],
  [
    /_fence_gate$/,
    (state) =>
      hull(
        [alongX(state) ? [0.375, 0, 0, 0.625, 1, 1] : [0, 0, 0.375, 1, 1, 0.625]],
        state.in_wall === "true" ? 13 / 16 : 1,
      ),
  ],
  [/rail$/, (state) => slab(state.shape.startsWith("ascending") ? 0.5 : 2 / 16)],
  [/^redstone_wire$/, (state) => hull(arms(state, 5 / 16, 1 / 16, 3 / 16))],
  [/^end_portal$/, () => slab(12 / 16)],
  [/^tripwire$/, (state) => (state.attached === "true" ? [0, 1 / 16, 0, 1, 5 / 32, 1] : slab(0.5))],
  [/^tripwire_hook$/, (state) => onWall(state.facing, 6 / 16, 0, 10 / 16, 3 / 16)],
  [/^vine$/, vine],
  [/^(wheat|beetroots)$/, (state) => slab((Number(state.age) + 1) / 8)],
  [/^(carrots|potatoes)$/, (state) => slab((Number(state.age) + 2) / 16)],
  [/^nether_wart$/, (state) => slab((state.age * 3 + 5) / 16)],
];

/** `today` are the state's boxes in the newest game. */
export const boxes = (name, state, today) =>
  ruleFor(BOXES, name)?.(state, today) ?? older.boxes(name, state, today);

export function outline(name, state, today) {
  if (name.endsWith("_stairs")) {
    return stairs(state);
  }
  const rule = ruleFor(OUTLINES, name);
  return rule ? [rule(state, today)] : older.outline(name, state, today);
}
