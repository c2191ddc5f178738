"""Writes a saved world of hills, 4,096 blocks wide, whose ground at the origin is at y = 64.

Usage: hills.py FOLDER [--flat]

The hills repeat every 128 blocks, so each region stores 64 chunks and lists them 16 times. Only
the blocks are written, and the game would not open it.
"""

import math
import random
import struct
import sys
import zlib
from pathlib import Path

PERIOD = 8
PALETTE = ["air", "stone", "dirt", "grass_block", "coal_ore", "water"]
SEA = 60
SECTOR = 4096


def height(x: int, z: int) -> int:
    turn = 2 * math.pi / (PERIOD * 16)
    wide = 12 * math.sin(x * turn) * math.sin(z * turn)
    narrow = 3 * (1 - math.cos(3 * x * turn)) * (1 - math.cos(2 * z * turn))
    return 64 + round(wide + narrow)


def block(y: int, ground: int, dice: random.Random) -> int:
    if y >= ground:
        return 5 if y < SEA else 0
    if y >= ground - 4:
        return 3 if y == ground - 1 else 2
    return 4 if dice.random() < 0.01 else 1


def text(words: str) -> bytes:
    return struct.pack(">H", len(words)) + words.encode()


def tag(kind: int, name: str, body: bytes) -> bytes:
    return bytes([kind]) + text(name) + body


def compounds(name: str, bodies: list[bytes]) -> bytes:
    return tag(9, name, struct.pack(">Bi", 10, len(bodies)) + b"".join(b + b"\0" for b in bodies))


def section(y: int, grounds: list[int], dice: random.Random) -> bytes:
    cells = [block(y * 16 + up, ground, dice) for up in range(16) for ground in grounds]
    longs = [
        sum(cell << 4 * i for i, cell in enumerate(cells[first : first + 16]))
        for first in range(0, len(cells), 16)
    ]
    states = compounds("palette", [tag(8, "Name", text(f"minecraft:{n}")) for n in PALETTE])
    states += tag(12, "data", struct.pack(">i256Q", len(longs), *longs))
    return tag(1, "Y", struct.pack("b", y)) + tag(10, "block_states", states + b"\0")


def chunk(x: int, z: int, flat: bool, dice: random.Random) -> bytes:
    grounds = [64 if flat else height(x * 16 + i % 16, z * 16 + i // 16) for i in range(256)]
    sections = [section(y, grounds, dice) for y in range(-4, (max(grounds) + 15) // 16)]
    root = tag(3, "DataVersion", struct.pack(">i", 4671)) + tag(8, "Status", text("minecraft:full"))
    packed = zlib.compress(tag(10, "", root + compounds("sections", sections) + b"\0"))
    stored = struct.pack(">iB", len(packed) + 1, 2) + packed
    return stored + bytes(-len(stored) % SECTOR)


def region(flat: bool) -> bytes:
    dice = random.Random(1)
    places = {}
    chunks = b""
    for z in range(PERIOD):
        for x in range(PERIOD):
            stored = chunk(x, z, flat, dice)
            places[x, z] = (2 + len(chunks) // SECTOR) << 8 | len(stored) // SECTOR
            chunks += stored
    header = [places[x % PERIOD, z % PERIOD] for z in range(32) for x in range(32)]
    return struct.pack(">1024I", *header) + bytes(SECTOR) + chunks


def main(folder: str, *flags: str) -> None:
    regions = Path(folder) / "region"
    regions.mkdir(parents=True, exist_ok=True)
    stored = region("--flat" in flags)
    for x in range(-4, 4):
        for z in range(-4, 4):
            (regions / f"r.{x}.{z}.mca").write_bytes(stored)


if __name__ == "__main__":
    main(*sys.argv[1:])
