"""Times solves in fresh processes, as `--stats` does, beside `--exhaustive` from the same run.

Usage: cold.py PROGRAM [--smoke]
"""

import re
import statistics
import subprocess
import sys

SOLVES = {
    "shaft": "144 64 0.5",
    "shaft-wired": "144 64 0.5",
    "water-trough": "60.5 64 0.5",
    "water-trough-wired": "60.5 64 0.5",
}


def milliseconds(program: str, words: str, runs: int) -> float:
    command = [program, "solve", *words.split(), "--threads", "1", "--stats"]
    times = []
    for _ in range(runs):
        done = subprocess.run(command, check=False, capture_output=True, text=True)
        stated = re.search(r"Solved in ([\d,.]+) ms", done.stdout + done.stderr)
        if stated is None:
            sys.exit(f"{' '.join(command)} gave no time: {done.stderr}")
        times.append(float(stated[1].replace(",", "")))
    return statistics.median(times)


def main(program: str, *flags: str) -> None:
    smoke = "--smoke" in flags
    runs = 1 if smoke else 9
    print("| Cannon | `solve` | `--exhaustive` | Result | `--robust` |\n|---|---|---|---|---|")
    for cannon, target in list(SOLVES.items())[: 1 if smoke else None]:
        words = f"{cannon} --target {target}"
        quick = milliseconds(program, words, runs)
        slow = milliseconds(program, f"{words} --exhaustive", min(runs, 3))
        robust = milliseconds(program, f"{words} --robust", min(runs, 3))
        print(
            f"| `{cannon}` | {quick:.2g} ms | {slow:.0f} ms | {slow / quick:.0f} times faster "
            f"| {robust:.0f} ms |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
