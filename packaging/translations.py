#!/usr/bin/env python3
"""Brings the translations' source texts up to date (update), or fails if one is missing or faulty (check)."""

import argparse
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree

ROOT = pathlib.Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?[1-9n]")


def run_lupdate(catalogues: list[pathlib.Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-no-ui-lines", "-I", str(ROOT)]
    options += ["-disable-heuristic", "sametext", "-disable-heuristic", "similartext", "-disable-heuristic", "number"]
    options += ["-tr-function-alias", "QT_TRANSLATE_NOOP+=msg,QT_TRANSLATE_N_NOOP+=msgPlural"]
    options += ["-tr-function-alias", "QT_TRANSLATE_NOOP+=fixedMsg,QT_TRANSLATE_N_NOOP+=fixedMsgPlural"]
    sources = [str(ROOT / layer) for layer in ("core", "database", "app")]
    command = [lupdate, *options, *sources, "-ts", *map(str, catalogues)]
    # A warning means that it may have filed a text under a context where the program will not look.
    if warnings := subprocess.run(command, check=True, stderr=subprocess.PIPE, text=True).stderr:
        sys.exit(warnings)


def faults(catalogue: pathlib.Path) -> list[str]:
    found = []
    for context in ElementTree.parse(catalogue).iterfind("context"):
        for message in context.iterfind("message"):
            source = message.findtext("source", "")
            translation = message.find("translation")
            place = f"{catalogue.name}: {context.findtext('name')}: {source!r}"
            if translation is None or translation.get("type") == "unfinished":
                found.append(f"{place} is not translated")
                continue
            for form in translation.findall("numerusform") or [translation]:
                # A singular may spell its number out.
                differing = set(PLACEHOLDER.findall(source)) ^ set(PLACEHOLDER.findall(form.text or ""))
                if not form.text or differing - {"%n", "%Ln"}:
                    found.append(f"{place} is empty or has other placeholders")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    catalogues = sorted((ROOT / "translations").glob("orbat_*.ts"))
    if parser.parse_args().action == "update":
        run_lupdate(catalogues)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        copies = [pathlib.Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        run_lupdate(copies)
        found = [fault for copy in copies for fault in faults(copy)]
    print("\n".join(found[:50] + [f"translations: {len(found)} faults in {len(catalogues)} languages"]))
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
