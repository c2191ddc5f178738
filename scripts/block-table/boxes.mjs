// What the shapes of old versions are made of. A box is [x, y, z, X, Y, Z].

export const f = Math.fround;
export const CUBE = [0, 0, 0, 1, 1, 1];
export const FACINGS = ["east", "south", "west", "north"];
export const TALL_PLANTS = /^(sunflower|lilac|rose_bush|peony|tall_grass|large_fern)$/;
export const FLOWERS = /^(dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|\w+_tulip)$/;

export const slab = (height) => [0, 0, 0, 1, height, 1];
export const post = (radius, height) => {
  const [lo, hi] = [f(0.5 - f(radius)), f(0.5 + f(radius))];
  return [lo, 0, lo, hi, height, hi];
};

/** A box that hangs on the wall behind a block with this facing. */
export function onWall(facing, depth, bottom, top, radius) {
  const [lo, , , hi] = post(radius, 0);
  const far = f(1 - f(depth));
  return {
    east: [0, bottom, lo, depth, top, hi],
    west: [far, bottom, lo, 1, top, hi],
    south: [lo, bottom, 0, hi, top, depth],
    north: [lo, bottom, far, hi, top, 1],
  }[facing];
}

export const opposite = (facing) => FACINGS[(FACINGS.indexOf(facing) + 2) % 4];
export const joins = (state, side) => !["false", "none"].includes(state[side]);
export const alongX = (state) => state.facing === "east" || state.facing === "west";

export function hull(boxes, height) {
  const bounds = [0, 1, 2, 3, 4, 5].map((i) =>
    (i < 3 ? Math.min : Math.max)(...boxes.map((box) => box[i])),
  );
  bounds[4] = height ?? bounds[4];
  return bounds;
}

/** One box around post and arms; a straight run is thinner and lower. */
export function wall(state, lowered) {
  const [east, south, west, north] = FACINGS.map((side) => joins(state, side));
  if (north && south && !west && !east) {
    return [5 / 16, 0, 0, 11 / 16, lowered, 1];
  }
  if (west && east && !north && !south) {
    return [0, 0, 5 / 16, 1, lowered, 11 / 16];
  }
  return [west ? 0 : 0.25, 0, north ? 0 : 0.25, east ? 1 : 0.75, 1, south ? 1 : 0.75];
}

export function pistonPlate({ facing }) {
  return (
    { up: [0, 0.75, 0, 1, 1, 1], down: slab(0.25) }[facing] ??
    onWall(opposite(facing), 0.25, 0, 1, 0.5)
  );
}

/** The half of a stair's cell that holds its steps. */
export const stepLayer = (state, [x, , z, X, , Z]) =>
  state.half === "top" ? [x, 0, z, X, 0.5, Z] : [x, 0.5, z, X, 1, Z];

export const stairSlab = (state) => (state.half === "top" ? [0, 0.5, 0, 1, 1, 1] : slab(0.5));

/** A slab, then the step, then the corner: an entity inside one is still stopped by the others. */
export function stairs(state) {
  const side = (facing) => onWall(opposite(facing), 0.5, 0, 1, 0.5);
  const corner = (facing) => {
    const turn = state.shape.endsWith("right") ? 1 : 3;
    const [a, b] = [side(facing), side(FACINGS[(FACINGS.indexOf(state.facing) + turn) % 4])];
    return a.map((bound, i) => (i < 3 ? Math.max : Math.min)(bound, b[i]));
  };
  const steps = {
    straight: () => [side(state.facing)],
    outer: () => [corner(state.facing)],
    inner: () => [side(state.facing), corner(opposite(state.facing))],
  }[state.shape.split("_")[0]]();
  return [stairSlab(state), ...steps.map((step) => stepLayer(state, step))];
}

/** A floor and four walls. */
export const basin = (floor) => [
  slab(floor),
  ...FACINGS.map((side) => onWall(side, 2 / 16, 0, 1, 0.5)),
];

/** Each rule is a pattern of names, and what a state has. The first that matches applies. */
export const ruleFor = (rules, name) =>
  name.startsWith("potted_") ? undefined : rules.find(([pattern]) => pattern.test(name))?.[1];
