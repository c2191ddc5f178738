// Up to 1.16 the game cuts the same shapes into other boxes, and so gives them other inner planes.

/** It takes runs along Z, column by column of X, and widens each along X and then along Y. */
export function boxes(_name, _state, today) {
  const planes = [0, 1, 2].map((axis) =>
    [...new Set(today.flatMap((box) => [box[axis], box[axis + 3]]))].sort((a, b) => a - b),
  );
  const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
  const cellsOf = ([x, y, z, X, Y, Z]) =>
    range(x, X).flatMap((i) => range(y, Y).flatMap((j) => range(z, Z).map((k) => [i, j, k])));
  const indexed = today.map((box) => box.map((bound, i) => planes[i % 3].indexOf(bound)));
  const left = new Set(indexed.flatMap(cellsOf).map(String));
  const isLeft = (box) => cellsOf(box).every((cell) => left.has(String(cell)));

  const found = [];
  for (const cell of cellsOf([0, 0, 0, ...planes.map(({ length }) => Math.max(length - 1, 0))])) {
    if (!left.has(String(cell))) {
      continue;
    }
    let box = [...cell, ...cell.map((index) => index + 1)];
    for (const axis of [2, 0, 1]) {
      while (isLeft(box.with(axis + 3, box[axis + 3] + 1))) {
        box = box.with(axis + 3, box[axis + 3] + 1);
      }
    }
    cellsOf(box).forEach((taken) => left.delete(String(taken)));
    found.push(box.map((index, i) => planes[i % 3][index]));
  }
  return found;
}
