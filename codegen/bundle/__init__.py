"""Builds the bundles. A bundle is a spec and all its imports in one file, for other languages and the Web IDE.

`ksy/<game>/<id>.bundle.yaml` describes each bundle. `-root` names its spec, or `-base` another bundle. The rest of
the file, and of the files in its `-with`, is KSY in the bundle's flat names. It is merged in: mappings by key,
`seq` by `id`, and null removes a key. Then the functions in `-steps` run.
"""

from __future__ import annotations

import copy
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from codegen import ksy
from codegen.bundle.body import defer_body, fill_replay_map
from codegen.bundle.casts import add_casts
from codegen.bundle.collect import add_tables, list_ghosts
from codegen.bundle.counts import cast_shared_counts
from codegen.bundle.display import name_chunks, summarise
from codegen.bundle.flatten import Keys, flatten
from codegen.bundle.numbers import split_mixed_switches
from codegen.bundle.search import find_chunks
from codegen.bundle.text import to_yaml
from codegen.bundle.tiles import join_tile_lists

FOLDER = ksy.ROOT / "generated" / "specs"
_STEPS = {
    step.__name__: step
    for step in (
        add_tables,
        defer_body,
        fill_replay_map,
        find_chunks,
        join_tile_lists,
        list_ghosts,
        name_chunks,
    )
}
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
    for name in additions.get("-with", ()):
        _merge(bundle, YAML(typ="safe").load(path.with_name(name)))
    _merge(bundle, additions)
    for name in additions.get("-steps", ()):
        _STEPS[name](bundle)
    summarise(bundle)
    split_mixed_switches(bundle)
    add_casts(bundle)
    cast_shared_counts(bundle)
    bundle["meta"]["id"] = path.name.removesuffix(_SUFFIX)
    return bundle


def _merge(keys: Keys, additions: Keys) -> None:
    for key, value in additions.items():
        if value is None:
            del keys[key]
        elif key == "seq" and key in keys:
            _merge_fields(keys[key], value)
        elif isinstance(value, dict) and key in keys:
            _merge(keys[key], value)
        else:
            keys[key] = value


def _merge_fields(fields: list[Any], additions: list[Any]) -> None:
    """Merges fields by `id`. A new field is inserted after the previous field of `additions`."""
    place = len(fields)
    for field in additions:
        names = [one["id"] for one in fields]
        if field["id"] in names:
            place = names.index(field["id"])
            _merge(fields[place], field)
        else:
            fields.insert(place := place + 1, field)
