"""Finds the module in which a tool handles one format."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from mapksy._core.formats import BY_NAME


def module_for(tool: str, format: str) -> Any:
    """The module `_apps/<tool>/<package>.py` for a format, or None if the tool has nothing special for it.

    GBX files that are not maps use `gbx_runs.py`, where the tool has one. Only the module in use is imported,
    so that checking a Trackmania map does not wait for numpy and the other formats.
    """
    found = BY_NAME[format]
    for name in [found.package] if found.is_map else [f"{found.package}_runs", found.package]:
        if find_spec(module := f"mapksy._apps.{tool}.{name}"):
            return import_module(module)
    return None
