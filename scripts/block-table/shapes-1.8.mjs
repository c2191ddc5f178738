// Where blocks of 1.8 differ from today's. minecraft-data has no selection boxes, and gives some
// blocks of 1.8 their later shape, so those figures stand here.
import {
  alongX,
  basin,
  CUBE,
  f,
  FACINGS,
  FLOWERS,
  hull,
  joins,
  onWall,
  opposite,
  pistonPlate,
  post,
  ruleFor,
  slab,
  stairs,
  stairSlab,
  stepLayer,
  TALL_PLANTS,
  wall,
} from "./boxes.mjs";

/** One bar along each axis on which it joins something. */
function fence(state) {
  const [east, south, west, north] = FACINGS.map((side) => joins(state, side));
  const [lo, hi] = [6 / 16, 10 / 16];
  return [
    (north || south) && [lo, 0, north ? 0 : lo, hi, 1.5, south ? 1 : hi],
    (west || east || !(north || south)) && [west ? 0 : lo, 0, lo, east ? 1 : hi, 1.5, hi],
  ].filter(Boolean);
}

/** Rays meet the six half-cubes of a straight stair, whatever corner it makes. */
function stairOutline(state) {
  const step = stepLayer(state, onWall(opposite(state.facing), 0.5, 0, 1, 0.5));
  const halves = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i % 2, i >> 2, (i >> 1) % 2]);
  const holds = (box, corner) => corner.every((at, i) => box[i] <= at / 2 && at / 2 < box[i + 3]);
  return halves
    .filter((corner) => holds(step, corner) || holds(stairSlab(state), corner))
    .map((corner) => [...corner.map((at) => at / 2), ...corner.map((at) => at / 2 + 0.5)]);
}

/** A lone pane is a whole cross, and an arm ends at the centre. */
function pane(state) {
  const alone = !FACINGS.some((side) => joins(state, side));
  const [east, south, west, north] = FACINGS.map((side) => alone || joins(state, side));
  const [lo, hi] = [7 / 16, 9 / 16];
  return [
    (west || east) && [west ? 0 : 0.5, 0, lo, east ? 1 : 0.5, 1, hi],
    (north || south) && [lo, 0, north ? 0 : 0.5, hi, 1, south ? 1 : 0.5],
  ].filter(Boolean);
}

/** The arm stays inside the cell. That of a west-facing piston lies across it. */
function pistonArm({ facing }) {
  return {
    down: [0.375, 0.25, 0.375, 0.625, 1, 0.625],
    up: [0.375, 0, 0.375, 0.625, 0.75, 0.625],
    north: [0.25, 0.375, 0.25, 0.75, 0.625, 1],
    south: [0.25, 0.375, 0, 0.75, 0.625, 0.75],
    west: [0.375, 0.25, 0.25, 0.625, 0.75, 1],
    east: [0, 0.375, 0.25, 0.75, 0.625, 0.75],
  }[facing];
}

function button({ face, facing, powered }) {
  const depth = powered === "true" ? 1 / 16 : 2 / 16;
  return {
    floor: [5 / 16, 0, 6 / 16, 11 / 16, depth, 10 / 16],
    ceiling: [5 / 16, 1 - depth, 6 / 16, 11 / 16, 1, 10 / 16],
    wall: onWall(facing, depth, 6 / 16, 10 / 16, 3 / 16),
  }[face];
}

function lever({ face, facing }) {
  return {
    floor: post(0.25, 0.6),
    ceiling: [0.25, 0.4, 0.25, 0.75, 1, 0.75],
    wall: onWall(facing, 6 / 16, 0.2, 0.8, 3 / 16),
  }[face];
}

function vine(state) {
  const sheets = FACINGS.filter((side) => joins(state, side)).map((side) =>
    onWall(opposite(side), 1 / 16, 0, 1, 0.5),
  );
  return sheets.length > 0 ? hull(sheets) : [0, 15 / 16, 0, 1, 1, 1];
}

