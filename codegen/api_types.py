"""Asks mypy for the types of attributes that have no annotation.

A `Field` takes its type from the spec and from its codec, so only a type checker knows it.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def inferred_types(attributes: Sequence[str]) -> dict[str, str]:
    """The type of each attribute. An attribute is named in full, as in "mapksy.celaria.Map.name"."""
    lines = sorted({f"import {attribute.rsplit('.', 2)[0]}" for attribute in attributes})
    for number, attribute in enumerate(attributes):
        owner, _, name = attribute.rpartition(".")
        lines.append(f"def probe_{number}(value: {owner}) -> None: reveal_type(value.{name})")
    probe = ROOT / "build" / "api_probe.py"
    probe.parent.mkdir(exist_ok=True)
    probe.write_text("\n".join(lines), "utf-8")
    command = [sys.executable, "-m", "mypy", "--no-color-output", "--no-pretty", str(probe)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    types = re.findall(r'(?m)api_probe\.py:\d+: note: Revealed type is "(.*)"$', done.stdout)
    if len(types) != len(attributes):
        raise RuntimeError(f"mypy did not give every type:\n{done.stdout}{done.stderr}")
    return dict(zip(attributes, map(_as_users_write_it, types), strict=True))


def _as_users_write_it(text: str) -> str:
    """Drops the modules, and names a named tuple instead of listing its fields."""
    text = re.sub(r"tuple\[(?:[^][]|\[[^][]*\])*, fallback=([\w.]+)\]", r"\1", text)
    return re.sub(r"(?:\w+\.)+(?=\w)", "", text)
