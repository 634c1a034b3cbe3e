"""Runs the official compiler."""

from __future__ import annotations

import json
import subprocess

from codegen.ksy import ROOT, Spec, SpecError, top_specs

TARGETS = [
    *("construct", "cpp_stl", "csharp", "go", "graphviz", "html", "java", "javascript"),
    *("lua", "nim", "perl", "php", "python", "ruby", "rust"),
]


def compile_specs(specs: list[Spec], target: str, debug: bool = False) -> dict[str, str]:
    """Compiles these specs and their imports, and returns each output file's text by its name."""
    request = {
        "specs": {one.id: one.keys for spec in specs for one in spec.closure},
        "jobs": [{"id": spec.id, "target": target, "debug": debug} for spec in top_specs(specs)],
    }
    command = ["node", str(ROOT / "codegen" / "compile.js")]
    done = subprocess.run(command, input=json.dumps(request), capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SpecError(done.stderr.strip())
    return {name: text for files in json.loads(done.stdout) for name, text in files.items()}
