#!/usr/bin/env python3
"""Runs clang-tidy on a build's translation units, and skips those that passed before with the same content."""

import argparse
import concurrent.futures
import functools
import hashlib
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@functools.cache
def read(path: pathlib.Path) -> str:
    return path.read_text(encoding="utf-8")


def own_files(source: pathlib.Path) -> list[pathlib.Path]:
    """The source and every file of the project that it includes, however indirectly."""
    found = {source}
    waiting = [source]
    while waiting:
        for name in INCLUDE.findall(read(waiting.pop())):
            path = ROOT / name
            if path not in found and path.is_file():
                found.add(path)
                waiting.append(path)
    return sorted(found)


def fingerprint(entry: dict[str, str], salt: str) -> str:
    """The same for equal code in any checkout."""
    flags = [flag for flag in shlex.split(entry["command"]) if flag.startswith(("-D", "-std"))]
    parts = [salt, *flags, *(read(path) for path in own_files(pathlib.Path(entry["file"])))]
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def clang_flags(entry: dict[str, str]) -> list[str]:
    """What clang needs of GCC's command. It cannot read GCC's precompiled header, and so also finds missing includes."""
    words = shlex.split(entry["command"])
    flags = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPI"))]
    return [*flags, *(f"-isystem{path}" for flag, path in zip(words, words[1:]) if flag == "-isystem"), "-w"]


def check(entry: dict[str, str], stamp: pathlib.Path) -> bool:
    if stamp.exists():
        return True
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    command += [f"--header-filter=^{re.escape(str(ROOT))}/(app|core|database|tests)/", entry["file"]]
    command += ["--", *clang_flags(entry)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=pathlib.Path, help="a build folder whose targets have been built")
    parser.add_argument("--cache", type=pathlib.Path, required=True, help="where passes are remembered")
    parser.add_argument("--only", default="", help="a pattern for the units' paths")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    options.cache.mkdir(parents=True, exist_ok=True)
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout
    salt = version.splitlines()[0] + read(ROOT / ".clang-tidy")
    generated = re.compile(r"cmake_pch|/pch_|/qrc_")
    entries = [
        entry
        for entry in json.loads(read(options.build / "compile_commands.json"))
        if re.search(options.only, entry["file"]) and not generated.search(entry["file"])
    ]
    with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        passed = list(pool.map(lambda e: check(e, options.cache / fingerprint(e, salt)), entries))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units pass")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
