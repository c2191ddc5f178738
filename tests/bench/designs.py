"""Designs cannons for seeded targets on flat ground, and fires each with fresh kicks.

Usage: designs.py PROGRAM [TARGETS [SHOTS]]
"""

import json
import math
import random
import statistics
import subprocess
import sys
import time
from typing import Any

GAMES = [("26.2", "vanilla"), ("26.2", "paper"), ("1.21.1", "vanilla"), ("1.21.11", "paper")]


def answer(program: str, words: str, scene: str = "") -> dict[str, Any]:
    command = [program, *words.split(), "--json", "--threads", "1"]
    done = subprocess.run(command, input=scene, check=False, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(f"{' '.join(command)} failed: {done.stderr}")
    return json.loads(done.stdout)


def main(program: str, targets: int = 200, shots: int = 400) -> None:
    draw = random.Random(1)
    seconds, blocks, tnt, chances = [], [], [], []
    for index in range(targets):
        x, z = (draw.randrange(-2000, 2000) + 0.5 for _ in "xz")
        reach, bearing = draw.uniform(20, 600), draw.uniform(0, math.tau)
        target = f"--target {x + reach * math.cos(bearing)} 64 {z + reach * math.sin(bearing)}"
        game, server = GAMES[index % len(GAMES)]
        words = f"design {target} --from {x} 64 {z} --game {game} --server {server}"
        start = time.perf_counter()
        design = answer(program, words)
        seconds.append(time.perf_counter() - start)
        if not design["reachable"]:
            print(f"{words}: {design['reason']['message']}")
            continue
        blocks.append(len(design["scene"]["blocks"]))
        tnt.append(design["tnt"])
        scene = json.dumps(design["scene"])
        spread = answer(program, f"spread - {target} --shots {shots} --seed 99", scene)
        chances.append(spread["hit_chance"])
    held = sum(chance >= 0.95 for chance in chances)
    print(f"{len(chances)} of {targets} designed; {held} hit with at least 95% of {shots} shots")
    for name, values in ("seconds", seconds), ("blocks", blocks), ("TNT", tnt), ("hits", chances):
        middle = statistics.median(values)
        print(f"{name}: {min(values):.3g} to {max(values):.3g}, median {middle:.3g}")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
