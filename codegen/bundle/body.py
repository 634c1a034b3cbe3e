"""Bundle steps for the root of a GBX file: a body that is parsed on first use, and the map inside a replay."""

from __future__ import annotations

import copy
import re

from codegen.bundle.flatten import Keys

_ONLY_UNCOMPRESSED = re.compile(r"not is_compressed\s+and ")


def defer_body(bundle: Keys) -> None:
    """Turns each field that parses the body into an instance, which reads from the stream of `opened_body`.

    The Web IDE then shows the root without parsing the body, and `gbx_lzo` can supply a decompressed stream.
    """
    views = {}
    for field in [one for one in bundle["seq"] if _ONLY_UNCOMPRESSED.match(one.get("if", ""))]:
        bundle["seq"].remove(field)
        condition = _ONLY_UNCOMPRESSED.sub("can_read_body and ", field["if"])
        view = {"io": "opened_body._io", "pos": 0} | field | {"if": condition}
        views[view.pop("id")] = view
    bundle["instances"] = views | bundle["instances"]


def fill_replay_map(bundle: Keys) -> None:
    """Gives the type `replay_map` the root's fields, and the root's instances that its `-from-root` names.

    The root type cannot read the embedded map itself, because `_root` would still mean the replay there.
    """
    keys = bundle["types"]["replay_map"]
    shared = {name: bundle["instances"][name] for name in keys["-from-root"] if name in bundle["instances"]}
    keys["seq"] = copy.deepcopy(bundle["seq"])
    keys["instances"] = copy.deepcopy(shared) | {"parts": keys["instances"]["parts"]}
