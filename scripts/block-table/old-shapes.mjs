// Where blocks of 1.8 differ from today's. minecraft-data has no selection boxes, and gives some
// blocks of 1.8 their later shape, so those figures stand here. A box is [x, y, z, X, Y, Z].

const f = Math.fround;
const CUBE = [0, 0, 0, 1, 1, 1];
const FACINGS = ["east", "south", "west", "north"];
const TALL_PLANTS = /^(sunflower|lilac|rose_bush|peony|tall_grass|large_fern)$/;
const FLOWERS = /^(dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|\w+_tulip)$/;

const slab = (height) => [0, 0, 0, 1, height, 1];
const post = (radius, height) => {
  const [lo, hi] = [f(0.5 - f(radius)), f(0.5 + f(radius))];
  return [lo, 0, lo, hi, height, hi];
};

/** A box that hangs on the wall behind a block with this facing. */
function onWall(facing, depth, bottom, top, radius) {
  const [lo, , , hi] = post(radius, 0);
  const far = f(1 - f(depth));
  return {
    east: [0, bottom, lo, depth, top, hi],
    west: [far, bottom, lo, 1, top, hi],
    south: [lo, bottom, 0, hi, top, depth],
    north: [lo, bottom, far, hi, top, 1],
  }[facing];
}

const opposite = (facing) => FACINGS[(FACINGS.indexOf(facing) + 2) % 4];
const joins = (state, side) => ["true", "low", "tall"].includes(state[side]);
const alongX = (state) => state.facing === "east" || state.facing === "west";

function hull(boxes, height) {
  const bounds = [0, 1, 2, 3, 4, 5].map((i) =>
    (i < 3 ? Math.min : Math.max)(...boxes.map((box) => box[i])),
  );
  bounds[4] = height ?? bounds[4];
  return bounds;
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

/** One box around post and arms; a straight run is thinner and lower. */
function wall(state) {
  const [east, south, west, north] = FACINGS.map((side) => joins(state, side));
  if (north && south && !west && !east) {
    return [5 / 16, 0, 0, 11 / 16, 13 / 16, 1];
  }
  if (west && east && !north && !south) {
    return [0, 0, 5 / 16, 1, 13 / 16, 11 / 16];
  }
  return [west ? 0 : 0.25, 0, north ? 0 : 0.25, east ? 1 : 0.75, 1, south ? 1 : 0.75];
}

function pistonPlate({ facing }) {
  return (
    { up: [0, 0.75, 0, 1, 1, 1], down: slab(0.25) }[facing] ??
    onWall(opposite(facing), 0.25, 0, 1, 0.5)
  );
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

// Each rule is a pattern of names, and the boxes of a state. The first that matches applies.
const BOXES = [
  [/^ladder$/, (state) => [onWall(state.facing, 2 / 16, 0, 1, 0.5)]],
  [/^farmland$/, () => [CUBE]],
  [/^lily_pad$/, () => [slab(1 / 64)]],
  [/^(iron_bars|\w*glass_pane)$/, pane],
  [/_wall$/, (state) => [hull([wall(state)], 1.5)]],
  [/^piston_head$/, (state) => [pistonPlate(state), pistonArm(state)]],
  [/_bed$/, (_, listed) => listed("bed")],
  [/anvil$/, (state, listed) => listed("anvil", alongX(state) ? 1 : 0)],
  [/cauldron$/, (_, listed) => listed("cauldron")],
  [/^hopper$/, (_, listed) => listed("hopper")],
  [/^brewing_stand$/, (_, listed) => listed("brewing_stand")],
  [
    /^end_portal_frame$/,
    (state, listed) => listed("end_portal_frame", state.eye === "true" ? 4 : 0),
  ],
];

// A selection box is always one box.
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
  [/_wall$/, wall],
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

const ruleFor = (rules, name) =>
  name.startsWith("potted_") ? undefined : rules.find(([pattern]) => pattern.test(name))?.[1];

/** Undefined where they are today's. `listed(name, meta)` looks in minecraft-data's 1.8. */
export const oldBoxes = (name, state, listed) => ruleFor(BOXES, name)?.(state, listed);

/** Undefined where it is the collision shape, which is given as `boxes`. */
export function oldOutline(name, state, boxes) {
  const rule = ruleFor(OUTLINES, name);
  return rule && [rule(state, boxes)];
}

/** Undefined where it is today's. */
export const oldResistance = (name) =>
  /^(sticky_piston|piston|piston_head)$/.test(name) ? 0.5 : undefined;
