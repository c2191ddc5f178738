"""Runs clang-tidy on a build's sources, or on those named, skipping what has passed before.

Usage: tidy.py BUILD_FOLDER [FILE]...
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tntaim" / "tidy"


@dataclass(frozen=True)
class Unit:
    source: Path
    compiler: str
    flags: list[str]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def read_units(build: Path) -> dict[Path, Unit]:
    """One unit for each of our own sources, even if it is compiled several ways."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        ours = source.suffix == ".cpp" and source.is_relative_to(ROOT)
        if ours and not source.is_relative_to(build):
            compiler, *words = shlex.split(entry["command"])
            units[source] = Unit(source, compiler, words[: words.index("-o")])
    # The fuzzers are a project of their own, which includes what the tests do.
    test = next(unit for unit in units.values() if unit.source.is_relative_to(ROOT / "tests"))
    for source in ROOT.glob("tests/fuzz/*.cpp"):
        units[source] = Unit(source, test.compiler, test.flags)
    return units


@cache
def system_includes(compiler: str) -> list[str]:
    """Points clang at the compiler's own C and C++ libraries, but not at its built-in headers."""
    report = subprocess.run(
        [compiler, "-xc++", "-E", "-v", os.devnull], check=True, capture_output=True, text=True
    ).stderr
    listing = report.partition("<...> search starts here:\n")[2].partition("End of search")[0]
    built_in = Path(output_of(compiler, "-print-file-name=include").strip()).resolve()
    flags = ["-nostdlibinc"]
    for line in listing.splitlines():
        folder = Path(line.strip()).resolve()
        if "c++" in folder.parts:
            flags += ["-isystem", str(folder)]
        elif folder.parent != built_in.parent:
            flags += ["-idirafter", str(folder)]
    return flags


def fingerprint(unit: Unit, settings: str) -> str:
    """Changes with the checks, the compiler, the flags and each of our files that is read."""
    rule = output_of(unit.compiler, *unit.flags, "-MM", str(unit.source))
    digest = hashlib.sha256(settings.encode())
    digest.update(repr(unit).replace(str(ROOT), "").encode())
    for name in shlex.split(rule.replace("\\\n", " "))[1:]:
        digest.update(Path(name).read_bytes())
    return digest.hexdigest()


def passes(unit: Unit, settings: str) -> bool:
    stamp = PASSED / fingerprint(unit, settings)
    if stamp.exists():
        return True
    # The compiler's warnings are judged by the build itself.
    flags = [*unit.flags, *system_includes(unit.compiler), "-w"]
    run = subprocess.run(
        ["clang-tidy", "--quiet", str(unit.source), "--", *flags],
        check=False,
        capture_output=True,
        text=True,
    )
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: str, *names: str) -> int:
    units = read_units(Path(build).resolve())
    wanted = [Path(name).resolve() for name in names] or list(units)
    for source in wanted:
        if source not in units:
            sys.exit(f"{source} is not compiled in {build}. Name a .cpp file, and configure anew.")
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = output_of("clang-tidy", "--version").splitlines()[:2]
    settings += [(ROOT / name).read_text() for name in (".clang-tidy", "environment.yml")]
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)
    with ThreadPoolExecutor(jobs) as pool:
        results = list(pool.map(lambda source: passes(units[source], str(settings)), wanted))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
