"""The bundles: a spec and all that it imports, as one file that any target and the Web IDE take.

`ksy/<game>/<id>.bundle.yaml` describes one. Its `-root` names the spec, or its `-base` another bundle. The rest
is KSY in the bundle's own names, and is merged in: mappings by key, and `seq` by `id`. Then its `-steps` run.
"""

from __future__ import annotations

import copy
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from codegen import ksy
from codegen.bundle.casts import add_casts
from codegen.bundle.display import name_chunks, summarise
from codegen.bundle.flatten import Keys, flatten
from codegen.bundle.lzo import decompress_body
from codegen.bundle.numbers import split_mixed_switches
from codegen.bundle.strings import add_tables
from codegen.bundle.text import to_yaml
from codegen.bundle.tiles import join_tile_lists

FOLDER = ksy.ROOT / "generated" / "specs"
_STEPS = {step.__name__: step for step in (add_tables, decompress_body, join_tile_lists, name_chunks)}
_SUFFIX = ".bundle.yaml"
_HEADING = "# Generated from the specs of mapksy by `make generate`. Do not edit.\n"


def render() -> dict[Path, str]:
    return {
        FOLDER / f"{path.name.removesuffix(_SUFFIX)}.ksy": _HEADING + to_yaml(build(path))
        for path in sorted(ksy.KSY.glob(f"*/*{_SUFFIX}"))
    }


@cache
def build(path: Path) -> Keys:
    additions = YAML(typ="safe").load(path)
    if "-base" in additions:
        bundle = copy.deepcopy(build(path.with_name(additions["-base"] + _SUFFIX)))
    else:
        bundle = copy.deepcopy(flatten(ksy.load(path.with_name(f"{additions['-root']}.ksy"))))
    _merge(bundle, additions)
    for name in additions.get("-steps", ()):
        _STEPS[name](bundle)
    summarise(bundle)
    split_mixed_switches(bundle)
    add_casts(bundle)
    bundle["meta"]["id"] = path.name.removesuffix(_SUFFIX)
    return bundle


def _merge(keys: Keys, additions: Keys) -> None:
    for key, value in additions.items():
        if key == "seq" and key in keys:
            _merge_fields(keys[key], value)
        elif isinstance(value, dict) and key in keys:
            _merge(keys[key], value)
        else:
            keys[key] = value


def _merge_fields(fields: list[Any], additions: list[Any]) -> None:
    """A new field goes after the one before it in `additions`."""
    place = len(fields)
    for field in additions:
        names = [one["id"] for one in fields]
        if field["id"] in names:
            place = names.index(field["id"])
            _merge(fields[place], field)
        else:
            fields.insert(place := place + 1, field)