const BOXES = [
  [/^ladder$/, (state) => [onWall(state.facing, 2 / 16, 0, 1, 0.5)]],
  [/^(farmland|piston|sticky_piston)$/, () => [CUBE]],
  [/^lily_pad$/, () => [slab(1 / 64)]],
  [/^(iron_bars|\w*glass_pane)$/, pane],
  [/_fence$/, fence],
  [/_wall$/, (state) => [hull([wall(state, 1)], 1.5)]],
  [/^piston_head$/, (state) => [pistonPlate(state), pistonArm(state)]],
  [/_stairs$/, stairs],
  [/^snow$/, (state) => [slab((state.layers - 1) / 8)]],
  [/_bed$/, () => [slab(9 / 16)]],
  [/anvil$/, (state) => [alongX(state) ? [0, 0, 0.125, 1, 1, 0.875] : [0.125, 0, 0, 0.875, 1, 1]]],
  [/cauldron$/, () => basin(5 / 16)],
  [/^hopper$/, () => basin(10 / 16)],
  [/^brewing_stand$/, () => [post(1 / 16, 14 / 16), slab(2 / 16)]],
  [
    /^end_portal_frame$/,
    (state) => [
      slab(13 / 16),
      ...(state.eye === "true" ? [[5 / 16, 13 / 16, 5 / 16, 11 / 16, 1, 11 / 16]] : []),
    ],
  ],
];

// But for stairs, a selection box is one box.
const OUTLINES = [
  [/^(soul_sand|cactus|cobweb|hopper|\w*cauldron)$/, () => CUBE],
  [TALL_PLANTS, () => CUBE],
  [/^farmland$/, () => slab(15 / 16)],
  [/^snow$/, (state) => slab(state.layers / 8)],
  [/^brewing_stand$/, () => slab(2 / 16)],
  [/^end_portal_frame$/, () => slab(13 / 16)],
  [/^piston_head$/, pistonPlate],
  [/_fence$/, (_, boxes) => hull(boxes, 1)],
  [
    /_fence_gate$/,
    (state) => (alongX(state) ? [0.375, 0, 0, 0.625, 1, 1] : [0, 0, 0.375, 1, 1, 0.625]),
  ],
  [/_wall$/, (state) => wall(state, 13 / 16)],
  [/^(piston|sticky_piston)$/, (_, boxes, today) => hull(today)],
  [/^(iron_bars|\w*glass_pane)$/, (_, boxes) => hull([...boxes, post(1 / 16, 1)])],
  [/wall_torch$/, (state) => onWall(state.facing, 0.3, 0.2, 0.8, 0.15)],
  [/torch$/, () => post(0.1, 0.6)],
  [/_wall_sign$/, (state) => onWall(state.facing, 2 / 16, 9 / 32, 25 / 32, 0.5)],
  [/_wall_banner$/, (state) => onWall(state.facing, 2 / 16, 0, 25 / 32, 0.5)],
  [/(?<!hanging)_(sign|banner)$/, () => post(0.25, 1)],
  [/_button$/, button],
  [/^lever$/, lever],
  [
    /_pressure_plate$/,
    (state) => post(7 / 16, state.powered === "true" || state.power > 0 ? 1 / 32 : 1 / 16),
  ],
  [/rail$/, (state) => slab(state.shape.startsWith("ascending") ? 10 / 16 : 2 / 16)],
  [/^(redstone_wire|end_portal)$/, () => slab(1 / 16)],
  [/^tripwire$/, (state) => slab(state.attached === "true" ? 3 / 32 : 0.5)],
  [/^tripwire_hook$/, (state) => onWall(state.facing, 6 / 16, 0.2, 0.8, 3 / 16)],
  [
    /^nether_portal$/,
    (state) => (state.axis === "x" ? [0, 0, 0.375, 1, 1, 0.625] : [0.375, 0, 0, 0.625, 1, 1]),
  ],
  [/^vine$/, vine],
  [/^(short_grass|fern|dead_bush|\w+_sapling)$/, () => post(0.4, 0.8)],
  [FLOWERS, () => post(0.2, f(0.2) * 3)],
  [/^(brown|red)_mushroom$/, () => post(0.2, 0.4)],
  [/^(wheat|carrots|potatoes|nether_wart)$/, () => slab(0.25)],
  [/(melon|pumpkin)_stem$/, (state) => post(2 / 16, ((state.age ?? 7) * 2 + 2) / 16)],
  [/^sugar_cane$/, () => post(6 / 16, 1)],
];

/** `today` are the state's boxes in the newest game. */
export const boxes = (name, state, today) => ruleFor(BOXES, name)?.(state) ?? today;

export function outline(name, state, today) {
  if (name.endsWith("_stairs")) {
    return stairOutline(state);
  }
  const own = boxes(name, state, today);
  const rule = ruleFor(OUTLINES, name);
  return rule ? [rule(state, own, today)] : own;
}

/** Undefined where it is today's. It holds in 1.12 too. */
export const resistance = (name) =>
  /^(sticky_piston|piston|piston_head)$/.test(name) ? 0.5 : undefined;
