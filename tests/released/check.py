"""Checks that the first release's scenes get the answers that it gave. See README.md.

Usage: check.py [EMULATOR [OPTION]...] PROGRAM
"""

import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
# Angles come from the C library, which differs from system to system.
SLACK = {"theta": 1e-6}
WORLD_BOTTOM = -64


def differences(old, new, place):
    """New keys may be added; every old one must keep its value."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{place}.{key} is gone"
            elif key == "message" and place.endswith(".reason"):
                pass  # Its code and arguments hold; its wording may improve.
            elif key not in SLACK or abs(value - new[key]) > SLACK[key]:
                yield from differences(value, new[key], f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place} was {old!r:.80}, and is {new!r:.80}"


def ends_under_world(answer):
    return any(one["position"][1] < WORLD_BOTTOM for one in answer.get("solutions", []))


def main(*program):
    cases = [json.loads(line) for line in (HERE / "answers.jsonl").read_bytes().splitlines()]
    failed = 0
    for case in cases:
        command, scene, *options = case["line"].split()
        run = subprocess.run(
            [*program, command, HERE / "scenes" / scene, *options, "--json"],
            stdout=subprocess.PIPE,
            check=False,
        )
        now = {**case, "exit": run.returncode, "answer": json.loads(run.stdout or "null")}
        if ends_under_world(case["answer"]):
            # The release counted those, which was wrong.
            first = ends_under_world(now["answer"]) and "a solution is still under the world"
        else:
            first = next(differences(case, now, ""), None)
        if first:
            print(f"DIFFERS: {case['line']}: {first}")
            failed += 1
    print(f"{len(cases) - failed} of {len(cases)} released answers hold")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
