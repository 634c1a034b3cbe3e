"""Runs the official compiler. `python -m tools.compiler TARGET DIR` writes the parsers for any language."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

from tools.ksy import ROOT, Spec, SpecError, all_specs, top_specs

TARGETS = [
    *("construct", "cpp_stl", "csharp", "go", "graphviz", "html", "java", "javascript"),
    *("lua", "nim", "perl", "php", "python", "ruby", "rust"),
]


def compile_specs(specs: list[Spec], target: str, debug: bool = False) -> dict[str, str]:
    """File name to text, for these specs and all that they import."""
    request = {
        "specs": {one.id: one.keys for spec in specs for one in spec.closure},
        "jobs": [{"id": spec.id, "target": target, "debug": debug} for spec in top_specs(specs)],
    }
    command = ["node", str(ROOT / "tools" / "compile.js")]
    done = subprocess.run(command, input=json.dumps(request), capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SpecError(done.stderr.strip())
    return {name: text for files in json.loads(done.stdout) for name, text in files.items()}


def write_parsers(target: str, folder: Path) -> None:
    for name, text in compile_specs(all_specs(), target).items():
        path = folder / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: make parsers TARGET=<one of {', '.join(TARGETS)}>")
    write_parsers(sys.argv[1], Path(sys.argv[2]))
    print(f"Wrote the {sys.argv[1]} parsers to {sys.argv[2]}")
