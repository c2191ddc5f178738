"""Times real-sized cannons, cold and on one thread, beside the first release from the same run.

Usage: large.py PROGRAM [--baseline PROGRAM] [--only WORD] [--smoke]

Where the baseline would fire shots for minutes, it fires two small numbers of them, and its time
is carried on in a straight line. Any other run of it is stopped after a minute.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CASES = "tests/data/cases"
BASELINE_LIMIT = 60
MEMORY_GOAL = 256


@dataclass(frozen=True)
class Row:
    name: str
    words: str
    # How many times faster than the baseline, or than `peer`, it should be.
    goal: float
    # The shots that the command fires, and the most that the baseline does.
    shots: tuple[int, int] | None = None
    # Our own command to compare with, where the baseline refuses.
    peer: str | None = None
    # Flags that the baseline lacks.
    own_flags: str = ""


@dataclass(frozen=True)
class Timed:
    seconds: float
    megabytes: float = 0
    # "~" for a time that was scaled up, "over " for a run that was stopped.
    mark: str = ""


FACTIONS = f"solve {CASES}/factions-2000.json --target 159.5 120 0.5"
KICKED = "solve tests/bench/factions-kicked.json --target 159.5 120 0.5"
WARGEAR = f"solve {CASES}/wargear-100.json --target 58 72 0.5"
BANKS = f"solve {CASES}/pearl-three-banks.json"
COUNTERS_TARGET = "--target 1298.862 any -657.4951"
TWELVE_BITS = " ".join(f"--set {bank}.count=0..4095" for bank in ("red", "blue", "vertical"))
ON_SAVED_WORLD = "solve all-direction --target 60 70 35 --world {worlds}"

ROWS = [
    Row("Factions, `solve`", FACTIONS, 10),
    Row("Factions, `--goal hit`", FACTIONS, 10, own_flags="--goal hit"),
    Row("Factions, `--robust`, nothing kicked", f"{FACTIONS} --robust", 300, (400, 17)),
    Row("Factions with kicks, `--robust`", f"{KICKED} --robust", 25, (400, 4)),
    Row("WarGear, 100 payloads, `--robust`", f"{WARGEAR} --robust", 25, (400, 61)),
    Row("The 1.8 pool, `predict`", f"predict {CASES}/pool-1.8.json --seed 1", 20),
    Row("The nuke, `spread`", f"spread {CASES}/nuke.json", 20, (1000, 41)),
    Row("Pearl, landing pad", f"solve {CASES}/pearl-pad.json --target 2000000 any 5000000", 100),
    Row("Pearl, three banks", f"{BANKS} --target 20000 any 50000", 100),
    Row(
        "Three counters among blocks, against three pearl banks",
        f"solve {CASES}/three-counters.json {COUNTERS_TARGET}",
        0.1,
        peer=f"{BANKS} {COUNTERS_TARGET} {TWELVE_BITS}",
    ),
    Row(
        "Orbital over ground, against `two-bank`",
        f"solve {CASES}/orbital.json --target 1500 64 900",
        0.1,
        peer="solve two-bank --target 1500 any 900",
    ),
    Row(
        "`all-direction` on hills, against flat ground",
        f"{ON_SAVED_WORLD}/hills",
        0.1,
        peer=f"{ON_SAVED_WORLD}/flat",
    ),
]


def run(program: str, words: list[str], limit: float = 3600) -> Timed:
    """A solve's time is what --stats says; any other is that of the whole process."""
    flags = {"solve": ["--threads", "1", "--stats"], "spread": ["--threads", "1"]}
    command = [program, *words, *flags.get(words[0], [])]
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output)
        timer = threading.Timer(limit, process.kill)
        timer.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        finally:
            timer.cancel()
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if seconds >= limit:
        return Timed(limit, mark="over ")
    # A target that is out of reach gives 1.
    if process.returncode not in (0, 1):
        sys.exit(f"{' '.join(command)} failed: {text}")
    if stated := re.search(r"Solved in ([\d,.]+) ms", text):
        seconds = float(stated[1].replace(",", "")) / 1000
    return Timed(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def quickest(program: str, words: list[str], limit: float = 3600) -> Timed:
    """Of five runs, unless one takes over a second."""
    runs = [run(program, words, limit)]
    while len(runs) < 5 and runs[0].seconds < 1:
        runs.append(run(program, words, limit))
    return min(runs, key=lambda timed: timed.seconds)


@cache
def baseline_time(program: str, command: str, scaling: tuple[int, int] | None) -> Timed:
    words = command.split()
    if scaling is None:
        return quickest(program, words, BASELINE_LIMIT)
    shots, fired = scaling
    one, more = (run(program, [*words, "--shots", str(count)]).seconds for count in (1, fired))
    return Timed(one + (more - one) * (shots - 1) / (fired - 1), mark="~")


def time_text(timed: Timed) -> str:
    seconds = timed.seconds
    return timed.mark + (f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:,.1f} s")


def ratio_text(ratio: float) -> str:
    if ratio < 1:
        return f"{1 / ratio:.1f} times the time"
    return f"{ratio:,.{1 if ratio < 10 else 0}f} times faster"


def print_row(row: Row, ours: Timed, other: Timed | None) -> None:
    cells = [row.name, time_text(ours), f"{ours.megabytes:.0f} MB", "", "", ratio_text(row.goal)]
    if other is not None:
        ratio = other.seconds / ours.seconds
        cells[3:5] = time_text(other), other.mark + ratio_text(ratio)
        cells[5] += ": met" if ratio >= row.goal else ": missed"
    if ours.megabytes >= MEMORY_GOAL:
        cells[2] += ": missed"
    print(f"| {' | '.join(cells)} |", flush=True)


def time_row(row: Row, options: argparse.Namespace, worlds: str) -> None:
    def words_of(text: str) -> list[str]:
        return [word.format(worlds=worlds) for word in text.split()]

    words = words_of(f"{row.words} {row.own_flags}")
    if options.smoke:
        ours = run(options.program, words + (["--shots", "1"] if row.shots else []))
        print_row(row, ours, run(options.program, words_of(row.peer)) if row.peer else None)
        return
    other = None
    if row.peer:
        other = quickest(options.program, words_of(row.peer))
    elif options.baseline:
        other = baseline_time(options.baseline, row.words, row.shots)
    print_row(row, quickest(options.program, words), other)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("program")
    parser.add_argument("--baseline")
    parser.add_argument("--only", default="", help="the rows whose name holds this")
    parser.add_argument("--smoke", action="store_true")
    options = parser.parse_args()
    rows = [row for row in ROWS if options.only in row.name]
    print("| Work | Time | Memory | Baseline | Result | Goal |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as worlds:
        if any("{worlds}" in row.words for row in rows):
            writer = [sys.executable, Path(__file__).with_name("hills.py")]
            subprocess.run([*writer, f"{worlds}/hills"], check=True)
            subprocess.run([*writer, f"{worlds}/flat", "--flat"], check=True)
        for row in rows:
            time_row(row, options, worlds)


if __name__ == "__main__":
    main()
