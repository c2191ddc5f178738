"""Usage: export_readers_test.py PROGRAM

Other people's readers, litemapy and nbtlib, find in each exported file what the scene said.
"""

import json
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

import litemapy
import nbtlib

CORNER = (-20, 64, 7)
# More than 128 states, so that indices take two bytes, and straddle longs.
NOTES = [
    f"note_block[instrument={instrument},note={note},powered={powered}]"
    for instrument in ("harp", "bass", "snare", "hat", "bell", "flute")
    for note in range(25)
    for powered in ("true", "false")
]
BLOCKS = {(i % 7, 1 + i // 77, i // 7 % 11): state for i, state in enumerate(NOTES)} | {
    (0, 0, 0): "dispenser[facing=up,triggered=false]",
    (1, 0, 0): "comparator[facing=east,mode=subtract,powered=true]",
    (2, 0, 3): "oak_sign[rotation=4,waterlogged=false]",
    (3, 0, 3): "rail[shape=east_west,waterlogged=false]",
}
EXTRA = {(0, 0, 0): {"items": [{"item": "tnt", "count": 70}]}, (1, 0, 0): {"output": 9}}
# The data version, and the key and type of an item's count.
GAMES = {
    "1.16.5": (2586, "Count", nbtlib.Byte),
    "1.20.4": (3700, "Count", nbtlib.Byte),
    "1.21.11": (4671, "count", nbtlib.Int),
}


def read_litematic(path):
    schematic = litemapy.Schematic.load(str(path))
    (region,) = schematic.regions.values()
    blocks = {cell: region[cell].to_block_state_identifier() for cell in region.block_positions()}
    entities = {tuple(entity.position): entity.data for entity in region.tile_entities}
    return schematic.mc_version, blocks, entities


def read_schem(path):
    """By the Sponge specification, since litemapy reads no index of two bytes."""
    file = nbtlib.load(path)
    assert (file.root_name, file["Version"], tuple(file["Offset"])) == ("Schematic", 2, CORNER)
    palette = {index: state for state, index in file["Palette"].items()}
    assert len(palette) == file["PaletteMax"]
    data = iter(file["BlockData"].tobytes())
    blocks = {}
    for y, z, x in product(*(range(file[side]) for side in ("Height", "Length", "Width"))):
        low = next(data)
        blocks[x, y, z] = palette[low if low < 128 else low - 128 + 128 * next(data)]
    assert next(data, None) is None
    return file["DataVersion"], blocks, {tuple(one["Pos"]): one for one in file["BlockEntities"]}


def read_structure(path):
    file = nbtlib.load(path)
    palette = [
        litemapy.BlockState.from_nbt(entry).to_block_state_identifier() for entry in file["palette"]
    ]
    blocks = {tuple(block["pos"]): palette[block["state"]] for block in file["blocks"]}
    entities = {tuple(block["pos"]): block["nbt"] for block in file["blocks"] if "nbt" in block}
    # The game places entries with data last, and the comparator may lean on the dispenser.
    assert ["nbt" in one for one in file["blocks"] if not any(one["pos"])] == [False, True]
    return file["DataVersion"], blocks, entities


def check(game, version, blocks, entities):
    data_version, count_key, count_type = GAMES[game]
    assert version == data_version, version
    wanted = {cell: "minecraft:" + state for cell, state in BLOCKS.items()}
    if game == "1.16.5":
        wanted[3, 0, 3] = "minecraft:rail[shape=east_west]"
    assert {cell: state for cell, state in blocks.items() if state != "minecraft:air"} == wanted
    ids = {cell: data.get("id", data.get("Id")) for cell, data in entities.items()}
    assert ids == {
        (0, 0, 0): "minecraft:dispenser",
        (1, 0, 0): "minecraft:comparator",
        (2, 0, 3): "minecraft:sign",
    }, ids
    items = entities[0, 0, 0]["Items"]
    assert [(item["Slot"], item["id"], item[count_key]) for item in items] == [
        (0, "minecraft:tnt", 64),
        (1, "minecraft:tnt", 6),
    ]
    assert isinstance(items[0][count_key], count_type)
    assert entities[1, 0, 0]["OutputSignal"] == 9


def main(program):
    blocks = [
        {"at": [a + b for a, b in zip(CORNER, cell, strict=True)], "block": state}
        | EXTRA.get(cell, {})
        for cell, state in BLOCKS.items()
    ]
    readers = {"litematic": read_litematic, "schem": read_schem, "nbt": read_structure}
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            scene = json.dumps({"format": 2, "game": game, "blocks": blocks}).encode()
            for ending, read in readers.items():
                path = Path(folder, f"大砲.{ending}")
                command = [program, "export", "-", "--output", path]
                subprocess.run(command, input=scene, stdout=subprocess.DEVNULL, check=True)
                check(game, *read(path))
                print(f"{game} .{ending}: {len(BLOCKS)} blocks as the scene has them")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] else __doc__)
